//! The glyphs that we know, as strokes of a pen.

use super::glyph::Glyph;
use super::{Patch, SIDE};
use crate::solve::Meter;

/// What a glyph may stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Digit(u8),
    QuestionMark,
    Flag,
    Mine,
}

/// The ways to write each sign, with a space between strokes. A stroke is a run of points, each
/// a column and a row from 0 to 9.
const WRITINGS: [(Sign, &[&str]); 11] = [
    (
        Sign::Digit(1),
        &["3039", "124049", "123039 0969", "113039 0969", "214049", "113039 1959", "103039 0969"],
    ),
    (
        Sign::Digit(2),
        &[
            "01204061635409 0969",
            "022040626315070969",
            "006064050969",
            "011050626409 0969",
            "010220406163540809 096967",
        ],
    ),
    (
        Sign::Digit(3),
        &[
            "0120406162533424 34556668492908",
            "0050616354245465685909",
            "006024446567492908",
            "006069 0969 1464",
            "1102204051524324446668492908 0807",
        ],
    ),
    (
        Sign::Digit(4),
        &[
            "59504006 0676",
            "59504006 0676 3979",
            "59500676",
            "200575 5059",
            "000565 6069",
            "200676 5359",
        ],
    ),
    (
        Sign::Digit(5),
        &["6010041434556667492908", "6000045465685909", "600004646909", "5010044465674909"],
    ),
    (
        Sign::Digit(6),
        &[
            "503011040729496765442405",
            "50100108195968655404",
            "600009696404",
            "40130507294967654414",
        ],
    ),
    (Sign::Digit(7), &["006029", "00606139", "0060623639", "02006029"]),
    (
        Sign::Digit(8),
        &[
            "204061624424020120 2406082949686644",
            "105061635414030110 1405081959686554",
            "0060690900 0464",
        ],
    ),
    (
        Sign::QuestionMark,
        &[
            "01204061623536 39",
            "022040626335 39",
            "012040616347 49",
            "0120506264463739",
            "01105062643739",
        ],
    ),
    (
        Sign::Flag,
        &[
            "1019 107215 1252 1143 1441",
            "1019 107215 1252 1143 1441 0939",
            "5058 500255 5222 5123 5421 1989 3868",
            "1019 10707515 1171 1272 1373 1474",
            "007409 0009 0464 0245 0743 1218",
            "5058 500254 5222 5123 3767 1888 1989",
            "700479 7079 7414 7235 7733",
        ],
    ),
    (
        Sign::Mine,
        &[
            "4049 0484 1177 1771 325263655636252332",
            "30507283857758381705031230 2262 1373 1474 1575 2666 3757 3151",
            "4049 0484 216183856727050321 2262 1373 1474 1575 2666",
        ],
    ),
];

/// A pen, and how wide it writes.
struct Style {
    /// Half the thickness of a stroke, in points.
    radius: f32,
    /// The points from one column to the next.
    column: f32,
    /// The points over which the edge of a stroke fades.
    blur: f32,
    /// How many times thinner a level stroke is than an upright one, as in type with serifs.
    nib: f32,
}

const STYLES: [Style; 6] = [
    Style { radius: 0.9, column: 1.3, blur: 1.2, nib: 1.0 },
    Style { radius: 1.6, column: 1.3, blur: 1.2, nib: 1.0 },
    Style { radius: 1.8, column: 1.9, blur: 1.2, nib: 1.0 },
    Style { radius: 1.7, column: 1.4, blur: 3.0, nib: 1.0 },
    Style { radius: 1.6, column: 1.3, blur: 1.6, nib: 2.2 },
    Style { radius: 2.0, column: 1.4, blur: 3.5, nib: 1.6 },
];
/// The points from one row to the next.
const ROW: f32 = 1.45;

/// How much a glyph is like a sign, at best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Likeness {
    pub(crate) sign: Sign,
    pub(crate) likeness: f32,
}

/// Every way to write every sign, in every style.
pub(crate) struct Alphabet(Vec<(Sign, Vec<Glyph>)>);

impl Alphabet {
    pub(crate) async fn new(meter: &Meter) -> Self {
        let mut signs = Vec::new();
        for (sign, writings) in WRITINGS {
            let mut glyphs = Vec::new();
            for strokes in writings {
                for style in &STYLES {
                    glyphs.push(Glyph::of(&style.write(strokes.as_bytes())));
                    meter.spend(400).await;
                }
            }
            signs.push((sign, glyphs));
        }
        Self(signs)
    }

    /// Compares a glyph with each sign.
    pub(crate) fn compare(&self, glyph: &Glyph) -> Vec<Likeness> {
        let compare = |(sign, known): &(Sign, Vec<Glyph>)| {
            let likeness = known.iter().map(|known| known.likeness(glyph)).fold(0.0, f32::max);
            Likeness { sign: *sign, likeness }
        };
        self.0.iter().map(compare).collect()
    }
}

impl Style {
    fn write(&self, strokes: &[u8]) -> Patch<f32> {
        let mut cover = Patch::<f32>::default();
        for stroke in strokes.split(|&byte| byte == b' ') {
            let points = stroke.as_chunks().0;
            for (index, to) in points.iter().enumerate() {
                self.draw_line(
                    self.place(points[index.saturating_sub(1)]),
                    self.place(*to),
                    &mut cover,
                );
            }
        }
        cover
    }

    fn place(&self, [col, row]: [u8; 2]) -> [f32; 2] {
        [4.0 + f32::from(col - b'0') * self.column, 5.0 + f32::from(row - b'0') * ROW]
    }

    fn draw_line(&self, from: [f32; 2], to: [f32; 2], cover: &mut Patch<f32>) {
        let (right, down) = (to[0] - from[0], (to[1] - from[1]) * self.nib);
        let squared_length = (right * right + down * down).max(f32::MIN_POSITIVE);
        for (index, cover) in cover.as_flattened_mut().iter_mut().enumerate() {
            let (x, y) =
                ((index % SIDE) as f32 - from[0], ((index / SIDE) as f32 - from[1]) * self.nib);
            let along = ((x * right + y * down) / squared_length).clamp(0.0, 1.0);
            let (x, y) = (x - along * right, y - along * down);
            let depth = self.radius - (x * x + y * y).sqrt();
            *cover = cover.max((0.5 + depth / self.blur).min(1.0));
        }
    }
}

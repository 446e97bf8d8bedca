//! The game's options as the parameters of a URL: `?level=expert&seed=7&lang=zh-CN`.

use minesweeper_core::formats::{self, Document, Format, ReadError};

use super::values::{self, Choice};
use super::{BoardOptions, Destination, Launch};
use crate::text::{Describe, Languages, Phrase, msg};

/// How many links of one message are looked at, since a paste may be any size.
const MOST_LINKS: usize = 100;
const MOST_PARAMETERS: usize = 50;

#[derive(Default)]
struct Parameters {
    launch: Launch,
    board: BoardOptions,
    /// A code or the daily, which wins over options that were left in the address.
    given: Option<Destination>,
}

impl Launch {
    /// Takes keys and values that are already percent-decoded. Unknown keys are ignored, as sites
    /// add their own. A bad value leads to the menu, but the language and the theme still hold.
    pub(crate) fn from_url_parameters(pairs: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut parameters = Parameters::default();
        let mut problem = None;
        for (key, value) in pairs {
            if let Err(cause) = parameters.set(&key, &value) {
                problem.get_or_insert(msg!("option-in-address", key = key, cause = cause));
            }
        }
        match problem.map_or_else(|| parameters.destination(), Err) {
            Ok(destination) => Self { destination, ..parameters.launch },
            Err(problem) => Self { problem: Some(problem), ..parameters.launch },
        }
    }
}

impl Destination {
    /// Where a link in a message leads, if that is a daily board or a seed's.
    pub(crate) fn of_link_in(message: &str) -> Option<Self> {
        let is_in_query = |c: char| c.is_ascii_alphanumeric() || "=&-_%×.".contains(c);
        // No value of a board has any other character that an address escapes.
        let decoded = |value: &str| value.replace("%C3%97", "×").replace("%25", "%");
        message.split('?').skip(1).take(MOST_LINKS).find_map(|after| {
            let query = after.split(|c| !is_in_query(c)).next()?.trim_end_matches('.');
            let pairs = query.split('&').take(MOST_PARAMETERS);
            let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
            let launch = Launch::from_url_parameters(pairs.map(|(k, v)| (k.into(), decoded(v))));
            launch.destination.filter(|found| {
                matches!(found, Self::Daily(_) | Self::Generate { is_seeded: true, .. })
            })
        })
    }
}

impl Parameters {
    fn set(&mut self, key: &str, value: &str) -> Result<(), Phrase> {
        match key.to_ascii_lowercase().replace('_', "-").as_str() {
            "lang" => self.launch.language = Some(values::language(value, &Languages::default())?),
            "theme" => self.launch.theme = Some(value.to_owned()).filter(|name| !name.is_empty()),
            "trace" => self.launch.trace = switch(value)?,
            name => {
                let is_known = self.set_board(name, value);
                if is_known != Ok(false) {
                    self.launch.board_parameters.push(key.to_owned());
                }
                is_known?;
            }
        }
        Ok(())
    }

    /// Sets a board's option, and says whether `name` is that of one.
    fn set_board(&mut self, name: &str, value: &str) -> Result<bool, Phrase> {
        match name {
            "level" => self.board.level = Some(Choice::parse(value)?),
            "size" => self.board.size = Some(values::size(value)?),
            "mines" => self.board.mines = Some(values::mines(value)?),
            "shape" => self.board.shape = Some(Choice::parse(value)?),
            "wrap" => self.board.wrap = switch(value)?,
            "seed" => self.board.seed = Some(values::seed(value)?),
            "first-click" => self.board.first_click = Some(Choice::parse(value)?),
            "no-guess" => self.board.no_guess = switch(value)?,
            "fair" => self.board.rules.fair = switch(value)?,
            "strict" => self.board.rules.strict = switch(value)?,
            "three-bv" => self.board.three_bv = Some(values::three_bv(value)?),
            "position" => self.given = Some(Destination::of_position(value.as_bytes())?),
            "puzzle" => self.given = Some(Destination::of_puzzles(value.as_bytes())?),
            "challenge" | "rush" => self.given = Some(dare(value)?),
            "grade" => self.board.grade = Some(Choice::parse(value)?),
            "generator" => self.board.generator = Some(values::generator(value)?),
            "code" => self.given = Some(Destination::Open(shared_board(value)?, None)),
            "daily" => match switch(value) {
                Ok(true) => self.given = Some(Destination::Daily(None)),
                Ok(false) => {}
                Err(_) => self.given = Some(Destination::Daily(Some(values::day(value)?))),
            },
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn destination(&mut self) -> Result<Option<Destination>, Phrase> {
        match self.given.take() {
            None if !self.board.is_empty() => self.board.destination().map(Some),
            given => Ok(given),
        }
    }
}

/// Reads on or off. A key with no value is on.
fn switch(value: &str) -> Result<bool, Phrase> {
    match value.trim().to_ascii_lowercase().as_str() {
        "" | "1" | "true" | "yes" | "on" => Ok(true),
        "0" | "false" | "no" | "off" => Ok(false),
        _ => Err(values::not_one_of(value, ["true", "false"])),
    }
}

fn dare(code: &str) -> Result<Destination, Phrase> {
    match Destination::of_bytes(code.as_bytes()) {
        Ok(dare @ (Destination::Challenge(_) | Destination::Rush(_))) => Ok(dare),
        Err(newer) if newer == ReadError::NewerCode.describe() => Err(newer),
        _ => Err(msg!("link-cut")),
    }
}

fn shared_board(code: &str) -> Result<Document, Phrase> {
    match formats::read(code.as_bytes()) {
        Ok(opened) if opened.format == Format::ShareCode => Ok(opened.content),
        Err(newer @ ReadError::NewerCode) => Err(newer.describe()),
        _ => Err(ReadError::MistypedCode.describe()),
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::generate::{FirstClick, Generator, Grade, Guessing, Recipe, Seed};
    use minesweeper_core::rules::{BoardSpec, Level, MineAmount, Shape};

    use super::*;
    use crate::text::Language;

    fn launch(query: &str) -> Launch {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Launch::from_url_parameters(pairs.map(|(key, value)| (key.into(), value.into())))
    }

    fn recipe(query: &str) -> Recipe {
        match launch(query).destination {
            Some(Destination::Generate { recipe, .. }) => recipe,
            other => panic!("{query} opens {other:?}"),
        }
    }

    #[test]
    fn options_make_a_recipe() {
        let spec = BoardSpec::new(10, 12, MineAmount::Count(24)).unwrap();
        let expected = Recipe {
            first_click: FirstClick::Safe,
            guessing: Guessing::Never(Some(Grade::Hard)),
            generator: Generator::V1,
            ..Recipe::new(spec, Seed::new(u64::MAX))
        };
        let board = "size=10×12&mines=20%&first_click=SAFE&grade=hard&generator=1";
        assert_eq!(recipe(&format!("{board}&seed=18446744073709551615")), expected);
        assert_eq!(recipe("level=expert&no-guess").guessing, Guessing::Never(None));
        assert_eq!(recipe("level=expert&no-guess=0").guessing, Guessing::Allowed);
        assert_eq!(recipe("seed=7").spec, Level::Beginner.spec());
        assert_eq!(recipe("seed=7").generator, Generator::V2);
        assert_eq!(recipe("seed=7&generator=2"), recipe("seed=7"));
    }

    #[test]
    fn a_level_or_a_size_takes_any_shape() {
        let custom = BoardSpec::new(7, 6, MineAmount::Count(5)).unwrap();
        for shape in Shape::all() {
            let query = format!("shape={}&wrap={}", shape.kind.name(), shape.wraps);
            assert_eq!(recipe(&query).spec, Level::Beginner.spec_on(shape));
            assert_eq!(recipe(&format!("level=evil&{query}")).spec, Level::Evil.spec_on(shape));
            assert_eq!(
                Ok(recipe(&format!("size=7x6&mines=5&{query}")).spec),
                custom.with_shape(shape)
            );
        }
        assert_eq!(recipe("wrap").spec.size().shape().to_string(), "square wrap");
        let linked = Destination::of_link_in("https://example.org/?shape=HEX&wrap&seed=7");
        assert!(linked.is_some() && linked == launch("shape=hex&wrap=1&seed=7").destination);
    }

    #[test]
    fn only_a_seed_that_was_given_is_known_and_only_the_board_s_keys_are_spent() {
        let random = launch("Level=expert&lang=en&utm_source=chat&no_guess");
        assert!(matches!(random.destination, Some(Destination::Generate { is_seeded: false, .. })));
        assert_eq!(random.board_parameters, ["Level", "no_guess"]);
        assert!(matches!(
            launch("seed=7").destination,
            Some(Destination::Generate { is_seeded: true, .. })
        ));
    }

    #[test]
    fn the_daily_is_today_s_or_a_date_s_in_an_address_or_a_message() {
        let boxing_day = Some(Destination::Daily(Some(minesweeper_core::replay::Day(20_813))));
        assert_eq!(launch("daily").destination, Some(Destination::Daily(None)));
        assert_eq!(launch("daily=2026-12-26").destination, boxing_day);
        assert_eq!(launch("daily=2026-02-30").problem.unwrap().id(), "option-in-address");
        let message = "Beat it? Try this: https://example.org/?daily=2026-12-26！";
        assert_eq!(Destination::of_link_in(message), boxing_day);
        let escaped = "See https://example.org/?size=10%C3%9710&mines=15%25&no-guess&seed=7.";
        let seeded = launch("size=10x10&mines=15%&no-guess&seed=7").destination;
        assert_eq!((Destination::of_link_in(escaped), seeded.is_some()), (seeded, true));
        assert_eq!(Destination::of_link_in("Have you done the daily? level=expert"), None);
    }

    #[test]
    fn a_seed_that_is_not_given_is_random_and_fits_javascript() {
        let [first, second] = [(); 2].map(|()| recipe("level=evil").seed.get());
        assert!(first != second && first.max(second) < 1 << 53);
    }

    #[test]
    fn other_keys_leave_the_menu_in_place() {
        let launch = launch("lang=zh&theme=light&trace&utm_source=chat");
        assert_eq!((launch.destination, launch.problem, launch.trace), (None, None, true));
        assert_eq!(Language::matching(&launch.language.unwrap()).unwrap().tag(), "zh-CN");
        assert_eq!(launch.theme.as_deref(), Some("light"));
    }

    #[test]
    fn a_code_opens_its_board() {
        let code = "MSW16UGNIgjrmJXmtxm";
        let board = formats::read(code.as_bytes()).unwrap().content;
        assert_eq!(
            launch(&format!("level=evil&code={code}")).destination,
            Some(Destination::Open(board, None))
        );
    }

    #[test]
    fn a_bad_value_is_named_on_the_menu() {
        for (query, named) in [
            ("level=<b>x</b>", "“<b>x</b>” is not one of: beginner"),
            ("shape=round", "“round” is not one of: square, hex"),
            ("size=4x7&mines=3&shape=hex&wrap", "The nearest size that can is 5x8"),
            ("seed=-1", "“-1”"),
            ("size=9&mines=1", "“9” is not a size"),
            ("size=9x9&mines=81", "1 to 80 mines, not 81"),
            ("size=9x9", "both a size and"),
            ("level=evil&mines=9", "both a size and"),
            ("size=101x100&mines=9&fair", "at most 10,000 tiles"),
            ("three-bv=9..3", "“9..3” is not a range"),
            ("no-guess=maybe", "“maybe”"),
            ("generator=3", "generator “3”"),
            ("code=MSW16UGNIgjrmJXmtxn", "mistyped"),
            ("code=*.\n..", "mistyped"),
            ("challenge=MS", "cut short"),
            ("rush=MSR1aaaaaaaaaaaaaaaa", "cut short"),
            (&format!("grade={}", "a".repeat(9000)), "aaaa…”"),
        ] {
            let launch = launch(&format!("{query}&lang=en"));
            let words = Language::matching(&launch.language.unwrap())
                .unwrap()
                .say(&launch.problem.unwrap());
            assert!(launch.destination.is_none() && words.contains(named), "{query}: {words}");
        }
    }
}

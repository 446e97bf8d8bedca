//! A board's shape in records, journals, codes, text and JSON.

use minesweeper_core::formats::{
    Damage, Document, Doubt, Format, MarkedView, Overrides, ReadError, TextError, Unwritable,
    position_code, read, read_all, read_positions, read_positions_with, share_code, write_evf,
    write_mbf, write_position, write_rawvf, write_text,
};
use minesweeper_core::history::{History, Journal, PastGame, write_csv};
use minesweeper_core::learn::{Entry, LearningJournal};
use minesweeper_core::replay::{
    DecodeError, GameId, Millis, Origin, Performance, Record, TimedAction,
};
use minesweeper_core::rules::{
    Action, Layout, MouseEvent, NotAShape, Options, Point, Position, Shape, ShapeKind, Size,
    SpecError, View,
};
use proptest::prelude::*;
use proptest::sample::select;

use super::{board, layouts, read_position};
use crate::replay::samples::{framed, open, payload};
use crate::support::seeded;

const RECORD: &[u8] = include_bytes!("../fixtures/v3.game");
const JOURNAL: &[u8] = include_bytes!("../fixtures/v3.journal");
const LEARNING: &[u8] = include_bytes!("../fixtures/v2.learning");
const SHARE_CODE: &str = "MSW22M1QBR1QNE";

fn shape(name: &str) -> Shape {
    name.parse().unwrap()
}

/// A board of 5x6 with a mine in its top left corner.
fn corner(shape: Shape) -> Layout {
    let size = Size::new(5, 6).unwrap().with_shape(shape).unwrap();
    Layout::with_mines_at(size, [Position::new(0, 0)].into_iter()).unwrap()
}

fn game_on(layout: &Layout, actions: impl IntoIterator<Item = Action>) -> Record {
    let options = Options { question_marks: false, left_click_chords: false };
    let timed = |action| TimedAction { time: Millis(0), action };
    Record {
        layout: Some(layout.clone()),
        actions: actions.into_iter().map(timed).collect(),
        ..Record::new(layout.spec(), Origin::Imported, options)
    }
}

/// The position in which the safe tiles of the upper half are open, and its mines are marked.
fn half_open(layout: &Layout) -> MarkedView {
    let size = layout.size();
    let is_upper = |at: Position| at.row < size.height() / 2;
    let clue = |at| (is_upper(at) && !layout.is_mine(at)).then(|| layout.neighbors(at));
    let view = View::new(size, layout.spec().mines(), size.positions().map(clue).collect());
    MarkedView::new(
        view,
        size.positions().filter(|&at| is_upper(at) && layout.is_mine(at)).collect(),
    )
}

/// A position as we write it, with `/` for each line break.
fn rewritten(text: &str) -> Result<String, ReadError> {
    let position = read_position(text.replace('/', "\n").as_bytes(), Some(1))?;
    Ok(write_position(&position).trim_end().replace('\n', "/"))
}

#[test]
fn a_shape_is_read_by_its_name() {
    for shape in Shape::all() {
        assert_eq!(shape.to_string().to_uppercase().parse(), Ok(shape));
    }
    assert_eq!(" Wrap ".parse(), Ok(Shape { kind: ShapeKind::Square, wraps: true }));
    for text in ["", "round", "hex knight", "wrap wrap", "hex wrapped"] {
        assert_eq!(text.parse::<Shape>(), Err(NotAShape), "{text}");
    }
}

#[test]
fn the_stored_formats_of_a_shaped_board_stay_as_they_are() {
    let layout = corner(shape("hex wrap"));
    let game = game_on(&layout, [open(0, 1)]);
    assert_eq!(Record::decode(RECORD).as_ref(), Ok(&game));
    assert_eq!(game.encode(), RECORD);

    let [past] = Journal::decode(JOURNAL).games[..] else { panic!("there is one entry") };
    assert_eq!(past.spec, layout.spec());
    assert_eq!(past.entry(), JOURNAL);

    let entries = LearningJournal::decode(LEARNING).entries;
    let [drill @ Entry::Drill(..)] = &entries[..] else { panic!("there is one drill") };
    assert_eq!(drill.encode(), LEARNING);

    assert_eq!(share_code(&layout, None).unwrap(), SHARE_CODE);
    assert_eq!(board(SHARE_CODE), layout);
}

#[test]
fn only_another_shape_takes_a_newer_version() {
    for shape in Shape::all() {
        let layout = corner(shape);
        let game = game_on(&layout, [open(0, 1)]);
        let newer = u8::from(shape != Shape::PLAIN);
        assert_eq!([game.encode()[4], PastGame::of(&game).entry()[4]], [2 + newer; 2]);
        let codes = [share_code(&layout, None), position_code(&half_open(&layout))];
        assert_eq!(codes.map(|code| code.unwrap().as_bytes()[3]), [b'1' + newer; 2]);
    }
}

#[test]
fn a_record_with_no_such_shape_or_a_size_that_cannot_wrap_is_damaged() {
    const HEIGHT: usize = 11;
    const SHAPE: usize = 13;
    for (place, byte) in [(SHAPE, 8), (HEIGHT, 5)] {
        let mut forged = payload(RECORD).to_vec();
        forged[place] = byte;
        assert_eq!(Record::decode(&framed(&RECORD[..4], 3, &forged)), Err(DecodeError::Damaged));
    }
}

#[test]
fn each_shape_has_its_own_category_and_its_own_cells_in_the_table() {
    let past = |(id, shape)| {
        PastGame::of(&Record { id: GameId(id), ..game_on(&corner(shape), [open(0, 0)]) })
    };
    let history = History::from_iter((1..).zip(Shape::all()).map(past));
    let categories = history.games().iter().map(PastGame::category);
    assert_eq!(std::collections::BTreeSet::from_iter(categories).len(), 8);
    let csv = write_csv(&history);
    for ending in ["1.game,square,no,", "3.game,knight,no,", "6.game,hex,yes,"] {
        assert!(csv.contains(ending), "{csv}");
    }
}

#[test]
fn the_pointer_s_path_is_as_long_as_it_is_drawn() {
    let path = |name, from: (i16, i16), to: (i16, i16)| {
        let middle = |(row, col): (i16, i16)| Point { x: 16 * col + 8, y: 16 * row + 8 };
        let size = Size::new(5, 6).unwrap().with_shape(shape(name)).unwrap();
        let mines = size.positions().filter(|at| at.col == 2);
        let layout = Layout::with_mines_at(size, mines).unwrap();
        let moves = [from, to].map(|tile| Action::Mouse(MouseEvent::Move, middle(tile)));
        let game = game_on(&layout, [open(0, 1)].into_iter().chain(moves));
        Performance::of(&game).path.unwrap().round()
    };
    assert_eq!(path("square", (0, 1), (1, 0)), 23.0);
    assert_eq!(path("hex", (0, 1), (1, 0)), 16.0);
    assert_eq!(path("square", (0, 1), (5, 1)), 80.0);
    assert_eq!(path("wrap", (0, 1), (5, 1)), 16.0);
}

#[test]
fn a_format_of_squares_refuses_another_shape() {
    for shape in Shape::all().skip(1) {
        let layout = corner(shape);
        let game = game_on(&layout, [open(0, 1)]);
        assert_eq!(write_mbf(&layout), Err(Unwritable::Shape(Format::Mbf, shape)));
        assert_eq!(write_evf(&game, None), Err(Unwritable::Shape(Format::Evf, shape)));
        assert_eq!(write_rawvf(&game, None), Err(Unwritable::Shape(Format::Rawvf, shape)));
    }
}

#[test]
fn a_shape_is_named_as_people_type_it() {
    let rows = "*..../...../...../...../...../.....";
    for heading in [
        "shape: hex wrap",
        "SHAPE : Hex, Wrap/",
        "# shape = wrap hex",
        "\"shape: hex wrap\",,,,",
        "shape：ｈｅｘ　wrap",
        "shape,hex-wrap",
        "My board/=====/shape: hex wrap/5x6x1",
        "5x6x1/shape: hex wrap",
        "5 6 1/shape: hex wrap",
    ] {
        let text = format!("{heading}/{rows}").replace('/', "\r\n");
        assert_eq!(board(text), corner(shape("hex wrap")), "{heading}");
    }
    let titled = format!("Shape of things to come/{rows}").replace('/', "\n");
    assert_eq!(board(titled), corner(Shape::PLAIN));
}

#[test]
fn a_faulty_shape_is_named_by_its_line() {
    let error = |text: &str| read(text.replace('/', "\n").as_bytes()).unwrap_err();
    for (text, line) in
        [("shape: round/*./..", 1), ("shape: hex/shape: cross/*./..", 2), ("*./../shape: hex", 3)]
    {
        assert_eq!(error(text), TextError::ShapeLine { line }.into(), "{text}");
    }
    assert!(matches!(error("shape: wrap/*./.."), ReadError::Spec(SpecError::CannotWrap { .. })));
}

#[test]
fn each_grid_of_a_text_has_its_own_shape() {
    let [hex, plain, knight] = ["hex", "square", "knight wrap"].map(|name| corner(shape(name)));
    let text = format!("{}\n{}{}", write_text(&hex), write_text(&plain), write_text(&knight));
    let boards = [hex, plain, knight].map(|layout| Document::Board { layout, start: None });
    assert_eq!(read_all(text.as_bytes()).unwrap().content, boards);
}

#[test]
fn hexagons_may_come_as_offset_rows() {
    for text in [
        "shape: hex/0 1 . ./ 0 1 . ./0 0 1 .",
        "shape: hex/    1 2 3 4/  +---------/1 | 0 1 . ./2 |  0 1 . ./3 | 0 0 1 .",
        "shape: hex/  1 # #/   1 # #/    1 #",
        "shape: hex/  1 # # /   1 # #/    1 # ",
    ] {
        assert_eq!(rewritten(text).as_deref(), Ok("shape: hex/4x3x1/01../01../001."), "{text}");
    }
}

#[test]
fn signs_are_worked_out_on_the_shape() {
    // On squares, the first empty tile of the last row would touch a covered one.
    let rows = "-1##/-1##/--1#";
    for covered in ["#", "e"] {
        let text = format!("shape: hex/{}", rows.replace('#', covered));
        assert_eq!(rewritten(&text).as_deref(), Ok("shape: hex/4x3x1/01../01../001."));
    }
    assert!(rewritten(rows).is_err());
    let sheet = "shape: hex/,1,#,#/,1,#,#/,,1,#";
    assert_eq!(rewritten(sheet).as_deref(), Ok("shape: hex/4x3x1/01../01../001."));

    let hex = Overrides { mines: Some(1), kind: Some(ShapeKind::Hex), wraps: false };
    let read = read_positions_with(rows.replace('/', "\n").as_bytes(), hex).unwrap();
    assert_eq!(write_position(&read[0]), "shape: hex\n4x3x1\n01..\n01..\n001.\n");
}

#[test]
fn a_short_edge_that_counts_may_be_clues_on_another_shape() {
    let doubt = ReadError::Unclear { line: 2, doubt: Doubt::ColumnNumbers };
    assert_eq!(rewritten("shape: knight/0 1 2/. . ./. . ."), Err(doubt));
    let sized = rewritten("shape: knight/3x3x1/0 1 2/. . ./. . .");
    assert_eq!(sized.as_deref(), Ok("shape: knight/3x3x1/012/.../..."));
}

#[test]
fn the_caller_s_shape_takes_the_place_of_a_position_s_own() {
    let position = half_open(&corner(shape("cross")));
    let wrapped = Overrides { wraps: true, ..Overrides::default() };
    let knight = Overrides { kind: Some(ShapeKind::Knight), ..Overrides::default() };
    for text in [write_position(&position), position_code(&position).unwrap()] {
        for (overrides, name) in [(wrapped, "cross wrap"), (knight, "knight")] {
            let read = read_positions_with(text.as_bytes(), overrides).unwrap();
            assert_eq!(read[0].view.size().shape(), shape(name));
        }
    }
    let too_small = read_positions_with(b"2x2x1\n1.\n..", wrapped);
    assert!(matches!(too_small, Err(ReadError::Spec(SpecError::CannotWrap { .. }))));
}

#[test]
fn json_names_the_shape() {
    let rows = r#"["*....", ".....", ".....", ".....", ".....", "....."]"#;
    let line = |keys| format!(r#"{{{keys}, "board": {rows}}}"#);
    assert_eq!(board(line(r#""shape": "hex", "wrap": true"#)), corner(shape("hex wrap")));
    assert_eq!(board(line(r#""wrap": true"#)), corner(shape("wrap")));
    let unknown = read(line(r#""shape": "round""#).as_bytes());
    assert_eq!(unknown, Err(ReadError::Damaged(Format::Json, Damage::Field("shape"))));
    let position = br#"{"shape": "cross", "mines": 1, "position": ["1.", ".."]}"#;
    assert_eq!(read_positions(position, None).unwrap()[0].view.size().shape(), shape("cross"));
}

fn shaped_layouts() -> impl Strategy<Value = Layout> {
    (layouts(14), select(Vec::from_iter(Shape::all()))).prop_map(|(plain, shape)| {
        let mines = plain.size().positions().filter(|&at| plain.is_mine(at));
        Layout::with_mines_at(plain.size().nearest_with_shape(shape), mines).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_shape_survives_every_round_trip(layout in shaped_layouts()) {
        let game = game_on(&layout, [open(0, 1)]);
        let past = PastGame::of(&game);
        prop_assert_eq!(Record::decode(&game.encode()), Ok(game));
        prop_assert_eq!(Journal::decode(&past.entry()).games, [past]);
        prop_assert_eq!(&board(write_text(&layout)), &layout);
        prop_assert_eq!(&board(share_code(&layout, None).unwrap()), &layout);
        let position = half_open(&layout);
        for text in [write_position(&position), position_code(&position).unwrap()] {
            prop_assert_eq!(read_position(text.as_bytes(), None), Ok(position.clone()));
        }
    }

    #[test]
    fn a_code_with_the_other_version_s_digit_is_mistyped(layout in shaped_layouts()) {
        let swapped = |mut code: String| {
            code.replace_range(3..4, if &code[3..4] == "1" { "2" } else { "1" });
            code.into_bytes()
        };
        let shared = swapped(share_code(&layout, None).unwrap());
        prop_assert_eq!(read(&shared), Err(ReadError::MistypedCode));
        let position = swapped(position_code(&half_open(&layout)).unwrap());
        prop_assert_eq!(read_positions(&position, None), Err(ReadError::MistypedCode));
    }
}

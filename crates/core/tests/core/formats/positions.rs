//! A drawn position comes back from its text and from its code.

use minesweeper_core::formats::{
    MarkedView, ReadError, position_code, read, read_positions, write_position,
};
use minesweeper_core::rules::{Position, Size, View};
use proptest::prelude::*;

use super::pasted::handled;
use crate::support::{cuts, seeded};

pub(super) const CODE: &str = "MSP12BOda6FsUta5Hzn";

/// A tile is a number, 9 if it is covered, or 10 if it is flagged.
fn drawn(size: Size, mines: u32, tiles: &[u8]) -> MarkedView {
    let view =
        View::new(size, mines, tiles.iter().map(|&tile| (tile < 9).then_some(tile)).collect());
    MarkedView::new(view, size.positions().filter(|&at| tiles[size.index(at)] == 10).collect())
}

fn drawings() -> impl Strategy<Value = MarkedView> {
    (1..12u64, 1..12u64, 0..=10u8, prop_oneof![0..20u32, any::<u32>()]).prop_flat_map(
        |(width, height, least, mines)| {
            let size = Size::new(width, height).unwrap();
            prop::collection::vec(least..=10, size.tiles())
                .prop_map(move |tiles| drawn(size, mines, &tiles))
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_drawing_comes_back(position in drawings()) {
        let code = position_code(&position).unwrap();
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        for text in [code, write_position(&position)] {
            prop_assert_eq!(read_positions(text.as_bytes(), None), Ok(vec![position.clone()]));
            if position.view.clues().contains(&None) {
                prop_assert_eq!(read(text.as_bytes()), Err(ReadError::Position), "{}", text);
            }
        }
    }

    #[test]
    fn a_code_keeps_a_cut_and_the_lack_of_a_total(drawing in drawings(), cut in cuts()) {
        let position = MarkedView::new(drawing.view.with_total(None).with_cut(cut), drawing.marked);
        let code = position_code(&position).unwrap();
        prop_assert_eq!(read_positions(code.as_bytes(), None), Ok(vec![position]));
        let given = read_positions(code.as_bytes(), Some(7)).unwrap().remove(0).view;
        prop_assert_eq!((given.total(), given.cut()), ((!cut.any()).then_some(7), cut));
    }
}

#[test]
fn a_text_with_no_total_is_read_once_it_is_given_one() {
    let position = read_positions(b"4x3x2\nF100\n.211\n....", None).unwrap();
    let MarkedView { view, marked } = position[0].clone();
    let text = write_position(&MarkedView::new(view.with_total(None), marked));
    assert_eq!(text, "4x3\nF100\n.211\n....\n");
    assert_eq!(read_positions(text.as_bytes(), Some(2)), Ok(position));
}

#[test]
fn a_code_is_read_in_a_link_a_message_or_pieces() {
    let position = read_positions(b"4x3x2\nF100\n.211\n....", None).unwrap();
    assert_eq!(position_code(&position[0]).unwrap(), CODE);
    let link = format!("what now? <https://example.org/m/?lang=en&position={CODE}#top>.");
    for text in [CODE, &link, &format!("{}\n{}", &CODE[..10], &CODE[10..])] {
        for file in handled(text) {
            assert_eq!(read_positions(&file, None).as_ref(), Ok(&position), "{text}");
        }
    }
}

#[test]
fn half_an_expert_game_fits_a_line_or_two() {
    let size = Size::new(30, 16).unwrap();
    let is_mine = |at| crc32fast::hash(format!("{at:?}").as_bytes()).is_multiple_of(5);
    let tile = |at: Position| match (at.col < 15, is_mine(at)) {
        (true, false) => size.neighbors(at).filter(|&near| is_mine(near)).count() as u8,
        (true, true) => 10,
        (false, _) => 9,
    };
    let code =
        position_code(&drawn(size, 99, &Vec::from_iter(size.positions().map(tile)))).unwrap();
    println!("{} characters", code.len());
    assert!(code.len() < 160, "{code}");
}

#[test]
fn a_wrong_character_is_caught() {
    for index in 4..CODE.len() {
        let mut code = CODE.as_bytes().to_vec();
        code[index] = if code[index] == b'7' { b'8' } else { b'7' };
        assert_eq!(read_positions(&code, None), Err(ReadError::MistypedCode));
    }
    let newer = CODE.replacen('1', "4", 1);
    assert_eq!(read_positions(newer.as_bytes(), None), Err(ReadError::NewerCode));
}

#[test]
fn a_code_holds_up_to_100x100() {
    let noise = Vec::from_iter(
        (0..10_100u32).map(|index| (crc32fast::hash(&index.to_le_bytes()) % 11) as u8),
    );
    let largest = drawn(Size::new(100, 100).unwrap(), u32::MAX, &noise[..10_000]);
    assert_eq!(
        read_positions(position_code(&largest).unwrap().as_bytes(), None),
        Ok(vec![largest])
    );
    assert_eq!(position_code(&drawn(Size::new(101, 100).unwrap(), 1, &noise)), None);
}

//! `analyze PICTURE`.

use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};
use serde_json::json;

use super::{Sandbox, run};

const PICTURE: &[u8] =
    include_bytes!("../../../crates/core/tests/core/fixtures/screenshots/intermediate.png");
const TRUTH: &str =
    include_str!("../../../crates/core/tests/core/fixtures/screenshots/intermediate.txt");

fn picture() -> DynamicImage {
    image::load_from_memory(PICTURE).unwrap().into_rgb8().into()
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn a_scaled_screenshot_in_any_format_gets_the_answer_that_its_position_gets_as_text() {
    let as_text = run("analyze - --json", TRUTH).json();
    assert_eq!(as_text["mines"], 40);
    let scaled = picture().resize(picture().width() * 137 / 100, u32::MAX, FilterType::Triangle);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let sandbox = Sandbox::new().with("shot", encoded(&scaled, format));
        assert_eq!(sandbox.run("analyze shot --json", "").json(), as_text, "{format:?}");
    }
}

#[test]
fn a_board_that_runs_off_the_picture_has_no_edge_there_and_no_total() {
    let whole = picture();
    let part = whole.crop_imm(0, 0, whole.width(), whole.height() * 2 / 3);
    let report = run("analyze - --json", encoded(&part, ImageFormat::Png)).json();
    assert_eq!((&report["cut"], &report["mines"]), (&json!(["bottom"]), &json!(null)));
    let rows = report["position"].as_array().unwrap();
    assert!(rows.len() > 4 && rows.iter().zip(TRUTH.lines().skip(1)).all(|(read, it)| read == it));
}

#[test]
fn a_board_that_is_called_whole_takes_its_total() {
    let whole = picture();
    let part =
        encoded(&whole.crop_imm(0, 0, whole.width(), whole.height() * 2 / 3), ImageFormat::Png);
    let given = run("analyze - --mines 30 --json", &part).json();
    assert_eq!(given["mines"], json!(null));
    // This one is not whole, and then the numbers on its edge lack mines.
    run("analyze - --mines 30 --whole", part).fails(1, "could not be read for certain");
}

#[test]
fn a_picture_is_refused_with_its_cause() {
    let blank = encoded(&DynamicImage::new_rgb8(300, 200), ImageFormat::Png);
    run("analyze -", blank).fails(1, "No board of square tiles");
    run("analyze -", &PICTURE[..200]).fails(1, "This picture is damaged");
    run("analyze - --wrap", PICTURE).fails(1, "ordinary squares");
    // Only the header says so: a picture past the limit is not decoded.
    let mut huge = encoded(&DynamicImage::new_rgb8(1, 1), ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    run("analyze -", huge).fails(1, "million pixels");
}

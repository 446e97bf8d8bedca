//! Turns a manifest as people really save it into plain TOML, keeping each line's number.

/// The text of a file in UTF-8 or UTF-16. Bytes that are neither become U+FFFD.
pub(super) fn decode(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

pub(super) fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "");
    text.lines().map(|line| tidy_line(line) + "\n").collect()
}

fn tidy_line(line: &str) -> String {
    // Trimming also takes the no-break and full-width spaces that TOML refuses.
    let Some((key, value)) = line.split_once(['=', '＝']) else { return line.trim().to_owned() };
    let (key, mut value) = (key.trim(), value.trim().to_owned());
    if value.starts_with(['“', '”']) || (value.matches('"').count() == 1 && value.contains('”'))
    {
        value = value.replace(['“', '”'], "\"");
    }
    // TOML would read the \f of sprites\flag.png as an escape. Only a title has use for those.
    if !key.eq_ignore_ascii_case("name") {
        value = value.replace('\\', "/");
    }
    format!("{key} = {value}")
}

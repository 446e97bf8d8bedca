//! Text that comes from players and their files.

/// Replaces whatever could steer a terminal or reorder a line, so that text stays text.
pub(crate) fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { '\u{fffd}' } else { c }).collect()
}

/// Turns the full-width characters of a Chinese keyboard into their ASCII twins.
pub(crate) fn ascii_forms(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        '×' => 'x',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

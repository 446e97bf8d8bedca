//! Turns TOML as people really save it into plain TOML, keeping each line's number.

use minesweeper_core::formats::decode_file;
use toml::de::DeTable;

/// `None` for a file that is not text. `prepare` is given each line first.
pub(crate) fn read_toml(bytes: &[u8], prepare: impl Fn(&str) -> String) -> Option<String> {
    let text = decode_file(bytes)?.replace("\r\n", "\n");
    let lines: Vec<String> = text.split(['\n', '\r']).map(prepare).collect();
    let is_toml = |text: &String| DeTable::parse(text).is_ok();
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    // Takes out what word processors and Chinese keyboards put in, and no more than it must.
    let mend = |line: &String| {
        let spaced = line.replace(is_blank, " ").replace('＝', "=");
        let quoted = spaced.replace(['“', '”'], "\"");
        let mended = [line.clone(), spaced, quoted.clone(), quoted.to_ascii_lowercase()];
        mended.into_iter().find(is_toml).unwrap_or(quoted)
    };
    let mended = || lines.iter().map(mend).collect::<Vec<_>>().join("\n");
    Some(Some(lines.join("\n")).filter(is_toml).unwrap_or_else(mended))
}

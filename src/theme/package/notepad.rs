//! Turns a manifest as people really save it into plain TOML, keeping each line's number.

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

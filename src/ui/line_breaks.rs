//! Keeps together what a line must not break. Bevy has no setting for that, so it is in the text.

/// Unicode's word joiner: it takes no room, and forbids a break on either side, even after a space.
const JOINER: char = '\u{2060}';
/// The most characters of a word that stays with the number before it, such as `min` or `3BV/s`.
const LONGEST_UNIT: usize = 6;

/// Joins each number to its unit, and the letters of each Korean or Japanese word.
pub(super) fn joined(words: &str, language: &str) -> String {
    let is_japanese = language.starts_with("ja");
    let mut out = String::with_capacity(words.len());
    for (index, next) in words.char_indices() {
        let mut before = words[..index].chars().rev();
        let is_bound = match (before.next(), before.next()) {
            (Some(' '), Some(digit)) if digit.is_ascii_digit() => starts_with_unit(&words[index..]),
            (Some(last), _) if last.is_ascii_digit() => next.is_alphabetic() && !next.is_ascii(),
            (Some('/'), _) => next.is_ascii_alphanumeric(),
            (Some(last), _) if is_hangul(last) || is_hangul(next) => {
                last.is_alphanumeric() && next.is_alphanumeric()
            }
            (Some(last), _) => is_japanese && is_within_japanese_phrase(last, next),
            (None, _) => false,
        };
        out.extend(is_bound.then_some(JOINER));
        out.push(next);
    }
    out
}

/// A text on the screen as it reads.
pub(crate) fn unjoined(text: &str) -> String {
    text.replace(JOINER, "")
}

fn starts_with_unit(words: &str) -> bool {
    let word = words.split(|c: char| !c.is_alphanumeric() && c != '/').next().unwrap_or_default();
    let is_sign = words.starts_with('%');
    let is_cjk = words.starts_with(|c: char| c >= '\u{3040}' && c.is_alphabetic());
    is_sign || is_cjk || word.contains(char::is_alphabetic) && word.chars().count() <= LONGEST_UNIT
}

fn is_hangul(c: char) -> bool {
    matches!(c, '\u{ac00}'..='\u{d7a3}')
}

/// A phrase is a word and the hiragana that end it, so the next starts where those stop.
fn is_within_japanese_phrase(last: char, next: char) -> bool {
    let is_hiragana = |c| matches!(c, '\u{3041}'..='\u{309f}');
    let is_boundary = is_hiragana(last) && (!is_hiragana(next) || last == 'を');
    let is_latin = last.is_ascii() && next.is_ascii();
    last.is_alphanumeric() && next.is_alphanumeric() && !is_boundary && !is_latin
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_and_words_are_joined_and_nothing_else() {
        for (language, words, expected) in [
            ("en", "Won in 41.2 s · 1 2 numbers", "Won in 41.2 _s · 1 2 numbers"),
            ("en", "1.50 3BV/s", "1.50 _3BV/_s"),
            ("ko", "기록 보기 3초", "기_록 보_기 3_초"),
            ("ja", "新しいゲームを始める。3秒", "新_し_いゲ_ー_ム_を始_め_る。3_秒"),
            ("zh-CN", "用时 3 秒", "用时 3 _秒"),
        ] {
            assert_eq!(joined(words, language).replace(JOINER, "_"), expected);
            assert_eq!(unjoined(&joined(words, language)), words);
        }
    }
}

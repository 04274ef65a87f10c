//! Makes line ends and spaces plain, so that parsers meet only one kind of each.

use std::borrow::Cow;

/// What may follow a text. DOS editors end a file with Ctrl-Z.
pub(super) const PADDING: [char; 2] = ['\u{1a}', '\0'];

/// Turns every line end into `\n`, and drops the padding after the last line.
pub(super) fn plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') && !text.ends_with(PADDING) {
        return text;
    }
    // Writing `\r\n` in Windows' text mode doubles the `\r`.
    text.trim_end_matches(PADDING).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
}

/// Makes every Unicode space a plain one and drops invisible marks, such as those that follow an emoji.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    let is_invisible =
        |symbol| matches!(symbol, '\u{200b}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\x0c');
    let is_odd_space = |symbol: char| !symbol.is_ascii() && symbol.is_whitespace();
    if text.is_ascii() && !text.contains('\x0c') {
        return Cow::Borrowed(text);
    }
    text.chars()
        .filter(|&symbol| !is_invisible(symbol))
        .map(|symbol| if is_odd_space(symbol) { ' ' } else { symbol })
        .collect()
}

/// The same, but an odd space stays where it is part of a name: in quotes, or inside a delimited field.
pub(crate) fn tidy_around_names(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return tidy(text);
    }
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;|".contains(symbol);
    let mut tidied = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let is_delimited = line.contains([',', ';', '\t', '|']);
        let quoted = line.find('"').unwrap_or(0)..line.rfind('"').unwrap_or(0);
        for (at, piece) in line.match_indices(|_| true) {
            let is_inside = || {
                line[..at].ends_with(|symbol| !is_gap(symbol))
                    && line[at + piece.len()..].starts_with(|symbol| !is_gap(symbol))
            };
            if piece.starts_with(char::is_whitespace) && (quoted.contains(&at) || is_delimited && is_inside())
            {
                tidied.push_str(piece);
            } else {
                tidied.push_str(&tidy(piece));
            }
        }
    }
    tidied.into()
}

//! Names between spaces, which take double quotes if they hold anything unusual.

use std::borrow::Cow;

/// A name in double quotes, as CSV writes them, unless it is plainly one word.
pub(crate) fn word_or_quoted(name: &str) -> Cow<'_, str> {
    if name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_') {
        name.into()
    } else {
        format!("\"{}\"", name.replace('"', "\"\"")).into()
    }
}

/// Splits a line at spaces, commas and semicolons that are outside double quotes. Each word comes with the
/// slice that it was read from.
pub(crate) fn words(line: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut in_quotes = false;
    let is_gap = move |symbol: char| {
        in_quotes ^= symbol == '"';
        !in_quotes && (symbol.is_whitespace() || symbol == ',' || symbol == ';')
    };
    line.split(is_gap).filter(|raw| !raw.is_empty()).map(|raw| {
        match raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inner) => (inner.replace("\"\"", "\"").into(), raw),
            None => (raw.into(), raw),
        }
    })
}

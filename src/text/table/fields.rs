//! Splits the lines of a list into fields, each of which knows its place in the line.

use std::borrow::Cow;

use crate::text::plain::{Line, is_failed_formula};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    /// Any run of spaces, commas and semicolons.
    Gaps,
    /// Any run of spaces, so that a number may have a decimal comma.
    Spaces,
    /// One of these marks, so that a field may hold spaces or be empty.
    Mark(char),
}

#[derive(Clone)]
pub(crate) struct Field<'a> {
    /// Without its quotes.
    pub(crate) text: Cow<'a, str>,
    /// The slice that it was read from.
    pub(crate) raw: &'a str,
}

impl<'a> Field<'a> {
    pub(crate) fn new(raw: &'a str) -> Self {
        let raw = raw.trim();
        let text = match raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inner) if inner.contains("\"\"") => inner.replace("\"\"", "\"").into(),
            Some(inner) if inner.contains('"') => inner.replace("\\\"", "\"").into(),
            inner => inner.unwrap_or(raw).into(),
        };
        Self { text, raw }
    }

    /// For an item of a Python list or tuple, which may be in single quotes.
    pub(crate) fn of_python(raw: &'a str) -> Self {
        match raw.trim().strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
            Some(inner) => Self { text: inner.into(), raw },
            None => Self::new(raw),
        }
    }
}

impl Separator {
    /// The mark that all these lines use, or else most. A comma comes last, since it may be a decimal mark.
    pub(crate) fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let uses =
            |separator: Self| lines.clone().filter(|line| separator.split(line.trim()).len() > 1).count();
        let marks = [';', '\t', ',', '|'].map(Self::Mark).map(|mark| (mark, uses(mark)));
        let longer_lines = uses(Self::Gaps);
        let in_all = marks.iter().find(|&&(_, count)| count > 0 && count >= longer_lines);
        let in_most = marks.iter().find(|&&(_, count)| 2 * count > longer_lines);
        in_all.or(in_most).map_or(Self::Gaps, |&(mark, _)| mark)
    }

    /// The fields of a line, without the empty ones at its end.
    pub(crate) fn split(self, line: &str) -> Vec<Field<'_>> {
        let line = match self {
            Self::Mark('|') => line.trim().trim_matches('|'),
            Self::Mark(',') => line.trim_end().trim_end_matches(';'),
            _ => line,
        };
        let separates = |&(_, symbol): &(usize, char)| match self {
            Self::Gaps => symbol.is_whitespace() || symbol == ',' || symbol == ';',
            Self::Spaces => symbol.is_whitespace(),
            Self::Mark(mark) => symbol == mark,
        };
        let (mut fields, mut from) = (Vec::new(), 0);
        for (at, symbol) in bare_symbols(line).filter(separates).chain([(line.len(), ' ')]) {
            if at > from || matches!(self, Self::Mark(_)) {
                fields.push(Field::new(&line[from..at]));
            }
            from = at + symbol.len_utf8();
        }
        while fields.pop_if(|field| field.raw.is_empty()).is_some() {}
        fields
    }
}

/// The symbols that are outside double quotes, and outside a name in brackets such as `(0, 1)`.
pub(crate) fn bare_symbols(line: &str) -> impl Iterator<Item = (usize, char)> {
    let [last_quote, last_bracket] = ['"', ')'].map(|symbol| line.rfind(symbol).unwrap_or(0));
    let has_odd_quote = last_quote > 0 && line.matches('"').count() % 2 == 1;
    let is_escaped =
        move |at: usize| has_odd_quote || line[at + 1..].starts_with(|next: char| !" \t,;\"".contains(next));
    let (mut closer, mut previous) = (None, ' ');
    line.char_indices().filter(move |&(at, symbol)| {
        let before = std::mem::replace(&mut previous, symbol);
        match (closer, symbol) {
            // R writes a quote inside a name as `\"`.
            (Some('"'), '"') if before == '\\' && is_escaped(at) => {}
            (Some(awaited), _) => closer = closer.filter(|_| symbol != awaited),
            (None, '"') if at < last_quote => closer = Some('"'),
            (None, '(') if at < last_bracket && !before.is_alphanumeric() => closer = Some(')'),
            (None, _) => return true,
        }
        false
    })
}

/// What is between a pair of brackets that enclose the whole of a text.
pub(crate) fn inside(text: &str, [open, close]: [char; 2]) -> Option<&str> {
    text.trim().strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
}

pub(crate) fn is_remark(line: &Line<'_>) -> bool {
    let text = line.text.trim_start();
    text.starts_with(['#', '%']) && !line.tokens().next().is_some_and(is_failed_formula)
        || line.is_comment() && text.starts_with('/')
        || line.is_comment() && text.starts_with(';') && !text.trim_start_matches(';').contains(';')
}

/// The line up to a comment at its end. In a delimited line `Room #1` is a name.
pub(crate) fn before_remark(line: Line<'_>) -> Line<'_> {
    let text = line.text;
    if !text.contains('#') {
        return line;
    }
    let first_mark = bare_symbols(text).find(|&(_, symbol)| ",;\t".contains(symbol)).map(|(at, _)| at);
    let begins_remark = |&(at, symbol): &(usize, char)| {
        let (before, rest) = text.split_at(at);
        symbol == '#'
            && before.ends_with([' ', '\t'])
            && (first_mark.is_none()
                || rest.starts_with("# ")
                || before.trim_end().ends_with(|last: char| last.is_ascii_digit()))
            && !rest.split([' ', '\t', ',', ';']).next().is_some_and(is_failed_formula)
    };
    Line { text: bare_symbols(text).find(begins_remark).map_or(text, |(at, _)| &text[..at]), ..line }
}

/// Whether a line only underlines the one above, as in Markdown.
pub(crate) fn is_underline(line: &Line<'_>) -> bool {
    line.is_rule() || line.text.contains("--") && line.text.chars().all(|symbol| "|-: ".contains(symbol))
}

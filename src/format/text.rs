//! The lines of a text: their tokens and numbers, and the titles and comments among them.

use crate::error::{Error, error, quoted};

/// A line and a column, counted from 1.
pub(super) type Place = (usize, usize);

/// What titles are underlined with.
pub(super) const RULE_MARKS: [char; 3] = ['-', '=', '~'];

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    /// The text before `part`, which must be a slice of this line, and the text from there on.
    pub(super) fn split_at(&self, part: &str) -> (&'a str, &'a str) {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.text.split_at_checked(offset).unwrap_or(("", self.text))
    }

    /// Where `part`, a slice of this line, begins.
    pub(super) fn place_of(&self, part: &str) -> Place {
        (self.number, 1 + self.split_at(part).0.chars().count())
    }

    /// An error about `part`, a slice of this line.
    pub(super) fn fault(&self, part: &str, problem: &str) -> Error {
        error!(Input, "{} {problem}", quoted(part)).at(self.place_of(part))
    }

    /// What is between the quotes, for a line of a program that holds a string.
    pub(super) fn unquoted(self) -> Self {
        let inside = |quote| Some(self.text.split_once(quote)?.1.rsplit_once(quote)?.0);
        Self { text: inside('"').or_else(|| inside('\'')).unwrap_or(self.text), ..self }
    }

    /// The pieces between spaces, commas and semicolons.
    pub(super) fn tokens(&self) -> impl DoubleEndedIterator<Item = &'a str> + Clone + use<'a> {
        self.text.split([' ', '\t', ',', ';']).filter(|token| !token.is_empty())
    }

    /// The line's whole numbers, if it holds nothing else and at most `most` of them.
    pub(super) fn integers(&self, most: usize) -> Option<Vec<usize>> {
        let tokens = self.tokens().flat_map(|token| token.split(['x', 'X', '×'])).take(most + 1);
        let numbers: Vec<usize> = tokens.map(integer).collect::<Option<_>>()?;
        (1..=most).contains(&numbers.len()).then_some(numbers)
    }

    /// Whether there is nothing here but spaces, a spreadsheet's empty cells or its choice of separator, or
    /// the fence of a listing.
    pub(super) fn is_blank(&self) -> bool {
        self.text.bytes().all(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"'))
            || self.text.starts_with("```")
            || self.text.starts_with("sep=")
    }

    pub(super) fn is_comment(&self) -> bool {
        let text = self.text.trim_start_matches([' ', '\t', '"']);
        text.starts_with("//")
            || text.starts_with("/*")
            || text.starts_with(['#', ';', '%']) && has_word(text)
    }

    /// Whether this only underlines a title.
    pub(super) fn is_rule(&self) -> bool {
        let text = self.text.trim();
        text.len() >= 3 && RULE_MARKS.iter().any(|&mark| text.chars().all(|symbol| symbol == mark))
    }
}

/// Digits only. A number too large to hold counts as the largest, which every limit then refuses.
pub(super) fn integer(token: &str) -> Option<usize> {
    (!token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| token.parse().unwrap_or(usize::MAX))
}

/// A number as programs and spreadsheets write them, with a decimal point or comma.
pub(super) fn number(token: &str) -> Option<f64> {
    match token.as_bytes() {
        &[digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
        _ if token.eq_ignore_ascii_case("true") => Some(1.0),
        _ if token.eq_ignore_ascii_case("false") => Some(0.0),
        [b'0'..=b'9' | b'-' | b'+' | b'.', ..] => token
            .parse()
            .ok()
            .or_else(|| token.replacen(',', ".", 1).parse().ok())
            .filter(|value: &f64| value.is_finite()),
        _ => None,
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.lines()).map(|(number, text)| Line { number, text })
}

/// The lines that are neither blank nor comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !line.is_blank() && !line.is_comment())
}

/// The content from the first line that is no title.
pub(super) fn after_titles(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    content(text)
        .skip_while(|line| line.is_rule() || has_word_besides(line.text, |letter| letter.is_ascii_hexdigit()))
}

/// Whether there is a run of letters that cannot be tiles. Marks, `X` and `O` always can.
pub(super) fn has_word(text: &str) -> bool {
    has_word_besides(text, |_| false)
}

/// The same, where more letters can be tiles.
pub(super) fn has_word_besides(text: &str, is_tile: impl Fn(char) -> bool) -> bool {
    let is_tile = |letter: char| "SAPEGFBXO".contains(letter.to_ascii_uppercase()) || is_tile(letter);
    text.split(|symbol: char| !symbol.is_alphabetic()).any(|run| {
        let mut letters = run.chars();
        let is_varied = letters.next().is_some_and(|first| letters.any(|letter| letter != first));
        is_varied && !run.chars().all(is_tile) && number(run).is_none()
    })
}

/// The place of a byte offset.
pub(super) fn place_at(text: &str, offset: usize) -> Place {
    let before = text.get(..offset).unwrap_or(text);
    (1 + before.matches('\n').count(), 1 + before.chars().rev().take_while(|&symbol| symbol != '\n').count())
}

/// A parser's error, with its place moved from the end of the message to the front.
pub(super) fn syntax_error(cause: &impl std::fmt::Display, place: Option<Place>) -> Error {
    let message = cause.to_string();
    let message: String = message.split(" at line ").next().unwrap_or_default().chars().take(300).collect();
    let error = error!(Input, "{message}");
    if let Some(place) = place { error.at(place) } else { error }
}

/// The separator that most of these lines use, if it is not just spaces. A comma comes last, since it may
/// be a decimal mark.
pub(super) fn delimiter<'a>(lines: impl Iterator<Item = &'a Line<'a>> + Clone) -> Option<char> {
    let sample = lines.take(64);
    let uses = |text: &str, mark: char| match mark {
        // Tabs that only indent, or a semicolon that only ends a statement, separate nothing.
        '\t' | ';' => text.trim().trim_end_matches(';').contains(mark),
        _ => text.contains(mark),
    };
    let most_used = |texts: Vec<String>| {
        let is_usual = |&mark: &char| 2 * texts.iter().filter(|text| uses(text, mark)).count() > texts.len();
        [';', '\t', ','].into_iter().find(is_usual)
    };
    // Quotes hide a name's punctuation, unless they are round a whole row.
    let outside_quotes = |line: &Line<'_>| line.text.split('"').step_by(2).collect::<Vec<_>>().join("_");
    most_used(sample.clone().map(outside_quotes).collect())
        .or_else(|| most_used(sample.map(|line| line.text.to_owned()).collect()))
}

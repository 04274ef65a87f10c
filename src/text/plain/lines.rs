//! The lines of a text: their tokens, and the titles and comments among them.

use super::faults::Place;
use super::numbers::{NOT_AVAILABLE, integer, number};
use crate::error::{Error, error, quoted};

/// What titles are underlined with.
const RULE_MARKS: [char; 3] = ['-', '=', '~'];
/// Fewer marks than this are no underline.
const SHORTEST_RULE: usize = 3;
/// The bytes of a spreadsheet's error, such as `#VERWEIS!`.
const LONGEST_CELL_ERROR: usize = 12;
/// The separator is judged by this many lines.
const SAMPLE: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl<'a> Line<'a> {
    /// The text before `part`, which must be a slice of this line, and the text from there on.
    pub(crate) fn split_at(&self, part: &str) -> (&'a str, &'a str) {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.text.split_at_checked(offset).unwrap_or(("", self.text))
    }

    /// Where `part`, a slice of this line, begins.
    pub(crate) fn place_of(&self, part: &str) -> Place {
        (self.number, 1 + self.split_at(part).0.chars().count())
    }

    /// An error about `part`, a slice of this line.
    pub(crate) fn fault(&self, part: &str, problem: &str) -> Error {
        error!(Input, "{} {problem}", quoted(part)).at(self.place_of(part))
    }

    /// What is between the quotes, for a line of a program that holds a string.
    pub(crate) fn unquoted(self) -> Self {
        let inside = |quote| Some(self.text.split_once(quote)?.1.rsplit_once(quote)?.0);
        Self { text: inside('"').or_else(|| inside('\'')).unwrap_or(self.text), ..self }
    }

    /// The pieces between spaces, commas and semicolons.
    pub(crate) fn tokens(&self) -> impl DoubleEndedIterator<Item = &'a str> + Clone + use<'a> {
        self.text.split([' ', '\t', ',', ';']).filter(|token| !token.is_empty())
    }

    /// The line's whole numbers, if it holds nothing else and at most `most` of them.
    pub(crate) fn integers(&self, most: usize) -> Option<Vec<usize>> {
        let tokens = self.tokens().flat_map(|token| token.split(['x', 'X', '×'])).take(most + 1);
        let numbers: Vec<usize> = tokens.map(integer).collect::<Option<_>>()?;
        (1..=most).contains(&numbers.len()).then_some(numbers)
    }

    /// Whether there is nothing here but spaces, a spreadsheet's empty cells or its choice of separator, or
    /// the fence of a listing.
    pub(crate) fn is_blank(&self) -> bool {
        self.text.bytes().all(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"'))
            || self.text.starts_with("```")
            || self.text.starts_with("sep=")
    }

    pub(crate) fn is_comment(&self) -> bool {
        let text = self.text.trim_start_matches([' ', '\t', '"']);
        text.starts_with("//")
            || text.starts_with("/*")
            || text.starts_with(['#', ';', '%']) && has_word(text) && !starts_with_cell_error(text)
    }

    /// Whether this only underlines a title.
    pub(crate) fn is_rule(&self) -> bool {
        let text = self.text.trim();
        text.len() >= SHORTEST_RULE
            && RULE_MARKS.iter().any(|&mark| text.chars().all(|symbol| symbol == mark))
    }
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.lines()).map(|(number, text)| Line { number, text })
}

/// The lines that are neither blank nor comments.
pub(crate) fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !line.is_blank() && !line.is_comment())
}

/// The content from the first line that is no title.
pub(crate) fn after_titles(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    content(text)
        .skip_while(|line| line.is_rule() || has_word_besides(line.text, |letter| letter.is_ascii_hexdigit()))
}

/// Whether a text begins with what a spreadsheet shows for a failed formula, which is no comment.
pub(crate) fn starts_with_cell_error(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return false };
    let rest = &rest[..rest.floor_char_boundary(LONGEST_CELL_ERROR)];
    // Each language has its own names, but all are in capitals.
    let is_name = |name: &str| {
        has_word(name) && !name.contains(|symbol: char| symbol.is_lowercase() || " #,".contains(symbol))
    };
    NOT_AVAILABLE
        .iter()
        .any(|name| text.strip_prefix(name).is_some_and(|after| !after.starts_with(char::is_alphabetic)))
        || rest.split_once(['!', '?']).is_some_and(|(name, _)| is_name(name))
}

/// Whether there is a run of letters that cannot be tiles. Marks, `X` and `O` always can.
pub(crate) fn has_word(text: &str) -> bool {
    has_word_besides(text, |_| false)
}

/// The same, where more letters can be tiles.
pub(crate) fn has_word_besides(text: &str, is_tile: impl Fn(char) -> bool) -> bool {
    let is_tile = |letter: char| "SAPEGFBXO".contains(letter.to_ascii_uppercase()) || is_tile(letter);
    text.split(|symbol: char| !symbol.is_alphabetic()).any(|run| {
        let mut letters = run.chars();
        let is_varied = letters.next().is_some_and(|first| letters.any(|letter| letter != first));
        is_varied && !run.chars().all(is_tile) && number(run).is_none()
    })
}

/// The separator that most of these lines use, if it is not just spaces. A comma comes last, since it may
/// be a decimal mark.
pub(crate) fn delimiter<'a>(lines: impl Iterator<Item = &'a Line<'a>> + Clone) -> Option<char> {
    let sample = lines.take(SAMPLE);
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

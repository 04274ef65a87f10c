//! Tells rows from other lines, by comparing each with a model: a line without words, of the usual width.

use std::collections::{BTreeMap, HashSet};

use crate::text::hints::{Hints, is_symbol};
use crate::text::marks::{role_named, usual_role};
use crate::text::plain::{Line, has_word, has_word_besides, integer, number, starts_with_cell_error};
use crate::text::table::weight;

/// The characters of the text, and of its rows, are looked at up to this many.
const SAMPLE: usize = 1 << 20;
/// A common character is at least one in this many, and occurs at least `LEAST_COMMON` times.
const CHARACTERS_PER_COMMON: usize = 5;
const LEAST_COMMON: usize = 6;
/// A title may have as few words as this, so a narrower row is not known by its count of tiles.
const LEAST_TELLING_TOKENS: usize = 3;
/// What a line that numbers the columns holds.
const RULER: &str = "123456789";
/// What programs write for a value that they lack.
const MISSING: [&str; 5] = ["NA", "NaN", "nan", "None", "NULL"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Row,
    Blank,
    Comment,
    Prose,
    /// An underline, or the frame of a banner.
    Rule,
}

pub(super) struct Judge<'a> {
    hints: &'a Hints,
    /// For each ASCII character, whether it is so common that it must be a tile.
    is_common: [bool; 128],
    model: Line<'a>,
    model_width: usize,
    model_tokens: usize,
    /// The characters of the model, and of the wordless lines that are not one character over and over.
    alphabet: HashSet<char>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(text: &str, lines: &[Line<'a>], hints: &'a Hints) -> Option<Self> {
        let mut judge = Self {
            hints,
            is_common: common_characters(text),
            model: *lines.first()?,
            model_width: 0,
            model_tokens: 0,
            alphabet: HashSet::new(),
        };
        let wordless: Vec<&Line<'a>> =
            lines.iter().filter(|line| !line.is_blank() && !judge.has_word(line.text)).collect();
        // The usual width is the one whose lines hold the most. A line of one character may be a rule.
        let mut widths = BTreeMap::new();
        for line in &wordless {
            let (varied, all, _) = widths.entry(width(line)).or_insert((0, 0, **line));
            *varied += if repeated(line).is_none() { width(line) } else { 0 };
            *all += width(line);
        }
        let rank = |&(varied, all, _): &(usize, usize, _)| (varied > 0, all);
        judge.model = widths.into_values().max_by_key(rank)?.2;
        judge.model_width = width(&judge.model);
        judge.model_tokens = judge.model.tokens().count();
        let is_typical = |line: &&&Line<'_>| {
            repeated(line).is_none() || width(line) == judge.model_width && !line.is_rule()
        };
        let characters = wordless.iter().filter(is_typical).flat_map(|line| line.text.chars());
        judge.alphabet = characters.take(SAMPLE).collect();
        // A small grid of bits may lack one of the two.
        if judge.alphabet.contains(&'0') || judge.alphabet.contains(&'1') {
            judge.alphabet.extend(['0', '1']);
        }
        Some(judge)
    }

    /// Each line with its kind. A row loses a remark that follows it.
    pub(super) fn sort<'b>(&self, lines: &[Line<'b>]) -> Vec<(Line<'b>, Kind)> {
        let mut sorted: Vec<_> = lines.iter().map(|&line| self.judge(line)).collect();
        for index in 0..sorted.len() {
            let [above, below] = [index.wrapping_sub(1), index + 1].map(|at| sorted.get(at).copied());
            let (line, kind) = sorted[index];
            let is_among_rows = [above, below].iter().all(|next| matches!(next, Some((_, Kind::Row))));
            let is_like_row = || self.is_shaped_as_row(&line) || self.is_walled_comment(&line);
            if kind == Kind::Comment && is_among_rows && is_like_row() {
                sorted[index].1 = Kind::Row;
            } else if kind == Kind::Row && self.is_banner_edge(&line, index, lines, [above, below]) {
                sorted[index].1 = Kind::Rule;
            }
        }
        // Between rows, a line of dashes may be a row of floor, so only those outside are underlines.
        let is_row = |(line, kind): &(Line<'_>, Kind)| *kind == Kind::Row && !self.is_underline(line);
        let first = sorted.iter().position(is_row).unwrap_or(sorted.len());
        let last = sorted.iter().rposition(is_row).unwrap_or(0);
        let has_other_floor = [' ', '.', '0'].iter().any(|floor| self.alphabet.contains(floor));
        for (index, (line, kind)) in sorted.iter_mut().enumerate() {
            let may_be_floor = (first..last).contains(&index) && !has_other_floor;
            if *kind == Kind::Row && self.is_underline(line) && !may_be_floor {
                *kind = Kind::Rule;
            }
        }
        sorted
    }

    pub(super) fn has_word(&self, text: &str) -> bool {
        has_word_besides(text, |letter| {
            let symbol = letter.to_string();
            self.is_common.get(letter as usize) == Some(&true)
                || self.hints.is_wall(&symbol)
                || self.hints.names(&symbol)
        })
    }

    /// A row with a slip in it must get an error, so it must not pass for a title.
    fn judge<'b>(&self, line: Line<'b>) -> (Line<'b>, Kind) {
        let text = line.text.trim_start_matches([' ', '"']);
        let kind = if line.is_blank() {
            Kind::Blank
        } else if text.strip_prefix("; ").and_then(integer).is_some() && !self.model.text.contains(';') {
            Kind::Comment
        } else if text.contains(RULER) && !self.model.text.contains(|digit| ('4'..='9').contains(&digit)) {
            Kind::Rule
        } else if !self.has_word(text) {
            if self.is_setting(&line) { Kind::Prose } else { Kind::Row }
        } else if starts_with_cell_error(text)
            || !line.is_comment() && text.rfind('#').is_some_and(|at| starts_with_cell_error(&text[at..]))
            || line.tokens().all(|token| MISSING.contains(&token))
            || self.is_shaped_as_row(&line) && !line.text.starts_with("# ")
        {
            Kind::Row
        } else if let Some(row) = self.before_remark(line).filter(|_| !is_framed(text)) {
            return (row, Kind::Row);
        } else if self.is_mostly_tiles(&line) || self.has_worded_mark(&line) || self.has_missing_value(&line)
        {
            Kind::Row
        } else if line.is_comment() {
            Kind::Comment
        } else {
            Kind::Prose
        };
        (line, kind)
    }

    fn is_shaped_as_row(&self, line: &Line<'_>) -> bool {
        let ends = |text: &str| (text.chars().next(), text.trim_end().chars().next_back());
        ends(line.text) == ends(self.model.text) && width(line) == self.model_width
    }

    /// Whether a comment could be a row of `#` walls with a word in it.
    fn is_walled_comment(&self, line: &Line<'_>) -> bool {
        let is_plain_comment = line
            .text
            .strip_prefix("# ")
            .is_some_and(|words| !words.starts_with(' ') && !words.contains('#') && !words.ends_with("  "));
        self.alphabet.contains(&'#') && line.text.starts_with('#') && !is_plain_comment
    }

    /// The row of a line such as `#..#  <- the top`.
    fn before_remark<'b>(&self, line: Line<'b>) -> Option<Line<'b>> {
        let (row, remark) = line.text.split_at(line.text.char_indices().nth(self.model_width)?.0);
        let is_row = row.chars().all(|symbol| self.alphabet.contains(&symbol)) && !row.ends_with(' ');
        (is_row && self.model_width >= LEAST_TELLING_TOKENS && remark.starts_with("  "))
            .then_some(Line { text: row, ..line })
    }

    /// Whether this is a row but for a stray word, such as NaN.
    fn is_mostly_tiles(&self, line: &Line<'_>) -> bool {
        let is_tile = |symbol: &char| self.alphabet.contains(symbol);
        let tokens = line.tokens().count();
        let numbers = line.tokens().filter(|token| number(token).is_some()).count();
        let tiles = line.tokens().filter(|token| token.chars().all(|symbol| is_tile(&symbol))).count();
        if line.is_comment() && (!self.alphabet.contains(&'#') || line.text.starts_with("# ")) {
            return false;
        }
        let own = || line.tokens().flat_map(str::chars);
        let known = own().filter(is_tile).count();
        numbers + 1 >= self.model_tokens.max(4) && tokens <= numbers + 2
            || tokens == self.model_tokens && tokens >= LEAST_TELLING_TOKENS && 2 * tiles > tokens
            // A word may have joined two tiles.
            || tiles + 1 == tokens && tokens + 1 == self.model_tokens && tiles >= LEAST_TELLING_TOKENS
            || tokens == 1
                && self.model_tokens == 1
                && known + 1 >= self.model_width.max(LEAST_TELLING_TOKENS)
            || 2 * known > own().count() && 3 * known >= 2 * self.model_width && !is_framed(line.text.trim())
    }

    /// Whether this is a spreadsheet's row with a word such as `Start` among its tiles, and so no legend.
    fn has_worded_mark(&self, line: &Line<'_>) -> bool {
        let is_mark = |token: &str| role_named(token).is_some();
        let is_plain_tile = |token: &str| {
            token.chars().all(|symbol| self.alphabet.contains(&symbol) && !symbol.is_numeric())
                && usual_role(token).is_none()
        };
        commas(line) == commas(&self.model)
            && commas(line) >= LEAST_TELLING_TOKENS
            && line.tokens().any(is_plain_tile)
            && line.tokens().all(|token| is_mark(token) || is_plain_tile(token))
    }

    /// Whether this is a spreadsheet's row with `NaN` or the like among few tiles, and so no title.
    fn has_missing_value(&self, line: &Line<'_>) -> bool {
        commas(line) == commas(&self.model)
            && commas(line) > 0
            && line.tokens().any(is_symbol)
            && line.tokens().all(|token| is_symbol(token) || weight(token).is_some())
            && has_word(line.text)
    }

    /// Whether this is a letter and its numbers, such as `F 220,100,0`, where rows have no commas.
    fn is_setting(&self, line: &Line<'_>) -> bool {
        let mut tokens = line.tokens();
        line.text.contains(',')
            && !self.model.text.contains(',')
            && tokens.next().is_some_and(|name| is_symbol(name) && name.starts_with(char::is_alphabetic))
            && tokens.clone().count() > 1
            && tokens.all(|token| integer(token).is_some())
    }

    fn is_underline(&self, line: &Line<'_>) -> bool {
        // Between bars it is wall, and beside rows of nothing but wall it is the only floor.
        let could_be_row =
            self.alphabet.contains(&'|') || self.alphabet.len() == 1 && line.text.starts_with('-');
        line.is_rule()
            && !(could_be_row && width(line) == self.model_width)
            && repeated(line)
                .is_some_and(|mark| !self.hints.is_wall(&mark.to_string()) && !self.alphabet.contains(&mark))
    }

    /// Whether a line of one character, and not of the rows' width, belongs to the words next to it.
    fn is_banner_edge(
        &self,
        line: &Line<'_>,
        index: usize,
        lines: &[Line<'_>],
        [above, below]: [Option<(Line<'_>, Kind)>; 2],
    ) -> bool {
        let has_words = |next| matches!(next, Some((_, Kind::Prose | Kind::Comment)));
        let has_twin = |at: usize| lines.get(at).is_some_and(|twin| twin.text == line.text);
        let Some(mark) = repeated(line).filter(char::is_ascii_punctuation) else { return false };
        let frames = |next: Option<(Line<'_>, Kind)>| {
            next.is_some_and(|(words, _)| words.text.starts_with(mark) && width(&words) == width(line))
        };
        let belongs = |next, beyond| {
            has_words(next)
                && (line.is_rule() || !self.alphabet.contains(&mark) || frames(next) || has_twin(beyond))
        };
        width(line) != self.model_width
            && width(line) >= LEAST_TELLING_TOKENS
            && !self.hints.is_wall(&mark.to_string())
            && (belongs(above, index.wrapping_sub(2)) || belongs(below, index + 2))
    }
}

fn width(line: &Line<'_>) -> usize {
    line.text.trim_end().chars().count()
}

/// The character of a line that has no other.
fn repeated(line: &Line<'_>) -> Option<char> {
    let mut characters = line.text.trim().chars();
    characters.next().filter(|&first| characters.all(|symbol| symbol == first))
}

/// Whether words stand apart between runs of one character, as in `### Maze ###`.
fn is_framed(text: &str) -> bool {
    let Some(mark) = text.chars().next().filter(char::is_ascii_punctuation) else { return false };
    let words = text.trim_end().trim_matches(mark);
    words.starts_with(' ') && !words.contains(mark) && (words.ends_with(' ') || !words.starts_with("  "))
}

/// The characters that make up a fifth of the text, as no letter of a language does.
fn common_characters(text: &str) -> [bool; 128] {
    let (mut counts, mut total) = ([0_usize; 128], 0);
    for symbol in text.chars().take(SAMPLE).filter(|symbol| !symbol.is_ascii_whitespace()) {
        total += 1;
        if let Some(count) = counts.get_mut(symbol as usize) {
            *count += 1;
        }
    }
    counts.map(|count| count >= (total / CHARACTERS_PER_COMMON).max(LEAST_COMMON))
}

pub(super) fn commas(line: &Line<'_>) -> usize {
    line.text.matches([',', ';', '\t']).count()
}

//! A cursor over DOT or GML, which counts lines and passes over spaces and comments.

use crate::error::{Error, Result, error, quoted};
use crate::text::plain::{Skipped, place_at};

/// A language is told by this many bytes, which leaves room for a licence in a comment.
const OPENING_BYTES: usize = 1 << 15;

pub(super) struct Scanner<'a> {
    text: &'a str,
    /// Where the next token begins.
    offset: usize,
    pub(super) line: usize,
    /// The line on which the last token ended.
    last_line: usize,
    pub(super) skipped: Skipped,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut scanner = Self { text, offset: 0, line: 1, last_line: 0, skipped: Skipped::default() };
        scanner.pass_gap();
        scanner
    }

    /// Over just enough of a text to recognise it.
    pub(super) fn opening(text: &'a str) -> Self {
        Self::new(&text[..text.floor_char_boundary(OPENING_BYTES)])
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Takes a token of so many bytes.
    pub(super) fn take(&mut self, length: usize) -> &'a str {
        let token = &self.rest()[..length];
        self.offset += length;
        self.line += token.bytes().filter(|&byte| byte == b'\n').count();
        self.last_line = self.line;
        self.pass_gap();
        token
    }

    /// Takes this punctuation, if it comes next.
    pub(super) fn accept(&mut self, mark: &str) -> bool {
        let is_next = self.rest().starts_with(mark);
        if is_next {
            self.take(mark.len());
        }
        is_next
    }

    pub(super) fn expect(&mut self, mark: &str) -> Result<()> {
        if self.accept(mark) { Ok(()) } else { Err(self.expected(&quoted(mark))) }
    }

    pub(super) fn expected(&self, what: &str) -> Error {
        match self.rest().split_whitespace().next() {
            Some(found) => self.fault(&format!("expected {what}, not {}", quoted(found))),
            None => error!(Input, "expected {what}, but the file ends; it may be cut short")
                .on_line(self.last_line.max(1)),
        }
    }

    pub(super) fn fault(&self, problem: &str) -> Error {
        error!(Input, "{problem}").at(place_at(self.text, self.offset))
    }

    fn pass_gap(&mut self) {
        let mut why = "blank";
        loop {
            let rest = self.rest();
            let (length, is_comment) = match rest.chars().next() {
                Some(space) if space.is_whitespace() || space == '\u{feff}' => (space.len_utf8(), false),
                Some('#') => (rest.find('\n').unwrap_or(rest.len()), true),
                Some('/') if rest.starts_with("//") => (rest.find('\n').unwrap_or(rest.len()), true),
                Some('/') if rest.starts_with("/*") => match rest[2..].find("*/") {
                    Some(inside) => (inside + "/**/".len(), true),
                    None => return,
                },
                _ => return,
            };
            if is_comment {
                why = "a comment";
            }
            for _ in rest[..length].bytes().filter(|&byte| byte == b'\n') {
                if self.line > self.last_line {
                    self.skipped.by_rule(self.line, why);
                }
                self.line += 1;
                if !is_comment {
                    why = "blank";
                }
            }
            self.offset += length;
        }
    }
}

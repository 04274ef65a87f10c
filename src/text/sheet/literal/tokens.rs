//! The brackets, words and strings of a program in any of the usual languages, without its comments.

use crate::text::plain::{Place, has_word, lines};

/// How strings of several lines open and close. The longer of two openers that begin alike is first.
const LONG_QUOTES: [(&str, &str); 6] =
    [("\"\"\"", "\"\"\""), ("'''", "'''"), ("R\"(", ")\""), ("r#\"", "\"#"), ("@\"", "\""), ("`", "`")];
/// What may stand before a quote, as in `b"…"`.
const STRING_PREFIXES: [&str; 9] = ["b", "f", "r", "u", "u8", "L", "R", "U", "$"];
/// What joins strings, or the lines that they are on.
const JOINERS: [&str; 5] = ["+", "\\", "+\\", "&", "<<"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    /// A semicolon, which ends a statement or a row.
    Break,
    /// `=` or `:`, which no list of values holds.
    Sign,
    /// A word before a bracket, as in `array(…)`, `vec![…]` or `new int[]`.
    Name,
    Word,
    /// What is between quotes, with its escapes.
    Quoted,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) place: Place,
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    place: Place,
    previous: Option<Token<'a>>,
    /// In Python, `//` divides.
    is_python: bool,
    /// The closing quotes that the rest of the text lacks, so that each is sought once.
    missing_quotes: Vec<&'static str>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let is_python = lines(text).any(|line| line.text.trim_start().starts_with("def "));
        Self { rest: text, place: (1, 1), previous: None, is_python, missing_quotes: Vec::new() }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        for symbol in taken.chars() {
            self.place =
                if symbol == '\n' { (self.place.0 + 1, 1) } else { (self.place.0, self.place.1 + 1) };
        }
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|symbol| !keep(symbol)).unwrap_or(self.rest.len()))
    }

    fn follows(&self, kinds: &[Kind]) -> bool {
        self.previous.is_some_and(|token| kinds.contains(&token.kind))
    }

    fn skip_gaps(&mut self) {
        loop {
            self.take_while(|symbol| symbol.is_whitespace() || symbol == ',');
            match self.rest.strip_prefix("/*") {
                Some(comment) => _ = self.take(comment.find("*/").map_or(self.rest.len(), |end| end + 4)),
                None if self.is_at_comment() => _ = self.take_while(|symbol| symbol != '\n'),
                None => return,
            }
        }
    }

    fn is_at_comment(&self) -> bool {
        let begins_line = self.previous.is_none_or(|token| token.place.0 < self.place.0);
        let after = |mark| self.rest.strip_prefix(mark).map(|after: &str| after.trim_start_matches(' '));
        // A bare `#` or `%` may be a tile, and one before a digit may number a title.
        let is_tile = |after: &str| after.starts_with([',', ']', '}']);
        let is_in_title = self.follows(&[Kind::Word]) && !begins_line && self.rest.get(1..2) != Some(" ");
        let is_worded = |after: &str| begins_line || after.starts_with(char::is_alphabetic);
        after("//").is_some() && !self.is_python
            || after("#").is_some_and(|after| !is_tile(after) && !is_in_title)
            || after("%").is_some_and(|after| {
                !is_tile(after)
                    && (is_worded(after) && self.rest.starts_with("% ") || self.follows(&[Kind::Break]))
            })
            || after("-- ").is_some_and(is_worded)
    }

    /// The lengths of the opening quote, the content and the closing quote of a string that begins here.
    fn string_lengths(&mut self) -> Option<(usize, usize, usize)> {
        let rest = self.rest;
        // Markdown has backticks too, but not where a value is due.
        let is_due = self.follows(&[Kind::Sign, Kind::Open, Kind::Quoted]) && !rest.starts_with("``");
        let long = LONG_QUOTES.iter().find(|(open, _)| rest.starts_with(open) && (*open != "`" || is_due));
        if let Some(&(open, close)) = long.filter(|(_, close)| !self.missing_quotes.contains(close)) {
            match rest[open.len()..].find(close) {
                Some(length) => return Some((open.len(), length, close.len())),
                None => self.missing_quotes.push(close),
            }
        }
        let quote = rest.chars().next().filter(|first| matches!(first, '"' | '\''))?;
        let mut is_escaped = false;
        let length = rest[1..].find(|symbol| {
            let is_end = !is_escaped && (symbol == quote || symbol == '\n' && !(is_due && quote == '"'));
            is_escaped = !is_escaped && symbol == '\\';
            is_end
        })?;
        // A quote that is left open must not swallow the code after it.
        let content = &rest[1..=length];
        let is_runaway = content.contains('\n') && has_word(&content.replace("\\n", ""));
        (rest[1 + length..].starts_with(quote) && !is_runaway).then_some((1, length, 1))
    }

    fn token(&mut self) -> Option<Token<'a>> {
        self.skip_gaps();
        let (first, place) = (self.rest.chars().next()?, self.place);
        if let Some((open, length, close)) = self.string_lengths() {
            self.take(open);
            let token = Token { kind: Kind::Quoted, place: self.place, text: self.take(length) };
            self.take(close);
            return Some(token);
        }
        let kind = match first {
            '[' | '{' | '(' => Kind::Open,
            ']' | '}' | ')' => Kind::Close,
            ';' => Kind::Break,
            '=' | ':' => Kind::Sign,
            _ => return Some(self.word(first)),
        };
        Some(Token { kind, text: self.take(1), place })
    }

    fn word(&mut self, first: char) -> Token<'a> {
        let (place, after) = (self.place, &self.rest[first.len_utf8()..]);
        let is_end = |symbol: char| symbol.is_whitespace() || "[]{}(),;=:\"'".contains(symbol);
        // A quote that opens no string takes its word with it, and any escaped quotes.
        let is_stray_quote = matches!(first, '"' | '\'');
        let length = after.find(|symbol| is_end(symbol) && !(is_stray_quote && symbol == first));
        let text = self.take(first.len_utf8() + length.unwrap_or(after.len()));
        let is_name = text == "new"
            || self.previous.is_some_and(|token| token.text == "new")
            || self.rest.starts_with(['(', '[', '{']) && !first.is_ascii_digit();
        Token { kind: if is_name { Kind::Name } else { Kind::Word }, text, place }
    }

    /// Whether a word only ties values together.
    fn is_glue(&self, word: &str) -> bool {
        JOINERS.contains(&word) && (self.follows(&[Kind::Quoted]) || word == "\\")
            || STRING_PREFIXES.contains(&word) && self.rest.starts_with(['"', '\''])
            // MATLAB's dots continue a line. Elsewhere they stand for values that numpy left out.
            || word == "..." && self.follows(&[Kind::Break, Kind::Open])
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = self.token()?;
            if token.kind != Kind::Word || !self.is_glue(token.text) {
                self.previous = Some(token);
                return Some(token);
            }
        }
    }
}

//! The crate's one error type, and the notes that accompany a success.

use std::fmt;
use std::io;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Reading or writing failed.
    Io,
    /// The input is damaged, or is no maze or graph.
    Input,
    /// The input could mean two things; name its format to decide.
    Ambiguous,
    /// The options contradict each other or the input.
    Usage,
    /// The format or algorithm cannot take this maze or graph.
    Unsupported,
    /// The work is past one of the size limits.
    Limit,
    /// No generated maze met the demands.
    Exhausted,
    /// A task's [`Context`](crate::Context) asked it to stop.
    Cancelled,
}

/// Why something failed. Its text names the place and the cause, and holds no control characters.
///
/// An option is named by its key, in backticks, as in `` `start` `` or `` `from: grid` ``. Notes and
/// warnings do the same.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    io_kind: Option<io::ErrorKind>,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The column of the input at fault, in characters counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, file: None, line: None, column: None, io_kind: None }))
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    pub(crate) fn at(mut self, (line, column): (usize, usize)) -> Self {
        (self.0.line, self.0.column) = (Some(line), Some(column));
        self
    }

    /// For a fault in a text that is not the file's own.
    pub(crate) fn unplaced(mut self) -> Self {
        (self.0.line, self.0.column) = (None, None);
        self
    }

    /// Names the file, unless a more exact one is named already.
    pub(crate) fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| file.to_string());
        self
    }

    /// Puts a way out after the cause.
    pub(crate) fn advising(mut self, advice: impl fmt::Display) -> Self {
        self.0.message = format!("{}; {advice}", self.0.message);
        self
    }

    /// Puts what went wrong in front of why.
    pub(crate) fn after(mut self, what: impl fmt::Display) -> Self {
        self.0.message = format!("{what}: {}", self.0.message);
        self
    }

    /// Makes the file and the place a part of the message, so that the error can be given those of another file.
    pub(crate) fn quoted_whole(self) -> Self {
        Self::new(self.kind(), self.to_string())
    }

    pub(crate) fn reworded(mut self, reword: fn(&str) -> String) -> Self {
        self.0.message = reword(&self.0.message);
        self
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.0.io_kind == Some(io::ErrorKind::BrokenPipe)
    }
}

impl fmt::Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", printable(file))?;
        }
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        f.write_str(&printable(&self.message))
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, cause.to_string());
        error.0.io_kind = Some(cause.kind());
        error
    }
}

/// Builds an [`Error`] of the given kind from a format string.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format!($($message)+))
    };
}
pub(crate) use error;

/// Notes and warnings, each with its prefix, in the order they arose.
#[derive(Debug, Default)]
pub(crate) struct Notes(Vec<String>);

impl Notes {
    /// Records a choice made on the user's behalf.
    pub(crate) fn note(&mut self, message: impl AsRef<str>) {
        self.0.push(format!("note: {}", printable(message.as_ref())));
    }

    /// Records that something was doubtful or lost.
    pub(crate) fn warn(&mut self, message: impl AsRef<str>) {
        self.0.push(format!("warning: {}", printable(message.as_ref())));
    }

    pub(crate) fn keep_warnings(&mut self) {
        self.0.retain(|line| line.starts_with("warning: "));
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.extend_lines(other.0);
    }

    /// Takes back lines that [`into_lines`](Self::into_lines) gave.
    pub(crate) fn extend_lines(&mut self, lines: impl IntoIterator<Item = String>) {
        self.0.extend(lines);
    }

    pub(crate) fn into_lines(self) -> Vec<String> {
        self.0
    }
}

/// Escapes whatever could steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// Quotes a piece of the input for a message, cut short if it is long.
pub(crate) fn quoted(text: impl fmt::Display) -> String {
    let text = text.to_string();
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("'{}…'", &text[..cut]),
        None => format!("'{text}'"),
    }
}

/// Joins the first few items and counts the rest.
pub(crate) fn first_few(mut items: impl Iterator<Item = String>) -> String {
    let shown = items.by_ref().take(8).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        rest => format!("{shown} and {rest} more"),
    }
}

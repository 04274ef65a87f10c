//! What a codec is given, and what it hands back.

use std::path::Path;

use super::conventions::Conventions;
use crate::error::{Result, error};
use crate::puzzle::Puzzle;
use crate::text::hints::Hints;
use crate::text::notation::Notation;
use crate::text::plain::Skipped;
use crate::text::sheet::TileMaze;

pub(super) struct Source<'a> {
    pub(super) bytes: &'a [u8],
    /// The text exactly as it was saved, but for its line ends. Empty if the bytes are not text.
    pub(super) exact_text: &'a str,
    /// The same with its spaces made plain.
    pub(super) text: &'a str,
    pub(super) hints: &'a Hints,
    /// Whether `from` named the format, which settles any doubt about it.
    pub(super) is_forced: bool,
    /// Nothing for a stream.
    pub(super) location: Option<Location<'a>>,
}

/// Where a file is, and how to read the others that it names.
#[derive(Clone, Copy)]
pub(crate) struct Location<'a> {
    pub(crate) path: &'a Path,
    /// Gives the bytes of an ordinary file.
    pub(crate) read: &'a dyn Fn(&Path) -> Result<Vec<u8>>,
}

impl Source<'_> {
    /// The same file, as if it held this text.
    pub(super) fn with_text<'b>(&'b self, text: &'b str) -> Source<'b> {
        Source { bytes: text.as_bytes(), exact_text: text, text, ..*self }
    }

    /// In lower case.
    pub(super) fn extension(&self) -> Option<String> {
        Some(self.location?.path.extension()?.to_str()?.to_lowercase())
    }

    /// Whether a word of the file's name begins with one of these, in any case.
    pub(super) fn is_named(&self, beginnings: &[&str]) -> bool {
        let name = self.location.and_then(|location| location.path.file_name()?.to_str());
        let name = name.unwrap_or_default().to_lowercase();
        let mut words = name.split(|symbol: char| !symbol.is_alphabetic());
        words.any(|word| beginnings.iter().any(|beginning| word.starts_with(beginning)))
    }

    /// A file that this one names, such as a map's tileset. It is sought by its relative path, and failing
    /// that beside this one. An absolute path is never followed.
    pub(super) fn side_file(&self, name: &str) -> Result<Vec<u8>> {
        let Some(Location { path, read }) = self.location else {
            return Err(error!(Input, "it comes from a stream, so there is no folder to look in"));
        };
        let name = name.replace('\\', "/");
        let beside = || read(&path.with_file_name(name.rsplit('/').next().unwrap_or_default()));
        // A colon follows a drive's letter or a URL's scheme.
        if name.starts_with('/') || name.contains(':') {
            return beside();
        }
        read(&path.with_file_name(&name)).or_else(|missing| beside().map_err(|_| missing))
    }
}

/// A maze or graph with only the ends that its file marks.
pub(super) struct Draft {
    pub(super) puzzle: Puzzle,
    pub(super) conventions: Conventions,
    /// How the file was written, if it is made of symbols.
    pub(super) notation: Option<Notation>,
    /// Every line of a text that is neither data nor a header.
    pub(super) skipped: Skipped,
    /// A warning of what else the file holds, for when it is converted.
    pub(super) dropped: Option<String>,
    pub(super) stated: Stated,
}

/// What a file says outright, so that the rules do not supply it even if it says "none".
#[derive(Clone, Copy, Default)]
pub(super) struct Stated {
    pub(super) start: bool,
    pub(super) ends: bool,
}

impl Draft {
    pub(super) fn new(puzzle: impl Into<Puzzle>, conventions: Conventions) -> Self {
        Self {
            puzzle: puzzle.into(),
            conventions,
            notation: None,
            skipped: Skipped::default(),
            dropped: None,
            stated: Stated::default(),
        }
    }
}

impl From<TileMaze> for Draft {
    fn from(TileMaze { maze, style, is_numeric, skipped }: TileMaze) -> Self {
        let conventions = if is_numeric { Conventions::Numeric } else { Conventions::Plain };
        Self { notation: Some(Notation::Tiles(style)), skipped, ..Self::new(maze, conventions) }
    }
}

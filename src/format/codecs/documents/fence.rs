//! A document in a Markdown listing, as it is pasted from a page or a chat.

use crate::error::{Result, error};
use crate::format::source::{Draft, Source};
use crate::text::plain::{Line, lines};

/// The listing begins within this many lines.
const MOST_LINES_ABOVE: usize = 200;

pub(super) struct Listing {
    /// Blank lines stand for those above it, so that a fault keeps its place.
    text: String,
    /// The numbers of the fences' lines.
    opening: usize,
    closing: usize,
}

fn is_fence(line: &Line<'_>) -> bool {
    line.text.trim_start().starts_with("```")
}

impl Listing {
    /// The first one, if it is labelled as one of these languages, or not at all.
    pub(super) fn find(text: &str, languages: &[&str]) -> Option<Self> {
        let opening = lines(text).take(MOST_LINES_ABOVE).find(is_fence)?;
        let label = opening.text.trim().trim_start_matches('`').trim().to_lowercase();
        if !label.is_empty() && !languages.contains(&&*label) {
            return None;
        }
        let (mut listing, mut closing) = ("\n".repeat(opening.number), opening.number + 1);
        for line in lines(text).skip(opening.number).take_while(|line| !is_fence(line)) {
            listing.extend([line.text, "\n"]);
            closing += 1;
        }
        Some(Self { text: listing, opening: opening.number, closing })
    }

    pub(super) fn as_source<'a>(&'a self, file: &Source<'a>) -> Source<'a> {
        Source { text: &self.text, exact_text: &self.text, ..*file }
    }

    pub(super) fn read(
        &self,
        file: &Source<'_>,
        read: impl FnOnce(&Source<'_>) -> Result<Draft>,
    ) -> Result<Draft> {
        let mut draft = read(&self.as_source(file))?;
        for line in lines(file.text).filter(|line| !line.text.trim().is_empty()) {
            if line.number > self.closing && is_fence(&line) {
                return Err(error!(Input, "a second listing begins here; keep one").on_line(line.number));
            } else if line.number <= self.opening || line.number >= self.closing {
                draft.skipped.by_rule(line.number, "Markdown around the listing");
            }
        }
        Ok(draft)
    }
}

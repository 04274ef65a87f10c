//! What makes a picture the user's own: its style, the pictures and words at its ends, its font and its opacity.

use std::sync::Arc;

use super::paint::{Font, Part, Sticker};
use crate::choice::choices;

choices! {
    /// How a maze's passages are drawn.
    Style, "style" {
        /// Thin walls with sharp corners
        Lines = "lines",
        /// Bold walls with round corners and ends
        Rounded = "rounded",
        /// Winding tubes with gaps between them
        Tubes = "tubes",
    }
}

/// What stands at the start, or at each end.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sign {
    pub(crate) picture: Option<Arc<Sticker>>,
    pub(crate) label: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Look {
    pub(crate) style: Option<Style>,
    pub(crate) start: Sign,
    pub(crate) end: Sign,
    pub(crate) instruction: Option<String>,
    pub(crate) font: Font,
    pub(crate) opacities: Vec<(Part, u8)>,
    pub(crate) dpi: Option<u32>,
}

impl Look {
    pub(crate) fn style(&self) -> Style {
        self.style.unwrap_or(Style::Lines)
    }

    pub(crate) fn stickers(&self) -> impl Iterator<Item = &Arc<Sticker>> {
        self.start.picture.iter().chain(&self.end.picture)
    }

    /// The key of an option that only the figure of a maze can obey.
    pub(crate) fn maze_option(&self) -> Option<&'static str> {
        let options = [
            ("style", self.style() != Style::Lines),
            ("start-picture", self.start.picture.is_some()),
            ("end-picture", self.end.picture.is_some()),
            ("start-label", self.start.label.is_some()),
            ("end-label", self.end.label.is_some()),
            ("instruction", self.instruction.is_some()),
        ];
        options.into_iter().find_map(|(key, is_set)| is_set.then_some(key))
    }

    /// What a reader of the picture would take for walls, or for passages.
    pub(crate) fn more_than_walls(&self) -> Option<&'static str> {
        if self.style() == Style::Tubes {
            Some("tubes")
        } else {
            self.stickers().next().map(|_| "pictures at its ends")
        }
    }
}

//! Colours each place by its distance from the start.

use super::legend::Legend;
use crate::maze::Node;
use crate::puzzle::Puzzle;
use crate::render::paint::{Colours, HEAT_LEVELS, Tint};
use crate::search::{Space, flood_forward, with_space};

pub(super) struct Heat {
    pub(super) tint: Tint,
    furthest: usize,
}

impl Heat {
    pub(super) fn of(puzzle: &Puzzle, colours: &Colours) -> Self {
        with_space!(puzzle, space => Self::in_space(space, puzzle.start_node().as_slice(), colours))
    }

    /// Flooding twice spares a table of distances, which would be several times the size of the levels.
    fn in_space(space: &impl Space, start: &[Node], colours: &Colours) -> Self {
        let (mut furthest, mut levels) = (0, vec![0; space.slot_count()]);
        flood_forward(space, start, |_, distance| furthest = distance);
        flood_forward(space, start, |node, distance| {
            let level = distance as u64 * (HEAT_LEVELS as u64 - 1) / furthest.max(1) as u64;
            levels[space.slot(node)] = 1 + level as u8;
        });
        let colours = (0..HEAT_LEVELS).map(|level| colours.heat(level)).collect();
        Self { tint: Tint { levels, colours }, furthest }
    }

    pub(super) fn legend(&self) -> Legend {
        Legend {
            shades: self.tint.colours.clone(),
            ends: ["0".to_owned(), format!("{} steps", self.furthest)],
        }
    }
}

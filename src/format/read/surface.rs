//! Settles what a maze is walked on, before its ends are: its seams, and its land or its water.

use crate::error::{Notes, Result};
use crate::format::source::Stated;
use crate::maze::Maze;
use crate::text::hints::{Hints, position_named};

/// Returns whether `wrap` joined any edges.
pub(super) fn wrap_edges(maze: &mut Maze, hints: &Hints, notes: &mut Notes) -> Result<bool> {
    match (hints.wrap, maze.wrap()) {
        (None, _) => return Ok(false),
        (Some(_), Some(own)) => {
            notes.warn(format!("`wrap` has no effect, since the file says how the maze wraps: {own}"));
            return Ok(false);
        }
        (wrap, None) => *maze = maze.wrapped(wrap)?,
    }
    Ok(true)
}

/// Puts the maze on the side of the shore that its start is on. Ends on the other side are left out of the
/// hints, and the rules supply none in their place.
pub(super) fn choose_shore(
    maze: &mut Maze,
    hints: &Hints,
    stated: Stated,
    notes: &mut Notes,
) -> (Hints, Stated) {
    let (mut hints, had_ends) = (hints.clone(), !maze.ends.is_empty());
    if maze.water.is_none() {
        return (hints, stated);
    }
    let deciding = hints.start.as_ref().or(hints.ends.first().filter(|_| maze.start.is_none()));
    if let Some(position) = deciding.and_then(|place| position_named(place)) {
        *maze = maze.entered_at(position);
    }
    let given = hints.ends.len();
    hints.ends.retain(|place| !position_named(place).is_some_and(|end| maze.is_beyond_shore(end)));
    let is_cut_off = if given > 0 { hints.ends.len() < given } else { had_ends && maze.ends.is_empty() };
    if is_cut_off {
        let (start, end) = if maze.is_afloat() { ("water", "land") } else { ("land", "water") };
        notes.warn(format!("an end on {end} cannot be reached from a start on {start}, and is left out"));
        maze.ends.clear();
    }
    (hints, Stated { ends: stated.ends || is_cut_off, ..stated })
}

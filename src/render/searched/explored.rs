//! Shades the places that a search visited, from the first to the last.

use super::Subject;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::render::paint::{Colours, EXPLORED_LEVELS, Tint};
use crate::search::{Operation, Solution, Space, with_space};

/// The level of a place that was still waiting on the stack or in the queue when the search stopped.
const WAITING: u8 = EXPLORED_LEVELS as u8 + 1;

/// Runs the search again, now that `solution` tells how many places it visits.
pub(super) fn tint(subject: &Subject<'_>, solution: &Solution, colours: &Colours) -> Result<Tint> {
    let puzzle = &subject.puzzle;
    let mut levels = vec![0; with_space!(puzzle, space => space.slot_count())];
    let (mut visited, visits_on_push) = (0, subject.method.holds_the_path());
    let mut observer = |operation: Operation| {
        let level = &mut levels[with_space!(puzzle, space => space.slot(operation.node()))];
        if *level != 0 && *level != WAITING {
            return;
        }
        *level = if visits_on_push || matches!(operation, Operation::Pop(..)) {
            let shade = visited * EXPLORED_LEVELS as u64 / solution.expanded().max(1);
            visited += 1;
            1 + shade.min(EXPLORED_LEVELS as u64 - 1) as u8
        } else {
            WAITING
        };
    };
    subject.method.run(puzzle, Some(&mut observer))?;
    Ok(Tint { levels, colours: colours.explored().into_iter().chain([colours.accent]).collect() })
}

pub(super) fn caption(subject: &Subject<'_>, solution: &Solution) -> Vec<String> {
    let places = match &subject.puzzle {
        Puzzle::Graph(_) => "Vertices",
        Puzzle::Maze(maze) if maze.is_tiles() => "Tiles",
        Puzzle::Maze(_) => "Cells",
    };
    let work = format!("{places} expanded: {}   {}", solution.expanded(), super::verdict(solution));
    vec![subject.method.name(), work]
}

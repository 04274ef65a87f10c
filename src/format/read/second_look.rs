//! A result that is absurd is a sign of a misreading, so the likeliest other reading is offered with it.

use super::detect::{Reading, rivals};
use super::settle::settle;
use crate::error::{Notes, quoted};
use crate::format::source::{Draft, Source};
use crate::format::table::Format;
use crate::maze::Maze;
use crate::puzzle::Puzzle;
use crate::search::has_path;
use crate::text::hints::Hints;
use crate::text::notation::Notation;

/// A second look takes a search, which for a larger file would be felt.
const MOST_BYTES: usize = 1 << 16;
/// A maze's corridors take up more of it than this. What is left of a field once it is turned inside out,
/// its few obstacles, does not.
const LEAST_FLOOR_SHARE: f64 = 0.25;

/// So many ends, all out of reach, are more likely items or a ragged border.
const MANY_ENDS: usize = 3;
const NO_PATH: &str = "no path";
const NO_START: &str = "no start";

/// Notes what is absurd about a settled draft, if another reading is not.
pub(super) fn look_again(format: Format, draft: &Draft, source: &Source<'_>, notes: &mut Notes) {
    if source.bytes.len() > MOST_BYTES || source.text.is_empty() {
        return;
    }
    if let Some(fault) = absurdity(&draft.puzzle) {
        if let Some(option) = sounder_reading(format, draft, source) {
            notes
                .note(format!("as it is read, this has {fault}; {option} reads it another way, with a path"));
        } else if let count @ MANY_ENDS.. = draft.puzzle.end_nodes().len()
            && fault == NO_PATH
        {
            notes.note(format!(
                "as it is read, this has {count} ends and no path to any; `mazekit inspect` shows how it was read"
            ));
        } else if fault == NO_START && unusual_wall(draft, source) == Some("1") {
            notes.note(
                "as it is read, 1 is wall and this has no start; `wall: 0` reads a grid where 1 is open",
            );
        } else if let Some(wall) = unusual_wall(draft, source).filter(|&wall| wall != "1" || fault != NO_PATH)
        {
            notes.note(format!(
                "as it is read, {} is wall and this has {fault}; `wall` names other walls",
                quoted(wall)
            ));
        }
    } else if is_ringed_with_floor(&draft.puzzle)
        && let Some((option, Puzzle::Maze(maze))) = with_walls_swapped(format, draft, source)
        && floor_share(&maze) >= LEAST_FLOOR_SHARE
    {
        notes.warn(format!(
            "the border is floor, so a route can run round the outside; {option} makes it wall"
        ));
    }
}

/// The option that gives a reading with a path, for a draft that has none or could not be settled.
pub(super) fn sounder_reading(format: Format, draft: &Draft, source: &Source<'_>) -> Option<String> {
    if source.bytes.len() > MOST_BYTES {
        return None;
    }
    // Wall and floor change places only among numbers or letters, and a 0 is wall only where the shapes show it.
    let may_swap = unusual_wall(draft, source).is_some_and(|wall| wall != "0")
        && matches!(&draft.notation, Some(Notation::Tiles(style)) if style.floor.contains(char::is_alphanumeric));
    let swapped = may_swap.then(|| with_walls_swapped(format, draft, source)).flatten();
    swapped.map(|(option, _)| option).or_else(|| {
        let mut rivals = rivals(format, source).filter(|_| !source.is_forced);
        rivals.find_map(|rival| {
            Some(format!("`from: {}`", rival.format))
                .filter(|_| rival.is_likely())
                .filter(|_| sound(rival, source).is_some())
        })
    })
}

/// The wall's symbol, if it is a digit or a letter that no flag named. Such a one is floor in other files.
fn unusual_wall<'a>(draft: &'a Draft, source: &Source<'_>) -> Option<&'a str> {
    let (Some(Notation::Tiles(style)), None) = (&draft.notation, &source.hints.wall) else { return None };
    Some(&*style.wall).filter(|wall| wall.contains(char::is_alphanumeric))
}

fn absurdity(puzzle: &Puzzle) -> Option<&'static str> {
    let (start, ends) = (puzzle.start_node(), puzzle.end_nodes());
    match start {
        None => Some(NO_START),
        _ if ends.is_empty() => Some("no end"),
        Some(start) if ends == [start] => Some("its start and its end in one place"),
        _ => (!has_path(puzzle)).then_some(NO_PATH),
    }
}

fn sound(mut reading: Reading, source: &Source<'_>) -> Option<Puzzle> {
    settle(&mut reading.draft, source.hints, &mut Notes::default()).ok()?;
    absurdity(&reading.draft.puzzle).is_none().then_some(reading.draft.puzzle)
}

/// The option that takes the floor's symbol for wall, and its maze if that is sound.
fn with_walls_swapped(format: Format, draft: &Draft, source: &Source<'_>) -> Option<(String, Puzzle)> {
    let (Some(Notation::Tiles(style)), None) = (&draft.notation, &source.hints.wall) else { return None };
    let floor = Some(&style.floor).filter(|floor| !floor.trim().is_empty())?;
    let hints = &Hints { wall: Some(floor.clone()), ..source.hints.clone() };
    let source = &Source { hints, is_forced: true, ..*source };
    let spelled = if floor.chars().all(char::is_alphanumeric) { floor.clone() } else { format!("'{floor}'") };
    Some((format!("`wall: {spelled}`"), sound(Reading::of(format, source).ok()?, source)?))
}

/// Whether three quarters of the border is floor, as that much wall makes a maze walled.
fn is_ringed_with_floor(puzzle: &Puzzle) -> bool {
    let Puzzle::Maze(maze) = puzzle else { return false };
    let border = || maze.layout.tile_grid().into_iter().flat_map(|tiles| tiles.border());
    maze.is_tiles()
        && maze.layout.compound().is_none()
        && 4 * border().filter(|&tile| maze.open.get(tile)).count() >= 3 * border().count()
}

fn floor_share(maze: &Maze) -> f64 {
    maze.cells().count() as f64 / maze.layout.node_count() as f64
}

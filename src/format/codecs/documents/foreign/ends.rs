//! The start and the ends: beside the data, or as flags on its places.

use super::fields::Fields;
use super::point::{Axes, Point, swapped_if};
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::maze::{Maze, Position, Spot};
use crate::text::hints::Hints;
use crate::text::marks::Role;
use crate::text::tree::{Tree, is_among};

pub(super) const START_KEYS: [&str; 11] = [
    "start",
    "entrance",
    "entry",
    "startpos",
    "startposition",
    "startpoint",
    "startcell",
    "startnode",
    "isstart",
    "begin",
    "source",
];
pub(super) const END_KEYS: [&str; 24] = [
    "end",
    "goal",
    "exit",
    "finish",
    "ends",
    "goals",
    "exits",
    "endpos",
    "endposition",
    "endpoint",
    "endcell",
    "endnode",
    "goalpos",
    "goalposition",
    "goalnode",
    "isend",
    "isgoal",
    "isexit",
    "isfinish",
    "finishpoint",
    "exitpoint",
    "goalpoint",
    "destination",
    "target",
];
pub(super) const KIND_KEYS: [&str; 7] = ["kind", "type", "state", "tile", "value", "symbol", "char"];

/// What a place says of itself, by a flag or by its kind.
pub(super) fn is_marked(place: &Tree, role: Role) -> bool {
    let words = if role == Role::Start { &START_KEYS[..] } else { &END_KEYS };
    // Among a network's nodes, "source" and "target" are kinds of many.
    let is_kind = |kind: &str| is_among(kind, &words[..4]);
    place.entries().iter().any(|(key, value)| is_among(key, words) && value.truth() == Some(true))
        || place.get(&KIND_KEYS).and_then(Tree::text).is_some_and(is_kind)
}

/// Sets those beside the data. `locate` gives the likelier position for a point. Its mirror image is taken
/// only where that one is not on the floor, and `is_settled` rules it out.
pub(super) fn set(
    maze: &mut Maze,
    fields: &Fields<'_>,
    hints: &Hints,
    is_settled: bool,
    locate: impl Fn(Point) -> Option<Position>,
    notes: &mut Notes,
) -> Result<()> {
    let stated = |keys: &[&str], is_overruled: bool, role| {
        let (whole, in_parts) = (fields.take_if(keys, is_place), point_in_parts(fields, keys));
        match in_parts {
            _ if is_overruled => Ok(Vec::new()),
            Some(point) if whole.is_none() => Ok(vec![point]),
            _ => points(whole, role),
        }
    };
    let starts = stated(&START_KEYS, hints.start.is_some(), "start")?;
    let ends = stated(&END_KEYS, !hints.ends.is_empty(), "end")?;
    if starts.len() > 1 {
        return Err(error!(Input, "this has {} starts; `start` picks one", starts.len()));
    }
    let spots = |is_mirrored: bool| -> Result<Vec<Spot>> {
        let roles =
            starts.iter().map(|point| (point, "start")).chain(ends.iter().map(|point| (point, "end")));
        let spot = |(point, role): (&Point, &str)| {
            let at = locate(Point {
                at: swapped_if(is_mirrored && point.axes != Axes::RowCol, point.at),
                ..*point
            });
            let outside =
                || error!(Input, "the {role} {:?} is outside the maze; `{role}` picks another", point.at);
            maze.spot_at(at.ok_or_else(outside)?, role)
        };
        roles.map(spot).collect()
    };
    let is_unnamed = starts.iter().chain(&ends).any(|point| point.axes == Axes::Unnamed);
    let (mut spots, doubt) = match (spots(false), spots(true).ok().filter(|_| !is_settled)) {
        (Ok(likely), Some(other)) if is_unnamed && likely != other => {
            (likely, Some("the file does not say whether its start and end are [row, col] or [x, y]"))
        }
        (Err(_), Some(other)) => {
            (other, Some("the start and the end are on the floor only with their axes swapped"))
        }
        (likely, _) => (likely?, None),
    };
    if let Some(doubt) = doubt {
        let taken = spots.iter().map(|spot| maze.topology().position(spot.node));
        let taken = first_few(taken.map(|(row, column)| format!("row {row} col {column}")));
        notes.warn(format!("{doubt}; taking {taken}; `start` and `end` pick others"));
    }
    if !ends.is_empty() {
        maze.set_ends(spots.split_off(starts.len()));
    }
    maze.start = spots.pop().or(maze.start);
    Ok(())
}

/// As in `startX` and `startY`, or `end_row` and `end_col`.
fn point_in_parts(fields: &Fields<'_>, keys: &[&str]) -> Option<Point> {
    let part =
        |key, axis| fields.take_if(&[&format!("{key}{axis}")], |value| value.whole().is_some())?.whole();
    let axes = [("y", "x", Axes::Xy), ("row", "col", Axes::RowCol), ("row", "column", Axes::RowCol)];
    keys.iter().find_map(|key| {
        axes.iter().find_map(|&(down, across, axes)| {
            Some(Point { at: (part(key, down)?, part(key, across)?), axes })
        })
    })
}

/// Other text under such a key is a symbol, a time or a credit.
fn is_place(value: &Tree) -> bool {
    value.has_children() || Point::of(value).is_some()
}

fn points(value: Option<&Tree>, role: &str) -> Result<Vec<Point>> {
    let Some(value) = value else { return Ok(Vec::new()) };
    let several = || value.items().iter().map(Point::of).collect::<Option<_>>().filter(|_| !value.is_map());
    Point::of(value)
        .map(|point| vec![point])
        .or_else(several)
        .ok_or_else(|| error!(Input, "the {role} {} is no row and column; `{role}` gives one", quoted(value)))
}

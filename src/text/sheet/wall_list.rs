//! A size, and under it the row and the column of each wall.

use std::collections::HashSet;

use super::symbols::Sheet;
use crate::text::plain::{self, Line};

/// A longer list is left to the reader of edges, which warns of it.
const MOST_BYTES: usize = 1 << 16;
/// In a smaller grid, a few edges may pass for walls.
const LEAST_SIDE: usize = 5;
/// The walls are at least one tile in this many, where a graph has few of its possible edges.
const TILES_PER_WALL: usize = 8;

/// The sheet, if the pairs fill out that size as no list of edges would.
pub(super) fn parse(text: &str) -> Option<Sheet> {
    let pair = |line: Line<'_>| Some((<[usize; 2]>::try_from(line.integers(2)?).ok()?, line.number));
    let lines = plain::lines(text).filter(|line| !line.is_blank());
    let pairs: Vec<_> = (text.len() < MOST_BYTES).then(|| lines.map(pair).collect::<Option<_>>())??;
    let (&([height, width], size_line), pairs) = pairs.split_first()?;
    let places = || pairs.iter().map(|&(place, _)| place);
    let least = usize::from(places().flatten().all(|number| number > 0));
    let last = |axis: usize| places().map(|place| place[axis] - least).max();
    let is_sound = height.min(width) >= LEAST_SIDE
        && [last(0)?, last(1)?] == [height - 1, width - 1]
        && height.checked_mul(width)? <= TILES_PER_WALL * pairs.len()
        // Few graphs join a vertex to itself.
        && places().filter(|[row, column]| row == column).count() > 1;
    is_sound.then_some(())?;

    let corners = [[least, least], [height - 1 + least, width - 1 + least]];
    let has_ends = places().take(2).eq(corners);
    let walls: HashSet<[usize; 2]> = places().collect();
    let mut sheet = Sheet::new("");
    for row in least..least + height {
        for place in (least..least + width).map(|column| [row, column]) {
            let mark = corners.iter().position(|&corner| has_ends && corner == place);
            let tile = mark.map_or(if walls.contains(&place) { "#" } else { "." }, |mark| ["S", "E"][mark]);
            sheet.push(tile, || (size_line, 1)).ok()?;
        }
        sheet.end_row(size_line);
    }
    sheet.doubts.push(format!(
        "the pairs under line {size_line} are taken for the row and column of each wall, counted from {least}; \
         `from: edges` reads them as a graph"
    ));
    Some(sheet)
}

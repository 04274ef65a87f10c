//! Finds a grid in a picture: the maze's bounds, the spacing of its walls, and then the walls and the marks.
//!
//! Each step offers a few guesses, the likeliest first. A grid counts only if its places are plainly wall or
//! plainly floor and it accounts for the picture's edges, so a wrong guess is turned down.

mod bounded;
mod bounds;
mod fit;
mod outline;
mod reading;
mod search;
mod signs;
mod thin;

pub(super) use outline::cell_and_opening;
pub(super) use reading::Reading;

use super::picture::guesses;
use super::picture::shades::Shades;

/// The first of the readings that look most like a maze. Whether it has a path does not count.
pub(super) fn read(shades: &Shades, has_light_walls: Option<bool>) -> Option<Reading> {
    let mut best: Option<Reading> = None;
    for (attempt, ink) in guesses::inks(shades, has_light_walls).enumerate() {
        if let Some(reading) = bounded::reading(&ink) {
            return Some(reading);
        }
        let among_signs = std::iter::once_with(|| signs::reading(&ink)).flatten();
        for mut reading in search::readings(&ink).chain(among_signs) {
            // Light walls are believed at once, or else only if they draw proper cells.
            let is_afterthought = attempt > 0 && ink.is_inverted;
            reading.is_negative = is_afterthought && reading.maze.is_tiles();
            if is_afterthought && (!reading.draws_cells() || sheds_cut_wall(&reading, shades)) {
                continue;
            }
            if reading.is_beyond_doubt(ink.is_sharp()) {
                return Some(reading);
            }
            if best.as_ref().is_none_or(|best| reading.merit() > best.merit()) {
                best = Some(reading);
            }
        }
    }
    best
}

/// Whether the margin is one tile wide on some sides and missing on the rest. That is the outer wall of a
/// maze that has been cropped, whose floor has been taken for wall.
fn sheds_cut_wall(Reading { maze, mesh, corridor, .. }: &Reading, shades: &Shades) -> bool {
    let (first, last) = (mesh.point((0, 0)), mesh.point((maze.height() - 1, maze.width() - 1)));
    let margins = [first.x, first.y, shades.width as f64 - last.x, shades.height as f64 - last.y];
    // From the middle of the outermost tile, so this rounds to the nearest whole number of tiles.
    let tiles = margins.map(|margin| (margin / corridor) as usize);
    maze.is_tiles() && tiles.contains(&0) && tiles.iter().max() == Some(&1)
}

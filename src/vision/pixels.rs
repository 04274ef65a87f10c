//! Takes each pixel as a tile. Where a maze can be traced, all that is outside it is wall.

use super::given::Given;
use super::picture::blobs::{Blob, find_marks};
use super::picture::guesses::inks;
use super::picture::png::Png;
use super::picture::profile::Profile;
use super::picture::shades::Shades;
use super::reading::{Seen, placed, read_picture, trace, with_ends};
use crate::error::{Notes, Result, error};
use crate::limits;
use crate::maze::{Maze, Mesh, Point, point};
use crate::puzzle::NO_ENDS_IN_PICTURE;
use crate::text::hints::{Hints, position_named};

/// The picture is at least this many times as long as a mark. A longer patch of colour is a route.
const SIDE_PER_MARK: f64 = 8.0;
/// Corridors of no more pixels than this are tiles as they stand.
const TILE_PIXELS: usize = 2;

pub(crate) fn read_pixels(bytes: &[u8], hints: &Hints, notes: &mut Notes) -> Result<Seen> {
    if Png::open(bytes)?.is_some_and(|png| png.pixels() > limits::PIXELS) {
        // At this size, no picture is read in any other way.
        return read_picture(bytes, hints, notes);
    }
    let (shades, picture) = Shades::decode_keeping(bytes)?;
    let (width, height) = (shades.width, shades.height);
    let mut given = Given::of(hints, width, height)?;
    let middle = |(row, column): (usize, usize)| point(column as f64 + 0.5, row as f64 + 0.5);
    // Here every position is a pixel.
    given.start = given.start.or(hints.start.as_deref().and_then(position_named).map(middle));
    given.ends.extend(hints.ends.iter().filter_map(|place| position_named(place)).map(middle));
    let ink = inks(&shades, given.has_light_walls)
        .next()
        .ok_or_else(|| error!(Input, "this picture has no walls"))?;
    let gap = Profile::of(&ink, &ink.whole()).gap;
    let is_exact =
        ink.is_two_tone() && gap <= TILE_PIXELS || (width * height) as u64 > limits::WHOLE_PICTURE_PIXELS;
    let mesh = Mesh::upright(middle((0, 0)), point(1.0, 1.0));

    if let Some(tracing) = if is_exact { None } else { trace(bytes, picture, &given)? } {
        tracing.report_ends(notes);
        tracing.report_walls(notes);
        let maze = Maze::from_tiles(width, height, |pixel| tracing.is_floor(middle(pixel)))?;
        let maze = with_ends(placed(maze, mesh, tracing.corridor(), bytes), tracing.start(), tracing.ends());
        if maze.ends.is_empty() {
            notes.warn(NO_ENDS_IN_PICTURE);
        }
        return Ok(Seen { puzzle: maze.into(), is_upright_grid: false });
    }
    let maze = placed(Maze::from_tiles(width, height, |(y, x)| !ink.is_wall(x, y))?, mesh, gap as f64, bytes);
    let marks = find_marks(&ink, (width.max(height) as f64 / SIDE_PER_MARK).max(1.0), &ink.whole(), notes);
    let centre = |blob: &Blob| -> Point { point(blob.centre[0], blob.centre[1]) };
    let maze = with_ends(maze, marks.start.as_ref().map(centre), marks.ends.iter().map(centre));
    let maze = with_ends(maze, given.start, given.ends.iter().copied());
    let is_walled = maze.layout.tile_grid().is_some_and(|tiles| tiles.is_walled(&maze.open));
    if !is_exact && !is_walled {
        notes.warn("no outer wall was found, so a route may run round the outside");
    }
    Ok(Seen { puzzle: maze.into(), is_upright_grid: is_exact || is_walled })
}

//! Reads a huge PNG of one bit a tile straight into a maze, without a byte for each pixel on the way.

use super::given::Given;
use super::grid::Reading;
use super::picture::png::Png;
use crate::error::{Notes, Result};
use crate::limits;
use crate::maze::{Mesh, Square, point};
use crate::text::hints::Hints;

/// Nothing unless the picture is too large to trace, and either is plainly the tiles of a maze of cells or is too
/// large to be searched for a grid.
pub(super) fn tiles(bytes: &[u8], hints: &Hints) -> Result<Option<(Reading, Given)>> {
    let is_huge = |png: &Png<'_>| png.is_black_and_white() && png.pixels() > limits::WHOLE_PICTURE_PIXELS;
    let Some(png) = Png::open(bytes)?.filter(is_huge) else { return Ok(None) };
    let (given, is_searchable) = (Given::of(hints, png.width, png.height)?, png.pixels() <= limits::PIXELS);
    let (maze, mut notes) = (png.tiles(given.has_light_walls == Some(true))?, Notes::default());
    let walled = maze.layout.tile_grid().filter(|tiles| tiles.is_walled(&maze.open));
    if walled.and_then(|tiles| Square::drawn_by(tiles, &maze.open)).is_none() {
        if is_searchable {
            return Ok(None);
        }
        notes.warn(
            "this picture is too large to search for a grid or a margin, so each pixel is taken as a tile",
        );
    }
    let mesh = Mesh::upright(point(0.5, 0.5), point(1.0, 1.0));
    let reading =
        Reading { maze, mesh, corridor: 1.0, is_clear: true, is_bounded: false, is_negative: false, notes };
    Ok(Some((reading, given)))
}

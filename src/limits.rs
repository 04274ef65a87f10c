//! The sizes past which work is refused before its memory is taken.

use crate::error::{Result, error};

/// Within this, every bit of a maze's plane has an index of 32 bits, which is all that generators keep.
pub(crate) const CELLS: usize = 400_000_000;
/// For square cells on one flat level, where the machine's own indices have room for their plane.
const SQUARES: usize = if usize::BITS > 32 { 1_100_000_000 } else { CELLS };
pub(crate) const MATRIX_VERTICES: usize = 10_000;
pub(crate) const DRAWN_VERTICES: usize = 10_000;
/// A larger matrix could not be read on a page.
pub(crate) const DRAWN_MATRIX_VERTICES: usize = 60;
/// For the maze of a graph that is no tree. The cells are those of its first, loose drawing.
pub(crate) const LAID_OUT_VERTICES: usize = 20_000;
pub(crate) const LAID_OUT_CROSSINGS: usize = 20_000;
pub(crate) const LAID_OUT_CELLS: usize = 30_000_000;
pub(crate) const PIXELS: u64 = 1_600_000_000;
/// For pictures other than PNG, which cannot be decoded row by row.
pub(crate) const WHOLE_PICTURE_PIXELS: u64 = 100_000_000;
/// For a solid or for outlines to cut. Within this length, an STL's 32-bit floats tell micrometres apart.
pub(crate) const MADE_MILLIMETRES: f64 = 10_000.0;
pub(crate) const MADE_CELLS: usize = 100_000;
pub(crate) const MADE_TILES: usize = 400_000;
/// For a page on which to play.
pub(crate) const PLAYED_PLACES: usize = 100_000;
/// For a file that cannot be streamed.
pub(crate) const INPUT_BYTES: u64 = 2_000_000_000;
/// For the memory that one reading or one graph is expected to take.
pub(crate) const WORK_BYTES: u64 = 16_000_000_000;
/// For a font, or a picture of the start or an end.
pub(crate) const ARTWORK_BYTES: u64 = 256 << 20;
pub(crate) const YAML_BYTES: usize = 16 << 20;
pub(crate) const RECIPE_BYTES: usize = 1 << 20;
/// For a tileset or a template that a map names.
pub(crate) const SIDE_FILE_BYTES: u64 = 64 << 20;
/// For a search or a generator whose steps are kept, to be shown.
pub(crate) const RECORDED_STEPS: usize = 20_000_000;
pub(crate) const NESTING: usize = 64;

pub(crate) fn check_cells(width: usize, height: usize) -> Result<()> {
    check_size(width, height, CELLS)
}

/// For square cells on one flat level.
pub(crate) fn check_squares(width: usize, height: usize) -> Result<()> {
    check_size(width, height, SQUARES)
}

/// Allows as many tiles as it takes to draw [`CELLS`] cells.
pub(crate) fn check_tiles(width: usize, height: usize) -> Result<()> {
    check_drawing(width, height, CELLS)
}

/// For tiles that take a bit each: as many as draw the largest maze of squares.
pub(crate) fn check_plain_tiles(width: usize, height: usize) -> Result<()> {
    check_drawing(width, height, SQUARES)
}

fn check_size(width: usize, height: usize, most: usize) -> Result<()> {
    if width == 0 || height == 0 {
        return Err(error!(Usage, "a size of {width}x{height} is empty; each side must be at least 1"));
    }
    match passed_limit(width, height, most) {
        Some(limit) => {
            Err(error!(Limit, "{width}x{height} is past the limit of {limit}; use a smaller size"))
        }
        None => Ok(()),
    }
}

fn check_drawing(width: usize, height: usize, most: usize) -> Result<()> {
    if width == 0 || height == 0 {
        return check_size(width, height, most);
    }
    match passed_limit((width / 2).max(1), (height / 2).max(1), most) {
        Some(limit) => {
            Err(error!(Limit, "{width}x{height} tiles are past the limit of {limit}; use a smaller maze"))
        }
        None => Ok(()),
    }
}

/// The limit that so many cells pass, in words.
fn passed_limit(width: usize, height: usize, most: usize) -> Option<&'static str> {
    if width.checked_mul(height).is_none_or(|cells| cells > most) {
        return Some(if most == CELLS { "400 million cells" } else { "1.1 billion cells" });
    }
    // The tiles of a longer side would not fit into a PNG.
    (width.max(height) > CELLS).then_some("400 million cells a side")
}

pub(crate) fn check_steps(count: usize) -> Result<()> {
    if count > RECORDED_STEPS {
        return Err(error!(
            Limit,
            "this takes more than the 20 million steps that can be kept; use a smaller maze"
        ));
    }
    Ok(())
}

pub(crate) fn check_nesting(depth: usize) -> Result<()> {
    if depth > NESTING {
        return Err(error!(
            Limit,
            "nested past the limit of {NESTING} levels; a maze needs only rows of values"
        ));
    }
    Ok(())
}

//! How large a maze's cells, walls and margin are drawn.

use super::corridors::inset_for;
use super::grid::Grid;
use crate::error::{Result, error};
use crate::limits;
use crate::maze::{Layout, Maze, Moves, Point, Scale, Shape};
use crate::render::look::Style;
use crate::render::renderer::Renderer;

/// The default cell size aims at a picture this long, within bounds.
const USUAL_LENGTH: f64 = 900.0;
/// Levels stand side by side, so their picture may be longer.
const USUAL_LENGTH_OF_LEVELS: f64 = 1400.0;
/// Curves, bridges, stairs and the tags of seams need cells of this size to be seen.
const LEAST_MARKED_CELL: f64 = 12.0;
/// Smaller cells have hairline walls, and nothing in them is smoothed.
pub(super) const LEAST_SMOOTH_CELL: f64 = 8.0;
/// The default size of cells that must hold a vertex's name.
const LEAST_NAMED_CELL: f64 = 44.0;
const MOST_NAMED_CELL: f64 = 64.0;
/// The default cell size fills at most this share of the limit on pixels, and leaves the rest to the margin.
const AFFORDABLE_SHARE: f64 = 0.9;
/// A grid of the smallest cells that fills more of that limit than this gets no margin.
const MARGINLESS_SHARE: f64 = 0.95;

/// How far a corridor's casing stands in from its cell's side, in cell sizes. A hexagon's sides are short, so its
/// tubes must be slimmer to bend round a corner.
const INSET: f64 = 0.17;
const ROUNDED_INSET: f64 = 0.13;
const HEX_INSET: f64 = 0.22;

/// Margins in cell sizes. The wider ones hold the tags of seams, and the labels of openings.
const MARGIN: f64 = 0.75;
const TAG_MARGIN: f64 = 0.95;
const LABEL_MARGIN: f64 = 1.4;
/// In pixels, for a margin that holds the arrows at the ends.
const LEAST_POINTER_MARGIN: f64 = 24.0;

/// A maze's grid at its size, with its corner at the origin.
pub(super) fn grid_for(options: &Renderer, maze: &Maze) -> Result<Grid> {
    let (style, cell) = (options.look.style(), cell_size(options, &maze.layout));
    if style == Style::Tubes && maze.moves != Moves::Four {
        return Err(error!(Unsupported, "tubes cannot show diagonal moves; use `style: rounded`"));
    }
    let has_corridors = maze.layout.is_woven() || style == Style::Tubes;
    let wall =
        if maze.is_tiles() && !has_corridors { 0.0 } else { wall_width(options, cell, has_corridors)? };
    let inset = match (style, maze.layout.shape()) {
        _ if !has_corridors => 0.0,
        (Style::Rounded, _) => inset_for(cell, wall, ROUNDED_INSET),
        (Style::Tubes, Shape::Hex) => inset_for(cell, wall, HEX_INSET),
        _ => inset_for(cell, wall, INSET),
    };
    if has_corridors && wall + 2.0 * inset >= cell * maze.layout.geometry().corridor_width().min(1.0) {
        let what = if style == Style::Tubes { "tubes" } else { "a weave" };
        return Err(error!(
            Usage,
            "walls {wall} pixels wide leave {what} no room in cells of {cell}; raise `cell` or make the walls thinner"
        ));
    }
    let scale = Scale { cell, wall, origin: Point::default() };
    Ok(Grid { layout: maze.layout.clone(), scale, inset, style })
}

/// The width and height in pixels that a maze's figure has at the least, whatever its walls and marks.
pub(in crate::render) fn least_size(options: &Renderer, layout: &Layout) -> [usize; 2] {
    let size = layout.geometry().extent() * cell_size(options, layout);
    // Cells have an outer wall. Tiles may turn out to draw cells, of which there are half as many a side.
    let least = |side: f64| match (matches!(layout.sheet(), Layout::Tiles(_)), options.tiles) {
        (true, true) => side,
        (true, false) => side / 2.0,
        (false, true) => 2.0 * side + 1.0,
        (false, false) => side + 1.0,
    };
    [size.x, size.y].map(|side| least(side) as usize)
}

fn cell_size(options: &Renderer, layout: &Layout) -> f64 {
    let extent = layout.geometry().extent();
    match options.cell {
        _ if options.tiles => 1.0,
        Some(cell) => f64::from(cell),
        None if options.names_vertices() => {
            (0.5 * USUAL_LENGTH / extent.x.max(extent.y)).clamp(LEAST_NAMED_CELL, MOST_NAMED_CELL).floor()
        }
        None => default_cell(layout, extent, options.look.style()),
    }
}

/// Shrinks as the maze grows, until corridors are a few pixels wide; further only to stay within the limit.
fn default_cell(layout: &Layout, extent: Point, style: Style) -> f64 {
    // In pixels. A cell needs one for its wall and one for its floor, and slanting walls need more.
    let (least, smallest_usual, most) = match layout {
        _ if style != Style::Lines => (2.0, LEAST_MARKED_CELL, 40.0),
        Layout::Tiles(_) => (1.0, 2.0, 32.0),
        Layout::Square(_) => (2.0, 4.0, 40.0),
        Layout::Compound(_) => (2.0, LEAST_MARKED_CELL, 40.0),
        _ => (2.0, 6.0, 40.0),
    };
    let length = if layout.levels() > 1 { USUAL_LENGTH_OF_LEVELS } else { USUAL_LENGTH };
    let affordable = (AFFORDABLE_SHARE * limits::PIXELS as f64 / (extent.x * extent.y)).sqrt();
    (length / extent.x.max(extent.y)).clamp(smallest_usual, most).min(affordable).max(least).floor()
}

fn wall_width(options: &Renderer, cell: f64, has_corridors: bool) -> Result<f64> {
    let wall = match options.exact_wall.or(options.wall_width.map(f64::from)) {
        Some(wall) => wall,
        None if cell < LEAST_SMOOTH_CELL => 1.0,
        None if options.look.style() == Style::Rounded => {
            (cell / if has_corridors { 10.0 } else { 6.0 }).round()
        }
        // Two casings lie side by side where other mazes have one wall.
        None if has_corridors => (cell / 15.0).round(),
        // An eleventh of a cell, from 2 to 4 pixels; in very large cells, a sixteenth.
        None => (cell / 11.0).round().clamp(2.0, (cell / 16.0).round().max(4.0)),
    };
    if wall >= cell {
        return Err(error!(
            Usage,
            "walls {wall} pixels wide fill cells of {cell}; raise `cell` or make the walls thinner"
        ));
    }
    Ok(wall)
}

pub(super) fn margin(options: &Renderer, grid: &Grid, walled: Point) -> f64 {
    let is_near_limit =
        grid.scale.cell <= 2.0 && walled.x * walled.y > MARGINLESS_SHARE * limits::PIXELS as f64;
    if options.tiles || is_near_limit {
        0.0
    } else if options.labels {
        LABEL_MARGIN * grid.scale.cell
    } else if grid.has_small_cells() {
        // The arrows at the ends stand in the margin, and grow with the picture.
        (walled.x.max(walled.y) / 100.0)
            .clamp(LEAST_POINTER_MARGIN, (walled.x.min(walled.y) / 8.0).max(LEAST_POINTER_MARGIN))
    } else if grid.layout.wrap().is_some() {
        TAG_MARGIN * grid.scale.cell
    } else {
        MARGIN * grid.scale.cell
    }
}

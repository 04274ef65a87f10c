//! A maze in a picture: the size of its cells, walls and margin, and what is drawn on it.

mod crowds;
mod grid;
mod marks;
mod walls;

use std::collections::HashMap;

use crowds::{crowded_labels, passed_in_step};
use grid::Grid;
use marks::{draw_bounds, draw_path, end_mark};
pub(super) use walls::Walls;

use crate::error::{Result, error};
use crate::graph::{Detail, Graph, Landmarks, extract};
use crate::limits;
use crate::maze::{Layout, Maze, Node, Point, Scale, Spot, point};
use crate::render::graph_figure::check_drawable;
use crate::render::paint::{Badge, Canvas, Colours, Pen};
use crate::render::renderer::Renderer;

/// The default cell size aims at a picture this long, within bounds.
const USUAL_LENGTH: f64 = 900.0;
/// Smaller cells have hairline walls, and nothing in them is smoothed.
const LEAST_SMOOTH_CELL: f64 = 8.0;
/// The default size of cells that must hold a vertex's name.
const LEAST_NAMED_CELL: f64 = 44.0;
const MOST_NAMED_CELL: f64 = 64.0;
/// The default cell size fills at most this share of the limit on pixels, and leaves the rest to the margin.
const AFFORDABLE_SHARE: f64 = 0.9;
/// A grid of the smallest cells that fills more of that limit than this gets no margin.
const MARGINLESS_SHARE: f64 = 0.95;

/// The path's width as a share of half a corridor's. Without colour it is wider, to stand out from the walls.
const PATH_WIDTH: f64 = 0.5;
const GREY_PATH_WIDTH: f64 = 0.8;
/// In pixels.
const LEAST_PATH_WIDTH: f64 = 1.5;
/// On a scan, the path's width as a share of a mark's size.
const SCAN_PATH_WIDTH: f64 = 0.7;
/// Over heat, the path lies on a line of the background's colour that is this much wider.
const PATH_HALO: f64 = 1.7;
/// A label's radius as a share of half a corridor's width.
const LABEL_RADIUS: f64 = 0.86;
/// The label of an opening stands this many radii outside it, clear of the arrow.
const LABEL_DISTANCE: f64 = 2.05;

/// Margins in cell sizes. The wider one holds the labels of openings.
const MARGIN: f64 = 0.75;
const LABEL_MARGIN: f64 = 1.4;
/// In pixels, for a margin that holds the arrows at the ends.
const LEAST_POINTER_MARGIN: f64 = 24.0;
/// The half width of such an arrow, as a share of the margin.
const POINTER_SIZE: f64 = 0.33;

pub(super) struct MazeFigure {
    pub(super) maze: Maze,
    pub(super) grid: Grid,
    /// With the margin.
    pub(super) size: Point,
    margin: f64,
    /// The vertex graph and each vertex's spot, for labels or for the graph beside the maze.
    vertices: Option<(Graph, Vec<Option<Spot>>)>,
    options: Renderer,
}

impl MazeFigure {
    pub(super) fn new(options: &Renderer, maze: &Maze) -> Result<Self> {
        let is_named = options.labels || options.graph;
        if is_named {
            check_drawable(Landmarks::find(maze, limits::DRAWN_VERTICES).vertex_count(maze))?;
        }
        let extent = maze.layout.geometry().extent();
        let cell = match options.cell {
            _ if options.tiles => 1.0,
            Some(cell) => f64::from(cell),
            None if is_named => {
                (0.5 * USUAL_LENGTH / extent.x.max(extent.y)).clamp(LEAST_NAMED_CELL, MOST_NAMED_CELL).floor()
            }
            None => default_cell(&maze.layout, extent),
        };
        let wall = if maze.is_tiles() { 0.0 } else { wall_width(options, cell)? };
        let mut grid =
            Grid { layout: maze.layout.clone(), scale: Scale { cell, wall, origin: Point::default() } };
        let walled = extent * cell + point(wall, wall);
        let margin = margin(options, &grid, walled).round();
        grid.scale.origin = point(1.0, 1.0) * (margin + wall / 2.0);
        Ok(Self {
            maze: maze.clone(),
            grid,
            size: walled + point(margin, margin) * 2.0,
            margin,
            vertices: is_named.then(|| extract(maze, Detail::Landmarks)),
            options: options.clone(),
        })
    }

    pub(super) fn graph(&self) -> Option<&Graph> {
        self.vertices.as_ref().map(|(graph, _)| graph)
    }

    /// Whether the figure can do without smooth edges.
    pub(super) fn is_flat(&self) -> bool {
        self.maze.layout.tile_grid().is_some()
            && self.vertices.is_none()
            && self.grid.scale.cell < LEAST_SMOOTH_CELL
    }

    /// Draws what lies under the walls.
    pub(super) fn draw_under(&self, canvas: &mut dyn Canvas, colours: &Colours, path: &[Node]) {
        let grid = &self.grid;
        let share = if colours.is_grey { GREY_PATH_WIDTH } else { PATH_WIDTH };
        let width = (share * grid.clearance()).max(LEAST_PATH_WIDTH).max(SCAN_PATH_WIDTH * grid.least_mark());
        if self.options.heat && !self.options.tiles {
            draw_path(canvas, grid, &self.maze, path, Pen::round(colours.background, PATH_HALO * width));
        }
        let pen = Pen::round(colours.path, if self.options.tiles { 1.0 } else { width });
        draw_path(canvas, grid, &self.maze, path, pen);
        if self.maze.is_tiles() && self.margin > 0.0 {
            draw_bounds(canvas, grid, colours.faint());
        }
    }

    pub(super) fn draw_ends(&self, canvas: &mut dyn Canvas, colours: &Colours) {
        if self.options.tiles {
            return;
        }
        let grid = &self.grid;
        let pointer = (grid.has_small_cells() && self.margin > 0.0).then_some(POINTER_SIZE * self.margin);
        let ends = self.maze.ends.iter().map(|&end| (end, false));
        for (spot, is_start) in ends.chain(self.maze.start.map(|start| (start, true))) {
            let mark = end_mark(grid, spot, is_start, pointer);
            // Some shade of the heat is always close to the mark's own colour.
            if self.options.heat {
                canvas.stroke(&mark, Pen::round(colours.background, 0.3 * grid.clearance()));
            }
            canvas.fill(&mark, if is_start { colours.start } else { colours.end });
        }
    }

    pub(super) fn draw_labels(&self, canvas: &mut dyn Canvas, colours: &Colours) {
        let (Some((graph, spots)), true) = (&self.vertices, self.options.labels) else { return };
        let radius = LABEL_RADIUS * self.grid.clearance();
        let rim = Pen::round(colours.muted(), 0.06 * radius);
        let crowded = crowded_labels(&self.grid, &self.maze, radius);
        for (vertex, spot) in placed(spots) {
            let centre = spot.opening.map_or(self.grid.centre(spot.node), |port| {
                let doorway = self.grid.doorway(spot.node, port);
                doorway.at + doorway.out * (LABEL_DISTANCE * radius)
            });
            let (centre, radius) = crowded.get(&vertex).copied().unwrap_or((centre, radius));
            let fill = Badge::fill_for(graph.kind_of(vertex), colours);
            Badge { name: graph.name_of(vertex), centre, radius, stretch: 0.0, fill, rim }.draw(canvas);
        }
    }

    /// The vertices that a path through the maze passes.
    pub(super) fn vertices_along(&self, path: &[Node]) -> Vec<usize> {
        let (Some((_, spots)), Some(last)) = (&self.vertices, path.last()) else { return Vec::new() };
        let (maze, topology) = (&self.maze, self.maze.topology());
        let mut rows: HashMap<usize, Vec<usize>> = HashMap::new();
        placed(spots).for_each(|(vertex, spot)| rows.entry(spot.bit(topology)).or_default().push(vertex));
        let end = maze.ends.iter().find(|end| end.node == *last);
        let at = |spot: &Spot| rows.get(&spot.bit(topology)).and_then(|row| row.last().copied());
        let mut vertices: Vec<usize> = maze.start.iter().chain([&Spot::on(path[0])]).filter_map(at).collect();
        vertices.extend(path.windows(2).flat_map(|step| passed_in_step(maze, &rows, step[0], step[1])));
        vertices.extend(end.and_then(at));
        vertices.dedup();
        vertices
    }
}

fn placed(spots: &[Option<Spot>]) -> impl Iterator<Item = (usize, Spot)> {
    spots.iter().enumerate().filter_map(|(vertex, &spot)| Some((vertex, spot?)))
}

/// Shrinks as the maze grows, until corridors are a few pixels wide; further only to stay within the limit.
fn default_cell(layout: &Layout, extent: Point) -> f64 {
    // In pixels. A cell needs one for its wall and one for its floor, and slanting walls need more.
    let (least, smallest_usual, most) = match layout {
        Layout::Tiles(_) => (1.0, 2.0, 32.0),
        Layout::Square(_) => (2.0, 4.0, 40.0),
        _ => (2.0, 6.0, 40.0),
    };
    let affordable = (AFFORDABLE_SHARE * limits::PIXELS as f64 / (extent.x * extent.y)).sqrt();
    (USUAL_LENGTH / extent.x.max(extent.y)).clamp(smallest_usual, most).min(affordable).max(least).floor()
}

fn wall_width(options: &Renderer, cell: f64) -> Result<f64> {
    let wall = match options.exact_wall.or(options.wall_width.map(f64::from)) {
        Some(wall) => wall,
        None if cell < LEAST_SMOOTH_CELL => 1.0,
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

fn margin(options: &Renderer, grid: &Grid, walled: Point) -> f64 {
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
    } else {
        MARGIN * grid.scale.cell
    }
}

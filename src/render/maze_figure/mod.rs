//! A maze in a picture: its place, and what is drawn on it.

mod board;
mod captions;
mod clearing;
mod corridors;
mod crowds;
mod floor;
mod grid;
mod layers;
mod marks;
mod rounded;
mod route;
mod seams;
mod signs;
mod sizes;
mod stairs;
mod walls;

use std::collections::HashMap;
use std::ops::Range;

pub(super) use board::Board;
use clearing::Area;
use crowds::{crowded_labels, passed_in_step};
use floor::Floor;
use grid::Grid;
pub(super) use layers::Layers;
use marks::{arrow_outside, draw_bounds, end_mark};
use route::{draw_on_bridges, draw_path};
use signs::{Planner, Signs};
pub(super) use sizes::least_size;
use sizes::{LEAST_SMOOTH_CELL, grid_for, margin};
use stairs::Stairs;

use crate::error::Result;
use crate::graph::{Detail, Graph, Landmarks, VertexKind, extract};
use crate::limits;
use crate::maze::{Maze, Node, Point, Spot, point};
use crate::render::graph_figure::check_drawable;
use crate::render::paint::{Badge, Canvas, Cap, Colours, OPAQUE, Part, Pen, Recording, Tint, font};
use crate::render::renderer::Renderer;

/// The path's width as a share of half a corridor's. Without colour it is wider, to stand out from the walls.
const PATH_WIDTH: f64 = 0.5;
const GREY_PATH_WIDTH: f64 = 0.8;
/// In pixels.
const LEAST_PATH_WIDTH: f64 = 1.5;
/// On a scan, the path's width as a share of a mark's size.
const SCAN_PATH_WIDTH: f64 = 0.7;
/// Over heat or terrain, the path lies on a line of the background's colour that is this much wider.
const PATH_HALO: f64 = 1.7;
/// In pixels. A path's piece on a bridge reaches this far beyond it, to leave no seam.
const BRIDGE_OVERLAP: f64 = 2.0;
/// A label's radius as a share of half a corridor's width.
const LABEL_RADIUS: f64 = 0.86;
/// The label of an opening stands this many radii outside it, clear of the arrow.
const LABEL_DISTANCE: f64 = 2.24;
/// The half width of the arrow between that label and the opening, in radii.
const LABEL_ARROW: f64 = 0.52;

/// How much of a margin is cut off where nothing stands in it.
const TRIMMED_SHARE: f64 = 0.8;
/// An opening that faces up or down by less than this has its label beside the maze.
const LEVEL_SLOPE: f64 = 0.1;

/// The half width of an arrow that stands in the margin, as a share of that.
const POINTER_SIZE: f64 = 0.33;
/// From an opening to its picture or label, in cell sizes, which clears its arrow.
const SIGN_GAP: f64 = 0.5;
/// What is kept clear of those across a caption and down it, besides its words, in sizes of its text.
const CAPTION_ROOM: (f64, f64) = (3.5, 1.4);

pub(super) struct MazeFigure {
    pub(super) maze: Maze,
    pub(super) grid: Grid,
    /// With the margin.
    pub(super) size: Point,
    margin: f64,
    pub(super) floor: Floor,
    /// The vertex graph and each vertex's spot, for labels or for the graph beside the maze.
    vertices: Option<(Graph, Vec<Option<Spot>>)>,
    signs: Signs,
    options: Renderer,
}

impl MazeFigure {
    pub(super) fn new(options: &Renderer, maze: &Maze) -> Result<Self> {
        let (maze, is_named) = (&maze.with_exact_cost_bounds(), options.names_vertices());
        if is_named {
            check_drawable(Landmarks::find(maze, limits::DRAWN_VERTICES).vertex_count(maze))?;
        }
        let mut grid = grid_for(options, maze)?;
        let (cell, wall, [above, below]) = (grid.scale.cell, grid.scale.wall, captions::room(&grid));
        let walled = grid.geometry().extent() * cell + point(wall, wall);
        let margin = margin(options, &grid, walled).round();
        grid.scale.origin = point(1.0, 1.0) * (margin + wall / 2.0) + point(0.0, above);
        let figure = Self {
            maze: maze.clone(),
            grid,
            size: walled + point(margin, margin) * 2.0 + point(0.0, above + below),
            margin,
            floor: Floor::of(maze, &options.colours(), !options.tiles, options.look.style()),
            signs: Signs::default(),
            vertices: is_named.then(|| extract(maze, Detail::Landmarks)),
            options: options.clone(),
        };
        Ok(if options.look.maze_option().is_some() { figure.with_signs() } else { figure })
    }

    fn with_signs(mut self) -> Self {
        let (grid, mut captions) = (&self.grid, Recording::default());
        captions::draw(&mut captions, grid, self.margin, &self.options.colours());
        let taken = captions.texts().map(|text| {
            let width = text.size * font::width(&text.words);
            let centre = text.anchor + point((0.5 - text.align.share()) * width, 0.0);
            Area { centre, size: point(width, 0.0) + point(CAPTION_ROOM.0, CAPTION_ROOM.1) * text.size }
        });
        let is_margin_used = grid.has_small_cells() || self.options.labels || grid.layout.wrap().is_some();
        let gap = if is_margin_used { self.margin } else { SIGN_GAP * grid.scale.cell };
        let (look, bounds) = (&self.options.look, [Point::default(), self.size]);
        let (signs, [near, far]) =
            Planner { grid, maze: &self.maze, look, gap, taken: taken.collect(), bounds }.plan();
        (self.signs, self.size, self.grid.scale.origin) = (signs, far - near, grid.scale.origin - near);
        self
    }

    pub(super) fn graph(&self) -> Option<&Graph> {
        self.vertices.as_ref().map(|(graph, _)| graph)
    }

    /// Whether the figure can do without smooth edges.
    pub(super) fn is_flat(&self) -> bool {
        self.maze.layout.tile_grid().is_some()
            && self.maze.terrain.is_none()
            && self.vertices.is_none()
            && self.options.look.maze_option().is_none()
            && self.options.colours().are_opaque()
            && self.grid.scale.cell < LEAST_SMOOTH_CELL
    }

    /// What is drawn from the bits of `shown`, which is the maze or a stage in its making.
    pub(super) fn layers(&self, shown: &Maze, colours: &Colours, path: &[Node]) -> Layers {
        let stairs = (shown.levels() > 1).then(|| {
            let labels = self
                .vertices
                .iter()
                .filter(|_| self.options.labels)
                .flat_map(|(_, spots)| spots.iter().flatten());
            let spots = shown.start.iter().chain(&shown.ends).chain(labels);
            Stairs::new(
                &self.grid,
                path,
                spots.filter(|spot| spot.opening.is_none()).map(|spot| spot.node).collect(),
            )
        });
        Layers::new(&self.grid, shown, colours, &self.options.look, self.floor.clone(), stairs)
    }

    /// Whether the floor has so many shades that one is always close to the colour of the path or a mark.
    fn needs_halos(&self) -> bool {
        !self.options.tiles && (self.options.heat || self.maze.terrain.is_some())
    }

    /// The pens of the path's halo, if it has one, and of the path.
    fn pens(&self, colours: &Colours) -> (Option<Pen>, Pen) {
        let grid = &self.grid;
        let share = if colours.is_grey || self.options.has_bold_path { GREY_PATH_WIDTH } else { PATH_WIDTH };
        let room = grid.clearance() + grid.inset / 2.0;
        let width = (share * room).max(LEAST_PATH_WIDTH).max(SCAN_PATH_WIDTH * grid.least_mark());
        let halo = self.needs_halos().then(|| Pen::round(colours.background, PATH_HALO * width));
        (halo, Pen::round(colours.path, if self.options.tiles { 1.0 } else { width }))
    }

    /// Draws what lies under the walls.
    pub(super) fn draw_under(&self, canvas: &mut dyn Canvas, colours: &Colours, path: &[Node]) {
        let (halo, pen) = self.pens(colours);
        canvas.set_opacity(colours.opacity(Part::Path));
        halo.into_iter().chain([pen]).for_each(|pen| draw_path(canvas, &self.grid, &self.maze, path, pen));
        canvas.set_opacity(OPAQUE);
        if self.maze.is_tiles() && self.margin > 0.0 && !self.grid.has_corridors() {
            (0..self.maze.levels())
                .for_each(|level| draw_bounds(canvas, &self.grid.sheet(level), colours.faint()));
        }
    }

    /// Draws what a compound has over its walls: the path on bridges, the tags of seams, and captions.
    pub(super) fn draw_over(&self, canvas: &mut dyn Canvas, shown: &Maze, colours: &Colours, path: &[Node]) {
        let (halo, pen) = self.pens(colours);
        canvas.set_opacity(colours.opacity(Part::Path));
        if let Some(halo) = halo {
            draw_on_bridges(canvas, &self.grid, path, Pen { cap: Cap::Butt, ..halo }, BRIDGE_OVERLAP);
        }
        if canvas.is_opaque() {
            draw_on_bridges(canvas, &self.grid, path, pen, BRIDGE_OVERLAP);
        } else {
            // Drawn twice it would be darker, so it covers only what the bridge has hidden.
            draw_on_bridges(
                canvas,
                &self.grid,
                path,
                Pen { cap: Cap::Butt, ..pen },
                corridors::FLOOR_OVERLAP,
            );
        }
        canvas.set_opacity(OPAQUE);
        seams::draw_tags(canvas, &self.grid, &self.maze, &shown.open, colours);
        captions::draw(canvas, &self.grid, self.margin, colours);
    }

    pub(super) fn draw_ends(&self, canvas: &mut dyn Canvas, colours: &Colours) {
        if self.options.tiles {
            return;
        }
        let grid = &self.grid;
        let pointer = (grid.has_small_cells() && self.margin > 0.0).then_some(POINTER_SIZE * self.margin);
        let ends = self.maze.ends.iter().map(|&end| (end, false));
        for (spot, is_start) in ends.chain(self.maze.start.map(|start| (start, true))) {
            if self.signs.filled.contains(&spot) {
                continue;
            }
            let mark = match spot.opening.filter(|_| self.options.labels) {
                Some(port) => {
                    arrow_outside(grid.doorway(spot.node, port), is_start, LABEL_ARROW * self.label_radius())
                }
                None => end_mark(grid, spot, is_start, pointer),
            };
            if self.needs_halos() {
                canvas.stroke(&mark, Pen::round(colours.background, 0.3 * grid.clearance()));
            }
            canvas.set_opacity(colours.opacity(if is_start { Part::Start } else { Part::End }));
            canvas.fill(&mark, if is_start { colours.start } else { colours.end });
            canvas.set_opacity(OPAQUE);
        }
        self.signs.draw(canvas, grid.scale.origin, colours);
    }

    /// Draws the whole maze at once, with its ends and nothing else on it.
    pub(super) fn draw_bare(&self, canvas: &mut dyn Canvas, colours: &Colours, band: &Range<f64>) {
        let layers = self.layers(&self.maze, colours, &[]);
        layers.draw_floor(canvas, None, band);
        self.draw_under(canvas, colours, &[]);
        layers.draw_walls(canvas, None, band);
        self.draw_over(canvas, &self.maze, colours, &[]);
        self.draw_ends(canvas, colours);
        layers.draw_stairs(canvas, band);
    }

    /// Cuts off the margin above and below, but for what the marks and labels of openings need.
    pub(super) fn trim(&mut self) {
        if self.maze.levels() > 1 || self.maze.wrap().is_some() {
            return;
        }
        let spots = self.vertices.iter().flat_map(|(_, spots)| spots.iter().flatten());
        let doorways = spots.filter_map(|spot| Some(self.grid.doorway(spot.node, spot.opening?)));
        let outward: Vec<f64> = doorways.map(|doorway| doorway.out.y).collect();
        let spare = (TRIMMED_SHARE * self.margin).floor();
        let [above, below] =
            [-1.0, 1.0].map(|way| if outward.iter().any(|y| y * way > LEVEL_SLOPE) { 0.0 } else { spare });
        self.grid.scale.origin.y -= above;
        self.size.y -= above + below;
    }

    fn label_radius(&self) -> f64 {
        LABEL_RADIUS * (self.grid.clearance() + self.grid.inset / 2.0)
    }

    /// A tint of the vertices replaces their own colours, but for the start's and the ends'.
    pub(super) fn draw_labels(&self, canvas: &mut dyn Canvas, colours: &Colours, tint: Option<&Tint>) {
        let (Some((graph, spots)), true) = (&self.vertices, self.options.labels) else { return };
        let radius = self.label_radius();
        let rim = Pen::round(colours.muted(), 0.06 * radius);
        let crowded = crowded_labels(&self.grid, &self.maze, radius);
        for (vertex, spot) in placed(spots) {
            let centre = spot.opening.map_or(self.grid.centre(spot.node), |port| {
                let doorway = self.grid.doorway(spot.node, port);
                doorway.at + doorway.out * (LABEL_DISTANCE * radius)
            });
            let (centre, radius) = crowded.get(&vertex).copied().unwrap_or((centre, radius));
            let fill = match (graph.kind_of(vertex), tint) {
                (kind @ (VertexKind::Start | VertexKind::End), _) | (kind, None) => {
                    Badge::fill_for(kind, colours)
                }
                (_, Some(tint)) => tint.of_slot(vertex).unwrap_or(colours.background),
            };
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

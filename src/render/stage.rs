//! Decides the size and place of each part of a picture, and composes scenes from them.

use std::collections::HashMap;
use std::sync::Arc;

use super::Renderer;
use super::canvas::{Align, Canvas, Pen, Point, Recording, Text, point};
use super::geometry::Geometry;
use super::graph_figure::{GraphFigure, check_drawable};
use super::marks::{Badge, draw_bounds, draw_ends, draw_heat_scale, draw_path};
use super::scene::Scene;
use super::theme::{Colours, HEAT_LEVELS};
use super::walls::{Tint, Walls};
use crate::bits::Bits;
use crate::error::{Result, error};
use crate::graph::{Detail, Graph, Landmarks, extract};
use crate::limits;
use crate::maze::{Layout, Maze, Node, Spot};
use crate::puzzle::Puzzle;
use crate::search::{Space, flood, with_space};

/// The default cell size aims at a picture this long, within bounds.
const USUAL_LENGTH: f64 = 900.0;
/// Below this cell size, the start and the end get larger arrows in the margin.
const SMALL_CELL: f64 = 12.0;
pub(super) const CAPTION_SIZE: f64 = 15.0;

/// What changes from one scene to the next.
#[derive(Default)]
pub(super) struct Overlay {
    pub(super) path: Vec<Node>,
    pub(super) tint: Option<Tint>,
    pub(super) caption: Vec<String>,
    /// Walls to show in place of the maze's own. Its start and ends are then left out too.
    pub(super) walls: Option<Arc<Bits>>,
}

struct MazePart {
    maze: Maze,
    geometry: Geometry,
    margin: f64,
    /// The vertex graph and each vertex's spot, for labels or for the graph beside the maze.
    vertices: Option<(Graph, Vec<Option<Spot>>)>,
    labels: bool,
}

pub(super) struct Stage {
    pub(super) colours: Colours,
    pub(super) size: Point,
    maze: Option<MazePart>,
    graph: Option<(GraphFigure, Point)>,
    /// The tint, its furthest distance, and the corners of its scale.
    heat: Option<(Tint, usize, [Point; 2])>,
    caption_top: f64,
    bare: bool,
}

impl Stage {
    pub(super) fn new(options: &Renderer, puzzle: &Puzzle, caption_lines: usize) -> Result<Self> {
        let colours = options.colours();
        let mut stage = Self {
            colours,
            size: Point::default(),
            maze: None,
            graph: None,
            heat: None,
            caption_top: 0.0,
            bare: options.tiles,
        };
        match puzzle {
            Puzzle::Maze(maze) => stage.place_maze(options, maze)?,
            Puzzle::Graph(graph) => {
                stage.place_graph(graph.clone(), options.cell.map_or(22.0, |cell| 0.55 * f64::from(cell)))?
            }
        }
        if options.heat {
            stage.place_heat(puzzle);
        }
        if caption_lines > 0 {
            stage.widen(420.0);
            stage.caption_top = stage.size.y;
            stage.size.y += CAPTION_SIZE * (1.5 * caption_lines as f64 + 0.7);
        }
        Ok(stage)
    }

    fn place_maze(&mut self, options: &Renderer, maze: &Maze) -> Result<()> {
        let named = options.labels || options.graph;
        if named {
            check_drawable(Landmarks::find(maze, limits::DRAWN_VERTICES).vertex_count(maze))?;
        }
        let extent = Geometry::extent(&maze.layout);
        let cell = match options.cell {
            _ if options.tiles => 1.0,
            Some(cell) => f64::from(cell),
            None if named => (0.5 * USUAL_LENGTH / extent.x.max(extent.y)).clamp(44.0, 64.0).floor(),
            None => default_cell(&maze.layout, extent),
        };
        let wall = match options.exact_wall.or(options.wall_width.map(f64::from)) {
            _ if maze.is_tiles() => 0.0,
            Some(wall) => wall,
            None if cell < 8.0 => 1.0,
            None => (cell / 11.0).round().clamp(2.0, (cell / 16.0).round().max(4.0)),
        };
        if wall >= cell {
            return Err(error!(
                Usage,
                "walls {wall} pixels wide fill cells of {cell}; raise --cell or make the walls thinner"
            ));
        }
        let grid = extent * cell + point(wall, wall);
        let margin = match () {
            () if options.tiles || cell <= 2.0 && grid.x * grid.y > 0.95 * limits::PIXELS as f64 => 0.0,
            () if options.labels => 1.4 * cell,
            () if cell < SMALL_CELL => {
                (grid.x.max(grid.y) / 100.0).clamp(24.0, (grid.x.min(grid.y) / 8.0).max(24.0))
            }
            () => 0.75 * cell,
        }
        .round();
        let geometry = Geometry {
            layout: maze.layout.clone(),
            cell,
            wall,
            origin: point(1.0, 1.0) * (margin + wall / 2.0),
        };
        let vertices = named.then(|| extract(maze, Detail::Landmarks));
        self.size = grid + point(margin, margin) * 2.0;
        let graph = vertices.as_ref().filter(|_| options.graph).map(|(graph, _)| graph.clone());
        self.maze = Some(MazePart { maze: maze.clone(), geometry, margin, vertices, labels: options.labels });
        graph.map_or(Ok(()), |graph| self.place_graph(graph, 0.36 * cell))
    }

    /// Sets a graph to the right of whatever is placed already, and centres the shorter of the two.
    fn place_graph(&mut self, graph: Graph, radius: f64) -> Result<()> {
        let figure = GraphFigure::new(graph, radius)?;
        let size = figure.size() + point(radius, radius) * 1.5;
        let height = self.size.y.max(size.y);
        self.shift(point(0.0, ((height - self.size.y) / 2.0).round()));
        self.graph =
            Some((figure, point(self.size.x, (height - size.y) / 2.0) + point(radius, radius) * 0.75));
        self.size = point(self.size.x + size.x, height);
        Ok(())
    }

    fn place_heat(&mut self, puzzle: &Puzzle) {
        let (mut furthest, start) = (0, Vec::from_iter(puzzle.start_node()));
        let levels = with_space!(puzzle, space => {
            flood(space, &mut space.unvisited(), &start, |_, distance| furthest = distance);
            let mut levels = vec![0; space.slot_count()];
            flood(space, &mut space.unvisited(), &start, |node, distance| {
                levels[space.slot(node)] = 1 + (distance as u64 * (HEAT_LEVELS as u64 - 1) / furthest.max(1) as u64) as u8;
            });
            levels
        });
        let tint = Tint { levels, colours: (0..HEAT_LEVELS).map(|level| self.colours.heat(level)).collect() };
        let height =
            if self.bare { 0.0 } else { (self.size.x / 30.0).clamp(32.0, self.size.y.max(32.0)).round() };
        self.widen(5.0 * height);
        let reach = (self.size.x / 2.0 - height / 2.0).min(6.0 * height);
        let corners = [
            point(self.size.x / 2.0 - reach, self.size.y),
            point(self.size.x / 2.0 + reach, self.size.y + height),
        ];
        self.heat = Some((tint, furthest, corners));
        self.size.y += 1.25 * height;
    }

    fn widen(&mut self, width: f64) {
        self.shift(point(((width - self.size.x) / 2.0).max(0.0).round(), 0.0));
        self.size.x = self.size.x.max(width);
    }

    fn shift(&mut self, offset: Point) {
        let origins = self.maze.iter_mut().map(|part| &mut part.geometry.origin);
        origins
            .chain(self.graph.iter_mut().map(|(_, origin)| origin))
            .for_each(|origin| *origin = *origin + offset);
    }

    pub(super) fn scene(&self, overlay: Overlay) -> Scene {
        let (mut under, mut over) = (Recording::default(), Recording::default());
        let tint = overlay.tint.or_else(|| self.heat.as_ref().map(|(tint, ..)| tint.clone()));
        if let Some(part) = &self.maze {
            let share = if self.colours.is_grey { 1.0 } else { 0.5 };
            let width = if self.bare {
                1.0
            } else {
                (share * part.geometry.clearance()).max(1.5).max(part.geometry.least_mark() * 0.7)
            };
            if self.heat.is_some() && !self.bare {
                draw_path(
                    &mut under,
                    &part.geometry,
                    &part.maze,
                    &overlay.path,
                    Pen::round(self.colours.background, 1.7 * width),
                );
            }
            draw_path(
                &mut under,
                &part.geometry,
                &part.maze,
                &overlay.path,
                Pen::round(self.colours.path, width),
            );
            if !self.bare && overlay.walls.is_none() {
                let pointer =
                    (part.geometry.cell < SMALL_CELL && part.margin > 0.0).then_some(0.33 * part.margin);
                draw_ends(&mut over, &part.geometry, &part.maze, &self.colours, pointer);
            }
            if part.maze.is_tiles() && part.margin > 0.0 {
                draw_bounds(&mut under, &part.geometry, self.colours.faint());
            }
            part.draw_labels(&mut over, &self.colours);
        }
        match (&self.graph, &self.maze) {
            (Some((figure, origin)), Some(part)) => figure.draw(
                &mut over,
                *origin,
                &self.colours,
                &part.vertices_along(&overlay.path),
                None,
                false,
            ),
            (Some((figure, origin)), None) => figure.draw(
                &mut over,
                *origin,
                &self.colours,
                &overlay.path,
                tint.as_ref(),
                figure.graph.is_weighted(),
            ),
            (None, _) => {}
        }
        if let Some((tint, furthest, corners)) = self.heat.as_ref().filter(|_| !self.bare) {
            draw_heat_scale(&mut over, *corners, &tint.colours, *furthest, self.colours.wall);
        }
        for (line, words) in overlay.caption.into_iter().enumerate() {
            let anchor = point(CAPTION_SIZE, self.caption_top + CAPTION_SIZE * (1.5 * line as f64 + 0.6));
            over.text(&Text {
                words,
                anchor,
                align: Align::Left,
                size: CAPTION_SIZE,
                colour: self.colours.wall,
            });
        }
        let is_flat = |part: &MazePart| {
            part.maze.layout.tile_grid().is_some() && part.vertices.is_none() && part.geometry.cell < 8.0
        };
        Scene {
            width: self.size.x.ceil() as usize,
            height: self.size.y.ceil() as usize,
            colours: self.colours,
            flat_colours: (tint.is_none() && self.maze.as_ref().is_some_and(is_flat))
                .then_some(4 + usize::from(!overlay.path.is_empty())),
            walls: self.maze.as_ref().map(|part| Walls {
                geometry: part.geometry.clone(),
                open: overlay.walls.unwrap_or_else(|| part.maze.open.clone()),
                colour: self.colours.wall,
            }),
            tint,
            under,
            over,
        }
    }
}

impl MazePart {
    fn draw_labels(&self, canvas: &mut dyn Canvas, colours: &Colours) {
        let Some((graph, spots)) = self.vertices.as_ref().filter(|_| self.labels) else { return };
        let radius = 0.86 * self.geometry.clearance();
        for (vertex, spot) in spots.iter().enumerate().filter_map(|(vertex, spot)| Some((vertex, (*spot)?))) {
            let centre = spot.opening.map_or(self.geometry.centre(spot.node), |port| {
                let doorway = self.geometry.doorway(spot.node, port);
                doorway.at + doorway.out * (2.05 * radius)
            });
            let (fill, rim) =
                (Badge::fill_for(graph.kind_of(vertex), colours), Pen::round(colours.muted(), 0.06 * radius));
            Badge { name: graph.name_of(vertex), centre, radius, stretch: 0.0, fill, rim }.draw(canvas);
        }
    }

    /// The vertices that a path through the maze passes.
    fn vertices_along(&self, path: &[Node]) -> Vec<usize> {
        let (Some((_, spots)), Some(last)) = (&self.vertices, path.last()) else { return Vec::new() };
        let vertex_at: HashMap<Spot, usize> =
            spots.iter().enumerate().filter_map(|(vertex, spot)| Some(((*spot)?, vertex))).collect();
        let end = self.maze.ends.iter().copied().find(|end| end.node == *last);
        let passed = self.maze.start.into_iter().chain(path.iter().copied().map(Spot::on)).chain(end);
        let mut vertices: Vec<usize> = passed.filter_map(|spot| vertex_at.get(&spot).copied()).collect();
        vertices.dedup();
        vertices
    }
}

/// Shrinks as the maze grows, until corridors are a few pixels wide; further only to stay within the limit.
fn default_cell(layout: &Layout, extent: Point) -> f64 {
    let (least, smallest_usual, most) = match layout {
        Layout::Tiles(_) => (1.0, 2.0, 32.0),
        Layout::Square(_) => (2.0, 4.0, 40.0),
        _ => (2.0, 6.0, 40.0),
    };
    let affordable = (0.9 * limits::PIXELS as f64 / (extent.x * extent.y)).sqrt();
    (USUAL_LENGTH / extent.x.max(extent.y)).clamp(smallest_usual, most).min(affordable).max(least).floor()
}

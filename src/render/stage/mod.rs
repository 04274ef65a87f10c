//! Decides the place of each figure in a picture, and composes scenes from them.

mod heat;
mod legend;
mod scene;

use heat::Heat;
use legend::Legend;
pub(super) use scene::Scene;

use crate::error::Result;
use crate::graph::Graph;
use crate::maze::{Maze, Node, Point, Scale, point};
use crate::puzzle::Puzzle;
use crate::render::graph_figure::GraphFigure;
use crate::render::look::Look;
use crate::render::maze_figure::MazeFigure;
use crate::render::paint::{Align, Canvas, Colours, Recording, Text, Tint};
use crate::render::renderer::Renderer;

pub(super) const CAPTION_SIZE: f64 = 15.0;
const CAPTION_WIDTH: f64 = 420.0;
/// From one line of a caption to the next, in sizes of its text.
const CAPTION_LEADING: f64 = 1.5;
/// A vertex's radius in cell sizes: beside its maze, and in a picture of the graph alone.
const VERTEX_BESIDE_MAZE: f64 = 0.36;
const VERTEX_ALONE: f64 = 0.55;
/// The default cell size for a graph alone.
const GRAPH_CELL: u32 = 40;
/// The room around a graph, in radii of a vertex.
const GRAPH_PADDING: f64 = 0.75;
/// In pixels. Under it, a legend's text could not be read.
const LEAST_SCALE_HEIGHT: f64 = 32.0;
/// How many of [`Colours::all`] a flat maze uses. Its path takes the next one.
const FLAT_MAZE_COLOURS: usize = 4;

/// What changes from one scene to the next.
#[derive(Default)]
pub(super) struct Overlay {
    pub(super) path: Vec<Node>,
    pub(super) tint: Option<Tint>,
    pub(super) caption: Vec<String>,
    /// A stage in the maze's making, to show in its place. The start and the ends are then left out.
    pub(super) walls: Option<Maze>,
}

pub(super) struct Stage {
    pub(super) colours: Colours,
    pub(super) size: Point,
    look: Look,
    maze: Option<MazeFigure>,
    /// With its top-left corner.
    graph: Option<(GraphFigure, Point)>,
    heat: Option<Heat>,
    /// With its corners.
    legend: Option<(Legend, [Point; 2])>,
    caption_top: f64,
}

impl Stage {
    pub(super) fn new(options: &Renderer, puzzle: &Puzzle, caption_lines: usize) -> Result<Self> {
        let colours = options.colours();
        let heat = options.heat.then(|| Heat::of(puzzle, &colours));
        let mut stage = Self {
            colours,
            size: Point::default(),
            look: options.look.clone(),
            maze: None,
            graph: None,
            heat,
            legend: None,
            caption_top: 0.0,
        };
        match puzzle {
            Puzzle::Maze(maze) => {
                let figure = MazeFigure::new(options, maze)?;
                let (graph, radius) = (figure.graph().cloned(), VERTEX_BESIDE_MAZE * figure.grid.scale.cell);
                (stage.size, stage.maze) = (figure.size, Some(figure));
                if options.graph
                    && let Some(graph) = graph
                {
                    stage.place_graph(graph, radius)?;
                }
            }
            Puzzle::Graph(graph) => stage
                .place_graph(graph.clone(), VERTEX_ALONE * f64::from(options.cell.unwrap_or(GRAPH_CELL)))?,
        }
        let costs = || {
            let figure = stage.maze.as_ref()?;
            Some(Legend::of_terrain(figure.maze.terrain.as_ref()?, &figure.floor.shades))
        };
        if let Some(legend) = stage.heat.as_ref().map(Heat::legend).or_else(costs).filter(|_| !options.tiles)
        {
            stage.place_legend(legend);
        }
        if caption_lines > 0 {
            stage.widen(CAPTION_WIDTH);
            stage.caption_top = stage.size.y;
            stage.size.y += CAPTION_SIZE * (CAPTION_LEADING * caption_lines as f64 + 0.7);
        }
        Ok(stage)
    }

    /// Sets a graph to the right of whatever is placed already, and centres the shorter of the two.
    fn place_graph(&mut self, graph: Graph, radius: f64) -> Result<()> {
        let figure = GraphFigure::new(graph, radius)?;
        let padding = point(radius, radius) * GRAPH_PADDING;
        let size = figure.size() + padding * 2.0;
        let height = self.size.y.max(size.y);
        self.shift(point(0.0, ((height - self.size.y) / 2.0).round()));
        self.graph = Some((figure, point(self.size.x, (height - size.y) / 2.0) + padding));
        self.size = point(self.size.x + size.x, height);
        Ok(())
    }

    /// Under the rest. The legend grows with the picture, and is from 4 to 12 times as wide as it is high.
    fn place_legend(&mut self, legend: Legend) {
        let height =
            (self.size.x / 30.0).clamp(LEAST_SCALE_HEIGHT, self.size.y.max(LEAST_SCALE_HEIGHT)).round();
        self.widen(5.0 * height);
        let (middle, top) = (self.size.x / 2.0, self.size.y);
        let reach = (middle - height / 2.0).min(6.0 * height);
        self.legend = Some((legend, [point(middle - reach, top), point(middle + reach, top + height)]));
        self.size.y += 1.25 * height;
    }

    pub(super) fn maze_scale(&self) -> Option<Scale> {
        self.maze.as_ref().map(|figure| figure.grid.scale)
    }

    fn widen(&mut self, width: f64) {
        self.shift(point(((width - self.size.x) / 2.0).max(0.0).round(), 0.0));
        self.size.x = self.size.x.max(width);
    }

    fn shift(&mut self, offset: Point) {
        if let Some(figure) = &mut self.maze {
            figure.grid.scale.origin = figure.grid.scale.origin + offset;
        }
        if let Some((_, origin)) = &mut self.graph {
            *origin = *origin + offset;
        }
    }

    pub(super) fn scene(&self, overlay: Overlay) -> Scene {
        let Overlay { path, tint, caption, walls } = overlay;
        let (mut under, mut over, colours) = (Recording::default(), Recording::default(), &self.colours);
        let tint = tint.or_else(|| self.heat.as_ref().map(|heat| heat.tint.clone()));
        if let Some(maze) = &self.maze {
            maze.draw_under(&mut under, colours, &path);
            maze.draw_over(&mut over, walls.as_ref().unwrap_or(&maze.maze), colours, &path);
            if walls.is_none() {
                maze.draw_ends(&mut over, colours);
            }
            maze.draw_labels(&mut over, colours);
        }
        if let Some((graph, origin)) = &self.graph {
            match &self.maze {
                Some(maze) => {
                    let has_costs = maze.maze.terrain.is_some();
                    graph.draw(&mut over, *origin, colours, &maze.vertices_along(&path), None, has_costs)
                }
                None => {
                    graph.draw(&mut over, *origin, colours, &path, tint.as_ref(), graph.graph.is_weighted())
                }
            }
        }
        if let Some((legend, corners)) = &self.legend {
            legend.draw(&mut over, *corners, colours.wall);
        }
        for (line, words) in caption.into_iter().enumerate() {
            let anchor =
                point(CAPTION_SIZE, self.caption_top + CAPTION_SIZE * (CAPTION_LEADING * line as f64 + 0.6));
            over.text(&Text { words, anchor, align: Align::Left, size: CAPTION_SIZE, colour: colours.wall });
        }
        let is_flat = tint.is_none() && self.maze.as_ref().is_some_and(MazeFigure::is_flat);
        Scene {
            width: self.size.x.ceil() as usize,
            height: self.size.y.ceil() as usize,
            colours: *colours,
            look: self.look.clone(),
            backdrop: None,
            flat_colours: is_flat.then_some(FLAT_MAZE_COLOURS + usize::from(!path.is_empty())),
            walls: self
                .maze
                .as_ref()
                .map(|figure| figure.layers(walls.as_ref().unwrap_or(&figure.maze), colours, &path)),
            tint,
            under,
            over,
        }
    }
}

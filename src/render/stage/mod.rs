//! Decides the place of each figure in a picture, and composes scenes from them.

mod heat;
mod legend;
mod page;
mod placing;
mod scene;

use heat::Heat;
use legend::Legend;
pub(super) use scene::Scene;

use crate::error::Result;
use crate::maze::{Maze, Node, Point, Scale, point};
use crate::puzzle::Puzzle;
use crate::render::graph_figure::GraphFigure;
use crate::render::look::Look;
use crate::render::matrix_figure::MatrixFigure;
use crate::render::maze_figure::{Board, MazeFigure};
use crate::render::paint::{Align, Canvas, Colours, Recording, Text, Tint};
use crate::render::renderer::Renderer;

pub(super) const CAPTION_SIZE: f64 = 15.0;
/// From one line of a caption to the next, in sizes of its text.
const CAPTION_LEADING: f64 = 1.5;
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
    /// If it was a maze's graph that was searched.
    pub(super) vertices: Option<Vertices>,
}

/// A path and a tint by vertex.
pub(super) struct Vertices {
    pub(super) path: Vec<usize>,
    pub(super) tint: Option<Tint>,
}

pub(super) struct Stage {
    pub(super) colours: Colours,
    pub(super) size: Point,
    look: Look,
    maze: Option<MazeFigure>,
    /// A handout's first copy of the maze, with nothing on it.
    bare_maze: Option<MazeFigure>,
    /// Each with its top-left corner.
    graph: Option<(GraphFigure, Point)>,
    matrix: Option<(MatrixFigure, Point)>,
    /// The title among them.
    headings: Vec<Text>,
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
            bare_maze: None,
            graph: None,
            matrix: None,
            headings: Vec::new(),
            heat,
            legend: None,
            caption_top: 0.0,
        };
        stage.place_figures(options, puzzle)?;
        if let Some(title) = &options.title {
            stage.place_title(title);
        }
        let visits =
            || Legend { shades: colours.explored(), ends: ["visited first", "last"].map(str::to_owned) };
        let costs = || {
            let figure = stage.maze.as_ref()?;
            Some(Legend::of_terrain(figure.maze.terrain.as_ref()?, &figure.floor.shades))
        };
        let legend = stage.heat.as_ref().map(Heat::legend).or(options.explored.then(visits)).or_else(costs);
        if let Some(legend) = legend.filter(|_| !options.tiles) {
            stage.place_legend(legend);
        }
        if caption_lines > 0 {
            stage.place_caption(caption_lines);
        }
        Ok(stage)
    }

    pub(super) fn maze_scale(&self) -> Option<Scale> {
        self.maze.as_ref().map(|figure| figure.grid.scale)
    }

    pub(super) fn board(&self) -> Option<Board> {
        self.maze.as_ref()?.board(&self.colours)
    }

    pub(super) fn scene(&self, overlay: Overlay) -> Scene {
        let Overlay { path, tint, caption, walls, vertices } = overlay;
        let (mut under, mut over, colours) = (Recording::default(), Recording::default(), &self.colours);
        let tint = tint.or_else(|| self.heat.as_ref().map(|heat| heat.tint.clone()));
        let vertices = vertices.unwrap_or_else(|| match &self.maze {
            Some(maze) => Vertices { path: maze.vertices_along(&path), tint: None },
            None => Vertices { path: path.clone(), tint: tint.clone() },
        });
        if let Some(maze) = &self.bare_maze {
            maze.draw_bare(&mut under, colours, &(0.0..self.size.y));
        }
        if let Some(maze) = &self.maze {
            maze.draw_under(&mut under, colours, &path);
            maze.draw_over(&mut over, walls.as_ref().unwrap_or(&maze.maze), colours, &path);
            if walls.is_none() {
                maze.draw_ends(&mut over, colours);
            }
            maze.draw_labels(&mut over, colours, vertices.tint.as_ref());
        }
        if let Some((graph, origin)) = &self.graph {
            let has_costs =
                self.maze.as_ref().map_or(graph.graph.is_weighted(), |maze| maze.maze.terrain.is_some());
            graph.draw(&mut over, *origin, colours, &vertices.path, vertices.tint.as_ref(), has_costs);
        }
        if let Some((matrix, origin)) = &self.matrix {
            matrix.draw(&mut over, *origin, colours, &vertices.path);
        }
        self.headings.iter().for_each(|heading| over.text(heading));
        if let Some((legend, corners)) = &self.legend {
            legend.draw(&mut over, *corners, colours.wall);
        }
        for (line, words) in caption.into_iter().enumerate() {
            let anchor =
                point(CAPTION_SIZE, self.caption_top + CAPTION_SIZE * (CAPTION_LEADING * line as f64 + 0.6));
            over.text(&Text { words, anchor, align: Align::Left, size: CAPTION_SIZE, colour: colours.wall });
        }
        let is_flat =
            tint.is_none() && self.headings.is_empty() && self.maze.as_ref().is_some_and(MazeFigure::is_flat);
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

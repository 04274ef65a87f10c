//! Gives each figure its place on the stage.

use super::legend::Legend;
use super::page::{Page, Panel};
use super::{CAPTION_LEADING, CAPTION_SIZE, Stage};
use crate::error::Result;
use crate::graph::Graph;
use crate::maze::{Point, point};
use crate::puzzle::Puzzle;
use crate::render::graph_figure::GraphFigure;
use crate::render::matrix_figure::MatrixFigure;
use crate::render::maze_figure::MazeFigure;
use crate::render::paint::{Align, Text, font};
use crate::render::renderer::Renderer;

const CAPTION_WIDTH: f64 = 420.0;
/// A vertex's radius in cell sizes: beside its maze, and in a picture of the graph alone.
const VERTEX_BESIDE_MAZE: f64 = 0.36;
const VERTEX_ALONE: f64 = 0.55;
/// The default cell size for a graph alone.
const GRAPH_CELL: u32 = 40;
/// The room around a graph or a matrix, and the height of a matrix's row, in radii of a vertex.
const PADDING: f64 = 0.75;
const MATRIX_ROW: f64 = 1.5;
/// In pixels. Under it, a legend's text could not be read.
const LEAST_SCALE_HEIGHT: f64 = 32.0;
/// A title's size, and the most that it may span, as shares of the picture's width.
const TITLE_SIZE: f64 = 0.04;
const TITLE_SPAN: f64 = 0.92;
/// In pixels. A title that would be smaller widens the picture.
const LEAST_TITLE_SIZE: f64 = 18.0;
/// In sizes of its text.
const TITLE_ROOM: f64 = 2.0;

impl Stage {
    /// Places the maze, the graph and the matrix: in a row, or over a page.
    pub(super) fn place_figures(&mut self, options: &Renderer, puzzle: &Puzzle) -> Result<()> {
        let (graph, radius) = match puzzle {
            Puzzle::Maze(maze) => {
                let figure = MazeFigure::new(options, maze)?;
                let (graph, cell) = (figure.graph().cloned(), figure.grid.scale.cell);
                if options.is_handout() {
                    let bare = Renderer { labels: false, cell: Some(cell as u32), ..options.clone() };
                    self.bare_maze = Some(MazeFigure::new(&bare, maze)?);
                }
                (self.size, self.maze) = (figure.size, Some(figure));
                (graph, VERTEX_BESIDE_MAZE * cell)
            }
            Puzzle::Graph(graph) => {
                (Some(graph.clone()), VERTEX_ALONE * f64::from(options.cell.unwrap_or(GRAPH_CELL)))
            }
        };
        let Some(graph) = graph else { return Ok(()) };
        let matrix = options.matrix.then(|| MatrixFigure::new(&graph, 1.0)).transpose()?;
        let graph = (options.graph || self.maze.is_none()).then_some(graph);
        let frame = options.frame.or(self.bare_maze.is_some().then(|| options.paper.printable()));
        match (matrix, frame) {
            (Some(matrix), Some(frame)) => {
                let title = if options.title.is_some() { TITLE_ROOM * TITLE_SIZE } else { 0.0 };
                self.fill_page(frame.height / frame.width - title, graph, matrix)?;
            }
            (matrix, _) => {
                if let Some(graph) = graph {
                    let figure = GraphFigure::new(graph, radius)?;
                    let corner = self.make_room(figure.size(), PADDING * radius);
                    self.graph = Some((figure, corner));
                }
                if let Some(mut matrix) = matrix {
                    matrix.row = (MATRIX_ROW * radius).ceil();
                    let corner = self.make_room(matrix.size(), PADDING * radius);
                    self.matrix = Some((matrix, corner));
                }
            }
        }
        Ok(())
    }

    /// Returns a corner to the right of whatever is placed already, and centres the shorter of the two.
    fn make_room(&mut self, figure: Point, padding: f64) -> Point {
        let padding = point(padding, padding);
        let size = figure + padding * 2.0;
        let (left, height) = (self.size.x, self.size.y.max(size.y));
        self.shift(point(0.0, ((height - self.size.y) / 2.0).round()));
        self.size = point(left + size.x, height);
        point(left, (height - size.y) / 2.0) + padding
    }

    fn fill_page(&mut self, proportions: f64, graph: Option<Graph>, mut matrix: MatrixFigure) -> Result<()> {
        let unit = graph.clone().map(|graph| GraphFigure::new(graph, 1.0)).transpose()?;
        self.bare_maze.iter_mut().chain(&mut self.maze).for_each(MazeFigure::trim);
        let sizes: Vec<Point> = self.bare_maze.iter().chain(&self.maze).map(|maze| maze.size).collect();
        let page = Page::new(proportions, &sizes, unit.map(|figure| figure.size()), matrix.size());
        let (size, colour) = (page.heading_size, self.colours.muted());
        let mut head = |words: &str, panel: &Panel| {
            let words = words.to_owned();
            self.headings.push(Text { words, anchor: panel.heading, align: Align::Centre, size, colour });
        };
        let mazes = self.bare_maze.iter_mut().chain(&mut self.maze);
        for ((maze, panel), words) in mazes.zip(&page.mazes).zip(["Maze", "Vertices"]) {
            maze.grid.scale.origin = maze.grid.scale.origin + panel.corner;
            head(words, panel);
        }
        if let Some(graph) = graph {
            self.graph = Some((GraphFigure::new(graph, page.graph.scale)?, page.graph.corner));
            head("Graph", &page.graph);
        }
        head("Adjacency matrix", &page.matrix);
        matrix.row = page.matrix.scale;
        let corner = page.matrix.corner - point(matrix.widen(page.matrix.spare) / 2.0, 0.0);
        (self.matrix, self.size) = (Some((matrix, corner)), page.size);
        Ok(())
    }

    /// Over the rest.
    pub(super) fn place_title(&mut self, words: &str) {
        let (usual, length) = ((TITLE_SIZE * self.size.x).max(LEAST_TITLE_SIZE), font::width(words));
        let size = usual.min(TITLE_SPAN * self.size.x / length).max(LEAST_TITLE_SIZE);
        self.widen((size * length / TITLE_SPAN).floor());
        let room = (TITLE_ROOM * usual).round();
        self.shift(point(0.0, room));
        self.size.y += room;
        let (anchor, colour) = (point(self.size.x / 2.0, room - 0.8 * usual), self.colours.wall);
        self.headings.push(Text { words: words.to_owned(), anchor, align: Align::Centre, size, colour });
    }

    /// Under the rest. The legend grows with the picture, and is from 4 to 12 times as wide as it is high.
    pub(super) fn place_legend(&mut self, legend: Legend) {
        let height =
            (self.size.x / 30.0).clamp(LEAST_SCALE_HEIGHT, self.size.y.max(LEAST_SCALE_HEIGHT)).round();
        self.widen(5.0 * height);
        let (middle, top) = (self.size.x / 2.0, self.size.y);
        let reach = (middle - height / 2.0).min(6.0 * height);
        self.legend = Some((legend, [point(middle - reach, top), point(middle + reach, top + height)]));
        self.size.y += 1.25 * height;
    }

    pub(super) fn place_caption(&mut self, lines: usize) {
        self.widen(CAPTION_WIDTH);
        self.caption_top = self.size.y;
        self.size.y += CAPTION_SIZE * (CAPTION_LEADING * lines as f64 + 0.7);
    }

    fn widen(&mut self, width: f64) {
        self.shift(point(((width - self.size.x) / 2.0).max(0.0).round(), 0.0));
        self.size.x = self.size.x.max(width);
    }

    fn shift(&mut self, offset: Point) {
        let mazes = self.maze.iter_mut().chain(&mut self.bare_maze).map(|maze| &mut maze.grid.scale.origin);
        mazes
            .chain(self.graph.iter_mut().map(|(_, corner)| corner))
            .chain(self.matrix.iter_mut().map(|(_, corner)| corner))
            .chain(self.legend.iter_mut().flat_map(|(_, corners)| corners))
            .chain(self.headings.iter_mut().map(|heading| &mut heading.anchor))
            .for_each(|at| *at = *at + offset);
    }
}

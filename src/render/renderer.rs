//! What a picture is to show, and how it is to look.

use super::backend::{Frame, Paper};
use super::look::Look;
use super::paint::{Colours, Part, Theme};
use crate::choice::choices;
use crate::search::{Method, Order, Push, Search};

choices! {
    /// A kind of picture file.
    Picture, "kind of picture" {
        /// Pixels, without loss
        Png = "png",
        /// Lines and text that an editor can change
        Svg = "svg",
        /// A page to print
        Pdf = "pdf",
        /// Pixels, still or animated
        Gif = "gif",
        /// Pixels, with loss
        Jpeg = "jpeg",
        /// A web page on which to play the maze
        Html = "html",
    }
}

choices! {
    /// What an animated GIF shows.
    Animation, "animation" {
        /// The search, push by push
        Solve = "solve",
        /// The generator at work
        Generate = "gen",
    }
}

/// Draws mazes and graphs. Tiles that draw square cells are shown as those cells, with thin walls.
///
/// ```
/// use mazekit::{Generator, Picture, Renderer, Search};
///
/// let maze = Generator::new(6, 6).generate()?;
/// let mut svg = Vec::new();
/// Renderer::new().solve(Search::BreadthFirst).labels(true).render(&maze, Picture::Svg, &mut svg)?;
/// assert!(String::from_utf8_lossy(&svg).contains(">S</text>"));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Renderer {
    pub(super) method: Method,
    pub(super) explored: bool,
    pub(super) labels: bool,
    pub(super) graph: bool,
    pub(super) matrix: bool,
    pub(crate) title: Option<String>,
    pub(super) heat: bool,
    pub(super) tiles: bool,
    pub(super) overlay: bool,
    pub(super) cell: Option<u32>,
    pub(super) wall_width: Option<u32>,
    /// A wall width worked out from millimetres, which need not be whole pixels.
    pub(super) exact_wall: Option<f64>,
    pub(super) theme: Option<Theme>,
    pub(super) look: Look,
    pub(super) colours: Vec<(Part, [u8; 3])>,
    pub(super) animation: Option<Animation>,
    pub(super) speed: Option<f64>,
    pub(crate) paper: Paper,
    /// The part of a page that the picture is to fill.
    pub(super) frame: Option<Frame>,
    /// For the small solutions of a book.
    pub(super) has_bold_path: bool,
    pub(super) line_width: Option<f64>,
}

impl Renderer {
    /// A renderer with the light theme, and a cell size that suits each maze.
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws the path that this search finds, if it finds one. With [`labels`](Self::labels),
    /// [`graph`](Self::graph) or [`matrix`](Self::matrix) it is a maze's graph that is searched, unless the search
    /// or its order needs cells.
    pub fn solve(mut self, search: Search) -> Self {
        self.method.search = Some(search);
        self
    }

    /// Picks the order of the neighbours, as [`Solver::order`](crate::Solver::order) does.
    pub fn order(mut self, order: Order) -> Self {
        self.method.order = Some(order);
        self
    }

    /// Picks what depth first puts on its stack.
    pub fn push(mut self, push: Push) -> Self {
        self.method.push = Some(push);
        self
    }

    /// Draws the path that backtracking would list last.
    pub fn last(mut self, last: bool) -> Self {
        self.method.is_last = last;
        self
    }

    /// Shades what the search visited, and draws its path. The default search is depth first.
    pub fn explored(self, explored: bool) -> Self {
        Self { explored, ..self }
    }

    /// Writes the vertices' names on a maze.
    pub fn labels(self, labels: bool) -> Self {
        Self { labels, ..self }
    }

    /// Sets a maze's graph beside it.
    pub fn graph(self, graph: bool) -> Self {
        Self { graph, ..self }
    }

    /// Adds the adjacency matrix as a table, of up to 60 vertices. With [`labels`](Self::labels) and
    /// [`graph`](Self::graph) too, a maze becomes a handout: one page that also has the bare maze.
    pub fn matrix(self, matrix: bool) -> Self {
        Self { matrix, ..self }
    }

    /// Writes one line of up to 200 characters over the picture.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Colours each place by its distance from the start.
    pub fn heat(self, heat: bool) -> Self {
        Self { heat, ..self }
    }

    /// Draws one pixel for each tile, black and white, with no margin and no marks.
    pub fn tiles(self, tiles: bool) -> Self {
        Self { tiles, ..self }
    }

    /// Draws on the picture that the maze or graph was read from, in place of a plain figure. It is an error
    /// if there is none, or with an option that shapes or colours the walls and the floor.
    pub fn overlay(self, overlay: bool) -> Self {
        Self { overlay, ..self }
    }

    /// Sets the distance from one corridor to the next, in pixels.
    pub fn cell(self, pixels: u32) -> Self {
        Self { cell: Some(pixels), ..self }
    }

    /// Sets the width of thin walls, in pixels.
    pub fn wall_width(self, pixels: u32) -> Self {
        Self { wall_width: Some(pixels), ..self }
    }

    /// Picks a set of colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme: Some(theme), ..self }
    }

    /// Replaces one of the theme's colours with this red, green and blue.
    pub fn colour(mut self, part: Part, rgb: [u8; 3]) -> Self {
        self.colours.push((part, rgb));
        self
    }

    /// Makes the picture an animation, which must then be a [`Picture::Gif`].
    pub fn animate(self, animation: Animation) -> Self {
        Self { animation: Some(animation), ..self }
    }

    /// Plays an animation so many times as fast, from 0.05 to 20.
    pub fn speed(self, factor: f64) -> Self {
        Self { speed: Some(factor), ..self }
    }

    /// Sets a PDF's paper size in millimetres. The default is A4.
    pub fn paper(self, width: f64, height: f64) -> Self {
        Self { paper: Paper { width, height, ..self.paper }, ..self }
    }

    /// Sets a PDF's margin in millimetres. The default is 15.
    pub fn margin(self, millimetres: f64) -> Self {
        Self { paper: Paper { margin: millimetres, ..self.paper }, ..self }
    }

    /// Adds so many millimetres to each side of a PDF's paper, for a printer to cut off. The background fills them.
    pub fn bleed(self, millimetres: f64) -> Self {
        Self { paper: Paper { bleed: millimetres, ..self.paper }, ..self }
    }

    /// Sets the width of thin walls in a PDF, in millimetres.
    pub fn line_width(self, millimetres: f64) -> Self {
        Self { line_width: Some(millimetres), ..self }
    }

    pub(super) fn sets_colour(&self, part: Part) -> bool {
        self.colours.iter().any(|&(set, _)| set == part)
    }

    pub(crate) fn shows_a_search(&self) -> bool {
        self.draws_a_path() || self.heat || self.animation.is_some()
    }

    pub(super) fn draws_a_path(&self) -> bool {
        self.method.search.is_some() || self.method.is_last || self.explored
    }

    pub(crate) fn names_vertices(&self) -> bool {
        self.labels || self.graph || self.matrix
    }

    pub(super) fn is_handout(&self) -> bool {
        self.labels && self.graph && self.matrix
    }

    pub(crate) fn colours(&self) -> Colours {
        let mut overrides = self.colours.clone();
        if self.tiles && self.theme.is_none() {
            overrides.insert(0, (Part::Wall, [0; 3]));
        }
        Colours::new(self.theme.unwrap_or(Theme::Light), &overrides).with_opacities(&self.look.opacities)
    }
}

//! What a picture is to show, and how it is to look.

use super::backend::Paper;
use super::look::Look;
use super::paint::{Colours, OPAQUE, Part, Theme};
use crate::choice::choices;
use crate::error::{Notes, Result, error};
use crate::maze::Node;
use crate::puzzle::Puzzle;
use crate::search::{Search, Solution, Solver};

/// In pixels.
const MOST_CELL: u32 = 10_000;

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
    pub(super) solver: Option<Search>,
    pub(super) labels: bool,
    pub(super) graph: bool,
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
    pub(crate) paper: Paper,
    /// For the small solutions of a book.
    pub(super) has_bold_path: bool,
    pub(super) line_width: Option<f64>,
}

impl Renderer {
    /// A renderer with the light theme, and a cell size that suits each maze.
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws the path that this search finds, if it finds one.
    pub fn solve(self, search: Search) -> Self {
        Self { solver: Some(search), ..self }
    }

    /// Writes the vertices' names on a maze.
    pub fn labels(self, labels: bool) -> Self {
        Self { labels, ..self }
    }

    /// Sets a maze's graph beside it.
    pub fn graph(self, graph: bool) -> Self {
        Self { graph, ..self }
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

    /// Checks the options alone, before any maze is made or read.
    pub(crate) fn check(&self, picture: Picture) -> Result<()> {
        if let Some(key) = self.figure_option().filter(|_| self.overlay) {
            return Err(error!(Usage, "`{key}` is for a plain figure, so it cannot go with `overlay`"));
        }
        self.check_look()?;
        let fault = if self.animation.is_some() && picture != Picture::Gif {
            "`animate` needs a GIF; name the output FILE.gif"
        } else if self.animation.is_some() && self.heat {
            "`animate` colours the cells itself, so it cannot go with `heat`"
        } else if self.tiles && (self.labels || self.graph || self.animation.is_some()) {
            "`tiles` leaves no room for `labels`, `graph` or `animate`"
        } else if self.tiles && (self.cell.is_some() || self.wall_width.is_some()) {
            "`tiles` draws one pixel a tile, so it cannot go with `cell` or `wall-width`"
        } else if self.cell.is_some_and(|cell| !(1..=MOST_CELL).contains(&cell)) || self.wall_width == Some(0)
        {
            "`cell` must be from 1 to 10000 pixels, and `wall-width` at least 1"
        } else if self.line_width.is_some_and(|width| !(width > 0.0 && width.is_finite())) {
            "`line-width` must be above 0"
        } else {
            return self.paper.check();
        };
        Err(error!(Usage, "{fault}"))
    }

    /// The key of an option that only a plain figure can obey.
    pub(crate) fn figure_option(&self) -> Option<&'static str> {
        let options = [
            ("heat", self.heat),
            ("animate", self.animation.is_some()),
            ("tiles", self.tiles),
            ("cell", self.cell.is_some()),
            ("wall-width", self.wall_width.is_some()),
            ("line-width", self.line_width.is_some()),
            ("theme", self.theme.is_some()),
            ("background", self.sets_colour(Part::Background)),
            ("background", self.colours().opacity(Part::Background) < OPAQUE),
            ("wall-colour", self.sets_colour(Part::Wall)),
        ];
        options.into_iter().find_map(|(key, is_set)| is_set.then_some(key)).or(self.look.maze_option())
    }

    pub(super) fn sets_colour(&self, part: Part) -> bool {
        self.colours.iter().any(|&(set, _)| set == part)
    }

    pub(crate) fn shows_a_search(&self) -> bool {
        self.solver.is_some() || self.heat || self.animation.is_some()
    }

    pub(super) fn path(&self, puzzle: &Puzzle, notes: &mut Notes) -> Result<Vec<Node>> {
        Ok(self.solution(puzzle, notes)?.map_or(Vec::new(), |solution| solution.nodes().collect()))
    }

    pub(super) fn solution(&self, puzzle: &Puzzle, notes: &mut Notes) -> Result<Option<Solution>> {
        let Some(search) = self.solver else { return Ok(None) };
        puzzle.check_ends()?;
        let solution = Solver::new().algorithm(search).solve(puzzle)?;
        if !solution.is_solved() {
            notes.warn(format!("{search} finds no path, so none is drawn"));
        }
        Ok(Some(solution))
    }

    pub(crate) fn colours(&self) -> Colours {
        let mut overrides = self.colours.clone();
        if self.tiles && self.theme.is_none() {
            overrides.insert(0, (Part::Wall, [0; 3]));
        }
        Colours::new(self.theme.unwrap_or(Theme::Light), &overrides).with_opacities(&self.look.opacities)
    }
}

//! Pictures. One geometry makes a scene, and each back end draws it.

mod animate;
mod backend;
mod canvas;
mod font;
mod geometry;
mod graph_figure;
mod graph_layout;
mod marks;
mod scene;
mod stage;
mod theme;
mod walls;

use std::io::Write;

pub(crate) use backend::{Frame, Paper, Pdf, escape_xml};
pub(crate) use canvas::{Align, Canvas, Text, point};
pub(crate) use font::width as text_width;
use scene::Scene;
use stage::{Overlay, Stage};
use theme::Colours;
pub use theme::{Part, Theme};

use crate::choice::choices;
use crate::error::{Notes, Result, error};
use crate::limits;
use crate::maze::{Maze, Node};
use crate::puzzle::Puzzle;
use crate::search::{Search, Solver};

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
    solver: Option<Search>,
    labels: bool,
    graph: bool,
    heat: bool,
    tiles: bool,
    cell: Option<u32>,
    wall_width: Option<u32>,
    /// A wall width worked out from millimetres, which need not be whole pixels.
    exact_wall: Option<f64>,
    theme: Option<Theme>,
    colours: Vec<(Part, [u8; 3])>,
    animation: Option<Animation>,
    pub(crate) paper: Paper,
    line_width: Option<f64>,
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

    /// Sets the width of thin walls in a PDF, in millimetres.
    pub fn line_width(self, millimetres: f64) -> Self {
        Self { line_width: Some(millimetres), ..self }
    }

    /// Draws a maze or a graph. PNG, JPEG and SVG are streamed, so the picture is never in memory whole.
    pub fn render(&self, puzzle: impl Into<Puzzle>, picture: Picture, mut out: impl Write) -> Result<()> {
        self.render_noting(&puzzle.into(), picture, &mut out, &mut Notes::default())?;
        Ok(out.flush()?)
    }

    pub(crate) fn render_noting(
        &self,
        puzzle: &Puzzle,
        picture: Picture,
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        self.check(picture)?;
        match (self.animation, puzzle) {
            (Some(Animation::Solve), _) => return animate::film_search(self, puzzle, out),
            (Some(Animation::Generate), Puzzle::Maze(maze)) => {
                return animate::film_generator(self, maze, out);
            }
            (Some(Animation::Generate), _) => {
                return Err(error!(Usage, "--animate gen needs a maze, not a graph"));
            }
            (None, _) => {}
        }
        let puzzle = self.as_drawn(puzzle)?;
        let path = self.path(&puzzle, notes)?;
        let is_plain = !self.heat && self.theme.is_none() && self.colours.is_empty();
        if let (Puzzle::Maze(maze), Picture::Png, true) = (&puzzle, picture, self.tiles && is_plain) {
            check_pixels(maze.width(), maze.height())?;
            return backend::write_tile_png(maze, &path, self.colours().path, out);
        }
        if picture == Picture::Pdf {
            let mut pdf = Pdf::new(self.paper);
            let frame = self.paper.printable();
            let scene = self.scene_for(&puzzle, path, frame)?;
            pdf.add_page(scene.colours.background, |page| page.place(&scene, frame))?;
            return pdf.finish(None, out);
        }
        let scene = Stage::new(self, &puzzle, 0)?.scene(Overlay { path, ..Overlay::default() });
        if picture == Picture::Svg {
            return backend::write_svg(&scene, out);
        }
        check_pixels(scene.width, scene.height)?;
        match picture {
            Picture::Gif => backend::write_gif(&scene, out),
            Picture::Jpeg => backend::write_jpeg(&scene, out),
            _ => backend::write_png(&scene, out),
        }
    }

    /// A scene to be fitted into a frame on a page.
    pub(crate) fn page_scene(&self, maze: &Maze, frame: Frame) -> Result<Scene> {
        let puzzle = self.as_drawn(&maze.into())?;
        self.scene_for(&puzzle, self.path(&puzzle, &mut Notes::default())?, frame)
    }

    fn scene_for(&self, puzzle: &Puzzle, path: Vec<Node>, frame: Frame) -> Result<Scene> {
        // On paper only proportions count, and those of large cells look best.
        let mut options = Self { cell: self.cell.or(Some(44)), ..self.clone() };
        let mut stage = Stage::new(&options, puzzle, 0)?;
        // The wall's width changes the scale a little, and the scale the width.
        for millimetres in self.line_width.into_iter().flat_map(|width| [width; 3]) {
            options.exact_wall =
                Some(millimetres / frame.scale_for(stage.size.x.ceil(), stage.size.y.ceil()));
            stage = Stage::new(&options, puzzle, 0).map_err(|_| {
                error!(
                    Usage,
                    "lines {millimetres} mm wide would fill this maze's corridors; lower --line-width"
                )
            })?;
        }
        Ok(stage.scene(Overlay { path, ..Overlay::default() }))
    }

    /// Checks the options alone, before any maze is made or read.
    pub(crate) fn check(&self, picture: Picture) -> Result<()> {
        let fault = if self.animation.is_some() && picture != Picture::Gif {
            "--animate needs a GIF; name the output FILE.gif"
        } else if self.animation.is_some() && self.heat {
            "--animate colours the cells itself, so it cannot go with --heat"
        } else if self.tiles && (self.labels || self.graph || self.animation.is_some()) {
            "--tiles leaves no room for --labels, --graph or --animate"
        } else if self.tiles && (self.cell.is_some() || self.wall_width.is_some()) {
            "--tiles draws one pixel a tile, so it cannot go with --cell or --wall-width"
        } else if self.cell.is_some_and(|cell| !(1..=10_000).contains(&cell)) || self.wall_width == Some(0) {
            "--cell must be from 1 to 10000 pixels, and --wall-width at least 1"
        } else if self.line_width.is_some_and(|width| !(width > 0.0 && width.is_finite())) {
            "--line-width must be above 0"
        } else {
            return self.paper.check();
        };
        Err(error!(Usage, "{fault}"))
    }

    fn as_drawn(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        Ok(match puzzle {
            Puzzle::Maze(maze) if self.tiles => maze.to_tiles()?.into(),
            Puzzle::Graph(_) if self.tiles => {
                return Err(error!(Usage, "a graph has no tiles; convert it to a maze first"));
            }
            Puzzle::Maze(maze) => {
                let without_loss = |cells: &Maze| cells.to_tiles().is_ok_and(|tiles| tiles == *maze);
                maze.to_cells().ok().filter(without_loss).unwrap_or_else(|| maze.clone()).into()
            }
            Puzzle::Graph(_) => puzzle.clone(),
        })
    }

    fn path(&self, puzzle: &Puzzle, notes: &mut Notes) -> Result<Vec<Node>> {
        let Some(search) = self.solver else { return Ok(Vec::new()) };
        let solution = Solver::new().algorithm(search).solve(puzzle)?;
        if !solution.is_solved() {
            notes.warn(format!("{search} finds no path, so none is drawn"));
        }
        Ok(solution.nodes().collect())
    }

    pub(crate) fn colours(&self) -> Colours {
        let usual = if self.tiles { &[(Part::Wall, [0; 3])][..] } else { &[] };
        let usual = if self.theme.is_none() { usual } else { &[] };
        Colours::new(self.theme.unwrap_or(Theme::Light), &[usual, &self.colours].concat())
    }
}

fn check_pixels(width: usize, height: usize) -> Result<()> {
    // Coordinates pass through 32-bit floats and integers on their way to pixels.
    if (width as u64).saturating_mul(height as u64) > limits::PIXELS
        || width.max(height) > i32::MAX as usize / 8
    {
        return Err(error!(
            Limit,
            "{width}x{height} pixels are past the limit of 1,600 megapixels; lower --cell, or use --tiles or SVG"
        ));
    }
    Ok(())
}

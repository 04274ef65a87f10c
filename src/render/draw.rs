//! From a puzzle to a scene, and on to the back end that a picture needs.

use std::io::Write;

use super::animate;
use super::backend::{self, Frame};
use super::maze_figure::least_size;
use super::overlay;
use super::renderer::{Animation, Picture, Renderer};
use super::searched;
use super::stage::{Overlay, Scene, Stage};
use crate::error::{Notes, Result, error};
use crate::limits;
use crate::maze::{Layout, Maze, Shape};
use crate::puzzle::Puzzle;

/// On paper only proportions count, and those of large cells look best.
const PAPER_CELL: u32 = 44;
/// How often a wall's width on paper is worked out again. Each round leaves a small part of the error.
const FITTING_ROUNDS: usize = 3;
/// Coordinates pass through 32-bit floats and integers on their way to pixels.
const LONGEST_SIDE: usize = i32::MAX as usize / 8;

impl Renderer {
    /// Draws a maze or a graph. PNG, JPEG and SVG are streamed, so the picture is never in memory whole.
    pub fn render(&self, puzzle: impl Into<Puzzle>, picture: Picture, out: impl Write) -> Result<()> {
        self.render_with_notes(puzzle, picture, out).map(drop)
    }

    /// Also returns a line for each doubt (`warning: …`), such as a search that finds no path to draw.
    pub fn render_with_notes(
        &self,
        puzzle: impl Into<Puzzle>,
        picture: Picture,
        mut out: impl Write,
    ) -> Result<Vec<String>> {
        let mut notes = Notes::default();
        self.render_noting(&puzzle.into(), picture, &mut out, &mut notes)?;
        out.flush()?;
        Ok(notes.into_lines())
    }

    /// Refuses a picture that would be too large, before the maze is carved.
    pub(crate) fn check_layout(&self, layout: &Layout, picture: Picture) -> Result<()> {
        let [width, height] = least_size(self, layout);
        match picture {
            _ if self.tiles && layout.shape() != Shape::Square => Err(layout.shape().not_square()),
            _ if self.animation.is_some() => animate::check_size(width as f64 * height as f64),
            Picture::Gif | Picture::Jpeg => {
                check_pixels(width, height).and(backend::short_sides([width, height], picture).map(drop))
            }
            Picture::Png if !self.is_plain_tiles() => check_pixels(width, height),
            _ => Ok(()),
        }
    }

    pub(crate) fn render_noting(
        &self,
        puzzle: &Puzzle,
        picture: Picture,
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        self.check(picture)?;
        self.warn_of_idle_options(notes);
        self.warn_of_look(puzzle, picture, notes);
        if self.animation.is_some() {
            self.warn_of_letters(&Stage::new(self, puzzle, 0)?.scene(Overlay::default()), picture, notes);
        }
        match (self.animation, puzzle) {
            (None, _) if picture == Picture::Html => self.write_page(&self.as_drawn(puzzle)?, out, notes),
            (None, _) if self.overlay => {
                self.write_scene(&overlay::scene(self, &self.as_drawn(puzzle)?, notes)?, picture, out, notes)
            }
            (None, _) => self.render_still(&self.as_drawn(puzzle)?, picture, out, notes),
            (Some(Animation::Solve), _) => animate::film_search(self, puzzle, out, notes),
            (Some(Animation::Generate), Puzzle::Maze(maze)) => animate::film_generator(self, maze, out),
            (Some(Animation::Generate), _) => Err(error!(Usage, "`animate: gen` needs a maze, not a graph")),
        }
    }

    /// Such a PNG is written straight from the maze's bits, at any size.
    fn is_plain_tiles(&self) -> bool {
        self.tiles
            && !self.heat
            && self.theme.is_none()
            && self.colours.is_empty()
            && self.colours().are_opaque()
    }

    fn render_still(
        &self,
        puzzle: &Puzzle,
        picture: Picture,
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        let overlay = searched::outcome(self, puzzle, notes)?;
        let scene = match (picture, puzzle) {
            (Picture::Png, Puzzle::Maze(maze)) if self.is_plain_tiles() => {
                return backend::write_tile_png(maze, &overlay.path, self.colours().path, self.look.dpi, out);
            }
            (Picture::Pdf, _) => self.fitted_scene(puzzle, overlay, self.paper.printable())?,
            _ => Stage::new(self, puzzle, overlay.caption.len())?.scene(overlay),
        };
        if picture == Picture::Pdf && self.has_hairlines(&scene, self.paper.printable()) {
            notes.warn("the cells are too small for walls of 0.75 pt; to print this, use a larger `paper`");
        }
        self.write_scene(&scene, picture, out, notes)
    }

    fn write_scene(
        &self,
        scene: &Scene,
        picture: Picture,
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        self.warn_of_letters(scene, picture, notes);
        let write_pixels = match picture {
            Picture::Pdf => {
                let mut pdf = self.pdf();
                pdf.add_page(scene.colours.background, |page| page.place(scene, self.paper.printable()))?;
                return pdf.finish(self.title.as_deref(), out);
            }
            Picture::Svg | Picture::Html => return backend::write_svg(scene, out),
            Picture::Png => backend::write_png,
            Picture::Gif => backend::write_gif,
            Picture::Jpeg => backend::write_jpeg,
        };
        check_pixels(scene.width, scene.height)?;
        write_pixels(scene, out)
    }

    /// A scene to be fitted into a frame on a page.
    pub(crate) fn page_scene(&self, maze: &Maze, frame: Frame) -> Result<Scene> {
        let puzzle = self.as_drawn(&maze.into())?;
        self.fitted_scene(&puzzle, searched::outcome(self, &puzzle, &mut Notes::default())?, frame)
    }

    fn fitted_scene(&self, puzzle: &Puzzle, overlay: Overlay, frame: Frame) -> Result<Scene> {
        let mut options = Self { cell: self.cell.or(Some(PAPER_CELL)), frame: Some(frame), ..self.clone() };
        let mut stage = Stage::new(&options, puzzle, overlay.caption.len())?;
        if let Some(width) = self.wall_on_paper(&stage, frame) {
            // The wall's width changes the scale a little, and the scale the width.
            for _ in 0..FITTING_ROUNDS {
                options.exact_wall = Some(width / frame.scale_for(stage.size.x.ceil(), stage.size.y.ceil()));
                stage = match Stage::new(&options, puzzle, overlay.caption.len()) {
                    Ok(fitted) => fitted,
                    // Walls that nobody asked for stay as thin as they must.
                    Err(_) if self.line_width.is_none() || self.exact_wall.is_some() => break,
                    Err(_) => {
                        let width = width as f32;
                        return Err(error!(
                            Usage,
                            "lines {width} mm wide would fill this maze's corridors; lower `line-width`"
                        ));
                    }
                };
            }
        }
        Ok(stage.scene(overlay))
    }

    /// Tiles are drawn as cells where that loses nothing.
    fn as_drawn(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        match puzzle {
            Puzzle::Maze(maze) if self.tiles => match maze.more_than_walls() {
                Some(more) => {
                    Err(error!(Unsupported, "one pixel a tile cannot show {more}; leave out `tiles`"))
                }
                None => Ok(maze.to_tiles()?.into()),
            },
            Puzzle::Graph(_) if self.tiles => {
                Err(error!(Usage, "a graph has no tiles; convert it to a maze first"))
            }
            Puzzle::Maze(maze) => {
                let is_lossless = |cells: &Maze| cells.to_tiles().is_ok_and(|tiles| tiles == *maze);
                Ok(maze.to_cells().ok().filter(is_lossless).unwrap_or_else(|| maze.clone()).into())
            }
            Puzzle::Graph(_) => Ok(puzzle.clone()),
        }
    }
}

fn check_pixels(width: usize, height: usize) -> Result<()> {
    if (width as u64).saturating_mul(height as u64) > limits::PIXELS || width.max(height) > LONGEST_SIDE {
        return Err(error!(
            Limit,
            "{width}x{height} pixels are past the limit of 1,600 megapixels; lower `cell`, \
             or use SVG, or a PNG with `tiles` in the default colours"
        ));
    }
    Ok(())
}

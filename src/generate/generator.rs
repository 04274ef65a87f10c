//! What kind of maze to make.

use std::ops::RangeInclusive;

use super::algorithms::Algorithm;
use super::mask::{Mask, MaskParts, Outline, Stencil};
use super::placement::Ends;
use crate::choice::choices;
use crate::maze::{Shape, Wrap};
use crate::stats::Measure;

choices! {
    /// How hard a maze is among those that the same options give.
    Difficulty, "difficulty" {
        /// The easiest third
        Easy = "easy",
        /// The middle third
        Medium = "medium",
        /// The hardest third
        Hard = "hard",
    }
}

/// Makes mazes. The same options and seed give the same maze on every platform and in every release.
///
/// ```
/// use mazekit::{Algorithm, Generator, Shape};
///
/// let generator = Generator::new(12, 8).shape(Shape::Hex).algorithm(Algorithm::Wilson).seed(7);
/// assert_eq!(generator.generate()?, generator.generate()?);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) shape: Shape,
    pub(super) levels: usize,
    pub(super) stairs: Option<f64>,
    pub(super) wrap: Option<Wrap>,
    pub(super) weave: f64,
    pub(super) terrain: Option<usize>,
    pub(super) algorithm: Algorithm,
    pub(super) seed: Option<u64>,
    pub(super) stencil: Stencil,
    pub(super) braid: f64,
    pub(super) ends: Option<Ends>,
    pub(super) start: Option<String>,
    pub(super) chosen_ends: Vec<String>,
    pub(super) exits: usize,
    pub(super) newest: Option<f64>,
    pub(super) density: Option<f64>,
    pub(super) solvable: bool,
    pub(super) unsolvable: bool,
    pub(super) closed: bool,
    pub(super) demands: Vec<(Measure, RangeInclusive<usize>)>,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) attempts: Option<usize>,
}

impl Generator {
    /// A backtracker for so many columns and rows of square cells. A round maze has `height` rings, the
    /// centre included, and ignores `width`. For [`Algorithm::Scatter`], [`Algorithm::Rooms`] and
    /// [`Algorithm::Caves`] the size is in tiles.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            shape: Shape::Square,
            levels: 1,
            stairs: None,
            wrap: None,
            weave: 0.0,
            terrain: None,
            algorithm: Algorithm::Backtracker,
            seed: None,
            stencil: Stencil::default(),
            braid: 0.0,
            ends: None,
            start: None,
            chosen_ends: Vec::new(),
            exits: 1,
            newest: None,
            density: None,
            solvable: false,
            unsolvable: false,
            closed: false,
            demands: Vec::new(),
            difficulty: None,
            attempts: None,
        }
    }

    /// Picks the shape of the cells.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Stacks so many floors of this size, joined by stairs. The start is on the first and the end on the last.
    pub fn levels(self, levels: usize) -> Self {
        Self { levels, ..self }
    }

    /// The share of a level's cells, from 0 to 1, in which the algorithm may put stairs up. The default is 0.08,
    /// but at least nine cells.
    pub fn stairs(self, share: f64) -> Self {
        Self { stairs: Some(share), ..self }
    }

    /// Joins edges to the opposite ones, to make a cylinder or a torus.
    pub fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap: Some(wrap), ..self }
    }

    /// Lets passages between square cells cross over and under. At 1, a quarter of the inner cells are crossings.
    pub fn weave(self, share: f64) -> Self {
        Self { weave: share, ..self }
    }

    /// Lays patches of floor that cost from 1 to `highest`, which is at most 1000. The walls stay the same.
    pub fn terrain(self, highest: usize) -> Self {
        Self { terrain: Some(highest), ..self }
    }

    /// Picks the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Fixes the seed. Without one, each maze draws its own, which [`Maze::seed`](crate::Maze::seed) tells.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Keeps only the cells inside a mask. If it has several parts, bridges join all but the specks.
    pub fn mask(mut self, mask: Mask) -> Self {
        self.stencil.mask = Some(mask);
        self
    }

    /// Keeps only the cells inside a built-in mask, which keeps its proportions.
    pub fn outline(mut self, outline: Outline) -> Self {
        self.stencil.outline = Some(outline);
        self
    }

    /// Keeps only the cells of these words, set in bold, and bridges from each letter to the next. A capital
    /// reads well at about 25 columns and 20 rows of squares; at much less, a warning names a better size.
    pub fn text(mut self, words: impl Into<String>) -> Self {
        self.stencil.text = Some(words.into());
        self
    }

    /// Makes a perfect maze whose solution fills the inside of a mask. It needs even numbers of columns and
    /// rows, of squares or hexagons, and takes the place of the algorithm.
    pub fn solution_picture(mut self, picture: Mask) -> Self {
        self.stencil.picture = Some(picture);
        self
    }

    /// Picks the parts of a mask or a solution's picture that are used.
    pub fn mask_parts(mut self, parts: MaskParts) -> Self {
        self.stencil.parts = Some(parts);
        self
    }

    /// Takes all that a mask or a solution's picture encloses to be inside it too.
    pub fn fill_mask(mut self, fill: bool) -> Self {
        self.stencil.fills = fill;
        self
    }

    /// Fits a mask or a solution's picture into the middle of the maze, where it would be stretched.
    pub fn keep_proportions(mut self, keep: bool) -> Self {
        self.stencil.keeps_proportions = keep;
        self
    }

    /// Takes the size that suits the mask, the words, the outline or the solution's picture, if there is one.
    pub(crate) fn at_usual_size(self) -> crate::error::Result<Self> {
        // A room or a cavern takes many tiles.
        let least = if self.algorithm.makes_dungeons() { self.algorithm.usual_size().0 } else { 0 };
        let (width, height) =
            self.stencil.usual_size(self.shape, least)?.unwrap_or((self.width, self.height));
        Ok(Self { width, height, ..self })
    }

    pub(crate) fn sized(self, width: usize, height: usize) -> Self {
        Self { width, height, ..self }
    }

    /// Removes this share of the dead ends, from 0 to 1, by adding loops.
    pub fn braid(self, share: f64) -> Self {
        Self { braid: share, ..self }
    }

    /// Places the start and the end. The default is [`Ends::Centre`] for a round maze,
    /// [`Ends::Farthest`] for a torus or a dungeon, and else [`Ends::Sides`].
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends: Some(ends), ..self }
    }

    /// Starts at `ROW,COL`, or `LEVEL,ROW,COL`. A side after that, as in `0,3,N`, makes an opening. Squares and
    /// triangles have `N`, `E`, `S` and `W`, hexagons also `NE`, `SE`, `SW` and `NW`, and rings `OUT` and `IN`.
    /// In a dungeon, a tunnel is dug to the tile.
    pub fn start(self, place: &str) -> Self {
        Self { start: Some(place.to_owned()), ..self }
    }

    /// Adds an end, given as the [`start`](Self::start) is.
    pub fn end(mut self, place: &str) -> Self {
        self.chosen_ends.push(place.to_owned());
        self
    }

    /// Sets the number of ends. Those after the first are random openings in the outer wall, or random
    /// cells with [`Ends::Random`].
    pub fn exits(self, exits: usize) -> Self {
        Self { exits, ..self }
    }

    /// For [`Algorithm::GrowingTree`]: how often, from 0 to 1, the newest cell grows rather than a random
    /// one. The default is 0.75.
    pub fn newest(self, share: f64) -> Self {
        Self { newest: Some(share), ..self }
    }

    /// For [`Algorithm::Scatter`]: the share of tiles that are wall, from 0 to 1. The default is 0.3.
    pub fn density(self, share: f64) -> Self {
        Self { density: Some(share), ..self }
    }

    /// For [`Algorithm::Scatter`]: clears a way through if chance left none. Other mazes always have one.
    pub fn solvable(self, solvable: bool) -> Self {
        Self { solvable, ..self }
    }

    /// Cuts the maze into two large parts, so that no path leads from the start to an end.
    pub fn unsolvable(self, unsolvable: bool) -> Self {
        Self { unsolvable, ..self }
    }

    /// Walls up the openings, and leaves the start and the ends on their cells.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Draws mazes until this measure, and every other one required, is in its range.
    pub fn require(mut self, measure: Measure, range: RangeInclusive<usize>) -> Self {
        self.demands.push((measure, range));
        self
    }

    /// How many mazes may be drawn to meet the demands. The default is as many as hold about 20 million cells.
    pub fn attempts(self, attempts: usize) -> Self {
        Self { attempts: Some(attempts), ..self }
    }

    /// Draws mazes until one is in this third of the difficulties that the other options give.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }
}

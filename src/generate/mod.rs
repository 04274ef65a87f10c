//! Maze generation: the algorithms, masks, braiding, the placement of ends, and demands on the result.

mod algorithms;
mod braid;
mod carver;
mod mask;
mod placement;
mod plan;
mod sieve;

use std::ops::RangeInclusive;

pub use algorithms::Algorithm;
pub(crate) use carver::Change;
pub use mask::Mask;
pub use placement::Ends;
pub(crate) use plan::Plan;
pub use sieve::Difficulty;
pub(crate) use sieve::Sieve;

use crate::error::{Notes, Result};
use crate::maze::{Maze, Shape};
use crate::random::fresh_seed;
use crate::stats::Measure;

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
    width: usize,
    height: usize,
    shape: Shape,
    algorithm: Algorithm,
    seed: Option<u64>,
    mask: Option<Mask>,
    braid: f64,
    ends: Option<Ends>,
    exits: usize,
    newest: Option<f64>,
    density: Option<f64>,
    solvable: bool,
    demands: Vec<(Measure, RangeInclusive<usize>)>,
    difficulty: Option<Difficulty>,
}

impl Generator {
    /// A backtracker for so many columns and rows of square cells. A round maze has `height` rings, the
    /// centre included, and ignores `width`. For [`Algorithm::Scatter`] the size is in tiles.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            shape: Shape::Square,
            algorithm: Algorithm::Backtracker,
            seed: None,
            mask: None,
            braid: 0.0,
            ends: None,
            exits: 1,
            newest: None,
            density: None,
            solvable: false,
            demands: Vec::new(),
            difficulty: None,
        }
    }

    /// Picks the shape of the cells.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Picks the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Fixes the seed. Without one, each maze draws its own, which [`Maze::seed`] tells.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Keeps only the cells inside a mask, or inside its largest part if it has several.
    pub fn mask(self, mask: Mask) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Removes this share of the dead ends, from 0 to 1, by adding loops.
    pub fn braid(self, share: f64) -> Self {
        Self { braid: share, ..self }
    }

    /// Places the start and the end. The default is [`Ends::Centre`] for a round maze, else [`Ends::Sides`].
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends: Some(ends), ..self }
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

    /// Draws mazes until this measure, and every other one required, is in its range.
    pub fn require(mut self, measure: Measure, range: RangeInclusive<usize>) -> Self {
        self.demands.push((measure, range));
        self
    }

    /// Draws mazes until one is in this third of the difficulties that the other options give.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Makes a maze. It is an error if the options contradict each other, the size is past the limit, or no
    /// maze meets the demands within a few seconds' work.
    pub fn generate(&self) -> Result<Maze> {
        Sieve::new(self, &mut Notes::default())?.draw(self.seed.unwrap_or_else(fresh_seed), None)
    }
}

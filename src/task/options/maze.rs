//! The options of `gen`, and of `gen:` in a recipe.

use std::path::{Path, PathBuf};

use super::optional::Optional;
use super::values::{Demand, Size};
use crate::error::{Result, error};
use crate::generate::{Algorithm, Difficulty, Ends, Generator, Mask};
use crate::maze::{Shape, Wrap};
use crate::task::world::World;

/// Without a size, a mask up to this long keeps its own, and a longer one is shrunk to half of it.
const LONGEST_OWN_MASK: usize = 100;

#[derive(Clone, Debug, Default)]
pub(in crate::task) struct MazeOptions {
    pub(super) size: Option<Size>,
    pub(super) algorithm: Option<Algorithm>,
    pub(super) shape: Option<Shape>,
    pub(super) levels: Option<usize>,
    pub(super) stairs: Option<f64>,
    pub(super) wrap: Option<Wrap>,
    pub(super) weave: Option<f64>,
    pub(super) mask: Option<PathBuf>,
    pub(super) braid: Option<f64>,
    pub(super) ends: Option<Ends>,
    pub(super) start: Option<String>,
    pub(super) chosen_ends: Vec<String>,
    pub(super) exits: Option<usize>,
    pub(super) require: Vec<Demand>,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) attempts: Option<usize>,
    pub(super) newest: Option<f64>,
    pub(super) density: Option<f64>,
    pub(super) solvable: bool,
    pub(super) unsolvable: bool,
    pub(in crate::task) closed: bool,
}

impl MazeOptions {
    pub(in crate::task) fn shape(&self) -> Shape {
        self.shape.unwrap_or(Shape::Square)
    }

    pub(in crate::task) fn algorithm(&self) -> Algorithm {
        self.algorithm.unwrap_or(Algorithm::Backtracker)
    }

    pub(in crate::task) fn mask_path(&self, folder: &Path) -> Option<PathBuf> {
        self.mask.as_ref().map(|mask| folder.join(mask))
    }

    /// A mask's path is taken from `folder`.
    pub(in crate::task) fn generator(&self, folder: &Path, world: World<'_>) -> Result<Generator> {
        let read_mask = |path: PathBuf| world.read(Some(&path), |file| Mask::read(file));
        let mask = self.mask_path(folder).map(read_mask).transpose()?;
        let Size(width, height) = self.size(mask.as_ref())?;
        let generator = Generator::new(width, height)
            .shape(self.shape())
            .algorithm(self.algorithm())
            .solvable(self.solvable)
            .unsolvable(self.unsolvable)
            .closed(self.closed)
            .maybe(self.levels, Generator::levels)
            .maybe(self.stairs, Generator::stairs)
            .maybe(self.wrap, Generator::wrap)
            .maybe(self.weave, Generator::weave)
            .maybe(self.braid, Generator::braid)
            .maybe(self.exits, Generator::exits)
            .maybe(mask, Generator::mask)
            .maybe(self.ends, Generator::ends)
            .maybe(self.start.as_deref(), Generator::start)
            .maybe(self.attempts, Generator::attempts)
            .maybe(self.newest, Generator::newest)
            .maybe(self.density, Generator::density)
            .maybe(self.difficulty, Generator::difficulty);
        let generator = self.chosen_ends.iter().fold(generator, |generator, end| generator.end(end));
        let require = |generator: Generator, Demand(measure, range)| generator.require(measure, range);
        Ok(self.require.iter().cloned().fold(generator, require))
    }

    fn size(&self, mask: Option<&Mask>) -> Result<Size> {
        let is_round = self.shape() == Shape::Round;
        let (usual_width, usual_height) = self.algorithm().usual_size();
        match (self.size, mask.map(Mask::size)) {
            (Some(Size(width, height)), _) if is_round && width != height => {
                Err(error!(Usage, "a round maze has rings, not columns and rows; give `size` one number"))
            }
            (Some(size), _) => Ok(size),
            (None, Some((width, height))) if !is_round => {
                let longest = width.max(height);
                let wanted = if longest <= LONGEST_OWN_MASK { longest } else { LONGEST_OWN_MASK / 2 };
                // A room or a cavern takes many tiles.
                let wanted = if self.algorithm().makes_dungeons() { wanted.max(usual_width) } else { wanted };
                Ok(Size((width * wanted).div_ceil(longest), (height * wanted).div_ceil(longest)))
            }
            (None, _) => Ok(Size(usual_width, usual_height)),
        }
    }
}

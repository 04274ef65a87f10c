//! The options of `gen`, and of `gen:` in a recipe.

use std::path::{Path, PathBuf};

use super::optional::Optional;
use super::values::{Demand, Size};
use crate::error::{Result, error};
use crate::format::Needs;
use crate::generate::{Algorithm, Difficulty, Ends, Generator, Mask, MaskParts, Outline};
use crate::maze::{Shape, Wrap};
use crate::task::world::World;

#[derive(Clone, Debug, Default)]
pub(in crate::task) struct MazeOptions {
    pub(super) size: Option<Size>,
    pub(super) algorithm: Option<Algorithm>,
    pub(super) shape: Option<Shape>,
    pub(super) levels: Option<usize>,
    pub(super) stairs: Option<f64>,
    pub(super) wrap: Option<Wrap>,
    pub(super) weave: Option<f64>,
    pub(super) terrain: Option<usize>,
    pub(super) mask: Option<PathBuf>,
    pub(super) outline: Option<Outline>,
    pub(super) text: Option<String>,
    pub(super) solution_picture: Option<PathBuf>,
    pub(super) mask_parts: Option<MaskParts>,
    pub(super) fill_mask: bool,
    pub(super) keep_proportions: bool,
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
    pub(in crate::task) unsolvable: bool,
    pub(in crate::task) closed: bool,
}

impl MazeOptions {
    fn shape(&self) -> Shape {
        self.shape.unwrap_or(Shape::Square)
    }

    /// What a format must hold, as far as the options tell.
    pub(in crate::task) fn needs(&self) -> Needs {
        Needs {
            other_shape: self.shape() != Shape::Square,
            crossings: self.weave.is_some_and(|share| share > 0.0),
            levels: self.levels.is_some_and(|levels| levels > 1),
            costs: self.terrain.is_some_and(|highest| highest > 1),
            wrap: self.wrap.is_some(),
        }
    }

    pub(in crate::task) fn algorithm(&self) -> Algorithm {
        self.algorithm.unwrap_or(Algorithm::Backtracker)
    }

    /// The file of the mask or of the solution's picture, which do not go together.
    pub(in crate::task) fn mask_path(&self, folder: &Path) -> Option<PathBuf> {
        self.mask.as_ref().or(self.solution_picture.as_ref()).map(|mask| folder.join(mask))
    }

    /// A mask's path is taken from `folder`.
    pub(in crate::task) fn generator(&self, folder: &Path, world: World<'_>) -> Result<Generator> {
        let read_mask = |path: &PathBuf| world.read(Some(&folder.join(path)), |file| Mask::read(file));
        let mask = self.mask.as_ref().map(read_mask).transpose()?;
        let picture = self.solution_picture.as_ref().map(read_mask).transpose()?;
        let Size(width, height) = self.size()?;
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
            .maybe(self.terrain, Generator::terrain)
            .maybe(self.braid, Generator::braid)
            .maybe(self.exits, Generator::exits)
            .maybe(mask, Generator::mask)
            .maybe(self.outline, Generator::outline)
            .maybe(self.text.clone(), Generator::text)
            .maybe(picture, Generator::solution_picture)
            .maybe(self.mask_parts, Generator::mask_parts)
            .fill_mask(self.fill_mask)
            .keep_proportions(self.keep_proportions)
            .maybe(self.ends, Generator::ends)
            .maybe(self.start.as_deref(), Generator::start)
            .maybe(self.attempts, Generator::attempts)
            .maybe(self.newest, Generator::newest)
            .maybe(self.density, Generator::density)
            .maybe(self.difficulty, Generator::difficulty);
        let generator = self.chosen_ends.iter().fold(generator, |generator, end| generator.end(end));
        let generator = if self.size.is_none() { generator.at_usual_size()? } else { generator };
        let require = |generator: Generator, Demand(measure, range)| generator.require(measure, range);
        Ok(self.require.iter().cloned().fold(generator, require))
    }

    fn size(&self) -> Result<Size> {
        let (width, height) = self.algorithm().usual_size();
        match self.size.unwrap_or(Size(width, height)) {
            Size(width, height) if self.shape() == Shape::Round && width != height => {
                Err(error!(Usage, "a round maze has rings, not columns and rows; give `size` one number"))
            }
            size => Ok(size),
        }
    }
}

//! The options of `gen`, and of `gen:` in a recipe.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::optional::Optional;
use super::values::{self, choice};
use crate::error::{Error, Result, error};
use crate::generate::{Algorithm, Difficulty, Ends, Generator, Mask};
use crate::maze::Shape;
use crate::stats::Measure;

/// Without `--size`, a mask up to this long keeps its own size, and a longer one is shrunk to half of it.
const LONGEST_OWN_MASK: usize = 100;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Maze")]
pub(crate) struct MazeOptions {
    /// Columns x rows, or N for a square or N rings [default: 10x10, or the mask's]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<(usize, usize)>,
    /// How to carve; see below
    #[arg(long, value_name = "NAME", default_value = "backtracker", value_parser = choice::<Algorithm>())]
    #[arg(hide_possible_values = true)]
    pub(crate) algorithm: Algorithm,
    /// The shape of the cells
    #[arg(long, default_value = "square", value_parser = choice::<Shape>())]
    pub(crate) shape: Shape,
    /// Fill only the dark part of this picture or text
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    /// The share of dead ends to remove
    #[arg(long, value_name = "0..1", default_value_t = 0.0, hide_default_value = true)]
    braid: f64,
    /// Where to start and end [default: sides; round: centre]
    #[arg(long, value_name = "WHERE", value_parser = choice::<Ends>())]
    ends: Option<Ends>,
    /// The number of ends
    #[arg(long, value_name = "N", default_value_t = 1)]
    exits: usize,
    /// Draw mazes until this field of `stats` is in range; repeatable
    #[arg(long, value_name = "FIELD=MIN..MAX", value_parser = values::demand)]
    require: Vec<(Measure, RangeInclusive<usize>)>,
    /// Draw mazes until one is in this third of its kind
    #[arg(long, value_name = "LEVEL", value_parser = choice::<Difficulty>())]
    difficulty: Option<Difficulty>,
    /// growing-tree: how often the newest cell grows, not a random one [default: 0.75]
    #[arg(long, value_name = "0..1")]
    newest: Option<f64>,
    /// scatter: the share of tiles that are wall [default: 0.3]
    #[arg(long, value_name = "0..1")]
    density: Option<f64>,
    /// scatter: make sure that there is a path
    #[arg(long)]
    solvable: bool,
}

impl MazeOptions {
    pub(crate) fn mask_path(&self, folder: &Path) -> Option<PathBuf> {
        self.mask.as_ref().map(|mask| folder.join(mask))
    }

    /// A mask's path is taken from `folder`.
    pub(crate) fn generator(&self, folder: &Path) -> Result<Generator> {
        let mask = self.mask_path(folder).map(|path| read_mask(&path)).transpose()?;
        let (width, height) = self.size(mask.as_ref())?;
        let mut generator = Generator::new(width, height)
            .shape(self.shape)
            .algorithm(self.algorithm)
            .braid(self.braid)
            .exits(self.exits)
            .solvable(self.solvable)
            .maybe(mask, Generator::mask)
            .maybe(self.ends, Generator::ends)
            .maybe(self.newest, Generator::newest)
            .maybe(self.density, Generator::density)
            .maybe(self.difficulty, Generator::difficulty);
        for (measure, range) in &self.require {
            generator = generator.require(*measure, range.clone());
        }
        Ok(generator)
    }

    fn size(&self, mask: Option<&Mask>) -> Result<(usize, usize)> {
        let is_round = self.shape == Shape::Round;
        match (self.size, mask.map(Mask::size)) {
            (Some((width, height)), _) if is_round && width != height => {
                Err(error!(Usage, "a round maze has rings, not columns and rows; give --size one number"))
            }
            (Some(size), _) => Ok(size),
            (None, Some((width, height))) if !is_round => {
                let longest = width.max(height);
                let wanted = if longest <= LONGEST_OWN_MASK { longest } else { LONGEST_OWN_MASK / 2 };
                Ok(((width * wanted).div_ceil(longest), (height * wanted).div_ceil(longest)))
            }
            (None, _) => Ok((10, 10)),
        }
    }
}

fn read_mask(path: &Path) -> Result<Mask> {
    File::open(path).map_err(Error::from).and_then(Mask::read).map_err(|error| error.in_file(path.display()))
}

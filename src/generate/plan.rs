//! A generator's options, checked once and ready to make any number of mazes.

use std::sync::Arc;

use super::algorithms::Algorithm;
use super::carving::{Blank, Method, Tuning, Watcher};
use super::generator::Generator;
use super::mask::largest_part;
use super::placement::{Ends, ensure_path, place_ends};
use crate::bits::Bits;
use crate::error::{Error, Notes, Result, error};
use crate::maze::{Layout, Maze, Origin, Shape, nodes_in};
use crate::random::Share;

const DEFAULT_NEWEST: f64 = 0.75;
const DEFAULT_DENSITY: f64 = 0.3;

pub(crate) struct Plan {
    pub(super) layout: Layout,
    algorithm: Algorithm,
    /// The cells inside the mask.
    masked: Option<Bits>,
    tuning: Tuning,
    braid: Share,
    ends: Ends,
    closed: bool,
    origin: Origin,
}

impl Plan {
    pub(super) fn new(options: &Generator, notes: &mut Notes) -> Result<Self> {
        check_options(options)?;
        let Generator { width, height, shape, algorithm, .. } = *options;
        let is_tiles = matches!(algorithm.method(), Method::Tiles(_));
        let layout =
            if is_tiles { Layout::tiles(width, height)? } else { Layout::cells(shape, width, height)? };
        let (newest, density) =
            (options.newest.unwrap_or(DEFAULT_NEWEST), options.density.unwrap_or(DEFAULT_DENSITY));
        let ends =
            options.ends.unwrap_or(if layout.rim().ends_at_centre() { Ends::Centre } else { Ends::Sides });
        let has_openings =
            matches!(ends, Ends::Sides | Ends::Centre) || options.exits > 1 && ends != Ends::Random;
        if options.closed && (is_tiles || !has_openings) {
            notes.warn("`closed` has no effect, since these mazes have no openings");
        }
        Ok(Self {
            tuning: Tuning {
                newest: Share::new(newest, "`newest`")?,
                density: Share::new(density, "`density`")?,
            },
            braid: Share::new(options.braid, "`braid`")?,
            masked: options.mask.as_ref().map(|mask| mask.cells(&layout, notes)).transpose()?,
            origin: Origin {
                algorithm: algorithm.to_string(),
                seed: 0,
                ends: ends.to_string(),
                exits: options.exits,
                braid: options.braid,
                newest: (algorithm == Algorithm::GrowingTree).then_some(newest),
                density: is_tiles.then_some(density),
                solvable: options.solvable,
            },
            layout,
            algorithm,
            ends,
            closed: options.closed,
        })
    }

    /// The plan that made a maze, from the record that it carries, and the seed.
    pub(crate) fn of(maze: &Maze) -> Result<(Self, u64)> {
        let Some(origin) = &maze.origin else {
            return Err(error!(
                Usage,
                "this input does not record how it was made; use gen with `output: FILE.gif`, \
                 or with `to: json`"
            ));
        };
        let maze = if origin.density.is_some() { maze.clone() } else { maze.to_cells()? };
        let options = Generator {
            shape: maze.shape(),
            algorithm: origin.algorithm.parse()?,
            ends: Some(origin.ends.parse()?),
            exits: origin.exits,
            braid: origin.braid,
            newest: origin.newest,
            density: origin.density,
            solvable: origin.solvable,
            ..Generator::new(maze.width(), maze.height())
        };
        let mut plan = Self::new(&options, &mut Notes::default())?;
        // The mask is not recorded, but it is what the maze fills.
        if matches!(plan.algorithm.method(), Method::AnyShape(..)) && maze.cells().count() < plan.cell_count()
        {
            let mut cells = Bits::new(maze.topology().bit_len());
            nodes_in(maze.topology(), &maze.open).for_each(|cell| cells.set(cell));
            plan.masked = Some(largest_part(maze.topology(), cells, &mut Notes::default())?);
        }
        // Nor is it recorded whether the openings were walled up.
        plan.closed = origin.density.is_none() && !maze.has_opening();
        if plan.make(origin.seed, None)?.open != maze.open {
            return Err(error!(
                Input,
                "this maze is not the one that its record of algorithm and seed makes"
            ));
        }
        Ok((plan, origin.seed))
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.layout.node_count()
    }

    pub(crate) fn make(&self, seed: u64, watcher: Watcher<'_>) -> Result<Maze> {
        let blank = Blank {
            layout: &self.layout,
            masked: self.masked.as_ref(),
            tuning: self.tuning,
            // A share that rounds to nothing still shuffles the dead ends, and so moves random exits.
            braid: (self.origin.braid > 0.0).then_some(self.braid),
            seed,
            watcher,
        };
        let (open, mut random) =
            self.algorithm.method().run(blank).ok_or_else(|| needs_rows(self.algorithm))??;
        let origin = Some(Arc::new(Origin { seed, ..self.origin.clone() }));
        let mut maze = Maze { origin, ..Maze::new(self.layout.clone(), open) };
        place_ends(&mut maze, self.ends, self.origin.exits, &mut random)?;
        if self.origin.solvable && maze.is_tiles() {
            ensure_path(&mut maze, &mut random);
        }
        if self.closed && !maze.is_tiles() { maze.closed() } else { Ok(maze) }
    }
}

fn check_options(options: &Generator) -> Result<()> {
    let algorithm = options.algorithm;
    let is_tiles = matches!(algorithm.method(), Method::Tiles(_));
    if !matches!(algorithm.method(), Method::AnyShape(..))
        && (options.shape != Shape::Square || options.mask.is_some())
    {
        return Err(needs_rows(algorithm));
    }
    let fault = if options.newest.is_some() && algorithm != Algorithm::GrowingTree {
        "`newest` goes with `algorithm: growing-tree`"
    } else if options.density.is_some() && !is_tiles {
        "`density` goes with `algorithm: scatter`"
    } else if options.braid != 0.0 && is_tiles {
        "`braid` needs cells, and scatter makes tiles; lower `density` instead"
    } else if options.exits == 0 {
        "`exits` must be at least 1"
    } else if let Some(fault) = options.shape.size_fault(options.width, options.height) {
        fault
    } else {
        return Ok(());
    };
    Err(error!(Usage, "{fault}"))
}

fn needs_rows(algorithm: Algorithm) -> Error {
    let fitting = Algorithm::all().filter(|other| matches!(other.method(), Method::AnyShape(..)));
    error!(
        Unsupported,
        "{algorithm} needs whole rows of squares, without a mask; for other shapes and masks, \
         `algorithm` can be {}",
        fitting.map(|other| other.to_string()).collect::<Vec<_>>().join(", ")
    )
}

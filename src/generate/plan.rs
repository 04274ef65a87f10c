//! A generator's options, checked once and ready to make any number of mazes.

use std::sync::Arc;

use super::algorithms::Algorithm;
use super::carving::{Blank, Carver, Method, Tuning, Watcher, braid};
use super::generator::Generator;
use super::mask::largest_part;
use super::placement::{Ends, ensure_path, place_ends, places_for_ends};
use super::stairs;
use super::weave::weave;
use crate::bits::Bits;
use crate::error::{Error, Notes, Result, error};
use crate::maze::{Layout, Maze, Origin, Shape, Wrap, nodes_in, with_cells};
use crate::random::{Random, Share};

const DEFAULT_NEWEST: f64 = 0.75;
const DEFAULT_DENSITY: f64 = 0.3;

pub(crate) struct Plan {
    pub(super) layout: Layout,
    algorithm: Algorithm,
    /// The cells inside the mask.
    masked: Option<Bits>,
    tuning: Tuning,
    braid: Share,
    weave: Share,
    /// The share of cells that may have stairs, and their least number.
    stairs: (Share, usize),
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
        let layout = layout.joined(options.levels, options.wrap)?;
        let (newest, density) =
            (options.newest.unwrap_or(DEFAULT_NEWEST), options.density.unwrap_or(DEFAULT_DENSITY));
        let ends = options.ends.unwrap_or(match options.wrap {
            Some(Wrap::Both) => Ends::Farthest,
            _ if layout.rim().ends_at_centre() => Ends::Centre,
            _ => Ends::Sides,
        });
        if options.stairs.is_some() && options.levels == 1 {
            notes.warn("`stairs` has no effect without `levels`");
        }
        if options.weave > 0.0 && options.wrap.is_none() && width.min(height) < 3 {
            notes.warn("`weave` has no effect, since a crossing needs cells on all sides");
        }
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
            weave: Share::new(options.weave, "`weave`")?,
            stairs: (
                Share::new(options.stairs.unwrap_or(stairs::USUAL_SHARE), "`stairs`")?,
                if options.stairs.is_some() { 1 } else { stairs::USUAL_LEAST },
            ),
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
                weave: (options.weave > 0.0).then_some(options.weave),
                stairs: options.stairs.filter(|_| options.levels > 1),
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
            levels: maze.levels(),
            stairs: origin.stairs,
            wrap: maze.wrap(),
            weave: origin.weave.unwrap_or_default(),
            ..Generator::new(maze.width(), maze.level_height())
        };
        let mut plan = Self::new(&options, &mut Notes::default())?;
        // The mask is not recorded, but it is what the maze fills.
        if matches!(plan.algorithm.method(), Method::AnyShape(..)) && maze.cells().count() < plan.cell_count()
        {
            let mut cells = Bits::new(plan.layout.topology().bit_len());
            nodes_in(maze.topology(), &maze.open).for_each(|cell| cells.set(cell));
            plan.masked = Some(largest_part(plan.layout.topology(), cells, &mut Notes::default())?);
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
        let (mut maze, mut random) = self.carve(seed, watcher)?;
        maze.origin = Some(Arc::new(Origin { seed, ..self.origin.clone() }));
        place_ends(&mut maze, self.ends, self.origin.exits, &mut random)?;
        if self.origin.solvable && maze.is_tiles() {
            ensure_path(&mut maze, &mut random);
        }
        if self.closed && !maze.is_tiles() { maze.closed() } else { Ok(maze) }
    }

    /// The walls, and the random numbers that are left for placing the ends.
    fn carve(&self, seed: u64, watcher: Watcher<'_>) -> Result<(Maze, Random)> {
        let method = self.algorithm.method();
        let (masked, is_woven) = (self.masked.as_ref(), self.origin.weave.is_some());
        let layout = match method {
            Method::Tiles(_) => self.layout.sheet().clone(),
            _ => stairs::limited(&self.layout, masked, self.stairs, seed),
        };
        // A share that rounds to nothing still shuffles the dead ends, and so moves random exits.
        let share = (self.origin.braid > 0.0).then_some(self.braid);
        let blank = Blank {
            layout: &layout,
            masked,
            tuning: self.tuning,
            braid: share.filter(|_| !is_woven),
            seed,
            watcher,
        };
        let (open, mut random) = method.run(blank).ok_or_else(|| needs_rows(self.algorithm))??;
        let mut maze = Maze::new(layout, open);
        if is_woven {
            maze = weave(&maze, self.weave, &places_for_ends(&maze, self.ends), &mut random)?;
            if let Some(share) = share {
                (maze, random) = self.braided(maze, share, random);
            }
        }
        maze.layout = maze.layout.with_stair_sites(None);
        let wrap = self.layout.wrap().filter(|_| maze.is_tiles());
        Ok((if wrap.is_some() { Maze::stacked(&[maze], wrap, |_| false)? } else { maze }, random))
    }

    fn braided(&self, maze: Maze, share: Share, random: Random) -> (Maze, Random) {
        let (plane, tuning) = ((*maze.open).clone(), self.tuning);
        let (open, random) = with_cells!(&maze.layout, topology => {
            let mut carver = Carver { topology, plane, is_masked: self.masked.is_some(), random, tuning, watcher: None };
            braid(&mut carver, share);
            (carver.plane, carver.random)
        }, _ => (plane, random));
        (Maze { open: Arc::new(open), ..maze }, random)
    }
}

fn check_options(options: &Generator) -> Result<()> {
    let algorithm = options.algorithm;
    let is_tiles = matches!(algorithm.method(), Method::Tiles(_));
    if !matches!(algorithm.method(), Method::AnyShape(..))
        && (options.shape != Shape::Square
            || options.mask.is_some()
            || options.levels > 1
            || options.wrap.is_some() && !is_tiles)
    {
        return Err(needs_rows(algorithm));
    }
    let fault = if options.newest.is_some() && algorithm != Algorithm::GrowingTree {
        "`newest` goes with `algorithm: growing-tree`"
    } else if options.density.is_some() && !is_tiles {
        "`density` goes with `algorithm: scatter`"
    } else if options.braid != 0.0 && is_tiles {
        "`braid` needs cells, and scatter makes tiles; lower `density` instead"
    } else if options.weave != 0.0 && (is_tiles || options.shape != Shape::Square) {
        "`weave` needs square cells"
    } else if options.wrap == Some(Wrap::Both) && options.ends == Some(Ends::Sides) && !is_tiles {
        "a torus has no sides; `ends` can be farthest, corners, centre or random"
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
        "{algorithm} needs whole rows of squares on one flat level; for other shapes, masks, levels and \
         wrapping, \
         `algorithm` can be {}",
        fitting.map(|other| other.to_string()).collect::<Vec<_>>().join(", ")
    )
}

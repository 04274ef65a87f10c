//! A generator's options, checked once and ready to make any number of mazes.

use std::sync::Arc;

use super::algorithms::Algorithm;
use super::carving::{Blank, Carver, Method, Tuning, Watcher, braid, ground};
use super::chosen::Chosen;
use super::conflicts::{check_conflicts, check_size};
use super::generator::Generator;
use super::hidden::Hidden;
use super::mask::largest_part;
use super::placement::{Ends, Placement, ensure_path};
use super::weave::weave;
use super::{stairs, terrain, unsolvable};
use crate::bits::Bits;
use crate::error::{Error, Notes, Result, error};
use crate::maze::{Fallback, Layout, Maze, Origin, Shape, Wrap, nodes_in, with_cells};
use crate::random::{Random, Share};

const DEFAULT_NEWEST: f64 = 0.75;
const DEFAULT_DENSITY: f64 = 0.3;
/// Random ends may fall too near each other for a wall to part them, and are then drawn again.
const MOST_PLACEMENTS: usize = 20;

pub(crate) struct Plan {
    pub(super) layout: Layout,
    pub(crate) algorithm: Algorithm,
    /// The cells inside the mask.
    masked: Option<Bits>,
    hidden: Option<Hidden>,
    tuning: Tuning,
    braid: Share,
    weave: Share,
    /// The share of cells that may have stairs, and their least number.
    stairs: (Share, usize),
    placement: Placement,
    closed: bool,
    origin: Origin,
}

impl Plan {
    pub(super) fn new(options: &Generator, notes: &mut Notes) -> Result<Self> {
        options.stencil.check(notes)?;
        check_conflicts(options)?;
        check_options(options)?;
        check_size(options)?;
        let Generator { width, height, shape, algorithm, .. } = *options;
        let (is_tiles, is_dungeon) = (algorithm.method().makes_tiles(), algorithm.makes_dungeons());
        let layout =
            if is_tiles { Layout::tiles(width, height)? } else { Layout::cells(shape, width, height)? };
        let layout = layout.joined(options.levels, options.wrap)?;
        let (newest, density) =
            (options.newest.unwrap_or(DEFAULT_NEWEST), options.density.unwrap_or(DEFAULT_DENSITY));
        let ends = options.ends.unwrap_or(match options.wrap {
            Some(Wrap::Both) => Ends::Farthest,
            _ if is_dungeon => Ends::Farthest,
            _ if options.stencil.text.is_some() => Ends::Sides,
            _ if layout.rim().ends_at_centre() || algorithm == Algorithm::Contest => Ends::Centre,
            _ => Ends::Sides,
        });
        if options.stairs.is_some() && options.levels == 1 {
            notes.warn("`stairs` has no effect without `levels`");
        }
        if options.weave > 0.0 && options.wrap.is_none() && width.min(height) < 3 {
            notes.warn("`weave` has no effect, since a crossing needs cells on all sides");
        }
        let mut masked = options.stencil.cells(&layout, notes)?;
        let chosen = Chosen::new(options, &layout, masked.as_ref().filter(|_| !is_dungeon))?;
        if let Some(tiles) = layout.tile_grid().filter(|_| is_dungeon) {
            masked = Some(ground(tiles, masked.as_ref())?);
        }
        if options.ends.is_some() && chosen.is_complete() && options.exits <= chosen.ends.len() {
            notes.warn("`ends` has no effect, since `start` and `end` are both given");
        }
        let placement = Placement { rule: ends, chosen, exits: options.exits, is_dungeon };
        placement.check_room(&layout, masked.as_ref())?;
        let is_sealed = matches!(algorithm, Algorithm::Scatter | Algorithm::Contest);
        if options.closed && (is_sealed || !placement.makes_openings()) {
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
            masked,
            hidden: Hidden::of(options, &layout, notes)?,
            origin: Origin {
                algorithm: algorithm.to_string(),
                seed: 0,
                ends: ends.to_string(),
                exits: options.exits,
                braid: options.braid,
                newest: (algorithm == Algorithm::GrowingTree).then_some(newest),
                density: (algorithm == Algorithm::Scatter).then_some(density),
                solvable: options.solvable,
                terrain: terrain::checked(options.terrain, &layout, notes)?,
                weave: (options.weave > 0.0).then_some(options.weave),
                stairs: options.stairs.filter(|_| options.levels > 1),
                start: options.start.clone(),
                end: options.chosen_ends.clone(),
                unsolvable: options.unsolvable,
                solution_picture: options.stencil.picture.is_some(),
            },
            layout,
            algorithm,
            placement,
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
        if origin.solution_picture {
            return Err(error!(Unsupported, "`animate: gen` cannot show a `solution-picture` being made"));
        }
        let algorithm: Algorithm = origin.algorithm.parse()?;
        let maze = if algorithm.method().makes_tiles() { maze.clone() } else { maze.to_cells()? };
        let options = Generator {
            shape: maze.shape(),
            algorithm,
            start: origin.start.clone(),
            chosen_ends: origin.end.clone(),
            unsolvable: origin.unsolvable,
            ends: Some(origin.ends.parse()?),
            exits: origin.exits,
            braid: origin.braid,
            newest: origin.newest,
            density: origin.density,
            solvable: origin.solvable,
            levels: maze.levels(),
            stairs: origin.stairs,
            wrap: maze.wrap(),
            terrain: origin.terrain,
            weave: origin.weave.unwrap_or_default(),
            ..Generator::new(maze.width(), maze.level_height())
        };
        let mut plan = Self::new(&options, &mut Notes::default())?;
        // The mask is not recorded, but it is what the maze fills.
        if matches!(plan.algorithm.method(), Method::AnyShape(..)) && maze.cells().count() < plan.cell_count()
        {
            let mut cells = Bits::new(plan.layout.topology().bit_len());
            nodes_in(maze.topology(), &maze.open).for_each(|cell| cells.set(cell));
            plan.masked = Some(largest_part(plan.layout.topology(), cells)?);
        }
        // Nor is it recorded whether the openings were walled up.
        plan.closed = origin.density.is_none() && !maze.has_opening();
        if plan.make(origin.seed, None)?.open != maze.open {
            let cause =
                if algorithm.makes_dungeons() { "; a dungeon with a `mask` cannot be filmed" } else { "" };
            return Err(error!(
                Input,
                "this maze is not the one that its record of algorithm and seed makes{cause}"
            ));
        }
        Ok((plan, origin.seed))
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.layout.node_count()
    }

    pub(crate) fn make(&self, seed: u64, watcher: Watcher<'_>) -> Result<Maze> {
        let maze = self.make_walls(seed, watcher)?;
        Ok(self.origin.terrain.map(|highest| terrain::with_patches(&maze, highest, seed)).unwrap_or(maze))
    }

    fn make_walls(&self, seed: u64, watcher: Watcher<'_>) -> Result<Maze> {
        let (mut maze, mut random) = self.carve(seed, watcher)?;
        maze.origin = Some(Arc::new(Origin { seed, ..self.origin.clone() }));
        if !self.origin.unsolvable {
            return self.with_ends(maze, &mut random);
        }
        let mut cut = || {
            unsolvable::cut(&self.with_ends(maze.clone(), &mut random)?, self.origin.braid > 0.0, &mut random)
        };
        let placements =
            if self.placement.rule == Ends::Random || self.origin.exits > 1 { MOST_PLACEMENTS } else { 1 };
        (1..placements).find_map(|_| cut().ok()).map_or_else(cut, Ok)
    }

    fn with_ends(&self, mut maze: Maze, random: &mut Random) -> Result<Maze> {
        if self.algorithm == Algorithm::Contest {
            maze.settle_ends(Fallback::Micromouse);
            return Ok(maze);
        }
        if self.hidden.is_none() {
            self.placement.place(&mut maze, random)?;
        }
        let is_scatter = self.algorithm == Algorithm::Scatter;
        if is_scatter && (self.origin.solvable || self.origin.unsolvable) {
            ensure_path(&mut maze, random);
        }
        if self.closed && !is_scatter { maze.closed() } else { Ok(maze) }
    }

    /// The walls, and the random numbers that are left for placing the ends.
    fn carve(&self, seed: u64, watcher: Watcher<'_>) -> Result<(Maze, Random)> {
        if let Some(hidden) = &self.hidden {
            let mut random = Random::new(seed);
            return Ok((hidden.carve(&self.layout, &mut random), random));
        }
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
        let mut rooms = Vec::new();
        let (open, mut random) =
            method.run(blank, &mut rooms).ok_or_else(|| needs_rows(self.algorithm))??;
        let mut maze = Maze { rooms: rooms.into(), ..Maze::new(layout, open) };
        if is_woven {
            maze = weave(&maze, self.weave, &self.placement.places(&maze), &mut random)?;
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
    if !matches!(algorithm.method(), Method::AnyShape(..) | Method::Dungeon(_))
        && (options.shape != Shape::Square
            || options.stencil.masks()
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
    } else if options.wrap == Some(Wrap::Both)
        && (options.ends == Some(Ends::Sides) && !is_tiles || options.ends == Some(Ends::Openings))
    {
        "a torus has no sides; `ends` can be farthest, corners, centre or random"
    } else if options.stencil.text.is_some() && algorithm.makes_dungeons() {
        "rooms and caves do not fit into the strokes of `text`; use another `algorithm`"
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

//! A recipe's mazes as arrays in memory.

use std::fmt;

use rayon::prelude::*;

use super::lots::{Item, Lots};
use super::series::Series;
use crate::error::{Notes, Result, error};
use crate::maze::{Layout, Maze, Node};
use crate::search::{Search, Solver};
use crate::task::world::World;

/// In each of the two arrays of tiles.
const MOST_TILES: u64 = 8 << 30;
const WALL: u8 = 1;
/// Stands for a number that a maze does not have.
const MISSING: i64 = -1;

/// A level, a row and a column, or the number of each.
type Triple = [usize; 3];

/// The mazes of a recipe as tiles, each with a shortest path, in flat arrays whose last axis runs fastest.
/// [`Task::to_data_set`](crate::Task::to_data_set) makes one.
///
/// Each maze is padded with wall, below and to the right, to the largest size that the recipe allows. A place or
/// a size has a number for each axis of the [`shape`](Self::shape) but the first, and -1 stands for none.
///
/// ```
/// use mazekit::{MemoryFiles, Task, Verb};
///
/// let files = MemoryFiles::new();
/// files.insert("set.yaml", "{seed: 1, count: 100, gen: {size: 6x4}}");
/// let set = Task::new(Verb::Batch).input("set.yaml").to_data_set(&files, &())?;
/// assert_eq!(set.shape(), [100, 9, 13]);
/// assert_eq!(set.starts()[..2], [1, 0]);
/// let (grids, solutions) = set.into_tiles();
/// assert_eq!((grids[13], solutions[13]), (0, 1));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct DataSet {
    shape: Vec<usize>,
    grids: Vec<u8>,
    solutions: Vec<u8>,
    starts: Vec<i64>,
    ends: Vec<i64>,
    sizes: Vec<i64>,
    steps: Vec<i64>,
    seeds: Vec<u64>,
    split_names: Vec<String>,
    splits: Vec<usize>,
}

/// What one maze has besides its tiles.
struct Facts {
    start: Option<Triple>,
    end: Option<Triple>,
    size: Triple,
    steps: Option<usize>,
}

impl DataSet {
    /// The number of mazes, then of levels if any maze may have several, then of rows and of columns.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// Two arrays of the whole [`shape`](Self::shape): the grids, with 1 for wall, and the solutions, with 1
    /// for each tile of the path.
    pub fn into_tiles(self) -> (Vec<u8>, Vec<u8>) {
        (self.grids, self.solutions)
    }

    /// The tile at which each maze starts.
    pub fn starts(&self) -> &[i64] {
        &self.starts
    }

    /// The end that each path reaches, or without a path the first end.
    pub fn ends(&self) -> &[i64] {
        &self.ends
    }

    /// Each maze's size in tiles, without its padding.
    pub fn sizes(&self) -> &[i64] {
        &self.sizes
    }

    /// The moves from tile to tile along each path.
    pub fn steps(&self) -> &[i64] {
        &self.steps
    }

    /// The seed with which `gen` makes each maze again.
    pub fn seeds(&self) -> &[u64] {
        &self.seeds
    }

    /// The name of each maze's split. There are none if the recipe has no `split`.
    pub fn splits(&self) -> impl Iterator<Item = &str> {
        self.splits.iter().map(|&split| self.split_names[split].as_str()).filter(|name| !name.is_empty())
    }

    pub(in crate::task) fn make(series: &Series, world: World<'_>, notes: &mut Notes) -> Result<Self> {
        let frame = frame(series)?;
        let mut set = Self::with_room(series, frame)?;
        if series.seed_is_drawn {
            world.say(&format!("seed: {}", series.seed));
        }
        world.stage("making mazes", Some(series.count() as u64), |meter| {
            let mut lots = Lots::new(series, world);
            while let Some(lot) = lots.next_lot()? {
                world.check_not_cancelled()?;
                let count = lot.len() as u64;
                set.take(lot, frame)?;
                meter.inspect(|advance| advance(count));
            }
            Ok(())
        })?;
        if series.sections.iter().any(|section| section.needs.costs) {
            notes.warn("the grids do not hold the costs of `terrain`, though the solutions are the cheapest");
        }
        if let unsolved @ 1.. = set.steps.iter().filter(|&&steps| steps == MISSING).count() {
            let count = series.count();
            notes.warn(format!("{unsolved} of the {count} mazes have no path, so their solutions are empty"));
        }
        Ok(set)
    }

    fn with_room(series: &Series, frame: Triple) -> Result<Self> {
        let (count, area) = (series.count(), frame.iter().product::<usize>());
        let too_large =
            || error!(Limit, "{count} mazes of {area} tiles are too many to hold; lower `count` or `size`");
        let tiles =
            count.checked_mul(area).filter(|&tiles| tiles as u64 <= MOST_TILES).ok_or_else(too_large)?;
        let array = || {
            let mut array = Vec::<u8>::new();
            array.try_reserve_exact(tiles).map(|()| array).map_err(|_| too_large())
        };
        Ok(Self {
            shape: [&[count], &frame[usize::from(frame[0] == 1)..]].concat(),
            grids: array()?,
            solutions: array()?,
            starts: Vec::new(),
            ends: Vec::new(),
            sizes: Vec::new(),
            steps: Vec::new(),
            seeds: Vec::new(),
            split_names: series.splits.iter().map(|split| split.name.clone()).collect(),
            splits: Vec::new(),
        })
    }

    fn take(&mut self, lot: Vec<Item>, frame: Triple) -> Result<()> {
        let (first, area) = (self.grids.len(), frame.iter().product::<usize>());
        let last = first + lot.len() * area;
        // Most of the time goes into the first touch of new memory, so the two are filled at once.
        rayon::join(|| self.grids.resize(last, WALL), || self.solutions.resize(last, 0));
        self.seeds.extend(lot.iter().map(|item| item.maze.seed().unwrap_or_default()));
        self.splits.extend(lot.iter().map(|item| item.split));
        let frames =
            self.grids[first..].par_chunks_mut(area).zip(self.solutions[first..].par_chunks_mut(area));
        let painted = frames.zip(lot).map(|((grid, path), item)| paint(&item.maze, frame, grid, path));
        let unused_axes = 1 + frame.len() - self.shape.len();
        let numbers = |triple: Option<Triple>| {
            triple
                .map_or([MISSING; 3], |triple| triple.map(|number| number as i64))
                .into_iter()
                .skip(unused_axes)
        };
        for facts in painted.collect::<Vec<_>>() {
            let Facts { start, end, size, steps } = facts?;
            self.starts.extend(numbers(start));
            self.ends.extend(numbers(end));
            self.sizes.extend(numbers(Some(size)));
            self.steps.push(steps.map_or(MISSING, |steps| steps as i64));
        }
        Ok(())
    }
}

impl fmt::Debug for DataSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DataSet").field("shape", &self.shape).finish_non_exhaustive()
    }
}

/// The size in tiles that holds every maze of a series.
fn frame(series: &Series) -> Result<Triple> {
    let mut frame = [1; 3];
    for section in &series.sections {
        for sampler in &section.samplers.extremes {
            let Some(tiles) = sampler.tile_size() else {
                let shape = sampler.layout().shape();
                return Err(error!(Unsupported, "arrays hold squares, and so no `shape: {shape}`"));
            };
            if section.needs.crossings {
                return Err(error!(Unsupported, "arrays cannot hold the crossings of a `weave`"));
            }
            let layout = sampler.layout();
            // Between two levels of cells comes one of stairs.
            let levels =
                if let Layout::Tiles(_) = layout.sheet() { layout.levels() } else { 2 * layout.levels() - 1 };
            frame = [frame[0].max(levels), frame[1].max(tiles.height), frame[2].max(tiles.width)];
        }
    }
    Ok(frame)
}

/// Draws a maze and its path into frames that are all wall and all clear.
fn paint(maze: &Maze, [_, rows, columns]: Triple, grid: &mut [u8], path: &mut [u8]) -> Result<Facts> {
    let tiles = maze.to_tiles()?;
    let size @ [_, height, _] = [tiles.levels(), tiles.level_height(), tiles.width()];
    let index = |[level, row, column]: Triple| (level * rows + row) * columns + column;
    for row in 0..tiles.height() {
        let line = grid[index([row / height, row % height, 0])..].iter_mut();
        line.zip(tiles.wall_row(row)).for_each(|(tile, is_wall)| *tile = is_wall);
    }
    let search = if tiles.terrain.is_some() { Search::Dijkstra } else { Search::BreadthFirst };
    let solution = Solver::new().algorithm(search).solve(&tiles)?;
    let place = |node: Node| tiles.topology().place(node);
    let mut end = tiles.ends.first().map(|end| place(end.node));
    for tile in solution.nodes().map(place) {
        (path[index(tile)], end) = (1, Some(tile));
    }
    Ok(Facts { start: tiles.start.map(|start| place(start.node)), end, size, steps: solution.steps() })
}

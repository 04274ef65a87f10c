//! Generate mazes, convert them between grids, vertex graphs and pictures, and solve either form.
//!
//! Data goes one way: a [`Generator`] or a [`Reader`] gives a [`Maze`] or a [`Graph`], a [`Solver`] gives a
//! [`Solution`], and a [`Format`] or a [`Renderer`] gives bytes. [`Stats`] measures along the way.
//!
//! # A game in a maze
//!
//! ```
//! use mazekit::{Algorithm, Generator};
//!
//! let mut maze = Generator::new(12, 8).algorithm(Algorithm::Wilson).braid(0.3).seed(7).generate()?;
//! let player = maze.start().expect("a generated maze has a start");
//! let mut monsters: Vec<_> = maze.dead_ends().collect();
//!
//! // Build the level. This draws any shape of cell.
//! for wall in maze.wall_segments() {
//!     let [from, to] = wall.ends();
//!     println!("a wall from {from:?} to {to:?}");
//! }
//!
//! // The player knocks through to the east.
//! maze.set_wall(player, 1, false)?;
//! let player = maze.neighbour(player, 1).expect("the wall is gone");
//!
//! // One distance map shows every monster the way, until the player moves or a wall changes.
//! let chase = maze.distances_to([player])?;
//! while !monsters.contains(&player) {
//!     for monster in &mut monsters {
//!         *monster = chase.next_step(*monster).expect("every cell leads to the player");
//!     }
//! }
//! # Ok::<(), mazekit::Error>(())
//! ```
//!
//! [`Generator::steps`] and [`Solver::steps`] show the work being done, and a [`Maze`] or a [`Graph`] goes into a
//! saved game by way of serde. `samples/games` has a roguelike, and a world without end.
//!
//! # Files and pictures
//!
//! ```
//! use mazekit::{Format, Picture, Reader, Renderer, Search};
//!
//! let maze = Reader::new().read_maze("S.#\n#..\n#.E".as_bytes())?;
//! let (mut matrix, mut png) = (Vec::new(), Vec::new());
//! let warnings = Format::Matrix.write(&maze, &mut matrix)?;
//! Renderer::new().solve(Search::DepthFirst).render(&maze, Picture::Png, &mut png)?;
//! # assert!(matrix.ends_with(b"SG1E\n") && png.starts_with(b"\x89PNG") && warnings.len() == 1);
//! # Ok::<(), mazekit::Error>(())
//! ```
//!
//! # Everything else that the command does
//!
//! A [`Task`] runs any subcommand with the same options: traces, scenarios, recipes, books and data sets. It
//! is handed its [`Files`], and a [`Context`] for notes, progress, cancelling and threads.
//!
//! The default `cli` feature builds the `mazekit` command, and `Disk`, the files that it uses. A library user
//! can turn it off, and so too `svg`, which reads masks from SVG files, and `making`, which builds solids and
//! outlines to cut.

mod bitmap;
mod bits;
mod check;
mod choice;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod fonts;
mod format;
mod generate;
mod graph;
mod limits;
mod maze;
mod memory;
mod puzzle;
mod random;
mod render;
mod search;
mod stats;
mod svg;
mod task;
mod text;
mod vision;

pub use check::{Judge, Verdict};
#[cfg(feature = "cli")]
pub use cli::Disk;
/// For the `mazekit` binary and the Python package. These are no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{remove_unfinished_files, run_arguments, run_command_line};
pub use error::{Error, ErrorKind};
pub use format::{Format, Reader};
pub use generate::{Algorithm, Carving, CarvingStep, Difficulty, Ends, Generator, Mask, MaskParts, Outline};
pub use graph::{Graph, GraphBuilder, VertexKind};
pub use maze::{Maze, Moves, Position, Segment, Shape, Wrap};
pub use puzzle::Puzzle;
pub use render::{Animation, Part, Picture, Renderer, Style, Theme};
pub use search::{
    DistanceMap, GraphDistanceMap, Order, PathCount, Push, Search, SearchStep, Solution, Solver,
};
pub use stats::{Measure, Stats};
pub use task::{Context, DataSet, FileKind, Files, Key, MemoryFiles, NewFile, Outcome, Task, Verb};

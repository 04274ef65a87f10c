//! Generate mazes, convert them between grids, vertex graphs and pictures, and solve either form.
//!
//! Data goes one way: a [`Generator`] or a [`Reader`] gives a [`Maze`] or a [`Graph`], a [`Solver`] gives a
//! [`Solution`], and a [`Format`] or a [`Renderer`] gives bytes. [`Stats`] measures along the way.
//!
//! # A game that walks a maze
//!
//! ```
//! use mazekit::{Algorithm, Generator, Search, Solver};
//!
//! let maze = Generator::new(12, 8).algorithm(Algorithm::Wilson).braid(0.3).seed(7).generate()?;
//! let exit = maze.ends().next().expect("a generated maze has an end");
//!
//! // Build the level: each cell tells which of its sides have a wall.
//! let walls: usize = maze.cells().map(|cell| maze.walls(cell).filter(|&wall| wall).count()).sum();
//! assert!(walls > 0);
//!
//! // Each turn, the player asks for a hint and takes it.
//! let mut player = maze.start().expect("and a start");
//! let guide = Solver::new().algorithm(Search::BreadthFirst);
//! while player != exit {
//!     let route = guide.solve(maze.with_ends(player, [exit])?)?;
//!     let hint = route.positions().nth(1).expect("every cell leads to the exit");
//!     assert!(maze.neighbours(player).any(|cell| cell == hint));
//!     player = hint;
//! }
//! # Ok::<(), mazekit::Error>(())
//! ```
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
mod format;
mod generate;
mod graph;
mod limits;
mod maze;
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
pub use generate::{Algorithm, Difficulty, Ends, Generator, Mask, MaskParts, Outline};
pub use graph::{Graph, VertexKind};
pub use maze::{Maze, Moves, Position, Segment, Shape, Wrap};
pub use puzzle::Puzzle;
pub use render::{Animation, Part, Picture, Renderer, Style, Theme};
pub use search::{Order, PathCount, Push, Search, Solution, Solver};
pub use stats::{Measure, Stats};
pub use task::{Context, DataSet, FileKind, Files, Key, MemoryFiles, NewFile, Outcome, Task, Verb};

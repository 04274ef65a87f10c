//! What a front end asks for, and what it gets back.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::options::{Key, Options, keys};
use crate::choice::choices;
use crate::error::{Result, error, quoted};
use crate::graph::Graph;
use crate::maze::Maze;
use crate::puzzle::Puzzle;

choices! {
    /// What a [`Task`] does. Each is the subcommand of the same name.
    Verb, "verb" {
        /// Make a random maze
        Generate = "gen",
        /// Write a maze's graph of start, dead ends, junctions and ends
        ToGraph = "to-graph",
        /// Find a path through a maze or a graph
        Solve = "solve",
        /// Draw a maze or a graph as PNG, SVG, PDF, GIF or JPEG
        Render = "render",
        /// Write a maze or a graph in another format
        Convert = "convert",
        /// Measure a maze or a graph
        Stats = "stats",
        /// Make many mazes from a YAML recipe
        Batch = "batch",
        /// Say how a file is understood, and why
        Inspect = "inspect",
        /// Judge answers to a maze or a graph
        Check = "check",
    }
}

impl Verb {
    /// The options that [`Task::set`] takes for this verb, in the order of the command's help.
    pub fn keys(self) -> impl Iterator<Item = Key> + Clone {
        use keys::*;
        let groups: &[&[Key]] = match self {
            Self::Generate => &[MAZE_SEED, MAZE, TO, PICTURE, MAKING],
            Self::ToGraph => &[EVERY_CELL, READING, TO],
            Self::Solve => &[SOLVING, READING],
            Self::Render => &[PICTURE, OVERLAY, MAKING, READING, TO],
            Self::Convert => &[CONVERSION, READING, TO, PICTURE, MAKING],
            Self::Stats | Self::Inspect | Self::Check => &[JSON, READING],
            Self::Batch => &[BATCH],
        };
        groups.iter().copied().flatten().copied()
    }
}

/// Anything that the `mazekit` command can do, with the same options and the same bytes as a result. A
/// result that gives advice, such as the reason why there is no path, therefore names flags.
///
/// ```
/// use mazekit::{MemoryFiles, Task, Verb};
///
/// let files = MemoryFiles::new();
/// Task::new(Verb::Generate).set("size", "4")?.set("seed", "2")?.output("grid.txt").run(&files, &())?;
/// let solve = Task::new(Verb::Solve).set("trace", "true")?.input("grid.txt");
/// assert!(solve.run(&files, &())?.is_found());
/// assert!(files.take_standard_output().starts_with(b"   #  Operation"));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Task {
    pub(super) verb: Verb,
    pub(super) options: Options,
    /// None at all stands for standard input.
    pub(super) inputs: Vec<Input>,
    /// Nothing for standard output.
    pub(super) output: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(super) enum Input {
    Standard,
    File(PathBuf),
    Given(Puzzle),
}

impl Task {
    /// A task with no options, which reads standard input and writes standard output.
    pub fn new(verb: Verb) -> Self {
        Self { verb, options: Options::default(), inputs: Vec::new(), output: None }
    }

    /// Sets one of the verb's [keys](Verb::keys): a flag's name without its dashes, and its value as the
    /// flag takes it. A switch takes `true` or `false`, or `yes`, `no`, `on` or `off`. A key that repeats
    /// gains a value with each call, and any other keeps the last. Files and threads are no keys.
    pub fn set(mut self, key: &str, value: impl AsRef<OsStr>) -> Result<Self> {
        let (key, value) = (Key::find(self.verb.keys(), key, &[])?, value.as_ref());
        key.set(&mut self.options, value).map_err(|cause| {
            cause.after(format!("`{}` cannot be {}", key.name(), quoted(value.display())))
        })?;
        Ok(self)
    }

    /// Reads this file, which for [`Verb::Batch`] is the recipe. [`Verb::Generate`] reads none.
    /// `inspect`, `stats`, and `solve` with `summary` take several inputs, and write a row for each. `check`
    /// takes the puzzle, and then the answers.
    pub fn input(self, path: impl Into<PathBuf>) -> Self {
        self.with_input(Input::File(path.into()))
    }

    /// Makes standard input one of several inputs.
    pub fn standard_input(self) -> Self {
        self.with_input(Input::Standard)
    }

    /// Takes a maze or a graph as it is, in place of a file.
    pub fn puzzle(self, puzzle: impl Into<Puzzle>) -> Self {
        self.with_input(Input::Given(puzzle.into()))
    }

    /// Writes this file. Its extension picks the format, unless the key `to` does. A recipe names its own.
    pub fn output(self, path: impl Into<PathBuf>) -> Self {
        Self { output: Some(path.into()), ..self }
    }

    fn with_input(mut self, input: Input) -> Self {
        self.inputs.push(input);
        self
    }

    pub(super) fn only_input(&self) -> Result<&Input> {
        match &self.inputs[..] {
            [] => Ok(&Input::Standard),
            [only] => Ok(only),
            _ => Err(error!(Usage, "only inspect, stats, and solve with `summary` take several inputs")),
        }
    }

    /// The files to guard from being overwritten. Nothing stands for standard input.
    pub(super) fn input_files(&self) -> impl Iterator<Item = Option<&Path>> {
        let files = self.inputs.iter().filter_map(|input| match input {
            Input::Standard => Some(None),
            Input::File(path) => Some(Some(path.as_path())),
            Input::Given(_) => None,
        });
        files.chain(self.inputs.is_empty().then_some(None))
    }
}

impl Input {
    /// As an error names it.
    pub(super) fn file_name(&self) -> String {
        if let Self::Standard = self { "standard input".to_owned() } else { self.name() }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Standard => "-".to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Given(_) => "(given)".to_owned(),
        }
    }
}

/// How a [`Task`] ended that did not fail.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(super) is_found: bool,
    pub(super) bad_inputs: usize,
    pub(super) puzzle: Option<Puzzle>,
    /// Is there if the result is the graph of that maze. It is built once it is asked for.
    pub(super) graph: Option<OnceLock<Puzzle>>,
}

impl Outcome {
    pub(super) const DONE: Self = Self { is_found: true, bad_inputs: 0, puzzle: None, graph: None };

    pub(super) fn with(puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..Self::DONE }
    }

    pub(super) fn with_graph_of(maze: Maze) -> Self {
        Self { graph: Some(OnceLock::new()), ..Self::with(maze.into()) }
    }

    /// False where the command would exit with 1: there is no path, a scenario's cost differs, or an answer is
    /// not valid.
    pub fn is_found(&self) -> bool {
        self.is_found
    }

    /// How many of several inputs failed. Each has an `error: …` among the notes, and the command exits with 2.
    pub fn bad_inputs(&self) -> usize {
        self.bad_inputs
    }

    /// The maze or graph that was written, solved or measured. A recipe, or several inputs, have no single one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match (&self.puzzle, &self.graph) {
            (Some(Puzzle::Maze(maze)), Some(graph)) => {
                Some(graph.get_or_init(|| Graph::from_maze(maze).into()))
            }
            (puzzle, _) => puzzle.as_ref(),
        }
    }
}

//! Files in memory, and the maze or graph that the last task left.

use mazekit::{Context, Maze, MemoryFiles, Puzzle, Task, Verb};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::frame::{Frame, distance, places};
use crate::listener::Listener;
use crate::{Refusal, Result, board, slots};

/// Keys and values. A key may repeat.
pub(crate) type Options = Vec<(String, String)>;

pub(crate) fn task(verb: Verb, options: &Options) -> Result<Task> {
    Ok(options.iter().try_fold(Task::new(verb), |task, (key, value)| task.set(key, value))?)
}

#[derive(Deserialize)]
struct Request {
    verb: String,
    options: Options,
    /// Whether the first input is the last task's maze or graph.
    continues: bool,
    #[serde(default)]
    inputs: Vec<String>,
    output: Option<String>,
}

/// The engine's side of one job. A `look` is the options of a picture, as JSON; points are that picture's pixels.
#[wasm_bindgen]
#[derive(Default)]
pub struct Session {
    files: MemoryFiles,
    listener: Listener,
    puzzle: Option<Puzzle>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn insert(&self, path: &str, bytes: Vec<u8>) {
        self.files.insert(path, bytes);
    }

    pub fn get(&self, path: &str) -> Result<Vec<u8>> {
        Ok(self.files.get(path).ok_or_else(|| Refusal(format!("{path}: no such file")))?.to_vec())
    }

    pub fn paths(&self) -> Vec<String> {
        self.files.paths().iter().map(|path| path.display().to_string()).collect()
    }

    pub fn note(&self, line: &str) {
        self.listener.note(line);
    }

    pub fn notes(&self) -> Vec<String> {
        self.listener.notes()
    }

    /// Runs a task, and returns what it printed.
    pub fn run(&mut self, request: &str) -> Result<Vec<u8>> {
        let Request { verb, options, continues, inputs, output } = serde_json::from_str(request)?;
        let mut task = task(verb.parse()?, &options)?;
        task = self.puzzle.iter().filter(|_| continues).fold(task, Task::puzzle);
        task = inputs.iter().fold(task, Task::input);
        task = output.iter().fold(task, Task::output);
        if let Some(puzzle) = task.run(&self.files, &self.listener)?.puzzle() {
            self.puzzle = Some(puzzle.clone());
        }
        Ok(self.files.take_standard_output())
    }

    /// The names of the graph's vertices.
    pub fn names(&self) -> Result<Vec<String>> {
        let Some(Puzzle::Graph(graph)) = &self.puzzle else { return Err(Refusal("this is no graph".into())) };
        Ok(graph.names().map(str::to_owned).collect())
    }

    /// The floor nearest to a point of the maze's plain picture, as `start` and `end` take it.
    pub fn nearest(&self, x: f64, y: f64) -> Result<String> {
        let maze = self.maze()?;
        let frame = Frame::measure(maze, &Options::new())?;
        let distances = places(maze).map(|position| (position, distance(frame.centre(position), [x, y])));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
        Ok(nearest.map(|(position, _)| board::name(maze, position)).unwrap_or_default())
    }

    /// The maze's places and the moves between them, as JSON.
    pub fn board(&self, look: &str) -> Result<String> {
        board::describe(self.maze()?, &serde_json::from_str(look)?)
    }

    /// Where the maze can have walls drawn and erased, as JSON.
    pub fn slots(&self, look: &str) -> Result<String> {
        slots::describe(self.maze()?, &serde_json::from_str(look)?)
    }

    /// Draws or erases the wall in each of these slots.
    pub fn flip(&mut self, numbers: &[u32]) -> Result<()> {
        self.puzzle = Some(slots::flipped(self.maze()?, numbers)?.into());
        Ok(())
    }
}

impl Session {
    fn maze(&self) -> Result<&Maze> {
        match &self.puzzle {
            Some(Puzzle::Maze(maze)) => Ok(maze),
            _ => Err(Refusal("this is no maze".into())),
        }
    }
}

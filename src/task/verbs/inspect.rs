//! `inspect`

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::input::open;
use super::rows::{Row, Table, or_none};
use crate::error::{Notes, Result, first_few};
use crate::format::{Contents, Loaded};
use crate::maze::{Node, Shape};
use crate::puzzle::Puzzle;
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::spelling::as_flags;
use crate::task::world::World;

const HEADINGS: [&str; 8] = ["format", "kind", "size", "start", "ends", "skipped", "rivals", "notes"];

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let table =
        Table { headings: &HEADINGS, row_of: &|loaded, notes, _| Report::of(loaded, notes).row(loaded) };
    let (saver, mut notes) = (Saver::open(task, task.input_files(), world)?, Notes::default());
    if task.inputs.len() > 1 {
        return table.of_inputs(task, saver, world);
    }
    let (contents, notes) = (open(task, task.only_input()?, world, &mut notes), notes.into_lines());
    // The notes are a part of the result, if that is about one maze.
    if !matches!(contents, Ok(Contents::One(_))) {
        notes.iter().for_each(|note| world.say(note));
    }
    let loaded = match contents? {
        Contents::One(loaded) => *loaded,
        Contents::Set(set) => return table.of_set(task, &set, saver, world),
    };
    let report = Report::of(&loaded, &notes);
    saver.write(None, |out| match task.options.json {
        true => Ok(writeln!(out, "{}", report.row(&loaded)?.json)?),
        false => Ok(report.write(&loaded, out)?),
    })?;
    Ok(Outcome::with(loaded.puzzle))
}

#[derive(Serialize)]
struct Report {
    format: String,
    why: String,
    kind: &'static str,
    #[serde(flatten)]
    size: Size,
    start: Option<Value>,
    ends: Vec<Value>,
    moves: Option<String>,
    skipped: Vec<SkippedLine>,
    rivals: Vec<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Size {
    Maze {
        shape: String,
        width: usize,
        /// Of one level.
        height: usize,
        levels: usize,
        wrap: Option<String>,
        crossings: usize,
        terrain: Option<Costs>,
        water: bool,
    },
    Graph {
        vertices: usize,
        edges: usize,
        directed: bool,
    },
}

#[derive(Serialize)]
struct Costs {
    least: f64,
    most: f64,
}

#[derive(Serialize)]
struct SkippedLine {
    line: usize,
    why: &'static str,
}

impl Report {
    fn of(loaded: &Loaded, notes: &[String]) -> Self {
        let puzzle = &loaded.puzzle;
        let (kind, size, moves) = match puzzle {
            Puzzle::Maze(maze) => {
                let size = Size::Maze {
                    shape: maze.shape().to_string(),
                    width: maze.width(),
                    height: maze.level_height(),
                    levels: maze.levels(),
                    wrap: maze.wrap().map(|wrap| wrap.to_string()),
                    crossings: maze.crossings().len(),
                    terrain: maze
                        .terrain
                        .as_ref()
                        .map(|terrain| Costs { least: terrain.least, most: terrain.most }),
                    water: maze.water.is_some(),
                };
                (puzzle.unit(), size, (maze.shape() == Shape::Square).then(|| maze.moves.to_string()))
            }
            Puzzle::Graph(graph) => {
                let (vertices, edges) = (graph.vertex_count(), graph.edges().len());
                ("graph", Size::Graph { vertices, edges, directed: graph.is_directed() }, None)
            }
        };
        let place = |node: Node| match puzzle {
            Puzzle::Maze(maze) => json!(maze.coordinates(node)),
            Puzzle::Graph(graph) => json!(graph.name_of(node)),
        };
        Self {
            format: loaded.format.to_string(),
            why: as_flags(loaded.reason),
            kind,
            size,
            start: puzzle.start_node().map(place),
            ends: puzzle.end_nodes().into_iter().map(place).collect(),
            moves,
            skipped: loaded.skipped.iter().map(|&(line, why)| SkippedLine { line, why }).collect(),
            rivals: loaded.rivals.iter().map(ToString::to_string).collect(),
            notes: notes.iter().map(|note| as_flags(note)).collect(),
        }
    }

    fn row(&self, Loaded { puzzle, .. }: &Loaded) -> Result<Row> {
        let size = match self.size {
            Size::Maze { width, height, levels: levels @ 2.., .. } => format!("{width}x{height}x{levels}"),
            Size::Maze { width, height, .. } => format!("{width}x{height}"),
            Size::Graph { vertices, .. } => vertices.to_string(),
        };
        let start = or_none(puzzle.start_node().map(|start| puzzle.label(start)));
        let counts = [self.ends.len(), self.skipped.len(), self.rivals.len(), self.notes.len()];
        let cells = [self.format.clone(), self.kind.to_owned(), size, start];
        Ok(Row {
            cells: cells.into_iter().chain(counts.map(|count| count.to_string())).collect(),
            json: serde_json::to_string(self).map_err(io::Error::from)?,
            is_found: true,
        })
    }

    fn write(&self, Loaded { puzzle, .. }: &Loaded, out: &mut dyn Write) -> io::Result<()> {
        let list = |items: &mut dyn Iterator<Item = String>| {
            or_none(Some(first_few(items)).filter(|list| !list.is_empty()))
        };
        let label = |node| puzzle.label(node).to_string();
        let detail = match &self.size {
            Size::Maze { shape, .. } if self.moves.is_none() => format!(" ({shape})"),
            Size::Graph { directed: true, .. } => ", one-way".to_owned(),
            _ => String::new(),
        };
        writeln!(out, "format   {}: {}", self.format, self.why)?;
        writeln!(out, "read as  {}{detail}", puzzle.description())?;
        if let Size::Maze { wrap, crossings, terrain, water, .. } = &self.size {
            let lines = [
                wrap.as_ref().map(|wrap| format!("wrap     {wrap}")),
                (*crossings > 0).then(|| format!("weave    {crossings} crossings")),
                terrain.as_ref().map(|Costs { least, most }| format!("terrain  costs {least} to {most}")),
                water.then(|| "water    crossed only from other water".to_owned()),
            ];
            lines.iter().flatten().try_for_each(|line| writeln!(out, "{line}"))?;
        }
        writeln!(out, "start    {}", or_none(puzzle.start_node().map(label)))?;
        writeln!(out, "ends     {}", list(&mut puzzle.end_nodes().into_iter().map(label)))?;
        self.moves.iter().try_for_each(|moves| writeln!(out, "moves    {moves}"))?;
        for run in
            self.skipped.chunk_by(|above, below| above.line + 1 == below.line && above.why == below.why)
        {
            match run {
                [first, .., last] => {
                    writeln!(out, "skipped  lines {}-{}: {}", first.line, last.line, first.why)
                }
                _ => writeln!(out, "skipped  line {}: {}", run[0].line, run[0].why),
            }?;
        }
        writeln!(out, "rivals   {}", list(&mut self.rivals.iter().cloned()))?;
        self.notes.iter().try_for_each(|note| writeln!(out, "{note}"))
    }
}

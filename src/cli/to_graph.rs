//! `mazekit to-graph`

use std::path::PathBuf;

use super::input::ReadOptions;
use super::saving::{SaveOptions, Saver};
use crate::error::{Result, error};
use crate::format::Target;
use crate::graph::{Detail, Landmarks, extract};
use crate::job::{Console, Output, PictureOptions, format_for};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::search::Search;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazekit to-graph grid.txt > Maze1.txt
  mazekit to-graph grid.txt --to edges
  mazekit to-graph grid.txt --every-cell -o cells.graphml")]
pub(super) struct Args {
    /// A maze, or a graph to pass through [default: standard input]
    input: Option<PathBuf>,
    /// Make every cell or floor tile a vertex, named like r3c4
    #[arg(long)]
    every_cell: bool,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    save: SaveOptions,
}

pub(super) fn run(args: &Args, console: Console) -> Result<()> {
    let (input, file) = (args.input.as_deref(), args.save.output.as_deref());
    let format = format_for(args.save.to, file, None)?;
    if format.target() == Target::Maze {
        return Err(error!(
            Usage,
            "{format} holds mazes, not graphs; use --to matrix, table, edges, json, yaml, dot, graphml \
             or mermaid"
        ));
    }
    let output = Output::new(format, &PictureOptions::default(), Search::DepthFirst)?;
    let saver = Saver::open(file, &[input])?;
    let graph = match args.read.load(input, "to-graph", console)?.puzzle {
        Puzzle::Maze(maze) => {
            format.check_vertices(|| match args.every_cell {
                true => maze.cells().take(limits::MATRIX_VERTICES + 1).count(),
                false => Landmarks::find(&maze, limits::MATRIX_VERTICES).vertex_count(&maze),
            })?;
            let detail = if args.every_cell { Detail::EveryCell } else { Detail::Landmarks };
            console.progress("tracing corridors", None, |_| extract(&maze, detail).0)
        }
        Puzzle::Graph(graph) => graph,
    };
    saver.save(&output, &graph.into(), console)
}

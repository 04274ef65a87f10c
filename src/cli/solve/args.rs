//! The flags of `solve`.

use std::path::PathBuf;

use crate::cli::input::ReadOptions;
use crate::error::{Result, error};
use crate::job::{choice, listing};
use crate::search::Search;

const EXAMPLES: &str = "\
Exit status: 0 with a path, 1 without one, 2 on bad input.

Examples:
  mazekit solve Maze1.txt --trace
  mazekit solve grid.txt --algorithm bfs --summary
  mazekit solve arena.map --scenarios arena.map.scen";

#[derive(clap::Args)]
#[command(after_help = listing::<Search>("Algorithms", EXAMPLES))]
pub(in crate::cli) struct Args {
    /// A maze or a graph [default: standard input]
    pub(super) input: Option<PathBuf>,
    /// How to find one path; see below [default: dfs]
    #[arg(long, value_name = "NAME", value_parser = choice::<Search>(), help_heading = "Search")]
    #[arg(hide_possible_values = true)]
    pub(super) algorithm: Option<Search>,
    /// List every simple path, by backtracking
    #[arg(long, group = "mode", help_heading = "Search")]
    pub(super) all: bool,
    /// Find only the path that --all would list last
    #[arg(long, group = "mode", help_heading = "Search")]
    pub(super) last: bool,
    /// Only count the simple paths
    #[arg(long, group = "mode", help_heading = "Search")]
    pub(super) count: bool,
    /// Stop after N paths; 0 for no limit [default: 10000, or 100000000 with --count]
    #[arg(long, value_name = "N", help_heading = "Search")]
    pub(super) limit: Option<u64>,
    /// Check each query of a Moving AI .scen file against its listed cost
    #[arg(long, value_name = "FILE", group = "mode", conflicts_with = "trace", help_heading = "Search")]
    pub(super) scenarios: Option<PathBuf>,
    /// Print steps, cost and operations, without the path
    #[arg(long, help_heading = "Output")]
    pub(super) summary: bool,
    /// Print JSON
    #[arg(long, conflicts_with = "trace", help_heading = "Output")]
    pub(super) json: bool,
    /// Print each push and pop, with the stack after it
    #[arg(long, help_heading = "Output")]
    pub(super) trace: bool,
    /// Write this file
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    pub(super) read: ReadOptions,
}

impl Args {
    pub(super) fn check(&self) -> Result<()> {
        let backtracks = self.all || self.last || self.count;
        let fault = match self.algorithm {
            Some(search) if backtracks && search != Search::DepthFirst => {
                "--all, --last and --count backtrack depth first; leave out --algorithm"
            }
            Some(search)
                if self.scenarios.is_some() && !matches!(search, Search::AStar | Search::Dijkstra) =>
            {
                "scenarios list least costs, so --algorithm can only be astar or dijkstra"
            }
            _ if self.limit.is_some() && !self.all && !self.count => "--limit goes with --all or --count",
            _ => return Ok(()),
        };
        Err(error!(Usage, "{fault}"))
    }
}

//! The command line: one file for each subcommand.

mod batch;
mod convert;
mod generate;
mod input;
mod manual;
mod render;
mod saving;
mod solve;
mod stats;
mod to_graph;

use std::io::Write;
use std::process::ExitCode;

use clap::{ArgAction, Parser, Subcommand};

use crate::error::{Result, printable};
use crate::job::Console;

const NO_PATH: u8 = 1;
const FAILURE: u8 = 2;

/// Generate, convert, solve and draw mazes
#[derive(Parser)]
#[command(
    name = "mazekit",
    version,
    max_term_width = 110,
    disable_help_flag = true,
    after_help = "\
Examples:
  mazekit gen > grid.txt
  mazekit to-graph grid.txt > Maze1.txt
  mazekit solve Maze1.txt
  mazekit render grid.txt maze.png --solve"
)]
struct Cli {
    /// Show no notes, warnings or progress
    #[arg(short, long, global = true, help_heading = None::<&str>)]
    quiet: bool,
    /// Print help
    #[arg(short, long, global = true, help_heading = None::<&str>, action = ArgAction::HelpShort)]
    help: (),
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a random maze
    Gen(generate::Args),
    /// Write a maze's graph of start, dead ends, junctions and ends
    ToGraph(to_graph::Args),
    /// Find a path through a maze or a graph
    Solve(solve::Args),
    /// Draw a maze or a graph as PNG, SVG, PDF, GIF or JPEG
    Render(render::Args),
    /// Write a maze or a graph in another format
    Convert(convert::Args),
    /// Measure a maze or a graph
    Stats(stats::Args),
    /// Make many mazes from a YAML recipe
    Batch(batch::Args),
    /// Print a shell's completion script
    Completions(manual::CompletionArgs),
    /// Print the man page, or write one for each command
    Man(manual::ManArgs),
}

/// Returns whether the command found what it looked for.
fn run(command: Command, console: Console) -> Result<bool> {
    match command {
        Command::Solve(args) => return solve::run(&args, console),
        Command::Gen(args) => generate::run(&args, console),
        Command::ToGraph(args) => to_graph::run(&args, console),
        Command::Render(args) => render::run(&args, console),
        Command::Convert(args) => convert::run(&args, console),
        Command::Stats(args) => stats::run(&args, console),
        Command::Batch(args) => batch::run(&args, console),
        Command::Completions(args) => manual::completions::<Cli>(&args),
        Command::Man(args) => manual::man_pages::<Cli>(&args),
    }?;
    Ok(true)
}

/// Runs the command on the process's arguments.
pub fn run_command_line() -> ExitCode {
    let complaint = match Cli::try_parse() {
        Ok(Cli { quiet, command, .. }) => match run(command, Console { quiet }) {
            Ok(found) => return if found { ExitCode::SUCCESS } else { NO_PATH.into() },
            Err(error) if error.is_closed_pipe() => return ExitCode::SUCCESS,
            Err(error) => format!("error: {error}"),
        },
        Err(usage)
            if usage.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
                || !usage.use_stderr() =>
        {
            usage.exit()
        }
        // Arguments are quoted back, and may hold anything.
        Err(usage) => usage.to_string().lines().map(printable).collect::<Vec<_>>().join("\n"),
    };
    // There is nowhere left to report a failure to report.
    let _ = writeln!(std::io::stderr(), "{complaint}");
    FAILURE.into()
}

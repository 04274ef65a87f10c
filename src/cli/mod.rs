//! The command: it turns arguments into a task, and runs that with the disk and the terminal.

mod console;
mod disk;
mod flags;
mod manual;
mod subcommands;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command};
use console::Console;
pub use disk::{Disk, remove_unfinished_files};

use crate::error::{Result, printable};
use crate::task::{Verb, as_flags};

const SUCCESS: u8 = 0;
const NO_PATH: u8 = 1;
const FAILURE: u8 = 2;
const HELP_WIDTH: usize = 110;

fn command() -> Command {
    let global = |name, letter, help| Arg::new(name).short(letter).long(name).global(true).help(help);
    Command::new("mazekit")
        .about("Generate, convert, solve and draw mazes")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(HELP_WIDTH)
        .disable_help_flag(true)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(global("quiet", 'q', "Show no notes, warnings or progress").action(ArgAction::SetTrue))
        .arg(global("help", 'h', "Print help").action(ArgAction::HelpShort))
        .subcommands(Verb::all().map(subcommands::subcommand))
        .subcommands(manual::subcommands())
        .after_help(subcommands::examples_help(&[
            "gen > grid.txt",
            "to-graph grid.txt > Maze1.txt",
            "solve Maze1.txt",
            "render grid.txt maze.png --solve",
        ]))
}

fn run(name: &str, matches: &ArgMatches) -> Result<u8> {
    match name {
        "completions" => manual::completions(command(), matches)?,
        "man" => manual::man_pages(command(), matches)?,
        verb => {
            let console =
                Console { is_quiet: matches.get_flag("quiet"), threads: subcommands::threads(matches) };
            let outcome = subcommands::task(verb.parse()?, matches)?.run(&Disk::of_command(), &console)?;
            if outcome.bad_inputs() > 0 {
                return Ok(FAILURE);
            } else if !outcome.is_found() {
                return Ok(NO_PATH);
            }
        }
    }
    Ok(SUCCESS)
}

/// Runs the command on the process's arguments.
pub fn run_command_line() -> ExitCode {
    run_arguments(std::env::args_os().collect()).into()
}

/// Runs the command on arguments that begin with its name, and returns its exit status.
pub fn run_arguments(arguments: Vec<OsString>) -> u8 {
    let complaint = match command().try_get_matches_from(arguments) {
        Ok(matches) => match matches.subcommand().map_or(Ok(FAILURE), |(name, own)| run(name, own)) {
            Ok(status) => return status,
            Err(error) if error.is_closed_pipe() => return SUCCESS,
            Err(error) => format!("error: {}", error.reworded(as_flags)),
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
    FAILURE
}

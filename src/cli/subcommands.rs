//! A subcommand for each verb: its files, its flags and its examples.

use std::io::IsTerminal;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::flags::{flag, listing, task_of};
use crate::choice::{help_of, name_of};
use crate::error::{Result, error};
use crate::task::{Task, Verb};

pub(super) fn subcommand(verb: Verb) -> Command {
    let path = |id| Arg::new(id).value_parser(value_parser!(PathBuf));
    let input = |help| path("input").value_name("INPUT").help(help);
    let output = |help| path("output").short('o').long("output").value_name("FILE").help(help);
    let several = |help| input(help).num_args(1..);
    let any_output = output("Write this file; its extension picks the format").help_heading("Output");
    let command = Command::new(name_of(verb)).about(help_of(verb)).after_help(closing_help(verb));
    let command = match verb {
        Verb::Render => command.override_usage("mazekit render [OPTIONS] [INPUT] OUTPUT"),
        Verb::Check => command.override_usage("mazekit check [OPTIONS] MAZE [ANSWER]..."),
        _ => command,
    };
    let files = match verb {
        Verb::Generate => vec![any_output],
        Verb::ToGraph => {
            vec![input("A maze, or a graph to pass through [default: standard input]"), any_output]
        }
        Verb::Solve => vec![
            several("A maze, a graph or a data set; with --summary, several [default: standard input]"),
            output("Write this file").help_heading("Output"),
        ],
        Verb::Convert => vec![input("A maze or a graph [default: standard input]"), any_output],
        Verb::Stats | Verb::Inspect => {
            vec![several("Mazes, graphs or data sets [default: standard input]"), output("Write this file")]
        }
        Verb::Check => {
            let help = "A maze, a graph or a data set, then the answers [default: standard input]";
            vec![several(help).value_name("FILE").required(true), output("Write this file")]
        }
        Verb::Render => {
            let help = "The input [default: standard input], then the picture to write";
            vec![path("input").value_name("FILE").num_args(1..).help(help), any_output]
        }
        Verb::Batch => {
            let recipe = input("The recipe; its paths are relative to its own folder");
            let jobs = Arg::new("jobs").short('j').long("jobs").value_parser(value_parser!(NonZero<u8>));
            let help = "How many threads to use; the result is the same [default: all cores]";
            vec![recipe.value_name("RECIPE").required(true), jobs.value_name("N").help(help)]
        }
    };
    command.args(verb.keys().map(|key| flag(verb, key))).args(files)
}

fn closing_help(verb: Verb) -> String {
    let lists = match verb {
        Verb::Generate => listing("Algorithms", verb, "algorithm"),
        Verb::Solve => {
            listing("Algorithms", verb, "algorithm")
                + "Exit status: 0 with a path, 1 without one, 2 on bad input.\n\n"
        }
        Verb::Convert => listing("Formats", verb, "to"),
        Verb::Check => "Exit status: 0 if every answer is valid, else 1, and 2 on bad input.\n\n".to_owned(),
        _ => String::new(),
    };
    lists + &examples_help(examples(verb))
}

pub(super) fn examples_help(examples: &[&str]) -> String {
    examples.iter().fold("Examples:".to_owned(), |help, example| format!("{help}\n  mazekit {example}"))
}

fn examples(verb: Verb) -> &'static [&'static str] {
    match verb {
        Verb::Generate => &[
            "gen --size 20x10 --seed 7 --to unicode",
            "gen --shape hex --algorithm wilson --braid 0.3 -o hex.svg --solve",
            "gen --require vertices=10..16 --to matrix",
        ],
        Verb::ToGraph => &[
            "to-graph grid.txt > Maze1.txt",
            "to-graph grid.txt --to edges",
            "to-graph grid.txt --every-cell -o cells.graphml",
        ],
        Verb::Solve => &[
            "solve Maze1.txt --trace",
            "solve grid.txt --algorithm bfs --summary",
            "solve arena.map --scenarios arena.map.scen",
        ],
        Verb::Render => &[
            "gen | mazekit render maze.png --solve",
            "render grid.txt lesson.svg --labels --graph",
            "render grid.txt handout.pdf --labels --graph --matrix --title 'Maze 1'",
            "render grid.txt search.gif --animate solve",
        ],
        Verb::Convert => &[
            "convert screenshot.png --to grid",
            "convert grid.txt -o level.tmj",
            "convert cheese.txt --seed 3 -o worksheet.png",
            "convert arena.map --count 500 --seed 1 -o arena.map.scen",
        ],
        Verb::Stats => &["stats grid.txt", "gen --algorithm prim | mazekit stats --json"],
        Verb::Batch => &["batch samples/class-pack.yaml", "batch samples/data-set.yaml --jobs 4"],
        Verb::Check => &[
            "check Maze1.txt answers/*.txt",
            "solve grid.txt | mazekit check grid.txt",
            "check set.jsonl answers.jsonl --json",
            "check inputs.npy predicted.npy",
        ],
        Verb::Inspect => &["inspect download.csv", "inspect levels/*.txt --json"],
    }
}

/// The task that a subcommand's arguments ask for.
pub(super) fn task(verb: Verb, matches: &ArgMatches) -> Result<Task> {
    let paths =
        |id| -> Vec<&PathBuf> { matches.try_get_many(id).ok().flatten().into_iter().flatten().collect() };
    let (mut inputs, mut output) = (paths("input"), paths("output").pop());
    if verb == Verb::Render {
        output = output.or_else(|| inputs.pop());
        if output.is_none() || inputs.len() > 1 {
            return Err(error!(Usage, "name one picture to write, as in: mazekit render grid.txt maze.png"));
        }
    }
    let is_file = |path: &&PathBuf| *path != Path::new("-") || verb == Verb::Batch;
    let task = output.filter(is_file).into_iter().fold(task_of(verb, matches)?, Task::output);
    let least_inputs = match verb {
        Verb::Generate => 0,
        Verb::Check => 2,
        _ => 1,
    };
    let reads_standard_input = inputs.len() < least_inputs || !inputs.iter().all(is_file);
    if reads_standard_input && std::io::stdin().is_terminal() {
        let rest = match verb {
            Verb::Render => " maze.png",
            Verb::Convert => " --to ascii",
            Verb::Check => " - answer.txt",
            _ => "",
        };
        return Err(error!(
            Usage,
            "no input; name a file or pipe one in, as in: mazekit gen | mazekit {verb}{rest}"
        ));
    }
    Ok(inputs
        .into_iter()
        .fold(task, |task, path| if is_file(&path) { task.input(path) } else { task.standard_input() }))
}

pub(super) fn threads(matches: &ArgMatches) -> Option<NonZero<usize>> {
    matches.try_get_one::<NonZero<u8>>("jobs").ok()?.map(|&jobs| jobs.into())
}

//! `mazekit completions` and `mazekit man`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::disk::Disk;
use super::subcommands::examples_help;
use crate::error::{Error, Result};
use crate::task::Files;

pub(super) fn subcommands() -> [Command; 2] {
    let shell = Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    let folder = Arg::new("folder").value_name("FOLDER").value_parser(value_parser!(PathBuf));
    [
        Command::new("completions")
            .about("Print a shell's completion script")
            .arg(shell.help("The shell"))
            .after_help(examples_help(&[
                "completions bash > ~/.local/share/bash-completion/completions/mazekit",
                "completions fish > ~/.config/fish/completions/mazekit.fish",
            ])),
        Command::new("man")
            .about("Print the man page, or write one for each command")
            .arg(folder.help("Write mazekit.1 and a page for each command into this folder"))
            .after_help(examples_help(&["man | man -l -", "man ~/.local/share/man/man1"])),
    ]
}

pub(super) fn completions(mut top: Command, matches: &ArgMatches) -> Result<()> {
    // The generator panics if a write fails, so it gets memory to write to.
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut top, "mazekit", &mut script);
    }
    save(None, &script)
}

pub(super) fn man_pages(top: Command, matches: &ArgMatches) -> Result<()> {
    let (mut top, folder) = (top.disable_help_subcommand(true), matches.get_one::<PathBuf>("folder"));
    top.build();
    for command in [&top].into_iter().chain(top.get_subcommands().filter(|_| folder.is_some())) {
        let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render(&mut text)?;
        save(folder.map(|folder| folder.join(page.get_filename())).as_deref(), &text)?;
    }
    Ok(())
}

fn save(path: Option<&Path>, bytes: &[u8]) -> Result<()> {
    let disk = Disk::of_command();
    let saved = disk.create(path).and_then(|mut file| {
        file.write_all(bytes)?;
        file.close()?;
        file.keep()
    });
    saved.map_err(|cause| Error::from(cause).in_file(path.unwrap_or(Path::new("standard output")).display()))
}

//! `mazekit completions` and `mazekit man`

use std::path::PathBuf;

use clap::CommandFactory;

use super::saving::Saver;
use crate::error::Result;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazekit completions bash > ~/.local/share/bash-completion/completions/mazekit
  mazekit completions fish > ~/.config/fish/completions/mazekit.fish")]
pub(super) struct CompletionArgs {
    /// The shell
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazekit man | man -l -
  mazekit man ~/.local/share/man/man1")]
pub(super) struct ManArgs {
    /// Write mazekit.1 and a page for each command into this folder
    folder: Option<PathBuf>,
}

pub(super) fn completions<Cli: CommandFactory>(args: &CompletionArgs) -> Result<()> {
    // The generator panics if a write fails, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "mazekit", &mut script);
    Saver::open(None, &[])?.write(|out| Ok(out.write_all(&script)?))
}

pub(super) fn man_pages<Cli: CommandFactory>(args: &ManArgs) -> Result<()> {
    let mut top = Cli::command().disable_help_subcommand(true);
    top.build();
    for command in [&top].into_iter().chain(top.get_subcommands().filter(|_| args.folder.is_some())) {
        let page = clap_mangen::Man::new(command.clone());
        let path = args.folder.as_ref().map(|folder| folder.join(page.get_filename()));
        Saver::open(path.as_deref(), &[])?.write(|out| Ok(page.render(out)?))?;
    }
    Ok(())
}

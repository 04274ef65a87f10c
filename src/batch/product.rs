//! One entry of a recipe's outputs.

use std::path::PathBuf;

use super::book::BookKeys;
use super::deck::Deck;
use super::keys::Keys;
use crate::choice::{name_of, suggestion};
use crate::error::{Result, error, quoted};
use crate::format::{Format, Target};
use crate::job::{Output, PictureOptions, format_for};
use crate::maze::Shape;
use crate::search::Search;

const MOST_FILES: usize = 1_000_000;

#[derive(clap::Args)]
struct ProductKeys {
    #[arg(long)]
    file: Option<String>,
    #[arg(long)]
    to: Option<String>,
    #[arg(long)]
    every_cell: bool,
    #[command(flatten)]
    book: BookKeys,
    #[command(flatten)]
    picture: PictureOptions,
}

pub(super) enum Kind {
    /// A file for each maze.
    Single {
        output: Output,
        every_cell: bool,
    },
    /// A file for each maze, with what `solve` prints for its matrix.
    Answer,
    /// A line of JSON for each maze.
    Lines,
    /// All mazes in one numpy array.
    Stack,
    Book(Output, BookKeys),
}

pub(super) struct Product {
    template: String,
    pub(super) kind: Kind,
}

impl Product {
    pub(super) fn parse(keys: &Keys<'_>, deck: &Deck) -> Result<Self> {
        let own: ProductKeys = Keys::parse(&[keys], &[])?;
        let template =
            own.file.clone().ok_or_else(|| keys.locate("file", error!(Usage, "an output needs a file")))?;
        let kind = Kind::new(own, &template, deck).map_err(|error| keys.locate("to", error))?;
        let product = Self { template, kind };
        product.check_template(deck).map_err(|error| keys.locate("file", error))?;
        Ok(product)
    }

    pub(super) fn is_per_maze(&self) -> bool {
        self.template.contains("{n}") || matches!(self.kind, Kind::Single { .. } | Kind::Answer)
    }

    pub(super) fn is_per_split(&self) -> bool {
        self.template.contains("{split}")
    }

    pub(super) fn path(&self, deck: &Deck, number: usize, split: usize) -> PathBuf {
        let name =
            self.template.replace("{n}", &number.to_string()).replace("{split}", &deck.splits[split].name);
        deck.folder.join(name)
    }

    /// Every file that this writes.
    pub(super) fn paths(&self, deck: &Deck) -> Result<Vec<PathBuf>> {
        let path = |(number, split)| self.path(deck, number, split);
        match (self.is_per_maze(), self.is_per_split()) {
            (true, _) if deck.count() > MOST_FILES => {
                Err(error!(Limit, "an output is limited to a million files; use one .jsonl or .npy"))
            }
            (true, _) => Ok((1..=deck.count()).zip(deck.split_order()).map(path).collect()),
            (false, true) => Ok((0..deck.splits.len()).map(|split| path((1, split))).collect()),
            (false, false) => Ok(vec![path((1, 0))]),
        }
    }

    fn check_template(&self, deck: &Deck) -> Result<()> {
        let (name, count) = (quoted(&self.template), deck.count());
        if self.template.replace("{n}", "").replace("{split}", "").contains(['{', '}']) {
            Err(error!(Usage, "{name} may hold only {{n}} and {{split}} in braces"))
        } else if self.is_per_split() && deck.splits[0].name.is_empty() {
            Err(error!(Usage, "{name} has {{split}}, but the recipe has no split"))
        } else if self.is_per_maze() && !self.template.contains("{n}") && count > 1 {
            Err(error!(Usage, "{name} holds one maze, and there are {count}; put {{n}} in its name"))
        } else {
            Ok(())
        }
    }
}

impl Kind {
    fn new(keys: ProductKeys, template: &str, deck: &Deck) -> Result<Self> {
        let ProductKeys { to, every_cell, book, picture, .. } = keys;
        let is_lines = [".jsonl", ".ndjson"].iter().any(|ending| template.to_lowercase().ends_with(ending));
        let has_options = every_cell || book != BookKeys::default() || picture != PictureOptions::default();
        let format = match to.as_deref().or(is_lines.then_some("jsonl")) {
            Some(to @ ("answer" | "jsonl")) if has_options => {
                return Err(error!(Usage, "{to} takes no keys but file and to"));
            }
            Some("answer") => return Ok(Self::Answer),
            Some("jsonl") => return Ok(Self::Lines),
            Some(to) => format_named(to)?,
            None => format_for(None, Some(template.as_ref()), Some(Shape::Square))?,
        };
        let output = Output::new(format, &picture, Search::DepthFirst)?;
        let holds_all = !template.contains("{n}");
        let other_shape =
            deck.sections.iter().map(|section| section.shape).find(|&shape| shape != Shape::Square);
        if format.target() == Target::Maze
            && let Some(shape) = other_shape
        {
            Err(error!(Usage, "{format} holds only square mazes, not {shape} ones; use json"))
        } else if every_cell && !matches!(format.target(), Target::Graph | Target::Either) {
            Err(error!(Usage, "every-cell is for a graph format"))
        } else if format == Format::Pdf && holds_all {
            book.check(&output.renderer)?;
            Ok(Self::Book(output, book))
        } else if book != BookKeys::default() {
            Err(error!(
                Usage,
                "title, per-page, solutions and inner-margin are for a book: a PDF without {{n}}"
            ))
        } else if format == Format::Npy && holds_all {
            let size = deck.sections[0].sieve.tile_size();
            if deck.sections.iter().any(|section| section.sieve.tile_size() != size) {
                return Err(error!(Usage, "the mazes of one npy array must all have one size"));
            }
            Ok(Self::Stack)
        } else {
            Ok(Self::Single { output, every_cell })
        }
    }
}

fn format_named(name: &str) -> Result<Format> {
    name.parse().map_err(|_| {
        let known = Format::all().map(name_of).chain(["answer", "jsonl"]);
        error!(Usage, "unknown format {}; {}", quoted(name), suggestion(name, known))
    })
}

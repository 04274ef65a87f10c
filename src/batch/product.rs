//! One entry of a recipe's outputs.

use std::path::PathBuf;

use super::book::BookKeys;
use super::keys::Keys;
use super::recipe::Recipe;
use crate::choice::{name_of, suggestion};
use crate::error::{Result, error, quoted};
use crate::format::{Format, Target};
use crate::job::{Output, PictureOptions, format_for};
use crate::maze::Shape;
use crate::search::Search;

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
    pub(super) fn parse(keys: &Keys<'_>, recipe: &Recipe) -> Result<Self> {
        let own: ProductKeys = Keys::parse(&[keys], &[])?;
        let template =
            own.file.clone().ok_or_else(|| keys.locate("file", error!(Usage, "an output needs a file")))?;
        let kind = kind(own, &template, recipe).map_err(|error| keys.locate("to", error))?;
        let product = Self { template, kind };
        product.check_template(recipe).map_err(|error| keys.locate("file", error))?;
        Ok(product)
    }

    pub(super) fn is_per_maze(&self) -> bool {
        self.template.contains("{n}") || matches!(self.kind, Kind::Single { .. } | Kind::Answer)
    }

    pub(super) fn is_per_split(&self) -> bool {
        self.template.contains("{split}")
    }

    pub(super) fn path(&self, recipe: &Recipe, number: usize, split: usize) -> PathBuf {
        recipe.folder.join(
            self.template.replace("{n}", &number.to_string()).replace("{split}", &recipe.splits[split].0),
        )
    }

    fn check_template(&self, recipe: &Recipe) -> Result<()> {
        let name = quoted(&self.template);
        if self.template.replace("{n}", "").replace("{split}", "").contains(['{', '}']) {
            Err(error!(Usage, "{name} may hold only {{n}} and {{split}} in braces"))
        } else if self.is_per_split() && recipe.splits[0].0.is_empty() {
            Err(error!(Usage, "{name} has {{split}}, but the recipe has no split"))
        } else if self.is_per_maze() && !self.template.contains("{n}") && recipe.count() > 1 {
            Err(error!(
                Usage,
                "{name} holds one maze, and there are {}; put {{n}} in its name",
                recipe.count()
            ))
        } else {
            Ok(())
        }
    }
}

fn kind(keys: ProductKeys, template: &str, recipe: &Recipe) -> Result<Kind> {
    let ProductKeys { to, every_cell, book, picture, .. } = keys;
    let (is_numbered, is_plain) = (template.contains("{n}"), !every_cell && book == BookKeys::default());
    let to = to.or_else(|| {
        [".jsonl", ".ndjson"]
            .iter()
            .any(|ending| template.to_lowercase().ends_with(ending))
            .then(|| "jsonl".to_owned())
    });
    let format = match to.as_deref() {
        Some(to @ ("answer" | "jsonl")) if !is_plain || picture != PictureOptions::default() => {
            return Err(error!(Usage, "{to} takes no keys but file and to"));
        }
        Some("answer") => return Ok(Kind::Answer),
        Some("jsonl") => return Ok(Kind::Lines),
        Some(to) => to.parse().map_err(|_| {
            error!(
                Usage,
                "unknown format {}; {}",
                quoted(to),
                suggestion(to, Format::all().map(name_of).chain(["answer", "jsonl"]))
            )
        })?,
        None => format_for(None, Some(template.as_ref()), Some(Shape::Square))?,
    };
    let output = Output::new(format, &picture, Search::DepthFirst)?;
    let other_shape =
        recipe.sections.iter().map(|section| section.shape).find(|&shape| shape != Shape::Square);
    match (format, other_shape) {
        (_, Some(shape)) if format.target() == Target::Maze => {
            Err(error!(Usage, "{format} holds only square mazes, not {shape} ones; use json"))
        }
        (Format::Pdf, _) if !is_numbered && !every_cell => {
            book.check(&output.renderer).map(|()| Kind::Book(output, book))
        }
        _ if book != BookKeys::default() => Err(error!(
            Usage,
            "title, per-page, solutions and inner-margin are for a book: a PDF without {{n}}"
        )),
        _ if every_cell && !matches!(format.target(), Target::Graph | Target::Either) => {
            Err(error!(Usage, "every-cell is for a graph format"))
        }
        (Format::Npy, _) if !is_numbered => {
            let is_one_size = recipe
                .sections
                .iter()
                .all(|section| section.sieve.tile_size() == recipe.sections[0].sieve.tile_size());
            is_one_size
                .then_some(Kind::Stack)
                .ok_or_else(|| error!(Usage, "the mazes of one npy array must all have one size"))
        }
        _ => Ok(Kind::Single { output, every_cell }),
    }
}

//! One entry of a recipe's outputs.

use std::path::PathBuf;

use super::book;
use super::mapping::Mapping;
use super::series::Series;
use super::template::{has_number, numbered};
use crate::choice::{name_of, suggestion};
use crate::error::{Notes, Result, error, quoted};
use crate::format::{Annotation, Format, Needs, Target};
use crate::render::Book;
use crate::search::{Method, Search};
use crate::task::encoder::{Encoder, format_for};
use crate::task::options::{Options, PictureOptions};
use crate::task::world::World;

const MOST_FILES: usize = 1_000_000;

pub(super) enum Kind {
    /// A file for each maze.
    Single {
        encoder: Box<Encoder>,
        every_cell: bool,
    },
    /// A file for each maze, with what `solve` prints for its matrix.
    Answer(Method),
    /// A line of JSON for each maze.
    Lines,
    /// A line of tokens for each maze.
    Tokens(Box<Encoder>),
    /// All mazes in one numpy array.
    Stack(Annotation),
    Book(Box<Book>),
}

pub(in crate::task) struct Output {
    template: String,
    pub(super) kind: Kind,
    /// The pictures and the font that it reads.
    pub(super) artwork: Vec<PathBuf>,
}

impl Output {
    pub(super) fn parse(
        mapping: &Mapping<'_>,
        layouts: &[Mapping<'_>],
        series: &Series,
        world: World<'_>,
        notes: &mut Notes,
    ) -> Result<Self> {
        let own = Mapping::options(&[mapping], book::OUTPUT_KEYS, &["front"])?;
        // A title suits any picture, and the other keys only a book.
        let mut book_keys = own.book.clone();
        let has_title = book_keys.title.take().is_some();
        let wants_book = book_keys.are_given() || mapping.has("front");
        let shows_title =
            |kind: &Kind| matches!(kind, Kind::Single { encoder, .. } if encoder.renderer.title.is_some());
        let template = own
            .recipe
            .file
            .clone()
            .ok_or_else(|| mapping.locate("file", error!(Usage, "an output needs a file")))?;
        let mut artwork: Vec<_> =
            own.picture.look.files(&series.folder).into_iter().map(|(_, path, _)| path).collect();
        let kind = match Kind::new(own, &template, series, world)
            .map_err(|error| mapping.locate("to", error))?
        {
            Kind::Single { encoder, .. } if encoder.format == Format::Pdf && !has_number(&template) => {
                artwork.extend(book::artwork(layouts, series)?);
                Kind::Book(Box::new(book::parse(mapping, layouts, series, encoder.renderer, world, notes)?))
            }
            kind if wants_book || has_title && !shows_title(&kind) => {
                let error = error!(
                    Usage,
                    "per-page, solutions and the like are for a book: a PDF without {{n}}; \
                     title is for a book or a picture"
                );
                return Err(mapping.locate("to", error));
            }
            kind => kind,
        };
        let output = Self { template, kind, artwork };
        output.check_template(series).map_err(|error| mapping.locate("file", error))?;
        Ok(output)
    }

    pub(super) fn is_per_maze(&self) -> bool {
        has_number(&self.template) || matches!(self.kind, Kind::Single { .. } | Kind::Answer(_))
    }

    pub(super) fn is_per_split(&self) -> bool {
        self.template.contains("{split}")
    }

    pub(super) fn path(&self, series: &Series, number: usize, split: usize) -> PathBuf {
        let name = numbered(&self.template, number).replace("{split}", &series.splits[split].name);
        series.folder.join(name)
    }

    /// Every file that this writes.
    pub(super) fn paths(&self, series: &Series) -> Result<Vec<PathBuf>> {
        let path = |(number, split)| self.path(series, number, split);
        match (self.is_per_maze(), self.is_per_split()) {
            (true, _) if series.count() > MOST_FILES => {
                Err(error!(Limit, "an output is limited to a million files; use one .jsonl or .npy"))
            }
            (true, _) => Ok((1..=series.count()).zip(series.split_order()).map(path).collect()),
            (false, true) => Ok((0..series.splits.len()).map(|split| path((1, split))).collect()),
            (false, false) => Ok(vec![path((1, 0))]),
        }
    }

    fn check_template(&self, series: &Series) -> Result<()> {
        let (name, count) = (quoted(&self.template), series.count());
        if numbered(&self.template, 1).replace("{split}", "").contains(['{', '}']) {
            Err(error!(Usage, "{name} may hold only {{n}}, {{n:03}} and {{split}} in braces"))
        } else if self.is_per_split() && series.splits[0].name.is_empty() {
            Err(error!(Usage, "{name} has {{split}}, but the recipe has no split"))
        } else if self.is_per_maze() && !has_number(&self.template) && count > 1 {
            Err(error!(Usage, "{name} holds one maze, and there are {count}; put {{n}} in its name"))
        } else {
            Ok(())
        }
    }
}

impl Kind {
    fn answer(method: Method) -> Result<Self> {
        method.check()?;
        match method.needs_cells() {
            Some(option) => {
                Err(error!(Usage, "{option} needs cells, and an answer is a path through the graph"))
            }
            None => Ok(Self::Answer(method)),
        }
    }

    fn new(options: Options, template: &str, series: &Series, world: World<'_>) -> Result<Self> {
        let Options { recipe, every_cell, marks, count, mut book, mut picture, .. } = options;
        let method = (recipe.to.as_deref() == Some("answer")).then(|| picture.take_method());
        let is_lines = [".jsonl", ".ndjson"].iter().any(|ending| template.to_lowercase().ends_with(ending));
        let has_options = every_cell || marks || count.is_some() || picture != PictureOptions::default();
        let needs = series.sections.iter().map(|section| section.needs).fold(Needs::default(), Needs::and);
        let format = match recipe.to.as_deref().or(is_lines.then_some("jsonl")) {
            Some(to @ ("answer" | "jsonl")) if has_options => {
                let more = if method.is_some() { ", and solver, order, push and last" } else { "" };
                return Err(error!(Usage, "{to} takes no keys but file and to{more}"));
            }
            Some("answer") => return Self::answer(method.unwrap_or_default()),
            Some("jsonl") => return Ok(Self::Lines),
            Some(to) => format_for(Some(format_named(to)?), None, Some(needs))?,
            None => format_for(None, Some(template.as_ref()), Some(needs))?,
        };
        let holds_all = !has_number(template);
        if matches!(format.target(), Target::Picture(_)) && !(format == Format::Pdf && holds_all) {
            picture.title = book.title.take();
        }
        let mut encoder = Encoder::new(format, &picture, Search::DepthFirst)?;
        encoder.renderer = picture.look.load(encoder.renderer, &series.folder, world)?;
        (encoder.annotation.has_marks, encoder.queries.count) = (marks, count);
        let samplers = || series.sections.iter().flat_map(|section| &section.samplers.extremes);
        samplers().try_for_each(|sampler| encoder.check_layout(sampler.layout()))?;
        if every_cell && !matches!(format.target(), Target::Graph | Target::Either) {
            Err(error!(Usage, "every-cell is for a graph format"))
        } else if marks && format != Format::Npy {
            Err(error!(Usage, "marks is for npy"))
        } else if count.is_some() && format != Format::Scenarios {
            Err(error!(Usage, "an output's count is for scenarios; the count of mazes stands at the top"))
        } else if format == Format::Tokens && holds_all {
            Ok(Self::Tokens(Box::new(encoder)))
        } else if format == Format::Npy && holds_all {
            let size = series.sections[0].samplers.extremes[0].tile_size();
            if samplers().any(|sampler| sampler.tile_size() != size) {
                return Err(error!(Usage, "the mazes of one npy array must all have one size"));
            }
            Ok(Self::Stack(encoder.annotation))
        } else {
            Ok(Self::Single { encoder: Box::new(encoder), every_cell })
        }
    }
}

fn format_named(name: &str) -> Result<Format> {
    name.parse().map_err(|_| {
        let known = Format::all().map(name_of).chain(["answer", "jsonl"]);
        error!(Usage, "unknown format {}; {}", quoted(name), suggestion(name, known))
    })
}

//! Recipes: many mazes and many files from one YAML document, which is read and checked as a whole.

mod book;
mod data_set;
mod encode;
mod folders;
mod lots;
mod mapping;
mod output;
mod range;
mod samplers;
mod series;
mod template;
mod writer;

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use data_set::DataSet;
pub(super) use folders::Folders;
pub(super) use lots::Lots;
use mapping::Mapping;
use output::{Kind, Output};
use series::Series;
pub(super) use writer::OutputWriter;

use super::files::FileKind;
use super::world::World;
use crate::error::{Notes, Result, error, quoted};
use crate::limits;
use crate::text::{decode, yaml};

pub(super) struct Recipe {
    pub(super) series: Series,
    pub(super) outputs: Vec<Output>,
}

impl Recipe {
    pub(super) fn read(
        path: &Path,
        allow_outside: bool,
        world: World<'_>,
        notes: &mut Notes,
    ) -> Result<Self> {
        let (value, outline) = parse(Some(path), world)?;
        let top = Mapping::new(Some(&value), String::new(), &outline)?;
        let series = Series::parse(&top, path.parent().unwrap_or(Path::new("")), world, notes)?;

        let mut claims =
            Claims { series: &series, recipe: path, allow_outside, world, taken: HashSet::new() };
        let (layouts, mut outputs) = (book::section_layouts(&top)?, Vec::new());
        for mapping in top.list("outputs")? {
            let output = Output::parse(&mapping, &layouts, &series, world, notes)?;
            claims.add(&output).map_err(|error| mapping.locate("file", error))?;
            outputs.push(output);
        }
        if outputs.is_empty() {
            let error = error!(Usage, "a recipe needs outputs, such as: outputs: [{{file: all.jsonl}}]");
            return Err(top.locate("outputs", error));
        }
        let has_book = outputs.iter().any(|output| matches!(output.kind, Kind::Book(_)));
        if !has_book && top.list("sections")?.iter().any(|section| section.has("layout")) {
            notes.warn("`layout` has no effect without a book: a PDF without {n}");
        }
        Ok(Self { series, outputs })
    }

    /// Only the mazes of a recipe, without its outputs. A path of nothing is standard input.
    pub(super) fn series(path: Option<&Path>, world: World<'_>, notes: &mut Notes) -> Result<Series> {
        let (value, outline) = parse(path, world)?;
        let folder = path.and_then(Path::parent).unwrap_or(Path::new(""));
        Series::parse(&Mapping::new(Some(&value), String::new(), &outline)?, folder, world, notes)
    }
}

fn parse(path: Option<&Path>, world: World<'_>) -> Result<(serde_yaml::Value, yaml::Outline)> {
    let mut bytes = Vec::new();
    world.read(path, |file| Ok(file.take(limits::RECIPE_BYTES as u64 + 1).read_to_end(&mut bytes)?))?;
    if bytes.len() > limits::RECIPE_BYTES {
        return Err(error!(Limit, "a recipe is limited to 1 MiB; split it in two"));
    }
    let text = decode(&bytes).ok_or_else(|| error!(Input, "this is not text, so it is no recipe"))?;
    yaml::parse_as_written(&text, limits::RECIPE_BYTES)
}

/// The files that the outputs so far would write.
struct Claims<'a> {
    series: &'a Series,
    recipe: &'a Path,
    allow_outside: bool,
    world: World<'a>,
    taken: HashSet<String>,
}

impl Claims<'_> {
    fn add(&mut self, output: &Output) -> Result<()> {
        let files = self.world.files;
        let home = files.resolve(&self.series.folder.join("."))?;
        for path in output.paths(self.series)? {
            let (real, name) = (files.resolve(&path)?, quoted(path.display()));
            if !self.allow_outside && !real.starts_with(&home) {
                return Err(error!(
                    Usage,
                    "{name} is outside the recipe's folder; `allow-outside` permits that"
                ));
            } else if files.kind(&real) == Some(FileKind::Folder) {
                return Err(error!(Usage, "{name} is a folder"));
            }
            let masks = self.series.sections.iter().filter_map(|section| section.mask.as_deref());
            masks
                .chain([self.recipe])
                .chain(output.artwork.iter().map(PathBuf::as_path))
                .try_for_each(|input| self.world.check_not_input(&path, Some(input)))?;
            // On Windows and macOS, names that differ only in case are one file.
            if !self.taken.insert(real.to_string_lossy().to_lowercase()) {
                return Err(error!(Usage, "two outputs would write {name}"));
            }
        }
        Ok(())
    }
}

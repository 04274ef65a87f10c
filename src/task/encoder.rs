//! A format with its options, checked before any work is done.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::files::FileKind;
use super::options::PictureOptions;
use super::saving::{Closed, OpenFile, Saver};
use super::world::World;
use crate::error::{Notes, Result, error, quoted};
use crate::format::{Annotation, Format, Needs, Queries, TILESET_FILE, Target, tileset};
use crate::maze::Layout;
use crate::puzzle::Puzzle;
use crate::render::{Making, Picture, Renderer};
use crate::search::{Method, Search};

/// `to`, else the file's extension, else the usual format for the data. A graph has no `needs`.
pub(super) fn format_for(to: Option<Format>, file: Option<&Path>, needs: Option<Needs>) -> Result<Format> {
    let format = match (to, file.and_then(|file| Some((file, file.extension()?)))) {
        (Some(format), _) => format,
        (None, Some((file, extension))) => match (Format::for_path(file, needs.is_none()), needs) {
            // Every form of tile text shares the extension of `grid`.
            (Some(Format::Grid), Some(needs)) => needs.tile_text(),
            (Some(format), _) => format,
            (None, _) => {
                let error = error!(
                    Usage,
                    "the extension {} names no format; `to` picks one",
                    quoted(extension.display())
                );
                return Err(error.in_file(file.display()));
            }
        },
        (None, None) => needs.map_or(Format::Matrix, Needs::usual_format),
    };
    needs.unwrap_or_default().check(format)?;
    Ok(format)
}

#[derive(Clone)]
pub(super) struct Encoder {
    pub(super) format: Format,
    pub(super) renderer: Renderer,
    /// The pictures and the font that it has read.
    artwork: Vec<PathBuf>,
    /// Takes the place of the format's own writer.
    making: Option<Making>,
    pub(super) annotation: Annotation,
    pub(super) queries: Queries,
}

impl Encoder {
    pub(super) fn new(format: Format, options: &PictureOptions, usual_search: Search) -> Result<Self> {
        let mut options = options.clone();
        let method = matches!(format, Format::Npy | Format::Tokens).then(|| options.take_path()).flatten();
        method.iter().try_for_each(Method::check)?;
        let renderer = options.renderer(usual_search);
        let making = options.making(format)?;
        match format.target() {
            _ if making.is_some() => {}
            Target::Nothing => return Err(error!(Usage, "{format} is read but not written; use png")),
            Target::Picture(picture) if picture != Picture::Pdf && options.sets_paper() => {
                return Err(error!(
                    Usage,
                    "`paper`, `margin`, `bleed` and `line-width` are for a PDF; \
                     a {picture} takes `cell` and `wall-width`"
                ));
            }
            Target::Picture(picture) => renderer.check(picture)?,
            _ if options != PictureOptions::default() => {
                return Err(error!(
                    Usage,
                    "picture options need a picture, not {format}; name the output FILE.png, .svg, .pdf, \
                     .gif or .jpg"
                ));
            }
            _ => {}
        }
        let annotation = Annotation { has_marks: false, method };
        Ok(Self { format, renderer, artwork: Vec::new(), making, annotation, queries: Queries::default() })
    }

    /// Scenarios name their map. One that has no file of its own is taken to lie beside the output.
    pub(super) fn for_file(&self, output: Option<&Path>) -> Self {
        let mut encoder = self.clone();
        if let Some(stem) = output.and_then(Path::file_stem).filter(|_| self.format == Format::Scenarios) {
            let stem = stem.to_string_lossy();
            encoder.queries.map.get_or_insert(format!("{}.map", stem.trim_end_matches(".map")));
        }
        encoder
    }

    /// Reads the pictures and the font that the options name.
    pub(super) fn with_artwork(self, options: &PictureOptions, world: World<'_>) -> Result<Self> {
        let (look, here) = (&options.look, Path::new(""));
        let renderer = look.load(self.renderer, here, world)?;
        Ok(Self {
            renderer,
            artwork: look.files(here).into_iter().map(|(_, path, _)| path).collect(),
            ..self
        })
    }

    /// Refuses mazes that cannot be written, before they are carved.
    pub(super) fn check_layout(&self, layout: &Layout) -> Result<()> {
        match (self.making, self.format.target()) {
            (Some(making), _) => making.check_layout(layout),
            (None, Target::Picture(picture)) => self.renderer.check_layout(layout, picture),
            _ => self.format.check_layout(layout),
        }
    }

    pub(super) fn write(&self, puzzle: &Puzzle, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        match (self.making, puzzle) {
            (Some(making), _) => making.write(puzzle, out, notes),
            (_, Puzzle::Maze(maze)) if self.annotation.is_given() => {
                self.annotation.write(self.format, maze, out, notes)
            }
            (_, Puzzle::Maze(maze)) if self.format == Format::Scenarios => {
                self.format.write_queries(&self.queries, maze, out, notes)
            }
            _ => self.format.write_with(&self.renderer, puzzle, out, notes),
        }
    }

    /// Writes a task's result.
    pub(super) fn save<'a>(&self, puzzle: &Puzzle, saver: Saver<'a>, world: World<'a>) -> Result<()> {
        if saver.is_terminal() && self.is_binary() {
            return Err(error!(
                Usage,
                "{} is not text, and standard output is a terminal; `output: FILE` names a file", self.format
            ));
        }
        if let Some(output) = saver.path {
            self.artwork.iter().try_for_each(|input| world.check_not_input(output, Some(input)))?;
        }
        world.noting(|notes| {
            let companion = self.companion(saver.path, world, notes)?;
            // Progress must not cut into the result.
            let world = world.quiet_if(saver.is_terminal());
            let encoder = self.for_file(saver.path);
            saver.write(companion, |out| world.stage("writing", None, |_| encoder.write(puzzle, out, notes)))
        })
    }

    fn is_binary(&self) -> bool {
        matches!(self.format, Format::Npy | Format::Maz | Format::Stl)
            || matches!(self.format.target(), Target::Picture(picture) if !matches!(picture, Picture::Svg | Picture::Html))
    }

    /// The tileset that a Tiled map needs beside it. One that is there already may have been repainted.
    pub(super) fn companion<'a>(
        &self,
        file: Option<&Path>,
        world: World<'a>,
        notes: &mut Notes,
    ) -> Result<Option<Closed<'a>>> {
        if !matches!(self.format, Format::Tiled | Format::Tmx) {
            return Ok(None);
        }
        let Some(map) = file.filter(|file| matches!(world.files.kind(file), None | Some(FileKind::File(_))))
        else {
            notes.note(format!("Tiled needs {TILESET_FILE} beside the map; `output: FILE` writes both"));
            return Ok(None);
        };
        let path = map.with_file_name(TILESET_FILE);
        if world.files.kind(&path).is_some() {
            return Ok(None);
        }
        let mut file = OpenFile::create(world, Some(&path))?;
        tileset(&mut file)?;
        OpenFile::close(file).map(Some)
    }
}

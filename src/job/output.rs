//! A format with its options, checked before any work is done.

use std::io::Write;
use std::path::Path;

use super::destination::{Destination, Staged};
use super::picture_options::PictureOptions;
use crate::error::{Notes, Result, error, quoted};
use crate::format::{Format, TILESET_FILE, Target, tileset};
use crate::maze::Shape;
use crate::puzzle::Puzzle;
use crate::render::{Picture, Renderer};
use crate::search::Search;

/// `--to`, else the file's extension, else the usual format for the data. `shape` is nothing for a graph.
pub(crate) fn format_for(to: Option<Format>, file: Option<&Path>, shape: Option<Shape>) -> Result<Format> {
    let usual = shape
        .map_or(Format::Matrix, |shape| if shape == Shape::Square { Format::Grid } else { Format::Json });
    match (to, file.and_then(|file| Some((file, file.extension()?)))) {
        (Some(format), _) => Ok(format),
        (None, Some((file, extension))) => Format::for_path(file, shape.is_none()).ok_or_else(|| {
            error!(Usage, "the extension {} names no format; --to picks one", quoted(extension.display()))
                .in_file(file.display())
        }),
        (None, None) => Ok(usual),
    }
}

pub(crate) struct Output {
    pub(crate) format: Format,
    pub(crate) renderer: Renderer,
}

impl Output {
    pub(crate) fn new(format: Format, options: &PictureOptions, usual_search: Search) -> Result<Self> {
        let renderer = options.renderer(usual_search);
        match format.target() {
            Target::Nothing => return Err(error!(Usage, "{format} is read but not written; use png")),
            Target::Picture(picture) if picture != Picture::Pdf && options.sets_paper() => {
                return Err(error!(
                    Usage,
                    "--paper, --margin and --line-width are for a PDF; \
                     a {picture} takes --cell and --wall-width"
                ));
            }
            Target::Picture(picture) => renderer.check(picture)?,
            _ if *options != PictureOptions::default() => {
                return Err(error!(
                    Usage,
                    "picture options need a picture, not {format}; name the output FILE.png, .svg, .pdf, \
                     .gif or .jpg"
                ));
            }
            _ => {}
        }
        Ok(Self { format, renderer })
    }

    pub(crate) fn is_binary(&self) -> bool {
        matches!(self.format, Format::Npy | Format::Maz)
            || matches!(self.format.target(), Target::Picture(picture) if picture != Picture::Svg)
    }

    pub(crate) fn write(&self, puzzle: &Puzzle, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        match self.format.target() {
            Target::Picture(picture) => self.renderer.render_noting(puzzle, picture, out, notes),
            _ => self.format.write_noting(puzzle, out, notes),
        }
    }

    /// The tileset that a Tiled map needs beside it. One that is there already may have been repainted.
    pub(crate) fn companion(&self, file: Option<&Path>, notes: &mut Notes) -> Result<Option<Staged>> {
        if self.format != Format::Tiled {
            return Ok(None);
        }
        let Some(map) = file.filter(|file| !file.exists() || file.is_file()) else {
            notes.note(format!("Tiled needs {TILESET_FILE} beside the map; -o FILE writes both"));
            return Ok(None);
        };
        let path = map.with_file_name(TILESET_FILE);
        if path.symlink_metadata().is_ok() {
            return Ok(None);
        }
        let mut destination = Destination::open(Some(&path))?;
        tileset(&mut destination)?;
        destination.stage().map(Some)
    }
}

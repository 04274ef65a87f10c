//! `render`

use std::path::Path;

use super::input::load;
use crate::error::{Result, error};
use crate::format::{Format, Target};
use crate::maze::Photo;
use crate::puzzle::Puzzle;
use crate::search::Search;
use crate::task::encoder::Encoder;
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

/// In pixels. A picture with corridors no wider is tiles as it stands, and too small to draw on.
const TILE_PIXELS: f64 = 2.0;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let (options, file) = (&task.options, task.output.as_deref());
    let format = options.to.or_else(|| Format::for_path(file?, false));
    let format = format
        .filter(|format| matches!(format.target(), Target::Picture(_) | Target::Solid))
        .ok_or_else(|| {
            error!(
                Usage,
                "the output must end in .png, .svg, .pdf, .gif, .jpg, .html or .stl, or `to` must name one of those"
            )
            .in_file(file.unwrap_or(Path::new("standard output")).display())
        })?;
    let picture = &options.picture;
    if picture.overlay && picture.plain {
        return Err(error!(Usage, "give only one of `overlay` and `plain`"));
    }
    let mut encoder = Encoder::new(format, picture, Search::DepthFirst)?.with_artwork(picture, world)?;
    let saver = Saver::open(task, task.input_files(), world)?;
    let loaded = load(task, world)?;
    let has_no_grid = |photo: &&Photo| loaded.format == Format::Pixels || !photo.is_upright_grid();
    if let Some(photo) = loaded.puzzle.photo().filter(has_no_grid) {
        // Depth first would wander, and scribble over every corridor that is many pixels wide.
        let searches_a_graph = matches!(loaded.puzzle, Puzzle::Graph(_)) || encoder.renderer.names_vertices();
        let shortest = if searches_a_graph { Search::Dijkstra } else { Search::BreadthFirst };
        encoder = Encoder::new(format, picture, shortest)?.with_artwork(picture, world)?;
        if !picture.plain && format != Format::Html && photo.corridor > TILE_PIXELS {
            match encoder.renderer.figure_option() {
                Some(key) => {
                    world.noting(|notes| notes.note(format!("`{key}` needs a plain figure, so one is drawn")))
                }
                None => encoder.renderer = encoder.renderer.overlay(true),
            }
        }
    }
    encoder.save(&loaded.puzzle, saver, world)?;
    Ok(Outcome::with(loaded.puzzle))
}

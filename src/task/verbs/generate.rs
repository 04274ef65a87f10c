//! `gen`

use std::path::Path;

use crate::error::{Result, error};
use crate::generate::{Algorithm, Change, Sampler};
use crate::maze::Maze;
use crate::random::fresh_seed;
use crate::search::Search;
use crate::task::encoder::{Encoder, format_for};
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

/// Smaller mazes are done too soon for counting their doors to be worth the time.
const CELLS_FOR_A_BAR: usize = 20_000_000;
const DOORS_PER_REPORT: u64 = 1 << 16;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    if !task.inputs.is_empty() {
        return Err(error!(Usage, "gen takes no input; `mask` reads an outline to fill"));
    }
    let (options, here) = (&task.options, Path::new(""));
    let format = format_for(options.to, task.output.as_deref(), Some(options.maze.needs()))?;
    let encoder =
        Encoder::new(format, &options.picture, Search::DepthFirst)?.with_artwork(&options.picture, world)?;
    let generator = options.maze.generator(here, world)?;
    let sampler = world.noting(|notes| world.stage("sampling", None, |_| Sampler::new(&generator, notes)))?;
    encoder.check_layout(sampler.layout())?;
    let saver = Saver::open(task, options.maze.mask_path(here).as_deref().map(Some), world)?;

    let seed = options.seed.unwrap_or_else(fresh_seed);
    if options.seed.is_none() {
        world.say(&format!("seed: {seed}"));
    }
    let puzzle = draw(&sampler, options.maze.algorithm(), seed, world)?.into();
    encoder.save(&puzzle, saver, world)?;
    Ok(Outcome::with(puzzle))
}

/// A perfect maze has a door for each cell, so doors measure the progress.
fn draw(sampler: &Sampler, algorithm: Algorithm, seed: u64, world: World<'_>) -> Result<Maze> {
    // Watching would put Kruskal on its slow path.
    let is_measurable = sampler.cell_count() >= CELLS_FOR_A_BAR && algorithm != Algorithm::Kruskal;
    world.stage("generating", is_measurable.then_some(sampler.cell_count() as u64), |meter| {
        let Some(advance) = meter.filter(|_| is_measurable) else { return sampler.draw(seed, None) };
        let mut doors = 0;
        let mut count_doors = |change| {
            doors += u64::from(matches!(change, Change::Open(..) | Change::Close(_)));
            if doors == DOORS_PER_REPORT {
                advance(std::mem::take(&mut doors));
            }
        };
        sampler.draw(seed, Some(&mut count_doors))
    })
}

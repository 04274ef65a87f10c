//! `gen`

use std::path::Path;

use crate::error::{Result, error};
use crate::generate::{Algorithm, Change, Sampler};
use crate::maze::Maze;
use crate::puzzle::Puzzle;
use crate::random::fresh_seed;
use crate::search::Search;
use crate::task::encoder::{Encoder, format_for};
use crate::task::options::Options;
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

/// Smaller mazes are done too soon for counting their doors to be worth the time.
const CELLS_FOR_A_BAR: usize = 20_000_000;
const DOORS_PER_REPORT: u64 = 1 << 16;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let options = &task.options;
    let format = format_for(options.to, task.output.as_deref(), Some(options.maze.needs()))?;
    let encoder =
        Encoder::new(format, &options.picture, Search::DepthFirst)?.with_artwork(&options.picture, world)?;
    let sampler = sampler(task, world)?;
    encoder.check_layout(sampler.layout())?;
    let saver = Saver::open(task, options.maze.mask_path(Path::new("")).as_deref().map(Some), world)?;
    let puzzle = draw(&sampler, options, world)?.into();
    encoder.save(&puzzle, saver, world)?;
    Ok(Outcome::with(puzzle))
}

pub(super) fn puzzle(task: &Task, world: World<'_>) -> Result<Puzzle> {
    Ok(draw(&sampler(task, world)?, &task.options, world)?.into())
}

fn sampler(task: &Task, world: World<'_>) -> Result<Sampler> {
    if !task.inputs.is_empty() {
        return Err(error!(Usage, "gen takes no input; `mask` reads an outline to fill"));
    }
    let generator = task.options.maze.generator(Path::new(""), world)?;
    world.noting(|notes| world.stage("sampling", None, |_| Sampler::new(&generator, notes)))
}

/// A perfect maze has a door for each cell, so doors measure the progress.
fn draw(sampler: &Sampler, options: &Options, world: World<'_>) -> Result<Maze> {
    let (algorithm, seed) = (options.maze.algorithm(), options.seed.unwrap_or_else(fresh_seed));
    if options.seed.is_none() {
        world.say(&format!("seed: {seed}"));
    }
    // Watching would put Kruskal on its slow path.
    let is_measurable = sampler.cell_count() >= CELLS_FOR_A_BAR && algorithm != Algorithm::Kruskal;
    world.stage("generating", is_measurable.then_some(sampler.cell_count() as u64), |meter| {
        let Some(advance) = meter.filter(|_| is_measurable) else {
            return Ok(sampler.draw_counting(seed, None, &|| world.check_not_cancelled())?.0);
        };
        let mut doors = 0;
        let mut count_doors = |change| {
            doors += u64::from(matches!(change, Change::Open(..) | Change::Close(_)));
            if doors == DOORS_PER_REPORT {
                advance(std::mem::take(&mut doors));
            }
        };
        Ok(sampler.draw_counting(seed, Some(&mut count_doors), &|| world.check_not_cancelled())?.0)
    })
}

//! Distance maps of a million tiles, beside `pathfinding`. A game calls the library, so this is timed in one process.

use std::time::Instant;

use mazekit::{Algorithm, Generator, Maze};
use pathfinding::prelude::dijkstra_all;

use crate::process::{Outcome, median};

/// The tiles along each side, which draw 500 cells.
const SIDE: usize = 1001;

pub fn measure(runs: usize) -> Outcome {
    let tiles = Generator::new(SIDE, SIDE).seed(1);
    let levels = [
        ("an open room", Maze::from_tiles(SIDE, SIDE, |_| true)?),
        ("caves", tiles.clone().algorithm(Algorithm::Caves).generate()?),
        ("rooms", tiles.clone().algorithm(Algorithm::Rooms).generate()?),
        ("a backtracker maze", Generator::new(SIDE / 2, SIDE / 2).seed(1).generate()?.to_tiles()?),
        ("caves that cost 1 to 9", tiles.algorithm(Algorithm::Caves).terrain(9).generate()?),
    ];
    println!("| a million tiles | mazekit, ms | peer, ms | ratio |\n|---|---|---|---|");
    for (name, maze) in levels {
        let pairs: Vec<(f64, f64)> = (0..runs).map(|_| seconds_of_both(&maze)).collect::<Outcome<_>>()?;
        let [ours, theirs, ratio] = [|(a, _)| 1e3 * a, |(_, b)| 1e3 * b, |(a, b)| b / a]
            .map(|pick: fn((f64, f64)) -> f64| median(pairs.iter().copied().map(pick).collect()));
        println!("| {name} | {ours:.1} | {theirs:.0} | {ratio:.0}× |");
    }
    Ok(())
}

/// Maps the way to the middle tile of the floor, and fails unless both agree on every distance.
fn seconds_of_both(maze: &Maze) -> Outcome<(f64, f64)> {
    let goal = maze.cells().nth(maze.cells().count() / 2).ok_or("there is no floor")?;
    // The peer gets a flat table of costs, with 0 for wall and a border that spares it any test for the edge.
    let stride = SIDE as u32 + 2;
    let index = |(row, column): (usize, usize)| (row as u32 + 1) * stride + column as u32 + 1;
    let mut costs = vec![0_u32; (stride * stride) as usize];
    maze.cells().for_each(|tile| costs[index(tile) as usize] = maze.cost(tile).unwrap_or_default() as u32);
    let costs = &costs;

    let began = Instant::now();
    let ours = maze.distances_to([goal])?;
    let our_time = began.elapsed();
    let theirs = dijkstra_all(&index(goal), |&tile| {
        let beside = [tile - stride, tile + 1, tile + stride, tile - 1].into_iter();
        beside.filter(move |&from| costs[from as usize] > 0).map(move |from| (from, costs[tile as usize]))
    });
    let their_time = began.elapsed() - our_time;

    let agree = |tile| ours.distance(tile) == theirs.get(&index(tile)).map(|&(_, cost)| f64::from(cost));
    if !maze.cells().filter(|&tile| tile != goal).all(agree) {
        return Err("mazekit and the peer disagree on a distance".into());
    }
    Ok((our_time.as_secs_f64(), their_time.as_secs_f64()))
}

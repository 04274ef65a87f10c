//! Ways in and out: openings that lie far apart, and tunnels to them through tiles.

use std::sync::Arc;

use super::carving::inner;
use crate::bits::Bits;
use crate::error::{Result, error};
use crate::maze::{Maze, Node, Position, Spot, fill_nodes};
use crate::random::Random;

/// Distances are counted in so many parts of the maze's width and height.
const PARTS: i64 = 1 << 16;
/// An opening is far if it is at this percentage of the distance to the furthest.
const FAR_PERCENT: u64 = 75;

/// A random opening on the first level, unless there is an `anchor`, and another that is far from it.
pub(super) fn far_apart(maze: &Maze, anchor: Option<Spot>, random: &mut Random) -> Result<(Spot, Spot)> {
    let (topology, mut walls) = (maze.topology(), outer_walls(maze));
    let level = |spot: &Spot| topology.place(spot.node)[0];
    let mut draw = |spots: Vec<&Spot>| {
        spots.get(random.below(spots.len())).copied().copied().ok_or_else(|| {
            error!(
                Usage,
                "this maze has no outer wall for two openings; `ends` can be farthest, corners or random"
            )
        })
    };
    let first = anchor.map_or_else(|| draw(walls.iter().filter(|wall| level(wall) == 0).collect()), Ok)?;
    let far_level = if 2 * level(&first) < maze.levels() { maze.levels() - 1 } else { 0 };
    walls.retain(|wall| level(wall) == far_level && *wall != first);
    let point = |spot: &Spot| {
        maze.layout
            .geometry()
            .sample_point(topology.position(spot.node))
            .map(|(part, whole)| part * PARTS / whole)
    };
    let from = point(&first);
    let distance =
        |wall: &Spot| point(wall).iter().zip(from).map(|(to, from)| to.abs_diff(from)).sum::<u64>();
    let furthest = walls.iter().map(distance).max().unwrap_or(0);
    Ok((first, draw(walls.iter().filter(|wall| 100 * distance(wall) >= FAR_PERCENT * furthest).collect())?))
}

fn outer_walls(maze: &Maze) -> Vec<Spot> {
    if !maze.is_tiles() {
        return maze.layout.rim().outer_walls(&maze.open);
    }
    let mut all = Bits::new(maze.topology().bit_len());
    fill_nodes(maze.topology(), &mut all);
    let mut tiles: Vec<Spot> =
        maze.layout.rim().outer_walls(&all).iter().map(|wall| Spot::on(wall.node)).collect();
    tiles.dedup();
    // No floor lies behind a corner.
    tiles.retain(|tile| {
        let (row, column) = maze.topology().position(tile.node);
        inner(maze.height()).contains(&row) || inner(maze.width()).contains(&column)
    });
    tiles
}

/// The tiles in a dungeon's left and right walls that are nearest to its floor.
pub(super) fn side_tiles(maze: &Maze) -> (Spot, Spot) {
    let (topology, rim) = (maze.topology(), maze.layout.rim());
    let beside = |spot: Spot, column| Spot::on(topology.node((topology.position(spot.node).0, column)));
    (beside(rim.west_opening(&maze.open), 0), beside(rim.east_opening(&maze.open), maze.width() - 1))
}

/// Digs from a tile of a dungeon to the nearest floor. From the outer wall, the first step leads inward.
pub(super) fn tunnel_from(maze: &mut Maze, tile: Node, random: &mut Random) {
    if maze.open.get(tile) {
        return;
    }
    let (from, rows, columns) = (maze.topology().position(tile), inner(maze.height()), inner(maze.width()));
    let (row, column) =
        (from.0.clamp(rows.start, rows.end - 1), from.1.clamp(columns.start, columns.end - 1));
    let ring = |distance: usize| {
        (row.saturating_sub(distance)..rows.end.min(row + distance + 1)).flat_map(move |other| {
            let across = distance - other.abs_diff(row);
            [(other, column.wrapping_sub(across)), (other, column + across)]
        })
    };
    let is_floor =
        |tile: &Position| rows.contains(&tile.0) && columns.contains(&tile.1) && maze.is_floor(*tile);
    let nearest = (0..rows.end + columns.end).flat_map(ring).find(is_floor).unwrap_or((row, column));
    Arc::make_mut(&mut maze.open).set(tile);
    clear_staircase(maze, from, (row, column), random);
    clear_staircase(maze, (row, column), nearest, random);
}

/// Clears the tiles of a random shortest way, after the first.
pub(super) fn clear_staircase(
    maze: &mut Maze,
    (mut row, mut column): Position,
    end: Position,
    random: &mut Random,
) {
    let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    while (row, column) != end {
        let (rows, columns) = (row.abs_diff(end.0), column.abs_diff(end.1));
        if random.below(rows + columns) < rows {
            row = towards(row, end.0);
        } else {
            column = towards(column, end.1);
        }
        let tile = maze.topology().node((row, column));
        Arc::make_mut(&mut maze.open).set(tile);
    }
}

//! Takes each pixel as a tile, for mazes that are round or drawn by hand.
//!
//! A path could simply walk round such a maze on the paper, so a line is drawn tight round its walls, and
//! the gaps that this line closes become the start and the ends.

use super::blobs::find_marks;
use super::ink::Ink;
use super::profile::Profile;
use super::shades::Shades;
use crate::bits::Bits;
use crate::error::{Notes, Result, error};
use crate::format::source::{Custom, Draft, Source};
use crate::maze::{EightWay, Maze, Node, Position, Spot, Tiles, Topology, nodes_in};
use crate::search::{MazeSpace, flood};

pub(in crate::format) fn read_pixels(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let shades = Shades::decode(source.bytes)?;
    let ink = Ink::guesses(&shades, source.hints.wall.as_deref())?
        .next()
        .ok_or_else(|| error!(Input, "this picture has no walls"))?;
    let tiles = Tiles { width: shades.width, height: shades.height };
    let mut maze = Maze::from_tiles(tiles.width, tiles.height, |(y, x)| !ink.is_wall(x, y))?;
    for (is_start, blob) in
        find_marks(&ink, (tiles.width.max(tiles.height) as f64 / 8.0).max(1.0), &ink.whole(), notes)
    {
        let spot = maze.spot_at((blob.centre[1] as usize, blob.centre[0] as usize), "start").ok();
        if is_start {
            maze.start = spot
        } else {
            maze.ends.extend(spot.filter(|_| source.hints.ends.is_empty()))
        }
    }
    let is_on_paper = tiles.border().all(|tile| maze.open.get(tile));
    let is_placed = source.hints.start.is_some() && !source.hints.ends.is_empty();
    if is_on_paper && !is_placed {
        enclose(&mut maze, tiles, Profile::of(&ink, &ink.whole()).thickness / 2 + 1, notes);
    }
    Ok(Draft::new(maze, Custom::Plain))
}

/// For each row, the least x of the convex hull of points given by row.
fn hull_side(points: impl Iterator<Item = (usize, f64)>, height: usize) -> Vec<f64> {
    let mut hull: Vec<(usize, f64)> = Vec::new();
    let at = |(top, a): (usize, f64), (bottom, b): (usize, f64), row: usize| {
        a + (b - a) * (row - top) as f64 / (bottom - top) as f64
    };
    for point in points {
        while matches!(hull[..], [.., before, last] if at(before, point, last.0) <= last.1) {
            hull.pop();
        }
        hull.push(point);
    }
    let mut side = vec![f64::INFINITY; height];
    hull.windows(2)
        .for_each(|pair| (pair[0].0..=pair[1].0).for_each(|row| side[row] = at(pair[0], pair[1], row)));
    side
}

/// Draws the line `inset` pixels inside the hull, which keeps it within a wavering outer wall.
fn enclose(maze: &mut Maze, tiles: Tiles, inset: usize, notes: &mut Notes) {
    let walls = |row| (0..tiles.width).filter(|&column| !maze.is_floor((row, column))).collect::<Vec<_>>();
    let left =
        hull_side((0..tiles.height).filter_map(|row| Some((row, *walls(row).first()? as f64))), tiles.height);
    let right = hull_side(
        (0..tiles.height).filter_map(|row| Some((row, -(*walls(row).last()? as f64)))),
        tiles.height,
    );
    let is_inside = |(row, column): Position| {
        let within = |row: usize, slack: usize| {
            row < tiles.height
                && (left[row] + slack as f64..=-right[row] - slack as f64).contains(&(column as f64))
        };
        within(row, inset) && within(row.wrapping_sub(inset), 0) && within(row + inset, 0)
    };
    let mut inside = Bits::new(tiles.bit_len());
    nodes_in(&tiles, &maze.open)
        .filter(|&tile| is_inside(tiles.position(tile)))
        .for_each(|tile| inside.set(tile));

    // The corridors are the largest stretch of floor inside; slivers along the wall are not.
    let (space, mut unreached) = (MazeSpace { topology: &tiles, open: &inside }, inside.clone());
    let corridors =
        parts(&space, &mut unreached, inside.iter()).into_iter().max_by_key(Vec::len).unwrap_or_default();
    let around = EightWay { tiles, strict: false };
    let (mut line, mut rim) = (Vec::new(), Bits::new(tiles.bit_len()));
    for &tile in &corridors {
        for beyond in (0..8)
            .map(|port| around.step(tile, port))
            .filter(|&beyond| maze.open.get(beyond) && !inside.get(beyond))
        {
            line.push(beyond);
            rim.set(tile);
        }
    }
    let mut gaps = parts(&MazeSpace { topology: &around, open: &rim }, &mut rim.clone(), rim.iter());
    gaps.iter_mut().for_each(|gap| gap.sort_unstable());
    let mut gaps: Vec<Node> = gaps.iter().map(|gap| gap[gap.len() / 2]).collect();
    let distance = |a: Node, (row, column): Position| {
        tiles.position(a).0.abs_diff(row).pow(2) + tiles.position(a).1.abs_diff(column).pow(2)
    };
    if corridors.is_empty() {
        return;
    }
    // A mark on the paper stands for the gap nearest to it.
    let moved_in = |spot: Spot| match inside.get(spot.node) {
        true => Some(spot),
        false => {
            gaps.iter().copied().min_by_key(|&gap| distance(gap, tiles.position(spot.node))).map(Spot::on)
        }
    };
    let (start, mut ends) =
        (maze.start.and_then(moved_in), maze.ends.iter().copied().filter_map(moved_in).collect::<Vec<_>>());
    gaps.retain(|&gap| {
        !start
            .iter()
            .chain(&ends)
            .any(|spot| spot.node == gap || distance(gap, tiles.position(spot.node)) < 25 * inset * inset)
    });
    maze.start = start.or_else(|| (!gaps.is_empty()).then(|| Spot::on(gaps.remove(0))));
    if ends.is_empty() && gaps.is_empty() && maze.start.is_some() {
        let total = corridors
            .iter()
            .map(|&tile| tiles.position(tile))
            .fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
        ends.extend(
            corridors
                .iter()
                .copied()
                .min_by_key(|&tile| distance(tile, (total.0 / corridors.len(), total.1 / corridors.len())))
                .map(Spot::on),
        );
        notes.note("this maze has one opening, so the end is its centre; --end picks another");
    } else if ends.is_empty() {
        ends.extend(gaps.into_iter().map(Spot::on));
    }
    maze.set_ends(ends);
    let open = std::sync::Arc::make_mut(&mut maze.open);
    line.into_iter().for_each(|tile| open.clear(tile));
}

fn parts<T: Topology>(
    space: &MazeSpace<'_, T>,
    unreached: &mut Bits,
    tiles: impl Iterator<Item = Node>,
) -> Vec<Vec<Node>> {
    let mut parts = Vec::new();
    for tile in tiles {
        if unreached.get(tile) {
            let mut part = Vec::new();
            flood(space, unreached, &[tile], |tile, _| part.push(tile));
            parts.push(part);
        }
    }
    parts
}

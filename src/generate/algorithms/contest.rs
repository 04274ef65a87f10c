//! A micromouse maze that keeps the contest rules: a closed border, a start in the corner with three walls, an
//! open 2x2 goal with one way in, a wall at every post but the goal's own, and no way for a wall follower.
//!
//! In a perfect maze every post has a wall. Later ones are taken out only where both posts keep another.

use crate::error::Result;
use crate::generate::carving::{Carver, Method, Parts};
use crate::maze::{EAST, NORTH, Node, Port, SOUTH, Square, Topology, WEST, each_port, row_nodes};

pub(super) const METHOD: Method = Method::Rows(carve);

/// On a smaller side, the start's wall would tie the goal to the border.
const LEAST_SIDE: usize = 6;
/// Of a hundred steps, so many go straight on if they can, since a mouse gains its speed on the straights.
const STRAIGHT_PERCENT: usize = 35;
/// A wall is taken out for every so many cells, which gives a mouse routes to choose among.
const CELLS_PER_LOOP: usize = 24;

pub(in crate::generate) fn size_fault(width: usize, height: usize) -> Option<&'static str> {
    [width, height].iter().any(|&side| side < LEAST_SIDE || side % 2 == 1).then_some(
        "a contest maze has its 2x2 goal in the centre, so `size` must be even and at least 6, such as 16 or 32",
    )
}

fn carve(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let square = *carver.topology;
    let (row, column) = (square.rows() / 2, square.width() / 2);
    let goal = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        .map(|cell| square.node(cell));
    for (cell, port) in goal.into_iter().zip([EAST, SOUTH, WEST, NORTH]) {
        carver.carve(cell, port);
    }
    let start = square.node((square.rows() - 1, 0));
    carver.enter(start);
    wander(carver, start);
    // The goal's cells run clockwise from the top left, so the nth faces out through port n and the one before.
    let corner = carver.random.below(goal.len());
    let port = (corner + 3 * carver.random.below(2)) % 4;
    carver.open(goal[corner], port);

    let mut walls = Vec::new();
    for cell in (0..square.rows()).flat_map(|row| row_nodes(&square, row)) {
        let (row, column) = square.position(cell);
        let inner =
            u8::from(column + 1 < square.width()) << EAST | u8::from(row + 1 < square.rows()) << SOUTH;
        let ports = each_port(inner & !square.open_doors(&carver.plane, cell));
        walls.extend(ports.map(|port| (cell as u32, port as u8)));
    }
    carver.random.shuffle(&mut walls);
    let is_fixed = |&(cell, port): &(Node, Port)| {
        cell == start || goal.contains(&cell) || goal.contains(&square.step(cell, port))
    };
    let (fixed, free): (Vec<_>, Vec<_>) =
        walls.into_iter().map(|(cell, port)| (cell as Node, Port::from(port))).partition(is_fixed);
    free_the_goal(carver, &fixed, &free);
    add_loops(carver, &free);
    Ok(())
}

/// A backtracker that leaves the start northward, and never comes back to it.
fn wander(carver: &mut Carver<'_, '_, Square>, start: Node) {
    let mut trail = vec![(carver.carve(start, NORTH) as u32, NORTH as u8)];
    while let Some(&(cell, heading)) = trail.last() {
        let exits = carver.uncarved_neighbours(cell as Node);
        if exits == 0 {
            trail.pop();
            continue;
        }
        let goes_on = exits >> heading & 1 == 1 && carver.random.below(100) < STRAIGHT_PERCENT;
        let port = if goes_on { heading.into() } else { carver.random.one_of(exits) };
        trail.push((carver.carve(cell as Node, port) as u32, port as u8));
    }
}

/// The tiles of the posts at both ends of a wall.
fn posts(square: Square, (cell, port): (Node, Port)) -> [Node; 2] {
    [1, 3].map(|turn| square.tiles.step(square.door(cell, port), (port + turn) % 4))
}

/// A follower never leaves the walls that hang together with the border. Just one chain of walls ties the goal's
/// to those, and this takes out the link that would complete it.
fn free_the_goal(carver: &mut Carver<'_, '_, Square>, fixed: &[(Node, Port)], free: &[(Node, Port)]) {
    let (square, tiles) = (*carver.topology, carver.topology.tiles);
    let (mut parts, border) = (Parts::new(tiles.bit_len()), tiles.node((0, 0)));
    for tile in tiles.border() {
        parts.join(border, tile);
    }
    for [one, other] in fixed.iter().map(|&wall| posts(square, wall)) {
        parts.join(one, other);
    }
    let goal_corner = tiles.node((square.rows() - 2, square.width() - 2));
    for &(cell, port) in free {
        let [one, other] = posts(square, (cell, port)).map(|post| parts.head(post));
        let apart = [border, goal_corner].map(|post| parts.head(post));
        if apart == [one, other] || apart == [other, one] {
            return carver.open(cell, port);
        }
        parts.join(one, other);
    }
}

fn add_loops(carver: &mut Carver<'_, '_, Square>, walls: &[(Node, Port)]) {
    let square = *carver.topology;
    let mut wanted = square.node_count() / CELLS_PER_LOOP;
    for &(cell, port) in walls {
        let has_another_wall = |post: Node| square.tiles.neighbours_in(&carver.plane, post).count_ones() <= 2;
        let is_wall = !carver.plane.get(square.door(cell, port));
        if wanted > 0 && is_wall && posts(square, (cell, port)).into_iter().all(has_another_wall) {
            carver.open(cell, port);
            wanted -= 1;
        }
    }
}

//! Quicker ways to the very same routes and counts, on flat squares with four moves. They tell no observer, so a
//! search that is watched takes the plain way, and the tests compare the two.

mod buckets;
mod pruning;
#[cfg(test)]
mod tests;

use super::order::PortOrder;
use super::run::{Route, Run};
use super::{MazeSpace, Search};
use crate::maze::{Layout, Maze, Moves, Topology};
use buckets::Buckets;

/// Nothing if there is no shortcut for this search of this maze.
pub(super) fn route(
    search: Search,
    maze: &Maze,
    order: PortOrder,
    run: &mut Run<'_>,
) -> Option<Option<Route>> {
    if run.is_observed() || maze.moves != Moves::Four {
        return None;
    }
    let has_buckets = maze.terrain.is_none() && maze.width() + maze.height() <= buckets::LONGEST_ESTIMATE;
    match (search, &maze.layout) {
        (Search::DepthFirst, &Layout::Tiles(tiles)) if pruning::is_worth_it(tiles, &maze.open, run) => {
            Some(pruning::first_route(tiles, &maze.open, order, run))
        }
        (Search::Dijkstra | Search::AStar, Layout::Tiles(tiles)) if has_buckets => {
            Some(by_buckets(search, &MazeSpace::of(tiles, maze), run))
        }
        (Search::Dijkstra | Search::AStar, Layout::Square(square)) if has_buckets => {
            Some(by_buckets(search, &MazeSpace::of(square, maze), run))
        }
        _ => None,
    }
}

fn by_buckets(search: Search, space: &MazeSpace<'_, impl Topology>, run: &mut Run<'_>) -> Option<Route> {
    if search == Search::Dijkstra {
        return Buckets::new(space, |_| 0).cheapest_route(run);
    }
    // The space's own estimate, in whole numbers.
    let [first, last] = space.box_around(&run.ends);
    let to_come = |node| {
        let place = space.topology.place(node);
        let gap =
            |axis: usize| first[axis].saturating_sub(place[axis]) + place[axis].saturating_sub(last[axis]);
        gap(1) + gap(2)
    };
    Buckets::new(space, to_come).cheapest_route(run)
}

//! The answers that all the searches give, under all the conventions that a course might teach.

use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use crate::maze::{Heading, Node};
use crate::puzzle::Puzzle;
use crate::search::{Order, Push, Search, Solver};

/// A maze with more places than this is searched only forward and in reverse.
const MOST_PLACES_FOR_LISTS: usize = 250_000;

#[derive(Debug)]
pub(super) struct Key(Vec<Entry>);

#[derive(Debug)]
struct Entry {
    options: String,
    /// A hash of the path's nodes.
    path: u64,
    operations: u64,
}

impl Key {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let mut solvers = Vec::new();
        for order in orders(puzzle) {
            let ordered = |search: Search| Solver::new().algorithm(search).order(order.clone());
            solvers.extend(Push::all().map(|push| ordered(Search::DepthFirst).push(push)));
            solvers.push(ordered(Search::BreadthFirst));
        }
        // Depth first is what most answers are about.
        solvers.sort_by_key(|solver| solver.search != Search::DepthFirst);
        let others =
            Search::all().filter(|search| !matches!(search, Search::DepthFirst | Search::BreadthFirst));
        solvers.extend(others.map(|search| Solver::new().algorithm(search)));
        let entry = |solver: &Solver| {
            let solution = solver.solve(puzzle).ok()?;
            Some(Entry {
                options: options_of(solver),
                path: hash(solution.nodes()),
                operations: solution.operations(),
            })
        };
        Self(solvers.par_iter().filter_map(entry).collect())
    }

    /// No nodes stand for no path.
    pub(super) fn giving(&self, nodes: &[Node], operations: Option<u64>) -> Vec<String> {
        let path = hash(nodes.iter().copied());
        let agrees =
            |entry: &&Entry| entry.path == path && operations.is_none_or(|count| count == entry.operations);
        self.0.iter().filter(agrees).map(|entry| entry.options.clone()).collect()
    }
}

fn hash(nodes: impl Iterator<Item = Node>) -> u64 {
    let mut hasher = DefaultHasher::new();
    nodes.for_each(|node| node.hash(&mut hasher));
    hasher.finish()
}

fn options_of(Solver { search, order, push }: &Solver) -> String {
    match search {
        Search::DepthFirst => format!("`order: {order}` `push: {push}`"),
        Search::BreadthFirst => format!("`algorithm: {search}` `order: {order}`"),
        _ => format!("`algorithm: {search}`"),
    }
}

/// Four directions in any order. More are taken round the compass, either way and from any of them.
fn orders(puzzle: &Puzzle) -> Vec<Order> {
    let headings = match puzzle {
        Puzzle::Maze(maze) if maze.layout.node_count() <= MOST_PLACES_FOR_LISTS => maze.flat_headings(),
        _ => Vec::new(),
    };
    let count = headings.len();
    let turned = |first: usize, stride: usize| {
        (0..count).map(|turn| headings[(first + stride * turn) % count]).collect()
    };
    let mut lists: Vec<Vec<Heading>> =
        (0..count).flat_map(|first| [1, count - 1].map(|stride| turned(first, stride))).collect();
    if count == 4 {
        // The other orders of four differ from these by swapping two neighbours.
        let swapped = |list: &Vec<Heading>| {
            [vec![list[0], list[2], list[1], list[3]], vec![list[0], list[1], list[3], list[2]]]
        };
        lists.extend(lists.iter().flat_map(swapped).collect::<Vec<_>>());
    }
    lists.retain(|list| *list != headings && !list.iter().rev().eq(&headings));
    [Order::FORWARD, Order::REVERSE].into_iter().chain(lists.into_iter().map(Order::listing)).collect()
}

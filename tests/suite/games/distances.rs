//! Distance maps.

use std::collections::HashMap;

use mazekit::{Generator, Graph, Maze, Moves, Position, Wrap};
use proptest::prelude::*;

use super::editing::{apply, edits};
use super::every_kind;
use crate::oracle::{maze, open_room, seeded};

/// Each move from a place, with its cost. One through a tunnel pays for every crossing above it too.
fn moves(maze: &Maze, from: Position) -> Vec<(Position, f64)> {
    let rows = maze.height() / maze.levels();
    let single = |to: Position| {
        let is_diagonal = maze.moves() != Moves::Four && from.0 != to.0 && from.1 != to.1;
        (to, maze.cost(to).unwrap() * if is_diagonal { 2_f64.sqrt() } else { 1.0 })
    };
    let walk_on = |first: Position| {
        let ahead = |at: Position| {
            let down = (at.0 + first.0 + rows - from.0) % rows;
            (at.0 / rows * rows + down, (at.1 + first.1 + maze.width() - from.1) % maze.width())
        };
        let (mut at, mut cost) = single(first);
        while maze.is_crossing(at) && maze.neighbours(at).all(|next| next != ahead(at)) {
            at = ahead(at);
            cost += maze.cost(at).unwrap();
        }
        (at, cost)
    };
    maze.neighbours(from).map(walk_on).collect()
}

/// Improves on every place until nothing changes, as Bellman and Ford do.
fn relaxed<P: Copy + Eq + std::hash::Hash>(moves: &[(P, P, f64)], goals: &[P]) -> HashMap<P, f64> {
    let mut known: HashMap<P, f64> = goals.iter().map(|&goal| (goal, 0.0)).collect();
    loop {
        let before = known.clone();
        for (from, to, cost) in moves {
            if let Some(total) = known.get(to).map(|rest| rest + cost) {
                known.entry(*from).and_modify(|best| *best = best.min(total)).or_insert(total);
            }
        }
        if known == before {
            return known;
        }
    }
}

fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-12 * one.max(1.0)
}

fn check(maze: &Maze, picks: &[usize]) {
    let cells: Vec<Position> = maze.cells().collect();
    let goals: Vec<Position> = picks.iter().map(|pick| cells[pick % cells.len()]).collect();
    let from_each = |&from: &Position| moves(maze, from).into_iter().map(move |(to, cost)| (from, to, cost));
    let expected = relaxed(&cells.iter().flat_map(from_each).collect::<Vec<_>>(), &goals);
    let map = maze.distances_to(goals.iter().copied()).unwrap();
    for at in (0..=maze.height()).flat_map(|row| (0..=maze.width()).map(move |column| (row, column))) {
        let Some(&distance) = expected.get(&at) else {
            assert_eq!((map.distance(at), map.next_step(at)), (None, None), "{maze:?} {at:?}");
            continue;
        };
        assert!(is_close(map.distance(at).unwrap(), distance), "{maze:?} {at:?}");
        assert_eq!(map.next_step(at).is_none(), goals.contains(&at));
        if let Some(next) = map.next_step(at) {
            let is_best =
                |&(to, cost): &(Position, f64)| to == next && is_close(cost + expected[&to], distance);
            assert!(moves(maze, at).iter().any(is_best), "{maze:?} {at:?}");
        }
        assert_eq!(std::iter::successors(Some(at), |&at| map.next_step(at)).nth(cells.len()), None);
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_map_gives_the_least_cost_and_a_step_that_keeps_to_it(
        seed: u32,
        picks in prop::collection::vec(0..10_000_usize, 1..4),
        edits in edits(),
    ) {
        for mut maze in every_kind(seed.into()) {
            check(&maze, &picks);
            edits.iter().for_each(|&edit| apply(&mut maze, edit));
            check(&maze, &picks);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_map_of_a_graph_follows_its_edges(
        edges in prop::collection::vec((0..8_usize, 0..8_usize, (0..5_u8).prop_map(f64::from)), 0..14),
        goals in prop::collection::vec(0..8_usize, 0..3),
        directed: bool,
    ) {
        let vertices = (0..8).fold(Graph::builder().directed(directed), |graph, n| graph.vertex(&n.to_string()));
        let graph = edges.iter().fold(vertices, |graph, (a, b, weight)| graph.edge(&a.to_string(), &b.to_string(), *weight));
        let map = graph.build().unwrap().distances_to(goals.iter().copied()).unwrap();
        let back = edges.iter().filter(|_| !directed).map(|&(a, b, weight)| (b, a, weight));
        let moves: Vec<_> = back.chain(edges.iter().copied()).collect();
        let expected = relaxed(&moves, &goals);
        for vertex in 0..9 {
            prop_assert_eq!(map.distance(vertex), expected.get(&vertex).copied());
            match map.next_step(vertex) {
                Some(next) => prop_assert!(moves.contains(&(vertex, next, expected[&vertex] - expected[&next]))),
                None => prop_assert!(goals.contains(&vertex) || !expected.contains_key(&vertex)),
            }
        }
    }
}

#[test]
fn a_wide_flood_counts_rows_and_columns() {
    let room = open_room(150);
    let map = room.distances_to([(70, 64), (70, 64)]).unwrap();
    let steps = |(row, column): Position| (row.abs_diff(70) + column.abs_diff(64)) as f64;
    assert!(room.cells().all(|tile| map.distance(tile) == Some(steps(tile))));
    check(
        &Generator::new(20, 20).braid(1.0).weave(1.0).wrap(Wrap::X).terrain(100).seed(1).generate().unwrap(),
        &[7],
    );
}

#[test]
fn a_map_keeps_to_the_maze_as_it_was() {
    let mut level = maze("S...E\n#####");
    let map = level.distances_to(level.ends()).unwrap();
    level.set_floor((0, 2), false).unwrap();
    assert_eq!(map.next_step((0, 1)), Some((0, 2)));
    assert_eq!(level.distances_to(level.ends()).unwrap().distance((0, 1)), None);
    assert_eq!(level.distances_to([]).unwrap().distance((0, 1)), None);
}

#[test]
fn a_goal_must_be_a_place() {
    let refusal = maze("S.#\n..E").distances_to([(0, 2)]).unwrap_err();
    assert_eq!(refusal.to_string(), "a goal must be floor: 0,2 is not floor");
    let refusal = Graph::builder().vertex("a").build().unwrap().distances_to([1]).unwrap_err();
    assert!(refusal.to_string().starts_with("the goal 1 is no vertex"));
}

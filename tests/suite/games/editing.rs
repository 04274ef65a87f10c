//! Edits in place.

use mazekit::{ErrorKind, Format, Generator, Graph, Maze, Picture, Position, Renderer, Search, Solver};
use proptest::prelude::*;

use super::every_kind;
use crate::oracle::{graph, maze, seeded, text_of, written};

/// Which kind, where, and a side or a cost.
pub type Edit = (u8, usize, usize, bool);

pub fn edits() -> impl Strategy<Value = Vec<Edit>> {
    prop::collection::vec((0..9_u8, 0..10_000_usize, 0..6_usize, any::<bool>()), 30)
}

/// Makes an edit, and checks that it took effect or else changed nothing.
pub fn apply(maze: &mut Maze, (kind, place, number, flag): Edit) {
    let before = maze.clone();
    let at = (place % maze.height(), place / maze.height() % maze.width());
    let above = (at.0 + maze.height() / maze.levels(), at.1);
    let cost = [0.0, 0.25, 1.0, 1.0, 7.0, 1e6][number];
    let took_effect = match kind {
        0..3 => maze.set_wall(at, number, flag).map(|()| maze.walls(at).nth(number) == Some(flag)),
        3..5 => maze.set_floor(at, flag).map(|()| maze.is_floor(at) == flag),
        5 => maze.set_cost(at, cost).map(|()| maze.cost(at) == Some(cost)),
        6 => maze.set_stairs(at, flag).map(|()| maze.neighbours(at).any(|next| next == above) == flag),
        7 => maze.move_start(at).map(|()| maze.start() == Some(at)),
        _ => maze.move_ends([at]).map(|()| maze.ends().all(|end| end == at)),
    };
    assert!(took_effect.unwrap_or_else(|_| *maze == before), "{before:?}: edit {kind} at {at:?}");
}

fn least_cost(search: Search, maze: &Maze) -> Option<i64> {
    Solver::new().algorithm(search).solve(maze).unwrap().cost().map(|cost| (cost * 1e3).round() as i64)
}

fn named_maze() -> Maze {
    graph("gate hall\nhall well\nwell yard\nyard gate\nhall shed\nshed barn\n").to_maze(1).unwrap()
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn an_edited_maze_reads_back_whole_and_is_solved_exactly(seed: u32, edits in edits()) {
        let shore = maze("type octile\nheight 3\nwidth 4\nmap\n.WWW\n..@W\n....\n");
        for mut edited in every_kind(seed.into()).into_iter().chain([shore, named_maze()]) {
            for &edit in &edits {
                apply(&mut edited, edit);
                let document = text_of(Format::Json, &edited);
                let again = maze(&document);
                prop_assert_eq!(&again, &edited, "{}", document);
                prop_assert_eq!(text_of(Format::Json, &again), document);
                prop_assert_eq!(least_cost(Search::AStar, &edited), least_cost(Search::Dijkstra, &again));
            }
            let is_solved = least_cost(Search::Dijkstra, &edited).is_some();
            prop_assert_eq!(Solver::new().solve(Graph::from_maze(&edited)).unwrap().is_solved(), is_solved);
        }
    }
}

fn all_walls(maze: &Maze) -> Vec<(Position, usize, bool)> {
    let of_cell = |cell| maze.walls(cell).enumerate().map(move |(side, is_wall)| (cell, side, is_wall));
    maze.cells().flat_map(of_cell).collect()
}

#[test]
fn a_wall_changes_for_its_two_cells_and_no_others() {
    for original in every_kind(1).into_iter().filter(|maze| !maze.is_tiles()) {
        let before = all_walls(&original);
        for &(cell, side, is_wall) in before.iter().step_by(7) {
            let (mut edited, other) = (original.clone(), original.beyond(cell, side));
            if original.is_crossing(cell) || other.is_some_and(|other| original.is_crossing(other)) {
                assert_eq!(edited.set_wall(cell, side, true).unwrap_err().kind(), ErrorKind::Unsupported);
                continue;
            }
            edited.set_wall(cell, side, !is_wall).unwrap();
            let changed = all_walls(&edited).into_iter().zip(&before).filter(|(now, then)| now != *then);
            let mut expected: Vec<_> = other.into_iter().filter(|&other| original.is_floor(other)).collect();
            expected.push(cell);
            expected.sort_unstable();
            assert_eq!(changed.map(|(now, _)| now.0).collect::<Vec<_>>(), expected);
        }
        assert_eq!(all_walls(&original), before);
    }
}

#[test]
fn walling_up_the_openings_leaves_the_ends_on_their_cells() {
    let original = Generator::new(4, 3).seed(1).generate().unwrap();
    let mut edited = original.clone();
    edited.set_wall((0, 0), 3, true).unwrap();
    edited.set_wall((2, 3), 1, true).unwrap();
    assert_eq!(edited, original.closed().unwrap());
}

#[test]
fn the_seed_is_forgotten_once_it_makes_another_maze() {
    let mut edited = Generator::new(4, 3).seed(1).generate().unwrap();
    edited.set_wall((0, 0), 0, true).unwrap();
    edited.set_cost((0, 0), 1.0).unwrap();
    edited.move_start((1, 1)).unwrap();
    assert_eq!(edited.seed(), Some(1));
    let mut dearer = edited.clone();
    dearer.set_cost((0, 0), 2.0).unwrap();
    edited.set_wall((0, 0), 0, false).unwrap();
    assert_eq!((edited.seed(), dearer.seed()), (None, None));
}

#[test]
fn a_cost_that_is_set_back_leaves_no_trace() {
    let plain = maze("S..\n...\n..E");
    let picture = |maze: &Maze| {
        let mut bytes = Vec::new();
        Renderer::new().render(maze, Picture::Svg, &mut bytes).unwrap();
        bytes
    };
    let mut edited = plain.clone();
    for _ in 0..2 {
        edited.set_cost((1, 1), 50.0).unwrap();
        edited.set_cost((0, 1), 3.0).unwrap();
        edited.set_cost((1, 1), 1.0).unwrap();
        assert_eq!(picture(&edited), picture(&maze(written(Format::Json, &edited))));
        edited.set_floor((0, 1), false).unwrap();
        edited.set_floor((0, 1), true).unwrap();
        assert_eq!(edited, plain);
        assert_eq!(least_cost(Search::JumpPoints, &edited), Some(4000));
    }
}

#[test]
fn a_star_takes_a_detour_that_has_become_cheap() {
    let mut edited = maze("S.......E\n.........\n.........");
    edited.set_cost((0, 4), 2.0).unwrap();
    (0..9).for_each(|column| edited.set_cost((2, column), 0.0).unwrap());
    assert_eq!(least_cost(Search::AStar, &edited), Some(3000));
}

#[test]
fn names_outlast_an_edit_elsewhere() {
    let mut edited = named_maze();
    edited.set_wall(edited.start().unwrap(), 0, false).unwrap();
    assert!(Graph::from_maze(&edited).names().any(|name| name == "well"));
}

#[test]
fn a_refused_edit_says_why() {
    let mut tiles = maze("S.#\n..E");
    let refusals = [
        (tiles.set_floor((0, 0), false), "the start is at 0,0; move it first"),
        (tiles.set_wall((1, 1), 1, true), "the end is at 1,2; move it first"),
        (tiles.set_floor((2, 0), true), "2,0 is outside the maze; it has 2 rows"),
        (tiles.set_floor((0, 3), true), "0,3 is outside the maze; that row has 3 columns"),
        (tiles.set_wall((0, 1), 4, true), "0,1 has no side 4; its sides are 0 to 3"),
        (tiles.set_wall((0, 1), 0, false), "side 0 of 0,1 is the edge"),
        (tiles.set_cost((0, 2), 2.0), "0,2 is not floor"),
        (tiles.set_cost((0, 1), f64::NAN), "0,1 cannot cost NaN"),
        (tiles.set_cost((0, 1), -1.0), "0,1 cannot cost -1"),
        (tiles.set_stairs((0, 1), true), "the stairs at 0,1 cannot be set"),
        (tiles.move_start((0, 2)), "the start 0,2 is on a wall"),
        (tiles.move_ends([(0, 1), (9, 9)]), "the end 9,9 is outside"),
    ];
    for (outcome, words) in refusals {
        let message = outcome.unwrap_err().to_string();
        assert!(message.starts_with(words), "{message}");
    }
    assert_eq!(tiles, maze("S.#\n..E"));
}

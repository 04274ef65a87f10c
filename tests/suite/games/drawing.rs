//! Sides, centres, segments and dead ends.

use mazekit::{Generator, Graph, Maze, Position, Shape, VertexKind, Wrap};

use super::every_kind;
use crate::geometry::{ring_len, sides};
use crate::oracle::maze;

fn gap(one: [f64; 2], other: [f64; 2]) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

fn is_near(one: [f64; 2], other: [f64; 2]) -> bool {
    gap(one, other) < 1e-6
}

/// What touches each side, by the plain geometry of one level.
fn touching(maze: &Maze, (row, column): Position) -> Vec<Option<Position>> {
    let rows = maze.height() / maze.levels();
    let flat = Generator::new(maze.width(), rows).shape(maze.shape()).generate().unwrap();
    let wraps = |one_way| maze.wrap().is_some_and(|wrap| wrap == one_way || wrap == Wrap::Both);
    let within = |at: usize, len: usize, wraps: bool| {
        (wraps || at < len).then_some((at as isize).rem_euclid(len as isize) as usize)
    };
    let placed = |(down, across): Position| {
        let down = within(down, rows, wraps(Wrap::Y))?;
        let columns = if maze.shape() == Shape::Round { ring_len(down) } else { maze.width() };
        Some((row / rows * rows + down, within(across, columns, wraps(Wrap::X))?))
    };
    sides(&flat, (row % rows, column)).into_iter().map(placed).collect()
}

#[test]
fn each_side_leads_where_the_geometry_says() {
    for maze in every_kind(1) {
        for cell in maze.cells().filter(|&cell| !maze.is_crossing(cell)) {
            let expected = touching(&maze, cell);
            assert_eq!(maze.walls(cell).count(), expected.len());
            for (side, is_wall) in maze.walls(cell).enumerate() {
                assert_eq!(maze.beyond(cell, side), expected[side], "{maze:?} {cell:?} {side}");
                let mut ahead = expected[side].filter(|&next| !is_wall && maze.is_floor(next));
                // Only a walk along the upper passage stops in a crossing.
                while let Some(next) = ahead.filter(|&next| maze.is_crossing(next)) {
                    let onward = touching(&maze, next)[side];
                    if maze.neighbours(next).any(|other| Some(other) == onward) {
                        break;
                    }
                    ahead = onward;
                }
                assert_eq!(maze.neighbour(cell, side), ahead, "{maze:?} {cell:?} {side}");
            }
            let past = expected.len();
            assert!(maze.beyond(cell, past).or(maze.neighbour(cell, past)).is_none());
        }
        let nowhere = (usize::MAX, usize::MAX);
        assert!(maze.centre(nowhere).is_none() && maze.segment(nowhere, 0).is_none());
    }
}

#[test]
fn the_segments_of_a_cell_run_clockwise_round_its_centre() {
    for maze in every_kind(2) {
        let [width, height] = maze.extent();
        for cell in maze.cells().filter(|&cell| !maze.is_crossing(cell)) {
            let ([x, y], count) = (maze.centre(cell).unwrap(), maze.walls(cell).count());
            for side in 0..count {
                let [from, to] = maze.segment(cell, side).unwrap().ends();
                assert!(is_near(to, maze.segment(cell, (side + 1) % count).unwrap().ends()[0]));
                assert!(
                    (from[0] - x) * (to[1] - y) > (from[1] - y) * (to[0] - x),
                    "{maze:?} {cell:?} {side}"
                );
                assert!((0.0..=width + 1e-6).contains(&to[0]) && (0.0..=height + 1e-6).contains(&to[1]));
            }
        }
    }
}

#[test]
fn every_wall_has_one_segment_and_no_opening_has_any() {
    for maze in every_kind(3) {
        let middles: Vec<[f64; 2]> = maze.wall_segments().map(|wall| wall.point_at(0.5)).collect();
        for cell in maze.cells() {
            for (side, is_wall) in maze.walls(cell).enumerate() {
                let middle = maze.segment(cell, side).unwrap().point_at(0.5);
                let count = middles.iter().filter(|&&other| is_near(other, middle)).count();
                assert_eq!(count, usize::from(is_wall), "{maze:?} {cell:?} {side}");
            }
        }
        assert!(maze.wall_segments().all(|wall| maze.walls(wall.position()).nth(wall.side()) == Some(true)));
    }
}

#[test]
fn the_distance_to_a_segment_is_that_to_its_nearest_point() {
    let rings = Generator::new(3, 3).shape(Shape::Round).seed(1).generate().unwrap();
    for wall in rings.wall_segments() {
        assert!(wall.arc_centre().is_none_or(|centre| centre == [3.0, 3.0]));
        for point in (0..49).map(|n| [f64::from(n % 7) - 0.2, f64::from(n / 7) + 0.1]) {
            let samples = (0..=500).map(|n| gap(wall.point_at(f64::from(n) / 500.0), point));
            assert!((wall.distance_to(point) - samples.fold(f64::MAX, f64::min)).abs() < 2e-3);
        }
    }
    assert_eq!(rings.segment((0, 0), 0).unwrap().arc_centre(), Some([3.0, 3.0]));
    assert_eq!(rings.segment((2, 0), 1).unwrap().arc_centre(), None);
}

#[test]
fn the_dead_ends_are_those_of_the_graph() {
    assert!(maze("S....E\n#.##.#\n#.####").dead_ends().eq([(1, 4), (2, 1)]));
    for maze in every_kind(4) {
        let graph = Graph::from_maze(&maze);
        let vertices = (0..graph.vertex_count()).filter(|&n| graph.kind(n) == Some(VertexKind::DeadEnd));
        assert!(maze.dead_ends().eq(vertices.filter_map(|vertex| graph.position(vertex))), "{maze:?}");
    }
}

//! `start`, `end` and `ends: openings`.

use mazekit::{Algorithm, Ends, Format, Generator, Mask, Maze, Position, Reader, Shape, Wrap};

use super::model::Model;
use crate::oracle::{SHAPES, distances, is_spanning_tree, written};

fn is_open(maze: &Maze, cell: Position, side: usize) -> bool {
    maze.walls(cell).nth(side) == Some(false)
}

fn openings(maze: &Maze) -> usize {
    maze.cells()
        .map(|cell| maze.walls(cell).filter(|wall| !wall).count() - maze.neighbours(cell).count())
        .sum()
}

#[test]
fn openings_are_made_where_they_are_named() {
    for (shape, text, cell, side) in [
        (Shape::Square, "0,3,N", (0, 3), 0),
        (Shape::Square, "(2, 5, east)", (2, 5), 1),
        (Shape::Square, "5,1,s", (5, 1), 2),
        (Shape::Hex, "0,2,NW", (0, 2), 5),
        (Shape::Hex, "5,2,S", (5, 2), 3),
        (Shape::Triangle, "0,1,N", (0, 1), 0),
        (Shape::Round, "5,7,OUT", (5, 7), 0),
    ] {
        let maze =
            Generator::new(6, 6).shape(shape).start(text).end("2,2").end("3,3").seed(1).generate().unwrap();
        assert_eq!((maze.start(), maze.ends().collect()), (Some(cell), vec![(2, 2), (3, 3)]));
        assert!(
            is_open(&maze, cell, side) && openings(&maze) == 1 && is_spanning_tree(&maze),
            "{shape} {text}"
        );
        assert_eq!(Reader::new().read_maze(&written(Format::Json, &maze)[..]).unwrap(), maze);
    }
    let tower = Generator::new(4, 4).levels(3).start("1,0,2,N").end("2,1,1").generate().unwrap();
    assert_eq!((Model::of(&tower).start, Model::of(&tower).ends), ((1, 0, 2, false), vec![(2, 1, 1, false)]));
}

#[test]
fn the_rule_places_what_is_not_chosen() {
    let base = || Generator::new(7, 7).seed(4);
    let ends = |generator: Generator| {
        generator.generate().map(|maze| (maze.start().unwrap(), maze.ends().collect::<Vec<_>>())).unwrap()
    };
    assert_eq!(ends(base().start("3,3")), ((3, 3), vec![(6, 6)]));
    assert_eq!(ends(base().start("6,6")), ((6, 6), vec![(0, 0)]));
    assert_eq!(ends(base().end("0,0")), ((6, 6), vec![(0, 0)]));
    assert_eq!(ends(base().end("2,2").end("2,2").exits(3)).1.len(), 3);
    let far = base().start("3,3").ends(Ends::Farthest).generate().unwrap();
    let steps = distances(&far, (3, 3));
    assert_eq!(steps.get(&far.ends().next().unwrap()), steps.values().max());
    let rock = base().algorithm(Algorithm::Scatter).density(1.0).solvable(true).start("1,5").end("4,2");
    assert_eq!(crate::oracle::fewest_steps(&rock.generate().unwrap()), Some(6));
}

#[test]
fn a_weave_keeps_its_crossings_off_them() {
    for seed in 0..40 {
        let maze =
            Generator::new(7, 7).weave(1.0).start("2,2").end("3,4").end("4,2").seed(seed).generate().unwrap();
        assert!(maze.cells().any(|cell| maze.is_crossing(cell)));
        assert!(!maze.ends().chain(maze.start()).any(|cell| maze.is_crossing(cell)));
    }
}

#[test]
fn a_place_that_cannot_be_is_named() {
    let base = || Generator::new(6, 6);
    for (generator, expected) in [
        (base().start("x"), "`start` takes ROW,COL"),
        (base().end("6,0"), "outside the maze"),
        (base().end("2,2,N"), "a cell at the outer wall"),
        (base().end("0,0,S"), "N or W"),
        (base().wrap(Wrap::X).start("2,0,W"), "faces the outside"),
        (base().levels(2).start("1,1"), "LEVEL,ROW,COL"),
        (base().mask(Mask::new(2, 1, |(_, column)| column == 0).unwrap()).end("0,5"), "outside the mask"),
        (base().algorithm(Algorithm::Caves).start("0,1,N"), "tiles have no sides"),
        (base().wrap(Wrap::Both).ends(Ends::Openings), "torus"),
    ] {
        let error = generator.generate().unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn random_openings_are_far_apart() {
    let mut starts = std::collections::HashSet::new();
    for (&shape, seed) in SHAPES.iter().flat_map(|shape| (0..20).map(move |seed| (shape, seed))) {
        let maze = Generator::new(12, 12).shape(shape).ends(Ends::Openings).seed(seed).generate().unwrap();
        let (start, end) = (maze.start().unwrap(), maze.ends().next().unwrap());
        let (rows, columns) = (start.0.abs_diff(end.0), start.1.abs_diff(end.1));
        let is_far = if shape == Shape::Round {
            5 * columns.min(maze.width() - columns) >= maze.width()
        } else {
            rows + columns >= 12
        };
        assert!(is_far && openings(&maze) == 2, "{shape} {start:?} {end:?}");
        starts.insert(start);
    }
    assert!(starts.len() > 20);
}

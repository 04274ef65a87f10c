//! The micromouse rules, checked on the bytes of `num`, which lists each cell's walls.

use std::collections::{HashMap, HashSet};

use mazekit::{Algorithm, Ends, Format, Generator, Maze, Reader};

use crate::oracle::{fewest_steps, text_of, written};

/// An x, and a y from the bottom.
type Cell = (i32, i32);
const STEPS: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn broken_rule(maze: &Maze) -> Option<&'static str> {
    let parse = |line: &str| {
        let numbers: Vec<i32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        ((numbers[0], numbers[1]), [2, 3, 4, 5].map(|side| numbers[side] == 1))
    };
    let walls: HashMap<Cell, [bool; 4]> = text_of(Format::Num, maze).lines().map(parse).collect();
    let (width, height) = (maze.width() as i32, maze.height() as i32);
    let next = |(x, y): Cell, side: usize| (x + STEPS[side].0, y + STEPS[side].1);
    let is_goal =
        |(x, y): Cell| (width / 2 - 1..=width / 2).contains(&x) && (height / 2 - 1..=height / 2).contains(&y);
    let doors: Vec<(Cell, Cell)> = walls
        .iter()
        .flat_map(|(&cell, sides)| {
            (0..4).filter(|&side| !sides[side]).map(move |side| (cell, next(cell, side)))
        })
        .collect();
    // A post is named by the cell to its north-east.
    let is_bare = |&(x, y): &Cell| {
        x > 0 && y > 0 && walls[&(x, y)][2..] == [false; 2] && walls[&(x - 1, y - 1)][..2] == [false; 2]
    };
    let follower_arrives = |hand: usize| {
        let (mut cell, mut heading, mut seen) = ((0, 0), 0, HashSet::new());
        while !is_goal(cell) && seen.insert((cell, heading)) {
            let sides = [hand, 0, 4 - hand, 2].map(|turn| (heading + turn) % 4);
            heading = sides.into_iter().find(|&side| !walls[&cell][side]).unwrap();
            cell = next(cell, heading);
        }
        is_goal(cell)
    };
    Some(if doors.iter().any(|(_, to)| !walls.contains_key(to)) {
        "border"
    } else if walls[&(0, 0)] != [false, true, true, true] {
        "start"
    } else if walls.keys().copied().filter(is_bare).collect::<Vec<_>>() != [(width / 2, height / 2)] {
        "posts"
    } else if doors.iter().filter(|(from, to)| !is_goal(*from) && is_goal(*to)).count() != 1 {
        "entrance"
    } else if follower_arrives(1) || follower_arrives(3) {
        "follower"
    } else {
        return None;
    })
}

#[test]
fn a_hundred_of_a_hundred_are_legal() {
    for (width, height, count) in [(16, 16, 100), (6, 6, 100), (32, 32, 5), (6, 12, 20)] {
        let mut different = HashSet::new();
        for seed in 0..count {
            let maze =
                Generator::new(width, height).algorithm(Algorithm::Contest).seed(seed).generate().unwrap();
            assert_eq!(broken_rule(&maze), None, "{width}x{height}, seed {seed}");
            assert_eq!(crate::oracle::distances(&maze, (0, 0)).len(), width * height);
            assert!(fewest_steps(&maze).is_some());
            different.insert(written(Format::Num, &maze));
        }
        assert_eq!(different.len() as u64, count);
    }
    let nearest = Generator::new(16, 16).ends(Ends::Centre).closed(true).seed(1);
    assert!(broken_rule(&nearest.generate().unwrap()).is_some());
}

#[test]
fn the_simulators_files_keep_the_ends() {
    let maze = Generator::new(16, 16).algorithm(Algorithm::Contest).seed(1).generate().unwrap();
    assert_eq!((maze.start(), maze.ends().collect()), (Some((15, 0)), vec![(7, 7), (7, 8), (8, 7), (8, 8)]));
    for format in [Format::Maz, Format::Num, Format::Micromouse, Format::Json] {
        let mut bytes = Vec::new();
        assert_eq!(format.write(&maze, &mut bytes).unwrap(), [""; 0], "{format}");
        assert_eq!(Reader::new().read_maze(&bytes[..]).unwrap(), maze, "{format}");
    }
}

#[test]
fn what_breaks_the_rules_is_refused() {
    let sized = |side| Generator::new(side, side).algorithm(Algorithm::Contest);
    for (generator, key) in [
        (sized(15), "`size`"),
        (sized(4), "`size`"),
        (sized(16).braid(0.5), "`braid`"),
        (sized(16).start("0,0"), "`start`"),
        (sized(16).ends(Ends::Sides), "`ends`"),
    ] {
        assert!(generator.generate().unwrap_err().to_string().contains(key), "{key}");
    }
}

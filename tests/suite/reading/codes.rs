//! Files whose symbols, numbers or places follow a code of their own, which their shapes give away.

use mazekit::{Format, Generator, Maze, Position, Puzzle, Reader};

use super::graphs::outcome;
use crate::oracle::{graph, maze, text_of};

pub(super) const PLAN: &str = "#########\n#S..#...#\n###.#.#.#\n#.#...#.#\n#.#####.#\n#......E#\n#########\n";
const FIELD: &str = "0 0 1 0 0\n1 0 0 0 1\n1 1 1 0 0\n";

/// The plan with other symbols for wall, floor, start and end.
pub(super) fn coded(symbols: [&str; 4], separator: &str) -> String {
    let tile = |usual: char| symbols["#.SE".find(usual).unwrap()];
    PLAN.lines().map(|row| row.chars().map(tile).collect::<Vec<_>>().join(separator) + "\n").collect()
}

#[track_caller]
pub(super) fn read(text: &str) -> (Maze, String) {
    match Reader::new().read_with_notes(text.as_bytes()) {
        Ok((Puzzle::Maze(maze), notes)) => (maze, notes.join("\n")),
        other => panic!("{text}\n{other:?}"),
    }
}

pub(super) fn walls(maze: &Maze) -> String {
    let tile = |at| if maze.is_floor(at) { '.' } else { '#' };
    let row = |row| (0..maze.width()).map(|column| tile((row, column))).collect();
    (0..maze.height()).map(row).collect::<Vec<String>>().join("/")
}

pub(super) fn ends(maze: &Maze) -> Vec<Position> {
    maze.start().into_iter().chain(maze.ends()).collect()
}

#[test]
fn the_two_commonest_symbols_are_wall_and_floor() {
    let codes = [
        (["8", "0", "S", "E"], " "),
        (["-1", "0", "1", "2"], ","),
        (["1", "0", "200", "201"], ","),
        (["1", "0", "2", "9"], " "),
        (["2", "1", "5", "7"], ""),
        (["0", "1", "2", "3"], " "),
        (["w", "p", "S", "E"], ""),
        (["B", ".", "S", "E"], ""),
        ([".", " ", "S", "E"], ""),
        (["X", " ", "1", "2"], ""),
        (["#", ".", "S", "*"], ""),
    ];
    for (symbols, separator) in codes {
        let (found, notes) = read(&coded(symbols, separator));
        assert_eq!(found, maze(PLAN), "{symbols:?}");
        assert!(notes.contains("warning: taking"), "{symbols:?} {notes}");
    }
}

#[test]
fn numbers_in_the_outer_wall_are_textures() {
    let (found, notes) = read("1 1 1 4 4 4 1\n1 0 0 0 1 0 1\n1 0 4 0 0 0 1\n1 0 1 0 1 0 1\n1 1 1 1 1 1 1");
    assert_eq!(walls(&found), "#######/#...#.#/#.#...#/#.#.#.#/#######");
    assert!(notes.contains("'1' '4' for wall"), "{notes}");
}

#[test]
fn letters_that_recur_beside_a_start_and_an_end_are_items() {
    let (found, notes) = read(&PLAN.replace("#......E", "#F.F.F.E"));
    assert_eq!(found, maze(PLAN));
    assert!(notes.contains("'E' for the end"), "{notes}");
    assert_eq!(ends(&read("0I0\n110\nX00").0), [(0, 1), (2, 0)]);
    let (art, _) = read("+--+--+--+\n|p  f | f|\n+--+  +  +\n|f      g|\n+--+--+--+");
    assert_eq!(ends(&art), [(0, 0), (1, 2)]);
}

#[test]
fn many_ends_without_a_path_are_noted() {
    assert!(read("#######\n#S#E.E#\n#.#.E.#\n#######").1.contains("3 ends and no path"));
}

#[test]
fn zeros_are_wall_only_where_they_cannot_be_floor() {
    let (found, notes) = read(&coded(["0", "1", "S", "E"], " "));
    assert_eq!(found, maze(PLAN));
    assert!(notes.contains("'0' for wall"), "{notes}");

    let rows = "{1, 1, 0, 0},\n{0, 1, 0, 1},\n{0, 1, 1, 0},\n{1, 0, 1, 1}\n";
    let program = format!("int maze[4][4] = {{\n{rows}}};\n{}", "step(maze);\n".repeat(8));
    assert_eq!(walls(&read(&program).0), "..##/#.#./#..#/.#..");
    assert_eq!(walls(&read(&format!("{{{rows}}}")).0), "##../.#.#/.##./#.##");

    let rim = "0".repeat(11);
    let padded: String = coded(["1", "0", "0", "0"], "").lines().map(|row| format!("0{row}0\n")).collect();
    assert!(read(&format!("{rim}\n{padded}{rim}")).0.is_floor((0, 0)));
}

#[test]
fn strokes_that_do_not_line_up_are_tiles() {
    let art = "+----+--+\n|S |    |\n|  +-+  |\n| |   | |\n|   |  E|\n+---+---+\n";
    let (found, notes) = read(art);
    assert_eq!(found, maze(art.replace(['+', '-', '|'], "#")));
    assert!(notes.contains("for wall"), "{notes}");
    let slipped = "+--+--+--+\n|     |  |\n+--+  +  +\n|   |    |\n+--+--+--+\n";
    assert!(outcome(slipped).unwrap_err().contains("do not line up"));
}

#[test]
fn places_beside_a_grid_are_taken_in_the_order_that_fits() {
    let code = "print(maze)\n".repeat(8);
    let literal = "maze = [[0,0,1,0,0],\n[1,0,0,0,1],\n[1,1,1,0,0]]\n";
    let texts = [
        format!("3 5\n{FIELD}0 4\n2 3"),
        format!("5 3\n{FIELD}4 0 3 2"),
        format!("{FIELD}0,4\n2,3"),
        format!("3 5 0 4 2 3\n{FIELD}"),
        format!("3 5\n{FIELD}1 5 3 4"),
        format!("3 5\n0 4\n2 3\n{FIELD}"),
        format!("{FIELD}start: 0, 4\ngoal: 2, 3"),
        format!("{literal}start, end = (0, 4), (2, 3)\nrow = start[0]\n{code}"),
        format!("{literal}int startX = 4, startY = 0;\nint endX = 3;\nint endY = 2;\n{code}"),
    ];
    for text in texts {
        let (found, notes) = read(&text);
        assert_eq!((walls(&found), ends(&found)), (walls(&maze(FIELD)), vec![(0, 4), (2, 3)]), "{text}");
        assert!(notes.contains("taken"), "{text}\n{notes}");
    }
    assert!(read(&format!("{FIELD}start: 1, 1\ngoal: 0, 0")).1.starts_with("note"));
    assert!(read("0 0 0 1\n0 0 0 0\n0 1 0 0\nstart: 0, 1\ngoal: 2, 2").1.starts_with("warning"));
    assert!(read(&format!("{FIELD}start: 9, 9")).1.contains("passed over"));
}

#[test]
fn a_size_may_be_slightly_off() {
    for (header, rows) in [("2 4", FIELD), ("5 7", PLAN)] {
        let (found, notes) = read(&format!("{header}\n{rows}"));
        assert_eq!(found, maze(rows));
        assert!(notes.contains("warning: line 1 claims"), "{notes}");
    }
}

#[test]
fn a_counted_square_with_an_empty_diagonal_may_be_a_graph() {
    let rows = "0 1 0 0 0\n0 0 1 0 1\n0 0 0 1 0\n0 0 0 0 1\n0 0 0 0 0";
    assert!(read(&format!("5\n{rows}")).1.contains("one-way graph"));
}

#[test]
fn a_number_for_each_cell_may_have_its_bits_in_any_order() {
    let hex = text_of(Format::WallBits, Generator::new(7, 5).seed(3).generate().unwrap());
    let rows: Vec<Vec<u32>> = hex
        .lines()
        .take(5)
        .map(|row| row.chars().map(|digit| digit.to_digit(16).unwrap()).collect())
        .collect();
    let expected = maze(hex.lines().take(5).collect::<Vec<_>>().join("\n"));
    for (values, header) in [([1, 2, 4, 8], ""), ([8, 4, 2, 1], "5 7\n"), ([2, 4, 8, 1], "7\n5\n")] {
        let sum = |bits: &u32| (0..4).map(|side| (bits >> side & 1) * values[side]).sum::<u32>().to_string();
        let lines = rows.iter().map(|row| row.iter().map(sum).collect::<Vec<_>>().join(" ") + "\n");
        assert_eq!(read(&format!("{header}{}", lines.collect::<String>())).0, expected, "{values:?}");
    }
    let square = text_of(Format::WallBits, Generator::new(5, 5).seed(3).generate().unwrap());
    let square = square.lines().take(5).collect::<Vec<_>>().join("\n");
    let flags = |bits: u32| [0, 2, 1, 3].map(|side| (1 - (bits >> side & 1)).to_string()).join(" ") + "\n";
    let lines: String = square.chars().filter_map(|digit| digit.to_digit(16)).map(flags).collect();
    assert_eq!(read(&format!("5\n{lines}")).0, maze(square));
}

#[test]
fn east_walls_and_south_walls_may_have_a_table_each() {
    let art = "+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+";
    assert_eq!(read("2 3\n0 1 1\n0 0 1\n\n1 0 0\n1 1 1").0, maze(art));
}

#[test]
fn cells_that_list_their_walls_are_not_mazes_of_their_own() {
    let cells = r#"{"width": 2, "height": 1, "cells": [{"walls": ["top", "left", "bottom"]},
        {"walls": ["top", "right", "bottom"]}]}"#;
    assert_eq!(
        text_of(Format::Ascii, read(cells).0),
        text_of(Format::Ascii, maze("+--+--+\n|     |\n+--+--+"))
    );
}

#[test]
fn a_counted_list_may_give_its_start_and_its_end() {
    let (roads, paths) = ("1 2 4\n2 3 5\n1 3 9\n3 4 2\n", "1 2\n2 3\n1 3\n3 4\n");
    let texts = [
        format!("4 4\n{roads}3 2"),
        format!("4 4\n3 2\n{roads}"),
        format!("4 4 3 2\n{roads}"),
        format!("4\n{roads}3\n2"),
        format!("4\n3\n2\n{roads}"),
        format!("5 4\n{paths}3 2"),
    ];
    for text in texts {
        let read = graph(&text);
        let names: Vec<_> =
            read.start().into_iter().chain(read.ends()).filter_map(|end| read.name(end)).collect();
        assert_eq!((read.edges().len(), names), (4, vec!["3", "2"]), "{text}");
        assert!(outcome(&text).unwrap().1.concat().contains("'3' for the start"), "{text}");
    }
}

#[test]
fn the_count_of_the_edges_may_come_first() {
    assert_eq!(
        outcome("6 4\n0 1\n1 2\n2 3\n0 2\n1 3\n0 3").unwrap().0,
        "0-1:1 0-2:1 0-3:1 1-2:1 1-3:1 2-3:1"
    );
}

#[test]
fn edges_may_have_two_marks_or_a_column_of_numbers_by_any_name() {
    let expected = "a-b:4 a-d:7 b-c:5 c-d:2";
    for text in ["a;b,4\nb;c,5\nc;d,2\nd;a,7", "road,p,q,cost\n1,a,b,4\n2,b,c,5\n3,c,d,2\n4,d,a,7"] {
        assert_eq!(outcome(text).unwrap().0, expected, "{text}");
    }
}

#[test]
fn a_program_may_hold_its_graph_as_a_dictionary() {
    let cases = [
        ("graph = {'a': ['b'],  # the hub\n  'b': ['a', 'c'],\n  'c': ['b']}\nprint(graph)", "a-b:1 b-c:1"),
        ("import heapq\nadj = {\n\t0:[(1,4)],\n\t1:[(0,4),(2,5)],\n\t2:[(1,5)],\n}\n", "0-1:4 1-2:5"),
        ("const graph = {\n  a: {b: 2},\n  b: {a: 2, c: 3},\n  c: {b: 3}\n};", "a-b:2 b-c:3"),
    ];
    for (text, edges) in cases {
        assert_eq!(outcome(text), Ok((edges.to_owned(), Vec::new())), "{text}");
    }
}

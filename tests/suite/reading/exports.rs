//! What home-made programs write: a line for each cell, bare matrices, and their own ways to join two names.

use mazekit::{ErrorKind, Generator, Maze, MemoryFiles, Puzzle, Reader, Task, Verb};

use super::codes::{PLAN, ends, read, walls};
use super::graphs::{outcome, spelled};
use crate::oracle::maze;

const SIDE: usize = 6;

fn closed_maze() -> Maze {
    Generator::new(SIDE, SIDE).seed(3).generate().unwrap().closed().unwrap()
}

/// A line for each cell, from its column, its row, and whether it has a wall to the north, east, south and west.
fn listed(maze: &Maze, line: impl Fn(usize, usize, [u8; 4]) -> String) -> String {
    let cell = |index: usize| {
        let (row, column) = (index / SIDE, index % SIDE);
        let next = [
            (row.wrapping_sub(1), column),
            (row, column + 1),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
        ];
        line(column, row, next.map(|next| u8::from(maze.neighbours((row, column)).all(|open| open != next))))
            + "\n"
    };
    (0..SIDE * SIDE).map(cell).collect()
}

#[test]
fn a_line_for_each_cell_gives_its_walls() {
    let maze = closed_maze();
    let word = |flag: u8| ["no", "wall"][usize::from(flag)];
    let texts = [
        "Xcoordinate,Ycoordinate,southWall,northWall,eastWall,westWall\n".to_owned()
            + &listed(&maze, |x, y, [n, e, s, w]| {
                format!("{x},{},{}", SIDE - 1 - y, [s, n, e, w].map(word).join(","))
            }),
        "row,column,top,right,bottom,left\n".to_owned()
            + &listed(&maze, |x, y, [n, e, s, w]| format!("{y},{x},{n},{e},{s},{w}")),
        "Our maze\nx,y,north,east,south,west\n".to_owned()
            + &listed(&maze, |x, y, [n, e, s, w]| format!("{x}.0,{y}.0,{n}.0,{e}.0,{s}.0,{w}.0")),
        "6 6\n".to_owned()
            + &listed(&maze, |x, y, [n, e, s, w]| format!("x={x} y={y} l={w} r={e} u={n} d={s}")),
        listed(&maze, |x, y, [n, e, s, w]| format!("{} {} {w} {s} {e} {n}", x + 1, y + 1)),
        listed(&maze, |_, _, [n, e, s, w]| format!("{n}{s}{e}{w}")),
        listed(&maze, |x, _, [n, e, s, w]| format!("0b{w}{n}{e}{s}{}", if x + 1 < SIDE { "," } else { "" }))
            .replace(",\n", ","),
        format!(
            r#"{{"width": 6, "height": 6, "tiles": [{}]}}"#,
            listed(&maze, |_, _, sides| format!("{sides:?},")).trim_end().trim_end_matches(',')
        ),
    ];
    let sides = |maze: &Maze| listed(maze, |_, _, sides| format!("{sides:?}"));
    for text in texts {
        let found = read(&text).0;
        assert_eq!((found.width(), found.height(), sides(&found)), (SIDE, SIDE, sides(&maze)), "{text}");
    }
}

#[test]
fn a_table_of_cells_may_be_large_and_warns_of_other_columns() {
    let note = "a".repeat(1 << 16);
    let cells = listed(&closed_maze(), |x, y, [n, e, s, w]| format!("{x},{y},{n},{e},{s},{w},{note}"));
    let (found, notes) = read(&format!("x,y,north,east,south,west,trap\n{cells}"));
    assert_eq!(
        (found.width(), found.height(), notes.contains("route: 'trap'")),
        (SIDE, SIDE, true),
        "{notes}"
    );
}

#[test]
fn cells_with_unknown_sides_are_no_list_of_edges() {
    let cells = listed(&closed_maze(), |x, y, _| format!("{x},{y},fake,wall,no,no"));
    let error = outcome(&format!("x,y,northWall,southWall,eastWall,westWall\n{cells}")).unwrap_err();
    assert!(error.contains("'fake', which is neither wall nor open"), "{error}");
}

#[test]
fn a_triangular_matrix_is_not_taken_for_a_field() {
    let row = |row: usize| {
        (0..12).map(|column| if column > row && column < row + 3 { "1 " } else { "0 " }).collect::<String>()
            + "\n"
    };
    let error = Reader::new().read((0..12).map(row).collect::<String>().as_bytes()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);
}

#[test]
fn the_name_of_a_file_settles_only_what_its_content_leaves_open() {
    let files = MemoryFiles::new();
    let open = |name: &str, text: &str| {
        files.insert(name, text);
        Task::new(Verb::Convert).input(name).to_puzzle(&files, &())
    };
    let matrix = "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0\n";
    let Ok(Puzzle::Graph(graph)) = open("Graph2.txt", matrix) else { panic!("no graph") };
    assert_eq!(spelled(&graph), "0-1:1 0-2:1 1-2:1 2-3:1");
    assert_eq!(open("input.txt", matrix).unwrap_err().kind(), ErrorKind::Ambiguous);
    assert!(matches!(open("graph.txt", "1 0 1 1\n1 0 0 1\n1 1 0 1\n1 1 0 1\n"), Ok(Puzzle::Maze(_))));
}

#[test]
fn minus_one_is_no_edge_only_where_zero_is_not() {
    let (edges, warnings) = outcome("0 2 -1 6\n2 0 3 -1\n-1 3 0 7\n6 -1 7 0\n").unwrap();
    assert_eq!((&*edges, warnings.join("").contains("-1 for no edge")), ("0-1:2 0-3:6 1-2:3 2-3:7", true));
    assert!(outcome("0 2 -1 6\n2 0 3 0\n-1 3 0 7\n6 0 7 0\n").unwrap_err().contains("negative"));
}

#[test]
fn a_word_between_the_ends_is_no_vertex() {
    for text in [
        "1 = 2\n2 = 3\n3 = 4\n4 = 1\n",
        "1 to 2\n2 to 3\n3 to 4\n4 to 1\n",
        "Node 1\nNode 2\nNode 3\nNode 4\n1 2\n2 3\n3 4\n4 1\n",
    ] {
        assert_eq!(outcome(text).unwrap().0, "1-2:1 1-4:1 2-3:1 3-4:1", "{text}");
    }
    assert_eq!(
        outcome("  1   2\t 3\t\t4\n  2\t  3\t4\n  3   4\t\t\n  4\t\n").unwrap().0,
        "1-2:1 1-3:1 1-4:1 2-3:1 2-4:1 3-4:1"
    );
}

#[test]
fn places_in_brackets_are_warned_of() {
    let (_, warnings) = outcome("(1, 0)\n(5, 4)\n(0, 1)\n(4, 4)\n(0, 2)\n(2, 5)\n").unwrap();
    assert!(warnings.join("").contains("places of walls"), "{warnings:?}");
}

#[test]
fn signs_that_take_turns_in_the_outer_wall_are_all_wall() {
    let (found, notes) = read("########\n|  |   |\n|# | ##|\n|  |   |\n| #### |\n|      |\n########\n");
    assert_eq!(walls(&found), "########/#..#...#/##.#.###/#..#...#/#.####.#/#......#/########", "{notes}");
}

#[test]
fn a_lone_star_ends_and_a_lone_ring_starts_a_closed_maze() {
    let closed = "#######\n#...#.#\n#.#.#.#\n#.#...#\n#######\n";
    assert_eq!(read(&closed.replace("#.#...#", "#*#...#")).0.ends().collect::<Vec<_>>(), [(3, 1)]);
    let ringed = closed.replace("#.#...#", "#e#.o.#");
    assert_eq!(read(&ringed).0.start(), Some((3, 4)));
}

#[test]
fn marks_may_be_words_among_numbers() {
    let tile = |usual: char| ["1", "0", "\"start\"", "\"end\""]["#.SE".find(usual).unwrap()];
    let rows: Vec<String> = PLAN
        .lines()
        .map(|row| format!("[{}]", row.chars().map(tile).collect::<Vec<_>>().join(",")))
        .collect();
    let (found, expected) = (read(&format!("[{}]", rows.join(",\n"))).0, maze(PLAN));
    assert_eq!((walls(&found), ends(&found)), (walls(&expected), ends(&expected)));
}

#[test]
fn a_header_of_places_is_not_the_size_of_further_mazes() {
    let rows = format!("{}\n", "0".repeat(101)).repeat(101);
    let (found, notes) = read(&format!("101 101\n0 100\n100 100\n{rows}"));
    assert_eq!(
        (found.height(), found.start(), found.ends().next()),
        (101, Some((100, 0)), Some((100, 100))),
        "{notes}"
    );
}

#[test]
fn tabs_part_empty_cells_and_an_empty_last_column_is_floor() {
    assert_eq!(walls(&read("S\t\t\t\nX\tX\tX\tX\n\t\t\tE\n").0), "..../####/....");
    for text in ["S,,,\nX,X,X,\nE,,,\n", "S;;;\nX;X;X;\nE;;;\n", "S, , , \nX, X, X, \nE, , , \n"] {
        let (found, notes) = read(text);
        assert_eq!(walls(&found), "..../###./....", "{text}");
        assert!(notes.contains("an empty column at the right"), "{notes}");
    }
}

#[test]
fn a_column_of_yes_and_no_is_warned_of_and_gives_no_weights() {
    for [yes, no] in [["1", "0"], ["TRUE", "FALSE"], ["yes", "no"]] {
        let (edges, warnings) = outcome(&format!("from,to,open\nS,A,{yes}\nA,E,{no}\n")).unwrap();
        assert_eq!((&*edges, warnings.join("").contains("'open' says yes or no")), ("A-E:1 A-S:1", true));
    }
}

#[test]
fn a_literal_three_wide_is_no_list_of_edges() {
    assert_eq!(walls(&read("maze = [[0, 0, 0],\n        [1, 1, 0],\n        [0, 0, 0]]\n").0), ".../##./...");
}

#[test]
fn the_order_of_a_square_header_is_noted() {
    assert!(read(&format!("5 5\n0 0\n4 0\n{}", "0 0 0 0 0\n".repeat(5))).1.contains("x before y"));
}

#[test]
fn pairs_under_a_size_are_the_places_of_walls() {
    let plan = "S.#..\n.##..\n...#.\n#..#.\n.#..E\n";
    let (found, notes) = read("5 5\n1 1\n5 5\n1 3\n2 2\n2 3\n3 4\n4 1\n4 4\n5 2\n");
    assert_eq!((walls(&found), ends(&found)), (walls(&maze(plan)), ends(&maze(plan))));
    assert!(notes.contains("each wall, counted from 1"), "{notes}");
}

#[test]
fn tagged_edges_need_no_problem_line() {
    assert_eq!(outcome("e 2 1\ne 3 2\ne 5 2\ne 5 4\ne 6 1\n").unwrap().0, "1-2:1 1-6:1 2-3:1 2-5:1 4-5:1");
}

#[test]
fn places_above_a_maze_are_obeyed_or_warned_of() {
    let (found, _) = read(&format!("# start\n0 1\n# goal\n3 2\n{}", "0 0 0 1\n".repeat(5)));
    assert_eq!((found.start(), found.ends().next()), (Some((0, 1)), Some((3, 2))));
    let art = "+-+-+\n|   |\n+ +-+\n|   |\n+-+-+\n";
    assert_eq!(ends(&read(&format!("2 2 1 0 0 1\n{art}")).0), [(1, 0), (0, 1)]);
    assert!(read(&format!("7 2 1 0 0 1\n{art}")).1.contains("the place on line 1"));
}

#[test]
fn a_level_keeps_the_margins_that_an_editor_trimmed() {
    let (found, _) = read("########\n#......#\n###..###\n  #..#\n###..###\n#......#\n########\n");
    assert_eq!(walls(&found), "########/#......#/###..###/..#..#../###..###/#......#/########");
}

#[test]
fn numbers_without_a_start_are_told_of_the_other_wall() {
    assert!(read("1,0,0,1\n1,1,0,0\n0,1,0,1\n0,2,0,1\n0,1,1,0\n").1.contains("`wall: 0`"));
}

#[test]
fn a_frame_round_a_field_is_no_single_cell() {
    let (found, _) = read("+-----+\n|S    |\n|     |\n|     |\n|    E|\n+-----+\n");
    assert_eq!((found.start(), found.ends().next()), (Some((1, 1)), Some((4, 5))));
}

#[test]
fn minus_one_is_no_neighbour() {
    assert_eq!(outcome("0: 1 -1\n1: 0 2\n2: -1 1\n").unwrap(), ("0-1:1 1-2:1".into(), Vec::new()));
}

#[test]
fn tiles_that_are_words_may_be_in_quotes() {
    let rows = "wall,start,wall,wall\nwall,empty,empty,exit\nwall,wall,wall,wall";
    let quoted = format!("\"{}\"\n", rows.replace(',', "\",\"").replace('\n', "\"\n\""));
    assert_eq!(walls(&read(&quoted).0), "#.##/#.../####");
}

#[test]
fn a_matrix_of_the_alphabet_is_no_table_of_cells() {
    let names: Vec<String> = ('a'..='z').map(String::from).collect();
    let row = |(row, name): (usize, &String)| {
        let cells: String =
            (0..26).map(|column| if row.abs_diff(column) == 1 { ",1" } else { ",0" }).collect();
        format!("{name}{cells}\n")
    };
    let text = format!(",{}\n{}", names.join(","), names.iter().enumerate().map(row).collect::<String>());
    assert!(outcome(&text).unwrap().0.starts_with("a-b:1 b-c:1"));
}

#[test]
fn edges_that_all_begin_at_a_are_no_arcs() {
    assert_eq!(outcome("a 1 5\na 2 6\na 3 7\na 4 8\na 9 9\n").unwrap().0, "1-a:5 2-a:6 3-a:7 4-a:8 9-a:9");
}

//! Mazes with other things in their files, and what is said of files that are no mazes.

use mazekit::{Format, Generator, Reader};

use super::codes::{PLAN, coded, ends, read, walls};
use super::graphs::outcome;
use crate::oracle::{maze, text_of};

const FIELD: &str = "0 0 1 0 0\n1 0 1 0 1\n0 0 0 0 0\n0 1 1 1 0\n";

#[test]
fn a_whole_maze_is_read_from_above_something_else() {
    let solved = PLAN.replace('.', "*");
    for below in [format!("Solution found:\n{solved}"), format!("\n{PLAN}"), format!("\nMaze two\n{PLAN}")] {
        let (found, notes) = read(&format!("{PLAN}{below}"));
        assert_eq!((walls(&found), ends(&found)), (walls(&maze(PLAN)), vec![(1, 1), (5, 7)]));
        assert!(notes.contains("warning: lines 1 to 7 make a maze of 9x7 tiles"), "{notes}");
    }
    let (found, _) = read("2\n4\n6\nS--X--\n-X-X--\n-X----\n-XXX-F\n4\n4\nS---\n-XX-\n-XX-\n---F\n");
    assert_eq!(walls(&found), "...#../.#.#../.#..../.###..");
    let matrices =
        "Graph 1\n0 5 0 0\n5 0 7 0\n0 7 0 2\n0 0 2 0\n\nGraph 2\n0 9 0 0\n9 0 9 0\n0 9 0 9\n0 0 9 0\n";
    assert_eq!(outcome(matrices).unwrap().0, "0-1:5 1-2:7 2-3:2");
}

#[test]
fn half_a_maze_or_one_floor_is_not_read_alone() {
    let rows: Vec<&str> = PLAN.lines().collect();
    let broken = [&rows[..4], &["continued overleaf"], &rows[4..]].concat().join("\n");
    assert!(outcome(&broken).unwrap_err().starts_with("line 5"));
    let floors = format!("Level 1\n{}Level 2\n{}", PLAN.replace('E', "."), PLAN.replace('S', "."));
    assert!(outcome(&floors).unwrap_err().contains("levels"));
    assert!(
        outcome("Maze 1\n#####\n#S.E#\n#####\nMaze 2\n#####\n#E.S#\n#####\n")
            .unwrap_err()
            .starts_with("line 5")
    );
}

#[test]
fn places_have_many_names_and_stand_beside_any_drawing() {
    let art = "+--+--+--+\n|        |\n+  +--+  +\n|  |     |\n+  +  +--+\n|        |\n+--+--+--+\n";
    let costs = "1 3 # 2\n2 # 4 1\n1 1 5 #\n# 2 1 1\n";
    for places in
        ["source: 0 1\ntarget: 2 0\n", "Initial state: (0, 1)\nGoal state: (2, 0)\n", "From (0,1) to (2,0)\n"]
    {
        for drawing in [FIELD, art, costs] {
            assert_eq!(ends(&maze(format!("{drawing}{places}"))), [(0, 1), (2, 0)], "{drawing}{places}");
        }
    }
    let wider = "+--+--+--+--+\n|           |\n".repeat(4) + "+--+--+--+--+\n";
    assert_eq!(ends(&maze(format!("  0  1  2  3\n{wider}"))), [(0, 0), (3, 3)]);
    for text in [format!("{art}0,1\n2,0\n"), format!("3 3 0 1 2 0\n{art}")] {
        let (found, notes) = read(&text);
        assert_eq!((ends(&found), notes.contains("the row first")), (vec![(0, 1), (2, 0)], true), "{text}");
    }
}

#[test]
fn costs_may_have_crosses_for_walls() {
    let rows = "7,9,4,-1,3,7,12\n6,-1,4,-1,3,6,6\n6,6,5,6,6,3,4\n2,-1,9,4,2,-1,1\n";
    let (found, notes) = read(&format!("4 7\n0,1\n3,6\n{rows}"));
    assert_eq!(walls(&found), "...#.../.#.#.../......./.#...#.");
    assert_eq!((ends(&found), found.cost((0, 6))), (vec![(0, 1), (3, 6)], Some(12.0)));
    assert!(notes.contains("warning: X and -1 are taken for wall"), "{notes}");
    assert_eq!(walls(&maze(rows.replace("-1", "X"))), walls(&found));
}

#[test]
fn zeros_round_corridors_of_several_digits_are_wall() {
    let tiles = text_of(Format::Blocks, Generator::new(6, 6).seed(2).generate().unwrap().closed().unwrap());
    let tile = |(index, symbol): (usize, char)| match symbol {
        '#' => '0',
        '\n' => '\n',
        _ => ['1', '2', '5'][index % 3],
    };
    let (found, notes) = read(&tiles.chars().enumerate().map(tile).collect::<String>());
    assert_eq!(walls(&found), walls(&maze(tiles)));
    assert!(notes.contains("'0' for wall"), "{notes}");
}

#[test]
fn rows_are_told_from_what_looks_like_them() {
    assert_eq!(walls(&maze("-------\n#######\n-------\n")), "......./#######/.......");
    assert_eq!(walls(&maze("4 6\n1 5\nxxxx x\nx     \nx xx x\nxxxxxx\n")), "####.#/#...../#.##.#/######");
    let spaced_header = format!("7x9 *   o 1 2\n{}", coded(["*", " ", "1", "2"], ""));
    assert_eq!(
        (walls(&maze(&spaced_header)), ends(&maze(&spaced_header))),
        (walls(&maze(PLAN)), vec![(1, 1), (5, 7)])
    );
    assert_eq!(walls(&maze(coded(["32", "0", "0", "0"], " "))), walls(&maze(PLAN)));
}

#[test]
fn a_tile_that_code_sets_later_is_warned_of() {
    let (_, notes) = read("maze = [[0,0,1,0], [1,0,1,0], [0,0,0,0], [0,1,1,0]]\nmaze[2][1] = 1\n");
    assert!(notes.contains("line 2 seems to change a tile"), "{notes}");
}

#[test]
fn a_letter_for_wall_is_named_where_it_leaves_no_way() {
    let (_, notes) = read("XXOXX\nXOOOX\nXXXXX\nOOXOX\n");
    assert!(notes.contains("`wall: O`"), "{notes}");
    let (_, notes) = read("xxxxxx\nxSxxxx\nxxxxGx\nxxxxxx\n");
    assert!(notes.contains("'x' is wall and this has no path"), "{notes}");
}

#[test]
fn a_refusal_names_its_obstacle_and_the_place() {
    for (text, line, words) in [
        ("<line x1=\"2\" y1=\"2\" />\n<line x1=\"4\" y1=\"2\" />\n", 1, "is markup"),
        ("\nAWWW/EEWE/WEEE/WWWD\n", 2, "is the only line"),
        ("True\nTrue\nFalse\nTrue\nFalse\nTrue\n", 1, "stands alone on its line"),
        ("Rooms: hall\nExits: hall north attic\n", 2, "fails as a list of edges: 'north' is no weight"),
    ] {
        let error = Reader::new().read(text.as_bytes()).unwrap_err();
        assert_eq!((error.line(), error.to_string().contains(words)), (Some(line), true), "{error}");
    }
}

#[test]
fn a_legend_holds_without_signs_and_in_a_program() {
    let rows = "[[1,1,0,1], [0,1,1,1], [1,0,1,0], [1,1,1,1]]";
    let bare = "1 1 0 1\n0 1 1 1\n1 0 1 0\n1 1 1 1\n";
    for text in [
        format!("# 0 = wall, 1 = path\nmaze = {rows}\n"),
        format!("WALL = 0\nPATH = 1\nmaze = {rows}\n"),
        format!("Legend:\n0 wall\n1 path\n\n{bare}"),
    ] {
        assert_eq!(walls(&maze(&text)), "..#./#.../.#.#/....", "{text}");
    }
    let counters = "walls = 0\nfree = 1\nmaze = [[0,0,1,0], [1,0,0,0], [0,1,0,1], [0,0,0,0]]\n";
    assert_eq!(walls(&maze(counters)), "..#./#.../.#.#/....");
    assert_eq!(walls(&maze("#####\n#SXE#\n#...#\n#####\nX = obstacle\n")), "#####/#.#.#/#...#/#####");
}

#[test]
fn words_that_give_a_size_or_a_place_are_checked_or_warned_of() {
    assert!(
        read(&format!("Rows: 5\nCols: 5\n{FIELD}"))
            .1
            .contains("line 1 claims Rows 5, but there are 4 rows of 5")
    );
    assert_eq!(read(&format!("Rows: 4\nCols: 5\n{FIELD}")).1, "");
    assert!(read(&format!("{FIELD}Start: top right\n")).1.contains("the place on line 5 is not read"));
    let (found, _) = read("4 5\n0 3\nxxx x\nx   x\nx xxx\nx xxx\n");
    assert_eq!(ends(&found), [(0, 3), (3, 1)]);
}

#[test]
fn a_size_is_no_row() {
    let rows = "#####\n#S.E#\n#####\n";
    for size in ["3 x 5", "5 × 3"] {
        assert_eq!(maze(format!("{size}\n{rows}")), maze(rows));
    }
    let with_treasure = maze("4x6* o12$\n*1****\n*  $ *\n* ** *\n****2*\n");
    assert_eq!(walls(&with_treasure), "#.####/#....#/#.##.#/####.#");
    assert_eq!(ends(&with_treasure), [(0, 1), (3, 4)]);
}

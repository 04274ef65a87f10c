//! The levels of games and contests: items, frames, rivals for a mark, and the numbers round them.

use mazekit::Reader;

use super::codes::{PLAN, coded, ends, read, walls};
use super::graphs::outcome;
use crate::oracle::maze;

/// The floor runs along the border, so only the marks tell it from the wall.
const TRAIL: &str = "S.#####\n#...#.#\n#.#...#\n#.#.#.#\n###.#..\n###.##E\n";

/// The text is read as this maze, with a warning that has these words.
#[track_caller]
fn assert_read_as(text: &str, plain: &str, words: &str) {
    let ((found, notes), expected) = (read(text), maze(plain));
    assert_eq!((walls(&found), ends(&found)), (walls(&expected), ends(&expected)), "{text}{notes}");
    assert!(notes.contains(words), "{text}{notes}");
}

fn recoded(plain: &str, symbols: [&str; 4]) -> String {
    plain.chars().map(|usual| "#.SE".find(usual).map_or("\n", |index| symbols[index])).collect()
}

#[test]
fn the_floor_is_the_symbol_that_joins_the_marks() {
    let field = "S......\n....###\n.###...\n.......\n##.###.\n......E\n";
    assert_read_as(&recoded(field, ["m", "c", "D", "A"]), field, "'m' for wall, 'c' for floor");
    assert_read_as(&recoded(field, ["-", "*", "S", "E"]), field, "'-' for wall, '*' for floor");
    assert_read_as(&recoded(TRAIL, ["0", "1", "2", "3"]), TRAIL, "'0' for wall, '1' for floor");
}

#[test]
fn a_maze_without_a_path_is_not_turned_inside_out() {
    let blocked = PLAN.replace("#...#.#\n#.#####.#", "#...#.#\n#.#######");
    for symbols in [["1", "0", "2", "3"], ["1", "0", "S", "E"], ["*", " ", "S", "E"]] {
        assert_eq!(walls(&read(&recoded(&blocked, symbols)).0), walls(&maze(&blocked)), "{symbols:?}");
    }
}

#[test]
fn dots_are_floor_among_dashes_and_so_is_a_mark_that_is_everywhere() {
    assert_read_as(&coded(["-", ".", "S", "E"], " "), PLAN, "'-' for wall");
    assert_read_as(&coded(["W", "E", "D", "A"], ""), PLAN, "'E' for floor");
}

#[test]
fn a_few_cells_of_minus_one_are_walls() {
    let field = format!("0 0 0 0 0\n0 -1 0 0 0\n{}", "0 0 0 0 0\n".repeat(3));
    assert_eq!(walls(&read(&field).0), "...../.#.../...../...../.....");
}

#[test]
fn numbers_in_a_frame_are_walls_and_rare_ones_inside_it_are_items() {
    let framed = "14 6 6 6 6 6 15\n9 0 0 1 0 0 8\n9 1 0 1 0 1 8\n9 0 0 0 0 0 8\n16 5 5 5 5 5 17\n";
    assert_eq!(walls(&read(framed).0), "#######/#..#..#/##.#.##/#.....#/#######");
    let level = coded(["1", "0", "S", "E"], " ").replace("1 0 0 0 0 0 0 E", "1 4 0 5 0 4 5 E");
    assert_read_as(&level, PLAN, "'4' '5' for floor");
}

#[test]
fn a_rare_second_wall_symbol_and_many_ps_are_items() {
    assert_read_as(&PLAN.replace("#......E", "#X.X.X.E"), PLAN, "'X' for floor");
    let (pacman, notes) = read(&PLAN.replace('S', ".").replace("#......E", "#P.PP.P."));
    assert_eq!(walls(&pacman), walls(&maze(PLAN)));
    assert!(notes.contains("'P' for floor"), "{notes}");
}

#[test]
fn one_odd_tile_among_bits_is_the_end() {
    for sign in ["2", "X", "!"] {
        let (found, notes) = read(&format!("0 0 0 0 0\n0 1 1 1 0\n0 1 {sign} 0 0\n0 1 1 1 0\n"));
        assert_eq!(ends(&found), [(0, 0), (2, 2)], "{sign} {notes}");
    }
    let (found, _) = read("1 1 1 4 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n");
    assert_eq!(found.ends().collect::<Vec<_>>(), [(0, 3)]);
}

#[test]
fn customary_pairs_of_marks_stand_out_among_other_letters() {
    for ([start, end], items) in
        [(["D", "A"], ".."), (["O", "S"], ".."), (["I", "X"], "B."), (["P", "E"], "AB")]
    {
        let level = coded(["#", ".", start, end], "").replace("#......", &format!("#.{items}..."));
        assert_read_as(&level, PLAN, &format!("'{start}' for the start and '{end}' for the end"));
    }
    assert_read_as(&PLAN.replace("#......", "#G.B.G."), PLAN, "'E' for the end");
    assert_read_as(&coded(["X", " ", "+", "-"], ""), PLAN, "'+' for the start, '-' for the end");
}

#[test]
fn tiles_may_be_words() {
    assert_read_as(&coded(["wall", "empty", "start", "exit"], ","), PLAN, "");
    let level = coded(["Wall", "Path", "Start", "Goal"], " ").replacen("Path", "Troll", 1);
    assert_read_as(&level, PLAN, "'Troll' for floor");
}

#[test]
fn numbers_above_a_grid_may_place_its_start_and_its_end() {
    let bits = coded(["1", "0", "0", "0"], " ");
    assert_read_as(&format!("7\n1 1\n5 7\n{bits}"), PLAN, "the start and the end");
    assert_eq!(read(&format!("7 9 3 1\n{bits}")).0.start(), Some((3, 1)));
    assert_read_as(&format!("2\n1 2 -1\n3 4 -20\n{PLAN}"), PLAN, "numbers from line 1 are passed over");
}

#[test]
fn rulers_line_ends_and_doubled_tiles_are_no_part_of_a_maze() {
    assert_read_as(&format!("{PLAN}123456789\n"), PLAN, "");
    assert_read_as(&PLAN.replace('\n', "$\n"), PLAN, "");
    let (found, _) = read(&format!("9 7\n{}", coded(["██", "  ", "  ", "  "], "")));
    assert_eq!(walls(&found), walls(&maze(PLAN)));
}

#[test]
fn dashes_close_a_drawing_in_bars() {
    let drawing = "---------\n|   |   |\n| | | | |\n| |   | |\n---------\n";
    assert_eq!(walls(&read(drawing).0), "#########/#...#...#/#.#.#.#.#/#.#...#.#/#########");
    let (cells, _) = read("/-/-/\n|   |\n/-/ /\n|   |\n/-/-/\n");
    assert_eq!(cells, maze("+-+-+\n|   |\n+-+ +\n|   |\n+-+-+\n"));
}

#[test]
fn of_several_mazes_the_first_is_read() {
    let second = "3 4\n####\n#SE#\n####\n";
    assert_read_as(&format!("7 9\n{PLAN}{second}"), PLAN, "another maze begins at line 9");
    assert_read_as(&format!("2\n7 9\n{PLAN}{second}"), PLAN, "another maze begins at line 10");
    let rows = serde_json::to_string(&PLAN.lines().collect::<Vec<_>>()).unwrap();
    let json = format!(r#"{{"easy": {{"grid": {rows}}}, "hard": {{"grid": ["S.", ".E"]}}}}"#);
    assert_read_as(&json, PLAN, "only the first is read");
    let (found, notes) = read(r#"{"maze1": [[0,1,1],[0,0,1],[1,0,0],[1,1,0]], "maze2": [[0,0,0],[1,1,0]]}"#);
    assert_eq!(walls(&found), ".##/..#/#../##.");
    assert!(notes.contains("'maze2'"), "{notes}");
}

#[test]
fn what_may_hide_a_wrong_reading_is_warned_of() {
    for (text, words) in [
        ("#####\n#S   #\n#  E#\n#####\n", "line 2 is longer"),
        ("+--+--+\n|     |\n+--+  +\nHero: (0,1)\n", "place on line 4 is not read"),
        ("6 6\n5 4\n1 2\n1 4\n2 2\n4 2\n", "places of walls"),
    ] {
        let notes = Reader::new().read_with_notes(text.as_bytes()).unwrap().1.concat();
        assert!(notes.contains(words), "{text}{notes}");
    }
    assert!(outcome("w,h,kind\n2,7,1\n2,9,1\n3,7,1\n4,7,2\n").is_err());
}

#[test]
fn counts_labels_and_measures_stand_beside_edges() {
    for (text, edges, words) in [
        ("2\n3\n0 1 4\n1 2 8\n2 0 7\n", "0-1:4 0-2:7 1-2:8", ""),
        ("4 4\n4 1\n1 2\n2 3\n3 4\n", "1-2:1 1-4:1 2-3:1 3-4:1", "taken for the counts"),
        ("0 1 up\n1 2 up\n2 3 down\n3 0 left\n", "0-1:1 0-3:1 1-2:1 2-3:1", "such as 'up'"),
        ("from,to,fuel_l,distance_km\na,b,1,20\nb,c,2,30\n", "a-b:20 b-c:30", "from 'distance_km'"),
        ("from,to,roadid\na,b,17\nb,c,18\n", "a-b:1 b-c:1", "every edge weighs 1"),
    ] {
        let (found, warnings) = outcome(text).unwrap();
        assert_eq!((&*found, warnings.concat().contains(words)), (edges, true), "{text}{warnings:?}");
    }
}

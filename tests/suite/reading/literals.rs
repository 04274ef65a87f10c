//! Mazes in source code.

use mazekit::Reader;

use crate::oracle::maze;

const PLAIN: &str = "1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 0 1\n";

/// Each row between `before` and `after`, with `between` its tiles.
fn rows(before: &str, between: &str, after: &str) -> String {
    PLAIN.lines().map(|row| format!("    {before}{}{after}\n", row.replace(' ', between))).collect()
}

#[test]
fn the_code_round_a_literal_is_passed_over() {
    let (square, curly) = (rows("[", ", ", "],"), rows("{", ", ", "},"));
    for program in [
        format!(
            "STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = [\n{square}]\n\ndef at(y):\n    return maze[y // 2]\n"
        ),
        format!(
            "class Maze {{\n  // 1 is a wall [sic\n  static int[][] m = new int[][] {{\n{curly}  }};\n}}\n"
        ),
        format!(
            "#include <stdio.h>\nint m[4][5] = {{\n{}}};\nint main() {{ return m[0][1]; }}\n",
            rows("", ", ", ",")
        ),
        format!("export const maze = [\n{square}];\nconsole.log(maze.map(row => row.join('')));\n"),
        format!("fn main() {{\n  let maze: Vec<Vec<u8>> = vec![\n{}  ];\n}}\n", rows("vec![", ", ", "],")),
        format!("MAZE = \"\"\"\n{}\"\"\"\nprint(MAZE)\n", rows("", "", "")),
        format!("String[] maze = {{\n{}}};\nSystem.out.println(\"Solved it\");\n", rows("\"", "", "\",")),
    ] {
        assert_eq!(maze(&program), maze(PLAIN), "{program}");
    }
}

#[test]
fn a_literal_in_doubt_is_named() {
    let square = rows("[", ", ", "],");
    for (program, expected) in [
        (format!("easy = [\n{square}]\nhard = [\n{square}]\n"), "several mazes"),
        (format!("maze = [\n{square}"), "never closed"),
        (format!("maze = [\n{square}    border,\n]\n"), "line 6"),
        (format!("int m[5][5] = {{\n{}}};\n", rows("", ", ", ",")), "declared 5 by 5"),
    ] {
        let read = Reader::new().read_with_notes(program.as_bytes());
        let said = read.map_or_else(|error| error.to_string(), |(_, notes)| notes.join("\n"));
        assert!(said.contains(expected), "{program}\n{said}");
    }
}

//! Cells with thin walls.

use mazekit::{Format, Generator, Maze, Reader};

use crate::oracle::{maze, text_of};

const ART: &str = "+--+--+--+\n         |\n+--+--+  +\n|\n+--+--+--+\n";

/// The maze as a document and its notes, or the error.
fn outcome(text: &str) -> Result<(String, String), String> {
    let read = Reader::new().read_with_notes(text.as_bytes());
    read.map(|(puzzle, notes)| (text_of(Format::Json, puzzle), notes.join("\n")))
        .map_err(|error| error.to_string())
}

fn assert_says(text: &str, expected: &str) {
    let said = outcome(text).map_or_else(|error| error, |(_, notes)| notes);
    assert!(said.contains(expected), "{text}\n{said}");
}

fn walls(maze: &Maze) -> String {
    text_of(Format::Num, maze)
}

#[test]
fn posts_may_be_hashes_or_blank() {
    for post in ["#", " "] {
        let closed = "+--+--+--+\n|        |\n+--+--+  +\n|        |\n+--+--+--+\n";
        assert_eq!(walls(&maze(closed.replace('+', post))), walls(&maze(closed)), "{post:?}");
    }
}

#[test]
fn a_drawing_is_found_in_a_program() {
    let rows: String = ART.lines().map(|row| format!("    \"{row}\",\n")).collect();
    for program in [
        format!("import sys\n\nMAZE = [\n{rows}]\nprint(\"+\" * 3, \"|\")\n"),
        format!("const maze = `\n{ART}`;\nconsole.log(maze);\n"),
    ] {
        assert_eq!(maze(&program), maze(ART), "{program}");
    }
}

#[test]
fn titles_and_comments_are_passed_over() {
    let plain = Generator::new(5, 4).seed(1).generate().unwrap();
    for format in
        [Format::Ascii, Format::Unicode, Format::Underscore, Format::Num, Format::Pyamaze, Format::WallBits]
    {
        let text = text_of(format, &plain);
        assert_eq!(
            outcome(&format!("My first maze\n\n{text}\n// the last line\n")),
            outcome(&text),
            "{format}"
        );
    }
}

#[test]
fn what_is_not_understood_is_named() {
    assert_says(&format!("{ART}Level two\n{ART}"), "line 6");
    assert_says(&format!("{ART}\n{ART}"), "two mazes");
    assert_says(&ART.replace("+--+--+  +", "+--+--+ ?+"), "line 3");
    assert_says(" _ _ _\n|_ _  |\n|oops_|\n|_ _ _|\n", "line 3");
    assert_says("0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 0 1 1 0\n1 1 1 ? 0 0\n2 0 1 1 1 1\n", "line 4");
    assert_says("\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n", "header");
    assert_says("D53\nD56\n\n0,0\n0,1\nS\n", "route on line 6");
    assert_says("cell,E,W,N\n(1 1),1,0,0\n", "header");
    assert_says("D53\nD56\n\n0,0\n0,7\n", "outside the maze");
}

#[test]
fn the_ends_of_wall_bits_may_have_brackets_or_labels() {
    for ends in ["(2, 0)\n(0, 1)", "exit: 0,1\nentry: 2,0"] {
        let read = maze(format!("D53\nD56\n\n{ends}\n"));
        assert_eq!((read.start(), read.ends().next()), (Some((0, 2)), Some((1, 0))), "{ends}");
    }
}

#[test]
fn tiny_num_files_read_back_as_cells() {
    for (width, height) in [(1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3)] {
        for (seed, is_closed) in [(1, false), (2, false), (3, true)] {
            let text = walls(&Generator::new(width, height).seed(seed).closed(is_closed).generate().unwrap());
            let read = maze(&text);
            assert_eq!((read.width(), read.height(), walls(&read)), (width, height, text));
        }
    }
}

#[test]
fn an_open_border_is_warned_of_where_it_cannot_be_loaded() {
    for format in [Format::Pyamaze, Format::Num, Format::Maz] {
        for is_closed in [false, true] {
            let maze = Generator::new(4, 4).seed(1).closed(is_closed).generate().unwrap();
            let notes = format.write(&maze, Vec::new()).unwrap();
            assert_eq!(notes.iter().any(|note| note.contains("`closed`")), !is_closed, "{format}");
        }
    }
}

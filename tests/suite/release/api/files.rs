use std::io::{Read, Write};

use mazekit::{Error, ErrorKind, Format, Graph, Maze, Moves, Puzzle, Reader};

use super::{ART, cloned, small_maze};

// Any reader or writer will do, even one that is borrowed and cannot cross threads.
fn read(reader: &Reader, input: impl Read) -> Result<Puzzle, Error> {
    Reader::read(reader, input)
}

fn read_maze(reader: &Reader, input: impl Read) -> Result<Maze, Error> {
    Reader::read_maze(reader, input)
}

fn read_with_notes(reader: &Reader, input: impl Read) -> Result<(Puzzle, Vec<String>), Error> {
    Reader::read_with_notes(reader, input)
}

fn write(format: Format, puzzle: impl Into<Puzzle>, out: impl Write) -> Result<Vec<String>, Error> {
    Format::write(format, puzzle, out)
}

#[test]
fn a_reader_takes_its_options() {
    let [new, default]: [fn() -> Reader; 2] = [Reader::new, Reader::default];
    let format: fn(Reader, Format) -> Reader = Reader::format;
    let [wall, start, end]: [fn(Reader, &str) -> Reader; 3] = [Reader::wall, Reader::start, Reader::end];
    let moves: fn(Reader, Moves) -> Reader = Reader::moves;
    let directed: fn(Reader, bool) -> Reader = Reader::directed;

    let reader =
        moves(end(end(start(wall(format(new(), Format::Grid), "0"), "1,2"), "0,0"), "0,1"), Moves::Eight);
    let maze = read_maze(&cloned(&reader), "1 1 0\n0 1 1".as_bytes()).unwrap();
    assert_eq!(maze.cells().collect::<Vec<_>>(), [(0, 0), (0, 1), (1, 1), (1, 2)]);
    assert_eq!((maze.start(), maze.ends().collect()), (Some((1, 2)), vec![(0, 0), (0, 1)]));
    assert_eq!(maze.moves(), Moves::Eight);

    for is_directed in [false, true] {
        let puzzle = read(&directed(default(), is_directed), "S A\nA E".as_bytes()).unwrap();
        assert!(matches!(puzzle, Puzzle::Graph(graph) if graph.is_directed() == is_directed));
    }
    assert_eq!(read_maze(&new(), "S A\nA E".as_bytes()).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn notes_and_warnings_keep_their_prefixes() {
    let (puzzle, notes) = read_with_notes(&Reader::new(), "#####\n#   #\n#####".as_bytes()).unwrap();
    assert!(matches!(puzzle, Puzzle::Maze(maze) if maze.start() == Some((1, 1))));
    assert!(notes.iter().any(|line| line.starts_with("note: ")), "{notes:?}");
    let moved = small_maze().with_ends((0, 1), [(1, 1)]).unwrap();
    let warnings = write(Format::MovingAi, moved, Vec::new()).unwrap();
    assert!(warnings.iter().any(|line| line.starts_with("warning: ")), "{warnings:?}");
}

#[test]
fn a_puzzle_is_made_of_a_maze_a_graph_or_a_reference() {
    let (maze, graph) = (small_maze(), Graph::from_maze(&small_maze()));
    let of_maze: [fn(Maze) -> Puzzle; 2] = [Puzzle::Maze, Puzzle::from];
    let of_graph: [fn(Graph) -> Puzzle; 2] = [Puzzle::Graph, Puzzle::from];
    let borrowed = [Puzzle::from(&maze), Puzzle::from(&&maze), Puzzle::from(&Puzzle::from(&maze))];
    for puzzle in of_maze.map(|make| make(maze.clone())).iter().chain(&borrowed) {
        assert!(matches!(cloned(puzzle), Puzzle::Maze(found) if found == maze));
    }
    for puzzle in of_graph.map(|make| make(graph.clone())).into_iter().chain([Puzzle::from(&graph)]) {
        assert!(matches!(puzzle, Puzzle::Graph(found) if found.edges().eq(graph.edges())));
    }
}

#[test]
fn formats_are_still_read_and_written() {
    use Format::*;
    let [is_readable, is_writable]: [fn(Format) -> bool; 2] = [Format::is_readable, Format::is_writable];
    let both = [
        Png, Jpeg, Gif, Npy, Maz, Tiled, Json, Yaml, MovingAi, Pyamaze, Num, WallBits, Micromouse, Ascii,
        Unicode, Underscore, Matrix, Table, Edges, Grid, Csv, Blocks,
    ];
    for format in both.into_iter().chain([Bmp, Webp, Pixels]) {
        assert!(is_readable(format), "{format}");
    }
    for format in both.into_iter().chain([Svg, Pdf, Dot, GraphMl, Mermaid]) {
        assert!(is_writable(format), "{format}");
    }
    let mut text = Vec::new();
    write(Ascii, small_maze(), &mut text).unwrap();
    assert_eq!(text, ART.as_bytes());
}

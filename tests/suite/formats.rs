use std::path::Path;

use mazekit::{ErrorKind, Format, Generator, Mask, Puzzle, Reader};
use proptest::prelude::*;

use crate::oracle::{any_mazes, graph, maze, seeded, text_of, written};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn documents_lose_nothing(original in any_mazes(8)) {
        for format in [Format::Json, Format::Yaml] {
            let again = maze(written(format, &original));
            prop_assert!(again == original && again.seed() == original.seed());
        }
    }
}

#[test]
fn masks_survive_the_formats_that_hold_them() {
    let masked = Generator::new(9, 9)
        .mask(Mask::read(" # \n###\n # ".as_bytes()).unwrap())
        .seed(1)
        .generate()
        .unwrap();
    for format in [Format::Grid, Format::Blocks, Format::Ascii, Format::Unicode, Format::Json, Format::Png] {
        assert_eq!(maze(written(format, &masked)).to_cells().unwrap(), masked, "{format}");
    }
    assert!(Format::WallBits.write(&masked, Vec::new()).unwrap()[0].contains("masked cells"));
}

#[test]
fn wall_art_is_read_at_any_width_and_in_both_box_layouts() {
    let expected = maze("+-+-+-+\n    | |\n+-+ + +\n|      \n+-+-+-+");
    let drawings = [
        "3 2\n  +----+----+----+\n            |    |\n            |    |\n  +----+    +    +\n  |\n  |\n  +----+----+----+\n",
        "+--+--+--+\r\n\r\n      |  |\r\n\r\n+--+  +  +\r\n\r\n|\r\n\r\n+--+--+--+\r\n",
        "╶───┬─┐\n⇨   │ │\n┌── │ │\n│     ⇨\n└─────╴",
        "╶───┬─┐\n┌─╴ ╵ ╵\n└─────╴",
        " _ _ _\n _  | |\n|_ _ _",
        "53B\nD44",
    ];
    for drawing in drawings {
        assert_eq!(maze(drawing), expected, "{drawing}");
    }
    assert_eq!(maze("+-+-+\n    <\n+-+-+").start(), Some((0, 1)));
    assert_eq!(maze("D53\nD56\n\n2,1\n0,0\nNWW").start(), Some((1, 2)));
}

#[test]
fn each_format_has_its_own_customs() {
    let contest =
        maze("o---o---o---o---o\n|               |\no   o   o   o   o\n|               |\no---o---o---o---o");
    assert_eq!(
        (contest.start(), contest.ends().collect::<Vec<_>>()),
        (Some((1, 0)), vec![(0, 1), (0, 2), (1, 1), (1, 2)])
    );
    let map = maze("type octile\nheight 2\nwidth 3\nmap\n.GS\n@T.");
    assert_eq!(
        (map.start(), map.cells().count(), map.moves()),
        (Some((0, 0)), 4, mazekit::Moves::EightStrict)
    );
    let num = text_of(Format::Num, &contest);
    assert_eq!(Reader::new().format(Format::Maz).read_maze(num.as_bytes()).unwrap(), contest);
    let eight_way = maze(include_str!("../../samples/eight-way.txt"));
    assert!(Format::Blocks.write(&eight_way, Vec::new()).unwrap()[0].contains("`moves: 8`"));
    assert_eq!(Format::Ascii.write(&eight_way, Vec::new()).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn numpy_arrays_of_every_usual_type_are_read() {
    let file = |dtype: &str, by_column: &str, data: Vec<u8>| {
        let header = format!("{{'descr': '{dtype}', 'fortran_order': {by_column}, 'shape': (2, 3), }}\n");
        [b"\x93NUMPY\x01\x00".to_vec(), vec![header.len() as u8, 0], header.into_bytes(), data].concat()
    };
    let values = [0_u8, 0, 1, 1, 0, 0];
    let files = [
        file("|b1", "False", values.to_vec()),
        file("|u1", "True", vec![0, 1, 0, 0, 1, 0]),
        file("<i8", "False", values.iter().flat_map(|&value| i64::from(value).to_le_bytes()).collect()),
        file(">i2", "False", values.iter().flat_map(|&value| i16::from(value).to_be_bytes()).collect()),
        file("<f2", "False", values.iter().flat_map(|&value| [0, 0x3c * value]).collect()),
        file("<f4", "False", values.iter().flat_map(|&value| f32::from(value).to_le_bytes()).collect()),
        file("<f8", "False", values.iter().flat_map(|&value| f64::from(value).to_le_bytes()).collect()),
    ];
    files.iter().for_each(|bytes| assert_eq!(maze(bytes), maze("0 0 1\n1 0 0")));
}

/// Files are only ever added to `tests/stored`. Each holds the same maze, or that maze's graph.
#[test]
fn stored_files_of_every_format_still_open() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1");
    let expected = maze("+-+-+-+\n      |\n+-+ +-+\n|   | |\n+ +-+ +\n|      \n+-+-+-+").to_tiles().unwrap();
    for format in Format::all().filter(|format| format.is_writable()) {
        let bytes = std::fs::read(stored.join(format!("maze.{format}"))).unwrap();
        match Reader::new().read(&bytes[..]) {
            Ok(Puzzle::Maze(found)) if format == Format::MovingAi => {
                assert!(found.cells().eq(expected.cells()))
            }
            Ok(Puzzle::Maze(found)) if format == Format::Tokens => {
                assert_eq!(found.to_tiles().unwrap(), expected.closed().unwrap())
            }
            Ok(Puzzle::Maze(found)) => assert_eq!(found.to_tiles().unwrap(), expected, "{format}"),
            Ok(graph) => {
                assert_eq!(text_of(Format::Matrix, graph), text_of(Format::Matrix, &expected), "{format}")
            }
            Err(error) => assert!(
                !format.is_readable() && error.to_string().contains("written but not read"),
                "{format}: {error}"
            ),
        }
    }
    for name in ["graph", "tiles", "hex", "triangle", "round"]
        .iter()
        .flat_map(|name| [format!("{name}.json"), format!("{name}.yaml")])
    {
        let puzzle = Reader::new().read(&std::fs::read(stored.join(&name)).unwrap()[..]).unwrap();
        assert_eq!(
            written(Format::Json, puzzle),
            std::fs::read(stored.join(name).with_extension("json")).unwrap()
        );
    }
}

#[test]
fn wall_art_may_have_other_posts_and_strokes_or_stand_in_a_program() {
    let art = "+---+---+\n| S |   |\n+   +   +\n|     E |\n+---+---+\n";
    let strings: String = art.lines().map(|line| format!("    '{line}',\n")).collect();
    let variants = [
        art.replace('+', "*"),
        art.replace('+', "·"),
        art.replace('-', "—"),
        art.replace('-', "─").replace('|', "│"),
        format!("*****\nA maze\n*****\n{art}"),
        format!("maze = [\n{strings}]\n"),
    ];
    for variant in variants {
        assert_eq!(maze(&variant), maze(art), "{variant}");
    }
}

#[test]
fn a_semicolon_in_every_name_is_no_delimiter() {
    let original = graph("\"a;1\" \"b;2\" 2\n\"b;2\" \"c;3\" 5\n");
    let again = graph(written(Format::Table, &original));
    assert!(again.names().eq(original.names()) && again.edges().eq(original.edges()));
}

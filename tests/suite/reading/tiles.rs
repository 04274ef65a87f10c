//! Grids of tiles.

use mazekit::{ErrorKind, Format, Puzzle, Reader};

use crate::oracle::{maze, text_of};

const WALLED: &str = "#######\n#S..#.#\n###.#.#\n#....E#\n#######\n";

/// The maze or the error, and whether there was a warning.
pub(super) fn outcome(input: impl AsRef<[u8]>) -> Result<(Puzzle, bool), String> {
    let (puzzle, notes) = Reader::new().read_with_notes(input.as_ref()).map_err(|error| error.to_string())?;
    Ok((puzzle, notes.iter().any(|note| note.starts_with("warning"))))
}

fn assert_reads(cases: &[(&str, &str)], is_warned: bool) {
    for (text, plain) in cases {
        let Ok((Puzzle::Maze(read), warned)) = outcome(text) else { panic!("{text}\n{:?}", outcome(text)) };
        assert_eq!((read, warned), (maze(plain), is_warned), "{text}");
    }
}

#[test]
fn a_row_of_nothing_but_floor_is_kept() {
    assert_reads(
        &[
            ("#######\n       \n#######\n", "#######\n.......\n#######"),
            ("S,1,,1,E\n,1,,1,\n,,,,\n1,1,1,1,1\n", "S#.#E\n.#.#.\n.....\n#####"),
            ("#####\n#S E#\n#####\n     \n", "#####\n#S.E#\n#####"),
        ],
        false,
    );
    assert!(matches!(outcome(",,1\n,1,\n1,1,"), Ok((Puzzle::Maze(_), _)) | Err(_)));
    assert_reads(&[("S#E\n # \n   \n", "S#E\n.#.\n..."), ("S#E\n # \n\n###", "S#E\n.#.\n...\n###")], true);
}

#[test]
fn banners_labels_and_remarks_are_no_rows() {
    for (above, below) in [
        ("--- Puzzle 4 ---\n---------- sample 1/2 ----------\n", "--------------------------------\n"),
        ("************\n* The maze *\n************\n", ""),
        ("############\n# The maze #\n############\n\n", ""),
        ("### Level one ###\n", "Have fun\n"),
        ("; 12\n\n", ""),
        ("1\n7x5\n", ""),
    ] {
        assert_reads(&[(&format!("{above}{WALLED}{below}"), WALLED)], false);
    }
    let plain = "0 0 1 0\n1 0 0 0\n1 1 0 0";
    assert_reads(
        &[
            (&WALLED.replacen('\n', "   the top wall\n", 1), WALLED),
            ("0,1,2,3\n0,0,1,0\n1,0,0,0\n1,1,0,0", plain),
            (
                "     [,1] [,2] [,3] [,4]\n[1,]    0    0    1    0\n[2,]    1    0    0    0\n[3,]    1    1    0    0",
                plain,
            ),
            (",A,B,C,D\n1,0,0,1,0\n2,1,0,0,0\n3,1,1,0,0", plain),
        ],
        false,
    );
}

#[test]
fn numbers_that_are_not_the_size_are_warned_of() {
    for (above, below) in [("0\n", ""), ("6\n", ""), ("4 6\n", ""), ("", "8 9\n3 5\n")] {
        assert_reads(&[(&format!("{above}{WALLED}{below}"), WALLED)], true);
    }
}

#[test]
fn a_wall_of_zeros_may_have_blanks_for_floor() {
    let read = Reader::new().wall("0").read_maze(" 000000\n  0 0 0\n0 0 0 0\n0 0 0 0\n0      ".as_bytes());
    assert_eq!(read.unwrap(), maze(".######\n..#.#.#\n#.#.#.#\n#.#.#.#\n#......"));
}

#[test]
fn a_legend_is_obeyed() {
    assert_reads(
        &[
            ("1 = path, 0 = wall\n1 1 0 0\n0 1 1 1\n0 0 0 1", "..##\n#...\n###."),
            ("# wall: o\n# floor: x\n# start: k\n# goal: m\nkxoo\noxxx\nooom", "S.##\n#...\n###E"),
            ("E.#\n#.S\n#.#\nLegend: E = entrance, S = exit", "S.#\n#.E\n#.#"),
            ("3x5* o12\n*1***\n*   *\n***2*", "#S###\n#...#\n###E#"),
            ("Maze 1: open field\n0 0 1 0\n1 0 0 0", "..#.\n#..."),
        ],
        false,
    );
}

#[test]
fn the_levels_of_games_are_read() {
    assert_reads(
        &[
            ("1111111\n1PC0101\n1110101\n1C000E1\n1111111", WALLED),
            ("#######\n#@.!#k#\n###.#a#\n#.$..>#\n#######", WALLED),
            ("#######\n#SXX# #\n###X# #\n#  XXE#\n#######", WALLED),
            ("1111111\n1PX0101\n1110101\n1X0X0E1\n1111111", WALLED),
            ("#######\n#@$ # #\n### # #\n#    .#\n#######", WALLED),
            ("#######\n#@Ab#a#\n###.#B#\n#....>#\n#######", WALLED),
            ("%%%%%\n%P G%\n%. %%\n%%%%%", "#####\n#S..#\n#E.##\n#####"),
        ],
        true,
    );
    let scene = "NO ./north.xpm\nSO ./south.xpm\nF 220,100,0\nC 225,30,0\n\n  1111\n111E01\n100011\n11111";
    assert_reads(&[(scene, "######\n###S.#\n#...##\n######")], false);
}

#[test]
fn costs_are_never_dropped_in_silence() {
    assert_reads(&[("0 2 0 1\n0 1 0 0\n0 0 0 2", "...#\n.#..\n....")], true);
    let (_, notes) = Reader::new().wall("0").read_with_notes("1 5 0\n0 9 1".as_bytes()).unwrap();
    assert!(notes[0].contains("`from: costs`"), "{notes:?}");
}

#[test]
fn what_cannot_be_one_flat_maze_is_refused() {
    for (text, expected) in [
        ("#REF!,1,1,1\n0,0,0,1\n1,1,0,0", "line 1, column 1: '#REF!' is a spreadsheet's error"),
        ("1,1,1,1\n0,0,0,1\n1,1,0,#N/A", "line 3, column 7: '#N/A' is a spreadsheet's error"),
        ("S7183\n91452", "`from: costs`"),
        (
            "S.#\n###\n..#\n\n#..\n##.\n#E.",
            "line 5: another floor or another maze seems to begin here; `from: levels`",
        ),
        ("S.#\n###\n-----\n#..\n#E.", "line 4: another floor"),
        ("#######\n#S.X..#\n#X...X#\n#.X..E#\n#######", "whether 'X' is wall or floor"),
    ] {
        let error = outcome(text).unwrap_err();
        assert!(error.contains(expected), "{text}\n{error}");
    }
    let joined = Reader::new().format(Format::Grid).read_maze("S.\n#.\n\n#.\nE.".as_bytes());
    assert_eq!(joined.unwrap(), maze("S.\n#.\n#.\nE."));
}

fn npy(dtype: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({shape}), }}\n");
    [&b"\x93NUMPY\x01\x00"[..], &(header.len() as u16).to_le_bytes(), header.as_bytes(), data].concat()
}

#[test]
fn arrays_hold_characters_or_graphs_too() {
    let wide: Vec<u8> = "S.██.E".chars().flat_map(|symbol| u32::from(symbol).to_le_bytes()).collect();
    for array in [npy("<U1", "2, 3", &wide), npy("<U3", "2,", &wide), npy("|S1", "2, 3", b"S.##.E")] {
        assert_eq!(maze(array), maze("S.#\n#.E"));
    }
    let matrix = npy("|u1", "3, 3", &[0, 5, 0, 5, 0, 1, 0, 1, 0]);
    assert_eq!(Reader::new().read(&matrix[..]).unwrap_err().kind(), ErrorKind::Ambiguous);
    for format in [Format::Matrix, Format::Table] {
        let read = Reader::new().format(format).read(&matrix[..]).unwrap();
        assert_eq!(text_of(Format::Edges, read), "0 1 5\n1 2 1\n");
    }
}

#[test]
fn a_blank_last_column_is_warned_of_unless_a_wall_closes_it_off() {
    assert_reads(&[("# ## \nS #  \n#    \n# #E ", "#.##\nS.#.\n#...\n#.#E")], true);
    assert_reads(&[(&WALLED.replace('.', " ").replace('\n', " \n"), WALLED)], false);
}

#[test]
fn a_small_block_of_ones_among_zeros_is_wall() {
    let text = "2,1,0,0,0\n0,1,3,1,0\n0,1,1,1,0\n0,1,0,1,0\n0,0,0,0,0\n";
    let Ok((Puzzle::Maze(read), _)) = outcome(text) else { panic!("{:?}", outcome(text)) };
    assert!(read.is_floor((1, 0)) && !read.is_floor((1, 1)));
}

#[test]
fn lengths_beside_a_table_of_neighbours_are_warned_of() {
    let table = "room,North,South,West,East,ND\n1,,2,,,\n2,1,,,3,4\n3,,,2,,\n";
    assert!(matches!(outcome(table), Ok((Puzzle::Graph(_), true))));
}

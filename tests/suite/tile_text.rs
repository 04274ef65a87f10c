use mazekit::{ErrorKind, Format, Generator, Maze, Position, Reader};

use crate::oracle::{maze, text_of};

fn ends_of(maze: &Maze) -> (Option<Position>, Vec<Position>) {
    (maze.start(), maze.ends().collect())
}

#[test]
fn the_way_a_grid_was_saved_changes_nothing() {
    let expected = Maze::from_tiles(4, 3, |at| ![(0, 2), (1, 0), (2, 0), (2, 1)].contains(&at))
        .unwrap()
        .with_ends((0, 0), [(2, 3)])
        .unwrap();
    let plain = "0 0 1 0\n1 0 0 0\n1 1 0 0\n";
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(plain.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let texts = [
        plain.replace(' ', ""),
        plain.replace(' ', "\u{a0}"),
        plain.replace(' ', "\t"),
        plain.replace('\n', "\r"),
        plain.replace(' ', ", ").replace('\n', ",,,\r\n") + ",,,,,,\r\n",
        plain.replace('1', "1,0").replace(' ', ";"),
        plain.replace('0', "0.000000000000000000e+00").replace("1 ", "1.000000000000000000e+00 "),
        plain.replace('\n', "  // a row\n\n"),
        format!("\u{feff}My first maze\n=============\n# made by hand\n3 4\n{plain}That is all.\n"),
        format!("4 3\n0 0\n3 2\n{plain}"),
        format!("3\n4\n{plain}"),
        ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,1,1,0,0".to_owned(),
        "maze = [[0, 0, 1, 0],  # top\n [1, 0, 0, 0],\n [1, 1, 0, 0]]\nprint(maze[0])".to_owned(),
        "array([[0., 0., 1., 0.],\n [1., 0., 0., 0.],\n [1., 1., 0., 0.]])".to_owned(),
        "int maze[3][4] = {0,0,1,0, 1,0,0,0, 1,1,0,0};".to_owned(),
        "[False, False, True, False]\n[True, False, False, False]\n[True, True, False, False]".to_owned(),
        "m = [0 0 1 0; 1 0 0 0; 1 1 0 0];".to_owned(),
        "{\"name\": \"x\", \"maze\": [[0,0,1,0],[1,0,0,0],[1,1,0,0]], \"start\": [0, 0]}".to_owned(),
        "char *m[] = {\"..#.\",\n \"#...\",\n \"##..\"};".to_owned(),
        "    s #\n    #\n    ## g".to_owned(),
        "A . X .\nX . . .\nX X . B".to_owned(),
        "··█·\n█···\n██··".to_owned(),
        "2 0 1 0\n1 0 0 0\n1 1 0 3".to_owned(),
        "2 2 1 0\n1 2 2 2\n1 1 0 2".to_owned(),
    ];
    let windows_1252 = [&b"Labyrinthe \xe0 r\xe9soudre\n"[..], plain.as_bytes()].concat();
    for bytes in texts.into_iter().map(String::into_bytes).chain([utf16[2..].to_vec(), utf16, windows_1252]) {
        assert_eq!(maze(&bytes), expected, "{}", String::from_utf8_lossy(&bytes));
    }
    assert_eq!(Reader::new().wall("0").read_maze("1 1 0 1\n0 1 1 1\n0 0 1 1".as_bytes()).unwrap(), expected);
    assert_eq!(
        Reader::new()
            .wall("🧱")
            .start("🚩")
            .end("E")
            .read_maze("🚩S🧱⬜\u{fe0f}\n🧱⬜⬜⬜\n🧱🧱⬜E".as_bytes())
            .unwrap(),
        expected
    );
}

#[test]
fn no_choice_of_symbols_or_header_makes_a_grid_a_graph() {
    let plan = "#######\n#S....#\n###.#.#\n#E..#.#\n#######\n";
    let expected = maze(plan);
    for (wall, floor) in [("#", " "), ("*", " "), ("X", "O"), ("1", " "), ("1", "0"), ("w", "c"), ("█", " ")]
    {
        for separator in ["", " ", ","] {
            let tile = |symbol| match symbol {
                '#' => wall.to_owned(),
                '.' => floor.to_owned(),
                mark => mark.to_string(),
            };
            let row = |row: &str| row.chars().map(tile).collect::<Vec<_>>().join(separator) + "\n";
            let rows: String = plan.lines().map(row).collect();
            for header in ["", "5\n", "7 5\n", "Maze 1\n", "rows 5\ncols 7\n", "rows: 5\ncols: 5\n"] {
                assert_eq!(maze(format!("{header}{rows}")), expected, "{header}{rows}");
            }
        }
    }
    assert_eq!(maze("0 0 1 0"), maze("..#."));
    assert_eq!(maze("1 S 0 E"), maze("#S.E"));
    assert_eq!(maze("3\nS 0 0\n1 1 0\n0 0 E"), maze("S..\n##.\n..E"));
    assert_eq!(maze(r#"["S\u2588", "..", "\u2588E"]"#), maze("S#\n..\n#E"));
}

#[test]
fn ends_follow_the_rules_in_order() {
    let cases: [(&str, Option<Position>, &[Position]); 7] = [
        ("###.###\n#.....#\n#.....#\n#.....#\n##..###", Some((0, 3)), &[(4, 2), (4, 3)]),
        ("###E###\n#.....#\n#.....#\n##.####", Some((3, 2)), &[(0, 3)]),
        ("###.###\n#.....#\n#.....<\n#######", Some((2, 6)), &[(0, 3)]),
        ("###.###\n#.....#\n#######", Some((0, 3)), &[]),
        ("#####\n#...#\n#..##\n#####", Some((1, 1)), &[(2, 2)]),
        ("#...\n....", None, &[(1, 3)]),
        ("%%%%%\n%.P.%\n%%%%%", Some((1, 2)), &[(1, 1), (1, 3)]),
    ];
    for (text, start, ends) in cases {
        assert_eq!(ends_of(&maze(text)), (start, ends.to_vec()), "{text}");
    }
    let (_, notes) = Reader::new().read_with_notes("####\n#..#\n####".as_bytes()).unwrap();
    assert!(notes[0].contains("`start`") && notes[1].contains("`end`"));
    assert_eq!(ends_of(&Reader::new().end("D1").read_maze("S...E\n##.##".as_bytes()).unwrap()).1, [(1, 2)]);
}

#[test]
fn faults_are_reported_with_their_place() {
    let cases = [
        ("0 0 0\n0 0\n0 1 0", "line 2: this row is too short"),
        ("0 0\n0 0 0\n0 1 0", "line 1: this row is too short"),
        ("0 0 0 0\n0 7 0 1\n0 1 0 0", "line 2, column 3: '7' is no tile"),
        ("nan,0,0,0\n0,1,0,1\n0,1,0,0", "line 1, column 1: 'nan' is no tile"),
        ("0,0,0,0\n0,,0,1\n0,1,0,0", "line 2, column 3: a value is missing"),
        ("S..\n.#S\n..E", "line 2, column 3: a second start; the first is at line 1, column 1"),
        ("9 9\n0 0 0\n0 1 0", "line 1: this is a short row, or a header that claims 9 by 9"),
        ("[[0, 1],\n [0, 0]", "line 1, column 1: this bracket is never closed"),
        ("3\n1 1 0\n1 1\n0 1 1\nSG1E", "line 3: this row has 2 numbers"),
        ("3\n1 1 0\n1 1 1\n0 1 1\nSG1G2E", "line 5: there are 4 names for 3 vertices"),
        ("0 1 0\n1 0 1\n0 1 0", "`from: grid` or `from: matrix`"),
        ("0 2 0\n2 0 1\n0 1 0", "`from: grid` or `from: matrix`"),
        ("+--+--+  <- top\n|  |  |\n+  +  +\n|     |\n+--+--+", "line 1: this row is outside"),
        (" \n\n", "empty"),
    ];
    for (text, expected) in cases {
        let error = Reader::new().read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{text}\n{error}");
    }
}

#[test]
fn prose_is_refused() {
    let texts = [
        "hello world",
        "Dear class,\n\n***\n\nplease solve the maze.\nThank you!",
        "AGE",
        "name,age\nAda,36\nAlan,41",
        include_str!("../../LICENSE-MIT"),
        include_str!("../../Cargo.toml"),
        include_str!("oracle.rs"),
    ];
    for text in texts {
        assert!(
            Reader::new().read(text.as_bytes()).is_err_and(|error| error.kind() == ErrorKind::Input),
            "{text}"
        );
    }
}

/// A title sends a file down the general path; without one, a large file is streamed.
#[test]
fn the_streaming_reader_agrees_with_the_general_one() {
    for (width, ends) in
        [(31, mazekit::Ends::Sides), (64, mazekit::Ends::Random), (200, mazekit::Ends::Centre)]
    {
        let original =
            Generator::new(width, 60_000 / width).ends(ends).seed(1).generate().unwrap().to_tiles().unwrap();
        let grid = text_of(Format::Grid, &original);
        let texts = [
            grid.replace(' ', ""),
            grid.replace('\n', " \r\n"),
            grid.trim_end().to_owned(),
            format!("{grid}\n# the end\n"),
            text_of(Format::Csv, &original),
            text_of(Format::Blocks, &original),
        ];
        for text in texts.iter().chain([&grid]) {
            assert!(maze(text) == original && maze(format!("Title\n{text}")) == original);
        }
        let damaged = format!("{}7{}", &grid[..grid.len() - 8], &grid[grid.len() - 7..]);
        let error = Reader::new().read(damaged.as_bytes()).unwrap_err();
        assert_eq!((error.line(), error.column()), (Some(original.height()), Some(2 * original.width() - 7)));
    }
}

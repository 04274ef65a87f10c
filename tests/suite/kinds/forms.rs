//! Levels, costs and seams in text.

use mazekit::{Algorithm, Ends, Format, Generator, Maze, Reader, Search, Solver, Wrap};

fn text(format: Format, maze: &Maze) -> String {
    let mut bytes = Vec::new();
    format.write(maze, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn read(format: Format, text: &str) -> Result<Maze, String> {
    Reader::new().format(format).read_maze(text.as_bytes()).map_err(|error| error.to_string())
}

fn least_cost(maze: &Maze) -> Option<f64> {
    Solver::new().algorithm(Search::Dijkstra).solve(maze).unwrap().cost()
}

#[test]
fn generated_levels_and_costs_come_back_unnamed_and_without_a_warning() {
    for (seed, ends) in (0..).zip(Ends::all().chain(Ends::all())) {
        let base = Generator::new(5, 4).ends(ends).seed(seed);
        for (format, generator) in [
            (Format::Levels, base.clone().levels(3)),
            (Format::Costs, base.clone().terrain(5)),
            (Format::Costs, base.clone().terrain(300).levels(2).exits(2)),
        ] {
            let maze = generator.generate().unwrap();
            let text = text(format, &maze);
            let (_, notes) = Reader::new().read_with_notes(text.as_bytes()).unwrap();
            assert!(notes.iter().all(|note| note.starts_with("note: ")), "{notes:?}\n{text}");
            let again = Reader::new().read_maze(text.as_bytes()).unwrap();
            assert_eq!(again, maze.to_tiles().unwrap(), "{text}");
            assert_eq!(again.to_cells().unwrap(), maze, "{text}");
        }
    }
}

#[test]
fn a_wrapped_maze_comes_back_with_wrap() {
    for (wrap, ends) in Wrap::all().flat_map(|wrap| Ends::all().map(move |ends| (wrap, ends))) {
        let Ok(maze) = Generator::new(5, 4).wrap(wrap).ends(ends).seed(3).generate() else {
            assert_eq!(wrap, Wrap::Both);
            continue;
        };
        for format in [Format::Grid, Format::Blocks, Format::Ascii, Format::Unicode, Format::Costs] {
            let text = text(format, &maze);
            let again = Reader::new().wrap(wrap).read_maze(text.as_bytes()).unwrap();
            assert_eq!(again.to_cells().unwrap(), maze, "{format} {wrap} {ends}\n{text}");
        }
    }
    let field =
        Generator::new(9, 6).algorithm(Algorithm::Scatter).wrap(Wrap::Both).seed(1).generate().unwrap();
    assert_eq!(
        Reader::new().wrap(Wrap::Both).read_maze(text(Format::Grid, &field).as_bytes()).unwrap(),
        field
    );
}

#[test]
fn a_wrap_that_does_nothing_is_a_warning() {
    for (text, is_idle) in [("#####\n#S.E#\n#####", true), ("a b\nb c", true), ("#####\n.S#E.\n#####", false)]
    {
        let (_, notes) = Reader::new().wrap(Wrap::X).read_with_notes(text.as_bytes()).unwrap();
        assert_eq!(notes.iter().any(|note| note.contains("`wrap` has no effect")), is_idle, "{notes:?}");
    }
}

#[test]
fn stored_levels_and_costs_are_read_and_written_as_they_were() {
    for (format, stored, cost) in [
        // In, up two levels, and three tiles on.
        (Format::Levels, include_str!("../../stored/v1/floors.levels"), 6.0),
        // Up to 12, and then 7.
        (Format::Costs, include_str!("../../stored/v1/floors.costs"), 19.0),
    ] {
        let maze = read(format, stored).unwrap();
        assert_eq!((least_cost(&maze), &*text(format, &maze)), (Some(cost), stored));
    }
}

#[test]
fn levels_may_have_captions_rules_and_a_header() {
    let clean = read(Format::Levels, "S.#\n###\n..#\n\n#..\n##.\n#E.").unwrap();
    assert_eq!((clean.levels(), least_cost(&clean)), (2, Some(6.0)));
    for text in [
        "Level 0\nS.#\n###\n..#\nLevel 1\n#..\n##.\n#E.",
        "My tower\n\n2 3 3\nS.#\n###\n..#\n\n\n#..\n##.\n#E.\n\n",
        "S.#\n###\n..#\n-----\n#..\n##.\n#E.",
        "S,0,1\n1,1,1\n0,0,1\n,,\n1,0,0\n1,1,0\n1,E,0",
    ] {
        assert_eq!(read(Format::Levels, text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn costs_may_be_typed_or_saved_in_many_ways() {
    let clean = read(Format::Costs, "1 9 2\n3 # 4\n5 6 7").unwrap();
    assert_eq!(least_cost(&clean), Some(21.0));
    for text in [
        "192\n3#4\n567",
        "3 3\n192\n3#4\n567",
        "Hills\n# by me\n1, 9, 2\n3, #, 4\n5, 6, 7\nThe end",
        "1,0;9;2\n3;#;4\n5;6;7,0",
        ",0,1,2\n0,1,9,2\n1,3,#,4\n2,5,6,7",
        "\"1\"\t\"9\"\t\"2\"\n\n3\t#\t4\n\n5\t6\t7",
    ] {
        assert_eq!(read(Format::Costs, text).as_ref(), Ok(&clean), "{text}");
    }
    let named = Reader::new().format(Format::Costs).wall("-1").read_maze("1 9 2\n3 -1 4\n5 6 7".as_bytes());
    assert_eq!(named.unwrap(), clean);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (format, text, expected) in [
        (Format::Costs, "1 2 3\n4 5 6\n7 8\n1 1 1", "line 3: this row has 2 tiles"),
        (Format::Costs, "1 2 3\n4 -5 6\n7 8 9", "line 2, column 3: '-5' is no cost"),
        (Format::Costs, "1,2,3\n4,,6\n7,8,9", "line 2, column 3: a value is missing"),
        (Format::Costs, "1 2 3\n4 5 6\n7 8 nine", "line 3, column 5: 'nine' is no cost"),
        (Format::Costs, "4 3\n1 2 3\n4 5 6\n7 8 9", "line 1: this is a short row, or a header"),
        (Format::Costs, "S 2 3\n4 S 6", "a second start"),
        (Format::Levels, "S.#\n###\n..#\n\n#..\n#E.", "line 5: level 1 begins here and has 2 rows"),
        (Format::Levels, "3 3 3\nS.#\n###\n..#\n\n#..\n##.\n#E.", "line 1: this is a short row, or a header"),
    ] {
        let error = read(format, text).unwrap_err();
        assert!(error.contains(expected), "{text}\n{error}");
    }
}

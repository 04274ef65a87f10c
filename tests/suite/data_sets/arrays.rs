use mazekit::Maze;
use serde_json::{Value, json};

use super::{batch, column, digits, npy, objects, values};
use crate::command::Desk;
use crate::oracle::fewest_steps;

#[test]
fn inputs_and_targets_agree_with_the_lines() {
    let desk = Desk::new();
    let notes = batch(
        &desk,
        "count: 20\ngen: {size: 4x3, ends: random, exits: 2, braid: 0.5}\noutputs: [{file: s.jsonl}, \
         {file: x.npy, marks: true}, {file: y.npy, marks: true, solve: true}, {file: 'one/{n}.npy', solve: true}]",
    );
    assert!(!notes.contains("warning"), "{notes}");
    let (inputs, targets) = (values(&desk, "x.npy"), values(&desk, "y.npy"));
    assert_eq!((inputs.len(), targets.len()), (20 * 63, 20 * 63));
    for ((line, input), target) in
        objects(&desk.read("s.jsonl")).iter().zip(inputs.chunks(63)).zip(targets.chunks(63))
    {
        let at = |place: &Value| (9 * place[0].as_u64().unwrap() + place[1].as_u64().unwrap()) as usize;
        let mut expected = digits(&line["grid"].to_string());
        expected[at(&line["start"])] = 2;
        line["ends"].as_array().unwrap().iter().for_each(|end| expected[at(end)] = 3);
        assert_eq!(input, expected);
        let path = line["path"].as_array().unwrap();
        path[1..path.len() - 1].iter().for_each(|tile| expected[at(tile)] = 4);
        assert_eq!(target, expected);
        assert_eq!(values(&desk, &format!("one/{}.npy", line["n"])), expected);
    }
}

#[test]
fn lost_ends_and_empty_paths_are_warned_of() {
    let desk = Desk::new();
    for (options, output, warning) in [
        ("ends: random", "file: a.npy", Some("marks: true")),
        ("ends: random", "file: a.npy, marks: true", None),
        ("ends: sides", "file: a.npy", None),
        ("ends: corners", "file: a.npy", None),
        ("unsolvable: true", "file: a.npy, marks: true", None),
        ("unsolvable: true", "file: a.npy, solve: true", Some("without a path")),
        ("unsolvable: true", "file: a.jsonl", Some("without a path")),
        ("unsolvable: true, closed: true", "file: a.tokens, solve: true", Some("without a path")),
        ("algorithm: scatter", "file: a.jsonl", Some(" of 30 mazes)")),
    ] {
        let notes = batch(&desk, &format!("count: 30\ngen: {{{options}}}\noutputs: [{{{output}}}]"));
        assert!(
            warning.map_or(!notes.contains("warning"), |text| notes.contains(text)),
            "{options}, {output}: {notes}"
        );
    }
    for (output, fault) in [("a.png, marks: true", "marks is for npy"), ("a.npy, count: 3", "for scenarios")]
    {
        desk.write("r.yaml", format!("outputs: [{{file: {output}}}]"));
        desk.refuses("batch r.yaml", "", fault);
    }
}

#[test]
fn a_stack_is_never_taken_for_levels_or_the_reverse() {
    let desk = Desk::new();
    let two_mazes = npy("2, 2, 5", &digits("20003 11111  20103 00000"));
    let outcome = desk.feed("solve --json", two_mazes);
    assert_eq!((column(&objects(&outcome.out), "steps"), &*outcome.err), (json!([4, 6]), ""));

    let two_levels = npy("2, 2, 5", &digits("20111 11111  10003 11111"));
    desk.refuses("solve", two_levels.clone(), "--from levels");
    assert!(desk.feed("solve --summary --from levels", two_levels).out.starts_with("Steps: 5\n"));

    let unmarked = desk.feed("stats", npy("2, 2, 5", &digits("00000 11110  01000 00010")));
    assert!(unmarked.err.contains("read as 2 mazes of 5x2; --from levels"), "{unmarked:?}");
    desk.refuses("stats", npy("2, 5, 3", &[0; 30]), "a picture in colour");
}

#[test]
fn a_stack_may_have_a_channel_or_run_by_column() {
    let desk = Desk::new();
    let by_row = digits("20003 11111  20103 00000");
    let by_column: Vec<u8> =
        (0..20).map(|index| by_row[index % 2 * 10 + index / 2 % 2 * 5 + index / 4]).collect();
    let mut fortran = npy("2, 2, 5", &by_column);
    let order = fortran.windows(5).position(|word| word == b"False").unwrap();
    fortran[order..order + 5].copy_from_slice(b"True ");
    for file in [npy("2, 1, 2, 5", &by_row), npy("2, 2, 5, 1", &by_row), fortran] {
        assert_eq!(column(&objects(&desk.feed("solve --json", file).out), "steps"), json!([4, 6]));
    }
    desk.refuses("solve", npy("2, 2, 5", &by_row[1..]), "claims 2 by 2 by 5");
    desk.refuses("solve", npy("3, 5", &digits("20000 01410 00003")), "is no tile");
}

#[test]
fn the_hard_sample_has_long_shortest_paths() {
    let desk = Desk::new();
    desk.write("r.yaml", desk.read("samples/hard-set.yaml").replace("count: 2000", "count: 6"));
    desk.run("batch r.yaml");
    let (inputs, targets) =
        (values(&desk, "out/hard/test-inputs.npy"), values(&desk, "out/hard/test-targets.npy"));
    assert_eq!(inputs.len(), 3 * 900);
    for (input, target) in inputs.chunks(900).zip(targets.chunks(900)) {
        let place =
            |mark: u8| input.iter().position(|&tile| tile == mark).map(|at| (at / 30, at % 30)).unwrap();
        let maze = Maze::from_tiles(30, 30, |(row, column)| input[30 * row + column] != 1).unwrap();
        let steps = fewest_steps(&maze.with_ends(place(2), [place(3)]).unwrap()).unwrap();
        assert!(steps > 110);
        assert_eq!(target.iter().filter(|&&tile| tile == 4).count(), steps - 1);
    }
    let scores = desk.run("check out/hard/test-inputs.npy out/hard/test-targets.npy");
    assert!(scores.ends_with("Answers: 3, of which 3 are valid and 3 shortest\n"), "{scores}");
}

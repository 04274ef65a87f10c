//! Puzzles, solutions, data sets and verdicts as values, against what the same tasks write.

use std::sync::atomic::{AtomicU64, Ordering};

use mazekit::{
    Context, DataSet, ErrorKind, Generator, Graph, Judge, MemoryFiles, Puzzle, Reader, Search, Solver, Task,
    Verb,
};
use serde_json::{Value, json};

fn task(verb: Verb, options: &[(&str, &str)]) -> Task {
    options.iter().fold(Task::new(verb), |task, (key, value)| task.set(key, value).unwrap())
}

fn data_set(recipe: &str) -> Result<DataSet, mazekit::Error> {
    let files = MemoryFiles::new();
    files.insert("set.yaml", recipe);
    Task::new(Verb::Batch).input("set.yaml").to_data_set(&files, &())
}

#[test]
fn a_puzzle_and_its_solution_are_those_of_the_builders() {
    let files = MemoryFiles::new();
    let made =
        task(Verb::Generate, &[("size", "7x4"), ("braid", "0.5"), ("seed", "3")]).to_puzzle(&files, &());
    let maze = Generator::new(7, 4).braid(0.5).seed(3).generate().unwrap();
    assert!(matches!(made, Ok(Puzzle::Maze(made)) if made == maze));

    let graph = task(Verb::ToGraph, &[("every-cell", "true")]).puzzle(&maze).to_puzzle(&files, &());
    assert!(
        matches!(graph, Ok(Puzzle::Graph(graph)) if graph.edges().eq(Graph::from_every_cell(&maze).edges()))
    );

    let closed = task(Verb::Convert, &[("closed", "true")]).puzzle(&maze).to_puzzle(&files, &());
    assert!(matches!(closed, Ok(Puzzle::Maze(closed)) if closed == maze.closed().unwrap()));

    let found = task(Verb::Solve, &[("algorithm", "bfs")]).puzzle(&maze).to_solution(&files, &()).unwrap();
    let expected = Solver::new().algorithm(Search::BreadthFirst).solve(&maze).unwrap();
    assert!(found.positions().eq(expected.positions()));
    assert_eq!(found.operations(), expected.operations());
    assert!(files.take_standard_output().is_empty());
}

#[test]
fn what_only_a_file_could_hold_is_refused() {
    let (files, maze) = (MemoryFiles::new(), Generator::new(2, 2).generate().unwrap());
    let errors = [
        task(Verb::Generate, &[("to", "png")]).to_puzzle(&files, &()).unwrap_err(),
        task(Verb::Generate, &[("heat", "true")]).to_puzzle(&files, &()).unwrap_err(),
        task(Verb::Stats, &[]).puzzle(&maze).to_puzzle(&files, &()).unwrap_err(),
        task(Verb::Solve, &[("count", "true")]).puzzle(&maze).to_solution(&files, &()).unwrap_err(),
        task(Verb::Generate, &[]).to_solution(&files, &()).unwrap_err(),
        task(Verb::Generate, &[]).to_data_set(&files, &()).unwrap_err(),
    ];
    assert_eq!(errors.map(|error| error.kind()), [ErrorKind::Usage; 6]);
}

#[test]
fn a_demand_is_cancelled_between_its_attempts() {
    struct Impatient(AtomicU64);
    impl Context for Impatient {
        fn is_cancelled(&self) -> bool {
            self.0.fetch_add(1, Ordering::Relaxed) > 20
        }
    }
    let hopeless = task(Verb::Generate, &[("size", "3"), ("require", "loops=1"), ("attempts", "100")]);
    let error = hopeless.to_puzzle(&MemoryFiles::new(), &Impatient(0.into())).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}

#[test]
fn a_data_set_holds_the_lines_of_its_recipe_with_padding() {
    let recipe = "{seed: 5, count: 40, gen: {size: 3x2..6x4, braid: 0.5, ends: random}, split: {a: 0.5, b: 0.5}, \
        outputs: [{file: all.jsonl}]}";
    let (files, set) = (MemoryFiles::new(), data_set(recipe).unwrap());
    files.insert("set.yaml", recipe);
    Task::new(Verb::Batch).input("set.yaml").run(&files, &()).unwrap();
    assert_eq!(set.shape(), [40, 9, 13]);
    let (grids, solutions) = set.clone().into_tiles();
    let text = String::from_utf8(files.get("all.jsonl").unwrap().to_vec()).unwrap();
    assert_eq!(text.lines().count(), 40);
    for (n, (line, split)) in text.lines().zip(set.splits()).enumerate() {
        let line: Value = serde_json::from_str(line).unwrap();
        let (rows, path) = (line["grid"].as_array().unwrap(), line["path"].as_array().unwrap());
        for (row, column) in (0..9).flat_map(|row| (0..13).map(move |column| (row, column))) {
            let digit = rows.get(row).and_then(|row| row.as_str()?.chars().nth(column));
            let at = (n * 9 + row) * 13 + column;
            assert_eq!(grids[at] == 0, digit == Some('0'));
            assert_eq!(solutions[at] == 1, path.contains(&json!([row, column])));
        }
        let pair = |numbers: &[i64]| json!(numbers[2 * n..][..2]);
        assert_eq!((&pair(set.starts()), &pair(set.ends())), (&line["start"], &line["end"]));
        assert_eq!(pair(set.sizes()), json!([rows.len(), rows[0].as_str().unwrap().len()]));
        assert_eq!((json!(set.seeds()[n]), json!(split)), (line["seed"].clone(), line["split"].clone()));
        assert_eq!(set.steps()[n] + 1, path.len() as i64);
    }
    assert_eq!(set.splits().count(), 40);
}

#[test]
fn a_data_set_has_an_axis_for_levels_and_no_steps_without_a_path() {
    let set = data_set("{seed: 1, count: 3, gen: {size: 4x3, levels: 2}}").unwrap();
    assert_eq!((set.shape(), &set.starts()[..3]), (&[3, 3, 7, 9][..], &[0, 1, 0][..]));
    assert_eq!(set.ends()[..3], [2, 5, 8]);
    let set = data_set("{seed: 1, count: 3, gen: {size: 6, unsolvable: true}}").unwrap();
    assert_eq!(set.steps(), [-1; 3]);
    assert!(!set.into_tiles().1.contains(&1));
}

#[test]
fn what_arrays_cannot_hold_is_refused() {
    for (recipe, kind) in [
        ("{gen: {shape: hex}}", ErrorKind::Unsupported),
        ("{gen: {weave: 0.5}}", ErrorKind::Unsupported),
        ("{count: 1000000000, gen: {size: 100}}", ErrorKind::Limit),
    ] {
        assert_eq!(data_set(recipe).unwrap_err().kind(), kind, "{recipe}");
    }
}

#[test]
fn a_judge_takes_paths_and_texts() {
    let room = Reader::new().read_maze("S..\n...\n..E".as_bytes()).unwrap();
    let judge = Judge::of(&room).unwrap();
    let detour = judge.check("E S W S E E");
    assert_eq!((detour.is_valid(), detour.is_shortest(), detour.steps()), (true, false, Some(6)));
    assert_eq!(judge.check_path([(0, 0), (0, 1), (2, 1)]).fault().map(|(step, _)| step), Some(2));
    assert!(!judge.check_path([]).is_valid());
    assert_eq!(judge.check("EESS").conventions().count(), 0);
    let verdict = judge.conventions(true).check("EESS");
    assert!(verdict.conventions().any(|options| options == "`order: forward` `push: one`"));
    assert!(!Judge::of(Graph::from_maze(&room)).unwrap().check_path([(0, 0)]).is_valid());

    let tower = Generator::new(4, 3).levels(3).seed(1).generate().unwrap();
    let found = Solver::new().solve(&tower).unwrap();
    assert!(Judge::of(&tower).unwrap().check_path(found.positions()).is_shortest());
}

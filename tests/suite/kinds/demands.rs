//! `attempts`, and the measures `turns` and `operations`.

use mazekit::{Format, Generator, Measure, MemoryFiles, Position, Reader, Search, Solver, Stats, Task, Verb};

use crate::oracle::written;

#[test]
fn turns_and_operations_match_the_path_and_the_matrix() {
    for seed in 0..20 {
        let maze = Generator::new(9, 7).braid((seed % 2) as f64 / 2.0).seed(seed).generate().unwrap();
        let path: Vec<Position> =
            Solver::new().algorithm(Search::BreadthFirst).solve(&maze).unwrap().positions().collect();
        let turns =
            path.windows(3).filter(|three| three[0].0 != three[2].0 && three[0].1 != three[2].1).count();
        let matrix = Reader::new().read(&written(Format::Matrix, &maze)[..]).unwrap();
        let operations = Some(Solver::new().solve(&matrix).unwrap().operations() as usize);
        let measures = |stats: Stats| [Measure::Turns, Measure::Operations].map(|measure| stats.get(measure));
        assert_eq!(measures(Stats::of(&maze)), [Some(turns), operations]);
        assert_eq!(measures(Stats::of(&matrix)), [None, operations]);
    }
}

#[test]
fn each_measure_can_be_demanded_alone() {
    let target = Stats::of(Generator::new(5, 5).braid(0.5).seed(1).generate().unwrap());
    for measure in Measure::all() {
        let value = target.get(measure).unwrap();
        let found =
            Generator::new(5, 5).braid(0.5).seed(2).require(measure, value..=value).generate().unwrap();
        assert_eq!(Stats::of(found).get(measure), Some(value));
    }
}

#[test]
fn attempts_bound_the_search_and_the_error_names_them() {
    let rare = Generator::new(6, 6).seed(1).require(Measure::Turns, 22..=99);
    let error = rare.clone().attempts(2).generate().unwrap_err().to_string();
    assert!(error.contains("none of 2 mazes") && error.contains("`attempts`"), "{error}");
    assert!(rare.clone().attempts(100_000).generate().is_ok() && rare.attempts(0).generate().is_err());
    assert!(Generator::new(3, 3).attempts(5).generate_with_notes().unwrap().1[0].contains("no effect"));
}

#[test]
fn recipes_take_the_same_keys() {
    let run = |options: &str| {
        let files = MemoryFiles::new();
        files.insert("r.yaml", format!("seed: 1\ngen:\n{options}outputs:\n  - file: m.json\n"));
        Task::new(Verb::Batch)
            .input("r.yaml")
            .run(&files, &())
            .map(|_| Reader::new().read_maze(&files.get("m.json").unwrap()[..]).unwrap())
    };
    let error = run("  require: {turns: 999..}\n  attempts: 3\n").unwrap_err().to_string();
    assert!(error.contains("none of 3 mazes"), "{error}");
    let maze = run("  start: 0,3,N\n  end: ['9,1,S', '5,5']\n  unsolvable: true\n").unwrap();
    assert_eq!((maze.start(), maze.ends().collect()), (Some((0, 3)), vec![(5, 5), (9, 1)]));
    assert_eq!(crate::oracle::fewest_steps(&maze), None);
    assert_eq!(
        [run("  algorithm: contest\n"), run("  algorithm: rooms\n")].map(|maze| maze.unwrap().width()),
        [16, 61]
    );
}

//! Generation and search as steps.

use mazekit::{Algorithm, CarvingStep, Difficulty, Generator, Graph, Maze, Search, Solver};

use super::{every_kind, generators};
use crate::oracle::maze;

fn has_the_walls_of(replayed: &Maze, made: &Maze) -> bool {
    let is_same = |cell| {
        if made.is_crossing(cell) {
            return replayed.walls(cell).eq([false; 4]);
        }
        replayed.walls(cell).eq(made.walls(cell)) && replayed.neighbours(cell).eq(made.neighbours(cell))
    };
    replayed.cells().eq(made.cells()) && made.cells().all(is_same)
}

#[test]
fn the_steps_of_a_generator_are_edits_that_make_its_maze() {
    let plain = Generator::new(16, 16).seed(5);
    let others = [
        plain.clone().unsolvable(true),
        plain.clone().levels(2).unsolvable(true),
        Generator::new(4, 4).seed(5).difficulty(Difficulty::Hard),
    ];
    let algorithms = Algorithm::all().map(|algorithm| plain.clone().algorithm(algorithm));
    for generator in generators(5).into_iter().chain(algorithms).chain(others) {
        let (made, mut carving) = (generator.generate().unwrap(), generator.steps().unwrap());
        let mut replayed = carving.maze().clone();
        assert!(!has_the_walls_of(&replayed, &made));
        while let Some(step) = carving.next() {
            let before = replayed.clone();
            match step {
                CarvingStep::Visit(cell) => assert!(replayed.is_floor(cell)),
                CarvingStep::Wall(cell, side, is_wall) => replayed.set_wall(cell, side, is_wall).unwrap(),
                CarvingStep::Floor(tile, is_floor) => replayed.set_floor(tile, is_floor).unwrap(),
                CarvingStep::Stairs(cell, has_stairs) => replayed.set_stairs(cell, has_stairs).unwrap(),
                other => panic!("{other:?}"),
            }
            assert_eq!(replayed == before, matches!(step, CarvingStep::Visit(_)));
            assert!(carving.len() == 0 || *carving.maze() == replayed);
        }
        assert!(has_the_walls_of(&replayed, &made), "{generator:?}");
        assert_eq!((carving.maze(), carving.maze().seed()), (&made, made.seed()));
    }
}

#[test]
fn the_backtracker_is_seen_to_carve_on_from_where_it_stands() {
    let mut carving = Generator::new(9, 7).closed(true).seed(2).steps().unwrap();
    let (blank, mut walls) = (carving.maze().clone(), 0);
    let Some(CarvingStep::Visit(mut at)) = carving.next() else { panic!("it begins somewhere") };
    for step in carving {
        at = match step {
            CarvingStep::Visit(cell) => cell,
            CarvingStep::Wall(cell, side, false) if cell == at => {
                walls += 1;
                blank.beyond(cell, side).unwrap()
            }
            other => panic!("{other:?} from {at:?}"),
        };
    }
    assert_eq!(walls, 9 * 7 - 1);
}

#[test]
fn a_search_has_a_step_for_each_operation() {
    for (maze, search) in
        every_kind(6).iter().flat_map(|maze| Search::all().map(move |search| (maze, search)))
    {
        let solver = Solver::new().algorithm(search);
        let Ok(solution) = solver.solve(maze) else {
            assert!(solver.steps(maze).is_err());
            continue;
        };
        let steps: Vec<_> = solver.steps(maze).unwrap().collect();
        let pushes = steps.iter().filter(|step| step.is_push()).count();
        assert_eq!((pushes as u64, steps.len() as u64), (solution.pushes(), solution.operations()));
        assert!(steps.iter().all(|step| step.vertex().is_none() && maze.is_floor(step.position().unwrap())));
    }
}

#[test]
fn steps_tell_their_place_and_their_scores() {
    let steps = Solver::new().algorithm(Search::AStar).steps(maze("S.E\n###")).unwrap();
    let popped =
        steps.filter(|step| !step.is_push()).map(|step| (step.position(), step.cost(), step.estimate()));
    assert!(popped.eq([0, 1, 2].map(|n| (Some((0, n)), Some(n as f64), Some(2.0 - n as f64)))));

    let fork = Graph::builder().edge("a", "b", 1.0).edge("a", "c", 1.0).start("a").end("c").build().unwrap();
    let steps = Solver::new().steps(fork).unwrap().map(|step| (step.is_push(), step.vertex().unwrap()));
    assert!(steps.eq([(true, 0), (true, 1), (false, 1), (true, 2)]));
}

//! Generated terrain.

use mazekit::{Algorithm, Generator, Maze, Search, Shape, Solver, Wrap};

use super::model::Model;

fn costs(maze: &Maze) -> impl Iterator<Item = f64> + '_ {
    maze.cells().map(|cell| maze.cost(cell).unwrap())
}

#[test]
fn every_kind_keeps_its_walls_and_gets_smooth_patches_from_1_to_n() {
    let base = Generator::new(24, 20).seed(5);
    let mut kinds: Vec<Generator> = Shape::all().map(|shape| base.clone().shape(shape)).collect();
    kinds.extend([
        base.clone().algorithm(Algorithm::Scatter),
        base.clone().weave(0.5),
        base.clone().wrap(Wrap::Both),
        base.levels(2),
    ]);
    for kind in kinds {
        let (plain, maze) = (kind.generate().unwrap(), kind.terrain(9).generate().unwrap());
        assert!(
            maze.cells().eq(plain.cells()) && maze.start() == plain.start() && maze.ends().eq(plain.ends())
        );
        assert!(maze.cells().all(|cell| maze.neighbours(cell).eq(plain.neighbours(cell))));
        assert_eq!((costs(&maze).fold(9.0, f64::min), costs(&maze).fold(1.0, f64::max)), (1.0, 9.0));
        let rise = |from, to| (maze.cost(from).unwrap() - maze.cost(to).unwrap()).abs();
        let rises: Vec<f64> =
            maze.cells().flat_map(|from| maze.neighbours(from).map(move |to| rise(from, to))).collect();
        // Costs drawn one by one would differ by 3 on average.
        assert!(rises.iter().sum::<f64>() < rises.len() as f64, "{maze:?}");
    }
}

#[test]
fn the_least_cost_is_the_models() {
    for seed in 0..6 {
        let maze = Generator::new(8, 6).levels(2).wrap(Wrap::X).braid(1.0).terrain(20).seed(seed);
        let maze = maze.generate().unwrap();
        for search in [Search::Dijkstra, Search::AStar] {
            let found = Solver::new().algorithm(search).solve(&maze).unwrap().cost();
            assert_eq!(found, Model::of(&maze).least_cost().map(|cost| cost as f64));
        }
    }
}

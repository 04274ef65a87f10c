//! What a game needs of the library.

mod distances;
mod drawing;
mod editing;
mod saving;
mod steps;

use mazekit::{Algorithm, Generator, Maze, Moves, Outline, Shape, Wrap};

use crate::oracle::SHAPES;

/// Every shape: flat, masked, on levels and wrapped. Then weaves, terrain and tiles.
fn generators(seed: u64) -> Vec<Generator> {
    let small = || Generator::new(6, 4).seed(seed);
    let mut all = Vec::new();
    for &shape in SHAPES {
        let flat = small().shape(shape).braid(0.5);
        all.extend([flat.clone(), flat.clone().levels(3), flat.clone().terrain(9)]);
        all.push(Generator::new(10, 8).seed(seed).shape(shape).outline(Outline::Heart));
        if shape != Shape::Round {
            all.extend([flat.clone().wrap(Wrap::Both), flat.wrap(Wrap::X).levels(2)]);
        }
    }
    let weave = Generator::new(7, 6).seed(seed).weave(1.0);
    all.extend([weave.clone(), weave.clone().braid(0.5).terrain(9), weave.levels(2).wrap(Wrap::Both)]);
    let tiles = small().algorithm(Algorithm::Scatter);
    all.extend([tiles.clone(), tiles.clone().terrain(9), tiles.wrap(Wrap::Both)]);
    all.push(Generator::new(21, 15).seed(seed).algorithm(Algorithm::Rooms));
    all
}

/// What those make, and their tiles under every set of moves.
fn every_kind(seed: u64) -> Vec<Maze> {
    let mut all: Vec<Maze> = generators(seed).iter().map(|options| options.generate().unwrap()).collect();
    let diagonal = [Moves::Eight, Moves::EightStrict];
    let tiles: Vec<Maze> = all.iter().filter(|maze| maze.is_tiles()).cloned().collect();
    all.extend(tiles.iter().flat_map(|maze| diagonal.map(|moves| maze.with_moves(moves))));
    all.push(Generator::new(3, 2).seed(seed).levels(2).generate().unwrap().to_tiles().unwrap());
    all
}

//! The maze that a seed gives, from the command and from the library.

use std::fs::File;

use mazekit::{Format, Generator, Mask};

use super::fields::{MAZE, of_document};
use super::pins::{check, hash, input_path, stored_pins};
use crate::oracle::written;

/// The generator that a stored `gen --size SIZE …` stands for.
fn generator(command: &str) -> Generator {
    let mut flags = command.split(" --").skip(1).map(|flag| flag.split_once(' ').unwrap_or((flag, "")));
    let (_, size) = flags.next().unwrap();
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    let sized = Generator::new(width.parse().unwrap(), height.parse().unwrap());
    flags.fold(sized, |generator, (flag, value)| match flag {
        "algorithm" => generator.algorithm(value.parse().unwrap()),
        "shape" => generator.shape(value.parse().unwrap()),
        "seed" => generator.seed(value.parse().unwrap()),
        "mask" => generator.mask(Mask::read(File::open(input_path(value)).unwrap()).unwrap()),
        "braid" => generator.braid(value.parse().unwrap()),
        "ends" => generator.ends(value.parse().unwrap()),
        "exits" => generator.exits(value.parse().unwrap()),
        "newest" => generator.newest(value.parse().unwrap()),
        "density" => generator.density(value.parse().unwrap()),
        "solvable" => generator.solvable(true),
        "difficulty" => generator.difficulty(value.parse().unwrap()),
        "require" => {
            let (measure, range) = value.split_once('=').unwrap();
            let (least, most) = range.split_once("..").unwrap();
            let range = least.parse().unwrap_or(0)..=most.parse().unwrap_or(usize::MAX);
            generator.require(measure.parse().unwrap(), range)
        }
        "to" => generator,
        _ => panic!("{command}: no method stands for --{flag}"),
    })
}

#[test]
fn the_command_makes_the_same_mazes() {
    check("seeds.txt", |output| of_document(MAZE, output));
}

#[test]
fn the_library_makes_the_same_mazes() {
    let mut differing = String::new();
    for pin in stored_pins("seeds.txt") {
        let maze =
            generator(&pin.command).generate().unwrap_or_else(|error| panic!("{}: {error}", pin.command));
        if hash(&of_document(MAZE, &written(Format::Json, maze))) != pin.hash {
            differing += &format!("{}\n", pin.command);
        }
    }
    assert!(differing.is_empty(), "Generator differs from tests/stored/release/seeds.txt for:\n{differing}");
}

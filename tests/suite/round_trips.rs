//! What is written comes back, less only what `docs/formats.md` says that its format cannot hold.

use std::collections::BTreeSet;

use mazekit::{Ends, Format, Generator, Graph, Mask, Maze, Moves, Puzzle, Reader, Shape};
use proptest::prelude::*;

use crate::oracle::{cell_mazes, seeded, tile_mazes};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Loss {
    Moves,
    /// The start and the ends, wholly.
    Ends,
    /// Every end but the first, and whether a start or an end is on its cell or in that cell's opening.
    AllButTwoCells,
    /// Masked cells come back as closed rooms.
    Mask,
}

fn allowed_losses(format: Format) -> &'static [Loss] {
    match format {
        Format::Grid | Format::Csv | Format::Blocks | Format::Npy | Format::Tiled | Format::Tmx => {
            &[Loss::Moves]
        }
        Format::Levels | Format::Costs => &[Loss::Moves],
        Format::MovingAi => &[Loss::Ends, Loss::Moves],
        Format::Underscore | Format::Pyamaze | Format::Maz | Format::Num => &[Loss::Ends, Loss::Mask],
        Format::WallBits => &[Loss::AllButTwoCells, Loss::Mask],
        Format::Tokens => &[Loss::Ends, Loss::Mask],
        _ => &[],
    }
}

/// The tiles given here never draw cells.
fn is_refused(format: Format, maze: &Maze) -> bool {
    use Format::*;
    match format {
        Maz => maze.is_tiles() || maze.width() != maze.height(),
        Ascii | Unicode | Micromouse | Underscore | Pyamaze | Num | WallBits | Tokens => maze.is_tiles(),
        _ => false,
    }
}

/// What `again` lacks. Any other change to the walls is a failure.
fn losses(original: &Maze, again: &Maze, case: &str) -> Vec<Loss> {
    let [before, after] = [original, again].map(|maze| maze.to_tiles().unwrap());
    assert_eq!((after.width(), after.height()), (before.width(), before.height()), "{case}");
    let mut losses = Vec::new();
    if !after.cells().eq(before.cells()) {
        let is_inside = |cell| original.is_floor(cell) && !original.is_tiles();
        let links = |maze: &Maze, cell| maze.neighbours(cell).collect::<Vec<_>>();
        assert!(again.cells().count() > original.cells().count(), "other walls: {case}");
        assert!(original.cells().all(|cell| links(again, cell) == links(original, cell)), "{case}");
        assert!(again.cells().all(|cell| is_inside(cell) || again.walls(cell).all(|wall| wall)), "{case}");
        losses.push(Loss::Mask);
    }
    if after.start() != before.start() || !after.ends().eq(before.ends()) {
        let keeps_two = again.start() == original.start() && again.ends().eq(original.ends().take(1));
        losses.push(if keeps_two { Loss::AllButTwoCells } else { Loss::Ends });
    }
    if after.moves() != before.moves() {
        losses.push(Loss::Moves);
    }
    losses
}

/// Each edge by its names and its weight in millionths, in an order that does not depend on the vertices'.
fn named_edges(graph: &Graph) -> Vec<([&str; 2], i64)> {
    let named = |(source, target, weight): (usize, usize, f64)| {
        let mut names = [source, target].map(|vertex| graph.name(vertex).unwrap());
        names.sort_unstable();
        (names, (weight * 1e6).round() as i64)
    };
    let mut edges: Vec<_> = graph.edges().map(named).collect();
    edges.sort_unstable();
    edges
}

/// `edges` keeps every edge, `table` the lightest between each two vertices, and `matrix` that there is one.
fn check_graph(format: Format, original: &Graph, again: &Graph, is_warned: bool, case: &str) {
    assert_eq!(again.names().collect::<Vec<_>>(), original.names().collect::<Vec<_>>(), "{case}");
    let terminals = |graph: &Graph| (graph.start(), graph.ends().collect::<BTreeSet<_>>());
    assert_eq!(terminals(again), terminals(original), "{case}");
    let mut expected = named_edges(original);
    if matches!(format, Format::Matrix | Format::Table) {
        expected.retain(|([source, target], _)| source != target);
        expected.dedup_by_key(|(names, _)| *names);
        assert!(is_warned || expected.len() == original.edges().len(), "no warning: {case}");
    }
    if matches!(format, Format::Matrix | Format::Adjacency) {
        expected.iter_mut().for_each(|(_, weight)| *weight = 1_000_000);
    }
    assert_eq!(named_edges(again), expected, "{case}");
}

fn round_trip(original: &Maze) {
    let is_picture = |format| matches!(format, Format::Png | Format::Jpeg | Format::Gif);
    for format in
        Format::all().filter(|&format| format.is_readable() && format.is_writable() && !is_picture(format))
    {
        let mut bytes = Vec::new();
        let outcome = format.write(original, &mut bytes);
        let case = format!("{format} of {original:?}: {outcome:?}\n{}", String::from_utf8_lossy(&bytes));
        assert_eq!(outcome.is_err(), is_refused(format, original), "{case}");
        let Ok(warnings) = outcome else { continue };
        let is_graph = matches!(
            format,
            Format::Matrix
                | Format::Table
                | Format::Edges
                | Format::Adjacency
                | Format::Dot
                | Format::GraphMl
                | Format::Gml
        );
        let must_be_named = warnings.iter().any(|line| line.contains("`from: costs`"));
        let reader = if must_be_named { Reader::new().format(format) } else { Reader::new() };
        match reader.read(&bytes[..]) {
            Ok(Puzzle::Graph(again)) if is_graph => {
                check_graph(format, &Graph::from_maze(original), &again, !warnings.is_empty(), &case);
            }
            Ok(Puzzle::Maze(again)) if !is_graph => {
                // Tokens hold no openings, and no size but that of their passages.
                let closed = original.closed();
                let original = if format == Format::Tokens { closed.as_ref().unwrap() } else { original };
                if warnings.iter().any(|line| line.contains("tokens give no size")) {
                    assert!(
                        again.width() <= original.width() && again.height() <= original.height(),
                        "{case}"
                    );
                    continue;
                }
                let (lost, allowed) = (losses(original, &again, &case), allowed_losses(format));
                let is_allowed = |loss: &Loss| {
                    allowed.contains(loss) || *loss == Loss::AllButTwoCells && allowed.contains(&Loss::Ends)
                };
                assert!(lost.iter().all(is_allowed), "lost {lost:?}: {case}");
                assert!(warnings.len() >= lost.len(), "a warning is missing for {lost:?}: {case}");
                assert!(format != Format::MovingAi || again.moves() == Moves::EightStrict, "{case}");
            }
            other => panic!("came back as {other:?}: {case}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn square_cells_survive_every_format(original in cell_mazes(&[Shape::Square], 9)) {
        round_trip(&original);
    }

    #[test]
    fn tiles_survive_every_format_that_takes_them(original in tile_mazes(12)) {
        round_trip(&original);
    }
}

#[test]
fn corridors_survive() {
    for (width, height) in [(1, 3), (3, 1), (1, 40), (40, 1)] {
        round_trip(&Generator::new(width, height).seed(1).generate().unwrap());
    }
}

#[test]
fn several_ends_and_masks_survive() {
    for (ends, seed) in Ends::all().flat_map(|ends| (0..5).map(move |seed| (ends, seed))) {
        let whole = Generator::new(9, 9).ends(ends).braid(0.3).seed(seed);
        let masked = whole.clone().mask(Mask::read(" # \n###\n # ".as_bytes()).unwrap());
        for generator in [whole.exits(3), masked.clone().exits(3), masked] {
            round_trip(&generator.generate().unwrap());
        }
    }
}

//! Mazes whose solution is a picture.

use std::collections::HashSet;

use mazekit::{Algorithm, Generator, Mask, MaskParts, Maze, Position, Shape};

use super::masks::{mask, solution};

fn is_in_disc((row, column): Position) -> bool {
    (2 * row).abs_diff(39).pow(2) + (2 * column).abs_diff(39).pow(2) < 40 * 40
}

#[test]
fn the_solution_is_exactly_a_picture_that_reaches_both_sides() {
    for (shape, seed) in
        [Shape::Square, Shape::Hex].into_iter().flat_map(|shape| (0..4).map(move |seed| (shape, seed)))
    {
        let disc = Mask::new(40, 40, is_in_disc).unwrap();
        let maze = Generator::new(80, 80).shape(shape).solution_picture(disc).seed(seed).generate().unwrap();
        let dark: HashSet<Position> =
            maze.cells().filter(|&(row, column)| is_in_disc((row / 2, column / 2))).collect();
        assert!(HashSet::from_iter(solution(&maze)) == dark, "{shape} {seed}");
        assert_eq!((maze.start().unwrap().1, maze.ends().next().unwrap().1), (0, 79));
    }
}

#[test]
fn every_small_picture_is_filled() {
    for pixels in 1..1_usize << 9 {
        let is_dark = |(row, column): Position| pixels >> (3 * row + column) & 1 == 1;
        let generator = Generator::new(6, 6).solution_picture(Mask::new(3, 3, is_dark).unwrap());
        let maze = generator.mask_parts(MaskParts::All).seed(pixels as u64).generate().unwrap();
        let path = solution(&maze);
        let mut dark = maze.cells().filter(|&(row, column)| is_dark((row / 2, column / 2)));
        assert!(dark.all(|cell| path.contains(&cell)), "{pixels:09b}");
    }
    solution(&Generator::new(2, 2).solution_picture(mask("#")).generate().unwrap());
}

/// The shares of dead ends, straight corridors, bends and junctions.
fn texture(maze: &Maze, cells: &[Position]) -> [f64; 4] {
    let mut shares = [0.0; 4];
    for &cell in cells {
        let kind = match maze.neighbours(cell).collect::<Vec<_>>()[..] {
            [_] => 0,
            [one, other] => 1 + usize::from(one.0 != other.0 && one.1 != other.1),
            _ => 3,
        };
        shares[kind] += 1.0 / cells.len() as f64;
    }
    shares
}

#[test]
fn the_picture_and_its_background_have_one_texture() {
    let is_dark = |(row, column): Position| (10..40).contains(&row) && (10..40).contains(&column);
    let maze = Generator::new(100, 100)
        .solution_picture(Mask::new(50, 50, is_dark).unwrap())
        .seed(1)
        .generate()
        .unwrap();
    let (inside, outside): (Vec<_>, Vec<_>) =
        maze.cells().partition(|&(row, column)| is_dark((row / 2, column / 2)));
    let (inside, outside) = (texture(&maze, &inside), texture(&maze, &outside));
    // Dead ends and junctions catch the eye. An ordinary maze has at least a tenth of each.
    for (kind, most) in [0.03, 0.08, 0.08, 0.03].into_iter().enumerate() {
        assert!((inside[kind] - outside[kind]).abs() < most, "{inside:?} {outside:?}");
    }
    // Nor does a long wall trace the picture's top edge.
    let walls: Vec<bool> = (20..80).map(|column| maze.walls((20, column)).next().unwrap()).collect();
    assert!(walls.split(|is_wall| !is_wall).all(|run| run.len() < 20));
}

#[test]
fn what_would_spoil_the_picture_is_refused() {
    let sized = |width| Generator::new(width, 8).solution_picture(mask("#"));
    for (generator, cause) in [
        (sized(7), "size: 8x8"),
        (sized(8).braid(0.5), "`braid`"),
        (sized(8).levels(2), "`levels`"),
        (sized(8).algorithm(Algorithm::Prim), "`algorithm`"),
        (sized(8).shape(Shape::Triangle), "square or hex"),
    ] {
        let error = generator.generate().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

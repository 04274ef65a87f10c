//! Words, outlines, and masks in several parts or from other kinds of file.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Cursor;

use mazekit::{Algorithm, Generator, Mask, MaskParts, Maze, Outline, Position, Shape};

pub fn mask(text: &str) -> Mask {
    Mask::read(text.as_bytes()).unwrap()
}

/// The only way from the start to the end. It panics unless the maze is perfect.
pub fn solution(maze: &Maze) -> Vec<Position> {
    let start = maze.start().unwrap();
    let (mut came_from, mut pending) = (HashMap::from([(start, start)]), VecDeque::from([start]));
    while let Some(cell) = pending.pop_front() {
        let back = came_from[&cell];
        for next in maze.neighbours(cell).filter(|&next| next != back) {
            assert!(came_from.insert(next, cell).is_none(), "a loop at {next:?}");
            pending.push_back(next);
        }
    }
    assert_eq!(came_from.len(), maze.cells().count());
    std::iter::successors(maze.ends().next(), |cell| (*cell != start).then(|| came_from[cell])).collect()
}

fn drawn(generator: Generator) -> (String, String) {
    let (maze, notes) = generator.seed(1).generate_with_notes().unwrap();
    solution(&maze);
    let symbol = |position| if maze.is_floor(position) { '#' } else { '.' };
    let row = |row| (0..maze.width()).map(|column| symbol((row, column))).collect::<String>();
    ((0..maze.height()).map(row).collect::<Vec<_>>().join("/"), notes.concat())
}

#[test]
fn parts_are_joined_by_the_shortest_bridges_and_specks_are_left() {
    let parts = Generator::new(14, 1).mask(mask("###..####..#.."));
    let (cells, notes) = drawn(parts.clone());
    assert_eq!(cells, "#########.....");
    assert!(notes.contains("3 parts; 2 are joined"), "{notes}");
    assert_eq!(drawn(parts.clone().mask_parts(MaskParts::All)), ("############..".into(), String::new()));
    assert_eq!(drawn(parts.mask_parts(MaskParts::Largest)), (".....####.....".into(), String::new()));
    let apart = Generator::new(6, 3).mask(mask("#....#\n##..##\n#....#"));
    assert_eq!(drawn(apart.clone()).0, "#....#/######/#....#");
    assert_eq!(drawn(apart.levels(2)).0, "#....#/######/#....#/#....#/######/#....#");
}

#[test]
fn a_mask_in_one_part_is_not_bridged_where_a_coarse_grid_breaks_it() {
    let arch = Mask::new(18, 6, |(row, column)| row == 0 || !(8..12).contains(&column)).unwrap();
    let (cells, notes) = drawn(Generator::new(9, 3).mask(arch));
    assert_eq!(cells, "####...../####...../####.....");
    assert!(notes.contains("only the largest"), "{notes}");
}

#[test]
fn a_mask_is_filled_and_keeps_its_proportions() {
    let ring = Generator::new(4, 3).mask(mask(".##.\n#..#\n.##.")).fill_mask(true);
    assert_eq!(drawn(ring), (".##./####/.##.".into(), String::new()));
    assert!(drawn(Generator::new(3, 2).mask(mask("###\n#..")).fill_mask(true)).1.contains("gap"));
    assert_eq!(drawn(Generator::new(6, 2).mask(mask("#")).keep_proportions(true)).0, "..##../..##..");
    assert!(drawn(Generator::new(2, 2).keep_proportions(true)).1.contains("no effect"));
}

#[test]
fn light_art_on_transparency_is_inside() {
    let art = image::RgbaImage::from_fn(3, 2, |x, y| {
        image::Rgba([255, 255, 250, if x == 0 || y == 1 { 255 } else { 0 }])
    });
    let mut file = Cursor::new(Vec::new());
    art.write_to(&mut file, image::ImageFormat::Png).unwrap();
    assert_eq!(drawn(Generator::new(3, 2).mask(Mask::read(&file.get_ref()[..]).unwrap())).0, "#../###");
}

#[cfg(feature = "svg")]
#[test]
fn an_svg_is_drawn_or_refused() {
    let svg = |body: &str| {
        format!(
            "<?xml version='1.0'?>\n<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 2'>\n{body}</svg>"
        )
    };
    for colour in ["black", "red", "white"] {
        let corner = mask(&svg(&format!("<path d='M0 0H1V1H3V2H0Z' fill='{colour}'/>")));
        assert_eq!(drawn(Generator::new(3, 2).mask(corner)).0, "#../###", "{colour}");
    }
    let deep = "<g>".repeat(100_000);
    for (body, cause) in [
        ("<text>A</text>", "paths"),
        ("<image href='a.png'/>", "another picture"),
        (&deep, "nested"),
        ("<g>", "damaged"),
    ] {
        let error = Mask::read(svg(body).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause) && error.line() == Some(3), "{error}");
    }
}

#[test]
fn every_outline_is_one_perfect_maze_on_every_shape() {
    for (outline, shape) in Outline::all().flat_map(|outline| Shape::all().map(move |shape| (outline, shape)))
    {
        let (maze, notes) =
            Generator::new(20, 14).shape(shape).outline(outline).seed(1).generate_with_notes().unwrap();
        assert!(solution(&maze).len() > 3 && notes.is_empty(), "{outline} {shape}");
    }
}

#[test]
fn a_circle_is_round_on_every_shape() {
    // The distances from column to column and from row to row.
    for (shape, across, down) in
        [(Shape::Square, 1.0, 1.0), (Shape::Hex, 1.0, 0.866), (Shape::Triangle, 0.5, 0.866)]
    {
        let maze = Generator::new(110, 40).shape(shape).outline(Outline::Circle).seed(1).generate().unwrap();
        let (rows, columns): (HashSet<usize>, HashSet<usize>) = maze.cells().unzip();
        let ratio = columns.len() as f64 * across / (rows.len() as f64 * down);
        assert!(rows.len() == 40 && (0.96..1.04).contains(&ratio), "{shape}: {ratio}");
    }
}

/// The bodies of the letters: what hangs together of the cells with floor all round.
fn letters(maze: &Maze) -> Vec<HashSet<Position>> {
    let around = |(row, column): Position| {
        (0..9).map(move |n: usize| ((row + n / 3).wrapping_sub(1), (column + n % 3).wrapping_sub(1)))
    };
    let mut inner: HashSet<Position> =
        maze.cells().filter(|&cell| around(cell).all(|near| maze.is_floor(near))).collect();
    let mut letters = Vec::new();
    for first in maze.cells() {
        let (mut letter, mut pending) = (HashSet::new(), vec![first]);
        while let Some(cell) = pending.pop() {
            if inner.remove(&cell) {
                letter.extend(around(cell));
                pending.extend(around(cell));
            }
        }
        letters.extend((!letter.is_empty()).then_some(letter));
    }
    letters
}

#[test]
fn the_solution_runs_through_every_letter() {
    for (text, count) in [("EMMA", 4), ("TILT IT", 6), ("HI\nALL OF\\nIT", 9), ("HELLO\nI", 6)] {
        for (seed, algorithm) in [Algorithm::Backtracker, Algorithm::Prim].into_iter().enumerate() {
            let maze =
                Generator::new(150, 75).text(text).algorithm(algorithm).seed(seed as u64).generate().unwrap();
            let (letters, path) = (letters(&maze), solution(&maze));
            assert_eq!(letters.len(), count, "{text}");
            assert!(letters.iter().all(|letter| path.iter().any(|cell| letter.contains(cell))), "{text}");
        }
    }
    for (shape, size) in Shape::all().flat_map(|shape| [5, 12, 50].map(|size| (shape, size))) {
        solution(
            &Generator::new(3 * size, size).shape(shape).text("Zoe\u{308} i!").seed(1).generate().unwrap(),
        );
    }
}

#[test]
fn words_that_cannot_be_set_are_refused() {
    let long = "A".repeat(201);
    for (text, cause) in
        [("A漢", "U+6F22"), ("שלום", "right to left"), (" \n", "no letter"), (&long, "limit")]
    {
        let error = Generator::new(40, 20).text(text).generate().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(drawn(Generator::new(30, 30).text("EMMA")).1.contains("hard to read"));
    let both = Generator::new(9, 9).text("A").outline(Outline::Star).generate();
    assert!(both.unwrap_err().to_string().contains("do not go together"));
}

#[cfg(feature = "cli")]
#[test]
fn recipes_take_the_keys_and_generation_is_animated() {
    let desk = crate::command::Desk::new();
    desk.write("r.yaml", "seed: 1\ngen: {text: 007}\noutputs: [{file: 'r.json'}]\n");
    desk.run("batch r.yaml");
    let maze = mazekit::Reader::new().read_maze(&desk.bytes("r.json")[..]).unwrap();
    assert_eq!(letters(&maze).len(), 3);
    desk.run("gen --text Hi --size 24x12 --cell 4 --seed 1 --animate gen -o words.gif");
    desk.refuses("gen --solution-picture samples/heart.txt --animate gen -o a.gif", "", "cannot show");
    desk.refuses("gen --solution-picture samples/heart.txt -o samples/heart.txt", "", "never overwritten");
}

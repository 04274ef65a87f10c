//! mazekit's own pictures, read back from their pixels alone.

use image::{ImageFormat, RgbImage, imageops};
use mazekit::{Algorithm, Ends, Generator, Maze, Reader, Renderer, Search, Theme};

use crate::pictures::{pixels, saved};

fn read(picture: RgbImage) -> Option<Maze> {
    Reader::new().read_maze(&saved(picture, ImageFormat::Png)[..]).ok()
}

/// Names each maze that its picture does not give back.
fn assert_read_back(renderer: &Renderer, generators: impl IntoIterator<Item = Generator>) {
    let is_misread = |(_, generator): &(usize, Generator)| {
        let original = generator.generate().unwrap();
        read(pixels(renderer, &original)) != Some(original)
    };
    let misread: Vec<usize> =
        generators.into_iter().enumerate().filter(is_misread).map(|pair| pair.0).collect();
    assert!(misread.is_empty(), "{misread:?} with {renderer:?}");
}

fn varied() -> impl Iterator<Item = Generator> {
    (0..12).map(|seed| {
        Generator::new(4 + seed % 7, 4 + seed % 5)
            .algorithm([Algorithm::Prim, Algorithm::Kruskal, Algorithm::Wilson][seed % 3])
            .ends([Ends::Sides, Ends::Corners][seed % 2])
            .braid(if seed % 4 < 2 { 0.0 } else { 1.0 })
            .seed(seed as u64)
    })
}

#[test]
fn heat_is_floor() {
    let ring = Generator::new(7, 7).algorithm(Algorithm::Prim).braid(1.0).ends(Ends::Corners).seed(796);
    for theme in Theme::all() {
        assert_read_back(&Renderer::new().heat(true).theme(theme), varied().chain([ring.clone()]));
    }
}

#[test]
fn an_outer_wall_with_a_corridor_all_along_it_is_no_frame() {
    let braided = |seed| Generator::new(5, 5).ends(Ends::Corners).braid(1.0).seed(seed);
    assert_read_back(&Renderer::new(), (40..50).flat_map(|seed| [braided(seed), braided(seed).exits(2)]));
}

#[test]
fn black_marks_are_no_walls() {
    let print = Renderer::new().theme(Theme::Print);
    assert_read_back(&print, varied());
    assert_read_back(&print.solve(Search::BreadthFirst), varied());
}

#[test]
fn labels_are_no_walls() {
    for theme in Theme::all() {
        assert_read_back(&Renderer::new().labels(true).theme(theme), varied());
    }
}

#[test]
fn a_graph_beside_the_maze_holds_none_of_its_marks() {
    assert_read_back(&Renderer::new().labels(true).graph(true), varied().take(4));
}

#[test]
fn a_few_scattered_tiles_keep_their_size() {
    let scatter = |seed: usize| {
        Generator::new(3 + seed % 6, 3 + seed % 5).algorithm(Algorithm::Scatter).seed(seed as u64)
    };
    assert_read_back(&Renderer::new(), (0..30).map(scatter));
}

#[test]
fn tiles_that_are_cropped_keep_their_other_walls() {
    for seed in 0..8 {
        let ends = if seed % 2 == 0 { Ends::Corners } else { Ends::Sides };
        let original = Generator::new(8 + 3 * seed, 10).ends(ends).seed(seed as u64).generate().unwrap();
        let whole = pixels(&Renderer::new().tiles(true), &original);
        for left in [0, 5] {
            let part = imageops::crop_imm(&whole, left, 0, whole.width() - 5, whole.height()).to_image();
            let found = read(part.clone()).unwrap();
            assert_eq!((found.width() as u32, found.height() as u32), part.dimensions(), "{seed} {left}");
            for (x, y, pixel) in part.enumerate_pixels() {
                assert_eq!(found.is_floor((y as usize, x as usize)), pixel.0 == [255; 3], "{seed} {left}");
            }
        }
    }
}

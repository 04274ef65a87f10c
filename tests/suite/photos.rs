//! Pictures that have no upright grid.

use image::{ImageFormat, Rgb, RgbImage, imageops};
use mazekit::{Algorithm, Generator, Graph, Maze, Puzzle, Reader, Renderer, Shape, Theme, VertexKind};

use crate::camera::Camera;
use crate::oracle::{SHAPES, graph};
use crate::pictures::{painted, pixels, saved};

fn cells_in(file: &[u8]) -> Option<Maze> {
    match Reader::new().read(file).unwrap() {
        Puzzle::Maze(maze) => maze.to_cells().ok(),
        _ => None,
    }
}

#[test]
fn a_tilted_maze_of_squares_is_read_as_the_same_cells() {
    let scan = |degrees| Camera { degrees, ..Camera::default() };
    let cameras = [scan(0.7), scan(-2.0), scan(43.0)].into_iter().chain((1..=5).map(Camera::seeded));
    let mut misread = Vec::new();
    for (seed, camera) in (0..).zip(cameras) {
        let (width, height) = [(24, 20), (7, 11), (12, 9)][seed as usize % 3];
        let original =
            Generator::new(width, height).algorithm(Algorithm::Kruskal).seed(seed).generate().unwrap();
        let theme = if seed % 4 == 3 { Theme::Dark } else { Theme::Light };
        let photo = camera.photo(&pixels(&Renderer::new().cell(22).theme(theme), &original));
        if cells_in(&photo) != Some(original) {
            misread.push((seed, camera));
        }
    }
    assert!(misread.is_empty(), "{misread:?}");
}

/// On a white margin.
fn page(picture: &RgbImage) -> RgbImage {
    let mut page = RgbImage::from_pixel(picture.width() + 60, picture.height() + 60, Rgb([255; 3]));
    imageops::overlay(&mut page, picture, 30, 30);
    page
}

#[test]
fn tilted_thick_walls_are_read_as_the_same_cells() {
    let original = Generator::new(10, 8).seed(3).generate().unwrap();
    let picture = page(&painted(&original.to_tiles().unwrap(), (14, 14), [[0; 3], [255; 3]]));
    let found = cells_in(&Camera { degrees: 6.0, ..Camera::seeded(2) }.photo(&picture)).unwrap();
    assert_eq!(found.to_tiles().unwrap(), original.to_tiles().unwrap());
}

#[test]
fn a_maze_of_uneven_squares_stays_a_graph() {
    let tiles =
        Generator::new(9, 9).algorithm(Algorithm::Kruskal).seed(3).generate().unwrap().to_tiles().unwrap();
    let rooms = [20, 33, 18, 26, 35, 19, 21, 34, 23];
    let widths = (0..19).map(|tile| if tile % 2 == 0 { 3 } else { rooms[tile / 2] });
    let tile_at: Vec<usize> = widths.enumerate().flat_map(|(tile, width)| vec![tile; width]).collect();
    let picture = RgbImage::from_fn(tile_at.len() as u32, tile_at.len() as u32, |x, y| {
        Rgb([255 * u8::from(tiles.is_floor((tile_at[y as usize], tile_at[x as usize]))); 3])
    });
    graph(Camera { degrees: 5.0, ..Camera::default() }.photo(&page(&picture)));
}

#[test]
fn clean_mazes_of_other_shapes_keep_their_dead_ends() {
    let dead_ends = |graph: &Graph| {
        (0..graph.vertex_count()).filter(|&vertex| graph.kind(vertex) == Some(VertexKind::DeadEnd)).count()
    };
    let mut miscounted = Vec::new();
    for &shape in SHAPES.iter().filter(|&&shape| shape != Shape::Square) {
        for (seed, algorithm) in [(1, Algorithm::Kruskal), (2, Algorithm::Wilson)] {
            let original =
                Generator::new(14, 9).shape(shape).algorithm(algorithm).seed(seed).generate().unwrap();
            let found = dead_ends(&graph(saved(pixels(&Renderer::new(), &original), ImageFormat::Png)));
            let wanted = dead_ends(&Graph::from_maze(&original));
            if 10 * found.abs_diff(wanted) > wanted {
                miscounted.push(format!("{shape} {algorithm}: {found} for {wanted}"));
            }
        }
    }
    assert!(miscounted.is_empty(), "{miscounted:?}");
}

#[test]
fn a_negative_that_draws_cells_gives_way_to_the_maze() {
    let tiles = Generator::new(12, 12).seed(5).generate().unwrap().to_tiles().unwrap();
    let mut picture = RgbImage::from_pixel(540, 540, Rgb([255; 3]));
    imageops::overlay(&mut picture, &painted(&tiles, (20, 20), [[0; 3], [255; 3]]), 20, 20);
    // Two stubs cut the margin, which then looks like a light outer wall with two gaps.
    for (x, y) in [(60, 0), (0, 60)] {
        imageops::overlay(&mut picture, &RgbImage::new(20, 20), x, y);
    }
    let found = cells_in(&saved(picture, ImageFormat::Jpeg)).unwrap();
    assert_eq!(found.to_tiles().unwrap(), tiles);
}

use mazekit::{Algorithm, Generator, Part, Renderer, Search, Shape, Theme};

use super::Desk;
use crate::camera::Camera;
use crate::oracle::SHAPES;
use crate::pictures::pixels;

const CELL: u32 = 30;
const PATH: [u8; 3] = [255, 0, 255];

/// How far the worst of some places is from the nearest of the others, in cells.
fn straying(places: &[[f64; 2]], others: &[[f64; 2]]) -> f64 {
    let nearest =
        |[x, y]: &[f64; 2]| others.iter().map(|[a, b]| (a - x).hypot(b - y)).fold(f64::MAX, f64::min);
    places.iter().map(nearest).fold(0.0, f64::max) / f64::from(CELL)
}

/// The route that `solve` finds in a photo, as places a few pixels apart, across and then down.
fn route_in(photo: Vec<u8>) -> Vec<[f64; 2]> {
    let outcome = Desk::new().feed("solve --algorithm dijkstra --json", photo);
    let found: serde_json::Value = serde_json::from_str(&outcome.out).unwrap_or_default();
    let bends: Vec<[f64; 2]> = serde_json::from_value(found["pixels"].clone()).unwrap_or_default();
    let between = |&[[top, left], [bottom, right]]: &[[f64; 2]; 2]| {
        let steps = ((bottom - top).hypot(right - left) / 3.0).ceil().max(1.0);
        let shares = (0..=steps as u32).map(move |step| f64::from(step) / steps);
        shares.map(move |share| [left + (right - left) * share, top + (bottom - top) * share])
    };
    bends.array_windows().flat_map(between).collect()
}

#[test]
fn a_photo_of_any_shape_and_theme_gives_the_true_route() {
    let kinds = SHAPES.iter().flat_map(|&shape| Theme::all().flat_map(move |theme| [(shape, theme); 2]));
    let mut wrong = Vec::new();
    for (seed, (shape, theme)) in (1..).zip(kinds) {
        let (width, height) = if shape == Shape::Round { (6, 6) } else { (11, 8) };
        let generator = Generator::new(width, height).shape(shape).seed(seed);
        let generator = if seed % 2 == 0 { generator.algorithm(Algorithm::Kruskal) } else { generator };
        let (maze, renderer) = (generator.generate().unwrap(), Renderer::new().cell(CELL).theme(theme));
        let (page, camera) = (pixels(&renderer, &maze), Camera::seeded(seed));
        let solved = pixels(&renderer.solve(Search::BreadthFirst).colour(Part::Path, PATH), &maze);
        let on_path = solved.enumerate_pixels().filter(|(x, y, pixel)| pixel.0 == PATH && (x + y) % 4 == 0);
        let truth: Vec<[f64; 2]> = on_path.map(|(x, y, _)| [x.into(), y.into()]).collect();
        let found: Vec<_> =
            route_in(camera.photo(&page)).into_iter().map(|at| camera.seen_at(&page, at)).collect();
        // A wrong turn is a whole cell off. The marks hide half a cell at each end of the true route.
        let (astray, missed) = (straying(&found, &truth), straying(&truth, &found));
        if truth.is_empty() || astray.max(missed) > 0.75 {
            wrong.push(format!("{seed} {shape} {theme}: {astray:.2} astray, {missed:.2} missed"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

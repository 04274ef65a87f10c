use std::io::Write;

use image::RgbImage;
use mazekit::{Animation, Error, Generator, Part, Picture, Puzzle, Renderer, Search, Theme};

use super::{cloned, small_maze};

fn render(
    renderer: &Renderer,
    puzzle: impl Into<Puzzle>,
    kind: Picture,
    out: impl Write,
) -> Result<(), Error> {
    Renderer::render(renderer, puzzle, kind, out)
}

fn drawn(renderer: Renderer, kind: Picture) -> Vec<u8> {
    let mut bytes = Vec::new();
    render(&cloned(&renderer), Generator::new(5, 4).seed(1).generate().unwrap(), kind, &mut bytes).unwrap();
    bytes
}

#[test]
fn each_kind_of_picture_is_written() {
    let [new, default]: [fn() -> Renderer; 2] = [Renderer::new, Renderer::default];
    let signatures: [(Picture, &[u8]); 5] = [
        (Picture::Png, b"\x89PNG"),
        (Picture::Svg, b"<"),
        (Picture::Pdf, b"%PDF"),
        (Picture::Gif, b"GIF89a"),
        (Picture::Jpeg, b"\xff\xd8"),
    ];
    for (kind, signature) in signatures {
        let bytes = drawn(new(), kind);
        assert!(bytes.starts_with(signature) && bytes == drawn(default(), kind), "{kind}");
    }
}

#[test]
fn each_option_changes_the_picture() {
    let solve: fn(Renderer, Search) -> Renderer = Renderer::solve;
    let [labels, graph, heat, tiles]: [fn(Renderer, bool) -> Renderer; 4] =
        [Renderer::labels, Renderer::graph, Renderer::heat, Renderer::tiles];
    let [cell, wall_width]: [fn(Renderer, u32) -> Renderer; 2] = [Renderer::cell, Renderer::wall_width];
    let theme: fn(Renderer, Theme) -> Renderer = Renderer::theme;
    let colour: fn(Renderer, Part, [u8; 3]) -> Renderer = Renderer::colour;
    let animate: fn(Renderer, Animation) -> Renderer = Renderer::animate;
    let paper: fn(Renderer, f64, f64) -> Renderer = Renderer::paper;
    let [margin, line_width]: [fn(Renderer, f64) -> Renderer; 2] = [Renderer::margin, Renderer::line_width];

    let new = Renderer::new;
    let changed = [
        ("solve", solve(new(), Search::DepthFirst), Picture::Svg),
        ("labels", labels(new(), true), Picture::Svg),
        ("graph", graph(new(), true), Picture::Svg),
        ("heat", heat(new(), true), Picture::Svg),
        ("tiles", tiles(new(), true), Picture::Png),
        ("cell", cell(new(), 17), Picture::Svg),
        ("wall_width", wall_width(new(), 9), Picture::Svg),
        ("theme", theme(new(), Theme::Dark), Picture::Svg),
        ("colour", colour(new(), Part::Wall, [1, 2, 3]), Picture::Svg),
        ("animate solve", animate(new(), Animation::Solve), Picture::Gif),
        ("animate gen", animate(new(), Animation::Generate), Picture::Gif),
        ("paper", paper(new(), 100.0, 120.0), Picture::Pdf),
        ("margin", margin(new(), 40.0), Picture::Pdf),
        ("line_width", line_width(new(), 3.0), Picture::Pdf),
    ];
    for (option, renderer, kind) in changed {
        assert!(drawn(renderer, kind) != drawn(new(), kind), "{option}");
    }
}

#[test]
fn tiles_are_one_pixel_each() {
    let mut png = Vec::new();
    render(&Renderer::new().tiles(true), small_maze(), Picture::Png, &mut png).unwrap();
    let tiles = small_maze().to_tiles().unwrap();
    let shade = |x, y| [if tiles.is_floor((y as usize, x as usize)) { 255 } else { 0 }; 3].into();
    assert_eq!(image::load_from_memory(&png).unwrap().to_rgb8(), RgbImage::from_fn(7, 5, shade));
}

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{AnimationDecoder, DynamicImage, ImageFormat, Rgb, RgbImage};
use mazekit::{
    Algorithm, Animation, Format, Generator, Maze, Part, Picture, Reader, Renderer, Search, Shape, Solver,
    Theme,
};
use proptest::prelude::*;

use crate::oracle::{SHAPES, cell_mazes, graph, maze, seeded, tile_mazes};

pub fn drawn(renderer: &Renderer, maze: &Maze, picture: Picture) -> Vec<u8> {
    let mut bytes = Vec::new();
    renderer.render(maze, picture, &mut bytes).unwrap();
    bytes
}

pub fn pixels(renderer: &Renderer, maze: &Maze) -> RgbImage {
    image::load_from_memory(&drawn(renderer, maze, Picture::Png)).unwrap().into_rgb8()
}

pub fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_default_picture_is_read_back_exactly(original in cell_mazes(&[Shape::Square], 14)) {
        let (solved, dark) = (Renderer::new().solve(Search::DepthFirst), Renderer::new().theme(Theme::Dark));
        for renderer in [Renderer::new(), solved, dark] {
            prop_assert_eq!(&maze(drawn(&renderer, &original, Picture::Png)), &original, "{:?}", renderer);
        }
        for picture in [Picture::Gif, Picture::Jpeg] {
            prop_assert_eq!(&maze(drawn(&Renderer::new(), &original, picture)), &original, "{}", picture);
        }
    }

    #[test]
    fn tile_pictures_have_one_pixel_a_tile(original in tile_mazes(70)) {
        let picture = pixels(&Renderer::new().tiles(true), &original);
        prop_assert_eq!(picture.dimensions(), (original.width() as u32, original.height() as u32));
        for (x, y, pixel) in picture.enumerate_pixels() {
            prop_assert_eq!(pixel.0, [255 * u8::from(original.is_floor((y as usize, x as usize))); 3]);
        }
    }
}

#[test]
fn mazes_of_every_size_are_read_back() {
    for (width, height) in [(1, 1), (1, 7), (7, 1), (2, 40), (80, 3), (100, 100), (130, 90), (700, 600)] {
        let original = Generator::new(width, height).seed(9).generate().unwrap();
        assert_eq!(maze(drawn(&Renderer::new(), &original, Picture::Png)), original, "{width}x{height}");
        assert_eq!(
            maze(drawn(&Renderer::new().tiles(true), &original, Picture::Png)),
            original.to_tiles().unwrap(),
            "{width}x{height}"
        );
    }
    let scatter = Generator::new(25, 18).algorithm(Algorithm::Scatter).seed(1).generate().unwrap();
    for renderer in [Renderer::new(), Renderer::new().tiles(true)] {
        assert_eq!(maze(drawn(&renderer, &scatter, Picture::Png)), scatter);
    }
}

#[test]
fn a_maze_is_found_however_its_picture_was_treated() {
    let original = Generator::new(17, 12).algorithm(Algorithm::Kruskal).seed(4).generate().unwrap();
    let (thin, thick) =
        (pixels(&Renderer::new(), &original), pixels(&Renderer::new().tiles(true), &original));
    let thick = imageops::resize(&thick, 350, 250, FilterType::Nearest);
    for source in [thin, thick] {
        let mut framed = RgbImage::from_pixel(source.width() + 90, source.height() + 70, Rgb([90; 3]));
        imageops::overlay(
            &mut framed,
            &RgbImage::from_pixel(source.width() + 40, source.height() + 40, Rgb([0; 3])),
            20,
            10,
        );
        imageops::overlay(
            &mut framed,
            &RgbImage::from_pixel(source.width() + 34, source.height() + 34, Rgb([255; 3])),
            23,
            13,
        );
        imageops::overlay(&mut framed, &source, 40, 30);
        let transparent = image::RgbaImage::from_fn(source.width(), source.height(), |x, y| {
            image::Rgba([0, 0, 0, 255 * u8::from(source[(x, y)].0.iter().all(|&channel| channel < 60))])
        });
        // EXIF orientation 6 asks for a quarter turn clockwise.
        let exif =
            b"\xff\xe1\x00\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut rotated = saved(imageops::rotate270(&source), ImageFormat::Jpeg);
        rotated.splice(2..2, *exif);
        let files = [
            saved(imageops::resize(&source, 301, 263, FilterType::Triangle), ImageFormat::Jpeg),
            saved(imageops::resize(&source, 911, 433, FilterType::Nearest), ImageFormat::Bmp),
            saved(imageops::blur(&source, 1.3), ImageFormat::WebP),
            saved(framed, ImageFormat::Png),
            saved(transparent, ImageFormat::Png),
            rotated,
        ];
        for (index, file) in files.iter().enumerate() {
            let found = Reader::new().read_maze(&file[..]).unwrap_or_else(|error| panic!("{index}: {error}"));
            assert_eq!(found.to_tiles().unwrap(), original.to_tiles().unwrap(), "{index}");
        }
    }
    assert_eq!(
        maze(drawn(&Renderer::new().colour(Part::Wall, [90, 0, 160]), &original, Picture::Png)),
        original
    );
}

/// Draws tiles with walls and corridors of these widths, without mazekit.
pub fn painted(tiles: &Maze, (wall, corridor): (u32, u32), [ink, paper]: [[u8; 3]; 2]) -> RgbImage {
    let length = |tiles: usize| tiles as u32 / 2 * (wall + corridor) + wall;
    let tile = |at: u32| (2 * (at / (wall + corridor)) + u32::from(at % (wall + corridor) >= wall)) as usize;
    RgbImage::from_fn(length(tiles.width()), length(tiles.height()), |x, y| {
        Rgb(if tiles.is_floor((tile(y), tile(x))) { paper } else { ink })
    })
}

/// Puts a picture into a plot's axes, with ticks and labels on the left and at the bottom.
fn plotted(picture: &RgbImage, padding: u32) -> RgbImage {
    let (width, height) = (picture.width() + 2 * padding, picture.height() + 2 * padding);
    let mut plot = RgbImage::from_pixel(width + 70, height + 60, Rgb([255; 3]));
    let mut fill = |x: u32, y: u32, width, height, grey| {
        imageops::overlay(
            &mut plot,
            &RgbImage::from_pixel(width, height, Rgb([grey; 3])),
            x.into(),
            y.into(),
        );
    };
    fill(49, 19, width + 2, height + 2, 0);
    fill(50, 20, width, height, 255);
    for step in 0..4 {
        let (x, y) = (55 + step * width / 4, 25 + step * height / 4);
        fill(44, y, 5, 1, 0);
        fill(30, y - 5, 7, 10, 0);
        fill(x, height + 21, 1, 5, 0);
        fill(x - 3, height + 32, 7, 10, 0);
    }
    imageops::overlay(&mut plot, picture, (50 + padding).into(), (20 + padding).into());
    plot
}

#[test]
fn a_maze_is_found_however_another_program_drew_it() {
    const PLAIN: [[u8; 3]; 2] = [[0; 3], [255; 3]];
    let tiles = Generator::new(14, 10).seed(2).generate().unwrap().to_tiles().unwrap();
    let pictures = [
        ("in axes, with room round it", plotted(&painted(&tiles, (2, 18), PLAIN), 14)),
        ("filling its axes", plotted(&painted(&tiles, (12, 12), PLAIN), 0)),
        ("walls a little thinner than corridors", painted(&tiles, (7, 10), PLAIN)),
        ("white lines on black", painted(&tiles, (3, 20), [[255; 3], [0; 3]])),
        (
            "blurred brown on wheat",
            imageops::blur(&painted(&tiles, (8, 8), [[139, 69, 19], [245, 222, 179]]), 0.8),
        ),
        ("blurred green on white", imageops::blur(&painted(&tiles, (8, 8), [[0, 100, 0], [255; 3]]), 0.8)),
    ];
    for (name, picture) in pictures {
        let found = Reader::new().read_maze(&saved(picture, ImageFormat::Png)[..]);
        assert_eq!(found.and_then(|found| found.to_tiles()).ok().as_ref(), Some(&tiles), "{name}");
    }
}

#[test]
fn other_shapes_are_graphs_and_are_also_solved_by_the_pixel() {
    for &shape in &SHAPES[1..] {
        let file = drawn(
            &Renderer::new().cell(20),
            &Generator::new(9, 6).shape(shape).seed(1).generate().unwrap(),
            Picture::Png,
        );
        assert!(Solver::new().solve(graph(&file)).unwrap().is_solved(), "{shape}");
        let by_pixel = Reader::new().format(Format::Pixels).read_maze(&file[..]).unwrap();
        assert!(
            Solver::new().algorithm(Search::BreadthFirst).solve(by_pixel).unwrap().is_solved(),
            "{shape}"
        );
    }
}

#[test]
fn every_shape_shows_its_path_and_ends_in_every_picture() {
    for &shape in SHAPES {
        let original = Generator::new(6, 5).shape(shape).seed(1).generate().unwrap();
        let renderer = Renderer::new()
            .solve(Search::AStar)
            .heat(true)
            .labels(true)
            .graph(true)
            .colour(Part::Path, [255, 0, 255]);
        for picture in [Picture::Png, Picture::Gif] {
            let decoded = image::load_from_memory(&drawn(&renderer, &original, picture)).unwrap().into_rgb8();
            assert!(
                [[255, 0, 255], [0x00, 0x9e, 0x73], [0xd5, 0x5e, 0x00]]
                    .iter()
                    .all(|colour| decoded.pixels().any(|pixel| pixel.0 == *colour)),
                "{shape} {picture}"
            );
        }
        let svg = String::from_utf8(drawn(&renderer, &original, Picture::Svg)).unwrap();
        assert!(
            mazekit::Graph::from_maze(&original)
                .names()
                .all(|name| svg.matches(&format!(">{name}</text>")).count() == 2)
        );
        let pdf = drawn(&renderer.paper(100.0, 50.8).line_width(0.3), &original, Picture::Pdf);
        assert!(String::from_utf8_lossy(&pdf).contains(" 144]"));
    }
}

#[test]
fn animations_have_a_frame_a_step_up_to_a_cap() {
    let frames = |bytes: &[u8]| {
        image::codecs::gif::GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames().count() as u64
    };
    let small = Generator::new(4, 4).algorithm(Algorithm::Kruskal).seed(1).generate().unwrap();
    let operations = Solver::new().solve(&small).unwrap().operations();
    assert_eq!(
        frames(&drawn(&Renderer::new().animate(Animation::Solve), &small, Picture::Gif)),
        operations + 1
    );
    // Fifteen doors, and the finished maze, replayed from the document's record.
    let stored = maze(crate::oracle::written(Format::Yaml, &small));
    assert_eq!(frames(&drawn(&Renderer::new().animate(Animation::Generate), &stored, Picture::Gif)), 16);
    let large = Generator::new(100, 100).seed(1).generate().unwrap();
    assert!(drawn(&Renderer::new().animate(Animation::Solve), &large, Picture::Gif).len() < 3 << 20);
}

#[test]
fn the_paper_beside_an_outline_is_no_row_of_exits() {
    let word = Generator::new(26, 20).text("HI").seed(1).generate().unwrap();
    let file = drawn(&Renderer::new().theme(mazekit::Theme::Print).cell(30), &word, Picture::Png);
    let solution =
        Solver::new().algorithm(Search::Dijkstra).solve(Reader::new().read(&file[..]).unwrap()).unwrap();
    // The route crosses both letters, so it is longer than they are wide, in cells and so in pixels too.
    assert!(solution.cost().unwrap() > 26.0 && solution.steps().unwrap() > 2, "{solution:?}");
}

#[test]
fn a_single_corridor_with_several_exits_stays_a_grid() {
    for (width, height) in [(1, 7), (7, 1)] {
        let corridor = Generator::new(width, height).exits(3).seed(1).generate().unwrap();
        let file = drawn(&Renderer::new(), &corridor, Picture::Png);
        assert_eq!(Reader::new().read_maze(&file[..]).unwrap(), corridor);
    }
}

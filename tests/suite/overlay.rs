//! Drawing on the user's own picture.

use base64::Engine;
use image::codecs::jpeg::JpegEncoder;
use image::imageops;
use image::{ImageEncoder, Rgb, RgbImage};

use crate::command::Desk;

const RED: [u8; 3] = [255, 0, 0];
const CELL: u32 = 30;
/// A maze with one route and no grid. Its ends are gaps, with nothing drawn in them.
const HEX: &str = "gen --shape hex --size 7x6 --seed 2 --cell 30 --start-colour white --end-colour white";

fn picture(desk: &Desk, name: &str) -> RgbImage {
    image::load_from_memory(&desk.bytes(name)).unwrap().into_rgb8()
}

/// Runs a command that writes `out.png`.
fn drawn(desk: &Desk, command: &str) -> RgbImage {
    desk.run(command);
    picture(desk, "out.png")
}

/// Saves the maze as `maze.png` on unevenly lit paper. Returns that, and the pixels of its true route.
fn shaded(desk: &Desk, generate: &str) -> (RgbImage, Vec<(u32, u32)>) {
    let mut photo = drawn(desk, &format!("{generate} -o out.png"));
    for (x, y, Rgb(colour)) in photo.enumerate_pixels_mut() {
        *colour = colour.map(|channel| (u32::from(channel) * (3000 - x - y) / 3000) as u8);
    }
    photo.save(desk.path("maze.png")).unwrap();
    (photo, pixels_of(&drawn(desk, &format!("{generate} --solve --path-colour red -o out.png")), RED))
}

fn pixels_of(picture: &RgbImage, colour: [u8; 3]) -> Vec<(u32, u32)> {
    picture.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 == colour).map(|(x, y, _)| (x, y)).collect()
}

fn is_near(pixels: &[(u32, u32)], (x, y): (u32, u32), reach: u32) -> bool {
    pixels.iter().any(|other| other.0.abs_diff(x).pow(2) + other.1.abs_diff(y).pow(2) <= reach * reach)
}

fn share_near(pixels: &[(u32, u32)], others: &[(u32, u32)], reach: u32) -> f64 {
    let tried = || pixels.iter().step_by(7);
    tried().filter(|&&pixel| is_near(others, pixel, reach)).count() as f64 / tried().count() as f64
}

fn mean_difference(one: &RgbImage, other: &RgbImage) -> f64 {
    assert_eq!(one.dimensions(), other.dimensions());
    one.iter().zip(other.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / one.len() as f64
}

#[test]
fn the_route_runs_down_the_middle_and_the_rest_is_untouched() {
    let (desk, square) = (Desk::new(), HEX.replace("hex", "square"));
    for (generate, flags) in [(HEX, ""), (HEX, "--from pixels"), (&square, "--overlay")] {
        let (photo, truth) = shaded(&desk, generate);
        let solved = drawn(&desk, &format!("render maze.png out.png --solve --path-colour red {flags}"));
        assert_eq!(solved.dimensions(), photo.dimensions());
        let route = pixels_of(&solved, RED);
        assert!(3 * route.len() > 2 * truth.len(), "{flags}: the line is thin");
        assert!(share_near(&route, &truth, CELL / 6) > 0.97, "{flags}: it strays");
        assert!(share_near(&truth, &route, 1) > 0.9, "{flags}: it misses the middle");
        for (x, y, pixel) in solved.enumerate_pixels().step_by(5) {
            assert!(pixel == photo.get_pixel(x, y) || is_near(&truth, (x, y), CELL), "{flags}: {x}, {y}");
        }
    }
}

#[test]
fn of_many_routes_the_shortest_is_drawn() {
    let desk = Desk::new();
    shaded(&desk, &format!("{HEX} --braid 1"));
    let [usual, shortest, first] = ["--solve", "--solver dijkstra", "--solver dfs"].map(|flags| {
        pixels_of(&drawn(&desk, &format!("render maze.png out.png --path-colour red {flags}")), RED)
    });
    assert!(usual == shortest && usual.len() < first.len());
}

#[test]
fn the_route_takes_a_colour_that_the_picture_lacks() {
    let desk = Desk::new();
    for (wall, floor) in [([0, 92, 255], [255; 3]), ([230, 0, 126], [255; 3]), ([255, 221, 0], [0, 0, 60])] {
        let css = |[red, green, blue]: [u8; 3]| format!("'#{red:02x}{green:02x}{blue:02x}'");
        let colours = format!("--wall-colour {} --background {}", css(wall), css(floor));
        let (_, truth) = shaded(&desk, &format!("{} {colours}", HEX.replace("white", &css(floor))));
        let (x, y) = truth[truth.len() / 2];
        let (before, after) = (picture(&desk, "maze.png"), drawn(&desk, "render maze.png out.png --solve"));
        let changed = after.pixels().zip(before.pixels()).filter(|(new, old)| new != old);
        let mut counts = std::collections::BTreeMap::<[u8; 3], usize>::new();
        changed.for_each(|(new, _)| *counts.entry(new.0).or_default() += 1);
        let (line, _) = counts.into_iter().max_by_key(|&(_, count)| count).unwrap();
        assert!(is_near(&pixels_of(&after, line), (x, y), CELL / 6));
        for own in [wall, floor] {
            assert!(line.iter().zip(own).any(|(a, b)| a.abs_diff(b) > 100), "{line:?} on {own:?}");
        }
    }
}

#[test]
fn a_photo_is_drawn_on_as_it_is_viewed() {
    // One entry, which says to turn the picture a quarter clockwise.
    const EXIF: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (desk, mut file) = (Desk::new(), Vec::new());
    let (photo, _) = shaded(&desk, HEX);
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
    encoder.set_exif_metadata(EXIF.to_vec()).unwrap();
    imageops::rotate270(&photo).write_with_encoder(encoder).unwrap();
    desk.write("turned.jpg", file);
    let [upright, turned] =
        ["maze.png", "turned.jpg"].map(|name| drawn(&desk, &format!("render {name} out.png --solve")));
    assert!(mean_difference(&upright, &turned) < 4.0);
}

#[test]
fn every_kind_of_picture_holds_the_photo() {
    let desk = Desk::new();
    let (photo, _) = shaded(&desk, HEX);
    photo.save(desk.path("maze.jpg")).unwrap();
    for (input, filter) in [("maze.png", "/FlateDecode"), ("maze.jpg", "/DCTDecode")] {
        let solved = drawn(&desk, &format!("render {input} out.png --solve"));
        for output in ["out.jpg", "out.gif"] {
            desk.run(&format!("render {input} {output} --solve"));
            assert!(mean_difference(&solved, &picture(&desk, output)) < 4.0, "{input} to {output}");
        }
        let svg = desk.run(&format!("render {input} - --to svg --solve --path-colour red"));
        let (data, rest) = svg.split_once(";base64,").unwrap().1.split_once('"').unwrap();
        desk.write("embedded", base64::engine::general_purpose::STANDARD.decode(data).unwrap());
        assert!(mean_difference(&picture(&desk, input), &picture(&desk, "embedded")) < 3.0);
        assert!(rest.contains(r##"stroke="#ff0000""##));
        let pdf = desk.run(&format!("render {input} - --to pdf --solve"));
        let image = pdf.split_once("/Subtype /Image").unwrap().1.split_once("stream").unwrap().0;
        assert!(image.contains(filter) && image.contains(&format!("/Width {}", photo.width())), "{image}");
    }
}

#[test]
fn labels_and_the_graph_bear_the_names_of_the_graph() {
    let desk = Desk::new();
    let (photo, _) = shaded(&desk, HEX);
    let edges = desk.run("to-graph maze.png --to edges");
    let lines = edges.lines().filter(|line| !line.starts_with('#'));
    let names: Vec<&str> = lines.flat_map(|line| line.split_whitespace().take(2)).collect();
    assert!(names.contains(&"G1"));
    for (flags, times) in [("--labels", 1), ("--graph", 1), ("--labels --graph", 2)] {
        let svg = desk.run(&format!("render maze.png - --to svg {flags}"));
        assert!(names.iter().all(|name| svg.matches(&format!(">{name}</text>")).count() == times), "{flags}");
    }
    assert!(drawn(&desk, "render maze.png out.png --graph").width() > photo.width());
}

#[test]
fn labels_stand_on_the_floor_and_apart() {
    let desk = Desk::new();
    let (photo, _) = shaded(&desk, &HEX.replace("hex --size 7x6", "round --size 6").replace("30", "40"));
    let svg = desk.run("render maze.png - --to svg --labels");
    assert!(svg.contains(&format!(r#"<image y="0" width="{}""#, photo.width())));
    let centre = |text: &str| {
        let [x, baseline, size] = [1, 3, 5].map(|n| text.split('"').nth(n).unwrap().parse::<f64>().unwrap());
        (x as u32, (baseline - 0.365 * size) as u32)
    };
    let centres: Vec<(u32, u32)> = svg.split("<text").skip(1).map(centre).collect();
    let walls = photo.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] < 100);
    let walls: Vec<(u32, u32)> = walls.map(|(x, y, _)| (x, y)).collect();
    assert!(centres.len() > 10);
    for (index, &centre) in centres.iter().enumerate() {
        assert!(!is_near(&centres[..index], centre, 26) && !is_near(&walls, centre, 4), "{centre:?}");
    }
}

#[test]
fn a_small_picture_is_enlarged_until_its_names_can_be_read() {
    let desk = Desk::new();
    let (photo, _) = shaded(&desk, &HEX.replace("--cell 30", "--cell 14"));
    let labelled = desk.feed("render maze.png - --to svg --labels", "");
    assert!(labelled.err.contains("times as large"), "{}", labelled.err);
    let sizes = labelled.out.split("font-size=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert!(sizes.map(|size| size.parse::<f64>().unwrap()).reduce(f64::min).unwrap() >= 8.0);
    let large = drawn(&desk, "render maze.png out.png --labels");
    let zoom = large.width() / photo.width();
    assert!(zoom > 1 && large.dimensions() == (zoom * photo.width(), zoom * photo.height()));
    assert!(mean_difference(&imageops::thumbnail(&large, photo.width(), photo.height()), &photo) < 20.0);
}

#[test]
fn the_picture_is_drawn_on_only_where_that_is_wanted_and_can_be_done() {
    let desk = Desk::new();
    shaded(&desk, HEX);
    desk.run("gen --seed 1 --size 5 -o grid.png");
    desk.run("gen --seed 1 --size 5 -o tiles.png --tiles");
    for (arguments, is_overlay) in [
        ("maze.png", true),
        ("maze.png --from pixels", true),
        ("maze.png --plain", false),
        ("maze.png --heat", false),
        ("grid.png", false),
        ("grid.png --overlay", true),
        ("tiles.png --from pixels", false),
        ("tiles.png --overlay --solve", true),
    ] {
        let (input, flags) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let svg = desk.run(&format!("render {input} - --to svg {flags}"));
        assert_eq!(svg.contains("<image"), is_overlay, "{arguments}");
    }
    assert!(desk.feed("render maze.png out.png --heat", "").err.contains("--heat needs a plain figure"));
    desk.refuses("render - out.png --overlay", "S.E", "no picture");
    desk.refuses("render maze.png out.png --overlay --plain", "", "only one of");
    for flag in ["--heat", "--animate solve", "--tiles", "--cell 9", "--theme dark", "--wall-colour red"] {
        desk.refuses(&format!("render maze.png out.gif --overlay {flag}"), "", "cannot go with --overlay");
    }
}

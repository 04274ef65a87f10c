//! Pictures of weaves, levels, seams, terrain and holes, held pixel by pixel against the maze's document.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbImage};
use mazekit::{
    Algorithm, Animation, ErrorKind, Format, Generator, Mask, Maze, Picture, Reader, Renderer, Search, Shape,
    Solver, Theme, Wrap,
};
use serde_json::{Value, json};

use super::model::Model;
use crate::oracle::{maze, written};

const CELL: u32 = 40;
const PAPER: [u8; 3] = [255; 3];
const WALL: [u8; 3] = [0x1c, 0x1f, 0x26];
const PATH: [u8; 3] = [0x00, 0x72, 0xb2];

fn drawn(renderer: &Renderer, maze: &Maze, picture: Picture) -> Vec<u8> {
    let mut bytes = Vec::new();
    renderer.render(maze, picture, &mut bytes).unwrap();
    bytes
}

fn solving() -> Renderer {
    Renderer::new().solve(Search::BreadthFirst)
}

fn route(maze: &Maze) -> Vec<(usize, usize)> {
    Solver::new().algorithm(Search::BreadthFirst).solve(maze).unwrap().positions().collect()
}

/// A picture of square cells, and the top-left corner of its first cell.
struct View(RgbImage, [f64; 2]);

impl View {
    fn of(renderer: Renderer, maze: &Maze, corner: [f64; 2]) -> Self {
        let file = drawn(&renderer.cell(CELL).wall_width(4), maze, Picture::Png);
        Self(image::load_from_memory(&file).unwrap().into_rgb8(), corner)
    }

    /// The colour so many cells down and right from the middle of a cell.
    fn at(&self, (row, column): (usize, usize), down: f64, right: f64) -> [u8; 3] {
        let pixel = |corner: f64, cells: f64| (corner + (cells + 0.5) * f64::from(CELL)) as u32;
        self.0.get_pixel(pixel(self.1[0], column as f64 + right), pixel(self.1[1], row as f64 + down)).0
    }
}

/// A small maze whose cells cost 1 on the left, and 1 more in each column.
fn with_costs() -> Maze {
    let plain = Generator::new(5, 4).seed(1).generate().unwrap();
    let mut document: Value = serde_json::from_slice(&written(Format::Json, &plain)).unwrap();
    (document["version"], document["costs"]) = (json!(2), json!(vec!["1 2 3 4 5"; 4]));
    maze(document.to_string())
}

fn kinds() -> Vec<Maze> {
    let small = || Generator::new(6, 4).seed(2);
    let generators = [
        small().weave(1.0),
        small().levels(2).shape(Shape::Round),
        small().wrap(Wrap::Both).shape(Shape::Hex),
        small().wrap(Wrap::X).levels(4).shape(Shape::Triangle),
        small().wrap(Wrap::Y).algorithm(Algorithm::Scatter).solvable(true),
        small().wrap(Wrap::Both).levels(2).weave(1.0),
    ];
    generators.iter().map(|generator| generator.generate().unwrap()).chain([with_costs()]).collect()
}

#[test]
fn bridges_have_rails_and_hide_the_path_below() {
    let mut seen = [0; 2];
    for seed in 0..6 {
        let weave = Generator::new(8, 8).weave(1.0).seed(seed).generate().unwrap();
        let (view, model, route) = (View::of(solving(), &weave, [32.0; 2]), Model::of(&weave), route(&weave));
        for (&(_, row, column, _), next) in model.links.iter().filter(|(place, _)| place.3) {
            let (cell, tunnel_is_level) = ((row, column), next[0].1 == row);
            let at = |tunnel, bridge| {
                if tunnel_is_level { view.at(cell, bridge, tunnel) } else { view.at(cell, tunnel, bridge) }
            };
            assert_eq!([at(-0.33, 0.0), at(0.33, 0.0)], [WALL; 2], "seed {seed}, {cell:?}");
            assert!(at(0.0, -0.33) != WALL && at(0.0, 0.33) != WALL, "seed {seed}, {cell:?}");
            let passes =
                |is_level| route.windows(2).any(|step| step[1] == cell && (step[0].0 == row) == is_level);
            let (under, over) = (passes(tunnel_is_level), passes(!tunnel_is_level));
            assert_eq!((at(0.45, 0.0) == PATH, at(0.0, 0.0) == PATH), (under, over), "seed {seed}, {cell:?}");
            seen = [seen[0] + u32::from(under && !over), seen[1] + u32::from(over)];
        }
    }
    assert!(seen[0] > 0 && seen[1] > 0);
}

#[test]
fn stairs_are_marked_on_both_levels_and_the_path_breaks_there() {
    let tower = Generator::new(5, 5).levels(2).stairs(0.5).seed(3).generate().unwrap();
    let (model, corner) = (Model::of(&tower), [32.0, 58.0]);
    let view = View::of(Renderer::new(), &tower, corner);
    for (&(level, row, column, _), next) in &model.links {
        let (cell, has_stairs) = ((row, column + 7 * level), next.iter().any(|place| place.0 != level));
        // The mark for up is solid, and that for down has only an outline.
        assert_eq!(view.at(cell, 0.0, 0.0) == WALL, has_stairs && level == 0);
        assert_eq!((0..12).any(|step| view.at(cell, 0.0, f64::from(step) / 40.0) != PAPER), has_stairs);
    }
    let solved = View::of(solving(), &tower, corner);
    assert!((0..200).all(|step| solved.at((0, 5), f64::from(step) / 40.0, 0.5) == PAPER));
    let climb = route(&tower).windows(2).find(|step| step[1].0 == step[0].0 + 5).unwrap()[0];
    assert_eq!(solved.at(climb, 0.15, 0.2), PATH);
    let svg = String::from_utf8(drawn(&Renderer::new(), &tower, Picture::Svg)).unwrap();
    assert!(svg.contains(">Level 0<") && svg.contains(">Level 1<") && !svg.contains(">Level 2<"));
}

#[test]
fn seams_are_open_and_tagged_at_both_edges_and_the_path_runs_through() {
    let ring = Generator::new(6, 8).wrap(Wrap::X).seed(1).generate().unwrap();
    let (view, model, route) = (View::of(solving(), &ring, [40.0; 2]), Model::of(&ring), route(&ring));
    let svg = String::from_utf8(drawn(&Renderer::new(), &ring, Picture::Svg)).unwrap();
    let (mut passages, mut taken) = (0, 0);
    for row in 0..8 {
        let is_open = model.links[&(0, row, 0, false)].contains(&(0, row, 5, false));
        let is_taken = route.windows(2).any(|step| step.contains(&(row, 0)) && step.contains(&(row, 5)));
        for (cell, out) in [((row, 0), -1.0), ((row, 5), 1.0)] {
            let edge = view.at(cell, 0.0, 0.5 * out);
            assert_eq!((edge != WALL, edge == PATH), (is_open, is_taken), "{cell:?}");
            assert_eq!(view.at(cell, 0.25, 0.92 * out) != PAPER, is_open, "{cell:?}");
        }
        (passages, taken) = (passages + usize::from(is_open), taken + usize::from(is_taken));
    }
    assert!(taken > 0 && passages > 1);
    assert_eq!([passages, passages + 1].map(|number| svg.matches(&format!(">{number}<")).count()), [2, 0]);
    for cell in ring.cells().filter(|cell| !route.contains(cell)) {
        assert_ne!(view.at(cell, 0.0, 0.0), PATH, "{cell:?}");
    }
}

#[test]
fn dearer_floor_is_further_from_the_paper_in_every_theme() {
    for theme in [Theme::Light, Theme::Dark, Theme::Print] {
        let view = View::of(Renderer::new().theme(theme), &with_costs(), [32.0; 2]);
        let depth = |column| view.at((1, column), 0.0, 0.0)[1].abs_diff(view.0.get_pixel(0, 0).0[1]);
        assert!(depth(0) > 0 && (0..4).all(|column| depth(column) < depth(column + 1)), "{theme}");
    }
    let svg = String::from_utf8(drawn(&Renderer::new(), &with_costs(), Picture::Svg)).unwrap();
    assert!(svg.contains(">cost 1<") && svg.contains(">5<"));
}

#[test]
fn only_a_masked_maze_is_paved_and_its_holes_are_not() {
    for hole in [None, Some((1, 2)), Some((2, 33))] {
        let mask = Mask::new(34, 3, |cell| Some(cell) != hole).unwrap();
        let masked = Generator::new(34, 3).mask(mask).seed(1).generate().unwrap();
        let view = View::of(Renderer::new(), &masked, [32.0; 2]);
        for cell in (0..3).flat_map(|row| (0..34).map(move |column| (row, column))) {
            assert_eq!(view.at(cell, 0.35, 0.0) == PAPER, hole.is_none_or(|hole| hole == cell), "{cell:?}");
        }
    }
}

#[test]
fn masked_mazes_are_read_back() {
    let cross = Mask::read(" # \n###\n # ".as_bytes()).unwrap();
    let masked = Generator::new(9, 9).mask(cross).seed(1).generate().unwrap();
    for renderer in [Renderer::new().cell(20), Renderer::new().cell(4), solving().cell(20).theme(Theme::Dark)]
    {
        for picture in [Picture::Png, Picture::Gif] {
            assert_eq!(maze(drawn(&renderer, &masked, picture)), masked, "{renderer:?}");
        }
    }
}

#[test]
fn no_picture_of_more_than_walls_is_flattened_or_misread() {
    for kind in kinds() {
        let refusal = Renderer::new().tiles(true).render(&kind, Picture::Png, Vec::new()).unwrap_err();
        assert!(refusal.to_string().contains("leave out `tiles`"), "{kind:?}");
        assert!(Format::Svg.write(&kind, Vec::new()).unwrap().is_empty());
        for picture in [Picture::Png, Picture::Gif, Picture::Jpeg] {
            let file = drawn(&Renderer::new().cell(8), &kind, picture);
            assert!(image::load_from_memory(&file).is_ok());
            assert_eq!(Reader::new().read_maze(&file[..]).unwrap_err().kind(), ErrorKind::Unsupported);
        }
    }
    assert!(Format::Png.write(with_costs(), Vec::new()).unwrap()[0].contains("cannot be read back"));
}

#[test]
fn every_kind_takes_every_overlay() {
    for kind in kinds() {
        let renderers =
            [Renderer::new(), solving(), solving().heat(true), solving().labels(true), solving().graph(true)];
        for picture in [Picture::Svg, Picture::Pdf] {
            let files = renderers.each_ref().map(|renderer| drawn(renderer, &kind, picture));
            assert!((1..files.len()).all(|index| !files[..index].contains(&files[index])), "{kind:?}");
            assert!(!String::from_utf8_lossy(&files[4]).contains("NaN"));
        }
    }
}

#[test]
fn a_film_of_the_generator_ends_on_the_maze() {
    let frames = |file| GifDecoder::new(Cursor::new(file)).unwrap().into_frames().collect_frames().unwrap();
    for generator in [Generator::new(4, 4).weave(1.0), Generator::new(3, 3).levels(2).wrap(Wrap::X)] {
        let (kind, renderer) = (generator.seed(1).generate().unwrap(), Renderer::new().cell(12));
        let film = frames(drawn(&renderer.clone().animate(Animation::Generate), &kind, Picture::Gif));
        let still = frames(drawn(&renderer, &kind, Picture::Gif));
        // The film's caption widens it. Smooth edges may then fall on the next shade of the palette.
        let (last, still) = (film[film.len() - 1].buffer(), still[0].buffer());
        let left = (last.width() - still.width()).div_ceil(2);
        let is_same = |(x, y, pixel): (u32, u32, &image::Rgba<u8>)| {
            last.get_pixel(left + x, y).0.iter().zip(pixel.0).all(|(a, b)| a.abs_diff(b) < 40)
        };
        assert!(film.len() > 10 && still.enumerate_pixels().all(is_same));
        assert!(frames(drawn(&renderer.animate(Animation::Solve), &kind, Picture::Gif)).len() > 3);
    }
}

#[test]
fn a_weave_needs_room_between_its_casings() {
    let fault = Renderer::new().cell(3).render(&kinds()[0], Picture::Png, Vec::new()).unwrap_err();
    assert!(fault.to_string().contains("raise `cell`"));
}

#[test]
fn water_is_blue_but_for_a_picture_of_tiles() {
    let map = "type octile\nheight 2\nwidth 3\nmap\n.W@\n...\n";
    let maze = mazekit::Reader::new().read_maze(map.as_bytes()).unwrap();
    let blueness = |renderer: Renderer| {
        let mut file = Vec::new();
        renderer.render(&maze, Picture::Png, &mut file).unwrap();
        let picture = image::load_from_memory(&file).unwrap().into_rgb8();
        let [red, _, blue] = picture.get_pixel(picture.width() / 2, picture.height() * 3 / 8).0;
        i32::from(blue) - i32::from(red)
    };
    assert!(blueness(Renderer::new()) > 40);
    assert_eq!(blueness(Renderer::new().tiles(true)), 0);
}

//! Solids and outlines to cut, read back by parsers of their own.

use std::collections::HashMap;
use std::f64::consts::PI;

use mazekit::{Error, ErrorKind, Format, Generator, Maze, MemoryFiles, Shape, Task, Verb};
use proptest::prelude::*;

use crate::oracle::{any_mazes, maze, open_room, seeded, written};

type Triangle = [[f64; 3]; 3];

/// The standard output of a task, whose options are given as `key=value` between spaces.
fn run(task: Task, options: &str) -> Result<Vec<u8>, Error> {
    let mut pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap_or((pair, "true")));
    let files = MemoryFiles::new();
    pairs.try_fold(task, |task, (key, value)| task.set(key, value))?.run(&files, &())?;
    Ok(files.take_standard_output())
}

fn converted(maze: &Maze, options: &str) -> Vec<u8> {
    run(Task::new(Verb::Convert).puzzle(maze), options).unwrap()
}

/// The faces of a binary STL that is closed: each edge is run once each way, and each normal fits its face.
fn closed_surface(stl: &[u8]) -> Vec<Triangle> {
    assert_eq!(stl.len(), 84 + 50 * u32::from_le_bytes(stl[80..84].try_into().unwrap()) as usize);
    let (mut faces, mut edges) = (Vec::new(), HashMap::new());
    for record in stl[84..].chunks(50) {
        let number = |at: usize| f64::from(f32::from_le_bytes(record[4 * at..][..4].try_into().unwrap()));
        let [normal, a, b, c] = [0, 3, 6, 9].map(|at| [at, at + 1, at + 2].map(number));
        let turn = cross([a, b, c]);
        assert!((0..3).map(|axis| turn[axis] * normal[axis]).sum::<f64>() > 0.0, "{a:?} {b:?} {c:?}");
        for edge in [[a, b], [b, c], [c, a]] {
            *edges.entry(edge.map(|end| end.map(f64::to_bits))).or_insert(0) += 1;
        }
        faces.push([a, b, c]);
    }
    for (&[from, to], &count) in &edges {
        assert_eq!((count, edges.get(&[to, from])), (1, Some(&1)), "at {:?}", from.map(f64::from_bits));
    }
    faces
}

/// Twice the area, along the normal.
fn cross([a, b, c]: Triangle) -> [f64; 3] {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]))
}

fn volume(faces: &[Triangle]) -> f64 {
    faces.iter().map(|&face| cross(face)[2] * (face[0][2] + face[1][2] + face[2][2]) / 6.0).sum()
}

/// Of the highest face over a point.
fn height_at(faces: &[Triangle], x: f64, y: f64) -> f64 {
    let covers = |&&[a, b, c]: &&Triangle| {
        cross([a, b, c])[2] > 0.0
            && [[a, b], [b, c], [c, a]].iter().all(|&[from, to]| cross([from, to, [x, y, 0.0]])[2] >= 0.0)
    };
    faces.iter().filter(covers).map(|face| face[0][2]).fold(0.0, f64::max)
}

/// The area inside an SVG's paths, each of which must be closed.
fn area_cut(svg: &str) -> f64 {
    let area = |rest: &str| {
        let steps = rest.split('"').next().unwrap().strip_suffix('Z').unwrap().split('L');
        let points: Vec<[f64; 2]> = steps
            .map(|step| <[&str; 2]>::from(step.split_once(' ').unwrap()).map(|n| n.parse().unwrap()))
            .collect();
        points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>()
    };
    svg.split(" d=\"M").skip(1).map(area).sum::<f64>() / 2.0
}

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found - expected).abs() <= share * expected, "{found} is not {expected}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_solid_is_closed_and_its_walls_are_those_that_are_cut(
        maze in any_mazes(5),
        cell in 1.0..30.0,
        share in 0.1..0.5,
    ) {
        let sizes = format!("cell-size={cell} wall-thickness={}", cell * share);
        let solid = |height| volume(&closed_surface(&converted(&maze, &format!("to=stl {sizes} wall-height={height}"))));
        let cut = run(Task::new(Verb::Convert).puzzle(&maze), &format!("to=svg cut {sizes}"));
        let area = cut.map_or(0.0, |svg| area_cut(&String::from_utf8(svg).unwrap()));
        assert_near(solid(4), solid(1) + 3.0 * area, 1e-5);
    }
}

#[test]
fn squares_have_their_walls_where_their_tiles_are() {
    let cells = Generator::new(5, 3).seed(4).generate().unwrap();
    let options = "to=stl cell-size=8 wall-thickness=1.5 wall-height=4 base-thickness=3";
    let (stl, tiles) = (converted(&cells, options), cells.to_tiles().unwrap());
    let (faces, mut wall_area) = (closed_surface(&stl), 0.0);
    for (row, column) in (0..7).flat_map(|row| (0..11).map(move |column| (row, column))) {
        // The first row is at the back, so that the maze is not mirrored when seen from above.
        let (x, y) = (1.75 + 4.0 * column as f64, 1.75 + 4.0 * (6 - row) as f64);
        let is_wall = !tiles.is_floor((row, column));
        assert_eq!(height_at(&faces, x, y), if is_wall { 7.0 } else { 3.0 }, "{row},{column}");
        wall_area += f64::from(is_wall) * [1.5, 6.5][row % 2] * [1.5, 6.5][column % 2];
    }
    assert_near(volume(&faces), 43.5 * 27.5 * 3.0 + wall_area * 4.0, 1e-6);
    assert_eq!(converted(&tiles, options), stl);
    let bare = converted(&cells, &options.replace("base-thickness=3", "base-thickness=0"));
    assert_near(volume(&closed_surface(&bare)), wall_area * 4.0, 1e-6);
}

#[test]
fn thin_walls_cover_their_length_times_their_thickness() {
    // A closed perfect maze of n cells has all their sides, less two for each of its n - 1 doors.
    for (shape, side, sides) in [(Shape::Hex, 100.0 / 3_f64.sqrt(), 6), (Shape::Triangle, 150.0, 3)] {
        let row = Generator::new(7, 1).shape(shape).closed(true).seed(1).generate().unwrap();
        let svg = converted(&row, "to=svg cut cell-size=100 wall-thickness=1");
        assert_near(area_cut(&String::from_utf8(svg).unwrap()), side * f64::from(7 * sides - 2 * 6), 0.005);
    }
}

#[test]
fn the_base_follows_the_outline() {
    let base = |options: &str| {
        let solid = |base| {
            let options = format!("to=stl seed=1 base-thickness={base} {options}");
            volume(&closed_surface(&run(Task::new(Verb::Generate), &options).unwrap()))
        };
        solid(2) - solid(1)
    };
    assert_near(base("shape=round size=4"), PI * 42.0 * 42.0, 0.005);
    for shape in ["square", "hex", "triangle", "round"] {
        let whole = format!("shape={shape} size=10");
        assert!(base(&format!("{whole} outline=heart")) < 0.95 * base(&whole), "{shape}");
    }
}

#[test]
fn tiles_that_touch_at_a_corner_are_joined() {
    let board = Maze::from_tiles(4, 4, |(row, column)| (row + column) % 2 == 1).unwrap();
    // Each of the nine inner corners gains two triangles with sides of 1 mm.
    let faces = closed_surface(&written(Format::Stl, &board));
    assert_near(volume(&faces), 42.0 * 42.0 * 2.0 + (8.0 * 100.0 + 9.0) * 6.0, 1e-6);
    assert_near(volume(&closed_surface(&written(Format::Stl, open_room(2)))), 22.0 * 22.0 * 2.0, 1e-6);
}

#[test]
fn a_cut_is_bare_hairlines_at_their_true_size() {
    let room = Generator::new(2, 1).closed(true).seed(1).generate().unwrap();
    let svg = String::from_utf8(converted(&room, "to=svg cut wall-thickness=3")).unwrap();
    let lines: Vec<&str> = svg.lines().collect();
    let [head, hole, outline, "</svg>"] = lines[..] else { panic!("{svg}") };
    assert!(head.ends_with(r#"width="25mm" height="15mm" viewBox="0 0 25 15">"#), "{head}");
    assert_eq!((area_cut(hole), area_cut(outline)), (-17.0 * 7.0, 23.0 * 13.0));
    assert!(outline.starts_with(r##"<path fill="none" stroke="#ff0000" stroke-width="0.025""##));
}

#[test]
fn what_is_lost_is_said() {
    let said = |maze: Maze| Format::Stl.write(maze, std::io::sink()).unwrap().concat();
    assert_eq!(said(Generator::new(3, 3).seed(1).generate().unwrap()), "");
    assert!(said(Generator::new(4, 4).wrap(mazekit::Wrap::Both).generate().unwrap()).contains("both edges"));
    assert!(said(maze("S#\n#E").with_moves(mazekit::Moves::Eight)).contains("no diagonal move"));
}

#[test]
fn what_cannot_be_made_is_refused() {
    use ErrorKind::*;
    for (options, kind, words) in [
        ("to=stl weave=1", Unsupported, "crossings of a weave"),
        ("to=svg cut levels=2", Unsupported, "`cut` needs a flat maze"),
        ("to=stl size=15000", Limit, "100,000 cells"),
        ("to=stl cell-size=1000", Limit, "10 metres"),
        ("to=stl wall-thickness=5.1", Usage, "at most half"),
        ("to=stl wall-height=0", Usage, "`wall-height` must be from"),
        ("to=stl solve", Usage, "no picture options"),
        ("to=svg cut theme=dark", Usage, "no picture options"),
        ("to=svg cut wall-height=3", Usage, "for a solid"),
        ("to=png cut", Usage, "FILE.svg"),
        ("to=svg cell-size=3", Usage, "for stl and for `cut`"),
    ] {
        let error = run(Task::new(Verb::Generate), &format!("seed=1 {options}")).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(words), "{options}: {error}");
    }
    let error = run(Task::new(Verb::Convert).puzzle(open_room(2)), "to=svg cut").unwrap_err();
    assert!(error.to_string().contains("no walls"), "{error}");
}

#[cfg(feature = "cli")]
#[test]
fn every_command_and_a_recipe_make_the_same() {
    let desk = crate::command::Desk::new();
    let outputs = "- {file: r.json}\n- {file: r.stl, cell-size: 7}\n- {file: r.svg, cut: true, cell-size: 7}";
    desk.write("recipe.yaml", format!("seed: 1\ngen: {{size: 3, shape: hex}}\noutputs:\n{outputs}"));
    desk.run("batch recipe.yaml");
    for (kind, flags) in [("stl", "--cell-size 7"), ("svg", "--cell-size 7 --cut")] {
        desk.run(&format!("render r.json a.{kind} {flags}"));
        desk.run(&format!("convert r.json -o b.{kind} {flags}"));
        let [recipe, rendered, converted] = ["r", "a", "b"].map(|name| desk.bytes(&format!("{name}.{kind}")));
        assert!(recipe == rendered && recipe == converted, "{kind}");
    }
    desk.write("recipe.yaml", "gen: {levels: 2}\noutputs:\n- file: levels.stl");
    desk.refuses("batch recipe.yaml", "", "line 3");
    desk.refuses("render samples/Maze1.txt graph.stl", "", "not a graph");
    desk.run("convert samples/Maze1.txt -o graph.stl");
    closed_surface(&desk.bytes("graph.stl"));
}

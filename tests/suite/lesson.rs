//! Handouts, answer keys and pictures of searches. The figures are read back from their SVG.

use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use mazekit::{Algorithm, Animation, Generator, Graph, Picture, Push, Renderer, Search, Shape};

use crate::command::Desk;

const PATH_STROKE: &str = r##"stroke="#0072b2""##;
const LOOPS: &str = "{size: 5x5, algorithm: wilson, braid: 0.4}";
const CELL: f64 = 60.0;

type Point = [f64; 2];

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap()
}

fn words(element: &str) -> Option<&str> {
    Some(element.strip_suffix("</text>")?.split_once('>')?.1)
}

/// Each text with the middle of its capitals.
fn texts(svg: &str) -> Vec<(&str, Point)> {
    let middle = |line: &str| {
        let [x, y, size] = ["x", "y", "font-size"].map(|name| attribute(line, name).parse::<f64>().unwrap());
        [x, y - 0.365 * size]
    };
    svg.lines().filter_map(|line| Some((words(line)?, middle(line)))).collect()
}

/// The ends of a path's segments.
fn corners(element: &str) -> Vec<Point> {
    let (data, mut at) = (attribute(element, "d"), [0.0; 2]);
    let corner = |(letter, numbers): (&str, &str)| {
        let numbers: Vec<f64> = numbers.split_whitespace().map(|number| number.parse().unwrap()).collect();
        at = match (letter, &numbers[..]) {
            ("H", &[x]) => [x, at[1]],
            ("V", &[y]) => [at[0], y],
            (_, &[.., x, y]) => [x, y],
            _ => at,
        };
        at
    };
    data.matches(char::is_alphabetic).zip(data.split(char::is_alphabetic).skip(1)).map(corner).collect()
}

/// The labels in the cells that the drawn line passes, in its order.
fn names_on_the_line(svg: &str) -> Vec<&str> {
    let line = corners(svg.lines().find(|line| line.contains(PATH_STROKE)).unwrap());
    let (labels, mut names) = (texts(svg), Vec::new());
    for pair in line.windows(2) {
        for share in (1..40).map(|step| f64::from(step) / 40.0) {
            let at = [0, 1].map(|axis| pair[0][axis] + share * (pair[1][axis] - pair[0][axis]));
            let is_near =
                |label: &&(&str, Point)| (label.1[0] - at[0]).hypot(label.1[1] - at[1]) < 0.45 * CELL;
            names.extend(labels.iter().filter(is_near).map(|label| label.0));
        }
    }
    names.dedup();
    names
}

/// The vertices of a graph's figure whose rim has the path's colour.
fn ringed_names(svg: &str) -> Vec<&str> {
    let lines: Vec<&str> = svg.lines().collect();
    let ringed = lines.windows(2).filter(|pair| pair[0].contains(PATH_STROKE));
    let mut names: Vec<&str> = ringed.filter_map(|pair| words(pair[1])).collect();
    names.sort_unstable();
    names
}

#[test]
fn a_figure_with_names_draws_the_path_of_the_key() {
    let mut paths = Vec::new();
    for method in ["solver: dfs", "order: reverse", "push: all", "last: true", "solver: bfs", "solver: astar"]
    {
        let desk = Desk::new();
        desk.write(
            "pack.yaml",
            format!(
                "seed: 1\ncount: 30\ngen: {LOOPS}\noutputs:\n\
                 - {{file: '{{n}}.txt', to: answer, {method}}}\n\
                 - {{file: '{{n}}.svg', labels: true, solve: true, cell: {CELL}, {method}}}\n\
                 - {{file: 'graph{{n}}.svg', graph: true, solve: true, {method}}}"
            ),
        );
        desk.run("batch pack.yaml");
        let keys: Vec<String> = (1..=30).map(|number| desk.read(&format!("{number}.txt"))).collect();
        for (number, key) in (1..).zip(&keys) {
            let mut names: Vec<&str> =
                key.lines().next().unwrap()["Order of nodes: ".len()..].split(", ").collect();
            // S and E stand outside the maze.
            let inner = &names[1..names.len() - 1];
            assert_eq!(names_on_the_line(&desk.read(&format!("{number}.svg"))), inner, "{method}: {number}");
            names.sort_unstable();
            assert_eq!(ringed_names(&desk.read(&format!("graph{number}.svg"))), names, "{method}: {number}");
        }
        // The last path is the first in reverse order.
        assert_eq!(paths.contains(&keys), method == "last: true", "{method}");
        paths.push(keys);
    }
}

#[test]
fn a_key_is_what_solve_prints_for_the_matrix_even_with_parallel_corridors() {
    let desk = Desk::new();
    desk.write(
        "pack.yaml",
        format!(
            "seed: 1\ncount: 12\ngen: {LOOPS}\noutputs:\n- {{file: '{{n}}.txt', to: matrix}}\n\
             - {{file: 'key{{n}}.txt', to: answer, push: all, order: reverse}}"
        ),
    );
    desk.run("batch pack.yaml");
    for number in 1..=12 {
        let printed = desk.run(&format!("solve {number}.txt --push all --order reverse"));
        assert_eq!(desk.read(&format!("key{number}.txt")), printed);
    }
}

fn svg_of(renderer: &Renderer, maze: &mazekit::Maze) -> String {
    let mut svg = Vec::new();
    renderer.render(maze, Picture::Svg, &mut svg).unwrap();
    String::from_utf8(svg).unwrap()
}

#[test]
fn of_parallel_corridors_the_shorter_is_drawn() {
    let maze = mazekit::Reader::new().read_maze("#...#\n#.#.#\nS...E".as_bytes()).unwrap();
    let rows = |renderer: Renderer| {
        let svg = svg_of(&renderer.solve(Search::DepthFirst), &maze);
        let line = corners(svg.lines().find(|line| line.contains(PATH_STROKE)).unwrap());
        line.iter().any(|at| at[1] != line[0][1])
    };
    assert!(rows(Renderer::new()) && !rows(Renderer::new().labels(true)));
}

#[test]
fn the_only_path_is_the_same_with_names_and_without() {
    let square = || Generator::new(6, 5).algorithm(Algorithm::Kruskal);
    for seed in 0..4 {
        let mut mazes: Vec<_> = Shape::all().map(|shape| square().shape(shape)).collect();
        mazes.extend([square().weave(1.0), square().levels(2)]);
        let mut mazes: Vec<_> = mazes.into_iter().map(|maze| maze.seed(seed).generate().unwrap()).collect();
        mazes.push(Graph::from_maze(&mazes[0]).to_maze(seed).unwrap());
        for maze in mazes {
            // With `graph` alone, the maze keeps its margin, and is only moved down.
            let [plain, named] = [false, true].map(|graph| {
                let svg = svg_of(&Renderer::new().solve(Search::DepthFirst).cell(40).graph(graph), &maze);
                let line = corners(svg.lines().find(|line| line.contains(PATH_STROKE)).unwrap_or(" d=\"\""));
                line.iter().map(|at| [0, 1].map(|axis| at[axis] - line[0][axis])).collect::<Vec<_>>()
            });
            let is_same = |(a, b): (&Point, &Point)| (a[0] - b[0]).hypot(a[1] - b[1]) < 0.1;
            assert!(plain.len() == named.len() && plain.iter().zip(&named).all(is_same), "{seed}");
        }
    }
}

#[test]
fn the_handout_has_its_parts_and_the_entries_of_the_matrix() {
    let desk = Desk::new();
    desk.run("gen --size 5x5 --algorithm wilson --braid 0.4 --seed 3 -o maze.json");
    let svg = desk.run("render maze.json --labels --graph --matrix --title '<b>Luey & co</b>' - --to svg");
    let all: Vec<&str> = texts(&svg).into_iter().map(|text| text.0).collect();
    assert!(all.contains(&"&lt;b&gt;Luey &amp; co&lt;/b&gt;") && !svg.contains("<b>"));
    // On the maze, in the graph, and at a row and a column.
    assert_eq!(all.iter().filter(|&&name| name == "G1").count(), 4);
    let matrix = desk.run("to-graph maze.json");
    let entries: Vec<&str> =
        matrix.lines().filter(|line| line.contains(' ')).flat_map(|row| row.split(' ')).collect();
    assert_eq!(all.into_iter().filter(|text| ["0", "1"].contains(text)).collect::<Vec<_>>(), entries);
    // An arrow at the start of each of the two mazes, and S on one of them and in the graph.
    assert_eq!(svg.matches(r##"<path fill="#009e73""##).count(), 4);
    let [width, height] = ["width", "height"].map(|side| attribute(&svg, side).parse::<f64>().unwrap());
    assert!((height / width - 267.0 / 180.0).abs() < 0.01, "the proportions of A4 within its margins");
    desk.run("render maze.json page.pdf --labels --graph --matrix --paper 297x210");
    assert!(desk.bytes("page.pdf").windows(9).any(|part| part == b"/Count 1\n"));
}

#[test]
fn arrows_keep_clear_of_labels() {
    for shape in Shape::all() {
        for seed in 0..8 {
            let maze = Generator::new(4, 4).shape(shape).braid(1.0).seed(seed).generate().unwrap();
            let svg = svg_of(&Renderer::new().labels(true), &maze);
            let filled = svg.lines().filter(|line| line.starts_with("<path fill=\"#"));
            let (badges, marks): (Vec<&str>, Vec<&str>) =
                filled.partition(|line| attribute(line, "d").contains('C'));
            // The notch tells an arrow from the diamond under an end's label.
            let side = |a: Point, b: Point| (a[0] - b[0]).hypot(a[1] - b[1]);
            let arrows =
                marks.into_iter().map(corners).filter(|at| side(at[0], at[1]) > 1.5 * side(at[2], at[3]));
            let tips: Vec<Point> = arrows.flatten().collect();
            assert!(!tips.is_empty());
            for badge in badges.into_iter().map(corners) {
                let (top, bottom) = (badge[0], badge[2]);
                let centre = [top[0], top[1].midpoint(bottom[1])];
                assert!(tips.iter().all(|&tip| side(tip, centre) > side(top, centre)), "{shape} {seed}");
            }
        }
    }
}

#[test]
fn stills_of_searches_shade_what_each_visited() {
    let (desk, room) = (Desk::new(), "......\n......\n.S..E.\n......\n......");
    desk.write("room.txt", room);
    let mut shadings = Vec::new();
    for search in ["dfs", "bfs", "astar"] {
        let svg = desk.run(&format!("render room.txt - --to svg --explored --solver {search}"));
        let result = desk.run(&format!("solve room.txt --json --algorithm {search}"));
        let expanded = &serde_json::from_str::<serde_json::Value>(&result).unwrap()["expanded"];
        assert!(svg.contains(&format!("Tiles expanded: {expanded} ")), "{search}");
        let floor: Vec<String> =
            svg.lines().take_while(|line| !line.contains(PATH_STROKE)).map(str::to_owned).collect();
        let is_visited = |line: &&String| line.starts_with("<path fill=\"#") && !line.contains("#fbe7a1");
        assert_eq!(floor.iter().filter(is_visited).count(), expanded.as_u64().unwrap() as usize, "{search}");
        assert!(!shadings.contains(&floor));
        shadings.push(floor);
    }
    let fills = ["dfs", "bfs", "astar"].map(|search| {
        let line = format!("render - --to svg --explored --solver {search}");
        let svg = desk.feed(&line, "S A 5\nS B 1\nA C 1\nB F 1\nF E 1\nC E 9").out;
        svg.lines().filter(|line| line.starts_with("<path fill=\"#")).collect::<String>()
    });
    assert!(fills[0] != fills[1] && fills[1] != fills[2] && fills[0] != fills[2]);
}

#[test]
fn every_search_is_filmed_at_any_speed() {
    let maze = Generator::new(3, 3).braid(1.0).seed(2).generate().unwrap();
    let delays = |renderer: Renderer| {
        let mut gif = Vec::new();
        renderer.cell(8).animate(Animation::Solve).render(&maze, Picture::Gif, &mut gif).unwrap();
        let frames = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames();
        frames.map(|frame| frame.unwrap().delay().numer_denom_ms().0).collect::<Vec<_>>()
    };
    for (search, push) in
        Search::all().map(|search| (search, Push::One)).chain([(Search::DepthFirst, Push::All)])
    {
        let operations =
            mazekit::Solver::new().algorithm(search).push(push).solve(&maze).unwrap().operations();
        assert_eq!(delays(Renderer::new().solve(search).push(push)).len() as u64, operations + 1, "{search}");
    }
    let [usual, fast, slow] = [1.0, 2.0, 0.5].map(|speed| delays(Renderer::new().speed(speed))[0]);
    assert_eq!([2 * fast, slow / 2], [usual; 2]);
}

#[test]
fn options_without_effect_warn_and_conflicts_are_errors() {
    let desk = Desk::new();
    for (flags, key) in [
        ("--order reverse", "--order"),
        ("--push all", "--push"),
        ("--solver astar --order reverse", "--order"),
        ("--solver bfs --push all", "--push"),
        ("--speed 2", "--speed"),
    ] {
        let outcome = desk.feed(&format!("render m.svg {flags}"), "S.E");
        assert!(outcome.code == 0 && outcome.err.starts_with(&format!("warning: {key}")), "{outcome:?}");
    }
    for (flags, expected) in [
        ("--last --solver bfs", "--last"),
        ("--explored --heat", "--explored"),
        ("--tiles --title x", "--tiles"),
        ("--title 'a\u{7}b'", "--title"),
        ("--animate solve --speed 0", "--speed"),
    ] {
        desk.refuses(&format!("render m.gif {flags}"), "S.E", expected);
    }
    desk.refuses("gen --size 30 --seed 1 --matrix -o m.svg", "", "up to 60 vertices");
    let recipe =
        |keys: &str| desk.write("r.yaml", format!("seed: 1\noutputs: [{{file: k.txt, to: answer, {keys}}}]"));
    recipe("solver: bfs, push: all");
    assert!(desk.feed("batch r.yaml", "").err.contains("has no effect"));
    recipe("solver: wall-follower");
    desk.refuses("batch r.yaml", "", "needs cells");
}

#[test]
fn convert_takes_picture_flags_and_render_takes_one_between_its_files() {
    let desk = Desk::new();
    desk.write("in.txt", "S..\n.#.\n..E");
    desk.run("render in.txt --last a.svg");
    desk.run("convert in.txt --solve --order reverse -o b.svg");
    desk.run("render in.txt --solve c.svg");
    assert!(desk.read("a.svg") == desk.read("b.svg") && desk.read("a.svg") != desk.read("c.svg"));
}

#[test]
fn the_class_pack_has_handouts_loops_and_a_maze_with_no_path() {
    let desk = Desk::new();
    desk.run("batch samples/class-pack.yaml");
    let count = |number| desk.feed(&format!("solve samples/out/class/Maze{number}.txt --count --json"), "");
    assert!(desk.read("samples/out/class/Key35.txt").starts_with("No path") && count(35).code == 1);
    assert!((31..=34).all(|number| count(number).out != count(1).out));
    assert!(desk.bytes("samples/out/class/Handout7.pdf").windows(8).any(|part| part == b"(Maze 7)"));
}

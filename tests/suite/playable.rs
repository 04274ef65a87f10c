//! The page on which to play a maze. What its script does is tested in a browser.

use mazekit::{
    Algorithm, Format, Generator, Graph, Maze, Moves, Picture, Renderer, Search, Shape, Solver, Wrap,
};
use serde::Deserialize;

#[derive(Deserialize)]
struct Board {
    ways: Vec<Vec<usize>>,
    costs: Vec<Vec<f64>>,
    start: usize,
    ends: Vec<usize>,
}

fn page(renderer: &Renderer, maze: &Maze) -> String {
    let mut bytes = Vec::new();
    renderer.render(maze, Picture::Html, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The least cost from the start to an end, by Bellman and Ford.
fn least_cost(page: &str) -> f64 {
    let json = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let Board { ways, costs, start, ends } = serde_json::from_str(json).unwrap();
    let mut least = vec![f64::INFINITY; ways.len()];
    least[start] = 0.0;
    for _ in 0..ways.len() {
        for (from, places) in ways.iter().enumerate() {
            for (way, &to) in places.iter().enumerate() {
                least[to] = least[to].min(least[from] + costs.get(from).map_or(1.0, |costs| costs[way]));
            }
        }
    }
    ends.iter().map(|&end| least[end]).fold(f64::INFINITY, f64::min)
}

#[test]
fn the_board_has_the_ways_of_every_kind_of_maze() {
    let plain = Generator::new(9, 7).braid(0.3).seed(5);
    let kinds = [
        plain.clone().weave(1.0),
        plain.clone().levels(3),
        plain.clone().wrap(Wrap::Both),
        plain.clone().terrain(9),
        plain.clone().exits(3),
        Generator::new(21, 15).algorithm(Algorithm::Caves),
    ];
    for generator in kinds.into_iter().chain(Shape::all().map(|shape| plain.clone().shape(shape))) {
        let maze = generator.generate().unwrap();
        let cost = Solver::new().algorithm(Search::Dijkstra).solve(&maze).unwrap().cost().unwrap();
        assert_eq!(least_cost(&page(&Renderer::new(), &maze)), cost, "{maze:?}");
    }
    let room = Maze::from_tiles(4, 4, |_| true).unwrap().with_ends((0, 0), [(3, 3)]).unwrap();
    assert_eq!(least_cost(&page(&Renderer::new(), &room)), 6.0);
    assert_eq!(least_cost(&page(&Renderer::new(), &room.with_moves(Moves::Eight))), 3.0);
}

#[test]
fn words_stay_text() {
    let words = "</title></svg><script>alert(1)</script>";
    let page =
        page(&Renderer::new().title(words).instruction(words), &Generator::new(40, 4).generate().unwrap());
    assert!(page.contains("<h1>&lt;/title&gt;&lt;/svg&gt;&lt;script&gt;alert(1)&lt;/script&gt;</h1>"));
    assert!(!page.contains("<script>alert"));
}

#[test]
fn what_cannot_be_played_is_refused() {
    let refusal = |puzzle: mazekit::Puzzle| Format::Html.write(puzzle, Vec::new()).unwrap_err().to_string();
    assert!(refusal(Maze::from_tiles(2, 2, |_| true).unwrap().into()).contains("needs a start and an end"));
    assert!(refusal(Generator::new(400, 251).generate().unwrap().into()).contains("100,000 cells"));
    assert!(
        refusal(Graph::from_maze(&Generator::new(3, 3).generate().unwrap()).into()).contains("`convert`")
    );
}

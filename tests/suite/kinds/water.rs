//! Moving AI's water.

use mazekit::{Format, Maze, Reader, Solver};

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\nWWW\n..@\n";

fn text(format: Format, maze: &Maze) -> String {
    let mut bytes = Vec::new();
    format.write(maze, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn between(start: &str, end: &str) -> Maze {
    Reader::new().start(start).end(end).read_maze(MAP.as_bytes()).unwrap()
}

#[test]
fn no_path_crosses_the_shore() {
    let map = Reader::new().read_maze(MAP.as_bytes()).unwrap();
    let pairs = [((0, 0), (0, 2)), ((1, 0), (1, 1)), ((0, 0), (1, 0)), ((1, 0), (0, 0))];
    let costs = [Some(2.0), Some(1.0), None, None];
    assert_eq!(Solver::least_costs(&map, &pairs), costs);
    for ((start, end), cost) in pairs.into_iter().zip(costs) {
        let maze = between(&format!("{},{}", start.0, start.1), &format!("{},{}", end.0, end.1));
        assert_eq!(Solver::new().solve(&maze).unwrap().cost(), cost);
        assert_eq!(map.with_ends(start, [end]).unwrap(), maze);
    }
}

#[test]
fn documents_and_maps_keep_the_water() {
    for maze in [between("0,0", "0,2"), between("1,0", "1,1"), between("0,0", "1,1")] {
        assert_eq!(Reader::new().read_maze(text(Format::Json, &maze).as_bytes()).unwrap(), maze);
        assert_eq!(text(Format::MovingAi, &maze), MAP);
    }
    assert_eq!(text(Format::Json, &between("0,0", "0,2")), include_str!("../../stored/v1/water.json"));
    assert_eq!(text(Format::Grid, &between("1,0", "1,1")), "1 1 1\nS E 1\n");
}

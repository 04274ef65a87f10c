use mazekit::{Error, Generator, Maze, Moves, Position, Shape};

use super::{cloned, small_maze};

fn from_tiles(width: usize, height: usize, is_floor: impl FnMut(Position) -> bool) -> Result<Maze, Error> {
    Maze::from_tiles(width, height, is_floor)
}

fn with_ends(maze: &Maze, start: Position, ends: impl IntoIterator<Item = Position>) -> Result<Maze, Error> {
    Maze::with_ends(maze, start, ends)
}

#[test]
fn a_maze_tells_its_cells_and_walls() {
    let shape: fn(&Maze) -> Shape = Maze::shape;
    let is_tiles: fn(&Maze) -> bool = Maze::is_tiles;
    let [width, height]: [fn(&Maze) -> usize; 2] = [Maze::width, Maze::height];
    let is_floor: fn(&Maze, (usize, usize)) -> bool = Maze::is_floor;
    let start: fn(&Maze) -> Option<Position> = Maze::start;
    let moves: fn(&Maze) -> Moves = Maze::moves;
    let seed: fn(&Maze) -> Option<u64> = Maze::seed;

    let maze = &cloned(&small_maze());
    assert_eq!((shape(maze), is_tiles(maze), width(maze), height(maze)), (Shape::Square, false, 3, 2));
    assert_eq!((start(maze), moves(maze), seed(maze)), (Some((0, 0)), Moves::Four, None));
    assert_eq!(Maze::ends(maze).collect::<Vec<Position>>(), [(1, 2)]);
    assert_eq!(
        Maze::cells(maze).collect::<Vec<Position>>(),
        [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]
    );
    assert_eq!(Maze::neighbours(maze, (1, 2)).collect::<Vec<Position>>(), [(0, 2), (1, 1)]);
    assert_eq!(Maze::walls(maze, (1, 2)).collect::<Vec<bool>>(), [false, false, true, false]);
    assert!(is_floor(maze, (1, 2)) && !is_floor(maze, (2, 0)));
    assert_eq!((maze.neighbours((2, 0)).count(), maze.walls((2, 0)).count()), (0, 0));

    let round = Generator::new(4, 4).shape(Shape::Round).seed(9).generate().unwrap();
    assert_eq!((width(&round), height(&round), seed(&round)), (24, 4, Some(9)));
}

#[test]
fn a_maze_is_built_changed_and_compared() {
    fn same<T: Eq>(first: &T, second: &T) -> bool {
        first == second
    }
    let with_moves: fn(&Maze, Moves) -> Maze = Maze::with_moves;
    let [to_tiles, to_cells]: [fn(&Maze) -> Result<Maze, Error>; 2] = [Maze::to_tiles, Maze::to_cells];

    let rows = ["#######", "      #", "##### #", "#      ", "#######"];
    let bare = from_tiles(7, 5, |(row, column)| rows[row].as_bytes()[column] == b' ').unwrap();
    assert!(bare.is_tiles() && bare.start().is_none() && bare.ends().next().is_none());
    let tiles = with_ends(&bare, (1, 0), [(3, 6)]).unwrap();
    assert!(same(&to_tiles(&small_maze()).unwrap(), &tiles) && !same(&bare, &tiles));
    assert_eq!(to_cells(&tiles).unwrap(), small_maze());
    assert_eq!(
        with_moves(&tiles, Moves::Eight).neighbours((1, 4)).collect::<Vec<_>>(),
        [(1, 5), (2, 5), (1, 3)]
    );
    assert_eq!(with_moves(&small_maze(), Moves::Eight).moves(), Moves::Four);
}

//! A path drawn into a copy of the maze, as a grid of tiles or as wall art, with any symbols.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::Arc;

use super::places::follow;
use super::walk::{Fault, Walk};
use crate::maze::{Maze, Node, Position, Spot, nodes_in};
use crate::puzzle::Puzzle;
use crate::search::{Solver, flood_forward, with_space};

/// Floor that is drawn like this has no path on it.
const BARE: [&str; 6] = ["", "0", ".", "_", "-", "·"];
/// A path that runs beside itself can be put in order in many ways, of which so many are tried.
const MOST_ORDERS: usize = 100_000;

/// So many lines may stand above the drawing.
const MOST_LINES_ABOVE: usize = 8;

/// The symbol of each tile.
type Rows = Vec<Vec<String>>;

pub(super) fn read(puzzle: &Puzzle, text: &str) -> Option<Walk> {
    let Puzzle::Maze(maze) = puzzle else { return None };
    let tiles = maze.to_tiles().ok().filter(|tiles| tiles.levels() == 1)?;
    let lines: Vec<&str> = text.lines().collect();
    let (width, height) = (tiles.width(), tiles.height());
    let blocks = lines.windows(height).take(MOST_LINES_ABOVE + 1);
    let copies = blocks.flat_map(|block| [as_tiles(block, width), as_art(block, width)]).flatten();
    let ((walls_seen, is_art), rows) = copies
        .filter_map(|rows| Some((likeness(&tiles, &rows)?, rows)))
        .max_by_key(|&((walls, is_art), _)| (walls, !is_art))?;
    let symbol = |(row, column): Position| rows[row][column].as_str();
    let on_floor = || tiles.cells().map(symbol);
    // Where the floor has a symbol of its own, that is the commonest on it.
    let bare = if on_floor().any(|symbol| BARE.contains(&symbol)) {
        BARE.into_iter().find(|bare| on_floor().any(|symbol| symbol == *bare))
    } else {
        commonest(on_floor())
    };
    let marks: HashSet<&str> = on_floor().filter(|&symbol| Some(symbol) != bare).collect();
    let mut all_tiles = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let wall = commonest(all_tiles.clone().filter(|&tile| !tiles.is_floor(tile)).map(symbol));
    if let Some((row, column)) = all_tiles.find(|&tile| {
        !is_art && !tiles.is_floor(tile) && Some(symbol(tile)) != wall && marks.contains(symbol(tile))
    }) {
        let fault = Fault::of_whole(format!(
            "the path is drawn over the wall at row {row}, column {column} of the grid"
        ));
        return Some(Walk { fault: Some(fault), ..Walk::from_start(puzzle) });
    }
    let is_marked = |tile: Position| marks.contains(symbol(tile));
    let is_on_path = |(row, column): Position| match (maze.is_tiles(), is_art) {
        (false, _) => is_marked((2 * row + 1, 2 * column + 1)),
        // Wall art may leave its doors blank.
        (true, true) => [
            ((row | 1).min(height - 2), (column | 1).min(width - 2)),
            (row.saturating_sub(1) | 1, column.saturating_sub(1) | 1),
        ]
        .into_iter()
        .all(is_marked),
        (true, false) => is_marked((row, column)),
    };
    // Any text of the right size is like a room without walls.
    let walk = through(puzzle, maze, &is_on_path);
    Some(Walk { is_understood: walls_seen > 0 || walk.fault.is_none(), ..walk })
}

/// Puts the marked places in order, from the start.
pub(super) fn through(puzzle: &Puzzle, maze: &Maze, is_marked: &dyn Fn(Position) -> bool) -> Walk {
    let topology = maze.topology();
    let terminals: HashSet<Node> = maze.start.iter().chain(&maze.ends).map(|spot| spot.node).collect();
    let (marked, bare): (Vec<Node>, Vec<Node>) = nodes_in(topology, &maze.open)
        .filter(|node| !terminals.contains(node))
        .partition(|&node| is_marked(topology.position(node)));
    let mut drawn = maze.clone();
    bare.into_iter().for_each(|node| Arc::make_mut(&mut drawn.open).clear(node));
    let (mut best, mut tries) = (Vec::new(), 0);
    Solver::each_path(&drawn, |path| {
        if path.steps() >= Some(best.len()) {
            best = path.nodes().collect();
        }
        tries += 1;
        if best.len() >= marked.len() + 2 || tries == MOST_ORDERS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    if best.is_empty() {
        // The drawing breaks off, so it is followed as far as it goes.
        let reached = drawn.start.map(|start| furthest(&drawn, start.node));
        drawn.ends = reached.into_iter().map(Spot::on).collect();
        best = Solver::new().solve(&drawn).map(|path| path.nodes().collect()).unwrap_or_default();
    }
    let (on_path, mut walk) = (
        best.iter().copied().collect::<HashSet<_>>(),
        follow(puzzle, &best.into_iter().map(Ok).collect::<Vec<_>>()),
    );
    if let Some(&stray) = marked.iter().find(|node| !on_path.contains(node)) {
        walk.fault.get_or_insert(Fault::of_whole(format!(
            "the drawing is not one line: {} is off it",
            puzzle.label(stray)
        )));
    }
    walk
}

fn furthest(maze: &Maze, start: Node) -> Node {
    let mut furthest = start;
    with_space!(&Puzzle::from(maze), space => flood_forward(space, &[start], |node, _| furthest = node));
    furthest
}

/// How many walls are plainly as in the maze, if most are, and whether they are wall art. Tiles have one symbol
/// for wall, and art has several, but no letters or digits.
fn likeness(tiles: &Maze, rows: &Rows) -> Option<(usize, bool)> {
    let all = || (0..tiles.height()).flat_map(|row| (0..tiles.width()).map(move |column| (row, column)));
    let symbols = |is_floor: bool| {
        all()
            .filter(move |&tile| tiles.is_floor(tile) == is_floor)
            .map(|(row, column)| rows[row][column].as_str())
    };
    let on_floor: HashSet<&str> = symbols(true).collect();
    let (walls, wall) = (symbols(false).count(), commonest(symbols(false)));
    let plain = || symbols(false).filter(|symbol| !on_floor.contains(symbol));
    let as_tiles = plain().filter(|&symbol| Some(symbol) == wall).count();
    let as_art = plain().filter(|symbol| !symbol.contains(char::is_alphanumeric)).count();
    [(as_tiles, false), (as_art, true)].into_iter().find(|(seen, _)| 4 * seen >= 3 * walls)
}

fn commonest<'a>(symbols: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut counts = HashMap::<&str, usize>::new();
    symbols.for_each(|symbol| *counts.entry(symbol).or_default() += 1);
    counts.into_iter().max_by_key(|&(symbol, count)| (count, symbol)).map(|(symbol, _)| symbol)
}

/// Fields with commas or spaces between them, or else one or two characters a tile.
fn as_tiles(block: &[&str], width: usize) -> Option<Rows> {
    let fields = |line: &&str| {
        let fields = line.split([',', ';', ' ', '\t', '[', ']']).filter(|field| !field.is_empty());
        Some(fields.map(str::to_owned).collect::<Vec<_>>()).filter(|fields| fields.len() == width)
    };
    let span = longest(block).div_ceil(width);
    block
        .iter()
        .map(fields)
        .collect::<Option<_>>()
        .or_else(|| matches!(span, 1 | 2).then(|| cut(block, width, |column| column * span)))
}

/// Posts of one character, with wider cells between them.
fn as_art(block: &[&str], width: usize) -> Option<Rows> {
    let pitch =
        longest(block).checked_sub(1)?.checked_div(width / 2).filter(|&pitch| pitch > 1 && width % 2 == 1)?;
    Some(cut(block, width, |column| column / 2 * pitch + column % 2))
}

fn longest(block: &[&str]) -> usize {
    block.iter().map(|line| line.trim_end().chars().count()).max().unwrap_or(0)
}

fn cut(block: &[&str], width: usize, first_of: impl Fn(usize) -> usize) -> Rows {
    let row = |line: &&str| {
        let symbols: Vec<char> = line.chars().collect();
        let tile = |column: usize| {
            symbols
                .iter()
                .take(first_of(column + 1))
                .skip(first_of(column))
                .collect::<String>()
                .trim()
                .to_owned()
        };
        (0..width).map(tile).collect()
    };
    block.iter().map(row).collect()
}

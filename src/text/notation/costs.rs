//! Writes the cost of each tile, in columns of one width.

use std::io::Write;

use super::trail::Trail;
use crate::error::Result;
use crate::maze::Maze;
use crate::text::marks::{Role, marks_of};

/// For flat tiles. A mark is followed by its tile's cost, unless that is 1 or a path is drawn.
pub(crate) fn write_costs(maze: &Maze, trail: Option<&Trail>, out: &mut dyn Write) -> Result<()> {
    let marks = marks_of(maze);
    let token = |position| {
        let Some(cost) = maze.cost(position) else { return "#".to_owned() };
        let tile = maze.topology().node(position);
        let letter = match marks.binary_search_by_key(&tile, |&(marked, _)| marked) {
            Ok(index) if marks[index].1 == Role::Start => "S",
            Ok(_) => "E",
            Err(_) => "",
        };
        let shows_cost = letter.is_empty() || cost != 1.0 && trail.is_none();
        if shows_cost { format!("{letter}{cost}") } else { letter.to_owned() }
    };
    let widest = maze.cells().map(|tile| token(tile).len()).max().unwrap_or(1);
    let star = trail.map(|trail| trail.paint("*")).unwrap_or_default();
    for row in 0..maze.height() {
        let mut line = String::new();
        for column in 0..maze.width() {
            let (tile, token) = (maze.topology().node((row, column)), token((row, column)));
            let sign =
                trail.filter(|_| !token.starts_with(['S', 'E'])).and_then(|trail| trail.sign(tile, &star));
            let padding = usize::from(column > 0) + widest - if sign.is_some() { 1 } else { token.len() };
            line.extend(std::iter::repeat_n(' ', padding));
            line.push_str(sign.as_deref().unwrap_or(&token));
        }
        // Without a separator, each digit of a lone column would be read as a tile.
        writeln!(out, "{line}{}", if maze.width() == 1 && widest > 1 { "," } else { "" })?;
    }
    Ok(())
}

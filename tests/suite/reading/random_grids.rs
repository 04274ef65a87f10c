//! Random grids, as other programs write them, are read rightly or refused.

use mazekit::{Maze, Puzzle, Reader};
use proptest::prelude::*;

use super::tiles::outcome;
use crate::oracle::seeded;

/// Rows of walls, with floor in two corners and a wall between.
fn grids() -> impl Strategy<Value = Vec<Vec<bool>>> {
    let rows = |(width, height)| {
        prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.35), width), height)
    };
    (3..8_usize, 3..8_usize).prop_flat_map(rows).prop_map(|mut rows| {
        (rows[0][0], rows[1][1]) = (false, true);
        *rows.last_mut().unwrap().last_mut().unwrap() = false;
        rows
    })
}

/// A table with the given labels. `{}` in one stands for its number.
fn table(
    grid: &[Vec<bool>],
    [floor, wall, gap]: [&str; 3],
    [corner, column, row]: [&str; 3],
    first: usize,
) -> String {
    let label = |pattern: &str, index: usize| pattern.replace("{}", &(first + index).to_string());
    let labels: Vec<String> = (0..grid[0].len()).map(|index| label(column, index)).collect();
    let top = if column.is_empty() { String::new() } else { format!("{corner}{}\n", labels.join(gap)) };
    let line = |(index, walls): (usize, &Vec<bool>)| {
        let tiles: Vec<&str> = walls.iter().map(|&is_wall| if is_wall { wall } else { floor }).collect();
        format!("{}{}\n", label(row, index), tiles.join(gap))
    };
    top + &grid.iter().enumerate().map(line).collect::<String>()
}

fn has_walls(maze: &Maze, grid: &[Vec<bool>]) -> bool {
    (maze.height(), maze.width()) == (grid.len(), grid[0].len())
        && (0..grid.len())
            .all(|row| (0..grid[0].len()).all(|column| maze.is_floor((row, column)) != grid[row][column]))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_table_from_any_program_is_read_rightly_or_refused(grid in grids()) {
        let commas = ["0", "1", ","];
        let pandas = [
            table(&grid, commas, [",", "{}", "{},"], 0),
            table(&grid, commas, ["", "{}", ""], 0),
            table(&grid, commas, ["", "", "{},"], 0),
            table(&grid, commas, [",", "col{}", "{},"], 0),
            table(&grid, ["0.0", "1.0", ","], [",", "{}", "{},"], 0),
            table(&grid, ["False", "True", "\t"], ["\t", "{}", "{}\t"], 0),
            table(&grid, ["0", "1", "  "], ["   ", "{}", "{}  "], 0),
        ];
        let r = [
            table(&grid, commas, ["\"\",", "\"V{}\"", "\"{}\","], 1),
            table(&grid, ["FALSE", "TRUE", ";"], ["", "\"X{}\"", ""], 1),
            table(&grid, ["0", "1", " "], ["", "\"V{}\"", "\"{}\" "], 1),
            table(&grid, ["0", "1", "    "], ["     ", "[,{}]", "[{},]    "], 1),
        ];
        let bare = |symbols| table(&grid, symbols, [""; 3], 0);
        let numpy = [
            bare(["0.000000000000000000e+00", "1.000000000000000000e+00", " "]),
            format!("# a maze\n{}", bare(commas)),
            format!("[[{}]]", bare(["0", "1", " "]).trim_end().replace('\n', "]\n [")),
        ];
        let spreadsheets = [
            format!("\u{feff}My maze;;\n;;\n{}", bare(["0", "1", ";"]).replace('\n', ";;\r\n")),
            bare(["0,0", "1,0", ";"]),
            bare(["\"0\"", "\"1\"", ","]),
            bare(["", "1", ","]),
        ];
        for text in [&pandas[..], &r, &numpy, &spreadsheets].concat() {
            // Only empty cells leave room for doubt about the walls.
            let has_empty_cells = text.chars().all(|symbol| "1,\n".contains(symbol));
            match outcome(&text) {
                Ok((Puzzle::Maze(read), is_warned)) => {
                    prop_assert!(has_walls(&read, &grid) || is_warned && has_empty_cells, "{}", text);
                }
                Ok(_) => prop_assert!(false, "a graph:\n{}", text),
                Err(error) => prop_assert!(error.contains("`from: grid`") || has_empty_cells, "{}\n{}", text, error),
            }
        }
    }

    #[test]
    fn a_damaged_row_is_never_passed_over(grid in grids(), place: prop::sample::Index, is_in_front: bool) {
        for symbols in [["0", "1", ","], ["0", "1", " "], [".", "#", ""], ["0", "1", ""]] {
            let good = table(&grid, symbols, [""; 3], 0);
            for slip in ["#REF!", "NaN", "?", "7"] {
                let mut lines: Vec<String> = good.lines().map(str::to_owned).collect();
                let line = &mut lines[place.index(grid.len())];
                let at = if is_in_front { 0 } else { line.len() - 1 };
                line.replace_range(at..=at, slip);
                let text = lines.join("\n");
                if let Ok((Puzzle::Maze(read), false)) = outcome(&text) {
                    prop_assert!(has_walls(&read, &grid), "{}", text);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// A byte order mark sends a file down the general path.
    #[test]
    fn streaming_changes_no_result(
        grid in grids(),
        symbols in prop::sample::select(vec![[" ", "#", ""], [".", "#", ""], ["0", "1", ""], ["0", "1", ","]]),
        blank_row in 0..4_usize,
        ending in prop::sample::select(vec!["", "\n", "\n\n", "\n \n", "\nThe end\n"]),
    ) {
        let (width, height) = (300, 230);
        let is_wall = |row: usize, column: usize| {
            row == 0 || ![0, 100, height - 1, height - 2][..=blank_row].contains(&row) && grid[row % 3][column % 3]
        };
        let rows: Vec<Vec<bool>> = (0..height).map(|row| (0..width).map(|column| is_wall(row, column)).collect()).collect();
        let text = table(&rows, symbols, [""; 3], 0).trim_end_matches('\n').to_owned() + ending;
        let read = |text: &str| Reader::new().read_maze(text.as_bytes()).map_err(|error| error.to_string());
        let marked = format!("\u{feff}{text}");
        prop_assert!(read(&text) == read(&marked));
    }
}

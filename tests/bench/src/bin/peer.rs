//! Does one job with a peer's library, as a process of its own, the way that library's docs suggest.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;

use amaze::generators::{Kruskal4, MazeGenerator2D};
use knossos::maze::{Algorithm, Eller, Image, OrthogonalMazeBuilder, Sidewinder};
use mazeir::algorithm::DepthFirst;
use mazeir::map::Orthogonal;
use mazeir::output::Draw;
use pathfinding::prelude::{astar, bfs, dfs};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["backtracker", side, file] => {
            let mut maze = Orthogonal::new(side.parse()?, side.parse()?);
            maze.depth_first_with_seed([1; 16]);
            maze.draw(BufWriter::new(File::create(file)?)).map_err(|_| "cannot draw".into())
        }
        ["kruskal", side] => {
            std::hint::black_box(Kruskal4::new_from_seed(1).generate(side.parse()?, side.parse()?));
            Ok(())
        }
        ["eller", side, file] => knossos_picture(Box::new(Eller), side.parse()?, file),
        ["sidewinder", side, file] => knossos_picture(Box::new(Sidewinder), side.parse()?, file),
        [search @ ("bfs" | "dfs"), file] => solve_grid(search, &fs::read(file)?),
        ["astar", map, scenarios] => {
            solve_scenarios(&fs::read_to_string(map)?, &fs::read_to_string(scenarios)?)
        }
        _ => Err("unknown job".into()),
    }
}

fn knossos_picture(algorithm: Box<dyn Algorithm>, side: usize, file: &str) -> Outcome {
    let maze = OrthogonalMazeBuilder::new().width(side).height(side).algorithm(algorithm).build();
    maze.save(file, Image::new().wall(1).passage(1).margin(0)).map_err(|error| error.to_string())?;
    Ok(())
}

/// Nodes are flat indices into a byte grid with a row of wall above and below.
fn solve_grid(search: &str, text: &[u8]) -> Outcome {
    let width = text.iter().position(|&byte| byte == b'\n').ok_or("no rows")?.div_ceil(2);
    let mut grid = vec![b'1'; width];
    grid.extend(text.iter().step_by(2));
    let (start, end) = (2 * width as u32, (grid.len() - width - 1) as u32);
    grid.extend(vec![b'1'; width]);
    let (grid, width) = (&grid, width as u32);
    let neighbours = |&at: &u32| {
        [at - width, at + 1, at + width, at - 1].into_iter().filter(|&next| grid[next as usize] == b'0')
    };
    let path = if search == "bfs" {
        bfs(&start, neighbours, |&at| at == end)
    } else {
        dfs(start, neighbours, |&at| at == end)
    };
    println!("Steps: {}", path.ok_or("no path")?.len() - 1);
    Ok(())
}

fn solve_scenarios(map: &str, scenarios: &str) -> Outcome {
    const STRAIGHT: u64 = 100_000_000;
    const DIAGONAL: u64 = 141_421_356;
    let rows: Vec<&[u8]> = map.lines().skip(4).map(str::as_bytes).collect();
    let is_floor = |x: i32, y: i32| rows.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&b'.');
    for line in scenarios.lines().skip(1) {
        let fields: Vec<f64> = line.split_whitespace().skip(4).map(str::parse).collect::<Result<_, _>>()?;
        let (start, goal) = ((fields[0] as i32, fields[1] as i32), (fields[2] as i32, fields[3] as i32));
        let moves = |&(x, y): &(i32, i32)| {
            let steps = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)].into_iter();
            let open = steps.filter(move |&(dx, dy)| {
                is_floor(x + dx, y + dy) && is_floor(x + dx, y) && is_floor(x, y + dy)
            });
            open.map(move |(dx, dy)| ((x + dx, y + dy), if dx * dy == 0 { STRAIGHT } else { DIAGONAL }))
        };
        let octile = |&(x, y): &(i32, i32)| {
            let (dx, dy) = (u64::from(x.abs_diff(goal.0)), u64::from(y.abs_diff(goal.1)));
            dx.abs_diff(dy) * STRAIGHT + dx.min(dy) * DIAGONAL
        };
        let (_, cost) = astar(&start, moves, octile, |&at| at == goal).ok_or("no path")?;
        if (cost as f64 / STRAIGHT as f64 - fields[4]).abs() > 0.01 {
            return Err("the peer's cost differs from the listed one".into());
        }
    }
    Ok(())
}

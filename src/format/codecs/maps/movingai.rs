//! Maps of the Moving AI benchmarks. `S` (swamp) and `G` (ground) are terrain here, not marks.

use std::io::Write;

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{Maze, Position};
use crate::text::notation::TileStyle;
use crate::text::plain::{Line, content, integer};

/// The type is among this many lines at the top, and the whole header among `HEADER_LINES`.
const TYPE_LINES: usize = 8;
const HEADER_LINES: usize = 12;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["map"],
    recognise,
    read: Some(read),
    write: Writer::Tiles(write, Holds::walls_only(Conventions::MovingAi)),
};

fn recognise(source: &Source<'_>) -> Fit {
    let head = || content(source.text).take(TYPE_LINES);
    let has = |word| head().any(|line| line.tokens().next() == Some(word));
    // The type may be damaged or lost.
    let has_header =
        has("height") && has("width") && has("map") && head().any(|line| line.text.starts_with(['@', 'T']));
    Fit::Signed.when(has_header || head().any(|line| line.tokens().eq(["type", "octile"])))
}

fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    let mut lines = content(source.text).map(|line| Line { text: line.text.trim(), ..line });
    let header: Vec<Line<'_>> =
        lines.by_ref().take_while(|line| line.text != "map").take(HEADER_LINES).collect();
    let side = |name: &str| {
        let given = header
            .iter()
            .find_map(|line| Some((integer(line.text.strip_prefix(name)?.trim())?, line.number)));
        given.ok_or_else(|| error!(Input, "the header gives no {name}"))
    };
    let ((width, _), (height, height_line)) = (side("width")?, side("height")?);
    let rows: Vec<Line<'_>> = lines.collect();
    if rows.len() != height {
        return Err(error!(Input, "the header claims {height} rows, but the file holds {}", rows.len())
            .on_line(height_line));
    }
    let terrain = terrain(source.hints.wall.as_deref());
    for row in &rows {
        let length = row.text.len();
        if let Some(column) = row.text.bytes().position(|byte| terrain[usize::from(byte)].is_none()) {
            let error = error!(Input, "this is no terrain of a Moving AI map; `wall` names the walls");
            return Err(error.at((row.number, column + 1)));
        } else if length != width {
            return Err(error!(Input, "the header claims {width} columns, but this row has {length}")
                .on_line(row.number));
        }
    }
    let maze = Maze::from_tiles(width, height, |(row, column)| {
        terrain[usize::from(rows[row].text.as_bytes()[column])] == Some(true)
    })?;
    let has_water = source.hints.wall.is_none() && rows.iter().any(|row| row.text.contains(['W', 'w']));
    let is_water = |(row, column): Position| rows[row].text.as_bytes()[column].eq_ignore_ascii_case(&b'W');
    let maze = if has_water { maze.with_water(is_water) } else { maze };
    Ok(Draft::new(maze, Conventions::MovingAi))
}

/// For each byte, whether it is floor, or nothing if it is no terrain.
fn terrain(walls: Option<&str>) -> [Option<bool>; 256] {
    std::array::from_fn(|byte| match ((byte as u8).to_ascii_uppercase(), walls) {
        (128.., _) => None,
        (_, Some(walls)) => Some(!walls.as_bytes().contains(&(byte as u8))),
        (b'.' | b'G' | b'S', None) => Some(true),
        // Trees and water cannot be entered from ordinary ground.
        (b'@' | b'O' | b'T' | b'W', None) => Some(false),
        _ => None,
    })
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", maze.height(), maze.width())?;
    if maze.water.is_none() {
        return TileStyle::new("@", ".", "").write(maze, None, out);
    }
    let symbol = |tile| match tile {
        _ if maze.is_water(tile) => 'W',
        _ if maze.is_land(tile) => '.',
        _ => '@',
    };
    for row in 0..maze.height() {
        writeln!(out, "{}", (0..maze.width()).map(|column| symbol((row, column))).collect::<String>())?;
    }
    Ok(())
}

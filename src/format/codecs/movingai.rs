//! Maps of the Moving AI benchmarks. `S` (swamp) and `G` (ground) are terrain here, not marks.

use std::io::Write;

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Holds, Writer};
use crate::format::notation::TileStyle;
use crate::format::source::{Custom, Draft, Source};
use crate::format::text::{Line, content, integer};
use crate::maze::Maze;

pub(super) const CODEC: Codec = Codec {
    extensions: &["map"],
    recognise: |source| content(source.text).take(8).any(|line| line.tokens().eq(["type", "octile"])),
    read: Some(read),
    write: Writer::Tiles(write, Holds::walls_only(Custom::MovingAi)),
};

fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    let mut lines = content(source.text).map(|line| Line { text: line.text.trim(), ..line });
    let header: Vec<Line<'_>> = lines.by_ref().take_while(|line| line.text != "map").take(12).collect();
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
    // Trees and water cannot be entered from ordinary ground.
    let walls = source.hints.wall.as_deref().unwrap_or("@OTW").as_bytes();
    let mut is_floor = [None; 256];
    (0..128)
        .filter(|byte| source.hints.wall.is_some() || b".GS".contains(byte))
        .for_each(|byte| is_floor[usize::from(byte)] = Some(true));
    walls.iter().for_each(|&byte| is_floor[usize::from(byte)] = Some(false));
    for row in &rows {
        if let Some(column) = row.text.bytes().position(|byte| is_floor[usize::from(byte)].is_none()) {
            return Err(error!(Input, "this is no terrain of a Moving AI map; --wall names the walls")
                .at((row.number, column + 1)));
        }
        if row.text.len() != width {
            return Err(error!(
                Input,
                "the header claims {width} columns, but this row has {}",
                row.text.len()
            )
            .on_line(row.number));
        }
    }
    let maze = Maze::from_tiles(width, height, |(row, column)| {
        is_floor[usize::from(rows[row].text.as_bytes()[column])] == Some(true)
    })?;
    Ok(Draft::new(maze, Custom::MovingAi))
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", maze.height(), maze.width())?;
    TileStyle::new("@", ".", "").write(maze, None, out)
}

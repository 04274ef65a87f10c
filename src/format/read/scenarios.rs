//! Moving AI scenario files: queries on one map, each with its published cost.

use crate::error::{Result, error};
use crate::maze::{Maze, Position};
use crate::text::plain::{self, decode, integer, number};

pub(crate) struct Scenario {
    pub(crate) start: Position,
    pub(crate) end: Position,
    pub(crate) listed_cost: f64,
}

/// A line holds a bucket, the map's name, width and height, the start and the end as x and y, and the cost.
pub(crate) fn read_scenarios(bytes: &[u8], maze: &Maze) -> Result<Vec<Scenario>> {
    let text = decode(bytes).ok_or_else(|| error!(Input, "this is not text, so it is no scenario file"))?;
    let mut scenarios = Vec::new();
    for line in plain::content(&text).filter(|line| !line.text.trim_start().starts_with("version")) {
        let fields: Vec<&str> = line.text.split_whitespace().collect();
        let [_, _, .., width, height, start_x, start_y, end_x, end_y, cost] = fields[..] else {
            return Err(
                error!(Input, "a scenario has 9 fields, and this has {}", fields.len()).on_line(line.number)
            );
        };
        let whole = |field| integer(field).ok_or_else(|| line.fault(field, "is not a whole number"));
        if (whole(width)?, whole(height)?) != (maze.width(), maze.height()) {
            return Err(error!(
                Input,
                "this scenario is for a map of {width}x{height}, not {}x{}",
                maze.width(),
                maze.height()
            )
            .on_line(line.number));
        }
        let position = |x, y| {
            let at = (whole(y)?, whole(x)?);
            maze.topology()
                .checked_node(at)
                .map(|_| at)
                .ok_or_else(|| line.fault(x, "begins a position outside the map"))
        };
        let listed_cost = number(cost).ok_or_else(|| line.fault(cost, "is not a cost"))?;
        scenarios.push(Scenario {
            start: position(start_x, start_y)?,
            end: position(end_x, end_y)?,
            listed_cost,
        });
    }
    if scenarios.is_empty() {
        return Err(error!(Input, "there are no scenarios in this file"));
    }
    Ok(scenarios)
}

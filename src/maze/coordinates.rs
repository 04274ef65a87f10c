//! A place as users write and read it: a row and a column, after its level if there are several.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Maze, Node, Place, Position, Spot};
use crate::error::{Result, error};

/// It is shown as `3,4`, as `(3, 4)` in the alternate form, and as a list in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coordinates {
    place: Place,
    has_level: bool,
}

impl Coordinates {
    pub(crate) fn numbers(&self) -> &[usize] {
        &self.place[usize::from(!self.has_level)..]
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [level, row, column] = self.place;
        match (self.has_level, f.alternate()) {
            (false, false) => write!(f, "{row},{column}"),
            (false, true) => write!(f, "({row}, {column})"),
            (true, false) => write!(f, "{level},{row},{column}"),
            (true, true) => write!(f, "({level}, {row}, {column})"),
        }
    }
}

impl Serialize for Coordinates {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.numbers().serialize(serializer)
    }
}

impl Maze {
    pub(crate) fn coordinates(&self, node: Node) -> Coordinates {
        Coordinates { place: self.topology().place(node), has_level: self.levels() > 1 }
    }

    /// The rows of one level.
    pub(crate) fn level_height(&self) -> usize {
        self.height() / self.levels()
    }

    /// The spot at a position that a user gave for the start or an end.
    pub(crate) fn spot_at(&self, (row, column): Position, role: &str) -> Result<Spot> {
        let rows = self.level_height();
        if self.levels() == 1 {
            self.spot_at_numbers(&[row, column], role)
        } else {
            self.spot_at_numbers(&[row / rows, row % rows, column], role)
        }
    }

    /// The same for `ROW,COL`, or `LEVEL,ROW,COL` where there are levels.
    pub(crate) fn spot_at_numbers(&self, numbers: &[usize], role: &str) -> Result<Spot> {
        let given = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        let (levels, rows) = (self.levels(), self.level_height());
        let (form, storeys) = if levels == 1 {
            ("ROW,COL", String::new())
        } else {
            ("LEVEL,ROW,COL", format!("{levels} levels, "))
        };
        let (level, row, column) = match *numbers {
            [row, column] if levels == 1 => (0, row, column),
            [level, row, column] if levels > 1 || level == 0 => (level, row, column),
            _ => {
                return Err(error!(
                    Usage,
                    "the {role} {given} does not fit this maze; `{role}` takes {form} from 0"
                ));
            }
        };
        let position = (level < levels && row < rows).then(|| (level * rows + row, column));
        match position.and_then(|position| self.topology().checked_node(position)) {
            Some(node) if self.layout.is_crossing(node) => {
                Err(error!(Usage, "the {role} {given} is in a crossing; give `{role}` a cell beside it"))
            }
            Some(node) if self.open.get(node) => Ok(Spot::on(node)),
            Some(_) => Err(error!(Usage, "the {role} {given} is on a wall; give `{role}` a floor position")),
            None => Err(error!(
                Usage,
                "the {role} {given} is outside the maze's {storeys}{rows} rows and {} columns; \
                 `{role}` takes {form} from 0",
                self.width()
            )),
        }
    }
}

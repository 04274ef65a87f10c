//! Decides which symbols of a sheet are wall, floor and marks.

use super::symbols::{BLANK, Sheet, Symbol};
use crate::error::{Error, Notes, Result, error, first_few, quoted};
use crate::maze::{Maze, Port, Spot};
use crate::text::hints::{Hints, is_symbol};
use crate::text::marks::{Marks, Role, arrow_heading, usual_role};
use crate::text::notation::TileStyle;
use crate::text::plain::{Skipped, not_a_maze, number};

/// Symbols that are taken for wall without being told.
pub(super) const WALLS: [&str; 15] =
    ["█", "#", "%", "@", "X", "x", "*", "▓", "■", "⬛", "🧱", "W", "w", "▒", "1"];
/// Symbols that are taken for floor, or for a path drawn on it, without a warning.
pub(super) const FLOORS: [&str; 15] =
    [BLANK, ".", "-", "_", "0", "O", "o", "·", "░", "⬜", "□", "*", "+", "•", "c"];
/// With more unknown symbols than this, a text is no maze with a few items in it.
const MOST_STRANGERS: usize = 6;
/// Short rows are padded to at most this many times the tiles in the file, and `FREE_PADDING` more.
const MOST_GROWTH: usize = 16;
const FREE_PADDING: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Wall,
    Floor,
    Mark(Role),
    /// Floor, and an entrance if it points in through the border.
    Arrow(Port),
}

/// A maze of tiles with the marks that its text has, and how that text was written.
pub(crate) struct TileMaze {
    pub(crate) maze: Maze,
    pub(crate) style: TileStyle,
    /// Whether wall and floor are numbers.
    pub(crate) is_numeric: bool,
    pub(crate) skipped: Skipped,
}

pub(crate) fn interpret(sheet: &Sheet, hints: &Hints, notes: &mut Notes) -> Result<TileMaze> {
    hints.check_symbols(|symbol| sheet.count(symbol) > 0)?;
    let legend = Legend::new(sheet, hints, notes)?;
    let floor = legend.usual_floor();
    // With neither wall nor floor to be seen, only a start and an end make a maze.
    let is_bare = legend.wall.is_none() && floor.is_none_or(|floor| floor == BLANK);
    if is_bare && sheet.tile_count() - sheet.count(BLANK) != 2 {
        return Err(not_a_maze());
    }
    if hints.wall.is_some() && legend.wall.is_none() {
        notes.warn("no symbol that `wall` names is in this maze, so it has no walls");
    }
    check_row_lengths(sheet, floor.map_or(!legend.is_numeric, |floor| floor == BLANK))?;

    let mut maze = Maze::from_tiles(sheet.width(), sheet.height(), |(row, column)| {
        sheet.row(row).get(column).is_none_or(|&id| legend.meanings[usize::from(id)] != Meaning::Wall)
    })?;
    let mut marks = legend.find_marks(&maze)?;
    add_header_marks(sheet, &maze, hints, &mut marks)?;
    marks.apply(&mut maze);
    Ok(TileMaze {
        maze,
        style: legend.style(),
        is_numeric: legend.is_numeric,
        skipped: sheet.skipped.clone(),
    })
}

struct Legend<'a> {
    sheet: &'a Sheet,
    hints: &'a Hints,
    /// The main wall symbol.
    wall: Option<&'a str>,
    is_numeric: bool,
    /// For each of the sheet's symbols.
    meanings: Vec<Meaning>,
}

impl<'a> Legend<'a> {
    fn new(sheet: &'a Sheet, hints: &'a Hints, notes: &mut Notes) -> Result<Self> {
        let named = sheet.symbols.iter().filter(|symbol| hints.is_wall(&symbol.text));
        let wall = if hints.wall.is_some() {
            named.max_by_key(|symbol| symbol.count)
        } else {
            infer_wall(sheet, hints)
        };
        let wall = wall.map(|wall| &*wall.text);
        let is_numeric = wall.map_or(sheet.count("0") + sheet.count("1") > 0, |wall| number(wall).is_some());
        let mut legend = Self { sheet, hints, wall, is_numeric, meanings: Vec::new() };
        let mut strangers = Vec::new();
        for symbol in &sheet.symbols {
            let meaning = legend.meaning_of(&symbol.text);
            if meaning.is_none() {
                if strangers.len() >= MOST_STRANGERS || !legend.can_pass_for_floor(symbol) {
                    return Err(legend.unknown(&symbol.text).at(symbol.places[0]));
                }
                strangers.push(quoted(&symbol.text));
            }
            legend.meanings.push(meaning.unwrap_or(Meaning::Floor));
        }
        if !strangers.is_empty() {
            let strangers = first_few(strangers.into_iter());
            notes
                .warn(format!("taking {strangers} for floor; `wall`, `start` and `end` give other meanings"));
        }
        Ok(legend)
    }

    fn meaning_of(&self, text: &str) -> Option<Meaning> {
        if let Some(role) = self.hints.role(text, self.role_without_flags(text)) {
            Some(Meaning::Mark(role))
        } else if Some(text) == self.wall || self.hints.is_wall(text) {
            Some(Meaning::Wall)
        } else if let Some(heading) = text.parse().ok().and_then(arrow_heading) {
            Some(Meaning::Arrow(heading))
        } else {
            self.is_floor(text).then_some(Meaning::Floor)
        }
    }

    fn role_without_flags(&self, text: &str) -> Option<Role> {
        let has_two_and_three = || self.sheet.count("2") == 1 && self.sheet.count("3") > 0;
        let is_pacman = || self.wall == Some("%") && self.sheet.count("P") > 0;
        match text {
            "2" if self.is_numeric && has_two_and_three() => Some(Role::Start),
            "3" if self.is_numeric && (has_two_and_three() || self.hints.start.is_some()) => Some(Role::End),
            "." if is_pacman() => Some(Role::End),
            _ => usual_role(text),
        }
    }

    fn is_floor(&self, text: &str) -> bool {
        let lacks = |text| self.sheet.count(text) == 0;
        match text {
            // Where floor has a number, a blank is a missing value.
            BLANK if self.is_numeric => lacks("0") || self.hints.is_wall("0") && lacks("1"),
            _ if self.hints.wall.is_some() => is_symbol(text) || number(text).is_some(),
            "0" => true,
            _ if self.is_numeric => text == "2" || lacks("0") && FLOORS.contains(&text),
            _ => FLOORS.contains(&text),
        }
    }

    /// Whether an unknown symbol is likely an item or a monster, rather than another kind of wall.
    fn can_pass_for_floor(&self, symbol: &Symbol) -> bool {
        let text = &*symbol.text;
        let could_be_wall =
            WALLS.contains(&text) && symbol.count > 2 && text != "x" || ["|", "="].contains(&text);
        self.wall.is_some() && !self.is_numeric && is_symbol(text) && !could_be_wall
    }

    fn unknown(&self, text: &str) -> Error {
        let name = quoted(text);
        match text {
            BLANK => error!(Input, "a value is missing here"),
            _ if self.is_numeric => {
                error!(Input, "{name} is no tile: 1 is wall and 0 is floor; `wall` names other walls")
            }
            _ => error!(Input, "cannot tell whether {name} is wall or floor; `wall` names the wall symbols"),
        }
    }

    fn symbols_meaning(&self, wanted: Meaning) -> impl Iterator<Item = &'a Symbol> {
        let symbols = self.sheet.symbols.iter().zip(&self.meanings);
        symbols.filter(move |(_, meaning)| **meaning == wanted).map(|(symbol, _)| symbol)
    }

    /// The commonest floor symbol that is no drawn path.
    fn usual_floor(&self) -> Option<&'a str> {
        let floors =
            self.symbols_meaning(Meaning::Floor).filter(|symbol| !["2", "*"].contains(&&*symbol.text));
        floors.max_by_key(|symbol| symbol.count).map(|symbol| &*symbol.text)
    }

    fn style(&self) -> TileStyle {
        let mark = |role, letter| match self.symbols_meaning(Meaning::Mark(role)).next() {
            // A 2 cannot mark the start of a path that is drawn in 2s.
            Some(mark) if number(&mark.text).is_some() => letter,
            Some(mark) => &*mark.text,
            None => "",
        };
        let (wall, floor) = if self.is_numeric { ("1", "0") } else { ("#", BLANK) };
        TileStyle {
            start: mark(Role::Start, "S").to_owned(),
            end: mark(Role::End, "E").to_owned(),
            ..TileStyle::new(
                self.wall.unwrap_or(wall),
                self.usual_floor().unwrap_or(floor),
                self.sheet.separator,
            )
        }
    }

    fn find_marks(&self, maze: &Maze) -> Result<Marks> {
        let mut marks = Marks::default();
        if self.meanings.iter().all(|meaning| matches!(meaning, Meaning::Wall | Meaning::Floor)) {
            return Ok(marks);
        }
        let mut is_seen = vec![false; self.meanings.len()];
        for row in 0..self.sheet.height() {
            for (column, id) in self.sheet.row(row).iter().map(|&id| usize::from(id)).enumerate() {
                let spot = || Spot::on(maze.topology().node((row, column)));
                // An arrow that points north comes in through the bottom row, and so on round.
                let points_in = |heading: Port| {
                    [row + 1 == maze.height(), column == 0, row == 0, column + 1 == maze.width()][heading]
                };
                match self.meanings[id] {
                    Meaning::Mark(role) => {
                        marks.add(role, spot(), self.sheet.symbols[id].places[usize::from(is_seen[id])])?;
                        is_seen[id] = true;
                    }
                    Meaning::Arrow(heading) if points_in(heading) => _ = marks.arrow_in.get_or_insert(spot()),
                    _ => {}
                }
            }
        }
        Ok(marks)
    }
}

/// Of the usual wall symbols, the one that is most often in the border, or failing that anywhere.
fn infer_wall<'a>(sheet: &'a Sheet, hints: &Hints) -> Option<&'a Symbol> {
    let in_border = sheet.border_counts();
    let is_numeric = 2 * (sheet.count("0") + sheet.count("1")) > sheet.tile_count() && sheet.count("1") > 0;
    let is_candidate =
        |text: &str| WALLS.contains(&text) && !hints.names(text) && (text == "1" || !is_numeric);
    // Stars also draw paths, so they come last unless they line the border.
    let rank = |&(symbol, in_border): &(&Symbol, usize)| {
        (symbol.text != "*" || 2 * in_border > sheet.height() + sheet.width(), in_border, symbol.count)
    };
    let candidates = sheet.symbols.iter().zip(in_border).filter(|(symbol, _)| is_candidate(&symbol.text));
    candidates.max_by_key(rank).map(|(symbol, _)| symbol)
}

/// Where blanks are floor, an editor may have trimmed them. Otherwise all rows must be of one length.
fn check_row_lengths(sheet: &Sheet, blanks_are_floor: bool) -> Result<()> {
    if sheet.width() == 0 {
        return Err(not_a_maze());
    }
    // Padding must not turn a few bytes into a huge maze.
    if blanks_are_floor
        && sheet.width().saturating_mul(sheet.height()) <= MOST_GROWTH * sheet.tile_count() + FREE_PADDING
    {
        return Ok(());
    }
    let mut lengths: Vec<usize> = (0..sheet.height()).map(|row| sheet.row(row).len()).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    let Some(row) = (0..sheet.height()).find(|&row| sheet.row(row).len() != usual) else { return Ok(()) };
    let length = sheet.row(row).len();
    let fault = if length < usual { "short" } else { "long" };
    let error = error!(Input, "this row is too {fault}: it has {length} tiles where the others have {usual}");
    Err(error.on_line(sheet.line_of(row)))
}

fn add_header_marks(sheet: &Sheet, maze: &Maze, hints: &Hints, marks: &mut Marks) -> Result<()> {
    let Some([start, end]) = sheet.header_ends else { return Ok(()) };
    for (((row, column), line), role, name) in [(start, Role::Start, "start"), (end, Role::End, "end")] {
        if hints.overrules(role) {
            continue;
        }
        let Ok(spot) = maze.spot_at((row, column), name) else {
            let error =
                error!(Input, "the {name}, x {column} and y {row}, is not on floor; `{name}` picks another");
            return Err(error.on_line(line));
        };
        marks.add(role, spot, (line, 1))?;
    }
    Ok(())
}

//! Decides which symbols of a sheet are wall, floor and marks.

use super::customs::{customary_role, lone_letters};
use super::header::add_header_marks;
use super::key::Sense;
use super::lengths::{check_row_lengths, has_trimmed_margins, warn_of_long_rows};
use super::places;
use super::symbols::{BLANK, Sheet, Symbol};
use super::walls::{FLOORS, WALLS, infer_wall, is_drawn_path, is_high_digit, is_walled, wall_on_blanks};
use crate::error::{Error, Notes, Result, error, first_few, quoted};
use crate::maze::{Maze, Port, Spot};
use crate::text::hints::{Hints, is_symbol};
use crate::text::lone_letters::LoneLetters;
use crate::text::marks::{Marks, Role, arrow_heading};
use crate::text::notation::TileStyle;
use crate::text::plain::{Skipped, not_a_maze, number, starts_with_cell_error};

/// With more unknown symbols than this, a text is no maze with a few items in it, unless it is walled.
const MOST_STRANGERS: usize = 6;
/// A second wall symbol that is this much rarer, and no part of the outer wall, is an item.
const WALLS_PER_ITEM: usize = 10;
/// More different numbers than this look like costs.
const MOST_TILE_NUMBERS: usize = 3;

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
    // Where a blank is the void outside the walls, so is what a short row lacks.
    let is_void_wall = sheet.key.is_scene && hints.wall.is_none();
    check_row_lengths(
        sheet,
        is_void_wall
            || !legend.is_numeric && has_trimmed_margins(sheet)
            || floor.map_or(!legend.is_numeric || sheet.has_blank_row(), |floor| floor == BLANK),
    )?;
    warn_of_long_rows(sheet, legend.wall, notes);
    sheet.doubts.iter().for_each(|doubt| notes.warn(doubt));
    legend.warn_of_costs(notes);

    let mut maze = Maze::from_tiles(sheet.width(), sheet.height(), |(row, column)| {
        sheet
            .row(row)
            .get(column)
            .map_or(!is_void_wall, |&id| legend.meanings[usize::from(id)] != Meaning::Wall)
    })?;
    let mut marks = legend.find_marks(&maze)?;
    add_header_marks(sheet, &maze, hints, &mut marks, notes)?;
    places::add_marks(&sheet.places, &maze, hints, &mut marks, notes)?;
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
    lone_letters: Option<LoneLetters>,
    /// For each of the sheet's symbols.
    meanings: Vec<Meaning>,
}

impl<'a> Legend<'a> {
    fn new(sheet: &'a Sheet, hints: &'a Hints, notes: &mut Notes) -> Result<Self> {
        let wall = infer_wall(sheet, hints).map(|wall| &*wall.text);
        let is_numeric = wall.map_or(sheet.count("0") + sheet.count("1") > 0, |wall| number(wall).is_some());
        let lone_letters = lone_letters(sheet, wall, is_numeric, hints);
        lone_letters.inspect(|letters| letters.warn(hints, notes));
        let mut legend = Self { sheet, hints, wall, is_numeric, lone_letters, meanings: Vec::new() };
        let mut strangers = Vec::new();
        for symbol in &sheet.symbols {
            let meaning = legend.meaning_of(&symbol.text);
            if meaning.is_none() {
                let is_too_many = strangers.len() >= MOST_STRANGERS && !is_walled(sheet);
                if is_too_many || !legend.can_pass_for_floor(symbol) {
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
        } else if Some(text) == self.wall || self.hints.is_wall(text) || self.sense(text) == Some(Sense::Wall)
        {
            Some(Meaning::Wall)
        } else if self.sense(text) == Some(Sense::Floor) {
            Some(Meaning::Floor)
        } else if let Some(heading) = text.parse().ok().and_then(arrow_heading) {
            Some(Meaning::Arrow(heading))
        } else {
            self.is_floor(text).then_some(Meaning::Floor)
        }
    }

    /// What the file's legend says of a symbol. `wall` overrules it on walls and floor.
    fn sense(&self, text: &str) -> Option<Sense> {
        self.sheet
            .key
            .sense(text)
            .filter(|sense| self.hints.wall.is_none() || matches!(sense, Sense::Mark(_)))
    }

    fn role_without_flags(&self, text: &str) -> Option<Role> {
        match self.sense(text) {
            Some(Sense::Mark(role)) => Some(role),
            Some(_) => None,
            None => (self.lone_letters.and_then(|letters| letters.role(text)))
                .or_else(|| customary_role(text, self.sheet, self.wall, self.is_numeric, self.hints))
                .filter(|&role| !self.sheet.key.has(Sense::Mark(role))),
        }
    }

    fn is_floor(&self, text: &str) -> bool {
        let lacks = |text| self.sheet.count(text) == 0;
        match text {
            // Where floor has a number, a blank is a missing value.
            BLANK if self.is_numeric => lacks("0") || self.is_wall_of_zeros() && lacks("1"),
            _ if self.hints.wall.is_some() => is_symbol(text) || number(text).is_some(),
            "0" => true,
            _ if self.is_numeric => text == "2" || lacks("0") && FLOORS.contains(&text),
            _ => FLOORS.contains(&text),
        }
    }

    fn is_wall_of_zeros(&self) -> bool {
        self.hints.is_wall("0") || wall_on_blanks(self.sheet).is_some_and(|wall| wall.text == "0")
    }

    /// Whether an unknown symbol is likely an item or a monster, rather than another kind of wall.
    fn can_pass_for_floor(&self, symbol: &Symbol) -> bool {
        let text = &*symbol.text;
        let is_cost = text == "1" && self.sheet.count_where(is_high_digit) > 0;
        let is_rare = || {
            let mut symbols = self.sheet.symbols.iter().zip(self.sheet.border_counts());
            is_walled(self.sheet)
                && WALLS_PER_ITEM * symbol.count <= self.wall.map_or(0, |wall| self.sheet.count(wall))
                && symbols.any(|(own, in_border)| own.text == text && in_border == 0)
        };
        let could_be_wall =
            WALLS.contains(&text) && symbol.count > 2 && text != "x" && !is_cost && !is_rare();
        // Among numbers, only the letters of a walled level are items.
        let is_item = || text.starts_with(char::is_alphabetic) && is_walled(self.sheet);
        let has_floor = self.sheet.count_where(|text| FLOORS.contains(&text)) > 0;
        let is_stroke = text == "|" || text == "=" && has_floor;
        self.wall.is_some()
            && is_symbol(text)
            && !is_stroke
            && if self.is_numeric { is_item() } else { !could_be_wall || self.is_drawn_path(text) }
    }

    fn is_drawn_path(&self, text: &str) -> bool {
        is_drawn_path(self.sheet, text, |text| self.hints.role(text, self.role_without_flags(text)).is_some())
    }

    /// Numbers that are all taken for floor may have been meant to differ.
    fn warn_of_costs(&self, notes: &mut Notes) {
        let floors = self.symbols_meaning(Meaning::Floor).map(|symbol| &*symbol.text);
        let mut numbers: Vec<&str> =
            floors.filter(|text| number(text).is_some() && self.sense(text).is_none()).collect();
        let is_only_twos = numbers == ["2"] && self.hints.wall.is_none();
        if numbers.contains(&"2") && !is_only_twos && self.is_drawn_path("2") {
            numbers.retain(|&text| text != "2");
        }
        if numbers.len() > 1 || is_only_twos && !self.is_drawn_path("2") {
            let numbers = first_few(numbers.into_iter().map(quoted));
            notes.warn(format!(
                "taking {numbers} for plain floor; if these are costs, `from: costs` counts them"
            ));
        }
    }

    fn unknown(&self, text: &str) -> Error {
        let name = quoted(text);
        match text {
            BLANK => error!(Input, "a value is missing here"),
            _ if starts_with_cell_error(text) => {
                error!(Input, "{name} is a spreadsheet's error, where a tile should be")
            }
            _ if number(text).is_some()
                && self.sheet.symbols.iter().filter(|symbol| number(&symbol.text).is_some()).count()
                    > MOST_TILE_NUMBERS =>
            {
                error!(
                    Input,
                    "{name} is no tile; `from: costs` reads numbers as costs, and `wall` names the walls among plain floor"
                )
            }
            _ if self.is_numeric && number(text).is_some() => error!(
                Input,
                "{name} is no tile: 1 is wall and 0 is floor; `wall` names other walls, and `from: costs` reads costs"
            ),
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

//! Decides which symbols of a sheet are wall, floor and marks.

use super::{BLANK, Sheet, Symbol};
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::format::notation::{Notation, TileStyle};
use crate::format::reader::not_a_maze;
use crate::format::source::{Custom, Draft, Hints, Marks, Role, arrow_heading, usual_role};
use crate::format::text::number;
use crate::maze::{Maze, Spot};

/// Symbols that are taken for wall without being told.
const WALLS: [&str; 15] = ["█", "#", "%", "@", "X", "x", "*", "▓", "■", "⬛", "🧱", "W", "w", "▒", "1"];
/// Symbols that are taken for floor, or for a path drawn on it, without a warning.
const FLOORS: [&str; 15] = [BLANK, ".", "-", "_", "0", "O", "o", "·", "░", "⬜", "□", "*", "+", "•", "c"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Wall,
    Floor,
    Mark(Role),
    /// Floor, and an entrance if it points in through the border.
    Arrow(usize),
}

pub(super) fn interpret(sheet: &Sheet, hints: &Hints, notes: &mut Notes) -> Result<Draft> {
    hints.check_symbols(|symbol| sheet.count(symbol) > 0)?;
    let wall = match hints.wall {
        Some(_) => sheet
            .symbols
            .iter()
            .filter(|symbol| hints.is_wall(&symbol.text))
            .max_by_key(|symbol| symbol.count),
        None => infer_wall(sheet, hints),
    };
    let is_numeric =
        wall.map_or(sheet.count("0") + sheet.count("1") > 0, |wall| number(&wall.text).is_some());
    let meanings = meanings(sheet, hints, wall.map(|wall| &*wall.text), is_numeric, notes)?;
    let with_meaning = |wanted| {
        sheet
            .symbols
            .iter()
            .zip(&meanings)
            .filter(move |(_, meaning)| **meaning == wanted)
            .map(|(symbol, _)| symbol)
    };
    let floor = with_meaning(Meaning::Floor)
        .filter(|symbol| !["2", "*"].contains(&&*symbol.text))
        .max_by_key(|symbol| symbol.count);
    if wall.is_none()
        && floor.is_none_or(|floor| floor.text == BLANK)
        && sheet.tiles.len() - sheet.count(BLANK) != 2
    {
        return Err(not_a_maze());
    }
    if hints.wall.is_some() && wall.is_none() {
        notes.warn("no symbol that --wall names is in this maze, so it has no walls");
    }
    check_row_lengths(sheet, floor.map_or(!is_numeric, |floor| floor.text == BLANK))?;

    let meaning_at = |(row, column): (usize, usize)| {
        sheet.row(row).get(column).map_or(Meaning::Floor, |&id| meanings[usize::from(id)])
    };
    let mut maze =
        Maze::from_tiles(sheet.width(), sheet.rows.len(), |position| meaning_at(position) != Meaning::Wall)?;
    find_marks(sheet, &meanings, &maze, hints)?.apply(&mut maze);

    let text =
        |symbol: Option<&Symbol>, otherwise: &str| symbol.map_or(otherwise, |symbol| &symbol.text).to_owned();
    // A 2 cannot mark the start of a path that is drawn in 2s.
    let mark = |role, letter| {
        with_meaning(Meaning::Mark(role))
            .next()
            .map_or("", |mark| if number(&mark.text).is_some() { letter } else { &mark.text })
            .to_owned()
    };
    let style = TileStyle {
        wall: text(wall, if is_numeric { "1" } else { "#" }),
        floor: text(floor, if is_numeric { "0" } else { BLANK }),
        separator: sheet.separator.to_owned(),
        start: mark(Role::Start, "S"),
        end: mark(Role::End, "E"),
    };
    Ok(Draft {
        notation: Some(Notation::Tiles(style)),
        ..Draft::new(maze, if is_numeric { Custom::Numeric } else { Custom::Plain })
    })
}

/// Of the usual wall symbols, the one that is most often in the border, or failing that anywhere.
fn infer_wall<'a>(sheet: &'a Sheet, hints: &Hints) -> Option<&'a Symbol> {
    let mut in_border = vec![0_usize; sheet.symbols.len()];
    for row in 0..sheet.rows.len() {
        let tiles = sheet.row(row);
        let step = if row == 0 || row + 1 == sheet.rows.len() { 1 } else { tiles.len().max(2) - 1 };
        tiles.iter().step_by(step).for_each(|&id| in_border[usize::from(id)] += 1);
    }
    let is_numeric = 2 * (sheet.count("0") + sheet.count("1")) > sheet.tiles.len() && sheet.count("1") > 0;
    let is_candidate =
        |text: &str| WALLS.contains(&text) && !hints.names(text) && (text == "1" || !is_numeric);
    // Stars are walls only where nothing else could be, since they also draw paths.
    let rank = |&(symbol, in_border): &(&Symbol, usize)| {
        (symbol.text != "*" || 2 * in_border > sheet.rows.len() + sheet.width(), in_border, symbol.count)
    };
    sheet
        .symbols
        .iter()
        .zip(in_border)
        .filter(|(symbol, _)| is_candidate(&symbol.text))
        .max_by_key(rank)
        .map(|(symbol, _)| symbol)
}

fn meanings(
    sheet: &Sheet,
    hints: &Hints,
    wall: Option<&str>,
    is_numeric: bool,
    notes: &mut Notes,
) -> Result<Vec<Meaning>> {
    let has_two_and_three = is_numeric && sheet.count("2") == 1 && sheet.count("3") > 0;
    let is_pacman = wall == Some("%") && sheet.count("P") > 0;
    let mut strangers = Vec::new();
    let mut meanings = Vec::new();
    for symbol in &sheet.symbols {
        let text = &*symbol.text;
        let usual = match text {
            "2" if has_two_and_three => Some(Role::Start),
            "3" if has_two_and_three || is_numeric && hints.start.is_some() => Some(Role::End),
            "." if is_pacman => Some(Role::End),
            _ => usual_role(text),
        };
        let is_one_character = text.chars().count() == 1;
        let is_floor = match text {
            BLANK if is_numeric => sheet.count("0") == 0 || hints.is_wall("0") && sheet.count("1") == 0,
            _ if hints.wall.is_some() => is_one_character || number(text).is_some(),
            _ if is_numeric => ["0", "2"].contains(&text) || sheet.count("0") == 0 && FLOORS.contains(&text),
            _ => FLOORS.contains(&text),
        };
        meanings.push(match (hints.role(text, usual), text.chars().next().and_then(arrow_heading)) {
            (Some(role), _) => Meaning::Mark(role),
            _ if Some(text) == wall || hints.is_wall(text) => Meaning::Wall,
            (_, Some(heading)) if is_one_character => Meaning::Arrow(heading),
            _ if is_floor => Meaning::Floor,
            _ => {
                let place = symbol.places[0];
                let could_be_wall =
                    WALLS.contains(&text) && symbol.count > 2 && text != "x" || "|=".contains(text);
                if text == BLANK {
                    return Err(error!(Input, "a value is missing here").at(place));
                } else if is_numeric {
                    return Err(error!(
                        Input,
                        "{} is no tile: 1 is wall and 0 is floor; --wall names other walls",
                        quoted(text)
                    )
                    .at(place));
                } else if wall.is_none() || could_be_wall || strangers.len() >= 6 || !is_one_character {
                    return Err(error!(
                        Input,
                        "cannot tell whether {} is wall or floor; --wall names the wall symbols",
                        quoted(text)
                    )
                    .at(place));
                }
                strangers.push(quoted(text));
                Meaning::Floor
            }
        });
    }
    if !strangers.is_empty() {
        notes.warn(format!(
            "taking {} for floor; --wall, --start and --end give other meanings",
            first_few(strangers.into_iter())
        ));
    }
    Ok(meanings)
}

/// Where blanks are floor, an editor may have trimmed them. Otherwise all rows must be of one length.
fn check_row_lengths(sheet: &Sheet, blanks_are_floor: bool) -> Result<()> {
    let lengths = || (0..sheet.rows.len()).map(|row| sheet.row(row).len());
    let mut sorted: Vec<usize> = lengths().collect();
    sorted.sort_unstable();
    let usual = sorted.get(sorted.len() / 2).copied().filter(|_| sheet.width() > 0).ok_or_else(not_a_maze)?;
    // Padding must not turn a few bytes into a huge maze.
    let is_mostly_padding = sheet.width().saturating_mul(sheet.rows.len()) > 16 * sheet.tiles.len() + 4096;
    match lengths().enumerate().find(|&(_, length)| length != usual) {
        Some((row, length)) if !blanks_are_floor || is_mostly_padding => {
            let fault = if length < usual { "short" } else { "long" };
            Err(error!(Input, "this row is too {fault}: it has {length} tiles where the others have {usual}")
                .on_line(sheet.rows[row].0))
        }
        _ => Ok(()),
    }
}

fn find_marks(sheet: &Sheet, meanings: &[Meaning], maze: &Maze, hints: &Hints) -> Result<Marks> {
    let mut marks = Marks::default();
    let mut seen = vec![0; meanings.len()];
    let has_marks = meanings.iter().any(|meaning| matches!(meaning, Meaning::Mark(_) | Meaning::Arrow(_)));
    for row in (0..sheet.rows.len()).filter(|_| has_marks) {
        for (column, id) in sheet.row(row).iter().map(|&id| usize::from(id)).enumerate() {
            let spot = || Spot::on(maze.topology().node((row, column)));
            match meanings[id] {
                Meaning::Mark(role) => {
                    marks.add(role, spot(), sheet.symbols[id].places[std::mem::replace(&mut seen[id], 1)])?
                }
                Meaning::Arrow(heading)
                    if [row + 1 == maze.height(), column == 0, row == 0, column + 1 == maze.width()]
                        [heading] =>
                {
                    marks.arrow_in.get_or_insert(spot());
                }
                _ => {}
            }
        }
    }
    let from_header =
        sheet.header_ends.into_iter().flatten().zip([(Role::Start, "start"), (Role::End, "end")]);
    for (((row, column), line), (role, name)) in
        from_header.filter(|(_, (role, _))| hints.role("", Some(*role)) != Some(Role::Overruled))
    {
        let spot = maze.spot_at((row, column), name).map_err(|_| {
            error!(Input, "the {name}, x {column} and y {row}, is not on floor; --{name} picks another")
                .on_line(line)
        })?;
        marks.add(role, spot, (line, 1))?;
    }
    Ok(marks)
}

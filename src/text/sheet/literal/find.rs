//! Gathers the arrays of a program from the inside out: values make a list, and lists make an array.

use super::array::Array;
use super::strings::is_row;
use super::tokens::{Kind, Token, Tokens};
use crate::error::{Error, Result, error, quoted};
use crate::text::plain::{Place, integer};
use crate::{limits, memory};

/// Only so much of a line is looked at for a declaration or a statement.
const LONGEST_LEAD: usize = 200;
/// What the tokens so far will yet take is asked for after every so many.
const TOKENS_PER_CHECK: u64 = 1 << 18;
const BYTES_PER_TOKEN: u64 = 100;

/// A bracket with nothing but values in it, or a string.
struct List<'a> {
    values: Vec<Token<'a>>,
    /// Where it opens.
    place: Place,
    /// Whether its bracket is round, so that it may be no more than the arguments of a call.
    is_round: bool,
}

enum Item<'a> {
    Token(Token<'a>),
    List(List<'a>),
    /// An array that is complete, or code with brackets in it.
    Done,
}

/// A bracket that is open, and what it holds so far.
struct Bracket<'a> {
    opener: Token<'a>,
    /// The word before it.
    name: &'a str,
    items: Vec<Item<'a>>,
}

struct Finder<'a> {
    lines: Vec<&'a str>,
    arrays: Vec<Array<'a>>,
}

/// In the order of their lines.
pub(super) fn arrays(text: &str) -> Result<Vec<Array<'_>>> {
    let mut finder = Finder { lines: text.lines().collect(), arrays: Vec::new() };
    let (mut open, mut outside, mut name) = (Vec::<Bracket<'_>>::new(), Vec::new(), "");
    // Until something is assigned, quotes may be those of a spreadsheet.
    let mut is_program = false;
    let mut kept: u64 = 0;
    for token in Tokens::new(text) {
        is_program |= token.text == "=";
        let item = match token.kind {
            Kind::Name => None,
            Kind::Open => {
                open.push(Bracket { opener: token, name, items: Vec::new() });
                match limits::check_nesting(open.len()) {
                    // Round brackets may be tiles, or prose.
                    Err(_) if token.text == "(" => return Ok(Vec::new()),
                    checked => checked.map_err(|error| error.at(token.place))?,
                }
                None
            }
            Kind::Close => open.pop().map_or(Some(Item::Done), |bracket| finder.close(bracket, true)),
            _ if open.is_empty() && !(is_program && is_row(&token)) => Some(Item::Done),
            _ => Some(Item::Token(token)),
        };
        if !open.is_empty() || is_program {
            kept += 1;
            if kept.is_multiple_of(TOKENS_PER_CHECK) {
                memory::check_reading(kept * BYTES_PER_TOKEN)?;
            }
        }
        name = if token.kind == Kind::Name { token.text } else { "" };
        let items = open.last_mut().map_or(&mut outside, |bracket| &mut bracket.items);
        items.extend(item.filter(|item| !matches!((item, items.last()), (Item::Done, Some(Item::Done)))));
    }
    while let Some(bracket) = open.pop() {
        let item = finder.close(bracket, false);
        open.last_mut().map_or(&mut outside, |bracket| &mut bracket.items).extend(item);
    }
    finder.search_code(outside);
    finder.arrays.retain(|array| array.height() > 0);
    finder.arrays.sort_by_key(|array| array.line_of(0));
    Ok(finder.arrays)
}

impl<'a> Finder<'a> {
    /// What a bracket is to the one round it.
    fn close(&mut self, bracket: Bracket<'a>, is_closed: bool) -> Option<Item<'a>> {
        let Bracket { opener, name, mut items } = bracket;
        let is_code = items.iter().any(|item| match item {
            Item::Token(token) => token.kind == Kind::Sign || token.kind == Kind::Break && opener.text != "[",
            Item::List(_) => false,
            Item::Done => true,
        });
        let unclosed = (!is_closed).then(|| {
            error!(Input, "this bracket is never closed; the file may be cut short").at(opener.place)
        });
        let lists = items.iter().filter(|item| matches!(item, Item::List(_))).count();
        let strings = items.iter().filter(|item| matches!(item, Item::Token(token) if is_row(token))).count();
        // An index, a type's size, or the argument of a method such as `.split("")`.
        let is_aside =
            name.starts_with('.') || opener.text == "[" && !name.is_empty() && !name.ends_with('!');
        match items[..] {
            [] => return None,
            [Item::Token(_)] if strings == 0 && is_aside => return None,
            [Item::List(_)] if is_closed => return items.pop(),
            _ if is_code
                || opener.text == "("
                    && !name.is_empty()
                    && (1..items.len()).contains(&(lists + strings)) =>
            {
                self.search_code(items);
            }
            _ if lists == 0 && strings < 2 && is_closed => {
                let mut values: Vec<_> = items.into_iter().flat_map(Item::into_values).collect();
                values.shrink_to_fit();
                return Some(Item::List(List { values, place: opener.place, is_round: opener.text == "(" }));
            }
            _ => {
                let array = match lists + strings {
                    0 => self.flat(items.into_iter().flat_map(Item::into_values).collect(), opener.place),
                    _ => nested(items),
                };
                self.arrays.push(Array { fault: unclosed.or(array.fault), ..array });
            }
        }
        Some(Item::Done)
    }

    /// Finds the arrays among statements: rows that follow each other, and lists that are arrays alone.
    fn search_code(&mut self, items: Vec<Item<'a>>) {
        let (mut run, mut is_adjacent, mut is_loose) = (Vec::<List<'a>>::new(), false, false);
        for item in items {
            let list = match item {
                Item::List(list) => list,
                Item::Token(token) if is_row(&token) => {
                    List { values: vec![token], place: token.place, is_round: false }
                }
                _ => {
                    is_adjacent = false;
                    continue;
                }
            };
            let is_continued = run.last().is_some_and(|last| {
                last.is_string() == list.is_string()
                    && last.is_round == list.is_round
                    && (is_adjacent && (list.is_string() || last.place.0 < list.place.0)
                        || self.are_like_statements(last, &list))
            });
            if !is_continued {
                self.end_run(std::mem::take(&mut run), std::mem::take(&mut is_loose));
            }
            is_loose |= is_continued && !is_adjacent || list.is_round;
            is_adjacent = true;
            run.push(list);
        }
        self.end_run(run, is_loose);
    }

    fn end_run(&mut self, mut run: Vec<List<'a>>, is_loose: bool) {
        let is_arguments =
            run.len() > 1 && run[0].is_round && !run[0].is_string() && !self.lead(run[0].place).is_empty();
        let array = match &mut run[..] {
            [] => return,
            _ if is_arguments => return,
            [list] if !list.is_string() => self.flat(std::mem::take(&mut list.values), list.place),
            _ => nested(run.into_iter().map(Item::List).collect()),
        };
        self.arrays.push(Array { is_loose, ..array });
    }

    /// The code before a place on its line.
    fn lead(&self, (line, column): Place) -> String {
        let symbols = self.lines.get(line - 1).into_iter().flat_map(|line| line.chars());
        symbols.take((column - 1).min(LONGEST_LEAD)).filter(|symbol| !symbol.is_whitespace()).collect()
    }

    /// Whether two lines begin alike, as `maze[0] = …` and `maze[1] = …` do.
    fn are_like_statements(&self, above: &List<'_>, below: &List<'_>) -> bool {
        let form =
            |list: &List<'_>| self.lead(list.place).replace(|symbol: char| symbol.is_ascii_digit(), "");
        above.place.0 + 1 == below.place.0
            && form(above) == form(below)
            && form(above).starts_with(char::is_alphabetic)
    }

    /// A list is cut to its declared width, or else at its semicolons and line ends.
    fn flat(&self, values: Vec<Token<'a>>, place: Place) -> Array<'a> {
        let lead = Some(self.lead(place)).filter(|lead| !lead.is_empty());
        let lead = lead.unwrap_or_else(|| self.lead((place.0.max(2) - 1, LONGEST_LEAD)));
        match declared_size(&lead) {
            Some((height, width)) if height.checked_mul(width) == Some(values.len()) => {
                Array::of_values(values.chunks(width).map(<[_]>::to_vec).collect())
            }
            declared => {
                let statements = values.split(|value| value.kind == Kind::Break);
                let rows = statements.flat_map(|values| values.chunk_by(|a, b| a.place.0 == b.place.0));
                let fault = declared.map(|(height, width)| {
                    let count = values.len();
                    error!(Input, "the array is declared {height} by {width}, but holds {count} values")
                        .on_line(values[0].place.0)
                });
                Array { fault, ..Array::of_values(rows.map(<[_]>::to_vec).collect()) }
            }
        }
    }
}

/// An array with a list or a string for each row.
fn nested(items: Vec<Item<'_>>) -> Array<'_> {
    let is_string = |item: &&Item<'_>| match item {
        Item::Token(token) => is_row(token),
        Item::List(list) => list.is_string(),
        Item::Done => false,
    };
    let is_list = |item: &&Item<'_>| matches!(item, Item::List(_)) && !is_string(item);
    let has_strings = items.iter().filter(is_string).count() > items.iter().filter(is_list).count();
    let (mut rows, mut fault) = (Vec::new(), None);
    for item in items {
        let is_bare = matches!(item, Item::Token(_));
        let values: Vec<_> =
            item.into_values().into_iter().filter(|value| value.kind != Kind::Break).collect();
        let is_stray = |value: &&Token<'_>| if has_strings { value.kind != Kind::Quoted } else { is_bare };
        match values.iter().find(is_stray) {
            Some(value) => fault = fault.or_else(|| Some(stray(value))),
            None if values.is_empty() => {}
            None => rows.push(values),
        }
    }
    Array { fault, ..if has_strings { Array::of_strings(&rows.concat()) } else { Array::of_values(rows) } }
}

fn stray(value: &Token<'_>) -> Error {
    let text = quoted(value.text);
    error!(Input, "{text} is among the rows, but in none of them; code is not run, so write each row out")
        .at(value.place)
}

/// The size in a declaration such as `int maze[5][7] =`, which has lost its spaces.
fn declared_size(lead: &str) -> Option<(usize, usize)> {
    let (rest, columns) = lead.strip_suffix("]=")?.rsplit_once("][")?;
    integer(rest.rsplit_once('[')?.1).zip(integer(columns))
}

impl<'a> Item<'a> {
    fn into_values(self) -> Vec<Token<'a>> {
        match self {
            Self::Token(token) => vec![token],
            Self::List(list) => list.values,
            Self::Done => Vec::new(),
        }
    }
}

impl List<'_> {
    fn is_string(&self) -> bool {
        matches!(&self.values[..], [only] if is_row(only))
    }
}

//! Lists of numbered vertices as courses set them. A line may count its neighbours or end in -1 or 0, and may leave
//! out its own vertex.

use std::collections::HashSet;

use super::lines::{Entry, Joint};
use crate::error::Notes;
use crate::format::codecs::graphs::listed::MOST_TITLES;
use crate::text::plain::{Line, Skipped, has_word, integer, number};
use crate::text::table::Field;

/// In fewer lines than this, a number may count what follows it by chance.
const LEAST_COUNTED: usize = 4;

/// What shows where a line's neighbours end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Sentinel(&'static str),
    Count,
    /// Nothing, as in METIS. Only a count of the edges, or each being listed from both ends, shows what the lines are.
    None(Option<usize>),
}

#[derive(Clone, Copy)]
struct Form {
    bound: Bound,
    /// Whether each line begins with its own vertex.
    is_named: bool,
    /// Whether a weight follows each neighbour.
    is_weighted: bool,
}

/// Nothing unless one form explains every line.
pub(super) fn entries<'a>(
    all: &[Line<'a>],
    skipped: &mut Skipped,
    notes: &mut Notes,
) -> Option<Vec<Entry<'a>>> {
    let (titles, lines) =
        all.split_at(all.iter().take(MOST_TITLES).take_while(|line| has_word(line.text)).count());
    let (first, rest) = lines.split_first()?;
    // METIS may add a 0, for no weights.
    let counts = first
        .integers(3)
        .filter(|counts| counts[0] == rest.len() && counts.get(2).is_none_or(|&code| code == 0));
    let (is_counted, edge_count) = (counts.is_some(), counts.and_then(|counts| counts.get(1).copied()));
    let lines = if is_counted { rest } else { lines };
    let numbers = |line: &Line<'a>| line.tokens().map(|word| number(word).and(Some(word))).collect();
    let rows: Vec<Vec<&str>> = lines.iter().map(numbers).collect::<Option<_>>()?;
    // Lines of one length could be tiles, or edges.
    if rows.iter().all(|row| row.len() == rows[0].len()) {
        return None;
    }
    let counts_up =
        |from: usize| (from..).zip(&rows).all(|(n, row)| row.first().and_then(|own| integer(own)) == Some(n));
    let is_named = counts_up(0) || counts_up(1);
    let forms = [
        Form { bound: Bound::Sentinel("-1"), is_named: is_named || !is_counted, is_weighted: false },
        Form { bound: Bound::Sentinel("-1"), is_named, is_weighted: true },
        Form { bound: Bound::Sentinel("0"), is_named, is_weighted: false },
        Form { bound: Bound::Sentinel("0"), is_named, is_weighted: true },
        Form { bound: Bound::Count, is_named, is_weighted: false },
        Form { bound: Bound::Count, is_named, is_weighted: true },
        Form { bound: Bound::None(edge_count), is_named: false, is_weighted: false },
    ];
    let mut forms = forms.into_iter().filter(|form| form.is_named || is_counted);
    let (form, entries) = forms.find_map(|form| Some((form, form.entries(lines, &rows)?)))?;
    titles.iter().for_each(|line| skipped.by_guess(line.number, "a title"));
    if !form.is_named {
        let lowest = &entries[0].vertex.text;
        notes.warn(format!("the lines are taken for the neighbours of vertex {lowest} and so on, in order"));
    }
    if form.bound == Bound::Count {
        notes.note("the number before each list of neighbours is taken for their count");
    }
    if form.is_weighted {
        notes.warn("every second number in the lists of neighbours is taken for a weight");
    }
    Some(entries)
}

impl Form {
    fn entries<'a>(self, lines: &[Line<'a>], rows: &[Vec<&'a str>]) -> Option<Vec<Entry<'a>>> {
        let lists: Vec<&[&str]> = rows.iter().map(|row| self.list(row)).collect::<Option<_>>()?;
        let step = 1 + usize::from(self.is_weighted);
        let neighbours = |list: &&[&str]| list.iter().step_by(step).map(|name| integer(name)).collect();
        let numbers: Vec<Vec<usize>> = lists.iter().map(neighbours).collect::<Option<_>>()?;
        let lowest = usize::from(numbers.iter().flatten().any(|&vertex| vertex == rows.len()));
        let own = |index: usize| if self.is_named { integer(rows[index][0]) } else { Some(lowest + index) };
        let vertices: Vec<usize> = (0..rows.len()).map(own).collect::<Option<_>>()?;
        self.is_sound(&vertices, &numbers).then_some(())?;

        let entry = |(index, &line): (usize, &Line<'a>)| {
            let vertex = match self.is_named {
                true => Field::new(rows[index][0]),
                false => Field { text: vertices[index].to_string().into(), raw: line.text },
            };
            let neighbour =
                |item: &[&'a str]| (Field::new(item[0]), item.get(1).map(|text| Field::new(text)));
            Entry {
                line,
                vertex,
                neighbours: lists[index].chunks(step).map(neighbour).collect(),
                joint: Joint::Gap,
            }
        };
        Some(lines.iter().enumerate().map(entry).collect())
    }

    /// A line's neighbours, with any weights.
    fn list<'r, 'a>(self, row: &'r [&'a str]) -> Option<&'r [&'a str]> {
        let (row, step) = (row.get(usize::from(self.is_named)..)?, 1 + usize::from(self.is_weighted));
        let list = match self.bound {
            Bound::Sentinel(last) => row.strip_suffix(&[last])?,
            Bound::Count => {
                row.split_first().filter(|(count, list)| integer(count) == Some(list.len() / step))?.1
            }
            Bound::None(_) => row,
        };
        list.len().is_multiple_of(step).then_some(list)
    }

    fn is_sound(self, vertices: &[usize], neighbours: &[Vec<usize>]) -> bool {
        let listed = || {
            vertices.iter().zip(neighbours).flat_map(|(&from, list)| list.iter().map(move |&to| (from, to)))
        };
        let (pairs, known): (HashSet<_>, HashSet<_>) = (listed().collect(), vertices.iter().collect());
        let is_closed = || listed().all(|(_, to)| known.contains(&to));
        // Tiles repeat.
        pairs.len() == listed().count()
            && match self.bound {
                Bound::Sentinel("-1") if self.is_named && !self.is_weighted => {
                    listed().all(|(from, to)| from != to)
                }
                Bound::Sentinel(last) => {
                    is_closed() && !known.iter().any(|&&vertex| integer(last) == Some(vertex))
                }
                Bound::Count => vertices.len() >= LEAST_COUNTED && is_closed(),
                Bound::None(count) => {
                    let is_counted =
                        count == Some(pairs.len()) && vertices.len() >= LEAST_COUNTED && is_closed();
                    listed().all(|(from, to)| from != to && (is_counted || pairs.contains(&(to, from))))
                }
            }
    }
}

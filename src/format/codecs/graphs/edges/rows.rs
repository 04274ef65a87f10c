//! How the lines of an edge list fall into fields: at a separator, at an arrow, or at a hyphen.

use std::collections::HashSet;

use super::columns::{WEIGHTS, names_both_ends};
use crate::format::codecs::graphs::listed::{Arrow, MOST_TITLES, split_at_arrow};
use crate::text::plain::{Line, integer, number};
use crate::text::table::{Field, Separator, bare_symbols, inside};

/// These may stand between the ends of every edge.
const JOINTS: [&str; 4] = ["=", "-", "to", "~"];

pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) fields: Vec<Field<'a>>,
    pub(super) arrow: Option<Arrow>,
    /// What is inside the braces that NetworkX puts after an edge.
    pub(super) attributes: Option<&'a str>,
}

impl<'a> Row<'a> {
    /// Empty past the end of the row.
    pub(super) fn text(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| &field.text)
    }

    pub(super) fn has_number(&self, column: usize) -> bool {
        number(self.text(column)).is_some()
    }

    /// The name of the first attribute that is a number.
    pub(super) fn numeric_attribute(&self) -> Option<Field<'a>> {
        let mut entries = self.attributes?.split(',').filter_map(|entry| entry.split_once(':'));
        entries.find(|(_, value)| value.trim().parse::<f64>().is_ok()).map(|(name, _)| Field::of_python(name))
    }

    /// The value of `'weight': 2`, or of `'weight': np.float64(2.0)`.
    pub(super) fn weight_attribute(&self) -> Option<Field<'a>> {
        let entries = self.attributes?.split(',').filter_map(|entry| entry.split_once(':'));
        let value_of = |name: &&str| {
            entries.clone().find(|(key, _)| Field::of_python(key).text.eq_ignore_ascii_case(name))
        };
        let (_, value) = WEIGHTS.iter().find_map(value_of)?;
        Some(Field::of_python(
            value.split_once('(').map_or(value, |(_, inner)| inner.trim_end().trim_end_matches(')')),
        ))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Separated(Separator),
    /// Delimited, but no name has a space, so a line that lacks the mark is split at its gaps.
    Loose(Separator),
    Arrows {
        has_spaced_names: bool,
    },
    /// `New York -> Boston 215`
    WeightedArrows,
    /// `A-B 3`
    Hyphens,
    /// `A to B 3`
    Joined,
}

impl Syntax {
    pub(super) fn of(sample: &[Line<'_>]) -> Self {
        let separator = Separator::of(sample.iter().map(|line| split_off_attributes(line.text).0));
        let rows = |syntax: Self| sample.iter().map(|&line| syntax.row(line)).collect::<Vec<_>>();
        let marked = rows(Self::Separated(separator));
        let arrows: Vec<_> = sample.iter().filter_map(|line| split_at_arrow(line.text)).collect();
        // Under a delimited header, what looks like an arrow is part of a name.
        if 2 * arrows.len() > sample.len() && (separator == Separator::Gaps || !has_header(&marked)) {
            let is_spaced = |text| Separator::Gaps.split(text).len() > 1;
            let has_spaced_names = arrows.iter().any(|(left, ..)| is_spaced(left));
            let [plain, weighted] = [Self::Arrows { has_spaced_names }, Self::WeightedArrows];
            let is_weighted = |own: &[Row<'_>]| {
                own.iter().all(|row| row.has_number(2)) && is_chained(own) && !is_chained(&rows(plain))
            };
            return if has_spaced_names && is_weighted(&rows(weighted)) { weighted } else { plain };
        }
        let spaces = Self::Separated(Separator::Spaces);
        if has_decimal_commas(&rows(spaces)) && (separator == Separator::Gaps || !is_chained(&marked)) {
            return spaces;
        }
        let [gaps, hyphens] = [Self::Separated(Separator::Gaps), Self::Hyphens].map(rows);
        if gaps.len() > 1
            && gaps.iter().all(|row| row.fields.len() > 2 && JOINTS.contains(&row.fields[1].raw))
        {
            return Self::Joined;
        }
        let is_edge = |row: &Row<'_>| row.fields.len() == 2 || row.fields.len() == 3 && row.has_number(2);
        let is_even = |rows: &[Row<'_>]| rows.iter().all(|row| row.fields.len() == rows[0].fields.len());
        let is_hyphenated = |row: &Row<'_>| row.fields.len() <= 2 && row.text(0).matches('-').count() == 1;
        if gaps.iter().all(is_hyphenated)
            && hyphens.iter().all(is_edge)
            && is_chained(&hyphens)
            && !is_chained(&gaps)
        {
            return Self::Hyphens;
        }
        // In `A,B 3` and `A B<tab>3` a space separates as well.
        let is_numbers = |row: &Row<'_>| row.fields.iter().all(|field| integer(field.raw).is_some());
        let has_mixed_gaps = gaps.iter().all(is_edge)
            && (is_even(&gaps) || gaps.iter().all(is_numbers) && !marked.iter().all(is_numbers))
            && !marked.iter().take(1).any(names_both_ends)
            && (!is_even(&marked)
                || !is_even(&gaps)
                || !is_chained(&marked) && is_chained(&gaps)
                || marked.iter().all(|row| row.fields.len() == 2 && row.has_number(1)));
        let is_padded = separator == Separator::Mark('\t')
            && marked.iter().skip(1).any(|row| row.fields.iter().take(2).any(|field| field.raw.is_empty()));
        let has_spaces = |row: &Row<'_>| {
            row.fields.len() > 1 && row.fields.iter().any(|field| field.raw.contains(char::is_whitespace))
        };
        // So does a second mark in `A;B,3`.
        let has_two_marks = |row: &Row<'_>| row.text(1).contains([',', ';']) && !row.has_number(1);
        let is_mixed = has_mixed_gaps && (marked.iter().any(has_spaces) || marked.iter().all(has_two_marks));
        if separator == Separator::Gaps || is_padded || is_mixed {
            Self::Separated(Separator::Gaps)
        } else if marked.iter().any(has_spaces) {
            Self::Separated(separator)
        } else {
            Self::Loose(separator)
        }
    }

    pub(super) fn mark(self) -> Option<char> {
        match self {
            Self::Separated(Separator::Mark(mark)) | Self::Loose(Separator::Mark(mark)) => Some(mark),
            _ => None,
        }
    }

    pub(super) fn row(self, line: Line<'_>) -> Row<'_> {
        let (text, attributes) = split_off_attributes(line.text);
        let mut arrow = None;
        let fields = match (self, inside(text.trim_end().trim_end_matches(','), ['(', ')'])) {
            (_, Some(tuple)) => {
                Separator::Mark(',').split(tuple).iter().map(|item| Field::of_python(item.raw)).collect()
            }
            _ if let Some(fields) = pair_and_weight(text) => fields,
            (Self::Separated(separator), _) => separator.split(text),
            (Self::Loose(separator), _) => Some(separator.split(text))
                .filter(|fields| fields.len() > 1)
                .unwrap_or_else(|| Separator::Gaps.split(text)),
            (Self::Arrows { has_spaced_names }, _) => match split_at_arrow(text) {
                Some((left, found, right)) => {
                    arrow = Some(found);
                    [Field::new(left)].into_iter().chain(after_arrow(right, has_spaced_names)).collect()
                }
                None => Separator::Gaps.split(text),
            },
            (Self::WeightedArrows, _) => match split_at_arrow(text) {
                Some((left, found, right)) => {
                    arrow = Some(found);
                    let (name, weight) = right.trim().rsplit_once([' ', '\t']).unwrap_or((right, ""));
                    [left, name, weight].map(Field::new).to_vec()
                }
                None => vec![Field::new(text)],
            },
            (Self::Joined, _) => {
                let fields = Separator::Gaps.split(text).into_iter().enumerate();
                fields
                    .filter(|(column, field)| *column != 1 || !JOINTS.contains(&field.raw))
                    .map(|(_, field)| field)
                    .collect()
            }
            (Self::Hyphens, _) => {
                let (left, right) = text.split_once('-').unwrap_or((text, ""));
                [Field::new(left)].into_iter().chain(after_arrow(right, false)).collect()
            }
        };
        Row { line, fields, arrow, attributes }
    }
}

/// `(A, B): 3`
fn pair_and_weight(text: &str) -> Option<Vec<Field<'_>>> {
    let (pair, weight) = text.trim().strip_prefix('(')?.split_once("):")?;
    let (source, target) = pair.split_once(',').filter(|_| !pair.contains(['(', ')']))?;
    number(weight.trim()).map(|_| [source, target, weight].map(Field::of_python).to_vec())
}

fn has_header(rows: &[Row<'_>]) -> bool {
    let width = rows.last().map_or(0, |row| row.fields.len());
    rows.iter().take(MOST_TITLES + 1).any(|row| row.fields.len() == width && names_both_ends(row))
}

/// Whether there are commas, and only in weights, as in `A B 1,5`.
fn has_decimal_commas(rows: &[Row<'_>]) -> bool {
    let mut with_commas = rows.iter().filter(|row| row.line.text.contains(',')).peekable();
    let is_in_weight = |row: &Row<'_>| {
        row.fields.len() == 3
            && row.has_number(2)
            && !row.line.split_at(row.fields[2].raw).0.contains([',', ';', '\t'])
    };
    with_commas.peek().is_some() && with_commas.all(is_in_weight)
}

/// Whether some edge begins where another ends, as it does in nearly every graph.
pub(super) fn is_chained(rows: &[Row<'_>]) -> bool {
    let sources: HashSet<&str> = rows.iter().map(|row| row.text(0)).collect();
    rows.iter().any(|row| sources.contains(row.text(1)))
}

fn split_off_attributes(line: &str) -> (&str, Option<&str>) {
    let Some(text) = line.trim_end().strip_suffix('}') else { return (line, None) };
    let opens = |&(at, symbol): &(usize, char)| {
        symbol == '{'
            && text[..at].ends_with([' ', '\t', ',', ';'])
            && (at + 1 == text.len() || text[at + 1..].starts_with(['\'', '"']))
    };
    bare_symbols(text).find(opens).map_or((line, None), |(at, _)| (&text[..at], Some(&text[at + 1..])))
}

/// A name and its weight, as in `B 3`, `B: 3`, `B = 3`, `B (3)` or `B [3]`.
fn after_arrow(text: &str, has_spaced_names: bool) -> Vec<Field<'_>> {
    let text = text.trim().trim_end_matches(';');
    let marked = text
        .rfind([':', '=', ',', '(', '['])
        .map(|at| (&text[..at], text[at + 1..].trim_end_matches([')', ']'])));
    match marked {
        Some((name, weight))
            if !name.is_empty()
                && !name.contains(['(', '[', ','])
                && !weight.contains('"')
                && weight.trim().starts_with(|first: char| first.is_ascii_digit() || first == '-') =>
        {
            vec![Field::new(name), Field::new(weight)]
        }
        _ if has_spaced_names => Separator::Mark(',').split(text),
        _ => Separator::Gaps.split(text),
    }
}

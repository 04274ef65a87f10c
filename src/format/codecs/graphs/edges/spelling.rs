//! Vertices that a list writes otherwise than by their names: as floats, or as Pajek's numbers.

use std::collections::HashSet;

use super::outline::Outline;
use super::rows::Row;
use super::top::Top;
use crate::format::codecs::graphs::listed::Names;
use crate::text::hints::Hints;
use crate::text::plain::{integer, number};
use crate::text::table::Field;

/// Whether whole numbers have become floats: all in numpy's long form, or one column of them, as pandas
/// writes a column with a gap.
pub(super) fn has_float_names<'a>(rows: impl Iterator<Item = Row<'a>>, top: &Top) -> bool {
    let (mut floats, mut edges) = (0, 0);
    for row in rows {
        let ends = [top.columns.source, top.columns.target].map(|column| row.fields.get(column));
        let [Some(one), Some(other)] = ends else { continue };
        let is_long = one.raw.contains("000e+") && other.raw.contains("000e+");
        let are_whole = whole(&one.text).and(whole(&other.text)).is_some();
        let is_mixed = are_whole && integer(&one.text).xor(integer(&other.text)).is_some();
        // Quotes round only one of them say that it is text.
        floats += usize::from(is_long || is_mixed && one.raw.starts_with('"') == other.raw.starts_with('"'));
        edges += 1;
    }
    2 * floats > edges
}

/// `2` for `2.0`.
pub(super) fn as_integer<'a>(name: &Field<'a>) -> Field<'a> {
    whole(&name.text)
        .map_or_else(|| name.clone(), |value| Field { text: value.to_string().into(), raw: name.raw })
}

fn whole(text: &str) -> Option<u32> {
    let value = number(text).filter(|_| text.starts_with(|first: char| first.is_ascii_digit()))?;
    Some(value as u32).filter(|&whole| f64::from(whole) == value)
}

/// Gives Pajek's vertices their labels, if these tell them apart and no option asks for a number.
pub(super) fn apply_labels<'a>(names: &mut Names<'a>, outline: &Outline<'a>, top: &Top, hints: &Hints) {
    let label = |&line| {
        let row = top.syntax.row(line);
        let label = row.fields.get(1)?;
        // Without a label, the coordinates come first.
        let is_place = number(label.raw).is_some() && (row.fields.len() == 3 || integer(label.raw).is_none());
        (!is_place).then(|| label.text.clone())
    };
    let Some(labels) = outline.vertices.iter().map(label).collect::<Option<Vec<_>>>() else { return };
    let distinct: HashSet<&str> = labels.iter().map(|label| &**label).collect();
    let mut wanted = hints.start.iter().chain(&hints.ends);
    if [labels.len(), distinct.len()] == [names.in_order.len(); 2]
        && wanted.all(|name| distinct.contains(&**name))
    {
        names.in_order.iter_mut().zip(labels).for_each(|((name, _), label)| *name = label);
    }
}

//! Vertices that a list writes otherwise than by their names: as floats, or as Pajek's numbers.

use std::collections::HashSet;

use super::outline::Outline;
use super::rows::Row;
use super::top::Top;
use crate::format::codecs::graphs::listed::Names;
use crate::text::hints::Hints;
use crate::text::plain::integer;
use crate::text::table::Field;

/// Whether whole numbers have become floats: all in numpy's long form, or one column of them, as pandas
/// writes a column with a gap.
pub(super) fn has_float_names<'a>(rows: impl Iterator<Item = Row<'a>>, top: &Top) -> bool {
    let end =
        |row: &Row<'a>, column: usize| Some(row.fields.get(column)?.raw).filter(|name| !name.is_empty());
    let ends: Vec<_> =
        rows.filter_map(|row| end(&row, top.columns.source).zip(end(&row, top.columns.target))).collect();
    let is_long = |(one, other): &(&str, &str)| one.contains("000e+") && other.contains("000e+");
    let is_mixed = |(one, other): &(&str, &str)| {
        whole(one).and(whole(other)).and(integer(one).xor(integer(other))).is_some()
    };
    !ends.is_empty() && (ends.iter().all(is_long) || ends.iter().all(is_mixed))
}

/// `2` for `2.0`.
pub(super) fn as_integer<'a>(name: &Field<'a>) -> Field<'a> {
    whole(name.raw)
        .map_or_else(|| name.clone(), |value| Field { text: value.to_string().into(), raw: name.raw })
}

fn whole(text: &str) -> Option<u32> {
    text.parse::<f64>().ok().filter(|&value| f64::from(value as u32) == value).map(|value| value as u32)
}

/// Gives Pajek's vertices their labels, if these tell them apart and no option asks for a number.
pub(super) fn apply_labels<'a>(names: &mut Names<'a>, outline: &Outline<'a>, top: &Top, hints: &Hints) {
    let label = |&line| Some(top.syntax.row(line).fields.get(1)?.text.clone());
    let Some(labels) = outline.vertices.iter().map(label).collect::<Option<Vec<_>>>() else { return };
    let distinct: HashSet<&str> = labels.iter().map(|label| &**label).collect();
    let mut wanted = hints.start.iter().chain(&hints.ends);
    if [labels.len(), distinct.len()] == [names.in_order.len(); 2]
        && wanted.all(|name| distinct.contains(&**name))
    {
        names.in_order.iter_mut().zip(labels).for_each(|((name, _), label)| *name = label);
    }
}

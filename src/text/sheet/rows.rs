//! Tile text with one row a line: its header, its rows and the lines round them.

use super::body::Body;
use super::gaps::{add_blank_rows, has_blank_floor};
use super::header::{apply_header, first_maze, header_len, number_lines};
use super::judge::Kind;
use super::key::size_and_symbols;
use super::margins::{read_key, read_numbers};
use super::split::{SAMPLE_ROWS, Split};
use super::symbols::{BLANK, Sheet};
use super::walls::is_surely_enclosed;
use crate::error::Result;
use crate::text::hints::Hints;
use crate::text::plain::{self, Line};

pub(super) fn parse(text: &str, hints: &Hints) -> Result<Sheet> {
    let mut body = Body::of(text, hints)?;
    // A header with symbols passes for a row, or for a title if they spell something.
    let symbols = plain::lines(text).next().as_ref().and_then(size_and_symbols);
    if let Some((size, _)) = symbols {
        body.others.retain(|(line, _)| line.number != size.number);
        body.rows.retain(|line| line.number != size.number);
        body.rows.insert(0, size);
    }
    let first = first_maze(&body.rows).unwrap_or(0..body.rows.len());
    let later_mazes = body.rows.split_off(first.end);
    let count_of_mazes: Vec<_> = body.rows.drain(..first.start).collect();
    let (above, below) = number_lines(&body.rows);
    let (lines, numbers_below) = body.rows.split_at(body.rows.len() - below);
    let header_len = if symbols.is_some() { 1.min(lines.len() - 1) } else { header_len(lines) };
    let (header, lines) = lines.split_at(header_len.max(above));
    let (header, numbers_above) = if above > header_len { (&[][..], header) } else { (header, &[][..]) };

    let (split, labels) = Split::with_labels(lines, &body);
    let split = split.undoubled(header, lines);
    let (label_row, lines) = lines.split_at(usize::from(labels.has_row));
    let mut sheet = Sheet::new(split.separator());
    for line in lines {
        split.push_tiles(line, &mut sheet)?;
        sheet.end_row(line.number);
    }
    label_row.iter().for_each(|line| sheet.skipped.by_rule(line.number, "the columns' labels"));
    if let Some(Line { number, .. }) = later_mazes.first() {
        count_of_mazes.iter().for_each(|line| sheet.skipped.by_guess(line.number, "a count of mazes"));
        later_mazes.iter().for_each(|line| sheet.skipped.by_rule(line.number, "another maze"));
        sheet.doubts.push(format!("another maze begins at line {number}; only the first is read"));
    }
    read_numbers(&[numbers_above, numbers_below].concat(), &mut sheet);
    read_key(&body, symbols.as_ref().map(|(_, symbols)| &**symbols), &mut sheet);
    let may_lack_floor = |sheet: &Sheet| {
        sheet.holds_only(&["1"])
            || (sheet.count(BLANK) > 0 || sheet.tile_count() < sheet.width() * sheet.height())
                && has_blank_floor(sheet, None)
                && !is_surely_enclosed(sheet, hints)
    };
    // Empty cells at the end of every row are a column of floor, unless a wall shuts them out.
    let labelled = label_row.first().map_or(usize::MAX, |line| line.tokens().count());
    if let Some(width) =
        split.common_width(lines).map(|width| width.min(labelled)).filter(|&width| width > sheet.width())
        && may_lack_floor(&sheet)
    {
        if !labels.has_row {
            sheet
                .doubts
                .push("an empty column at the right is taken for floor, and not for a margin".to_owned());
        }
        sheet.widen(width);
    }
    let width = sheet.width();
    let mut used = add_blank_rows(&mut sheet, &body, hints, |line| split.is_full(line, width));
    if !labels.has_column && split.has_empty_column(lines) && may_lack_floor(&sheet) {
        sheet.doubts.push("an empty column at the side is taken for a margin, and not for floor".to_owned());
    }
    // Words just above numbered rows name the columns.
    let names = body.other(lines[0].number - 1).filter(|(_, kind)| labels.has_column && *kind == Kind::Prose);
    // Between spaces, a column that counts up may as well be the first coordinate in a list of cells.
    sheet.had_labels = labels.has_row || labels.has_column && (names.is_some() || split.separator() != " ");
    if let Some((line, _)) = names {
        sheet.skipped.by_rule(line.number, "the columns' labels");
        used.push(line.number);
    }
    used.sort_unstable();
    body.list_others(&used, &mut sheet.skipped);
    apply_header(header, &mut sheet)?;
    Ok(sheet)
}

/// Whether this is a matrix as R prints it, whose brackets are labels and no literal.
pub(super) fn is_printed_by_r(text: &str) -> bool {
    plain::content(text).take(SAMPLE_ROWS).any(|line| line.text.trim_start().starts_with("[1,] "))
}

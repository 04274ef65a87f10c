//! Parsers for the values of flags.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::choice::{Choice, by_name};
use crate::error::{Error, Result, error};
use crate::stats::Measure;

/// Parses an option enum by name, and lists its values for help and completions.
#[derive(Clone)]
pub(crate) struct ChoiceParser<C>(PhantomData<C>);

pub(crate) fn choice<C>() -> ChoiceParser<C> {
    ChoiceParser(PhantomData)
}

/// A section of help with a line for each value, and then the rest of the help.
pub(crate) fn listing<C: Choice>(heading: &str, rest: &str) -> String {
    let width = C::VALUES.iter().map(|(_, name, _)| name.len()).max().unwrap_or(0);
    let line = |(_, name, help): &(C, &str, &str)| format!("  {name:width$}  {}\n", help.trim());
    format!("{heading}:\n{}\n{rest}", C::VALUES.iter().map(line).collect::<String>())
}

impl<C: Choice> TypedValueParser for ChoiceParser<C> {
    type Value = C;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<C, clap::Error> {
        by_name::<C>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(C::VALUES.iter().map(|&(_, name, _)| PossibleValue::new(name))))
    }
}

fn pair(text: &str) -> Option<(&str, &str)> {
    text.split_once(['x', 'X', '×']).map(|(first, second)| (first.trim(), second.trim()))
}

pub(super) fn size(text: &str) -> Result<(usize, usize)> {
    let (width, height) = pair(text).unwrap_or((text, text));
    let side = |side: &str| -> Result<usize> {
        side.parse().map_err(|cause: std::num::ParseIntError| match cause.kind() {
            std::num::IntErrorKind::PosOverflow => {
                error!(Limit, "this is past the limit of 400 million cells; use a smaller size")
            }
            _ => error!(Usage, "a size is WxH, such as 20x10, or one number"),
        })
    };
    Ok((side(width)?, side(height)?))
}

pub(super) fn paper(text: &str) -> Result<(f64, f64)> {
    const NAMED: [(&str, (f64, f64)); 5] = [
        ("a3", (297.0, 420.0)),
        ("a4", (210.0, 297.0)),
        ("a5", (148.0, 210.0)),
        ("letter", (215.9, 279.4)),
        ("legal", (215.9, 355.6)),
    ];
    let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, size)| size);
    let measured =
        || pair(text).and_then(|(width, height)| millimetres(width).ok().zip(millimetres(height).ok()));
    named
        .or_else(measured)
        .ok_or_else(|| error!(Usage, "a paper is a3, a4, a5, letter, legal, or WxH in millimetres"))
}

pub(crate) fn millimetres(text: &str) -> Result<f64> {
    let length = text
        .trim_end_matches("mm")
        .trim()
        .parse()
        .ok()
        .filter(|length: &f64| length.is_finite() && *length >= 0.0);
    length.ok_or_else(|| error!(Usage, "expected a length in millimetres, such as 12 or 0.5"))
}

pub(super) fn colour(text: &str) -> Result<[u8; 3]> {
    let [red, green, blue, _] = csscolorparser::parse(text)
        .map_err(|_| error!(Usage, "a colour is a name such as navy, or #rrggbb"))?
        .to_rgba8();
    Ok([red, green, blue])
}

pub(super) fn demand(text: &str) -> Result<(Measure, RangeInclusive<usize>)> {
    let malformed = || -> Error {
        error!(Usage, "expected FIELD=MIN..MAX, such as dead_ends=10..20; either bound may be left out")
    };
    let (field, range) = text.split_once('=').ok_or_else(malformed)?;
    let (least, most) = range.split_once("..").unwrap_or((range, range));
    let bound = |bound: &str, open: usize| match bound.trim_start_matches('=').trim() {
        "" if range.len() > 2 => Ok(open),
        bound => bound.parse().map_err(|_| malformed()),
    };
    Ok((by_name(field)?, bound(least, 0)?..=bound(most, usize::MAX)?))
}

//! How the text of a value is read, by the type of its field.

use std::ffi::OsStr;
use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::choice::{Choice, by_name};
use crate::error::{Error, Result, error};
use crate::search::Order;
use crate::stats::Measure;

/// What a front end must know of a field.
#[derive(Default)]
pub(super) struct Form {
    pub(super) repeats: bool,
    pub(super) is_text: bool,
    pub(super) choices: Vec<(&'static str, &'static str)>,
}

/// A switch, an optional value or a list of values.
pub(super) trait Field {
    fn set(&mut self, text: &OsStr) -> Result<()>;
    fn form(&self) -> Form;
}

impl Field for bool {
    fn set(&mut self, text: &OsStr) -> Result<()> {
        *self = match text.to_ascii_lowercase().to_str() {
            Some("true" | "yes" | "on") => true,
            Some("false" | "no" | "off") => false,
            _ => return Err(error!(Usage, "it is true or false")),
        };
        Ok(())
    }

    fn form(&self) -> Form {
        Form::default()
    }
}

impl<T: Value> Field for Option<T> {
    fn set(&mut self, text: &OsStr) -> Result<()> {
        T::from_os(text).map(|value| *self = Some(value))
    }

    fn form(&self) -> Form {
        T::form()
    }
}

impl<T: Value> Field for Vec<T> {
    fn set(&mut self, text: &OsStr) -> Result<()> {
        T::from_os(text).map(|value| self.push(value))
    }

    fn form(&self) -> Form {
        Form { repeats: true, ..T::form() }
    }
}

trait Value: Sized {
    fn parse(text: &str) -> Result<Self>;

    /// Only a path need not be Unicode.
    fn from_os(text: &OsStr) -> Result<Self> {
        Self::parse(text.to_str().ok_or_else(|| error!(Usage, "it is not valid Unicode"))?)
    }

    fn form() -> Form {
        Form::default()
    }
}

const TEXT: Form = Form { repeats: false, is_text: true, choices: Vec::new() };

impl<C: Choice> Value for C {
    fn parse(text: &str) -> Result<Self> {
        by_name(text)
    }

    fn form() -> Form {
        Form {
            choices: C::VALUES.iter().map(|&(_, name, help)| (name, help.trim())).collect(),
            ..Form::default()
        }
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Value for $number {
            fn parse(text: &str) -> Result<Self> {
                text.parse().map_err(|cause| error!(Usage, "{cause}"))
            }
        }
    )+};
}
numbers!(u32, u64, usize, f64);

/// For a switch that is not simply off when it is left out.
impl Value for bool {
    fn parse(text: &str) -> Result<Self> {
        let mut switch = false;
        switch.set(text.as_ref()).map(|()| switch)
    }
}

impl Value for Order {
    fn parse(text: &str) -> Result<Self> {
        text.parse()
    }
}

impl Value for String {
    fn parse(text: &str) -> Result<Self> {
        Ok(text.to_owned())
    }

    fn form() -> Form {
        TEXT
    }
}

impl Value for PathBuf {
    fn parse(text: &str) -> Result<Self> {
        Self::from_os(text.as_ref())
    }

    fn from_os(text: &OsStr) -> Result<Self> {
        if text.is_empty() { Err(error!(Usage, "it names no file")) } else { Ok(text.into()) }
    }

    fn form() -> Form {
        TEXT
    }
}

fn pair(text: &str) -> Option<(&str, &str)> {
    text.split_once(['x', 'X', '×']).map(|(first, second)| (first.trim(), second.trim()))
}

/// Columns and rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size(pub(super) usize, pub(super) usize);

impl Value for Size {
    fn parse(text: &str) -> Result<Self> {
        let (width, height) = pair(text).unwrap_or((text, text));
        let side = |side: &str| {
            side.parse().map_err(|cause: ParseIntError| match cause.kind() {
                IntErrorKind::PosOverflow => {
                    error!(Limit, "this is past the limit of 400 million cells a side; use a smaller size")
                }
                _ => error!(Usage, "a size is WxH, such as 20x10, or one number"),
            })
        };
        Ok(Self(side(width)?, side(height)?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Millimetres(pub(super) f64);

impl Millimetres {
    /// A number, and the millimetres in its unit if it names one.
    fn with_unit(text: &str) -> Option<(f64, Option<f64>)> {
        const UNITS: [(&str, f64); 4] = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("pt", 25.4 / 72.0)];
        let text = text.trim().to_ascii_lowercase();
        let named = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, Some(unit))));
        let (number, unit) = named.unwrap_or((&text, None));
        let number =
            number.trim().parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0)?;
        Some((number, unit))
    }
}

impl Value for Millimetres {
    fn parse(text: &str) -> Result<Self> {
        Self::with_unit(text).map(|(number, unit)| Self(number * unit.unwrap_or(1.0))).ok_or_else(|| {
            error!(Usage, "expected a length in millimetres, or with its unit: 12, 0.5in or 1pt")
        })
    }
}

/// A width and a height in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PaperSize(pub(super) f64, pub(super) f64);

impl Value for PaperSize {
    fn parse(text: &str) -> Result<Self> {
        const NAMED: [(&str, PaperSize); 5] = [
            ("a3", PaperSize(297.0, 420.0)),
            ("a4", PaperSize(210.0, 297.0)),
            ("a5", PaperSize(148.0, 210.0)),
            ("letter", PaperSize(215.9, 279.4)),
            ("legal", PaperSize(215.9, 355.6)),
        ];
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, size)| size);
        let measured = || {
            let (width, height) = pair(text)?;
            let ((width, across), (height, down)) =
                (Millimetres::with_unit(width)?, Millimetres::with_unit(height)?);
            // One unit serves both sides.
            Some(Self(width * across.or(down).unwrap_or(1.0), height * down.or(across).unwrap_or(1.0)))
        };
        named.or_else(measured).ok_or_else(|| {
            error!(
                Usage,
                "a paper is a3, a4, a5, letter, legal, or WxH in millimetres or with a unit, as in 6x9in"
            )
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rgba(pub(super) [u8; 3], pub(super) u8);

impl Value for Rgba {
    fn parse(text: &str) -> Result<Self> {
        let [red, green, blue, alpha] = csscolorparser::parse(text)
            .map_err(|_| error!(Usage, "a colour is a name such as navy, or #rrggbb"))?
            .to_rgba8();
        Ok(Self([red, green, blue], alpha))
    }

    fn form() -> Form {
        TEXT
    }
}

#[derive(Clone, Debug)]
pub(super) struct Demand(pub(super) Measure, pub(super) RangeInclusive<usize>);

impl Value for Demand {
    fn parse(text: &str) -> Result<Self> {
        let malformed = || -> Error {
            error!(Usage, "expected FIELD=MIN..MAX, such as dead_ends=10..20; either bound may be left out")
        };
        let (field, range) = text.split_once('=').ok_or_else(malformed)?;
        let (least, most) = range.split_once("..").unwrap_or((range, range));
        let bound = |bound: &str, open: usize| match bound.trim_start_matches('=').trim() {
            "" if range.len() > "..".len() => Ok(open),
            bound => bound.parse().map_err(|_| malformed()),
        };
        Ok(Self(by_name(field)?, bound(least, 0)?..=bound(most, usize::MAX)?))
    }
}

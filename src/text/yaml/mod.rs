//! The only way in to `serde_yaml`.

mod as_written;
mod guard;
mod quoting;

pub(crate) use guard::Outline;
pub(crate) use quoting::is_typed_in_yaml_1_1;
use serde::de::DeserializeOwned;
use serde_yaml::Value;

use super::plain::syntax_error;
use crate::error::{Error, Result};
use crate::limits;

/// Parses YAML of at most `limit` bytes.
pub(crate) fn parse<T: DeserializeOwned>(text: &str, limit: usize) -> Result<T> {
    let parsed = match guard::check(text, limit)?.has_merge {
        true => serde_yaml::from_str(text).and_then(merged).and_then(serde_yaml::from_value),
        false => serde_yaml::from_str(text),
    };
    parsed.map_err(located)
}

/// The same, with each number and truth value as the text that it was written in, and the place of each key.
pub(crate) fn parse_as_written(text: &str, limit: usize) -> Result<(Value, Outline)> {
    let outline = guard::check(text, limit)?;
    Ok((as_written::parse(text).and_then(merged).map_err(located)?, outline))
}

fn merged(mut value: Value) -> serde_yaml::Result<Value> {
    // One pass leaves behind a merge that was itself merged in.
    (0..limits::NESTING).try_for_each(|_| value.apply_merge())?;
    Ok(value)
}

fn located(cause: serde_yaml::Error) -> Error {
    syntax_error(&cause, cause.location().map(|at| (at.line(), at.column())))
}

//! Parses JSON once its depth is known to be within the limit.

use serde::de::{DeserializeOwned, IgnoredAny};

use super::plain::{place_at, syntax_error};
use super::tree::Tree;
use crate::error::{ErrorKind, Result};
use crate::limits;
use crate::memory::Appetite;

/// For a document of known shape.
const APPETITE: Appetite = Appetite { per_byte: 4, per_mark: &[(",", 48), ("[{", 120)] };

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    check_depth(text)?;
    serde_json::from_str(text)
        .map_err(|cause| syntax_error(&cause, Some((cause.line(), cause.column().max(1)))))
}

/// Failing strict JSON, takes JSON5: comments, trailing commas, bare keys, and Python's `Infinity` and `NaN`.
pub(crate) fn parse_leniently<T: DeserializeOwned>(text: &str) -> Result<T> {
    APPETITE.check(text)?;
    let strict = match parse(text) {
        Err(error) if error.kind() != ErrorKind::Limit => error,
        result => return result,
    };
    if serde_json::from_str::<IgnoredAny>(text).is_ok() {
        return Err(strict);
    }
    Tree::APPETITE.check(text)?;
    // Quotes in comments blind `check_depth`, so the depth is checked again by a reading that counts it.
    let parsed = json5::from_str::<Tree>(text).and_then(|_| json5::from_str(text));
    parsed.map_err(|cause| match cause.position().map(|at| (at.line + 1, at.column + 1)) {
        // The parser that got further knows better what is wrong.
        Some(place) if Some(place) > strict.line().zip(strict.column()) => syntax_error(&cause, Some(place)),
        _ => strict,
    })
}

fn check_depth(text: &str) -> Result<()> {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => {
                depth += 1;
                limits::check_nesting(depth).map_err(|error| error.at(place_at(text, offset)))?;
            }
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

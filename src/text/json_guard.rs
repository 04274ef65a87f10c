//! Parses JSON once its depth is known to be within the limit.

use serde::de::DeserializeOwned;

use super::plain::{place_at, syntax_error};
use crate::error::Result;
use crate::limits;

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    check_depth(text)?;
    serde_json::from_str(text)
        .map_err(|cause| syntax_error(&cause, Some((cause.line(), cause.column().max(1)))))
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

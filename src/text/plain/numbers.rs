//! Numbers, as people and programs write them.

/// Digits only. A number too large to hold counts as the largest, which every limit then refuses.
pub(crate) fn integer(token: &str) -> Option<usize> {
    (!token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| token.parse().unwrap_or(usize::MAX))
}

/// A number as programs and spreadsheets write them, with a decimal point or comma.
pub(crate) fn number(token: &str) -> Option<f64> {
    match token.as_bytes() {
        &[digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
        _ if token.eq_ignore_ascii_case("true") => Some(1.0),
        _ if token.eq_ignore_ascii_case("false") => Some(0.0),
        [b'0'..=b'9' | b'-' | b'+' | b'.', ..] => token
            .parse()
            .ok()
            .or_else(|| token.replacen(',', ".", 1).parse().ok())
            .filter(|value: &f64| value.is_finite()),
        _ => None,
    }
}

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

/// Whether a comma could mark thousands as well as decimals, as in `1,200`.
pub(crate) fn may_be_thousands(token: &str) -> bool {
    token.split_once(',').is_some_and(|(before, after)| {
        matches!(integer(before), Some(1..1000)) && after.len() == 3 && integer(after).is_some()
    })
}

/// Whether a comma can only be a decimal mark, as in `1,5`.
pub(crate) fn has_decimal_comma(token: &str) -> bool {
    token.contains(',') && number(token).is_some() && !may_be_thousands(token)
}

/// Whether this is what a spreadsheet shows for a formula that failed, such as `#N/A` or `#DIV/0!`.
pub(crate) fn is_failed_formula(token: &str) -> bool {
    token.starts_with('#')
        && !token.contains(char::is_lowercase)
        && (token == "#N/A" || token.ends_with(['!', '?']))
}

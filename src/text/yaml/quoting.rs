//! `serde_yaml` quotes by the rules of YAML 1.2. Readers of 1.1, such as PyYAML, find types in more words.

const WORDS: [&str; 18] = [
    "y", "Y", "yes", "Yes", "YES", "n", "N", "no", "No", "NO", "on", "On", "ON", "off", "Off", "OFF", "=",
    "<<",
];

/// Whether such a reader takes this for something other than text, where 1.2 may not.
pub(crate) fn is_typed_in_yaml_1_1(text: &str) -> bool {
    WORDS.contains(&text) || is_number(text.strip_prefix(['+', '-']).unwrap_or(text)) || is_date(text)
}

fn is_digits(text: &str, radix: u32) -> bool {
    text.chars().all(|symbol| symbol == '_' || symbol.is_digit(radix))
}

/// Underscores may stand among digits, and `1:30` is in base 60.
fn is_number(text: &str) -> bool {
    for (prefix, radix) in [("0b", 2), ("0o", 8), ("0x", 16)] {
        if let Some(digits) = text.strip_prefix(prefix) {
            return !digits.is_empty() && is_digits(digits, radix);
        }
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let (fraction, exponent) = fraction.split_once(['e', 'E']).unwrap_or((fraction, "+0"));
    let is_sixtieth =
        |part: &str| part.len() <= 2 && is_digits(part, 10) && part.parse().is_ok_and(|n: u8| n < 60);
    let mut parts = whole.split(':');
    text.strip_prefix('.').unwrap_or(text).starts_with(|symbol: char| symbol.is_ascii_digit())
        && parts.next().is_some_and(|first| is_digits(first, 10))
        && parts.all(is_sixtieth)
        && is_digits(fraction, 10)
        && exponent.strip_prefix(['+', '-']).is_some_and(|digits| !digits.is_empty() && is_digits(digits, 10))
}

/// `2001-12-14`, or a date with a time after it.
fn is_date(text: &str) -> bool {
    let (date, time) = text.split_once(['T', 't', ' ']).unwrap_or((text, ""));
    let lengths: Option<Vec<_>> =
        date.split('-').map(|part| is_digits(part, 10).then_some(part.len())).collect();
    let is_time = time.matches(':').count() >= 2
        && time.chars().all(|symbol| symbol.is_ascii_digit() || ":.+-Z ".contains(symbol));
    match lengths.as_deref() {
        Some([4, 2, 2]) if time.is_empty() => true,
        Some([4, 1 | 2, 1 | 2]) => is_time,
        _ => false,
    }
}

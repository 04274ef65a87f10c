//! Numbers, as people and programs write them.

/// What spreadsheets call false and true in German, French, Spanish, Portuguese, Italian and Dutch.
const TRUTHS: [&[&str]; 2] =
    [&["FALSCH", "FAUX", "FALSO", "ONWAAR"], &["WAHR", "VRAI", "VERDADERO", "VERDADEIRO", "VERO", "WAAR"]];
/// Unlike a spreadsheet's other errors, `#N/A` ends in no `!` or `?`, in any language.
pub(super) const NOT_AVAILABLE: [&str; 7] = ["#N/A", "#N/D", "#N/B", "#NV", "#I/T", "#YOK", "#Н/Д"];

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
        _ => (0u8..).zip(TRUTHS).find(|(_, words)| words.contains(&token)).map(|(value, _)| value.into()),
    }
}

/// What a file shows of its decimal mark. Without that, `1,200` could be 1200 as well as 1.2.
#[derive(Clone, Copy, Default)]
pub(crate) struct Decimals {
    /// Whether some number, such as `1,5`, has a comma that can only mark decimals.
    has_comma: bool,
    has_point: bool,
    /// Spreadsheets part their cells with semicolons where the comma is taken.
    has_semicolons: bool,
    /// Whether there is a number such as `950`, beside which `1.200` is likely larger.
    has_hundreds: bool,
}

impl Decimals {
    pub(crate) fn of(tokens: impl Iterator<Item = impl AsRef<str>>, has_semicolons: bool) -> Self {
        let mut decimals = Self { has_semicolons, ..Self::default() };
        for token in tokens {
            let token = token.as_ref();
            let shows =
                |mark| token.contains(mark) && number(token).is_some() && !may_be_thousands(token, mark);
            decimals.has_comma |= shows(',');
            decimals.has_point |= shows('.');
            decimals.has_hundreds |= token.len() == 3 && integer(token).is_some();
        }
        decimals
    }

    /// Why this number cannot be trusted, if its mark could be one of thousands.
    pub(crate) fn doubt(self, token: &str) -> Option<&'static str> {
        let is_comma_decimal = self.has_comma || self.has_semicolons && !self.has_point;
        if !is_comma_decimal && may_be_thousands(token, ',') {
            Some("has a comma that could mark thousands or decimals; write it as 1200 or as 1.2")
        } else if (self.has_comma || is_comma_decimal && self.has_hundreds) && may_be_thousands(token, '.') {
            Some("has a point that could mark thousands or decimals; write it as 1200 or as 1,2")
        } else {
            None
        }
    }
}

fn may_be_thousands(token: &str, mark: char) -> bool {
    token.split_once(mark).is_some_and(|(before, after)| {
        matches!(integer(before), Some(1..1000)) && after.len() == 3 && integer(after).is_some()
    })
}

/// Whether this is what a spreadsheet shows for a formula that failed, such as `#N/A` or `#DIV/0!`.
pub(crate) fn is_failed_formula(token: &str) -> bool {
    token.starts_with('#')
        && !token.contains(char::is_lowercase)
        && (NOT_AVAILABLE.contains(&token) || token.ends_with(['!', '?']))
}

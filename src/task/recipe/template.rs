//! A maze's number in a file's name or a caption: `{n}`, or `{n:03}` for at least three digits.

/// No count has more.
const MOST_DIGITS: usize = 20;

pub(super) fn has_number(template: &str) -> bool {
    numbered(template, 1) != template
}

/// Other braces stay as they are.
pub(super) fn numbered(template: &str, number: usize) -> String {
    let mut pieces = template.split("{n");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(form, rest)| Some((digits(form)?, rest))) {
            Some((digits, rest)) => text += &format!("{number:0digits$}{rest}"),
            None => text += &format!("{{n{piece}"),
        }
    }
    text
}

fn digits(form: &str) -> Option<usize> {
    if form.is_empty() {
        Some(1)
    } else {
        form.strip_prefix(":0")?.parse().ok().filter(|&digits| digits <= MOST_DIGITS)
    }
}

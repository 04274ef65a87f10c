//! Messages name an option by its key. The command spells the same option as a flag.

use super::request::Verb;

/// Turns `` `start` `` into `--start`, and `` `from: grid` `` into `--from grid`. Other backticks stay.
pub(crate) fn as_flags(message: &str) -> String {
    let (mut spelled, mut rest) = (String::new(), message);
    while let Some((before, after)) = rest.split_once('`') {
        spelled += before;
        // What is in quotes is the user's own text.
        let closed = after.split_once('`').filter(|_| !before.ends_with('\''));
        let option = closed.and_then(|(inside, after)| Some((flag(inside)?, after)));
        let (text, after) = option.unwrap_or(("`".to_owned(), after));
        spelled += &text;
        rest = after;
    }
    spelled + rest
}

fn flag(option: &str) -> Option<String> {
    let name = option.split_once(": ").map_or(option, |(name, _)| name);
    let is_key = name == "output" || Verb::all().flat_map(Verb::keys).any(|key| key.name() == name);
    is_key.then(|| format!("--{}", option.replacen(": ", " ", 1)))
}

#[cfg(test)]
mod tests {
    use super::as_flags;

    #[test]
    fn only_keys_become_flags() {
        assert_eq!(as_flags("give `start` or `from: grid`"), "give --start or --from grid");
        assert_eq!(as_flags("'`' and '`end`' are no tiles; `wall`"), "'`' and '`end`' are no tiles; --wall");
    }
}

//! The flags that each subcommand accepts. Later releases may add more.

use super::pins::stored_lines;
use crate::command::Desk;

/// `--help` ends a run once the arguments before it are parsed, so that no flag needs an input.
fn accepts(desk: &Desk, arguments: &str) -> bool {
    desk.feed(&format!("{arguments} --help"), "").code == 0
}

#[test]
fn every_flag_is_still_accepted() {
    let desk = Desk::new();
    assert!(!accepts(&desk, "gen --no-such-flag") && !accepts(&desk, "gen --shape=no-such-shape"));
    let mut lines = stored_lines("flags.txt");
    lines.retain(|line| !accepts(&desk, line));
    assert!(lines.is_empty(), "mazekit refuses:\n{}", lines.join("\n"));
}

//! A remark in the file of a picture that shows more than walls, by which it is refused rather than misread.

use super::look::Look;
use crate::maze::Maze;

const OPENING: &str = "Drawn by mazekit, with ";
/// The remark comes before the pixels, and after at most a palette.
const HEAD: usize = 2048;
const LONGEST: usize = 40;

pub(super) fn remark_on(maze: &Maze, look: &Look) -> Option<String> {
    maze.more_than_walls().or(look.more_than_walls()).map(|more| format!("{OPENING}{more}."))
}

/// What a PNG, GIF or JPEG shows besides walls, if its remark says so.
pub(crate) fn remarked_in(file: &[u8]) -> Option<&str> {
    let at = file.windows(OPENING.len()).take(HEAD).position(|bytes| bytes == OPENING.as_bytes())?;
    let rest = &file[at + OPENING.len()..];
    let words = &rest[..rest.iter().take(LONGEST).position(|&byte| byte == b'.')?];
    str::from_utf8(words).ok().filter(|words| words.chars().all(|letter| matches!(letter, 'a'..='z' | ' ')))
}

//! Which file a path really names.

use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

use crate::error::{Result, error};

/// Where a path leads through any links, even if the last parts of it do not exist yet.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let (mut existing, mut missing) = (std::path::absolute(path)?, Vec::new());
    for _ in 0..256 {
        if let Ok(mut found) = existing.canonicalize() {
            for part in missing.into_iter().rev() {
                if part == ".." {
                    found.pop();
                } else {
                    found.push(part);
                }
            }
            return Ok(found);
        }
        // A link may lead to something that does not exist yet.
        let link = fs::read_link(&existing).ok();
        if link.is_none() {
            missing.extend(existing.iter().next_back().map(ToOwned::to_owned));
        }
        existing.pop();
        existing.extend(link);
    }
    Err(io::Error::other("too many levels of links or folders"))
}

/// `input` is nothing for standard input, which may be a file too.
pub(crate) fn check_not_input(output: &Path, input: Option<&Path>) -> Result<()> {
    // Opening a pipe to compare it would block.
    let is_same = output.is_file() && input.is_none_or(Path::is_file) && {
        let input = input.map_or_else(Handle::stdin, Handle::from_path);
        input.and_then(|input| Ok(input == Handle::from_path(output)?)).unwrap_or(false)
    };
    if is_same {
        return Err(error!(
            Usage,
            "this is an input too, and an input is never overwritten; name another output"
        )
        .in_file(output.display()));
    }
    Ok(())
}

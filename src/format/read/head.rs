//! The first bytes of an input, which decide how the rest is read.

use std::io::Read;

use crate::error::{Result, error};

/// How much is read before anything is decided. A shorter file is never streamed.
pub(super) const HEAD: usize = 1 << 16;

/// Reads enough to tell what follows, and refuses an endless run of zeros at once.
pub(super) fn read_head(input: &mut dyn Read) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD as u64).read_to_end(&mut head)?;
    if head.len() == HEAD && head.iter().all(|&byte| byte == 0) {
        return Err(error!(Input, "this begins with nothing but zero bytes, so it is no maze or graph"));
    }
    Ok(head)
}

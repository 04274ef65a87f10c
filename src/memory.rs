//! Asks for memory before it is needed, since an allocation that fails ends the process.

use std::io::{ErrorKind, Read};

use crate::error::{Result, error};
use crate::limits;

/// Any machine has this much to spare, so small work pays nothing for the asking.
const TRIFLE: u64 = 32 << 20;
const MEGABYTE: u64 = 1_000_000;

/// Refuses `work`, as in "reading this", if its `bytes` are past the limit or more than the system will give.
pub(crate) fn check(work: impl std::fmt::Display, bytes: u64) -> Result<()> {
    let limit = match bytes {
        _ if is_trifle(bytes) => return Ok(()),
        _ if bytes > limits::WORK_BYTES => "the limit of 16 GB",
        _ if is_available(bytes) => return Ok(()),
        _ => "the limit of what the system will give",
    };
    Err(error!(Limit, "{work} would take about {} MB of memory, which is past {limit}", bytes / MEGABYTE))
}

pub(crate) fn is_trifle(bytes: u64) -> bool {
    bytes <= TRIFLE
}

/// The pages are never touched, so this takes no time.
fn is_available(bytes: u64) -> bool {
    let mut room = Vec::<u8>::new();
    let is_given = usize::try_from(bytes).is_ok_and(|bytes| room.try_reserve_exact(bytes).is_ok());
    // The compiler may otherwise drop the request, and take it as granted.
    std::hint::black_box(room);
    is_given
}

/// Adds the rest of an input that must be held whole.
pub(crate) fn read_rest(input: impl Read, bytes: &mut Vec<u8>) -> Result<()> {
    let room = (limits::INPUT_BYTES + 1).saturating_sub(bytes.len() as u64);
    match input.take(room).read_to_end(bytes) {
        Err(cause) if cause.kind() == ErrorKind::OutOfMemory => {
            let held = std::mem::take(bytes).len() as u64 / MEGABYTE;
            Err(error!(
                Limit,
                "this goes on after {held} MB, which is the limit of what the system will give"
            ))
        }
        Err(cause) => Err(cause.into()),
        Ok(_) if bytes.len() as u64 > limits::INPUT_BYTES => Err(error!(
            Limit,
            "this is past the limit of 2 GB for a file that is read whole; `grid` text and PNG hold larger mazes"
        )),
        Ok(_) => Ok(()),
    }
}

/// The most memory that a parser was seen to take, by what is in its text.
pub(crate) struct Appetite {
    pub(crate) per_byte: u64,
    /// On top of that, for each of these ASCII characters.
    pub(crate) per_mark: &'static [(&'static str, u64)],
}

impl Appetite {
    pub(crate) const fn per_byte(per_byte: u64) -> Self {
        Self { per_byte, per_mark: &[] }
    }

    pub(crate) fn check(&self, text: &str) -> Result<()> {
        let dearest = self.per_mark.iter().map(|&(_, bytes)| bytes).max().unwrap_or(0);
        if is_trifle(text.len() as u64 * (self.per_byte + dearest)) {
            Ok(())
        } else {
            check_reading(self.bytes_for(text))
        }
    }

    pub(crate) fn bytes_for(&self, text: &str) -> u64 {
        // A byte holds the count for a block this short, which lets many be compared at once.
        let count_in = |block: &[u8], mark: u8| block.iter().map(|&byte| u8::from(byte == mark)).sum::<u8>();
        let count =
            |mark| text.as_bytes().chunks(128).map(|block| u64::from(count_in(block, mark))).sum::<u64>();
        let marks = self.per_mark.iter().map(|(marks, bytes)| bytes * marks.bytes().map(count).sum::<u64>());
        text.len() as u64 * self.per_byte + marks.sum::<u64>()
    }
}

pub(crate) fn check_reading(bytes: u64) -> Result<()> {
    check("reading this", bytes)
}

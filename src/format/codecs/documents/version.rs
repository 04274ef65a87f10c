//! The version of the documents. One that needs a new meaning gets a new number, and the old stay readable.

use serde_json::Value;

use crate::error::{Result, error, quoted};

pub(super) const VERSION: u64 = 1;
/// For a maze that the first cannot hold.
pub(super) const LATEST_VERSION: u64 = 2;

pub(super) fn check(version: &Value) -> Result<()> {
    if (VERSION..=LATEST_VERSION).any(|known| version.as_f64() == Some(known as f64)) {
        return Ok(());
    }
    let found = quoted(version);
    Err(error!(
        Unsupported,
        "this document's version is {found}, and this mazekit reads versions up to {LATEST_VERSION}; \
         a newer one may read it"
    ))
}

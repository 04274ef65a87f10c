//! What release 1.0 does, which every later release must do too.
//!
//! Left free are new fields of JSON objects, new values and flags, the wording of notes, warnings and
//! errors, and the look of pictures other than `--tiles`.

mod api;
mod decoding;

#[cfg(feature = "cli")]
mod fields;
#[cfg(feature = "cli")]
mod flags;
#[cfg(feature = "cli")]
mod outputs;
#[cfg(feature = "cli")]
mod pins;
#[cfg(feature = "cli")]
mod seeds;

//! Each parser on its own, without detection in front of it. `MAZEKIT_FORMAT` names one; without it, every
//! input goes to all of them.
#![no_main]

use std::sync::LazyLock;

use mazekit::{Format, Mask, Reader};

static FORMATS: LazyLock<Vec<Format>> = LazyLock::new(|| match std::env::var("MAZEKIT_FORMAT") {
    Ok(name) => vec![name.parse().expect("MAZEKIT_FORMAT names a format")],
    Err(_) => Format::all().filter(|format| format.is_readable()).collect(),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for &format in FORMATS.iter() {
        let _ = Reader::new().format(format).read(bytes);
    }
    let _ = Reader::new().wall("#0").start("o").end("1,1").directed(true).read(bytes);
    let _ = Mask::read(bytes);
});

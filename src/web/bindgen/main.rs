//! `bindgen WASM MAP FOLDER` does what `wasm-bindgen --target web` does, so that no matching tool has to be
//! installed. `MAP` is the linker's list of where it put each symbol.

use std::error::Error;
use std::fs;

use wasm_bindgen_cli_support::Bindgen;

/// How the symbols begin that are linked but never reached: the tables of encodings that mazekit does not pick,
/// and the hinting of glyphs. As zeros they cost a visitor nothing, which saves a twelfth of the download.
const UNUSED: [&str; 3] =
    ["_ZN11encoding_rs4data", "_ZN6skrifa7outline8autohint", "_ZN6skrifa7outline4glyf4hint"];
/// This table holds Windows-1252.
const USED: &str = "SINGLE_BYTE_DATA";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, map, folder] = &arguments[..] else { return Err("usage: bindgen WASM MAP FOLDER".into()) };
    let mut engine = fs::read(wasm)?;
    blank_unused(&mut engine, &fs::read_to_string(map)?)?;
    Ok(Bindgen::new()
        .input_bytes("mazekit_web", engine)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?)
}

fn blank_unused(engine: &mut [u8], map: &str) -> Result<(), Box<dyn Error>> {
    for line in map.lines() {
        let [address, offset, size, name] = line.split_whitespace().collect::<Vec<_>>()[..] else { continue };
        if !UNUSED.iter().any(|start| name.starts_with(start)) || name.contains(USED) {
            continue;
        }
        let (offset, size) = (usize::from_str_radix(offset, 16)?, usize::from_str_radix(size, 16)?);
        let bytes = engine.get_mut(offset..offset + size).ok_or("the map is not this engine's")?;
        if address == "-" {
            // A function keeps its length and its `end`. Zeros between them are code that traps.
            let length_bytes = 1 + bytes.iter().take_while(|&&byte| byte >= 0x80).count();
            bytes[length_bytes..size - 1].fill(0);
        } else {
            bytes.fill(0);
        }
    }
    Ok(())
}

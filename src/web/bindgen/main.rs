//! `bindgen WASM MAP FOLDER` does what `wasm-bindgen --target web` does, so that no matching tool has to be
//! installed. `MAP` is the linker's list of where it put each symbol.
//!
//! It also empties what is linked but never reached, to shorten the download.

use std::error::Error;
use std::fs;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

/// How the symbols begin that hold the tables of encodings.
const TABLES: &str = "_ZN11encoding_rs4data";
/// This one holds Windows-1252, the only table that mazekit picks.
const USED_TABLE: &str = "SINGLE_BYTE_DATA";
/// How the functions begin that hint glyphs. mazekit draws them unhinted.
const HINTING: [&str; 2] = ["_ZN6skrifa7outline8autohint", "_ZN6skrifa7outline4glyf4hint"];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, map, folder] = &arguments[..] else { return Err("usage: bindgen WASM MAP FOLDER".into()) };
    let mut engine = Module::from_file(wasm)?;
    zero_unused_tables(&mut engine, &fs::read_to_string(map)?)?;
    empty_hinting(&mut engine);
    Ok(Bindgen::new()
        .input_bytes("mazekit_web", engine.emit_wasm())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?)
}

/// Tables are found by their addresses in memory, since the map's offsets in the file are a few bytes out.
fn zero_unused_tables(engine: &mut Module, map: &str) -> Result<(), Box<dyn Error>> {
    let constants = engine.data.iter().next().ok_or("the engine has no data")?.id();
    let constants = engine.data.get_mut(constants);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = constants.kind else {
        return Err("the engine's constants have no fixed address".into());
    };
    for line in map.lines() {
        let [address, _, size, name] = line.split_whitespace().collect::<Vec<_>>()[..] else { continue };
        if name.starts_with(TABLES) && !name.contains(USED_TABLE) && address != "-" {
            let start = usize::try_from(i32::from_str_radix(address, 16)? - base)?;
            let table = constants.value.get_mut(start..start + usize::from_str_radix(size, 16)?);
            table.ok_or("the map is not this engine's")?.fill(0);
        }
    }
    Ok(())
}

fn empty_hinting(engine: &mut Module) {
    for function in engine.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if HINTING.iter().any(|start| name.starts_with(start))
            && let FunctionKind::Local(code) = &mut function.kind
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

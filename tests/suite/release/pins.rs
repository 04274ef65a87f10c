//! Runs the commands that a file in `tests/stored/release` lists, and compares what they give.
//!
//! A line is a hash, an exit status and the arguments of `mazekit`. ` | ` pipes one command into the next.
//! The hash is of standard output, or of the file or folder that is named after ` -> `. Commands run among
//! copies of the files in `tests/stored/release/inputs`.

use std::path::Path;

use crate::command::{Desk, ROOT};

pub struct Pin {
    pub hash: String,
    pub status: i32,
    pub command: String,
}

/// The lines of a stored file, less its comments.
pub fn stored_lines(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("{ROOT}/tests/stored/release/{name}")).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let lines: Vec<String> = lines.map(str::to_owned).collect();
    assert!(!lines.is_empty(), "{name} lists nothing");
    lines
}

pub fn stored_pins(name: &str) -> Vec<Pin> {
    let pin = |line: String| {
        let (hash, rest) = line.split_once(' ').unwrap();
        let (status, command) = rest.split_once(' ').unwrap();
        Pin { hash: hash.to_owned(), status: status.parse().unwrap(), command: command.to_owned() }
    };
    stored_lines(name).into_iter().map(pin).collect()
}

pub fn input_path(name: &str) -> String {
    format!("{ROOT}/tests/stored/release/inputs/{name}")
}

/// FNV-1a, which is the same on every platform and with every compiler.
pub fn hash(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, step))
}

/// Checks every line of a stored file. `frozen` picks the part of an output that may not change.
pub fn check(name: &str, frozen: impl Fn(&[u8]) -> Vec<u8>) {
    let desk = Desk::new();
    for entry in std::fs::read_dir(input_path("")).unwrap().map(Result::unwrap) {
        desk.write(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    let mut differences = String::new();
    for Pin { hash: pinned_hash, status: pinned_status, command } in stored_pins(name) {
        let (pipeline, file) = command.split_once(" -> ").unzip();
        let (mut status, mut output, mut complaint) = (0, Vec::new(), String::new());
        for arguments in pipeline.unwrap_or(&command).split(" | ") {
            assert_eq!(status, 0, "mazekit {command}: {complaint}");
            let outcome = desk.feed(arguments, output);
            (status, output, complaint) = (outcome.code, outcome.bytes, outcome.err);
        }
        let found_hash = hash(&match file {
            Some(file) => take(&desk.path(file), &frozen),
            None => frozen(&output),
        });
        if (&found_hash, status) != (&pinned_hash, pinned_status) {
            differences +=
                &format!("was {pinned_hash} {pinned_status}, is {found_hash} {status} {command}\n");
            differences += &complaint;
        }
    }
    assert!(differences.is_empty(), "these differ from tests/stored/release/{name}:\n{differences}");
}

/// Reads a file, or the names and files in a folder, and removes it so that no later command is credited
/// with it.
fn take(path: &Path, frozen: &impl Fn(&[u8]) -> Vec<u8>) -> Vec<u8> {
    let Ok(entries) = std::fs::read_dir(path) else {
        let Ok(bytes) = std::fs::read(path) else { return b"no such file".to_vec() };
        std::fs::remove_file(path).unwrap();
        return frozen(&bytes);
    };
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    let named = |name: &String| [name.as_bytes(), b"\n", &take(&path.join(name), frozen)].concat();
    let all = names.iter().flat_map(named).collect();
    std::fs::remove_dir(path).unwrap();
    all
}

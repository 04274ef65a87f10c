//! Data goes one way, so each module may use only those before it, and only the command touches the machine.

use std::path::{Path, PathBuf};

#[rustfmt::skip]
const LAYERS: [&str; 22] = [
    "error", "limits", "memory", "bits", "bitmap", "fonts", "svg", "choice", "random",
    "maze", "graph", "puzzle", "search", "check", "stats", "generate", "render", "text", "vision", "format",
    "task", "cli",
];

struct SourceFile {
    path: PathBuf,
    layer: String,
    /// How many `super::` lead from this file to the crate's root.
    depth: usize,
    /// Without comments, whose links may point anywhere, and without unit tests.
    code: String,
}

fn source_files() -> Vec<SourceFile> {
    let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let (mut pending, mut files) = (vec![root.to_owned()], Vec::new());
    while let Some(path) = pending.pop() {
        if path.join("Cargo.toml").exists() {
            // A front end that is a package of its own can reach only the public API.
            continue;
        } else if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        } else if path.extension().is_some_and(|extension| extension == "ttf") {
            continue;
        }
        let module = path.strip_prefix(root).unwrap().with_extension("");
        let parts: Vec<&str> = module.iter().map(|part| part.to_str().unwrap()).collect();
        if parts != ["lib"] && parts != ["main"] {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
            files.push(SourceFile {
                layer: parts[0].to_owned(),
                depth: parts.iter().filter(|part| **part != "mod").count(),
                code: lines
                    .filter(|line| !line.trim_start().starts_with("//"))
                    .collect::<Vec<_>>()
                    .join("\n"),
                path,
            });
        }
    }
    files
}

/// The first name of each path that begins at the crate's root, those in braces included.
fn roots_used(code: &str, depth: usize) -> Vec<String> {
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let name =
        |text: &str| text.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let mut names: Vec<String> = Vec::new();
    for rest in code.split("crate::").skip(1) {
        if !rest.starts_with('{') {
            names.push(name(rest));
            continue;
        }
        let mut nesting = 0;
        for (at, symbol) in rest.char_indices() {
            nesting += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (nesting, symbol) {
                (0, _) => break,
                (1, '{' | ',') => names.push(name(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let code =
        "use crate::{maze::{Maze, Node}, cli,\n}; use super::super::task::Task; super::near(crate::Format)";
    assert_eq!(roots_used(code, 2), ["maze", "cli", "task", "Format"]);
}

#[test]
fn each_module_uses_only_those_below_it() {
    let level = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    for SourceFile { path, layer, depth, code } in source_files() {
        let own = level(&layer).unwrap_or_else(|| panic!("{layer} has no place among the layers"));
        // A name that is no layer is one of the root's exports, which would hide where it comes from.
        for used in roots_used(&code, depth) {
            assert!(level(&used).is_some_and(|used| used <= own), "{} uses {used}", path.display());
        }
    }
}

#[test]
fn only_the_command_touches_the_disk_and_the_terminal() {
    const MACHINE: [&str; 12] = [
        "clap",
        "indicatif",
        "tempfile",
        "fs::",
        "::fs",
        "stdin(",
        "stdout(",
        "stderr(",
        "println!",
        "std::env",
        ".exists()",
        ".is_file()",
    ];
    for file in source_files().iter().filter(|file| file.layer != "cli") {
        let found = MACHINE.iter().find(|word| file.code.contains(**word));
        assert_eq!(found, None, "{}", file.path.display());
    }
}

/// The command respells `` `key` `` as a flag. A flag in a lower layer's message would reach a library's user.
#[test]
fn only_the_command_names_flags() {
    let keys: Vec<&str> = mazekit::Verb::all().flat_map(mazekit::Verb::keys).map(|key| key.name()).collect();
    for file in source_files().iter().filter(|file| file.layer != "cli") {
        let found = keys.iter().find(|key| file.code.contains(&format!("--{key}")));
        assert_eq!(found, None, "{}", file.path.display());
    }
}

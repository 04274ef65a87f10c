//! Data goes one way, so each module may use only those before it.

use std::path::PathBuf;

#[rustfmt::skip]
const LAYERS: [&str; 16] = [
    "error", "limits", "bits", "choice", "random",
    "maze", "graph", "puzzle", "search", "stats", "generate", "render", "format",
    "job", "batch", "cli",
];

#[test]
fn each_module_uses_only_those_below_it() {
    let root = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    for (level, layer) in LAYERS.iter().enumerate() {
        let folder = root.join(layer);
        let mut pending = vec![if folder.is_dir() { folder } else { folder.with_extension("rs") }];
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
                continue;
            }
            let source = std::fs::read_to_string(&path).unwrap();
            for higher in &LAYERS[level + 1..] {
                assert!(!source.contains(&format!("crate::{higher}::")), "{} uses {higher}", path.display());
            }
        }
    }
}

//! What the command writes, with a stored file for each kind of output.

use super::fields::{self, GRAPH, MAZE, SCENARIO, SOLUTION, STATS, TILED_MAP};
use super::pins::check;

fn bytes(output: &[u8]) -> Vec<u8> {
    output.to_vec()
}

/// The size and the colours, however they are packed.
fn pixels(output: &[u8]) -> Vec<u8> {
    let Ok(picture) = image::load_from_memory(output) else { return b"no picture".to_vec() };
    [format!("{}x{}\n", picture.width(), picture.height()).as_bytes(), picture.to_rgba8().as_raw()].concat()
}

#[test]
fn formats_keep_their_bytes() {
    check("formats.txt", bytes);
}

#[test]
fn documents_keep_their_fields() {
    check("maze-documents.txt", |output| fields::of_document(MAZE, output));
    check("graph-documents.txt", |output| fields::of_document(GRAPH, output));
    check("tiled-maps.txt", |output| fields::of_document(TILED_MAP, output));
}

#[test]
fn pictures_of_tiles_keep_their_pixels() {
    check("tiles.txt", pixels);
}

#[test]
fn graphs_of_mazes_and_mazes_of_graphs_stay_the_same() {
    check("graphs.txt", bytes);
}

#[test]
fn solvers_keep_their_text() {
    check("solvers.txt", bytes);
}

#[test]
fn solvers_keep_their_fields() {
    check("solvers-json.txt", |output| fields::of_lines(SOLUTION, output));
    check("scenarios-json.txt", |output| fields::of_lines(SCENARIO, output));
}

#[test]
fn stats_keep_their_text_and_their_fields() {
    check("stats.txt", bytes);
    check("stats-json.txt", |output| fields::of_lines(STATS, output));
}

#[test]
fn recipes_make_the_same_files() {
    check("recipes.txt", bytes);
    check("recipes-json.txt", |output| fields::of_lines(&fields::of_recipe_line(), output));
    check("recipes-tiles.txt", pixels);
}

#[test]
fn exit_statuses_stay_the_same() {
    check("statuses.txt", |output| vec![u8::from(output.is_empty())]);
}

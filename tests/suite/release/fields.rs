//! The fields that the release's JSON objects have. Others may join them, so only these are compared.

use serde_json::{Deserializer, Value};

/// Names between spaces. `a.b` is the field `b` of the object, or of each object, in the field `a`.
pub const MAZE: &str = "format version kind shape width height moves rows \
    start.row start.col start.opening ends.row ends.col ends.opening \
    generator.algorithm generator.seed generator.ends generator.exits generator.braid \
    generator.newest generator.density generator.solvable";

pub const GRAPH: &str = "format version directed multigraph graph.start_is_end \
    nodes.id nodes.kind nodes.row nodes.col edges.source edges.target edges.weight";

pub const TILED_MAP: &str = "type version orientation renderorder infinite width height \
    tilewidth tileheight nextlayerid nextobjectid \
    tilesets.columns tilesets.firstgid tilesets.image tilesets.imageheight tilesets.imagewidth \
    tilesets.margin tilesets.name tilesets.spacing tilesets.tilecount tilesets.tileheight \
    tilesets.tilewidth tilesets.tiles.id tilesets.tiles.type \
    layers.id layers.name layers.type layers.x layers.y layers.opacity layers.visible layers.width \
    layers.height layers.data layers.draworder \
    layers.objects.id layers.objects.name layers.objects.type layers.objects.x layers.objects.y \
    layers.objects.width layers.objects.height layers.objects.rotation layers.objects.visible";

/// A path, or the tally that follows a list of paths.
pub const SOLUTION: &str = "solved algorithm moves path steps cost pushes pops operations paths complete";

pub const SCENARIO: &str = "n start end cost listed matches";

pub const STATS: &str = "cells dead_ends junctions vertices loops components solution_steps decisions \
    longest_dead_end difficulty";

pub fn of_recipe_line() -> String {
    let under =
        |parent: &str, fields: &str| format!("{parent}.{}", fields.replace(' ', &format!(" {parent}.")));
    format!("n seed split grid start end path {} {}", under("stats", STATS), under("maze", MAZE))
}

/// One JSON document, with only these fields.
pub fn of_document(fields: &str, json: &[u8]) -> Vec<u8> {
    let fields: Vec<&str> = fields.split(' ').collect();
    let values = Deserializer::from_slice(json).into_iter::<Value>();
    let text = |value: serde_json::Result<Value>| Some(only(&fields, &value.ok()?));
    values.map(text).collect::<Option<String>>().map_or_else(|| json.to_vec(), String::into_bytes)
}

/// A JSON object on each line, with only these fields.
pub fn of_lines(fields: &str, json: &[u8]) -> Vec<u8> {
    let lines: Vec<_> = json.split(|&byte| byte == b'\n').map(|line| of_document(fields, line)).collect();
    lines.join(&b'\n')
}

fn only(fields: &[&str], value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(|item| only(fields, item)).collect::<Vec<_>>().join(","))
        }
        Value::Object(object) => {
            let entry = |(key, value): (&String, &Value)| {
                let prefix = format!("{key}.");
                let inner: Vec<&str> =
                    fields.iter().filter_map(|field| field.strip_prefix(&prefix)).collect();
                (fields.contains(&&**key) || !inner.is_empty())
                    .then(|| format!("{key}:{}", only(&inner, value)))
            };
            let mut entries: Vec<String> = object.iter().filter_map(entry).collect();
            entries.sort();
            format!("{{{}}}", entries.join(","))
        }
        plain => plain.to_string(),
    }
}

#[test]
fn new_fields_are_passed_over_and_old_ones_are_not() {
    let kept = |json: &str| String::from_utf8(of_document("a b.c", json.as_bytes())).unwrap();
    assert_eq!(
        kept(r#"{"b": [{"a": 3, "c": null}], "new": 4, "a": [1, "x"]}"#),
        r#"{a:[1,"x"],b:[{c:null}]}"#
    );
    assert_eq!(kept(r#"{"b": [{"d": 2}]}"#), "{b:[{}]}");
}

//! The keys and the formats, from which the page builds its controls.

use mazekit::{Format, Key, Picture, Verb};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// Every verb's keys and every format, as JSON.
#[wasm_bindgen]
pub fn catalogue() -> String {
    let keys: Map<_, _> =
        Verb::all().map(|verb| (verb.to_string(), verb.keys().map(key).collect())).collect();
    // A format's help is told only as that of a choice.
    let choices = Verb::Convert.keys().filter(|key| key.name() == "to").flat_map(|key| key.choices());
    let formats: Value = choices.filter_map(|(name, help)| format(name, help)).collect();
    json!({ "keys": keys, "formats": formats }).to_string()
}

fn key(key: Key) -> Value {
    json!({
        "name": key.name(),
        "heading": key.heading(),
        "help": key.help(),
        "valueName": key.value_name(),
        "repeats": key.repeats(),
        "choices": key.choices(),
    })
}

fn format(name: &str, help: &str) -> Option<Value> {
    let format = name.parse::<Format>().ok().filter(|format| format.is_writable())?;
    let is_picture = name.parse::<Picture>().is_ok();
    Some(
        json!({ "name": name, "help": help.trim(), "extension": format.extension(), "isPicture": is_picture }),
    )
}

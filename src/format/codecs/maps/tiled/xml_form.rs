//! Puts a map, a tileset or a template from Tiled's XML into the shape that it has in JSON.

use serde_json::{Map, Value, json};

use crate::error::{Result, error, quoted};
use crate::text::xml::{self, Element};

/// The attributes that JSON holds as numbers.
const NUMBERS: [&str; 12] = [
    "id",
    "gid",
    "firstgid",
    "x",
    "y",
    "width",
    "height",
    "tilewidth",
    "tileheight",
    "offsetx",
    "offsety",
    "rotation",
];

pub(super) fn parse(text: &str) -> Result<Value> {
    convert(&xml::parse(text)?)
}

/// The parser has limited the depth.
fn convert(element: &Element) -> Result<Value> {
    let mut fields = Map::new();
    for (key, text) in &element.attributes {
        let value = match &**key {
            "infinite" => matches!(&**text, "1" | "true").into(),
            key if NUMBERS.contains(&key) => number(text, element)?,
            _ => text.as_str().into(),
        };
        fields.insert(key.clone(), value);
    }
    for child in &element.children {
        let list = match (&*element.name, &*child.name) {
            ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => "layers",
            ("map", "tileset") => "tilesets",
            ("tileset", "tile") => "tiles",
            ("objectgroup", "object") => "objects",
            ("objectgroup", name) if name != "properties" => {
                return Err(
                    error!(Input, "{} is among the objects, but is none", quoted(name)).on_line(child.line)
                );
            }
            _ => {
                add_parts(child, &mut fields)?;
                continue;
            }
        };
        if let Value::Array(items) = fields.entry(list).or_insert(json!([])) {
            items.push(convert(child)?);
        }
    }
    if element.name == "layer" {
        element.only_child("data")?;
    }
    fields.insert("line".into(), element.line.into());
    Ok(fields.into())
}

/// For a child that its parent has only one of.
fn add_parts(child: &Element, fields: &mut Map<String, Value>) -> Result<()> {
    let value = match &*child.name {
        "object" | "objectgroup" | "tileset" => convert(child)?,
        "ellipse" => true.into(),
        "polygon" | "polyline" => {
            let point = |pair: &str| {
                let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
                Ok(json!({"x": number(x, child)?, "y": number(y, child)?}))
            };
            child.required("points")?.split_whitespace().map(point).collect::<Result<_>>()?
        }
        "properties" => {
            let value = |property: &Element| property.attribute("value").unwrap_or(&property.text).to_owned();
            child
                .children
                .iter()
                .map(|item| json!({"name": item.attribute("name"), "value": value(item)}))
                .collect()
        }
        "data" => return add_data(child, fields),
        _ => return Ok(()),
    };
    fields.insert(child.name.clone(), value);
    Ok(())
}

fn add_data(data: &Element, fields: &mut Map<String, Value>) -> Result<()> {
    let tiles = |holder: &Element| match data.attribute("encoding") {
        Some(_) => Ok(Value::from(&*holder.text)),
        None => holder
            .children_named("tile")
            .map(|tile| number(tile.attribute("gid").unwrap_or("0"), tile))
            .collect(),
    };
    let chunk = |element| {
        let mut chunk = convert(element)?;
        chunk["data"] = tiles(element)?;
        Ok(chunk)
    };
    let chunks = data.children_named("chunk").map(chunk).collect::<Result<Vec<_>>>()?;
    let (key, value) = if chunks.is_empty() { ("data", tiles(data)?) } else { ("chunks", chunks.into()) };
    fields.insert(key.into(), value);
    for key in ["encoding", "compression"] {
        fields.insert(key.into(), data.attribute(key).unwrap_or_default().into());
    }
    Ok(())
}

fn number(text: &str, owner: &Element) -> Result<Value> {
    let fraction = || text.trim().parse::<f64>().ok().filter(|value| value.is_finite()).map(Value::from);
    let value = text.trim().parse::<i64>().ok().map(Value::from).or_else(fraction);
    value.ok_or_else(|| {
        error!(Input, "{} in this {} is not a number", quoted(text), owner.name).on_line(owner.line)
    })
}

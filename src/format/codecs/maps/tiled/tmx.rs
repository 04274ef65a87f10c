//! Tiled's XML maps.

use std::io::Write;

use super::{FIRST_OBJECT_LAYER, HOLDS, TILE_SIZE, TILESET_FILE, map, object_layers, write_rows, xml_form};
use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, Writer};
use crate::format::source::{Draft, Source};
use crate::maze::Maze;
use crate::text::plain::syntax_error;
use crate::text::xml;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["tmx"],
    recognise: |source| Fit::Signed.when(xml::has_root(source.text, "map")),
    read: Some(read),
    write: Writer::Tiles(write, HOLDS),
};

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let map = serde_json::from_value(xml_form::parse(source.exact_text)?);
    map::read(map.map_err(|cause| syntax_error(&cause, None).after("this is no Tiled map"))?, source, notes)
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let size = format!(r#"width="{}" height="{}""#, maze.width(), maze.height());
    let tile_size = format!(r#"tilewidth="{TILE_SIZE}" tileheight="{TILE_SIZE}""#);
    let (groups, next_id) = object_layers(maze);
    let (next_layer, image_width) = (FIRST_OBJECT_LAYER + groups.len(), 2 * TILE_SIZE);
    writeln!(
        out,
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_id}">
 <tileset firstgid="1" name="mazekit" {tile_size} tilecount="2" columns="2">
  <image source="{TILESET_FILE}" width="{image_width}" height="{TILE_SIZE}"/>
  <tile id="0" type="floor"/>
  <tile id="1" type="wall"/>
 </tileset>
 <layer id="1" name="maze" {size}>
  <data encoding="csv">"#
    )?;
    write_rows(maze, out)?;
    writeln!(out, "</data>\n </layer>")?;
    for ((name, objects), id) in groups.iter().zip(FIRST_OBJECT_LAYER..) {
        writeln!(out, r#" <objectgroup id="{id}" name="{name}">"#)?;
        for object in objects {
            let (id, name, [x, y, width, height]) = (object.id, object.name, object.pixels());
            writeln!(
                out,
                r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
            )?;
        }
        writeln!(out, " </objectgroup>")?;
    }
    Ok(writeln!(out, "</map>")?)
}

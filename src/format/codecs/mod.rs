//! The table of formats. Each is one file that defines `CODEC`, and one line here. Detection tries them
//! from the top, so the most distinctive come first.

pub(crate) use npy::npy_header;
pub(crate) use tiled::{TILESET_FILE, tileset};

use super::codec::Codec;
use crate::choice::choices;

macro_rules! formats {
    ($($variant:ident, $name:literal, $module:ident, $help:literal;)+) => {
        $(mod $module;)+

        choices! {
            /// A file format. Its name, as `--from` and `--to` take it, is what it parses from and prints as.
            Format, "format" {
                $(#[doc = $help] $variant = $name,)+
            }
        }

        impl Format {
            pub(super) fn codec(self) -> &'static Codec {
                match self {
                    $(Self::$variant => &$module::CODEC,)+
                }
            }
        }
    };
}

formats! {
    Png, "png", png, "A picture";
    Jpeg, "jpeg", jpeg, "A picture";
    Gif, "gif", gif, "A picture";
    Bmp, "bmp", bmp, "A picture; read only";
    Webp, "webp", webp, "A picture; read only";
    Pixels, "pixels", pixels, "Any picture, with each pixel as a tile; read only";
    Svg, "svg", svg, "A vector picture; written only";
    Pdf, "pdf", pdf, "A page to print; written only";
    Npy, "npy", npy, "Tiles as a numpy array";
    Maz, "maz", maz, "Cells as a binary micromouse file";
    Tiled, "tiled", tiled, "Tiles as a JSON map for the Tiled editor";
    Json, "json", json, "Any maze or graph, without loss";
    Yaml, "yaml", yaml, "Any maze or graph, without loss";
    Dot, "dot", dot, "A graph for Graphviz; written only";
    GraphMl, "graphml", graphml, "A graph as XML; written only";
    Mermaid, "mermaid", mermaid, "A graph for Markdown pages; written only";
    MovingAi, "movingai", movingai, "Tiles as a Moving AI benchmark map";
    Pyamaze, "pyamaze", pyamaze, "Cells as pyamaze's CSV";
    Num, "num", num, "Cells as the mms simulator's lines of numbers";
    WallBits, "wall-bits", wall_bits, "Cells as one hex digit each";
    Micromouse, "micromouse", micromouse, "Cells drawn with o---o";
    Ascii, "ascii", ascii, "Cells drawn with +--+";
    Unicode, "unicode", unicode, "Cells drawn with box characters";
    Underscore, "underscore", underscore, "Cells drawn with _ and bars";
    Matrix, "matrix", matrix, "A graph as its size, its adjacency matrix and its names";
    Table, "table", table, "A graph as a CSV matrix of weights";
    Edges, "edges", edges, "A graph as one edge a line";
    Grid, "grid", grid, "Tiles as 0 and 1";
    Csv, "csv", csv, "Tiles as 0 and 1 between commas";
    Blocks, "blocks", blocks, "Tiles as # and spaces";
}

//! The table of formats: a line for each, with its name, its codec and its help. The order is part of the API,
//! so a new one goes last.

use super::codec::Codec;
use super::codecs::{cells, documents, graph_languages, graphs, maps, pictures, stl, tiles};
use crate::choice::choices;

macro_rules! formats {
    ($($variant:ident, $name:literal, $codec:path, $help:literal;)+) => {
        choices! {
            /// A file format. Its name, as `from` and `to` take it, is what it parses from and prints as.
            Format, "format" {
                $(#[doc = $help] $variant = $name,)+
            }
        }

        impl Format {
            pub(super) fn codec(self) -> &'static Codec {
                match self {
                    $(Self::$variant => &$codec,)+
                }
            }
        }
    };
}

formats! {
    Png, "png", pictures::PNG, "A picture";
    Jpeg, "jpeg", pictures::JPEG, "A picture";
    Gif, "gif", pictures::GIF, "A picture";
    Bmp, "bmp", pictures::BMP, "A picture; read only";
    Webp, "webp", pictures::WEBP, "A picture; read only";
    Pixels, "pixels", pictures::PIXELS, "Any picture, with each pixel as a tile; read only";
    Svg, "svg", pictures::SVG, "A vector picture; written only";
    Pdf, "pdf", pictures::PDF, "A page to print; written only";
    Npy, "npy", tiles::npy::CODEC, "Tiles as a numpy array";
    Maz, "maz", cells::maz::CODEC, "Cells as a binary micromouse file";
    Tiled, "tiled", maps::tiled::CODEC, "Tiles as a JSON map for the Tiled editor";
    Json, "json", documents::json::CODEC, "Any maze or graph, without loss";
    Yaml, "yaml", documents::yaml::CODEC, "Any maze or graph, without loss";
    Dot, "dot", graph_languages::dot::CODEC, "A graph for Graphviz";
    GraphMl, "graphml", graph_languages::graphml::CODEC, "A graph as XML";
    Mermaid, "mermaid", graph_languages::mermaid::CODEC, "A graph for Markdown pages; written only";
    MovingAi, "movingai", maps::movingai::CODEC, "Tiles as a Moving AI benchmark map";
    Pyamaze, "pyamaze", cells::pyamaze::CODEC, "Cells as pyamaze's CSV";
    Num, "num", cells::num::CODEC, "Cells as the mms simulator's lines of numbers";
    WallBits, "wall-bits", cells::wall_bits::CODEC, "Cells as one hex digit each";
    Micromouse, "micromouse", cells::art::MICROMOUSE, "Cells drawn with o---o";
    Ascii, "ascii", cells::art::ASCII, "Cells drawn with +--+";
    Unicode, "unicode", cells::art::UNICODE, "Cells drawn with box characters";
    Underscore, "underscore", cells::underscore::CODEC, "Cells drawn with _ and bars";
    Matrix, "matrix", graphs::matrix::CODEC, "A graph as its size, its adjacency matrix and its names";
    Table, "table", graphs::table::CODEC, "A graph as a CSV matrix of weights";
    Edges, "edges", graphs::edges::CODEC, "A graph as one edge a line";
    Grid, "grid", tiles::grid::GRID, "Tiles as 0 and 1";
    Csv, "csv", tiles::grid::CSV, "Tiles as 0 and 1 between commas";
    Blocks, "blocks", tiles::grid::BLOCKS, "Tiles as # and spaces";
    Tmx, "tmx", maps::tiled::tmx::CODEC, "Tiles as an XML map for the Tiled editor";
    Gml, "gml", graph_languages::gml::CODEC, "A graph in the Graph Modelling Language";
    Adjacency, "adjacency", graphs::adjacency::CODEC, "A graph as each vertex with its neighbours";
    Levels, "levels", tiles::layered::LEVELS, "Tiles on several floors, with a blank line between";
    Costs, "costs", tiles::layered::COSTS, "Tiles as the cost of entering each, and # for wall";
    Stl, "stl", stl::CODEC, "A solid for a 3D printer; written only";
    Html, "html", pictures::HTML, "A web page on which to play the maze; written only";
    Tokens, "tokens", cells::tokens::CODEC, "Cells as the tokens of maze-dataset";
    Scenarios, "scenarios", maps::scenarios::CODEC, "Random queries on a map, as a Moving AI .scen file; written only";
}

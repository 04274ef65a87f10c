use std::collections::HashSet;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use mazekit::{
    Algorithm, Animation, Difficulty, Ends, Error, ErrorKind, Format, Measure, Moves, Part, Picture, Search,
    Shape, Theme, VertexKind,
};

use super::Plain;

/// `released` has each value with its name in Rust and its name for users. `all` may have more among them.
fn check<C>(all: impl Iterator<Item = C>, released: &[(C, &str, &str)])
where
    C: Plain + Copy + Eq + Hash + Display + FromStr<Err = Error>,
{
    let values: Vec<C> = released.iter().map(|&(value, ..)| value).collect();
    assert_eq!(all.filter(|value| values.contains(value)).collect::<Vec<_>>(), values);
    assert_eq!(values.iter().collect::<HashSet<_>>().len(), values.len());
    for &(value, variant, name) in released {
        assert_eq!(format!("{value:?} {value} {value:>20}"), format!("{variant} {name} {name:>20}"));
        let others =
            [name.to_uppercase(), name.replace('-', "_"), name.replace('_', "-"), format!(" {name} ")];
        for spelling in others.iter().map(String::as_str).chain([name]) {
            assert_eq!(spelling.parse::<C>().unwrap(), value);
        }
    }
    assert_eq!("no such name".parse::<C>().unwrap_err().kind(), ErrorKind::Usage);
}

macro_rules! check {
    ($choice:ident: $($variant:ident $name:literal),+) => {
        check::<$choice>($choice::all(), &[$(($choice::$variant, stringify!($variant), $name)),+])
    };
}

#[test]
fn choices_keep_their_values_names_and_order() {
    check!(Algorithm: Backtracker "backtracker", HuntAndKill "hunt-and-kill", GrowingTree "growing-tree",
        Prim "prim", Kruskal "kruskal", Wilson "wilson", AldousBroder "aldous-broder", Eller "eller",
        Sidewinder "sidewinder", BinaryTree "binary-tree", Division "division", Scatter "scatter");
    check!(Animation: Solve "solve", Generate "gen");
    check!(Difficulty: Easy "easy", Medium "medium", Hard "hard");
    check!(Ends: Sides "sides", Corners "corners", Centre "centre", Farthest "farthest", Random "random");
    check!(Format: Png "png", Jpeg "jpeg", Gif "gif", Bmp "bmp", Webp "webp", Pixels "pixels", Svg "svg",
        Pdf "pdf", Npy "npy", Maz "maz", Tiled "tiled", Json "json", Yaml "yaml", Dot "dot",
        GraphMl "graphml", Mermaid "mermaid", MovingAi "movingai", Pyamaze "pyamaze", Num "num",
        WallBits "wall-bits", Micromouse "micromouse", Ascii "ascii", Unicode "unicode",
        Underscore "underscore", Matrix "matrix", Table "table", Edges "edges", Grid "grid", Csv "csv",
        Blocks "blocks");
    check!(Measure: Cells "cells", DeadEnds "dead_ends", Junctions "junctions", Vertices "vertices",
        Loops "loops", Components "components", SolutionSteps "solution_steps", Decisions "decisions",
        LongestDeadEnd "longest_dead_end", Difficulty "difficulty");
    check!(Moves: Four "4", Eight "8", EightStrict "8-strict");
    check!(Part: Background "background", Wall "wall", Path "path", Start "start", End "end");
    check!(Picture: Png "png", Svg "svg", Pdf "pdf", Gif "gif", Jpeg "jpeg");
    check!(Search: DepthFirst "dfs", BreadthFirst "bfs", Dijkstra "dijkstra", AStar "astar",
        WallFollower "wall-follower", DeadEndFill "dead-end-fill");
    check!(Shape: Square "square", Hex "hex", Triangle "triangle", Round "round");
    check!(Theme: Light "light", Dark "dark", Print "print");
    check!(VertexKind: Start "start", DeadEnd "dead-end", Junction "junction", End "end",
        Corridor "corridor");
    assert_eq!("center".parse::<Ends>().unwrap(), Ends::Centre);
}

//! Graphs that are built in code, and mazes and graphs inside a saved game.

use mazekit::{Format, Graph, GraphBuilder, Maze};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::every_kind;
use crate::oracle::{graph, maze, text_of};

#[derive(Serialize, Deserialize)]
struct Saved {
    level: Maze,
    world: Graph,
    turn: u32,
}

fn world() -> GraphBuilder {
    Graph::builder().directed(true).vertex_at("inn", (2, 3)).edge("gate", "inn", 0.1).edge("inn", "inn", 2.0)
}

#[test]
fn a_built_graph_is_the_one_that_a_file_describes() {
    let built =
        Graph::builder().edge("a", "b", 2.0).edge("b", "c", 0.5).vertex("a").start("b").end("c").end("c");
    let file = r#"{"nodes": [{"id": "a"}, {"id": "b", "kind": "start"}, {"id": "c", "kind": "end"}],
        "edges": [{"source": "a", "target": "b", "weight": 2}, {"source": "b", "target": "c", "weight": 0.5}]}"#;
    assert_eq!(text_of(Format::Json, built.build().unwrap()), text_of(Format::Json, graph(file)));
    let world = world().build().unwrap();
    assert_eq!((world.is_directed(), world.position(0), world.start()), (true, Some((2, 3)), None));
}

#[test]
fn a_builder_names_what_is_wrong() {
    let faults = [
        (Graph::builder(), "a graph needs at least one vertex"),
        (world().vertex(""), "a vertex has no name"),
        (world().edge("inn", "gate", -1.0), "edge 2 has the weight -1"),
        (world().edge("inn", "gate", f64::NAN), "edge 2 has the weight NaN"),
        (world().start("in"), "the start 'in' is no vertex"),
        (world().end("out"), "the end 'out' is no vertex"),
        (world().vertex_at("far", (usize::MAX, 0)), "the position of 'far' is past the limit"),
    ];
    for (builder, words) in faults {
        let message = builder.build().unwrap_err().to_string();
        assert!(message.starts_with(words), "{message}");
    }
}

#[test]
fn a_saved_game_comes_back_from_text_and_from_binary() {
    let no_ends = Maze::from_tiles(3, 2, |(row, _)| row == 0).unwrap();
    for (index, level) in every_kind(u64::MAX).into_iter().chain([no_ends]).enumerate() {
        let world = if index % 2 == 0 { Graph::from_maze(&level) } else { world().build().unwrap() };
        let saved = Saved { level, world, turn: 7 };
        let copies: [Saved; 3] = [
            serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap(),
            serde_yaml::from_str(&serde_yaml::to_string(&saved).unwrap()).unwrap(),
            postcard::from_bytes(&postcard::to_allocvec(&saved).unwrap()).unwrap(),
        ];
        for copy in copies {
            assert_eq!((&copy.level, copy.level.seed(), copy.turn), (&saved.level, saved.level.seed(), 7));
            assert_eq!(text_of(Format::Json, copy.world), text_of(Format::Json, &saved.world));
        }
    }
}

#[test]
fn serde_gives_and_takes_the_documents_that_files_hold() {
    let stored = include_str!("../../stored/v1/water.json");
    let level: Maze = serde_json::from_str(stored).unwrap();
    assert_eq!(level, maze(stored));
    assert_eq!(json!(level), serde_json::from_str::<Value>(stored).unwrap());
}

#[test]
fn a_wrong_document_is_refused_with_its_cause() {
    let changed = |key: &str, value: Value| {
        let mut document = json!(maze("S.#\n..E"));
        document[key] = value;
        document
    };
    let faults = [
        (changed("version", json!(99)), "this document's version is '99'"),
        (changed("rows", json!(["001", "0"])), "row 1 has 1 digits"),
        (json!(world().build().unwrap()), "whose format is mazekit-maze"),
        (json!([[0, 1], [0, 0]]), "whose format is mazekit-maze"),
    ];
    for (document, words) in faults {
        let message = serde_json::from_value::<Maze>(document).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

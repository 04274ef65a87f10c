//! Each option has its effect, or says that it has none.

use super::Desk;

#[test]
fn an_option_without_effect_is_a_warning() {
    let desk = Desk::new();
    desk.write("m.scen", "version 1\n0\tm\t3\t1\t0\t0\t2\t0\t2\n");
    let (maze, graph) = ("S.E", "S A 1\nA E 1");
    for (line, input, flag) in [
        ("solve --scenarios m.scen --start 0,1", maze, "--start"),
        ("convert --seed 1", maze, "--seed"),
        ("convert --seed 1 --to dot", graph, "--seed"),
        ("convert --lay-out", maze, "--lay-out"),
        ("convert --closed", graph, "--closed"),
        ("convert --closed", maze, "--closed"),
        ("gen --seed 1 --closed --ends corners", "", "--closed"),
        ("solve --directed", maze, "--directed"),
        ("solve --moves 8", graph, "--moves"),
        ("solve --wall x --from edges", graph, "--wall"),
        ("to-graph --every-cell", graph, "--every-cell"),
    ] {
        let outcome = desk.feed(line, input);
        assert!(
            outcome.code == 0 && outcome.err.starts_with(&format!("warning: {flag}")),
            "{line}: {outcome:?}"
        );
    }
}

#[test]
fn closed_walls_up_the_openings_and_leaves_the_ends_on_their_cells() {
    let desk = Desk::new();
    let closed = "+--+--+\n|S  E |\n+--+--+\n";
    assert_eq!(desk.run("gen --size 2x1 --closed --to micromouse"), "o---o---o\n| S   G |\no---o---o\n");
    for open in ["+--+--+\n       \n+--+--+", "#####\nS...E\n#####"] {
        let json = desk.feed("convert --closed --to json", open).out;
        assert_eq!(desk.feed("convert --to grid", json).out, desk.feed("convert --to grid", closed).out);
    }
    assert_eq!(
        desk.feed("convert --closed --to blocks", "#E##\n#..#\n#..S\n####").out,
        "####\n#E.#\n#.S#\n####\n"
    );
    for format in ["pyamaze", "num", "maz"] {
        assert!(desk.feed(&format!("gen --seed 1 --to {format}"), "").err.contains("--closed"), "{format}");
        assert!(!desk.feed(&format!("gen --seed 1 --closed --to {format}"), "").err.contains("--closed"));
    }
    for shape in ["square", "hex", "triangle", "round"] {
        let maze = format!("gen --seed 2 --size 4 --exits 3 --shape {shape} --to json");
        let closed = desk.run(&format!("{maze} --closed"));
        assert!(
            !closed.contains("opening")
                && closed == desk.feed("convert --closed --to json", desk.run(&maze)).out
        );
        assert_eq!(desk.feed("render film.gif --animate gen", closed).code, 0, "{shape}");
    }
}

#[test]
fn a_picture_warns_that_it_loses_diagonal_moves() {
    let desk = Desk::new();
    for (line, warns) in [("convert -o m.png", true), ("render m.gif", true), ("render m.png --solve", false)]
    {
        assert_eq!(
            desk.feed(&format!("{line} --moves 8"), "S#\n#E").err.contains("--moves 8"),
            warns,
            "{line}"
        );
    }
}

#[test]
fn heat_follows_one_way_edges() {
    let (desk, ring) = (Desk::new(), "S A 1\nA B 1\nB E 1\nE S 1");
    for (flags, furthest) in [("", "2 steps"), ("--directed", "3 steps")] {
        assert!(
            desk.feed(&format!("render - --to svg --heat {flags}"), ring).out.contains(furthest),
            "{flags}"
        );
    }
}

#[test]
fn the_film_of_a_generator_ends_on_the_start_that_is_asked_for() {
    let desk = Desk::new();
    desk.run("gen --seed 1 --size 3 -o m.json");
    desk.run("render m.json own.gif --animate gen --solve");
    desk.run("render m.json moved.gif --animate gen --solve --start 1,1");
    assert!(desk.bytes("own.gif") != desk.bytes("moved.gif"));
}

#[test]
fn to_graph_offers_every_format_that_holds_a_graph() {
    let error = Desk::new().feed("to-graph --to grid", "S.E").err;
    for format in
        ["matrix", "table", "edges", "adjacency", "json", "yaml", "dot", "graphml", "gml", "mermaid"]
    {
        assert!(error.contains(format), "{error}");
    }
}

//! Random graphs, as other programs write them, are read rightly or refused.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::graphs::outcome;
use crate::oracle::seeded;

const NAMES: [&[&str]; 4] = [
    &["0", "1", "2", "3", "4", "5", "6"],
    &["1", "2", "3", "4", "5", "6", "7"],
    &["S", "A", "B", "u", "v", "X", "E"],
    &[
        "New York",
        "Room 1",
        "Source",
        "to",
        "a,b",
        "5\" pipe",
        "Zürich",
        "O'Hare",
        "#7",
        "x;y",
        "1e3",
        "a - b",
        "Room\u{a0}1",
    ],
];

type Edge = (&'static str, &'static str, u32);

#[derive(Clone, Copy, Debug)]
enum Program {
    Pandas,
    PandasIndexed,
    RCsv,
    RTable,
    NetworkX,
    NetworkXWeighted,
    NetworkXAdjacency,
    Spreadsheet,
    PandasMatrix,
}
use Program::*;

const LISTS: [Program; 7] = [Pandas, PandasIndexed, RCsv, RTable, NetworkX, NetworkXWeighted, Spreadsheet];

/// Connected, without loops or parallel edges.
fn graphs(pools: &'static [&'static [&'static str]]) -> impl Strategy<Value = Vec<Edge>> {
    let names = select(pools).prop_flat_map(|pool| Just(pool.to_vec()).prop_shuffle());
    (names, prop::collection::vec((any::<Index>(), 1..12_u32), 2..7), any::<bool>()).prop_map(
        |(names, picks, has_loop)| {
            let mut edges: Vec<Edge> = (1..)
                .zip(&picks)
                .map(|(n, (parent, weight))| (names[parent.index(n)], names[n], *weight))
                .collect();
            if has_loop && edges[edges.len() - 1].0 != names[0] {
                edges.push((names[picks.len()], names[0], 2));
            }
            edges
        },
    )
}

fn in_quotes(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

fn cell(name: &str, delimiter: char) -> String {
    if name.contains([delimiter, '"']) { in_quotes(name) } else { name.into() }
}

fn vertices(edges: &[Edge]) -> Vec<&'static str> {
    let mut names: Vec<_> = edges.iter().flat_map(|&(a, b, _)| [a, b]).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn lines(program: Program, edges: &[Edge]) -> Vec<String> {
    let list = |header: &str, row: &dyn Fn(usize, Edge) -> String| {
        header
            .lines()
            .map(String::from)
            .chain(edges.iter().enumerate().map(|(n, &edge)| row(n, edge)))
            .collect()
    };
    let escaped = |name: &str| format!("\"{}\"", name.replace('"', "\\\""));
    let names = vertices(edges);
    match program {
        Pandas => {
            list("source,target,weight", &|_, (a, b, w)| format!("{},{},{w}", cell(a, ','), cell(b, ',')))
        }
        PandasIndexed => list(",source,target,weight", &|n, (a, b, w)| {
            format!("{n},{},{},{w}.0", cell(a, ','), cell(b, ','))
        }),
        RCsv => list(r#""","from","to","weight""#, &|n, (a, b, w)| {
            format!("\"{}\",{},{},{w}", n + 1, in_quotes(a), in_quotes(b))
        }),
        RTable => list(r#""from" "to" "weight""#, &|n, (a, b, w)| {
            format!("\"{}\" {} {} {w}", n + 1, escaped(a), escaped(b))
        }),
        NetworkX => list("", &|_, (a, b, w)| format!("{a} {b} {{'weight': {w}}}")),
        NetworkXWeighted => list("", &|_, (a, b, w)| format!("{a} {b} {w}.0")),
        Spreadsheet => list("Roads;;\n;;\nFrom;To;Distance", &|_, (a, b, w)| {
            format!("{};{};{w},0", cell(a, ';'), cell(b, ';'))
        }),
        NetworkXAdjacency => {
            let row = |name: &&str| {
                edges
                    .iter()
                    .filter(|edge| edge.0 == *name)
                    .fold(name.to_string(), |row, edge| row + " " + edge.1)
            };
            ["#a.py", "# GMT Mon Jan  1 00:00:00 2024", "# "]
                .map(String::from)
                .into_iter()
                .chain(names.iter().map(row))
                .collect()
        }
        PandasMatrix => {
            let weight = |x, y| {
                edges.iter().find(|&&(a, b, _)| (a, b) == (x, y) || (a, b) == (y, x)).map_or(0, |edge| edge.2)
            };
            let header = names.iter().fold(String::new(), |row, name| row + "," + &cell(name, ','));
            let row = |&x: &&'static str| {
                names.iter().fold(cell(x, ','), |row, &y| format!("{row},{}.0", weight(x, y)))
            };
            [header].into_iter().chain(names.iter().map(row)).collect()
        }
    }
}

fn spelled(edges: &[Edge]) -> String {
    let mut edges: Vec<_> =
        edges.iter().map(|&(a, b, weight)| format!("{}-{}:{weight}", a.min(b), a.max(b))).collect();
    edges.sort();
    edges.join(" ")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_saved_graph_is_never_misread(edges in graphs(&NAMES)) {
        for program in LISTS.into_iter().chain([NetworkXAdjacency, PandasMatrix]) {
            let mut edges = edges.clone();
            // NetworkX quotes nothing, so it cannot read such names back itself.
            let is_bare = matches!(program, NetworkX | NetworkXWeighted | NetworkXAdjacency);
            if is_bare && vertices(&edges).iter().any(|name| name.contains([' ', ',', ';', '#', '\u{a0}'])) {
                continue;
            }
            if matches!(program, NetworkXAdjacency) {
                edges.iter_mut().for_each(|edge| edge.2 = 1);
            }
            let text = lines(program, &edges).join("\n");
            match outcome(&text) {
                Ok((found, warnings)) if found != spelled(&edges) => {
                    prop_assert!(warnings.concat().contains("taken for a comment"), "{text}\n{found}");
                }
                Ok(_) => {}
                // Such lines are comments, so no edge may be left.
                Err(_) if edges.iter().all(|edge| edge.0.starts_with('#')) => {}
                Err(error) => prop_assert!(matches!(program, NetworkXWeighted | PandasMatrix), "{text}\n{error}"),
            }
        }
    }

    #[test]
    fn a_damaged_line_does_not_pass_in_silence(edges in graphs(&NAMES[..3]), program in select(&LISTS[..]), place in any::<Index>()) {
        let sound = lines(program, &edges);
        let place = sound.len() - 1 - place.index(edges.len());
        let line = &sound[place];
        let (before_last, gap) = line.rfind([' ', ',', ';']).map(|at| (&line[..at], &line[at..=at])).unwrap();
        let damages = [
            format!("{line}km"),
            format!("{line}{gap}oops"),
            format!("{before_last}{gap}#N/A"),
            format!("{before_last}{gap}?"),
            before_last.to_owned(),
            "#REF!".to_owned(),
        ];
        for damage in damages {
            // Two numbers on top, of which one counts the lines below, begin a valid list.
            let count = (edges.len() - 1).to_string();
            if place == 0 && damage == before_last && damage.split(' ').any(|word| word == count) {
                continue;
            }
            let mut damaged = sound.clone();
            damaged[place] = damage;
            if let Ok((found, warnings)) = outcome(&damaged.join("\n")) {
                prop_assert!(found == spelled(&edges) || !warnings.is_empty(), "{}\n{found}", damaged.join("\n"));
            }
        }
    }
}

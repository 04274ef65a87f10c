//! Small files in the forms that real ones have, each with its answer from an independent search.

use serde_json::Value;

use super::{Desk, Outcome, ROOT};

/// The fewest steps or the least cost, in the words of `answers.tsv`.
fn answer(outcome: &Outcome, by_cost: bool) -> String {
    match (outcome.code, serde_json::from_str::<Value>(&outcome.out)) {
        (0, Ok(found)) if by_cost => format!("cost:{}", found["cost"].as_f64().unwrap()),
        (0, Ok(found)) => found["steps"].to_string(),
        (1, _) => "none".to_owned(),
        (2, _) => "error".to_owned(),
        _ => format!("{outcome:?}"),
    }
}

#[test]
fn each_file_gets_its_answer() {
    let (desk, folder) = (Desk::new(), format!("{ROOT}/tests/stored/typed"));
    let quoted = |name: &str| shlex::try_quote(&format!("{folder}/{name}")).unwrap().into_owned();
    let (table, mut wrong) = (std::fs::read_to_string(format!("{folder}/answers.tsv")).unwrap(), Vec::new());
    for line in table.lines().skip(1) {
        let [file, flags, wanted, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let by_cost = wanted.contains("cost:");
        let search = match wanted.strip_prefix("scenarios:") {
            Some(scenarios) => format!("--scenarios {}", quoted(scenarios)),
            None => format!("--summary --algorithm {}", if by_cost { "dijkstra" } else { "bfs" }),
        };
        let outcome = desk.feed(&format!("solve {} {flags} {search} --json", quoted(file)), "");
        let is_right = wanted.split('|').any(|one| one == answer(&outcome, by_cost))
            || wanted.starts_with("scenarios:") && outcome.code == 0;
        if !is_right {
            wrong.push(format!("{file} {flags}: wanted {wanted}, got {outcome:?}"));
        }
    }
    assert!(table.lines().count() > 60 && wrong.is_empty(), "{}", wrong.join("\n"));
}

use std::collections::HashSet;

use serde_json::Value;

use super::{Desk, ROOT};

fn lines(desk: &Desk, name: &str) -> Vec<Value> {
    desk.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A tree as nested, sorted brackets, which renaming cannot change.
fn brackets(rows: &[Vec<bool>], vertex: usize, parent: usize) -> String {
    let mut children: Vec<String> = (0..rows.len())
        .filter(|&other| rows[vertex][other] && other != vertex && other != parent)
        .map(|child| brackets(rows, child, vertex))
        .collect();
    children.sort();
    format!("({})", children.concat())
}

#[test]
fn the_class_pack_has_thirty_different_graphs_with_their_keys() {
    let desk = Desk::new();
    desk.run("batch samples/class-pack.yaml");
    let mut shapes = HashSet::new();
    for number in 1..=30 {
        let file = |name: &str, extension: &str| format!("samples/out/class/{name}{number}.{extension}");
        let rows: Vec<Vec<bool>> = desk
            .read(&file("Maze", "txt"))
            .lines()
            .filter(|line| line.contains(' '))
            .map(|line| line.split(' ').map(|cell| cell == "1").collect())
            .collect();
        assert!((10..=16).contains(&rows.len()) && desk.path(&file("Maze", "png")).is_file());
        assert!(shapes.insert((0..rows.len()).map(|root| brackets(&rows, root, root)).min()));
        assert_eq!(desk.run(&format!("solve {}", file("Maze", "txt"))), desk.read(&file("Key", "txt")));
    }
}

#[test]
fn the_puzzle_book_has_its_pages() {
    let desk = Desk::new();
    desk.run("batch samples/puzzle-book.yaml");
    // The title and its back, twenty mazes at two a page, and their solutions at four a page.
    let count = format!("/Count {}\n", 2 + 10 + 5);
    assert!(
        desk.bytes("samples/out/puzzle-book.pdf").windows(count.len()).any(|part| part == count.as_bytes())
    );
}

#[test]
fn the_data_set_has_no_repeats_and_its_seeds_make_its_mazes() {
    let desk = Desk::new();
    desk.run("batch samples/data-set.yaml");
    let [train, test] = ["train", "test"].map(|split| desk.read(&format!("samples/out/data/{split}.jsonl")));
    let grids: HashSet<&str> =
        train.lines().chain(test.lines()).map(|line| line.split(['[', ']']).nth(1).unwrap()).collect();
    assert_eq!((train.lines().count(), test.lines().count(), grids.len()), (80_000, 20_000, 100_000));

    let last: Value = serde_json::from_str(test.lines().last().unwrap()).unwrap();
    let grid = desk.run(&format!("gen --size 10x10 --seed {}", last["seed"]));
    assert_eq!(Value::from(grid.replace(' ', "").lines().collect::<Vec<_>>()), last["grid"]);
    assert_eq!(
        serde_json::from_str::<Value>(&desk.feed("solve --json", grid.clone()).out).unwrap()["path"],
        last["path"]
    );
    let array = desk.bytes("samples/out/data/test.npy");
    assert!(
        array.len() == 128 + 20_000 * 441
            && array.ends_with(&grid.bytes().step_by(2).map(|digit| digit - b'0').collect::<Vec<_>>())
    );
}

/// `tests/stored` keeps a recipe of each version with what it made.
#[test]
fn a_stored_recipe_makes_the_same_bytes_with_any_number_of_threads() {
    let desk = Desk::new();
    desk.write("recipe.yaml", std::fs::read(format!("{ROOT}/tests/stored/v1/recipe.yaml")).unwrap());
    let made = [1, 2, 7].map(|jobs| {
        desk.run(&format!("batch recipe.yaml --jobs {jobs}"));
        ["recipe.jsonl", "test.pdf", "pictures/3.png"].map(|name| desk.bytes(name))
    });
    assert!(made[0] == made[1] && made[1] == made[2]);
    let lines =
        desk.read("recipe.jsonl").replace(r#""section":"Squares","#, "").replace(r#""section":"Rings","#, "");
    assert_eq!(lines, include_str!("../../stored/v1/recipe.jsonl"));
}

#[test]
fn the_mazes_run_out_after_192() {
    let desk = Desk::new();
    let recipe = |count| {
        format!(
            "seed: 1\ncount: {count}\ngen: {{size: 3, algorithm: wilson}}\n\
             outputs: [{{file: all.jsonl}}, {{file: \"{count}/{{n}}.txt\"}}]"
        )
    };
    desk.write("r.yaml", recipe(192));
    desk.run("batch r.yaml");
    desk.write("r.yaml", recipe(193));
    desk.refuses("batch r.yaml", "", "the mazes ran out: 192 of 193");
    assert_eq!((lines(&desk, "all.jsonl").len(), desk.names().len()), (192, 3));
}

#[test]
fn a_recipe_is_checked_whole_before_anything_is_written() {
    let desk = Desk::new();
    let faults = [
        ("cuont: 3", "line 3, column 1: unknown key 'cuont'; did you mean 'count'?"),
        (
            "gen:\n  size: 4\n  algoritm: prim",
            "line 5, column 3: unknown key 'algoritm'; did you mean 'algorithm'?",
        ),
        ("gen: {algorithm: prym}", "did you mean 'prim'?"),
        ("count: 2\ncount: 3", "line 4, column 1: the key 'count' is repeated"),
        ("gen: {size: 4, size: 5}", "the key 'size' is repeated"),
        ("seed: &a 1\ncount: &a 2", "line 4, column 8: the anchor 'a' is defined twice"),
        ("  - {file: ./first.jsonl}", "line 3, column 6: two outputs would write"),
        ("  - {file: one.txt}\ncount: 2", "put {n} in its name"),
        ("  - {file: ../out.txt}", "--allow-outside"),
        ("  - {file: new/../../out.txt}", "--allow-outside"),
        ("  - {file: r.yaml}", "never overwritten"),
        ("  - {file: b.pdf, per-page: 3}", "1, 2, 4 or 6"),
        ("split: {a: 0.5, b: 0.4}\ncount: 10", "add up to 0.9"),
        (&format!("gen: {}", "[".repeat(200_000)), "64 levels"),
        (&"#".repeat(1 << 20), "1 MiB"),
    ];
    for (rest, expected) in faults {
        desk.write("r.yaml", format!("outputs:\n  - {{file: first.jsonl}}\n{rest}"));
        desk.refuses("batch r.yaml", "", expected);
        assert_eq!(desk.names(), ["r.yaml"]);
    }
    desk.write("samples/r.yaml", "outputs: [{file: ../out.txt}]");
    desk.run("batch samples/r.yaml --allow-outside");
    assert!(desk.path("out.txt").is_file());
}

#[test]
fn windows_files_and_merge_keys_work() {
    let desk = Desk::new();
    let recipe = "\u{feff}sections:\r\n  - gen: &small {size: 3}\r\n  - gen: {<<: *small, shape: hex}\r\n\
     outputs:\r\n  - file: all.jsonl\r\n";
    desk.write("r.yaml", recipe);
    desk.run("batch r.yaml");
    let made = lines(&desk, "all.jsonl");
    assert!(made[1]["stats"]["cells"] == 9 && made[1]["maze"]["shape"] == "hex");
}

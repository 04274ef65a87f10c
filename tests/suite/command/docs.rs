//! Runs the commands in the README and the docs.
//!
//! In a `console` block, each line after `$ ` is run, and what follows it must be its standard output. The
//! blocks of one page share a folder.

use super::{Desk, ROOT};

fn run_pipeline(desk: &Desk, line: &str) -> String {
    let (line, file) = line.split_once(" > ").map_or((line, None), |(line, file)| (line, Some(file)));
    let output = line.split(" | ").fold(Vec::new(), |input, command| {
        let arguments = command.strip_prefix("mazekit ").or(command.strip_prefix("cargo run -- "));
        let outcome =
            desk.feed(arguments.unwrap_or_else(|| panic!("not a mazekit command: {command}")), input);
        assert_eq!(outcome.code, 0, "{line}: {}", outcome.err);
        outcome.bytes
    });
    file.map_or_else(
        || String::from_utf8_lossy(&output).into_owned(),
        |file| {
            desk.write(file, &output);
            String::new()
        },
    )
}

#[test]
fn the_commands_in_the_docs_print_what_the_docs_show() {
    let entries =
        ["docs", "docs/formats"].map(|folder| std::fs::read_dir(format!("{ROOT}/{folder}")).unwrap());
    let pages = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in pages
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([format!("{ROOT}/README.md").into()])
    {
        let (desk, text) = (Desk::new(), std::fs::read_to_string(&page).unwrap().replace('\r', ""));
        for block in text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            for (line, shown) in
                block.split("\n$ ").skip(1).map(|entry| entry.split_once('\n').unwrap_or((entry, "")))
            {
                let trimmed =
                    |text: &str| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
                assert_eq!(trimmed(&run_pipeline(&desk, line)), trimmed(shown), "{}: {line}", page.display());
                commands += 1;
            }
        }
    }
    assert!(commands > 50);
}

#[test]
fn the_examples_of_the_rules_for_ends_have_the_paths_shown() {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/commands.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| Rule |")).skip(2);
    let rows: Vec<&str> = table.take_while(|line| !line.is_empty()).collect();
    assert!(rows.len() >= 5);
    for row in rows {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let outcome = Desk::new().feed("solve", cells[2].replace('/', "\n").into_bytes());
        let printed = String::from_utf8(outcome.bytes).unwrap();
        let expected =
            if cells[3] == "none" { "No path".to_owned() } else { format!("Order of nodes: {}\n", cells[3]) };
        assert!(printed.starts_with(&expected), "{row}: {printed}");
    }
}

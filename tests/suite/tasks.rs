//! The task layer, as a front end other than the command uses it.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use mazekit::{
    Context, ErrorKind, Generator, Graph, Mask, MemoryFiles, Picture, Puzzle, Reader, Renderer, Search, Task,
    Verb,
};

/// Keeps what it hears, and cancels once it has been asked so many times.
#[derive(Default)]
struct Listener {
    notes: Mutex<Vec<String>>,
    /// Each stage with its total and the amount that was reported done.
    stages: Mutex<Vec<(&'static str, Option<u64>, u64)>>,
    asked: AtomicU64,
    cancel_after: Option<u64>,
}

impl Context for Listener {
    fn note(&self, line: &str) {
        self.notes.lock().unwrap().push(line.to_owned());
    }

    fn progress(&self, stage: &'static str, total: Option<u64>) -> Option<Box<dyn Fn(u64) + Sync + '_>> {
        self.stages.lock().unwrap().push((stage, total, 0));
        Some(Box::new(|amount| self.stages.lock().unwrap().last_mut().unwrap().2 += amount))
    }

    fn is_cancelled(&self) -> bool {
        let asked = self.asked.fetch_add(1, Ordering::Relaxed);
        self.cancel_after.is_some_and(|limit| asked >= limit)
    }
}

/// A task from words such as `solve all=true`.
fn task(words: &str) -> Task {
    let mut words = words.split(' ');
    let first = Task::new(words.next().unwrap().parse().unwrap());
    words.fold(first, |task, word| match word.split_once('=').unwrap_or((word, "true")) {
        ("input", path) => task.input(path),
        ("output", path) => task.output(path),
        (key, value) => task.set(key, value).unwrap(),
    })
}

const RECIPE: &str = "
seed: 4
count: 5
gen: {size: 6, mask: mask.txt}
outputs: [{file: out/book.pdf, title: Five, solutions: true}, {file: out/set.jsonl}, {file: 'out/{n}.tmj'}]";

const FILES: [(&str, &str); 6] = [
    ("maze.txt", "S..#\n.#..\n...E"),
    ("shut.txt", "S#.\n#..\n..E"),
    ("tree.txt", "S A 1\nA B 1\nA E 1"),
    ("mask.txt", "###\n#.#\n###"),
    ("maze.scen", "version 1\n0\tm\t4\t3\t0\t0\t3\t2\t5\n"),
    ("pack.yaml", RECIPE),
];

fn files() -> MemoryFiles {
    let files = MemoryFiles::new();
    FILES.iter().for_each(|(path, text)| files.insert(path, *text));
    files
}

#[cfg(feature = "cli")]
#[test]
fn a_task_in_memory_gives_the_bytes_that_the_command_does() {
    for words in [
        "gen seed=3 size=7x5 shape=hex braid=0.5 mask=mask.txt output=m.svg solve labels",
        "gen seed=3 require=dead_ends=5.. require=loops=0 to=unicode",
        "to-graph input=maze.txt every-cell to=dot",
        "solve input=maze.txt trace algorithm=bfs",
        "solve input=maze.txt all json moves=8",
        "solve input=shut.txt",
        "solve input=maze.txt scenarios=maze.scen",
        "render input=maze.txt output=film.gif animate=solve path-color=navy",
        "convert input=tree.txt seed=5 output=level.tmj",
        "stats input=maze.txt",
        "batch input=pack.yaml",
    ] {
        let (desk, files) = (crate::command::Desk::new(), files());
        FILES.iter().for_each(|(path, text)| desk.write(path, text));
        let line = words.replace(' ', " --").replace("--input=", "");
        let (command, outcome) = (desk.feed(&line, ""), task(words).run(&files, &()).unwrap());
        assert_eq!(i32::from(!outcome.is_found()), command.code, "{line}: {}", command.err);
        assert_eq!(files.take_standard_output(), command.bytes, "{line}");
        assert!(files.paths().len() > FILES.len() || !command.bytes.is_empty(), "{line}");
        for path in files.paths() {
            assert!(*files.get(&path).unwrap() == *desk.bytes(path.to_str().unwrap()), "{line}: {path:?}");
        }
    }
}

#[test]
fn a_puzzle_can_be_handed_from_one_task_to_the_next() {
    let files = MemoryFiles::new();
    let made = task("gen seed=7 size=20x10").run(&files, &()).unwrap();
    let Some(Puzzle::Maze(maze)) = made.puzzle() else { panic!("gen makes a maze") };
    assert_eq!(*maze, Generator::new(20, 10).seed(7).generate().unwrap());

    files.take_standard_output();
    task("solve count").puzzle(maze).run(&files, &()).unwrap();
    assert_eq!(files.take_standard_output(), b"Paths: 1\n");
    let ignored = task("solve start=1,1").puzzle(maze).run(&files, &());
    assert_eq!(ignored.unwrap_err().kind(), ErrorKind::Usage);
}

#[test]
fn the_context_hears_notes_and_progress() {
    let listener = Listener::default();
    task("solve input=shut.txt json").run(&files(), &listener).unwrap();
    assert_eq!(
        *listener.notes.lock().unwrap(),
        ["No path from (0, 0) with these moves; `moves: 8` would find one"]
    );
    assert_eq!(*listener.stages.lock().unwrap(), [("reading", Some(11), 11), ("solving", None, 0)]);

    let listener = Listener::default();
    task("batch input=pack.yaml").run(&files(), &listener).unwrap();
    assert_eq!(listener.stages.lock().unwrap().last(), Some(&("making mazes", Some(5), 5)));
}

#[test]
fn a_cancelled_task_leaves_no_file_wherever_it_stops() {
    for words in
        ["batch input=pack.yaml", "gen size=300 output=big.txt", "convert input=tree.txt output=m.tmj"]
    {
        let whole = Listener::default();
        task(words).run(&files(), &whole).unwrap();
        let asked = whole.asked.into_inner();
        assert!(asked > 3, "{words}");
        for limit in 0..asked {
            let (files, listener) = (files(), Listener { cancel_after: Some(limit), ..Listener::default() });
            let outcome = task(words).run(&files, &listener);
            assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled, "{words} at {limit}");
            assert_eq!(files.paths().len(), FILES.len(), "{words} at {limit}");
        }
    }
}

#[test]
fn a_count_that_would_never_end_can_be_cancelled() {
    let room = mazekit::Maze::from_tiles(30, 30, |_| true).unwrap().with_ends((0, 0), [(29, 29)]).unwrap();
    let listener = Listener { cancel_after: Some(10), ..Listener::default() };
    let outcome = task("solve count limit=0").puzzle(room).run(&MemoryFiles::new(), &listener);
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn the_context_picks_the_threads() {
    struct Probe(AtomicU64);
    impl Context for Probe {
        fn note(&self, _: &str) {
            self.0.store(rayon::current_num_threads() as u64, Ordering::Relaxed);
        }

        fn threads(&self) -> Option<NonZero<usize>> {
            NonZero::new(5)
        }
    }
    let probe = Probe(AtomicU64::new(0));
    task("gen").run(&MemoryFiles::new(), &probe).unwrap();
    assert_eq!(probe.0.into_inner(), 5);
}

#[test]
fn a_recipe_keeps_text_as_it_is_written() {
    let files = MemoryFiles::new();
    let recipe = "
seed: 0x10
sections: [{title: 1e3, count: 2}]
split: {2026.10: 0.5, True: .5}
outputs: [{<<: {title: 2026.10}, file: '{split}.pdf'}]";
    files.insert("r.yaml", recipe);
    task("batch input=r.yaml").run(&files, &()).unwrap();
    let has_title = |pdf: &[u8]| pdf.windows(16).any(|window| window == b"/Title (2026.10)");
    assert!(has_title(&files.get("2026.10.pdf").unwrap()) && has_title(&files.get("True.pdf").unwrap()));
}

#[test]
fn a_recipe_in_memory_stays_in_its_folder_and_spares_its_inputs() {
    for (file, reason) in [("../up.txt", "`allow-outside` permits"), ("sub/../r.yaml", "never overwritten")] {
        for path in ["r.yaml", "home/r.yaml"] {
            let error = recipe_error(path, &format!("outputs: [{{file: {file}}}]"));
            assert!(error.contains(reason), "{error}");
        }
    }
}

fn recipe_error(path: &str, recipe: &str) -> String {
    let files = MemoryFiles::new();
    files.insert(path, recipe);
    Task::new(Verb::Batch).input(path).run(&files, &()).unwrap_err().to_string()
}

#[test]
fn a_fault_in_a_recipe_is_placed_in_the_recipe() {
    for (recipe, expected) in [
        ("gen: {mask: nope}", "r.yaml: line 1, column 1: nope: no such file"),
        ("gen: {mask: ''}", "r.yaml: line 1, column 7: mask cannot be '': it names no file"),
        (
            "outputs: [{file: a.svg, end-color: red, end-colour: red}]",
            "r.yaml: line 1, column 41: the key 'end-colour' is repeated; keep one",
        ),
    ] {
        assert_eq!(recipe_error("r.yaml", recipe), expected);
    }
}

#[test]
fn errors_name_keys_and_the_command_names_flags() {
    let error = Generator::new(3, 3).braid(2.0).generate().unwrap_err();
    assert_eq!(error.to_string(), "`braid` must be from 0 to 1, not 2");
    let error = Task::new(Verb::Generate).set("sise", "3").unwrap_err();
    assert_eq!(error.to_string(), "unknown key 'sise'; did you mean 'size'?");
    assert!(Task::new(Verb::Stats).set("size", "3").is_err());
    #[cfg(feature = "cli")]
    crate::command::Desk::new().refuses("gen --braid 2", "", "error: --braid must be from 0 to 1, not 2");
}

#[test]
fn builders_give_their_warnings_too() {
    let two_parts = Mask::new(4, 1, |(_, column)| column != 1).unwrap();
    let (maze, notes) = Generator::new(4, 1).mask(two_parts).generate_with_notes().unwrap();
    assert_eq!(notes, ["warning: the mask falls into 2 parts; only the largest, of 2 cells, is used"]);
    assert_eq!(maze.cells().count(), 2);

    let shut = Reader::new().read("S#E".as_bytes()).unwrap();
    let notes = Renderer::new().solve(Search::BreadthFirst).render_with_notes(shut, Picture::Svg, Vec::new());
    assert_eq!(notes.unwrap(), ["warning: bfs finds no path, so none is drawn"]);

    let graph = Graph::from_maze(&Reader::new().read_maze("S..E".as_bytes()).unwrap());
    let (_, notes) = graph.to_maze_with_notes(1).unwrap();
    assert_eq!(notes, ["warning: the maze's corridors do not keep the edges' lengths"]);
}

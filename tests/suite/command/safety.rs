//! Failures end cleanly and lose nothing.

use std::io::Read;
use std::process::{Command, Stdio};

use super::{BINARY, Desk};

#[test]
fn a_failed_run_leaves_the_old_file_as_it_was() {
    let desk = Desk::new();
    desk.write("old.png", "precious");
    desk.refuses("render old.png --start 0,1", "S#.\n..E", "on a wall");
    desk.refuses("render old.png", "0 0 0\n0 1\n0 0 0", "standard input: line 2");
    desk.refuses("render old.png", "", "empty");
    desk.refuses("gen --size 0 -o old.png", "", "at least 1");
    desk.refuses("gen --size 400 --to matrix -o old.png", "", "--to edges");
    desk.refuses("gen -o missing/new.txt", "", "folder does not exist");
    desk.refuses("gen -o missing/", "", "names a folder");
    desk.refuses("gen -o old.png/.", "", "names a folder");
    assert_eq!((desk.read("old.png"), desk.names()), ("precious".to_owned(), vec!["old.png".to_owned()]));

    let mut permissions = desk.path("old.png").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("old.png"), permissions).unwrap();
    desk.refuses("gen -o old.png", "", "read-only");
}

/// No seed is drawn, or it would be printed.
#[test]
fn what_the_flags_decide_is_refused_before_any_carving() {
    let desk = Desk::new();
    for (flags, expected) in [
        ("--size 20000 -o x.png", "megapixels"),
        ("--size 20000 --tiles -o x.gif", "megapixels"),
        ("--size 20000 --tiles --wall-colour navy -o x.png", "megapixels"),
        ("--size 33000x2000 --tiles -o x.jpg", "65,535 a side"),
        ("--size 5000 --cell 100 -o x.png", "megapixels"),
        ("--size 20000x10 --cell 10 -o x.jpg", "65,535 a side"),
        ("--size 5000 --animate gen -o x.gif", "31 megapixels"),
        ("--size 5000 -o x.yaml", "16 MiB"),
        ("--size 5000x4000 -o x.maz", "only square mazes"),
        ("--size 5000 --shape hex --to ascii", "not made of squares"),
        ("--size 5000 --shape hex --tiles -o x.png", "not made of squares"),
        ("--size 5000 --exits 20100", "room for at most 20001 exits"),
    ] {
        let outcome = desk.feed(&format!("gen {flags}"), "");
        let is_early = outcome.err.starts_with("error: ");
        assert!(outcome.code == 2 && is_early && outcome.err.contains(expected), "{flags}: {outcome:?}");
    }
    assert!(desk.names().is_empty());
}

#[test]
fn an_input_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("m.txt", "S.E");
    desk.refuses("to-graph m.txt -o ./m.txt", "", "never overwritten");
    desk.refuses("gen --mask m.txt -o m.txt", "", "never overwritten");
    let redirected = Command::new(BINARY)
        .args(["convert", "-o"])
        .arg(desk.path("m.txt"))
        .stdin(std::fs::File::open(desk.path("m.txt")).unwrap())
        .output();
    assert_eq!((redirected.unwrap().status.code(), desk.read("m.txt")), (Some(2), "S.E".to_owned()));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["grid", "png", "json", "svg"] {
        let mut child = Command::new(BINARY)
            .args(["gen", "--seed", "1", "--size", "900", "--to", format])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{format}: {output:?}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let desk = Desk::new();
    let inputs = [
        ("solve", "{\"nodes\": [{\"id\": \"\\u001b[2J\"}], \"edges\": []}"),
        ("solve", "0 0 \u{9b}\n0 1 0"),
        ("solve \u{1b}[2J", ""),
        ("gen --size \u{7}", ""),
    ];
    for (line, input) in inputs {
        let outcome = desk.feed(line, input);
        assert!(
            outcome.code == 2 && !outcome.err.contains(|symbol: char| symbol.is_control() && symbol != '\n'),
            "{outcome:?}"
        );
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    #[test]
    fn a_full_disk_is_an_error_in_every_format() {
        let desk = Desk::new();
        for format in mazekit::Format::all().filter(|format| format.is_writable()) {
            desk.refuses(&format!("gen -q --to {format} -o /dev/full"), "", "/dev/full: No space left");
        }
    }

    #[test]
    fn links_and_devices_are_written_through() {
        let desk = Desk::new();
        std::os::unix::fs::symlink("real.txt", desk.path("link.txt")).unwrap();
        for seed in [1, 2] {
            desk.run(&format!("gen --seed {seed} -o link.txt"));
            assert!(desk.path("link.txt").is_symlink());
            assert_eq!(desk.read("real.txt"), desk.run(&format!("gen --seed {seed} -o /dev/stdout")));
        }
    }

    #[test]
    fn hostile_input_is_refused_within_two_gibibytes() {
        let desk = Desk::new();
        // Running out of memory is an exit status of 2 as well, so the reason must be the right one.
        let refuses = |arguments: &str, expected: &str| {
            let script = format!("ulimit -v 2097152; exec \"$0\" {arguments}");
            let output =
                Command::new("sh").args(["-c", &script, BINARY]).current_dir(desk.path("")).output().unwrap();
            let complaint = String::from_utf8_lossy(&output.stderr);
            assert!(
                output.status.code() == Some(2)
                    && complaint.contains(expected)
                    && !complaint.contains("out of memory"),
                "{arguments}: wanted {expected:?}, got {}: {complaint}",
                output.status
            );
        };
        for (bytes, expected) in crate::damage::hostile_files() {
            desk.write("hostile", bytes);
            refuses("solve hostile", expected);
        }
        for size in ["30000 --algorithm prim", "99999999999999999999", "4000000000 --shape round"] {
            refuses(&format!("gen --size {size}"), "400 million cells");
        }
        refuses("gen --size 1000000", "1.1 billion cells");
        refuses("solve /dev/zero", "zero bytes");
    }

    #[test]
    fn huge_input_is_refused_or_read_within_two_gibibytes() {
        let desk = Desk::new();
        let run = |line: &str| {
            let output = shell(&desk, &format!("ulimit -v 2097152; {}", line.replace("mazekit", "\"$0\"")));
            (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
        };
        for line in [
            "yes x | head -c 20000000 | mazekit stats",
            "yes 'abc def ghi jkl' | mazekit solve",
            "yes a,b | head -c 80000000 | mazekit solve",
            "yes +--+--+ | head -c 100000000 | mazekit solve",
            "mazekit gen --size 5000 --algorithm binary-tree | mazekit to-graph --every-cell",
        ] {
            let (status, complaint) = run(line);
            assert!(status == Some(2) && complaint.contains("limit"), "{line}: {status:?}: {complaint}");
        }
        let (status, complaint) =
            run("mazekit gen --size 3000 --algorithm binary-tree --to tiled | mazekit solve >/dev/null");
        assert_eq!(status, Some(0), "{complaint}");
    }

    #[test]
    fn an_interrupted_batch_leaves_nothing() {
        // The second is a job in a script's background, under nohup.
        for (handling, signals) in [("--default-signal", "INT"), ("--ignore-signal=INT,HUP", "TERM")] {
            let desk = Desk::new();
            desk.write(
                "r.yaml",
                "count: 300000\nunique: none\noutputs: [{file: all.jsonl}, {file: new/all.npy}]",
            );
            desk.write("all.jsonl", "precious");
            assert_eq!(signalled(&desk, handling, signals, 4), Some(130));
            assert_eq!((desk.names().len(), desk.read("all.jsonl")), (2, "precious".to_owned()));
        }
    }

    #[test]
    fn an_ignored_signal_stays_ignored() {
        let desk = Desk::new();
        desk.write("r.yaml", "count: 3000\nunique: none\noutputs: [{file: all.jsonl}]");
        assert_eq!(signalled(&desk, "--ignore-signal=INT,HUP", "HUP INT", 2), Some(0));
        assert_eq!(desk.read("all.jsonl").lines().count(), 3000);
    }

    /// The status of a batch that is sent signals once its folder holds so many files.
    fn signalled(desk: &Desk, handling: &str, signals: &str, files: usize) -> Option<i32> {
        let line = [handling, BINARY, "batch", "-q", "r.yaml"];
        let mut child = Command::new("env").args(line).current_dir(desk.path("")).spawn().unwrap();
        while desk.names().len() < files && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        let script = format!("for signal in {signals}; do kill -$signal {}; done", child.id());
        Command::new("sh").args(["-c", &script]).output().unwrap();
        child.wait().unwrap().code()
    }

    fn shell(desk: &Desk, script: &str) -> std::process::Output {
        Command::new("sh").args(["-c", script, BINARY]).current_dir(desk.path("")).output().unwrap()
    }

    #[test]
    fn a_log_that_the_shell_opened_is_added_to() {
        let desk = Desk::new();
        let maze = desk.run("gen --seed 1");
        for output in
            ["/dev/stderr 2>>log", "/dev/fd/3 3>>log", "/proc/self/fd/4 4>>log", "/dev/stdout >>log"]
        {
            desk.write("log", "precious\n");
            assert!(shell(&desk, &format!("\"$0\" gen --seed 1 -o {output}")).status.success());
            assert_eq!(desk.read("log"), format!("precious\n{maze}"), "{output}");
        }
    }

    #[test]
    fn a_limit_on_file_size_is_an_error_that_leaves_nothing() {
        let desk = Desk::new();
        let output = shell(&desk, "ulimit -f 1; exec \"$0\" gen --seed 1 --size 50 -o big.txt");
        assert_eq!((output.status.code(), desk.names()), (Some(2), Vec::new()), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("big.txt: File too large"));
    }
}

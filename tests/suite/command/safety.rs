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
    assert_eq!((desk.read("old.png"), desk.names()), ("precious".to_owned(), vec!["old.png".to_owned()]));

    let mut permissions = desk.path("old.png").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("old.png"), permissions).unwrap();
    desk.refuses("gen -o old.png", "", "read-only");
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
        for size in ["1000000x1000000", "99999999999999999999", "4000000000 --shape round"] {
            refuses(&format!("gen --size {size}"), "400 million cells");
        }
        refuses("solve /dev/zero", "zero bytes");
    }

    #[test]
    fn an_interrupted_batch_leaves_nothing() {
        let desk = Desk::new();
        desk.write(
            "r.yaml",
            "count: 300000\nunique: none\noutputs: [{file: all.jsonl}, {file: new/all.npy}]",
        );
        desk.write("all.jsonl", "precious");
        // A job in the background, or under nohup, would inherit that signals are ignored.
        let line = ["--default-signal", BINARY, "batch", "-q", "r.yaml"];
        let mut child = Command::new("env").args(line).current_dir(desk.path("")).spawn().unwrap();
        while desk.names().len() < 4 && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!((desk.names().len(), desk.read("all.jsonl")), (2, "precious".to_owned()));
    }
}

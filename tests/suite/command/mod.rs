//! The command, run as users run it.

mod check;
mod docs;
mod inspect;
mod kinds;
mod options;
mod photos;
mod recipes;
mod safety;
mod typed;
mod usage;

use std::path::PathBuf;

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mazekit");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A scratch folder with a copy of `samples` in it.
pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        std::fs::create_dir(desk.path("samples")).unwrap();
        for entry in std::fs::read_dir(format!("{ROOT}/samples"))
            .unwrap()
            .map(Result::unwrap)
            .filter(|entry| entry.path().is_file())
        {
            std::fs::copy(entry.path(), desk.path("samples").join(entry.file_name())).unwrap();
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// A file that must be text.
    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// What is in the folder, besides the samples.
    pub fn names(&self) -> Vec<String> {
        let names = std::fs::read_dir(self.path(""))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<String> = names.filter(|name| name != "samples").collect();
        names.sort();
        names
    }

    pub fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Outcome {
        let mut command = assert_cmd::Command::new(BINARY);
        let output = command
            .args(shlex::split(line).unwrap())
            .current_dir(self.path(""))
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        Outcome { code: output.status.code().unwrap(), bytes: output.stdout, out, err }
    }

    /// The standard output of a command that must succeed.
    pub fn run(&self, line: &str) -> String {
        let outcome = self.feed(line, "");
        assert_eq!(outcome.code, 0, "{line}: {}", outcome.err);
        outcome.out
    }

    pub fn refuses(&self, line: &str, input: impl Into<Vec<u8>>, expected: &str) {
        let outcome = self.feed(line, input);
        assert!(
            outcome.code == 2 && outcome.err.contains(expected) && outcome.out.is_empty(),
            "{line}: wanted {expected:?}, got {outcome:?}"
        );
    }
}

//! Runs whole processes, and measures their time and their peak memory.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// A program, and the folder that it works in.
pub struct Program<'a> {
    pub path: PathBuf,
    pub folder: &'a Path,
}

impl Program<'_> {
    /// The wall-clock seconds of some command lines, run one after another.
    pub fn seconds(&self, lines: &[&str]) -> Outcome<f64> {
        // Replacing a file costs more than making one, and is no part of any job.
        let _ = std::fs::remove_file(self.folder.join("out.png"));
        let began = Instant::now();
        for line in lines {
            self.finish(Command::new(&self.path).args(line.split(' ')))?;
        }
        Ok(began.elapsed().as_secs_f64())
    }

    pub fn median_seconds(&self, runs: usize, line: &str) -> Outcome<f64> {
        Ok(median((0..runs).map(|_| self.seconds(&[line])).collect::<Outcome<_>>()?))
    }

    /// The peak resident size in MiB, as GNU time reports it. `piped` is a file to feed through a pipe.
    pub fn peak_mebibytes(&self, line: &str, piped: Option<&str>) -> Outcome<f64> {
        let mut command = Command::new("time");
        command.args(["-f", "%M", "-o", "peak"]).arg(&self.path).args(line.split(' '));
        let mut feeder = piped
            .map(|file| Command::new("cat").arg(self.folder.join(file)).stdout(Stdio::piped()).spawn())
            .transpose()?;
        if let Some(pipe) = feeder.as_mut().and_then(|feeder| feeder.stdout.take()) {
            command.stdin(pipe);
        }
        self.finish(&mut command)?;
        feeder.as_mut().map(std::process::Child::wait).transpose()?;
        Ok(std::fs::read_to_string(self.folder.join("peak"))?.trim().parse::<f64>()? / 1024.0)
    }

    fn finish(&self, command: &mut Command) -> Outcome {
        let output = command.current_dir(self.folder).stdout(Stdio::null()).output()?;
        if !output.status.success() {
            return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
        }
        Ok(())
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

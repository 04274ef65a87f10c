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

/// What one run took. The times are to a hundredth of a second.
pub struct Usage {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub peak_mebibytes: f64,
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
        Ok(self.usage(line, piped)?.peak_mebibytes)
    }

    pub fn usage(&self, line: &str, piped: Option<&str>) -> Outcome<Usage> {
        let mut command = Command::new("time");
        command.args(["-f", "%e %U %S %M", "-o", "usage"]).arg(&self.path).args(line.split(' '));
        let mut feeder = piped
            .map(|file| Command::new("cat").arg(self.folder.join(file)).stdout(Stdio::piped()).spawn())
            .transpose()?;
        if let Some(pipe) = feeder.as_mut().and_then(|feeder| feeder.stdout.take()) {
            command.stdin(pipe);
        }
        self.finish(&mut command)?;
        feeder.as_mut().map(std::process::Child::wait).transpose()?;
        let report = std::fs::read_to_string(self.folder.join("usage"))?;
        let numbers: Vec<f64> = report.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let [seconds, user, system, kibibytes] = numbers[..] else {
            return Err("this is not GNU time".into());
        };
        Ok(Usage { seconds, cpu_seconds: user + system, peak_mebibytes: kibibytes / 1024.0 })
    }

    fn finish(&self, command: &mut Command) -> Outcome {
        let output = command.current_dir(self.folder).stdout(Stdio::null()).output()?;
        if !output.status.success() {
            return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
        }
        Ok(())
    }
}

/// Times two things in turn. Gives the median of each in milliseconds, and that of the second over the first.
pub fn in_turn(
    runs: usize,
    ours: impl Fn() -> Outcome<f64>,
    theirs: impl Fn() -> Outcome<f64>,
) -> Outcome<[f64; 3]> {
    let pairs: Vec<(f64, f64)> = (0..runs).map(|_| Ok((ours()?, theirs()?))).collect::<Outcome<_>>()?;
    Ok([|(a, _)| 1e3 * a, |(_, b)| 1e3 * b, |(a, b)| b / a]
        .map(|pick: fn((f64, f64)) -> f64| median(pairs.iter().copied().map(pick).collect())))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

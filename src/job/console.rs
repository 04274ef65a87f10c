//! Notes, warnings and progress, all on standard error.

use std::io::{IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::error::Notes;

/// Quicker work shows no progress at all.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(crate) struct Console {
    pub(crate) quiet: bool,
}

impl Console {
    pub(crate) fn quiet_if(self, quiet: bool) -> Self {
        Self { quiet: self.quiet || quiet }
    }

    pub(crate) fn say(self, line: impl std::fmt::Display) {
        if !self.quiet {
            // A closed standard error must not stop the work.
            let _ = writeln!(std::io::stderr(), "{line}");
        }
    }

    /// Runs `work`, and then prints its notes whether or not it succeeded.
    pub(crate) fn noting<T>(self, work: impl FnOnce(&mut Notes) -> T) -> T {
        let mut notes = Notes::default();
        let outcome = work(&mut notes);
        for line in notes.into_lines() {
            self.say(line);
        }
        outcome
    }

    pub(crate) fn shows_progress(self) -> bool {
        !self.quiet && std::io::stderr().is_terminal()
    }

    /// Runs `work` with a bar to advance, or a spinner if there is no total. Either shows only on a
    /// terminal, and only after a second.
    pub(crate) fn progress<T>(
        self,
        task: &'static str,
        total: Option<u64>,
        work: impl FnOnce(&ProgressBar) -> T,
    ) -> T {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_message(task);
        if !self.shows_progress() {
            return work(&bar);
        }
        let template =
            if total.is_some() { "{msg} {bar:32} {percent}% {elapsed}" } else { "{spinner} {msg} {elapsed}" };
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()),
        );
        std::thread::scope(|scope| {
            let (running, finished) = mpsc::channel::<()>();
            let bar = &bar;
            scope.spawn(move || {
                if finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                        bar.tick();
                    }
                    bar.finish_and_clear();
                }
            });
            let outcome = work(bar);
            drop(running);
            outcome
        })
    }
}

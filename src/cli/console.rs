//! Notes, warnings and progress, all on standard error.

use std::io::{IsTerminal, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::task::{Context, as_flags};

/// Quicker work shows no progress at all.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

pub(super) struct Console {
    pub(super) is_quiet: bool,
    pub(super) threads: Option<NonZero<usize>>,
}

impl Context for Console {
    fn note(&self, line: &str) {
        // Only one of several inputs can fail without ending the task.
        if !self.is_quiet || line.starts_with("error: ") {
            // A closed standard error must not stop the work.
            let _ = writeln!(std::io::stderr(), "{}", as_flags(line));
        }
    }

    fn progress(&self, stage: &'static str, total: Option<u64>) -> Option<Box<dyn Fn(u64) + Sync + '_>> {
        if self.is_quiet || !std::io::stderr().is_terminal() {
            return None;
        }
        let bar = LateBar::start(stage, total);
        Some(Box::new(move |amount| bar.advance(amount)))
    }

    fn threads(&self) -> Option<NonZero<usize>> {
        self.threads
    }
}

/// A bar, or a spinner if there is no total, that shows only after a second and is gone when it is dropped.
struct LateBar {
    bar: ProgressBar,
    /// The thread that draws it, and the line whose closing stops that thread.
    painter: Option<(JoinHandle<()>, Sender<()>)>,
}

impl LateBar {
    fn start(stage: &'static str, total: Option<u64>) -> Self {
        let template =
            if total.is_some() { "{msg} {bar:32} {percent}% {elapsed}" } else { "{spinner} {msg} {elapsed}" };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner());
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar.with_message(stage).with_style(style);
        let ((running, finished), shown) = (mpsc::channel::<()>(), bar.clone());
        let painter = thread::Builder::new().spawn(move || {
            if finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        Self { bar, painter: painter.ok().zip(Some(running)) }
    }

    fn advance(&self, amount: u64) {
        self.bar.inc(amount);
    }
}

impl Drop for LateBar {
    fn drop(&mut self) {
        if let Some((painter, running)) = self.painter.take() {
            drop(running);
            let _ = painter.join();
        }
    }
}

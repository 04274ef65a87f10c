//! Keeps a task's notes, and passes its progress on to the worker.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use mazekit::Context;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(stage: &str, done: f64, total: Option<f64>);
}

/// It never cancels, since the page does that by ending the worker.
#[derive(Default)]
pub(crate) struct Listener(Mutex<Vec<String>>);

impl Listener {
    pub(crate) fn notes(&self) -> Vec<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Context for Listener {
    fn note(&self, line: &str) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(line.to_owned());
    }

    fn progress(&self, stage: &'static str, total: Option<u64>) -> Option<Box<dyn Fn(u64) + Sync + '_>> {
        let (done, total) = (AtomicU64::new(0), total.map(|total| total as f64));
        report_progress(stage, 0.0, total);
        Some(Box::new(move |more| {
            report_progress(stage, (done.fetch_add(more, Ordering::Relaxed) + more) as f64, total);
        }))
    }
}

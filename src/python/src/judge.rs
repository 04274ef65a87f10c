//! The verdict on an answer.

use mazekit::Judge;
use pyo3::prelude::*;

use crate::failure::failure_of;
use crate::puzzle::puzzle_of;
use crate::workers;

/// Whether it is valid and shortest, its steps, its fault and its conventions.
type Verdict = (bool, bool, Option<usize>, Option<(usize, String)>, Vec<String>);

#[pyfunction]
pub(crate) fn judge(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    answer: String,
    conventions: bool,
    is_quick: bool,
) -> PyResult<Verdict> {
    let puzzle =
        puzzle_of(puzzle).ok_or_else(|| failure_of("usage", "`puzzle` is no maze or graph".to_owned()))?;
    workers::run(py, is_quick, None, move || {
        let verdict = Judge::of(puzzle)?.conventions(conventions).check(&answer);
        let fault = verdict.fault().map(|(step, why)| (step, why.to_owned()));
        let conventions = verdict.conventions().map(str::to_owned).collect();
        Ok((verdict.is_valid(), verdict.is_shortest(), verdict.steps(), fault, conventions))
    })
}

//! The library's errors as an exception.

use pyo3::exceptions::PyException;
use pyo3::prelude::*;

pyo3::create_exception!(
    mazekit._native,
    Failure,
    PyException,
    "A message, its kind, its line and its column."
);

pub(crate) fn failure(error: mazekit::Error) -> PyErr {
    let kind = format!("{:?}", error.kind()).to_lowercase();
    Failure::new_err((error.to_string(), kind, error.line(), error.column()))
}

/// For what goes wrong outside the library, or against its promises.
pub(crate) fn failure_of(kind: &'static str, message: String) -> PyErr {
    Failure::new_err((message, kind, None::<usize>, None::<usize>))
}

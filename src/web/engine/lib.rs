//! mazekit for the web page. Tasks and their answers cross as JSON, and a refusal is thrown as a string.

mod board;
mod catalogue;
mod frame;
mod listener;
mod session;
mod slots;

/// A message for the user.
pub struct Refusal(String);

type Result<T, E = Refusal> = std::result::Result<T, E>;

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl From<Refusal> for wasm_bindgen::JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0.into()
    }
}

//! The only code that knows of JavaScript. `docs/contributors/api.md` is its manual.
//!
//! `game`, `full_game`, `env` and `lab` are promised to other programs, and the rest is the page's own.
//! `docs/contributors/architecture.md` says which of the three builds has what.

#[cfg(feature = "lab")]
mod bots;
#[cfg(not(is_first_build))]
mod env;
#[cfg(not(is_first_build))]
mod full_game;
#[cfg(feature = "lab")]
mod full_page;
pub(crate) mod game;
#[cfg(feature = "lab")]
mod lab;
#[cfg(any(feature = "first", feature = "lab"))]
mod page;
#[cfg(feature = "lab")]
mod searches;
#[cfg(feature = "lab")]
mod worker;
#[cfg(feature = "lab")]
mod workshop;

use js_sys::{Reflect, TypeError, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Diagnostic;

/// Made from the Rust types by the test in `src/typescript.rs`.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// At most one byte past `limit`, which is enough to refuse the file.
fn bytes_of(source: &JsValue, limit: usize) -> Result<Vec<u8>, JsValue> {
    if let Some(bytes) = source.dyn_ref::<Uint8Array>() {
        return Ok(bytes.subarray(0, limit as u32 + 1).to_vec());
    }
    let wrong_type = || TypeError::new("the source must be a string or a Uint8Array").into();
    source.as_string().map(String::into_bytes).ok_or_else(wrong_type)
}

/// wasm-bindgen does not check a `&str` argument, and reads anything else as stray memory.
fn text_of(argument: &JsValue) -> Result<String, JsValue> {
    argument.as_string().ok_or_else(|| TypeError::new("the argument must be a string").into())
}

/// An `Error` that says what the terminal would, and carries the `diagnostics`.
fn refusal(diagnostics: Vec<Diagnostic>) -> JsValue {
    let lines: Vec<String> = diagnostics.iter().map(Diagnostic::to_string).collect();
    let error = js_sys::Error::new(&lines.join("\n"));
    let _ = Reflect::set(&error, &"diagnostics".into(), &to_js(&diagnostics));
    error.into()
}

fn failure(cause: impl ToString) -> JsValue {
    js_sys::Error::new(&cause.to_string()).into()
}

//! The only code that knows of JavaScript. `docs/api.md` is its manual.
//!
//! The page starts on a build without the `lab` feature, and fetches one with it when needed.

pub(crate) mod game;
#[cfg(feature = "lab")]
mod lab;

use js_sys::{Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Diagnostic;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// At most one byte past `limit`, which is enough to refuse the file.
fn bytes_of(source: &JsValue, limit: usize) -> Result<Vec<u8>, JsValue> {
    if let Some(bytes) = source.dyn_ref::<Uint8Array>() {
        return Ok(bytes.subarray(0, limit as u32 + 1).to_vec());
    }
    let wrong_type =
        || js_sys::TypeError::new("the source must be a string or a Uint8Array").into();
    source.as_string().map(String::into_bytes).ok_or_else(wrong_type)
}

/// An `Error` that says what the terminal would, and carries the `diagnostics`.
fn refusal(diagnostics: Vec<Diagnostic>) -> JsValue {
    let mut message = String::new();
    for diagnostic in &diagnostics {
        message += &format!("{diagnostic}\n");
    }
    let error = js_sys::Error::new(message.trim_ascii_end());
    let _ = Reflect::set(&error, &"diagnostics".into(), &to_js(&&diagnostics[..]));
    error.into()
}

fn failure(cause: impl ToString) -> JsValue {
    js_sys::Error::new(&cause.to_string()).into()
}

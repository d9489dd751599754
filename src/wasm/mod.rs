//! The only code that knows of JavaScript. `docs/contributors/api.md` is its manual.
//!
//! `game`, `env` and `lab` are promised to other programs, and `page` is the page's own. `wakka.js`
//! has all but `lab`, and `wakka-lab.js` has everything.

mod env;
mod game;
#[cfg(feature = "lab")]
mod lab;
mod page;

use js_sys::{Reflect, TypeError, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::TextDecoder;

use crate::Diagnostic;
use crate::format::MAX_BYTES;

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

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// At most one byte past `limit`, which is enough to refuse the file.
fn bytes_of(source: &JsValue, limit: usize) -> Result<Vec<u8>, JsValue> {
    if let Some(bytes) = source.dyn_ref::<Uint8Array>() {
        return Ok(bytes.subarray(0, limit as u32 + 1).to_vec());
    }
    let wrong_type = || TypeError::new("the source must be a string or a Uint8Array").into();
    source.as_string().map(String::into_bytes).ok_or_else(wrong_type)
}

/// A map or a config in UTF-8, decoded by its byte-order mark. One that is too long stays so.
fn utf8_of(source: &JsValue) -> Result<Vec<u8>, JsValue> {
    let bytes = bytes_of(source, MAX_BYTES)?;
    match encoding_rs::Encoding::for_bom(&bytes).filter(|_| bytes.len() <= MAX_BYTES) {
        Some((encoding, _)) => {
            Ok(TextDecoder::new_with_label(encoding.name())?.decode_with_u8_array(&bytes)?.into())
        }
        None => Ok(bytes),
    }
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

//! The wasm of the page's first screen: the library with its `first` feature.
#![cfg_attr(target_arch = "wasm32", no_main)]

use wakka as _;

/// Smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

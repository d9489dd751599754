//! The page's second wasm: the library with its `lab` feature, whose exports are all it needs.

use wakka as _;

fn main() {}

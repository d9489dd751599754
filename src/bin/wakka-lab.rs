//! The wasm of wakka-lab.js: the library with its `lab` feature, whose exports are all it needs.

use wakka as _;

fn main() {}

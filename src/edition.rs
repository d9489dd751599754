//! The wasm of the page's first screen plays one bundled maze in real time, with one player. What it
//! has no use for stands behind this constant, so that the compiler leaves it out.

pub(crate) const IS_FULL: bool = !cfg!(is_first_build);

//! Programs that search and play: the textbook searches, the solver and the pilots.

pub(crate) mod autopilot;
pub(crate) mod search;
pub(crate) mod solver;

//! Games as they are stored and shared, and the history behind rewinding and seeking.

mod codec;
mod coder;
mod rerun;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use codec::MAX_FILE_BYTES;
pub(crate) use rerun::{Played, Rerun};
pub(crate) use timeline::Timeline;

use std::fmt;

use crate::input::Input;
use crate::realtime::FRAME_MICROSECONDS;

/// A day of frames. A game ends there, and a file that claims more is refused.
const MAX_STEPS: u32 = (86_400_000_000 / FRAME_MICROSECONDS as u64) as u32;
/// A checksum of the state is stored after every so many steps.
const CHECK_PERIOD: u32 = 600;

/// A map and its rules, with or without a game on them. It leans on nothing outside itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    pub map: String,
    /// Every setting, spelled out.
    pub config: String,
    pub recording: Option<Recording>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recording {
    pub seed: u32,
    pub aids: Aids,
    /// One for each frame, or for each move of the turn-based game.
    pub inputs: Vec<Input>,
    pub checks: Vec<u16>,
    pub last_check: u32,
}

/// The help that a game has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aids {
    /// It was rewound, slowed, stepped, hinted or taken over.
    pub is_practice: bool,
    /// The planner or the solver made a move.
    pub is_piloted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NotAReplay,
    Damaged,
    Newer {
        format: u8,
        rules: u8,
    },
    TooLarge,
    TooLong,
    /// Its map or its settings are refused, for this reason.
    Unplayable(String),
    Diverges {
        step: u32,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::NotAReplay => f.write_str("this is not a Wakka replay. Choose a .wakka file."),
            Fault::Damaged => f.write_str("it is damaged or cut short. Ask for a fresh copy."),
            Fault::Newer { format, rules } => write!(
                f,
                "it was made by a newer Wakka (format {format}, rules {rules}). Update and try again."
            ),
            Fault::TooLarge => f.write_str(
                "it is too large: the limits are 8 MiB for a replay and 1 MiB for its map.",
            ),
            Fault::TooLong => f.write_str("it claims to last longer than the limit of 24 hours."),
            Fault::Unplayable(reason) => write!(f, "its map or settings do not load: {reason}."),
            Fault::Diverges { step } => write!(
                f,
                "it does not play out as it was recorded, by step {step}. It has been altered."
            ),
        }
    }
}

//! Games as they are stored and shared.
//!
//! # How it works
//!
//! A replay is the text of its mazes and settings, a seed, and the inputs of every step. Playing
//! those again gives the same game, and checksums along the way prove it (`rerun`).
//!
//! A file is an `envelope`, which names its versions and is sealed with a checksum, round a packed
//! body. `format1` and `format2` lay the body out, `fields` are the kinds of value in it, and
//! `coder` squeezes those into bits. Released formats never change, so a game is written in the
//! lowest one that holds it, and older releases can still open it.

mod coder;
mod envelope;
mod fields;
mod format1;
mod format2;
mod rerun;
#[cfg(test)]
mod tests;

pub(crate) use envelope::{Encoder, MAX_FILE_BYTES};
pub(crate) use fields::most_steps;
pub(crate) use rerun::Rerun;

use crate::format::pack::MAX_MAZES;
use crate::format::{MapFile, PackHeader};
use std::fmt;

use crate::basics::input::Input;
use crate::basics::seat::Seats;
use crate::config::RulesVersion;
use crate::game::{History, Setup};
use crate::{Config, Diagnostic, Map};

/// Mazes and their rules, with or without a game on them. It leans on nothing outside itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    pub rules: RulesVersion,
    /// What stands above the mazes, if they are a pack. Its settings are in `config` too.
    pub header: Option<String>,
    /// At least one.
    pub maps: Vec<String>,
    /// Every setting, spelled out.
    pub config: String,
    pub seats: Seats,
    /// Named texts that do not change play, such as a title. All are kept, known or not.
    pub notes: Vec<(String, String)>,
    pub recording: Option<Recording>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recording {
    pub seed: u32,
    pub aids: Aids,
    /// For each frame or turn-based move, one for each seat.
    pub inputs: Vec<Input>,
    pub checks: Vec<u16>,
    pub last_check: u32,
}

/// The help that a game has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aids {
    /// The game was rewound, slowed, stepped, hinted or taken over.
    pub is_practice: bool,
    /// The planner or the solver made a move.
    pub is_piloted: bool,
}

impl Replay {
    /// The mazes and their rules alone.
    pub(crate) fn of_setup(setup: &Setup) -> Replay {
        Replay {
            rules: setup.config.version,
            header: setup.file.header.as_ref().map(PackHeader::spell),
            maps: setup.file.mazes.iter().map(Map::canonical_text).collect(),
            config: setup.config.spell_out(),
            seats: setup.seats.clone(),
            notes: Vec::new(),
            recording: None,
        }
    }

    /// A game from its start to the present.
    pub(crate) fn of_game(history: &History, aids: Aids) -> Replay {
        let game = history.game();
        let recording = Recording {
            seed: game.setup().seed,
            aids,
            inputs: history.past().to_vec(),
            checks: history.checks().to_vec(),
            last_check: game.checksum(),
        };
        Replay { recording: Some(recording), ..Replay::of_setup(game.setup()) }
    }

    /// At its start. Whether the inputs play out as they were recorded is not known yet.
    pub(crate) fn history(&self) -> Result<History, Fault> {
        let unplayable = |found: Vec<Diagnostic>| {
            let error = found.into_iter().find(Diagnostic::is_error);
            Fault::Unplayable(error.map(|error| error.message).unwrap_or_default())
        };
        let mazes =
            self.maps.iter().map(Map::parse).collect::<Result<_, _>>().map_err(unplayable)?;
        let config =
            Config { version: self.rules, ..Config::parse(&self.config).map_err(unplayable)? };
        let header =
            self.header.as_deref().map(PackHeader::parse).transpose().map_err(unplayable)?;
        let file =
            MapFile { header: header.map(|(header, _)| header), mazes, warnings: Vec::new() };
        if config.game.is_none()
            || self.maps.len() > if file.header.is_some() { MAX_MAZES } else { 1 }
        {
            return Err(Fault::Damaged);
        }
        let (seed, inputs) = self
            .recording
            .as_ref()
            .map_or((0, Vec::new()), |game| (game.seed, game.inputs.clone()));
        let setup = Setup::as_recorded(file, config, self.seats.clone(), seed)
            .map_err(|refusal| unplayable(vec![*refusal]))?;
        // It holds something that its own rules version did not have.
        if setup.config.version != self.rules {
            return Err(Fault::Damaged);
        }
        Ok(History::new(setup, inputs))
    }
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
    /// The replay's map or settings are refused, for this reason.
    Unplayable(String),
    Diverges {
        step: u32,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::NotAReplay => f.write_str(
                "this is not a Wakka replay. Use a .wakka file, or a link that Wakka made.",
            ),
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

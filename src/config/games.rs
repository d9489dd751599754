//! What each kind of game means for settings, seats and replays.

use super::settings::Affects;
use super::{GameKind, RulesVersion};

pub(crate) struct GameFacts {
    /// The settings that are its own, beside those that affect every game.
    pub(super) settings: Affects,
    /// The end of "it has no effect", for any other setting.
    pub(super) place: &'static str,
    /// What a score table is called in place of its preset.
    pub(super) label: Option<&'static str>,
    /// Why it cannot seat more than the one player, if it cannot.
    pub one_seat: Option<&'static str>,
    pub(super) since: RulesVersion,
}

impl GameKind {
    pub(crate) fn facts(self) -> GameFacts {
        match self {
            GameKind::Realtime => GameFacts {
                settings: Affects::Realtime,
                place: "in the real-time game",
                label: None,
                one_seat: None,
                since: RulesVersion::V1,
            },
            GameKind::Turns => GameFacts {
                settings: Affects::Turns,
                place: "in the turn-based game",
                label: Some("turn by turn"),
                one_seat: Some("the turn-based game has only one seat"),
                since: RulesVersion::V1,
            },
        }
    }
}

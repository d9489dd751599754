//! The words and paths of the turn-based game, which change only with a move.

use serde::Serialize;

use crate::grid::Pos;
use crate::session::Session;
use crate::turns;

#[derive(Serialize)]
pub(crate) struct Lesson {
    pub transcript: String,
    /// The lines of the latest round.
    pub round: String,
    pub notice: &'static str,
    pub paths: Vec<Vec<Pos>>,
    /// For each of up, down, left and right, where the move would end or why it is refused.
    pub options: Vec<&'static str>,
}

impl Lesson {
    pub(crate) fn new(session: &Session, game: &turns::Game) -> Lesson {
        let (world, state) = (game.world(), game.state());
        let option = |dir| match world.destination(state, dir) {
            Ok(cell) if world.has_dot(state, cell) => "A dot.",
            Ok(_) => "Open.",
            Err(refusal) => refusal.reason(),
        };
        Lesson {
            transcript: game.transcript(),
            round: game.last_round_text().into(),
            notice: session.notice,
            paths: game.paths(),
            options: turns::ORDER.map(option).into(),
        }
    }
}

//! A bot in the seats of a session. The clock waits whenever it has a question to answer.

use super::{Mode, Session};
use crate::game::Game;
use crate::tools::env::{Deciders, Decision, Side};

impl Session {
    /// What the bot must answer before the game goes on.
    pub(crate) fn question(&mut self) -> Option<Decision> {
        let (game, is_live) = (self.history.game(), self.playback.mode == Mode::Live);
        let deciders =
            self.controls.bot.as_mut().filter(|_| is_live && game.outcome().is_none())?;
        deciders.look(game).then(|| deciders.pending()[0])
    }

    /// # Errors
    /// Why it is no legal move.
    pub(crate) fn answer(&mut self, letter: &str) -> Result<(), String> {
        if let (Some(decision), Some(deciders)) = (self.question(), &mut self.controls.bot) {
            deciders.answer(self.history.game(), decision.read(letter)?);
        }
        Ok(())
    }
}

pub(super) fn deciders_for(game: &Game, side: Side) -> Deciders {
    Deciders::new(game.setup(), side != Side::Ghosts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::seat::PlayerId;
    use crate::session::{Command, Control};

    /// Lets the clock run, with the first legal move for each question.
    fn run(session: &mut Session, ticks: u32) -> u32 {
        let mut answers = 0;
        for _ in 0..ticks {
            session.tick(17.0);
            while let Some(decision) = session.question() {
                session.answer(&decision.legal().next().unwrap().letter().to_string()).unwrap();
                answers += 1;
            }
        }
        answers
    }

    #[test]
    fn the_clock_waits_for_each_answer_and_goes_on_after_a_step_back() {
        for side in [Side::Player, Side::Ghosts] {
            let mut session = Session::new();
            session.seat_bot(side).unwrap();
            session.start();
            while session.question().is_none() {
                session.tick(17.0);
            }
            let asked_at = session.history.position();
            session.tick(100.0);
            assert_eq!(session.history.position(), asked_at);
            assert!(
                session.answer("x").unwrap_err().starts_with("`x` is not one of the legal moves")
            );
            assert!(run(&mut session, 150) > 2 && session.aids.is_piloted);
            session.press(Command::StepBack, Control { number: 0, seat: PlayerId::FIRST });
            session.set_paused(false);
            assert!(run(&mut session, 150) > 2);
        }
    }
}

//! A whole game in text: what is printed between the prompts, for each line that is typed.

use super::{Narration, PathSearch, World};
use crate::basics::grid::Dir;

pub(crate) struct Dialogue<'a> {
    world: &'a World,
    /// The dialogue stops after the ghosts' lines of the first round.
    is_one_round: bool,
    latest: Narration,
    search: PathSearch,
}

impl Dialogue<'_> {
    pub(crate) fn new(world: &World, is_one_round: bool) -> Dialogue<'_> {
        let mut search = PathSearch::default();
        let latest = Narration::opening(world).finished(world, &mut search);
        Dialogue { world, is_one_round, latest, search }
    }

    /// The text of the opening, or of the latest move.
    pub(crate) fn text(&self) -> String {
        self.latest.text(self.world, self.is_one_round)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.latest.state().ending.is_some() || self.is_one_round && self.latest.has_a_round()
    }

    /// Plays the move, and gives what follows the line. A refusal gives its reason.
    pub(crate) fn answer(&mut self, line: &str) -> Result<String, &'static str> {
        let dir = Dir::from_word(line.trim()).ok_or("That is not a move. Type u, d, l or r.")?;
        let state = self.latest.state();
        self.world.destination(state, dir).map_err(|refusal| refusal.reason())?;
        let begun = Narration::of_move(self.world, state, dir).expect("the move is valid");
        self.latest = begun.finished(self.world, &mut self.search);
        Ok(format!("\n{}", self.text()))
    }
}

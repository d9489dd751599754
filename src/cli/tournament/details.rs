//! What the page leaves out because it may be private: commands, paths, and what bots have written.

use super::journal::Played;
use super::page::Names;
use super::standings::{GHOSTS, PILOT, Standings};
use crate::format::printable;

pub(super) const HEADING: &str = "Wakka tournament: details, not for publishing\n";

pub(super) fn of(standings: &Standings, games: &[Played], names: &Names) -> String {
    let mut text = HEADING.to_owned();
    for (given, public) in names.bots.0.iter().chain(&names.maps.0) {
        if given != public {
            text += &format!("\n`{public}` on the page is `{given}`.\n");
        }
    }
    for absent in &standings.not_run {
        text += &format!("\n`{}` was not run: {}\n", absent.name, absent.cause);
    }
    for game @ Played { pilot, ghosts, map, seed, .. } in games {
        for (side, name, other) in [(PILOT, pilot, ghosts), (GHOSTS, ghosts, pilot)] {
            if let Some(cause) = game.forfeit_of(side) {
                text += &format!(
                    "\n`{name}` forfeited against `{other}` on {map}, seed {seed}: {cause}\n"
                );
            }
        }
    }
    text.chars().map(|symbol| if symbol == '\n' { symbol } else { printable(symbol) }).collect()
}

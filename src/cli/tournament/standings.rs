//! Who did best. Pilots rank by the points that they score, and ghost teams by those that they allow.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::journal::Played;
use crate::arena::summary::{Estimate, mean};
use crate::cli::bot::milliseconds_a_move;
use crate::cli::report::{self, plain, rounded};
use crate::cli::tell;

pub(super) const PILOT: usize = 0;
pub(super) const GHOSTS: usize = 1;
pub(super) const HEADINGS: [[&str; 8]; 2] = [
    ["Rank", "Pilot", "Score", "95% interval", "Levels", "Caught", "Forfeits", "ms a move"],
    ["Rank", "Ghosts", "Allowed", "95% interval", "Levels", "Catches", "Forfeits", "ms a move"],
];

pub(super) struct Standing<'a> {
    pub name: &'a str,
    games: usize,
    score: Estimate,
    levels: f64,
    catches: f64,
    pub forfeits: Vec<&'a str>,
    milliseconds_a_move: Option<f64>,
}

impl<'a> Standing<'a> {
    fn of(name: &'a str, side: usize, own: Vec<&'a Played>) -> Standing<'a> {
        // A pilot's forfeit is no merit of the ghosts.
        let fair: Vec<_> = own
            .iter()
            .copied()
            .filter(|game| side == PILOT || game.forfeit_of(PILOT).is_none())
            .collect();
        let counted = if fair.is_empty() { &own } else { &fair };
        Standing {
            name,
            games: counted.len(),
            score: mean(counted, |game| game.score.into()),
            levels: mean(counted, |game| game.levels.into()).value,
            catches: mean(counted, |game| game.catches.into()).value,
            forfeits: own.iter().filter_map(|game| game.forfeit_of(side)).collect(),
            milliseconds_a_move: milliseconds_a_move(
                own.iter().filter_map(|game| game.conducts[side].as_ref()),
            ),
        }
    }

    fn fields(&self, rank: usize) -> Vec<(String, Value)> {
        let bound = |end: usize| self.score.interval.map(|bounds| rounded(bounds[end]));
        let fields = [
            ("rank", json!(rank)),
            ("name", json!(self.name)),
            ("games", json!(self.games)),
            ("score", json!(rounded(self.score.value))),
            ("score_low", json!(bound(0))),
            ("score_high", json!(bound(1))),
            ("levels", json!(rounded(self.levels))),
            ("catches", json!(rounded(self.catches))),
            ("forfeits", json!(self.forfeits.len())),
            ("ms_per_move", json!(self.milliseconds_a_move)),
        ];
        fields.into_iter().map(|(key, value)| (key.into(), value)).collect()
    }

    /// Under `HEADINGS`.
    pub(super) fn cells(&self, rank: usize) -> [String; 8] {
        [
            rank.to_string(),
            plain(&json!(self.name)),
            format!("{:.0}", self.score.value),
            self.score.interval.map_or("-".into(), |[low, high]| format!("{low:.0} to {high:.0}")),
            format!("{:.2}", self.levels),
            format!("{:.2}", self.catches),
            self.forfeits.len().to_string(),
            self.milliseconds_a_move.map_or("-".into(), |time| format!("{time:.3}")),
        ]
    }
}

/// The pilots and the ghost teams, each with the best first.
pub(super) struct Standings<'a>(pub [Vec<Standing<'a>>; 2]);

impl<'a> Standings<'a> {
    pub(super) fn of(games: &'a [Played]) -> Standings<'a> {
        Standings([PILOT, GHOSTS].map(|side| {
            let name_in = |game: &'a Played| [&game.pilot, &game.ghosts][side].as_str();
            let mut by_name: Vec<&Played> = games.iter().collect();
            by_name.sort_by_key(|game| name_in(game));
            let groups = by_name.chunk_by(|one, other| name_in(one) == name_in(other));
            let mut all: Vec<_> =
                groups.map(|own| Standing::of(name_in(own[0]), side, own.to_vec())).collect();
            let sign = if side == PILOT { -1.0 } else { 1.0 };
            all.sort_by(|one, other| {
                (sign * one.score.value).total_cmp(&(sign * other.score.value))
            });
            all
        }))
    }

    fn rows(&self, side: usize) -> impl Iterator<Item = Vec<(String, Value)>> {
        (1..).zip(&self.0[side]).map(|(rank, standing)| standing.fields(rank))
    }

    pub(super) fn json(&self, games: &[Played]) -> Value {
        let list = |side| self.rows(side).map(Map::from_iter).collect::<Vec<_>>();
        let forfeits: usize = self.0.iter().flatten().map(|standing| standing.forfeits.len()).sum();
        json!({ "games": games.len(), "forfeits": forfeits, "pilots": list(PILOT), "ghosts": list(GHOSTS) })
    }

    pub(super) fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let of_side = |side: usize| {
            let kind = ("side".to_owned(), json!(["pilot", "ghosts"][side]));
            self.rows(side).map(move |fields| [vec![kind.clone()], fields].concat())
        };
        report::write_csv(&of_side(PILOT).chain(of_side(GHOSTS)).collect::<Vec<_>>(), out)
    }

    pub(super) fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let names = self.0.iter().flatten().map(|standing| standing.name.chars().count());
        let width = names.max().unwrap_or(0).max(6);
        for (side, gap) in [(PILOT, ""), (GHOSTS, "\n")] {
            write!(out, "{gap}")?;
            let rows = (1..).zip(&self.0[side]).map(|(rank, standing)| standing.cells(rank));
            for [rank, name, score, interval, levels, catches, forfeits, time] in
                [HEADINGS[side].map(String::from)].into_iter().chain(rows)
            {
                writeln!(
                    out,
                    "{rank:>4}  {name:width$}{score:>9}{interval:>18}{levels:>8}{catches:>9}{forfeits:>10}{time:>11}"
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn tell_of_forfeits(&self) {
        for Standing { name, forfeits, .. } in self.0.iter().flatten() {
            if let Some(first) = forfeits.first() {
                tell(&format!(
                    "`{name}` forfeits {} of its games. In the first, {first}",
                    forfeits.len()
                ));
            }
        }
    }
}

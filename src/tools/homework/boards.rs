//! Draws boards at random, and picks those that test the most between them.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::lines::that_count;
use super::mistake::Mistake;
use super::{Exercise, student};
use crate::Map;
use crate::basics::grid::{Cell, Dir, DirSet};
use crate::basics::rng::{Checksum, Rng, Stream};
use crate::rules::turns::{Ending, ORDER, PathSearch, State, World};

/// One for each ending.
pub(crate) const FEWEST_BOARDS: u32 = 2;
const DRAWN_AT_A_TIME: u32 = 4000;
/// The chance that this many are not enough is too small to have been seen.
const MOST_DRAWN: u32 = 50 * DRAWN_AT_A_TIME;
const MOST_MOVES: usize = 20;

/// What a board can show. Mistakes go by their place in `Mistake::all`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    EndsIn {
        a_win: bool,
    },
    Exposes {
        mistake: usize,
        is_essential: bool,
    },
    ExposesInTheFirstRound(usize),
    /// The board must tell two orders of neighbours apart, so that the right one is named.
    TellsApart(usize, usize),
}

impl Merit {
    fn is_essential(self) -> bool {
        matches!(self, Merit::EndsIn { .. } | Merit::Exposes { is_essential: true, .. })
    }

    /// Each kind outweighs all of those below it.
    fn weight(self) -> u32 {
        match self {
            Merit::EndsIn { .. } => 1 << 26,
            Merit::Exposes { is_essential: true, .. } => 1 << 20,
            Merit::Exposes { .. } => 1 << 16,
            Merit::ExposesInTheFirstRound(_) => 1 << 9,
            Merit::TellsApart(..) => 1,
        }
    }
}

struct Candidate {
    text: String,
    exercise: Exercise,
    merits: Vec<Merit>,
}

/// HW6 boards, as text and as exercises. `None` if no such set was found.
pub(crate) fn choose_boards(count: usize, seed: u32) -> Option<Vec<(String, Exercise)>> {
    let essentials = 2 + Mistake::all().iter().filter(|mistake| mistake.is_essential()).count();
    let mut pool = Vec::new();
    for first in (0..MOST_DRAWN).step_by(DRAWN_AT_A_TIME as usize) {
        let numbers = (first..first + DRAWN_AT_A_TIME).into_par_iter();
        pool.par_extend(
            numbers.filter_map(|number| draw(Checksum::new().words(&[seed, number]).0)),
        );
        let chosen = best_of(&pool, count);
        let merits: BTreeSet<_> = chosen.iter().flat_map(|&index| &pool[index].merits).collect();
        if chosen.len() == count
            && merits.iter().filter(|merit| merit.is_essential()).count() == essentials
        {
            let picked = pool.into_iter().enumerate().filter(|(index, _)| chosen.contains(index));
            let mut boards: Vec<_> =
                picked.map(|(_, board)| (board.text, board.exercise)).collect();
            // A student meets the shortest difference first.
            boards.sort_by_key(|(_, exercise)| exercise.output.len());
            return Some(boards);
        }
    }
    None
}

/// Each next board is the one that adds the most. Once none adds anything, all is wanted again.
fn best_of(pool: &[Candidate], count: usize) -> Vec<usize> {
    let (mut chosen, mut shown) = (Vec::new(), BTreeSet::new());
    while chosen.len() < count.min(pool.len()) {
        let gain = |index: usize| -> u32 {
            let new = pool[index].merits.iter().filter(|merit| !shown.contains(*merit));
            new.map(|merit| merit.weight()).sum()
        };
        let unused = (0..pool.len()).filter(|index| !chosen.contains(index));
        match unused.map(|index| (gain(index), index)).max() {
            Some((1.., best)) => {
                shown.extend(pool[best].merits.iter().copied());
                chosen.push(best);
            }
            _ => shown.clear(),
        }
    }
    chosen
}

/// Only a game that ends, and keeps clear of the rare rules: nobody is ever left without a move.
fn draw(seed: u32) -> Option<Candidate> {
    let text = random_board(&mut Rng::new(seed, Stream::Generator));
    let map = Map::parse(&text)
        .ok()
        .filter(|map| map.warnings().is_empty() && map.walled_in.is_none())?;
    let world = World::new(&map.maze, false);
    let (typed, ending) = play_out(&world, seed);
    let mut merits = vec![Merit::EndsIn { a_win: ending? == Ending::Won }];
    let exercise = Exercise::new(world, typed, None)?;
    let Exercise { world, typed, output } = &exercise;
    if output.contains("no path") || output.matches("Points:").count() != typed.len() {
        return None;
    }

    let [whole, first_round] =
        [false, true].map(|is_one_round| that_count(output, typed, is_one_round));
    let mistakes = Mistake::all();
    let outputs: Vec<String> =
        mistakes.iter().map(|&mistake| student::output(world, typed, Some(mistake))).collect();
    let first_rounds: Vec<_> =
        outputs.iter().map(|output| that_count(output, typed, true)).collect();
    for (index, mistake) in mistakes.iter().enumerate() {
        if that_count(&outputs[index], typed, false) != whole {
            merits.push(Merit::Exposes { mistake: index, is_essential: mistake.is_essential() });
        }
        if first_rounds[index] != first_round {
            merits.push(Merit::ExposesInTheFirstRound(index));
        }
        if let Mistake::Order(_) = mistake {
            let different = (0..index).filter(|&other| first_rounds[other] != first_rounds[index]);
            merits.extend(different.map(|other| Merit::TellsApart(other, index)));
        }
    }
    Some(Candidate { text, exercise, merits })
}

/// At most ten tiles a side, so that every label is one digit.
fn random_board(rng: &mut Rng) -> String {
    let (rows, columns) = (6 + rng.below(4) as usize, 7 + rng.below(4) as usize);
    let mut grid = vec![vec!['#'; columns]; rows];
    let mut free: Vec<_> =
        (1..rows - 1).flat_map(|y| (1..columns - 1).map(move |x| (y, x))).collect();
    let mut symbols = vec!['P'];
    let mut letters = vec!['g', 'h', 'o', 's'];
    for _ in 0..2 + rng.below(3) {
        let letter = letters.swap_remove(rng.below(letters.len() as u32) as usize);
        symbols.push(if rng.below(5) == 0 { letter.to_ascii_uppercase() } else { letter });
    }
    symbols.extend(vec!['.'; 2 + rng.below(5) as usize]);
    symbols.extend(vec!['#'; free.len() / 6]);
    symbols.resize(free.len(), ' ');
    for symbol in symbols {
        let (y, x) = free.swap_remove(rng.below(free.len() as u32) as usize);
        grid[y][x] = symbol;
    }
    let lines: String = grid.iter().map(|row| String::from_iter(row) + "\n").collect();
    format!("{rows} {columns}\n{lines}")
}

/// Valid moves that mostly head for a dot and out of harm's way, and how the game ends by them.
pub(super) fn play_out(world: &World, seed: u32) -> (Vec<String>, Option<Ending>) {
    let (mut rng, mut search) = (Rng::new(seed, Stream::Pilot), PathSearch::default());
    let (mut state, mut typed) = (world.first_position(), Vec::new());
    while state.ending.is_none() && typed.len() < MOST_MOVES {
        let mut outcomes: Vec<(Dir, State)> = Vec::new();
        for dir in ORDER {
            let mut next = state.clone();
            outcomes.extend(world.step(&mut next, dir, &mut search).is_ok().then_some((dir, next)));
        }
        let appeal = |next: &State| {
            (next.ending != Some(Ending::Lost), next.points, -distance_to_a_dot(world, next))
        };
        let best = outcomes.iter().map(|(_, next)| appeal(next)).max();
        let is_whim = rng.below(8) == 0;
        let liked = outcomes.iter().filter(|(_, next)| is_whim || Some(appeal(next)) == best);
        let dir = rng.pick(liked.fold(DirSet::default(), |all, &(dir, _)| all.with(dir)));
        let Some((dir, next)) = outcomes.into_iter().find(|&(own, _)| Some(own) == dir) else {
            break;
        };
        typed.push(dir.letter().into());
        state = next;
    }
    (typed, state.ending)
}

/// Squared, and through walls.
fn distance_to_a_dot(world: &World, state: &State) -> i32 {
    let from_the_player =
        |cell: Cell| world.graph[cell].pos.distance_squared(world.graph[state.player].pos);
    let dots = world.graph.cells().filter(|&cell| world.has_dot(state, cell));
    dots.map(from_the_player).min().unwrap_or(0)
}

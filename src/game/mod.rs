//! One face over both games, and over a sequence of mazes.
//!
//! A `Setup` says what is played. A `Game` is one moment of it: it is cheap to clone, and `step`
//! takes one input for each seat, be the step a frame or a turn-based move. A `History` adds the
//! past and the future, and `transcript` tells a turn-based one as the terminal would.

mod cache;
mod counts;
mod history;
mod setup;
mod snapshots;
mod stars;
#[cfg(test)]
mod tests;
mod transcript;

pub(crate) use cache::{Budget, Cache};
pub(crate) use counts::Counts;
pub(crate) use history::{CHECK_PERIOD, History, MAX_STEPS, Mark};
pub(crate) use setup::Setup;

use crate::edition::IS_FULL;
use crate::maze::Graph;
use crate::{Config, Map};
use std::sync::Arc;

use serde::Serialize;

use crate::bits::Bits;
use crate::config::{GameKind, Play};
use crate::event::{EventKind, Events};
use crate::grid::Pixel;
use crate::input::Input;
use crate::realtime::{self, Phase};
use crate::rng::Checksum;
use crate::turns::{self, Ending, Refusal};

/// The maze in play and all that is on it. Only what draws or studies one game looks inside.
#[derive(Clone)]
#[expect(
    clippy::large_enum_variant,
    reason = "a box would slow every frame, to spare a few turn-based bytes"
)]
pub(crate) enum Board {
    Realtime(Arc<realtime::World>, realtime::State),
    Turns(Arc<turns::World>, turns::State),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Won,
    Lost,
}

#[derive(Clone)]
pub(crate) struct Game {
    setup: Arc<Setup>,
    /// Which of the setup's mazes is in play.
    maze_number: usize,
    board: Board,
    /// Turn-based points from the mazes before. The real-time game carries its own.
    banked: u32,
    counts: Counts,
    /// As they stood when this level began.
    counts_before: Counts,
}

impl Game {
    pub(crate) fn new(setup: Setup) -> Game {
        let maze_number = setup.first_maze();
        let board = match setup.kind() {
            GameKind::Realtime => {
                let world = setup.realtime_world(maze_number);
                let state = realtime::State::new(&world);
                Board::Realtime(Arc::new(world), state)
            }
            GameKind::Turns => turn_based_board(&setup, maze_number),
        };
        Game::on(board, setup)
    }

    fn on(board: Board, setup: Setup) -> Game {
        let (maze_number, setup, counts) = (setup.first_maze(), Arc::new(setup), Counts::default());
        Game { setup, maze_number, board, banked: 0, counts, counts_before: counts }
    }

    /// From its start, with another seed.
    pub(crate) fn again(&self, seed: u32) -> Game {
        let setup = Setup { seed, ..self.setup().clone() };
        let is_seed_in_the_world = |config: &Config| {
            config.strategies().is_none_or(<[_]>::is_empty) || config.play == Play::Hunt
        };
        match &self.board {
            // Making the world anew would be a tenth of the time of a short game.
            Board::Realtime(world, _)
                if self.maze_number == setup.first_maze()
                    && !is_seed_in_the_world(&world.config) =>
            {
                let mut state = realtime::State::new(world);
                state.reseed(seed);
                Game::on(Board::Realtime(world.clone(), state), setup)
            }
            _ => Game::new(setup),
        }
    }

    /// Draws the chance to come from another seed. No replay can follow that.
    pub(crate) fn reseed(&mut self, seed: u32) {
        if let Board::Realtime(_, state) = &mut self.board {
            state.reseed(seed);
        }
    }

    /// Goes to the last frame of a pause such as READY, and tells how many it has passed over.
    #[inline]
    pub(crate) fn skip_pause(&mut self, at_most: u32) -> u32 {
        match &mut self.board {
            Board::Realtime(world, state) if state.phase != Phase::Playing => {
                state.skip_pause(world, at_most)
            }
            _ => 0,
        }
    }

    /// Plays one frame or move. A refusal changes nothing.
    pub(crate) fn step(&mut self, inputs: &[Input], cache: &mut Cache) -> Result<Events, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        cache.follow(self.maze_number);
        let (events, is_play, has_left_the_level) = match &mut self.board {
            Board::Realtime(world, state) => {
                let (level, is_play) = (state.level, state.phase == Phase::Playing);
                cache.count_frame(world);
                let events = realtime::step(world, state, inputs, &cache.realtime);
                (events, is_play, state.level != level)
            }
            Board::Turns(..) if !IS_FULL => unreachable!(),
            Board::Turns(world, state) => {
                let dir = inputs[0].dir().ok_or(Refusal::NotAMove)?;
                let events = cache.play_move(world, state, dir)?;
                let has_next = self.maze_number + 1 < self.setup.file.mazes.len();
                (events, true, has_next && state.ending == Some(Ending::Won))
            }
        };
        self.counts.add(is_play, &events);
        if events.has(EventKind::LevelClear) {
            self.counts.stars += self.stars_of_level().into_iter().map(u32::from).sum::<u32>();
        }
        if has_left_the_level {
            self.counts_before = self.counts;
            // A lone maze comes round again, level after level.
            if self.setup.is_pack() {
                self.next_maze();
                cache.follow(self.maze_number);
            }
        }
        Ok(events)
    }

    fn next_maze(&mut self) {
        let next = (self.maze_number + 1) % self.setup.file.mazes.len();
        self.maze_number = next;
        self.board = match &self.board {
            Board::Realtime(_, state) => {
                let world = self.setup.realtime_world(next);
                let state = realtime::State::arriving(&world, state.carry());
                Board::Realtime(Arc::new(world), state)
            }
            Board::Turns(_, state) => {
                self.banked += state.points;
                turn_based_board(&self.setup, next)
            }
        };
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn graph(&self) -> &Graph {
        match &self.board {
            Board::Realtime(world, _) => &world.graph,
            Board::Turns(world, _) => &world.graph,
        }
    }

    pub(crate) fn maze_number(&self) -> usize {
        self.maze_number
    }

    pub(crate) fn map(&self) -> &Map {
        &self.setup.file.mazes[self.maze_number]
    }

    /// The settings in force on this maze.
    pub(crate) fn config(&self) -> Config {
        self.setup.config_for(self.maze_number)
    }

    /// The maze's, unless the ghosts are not those that it was worked out against.
    pub(crate) fn par(&self) -> Option<u32> {
        let (map, config) = (self.map(), self.config());
        let is_own_search = config.search == map.rules.laid_over(Config::default()).search;
        map.maze.extras.par.filter(|_| is_own_search && !config.has_no_ghosts())
    }

    /// Of the whole game.
    pub(crate) fn counts(&self) -> Counts {
        self.counts
    }

    pub(crate) fn counts_of_level(&self) -> Counts {
        self.counts.since(self.counts_before)
    }

    /// Whether it goes on by itself. Otherwise it waits for each move.
    pub(crate) fn runs_by_the_clock(&self) -> bool {
        matches!(self.board, Board::Realtime(..))
    }

    /// `None` while it goes on.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match &self.board {
            Board::Realtime(_, state) => match state.phase {
                Phase::GameOver => Some(Outcome::Lost),
                Phase::Won => Some(Outcome::Won),
                _ => None,
            },
            Board::Turns(_, state) => state.ending.map(|ending| match ending {
                Ending::Won => Outcome::Won,
                Ending::Lost => Outcome::Lost,
            }),
        }
    }

    pub(crate) fn score(&self) -> u32 {
        match &self.board {
            Board::Realtime(_, state) => state.score,
            Board::Turns(_, state) => self.banked + state.points,
        }
    }

    /// One for each person.
    pub(crate) fn own_scores(&self) -> Vec<u32> {
        match &self.board {
            Board::Realtime(_, state) => {
                state.own_scores[..self.setup.seats.players.into()].to_vec()
            }
            Board::Turns(..) => vec![self.score()],
        }
    }

    pub(crate) fn level(&self) -> u32 {
        match &self.board {
            Board::Realtime(_, state) => state.level,
            Board::Turns(..) => self.maze_number as u32 + 1,
        }
    }

    /// The one in play included.
    pub(crate) fn lives(&self) -> u32 {
        match &self.board {
            Board::Realtime(_, state) => state.lives,
            Board::Turns(_, state) => u32::from(state.ending != Some(Ending::Lost)),
        }
    }

    /// The dots and energizers that are left in this maze, and how many have been eaten.
    pub(crate) fn dots(&self) -> (&Bits, u32) {
        match &self.board {
            Board::Realtime(_, state) => (&state.dots, state.dots_eaten),
            Board::Turns(_, state) => (&state.dots, state.points),
        }
    }

    /// Where each player, each ghost and any bonus are.
    pub(crate) fn places(&self) -> Vec<Pixel> {
        match &self.board {
            Board::Realtime(_, state) => {
                let players = state.players.iter().map(|player| player.at);
                let ghosts = state.ghosts.iter().map(|ghost| ghost.at);
                players.chain(ghosts).chain(state.bonus.item.map(|item| item.at)).collect()
            }
            Board::Turns(world, state) => {
                let cells = [&state.player].into_iter().chain(&state.ghosts);
                cells.map(|&cell| world.graph[cell].pos.centre()).collect()
            }
        }
    }

    /// Stored in replays, so what goes into it must never change.
    pub(crate) fn checksum(&self) -> u32 {
        let of_board = match &self.board {
            Board::Realtime(world, state) => state.checksum(world),
            Board::Turns(_, state) => state.checksum(),
        };
        match self.maze_number {
            0 => of_board,
            number => Checksum::new().words(&[of_board, number as u32, self.banked]).0,
        }
    }

    /// Roughly the memory that a clone takes.
    fn bytes(&self) -> usize {
        let ghosts = match &self.board {
            Board::Realtime(_, state) => size_of_val(&state.ghosts[..]),
            Board::Turns(_, state) => size_of_val(&state.ghosts[..]),
        };
        size_of::<Game>() + ghosts + size_of_val(self.dots().0.words())
    }
}

fn turn_based_board(setup: &Setup, maze_number: usize) -> Board {
    if !IS_FULL {
        unreachable!("the page fetches the lab for the turn-based game");
    }
    let world = setup.turn_based_world(maze_number);
    let state = world.first_position();
    Board::Turns(Arc::new(world), state)
}

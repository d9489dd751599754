//! Playing a recording again, a slice at a time, and holding it to its checksums.

use super::{Aids, CHECK_PERIOD, Fault, Recording, Replay, Timeline};
use crate::input::Input;
use crate::realtime::World;
use crate::{Config, Diagnostic, Map, turns};

/// Either game, with its history.
pub(crate) enum Played {
    Realtime(Box<Timeline>),
    Turns(Box<turns::Game>),
}

impl Played {
    /// The config's `game` must be set.
    pub(crate) fn new(map: &Map, config: &Config, seed: u32) -> Played {
        if config.turn_based() == Some(true) {
            let mut maze = map.maze.clone();
            if config.has_no_ghosts() {
                maze.ghosts.clear();
            }
            Played::Turns(Box::new(turns::Game::new(&maze, config.dijkstra())))
        } else {
            Played::Realtime(Box::new(Timeline::new(World::new(&map.maze, config, seed))))
        }
    }

    pub(crate) fn position(&self) -> u32 {
        match self {
            Played::Realtime(timeline) => timeline.position(),
            Played::Turns(game) => game.position() as u32,
        }
    }

    pub(crate) fn len(&self) -> u32 {
        match self {
            Played::Realtime(timeline) => timeline.len(),
            Played::Turns(game) => game.moves().len() as u32,
        }
    }

    pub(crate) fn seek(&mut self, step: u32) {
        let step = step.min(self.len());
        match self {
            Played::Realtime(timeline) => timeline.seek(step),
            Played::Turns(game) => _ = game.seek(step as usize),
        }
    }

    /// Forgets what rewinding has left of a real-time game's future.
    pub(crate) fn cut(&mut self) {
        if let Played::Realtime(timeline) = self {
            timeline.cut();
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Played::Realtime(timeline) => timeline.is_over(),
            Played::Turns(game) => game.state().ending.is_some(),
        }
    }

    pub(crate) fn score(&self) -> u32 {
        match self {
            Played::Realtime(timeline) => timeline.state().score,
            Played::Turns(game) => game.state().points,
        }
    }

    pub(crate) fn level(&self) -> u32 {
        match self {
            Played::Realtime(timeline) => timeline.state().level,
            Played::Turns(_) => 1,
        }
    }

    pub(crate) fn checksum(&self) -> u32 {
        match self {
            Played::Realtime(timeline) => timeline.state().checksum(),
            Played::Turns(game) => game.state().checksum(),
        }
    }

    /// The first `steps` steps, as they are stored.
    pub(crate) fn recording(&mut self, steps: u32, seed: u32, aids: Aids) -> Recording {
        let now = self.position();
        self.seek(steps);
        let last_check = self.checksum();
        let count = steps / CHECK_PERIOD;
        let (inputs, checks) = match self {
            Played::Realtime(timeline) => (
                timeline.inputs()[..steps as usize].to_vec(),
                timeline.checks()[..count as usize].to_vec(),
            ),
            Played::Turns(game) => {
                let moves = game.moves()[..steps as usize].iter().map(|&dir| Input::Push(dir));
                let inputs = moves.collect();
                let check = |index| {
                    game.seek((index * CHECK_PERIOD) as usize);
                    game.state().checksum() as u16
                };
                (inputs, (1..=count).map(check).collect())
            }
        };
        self.seek(now);
        Recording { seed, aids, inputs, checks, last_check }
    }

    /// False if the game would not have taken this input.
    fn feed(&mut self, input: Input) -> bool {
        let before = self.position();
        match (&mut *self, input) {
            (Played::Realtime(timeline), _) => _ = timeline.record(input),
            (Played::Turns(game), Input::Push(dir)) => _ = game.play(dir),
            (Played::Turns(_), _) => {}
        }
        self.position() > before
    }
}

pub(crate) struct Rerun {
    pub map: Map,
    pub config: Config,
    pub played: Played,
    pub recording: Option<Recording>,
}

impl Rerun {
    pub(crate) fn open(bytes: &[u8]) -> Result<Rerun, Fault> {
        let Replay { map, config, recording } = Replay::decode(bytes)?;
        let unplayable = |found: Vec<Diagnostic>| {
            let error = found.into_iter().find(Diagnostic::is_error);
            Fault::Unplayable(error.map(|error| error.message).unwrap_or_default())
        };
        let map = Map::parse(map).map_err(unplayable)?;
        let config = Config::parse(config).map_err(unplayable)?;
        match (config.turn_based(), &map.walled_in) {
            (None, _) => return Err(Fault::Damaged),
            (Some(true), Some(refusal)) => return Err(unplayable(vec![refusal.clone()])),
            _ => {}
        }
        let seed = recording.as_ref().map_or(0, |recording| recording.seed);
        Ok(Rerun { played: Played::new(&map, &config, seed), map, config, recording })
    }

    /// Plays up to `steps` more, and tells how many are left.
    pub(crate) fn advance(&mut self, steps: u32) -> Result<u32, Fault> {
        let Some(recording) = &self.recording else { return Ok(0) };
        let played = &mut self.played;
        let start = played.position();
        for (step, &input) in
            (start + 1..).zip(&recording.inputs[start as usize..]).take(steps as usize)
        {
            let due = step.is_multiple_of(CHECK_PERIOD).then(|| step / CHECK_PERIOD - 1);
            let check = due.map(|index| recording.checks[index as usize]);
            if !played.feed(input) || check.is_some_and(|check| check != played.checksum() as u16) {
                return Err(Fault::Diverges { step });
            }
        }
        match recording.inputs.len() as u32 - played.position() {
            0 if played.checksum() != recording.last_check => {
                Err(Fault::Diverges { step: played.position() })
            }
            left => Ok(left),
        }
    }
}

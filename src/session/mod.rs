//! One person at the game: what is loaded, what is being played or watched, and its pauses.

mod clock;
mod keys;
mod stick;
#[cfg(test)]
mod tests;
mod time;

use crate::autopilot::Planner;
use crate::config::{Key, SETTINGS, Value};
use crate::event::{Event, Events};
use crate::grid::{Dir, Pixel};
use crate::replay::{Aids, Played, Replay, Rerun};
use crate::rng::Checksum;
use crate::{Config, Diagnostic, Map, bundled};
use clock::Clock;
use stick::Stick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// A real-time game has not been started yet.
    Title,
    Live,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    No,
    Yes,
    /// A game that was picked up midway waits for a hand on the keys.
    UntilSteered,
}

pub(crate) struct Session {
    pub map: Map,
    config: Config,
    /// The position of the switch between the games, where it overrules the files.
    switch: Option<bool>,
    pub played: Played,
    pub mode: Mode,
    pub pause: Pause,
    pub aids: Aids,
    pub pilot: Option<Planner>,
    pub has_xray: bool,
    /// Per cent, on top of the config's `game_speed`.
    pub speed: u32,
    /// For how many frames rewind has been held.
    pub rewinding: Option<u32>,
    /// Why the last turn-based move was refused.
    pub notice: &'static str,
    /// Counts the games begun or opened, so that the page knows when to look at the stage again.
    pub stage: u32,
    /// Counts changes to the turn-based position.
    pub revision: u32,
    /// Where everyone was before the latest step, to draw them on the way.
    pub before: Vec<Pixel>,
    /// Milliseconds since the latest turn-based move.
    pub since_move: f32,
    /// Turn-based moves still to be played, last first.
    pub script: Vec<Dir>,
    /// The game being watched was live here until then.
    is_own: bool,
    has_demo: bool,
    seed: u32,
    next_seed: u32,
    stick: Stick,
    wants_skip: bool,
    clock: Clock,
    events: Events,
}

impl Session {
    pub(crate) fn new() -> Session {
        let map = Map::parse(bundled::DEFAULT_MAP).unwrap_or_else(|_| unreachable!());
        let config = Config::default();
        Session {
            played: Played::new(&map, &config, 0),
            map,
            config,
            switch: None,
            mode: Mode::Title,
            pause: Pause::No,
            aids: Aids::default(),
            pilot: None,
            has_xray: false,
            speed: 100,
            rewinding: None,
            notice: "",
            stage: 0,
            revision: 0,
            before: Vec::new(),
            since_move: 0.0,
            script: Vec::new(),
            is_own: false,
            has_demo: false,
            seed: 0,
            next_seed: 0,
            stick: Stick::default(),
            wants_skip: false,
            clock: Clock::default(),
            events: Events::NONE,
        }
    }

    pub(crate) fn is_turns(&self) -> bool {
        matches!(self.played, Played::Turns(_))
    }

    pub(crate) fn setting(&self, key: Key) -> u32 {
        self.config.number(key)
    }

    /// The config, with the game that is being played.
    pub(crate) fn settings(&self) -> Config {
        self.config.clone().with(Key::Game, self.is_turns().into())
    }

    pub(crate) fn load_map(&mut self, source: &[u8]) -> Result<&[Diagnostic], Vec<Diagnostic>> {
        // Someone who chose turns keeps them; a board made for turns is not held to real time.
        let switch = self.switch.filter(|&is_turns| is_turns);
        self.set_up(Some(Map::parse_under(source, &self.config)?), self.config.clone(), switch)?;
        Ok(self.map.warnings())
    }

    pub(crate) fn load_config(&mut self, source: &[u8]) -> Result<&[Diagnostic], Vec<Diagnostic>> {
        let config = Config::parse(source)?;
        let switch = self.switch.filter(|_| config.turn_based().is_none());
        self.set_up(None, config, switch)?;
        Ok(self.config.warnings())
    }

    pub(crate) fn set_turns(&mut self, is_turns: bool) -> Result<(), Vec<Diagnostic>> {
        if is_turns == self.is_turns() {
            return Ok(());
        }
        self.set_up(None, self.config.clone(), Some(is_turns))
    }

    pub(crate) fn set_difficulty(&mut self, rung: u32) {
        let table = self.table();
        self.config = self.config.clone().with_difficulty(rung.clamp(1, 5));
        if self.table() != table {
            self.reset(self.is_turns());
        }
    }

    /// Makes the moves so far again, as far as they go, so that the searches can be compared.
    pub(crate) fn set_dijkstra(&mut self, dijkstra: bool) {
        self.config.set(Key::Search, Value::Is(dijkstra.into()));
        let Played::Turns(game) = &self.played else { return };
        let (moves, aids) = (game.moves()[..game.position()].to_vec(), self.aids);
        self.reset(true);
        if let Played::Turns(game) = &mut self.played {
            moves.iter().all(|&dir| game.play(dir).is_ok());
        }
        self.aids = Aids { is_practice: !moves.is_empty(), ..aids };
    }

    fn set_up(
        &mut self,
        new_map: Option<Map>,
        config: Config,
        switch: Option<bool>,
    ) -> Result<(), Vec<Diagnostic>> {
        let map = new_map.as_ref().unwrap_or(&self.map);
        let is_turns = switch.or(config.turn_based()).unwrap_or(map.maze.extras.turn_based);
        if let Some(refusal) = map.walled_in.clone().filter(|_| is_turns) {
            return Err(vec![refusal]);
        }
        if let Some(map) = new_map {
            self.map = map;
        }
        (self.config, self.switch) = (config, switch);
        self.reset(is_turns);
        Ok(())
    }

    /// The seed of the next game. Each one after it takes the next number.
    pub(crate) fn set_seed(&mut self, seed: u32) {
        self.next_seed = seed;
    }

    /// Whether the planner plays behind the title.
    pub(crate) fn set_demo(&mut self, has_demo: bool) {
        self.has_demo = has_demo;
        if self.mode == Mode::Title {
            self.reset(false);
        }
    }

    /// Back to the title or, as the turn-based game has none, to the first move.
    pub(crate) fn reset(&mut self, is_turns: bool) {
        self.seed = self.config.seed().unwrap_or(self.next_seed);
        let config = self.config.clone().with(Key::Game, is_turns.into());
        let mode = if is_turns { Mode::Live } else { Mode::Title };
        self.take(Played::new(&self.map, &config, self.seed), mode, Aids::default());
        self.pilot = (self.has_demo && !is_turns).then(Planner::new);
    }

    /// Begins a new game at once.
    pub(crate) fn start(&mut self) {
        self.reset(self.is_turns());
        self.next_seed = self.next_seed.wrapping_add(1);
        (self.mode, self.pilot) = (Mode::Live, None);
        self.events.add(Event::Start);
    }

    fn take(&mut self, played: Played, mode: Mode, aids: Aids) {
        (self.played, self.mode, self.aids) = (played, mode, aids);
        (self.pause, self.speed, self.rewinding, self.pilot) = (Pause::No, 100, None, None);
        (self.stick, self.clock, self.events) = Default::default();
        self.stage += 1;
        self.is_own = false;
        self.jumped();
    }

    /// The position has changed other than by a step.
    fn jumped(&mut self) {
        self.before.clear();
        self.script.clear();
        self.stick.forget_taps();
        self.notice = "";
        self.revision += 1;
        if let Some(pilot) = &mut self.pilot {
            *pilot = Planner::new();
        }
    }

    /// Takes up a rerun that has been played to its end: to watch it, or to go on with it.
    pub(crate) fn open(&mut self, rerun: Rerun, resumes: bool) {
        let Rerun { map, mut config, played, recording } = rerun;
        let is_turns = matches!(played, Played::Turns(_));
        config.set(Key::Game, Value::FromPreset);
        self.switch = Some(is_turns).filter(|_| is_turns != map.maze.extras.turn_based);
        (self.map, self.config) = (map, config);
        let Some(recording) = recording else { return self.reset(is_turns) };
        self.seed = recording.seed;
        self.take(played, Mode::Watching, recording.aids);
        if resumes { self.go_live() } else { self.played.seek(0) }
    }

    /// Watches the game so far from its start.
    pub(crate) fn watch(&mut self) {
        if self.mode == Mode::Live {
            self.played.cut();
            self.is_own = true;
            (self.mode, self.pause, self.speed, self.pilot) =
                (Mode::Watching, Pause::No, 100, None);
            self.seek(0);
        }
    }

    /// Plays on from the moment being watched.
    pub(crate) fn take_over(&mut self) {
        if self.mode == Mode::Watching {
            self.aids.is_practice |= !self.is_own || self.played.position() < self.played.len();
            self.go_live();
        }
    }

    fn go_live(&mut self) {
        let waits = !self.is_turns() && !self.played.is_over();
        (self.mode, self.speed) = (Mode::Live, 100);
        self.pause = if waits { Pause::UntilSteered } else { Pause::No };
    }

    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        if is_paused {
            // Keys that are let go while the window is away send no event.
            (self.stick, self.rewinding) = Default::default();
            self.script.clear();
        } else if self.mode == Mode::Watching && self.played.position() == self.played.len() {
            self.seek(0);
        }
        let runs = self.mode != Mode::Live || !(self.is_turns() || self.played.is_over());
        self.pause = if is_paused && runs { Pause::Yes } else { Pause::No };
    }

    pub(crate) fn set_speed(&mut self, percent: u32) {
        self.speed = percent.clamp(10, 1600);
    }

    pub(crate) fn mark_practice(&mut self) {
        self.aids.is_practice |= self.mode == Mode::Live;
    }

    /// Plays these turn-based moves one after another, for the solver.
    pub(crate) fn play_script(&mut self, moves: &str) {
        if self.mode == Mode::Live && self.is_turns() {
            let dir = |letter| Dir::ALL.into_iter().find(|dir| dir.letter() == letter);
            self.script = moves.chars().rev().filter_map(dir).collect();
        }
    }

    /// The map and its rules alone.
    pub(crate) fn setup(&self) -> Replay {
        Replay {
            map: self.map.canonical_text(),
            config: self.settings().spell_out(),
            recording: None,
        }
    }

    /// The game up to now, or all of the one being watched.
    pub(crate) fn replay(&mut self) -> Replay {
        let steps = match self.mode {
            Mode::Title => return self.setup(),
            Mode::Live => self.played.position(),
            Mode::Watching => self.played.len(),
        };
        let recording = Some(self.played.recording(steps, self.seed, self.aids));
        Replay { recording, ..self.setup() }
    }

    /// Names the score table. Stored scores are filed under it, so it must never change.
    pub(crate) fn table(&self) -> u32 {
        let settings = self.settings();
        let matters = |key| match key {
            Key::Preset => false,
            Key::Game => true,
            Key::Ghosts if settings.has_no_ghosts() => true,
            _ => (key == Key::Search) == self.is_turns(),
        };
        let map = Checksum::new().bytes(self.map.canonical_text().as_bytes());
        let rules = SETTINGS.iter().filter(|setting| matters(setting.key));
        rules.fold(map, |sum, setting| sum.bytes(settings.spell(setting).as_bytes()).bytes(b"\n")).0
    }
}

//! One person at the game: what is loaded, what is being played or watched, and how.
//!
//! A `Session` is a game's `History` with four things round it, each in a file of its own:
//! `Choices` (what the next game is made of), `Controls` (who is steering), `Playback` (how time
//! passes) and `Presentation` (what the screen needs beside the game). `Aids` notes the help
//! that the game has had. This file is their life cycle, and `commands` is what a person can
//! ask of them.

mod bot;
mod choices;
mod clock;
mod commands;
mod controls;
mod keys;
mod playback;
mod presentation;
mod race;
mod stick;
#[cfg(test)]
mod tests;

pub(crate) use choices::Overrides;
pub(crate) use commands::{Command, Control};
pub(crate) use keys::{KEYS, KEYS_OF_SEATS, UsualKey};
pub(crate) use playback::{Mode, Pause};
pub(crate) use race::Race;

use crate::config::{Difficulty, GameKind, SearchMethod};
use crate::event::Event;
use crate::format::MapFile;
use crate::game::{Game, History, Setup};
use crate::replay::{Aids, Replay};
use crate::seat::MAX_PLAYERS;
use crate::{Config, Diagnostic};
use choices::Choices;
use controls::Controls;
use playback::{Playback, Share, Watched};
use presentation::Presentation;

pub(crate) struct Session {
    choices: Choices,
    pub history: History,
    pub aids: Aids,
    pub controls: Controls,
    pub playback: Playback,
    pub presentation: Presentation,
    pub race: Option<Race>,
}

/// A refused file or choice changes nothing.
type Problems = Vec<Diagnostic>;

impl Session {
    pub(crate) fn new() -> Session {
        let choices = Choices::default();
        Session {
            history: History::new(choices.setup(), Vec::new()),
            choices,
            aids: Aids::default(),
            controls: Controls::default(),
            playback: Playback::new(Mode::Title, None),
            presentation: Presentation::default(),
            race: None,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.history.game()
    }

    pub(crate) fn setup(&self) -> &Setup {
        self.game().setup()
    }

    /// Gives the map's warnings.
    pub(crate) fn load_map(&mut self, source: &[u8]) -> Result<Vec<Diagnostic>, Problems> {
        let file = MapFile::parse(source, self.choices.config())?;
        let warnings = file.warnings.clone();
        self.adopt(self.choices.with_map(file))?;
        Ok(warnings)
    }

    /// Gives the config's warnings.
    pub(crate) fn load_config(&mut self, source: &[u8]) -> Result<Vec<Diagnostic>, Problems> {
        let config = Config::parse(source)?;
        let warnings = config.warnings().to_vec();
        self.adopt(self.choices.with_config(config))?;
        Ok(warnings)
    }

    /// Takes a map, a config and all that overrules it at once.
    pub(crate) fn choose(
        &mut self,
        file: MapFile,
        config: Config,
        overrides: Overrides,
    ) -> Result<(), Problems> {
        self.adopt(self.choices.with_all(file, config, overrides))
    }

    pub(crate) fn set_game(&mut self, kind: GameKind) -> Result<(), Problems> {
        if kind == self.setup().kind() { Ok(()) } else { self.adopt(self.choices.with_game(kind)) }
    }

    pub(crate) fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.choices.set_difficulty(difficulty);
        if self.choices.setup().table() != self.setup().table() {
            self.end_race();
            self.reset();
        }
    }

    /// Makes the moves so far again, as far as they go, so that the searches can be compared.
    /// Those that no longer work are kept, and come back with the other search.
    pub(crate) fn set_search(&mut self, search: SearchMethod) {
        self.choices.set_search(search);
        if self.game().runs_by_the_clock() || search == self.game().config().search {
            return;
        }
        self.end_race();
        let reached = self.playback.interrupted_at.unwrap_or(self.target());
        let history = History::new(self.choices.setup(), self.history.inputs().to_vec());
        self.begin(history, Mode::Live, Aids { is_practice: reached > 0, ..self.aids });
        self.begin_at(reached);
        self.playback.interrupted_at = Some(reached);
    }

    fn adopt(&mut self, choices: Choices) -> Result<(), Problems> {
        choices.check()?;
        self.choices = choices;
        self.end_race();
        self.reset();
        Ok(())
    }

    /// The seed of the next game. Each one after it takes the next number.
    pub(crate) fn set_seed(&mut self, seed: u32) {
        self.choices.next_seed = seed;
    }

    /// Gives these seats to pilots, in this game and those to come.
    pub(crate) fn set_piloted(&mut self, piloted: [bool; MAX_PLAYERS]) {
        (self.choices.piloted, self.controls.piloted) = (piloted, piloted);
    }

    /// Whether the planner plays behind the title.
    pub(crate) fn set_demo(&mut self, has_demo: bool) {
        self.choices.has_demo = has_demo;
        if self.playback.mode == Mode::Title {
            self.reset();
        }
    }

    /// Back to the title or, in a game that waits for each move and so needs none, to the first move.
    pub(crate) fn reset(&mut self) {
        let history = History::new(self.choices.setup(), Vec::new());
        let has_title = history.game().runs_by_the_clock();
        self.begin(history, if has_title { Mode::Title } else { Mode::Live }, Aids::default());
        self.controls.set_pilot(has_title && self.choices.has_demo);
        self.work(Share::Small);
    }

    /// Begins a new game at once.
    pub(crate) fn start(&mut self) {
        self.begin(History::new(self.choices.setup(), Vec::new()), Mode::Live, Aids::default());
        self.choices.next_seed = self.choices.next_seed.wrapping_add(1);
        self.presentation.events.add(Event::Start);
        self.work(Share::Small);
    }

    fn begin(&mut self, history: History, mode: Mode, aids: Aids) {
        (self.history, self.aids, self.controls) =
            (history, aids, Controls::new(self.choices.piloted));
        self.controls.bot =
            self.choices.bot.map(|side| bot::deciders_for(self.history.game(), side));
        self.playback = Playback::new(mode, self.playback.slice);
        self.presentation.begin_game(self.history.game().maze_number());
    }

    /// Takes up a replay that has been checked, with its history: to watch it, or to go on with it.
    pub(crate) fn open(&mut self, replay: Replay, history: History, resumes: bool) {
        self.choices = self.choices.with_setup(history.game().setup());
        self.end_race();
        let Some(recording) = &replay.recording else { return self.reset() };
        self.begin(history, Mode::Watching, recording.aids);
        self.playback.watched = Some(Watched { replay, is_own: false });
        self.begin_at(if resumes { self.history.len() } else { 0 });
        if resumes {
            self.go_live();
        }
    }

    /// Watches the game so far from its start.
    pub(crate) fn watch(&mut self) {
        if self.playback.mode != Mode::Live {
            return;
        }
        // What rewinding has left is dropped, but moves that can be redone are part of the game.
        if self.game().runs_by_the_clock() {
            self.history.cut();
        }
        self.history.seek(self.history.len());
        let watched = Watched { replay: self.replay(), is_own: true };
        self.playback = Playback::new(Mode::Watching, self.playback.slice);
        self.playback.watched = Some(watched);
        self.controls.set_pilot(false);
        self.seek(0);
    }

    /// Plays on from the moment being watched.
    pub(crate) fn take_over(&mut self) {
        if let Some(watched) = &self.playback.watched {
            self.aids.is_practice |= !watched.is_own || self.target() < self.history.len();
            self.go_live();
        }
    }

    fn go_live(&mut self) {
        let waits = self.game().runs_by_the_clock() && !self.history.is_over();
        let playback = &mut self.playback;
        (playback.mode, playback.speed, playback.watched) = (Mode::Live, 100, None);
        playback.pause = if waits { Pause::UntilSteered } else { Pause::No };
    }

    pub(crate) fn mark_practice(&mut self) {
        self.aids.is_practice |= self.playback.mode == Mode::Live;
    }

    /// Plays these turn-based moves one after another, for the solver.
    pub(crate) fn play_script(&mut self, moves: &str) {
        if self.playback.mode == Mode::Live && !self.game().runs_by_the_clock() {
            self.controls.set_script(moves);
        }
    }

    /// The game up to now, or all of the one being watched. At the title there is only a setup.
    pub(crate) fn replay(&self) -> Replay {
        match &self.playback.watched {
            Some(watched) => watched.replay.clone(),
            None if self.playback.mode == Mode::Title => Replay::of_setup(self.setup()),
            None => Replay::of_game(&self.history, self.aids),
        }
    }
}

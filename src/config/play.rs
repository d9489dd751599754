//! What each way to play means for the other settings.

use super::{Config, GameKind, Play, Preset, Setting};

struct PlaySettings {
    play: Play,
    /// The preset that is the classic one but for this way to play.
    preset: Preset,
    fewest_players: u32,
    /// Settings that only it uses, and where those have no effect.
    own: (&'static [&'static str], &'static str),
    /// Settings that it has no use for, and where that is.
    unused: (&'static [&'static str], &'static str),
}

const WAYS: &[PlaySettings] = &[
    PlaySettings {
        play: Play::Hunt,
        preset: Preset::Hunt,
        fewest_players: 2,
        own: (&["target"], "outside a Hunt"),
        unused: (&["lives", "extra_life", "start_level"], "in a Hunt"),
    },
    PlaySettings {
        play: Play::Rush,
        preset: Preset::Rush,
        fewest_players: 1,
        own: (&["rush_seconds"], "outside a Rush"),
        unused: (&["lives", "extra_life", "start_level", "bonus", "bonus_delay"], "in a Rush"),
    },
];

impl Play {
    /// `None` for `Levels`, which the settings are made for.
    fn settings(self) -> Option<&'static PlaySettings> {
        WAYS.iter().find(|way| way.play == self)
    }

    pub(crate) fn fewest_players(self) -> u32 {
        self.settings().map_or(1, |way| way.fewest_players)
    }

    /// Where this setting has no effect, if this way to play is the reason.
    pub(super) fn why_idle(self, setting: &str) -> Option<&'static str> {
        let lists = WAYS.iter().map(|way| if way.play == self { way.unused } else { way.own });
        lists.into_iter().find(|(names, _)| names.contains(&setting)).map(|(_, place)| place)
    }
}

impl Config {
    pub(crate) fn with_play(mut self, play: Play, players: u32) -> Config {
        self.named.0.extend(["play", "players"]);
        Config { play, players, ..self }
    }

    /// A way to play that needs several is played level after level.
    pub(crate) fn for_one(self) -> Config {
        let play = if self.play.fewest_players() == 1 { self.play } else { Play::Levels };
        self.with_play(play, 1)
    }

    /// Leaves out what its game has no use for, so that it names no score table.
    pub(crate) fn fitted_to_its_game(mut self) -> Config {
        let usual = Config::default();
        if self.game.is_some_and(|game| game != GameKind::Realtime) {
            (self.play, self.players) = (usual.play, usual.players);
        }
        let play = self.play;
        self.players = self.players.max(play.fewest_players());
        let of_other_ways = WAYS.iter().filter(|way| way.play != play).flat_map(|way| way.own.0);
        for setting in of_other_ways.filter_map(|name| Setting::named(name)) {
            (setting.set)(&mut self, (setting.get)(&usual));
        }
        let of_levels = [Preset::Classic, Preset::Together];
        if of_levels.contains(&self.preset) || WAYS.iter().any(|way| way.preset == self.preset) {
            self.preset =
                play.settings().map_or(of_levels[usize::from(self.players > 1)], |way| way.preset);
        }
        self
    }
}

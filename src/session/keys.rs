//! What each key does. Keys are named by their place, so WASD stays put on any layout.

use super::{Mode, Pause, Session};
use crate::autopilot::Planner;
use crate::grid::Dir;

/// The arrows, then the letters of the real-time game, then those of the turn-based one.
const STEERING: [[&str; 4]; 3] = [
    ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
    ["KeyW", "KeyA", "KeyS", "KeyD"],
    ["KeyU", "KeyL", "KeyD", "KeyR"],
];
const SLOW_MOTION: u32 = 25;
const SKIP_FRAMES: i32 = 300;

fn steering(code: &str, set: usize) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| STEERING[set][dir as usize] == code)
}

impl Session {
    /// Whether the game uses this key.
    pub(crate) fn key(&mut self, code: &str, is_down: bool) -> bool {
        let is_turns = self.is_turns();
        let letters = if is_turns { 2 } else { 1 };
        let steered = [0, letters].into_iter().find_map(|set| Some((set, steering(code, set)?)));
        if let Some((set, dir)) = steered {
            let key = 4 * set as u8 + dir as u8;
            if is_down {
                self.steer(key, dir);
            } else {
                self.stick.release(key);
            }
            return true;
        }
        let is_watching = self.mode == Mode::Watching;
        let action: fn(&mut Session) = match code {
            "KeyR" | "Backspace" if !is_turns => {
                self.set_rewinding(is_down);
                return true;
            }
            "Enter" | "NumpadEnter" | "Space" => Session::confirm,
            "KeyP" | "Escape" if !is_turns || is_watching => Session::toggle_pause,
            "KeyT" if is_watching => Session::take_over,
            "Comma" => |session| session.step(-1),
            "Period" => |session| session.step(1),
            "KeyZ" | "Backspace" if is_turns => |session| session.step(-1),
            "KeyY" if is_turns => |session| session.step(1),
            "KeyW" | "KeyA" | "KeyS" => |session| {
                session.refuse("That key is not a move. Use the arrows, or u, d, l and r.");
            },
            _ if is_turns => return false,
            "KeyX" => Session::toggle_xray,
            "KeyC" => {
                |session| session.set_speed(if session.speed == 100 { SLOW_MOTION } else { 100 })
            }
            "KeyO" if !is_watching => Session::toggle_pilot,
            _ => return false,
        };
        if is_down {
            action(self);
        }
        true
    }

    fn steer(&mut self, key: u8, dir: Dir) {
        if self.mode == Mode::Watching {
            let stride = if self.is_turns() { 1 } else { SKIP_FRAMES };
            return self.seek(self.played.position().saturating_add_signed(stride * dir.delta().0));
        }
        if self.is_turns() {
            self.script.clear();
            return self.make_move(dir);
        }
        if self.mode == Mode::Title {
            self.start();
        }
        if self.pause == Pause::UntilSteered {
            self.pause = Pause::No;
        }
        self.pilot = None;
        self.stick.press(key, dir);
    }

    fn confirm(&mut self) {
        if self.mode == Mode::Title || (self.mode == Mode::Live && self.played.is_over()) {
            self.start();
        } else if self.mode == Mode::Watching || self.pause != Pause::No {
            self.toggle_pause();
        } else {
            self.wants_skip = true;
        }
    }

    fn toggle_pause(&mut self) {
        self.set_paused(self.pause == Pause::No);
    }

    /// Slow motion is one of the x-ray's controls, so it goes with it.
    fn toggle_xray(&mut self) {
        self.has_xray ^= true;
        if !self.has_xray && self.mode != Mode::Watching {
            self.speed = 100;
        }
    }

    fn toggle_pilot(&mut self) {
        let turns_on = self.pilot.is_none() || self.mode == Mode::Title;
        if turns_on && (self.mode == Mode::Title || self.played.is_over()) {
            self.start();
        }
        self.pause = Pause::No;
        self.pilot = turns_on.then(Planner::new);
    }
}

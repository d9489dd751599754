//! The usual key of each command, and `key`, which takes a key in place of a command.

use serde::Serialize;

use super::{Command, Control, Session};

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UsualKey {
    /// As `KeyboardEvent.code` names it.
    code: &'static str,
    command: Command,
    in_realtime: bool,
    in_turns: bool,
}

const fn both(code: &'static str, command: Command) -> UsualKey {
    UsualKey { code, command, in_realtime: true, in_turns: true }
}

const fn realtime(code: &'static str, command: Command) -> UsualKey {
    UsualKey { in_turns: false, ..both(code, command) }
}

const fn turns(code: &'static str, command: Command) -> UsualKey {
    UsualKey { in_realtime: false, ..both(code, command) }
}

/// A command's first key is the one that texts name.
pub(crate) const KEYS: &[UsualKey] = &[
    both("ArrowUp", Command::Up),
    both("ArrowLeft", Command::Left),
    both("ArrowDown", Command::Down),
    both("ArrowRight", Command::Right),
    realtime("KeyW", Command::Up),
    realtime("KeyA", Command::Left),
    realtime("KeyS", Command::Down),
    realtime("KeyD", Command::Right),
    turns("KeyU", Command::Up),
    turns("KeyL", Command::Left),
    turns("KeyD", Command::Down),
    turns("KeyR", Command::Right),
    turns("KeyW", Command::NotAMove),
    turns("KeyA", Command::NotAMove),
    turns("KeyS", Command::NotAMove),
    both("Enter", Command::Confirm),
    both("NumpadEnter", Command::Confirm),
    both("Space", Command::Confirm),
    both("KeyP", Command::Pause),
    both("Escape", Command::Pause),
    realtime("KeyR", Command::Rewind),
    realtime("Backspace", Command::Rewind),
    turns("KeyZ", Command::StepBack),
    turns("Backspace", Command::StepBack),
    turns("KeyY", Command::StepForward),
    both("Comma", Command::StepBack),
    both("Period", Command::StepForward),
    realtime("KeyX", Command::Xray),
    realtime("KeyC", Command::SlowMotion),
    realtime("KeyO", Command::Autopilot),
    both("KeyT", Command::TakeOver),
];

impl Session {
    /// Whether the game uses this key.
    pub(crate) fn key(&mut self, code: &str, is_down: bool) -> bool {
        let is_clocked = self.game().runs_by_the_clock();
        let applies = |key: &UsualKey| {
            key.code == code && if is_clocked { key.in_realtime } else { key.in_turns }
        };
        let Some(row) = KEYS.iter().position(applies) else { return false };
        let (command, control) = (KEYS[row].command, Control(row as u32));
        if is_down {
            return self.press(command, control);
        }
        self.release(command, control);
        self.takes(command)
    }
}

//! Undo and redo, within a budget of memory.

use super::DraftVersion;

/// Over 200 strokes on the largest map, and thousands on one of the usual size.
pub(super) const BUDGET: usize = 16 << 20;

#[derive(Default)]
pub(super) struct UndoStack {
    /// Each with its weight, oldest first.
    past: Vec<(DraftVersion, usize)>,
    future: Vec<(DraftVersion, usize)>,
    /// How many of the oldest have gone, to stay within the budget.
    dropped: usize,
}

impl UndoStack {
    pub(super) fn record(&mut self, before: DraftVersion) {
        self.future.clear();
        self.past.push(weighed(before));
        while self.past.len() > 1 && self.weight() > BUDGET {
            self.past.remove(0);
            self.dropped += 1;
        }
    }

    pub(super) fn steps(&self) -> usize {
        self.dropped + self.past.len()
    }

    pub(super) fn weight(&self) -> usize {
        self.past.iter().chain(&self.future).map(|(_, weight)| weight).sum()
    }

    pub(super) fn undo(&mut self, now: &mut DraftVersion) {
        if let Some((earlier, _)) = self.past.pop() {
            self.future.push(weighed(std::mem::replace(now, earlier)));
        }
    }

    pub(super) fn redo(&mut self, now: &mut DraftVersion) {
        if let Some((later, _)) = self.future.pop() {
            self.past.push(weighed(std::mem::replace(now, later)));
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn weighed(version: DraftVersion) -> (DraftVersion, usize) {
    let weight = version.weight();
    (version, weight)
}

/// The line on which two texts differ, if they differ by one key and not by a cut or a paste.
pub(super) fn keystroke_line(old: &str, new: &str) -> Option<usize> {
    let (mut old, mut new) = (old.chars(), new.chars());
    let mut line = 0;
    while let Some(symbol) = old.clone().next().filter(|&next| new.as_str().starts_with(next)) {
        line += usize::from(symbol == '\n');
        old.next();
        new.next();
    }
    while old.clone().next_back().is_some_and(|last| new.as_str().ends_with(last)) {
        old.next_back();
        new.next_back();
    }
    (old.nth(1).is_none() && new.nth(1).is_none()).then_some(line)
}

//! The turn-based game as a student would write it, with room for one mistake. With none, it prints
//! what the real game does against breadth-first ghosts.

use std::collections::VecDeque;
use std::fmt::Write;

use super::LONGEST_OUTPUT;
use super::mistake::{Mistake, Turns};
use crate::basics::grid::{Cell, Dir};
use crate::rules::turns::{Ending, ORDER, PROMPT, State, World, write_board};

/// What the program prints. It echoes nothing.
pub(super) fn output(world: &World, typed: &[String], mistake: Option<Mistake>) -> String {
    let mut student = Student { world, mistake, state: world.start.clone(), text: String::new() };
    student.play(typed.iter().map(|line| Dir::from_word(line.trim())));
    student.text
}

struct Student<'a> {
    world: &'a World,
    mistake: Option<Mistake>,
    state: State,
    text: String,
}

/// Each step with the cell where it ends.
type Path = Vec<(Dir, Cell)>;

impl Student<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn play(&mut self, mut moves: impl Iterator<Item = Option<Dir>>) {
        write_board(&mut self.text, self.world, &self.state);
        while self.text.len() < LONGEST_OUTPUT {
            if ORDER.iter().any(|&dir| self.world.destination(&self.state, dir).is_ok()) {
                self.text += PROMPT;
                let Some(dir) = moves.next() else { return };
                if dir.is_none_or(|dir| self.world.move_player(&mut self.state, dir).is_err()) {
                    continue;
                }
                self.text.push('\n');
                write_board(&mut self.text, self.world, &self.state);
            }
            let _ = writeln!(self.text, "Points: {}", self.state.points);
            let has_won = self.has_won();
            if !has_won || self.makes(Mistake::MovesAfterTheWin) {
                self.move_the_ghosts();
                self.text.push('\n');
                write_board(&mut self.text, self.world, &self.state);
            }
            if has_won {
                return self.text += "Pac-man is full!\n";
            } else if self.state.ghosts.contains(&self.state.player) {
                return self.text += "A ghost is not hungry any more!\n";
            }
        }
    }

    fn has_won(&self) -> bool {
        let is_hidden =
            |cell| self.makes(Mistake::ForgetsHiddenDots) && self.state.ghosts.contains(&cell);
        let is_wanted = |cell| self.world.has_dot(&self.state, cell) && !is_hidden(cell);
        self.state.ending == Some(Ending::Won) || !self.world.graph.cells().any(is_wanted)
    }

    fn move_the_ghosts(&mut self) {
        let before = self.state.ghosts.clone();
        let mut lines = Vec::new();
        for ghost in self.turns() {
            let blocking = match self.mistake {
                Some(Mistake::NoBlocking) => &[][..],
                Some(Mistake::AllAtOnce) => &before,
                _ => &self.state.ghosts,
            };
            let path = self.search(before[ghost], blocking);
            lines.push((ghost, self.line(ghost, &path)));
            let Some(&(_, cell)) = path.first() else { continue };
            if let Some(Mistake::EatsDots { on_leaving }) = self.mistake {
                let eaten = if on_leaving { before[ghost] } else { cell };
                self.state.dots.take(self.world.graph[eaten].dot);
            }
            self.state.ghosts[ghost] = cell;
            if cell == self.state.player && self.makes(Mistake::StopsAtTheCatch) {
                break;
            }
        }
        if let Some(Mistake::OutOfTurn { sorts_lines: true, .. }) = self.mistake {
            lines.sort();
        }
        self.text.extend(lines.into_iter().map(|(_, line)| line));
    }

    fn turns(&self) -> Vec<usize> {
        let mut ghosts: Vec<usize> = (0..self.state.ghosts.len()).collect();
        if let Some(Mistake::OutOfTurn { turns, .. }) = self.mistake {
            match turns {
                Turns::Backwards => ghosts.reverse(),
                Turns::AsFirstRead => ghosts.sort_by_key(|&ghost| self.world.start.ghosts[ghost].0),
                Turns::AsNowRead => ghosts.sort_by_key(|&ghost| self.state.ghosts[ghost].0),
            }
        }
        ghosts
    }

    /// Empty if there is no way.
    fn search(&self, start: Cell, blocking: &[Cell]) -> Path {
        let (graph, player) = (&self.world.graph, self.state.player);
        let order = if let Some(Mistake::Order(order)) = self.mistake { order.0 } else { ORDER };
        let is_blocked = |cell| {
            blocking.contains(&cell) && (cell != player || self.makes(Mistake::BlocksThePlayer))
        };
        let mut parents = vec![None; graph.nodes.len()];
        let mut queue = VecDeque::from([start]);
        let take =
            if self.makes(Mistake::Stack) { VecDeque::pop_back } else { VecDeque::pop_front };
        while let Some(cell) = take(&mut queue).filter(|&cell| cell != player) {
            for dir in order {
                let next = graph[cell].next[dir as usize];
                if ![Cell::NOWHERE, start].contains(&next)
                    && parents[next].is_none()
                    && !is_blocked(next)
                {
                    parents[next] = Some((dir, cell));
                    queue.push_back(next);
                }
            }
        }
        let (mut path, mut cell) = (Vec::new(), player);
        while let Some((dir, parent)) = parents[cell] {
            path.push((dir, cell));
            cell = parent;
        }
        path.reverse();
        path
    }

    fn line(&self, ghost: usize, path: &Path) -> String {
        let name = &self.world.names[ghost];
        let Some((first, _)) = path.first() else { return format!("Ghost {name}: no path\n") };
        let length = path.len() + usize::from(self.makes(Mistake::CountsCells));
        let place = |cell: Cell| match self.world.graph[cell].pos {
            pos if self.makes(Mistake::ColumnFirst) => format!(" ({}, {})", pos.x, pos.y),
            pos => format!(" ({}, {})", pos.y, pos.x),
        };
        let cells =
            [self.state.ghosts[ghost]].into_iter().chain(path.iter().map(|&(_, cell)| cell));
        format!(
            "Ghost {name}: {} {length}{}\n",
            first.letter(),
            cells.map(place).collect::<String>()
        )
    }
}

//! A game with its history, as both the terminal and the page play it.

use std::cell::OnceCell;

use super::text::{self, PROMPT, Round};
use super::{Refusal, Reply, Search, State, Trace, World};
use crate::event::Events;
use crate::grid::{Dir, Pos};
use crate::maze::{Cell, Maze};

/// A position in which the player is asked to move, or the last one of the game.
#[derive(Clone)]
struct Turn {
    state: State,
    /// The invalid moves tried before the move that led here.
    refused: Vec<Dir>,
    /// What was printed after that move. A replay that is only verified never needs it.
    text: OnceCell<String>,
}

#[derive(Clone)]
pub(crate) struct Game {
    world: World,
    search: Search,
    moves: Vec<Dir>,
    /// One more than there are moves.
    turns: Vec<Turn>,
    position: usize,
    /// The invalid moves tried in the present position.
    refused: Vec<Dir>,
    /// The rounds that led to the present position.
    rounds: OnceCell<Vec<Round>>,
}

impl Game {
    pub(crate) fn new(maze: &Maze, dijkstra: bool) -> Game {
        let world = World::new(maze, dijkstra);
        let (mut state, mut search) = (world.start.clone(), Search::default());
        world.finish(&mut state, Reply::OPENING, &mut search);
        Game {
            world,
            search,
            moves: Vec::new(),
            turns: vec![Turn { state, refused: Vec::new(), text: OnceCell::new() }],
            position: 0,
            refused: Vec::new(),
            rounds: OnceCell::new(),
        }
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn state(&self) -> &State {
        &self.turns[self.position].state
    }

    /// How many of the moves are made.
    pub(crate) fn position(&self) -> usize {
        self.position
    }

    /// The whole line, with the moves that can be redone.
    pub(crate) fn moves(&self) -> &[Dir] {
        &self.moves
    }

    /// A valid move drops whatever could be redone.
    pub(crate) fn play(&mut self, dir: Dir) -> Result<Events, Refusal> {
        let mut state = self.state().clone();
        let outcome = self.world.step(&mut state, dir, &mut self.search);
        match outcome {
            Ok(_) => {
                self.moves.truncate(self.position);
                self.turns.truncate(self.position + 1);
                self.moves.push(dir);
                let refused = std::mem::take(&mut self.refused);
                self.turns.push(Turn { state, refused, text: OnceCell::new() });
                self.seek(self.position + 1);
            }
            Err(Refusal::GameOver) => {}
            Err(_) => self.refused.push(dir),
        }
        outcome
    }

    /// Goes to the position after `index` moves, or to the last, and tells whether that is a change.
    pub(crate) fn seek(&mut self, index: usize) -> bool {
        let index = index.min(self.moves.len());
        let changes = index != self.position;
        if changes {
            self.position = index;
            self.refused.clear();
            self.rounds.take();
        }
        changes
    }

    /// What the terminal prints when the moves up to now are piped in.
    pub(crate) fn transcript(&self) -> String {
        let mut transcript = String::new();
        let echo = |transcript: &mut String, tried: &[Dir]| {
            for dir in tried {
                *transcript += PROMPT;
                transcript.extend([dir.letter(), '\n']);
            }
        };
        for (index, turn) in self.turns[..=self.position].iter().enumerate() {
            if index > 0 {
                echo(&mut transcript, &turn.refused);
                echo(&mut transcript, &self.moves[index - 1..index]);
                transcript.push('\n');
            }
            transcript += turn.text.get_or_init(|| {
                if index == self.position {
                    return self.latest_text(false);
                }
                text::turn(&self.world, &self.rounds_before(index), &turn.state, false)
            });
        }
        echo(&mut transcript, &self.refused);
        if self.state().ending.is_none() {
            transcript += PROMPT;
        }
        transcript
    }

    /// What the terminal prints after the latest move, or at the start, up to the next prompt.
    pub(crate) fn latest_text(&self, one_round: bool) -> String {
        text::turn(&self.world, self.rounds(), self.state(), one_round)
    }

    /// The `Points` and `Ghost` lines of the latest round. Empty before the first.
    pub(crate) fn last_round_text(&self) -> &str {
        self.rounds().last().map_or("", |round| &round.lines)
    }

    /// Each ghost's path in the latest round or, before the first, the one that it would take now.
    /// Empty where it has none, and after a win.
    pub(crate) fn paths(&self) -> Vec<Vec<Pos>> {
        let places =
            |path: &Vec<Cell>| path.iter().map(|&cell| self.world.graph[cell].pos).collect();
        let mut search = Search::default();
        let path = |ghost| match self.rounds().last() {
            Some(round) => round.paths.get(ghost).map_or(Vec::new(), places),
            None => {
                search.run(&self.world, self.state(), ghost);
                places(&search.path())
            }
        };
        (0..self.world.names.len()).map(path).collect()
    }

    /// The search that gave a ghost its path. After a win, the one that it would have made next.
    pub(crate) fn search(&self, ghost: usize) -> Trace {
        let mut state = self.state().clone();
        if let Some(round) = self.rounds().last() {
            state.ghosts[ghost..].copy_from_slice(&round.before.ghosts[ghost..]);
        }
        Trace::new(&self.world, &state, ghost)
    }

    fn rounds(&self) -> &[Round] {
        self.rounds.get_or_init(|| self.rounds_before(self.position))
    }

    fn rounds_before(&self, index: usize) -> Vec<Round> {
        match index.checked_sub(1) {
            Some(last) => {
                text::rounds(&self.world, &self.turns[last].state, Some(self.moves[last]))
            }
            None => text::rounds(&self.world, &self.world.start, None),
        }
    }
}

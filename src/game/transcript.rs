//! A turn-based history as the terminal prints it. No text is kept: it is made when it is asked for.

use super::History;
use crate::basics::grid::Dir;
use crate::rules::turns::{Narration, PROMPT, PathSearch};

/// The end of a transcript.
pub(crate) struct Excerpt {
    pub text: String,
    /// Nothing came before it.
    pub is_whole: bool,
}

impl History {
    /// What the terminal prints when the moves in this maze are piped in, as far back as `limit`
    /// bytes go. `None` in real time, and until `narrate` is done.
    pub(crate) fn transcript(&self, limit: usize) -> Option<Excerpt> {
        let (latest, (world, _)) = (self.narration()?, self.game.turns()?);
        let mut search = PathSearch::default();
        let mut end = echo(self.just_refused.iter().copied());
        if !self.is_over() {
            end += PROMPT;
        }
        let (mut length, mut pieces) = (end.len(), vec![end]);
        let mut step = self.position();
        'moves: loop {
            let earlier;
            let narration = if step == self.position() {
                latest
            } else {
                earlier = self.begin_narration(world, step).finished(world, &mut search);
                &earlier
            };
            let prompts = self.prompts_before(step, narration);
            for piece in narration.texts_backwards(world).chain([prompts]) {
                length += piece.len();
                pieces.push(piece);
                if length > limit {
                    break 'moves;
                }
            }
            if narration.dir().is_none() {
                break;
            }
            step -= 1;
        }
        pieces.reverse();
        // All of it is ASCII, so it can be cut anywhere.
        let text = pieces.concat().split_off(length.saturating_sub(limit));
        Some(Excerpt { text, is_whole: length <= limit })
    }

    /// The refused moves and the valid one that led to `step`.
    fn prompts_before(&self, step: u32, narration: &Narration) -> String {
        let Some(dir) = narration.dir() else { return String::new() };
        let first = self.refused.partition_point(|(tried_at, _)| tried_at + 1 < step);
        let refused = self.refused[first..].iter().take_while(|(tried_at, _)| tried_at + 1 == step);
        echo(refused.map(|(_, dir)| *dir).chain([dir])) + "\n"
    }

    /// Every move that was typed up to now, valid or not. A replay holds only the valid ones.
    pub(crate) fn typed_moves(&self) -> String {
        let mut refused = self.refused.iter().peekable();
        let mut typed = String::new();
        for (step, input) in (0..).zip(self.past()) {
            while let Some((_, dir)) = refused.next_if(|(tried_at, _)| *tried_at == step) {
                typed.push(dir.letter());
            }
            typed.extend(input.dir().map(Dir::letter));
        }
        typed.extend(self.just_refused.iter().map(|dir| dir.letter()));
        typed
    }
}

fn echo(moves: impl Iterator<Item = Dir>) -> String {
    moves.map(|dir| format!("{PROMPT}{}\n", dir.letter())).collect()
}

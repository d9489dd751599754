//! Who is in sight, where, and in which pose. The player comes first.

use serde::Serialize;

use super::Word;
use crate::grid::{Dir, Pixel, TILE};
use crate::realtime::{Activity, FLASH_BELOW, Phase, State, World, bonus_kind};
use crate::replay::Played;
use crate::session::Session;
use crate::turns::{self, Ending};

/// In the turn-based game the player glides for this long, and then the ghosts.
const GLIDE_MS: f32 = 110.0;
/// Frames of a death: the ghosts go, the player starts to shrink, and he is gone.
const DEATH: [u32; 3] = [60, 90, 172];
const DEATH_POSES: u32 = 16;
/// Frames into a cleared level at which the ghosts go, and then the player.
const CLEARED: [u32; 2] = [120, 216];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Sprite {
    pub kind: Word,
    pub x: f32,
    pub y: f32,
    pub dir: Dir,
    /// A ghost's colour, the kind of bonus, or the points.
    pub variant: u32,
    pub pose: u32,
}

pub(super) fn place(at: Pixel, margin: i32) -> (f32, f32) {
    ((at.x + 1 - margin * TILE) as f32 / TILE as f32, at.y as f32 / TILE as f32)
}

/// Part of the way from `before` to `now`, unless that was a jump across an edge or a teleport.
fn between(before: Option<&Pixel>, now: Pixel, part: f32, margin: i32) -> (f32, f32) {
    let is_near = |from: &&Pixel| (from.x - now.x).abs() + (from.y - now.y).abs() <= TILE;
    let (from, to) = (place(*before.filter(is_near).unwrap_or(&now), margin), place(now, margin));
    (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
}

fn sprite(kind: &'static str, (x, y): (f32, f32), dir: Dir, variant: u32, pose: u32) -> Sprite {
    Sprite { kind: Word(kind), x, y, dir, variant, pose }
}

pub(super) fn sprites(session: &Session) -> Vec<Sprite> {
    match &session.played {
        Played::Realtime(timeline) => {
            let part = if timeline.is_over() { 1.0 } else { session.fraction() };
            realtime(&timeline.world, timeline.state(), &session.before, part)
        }
        Played::Turns(game) => turn_based(game, session),
    }
}

fn realtime(world: &World, state: &State, before: &[Pixel], part: f32) -> Vec<Sprite> {
    let margin = world.graph.margin;
    let moving = |index: usize, now| between(before.get(index), now, part, margin);
    let (player, age) = (&state.player, state.phase_age);
    let (shows_player, shows_ghosts) = match state.phase {
        Phase::Ready | Phase::Playing => (true, true),
        Phase::Dying => (age < DEATH[2], age < DEATH[0]),
        Phase::Cleared => (age < CLEARED[1], age < CLEARED[0]),
        Phase::Banner | Phase::Intermission | Phase::GameOver => (false, false),
    };
    let mut sprites = Vec::with_capacity(state.ghosts.len() + 4);
    let at = moving(0, player.at);
    if let Some(freeze) = state.freeze {
        sprites.push(sprite("points", at, Dir::Up, freeze.points.into(), 0));
    } else if shows_player && state.phase == Phase::Dying && age >= DEATH[1] {
        let pose = (age - DEATH[1]) * DEATH_POSES / (DEATH[2] - DEATH[1]);
        sprites.push(sprite("dying", at, player.facing, 0, pose));
    } else if shows_player {
        let mouth = [1, 2, 3, 4, 3, 2, 1, 0][usize::from(player.stride % 8)];
        let pose = if state.phase == Phase::Cleared { 0 } else { mouth };
        sprites.push(sprite("player", at, player.facing, 0, pose));
        if let Some(wish) = player.wish.filter(|&wish| wish != player.dir && shows_ghosts) {
            sprites.push(sprite("wish", at, wish, 0, 0));
        }
    }
    if !shows_ghosts {
        return sprites;
    }
    if let Some(item) = state.bonus.item {
        let (x, y) = moving(state.ghosts.len() + 1, item.at);
        // A moving bonus hops once a tile.
        let along = (x + y) - (x + y) as i32 as f32;
        let hop = if world.fixed_bonus { 0.0 } else { along * (1.0 - along) * 1.1 };
        sprites.push(sprite("bonus", (x, y - hop), Dir::Up, bonus_kind(state.level).into(), 0));
    }
    if let Some((at, _)) = state.bonus.eaten {
        let points = world.level(state.level).bonus_points;
        sprites.push(sprite("points", place(at, margin), Dir::Up, points, 1));
    }
    for (index, (ghost, role)) in state.ghosts.iter().zip(&world.cast).enumerate().rev() {
        let kind = match ghost.activity {
            _ if state.freeze.is_some_and(|freeze| usize::from(freeze.ghost) == index) => continue,
            Activity::Eyes | Activity::Entering => "eyes",
            Activity::Resting => "resting",
            _ if ghost.is_blue && state.fright.is_white => "white",
            _ if ghost.is_blue => "blue",
            _ => "ghost",
        };
        // Eyes turn a little before the body does.
        let is_about_to_turn = ghost.activity == Activity::Out && ghost.cell == ghost.ahead_cell;
        let dir = if is_about_to_turn { ghost.plan } else { ghost.dir };
        let pose = if ghost.is_blue && state.fright.left < FLASH_BELOW { 2 } else { 0 };
        let pose = pose + u32::from(state.clock / 10 % 2);
        sprites.push(sprite(kind, moving(index + 1, ghost.at), dir, role.colour as u32, pose));
    }
    sprites
}

pub(super) fn is_gliding(session: &Session) -> bool {
    session.is_turns() && !session.before.is_empty() && session.since_move < 2.0 * GLIDE_MS
}

fn turn_based(game: &turns::Game, session: &Session) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    let last_move = game.moves()[..game.position()].last().copied();
    for (index, now) in (0..).zip(session.places()) {
        let before = session.before.get(index as usize);
        let linear = (session.since_move / GLIDE_MS - index.min(1) as f32).clamp(0.0, 1.0);
        let at = between(before, now, linear * linear * (3.0 - 2.0 * linear), 0);
        if index == 0 {
            let is_caught = game.state().ending == Some(Ending::Lost) && !is_gliding(session);
            let (kind, pose) = match (is_caught, is_gliding(session) && linear < 0.6) {
                (true, _) => ("dying", 5),
                (_, is_biting) => ("player", if is_biting { 1 } else { 3 }),
            };
            sprites.push(sprite(kind, at, last_move.unwrap_or(Dir::Right), 0, pose));
        } else {
            let (dx, dy) = (sprites[0].x - at.0, sprites[0].y - at.1);
            let gaze = match (dx.abs() > dy.abs(), dx < 0.0, dy < 0.0) {
                (true, true, _) => Dir::Left,
                (true, false, _) => Dir::Right,
                (false, _, true) => Dir::Up,
                (false, _, false) => Dir::Down,
            };
            sprites.push(sprite("piece", at, gaze, index - 1, 0));
        }
    }
    sprites
}

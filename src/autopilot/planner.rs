//! The planner: a beam search on clones of the true state, through the real step.
//!
//! The beam rolls. Each leg that is played drops the lines that began otherwise, and the search
//! adds a leg at the far end, a few frames of it in each call. It starts afresh only when every
//! line ends in a death.

use super::frame_work;
use super::leg::{Leg, ways};
use crate::bits::Bits;
use crate::event::Event;
use crate::grid::{Dir, DirSet};
use crate::input::Input;
use crate::maze::Cell;
use crate::maze::flood::distances_to;
use crate::realtime::{self, Phase, State, World};
use crate::rng::{Rng, Stream};

/// Legs of foresight. A route holds this many.
const DEPTH: u32 = 32;
const NARROWEST: u32 = 4;
const WIDEST: u32 = 48;
/// The most work of one call, as the atlas's meter counts it.
pub(super) const BUDGET: u32 = 16_000;
/// The beam narrows until one more leg of foresight costs this much.
const LAYER_BUDGET: u32 = 2 * BUDGET;

// Merit is the score, and these. A dot must be worth turning round for.
const DOT: i32 = 15;
const REVERSAL: i32 = 12;
const TILE_FROM_FOOD: i32 = 2;
const CLEARED: i32 = 1000;
/// A hunting ghost nearer than this costs merit.
const ELBOW_ROOM: i32 = 5;

/// A way to play on from the origin.
#[derive(Clone)]
struct Line {
    state: State,
    /// Two bits for each leg, the first lowest.
    route: u64,
    merit: i32,
    /// The merit with a guess at what is to come.
    promise: i32,
}

pub(crate) struct Planner {
    /// The leg in play, which every line starts with, and the state before it.
    leg: Option<Leg>,
    origin: Option<State>,
    /// Tells that a frame was played without the planner.
    expected_age: u32,
    /// Lines of `depth` legs, the best first, and those of one more so far.
    beam: Vec<Line>,
    next_beam: Vec<Line>,
    depth: u32,
    width: u32,
    /// How many lines of the beam have been taken up, and the ways left for the last of them.
    taken: usize,
    untried: DirSet,
    trial: Option<(Line, Leg)>,
    layer_work: u32,
    /// The dots that the best line leaves, and each cell's distance to one of them.
    food: Bits,
    to_food: Vec<u32>,
    /// Rises when every line dies, and fades with each leg.
    caution: i32,
    /// Breaks ties, so that a search that starts afresh finds other lines.
    rng: Rng,
}

impl Planner {
    pub(crate) fn new() -> Planner {
        Planner {
            leg: None,
            origin: None,
            expected_age: 0,
            beam: Vec::new(),
            next_beam: Vec::new(),
            depth: 0,
            width: NARROWEST,
            taken: 0,
            untried: DirSet::default(),
            trial: None,
            layer_work: 0,
            to_food: Vec::new(),
            food: Bits::default(),
            caution: 0,
            rng: Rng::new(0, Stream::Pilot),
        }
    }

    pub(crate) fn steer(&mut self, world: &World, state: &State) -> Input {
        if state.phase != Phase::Playing {
            self.leg = None;
            return Input::Centred;
        }
        let is_in_step = self.leg.is_some() && state.phase_age == self.expected_age;
        self.expected_age = state.phase_age.wrapping_add(1);
        if !is_in_step || self.leg.is_some_and(|leg| leg.is_over(world, state)) {
            (self.leg, self.origin) = (None, Some(state.clone()));
            self.caution = (self.caution - 1).max(0);
            if is_in_step && self.depth > 1 {
                self.depth -= 1;
                let lines = self.beam.iter_mut().chain(&mut self.next_beam);
                lines
                    .chain(self.trial.as_mut().map(|trial| &mut trial.0))
                    .for_each(|line| line.route >>= 2);
            } else {
                self.start_afresh();
            }
        }
        self.think(world);
        let mut leg = self.leg.unwrap_or_else(|| Leg::new(state, self.commit(world, state)));
        let input = leg.input(world, state);
        self.leg = Some(leg);
        input
    }

    fn start_afresh(&mut self) {
        self.beam.clear();
        self.beam.extend(self.origin.clone().map(|state| Line {
            state,
            route: 0,
            merit: 0,
            promise: 0,
        }));
        self.next_beam.clear();
        (self.depth, self.taken, self.untried, self.trial) = (0, 0, DirSet::default(), None);
        self.layer_work = 0;
    }

    /// Picks the next leg, and drops the lines that start otherwise.
    fn commit(&mut self, world: &World, state: &State) -> Dir {
        let first = |line: &Line| Dir::from_index(line.route as u32);
        if self.depth == 0 {
            // There was no time to look even one leg ahead.
            self.start_afresh();
            let node = &world.graph[state.player.cell];
            let to_food = |dir: &Dir| self.to_food.get(node.next[*dir as usize] as usize);
            return ways(world, state).min_by_key(to_food).unwrap_or(state.player.dir);
        }
        let dir = first(&self.beam[0]);
        let taken = &self.beam[..self.taken];
        if taken.last().is_some_and(|line| first(line) != dir) {
            (self.untried, self.trial) = (DirSet::default(), None);
        }
        self.taken = taken.iter().filter(|line| first(line) == dir).count();
        for lines in [&mut self.beam, &mut self.next_beam] {
            lines.retain(|line| first(line) == dir);
        }
        dir
    }

    fn think(&mut self, world: &World) {
        let meter = &world.atlas.meter;
        let start = meter.since(0);
        // With its foresight nearly full it works at leisure, which spreads the work evenly.
        while meter.since(start) < BUDGET / 8 * (DEPTH - self.depth).min(8) {
            let before = meter.since(0);
            meter.add(frame_work(world));
            if let Some((line, leg)) = &mut self.trial {
                if !leg.is_over(world, &line.state) {
                    let (input, score) = (leg.input(world, &line.state), line.state.score);
                    let events = realtime::step(world, &mut line.state, input);
                    line.merit += DOT * i32::from(events.has(Event::Dot));
                    line.merit += (line.state.score - score) as i32;
                } else if let Some((line, _)) = self.trial.take() {
                    self.offer(world, line);
                }
            } else if let Some(dir) = self.untried.next() {
                let mut line = self.beam[self.taken - 1].clone();
                meter.add(line.state.dots.words().len() / 32);
                line.route |= (dir as u64) << (2 * self.depth);
                line.merit -= REVERSAL * i32::from(dir == line.state.player.dir.opposite());
                let leg = Leg::new(&line.state, dir);
                self.trial = Some((line, leg));
            } else if let Some(line) = self.beam.get(self.taken) {
                self.taken += 1;
                self.untried = match self.leg {
                    Some(leg) if self.depth == 0 => DirSet::default().with(leg.dir),
                    _ => ways(world, &line.state),
                };
            } else {
                self.end_layer(world);
                continue;
            }
            self.layer_work += meter.since(before);
        }
    }

    /// Keeps the line if it is among the best, and the best of those that end as it does.
    fn offer(&mut self, world: &World, mut line: Line) {
        let State { phase, player, ghosts, .. } = &line.state;
        if *phase == Phase::Dying {
            return;
        }
        line.merit += CLEARED * i32::from(*phase == Phase::Cleared);
        let here = world.graph[player.cell].pos;
        let mut crowding = 0;
        for ghost in ghosts.iter().filter(|ghost| ghost.as_hunter().is_hunting) {
            let gap = (ghost.ahead.x - here.x).abs() + (ghost.ahead.y - here.y).abs();
            crowding += (ELBOW_ROOM - gap).max(0);
        }
        let to_food = self.to_food.get(player.cell as usize).map_or(0, |&far| far.min(1 << 16));
        line.promise =
            line.merit - TILE_FROM_FOOD * to_food as i32 - crowding * (1 + self.caution / 2)
                + self.rng.below(2 + self.caution as u32) as i32;
        let ending = |line: &Line| (line.state.player.cell, line.state.player.dir);
        let lines = &mut self.next_beam;
        if let Some(rival) = lines.iter().position(|other| ending(other) == ending(&line)) {
            if lines[rival].promise >= line.promise {
                return;
            }
            lines.remove(rival);
        }
        lines.insert(lines.partition_point(|other| other.promise >= line.promise), line);
        lines.truncate(self.width as usize);
    }

    fn end_layer(&mut self, world: &World) {
        let Some(Line { state, .. }) = self.next_beam.first() else {
            self.caution = (self.caution + 16).min(64);
            return self.start_afresh();
        };
        if self.food != state.dots {
            self.food = state.dots.clone();
            let graph = &world.graph;
            let food: Vec<Cell> = graph
                .cells()
                .filter(|&cell| state.dots.has(graph[cell].dot) && graph[cell].reachable)
                .collect();
            self.to_food = distances_to(graph, &food, |node| node.reachable);
            world.atlas.meter.add(graph.nodes.len() / 2);
        }
        let affordable = self.beam.len() as u32 * LAYER_BUDGET / self.layer_work.max(1);
        self.width = (self.width + affordable.clamp(NARROWEST, WIDEST)).div_ceil(2);
        self.beam = std::mem::take(&mut self.next_beam);
        (self.depth, self.taken, self.layer_work) = (self.depth + 1, 0, 0);
    }
}

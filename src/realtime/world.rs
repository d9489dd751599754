//! All that stays the same through a game: the maze's graph, the rules and the cast.

use std::cell::{OnceCell, RefCell};

use super::levels::{self, Level};
use crate::config::{Config, Key};
use crate::ghost::{Atlas, Colour, STRATEGIES, Strategy};
use crate::grid::{Dir, DirSet, Pixel, Pos, TILE};
use crate::maze::flood::{distances_to, signposts};
use crate::maze::{Cell, Graph, House, Maze, Quirks, Start};
use crate::rng::{Rng, Stream};

/// One ghost's part in the game.
pub(crate) struct Role {
    pub strategy: &'static dyn Strategy,
    pub colour: Colour,
    /// Its turn to leave the pen, 0 to 3.
    pub turn: usize,
    pub partner: usize,
    pub start: Start,
    pub starts_penned: bool,
    /// Its seat, if it revives in the house.
    pub seat: Option<Pixel>,
    /// The tile that its eyes make for.
    pub home: Cell,
    way_home: OnceCell<Vec<Option<Dir>>>,
}

pub(crate) struct World {
    pub graph: Graph,
    pub atlas: Atlas,
    pub config: Config,
    pub seed: u32,
    pub quirks: Quirks,
    pub remembers_turns: bool,
    pub pass_through: bool,
    pub fixed_bonus: bool,
    pub bonus_delay: Option<u32>,
    pub extra_life: u32,
    pub player: Start,
    pub cast: Vec<Role>,
    pub corners: [Pos; 4],
    pub door: Option<Pixel>,
    /// The highest turn of a ghost that starts in a pen.
    pub last_turn: usize,
    pub bonus_spot: Pixel,
    /// Tiles on an edge that wraps, each with the direction that leads in.
    pub tunnels: Vec<(Cell, Dir)>,
    pub tunnel_distances: Vec<u32>,
    pub way_out: Vec<Option<Dir>>,
    /// First tries for blue ghosts, last first, to use before the generator's.
    pub supplied_draws: RefCell<Vec<Dir>>,
    levels: Vec<Level>,
}

impl World {
    pub(crate) fn new(maze: &Maze, config: &Config, seed: u32) -> World {
        let extras = &maze.extras;
        let graph = Graph::new(maze, extras.hidden);
        let shift = |at: Pixel| Pixel { x: at.x + extras.hidden * TILE, ..at };
        let (width, height) = (maze.width, maze.height);
        let corners = [(width - 3, -4), (2, -4), (width - 1, height), (0, height)]
            .map(|(x, y)| Pos::new(x, y));
        let player = extras.player.unwrap_or(Start { at: maze.player.centre(), dir: Dir::Left });
        let reachable: Vec<Cell> = graph.cells().filter(|&cell| graph[cell].reachable).collect();
        let middle = Pos::new(graph.width / 2, height / 2);
        let central = reachable.iter().filter(|&&cell| graph[cell].twin == cell);
        let central =
            central.map(|&cell| graph[cell].pos).min_by_key(|pos| pos.distance_squared(middle));
        let tunnels = tunnels(&graph);
        let mouths: Vec<Cell> = tunnels.iter().map(|(cell, _)| *cell).collect();
        let mut world = World {
            atlas: Atlas::new(&graph),
            config: config.clone(),
            seed,
            quirks: extras.quirks,
            remembers_turns: !config.held_turning(),
            pass_through: config.pass_through(),
            fixed_bonus: config.fixed_bonus(),
            bonus_delay: config.get(Key::BonusDelay),
            extra_life: config.number(Key::ExtraLife),
            player: facing_open(&graph, Start { at: shift(player.at), ..player }, |cell| {
                graph[cell].player_exits
            }),
            cast: Vec::new(),
            corners: extras
                .corners
                .unwrap_or(corners)
                .map(|pos| Pos::new(pos.x + extras.hidden, pos.y)),
            door: extras.house.as_ref().map(|house| shift(house.door)),
            last_turn: 0,
            bonus_spot: extras.bonus.map_or(central.unwrap_or(middle).centre(), shift),
            tunnel_distances: distances_to(&graph, &mouths, |node| !node.pen),
            tunnels,
            way_out: signposts(&graph, &reachable),
            supplied_draws: RefCell::default(),
            levels: (1..=levels::LAST)
                .map(|level| Level::new(level, config, graph.reachable_dots))
                .collect(),
            graph,
        };
        let on_letters =
            maze.ghosts.iter().map(|ghost| Start { at: ghost.pos.centre(), dir: Dir::Left });
        let starts: Vec<Start> = if config.has_no_ghosts() {
            Vec::new()
        } else if extras.ghosts.is_empty() {
            on_letters.collect()
        } else {
            extras.ghosts.clone()
        };
        let starts: Vec<Start> =
            starts.iter().map(|start| Start { at: shift(start.at), ..*start }).collect();
        let seats = extras.house.iter().flat_map(|house| &house.seats);
        world.deal(&starts, &seats.map(|&seat| shift(seat)).collect::<Vec<_>>());
        if config.is_hard() {
            world.empty_the_pens();
        }
        world
    }

    #[inline]
    pub(crate) fn level(&self, level: u32) -> &Level {
        &self.levels[level.min(levels::LAST) as usize - 1]
    }

    #[inline]
    pub(crate) fn cell_at(&self, at: Pixel) -> Cell {
        self.graph.cell(at.tile())
    }

    /// Brings a pixel that has stepped over an edge back in at the other side.
    #[inline]
    pub(super) fn wrap(&self, at: Pixel) -> Pixel {
        let (width, height) = (self.graph.width * TILE, self.graph.height * TILE);
        if (at.x as u32) < width as u32 && (at.y as u32) < height as u32 {
            return at;
        }
        Pixel { x: at.x.rem_euclid(width), y: at.y.rem_euclid(height) }
    }

    /// Where a step to `at` ends: across an edge, or at a teleport's twin.
    #[inline(always)]
    pub(super) fn arrive(&self, at: Pixel) -> (Pixel, Cell) {
        let at = self.wrap(at);
        let cell = self.cell_at(at);
        if at.is_centre() && self.graph[cell].twin != cell {
            let twin = self.graph[cell].twin;
            return (self.graph[twin].pos.centre(), twin);
        }
        (at, cell)
    }

    pub(crate) fn way_home<'a>(&'a self, role: &'a Role) -> &'a [Option<Dir>] {
        // Ghosts with one home share one table.
        let first = self.cast.iter().find(|other| other.home == role.home).unwrap_or(role);
        first.way_home.get_or_init(|| signposts(&self.graph, &[role.home]))
    }

    fn deal(&mut self, starts: &[Start], seats: &[Pixel]) {
        let mut rng = Rng::new(self.seed, Stream::Personalities);
        let is_penned = |at: Pixel| self.graph[self.graph.cell(at.tile())].pen;
        let pen = starts.iter().find(|start| is_penned(start.at)).map(|start| start.at);
        for (index, &start) in starts.iter().enumerate() {
            let strategy = match self.config.strategies() {
                Some(names) => {
                    STRATEGIES.iter().position(|known| known.name() == names[index % names.len()])
                }
                None => Some(rng.below(4) as usize),
            };
            let strategy = strategy.unwrap_or(0);
            let starts_penned = is_penned(start.at);
            let is_at_large = self.graph[self.cell_at(start.at)].reachable;
            let home = self.door.or(pen.filter(|_| is_at_large)).unwrap_or(start.at);
            let is_housed = self.door.is_some() && starts_penned;
            self.cast.push(Role {
                strategy: STRATEGIES[strategy],
                colour: *Colour::ALL.get(strategy).unwrap_or(&Colour::ALL[index % 4]),
                turn: index % 4,
                partner: index - index % 4,
                start: if is_housed {
                    start
                } else {
                    facing_open(&self.graph, start, |cell| self.graph[cell].ghost_exits)
                },
                starts_penned,
                seat: seats
                    .get(index % seats.len().max(1))
                    .map(|seat| Pixel { y: seat.y + House::BOB, ..*seat }),
                home: self.cell_at(home),
                way_home: OnceCell::new(),
            });
            self.last_turn = self.last_turn.max(if starts_penned { index % 4 } else { 0 });
        }
        for four in self.cast.chunks_mut(4) {
            let red = four.iter().position(|role| role.colour == Colour::Red).unwrap_or(0);
            four.iter_mut().for_each(|role| role.partner += red);
        }
    }

    /// Starts each penned ghost outside: on a tile of its own and away from the player, as far as
    /// the maze has room for that.
    fn empty_the_pens(&mut self) {
        const FAIR_DISTANCE: u32 = 4;
        let graph = &self.graph;
        let from_player = distances_to(graph, &[self.cell_at(self.player.at)], |_| true);
        let pens: Vec<Cell> = graph.cells().filter(|&cell| graph[cell].pen).collect();
        let from_pens = distances_to(graph, &pens, |_| true);
        let floor = || graph.cells().filter(|&cell| graph[cell].reachable);
        let farthest = floor().map(|cell| from_player[cell as usize]).max().unwrap_or(0);
        let least = farthest.clamp(1, FAIR_DISTANCE);
        let within = |steps: u32| {
            let (from_player, from_pens) = (&from_player, &from_pens);
            floor().filter(move |&cell| {
                from_player[cell as usize] >= least && from_pens[cell as usize] <= steps
            })
        };
        // Only the tiles nearest to the pens can be chosen, and a large maze has many others.
        let enough =
            (0..16).map(|bits| 1 << bits).find(|&steps| within(steps).count() >= self.cast.len());
        let mut spots: Vec<(Cell, usize)> = within(enough.unwrap_or(u32::MAX))
            .map(|cell| {
                (
                    cell,
                    self.cast
                        .iter()
                        .filter(|role| graph.cell(role.start.at.tile()) == cell)
                        .count(),
                )
            })
            .collect();
        for role in self.cast.iter_mut().filter(|role| role.starts_penned) {
            let own = role.start.at.tile();
            let best = spots.iter_mut().min_by_key(|(cell, ghosts)| {
                (*ghosts, from_pens[*cell as usize], graph[*cell].pos.distance_squared(own))
            });
            let Some((cell, ghosts)) = best else { break };
            *ghosts += 1;
            let start = Start { at: graph[*cell].pos.centre(), dir: Dir::Left };
            role.start = facing_open(graph, start, |cell| graph[cell].ghost_exits);
            role.starts_penned = false;
        }
    }
}

fn facing_open(graph: &Graph, start: Start, exits: impl Fn(Cell) -> DirSet) -> Start {
    let exits = exits(graph.cell(start.at.tile()));
    if !start.at.is_centre() || exits.has(start.dir) {
        return start;
    }
    let open = [Dir::Left, Dir::Right, Dir::Up, Dir::Down].into_iter().find(|&dir| exits.has(dir));
    Start { dir: open.unwrap_or(start.dir), ..start }
}

fn tunnels(graph: &Graph) -> Vec<(Cell, Dir)> {
    let mut found = Vec::new();
    for (cell, node) in graph.cells().zip(&graph.nodes).filter(|(_, node)| node.reachable) {
        for out in node.player_exits {
            let Pos { x, y } = node.pos.step(out);
            if x < 0 || y < 0 || x == graph.width || y == graph.height {
                found.push((cell, out.opposite()));
            }
        }
    }
    found
}

//! Distances near the player, worked out on demand and remembered.
//!
//! Every answer is a pure function of the maze and the question, so what happens to be cached
//! never changes play.

use std::cell::{self, OnceCell, RefCell};
use std::rc::Rc;

use crate::grid::{Dir, DirSet, Pos};
use crate::maze::flood::distances_to;
use crate::maze::{Cell, Graph, NOWHERE, Tile};

/// Distances stop here so that eight of them can be compared in one word.
pub(super) const FAR: u8 = 127;
/// Up to this many open cells one chart covers the maze. Its tables take 5n² bytes at most.
const WHOLE_MAZE_CELLS: usize = 1200;
/// On larger mazes a chart covers the player's block of tiles and this margin round it.
const BLOCK: i32 = 8;
const MARGIN: i32 = 10;
const CHARTS_KEPT: usize = 6;

/// Counts the work of searches, in units of about one ghost's move in one frame. The planner
/// paces itself by it; no strategy may read it, as it depends on what is cached.
#[derive(Clone, Default)]
pub(crate) struct Meter(Rc<cell::Cell<u32>>);

impl Meter {
    pub(crate) fn add(&self, work: usize) {
        self.0.set(self.0.get().wrapping_add(work as u32));
    }

    /// The work since `reading` was taken. `since(0)` takes a reading.
    pub(crate) fn since(&self, reading: u32) -> u32 {
        self.0.get().wrapping_sub(reading)
    }
}

pub(crate) struct Atlas {
    pub meter: Meter,
    is_whole: bool,
    /// The most recently made last.
    charts: RefCell<Vec<Rc<Chart>>>,
    scents: RefCell<Vec<(Cell, Vec<u32>)>>,
}

impl Atlas {
    pub(crate) fn new(graph: &Graph) -> Atlas {
        let open = graph.nodes.iter().filter(|node| node.tile != Tile::Wall).count();
        Atlas {
            meter: Meter::default(),
            is_whole: open <= WHOLE_MAZE_CELLS,
            charts: RefCell::default(),
            scents: RefCell::default(),
        }
    }

    pub(crate) fn chart(&self, graph: &Graph, player: Cell) -> Rc<Chart> {
        let Pos { x, y } = graph[player].pos;
        let side = BLOCK + 2 * MARGIN;
        let (origin, size) = if self.is_whole {
            (Pos::default(), Pos::new(graph.width, graph.height))
        } else {
            let origin = Pos::new(x - x % BLOCK - MARGIN, y - y % BLOCK - MARGIN);
            (origin, Pos::new(side.min(graph.width), side.min(graph.height)))
        };
        let mut charts = self.charts.borrow_mut();
        if let Some(chart) = charts.iter().find(|chart| chart.origin == origin) {
            return chart.clone();
        }
        if charts.len() == CHARTS_KEPT {
            charts.remove(0);
        }
        let chart = Rc::new(Chart::new(graph, origin, size, self.meter.clone()));
        charts.push(chart.clone());
        chart
    }

    /// The turn at `from` that starts a shortest path to the player, or to his scent from afar.
    pub(super) fn turn_towards(
        &self,
        graph: &Graph,
        from: Cell,
        options: DirSet,
        player: Cell,
        scent: Cell,
    ) -> Option<Dir> {
        let chart = self.chart(graph, player);
        let next = |dir: Dir| graph[from].next[dir as usize];
        let goal = chart.spot(graph, player)?;
        let near = |dir: Dir| {
            chart.spot(graph, next(dir)).map_or(FAR, |spot| chart.for_ghost(spot, dir).at(goal))
        };
        if let Some(dir) = options.min_by_key(|&dir| near(dir)).filter(|&dir| near(dir) < FAR) {
            return Some(dir);
        }
        let mut scents = self.scents.borrow_mut();
        if !scents.iter().any(|(cell, _)| *cell == scent) {
            self.meter.add(graph.nodes.len());
            scents.truncate(CHARTS_KEPT - 1);
            scents.insert(0, (scent, distances_to(graph, &[scent], |node| !node.pen)));
        }
        let (_, distances) = scents.iter().find(|(cell, _)| *cell == scent)?;
        options.min_by_key(|&dir| distances[next(dir) as usize])
    }
}

/// An index into a chart's places.
pub(super) type Spot = u16;
pub(super) const OFF_CHART: Spot = Spot::MAX;

/// A node of the graph, with only the moves that stay on the chart.
pub(super) struct Place {
    pub cell: Cell,
    pub next: [Spot; 4],
    pub twin: Spot,
    pub player_exits: DirSet,
    pub turns: [DirSet; 4],
}

pub(crate) struct Chart {
    meter: Meter,
    origin: Pos,
    size: Pos,
    spots: Vec<Spot>,
    pub(super) places: Vec<Place>,
    pub(super) energizers: Vec<Spot>,
    /// Five for each place: a ghost with each heading, then the player.
    tables: Vec<OnceCell<Distances>>,
}

/// The moves needed to reach each spot, eight to a word.
pub(crate) struct Distances(pub Box<[u64]>);

impl Distances {
    #[inline]
    pub(crate) fn at(&self, spot: Spot) -> u8 {
        (self.0[usize::from(spot / 8)] >> (spot % 8 * 8)) as u8
    }
}

impl Chart {
    fn new(graph: &Graph, origin: Pos, size: Pos, meter: Meter) -> Chart {
        meter.add((size.x * size.y) as usize * 2);
        let mut chart = Chart {
            meter,
            origin,
            size,
            spots: Vec::new(),
            places: Vec::new(),
            energizers: Vec::new(),
            tables: Vec::new(),
        };
        let mut cells = Vec::new();
        for index in 0..size.x * size.y {
            let (x, y) = (origin.x + index % size.x, origin.y + index / size.x);
            let cell = graph.cell(Pos::new(x.rem_euclid(graph.width), y.rem_euclid(graph.height)));
            let is_open = graph[cell].tile != Tile::Wall;
            chart.spots.push(if is_open { cells.len() as Spot } else { OFF_CHART });
            cells.extend(is_open.then_some(cell));
        }
        for (spot, &cell) in cells.iter().enumerate() {
            let node = &graph[cell];
            let next = node.next.map(|next| chart.spot(graph, next).unwrap_or(OFF_CHART));
            let on_chart = |all: DirSet| {
                all.fold(all, |kept, dir| {
                    if next[dir as usize] == OFF_CHART { kept.without(dir) } else { kept }
                })
            };
            chart.places.push(Place {
                cell,
                next,
                twin: chart.spot(graph, node.twin).unwrap_or(OFF_CHART),
                player_exits: on_chart(node.player_exits),
                turns: node.turns.map(on_chart),
            });
            chart.energizers.extend((node.tile == Tile::Energizer).then_some(spot as Spot));
        }
        chart.tables.resize_with(cells.len() * 5, OnceCell::new);
        chart
    }

    pub(crate) fn spot(&self, graph: &Graph, cell: Cell) -> Option<Spot> {
        let pos = (cell != NOWHERE).then(|| graph[cell].pos)?;
        let x = (pos.x - self.origin.x).rem_euclid(graph.width);
        let y = (pos.y - self.origin.y).rem_euclid(graph.height);
        let spot = (x < self.size.x && y < self.size.y)
            .then(|| self.spots[(y * self.size.x + x) as usize]);
        spot.filter(|&spot| spot != OFF_CHART)
    }

    /// For a ghost that has come to `spot` with this heading and cannot reverse.
    #[inline]
    pub(crate) fn for_ghost(&self, spot: Spot, heading: Dir) -> &Distances {
        let flood = || self.flood(spot, heading, |place, heading| place.turns[heading as usize]);
        self.tables[usize::from(spot) * 5 + heading as usize].get_or_init(flood)
    }

    #[inline]
    pub(super) fn for_player(&self, spot: Spot) -> &Distances {
        self.tables[usize::from(spot) * 5 + 4]
            .get_or_init(|| self.flood(spot, Dir::Up, |place, _| place.player_exits))
    }

    #[inline(never)]
    fn flood(&self, start: Spot, heading: Dir, exits: fn(&Place, Dir) -> DirSet) -> Distances {
        let mut distances = vec![FAR; self.places.len().next_multiple_of(8)];
        let mut taken = vec![DirSet::default(); self.places.len()];
        let mut queue = Vec::with_capacity(self.places.len() * 4);
        queue.push((start, heading, 0));
        let mut head = 0;
        while let Some(&(spot, heading, distance @ ..FAR)) = queue.get(head) {
            head += 1;
            let spot = usize::from(spot);
            distances[spot] = distances[spot].min(distance);
            for dir in exits(&self.places[spot], heading) {
                if !taken[spot].has(dir) {
                    taken[spot] = taken[spot].with(dir);
                    queue.push((self.places[spot].next[dir as usize], dir, distance + 1));
                }
            }
        }
        self.meter.add(queue.len() / 2);
        Distances(distances.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes)).collect())
    }
}

//! The search lab: all five searches on one maze, which can be painted on.
//!
//! Each change starts them afresh. They run a slice at a time, so the largest maze leaves the page live.

use serde::Serialize;
use strum::VariantArray;

use crate::ai::search::{Algorithm, Method, Order, Search, Terrain, Variant};
use crate::basics::diagnostic::Diagnostic;
use crate::basics::grid::{Cell, Pos};
use crate::tools::editor::{Brush, Sketch};

/// This many rounds take a few milliseconds.
const ROUNDS_IN_A_SLICE: u32 = 6000;

pub(crate) struct Comparison {
    sketch: Sketch,
    pub terrain: Terrain,
    /// The sketch has changed since the terrain was made of it.
    is_stale: bool,
    /// In the order of `Algorithm`.
    searches: Vec<Search>,
}

/// The maze that is searched.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SearchGrid {
    pub title: String,
    pub tip: String,
    pub width: i32,
    pub height: i32,
    /// In the symbols of a fenced map, with nobody on them.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pub tiles: Vec<u8>,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pub costs: Vec<u8>,
    pub start: Cell,
    pub goal: Cell,
    pub is_estimate_lowered: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SearchResult {
    pub algorithm: Algorithm,
    pub title: &'static str,
    pub is_done: bool,
    pub rounds: u32,
    pub expanded: u32,
    pub cost: Option<u32>,
}

impl Comparison {
    pub(crate) fn open(source: &str) -> Result<Comparison, Vec<Diagnostic>> {
        let sketch = Sketch::open(source)?;
        let terrain = Terrain::new(&sketch.map.maze, &sketch.map.search_problem);
        let mut comparison = Comparison { sketch, terrain, is_stale: false, searches: Vec::new() };
        comparison.set_method(Order::USUAL, &[]);
        Ok(comparison)
    }

    pub(crate) fn set_method(&mut self, order: Order, variants: &[Variant]) {
        let method = |&algorithm| Method { algorithm, order, variants: variants.into() };
        let begin = |method| Search::begin(&self.terrain, method);
        self.searches = Algorithm::VARIANTS.iter().map(method).map(begin).collect();
    }

    /// Tells whether anything has changed. The searches follow at the next `advance`.
    pub(crate) fn paint(&mut self, brush: Brush, from: Pos, to: Pos) -> bool {
        let has_changed = self.sketch.paint(brush, from, to);
        self.is_stale |= has_changed;
        has_changed
    }

    /// What there is to say of the strokes since it was last asked.
    pub(crate) fn take_notice(&mut self) -> Option<&'static str> {
        self.sketch.notice.take()
    }

    /// Does a slice of the work, and tells whether all five have ended.
    pub(crate) fn advance(&mut self) -> bool {
        if std::mem::take(&mut self.is_stale) {
            self.terrain = Terrain::new(&self.sketch.map.maze, &self.sketch.map.search_problem);
            let Method { order, variants, .. } = self.searches[0].method.clone();
            self.set_method(order, &variants);
        }
        for _ in 0..ROUNDS_IN_A_SLICE {
            let Some(search) = self.searches.iter_mut().find(|search| !search.is_done()) else {
                return true;
            };
            search.play_round(&self.terrain);
        }
        false
    }

    pub(crate) fn search(&self, algorithm: Algorithm) -> &Search {
        &self.searches[algorithm as usize]
    }

    pub(crate) fn results(&self) -> Vec<SearchResult> {
        let result = |search: &Search| SearchResult {
            algorithm: search.method.algorithm,
            title: search.method.algorithm.title(),
            is_done: search.is_done(),
            rounds: search.rounds(),
            expanded: search.expanded(),
            cost: search.cost(),
        };
        self.searches.iter().map(result).collect()
    }

    pub(crate) fn ground(&self) -> SearchGrid {
        let (map, Terrain { graph, start, goal, costs, .. }) = (&self.sketch.map, &self.terrain);
        SearchGrid {
            title: map.maze.extras.title.clone(),
            tip: map.about.tip.clone(),
            width: graph.width,
            height: graph.height,
            tiles: graph.nodes.iter().map(|node| node.tile.symbol()).collect(),
            costs: costs.clone(),
            start: *start,
            goal: *goal,
            is_estimate_lowered: self.terrain.is_estimate_lowered(),
        }
    }

    pub(crate) fn text(&self) -> String {
        self.sketch.text()
    }
}

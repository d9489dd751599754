//! Which search, and in which of the ways that textbooks and students write it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::basics::grid::Dir;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Algorithm {
    Dfs,
    Bfs,
    Ucs,
    Greedy,
    Astar,
}

impl Algorithm {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Algorithm::Dfs => "Depth-first",
            Algorithm::Bfs => "Breadth-first",
            Algorithm::Ucs => "Uniform-cost",
            Algorithm::Greedy => "Greedy",
            Algorithm::Astar => "A*",
        }
    }

    pub(crate) fn uses_estimate(self) -> bool {
        matches!(self, Algorithm::Greedy | Algorithm::Astar)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Variant {
    MarkOnPush,
    TestOnPush,
    NewestFirst,
    CountGoal,
}

impl Variant {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Variant::MarkOnPush => "cells are marked when pushed",
            Variant::TestOnPush => "the goal is tested when pushed",
            Variant::NewestFirst => "the newest goes first among equals",
            Variant::CountGoal => "the goal counts as expanded",
        }
    }
}

/// The order in which a cell's neighbours are pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order(pub [Dir; 4]);

impl Order {
    pub(crate) const USUAL: Order = Order([Dir::Up, Dir::Down, Dir::Right, Dir::Left]);

    /// All 24, this one first.
    pub(crate) fn rearranged(self) -> impl Iterator<Item = Order> {
        (0..24).map(move |number| {
            let mut dirs = self.0;
            for (place, choice) in [number / 6, number / 2 % 3, number % 2].into_iter().enumerate()
            {
                dirs[place..=place + choice].rotate_right(1);
            }
            Order(dirs)
        })
    }

    pub(crate) fn reversed(mut self) -> Order {
        self.0.reverse();
        self
    }

    pub(crate) fn in_words(self) -> String {
        self.0.map(Dir::name).join(", ")
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|dir| write!(f, "{}", dir.letter()))
    }
}

impl FromStr for Order {
    type Err = &'static str;

    fn from_str(letters: &str) -> Result<Order, &'static str> {
        let mut orders = Order::USUAL.rearranged();
        let found = orders.find(|order| order.to_string().eq_ignore_ascii_case(letters));
        found.ok_or("an order has each of u, d, l and r once, as in udrl")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Method {
    pub algorithm: Algorithm,
    pub order: Order,
    pub variants: Vec<Variant>,
}

impl Method {
    pub(super) fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    /// Among equals. In a depth-first or breadth-first search all are equal.
    pub(super) fn takes_the_newest(&self) -> bool {
        match self.algorithm {
            Algorithm::Dfs => true,
            Algorithm::Bfs => false,
            _ => self.has(Variant::NewestFirst),
        }
    }

    /// The lowest leaves the frontier first.
    pub(super) fn priority(&self, cost: u32, estimate: u32) -> u32 {
        match self.algorithm {
            Algorithm::Dfs | Algorithm::Bfs => 0,
            Algorithm::Ucs => cost,
            Algorithm::Greedy => estimate,
            Algorithm::Astar => cost + estimate,
        }
    }
}

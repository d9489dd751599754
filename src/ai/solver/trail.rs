//! How each position of a search was reached.

use super::table::NONE;
use crate::basics::grid::Dir;

pub(super) struct Line {
    pub points: u32,
    pub moves: Vec<Dir>,
}

impl Line {
    pub(super) fn keep_better(&mut self, other: Line) {
        if (other.points, self.moves.len()) > (self.points, other.moves.len()) {
            *self = other;
        }
    }
}

/// A position, and a move from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link(u32);

impl Link {
    /// What leads to the first position.
    pub(super) const ROOT: Link = Link(NONE);

    pub(super) fn new(from: u32, dir: Dir) -> Link {
        Link(from << 2 | dir as u32)
    }

    pub(super) fn source(self) -> u32 {
        self.0 >> 2
    }

    pub(super) fn dir(self) -> Dir {
        Dir::from_index(self.0)
    }
}

pub(super) struct Trail {
    /// What leads to each position.
    pub links: Vec<Link>,
    /// The most points seen, and the move that got them.
    richest: (u32, Link),
}

impl Trail {
    pub(super) fn new(capacity: u32) -> Trail {
        let mut links = Vec::with_capacity(capacity as usize);
        links.push(Link::ROOT);
        Trail { links, richest: (0, Link::ROOT) }
    }

    pub(super) fn note(&mut self, points: u32, link: Link) {
        if points > self.richest.0 {
            self.richest = (points, link);
        }
    }

    pub(super) fn richest_line(&self) -> Line {
        let (points, mut link) = self.richest;
        let mut moves = Vec::new();
        while link != Link::ROOT {
            moves.push(link.dir());
            link = self.links[link.source() as usize];
        }
        moves.reverse();
        Line { points, moves }
    }
}

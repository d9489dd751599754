//! The engine's tables, for the page to read in place of copies of its own.

use crate::basics::seat::MAX_PLAYERS;
use serde::Serialize;
use strum::VariantArray;

use crate::basics::bundled;
use crate::basics::time::FRAME_MICROSECONDS;
use crate::maze::{Alphabet, TileKind};
use crate::session::{KEYS, KEYS_OF_SEATS, UsualKey};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tables {
    tiles: Vec<TileSymbols>,
    keys: &'static [UsualKey],
    keys_of_seats: [[&'static str; 4]; MAX_PLAYERS],
    maps: Vec<BundledFile>,
    configs: Vec<BundledFile>,
    frame_microseconds: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TileSymbols {
    kind: TileKind,
    /// In a fenced map. The first is the one that is written.
    symbols: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BundledFile {
    name: &'static str,
    /// Under `maps/`.
    file: &'static str,
    title: &'static str,
}

impl Tables {
    pub(crate) fn new() -> Tables {
        let files = |extension: &str| {
            let entry = |&(file, title): &(&'static str, &'static str)| {
                Some(BundledFile { name: file.strip_suffix(extension)?, file, title })
            };
            bundled::INDEX.iter().filter_map(entry).collect()
        };
        let symbols =
            |&kind: &TileKind| TileSymbols { kind, symbols: kind.spellings(Alphabet::Fenced) };
        Tables {
            tiles: TileKind::VARIANTS.iter().map(symbols).collect(),
            keys: KEYS,
            keys_of_seats: KEYS_OF_SEATS,
            maps: files(".txt"),
            configs: files(".cfg"),
            frame_microseconds: FRAME_MICROSECONDS,
        }
    }
}

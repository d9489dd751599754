//! A tile layer's numbers, however they are packed.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use zlib_rs::{InflateConfig, ReturnCode};

use super::{Attributes, Group, Tile, TiledMap, damaged, tile_at};
use crate::basics::diagnostic::{Place, plural};
use crate::basics::grid::Pos;
use crate::format::foreign::legend::plain_number;
use crate::format::foreign::{Refusal, refusal};
use crate::format::text::quote;

/// Makes the library tell zlib from gzip by the header.
const ZLIB_OR_GZIP: InflateConfig = InflateConfig { window_bits: 15 + 32 };

/// The tiles of a layer, or of a chunk of an infinite one, as the file has them.
pub(super) enum Data<'a> {
    Numbers(Vec<(&'a str, Place)>),
    Base64 { text: &'a str, compression: Option<String>, place: Place },
}

/// The top four bits flip or turn the tile's picture.
pub(super) fn unflipped(number: u32) -> u32 {
    number & (u32::MAX >> 4)
}

impl TiledMap {
    /// `area` is the layer or the chunk, which has the width and the height.
    pub(super) fn tiles(
        &mut self,
        area: &impl Attributes,
        group: Group,
        data: Data,
    ) -> Result<Vec<Tile>, Refusal> {
        let own = tile_at(area.pair(["width", "height"])?);
        let size = Some(own).filter(|own| own.x > 0 && own.y > 0).or(self.size);
        let size =
            size.ok_or_else(|| damaged(area.place(), "a layer has no width or no height"))?;
        let count = (size.x as usize).saturating_mul(size.y as usize);
        self.room = self.room.checked_sub(count).ok_or_else(|| {
            let message = "its layers hold more tiles than 64 of 256 × 256 do, which is the limit";
            refusal(area.place(), message.into(), "Delete what is no part of the maze.")
        })?;
        let numbers = match data {
            Data::Numbers(numbers) => {
                numbers.into_iter().map(read_number).collect::<Result<_, _>>()?
            }
            Data::Base64 { text, compression, place } => {
                let bytes = unpack(text, compression.as_deref(), 4 * count, place)?;
                let numbers = bytes.as_chunks().0.iter();
                Vec::from_iter(numbers.map(|&bytes| (u32::from_le_bytes(bytes), place)))
            }
        };
        if numbers.len() != count {
            let (found, Pos { x, y }) = (plural(numbers.len(), "tile"), size);
            return Err(damaged(area.place(), &format!("a layer of {x} × {y} has {found}")));
        }
        let start = area.pair(["x", "y"])?;
        let corner = tile_at(
            [0, 1].map(|axis| start[axis] + group.offset[axis] / self.tile_size[axis] + 0.5),
        );
        let tile = |(index, (number, place)): (i32, (u32, Place))| Tile {
            pos: Pos::new(corner.x + index % size.x, corner.y + index / size.x),
            number: unflipped(number),
            place,
        };
        Ok((0..).zip(numbers).map(tile).filter(|tile| tile.number != 0).collect())
    }
}

fn read_number((text, place): (&str, Place)) -> Result<(u32, Place), Refusal> {
    let not_a_tile = |_| damaged(place, &format!("{} is no tile's number", quote(text)));
    let bare = text.trim_matches('"');
    Ok((plain_number(bare).as_deref().unwrap_or(bare).parse().map_err(not_a_tile)?, place))
}

/// Inflates no more than the `length` that the layer's size calls for.
fn unpack(
    text: &str,
    compression: Option<&str>,
    length: usize,
    place: Place,
) -> Result<Vec<u8>, Refusal> {
    let packed = BASE64_STANDARD.decode(String::from_iter(text.split_ascii_whitespace()));
    let packed = packed.map_err(|_| damaged(place, "a layer's tiles are not base64"))?;
    match compression {
        None | Some("") => Ok(packed),
        Some(kind @ ("zlib" | "gzip")) => {
            let mut bytes = vec![0; length];
            match zlib_rs::decompress_slice(&mut bytes, &packed, ZLIB_OR_GZIP) {
                (inflated, ReturnCode::Ok) => Ok(inflated.to_vec()),
                (_, ReturnCode::BufError) => {
                    Err(damaged(place, "a layer has more tiles than its width and height allow"))
                }
                _ => Err(damaged(place, &format!("a layer's tiles are not {kind}"))),
            }
        }
        Some(kind) => Err(unread_format(place, "compressed", kind)),
    }
}

pub(super) fn unread_format(place: Place, how: &str, kind: &str) -> Refusal {
    let message = format!("this layer is {how} with {}, which Wakka does not read", quote(kind));
    let hint = "In Tiled's Map Properties, set Tile Layer Format to CSV, and save it again.";
    refusal(place, message, hint)
}

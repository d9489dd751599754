//! Maps from the editor Tiled.
//!
//! `tmj` reads its JSON and `tmx` its XML into the same `TiledMap`, and `data` unpacks a layer's
//! tiles for both. `layers` then picks the layer that is the maze, and lays the others on it.

mod data;
mod layers;
pub(super) mod tmj;
pub(super) mod tmx;

use super::legend::own_meaning;
use super::{Refusal, refusal};
use crate::basics::diagnostic::Place;
use crate::basics::grid::Pos;
use crate::format::text::{label, quote};
use crate::maze::MAX_SIDE;

const MOST_LAYERS: usize = 64;
const LONGEST_NAME: usize = 40;
/// Tiles and objects lie no further out, so that sums of their places cannot overflow.
const FARTHEST: f64 = 1e6;

/// The named values of a JSON object or an XML element, which Tiled calls the same in both.
trait Attributes {
    fn text(&self, name: &str) -> Option<String>;
    fn place(&self) -> Place;

    fn number(&self, name: &str) -> Result<Option<f64>, Refusal> {
        let read = |text: String| {
            text.trim().parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| {
                damaged(self.place(), &format!("its `{name}` is {}, and no number", quote(&text)))
            })
        };
        self.text(name).map(read).transpose()
    }

    fn pair(&self, [x, y]: [&str; 2]) -> Result<[f64; 2], Refusal> {
        Ok([self.number(x)?.unwrap_or(0.0), self.number(y)?.unwrap_or(0.0)])
    }

    fn name(&self, name: &str) -> Option<String> {
        self.text(name).map(|text| label(&text, LONGEST_NAME)).filter(|text| !text.is_empty())
    }

    fn is_visible(&self) -> bool {
        !matches!(self.text("visible").as_deref(), Some("0" | "false"))
    }
}

fn damaged(place: Place, cause: &str) -> Refusal {
    refusal(place, format!("this Tiled map is damaged: {cause}"), "Save it again from Tiled.")
}

fn too_large(place: Place, width: i32, height: i32) -> Refusal {
    let message = format!("the map is {width} × {height} tiles; the limit is 256 × 256");
    refusal(place, message, "Remove some rows or columns.")
}

fn tile_set(place: Place) -> Refusal {
    let message = "this is a tile set from Tiled, not a map".into();
    refusal(place, message, "Choose the map that uses it: a .tmj or .tmx file.")
}

/// The tile that a point lies on, which is measured in tiles.
fn tile_at(point: [f64; 2]) -> Pos {
    let [x, y] = point.map(|length| length.clamp(-FARTHEST, FARTHEST).floor() as i32);
    Pos::new(x, y)
}

struct TiledMap {
    place: Place,
    /// In tiles. An infinite map has none.
    size: Option<Pos>,
    /// In pixels.
    tile_size: [f64; 2],
    /// Each tile set's first number, and the point by which its tiles are placed as objects.
    anchors: Vec<(u32, [f64; 2])>,
    /// From the bottom up.
    layers: Vec<Layer>,
    /// How many more tiles may be unpacked.
    room: usize,
}

/// What a group passes on to the layers in it.
#[derive(Clone, Copy)]
struct Group {
    is_visible: bool,
    /// In pixels.
    offset: [f64; 2],
    depth: usize,
}

impl Group {
    const TOP: Group = Group { is_visible: true, offset: [0.0; 2], depth: 0 };

    fn enter(self, layer: &impl Attributes) -> Result<Group, Refusal> {
        const DEEPEST: usize = 16;
        if self.depth == DEEPEST {
            let message = format!("its groups of layers are more than {DEEPEST} deep");
            return Err(refusal(layer.place(), message, "Move the layers out of the groups."));
        }
        let [x, y] = layer.pair(["offsetx", "offsety"])?;
        Ok(Group {
            is_visible: self.is_visible && layer.is_visible(),
            offset: [self.offset[0] + x, self.offset[1] + y],
            depth: self.depth + 1,
        })
    }
}

struct Layer {
    name: String,
    place: Place,
    is_visible: bool,
    content: Content,
}

enum Content {
    /// The layer's tiles that are not empty.
    Tiles(Vec<Tile>),
    Objects(Vec<Object>),
}

#[derive(Clone, Copy)]
struct Tile {
    pos: Pos,
    number: u32,
    place: Place,
}

struct Object {
    /// `None` for one that marks no single tile, or has nothing to be called by.
    mark: Option<(Pos, String)>,
    place: Place,
}

impl TiledMap {
    fn new(map: &impl Attributes) -> Result<TiledMap, Refusal> {
        let place = map.place();
        if let Some(kind) = map.text("orientation").filter(|kind| kind != "orthogonal") {
            let message =
                format!("this Tiled map is {}, and a maze has square tiles", quote(&kind));
            return Err(refusal(
                place,
                message,
                "In Map Properties, make its Orientation Orthogonal.",
            ));
        }
        let is_infinite = matches!(map.text("infinite").as_deref(), Some("1" | "true"));
        let size = Some(tile_at(map.pair(["width", "height"])?))
            .filter(|size| !is_infinite && size.x > 0 && size.y > 0);
        if let Some(size) = size.filter(|size| size.x.max(size.y) > MAX_SIDE as i32) {
            return Err(too_large(place, size.x, size.y));
        }
        let tile_size = map.pair(["tilewidth", "tileheight"])?.map(|side| side.max(1.0));
        let room = MOST_LAYERS * MAX_SIDE * MAX_SIDE;
        Ok(TiledMap { place, size, tile_size, anchors: Vec::new(), layers: Vec::new(), room })
    }

    fn add_tile_set(&mut self, set: &impl Attributes) -> Result<(), Refusal> {
        let alignment = set.text("objectalignment").filter(|word| word != "unspecified");
        let alignment = alignment.as_deref().unwrap_or("bottomleft");
        let along = |start, end| match (alignment.contains(start), alignment.contains(end)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let first = set.number("firstgid")?.unwrap_or(1.0) as u32;
        self.anchors.push((first, [along("left", "right"), along("top", "bottom")]));
        Ok(())
    }

    fn add_layer(
        &mut self,
        layer: &impl Attributes,
        group: Group,
        content: Content,
    ) -> Result<(), Refusal> {
        let place = layer.place();
        if self.layers.len() == MOST_LAYERS {
            let message = format!("this Tiled map has more than the limit of {MOST_LAYERS} layers");
            return Err(refusal(place, message, "Delete those that are no part of the maze."));
        }
        let name = layer.name("name").unwrap_or_else(|| format!("Layer {}", self.layers.len() + 1));
        self.layers.push(Layer { name, place, is_visible: group.is_visible, content });
        Ok(())
    }

    /// `is_drawing` is for a polygon, a line or a text.
    fn object(
        &self,
        object: &impl Attributes,
        group: Group,
        is_drawing: bool,
    ) -> Result<Object, Refusal> {
        let number = object.number("gid")?.map(|gid| data::unflipped(gid as u32));
        let anchor = number.map_or([0.0; 2], |number| {
            let set = self.anchors.partition_point(|(first, _)| *first <= number);
            self.anchors[..set].last().map_or([0.0, 1.0], |(_, anchor)| *anchor)
        });
        let mut size = object.pair(["width", "height"])?;
        if number.is_some() && size == [0.0; 2] {
            size = self.tile_size;
        }
        let [across, down] = [0, 1].map(|axis| (0.5 - anchor[axis]) * size[axis]);
        let (sine, cosine) = object.number("rotation")?.unwrap_or(0.0).to_radians().sin_cos();
        let to_middle = [across * cosine - down * sine, across * sine + down * cosine];
        let origin = object.pair(["x", "y"])?;
        let middle = [0, 1].map(|axis| {
            (group.offset[axis] + origin[axis] + to_middle[axis]) / self.tile_size[axis]
        });
        // An actor's picture is often twice the size of a tile. Anything larger is an area.
        let is_area = is_drawing || (0..2).any(|axis| size[axis] > 2.0 * self.tile_size[axis]);
        let words = ["class", "type", "name"].map(|name| object.name(name));
        let words = || words.iter().flatten().cloned();
        let meaning = words().find_map(|word| own_meaning(&word)).map(|kind| kind.name().into());
        let symbol = meaning.or(number.map(|number| number.to_string())).or_else(|| words().next());
        // Its template's file would say by which corner it is placed.
        let is_known = number.is_some() || object.text("template").is_none();
        let symbol = symbol.filter(|_| is_known && !is_area && object.is_visible());
        Ok(Object { mark: symbol.map(|symbol| (tile_at(middle), symbol)), place: object.place() })
    }
}

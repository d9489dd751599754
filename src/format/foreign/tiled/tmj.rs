//! Tiled's JSON.

use super::data::{Data, unread_format};
use super::{Attributes, Content, Group, Tile, TiledMap, damaged, layers, tile_set};
use crate::basics::diagnostic::Place;
use crate::format::foreign::Refusal;
use crate::format::foreign::grid::Grid;
use crate::format::foreign::json::{Fields, Json};

struct Record<'a> {
    fields: Fields<'a>,
    place: Place,
}

impl<'a> Record<'a> {
    fn of(value: Json<'a>) -> Option<Record<'a>> {
        Some(Record { fields: value.fields()?, place: value.place() })
    }

    fn list(&self, name: &str) -> Vec<Record<'a>> {
        let items = self.fields.get(name).and_then(|list| list.items());
        items.into_iter().flatten().filter_map(Record::of).collect()
    }

    fn is(&self, kind: &str) -> bool {
        self.text("type").is_some_and(|own| own == kind)
    }
}

impl Attributes for Record<'_> {
    fn text(&self, name: &str) -> Option<String> {
        let value = self.fields.get(name).filter(|value| value.source() != "null")?;
        Some(value.read().unwrap_or_else(|| value.source().into()))
    }

    fn place(&self) -> Place {
        self.place
    }
}

/// `None` for JSON that is not Tiled's.
pub(in crate::format::foreign) fn read(root: Json) -> Option<Result<Grid, Refusal>> {
    let root = Record::of(root)?;
    let layers = root.list("layers");
    let is_tiled = |layer: &Record| ["tilelayer", "objectgroup"].iter().any(|kind| layer.is(kind));
    let has_tiles = root.fields.contains_key("tilewidth") && root.fields.contains_key("layers");
    if root.is("tileset") {
        Some(Err(tile_set(root.place)))
    } else {
        (has_tiles || layers.iter().any(is_tiled)).then(|| read_map(&root, &layers))
    }
}

fn read_map(root: &Record, layers: &[Record]) -> Result<Grid, Refusal> {
    let mut map = TiledMap::new(root)?;
    root.list("tilesets").iter().try_for_each(|set| map.add_tile_set(set))?;
    read_layers(&mut map, layers, Group::TOP)?;
    layers::flatten(&map)
}

fn read_layers(map: &mut TiledMap, layers: &[Record], outer: Group) -> Result<(), Refusal> {
    for layer in layers {
        let group = outer.enter(layer)?;
        let has = |name: &str| layer.fields.contains_key(name);
        if has("layers") {
            read_layers(map, &layer.list("layers"), group)?;
        } else if has("objects") {
            let object = |object: &Record| {
                let shapes = ["polygon", "polyline", "text"];
                map.object(
                    object,
                    group,
                    shapes.iter().any(|&name| object.fields.contains_key(name)),
                )
            };
            let objects = layer.list("objects").iter().map(object).collect::<Result<_, _>>()?;
            map.add_layer(layer, group, Content::Objects(objects))?;
        } else if has("chunks") {
            let mut tiles = Vec::new();
            for chunk in layer.list("chunks") {
                tiles.extend(read_tiles(map, layer, &chunk, group)?);
            }
            map.add_layer(layer, group, Content::Tiles(tiles))?;
        } else if has("data") || layer.is("tilelayer") {
            let tiles = read_tiles(map, layer, layer, group)?;
            map.add_layer(layer, group, Content::Tiles(tiles))?;
        }
    }
    Ok(())
}

fn read_tiles(
    map: &mut TiledMap,
    layer: &Record,
    area: &Record,
    group: Group,
) -> Result<Vec<Tile>, Refusal> {
    let data =
        area.fields.get("data").ok_or_else(|| damaged(area.place, "a layer has no `data`"))?;
    if let Some(items) = data.items() {
        let numbers = items.iter().map(|item| (item.source(), item.place()));
        return map.tiles(area, group, Data::Numbers(numbers.collect()));
    }
    if let Some(encoding) = layer.text("encoding").filter(|encoding| encoding != "base64") {
        return Err(unread_format(data.place(), "encoded", &encoding));
    }
    let (text, compression) = (area.text("data").unwrap_or_default(), layer.text("compression"));
    map.tiles(area, group, Data::Base64 { text: &text, compression, place: data.place() })
}

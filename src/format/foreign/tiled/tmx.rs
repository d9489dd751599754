//! Tiled's XML.

use roxmltree::{Node, ParsingOptions};

use super::data::{Data, unread_format};
use super::{Attributes, Content, Group, Tile, TiledMap, damaged, layers, tile_set};
use crate::basics::diagnostic::Place;
use crate::format::foreign::document::Document;
use crate::format::foreign::grid::Grid;
use crate::format::foreign::{Refusal, refusal};
use crate::format::printable;

#[derive(Clone, Copy)]
struct Element<'a> {
    node: Node<'a, 'a>,
    document: &'a Document,
}

impl<'a> Element<'a> {
    fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    fn children(self) -> impl Iterator<Item = Element<'a>> {
        self.node.children().filter(Node::is_element).map(move |node| Element { node, ..self })
    }

    fn all(self, tag: &str) -> impl Iterator<Item = Element<'a>> {
        self.children().filter(move |child| child.tag() == tag)
    }

    /// The text in it, and where that starts in the file.
    fn content(self) -> (&'a str, usize) {
        let text = self.node.children().find(Node::is_text);
        text.map_or(("", self.node.range().start), |text| {
            (text.text().unwrap_or_default(), text.range().start)
        })
    }
}

impl Attributes for Element<'_> {
    fn text(&self, name: &str) -> Option<String> {
        self.node.attribute(name).map(String::from)
    }

    fn place(&self) -> Place {
        self.document.place(self.node.range().start)
    }
}

/// `None` for XML that is not Tiled's.
pub(in crate::format::foreign) fn read(document: &Document) -> Option<Result<Grid, Refusal>> {
    let source = document.source();
    // Early versions of Tiled name a DTD. Entities, which they never use, could swell without bound.
    let options = ParsingOptions { allow_dtd: !source.contains("<!ENTITY"), ..Default::default() };
    let tree = match roxmltree::Document::parse_with_options(source, options) {
        Ok(tree) => tree,
        Err(error) => return source.contains("<map").then(|| Err(syntax_error(document, &error))),
    };
    let root = Element { node: tree.root_element(), document };
    let is_tiled = root.node.has_attribute("tilewidth") || root.all("layer").next().is_some();
    match root.tag() {
        "tileset" => Some(Err(tile_set(root.place()))),
        "map" if is_tiled => Some(read_map(root)),
        _ => None,
    }
}

fn syntax_error(document: &Document, error: &roxmltree::Error) -> Refusal {
    use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
    let (place, cause) = if matches!(error, UnclosedRootNode | UnexpectedEndOfStream) {
        (document.place(document.source().len()), "it ends before all its tags are closed".into())
    } else {
        let (at, words) = (error.pos(), error.to_string());
        let start = document.place_of(document.line(at.row as usize));
        let cause = words.replace(&format!(" at {at}"), "");
        let place = Place { column: start.column + at.col - 1, ..start };
        (place, cause.chars().take(100).map(printable).collect::<String>())
    };
    let message = format!("this XML cannot be read: {cause}");
    refusal(place, message, "Mend it here, or save the file again.")
}

fn read_map(root: Element) -> Result<Grid, Refusal> {
    let mut map = TiledMap::new(&root)?;
    root.all("tileset").try_for_each(|set| map.add_tile_set(&set))?;
    read_layers(&mut map, root, Group::TOP)?;
    layers::flatten(&map)
}

fn read_layers(map: &mut TiledMap, parent: Element, outer: Group) -> Result<(), Refusal> {
    for layer in parent.children() {
        let group = outer.enter(&layer)?;
        match layer.tag() {
            "group" => read_layers(map, layer, group)?,
            "objectgroup" => {
                let object = |object: Element| {
                    let is_shape =
                        |part: Element| ["polygon", "polyline", "text"].contains(&part.tag());
                    map.object(&object, group, object.children().any(is_shape))
                };
                let objects = layer.all("object").map(object).collect::<Result<_, _>>()?;
                map.add_layer(&layer, group, Content::Objects(objects))?;
            }
            "layer" => {
                let data = layer.all("data").next();
                let data = data.ok_or_else(|| damaged(layer.place(), "a layer has no `data`"))?;
                let mut tiles = Vec::new();
                for chunk in data.all("chunk") {
                    tiles.extend(read_tiles(map, data, chunk, chunk, group)?);
                }
                // An infinite layer with nothing drawn on it has no chunk.
                let has_own =
                    data.all("tile").next().is_some() || !data.content().0.trim().is_empty();
                if has_own || map.size.is_some() && data.all("chunk").next().is_none() {
                    tiles = read_tiles(map, data, layer, data, group)?;
                }
                map.add_layer(&layer, group, Content::Tiles(tiles))?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// `data` names the encoding, `area` has the size, and the tiles stand in `holder`.
fn read_tiles(
    map: &mut TiledMap,
    data: Element,
    area: Element,
    holder: Element,
    group: Group,
) -> Result<Vec<Tile>, Refusal> {
    let (text, start) = holder.content();
    let data = match data.node.attribute("encoding") {
        None => {
            let tiles = holder.all("tile");
            let numbers =
                tiles.map(|tile| (tile.node.attribute("gid").unwrap_or("0"), tile.place()));
            Data::Numbers(numbers.collect())
        }
        // It is one list of numbers, in which line ends and quotes have no part.
        Some("csv") => {
            let numbers = text.split(',').map(str::trim_ascii).filter(|number| !number.is_empty());
            let offset = |number: &str| start + number.as_ptr().addr() - text.as_ptr().addr();
            Data::Numbers(
                numbers.map(|number| (number, data.document.place(offset(number)))).collect(),
            )
        }
        Some("base64") => {
            Data::Base64 { text, compression: data.text("compression"), place: data.place() }
        }
        Some(encoding) => return Err(unread_format(data.place(), "encoded", encoding)),
    };
    map.tiles(&area, group, data)
}

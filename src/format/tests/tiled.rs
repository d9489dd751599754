//! Maps from Tiled, in JSON and in XML.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::saved_grids::{CLEAN, MAZE, accept, assert_clean, refused};
use super::*;
use crate::format::foreign::import::Import;

pub(super) const LAYERS: &str = include_str!("../../../tests/grids/layers.tmx");

fn numbers() -> Vec<u32> {
    CLEAN.chars().filter_map(|digit| digit.to_digit(10)).collect()
}

/// The maze with other numbers for these.
fn recoloured(changes: &[(u32, u32)]) -> Vec<u32> {
    let changed =
        |number| changes.iter().find(|(from, _)| *from == number).map_or(number, |to| to.1);
    numbers().into_iter().map(changed).collect()
}

fn packed(numbers: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    let window_bits = if compression == "gzip" { 15 + 16 } else { 15 };
    let config = zlib_rs::DeflateConfig { window_bits, ..Default::default() };
    let mut room = vec![0; zlib_rs::compress_bound(bytes.len()) + 32];
    let (deflated, _) = zlib_rs::compress_slice(&mut room, &bytes, config);
    BASE64_STANDARD.encode(if compression.is_empty() { &bytes } else { &deflated[..] })
}

fn layer(name: &str, data: impl Into<Value>) -> Value {
    json!({ "type": "tilelayer", "name": name, "width": 9, "height": 5, "data": data.into() })
}

fn with(mut record: Value, name: &str, value: impl Into<Value>) -> Value {
    record[name] = value.into();
    record
}

fn map_of(layers: &[Value]) -> Value {
    json!({ "type": "map", "width": 9, "height": 5, "tilewidth": 16, "tileheight": 16, "layers": layers })
}

fn tmj(layers: &[Value]) -> String {
    map_of(layers).to_string()
}

fn tmx(attributes: &str, data: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map width=\"9\" height=\"5\" tilewidth=\"8\" tileheight=\"8\" {attributes}>\n\
         <layer name=\"A &amp; B\" width=\"9\" height=\"5\">\n{data}\n</layer>\n</map>\n"
    )
}

fn csv(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

/// Its tiles, and what it says of its layers.
#[track_caller]
fn outcome(source: &str) -> (String, String) {
    let map = accept(source);
    (tiles(&map), map.warnings().iter().map(|warning| &*warning.message).collect())
}

#[test]
fn every_format_of_a_layer_reads_the_same_however_its_tiles_are_flipped() {
    let flipped: Vec<u32> =
        (0..).zip(numbers()).map(|(at, number)| number | (at % 16) << 28).collect();
    assert_clean(&tmj(&[layer("Maze", &flipped[..])]));
    assert_clean(&tmx("", &format!("<data encoding=\"csv\">\n{}\n</data>", csv(&flipped))));
    let plain: String = flipped.iter().map(|number| format!("<tile gid=\"{number}\"/>")).collect();
    let doctype = "?>\n<!DOCTYPE map SYSTEM \"map.dtd\">";
    assert_clean(&format!(
        "\n{}",
        tmx("", &format!("<data>{plain}</data>")).replace("?>", doctype)
    ));
    for compression in ["", "zlib", "gzip"] {
        let text = packed(&flipped, compression);
        let encoded = with(layer("Maze", &*text), "encoding", "base64");
        assert_clean(&tmj(&[with(encoded, "compression", compression)]).replace('/', "\\/"));
        let data =
            format!("<data encoding=\"base64\" compression=\"{compression}\">\n {text}\n</data>");
        assert_clean(&tmx("", &data));
    }
}

#[test]
fn the_layer_that_was_taken_is_named_everywhere() {
    let source = tmx("", &format!("<data encoding=\"csv\">{}</data>", csv(&numbers())));
    assert_eq!(accept(&source).layer.as_deref(), Some("A & B"));
    assert_says(&refusal(&source), "this 9 × 5 maze, from the layer `A & B`, needs a legend");
    let import = Import::new(LAYERS.as_bytes()).unwrap();
    let preview = import.preview(import.guess());
    assert_eq!(
        (preview.layer.as_deref(), tiles(&load(&preview.text))),
        (Some("Bricks"), MAZE.into())
    );
    assert_says(&described(&preview.problems), "the maze is the layer `Bricks`, with");
}

#[test]
fn dots_and_actors_on_layers_of_their_own_join_the_walls() {
    let account = "the maze is the layer `Bricks`, with `Actors`, `Food` added. Left out: `Torches`, `Ground`";
    assert_eq!(outcome(LAYERS), (MAZE.into(), account.into()));
    let ground = layer("Ground", recoloured(&[(2, 4), (3, 4), (5, 4), (9, 4)]));
    let things = layer("Things", recoloured(&[(1, 0)]));
    let account = "the maze is the layer `Ground`, with `Things` added";
    assert_eq!(outcome(&tmj(&[ground, things])), (MAZE.into(), account.into()));
}

#[test]
fn backgrounds_decoration_and_hidden_layers_leave_the_maze_alone() {
    let grass: Vec<u32> = (0..45).map(|at| if at % 4 == 0 { 21 } else { 20 }).collect();
    let sparks: Vec<u32> = (0..45).map(|at| if at % 4 == 0 { 30 } else { 0 }).collect();
    let draft = layer("Old walls", recoloured(&[(3, 2)]));
    let source = tmj(&[
        json!({ "type": "imagelayer", "name": "Sky" }),
        layer("Grass", grass),
        json!({ "type": "group", "visible": false, "layers": [draft] }),
        layer("Tile Layer 1", numbers()),
        layer("Sparks", sparks),
        layer("Fog", vec![8; 45]),
    ]);
    let account =
        "the maze is the layer `Tile Layer 1`. Left out: `Fog`, `Sparks`, `Old walls`, `Grass`";
    assert_eq!(outcome(&source), (MAZE.into(), account.into()));
    let chosen = tmj(&[layer("Walls", recoloured(&[(3, 2)])), layer("Maze", numbers())]);
    assert_eq!(outcome(&chosen).0, MAZE);
}

#[test]
fn an_object_stands_on_the_tile_under_its_middle() {
    let player =
        json!({ "name": "Pac", "type": "Player", "x": 16, "y": 16, "width": 16, "height": 16 });
    let source = |ghost: &Value, tile_sets: Value| {
        let others = [
            json!({ "gid": 7, "x": 0, "y": 16, "width": 16, "height": 16 }),
            json!({ "name": "house", "x": 16, "y": 16, "width": 112, "height": 48 }),
            json!({ "name": "route", "x": 40, "y": 24, "polyline": [] }),
        ];
        let objects = [&[player.clone(), ghost.clone()], &others[..]].concat();
        let actors = json!({ "type": "objectgroup", "name": "Actors", "objects": objects });
        let map = map_of(&[layer("Maze", recoloured(&[(9, 2), (5, 2)])), actors]);
        with(map, "tilesets", tile_sets).to_string()
    };
    let tile = |x, y| json!({ "gid": 5u32 | 1 << 31, "x": x, "y": y, "width": 16, "height": 16 });
    let centred = json!([{ "firstgid": 1 }, { "firstgid": 5, "objectalignment": "center" }, { "firstgid": 7 }]);
    for (ghost, tile_sets) in [
        (json!({ "class": "ghost", "point": true, "x": 70.5, "y": 55.25 }), json!([])),
        (json!({ "name": "Ghost", "x": 56, "y": 40, "width": 32, "height": 32 }), json!([])),
        (tile(64, 64), json!([{ "firstgid": 1 }])),
        (with(tile(64, 48), "rotation", 90), json!([])),
        (tile(72, 52), centred),
    ] {
        let account = "the maze is the layer `Maze`, with 2 of the 5 objects of `Actors` added";
        assert_eq!(outcome(&source(&ghost, tile_sets)), (MAZE.into(), account.into()), "{ghost}");
    }
}

#[test]
fn an_infinite_map_or_a_larger_one_is_cut_down_to_its_maze() {
    let at = |x: i32, y: i32| {
        let is_inside = (-4..5).contains(&x) && (-2..3).contains(&y);
        if is_inside { numbers()[((y + 2) * 9 + x + 4) as usize] } else { 0 }
    };
    let square = |x, y| Vec::from_iter((0..256).map(|index| at(x + index % 16, y + index / 16)));
    let corners = [(-16, -16), (0, -16), (-16, 0), (0, 0)];
    let chunks = corners.map(|(x, y)| {
        json!({ "x": x, "y": y, "width": 16, "height": 16, "data": packed(&square(x, y), "zlib") })
    });
    let endless = json!({ "type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": chunks });
    assert_clean(&with(map_of(&[endless]), "infinite", true).to_string());
    let chunks = corners.map(|(x, y)| {
        format!(
            "<chunk x=\"{x}\" y=\"{y}\" width=\"16\" height=\"16\">{}</chunk>",
            csv(&square(x, y))
        )
    });
    assert_clean(&tmx(
        "infinite=\"1\"",
        &format!("<data encoding=\"csv\">\n{}</data>", chunks.concat()),
    ));
    let roomy = with(with(layer("Maze", square(-7, -7)), "width", 16), "height", 16);
    assert_clean(&with(with(map_of(&[roomy]), "width", 16), "height", 16).to_string());
}

#[test]
fn what_is_not_read_is_refused_with_its_cause() {
    let maze = || layer("Maze", numbers());
    let compressed =
        |kind: &str, text: &str| tmj(&[with(layer("Maze", text), "compression", kind)]);
    let huge = with(with(layer("Maze", "AAAA"), "width", 1 << 30), "height", 1 << 30);
    let chunk = |x| json!({ "x": x, "width": 9, "height": 5, "data": numbers() });
    let far_apart = json!({ "type": "tilelayer", "chunks": [chunk(0), chunk(900_000)] });
    let nested = (0..20).fold(maze(), |inner, _| json!({ "type": "group", "layers": [inner] }));
    let entity = LAYERS.replace("<map", "<!DOCTYPE map [<!ENTITY a \"b\">]><map");
    for (source, cause) in [
        (compressed("zstd", "AAAA"), "compressed with `zstd`, which Wakka does not read"),
        (compressed("zlib", "AAAA"), "a layer's tiles are not zlib"),
        (compressed("", "?"), "a layer's tiles are not base64"),
        (
            compressed("gzip", &packed(&[1; 100_000], "gzip")),
            "more tiles than its width and height",
        ),
        (tmj(&[layer("Maze", &numbers()[1..])]), "a layer of 9 × 5 has 44 tiles"),
        (tmj(&[maze()]).replace(",5,", ",-5,"), "`-5` is no tile's number"),
        (tmj(&[with(maze(), "width", "wide")]), "its `width` is `wide`, and no number"),
        (tmj(&[huge]), "more tiles than 64 of 256 × 256"),
        (tmj(&vec![maze(); 65]), "more than the limit of 64 layers"),
        (tmj(&[nested]), "more than 16 deep"),
        (tmj(&[layer("Maze", vec![0; 45])]), "no tile layer with anything on it"),
        (with(map_of(&[far_apart]), "infinite", true).to_string(), "900009 × 5 tiles; the limit"),
        (with(map_of(&[maze()]), "width", 257).to_string(), "257 × 5 tiles; the limit"),
        (tmx("orientation=\"hexagonal\"", ""), "2:1 this Tiled map is `hexagonal`"),
        (tmx("", "<data encoding=\"hex\">01</data>"), "4:1 this layer is encoded with `hex`"),
        (
            tmx("", "<data encoding=\"csv\">\n1,1,\n1,x</data>"),
            "6:3 this Tiled map is damaged: `x`",
        ),
        (tmx("", "<data></date>"), "4:7 this XML cannot be read: expected 'data' tag, not 'date'"),
        (LAYERS.replace("</map>", ""), "it ends before all its tags are closed"),
        (entity, "this XML cannot be read"),
        (tmj(&[maze()]).replace("9,2", "9 2"), "this JSON cannot be read: expected `,` or `]`"),
        ("<tileset name=\"a\"/>".into(), "this is a tile set from Tiled"),
        (json!({ "type": "tileset" }).to_string(), "this is a tile set from Tiled"),
    ] {
        assert_says(&refused(&source), cause);
    }
}

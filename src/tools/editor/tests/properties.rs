use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{self, RngSeed, TestRunner};

use super::*;
use crate::basics::grid::{Dir, Pixel};
use crate::format::write;
use crate::maze::Tile;
use crate::{Config, Map, Simulation};

const CASES: u32 = 500;

#[derive(Clone, Debug)]
enum Edit {
    Stroke(Tool, u8, Mirror, Vec<(i32, i32)>),
    Resize(i32, i32),
    /// Puts these characters in place of the one at this share of the text.
    Type(u16, &'static str),
    Dot,
    Undo,
    Redo,
}

fn edits(typing: u32) -> impl Strategy<Value = Vec<Edit>> {
    let tool = select(&[Tool::Pencil, Tool::Line, Tool::Rectangle, Tool::Block, Tool::Fill]);
    let mirror = select(&[Mirror::None, Mirror::LeftRight, Mirror::TopBottom, Mirror::Both]);
    let stroke = (tool, select(b"###   ..@XPGTT5"), mirror, vec((-2..30, -2..33), 1..4));
    let typed = select(&["", "#", " ", "|", "-", "---", "\n", "\r", "é", "P", "//", "=", "\0"]);
    let edit = prop_oneof![
        12 => stroke.prop_map(|(tool, symbol, mirror, path)| Edit::Stroke(tool, symbol, mirror, path)),
        1 => (3..40, 3..40).prop_map(|(width, height)| Edit::Resize(width, height)),
        typing => (any::<u16>(), typed).prop_map(|(share, typed)| Edit::Type(share, typed)),
        3 => select(&[Edit::Dot, Edit::Undo, Edit::Redo]),
    ];
    vec(edit, 1..10)
}

fn apply(draft: &mut Draft, edit: &Edit) {
    match *edit {
        Edit::Stroke(tool, symbol, mirror, ref path) => draft.draw(tool, symbol, mirror, path),
        Edit::Resize(width, height) => draft.resize(width, height).unwrap(),
        Edit::Type(share, typed) => {
            let mut text: Vec<char> = draft.text().chars().collect();
            let at = (text.len() * usize::from(share)) >> 16;
            text.splice(at..=at, typed.chars());
            let text: String = text.into_iter().collect();
            draft.set_text(&text);
            assert_eq!(draft.text(), text);
        }
        Edit::Dot => assert_eq!(draft.dot_corridors().is_ok(), draft.symbols().contains(&b'P')),
        Edit::Undo => draft.undo(),
        Edit::Redo => draft.redo(),
    }
}

fn runner() -> TestRunner {
    TestRunner::new(test_runner::Config {
        cases: CASES,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })
}

fn starts() -> impl Strategy<Value = String> {
    let mut room = Draft::blank(21, 17).unwrap();
    room.dot_corridors().unwrap();
    select(vec![ARCADE.to_owned(), room.text().to_owned()])
}

/// Plays ten seconds with nobody in a wall, and tells whether the player scored.
fn plays(map: &Map) -> bool {
    let mut game = Simulation::new(map, &Config::default(), 1);
    for frame in 0..600 {
        game.step(Some(Dir::from_index(frame / 23)));
        for (x, y) in game.ghosts().into_iter().chain([game.player()]) {
            let pos = Pixel { x, y }.tile();
            assert!(!map.maze.contains(pos) || map.maze.tile(pos) != Tile::Wall);
        }
    }
    game.score() > 0
}

#[test]
fn an_edited_map_that_passes_its_checks_reads_back_equal_and_plays() {
    let (passed, scored) = (Cell::new(0), Cell::new(0));
    let check = |(start, edits): (String, Vec<Edit>)| {
        let mut draft = Draft::open(&start);
        for edit in edits.iter() {
            apply(&mut draft, edit);
        }
        if draft.problems().iter().any(|problem| problem.is_error()) {
            return Ok(());
        }
        let map = Map::parse(draft.text()).unwrap();
        prop_assert_eq!((map.maze.width, &*map.maze.symbols()), (draft.width(), draft.symbols()));
        prop_assert_eq!(&Map::parse(write::fenced(&map.maze)).unwrap().maze, &map.maze);
        passed.set(passed.get() + 1);
        scored.set(scored.get() + u32::from(plays(&map)));
        Ok(())
    };
    runner().run(&(starts(), edits(1)), check).unwrap();
    println!("{} of {CASES} passed their checks; {} scored", passed.get(), scored.get());
    assert!(passed.get() > CASES / 3 && scored.get() > passed.get() / 2);
}

#[test]
fn whatever_is_typed_and_painted_the_text_shows_the_tiles_and_undo_returns() {
    let check = |(start, edits): (String, Vec<Edit>)| {
        let mut draft = Draft::open(&start);
        for edit in &edits {
            apply(&mut draft, edit);
            if !draft.version.is_unreadable {
                let reopened = Draft::open(draft.text());
                prop_assert_eq!(reopened.rows(), draft.rows());
            }
        }
        let is_on_grid = |pos: &Pos| draft.version.sheet.canvas.get(*pos).is_some();
        prop_assert!(draft.problems().iter().flat_map(|found| &found.tiles).all(is_on_grid));
        for _ in edits.iter() {
            draft.undo();
        }
        prop_assert_eq!(draft.text(), start);
        Ok(())
    };
    runner().run(&(starts(), edits(12)), check).unwrap();
}

#[test]
fn painting_never_leaves_an_error_in_the_section() {
    let check = |edits: Vec<Edit>| {
        let mut draft = Draft::open(ARCADE);
        for edit in edits.iter() {
            apply(&mut draft, edit);
        }
        let mark = draft.text().lines().position(|line| line == "[wakka]").unwrap() as u32;
        prop_assert_eq!(draft.problems().into_iter().find(|found| found.line > mark), None);
        Ok(())
    };
    runner().run(&edits(0), check).unwrap();
}

//! Seeded properties: parsers never panic, and what is written reads back the same.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::inputs::{self, seeded};
use super::section::{EVERYTHING, HOUSED};
use super::*;
use crate::config::SETTINGS;
use crate::format::foreign::import::Import;
use crate::format::{Format, write};

fn check_both_parsers(bytes: &[u8]) {
    let is_well_formed = |found: &Diagnostic| {
        let is_printable = !found.to_string().chars().any(|c| c.is_control() && c != '\n');
        found.line > 0 && found.column > 0 && !found.hint.is_empty() && is_printable
    };
    let map = Map::parse(bytes).inspect(check_map_reads_back).map(|map| map.warnings);
    let config =
        Config::parse(bytes).inspect(check_config_reads_back).map(|config| config.warnings);
    if let Ok(import) = Import::new(bytes) {
        let preview = import.preview(import.guess());
        assert_eq!(preview.tiles.len(), preview.width * preview.height);
        // What the view shows is what the pasted legend gives.
        let pasted = Map::parse_by(bytes, &preview.legend.parse().unwrap());
        assert_eq!(pasted.is_ok(), !preview.problems.iter().any(Diagnostic::is_error));
        assert!(pasted.iter().all(|map| map.canonical_text() == preview.text), "{preview:?}");
    }
    for outcome in [map, config] {
        let (Ok(found) | Err(found)) = &outcome;
        assert_eq!(found.iter().any(Diagnostic::is_error), outcome.is_err());
        assert!(found.iter().all(is_well_formed), "{found:?}");
    }
}

fn check_map_reads_back(map: &Map) {
    let text = map.canonical_text();
    let again = load(&text);
    assert_eq!(again.maze, map.maze, "{text}");
    assert_eq!(again.canonical_text(), text);
}

fn check_config_reads_back(config: &Config) {
    let again = load_config(config.spell_out());
    assert_eq!(again.strategies(), config.strategies());
    for setting in SETTINGS {
        assert_eq!(again.spell(setting), config.spell(setting), "{}", setting.name);
    }
    assert_eq!(again.spell_out(), config.spell_out());
}

fn good_files() -> Vec<String> {
    let mut files: Vec<String> = MAPS.into_iter().chain([SIX, NAMED]).map(String::from).collect();
    files.push(format!("{HOUSED}{EVERYTHING}"));
    files.extend(super::foreign::spellings_of_digits());
    files.extend(super::saved_grids::CASES.map(String::from));
    files.push(super::tiled::LAYERS.into());
    files
}

fn telling_byte() -> impl Strategy<Value = u8> {
    prop_oneof![4 => select(&b"-|#.@PGXgho%0129 \n\r\t=;,/[]"[..]), 1 => any::<u8>()]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn random_bytes(bytes in prop_oneof![vec(any::<u8>(), 0..200), vec(telling_byte(), 0..200)]) {
        check_both_parsers(&bytes);
    }

    #[test]
    fn damaged_files(
        file in select(good_files()),
        edits in vec((any::<Index>(), 0..12usize, vec(telling_byte(), 0..3)), 1..4),
    ) {
        let mut bytes = file.into_bytes();
        for (at, cut, insert) in edits {
            let at = at.index(bytes.len() + 1);
            // Mostly the length is kept, so that many of the files still load.
            let cut = if cut < 8 { insert.len() } else { (cut - 8).pow(3) };
            bytes.splice(at..bytes.len().min(at + cut), insert);
        }
        check_both_parsers(&bytes);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_map_reads_back_and_converts(text in inputs::map()) {
        let map = load(text);
        check_map_reads_back(&map);
        for format in [Format::Hw6, Format::Lay] {
            let written = write::convert(&map, format).text;
            let other = load(&written);
            prop_assert_eq!(other.format, format);
            prop_assert_eq!(other.maze.ghosts.len(), map.maze.ghosts.len());
            prop_assert_eq!(&write::convert(&other, format).text, &written);
            check_map_reads_back(&other);
        }
    }

    #[test]
    fn any_board_reads_back_however_sparse(
        (height, width) in (1..6usize, 2..6usize),
        mut symbols in vec(select(&b"       ###..ghoS"[..]), 25),
        places in any::<[Index; 2]>(),
    ) {
        symbols.truncate(height * width);
        let player = places[0].index(symbols.len());
        let dot = (player + 1 + places[1].index(symbols.len() - 1)) % symbols.len();
        (symbols[player], symbols[dot]) = (b'P', b'.');
        let rows = symbols.chunks(width).map(|row| String::from_utf8_lossy(row) + "\n");
        let text = format!("{height} {width}\n{}", rows.collect::<String>());
        prop_assert_eq!(load(&text).canonical_text(), text);
    }

    #[test]
    fn any_config_reads_back(text in inputs::config()) {
        check_config_reads_back(&load_config(text));
    }
}

/// A pack of random maps, each with some of the lines that a section can add.
fn packs() -> impl Strategy<Value = (String, usize)> {
    const OF_COVER: &[&str] = &[
        "title = A # 1",
        "author = Me",
        "preset = kids",
        "lives = 3",
        "mode = 1",
        "game = turns",
        "// note",
    ];
    const OF_MAZE: &[&str] = &[
        "tip = Mind |#.#| and --- too",
        "theme = ember",
        "author = You",
        "par_time = 1:05",
        "dot_color = #FA0",
        "ghosts = pink, pack",
        "bonus = fixed",
        "difficulty = 3",
        "ghost_speed = 70%",
        "search = dijkstra",
    ];
    let maze = (inputs::map(), vec(select(OF_MAZE), 0..4)).prop_map(|(map, lines)| {
        let map = write::fenced(&load(map).maze);
        format!(
            "{map}{}{}\n",
            if map.contains("[wakka]") { "" } else { "[wakka]\n" },
            lines.join("\n")
        )
    });
    (vec(select(OF_COVER), 0..4), vec(maze, 1..5)).prop_map(|(header, mazes)| {
        (format!("[wakka pack]\n{}\n{}", header.join("\n"), mazes.concat()), mazes.len())
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_pack_reads_back_whole_and_in_pieces((text, count) in packs()) {
        let facts = |file: &crate::format::MapFile| {
            let mazes = file.mazes.iter().map(|map| (map.maze.clone(), map.about.clone(), map.rules.clone()));
            (file.header.clone(), mazes.collect::<Vec<_>>())
        };
        let pack = super::packs::load_pack(&text);
        prop_assert_eq!(pack.mazes.len(), count);
        prop_assert_eq!(facts(&super::packs::load_pack(pack.canonical_text())), facts(&pack));
        let (header, mazes) = crate::format::pack::cut_up(&text).unwrap();
        prop_assert_eq!(facts(&super::packs::load_pack(header + &mazes.join("\n"))), facts(&pack));
    }

    #[test]
    fn no_bytes_in_a_pack_panic_its_reader(
        (text, _) in packs(),
        changes in vec((any::<Index>(), vec(prop_oneof![any::<u8>(), select(&b"\n\r|-[]=#P"[..])], 0..6), 0..40_usize), 1..6),
    ) {
        let mut bytes = text.into_bytes();
        for (place, noise, removed) in changes {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), noise);
        }
        match crate::format::MapFile::parse(&bytes, &Config::default()) {
            Ok(file) => prop_assert!(!file.mazes.is_empty()),
            Err(found) => prop_assert!(found.iter().any(Diagnostic::is_error)),
        }
    }
}

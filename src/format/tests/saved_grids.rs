//! Grids as spreadsheets and programs save them: each reads as the clean one, or is refused.

use super::*;
use crate::format::foreign::import::Import;
use crate::format::text::Text;
use crate::format::{is_config, signs};

pub(super) const CLEAN: &str = include_str!("../../../tests/grids/clean.csv");
pub(super) const MAZE: &str = "#########/#P..#..@#/#.#.#.#.#/#...G...#/#########";
const LEGEND: &str = "1=wall,2=dot,3=energizer,9=player,5=ghost,other=floor";
const CELL_A_LINE: &str = include_str!("../../../tests/grids/cells-on-their-own-lines.json");
pub(super) const CASES: [&str; 6] = [
    include_str!("../../../tests/grids/blank-line.csv"),
    include_str!("../../../tests/grids/empty-columns.csv"),
    include_str!("../../../tests/grids/empty-rows.csv"),
    include_str!("../../../tests/grids/row-and-column-numbers.csv"),
    include_str!("../../../tests/grids/tiled.tmj"),
    CLEAN,
];

pub(super) fn read(source: &str) -> Result<Map, Vec<Diagnostic>> {
    Map::parse_by(source.as_bytes(), &LEGEND.parse().unwrap())
}

#[track_caller]
pub(super) fn accept(source: &str) -> Map {
    assert!(!is_config(source.as_bytes()), "{source}");
    read(source).unwrap_or_else(|found| panic!("{source}\n{}", described(&found)))
}

#[track_caller]
pub(super) fn assert_clean(source: &str) {
    let map = accept(source);
    assert_eq!((&*tiles(&map), &*described(map.warnings())), (MAZE, ""), "{source}");
}

/// The error, which is the same with a legend, with none, and on the page.
#[track_caller]
pub(super) fn refused(source: &str) -> String {
    let found = read(source).map(|map| tiles(&map)).expect_err(source);
    assert_eq!(Map::parse(source).err().as_ref(), Some(&found), "{source}");
    assert_eq!(Import::new(source.as_bytes()).err().as_ref(), Some(&found), "{source}");
    assert!(!is_config(source.as_bytes()), "{source}");
    described(&found)
}

fn each_row(source: &str, change: impl Fn(usize, &str) -> String) -> String {
    source.lines().enumerate().map(|(y, row)| change(y, row) + "\n").collect()
}

fn with_line(source: &str, before: usize, line: &str) -> String {
    let mut lines: Vec<&str> = source.lines().collect();
    lines.insert(before, line);
    lines.join("\n") + "\n"
}

fn as_json(source: &str) -> serde_json::Value {
    let cell = |cell: &str| serde_json::json!(cell.parse::<u32>().ok());
    source.lines().map(|row| row.split(',').map(cell).collect::<serde_json::Value>()).collect()
}

#[test]
fn each_case_reads_as_the_clean_file_and_is_offered_a_legend() {
    for source in CASES {
        assert_clean(source);
        let guess = Map::parse(source).unwrap_err().remove(0).legend;
        assert_eq!(guess.unwrap(), "1=wall,2=dot,3=energizer,9=player,5=ghost", "{source}");
        assert_says(&config_refusal(source), "this is a map, not a config file");
    }
}

#[test]
fn an_empty_row_changes_nothing_wherever_it_stands() {
    for (separator, empty) in [
        (",", ""),
        (",", "  "),
        (",", ",,,,,,,,"),
        (",", ",,,,,,,,,,,,\n,,,,,,,,,,,,\n\n,,,,,,,,,,,,"),
        (",", r#""","","","","","","","","""#),
        (";", ";;;;;;;;"),
        ("\t", "\t\t\t\t\t\t\t\t"),
        (" ", ""),
        ("", ""),
        ("", "  \n"),
    ] {
        let source = CLEAN.replace(',', separator);
        (0..=5).for_each(|before| assert_clean(&with_line(&source, before, empty)));
        assert_clean(&with_line(&with_line(&source, 4, empty), 2, empty));
        assert_clean(&each_row(&source, |_, row| format!("{row}\n{empty}")));
    }
}

#[test]
fn margins_labels_and_titles_go_in_any_combination() {
    type RowLabel = fn(usize) -> String;
    let labellings: [(&str, RowLabel); 7] = [
        ("", |_| String::new()),
        ("0,1,2,3,4,5,6,7,8\n", |_| String::new()),
        ("", |y| format!("{},", y + 1)),
        (",1,2,3,4,5,6,7,8,9\n", |y| format!("{},", y + 1)),
        (",A,B,C,D,E,F,G,H,I\n", |y| format!("{},", 5 - y)),
        ("y/x,0,1,2,3,4,5,6,7,8\n", |y| format!("{y},")),
        (",V1,V2,V3,V4,V5,V6,V7,V8,V9\n", |y| format!("row {y},")),
    ];
    for (header, label) in labellings {
        let labelled = format!("{header}{}", each_row(CLEAN, |y, row| label(y) + row));
        for (left, right) in [("", ""), (",", ""), ("", ","), (",,", ",,,,,,,,,,,,,,,,,,,,")] {
            let sheet = each_row(&labelled, |_, row| format!("{left}{row}{right}"));
            let empty = ",".repeat(sheet.lines().last().unwrap().matches(',').count());
            for source in [
                format!("{empty}\n{empty}\n{sheet}{empty}\n{empty}\n{empty}\n"),
                format!("Cave{empty}\n{sheet}{empty}\nAnn{empty}\n"),
                format!("My first maze{empty}\nv2{empty}\n{empty}\n{sheet}"),
                with_line(&sheet, 3, &empty),
                sheet,
            ] {
                [",", ";", "\t"]
                    .iter()
                    .for_each(|separator| assert_clean(&source.replace(',', separator)));
            }
        }
    }
}

#[test]
fn labels_go_from_any_side_and_from_grids_without_commas() {
    let digits = CLEAN.replace(',', "");
    let numbered = CASES[3];
    for source in [
        each_row(CLEAN, |y, row| format!("{y},{row},{y}")) + ",0,1,2,3,4,5,6,7,8,\n",
        format!("{numbered}5,,,,,,,,,\n6,,,,,,,,,\n"),
        numbered.replace(',', "  "),
        as_json(numbered).to_string(),
        format!(" 012345678\n{}", each_row(&digits, |y, row| format!("{y}{row}"))),
        each_row(&digits, |y, row| format!("{:2} {row}", y + 8)),
        each_row(&digits, |y, row| format!("{}: {row}", y + 8)),
    ] {
        assert_clean(&source);
    }
    let low = ",0,1,2,3,4,5,6,7\n0,1,1,1,1,1,1,1,1\n1,1,9,2,2,2,2,5,1\n2,1,1,1,1,1,1,1,1\n";
    assert_eq!(tiles(&accept(low)), "########/#P....G#/########");
    let pieces = "6,4,4,4,4,4,4\n7,9,2,2,2,2,4\n8,4,4,4,4,4,4\n";
    assert_eq!(refused(pieces), "error 1:1 this column may hold tiles, or the numbers of the rows");
}

#[test]
fn notes_beside_the_maze_and_a_spacer_column_are_no_tiles() {
    let notes = ["Legend,", "1,wall", "2,a small dot", ",", ","];
    assert_clean(&each_row(CLEAN, |y, row| format!("{row},,{}", notes[y])));
    assert_clean(&each_row(CLEAN, |_, row| format!("{},{}", &row[..6], &row[6..])));
    assert_clean(&each_row(CLEAN, |y, row| format!("{row}{}", [" // top", ""][y.min(1)])));
    let twice = each_row(CLEAN, |_, row| format!("{row},,{row}"));
    assert_eq!(
        refused(&twice),
        "error 1:19 this empty column may part two mazes, or stand inside one"
    );
}

#[test]
fn where_floor_is_an_empty_cell_only_what_lies_outside_the_wall_goes() {
    let tunnel = CLEAN.replace("1,2,2,2,5,2,2,2,1", ",2,,2,5,2,2,2,");
    let sheet = each_row(&tunnel, |_, row| format!(",{row},,")) + ",,,,,,,,,,,\n";
    for source in [&tunnel, &sheet, &with_line(&tunnel, 2, "")] {
        assert_eq!(tiles(&accept(source)), MAZE.replace("#...G...#", " . .G... "), "{source}");
    }
    let may_be_floor = |place, what| {
        format!("error {place} this empty {what} may be floor, or no part of the maze")
    };
    assert_eq!(refused(&with_line(&tunnel, 2, ",,,,,,,,")), may_be_floor("3:1", "row"));
    let spaced = "1111111\n19 2221\n\n12 2251\n1111111\n";
    assert_eq!(refused(spaced), may_be_floor("3:1", "row"));
    let field = "1,,,,2,\n,9,2,2,,1\n,1,1,,2,\n2,,,5,,1\n";
    assert_eq!(tiles(&accept(field)), "#   . / P.. #/ ## . /.  G #");
    assert_eq!(refused(&format!("{field},,,,,\n")), may_be_floor("5:1", "row"));
    assert_eq!(
        refused(&each_row(field, |_, row| format!(",{row}"))),
        may_be_floor("1:1", "column")
    );
}

#[test]
fn an_empty_line_ends_a_maze_only_where_its_wall_has_closed() {
    let small = "1,1,1,1,1,1,1,1,1\n1,9,2,2,2,2,2,5,1\n1,1,1,1,1,1,1,1,1\n";
    for (source, line) in [(format!("{small}\n{}", CASES[0]), 1), (format!("{CLEAN}\n{small}"), 7)]
    {
        let map = accept(&source);
        let warning = "only the largest grid is read, which leaves out 3 rows beyond an empty line";
        assert_eq!(tiles(&map), MAZE);
        assert_eq!(described(map.warnings()), format!("warning {line}:1 {warning}"));
    }
    assert_eq!(tiles(&accept(&format!("{CLEAN}\n").repeat(80))), MAZE);
    let field = "0,0,1,0,2\n0,9,1,2,0\n0,0,0,2,0\n\n1,1,0,0,0\n0,2,0,5,0\n0,0,0,1,0\n";
    assert_eq!(refused(field), "error 4:1 this empty line may end the maze, or stand inside it");
}

#[test]
fn a_mistyped_cell_is_refused_and_does_not_cut_the_maze_off() {
    let source = CLEAN.replace("2,5,2", "2,5 2");
    assert_eq!(refused(&source), "error 4:9 `5 2` stands where one cell should");
}

#[test]
fn csv_is_read_by_its_rules() {
    assert_clean(&format!("A 5\" maze\n{}", each_row(CLEAN, |_, row| format!("\"{row}\""))));
    assert_clean(&CLEAN.replace("2,1\n", "2.0,1.00\n"));
    assert_clean(&CLEAN.replace('9', "９").replace('2', "2.000000000000000000e+00"));
    let source = CLEAN.replace('2', "\",\"").replace('3', "\"\"\"\"");
    let legend = "1.0=wall,comma=dot,\"=energizer,9=player,5=ghost".parse().unwrap();
    assert_eq!(tiles(&Map::parse_by(source.as_bytes(), &legend).unwrap()), MAZE);
}

#[test]
fn json_reads_the_same_in_every_shape_and_layout() {
    let rows: Vec<&str> = CLEAN.lines().collect();
    let digits: Vec<String> = rows.iter().map(|row| row.replace(',', "")).collect();
    let flat: Vec<u32> = digits.concat().chars().filter_map(|digit| digit.to_digit(10)).collect();
    for value in [
        as_json(CLEAN),
        as_json(CASES[1]),
        as_json(CASES[2]),
        serde_json::json!(rows),
        serde_json::json!(digits),
        serde_json::json!({ "map": digits.join("\n") }),
        serde_json::json!({ "name": "é [1, 2, 3]", "width": 9, "cells": flat }),
        serde_json::json!({ "levels": [{ "lives": 3, "width": 9, "maze": as_json(CLEAN) }] }),
    ] {
        assert_clean(&value.to_string());
        assert_clean(&format!("```json\n// The maze\n{value:#}\n```\n"));
        assert_clean(&format!("\n{value:#}\n"));
    }
    assert_clean(&as_json(CLEAN).to_string().replacen("],", "],[],", 2));
}

#[test]
fn a_cell_on_each_line_reads_in_json_and_in_source_and_keeps_its_place() {
    let wide =
        "#################/#P..#..@........#/#.#.#.#.........#/#...G...........#/#################";
    for source in [
        CELL_A_LINE.into(),
        CELL_A_LINE.replace('"', ""),
        format!("const maze = {CELL_A_LINE};"),
        CELL_A_LINE.replace('"', "'"),
    ] {
        assert_eq!(tiles(&accept(&source)), wide, "{source}");
        let twice = read(&source.replace('5', "9")).unwrap_err();
        assert_eq!(described(&twice), "error 64:5 the map has 2 players");
    }
}

#[test]
fn json_that_is_broken_or_holds_no_maze_says_so() {
    let cut_off = &CELL_A_LINE[..CELL_A_LINE.rfind('[').unwrap()];
    let cause = "this JSON cannot be read: it ends before all its brackets are closed";
    assert_eq!(refused(cut_off), format!("error 77:4 {cause}"));
    let slip = "{\n  \"é\": 3 4\n}";
    assert_eq!(refused(slip), "error 2:10 this JSON cannot be read: expected `,` or `}`");
    let nested = as_json(CLEAN).to_string().replace('5', "[5]");
    assert_eq!(refused(&nested), "error 1:71 `[5]` stands where one cell should");
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    for source in
        ["[\n1,\n80,\n7,\n9,\n20,\n35\n]", "{\"lives\": 3}", "<?xml version=\"1.0\"?><a/>", &deep]
    {
        assert_eq!(refused(source), "error 1:1 no map was found in this file");
    }
}

#[test]
fn a_build_without_the_importer_takes_none_of_them_for_a_config() {
    use crate::format::without_foreign;
    let is_grid = |source: &str| {
        without_foreign::grid_start(&Text::decode(source.as_bytes()).unwrap()).is_some()
    };
    let text = Text::decode(CLEAN.as_bytes()).unwrap();
    let refusal =
        without_foreign::add_guesses(&text, crate::format::read(&text, true)).unwrap_err();
    assert!(refusal.iter().all(|problem| problem.legend.is_none()));
    let quoted = CLEAN.replace('1', "\"101\"");
    for source in CASES.into_iter().chain([CELL_A_LINE, super::tiled::LAYERS, &quoted]) {
        assert!(is_grid(source), "{source}");
    }
    let headed = format!("[settings]\n{SIX}");
    let configs = crate::basics::bundled::CONFIGS.iter().map(|(_, text)| *text);
    for source in configs.chain([SIX, NAMED, &headed, "1\n100\n10\n10\n10\n100\n"]) {
        assert!(!is_grid(source) && is_config(source.as_bytes()), "{source}");
    }
}

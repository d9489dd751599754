//! Fenced maps.

use super::*;
use crate::basics::grid::Pos;
use crate::maze::Tile;

#[track_caller]
fn assert_reads_as_the_fixture(text: &str) {
    let map = load(text);
    assert_eq!(tiles(&map), FENCED_TILES, "{text}");
    assert_eq!(map.warnings().len(), load(FENCED).warnings().len(), "{text}");
}

#[test]
fn the_legend() {
    let maze = load(fenced("#####/#PG@#/#X. #/#####")).maze;
    let inside = [(1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (3, 2), (4, 2)];
    let expected =
        [Tile::Floor, Tile::Floor, Tile::Energizer, Tile::Gate, Tile::Dot, Tile::Floor, Tile::Wall];
    assert_eq!(inside.map(|(x, y)| maze.tile(Pos::new(x, y))), expected);
    assert_eq!((maze.player, maze.ghosts[0].pos), (Pos::new(1, 1), Pos::new(2, 1)));
}

#[test]
fn it_needs_one_player_a_ghost_and_a_dot() {
    assert_eq!(refusal(fenced("###/ .G/###")), "error 2:2 the map has no player");
    assert_eq!(refusal(fenced("###/P.G/#P#")), "error 4:3 the map has 2 players");
    assert_eq!(refusal(fenced("###/P. /###")), "error 2:2 the map has no ghost");
    assert_eq!(refusal(fenced("###/P@G/###")), "error 2:2 the map has no dot, only energizers");
    assert_says(&refusal(fenced("   /   /   ")), "no player");
}

#[test]
fn it_is_at_least_three_by_three() {
    assert_eq!(tiles(&load(fenced("###/P.G/###"))), "###/P.G/###");
    assert_says(&refusal(fenced("P.G/###")), "3 × 2 tiles; the least is 3 × 3");
    assert_says(&refusal(fenced("P./G#/##")), "2 × 3 tiles; the least is 3 × 3");
}

#[test]
fn rows_or_the_whole_map_may_share_a_line() {
    assert_reads_as_the_fixture(&FENCED.replace('\n', ""));
    assert_reads_as_the_fixture(&FENCED.replace('\n', " "));
    assert_reads_as_the_fixture(&FENCED.replace('\n', "      "));
    assert_reads_as_the_fixture(&FENCED.replacen('\n', "", 3));
}

#[test]
fn any_text_may_stand_outside_the_fence() {
    let notes =
        ["a note", "P G #.@", "well-known", "a - b -- c", "so---called", "a --- b", "--- note ---"];
    for note in notes.into_iter().chain(["this | that", "see |here| too", "příliš"]) {
        assert_reads_as_the_fixture(&FENCED.replace('\n', &format!(" {note}\n")));
        assert_reads_as_the_fixture(&FENCED.replace('\n', &format!("\n{note}\n")));
        assert_reads_as_the_fixture(&format!(
            "{note} {}",
            FENCED.replace('\n', &format!("\n{note} "))
        ));
    }
}

#[test]
fn a_legend_with_bars_may_stand_before_it() {
    assert_reads_as_the_fixture(&format!("Map |#1|\n{FENCED}"));
    assert_reads_as_the_fixture(&format!("| # | wall\n| . | dot\n| P | you\n{FENCED}"));
    assert_reads_as_the_fixture(&format!("Key\n------\n| # | wall |\n| . | dot |\n{FENCED}"));
}

#[test]
fn of_several_maps_the_first_is_used() {
    for second in [fenced("###/P.G/###"), fenced("######/P.G.../######"), "-----\n|?".into()] {
        assert_eq!(tiles(&load(format!("{FENCED}{second}"))), FENCED_TILES);
        assert_reads_as_the_fixture(&format!("{FENCED}\nAnother\n{second}").replace('\n', " "));
    }
    assert_says(&refusal(FENCED.replace('P', " ") + FENCED), "no player");
}

#[test]
fn a_row_of_the_wrong_width_is_an_error() {
    let with_row = |row| refusal(FENCED.replace("| .#X# |", row));
    assert_eq!(with_row("| .#X#|"), "error 4:7 this row is 5 wide, but the fence is for 6");
    assert_eq!(with_row("| .#X#  |"), "error 4:8 this row is 7 wide, but the fence is for 6");
    for row in ["|XXX|", "||", "|   |", "|#abc#|"] {
        assert_says(&with_row(row), "wide, but the fence is for 6");
    }
}

#[test]
fn a_fence_of_the_wrong_length_is_one_error() {
    let found = refusal(FENCED.replace("--------", "---------"));
    assert_eq!(found, "error 1:1 the fence is for rows 7 wide, but every row is 6 wide");
}

#[test]
fn a_missing_fence_or_bar_is_named() {
    assert_eq!(refusal(&FENCED[9..]), "error 1:2 the top fence is missing");
    assert_eq!(refusal(&FENCED[..FENCED.len() - 9]), "error 6:8 the bottom fence is missing");
    assert_eq!(refusal(FENCED.replace("@#|", "@#")), "error 3:8 this row lacks a |");
    assert_eq!(refusal(FENCED.replace("|#P", "#P")), "error 3:1 this row lacks a |");
}

#[test]
fn a_bottom_fence_of_another_length_warns() {
    let text = fenced("###/P.G/###").replace("|\n-----", "|\n---") + &fenced("####/P..G/####");
    assert_says(&warnings(text), "warning 5:1 the bottom fence is 3 long, unlike the top one");
}

#[test]
fn rows_padded_by_a_web_page_lose_their_spaces() {
    let map = load("------\n| # # # # |\n| P. G # |\n| ### |\n------\n");
    assert_eq!(tiles(&map), "####/P.G#/####");
    assert_says(&described(map.warnings()), "every row is wider than the fence");
    let one_fits = "------\n|####|\n| P. G # |\n| #### |\n------\n";
    assert_eq!(refusal(one_fits).lines().count(), 2);
}

#[test]
fn lower_case_reads_as_capitals() {
    assert_reads_as_the_fixture(&FENCED.to_lowercase());
}

#[test]
fn a_tab_is_named() {
    assert_eq!(
        refusal(FENCED.replace("| .", "|\t.")),
        "error 4:2 a tab is not a tile, and stands once"
    );
}

#[test]
fn a_digit_that_stands_twice_is_a_pair_of_teleports() {
    let pairs = load(fenced("######/1P.G19/9.####")).maze.teleports();
    let expected =
        [[(0, 1), (4, 1)], [(5, 1), (0, 2)]].map(|ends| ends.map(|(x, y)| Pos::new(x, y)));
    assert_eq!(pairs.iter().map(|(ends, _)| *ends).collect::<Vec<_>>(), expected);
    assert_eq!(refusal(fenced("####/1P.G/####")), "error 3:2 teleport 1 stands 1 time");
    assert_eq!(refusal(fenced("#22#/2P.G/####")), "error 3:2 teleport 2 stands 3 times");
    assert_eq!(refusal(fenced("####/0P.G/####")), "error 3:2 `0` is not a tile, and stands once");
}

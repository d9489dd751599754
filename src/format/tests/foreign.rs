//! Other games' mazes: finding the grid, legends, and the games that need none.

use super::*;
use crate::format::foreign::Legend;
use crate::format::{Format, is_config};

const DIGITS: [&str; 5] = ["1111111", "1922231", "1211121", "1220051", "1111111"];
const LEGEND: &str = "1=wall,0=floor,2=dot,3=energizer,9=player,5=ghost";
const TILES: &str = "#######/#P...@#/#.###.#/#..  G#/#######";

fn read(source: impl AsRef<[u8]>, legend: &str) -> Result<Map, Vec<Diagnostic>> {
    Map::parse_by(source.as_ref(), &legend.parse().unwrap())
}

#[track_caller]
fn tiles_by(source: &str, legend: &str) -> String {
    tiles(&read(source, legend).unwrap_or_else(|found| panic!("{source}\n{}", described(&found))))
}

/// One maze, in every way that people write a grid.
pub(super) fn spellings_of_digits() -> Vec<String> {
    let rows = |before: &str, between: &str, after: &str| -> Vec<String> {
        let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
        DIGITS.iter().map(|row| format!("{before}{}{after}", cells(row))).collect()
    };
    let mut found: Vec<String> = [
        rows("", "", ""),
        rows("    ", "", ""),
        rows("", " ", ""),
        rows(" ", "   ", " "),
        rows("", "\t", ""),
        rows("", ",", ""),
        rows("", ", ", ","),
        rows("", ";", ""),
        rows("\"", "\",\"", "\""),
        rows("  {", ",", "}, // a row"),
        rows("  '", "", "',"),
    ]
    .iter()
    .map(|lines| lines.join("\n") + "\n")
    .collect();
    found.extend([
        format!("int maze[5][7] = {{{}}};\n", rows("{", ",", "}").join(",\n")),
        format!(
            "const maze = [\n{}];\n",
            rows("  // a row\n  [\n    ", ", ", ",\n  ],\n\n").concat()
        ),
        format!("maze = \"\"\"{}\"\"\"\n", rows("", "", "").join("\n")),
        format!("[{}]\n", rows("[", ",", "]").join(",")),
        format!("[\n{}\n]\n", rows("  [", ", ", "]").join(",\n")),
        format!("[\n{}\n]\n", rows("[\n", ",\n", "\n]").join(",\n")),
        format!("[{}]\n", rows("\"", "", "\"").join(", ")),
        format!("{{\"start\": [[1, 1]], \"rows\": [{}]}}\n", rows("[\"", "\",\"", "\"]").join(",")),
    ]);
    found
}

#[test]
fn a_grid_is_found_however_it_is_written_and_whatever_stands_around_it() {
    for grid in spellings_of_digits() {
        for (above, below) in [
            ("", ""),
            ("5 7\n", "1\n"),
            ("7\n5\n", "\nlives 3\n"),
            ("Level 1\n", "The end\n"),
            ("# width 7\n# height 5\n\n", "# the end\n"),
            ("name,author\nCave,Ann\n", ""),
        ] {
            let source = format!("{above}{grid}{below}");
            for source in [source.replace('\n', "\r\n"), source] {
                let map =
                    read(&source, LEGEND).unwrap_or_else(|found| panic!("{source}{found:#?}"));
                assert_eq!((tiles(&map), map.warnings()), (TILES.into(), &[][..]), "{source}");
                assert!(!is_config(source.as_bytes()), "{source}");
            }
        }
    }
}

#[test]
fn without_a_legend_one_error_lists_the_symbols_and_holds_a_guess() {
    for source in spellings_of_digits() {
        let found = Map::parse(&source).unwrap_err();
        assert_eq!(found.len(), 1, "{source}");
        let symbols =
            "`1` (23 times), `9` (once), `2` (7 times), `3` (once), `0` (2 times), `5` (once)";
        assert_eq!(
            found[0].message,
            format!("this 7 × 5 maze needs a legend for its symbols: {symbols}")
        );
        assert_says(&found[0].to_string(), &format!("--legend '{LEGEND}'"));
        assert_says(&config_refusal(&source), "this is a map, not a config file");
    }
}

#[test]
fn floor_may_be_an_empty_cell_or_a_space_between_spaces() {
    let legend = "W=wall,*=dot";
    for source in ["W,W,W,W\nW,P,,W\nW,,*,W\nW,W,W,W", "W W W W\nW P   W\nW   * W\nW W W W"] {
        assert_eq!(tiles_by(source, legend), "####/#P #/# .#/####", "{source}");
    }
}

#[test]
fn rows_that_lost_their_trailing_spaces_stay_in_the_grid() {
    let source = "*********\n*P......*\n***.*****\n  *.*\n  *.*\n***.*****\n*.......*\n*********";
    let expected =
        "#########/#P......#/###.#####/  #.#    /  #.#    /###.#####/#.......#/#########";
    assert_eq!(tiles_by(source, "*=wall"), expected);
}

#[test]
fn a_row_with_a_cell_missing_warns_and_does_not_split_the_grid() {
    let map = read("1,1,1,1,1\n1,9,2,2,1\n1,2,2,1\n1,2,2,2,1\n1,1,1,1,1", LEGEND).unwrap();
    assert_eq!(tiles(&map), "#####/#P..#/#..##/#...#/#####");
    assert_eq!(described(map.warnings()), "warning 3:8 this row has 4 tiles, unlike the others");
}

#[test]
fn a_maze_drawn_with_lines_is_not_taken_for_a_fenced_one() {
    let source = "+-----+\n|P....|\n|.+-+.|\n|.....|\n+-----+";
    assert_eq!(tiles_by(source, "+=wall,-=wall,|=wall"), "#######/#P....#/#.###.#/#.....#/#######");
    assert_eq!(Map::parse(source).unwrap_err().len(), 1);
    let source = "\"|------|\",\n\"|P..|..|\",\n\"|......|\",\n\"|------|\",";
    assert_eq!(tiles_by(source, "-=wall,|=wall"), "########/#P..#..#/#......#/########");
}

#[test]
fn a_symbol_that_the_legend_leaves_out_is_an_error_unless_there_is_an_other() {
    let source = DIGITS.join("\n");
    let found = described(&read(&source, "1=wall,2=dot,9=player,0=floor").unwrap_err());
    assert_eq!(
        found,
        "error 2:6 the legend does not say what these stand for: `3` (once), `5` (once)"
    );
    assert_eq!(
        tiles_by(&source, "1=wall,2=dot,9=player,other=floor"),
        TILES.replace(['@', 'G'], " ")
    );
}

#[test]
fn a_legend_overrules_our_own_symbols_and_keeps_a_fenced_maps_section() {
    assert_eq!(tiles_by("#####\n#PX.#\n#####", "X=energizer"), "#####/#P@.#/#####");
    let map = read(FENCED.replace('@', "*") + "[wakka]\ntitle = Stars", "*=energizer").unwrap();
    assert_eq!((tiles(&map), &*map.maze.extras.title), (FENCED_TILES.into(), "Stars"));
}

#[test]
fn a_legend_can_add_a_player_dots_and_ghosts() {
    let source = "1111111\n1000001\n1011101\n1000001\n1111111\n1001111\n1111111";
    let with = |additions: &str| read(source, &format!("1=wall,0=floor{additions}"));
    assert_says(&described(&with("").unwrap_err()), "the map has no player");
    assert_says(with(",+player").unwrap_err()[0].hint(), "+dots");
    let rest = "#######/#  ####/#######";
    assert_eq!(
        tiles(&with(",+player,+dots").unwrap()),
        format!("#######/#.....#/#.###.#/#..P..#/{rest}")
    );
    assert_eq!(
        tiles(&with(",+player,+dots,+ghosts").unwrap()),
        format!("#######/#..G..#/#.###.#/#..P..#/{rest}")
    );
}

#[test]
fn a_teleport_stands_twice() {
    assert_eq!(
        tiles_by("WWWWWW\nWT.PTW\nW....W\nWWWWWW", "W=wall,T=teleport"),
        "######/#1.P1#/#....#/######"
    );
    let found = described(&read("WWWWW\nWT.PW\nWWWWW", "W=wall,T=teleport").unwrap_err());
    assert_eq!(found, "error 2:2 `T` stands once, so it cannot be a teleport");
}

#[test]
fn any_symbol_can_be_named_and_the_guess_is_safe_to_paste() {
    let source = "=====\n=P,'=\n=\x1b =\n=====".replace("\x1b ", "\x1b  ");
    let expected = "#####/#P.@#/#G  #/#####";
    assert_eq!(
        tiles_by(&source, "==wall,comma=dot,quote=energizer,U+001B=ghost,space=floor"),
        expected
    );
    assert_eq!(
        tiles_by(&source, "==WALL,,=dot, '=energizer , =floor,other=ghost,P=player"),
        expected
    );
    let guess = Map::parse(&source).unwrap_err().remove(0).legend.unwrap();
    assert!(!guess.contains(['\'', '\x1b']) && read(&source, &guess).is_ok(), "{guess}");
}

#[test]
fn a_bad_legend_says_what_is_wrong() {
    for (legend, cause) in [
        ("1=wal", "`wal` is not a meaning. Did you mean `wall`?"),
        ("1:wall", "`1:wall` is not of the form symbol=meaning"),
        ("1=wall,1=dot", "`1` is given two meanings"),
        ("wall=1", "has its sides swapped"),
        ("1=wall;0=dot", "put commas between them"),
        ("", "it is empty"),
    ] {
        assert_says(&legend.parse::<Legend>().unwrap_err(), cause);
    }
}

#[test]
fn three_families_need_no_legend() {
    let pacai = "{\n  \"name\": \"Tiny\"\n}\n---\n%%%%%%%\n%0.o.9%\n%.%%%1%\n%%%%%%%\n";
    for (source, format, expected) in [
        (pacai, Format::Pacai, "#######/#P.@.G#/#.###G#/#######"),
        ("1111111\n1P0CCG1\n1E11101\n1111111\n", Format::SoLong, "#######/#P ..G#/# ### #/#######"),
        (
            "#######\n#o.P..#\n###-###\n###G###\n#######",
            Format::Plain,
            "#######/#@.P..#/###X###/###G###/#######",
        ),
    ] {
        let map = load(source);
        assert_eq!((map.format, tiles(&map), map.warnings()), (format, expected.into(), &[][..]));
        assert_says(&config_refusal(source), "this is a map");
    }
}

#[test]
fn an_enemy_of_a_so_long_map_is_not_guessed_in_silence() {
    let map = load("1111111\n1P0CCK1\n1E11101\n1111111\n");
    assert_eq!(map.maze.ghosts.len(), 1);
    assert_says(
        &described(map.warnings()),
        "`K`, which stands once, was taken for this so_long map's enemy",
    );
}

#[test]
fn a_dash_beside_an_x_needs_a_legend() {
    let found = Map::parse("#######\n#X.P.X#\n###-###\n###G###\n#######").unwrap_err();
    assert_says(found[0].legend.as_ref().unwrap(), "X=energizer,-=gate");
}

#[test]
fn a_layout_for_two_teams_says_so() {
    let layout = "%%%%%%%%\n%1 .. 2%\n%3 .. 4%\n%%%%%%%%\n";
    let board = format!("{{\"class\": \"capture\"}}\n---\n{}", layout.replace('4', "0"));
    for source in [layout, &board] {
        assert_says(&refusal(source), "layout for two teams");
    }
}

#[test]
fn an_unknown_symbol_is_reported_once_with_its_count_and_what_we_write() {
    let rows = "#######/#*.P.*#/#.###.#/#*.G.*#/#######";
    let lines = rows.replace('/', "\n");
    for (source, ours) in [
        (fenced(rows), "write `@`"),
        (lines.clone(), "write `@`"),
        (lines.replace('#', "%"), "write `o`"),
        (format!("5 7\n{lines}"), "this format has none: a fenced map writes `@`"),
    ] {
        let found = Map::parse(&source).unwrap_err();
        assert_eq!((found.len(), found[0].tiles.len()), (1, 4), "{source}");
        assert_says(&found[0].message, "`*` is not a tile, and stands 4 times");
        assert_says(&found[0].hint, &format!("If `*` means energizer, {ours}."));
    }
}

#[test]
fn prose_tables_and_configs_are_no_mazes() {
    let prose = "It was late when we got to the old house.\nNobody had lived there for a dozen years,\nand the garden had gone back to the wild.\n";
    let table = "name,score,level\nAnn,1200,3\nBo,980,2\nCy,4410,7\n";
    for source in [prose, table] {
        assert_eq!(refusal(source), "error 1:1 no map was found in this file");
    }
    let aligned =
        "0   // mode \n300 // speed\n7   // rest \n9   // fear \n20  // chase\n35  // bonus\n";
    let boxed = format!("##########\n# PACMAN #\n##########\n{NAMED}");
    for source in [aligned, &boxed, "100\n100\n100\n100\n100\n100\n"] {
        assert!(is_config(source.as_bytes()), "{source}");
        assert_eq!(refusal(source), "error 1:1 this is a config file, not a map");
    }
    assert_says(&config_refusal(aligned), "`ghost_speed` must be");
}

#[test]
fn a_grid_past_the_limit_is_told_the_limit() {
    let source = format!("{}\n", "1,1,0,".repeat(100)).repeat(5);
    assert_says(&refusal(&source), "tiles; the limit is 256 × 256");
    assert_says(&described(&read(&source, LEGEND).unwrap_err()), "the limit is 256 × 256");
}

#[test]
fn a_banner_of_comments_is_no_part_of_the_maze() {
    let source =
        "##############\n# Cave, level A\n##############\n\n#######\n#*.P.*#\n#.#.#.#\n#######\n";
    assert_eq!(tiles_by(source, "*=energizer"), "#######/#@.P.@#/#.#.#.#/#######");
}

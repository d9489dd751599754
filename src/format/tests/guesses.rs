//! The guessed legend, on one maze dressed in the symbols of many games.

use super::*;

/// `g` are four ghosts, which some games tell apart.
const MAZE: [&str; 13] = [
    "###################",
    "#@.......#.......@#",
    "#.##.###.#.###.##.#",
    "#.................#",
    "#.##.#       #.##.#",
    "#....# ##X## #....#",
    "####.# #ggg# #.####",
    "    .  #####  .    ",
    "####.#   g   #.####",
    "#....# ##### #....#",
    "#.##.....P.....##.#",
    "#@...###...###...@#",
    "###################",
];

/// The symbols for wall, floor, dot, energizer, gate and player, then one for each ghost.
fn dressed(symbols: &str, separator: &str) -> String {
    let symbols: Vec<&str> = symbols.split('/').collect();
    let mut ghosts = symbols[6..].iter().cycle();
    let mut cell =
        |ours| "# .@XP".find(ours).map_or_else(|| *ghosts.next().unwrap(), |at| symbols[at]);
    MAZE.map(|row| row.chars().map(&mut cell).collect::<Vec<_>>().join(separator)).join("\n")
}

#[track_caller]
fn guessed(source: &str) -> String {
    let found = Map::parse(source).map_or_else(|found| found, |map| map.warnings().to_vec());
    let legend = found.iter().find_map(|found| found.legend.as_ref()).expect(source);
    tiles(&Map::parse_by(source.as_bytes(), &legend.parse().unwrap()).expect(legend))
}

#[test]
fn the_usual_symbols_are_all_guessed() {
    for (symbols, separator) in [
        ("1/0/2/3/4/9/5/6/7/8", " "),
        ("0/2/1/4/3/5/6", ","),
        ("1/4/0/3/2/5/6/7/8/9", ","),
        ("100/0/2/3/1/4/11/12/13/10", " "),
        ("W/ /./O/-/P/G", ""),
        ("X/ /./o/=/C/B/I/K/M", ""),
        ("*/ /./%/-/C/G", ""),
        ("#/ /./*/=/@/1/2/3/4", ""),
        ("█/ /·/●/-/P/G", ""),
        ("=/ /./0/-/P/M", ""),
        ("w/e/d/o/-/p/g", ";"),
        ("wall/floor/dot/energizer/gate/player/ghost", ","),
    ] {
        let source = dressed(symbols, separator);
        assert_eq!(guessed(&source), MAZE.join("/").replace('g', "G"), "{symbols}");
    }
}

#[test]
fn every_piece_of_a_tile_set_is_wall() {
    let pieces =
        ["5444444446", "3211111123", "3154461113", "3178889113", "3111111113", "7444444448"];
    let source = pieces.join("\n").replace("889", "448").replace("7844", "7444");
    let expected = "##########/#@......@#/#.####...#/#.#####..#/#...P....#/##########";
    assert_eq!(guessed(&source).replace('P', "."), expected.replace('P', "."));
}

#[test]
fn a_grid_of_two_digits_gets_a_player_and_dots_whichever_is_wall() {
    let source = "1111111\n1000001\n1011101\n1000001\n1111111";
    let swapped = source.replace('0', "x").replace('1', "0").replace('x', "1");
    for source in [source, &swapped] {
        assert_eq!(guessed(source), "#######/#.....#/#.###.#/#..P..#/#######");
    }
    assert_eq!(guessed("00010\n01010\n01000\n00011"), "...#./.#.#./.#.../..P##");
}

#[test]
fn blank_rows_for_the_score_are_not_the_wall() {
    let blank = "0000000\n";
    let source = format!(
        "{blank}{blank}1111111\n1222221\n1211121\n1211121\n1211121\n1229221\n1111111\n{blank}"
    );
    assert_says(&guessed(&source), "       /#######/#.....#/");
}

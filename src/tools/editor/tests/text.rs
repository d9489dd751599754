use super::*;
use crate::Map;

const ROWS: [&str; 3] = ["#####", "#P.G#", "#####"];

fn marks(text: &str) -> Vec<(String, Vec<(i32, i32)>)> {
    let found = Draft::open(text).problems().into_iter();
    found
        .map(|found| (found.message, found.tiles.iter().map(|at| (at.x, at.y)).collect()))
        .collect()
}

#[test]
fn every_bundled_map_opens_as_it_loads() {
    for (name, text) in crate::basics::bundled::MAPS {
        let (draft, map) = (Draft::open(text), Map::parse(text).unwrap());
        assert_eq!(draft.symbols(), map.maze.symbols(), "{name}");
        assert_eq!(draft.problems(), map.warnings(), "{name}");
    }
    assert_eq!(Draft::open(ARCADE).text(), ARCADE);
}

#[test]
fn other_formats_are_converted_and_say_what_is_lost() {
    let layout = Draft::open("Tiny\n%%%%%\n%P.o%\n%%%%%\n");
    let converted = fenced(&["#####", "#P.@#", "#####"], "ghosts = none");
    assert_eq!((layout.text(), layout.losses()), (&*format!("Tiny\n{converted}"), &[][..]));
    let board = Draft::open("1 3\nP.G\n");
    assert_eq!(board.rows(), ["P.G", "###", "###"]);
    assert!(board.losses()[0].contains("3 × 3") && board.text().contains("letters = 2,0 G"));
    assert_eq!(Draft::open(&ROWS.join("\n")).text(), fenced(&ROWS, ""));
}

#[test]
fn another_format_in_the_pane_stays_until_a_tile_changes() {
    let mut draft = drawn(&ROWS);
    let board = "3 4\n####\nP.G.\n####\n";
    draft.set_text(board);
    assert_eq!((draft.text(), draft.rows()[1], draft.losses()), (board, "P.G.", &[][..]));
    draft.put(b'@', 3, 1);
    assert_eq!(
        draft.text(),
        fenced(&["####", "P.G@", "####"], "game = turns\nedges = solid\nletters = 2,1 G")
    );
}

#[test]
fn maps_with_errors_show_their_tiles() {
    let text = "-------\n|#####|\n|#p?#|\n|#####\n";
    let mut draft = Draft::open(text);
    assert_eq!((draft.text(), draft.rows()), (text, vec!["#####", "#P ##", "#####"]));
    draft.put(b'.', 2, 1);
    assert_eq!(draft.text(), fenced(&["#####", "#P.##", "#####"], ""));
    assert_eq!(Draft::open("%%%%\n%o.%\n%%%%").rows(), ["####", "#@.#", "####"]);
}

#[test]
fn unreadable_text_is_kept_and_the_tiles_wait() {
    let too_wide = fenced(&[&*"#".repeat(257); 3], "");
    for text in ["", "an idea\r\n", &too_wide] {
        assert_eq!(Draft::open(text).text(), text);
        let mut draft = drawn(&ROWS);
        draft.set_text(text);
        assert_eq!((draft.text(), draft.rows()), (text, ROWS.to_vec()));
        assert!(draft.problems()[0].is_error());
        draft.put(b'#', 2, 1);
        assert!(draft.losses()[0].contains("undo brings it back"));
        draft.undo();
        assert_eq!(draft.text(), text);
    }
}

#[test]
fn painting_keeps_all_the_text_around_the_tiles() {
    let text = "Café\n---------\n  ------- top\n  |#####|\n1 |#P.G#| <- here\nbetween\n  |#####|\n  \
                ------- end\nnotes\n[WAKKA]\n  // why\ntitle = 1,2 # 3\n[end]\npar = mine\n";
    let mut draft = drawn(&ROWS);
    draft.set_text(text);
    draft.put(b'@', 2, 1);
    assert_eq!(draft.text(), text.replace("P.G", "P@G"));
    draft.resize(5, 4).unwrap();
    assert_eq!(
        draft.text(),
        text.replace("P.G", "P@G").replace("between\n ", "between\n  |#   #|\n ")
    );
}

#[test]
fn a_map_on_one_line_is_unfolded_by_painting() {
    let mut draft = Draft::open("------- |#####| |#P G#| |#####| ------- bye");
    draft.put(b'.', 2, 1);
    assert_eq!(draft.text(), fenced(&ROWS, "").trim_end().to_owned() + " bye\n");
}

#[test]
fn keystrokes_on_one_line_are_one_step() {
    let map = fenced(&ROWS, "");
    let mut draft = Draft::open(&format!("\n{map}"));
    for (title, end) in [("é", ""), ("éa", ""), ("é", ""), ("è", ""), ("è", "x"), ("è", "xy")]
    {
        draft.set_text(&format!("{title}\n{map}{end}"));
    }
    draft.set_text(&format!("è\n{map}xy pasted"));
    for (title, end) in [("è", "xy"), ("è", ""), ("", "")] {
        draft.undo();
        assert_eq!(draft.text(), format!("{title}\n{map}{end}"));
    }
    assert!(!draft.can_undo());
}

#[test]
fn a_walled_in_dot_is_flagged_until_it_is_mended() {
    let mut draft = drawn(&["#######", "#GP.#.#", "#######"]);
    assert_eq!(draft.problems()[0].tiles, [Pos::new(5, 1)]);
    draft.put(b' ', 4, 1);
    assert_eq!(draft.problems(), []);
}

#[test]
fn problems_are_marked_where_they_have_a_place() {
    let tiles = |text: &str, words: &str| {
        marks(text).into_iter().find(|(message, _)| message.contains(words)).unwrap().1
    };
    let broken = "-----\n|###|\n|P.|\n|#?##|\n-----\n";
    assert_eq!(tiles(broken, "2 wide"), [(0, 1), (1, 1), (2, 1)]);
    assert_eq!(tiles(broken, "4 wide"), [(0, 2), (1, 2), (2, 2)]);
    assert_eq!(tiles(broken, "not a tile"), [(1, 2)]);
    assert_eq!(tiles(broken, "no ghost"), []);
    let pinned = fenced(&ROWS, "slow = 2,1; 2,2\nbonus = 9,9\nplayer = 2,1 left");
    assert_eq!(tiles(&pinned, "slow"), [(2, 2)]);
    assert_eq!(tiles(&pinned, "bonus"), []);
    assert_eq!(tiles(&pinned, "player"), [(2, 1)]);
}

use super::*;

/// The draft's section, which must load.
fn section(draft: &Draft) -> &str {
    assert_eq!(draft.problems().iter().find(|problem| problem.is_error()), None);
    draft.text().split_once("[wakka]\n").unwrap().1
}

fn arcade_section() -> &'static str {
    ARCADE.split_once("[wakka]\n").unwrap().1
}

fn has_line(draft: &Draft, start: &str) -> bool {
    section(draft).lines().any(|line| line.starts_with(start))
}

#[test]
fn an_edit_elsewhere_leaves_the_section_as_typed() {
    let mut draft = Draft::open(ARCADE);
    draft.put(b'.', 3, 2);
    assert_eq!((section(&draft), draft.losses()), (arcade_section(), &[][..]));
}

#[test]
fn the_players_start_follows_him() {
    let mut draft = Draft::open(ARCADE);
    draft.put(b'P', 1, 5);
    assert_eq!(section(&draft), arcade_section().replace("13.5,23 left", "1,5 left"));
    draft.put(b'P', 13, 23);
    assert_eq!(section(&draft), arcade_section());
    draft.put(b'#', 14, 23);
    assert!(has_line(&draft, "player = 13,23 left"));
}

#[test]
fn a_moved_ghost_keeps_its_colour() {
    let mut draft = Draft::open(ARCADE);
    draft.put(b' ', 13, 11);
    assert!(has_line(&draft, "ghosts = 13.5,14 down; 11.5,14 up; 15.5,14 up"));
    draft.put(b'G', 1, 29);
    assert_eq!(section(&draft), arcade_section().replace("13.5,11 left", "1,29 left"));
    draft.put(b'G', 5, 29);
    assert!(section(&draft).contains("15.5,14 up; 5,29 left   // red"));
}

#[test]
fn a_first_ghost_ends_ghosts_none() {
    let mut draft = Draft::open(&fenced(&["P..", "...", "..."], "ghosts = none\ntitle = T"));
    draft.put(b'#', 1, 1);
    assert!(has_line(&draft, "ghosts = none"));
    draft.put(b'G', 2, 2);
    assert_eq!(section(&draft), "title = T\n");
}

#[test]
fn a_broken_house_is_a_comment_until_it_is_mended() {
    let mut draft = Draft::open(ARCADE);
    draft.put(b' ', 10, 14);
    assert!(has_line(&draft, "// door = 13.5,11") && has_line(&draft, "// seats = 13.5,14; "));
    assert!(draft.losses()[0].contains("ghost house"));
    draft.put(b'#', 10, 14);
    assert_eq!((draft.text(), draft.losses()), (ARCADE, &[][..]));
}

#[test]
fn places_that_no_longer_fit_become_comments() {
    let mut draft = Draft::open(ARCADE);
    for (symbol, x, y) in [(b'#', 12, 23), (b'#', 14, 17), (b' ', 0, 13)] {
        draft.put(symbol, x, y);
    }
    assert!(section(&draft).contains("// no_up = 12,23\nno_up = 12,11; 15,11; 15,23\n"));
    assert!(section(&draft).contains("// straight = 0,14\nstraight = 27,14\n"));
    assert!(has_line(&draft, "// bonus = 13.5,17") && has_line(&draft, "door = "));
    assert_eq!(draft.losses().len(), 1);
}

#[test]
fn a_change_of_tiles_drops_par_but_typing_does_not() {
    let text = fenced(&["P..", "...", "..G"], "par = 9\ntitle = T");
    let mut draft = Draft::open(&text);
    draft.set_text(&text.replace("= T", "= U"));
    assert!(has_line(&draft, "par = 9"));
    draft.put(b'#', 1, 1);
    assert_eq!(section(&draft), "title = U\n");
    assert!(draft.losses()[0].starts_with("par"));
    draft.undo();
    assert!(has_line(&draft, "par = 9"));
}

#[test]
fn resizing_carries_corners_and_tunnel_ends_along() {
    let mut draft = Draft::open(ARCADE);
    draft.resize(30, 35).unwrap();
    let moved = arcade_section()
        .replace("27,14", "29,14")
        .replace("25,-4; 2,-4; 27,31; 0,31", "27,-4; 2,-4; 29,35; 0,35");
    assert_eq!(section(&draft), moved);
}

#[test]
fn a_mistyped_line_is_left_for_its_author() {
    let mut draft = Draft::open(&fenced(&["P..", "...", "..G"], "slow = 1,1; oops\nplayer = 0,0"));
    draft.put(b'#', 1, 1);
    assert!(draft.text().ends_with("slow = 1,1; oops\nplayer = 0,0\n"));
    assert_eq!(draft.problems().len(), 2);
}

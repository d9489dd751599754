//! Lines of the section by name, pars that go stale, and boards that keep their letters.

use super::*;
use crate::Map;
use crate::format::write;

const ROOM: [&str; 3] = ["######", "#P..G#", "######"];

fn set(draft: &mut Draft, name: &str, value: &str) {
    draft.set_entries(&[(name.into(), value.into())]).unwrap();
}

#[test]
fn an_entry_is_added_changed_and_taken_out_around_free_text() {
    let mut draft = Draft::open(&(fenced(&ROOM, "") + "Drawn on a train\n"));
    for title in ["H", "Ha", "Hall"] {
        set(&mut draft, "title", title);
    }
    set(&mut draft, "theme", "neon");
    assert_eq!(draft.text(), fenced(&ROOM, "title = Hall\ntheme = neon\n[end]\nDrawn on a train"));
    assert_eq!((&*draft.details().title, draft.problems().len()), ("Hall", 0));
    set(&mut draft, "theme", "");
    assert_eq!(draft.details().about.theme, None);
    for _ in 0..3 {
        draft.undo();
    }
    assert!(!draft.can_undo() && !draft.text().contains("[wakka]"));
}

#[test]
fn pasted_text_of_another_format_is_converted_when_a_fenced_map_is_needed() {
    let mut draft = drawn(&ROOM);
    draft.set_text("%%%%%\n%P.G%\n%%%%%\n");
    assert_eq!(draft.fenced_text(), fenced(&["#####", "#P.G#", "#####"], ""));
    set(&mut draft, "par", "1");
    assert_eq!(Map::parse(draft.text()).unwrap().maze.extras.par, Some(1));
}

#[test]
fn a_par_goes_with_a_typed_change_to_the_puzzle_and_stays_with_any_other() {
    let puzzle = fenced(&ROOM, "par = 2\ntitle = A");
    let after = |old: &str, new: &str| {
        let mut draft = Draft::open(&puzzle);
        draft.set_text(&puzzle.replace(old, new));
        (Map::parse(draft.text()).unwrap().maze.extras.par, draft.losses().len())
    };
    assert_eq!(after("P..", "P. "), (None, 1));
    assert_eq!(after("title", "search = dijkstra\ntitle"), (None, 1));
    assert_eq!(after("= A", "= B"), (Some(2), 0));
    assert_eq!(after("= 2", "= 3"), (Some(3), 0));
}

#[test]
fn a_board_keeps_its_letters_and_dots_as_it_is_painted() {
    let board = "3 6\nP.S  h\n ####.\n......\n";
    let mut draft = Draft::open(board);
    let as_board = |draft: &Draft| write::hw6(&Map::parse(draft.text()).unwrap().maze);
    assert_eq!((&*as_board(&draft), draft.losses().len()), (board, 0));
    draft.put(b'G', 0, 2);
    draft.put(b'#', 3, 0);
    assert_eq!(as_board(&draft), "3 6\nP.S# h\n ####.\ng.....\n");
}

#[test]
fn a_cancelled_stroke_leaves_redo_as_it_was() {
    let mut draft = drawn(&ROOM);
    draft.put(b'@', 2, 1);
    draft.undo();
    draft.begin(Tool::Pencil, b'#', Mirror::None, Pos::new(3, 1)).unwrap();
    draft.cancel();
    assert_eq!((draft.rows()[1], draft.can_undo()), ("#P..G#", false));
    draft.redo();
    assert_eq!(draft.rows()[1], "#P@.G#");
}

#[test]
fn a_par_does_not_come_back_from_the_clipboard_to_another_puzzle() {
    let puzzle = fenced(&ROOM, "par = 2");
    let changed = puzzle.replace("P..", "P. ");
    let par_after = |texts: &[&str]| {
        let mut draft = Draft::open(&puzzle);
        texts.iter().for_each(|text| draft.set_text(text));
        Map::parse(draft.text()).unwrap().maze.extras.par
    };
    let without = |text: &str| text.replace("par = 2", "");
    assert_eq!(par_after(&["", &changed]), None);
    assert_eq!(par_after(&[&without(&puzzle), &without(&changed), &changed]), None);
    assert_eq!(par_after(&["", &puzzle]), Some(2));
    assert_eq!(par_after(&[&changed, &changed.replace("= 2", "= "), &changed]), Some(2), "typed");
}

#[test]
fn a_refused_value_is_not_written() {
    let mut draft = Draft::open(&fenced(&ROOM, "par_time = 20"));
    for (name, value) in
        [("par_time", "0"), ("par_time", "3601"), ("par_time", "1.5"), ("theme", "x")]
    {
        assert!(draft.set_entries(&[(name.into(), value.into())]).unwrap_err().contains(value));
    }
    assert_eq!((draft.text(), draft.steps()), (&*fenced(&ROOM, "par_time = 20"), 0));
}

use super::super::history::BUDGET;
use super::*;

#[test]
fn a_blank_draft_needs_only_dots() {
    let mut draft = Draft::blank(6, 5).unwrap();
    assert_eq!(draft.rows(), ["######", "#  G #", "#    #", "# P  #", "######"]);
    assert_eq!((draft.width(), draft.height()), (6, 5));
    draft.dot_corridors().unwrap();
    assert_eq!(draft.problems(), []);
    assert_eq!(Draft::blank(3, 3).unwrap().rows(), ["###", "#P#", "###"]);
}

#[test]
fn sizes_out_of_range_are_refused() {
    let mut draft = Draft::blank(256, 3).unwrap();
    for (width, height) in [(2, 9), (9, 257), (-1, i32::MAX)] {
        assert!(Draft::blank(width, height).is_err());
        assert!(draft.resize(width, height).unwrap_err().contains("from 3 to 256"));
    }
    assert!(!draft.can_undo());
}

#[test]
fn resizing_moves_the_border_and_its_tunnels() {
    let mut draft = drawn(&["#####", "#P.G#", " .#. ", "#####"]);
    draft.resize(7, 5).unwrap();
    assert_eq!(draft.rows(), ["#######", "#P.G  #", " .#.   ", "#     #", "#######"]);
    assert_eq!(draft.problems(), []);
    draft.resize(4, 4).unwrap();
    assert_eq!(draft.rows(), ["####", "#P.#", " .# ", "####"]);
    assert_eq!(draft.text(), fenced(&draft.rows(), ""));
}

#[test]
fn a_map_with_no_border_is_padded_and_cut() {
    let mut draft = drawn(&["P..", "...", "..G"]);
    draft.resize(4, 4).unwrap();
    assert_eq!(draft.rows(), ["P.. ", "... ", "..G ", "    "]);
    draft.resize(3, 3).unwrap();
    assert_eq!(draft.rows(), ["P..", "...", "..G"]);
}

#[test]
fn dots_go_where_the_player_can() {
    let mut draft = drawn(&["#########", " P@1# X  ", "##X######", "# G # 1 #", "#########"]);
    draft.dot_corridors().unwrap();
    assert_eq!(draft.rows(), ["#########", ".P@1# X..", "##X######", "# G #.1.#", "#########"]);
}

#[test]
fn dots_do_not_cross_solid_edges() {
    let mut draft = Draft::open(&fenced(&["####", " P# ", "####"], "Edges = Solid // no wrap"));
    draft.dot_corridors().unwrap();
    assert_eq!(draft.rows()[1], ".P# ");
}

#[test]
fn dots_need_a_player() {
    assert!(drawn(&["   "; 3]).dot_corridors().unwrap_err().contains("player"));
}

#[test]
fn undo_and_redo_walk_through_every_kind_of_edit() {
    let mut draft = Draft::open(ARCADE);
    let edits: [&dyn Fn(&mut Draft); 5] = [
        &|draft| draft.draw(Tool::Pencil, b' ', Mirror::Both, &[(1, 1), (5, 5), (9, 2)]),
        &|draft| draft.resize(40, 20).unwrap(),
        &|draft| draft.set_text("no map"),
        &|draft| draft.put(b'P', 1, 1),
        &|draft| draft.dot_corridors().unwrap(),
    ];
    let look = |draft: &Draft| (draft.text().to_owned(), draft.symbols().to_vec());
    let mut seen = vec![look(&draft)];
    for edit in edits {
        edit(&mut draft);
        assert_ne!(seen.last(), Some(&look(&draft)));
        seen.push(look(&draft));
    }
    for earlier in seen.iter().rev() {
        assert_eq!(&look(&draft), earlier);
        draft.undo();
    }
    assert!(!draft.can_undo() && draft.can_redo());
    for later in &seen {
        assert_eq!(&look(&draft), later);
        draft.redo();
    }
    draft.undo();
    draft.put(b'#', 2, 1);
    assert!(!draft.can_redo());
}

#[test]
fn an_edit_that_changes_nothing_is_no_step_and_keeps_the_text() {
    let text = "----- |###| |p.g| |###| -----\n[wakka]\npar = 1";
    let mut draft = Draft::open(text);
    draft.draw(Tool::Line, b'#', Mirror::None, &[(0, 0), (2, 2), (2, 0)]);
    draft.resize(3, 3).unwrap();
    draft.dot_corridors().unwrap();
    draft.set_text(text);
    assert_eq!((draft.text(), draft.can_undo()), (text, false));
}

#[test]
fn undo_in_mid_stroke_takes_the_stroke_back() {
    let mut draft = drawn(&["   "; 3]);
    draft.begin(Tool::Pencil, b'#', Mirror::None, Pos::default()).unwrap();
    draft.undo();
    draft.drag(Pos::new(1, 1));
    assert_eq!(draft.rows(), ["   "; 3]);
}

#[test]
fn the_largest_map_forgets_its_oldest_steps() {
    let mut draft = Draft::blank(256, 256).unwrap();
    for at in 0..400 {
        draft.put(b'.', 1 + at % 200, 1 + at / 200);
    }
    assert!(draft.history.weight() <= BUDGET);
    let steps = std::iter::from_fn(|| draft.can_undo().then(|| draft.undo())).count();
    assert!((200..=256).contains(&steps), "{steps}");
    assert_eq!(draft.symbols().iter().filter(|&&symbol| symbol == b'.').count(), 400 - steps);
}

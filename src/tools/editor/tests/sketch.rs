//! The search lab's editing, and what it writes into the section.

use crate::Map;
use crate::basics::grid::Pos;
use crate::tools::editor::{Brush, Draft, Sketch};

const ROOM: &str =
    "A note\n--------\n|######|\n|#P  .#|\n|#G  .#|\n|######|\n--------\n[wakka]\npar = 4\n";

fn paint(sketch: &mut Sketch, brush: Brush, (x, y): (i32, i32), (to_x, to_y): (i32, i32)) -> bool {
    sketch.paint(brush, Pos::new(x, y), Pos::new(to_x, to_y))
}

#[test]
fn costs_and_ends_go_into_the_section_and_come_back_from_it() {
    let mut sketch = Sketch::open(ROOM).unwrap();
    assert!(paint(&mut sketch, Brush::Cost(5), (-3, 1), (3, 1)));
    assert!(paint(&mut sketch, Brush::Cost(9), (4, 2), (4, 2)));
    assert!(paint(&mut sketch, Brush::Goal, (4, 1), (3, 2)));
    let text = sketch.text();
    assert_eq!(
        text,
        format!("{ROOM}costs = 1,1 555; 4,2 9\nsearch_to = 3,2\n"),
        "play is the same, so par stays"
    );
    let (map, plain) = (Map::parse(&text).unwrap(), Map::parse(ROOM).unwrap());
    assert_eq!(map.search_problem, sketch.map.search_problem);
    assert_eq!(Map::parse(map.canonical_text()).unwrap().search_problem, map.search_problem);
    assert_eq!(map.played_text(), plain.played_text(), "costs do not rename a score table");

    let mut again = Sketch::open(&text).unwrap();
    paint(&mut again, Brush::Floor, (1, 1), (4, 1));
    assert!(again.text().contains("costs = 4,2 9\n"));
}

#[test]
fn a_wall_has_no_hole_where_the_map_has_its_player_a_ghost_or_a_dot() {
    let hall = ROOM.replace("|#G  .#|", "|#G  .#|\n|#    #|\n|#    #|");
    let mut sketch = Sketch::open(&hall).unwrap();
    paint(&mut sketch, Brush::Start, (1, 4), (1, 4));
    paint(&mut sketch, Brush::Goal, (4, 4), (4, 4));
    for y in [1, 2] {
        paint(&mut sketch, Brush::Wall, (0, y), (5, y));
    }
    let (text, map) = (sketch.text(), Map::parse(sketch.text()).unwrap());
    assert!(text.contains(&"|######|\n".repeat(3)) && !text.contains("par"), "{text}");
    assert_eq!((&map.maze.tiles, map.maze.ghosts.len()), (&sketch.map.maze.tiles, 1));
    assert_eq!(map.search_problem.ends(&map.maze), [Pos::new(1, 4), Pos::new(4, 4)]);
    assert!(sketch.notice.is_some_and(|notice| notice.contains("close by")));
}

#[test]
fn no_wall_goes_on_the_start_or_the_goal_and_that_is_said() {
    let mut sketch = Sketch::open(ROOM).unwrap();
    paint(&mut sketch, Brush::Wall, (0, 1), (5, 1));
    assert!(sketch.text().contains("|#P##.#|") && sketch.notice.unwrap().contains("the start"));
    assert!(!paint(&mut sketch, Brush::Start, (1, 1), (2, 1)), "the start does not go into a wall");
}

#[test]
fn another_format_becomes_a_fenced_map() {
    let mut sketch = Sketch::open("%%%%%\n%P .%\n%%%%%\n").unwrap();
    paint(&mut sketch, Brush::Cost(2), (2, 1), (2, 1));
    assert!(
        sketch
            .text()
            .ends_with("|#P .#|\n|#####|\n-------\n[wakka]\nghosts = none\ncosts = 2,1 2\n")
    );
}

#[test]
fn bad_costs_are_refused_by_their_line_and_a_resize_trims_them() {
    for (value, message) in [
        ("2,1 0", "is not a place with costs"),
        ("4,1 222", "is off the map"),
        ("x 2", "is not a place"),
    ] {
        let problems = Map::parse(format!("{ROOM}costs = {value}")).unwrap_err();
        assert!(problems[0].line == 10 && problems[0].message.contains(message), "{problems:?}");
    }
    let mut draft = Draft::open(&format!("{ROOM}costs = 3,1 234; 5,2 9\n"));
    draft.resize(5, 4).unwrap();
    assert!(draft.text().ends_with("costs = 3,1 23\n"), "{}", draft.text());
}

//! Packs, files of several maps, and what a section says besides its places.

use super::*;
use crate::format::MapFile;
use crate::format::about::ThemeName;

const ROOM: &str = "#####/#P.G#/#####";

#[track_caller]
pub(crate) fn load_pack(source: impl AsRef<[u8]>) -> MapFile {
    MapFile::parse(source.as_ref(), &Config::default())
        .unwrap_or_else(|found| panic!("{}", described(&found)))
}

fn pack_refusal(source: &str) -> Vec<String> {
    let found = MapFile::parse(source.as_bytes(), &Config::default()).unwrap_err();
    found.iter().map(|problem| problem.to_string().lines().next().unwrap().into()).collect()
}

fn two_mazes() -> String {
    let (first, second) = (fenced(ROOM), fenced("######/#P..G#/#....#/######"));
    format!(
        "[wakka pack]\ntitle = Two rooms\nauthor = Me\nlives = 5\n\n{first}\n// The wide one\n{second}[wakka]\n\
         title = Hall\ntheme = Garden\ntip = Go #1 way\npar_time = 1:05\nghost_speed = 60\nghosts = pink\n"
    )
}

#[test]
fn a_pack_has_a_header_and_mazes_with_their_own_looks_and_rules() {
    let pack = load_pack(two_mazes());
    let header = pack.header.clone().unwrap();
    assert_eq!(
        (&*header.title, &*header.author, &*header.rules.spell()),
        ("Two rooms", "Me", "lives = 5\n")
    );
    let [first, second] = &pack.mazes[..] else { panic!("not two mazes") };
    assert_eq!((first.maze.width, second.maze.width, pack.warnings.len()), (5, 6, 0));
    let about = &second.about;
    assert_eq!(
        (about.theme, &*about.tip, about.par_time),
        (Some(ThemeName::Garden), "Go #1 way", Some(65))
    );
    assert_eq!(second.rules.spell(), "ghost_speed = 60\nghosts = pink\n");
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    let clean = two_mazes();
    let utf16: Vec<u8> =
        [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let indented: String = clean.lines().map(|line| format!("  {line} \r\n")).collect();
    let titled = format!("\u{feff}For my class\n\n{}", clean.replace("wakka pack", "Wakka Pack"));
    for saved in
        [&utf16[..], indented.as_bytes(), titled.as_bytes(), clean.replace("\n\n", "\n").as_bytes()]
    {
        assert_eq!(load_pack(saved).canonical_text(), load_pack(&clean).canonical_text());
    }
}

#[test]
fn an_error_names_its_maze_and_its_line_in_the_file() {
    let text = two_mazes()
        .replace("#P.G#", "# .G#")
        .replace("#....#", "#..?.#")
        .replace("Garden", "gardn");
    assert_eq!(
        pack_refusal(&text.replace("lives = 5", "lives = 0")),
        [
            "error: line 4, column 9: `lives` must be a whole number from 1 to 99, but is `0`",
            "error: maze 1, line 7: the map has no player",
            "error: maze 2, line 16, column 5: `?` is not a tile, and stands once",
            "error: maze 2, line 21, column 9: theme: `gardn` is unknown",
        ]
    );
}

#[test]
fn no_maze_of_a_pack_is_dropped_in_silence() {
    let room = fenced(ROOM);
    let without_top_fence = room.split_once('\n').unwrap().1;
    for (rest, cause) in [
        (without_top_fence, "maze 2, line 7, column 2: the top fence is missing"),
        ("\n%%%%\n%P.%\n%%%%\n", "maze 1, line 8, column 1: this map is not fenced"),
        (&room.repeat(100), "the pack has 101 mazes; the limit is 100"),
    ] {
        assert_says(&pack_refusal(&format!("[wakka pack]\n{room}{rest}"))[0], cause);
    }
    assert_eq!(load_pack(format!("[wakka pack]\n{}", room.repeat(100))).mazes.len(), 100);
    assert_says(&pack_refusal("[wakka pack]\ntitle = Empty")[0], "the pack has no maze");
}

#[test]
fn a_setting_in_the_wrong_place_is_told_where_it_belongs() {
    let text = format!("[wakka pack]\ntheme = neon\n{}[wakka]\nlives = 2", fenced(ROOM));
    let found = pack_refusal(&text);
    assert_says(&found[0], "`theme` is for one maze, not for the pack");
    assert_says(&found[1], "`lives` is for a whole game, not for one maze");
}

#[test]
fn without_the_first_line_only_the_first_map_is_read_and_a_warning_says_so() {
    let file = load_pack(two_mazes().replace("[wakka pack]", ""));
    assert_eq!((file.header.is_some(), file.mazes.len(), file.mazes[0].maze.width), (false, 1, 5));
    assert_eq!(
        described(&file.warnings),
        "warning 14:2 the file holds more than one map, and only the first is read"
    );
    assert_says(&warnings(format!("{LAY}\nAnother one\n{LAY}")), "more than one map");
    assert_eq!(load(two_mazes()).maze.width, 5);
}

#[test]
fn colours_are_read_as_the_web_writes_them() {
    let with = |line| format!("{}[wakka]\n{line}", fenced(ROOM));
    for line in
        ["wall_colour = #33CC99", "wall color = #3c9 // mint", "wall_colour = 33cc99 # mint"]
    {
        assert_eq!(load(with(line)).about.wall_colour, "#33cc99");
    }
    assert_says(&refusal(with("dot_colour = url(x)")), "`url(x)` is not a colour");
}

#[test]
fn a_missing_player_is_of_the_whole_map_and_hides_no_other_problem() {
    let found =
        Map::parse(fenced("########/#.#...G#/########") + "[wakka]\nedges = round").unwrap_err();
    assert!(found[0].excerpt.is_empty() && found[0].tiles.is_empty());
    for part in
        ["the map has no player", "1 dot cannot be reached: row 1, column 1", "`round` is unknown"]
    {
        assert_says(&described(&found), part);
    }
}

#[test]
fn what_a_maker_has_forgotten_is_named() {
    let ruled = fenced("#####/#..G#/#####") + "[wakka]\nghost_speed = 90";
    assert_says(&refusal(ruled), "the map has no player");
    assert_says(
        &warnings(fenced(ROOM) + "theme = neon"),
        "`theme` is not read, as it is in no section",
    );
    let puzzle = fenced(ROOM) + "[wakka]\ngame = turns\npar = 1\n";
    let warned = |text: String| described(&load_pack(text).warnings);
    assert_says(
        &warned(format!("[wakka pack]\n{}{puzzle}", fenced(ROOM))),
        "the pack is in real time",
    );
    assert_says(
        &warned(format!("[wakka pack]\nsearch = dijkstra\n{puzzle}")),
        "its par is not shown",
    );
}

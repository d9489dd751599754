//! `wakka convert`.

use crate::support::wakka;

const FENCED: &str = "-------\n|#####|\n|#P.@#|\n|#.#G#|\n|#####|\n-------\n";

fn convert(map: &str, format: &str) -> (String, String) {
    let run = wakka(&["convert", "-", "--to", format], map);
    assert_eq!(run.status, 0, "{}", run.stderr);
    (run.stdout, run.stderr)
}

#[test]
fn a_map_goes_to_a_layout_and_back() {
    let (lay, warnings) = convert(FENCED, "lay");
    assert_eq!((&*lay, &*warnings), ("%%%%%\n%P.o%\n%.%G%\n%%%%%\n", ""));
    assert_eq!(convert(&lay, "fenced"), (FENCED.into(), String::new()));
}

#[test]
fn a_warning_names_what_the_format_cannot_hold() {
    let (board, warnings) = convert(FENCED, "hw6");
    assert_eq!(board, "4 5\n#####\n#P..#\n#.#g#\n#####\n");
    assert_eq!(warnings, "warning: this format has no energizers: they became dots\n");
}

#[test]
fn a_bundled_map_keeps_its_section() {
    let run = wakka(&["convert", "arcade", "--to", "fenced"], "");
    assert!(run.stdout.contains("\n[wakka]\n") && run.stdout.contains("\nhidden = 2\n"));
    assert_eq!(convert(&run.stdout, "fenced"), (run.stdout.clone(), run.stderr));
}

#[test]
fn a_bad_map_is_status_one_and_bad_usage_two() {
    let run = wakka(&["convert", "-", "--to", "lay"], &FENCED.replace('P', " "));
    assert_eq!((run.status, &*run.stdout), (1, ""));
    assert!(run.stderr.contains("the map has no player"));
    assert_eq!(wakka(&["convert", "-", "--to", "png"], FENCED).status, 2);
    assert_eq!(wakka(&["convert", "-"], FENCED).status, 2);
}

#[test]
fn grids_as_people_save_them_convert_as_the_clean_one_does() {
    let legend = "1=wall,2=dot,3=energizer,9=player,5=ghost,other=floor";
    let lay = "%%%%%%%%%\n%P..%..o%\n%.%.%.%.%\n%...G...%\n%%%%%%%%%\n";
    for (file, note) in [
        ("clean.csv", ""),
        ("blank-line.csv", ""),
        ("empty-columns.csv", ""),
        ("empty-rows.csv", ""),
        ("row-and-column-numbers.csv", ""),
        ("tiled.tmj", "note: the maze is the layer `Maze`\n"),
    ] {
        let path = format!("tests/grids/{file}");
        let run = wakka(&["convert", &path, "--legend", legend, "--to", "lay"], "");
        assert_eq!((run.status, &*run.stdout, &*run.stderr), (0, lay, note), "{file}");
    }
}

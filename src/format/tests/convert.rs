//! Writing maps.

use super::*;
use crate::format::{Format, write};

fn convert(text: &str, format: Format) -> (String, String) {
    let write::Converted { text, losses } = write::convert(&load(text), format);
    (text, losses.join("\n"))
}

#[test]
fn a_file_written_in_its_own_format_is_unchanged() {
    for (text, format) in [(FENCED, Format::Fenced), (HW6, Format::Hw6), (LAY, Format::Lay)] {
        assert_eq!(convert(text, format), (text.into(), String::new()));
    }
    assert_eq!(convert(PASTED, Format::Hw6).0, HW6);
}

#[test]
fn a_simple_map_goes_through_every_format_and_back() {
    let original = fenced("#####/#P.G#/#. G#/#####");
    let (lay, losses) = convert(&original, Format::Lay);
    assert_eq!((&*lay, &*losses), ("%%%%%\n%P.G%\n%. G%\n%%%%%\n", ""));
    assert_eq!(convert(&lay, Format::Fenced), (original.clone(), String::new()));
    let (board, losses) = convert(&original, Format::Hw6);
    assert_eq!((&*board, &*losses), ("4 5\n#####\n#P.g#\n#. h#\n#####\n", ""));
    assert_eq!(convert(&board, Format::Fenced).0, original + "[wakka]\ngame = turns\n");
}

#[test]
fn a_fenced_map_holds_solid_edges_and_a_lack_of_ghosts() {
    for text in ["3 3\nP..\n.#.\n..g", "%%%%\n%P.%\n%%%%"] {
        let (written, losses) = convert(text, Format::Fenced);
        assert_eq!((load(written).maze.extras, &*losses), (load(text).maze.extras, ""));
    }
}

#[test]
fn each_loss_is_named() {
    let teleports = fenced("#######/#1P.G1#/#######");
    let crowd = fenced("#########/#P.GGGGG#/#########");
    let titled = format!("{crowd}[wakka]\ntitle = Crowd");
    for (text, format, loss) in [
        (FENCED, Format::Hw6, "no gates"),
        (FENCED, Format::Lay, "no gates"),
        (FENCED, Format::Hw6, "no energizers"),
        (FENCED, Format::Hw6, "tunnels no longer wrap"),
        (FENCED, Format::Lay, "a border was added"),
        (&teleports, Format::Lay, "no teleports"),
        (&crowd, Format::Hw6, "four ghost letters"),
        (&titled, Format::Lay, "no extra section"),
        (HW6, Format::Lay, "no dots under ghosts"),
        (HW6, Format::Lay, "opens in real time"),
        ("1 4\nP.hg", Format::Lay, "no ghost letters"),
        ("1 4\nP.hg", Format::Fenced, "wall was added"),
        ("1 2\nPG", Format::Lay, "does not load"),
    ] {
        assert_says(&convert(text, format).1, loss);
    }
}

#[test]
fn a_board_keeps_its_letters_and_the_dots_under_its_ghosts_through_a_fenced_map() {
    for board in [HW6, "3 5\nS.P.g\n ### \nh   O\n", "3 3\nPG \n   \n   \n"] {
        let (written, losses) = convert(board, Format::Fenced);
        assert_eq!((&*convert(&written, Format::Hw6).0, &*losses), (board, ""));
    }
    assert_says(&convert(HW6, Format::Fenced).0, "letters = 4,1 g; 3,2 H\n");
}

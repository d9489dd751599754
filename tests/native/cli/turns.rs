use crate::support::{shared, temp_file, wakka};

const PROMPT: &str = "Please enter your move [u(p), d(own), l(eft), or r(ight)]: ";
const CORRIDOR: &str = "1 6\ng P.. \n";
const OPENING: &str = "  012345\n0 g P.. \n\n";
const FIRST_ROUND: &str =
    "\n  012345\n0 g  P. \n\nPoints: 1\nGhost g: r 3 (0, 0) (0, 1) (0, 2) (0, 3)\n";
const AFTER_IT: &str = "\n  012345\n0  g P. \n\n";

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn the_reference_transcripts_match() {
    let folder = shared("hw6");
    for (board, input, search, transcript) in [
        ("hw6in1.txt", "r\n", "bfs", "hw6out1.txt"),
        ("hw6in2.txt", "d\n", "bfs", "hw6out2.txt"),
        ("hw6in2.txt", "l\n", "dijkstra", "hw6out2extra2.txt"),
    ] {
        let board = folder.join(board);
        let run =
            wakka(&["turns", board.to_str().unwrap(), "--one-round", "--search", search], input);
        let expected = std::fs::read_to_string(folder.join(transcript)).unwrap();
        assert_eq!((run.status, run.stdout), (0, expected.replace("\r\n", "\n")));
    }
}

#[test]
fn a_whole_game_ends_with_the_win_and_reads_no_further() {
    let run = wakka(&["turns", &temp_file("turns-win.txt", CORRIDOR)], "r\nr\nl\n");
    let win = "\n  012345\n0  g  P \n\nPoints: 2\nPac-man is full!\n";
    assert_eq!(run.stdout, format!("{OPENING}{PROMPT}r\n{FIRST_ROUND}{AFTER_IT}{PROMPT}r\n{win}"));
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[test]
fn a_loss_ends_with_its_message_unless_only_one_round_is_played() {
    let board = temp_file("turns-loss.txt", CORRIDOR);
    let round = "\n  012345\n0 gP .. \n\nPoints: 0\nGhost g: r 1 (0, 0) (0, 1)\n";
    let round = format!("{OPENING}{PROMPT}l\n{round}");
    assert_eq!(wakka(&["turns", &board, "--one-round"], "l\n").stdout, round);
    let run = wakka(&["turns", &board], "l\n");
    let end = "\n  012345\n0  g .. \n\nA ghost is not hungry any more!\n";
    assert_eq!((run.status, run.stdout), (0, round + end));
}

#[test]
fn invalid_input_is_echoed_explained_and_asked_for_again() {
    let board = temp_file("turns-invalid.txt", CORRIDOR);
    let run = wakka(&["turns", &board, "--one-round"], "\u{feff}U\r\n\nré\n Right ");
    let asked = ["U", "", "ré", " Right "].map(|line| format!("{PROMPT}{line}\n")).concat();
    assert_eq!(run.stdout, format!("{OPENING}{asked}{FIRST_ROUND}"));
    let no_move = "That is not a move. Type u, d, l or r.\n";
    assert_eq!(run.stderr, format!("That is the edge of the board.\n{no_move}{no_move}"));
}

#[test]
fn the_end_of_input_finishes_the_line() {
    let run = wakka(&["turns", &temp_file("turns-eof.txt", CORRIDOR)], "");
    assert_eq!((run.status, run.stdout), (0, format!("{OPENING}{PROMPT}\n")));
}

#[test]
fn a_board_that_walls_him_in_is_refused() {
    let board = temp_file("turns-walled.txt", "1 4\nP#.g\n");
    for command in ["turns", "solve"] {
        let run = wakka(&[command, &board], "r\n");
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.contains("line 2, column 1: the player is walled in"), "{}", run.stderr);
    }
}

#[test]
fn an_unknown_search_is_bad_usage() {
    assert_eq!(wakka(&["turns", "puzzle-01-first-steps", "--search", "dfs"], "").status, 2);
}

#[test]
fn the_echo_has_no_escape_codes_and_an_endless_line_is_refused() {
    let board = temp_file("echo.txt", CORRIDOR);
    let run = wakka(&["turns", &board], "\x1b[2J\u{202e}\n");
    assert!(run.stdout.contains("\u{fffd}[2J\u{fffd}\n"), "{run:?}");
    let run = wakka(&["turns", &board], &"\0".repeat((1 << 16) + 1));
    assert!(run.status == 1 && run.stderr.contains("longer than 65536 bytes"), "{run:?}");
}

#[test]
fn it_plays_the_string_that_solve_prints() {
    let solved = wakka(&["solve", "puzzle-02-last-bite"], "").stdout;
    let moves = solved.split("Moves: ").nth(1).unwrap();
    let run = wakka(&["turns", "puzzle-02-last-bite", "--moves", moves], "u\n");
    let lines: String = moves.trim().chars().map(|letter| format!("{letter}\n")).collect();
    assert!(run.stdout.ends_with("Pac-man is full!\n"));
    assert_eq!(run.stdout, wakka(&["turns", "puzzle-02-last-bite"], &lines).stdout);
    let refused = wakka(&["turns", "puzzle-02-last-bite", "--moves", "rrx"], "");
    assert!(refused.status == 2 && refused.stderr.contains("letter 3 is not"), "{refused:?}");
}

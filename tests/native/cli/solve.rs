use crate::support::{shared, wakka};
use serde_json::json;

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn the_known_shortest_wins() {
    let folder = shared("berkeley");
    for (name, length) in
        [("tinyMaze", 8), ("mediumMaze", 68), ("tinySearch", 27), ("trickySearch", 60)]
    {
        let path = folder.join(name).with_extension("lay");
        let answer = wakka(&["solve", path.to_str().unwrap(), "--json"], "").json();
        assert_eq!((&answer["verdict"], &answer["optimal"]), (&json!("winnable"), &json!(true)));
        assert_eq!(answer["moves"].as_str().unwrap().len(), length, "{name}");
    }
}

#[test]
fn its_moves_win_the_game_against_either_search() {
    let line = |search| {
        let board = ["puzzle-04-junction", "--search", search];
        let answer = wakka(&[&["solve", "--json"], &board[..]].concat(), "").json();
        let input: String =
            answer["moves"].as_str().unwrap().chars().flat_map(|c| [c, '\n']).collect();
        let run = wakka(&[&["turns"], &board[..]].concat(), &input);
        assert!(run.stdout.ends_with("Pac-man is full!\n") && run.stderr.is_empty(), "{search}");
        input
    };
    assert_ne!(line("bfs"), line("dijkstra"));
}

#[test]
fn a_win_in_words_and_as_json() {
    let (board, summary) =
        ("1 5\ng P..\n", "Winnable in 2 moves, which is proved to be the shortest.");
    let run = wakka(&["solve", "-"], board);
    assert_eq!((run.stdout, run.stderr), (format!("{summary}\nMoves: rr\n"), String::new()));
    let expected = json!({
        "verdict": "winnable", "moves": "rr", "optimal": true, "most_dots": null, "summary": summary
    });
    assert_eq!(wakka(&["solve", "-", "--json"], board).json(), expected);
}

#[test]
fn a_board_that_cannot_be_won_gives_the_most_dots() {
    let (board, summary) = ("1 5\nG P..\n", "Proved unwinnable: at most 2 of 3 dots can be eaten.");
    let run = wakka(&["solve", "-"], board);
    assert_eq!((run.status, run.stdout), (0, format!("{summary}\nMoves: rr\n")));
    let expected = json!({
        "verdict": "unwinnable", "moves": "", "optimal": false,
        "most_dots": {"dots": 2, "moves": "rr", "proved": true}, "summary": summary
    });
    assert_eq!(wakka(&["solve", "-", "--json"], board).json(), expected);
}

//! `wakka search`.

use crate::support::{shared, wakka};
use serde_json::{Value, json};

const ROOM: &str = "%%%%%%%\n%P  % %\n% % %%%\n%  .% %\n%%%%%%%\n";

fn search(map: &str, flags: &str) -> Value {
    wakka(
        &["search", map, "--json", "--algorithm"]
            .into_iter()
            .chain(flags.split(' '))
            .collect::<Vec<_>>(),
        ROOM,
    )
    .json()
}

#[test]
fn json_has_the_cost_the_count_and_the_path_by_row_and_column() {
    let expected = json!({
        "algorithm": "greedy", "order": "udrl", "variants": [], "from": [1, 1], "to": [3, 3], "cost": 4,
        "expanded": 4, "path": [[1, 1], [2, 1], [3, 1], [3, 2], [3, 3]], "moves": "ddrr", "estimate_lowered": false,
    });
    assert_eq!(search("-", "greedy"), expected);
    assert_eq!(search("-", "bfs --order rlud")["moves"], "rrdd");
    assert_eq!(
        search("-", "bfs --from 3,2 --to (1,3)")["path"],
        json!([[3, 2], [3, 3], [2, 3], [1, 3]])
    );
    let shut_out = search("-", "dfs --to 1,5");
    assert_eq!(
        [&shut_out["cost"], &shut_out["expanded"], &shut_out["path"]],
        [&Value::Null, &json!(8), &json!([])]
    );
}

#[test]
fn the_text_tells_of_a_lowered_estimate_and_explains_a_count() {
    let text =
        wakka(&["search", "search-teleport", "--algorithm", "astar", "--explain", "14"], "").stdout;
    assert!(
        text.starts_with("A* search from (6, 6) to (6, 18)\nexpanded: 13\ncost: 9\n"),
        "{text}"
    );
    assert!(
        text.contains("below the Manhattan distance")
            && text.contains("14 cells if the goal counts as expanded.")
    );
}

#[test]
fn a_bad_place_or_order_is_refused_with_its_cause() {
    for (flag, value, status, message) in [
        ("--from", "2,2", 1, "--from 2,2 is a wall"),
        ("--to", "5,1", 1, "rows are 0 to 4"),
        ("--to", "3", 2, "a row and a column"),
        ("--order", "uudl", 2, "each of u, d, l and r once"),
    ] {
        let run = wakka(&["search", "-", "--algorithm", "bfs", flag, value], ROOM);
        assert!(run.status == status && run.stderr.contains(message), "{run:?}");
    }
}

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn the_berkeley_mazes_give_the_known_results() {
    let result = |maze: &str, flags| {
        let found = search(shared(&format!("berkeley/{maze}.lay")).to_str().unwrap(), flags);
        format!("{}/{}", found["cost"], found["expanded"])
    };
    let all =
        |maze| ["dfs", "bfs", "ucs", "astar", "greedy"].map(|algorithm| result(maze, algorithm));
    assert_eq!(all("tinyMaze"), ["10/15", "8/15", "8/15", "8/14", "8/8"]);
    assert_eq!(all("mediumMaze"), ["130/146", "68/269", "68/269", "68/221", "74/78"]);
    let variants = [
        "dfs --order lrdu",
        "dfs --variant mark-on-push",
        "bfs --variant test-on-push",
        "astar --variant newest-first",
    ];
    assert_eq!(
        variants.map(|flags| result("mediumMaze", flags)),
        ["246/269", "130/144", "68/267", "68/217"]
    );
}

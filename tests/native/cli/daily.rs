//! `wakka daily`.

use crate::support::wakka;

#[test]
fn a_date_gives_a_pack_on_the_maze_of_its_digits() {
    let daily = wakka(&["daily", "2027-03-05", "--json"], "").json();
    let pack = daily["pack"].as_str().unwrap();
    assert!(pack.contains(&wakka(&["generate", "--seed", "20270305"], "").stdout));
    assert_eq!(wakka(&["check", "-", "--json"], pack).json()["title"], "Daily 2027-03-05");
    assert!(daily["medals"]["gold"].as_u64() > daily["medals"]["silver"].as_u64());
}

#[test]
fn a_day_that_the_calendar_lacks_is_refused() {
    let run = wakka(&["daily", "2027-02-30"], "");
    assert!(run.status == 2 && run.stderr.contains("year-month-day"), "{run:?}");
}

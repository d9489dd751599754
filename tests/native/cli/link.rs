//! `wakka link`. The browser tests follow such links.

use crate::support::{temp_file, wakka};

const MAP: &str = "%%%%%\n%P.G%\n%%%%%\n";

fn link(args: &[&str]) -> String {
    let run = wakka(&[&["link"], args].concat(), "");
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

#[test]
fn the_files_are_told_apart_by_content_and_either_may_be_left_out() {
    let (map, config) = (temp_file("link-one.cfg", MAP), temp_file("link-two.txt", "lives = 7"));
    let both = link(&[&map, &config]);
    assert!(both.starts_with("http://127.0.0.1:8080/#w=V0FLS0E"), "{both}");
    assert_eq!(link(&[&config, &map]), both);
    assert_eq!(link(&[&map, "--config", &config]), both);
    assert_eq!(link(&[&config]), link(&["default", &config]));
    assert_ne!(link(&[&map]), both);
    assert_eq!(link(&["arcade.cfg", "arcade"]), link(&["arcade", "--config", "arcade"]));
}

#[test]
fn the_host_is_completed() {
    for (host, expected) in [
        ("https://example.org/wakka", "https://example.org/wakka/#w="),
        ("example.org/?map=tiny#top", "https://example.org/#w="),
        ("localhost:8000", "http://localhost:8000/#w="),
        ("file:///games/wakka.html", "file:///games/wakka.html#w="),
    ] {
        assert!(link(&["tiny", "--host", host]).starts_with(expected), "{host}");
    }
    assert_eq!(wakka(&["link", "tiny", "--host", "a\x1b[2J"], "").status, 2);
}

#[test]
fn bad_files_are_refused_with_their_causes() {
    let config = temp_file("link-bad.cfg", "lives = 0");
    for (args, cause) in [
        (["tiny", "castle"], "tiny and castle are both maps"),
        (["tiny", &config], "`lives` must be"),
        (["tiny", "no-such-file"], "no-such-file: error: cannot read it"),
    ] {
        let run = wakka(&[&["link"][..], &args].concat(), "");
        assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains(cause), "{run:?}");
    }
}

use super::scores::ExportEntry;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;

use super::*;
use crate::session::Session;

fn played(map: &str, keys: &str) -> Session {
    let mut session = Session::new();
    session.load_map(map.as_bytes(), None).unwrap();
    for key in keys.chars() {
        session.key(&format!("Key{}", key.to_ascii_uppercase()), true);
    }
    session
}

fn run(job: Job) -> JobResult {
    job.run(&mut |progress| assert!((0.0..=1.0).contains(&progress().fraction))).unwrap()
}

const RING: &str = "3 9\ng    P...\n #######.\n      ...";

#[test]
fn a_hint_in_a_lost_position_says_how_far_to_undo() {
    let hint = |map, keys| match run(Job::Hint(played(map, keys).replay().to_plain().into())) {
        JobResult::Hint(hint) => (hint.answer.moves, hint.undo),
        _ => panic!(),
    };
    assert_eq!(hint(RING, "r"), ("rrddll".into(), None));
    let corridor = "1 12\ng       P ..";
    assert_eq!(hint(corridor, "lll"), ("rrrrrr".into(), None));
    assert_eq!(hint("3 9\n#########\n#.P   g.#\n#########", "r"), (String::new(), None));
    // Past the side turning, the ghost cuts him off from its dot.
    let pocket = "2 14\ng       P    .\n########.#####";
    assert_eq!(hint(pocket, "").1, None);
    assert_eq!(hint(pocket, "rrrr"), (String::new(), Some(2)));
}

#[test]
fn the_whole_transcript_has_the_refused_moves_too() {
    let session = played(RING, "urrudrd");
    let setup = Replay::of_setup(session.setup()).encode().into();
    let JobResult::Transcript(text) =
        run(Job::Transcript { setup, typed: session.history.typed_moves() })
    else {
        panic!()
    };
    assert_eq!(text, session.history.transcript(usize::MAX).unwrap().text);
    assert_eq!(text.matches("(ight)]: ").count(), 8);
}

#[test]
fn each_entry_of_an_export_is_what_its_replay_scored_or_is_refused_for_its_cause() {
    let text = |keys| URL_SAFE_NO_PAD.encode(played(RING, keys).replay().encode());
    let won = text("rrrddll");
    let scores = json!([
        { "replay": won, "score": 999, "date": "2026-01-02" },
        { "replay": won, "date": "9".repeat(5000) },
        { "replay": text("r") },
        null,
    ]);
    let file = json!({ "format": "wakka-scores", "version": 1, "scores": scores }).to_string();
    let JobResult::CheckScores(CheckedExport { entries, .. }) =
        run(Job::CheckScores(file.into_bytes().into()))
    else {
        panic!()
    };
    let told = entries.iter().map(|entry| match entry {
        ExportEntry::Sound { checked, date, .. } => {
            format!("{} {:?} {date}", checked.score, checked.outcome)
        }
        ExportEntry::Refused { problem } => problem.clone(),
    });
    let expected = [
        "7 Some(Won) 2026-01-02",
        "its date is longer than 255 characters.",
        "its game does not count.",
        "it is damaged or cut short. Ask for a fresh copy.",
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);
}

#[test]
fn a_replay_gives_the_maze_that_is_asked_for_or_else_its_first() {
    let mut session = played(include_str!("../../../maps/journey.txt"), "");
    session.load_config(b"start_maze = 3", None).unwrap();
    for (number, title) in [(None, "Orchard"), (Some(5), "Thin Ice"), (Some(99), "The Last Light")]
    {
        let job = Job::MazeOf { replay: session.replay().encode().into(), number };
        let JobResult::MazeOf(text) = run(job) else { panic!() };
        assert!(text.contains(&format!("title = {title}\n")), "{text}");
    }
}

use super::{dirs, hw6, played};
use crate::Map;
use crate::grid::Dir;
use crate::turns::{Ending, Game, PROMPT};

fn ring() -> Map {
    hw6(&["g P..", " ###.", "  ..."])
}

fn undo(game: &mut Game) -> bool {
    game.seek(game.position().saturating_sub(1))
}

fn redo(game: &mut Game) -> bool {
    game.seek(game.position() + 1)
}

#[test]
fn undo_and_redo_restore_every_position_and_its_text() {
    let line = "rrddll";
    let mut game = played(&ring(), line);
    assert_eq!(game.state().ending, Some(Ending::Won));
    assert!(!redo(&mut game));
    for made in (0..line.len()).rev() {
        assert!(undo(&mut game));
        let fresh = played(&ring(), &line[..made]);
        assert_eq!((game.position(), game.state()), (made, fresh.state()));
        assert_eq!((game.transcript(), game.paths()), (fresh.transcript(), fresh.paths()));
    }
    assert!(!undo(&mut game));
    assert!(redo(&mut game) && game.position() == 1);
    game.seek(99);
    assert_eq!(game.transcript(), played(&ring(), line).transcript());
}

#[test]
fn only_a_valid_move_drops_the_redo_tail() {
    let mut game = played(&ring(), "rrd");
    game.seek(1);
    assert!(game.play(Dir::Down).is_err());
    assert_eq!(game.moves(), dirs("rrd").collect::<Vec<_>>());
    game.play(Dir::Left).unwrap();
    assert_eq!(game.moves(), [Dir::Right, Dir::Left]);
    assert!(!redo(&mut game));
}

#[test]
fn refused_moves_show_in_the_transcript_and_go_with_the_move_after_them() {
    let mut game = played(&ring(), "");
    let opening = game.transcript();
    assert!(game.play(Dir::Up).is_err());
    assert_eq!(game.transcript(), format!("{opening}u\n{PROMPT}"));
    game.play(Dir::Right).unwrap();
    let later = game.transcript();
    assert!(later.starts_with(&format!("{opening}u\n{PROMPT}r\n\n  01234\n")));
    undo(&mut game);
    assert_eq!(game.transcript(), opening);
    redo(&mut game);
    assert_eq!(game.transcript(), later);
}

#[test]
fn the_checksum_covers_the_whole_state() {
    let state = played(&ring(), "r").state().clone();
    let changes: [fn(&mut crate::turns::State); 5] = [
        |state| state.player += 1,
        |state| state.ghosts[0] += 1,
        |state| assert!(state.dots.take(1)),
        |state| state.points += 1,
        |state| state.ending = Some(Ending::Lost),
    ];
    for change in changes {
        let mut changed = state.clone();
        change(&mut changed);
        assert_ne!(changed.checksum(), state.checksum());
    }
    // FNV-1a of the words 3, 1, 0, 1 and 0b111110. Replays store it.
    assert_eq!(state.checksum(), 0xe0db_39d8);
}

use super::xray::{Mood, Steering, Wave};
use super::*;
use crate::basics::bundled;
use crate::basics::grid::Pos;

fn playing(map: &str, config: &str, frames: u32) -> Session {
    let mut session = Session::new();
    session.load_map(bundled::find(bundled::MAPS, map).unwrap().as_bytes(), None).unwrap();
    session.load_config(config.as_bytes(), None).unwrap();
    session.start();
    session.presentation.has_xray = true;
    for _ in 0..frames {
        session.tick(16.5);
    }
    session
}

fn look(session: &mut Session) -> Frame {
    frame(session, Events::default())
}

fn tile(sprite: &Sprite) -> Pos {
    Pos::new((sprite.x - 0.01) as i32, sprite.y as i32)
}

#[test]
fn sprites_stand_on_the_map_s_own_tiles_whatever_is_hidden() {
    let sprites = look(&mut playing("arcade", "preset = classic", 1)).sprites;
    let shown: Vec<_> =
        sprites.iter().map(|sprite| (sprite.kind, sprite.x, sprite.y, sprite.variant)).collect();
    let ghosts = [
        (SpriteKind::Ghost, 16.0, 14.5, 3),
        (SpriteKind::Ghost, 12.0, 14.5, 2),
        (SpriteKind::Ghost, 14.0, 14.5, 1),
        (SpriteKind::Ghost, 14.0, 11.5, 0),
    ];
    assert_eq!((shown[0], &shown[1..]), ((SpriteKind::Player, 14.0, 23.5, 0), &ghosts[..]));
}

#[test]
fn a_death_shows_the_ghosts_then_the_player_alone_then_nobody() {
    let mut session = playing("default", "preset = classic", 1);
    while !session.tick(16.5).has(EventKind::Death) {}
    let mut stages = Vec::new();
    while look(&mut session).phase == ShownPhase::Dying {
        let sprites = look(&mut session).sprites;
        stages.push((sprites.first().map(|sprite| sprite.kind), sprites.len() > 1));
        session.tick(16.5);
    }
    stages.dedup();
    assert_eq!(
        stages,
        [
            (Some(SpriteKind::Player), true),
            (Some(SpriteKind::Player), false),
            (Some(SpriteKind::Dying), false),
            (None, false)
        ]
    );
}

#[test]
fn the_xray_shows_how_each_classic_ghost_derives_its_target() {
    let mut session = playing("arcade", "mode = 1\ndifficulty = 3", 190);
    session.presentation.before.clear();
    let frame = look(&mut session);
    let player = tile(&frame.sprites[0]);
    let xray = frame.xray.unwrap();
    let methods: Vec<_> = xray.minds.iter().map(|mind| (mind.mode, mind.method)).collect();
    assert_eq!(
        methods,
        [Steering::Player, Steering::Offset, Steering::Doubled, Steering::Circle]
            .map(|method| (Mood::Chase, method))
    );
    let [red, pink, cyan, orange] = &xray.minds[..] else { panic!() };
    assert_eq!((red.target, pink.target), (Some(player), Some(Pos::new(player.x - 4, player.y))));
    let [from, through] = cyan.through[..] else { panic!() };
    assert_eq!((from, through), (red.route[0], Pos::new(player.x - 2, player.y)));
    assert_eq!(cyan.target, Some(Pos::new(2 * through.x - from.x, 2 * through.y - from.y)));
    assert_eq!((orange.radius, &orange.through[..]), (8, &[player][..]));
    assert_eq!((xray.mode, xray.frames_left, xray.territory.len()), (Wave::Chase, Some(1130), 0));
}

#[test]
fn a_predicted_route_is_the_one_that_the_ghost_takes() {
    for difficulty in 1..=5 {
        let mut session = playing("default", &format!("mode = 1\ndifficulty = {difficulty}"), 130);
        let route = |session: &mut Session| look(session).xray.unwrap().minds.remove(0).route;
        let predicted = route(&mut session);
        let mut taken = Vec::new();
        for _ in 0..60 {
            taken.push(route(&mut session)[0]);
            session.tick(16.5);
        }
        taken.dedup();
        assert!(taken.len() > 5 && predicted.starts_with(&taken), "difficulty {difficulty}");
    }
}

#[test]
fn the_top_difficulties_show_the_player_s_territory_and_looking_changes_nothing() {
    let mut watched = playing("default", "mode = 1\ndifficulty = 5", 130);
    for _ in 0..30 {
        let frame = look(&mut watched);
        assert!(frame.xray.unwrap().territory.contains(&tile(&frame.sprites[0])));
        watched.tick(16.5);
    }
    assert_eq!(
        watched.game().checksum(),
        playing("default", "mode = 1\ndifficulty = 5", 160).game().checksum()
    );
}

#[test]
fn a_game_is_heard_from_its_tune_to_its_fright_and_its_rising_siren() {
    let mut session = playing("default", "difficulty = 2", 0);
    session.presentation.has_xray = false;
    session.key("KeyO", true);
    let (mut heard, mut hums) = (Vec::new(), Vec::new());
    while !heard.contains(&EventKind::LevelClear) {
        let events = session.tick(16.5);
        let frame = frame(&mut session, events);
        assert_eq!(frame.notes.is_empty(), frame.events.is_empty(), "{:?}", frame.events);
        heard.extend(frame.events);
        hums.extend(frame.hum);
    }
    for event in [EventKind::Start, EventKind::Dot, EventKind::Energizer, EventKind::BonusAppeared]
    {
        assert!(heard.contains(&event), "{event:?}");
    }
    let sirens: Vec<u8> = hums.iter().filter(|hum| hum.swing == 3).map(|hum| hum.pitch).collect();
    assert!(
        sirens.len() < hums.len()
            && sirens.is_sorted()
            && sirens[0] + 10 < sirens[sirens.len() - 1]
    );
}

#[test]
fn the_music_follows_the_dots_and_the_fright() {
    let mut session = Session::new();
    session.load_map(b"############\n#@.......P##\n############\n#G##########", None).unwrap();
    session.start();
    assert_eq!((look(&mut session).music, look(&mut session).dots_left), (None, 8));
    let mut heard = Vec::new();
    while look(&mut session).phase != ShownPhase::Cleared {
        session.tick(16.5);
        let Frame { music, dots_left, .. } = look(&mut session);
        heard.extend(music.map(|music| (dots_left, music.tension, music.is_frightened)));
    }
    heard.dedup();
    assert_eq!((heard[0], heard[4], heard[8]), ((8, 0, false), (4, 4, false), (0, 8, true)));
}

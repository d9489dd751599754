use super::*;
use crate::bundled;
use crate::grid::Pos;

fn playing(map: &str, config: &str, frames: u32) -> Session {
    let mut session = Session::new();
    session.load_map(bundled::find(bundled::MAPS, map).unwrap().as_bytes()).unwrap();
    session.load_config(config.as_bytes()).unwrap();
    session.start();
    session.has_xray = true;
    (0..frames).for_each(|_| _ = session.tick(16.5));
    session
}

fn look(session: &Session) -> Frame {
    frame(session, Events::NONE)
}

fn tile(sprite: &Sprite) -> Pos {
    Pos::new((sprite.x - 0.01) as i32, sprite.y as i32)
}

#[test]
fn sprites_stand_on_the_map_s_own_tiles_whatever_is_hidden() {
    let sprites = look(&playing("arcade", "preset = classic", 1)).sprites;
    let shown: Vec<_> =
        sprites.iter().map(|sprite| (sprite.kind.0, sprite.x, sprite.y, sprite.variant)).collect();
    let ghosts = [
        ("ghost", 16.0, 14.5, 3),
        ("ghost", 12.0, 14.5, 2),
        ("ghost", 14.0, 14.5, 1),
        ("ghost", 14.0, 11.5, 0),
    ];
    assert_eq!((shown[0], &shown[1..]), (("player", 14.0, 23.5, 0), &ghosts[..]));
}

#[test]
fn a_death_shows_the_ghosts_then_the_player_alone_then_nobody() {
    let mut session = playing("default", "preset = classic", 1);
    while !session.tick(16.5).has(Event::Death) {}
    let mut stages = Vec::new();
    while look(&session).phase.0 == "dying" {
        let sprites = look(&session).sprites;
        stages.push((sprites.first().map(|sprite| sprite.kind.0), sprites.len() > 1));
        session.tick(16.5);
    }
    stages.dedup();
    assert_eq!(
        stages,
        [(Some("player"), true), (Some("player"), false), (Some("dying"), false), (None, false)]
    );
}

#[test]
fn the_xray_shows_how_each_classic_ghost_derives_its_target() {
    let mut session = playing("arcade", "mode = 1\ndifficulty = 3", 190);
    session.before.clear();
    let frame = look(&session);
    let player = tile(&frame.sprites[0]);
    let xray = frame.xray.unwrap();
    let methods: Vec<_> = xray.minds.iter().map(|mind| (mind.mode, mind.method)).collect();
    assert_eq!(methods, ["player", "offset", "doubled", "circle"].map(|method| ("chase", method)));
    let [red, pink, cyan, orange] = &xray.minds[..] else { panic!() };
    assert_eq!((red.target, pink.target), (Some(player), Some(Pos::new(player.x - 4, player.y))));
    let [from, through] = cyan.through[..] else { panic!() };
    assert_eq!((from, through), (red.route[0], Pos::new(player.x - 2, player.y)));
    assert_eq!(cyan.target, Some(Pos::new(2 * through.x - from.x, 2 * through.y - from.y)));
    assert_eq!((orange.radius, &orange.through[..]), (8, &[player][..]));
    assert_eq!((xray.mode, xray.frames_left, xray.territory.len()), ("chase", Some(1130), 0));
}

#[test]
fn a_predicted_route_is_the_one_that_the_ghost_takes() {
    for rung in 1..=5 {
        let mut session = playing("default", &format!("mode = 1\ndifficulty = {rung}"), 130);
        let route = |session: &Session| look(session).xray.unwrap().minds.remove(0).route;
        let predicted = route(&session);
        let mut taken = Vec::new();
        for _ in 0..60 {
            taken.push(route(&session)[0]);
            session.tick(16.5);
        }
        taken.dedup();
        assert!(taken.len() > 5 && predicted.starts_with(&taken), "rung {rung}");
    }
}

#[test]
fn the_top_rungs_show_the_player_s_territory_and_looking_changes_nothing() {
    let mut watched = playing("default", "mode = 1\ndifficulty = 5", 130);
    for _ in 0..30 {
        let frame = look(&watched);
        assert!(frame.xray.unwrap().territory.contains(&tile(&frame.sprites[0])));
        watched.tick(16.5);
    }
    assert_eq!(
        watched.played.checksum(),
        playing("default", "mode = 1\ndifficulty = 5", 160).played.checksum()
    );
}

#[test]
fn a_game_is_heard_from_its_tune_to_its_fright_and_its_rising_siren() {
    let mut session = playing("default", "difficulty = 2", 0);
    session.has_xray = false;
    session.key("KeyO", true);
    let (mut heard, mut hums) = (Vec::new(), Vec::new());
    while !heard.contains(&"level_clear") {
        let events = session.tick(16.5);
        let frame = frame(&session, events);
        assert_eq!(frame.notes.is_empty(), frame.events.is_empty(), "{:?}", frame.events);
        heard.extend(frame.events);
        hums.extend(frame.hum);
    }
    for event in ["start", "dot", "energizer", "bonus_appeared"] {
        assert!(heard.contains(&event), "{event}");
    }
    let sirens: Vec<u8> = hums.iter().filter(|hum| hum.swing == 3).map(|hum| hum.pitch).collect();
    assert!(
        sirens.len() < hums.len()
            && sirens.is_sorted()
            && sirens[0] + 10 < sirens[sirens.len() - 1]
    );
}

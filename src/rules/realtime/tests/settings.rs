//! Each setting of the real-time game takes effect.

use super::*;

fn six(values: [u32; 6]) -> TestGame {
    let mut game = TestGame::new(ARCADE, &values.map(|value| format!("{value}\n")).concat());
    game.bench_player();
    game
}

fn cast(config: &str) -> Vec<&'static str> {
    TestGame::open(ARCADE, config).world.cast.iter().map(|role| role.strategy.name()).collect()
}

#[test]
fn mode_picks_the_ghosts() {
    assert_eq!(cast("mode = 0"), ["red", "pink", "cyan", "orange"]);
    assert_eq!(cast("mode = 1"), ["pincer"; 4]);
    let drawn = |seed| cast(&format!("mode = 2\nseed = {seed}"));
    assert_eq!(drawn(7), drawn(7));
    for index in 0..4 {
        let mut seen: Vec<_> = (0..40).map(|seed| drawn(seed)[index]).collect();
        seen.sort();
        seen.dedup();
        assert_eq!(seen, ["cyan", "orange", "pink", "red"]);
    }
}

#[test]
fn in_mode_one_every_ghost_is_out_and_hunting_from_the_start() {
    let cramped = fenced("#########/#GGGGGG##/###X#####/#..P..###/#########");
    let maps = crate::basics::bundled::MAPS.iter().map(|(_, map)| *map);
    for map in maps.chain([&*cramped]) {
        let mut game = TestGame::new(map, "mode = 1");
        for _life in 0..2 {
            assert!(game.state.is_chasing() && game.killer().is_none(), "{map}");
            for (index, ghost) in game.state.ghosts.iter().enumerate() {
                assert!(game.is_at_large(index) && !ghost.is_blue, "{map}");
            }
            game.die();
        }
    }
}

#[test]
fn ghost_speed_is_a_share_of_his_and_half_that_when_blue() {
    for (level, share, pixels) in [(1, 50, 8), (1, 100, 16), (1, 200, 32), (5, 130, 26)] {
        let config = format!("start_level = {level}\nghost_speed = {share}");
        let mut game = TestGame::on(&corridor("P.#", 30, "G"), &config);
        game.bench_player();
        assert_eq!(game.pace(None, |state| state.ghosts[RED].at), pixels);
        game.frighten();
        game.state.ghosts[RED].must_reverse = false;
        assert_eq!(game.pace(None, |state| state.ghosts[RED].at), pixels / 2);
    }
}

#[test]
fn with_timers_play_starts_in_chase_and_alternates_for_ever() {
    let mut game = six([0, 100, 2, 6, 3, 100]);
    for _ in 0..300 {
        assert_eq!(game.until(None, |game| !game.state.is_chasing()), 3 * SECOND);
        assert_eq!(game.until(None, |game| game.state.is_chasing()), 2 * SECOND);
    }
}

#[test]
fn scatter_is_a_tenth_less_each_level_but_never_under_a_second() {
    let frames =
        |seconds, level| six([0, 100, seconds, 6, 3, 100]).world.level(level).wave_length(0);
    assert_eq!([1, 2, 3].map(|level| frames(10, level)), [600, 540, 486].map(Frames).map(Some));
    assert_eq!([frames(1, 2), frames(3, 21)], [Some(Frames(60)); 2]);
}

#[test]
fn frightened_seconds_holds_on_every_level() {
    for level in [1, 21] {
        let mut game = six([0, 100, 2, 11, 3, 100]);
        game.state.level = level;
        game.frighten();
        assert_eq!(game.until(None, |game| !game.state.ghosts[RED].is_blue), 11 * SECOND);
    }
}

#[test]
fn bonus_delay_is_the_longest_wait() {
    let waits = |delay| {
        let mut game = six([0, 100, 2, 6, 3, delay]);
        [(); 40].map(|()| {
            game.state.bonus.item = None;
            game.until(None, |game| game.state.bonus.item.is_some()) - 1
        })
    };
    assert_eq!(waits(0), [0; 40]);
    let (least, most) = (waits(10).into_iter().min(), waits(10).into_iter().max());
    assert!(least < Some(2 * SECOND) && (Some(8 * SECOND)..=Some(10 * SECOND)).contains(&most));

    let mut never = six([0, 100, 2, 6, 3, 100]);
    never.feed(243);
    never.run(600 * SECOND, None);
    assert_eq!(never.state.bonus.appeared, 0);
}

#[test]
fn difficulty_and_ghosts_pick_the_strategies() {
    let difficulties =
        [1, 2, 3, 4, 5].map(|difficulty| cast(&format!("difficulty = {difficulty}"))[0]);
    assert_eq!(difficulties, ["random", "sleepy", "red", "pincer", "pack"]);
    let list = cast("difficulty = 5\nghosts = orange, shortest, pink");
    assert_eq!(list, ["orange", "shortest", "pink", "orange"]);
}

#[test]
fn lives_and_extra_life() {
    let deaths = |config| {
        let mut game = TestGame::new(ARCADE, config);
        (0..20_000).filter(|_| game.step(None).has(EventKind::Death)).count()
    };
    assert_eq!(deaths("lives = 1"), 1);
    assert_eq!(deaths("lives = 5\nextra_life = 0"), 5);
    assert_eq!(deaths("lives = 5\nextra_life = 30"), 6);
}

#[test]
fn start_level_sets_the_level_and_its_speed() {
    let mut game = TestGame::alone(&corridor(".", 20, "P"), "start_level = 5");
    game.step(None);
    assert_eq!((game.state.level, game.pace(None, |state| state.players[0].at)), (5, 20));
}

#[test]
fn the_seed_decides_what_is_left_to_chance() {
    let play = |seed| {
        let mut game =
            TestGame::new(ARCADE, &format!("difficulty = 1\nchase_seconds = 60\nseed = {seed}"));
        game.run(5 * SECOND, None);
        (game.state.ghosts[RED].at, game.state.checksum(&game.world))
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1).0, play(2).0);
}

#[test]
fn presets_differ_in_play() {
    let phase = |config| TestGame::open(ARCADE, config).state.phase;
    assert_eq!([phase(""), phase("preset = arcade")], [Phase::Ready, Phase::Banner]);
    assert_eq!(phase("preset = arcade\nbanner = false"), Phase::Ready);
    let mut kids = TestGame::new(ARCADE, "preset = kids");
    assert_eq!((kids.state.lives, kids.pace(None, |state| state.ghosts[RED].at)), (5, 9));
}

//! A boss's warning and its death.

use tama_engine::audio::Audio;
use tama_engine::input::{Action, Input};
use tama_engine::play::Stage;
use tama_engine::sim::{Outcome, Presence, Setup, Simulation, ticks};
use tama_engine::specs::World;
use tama_tests::{Happening, Record, UFO, idle, level};

use crate::bosses::{arrived, boss, firing, on_boss, with_best_bot};
use crate::breaker::piece;

/// It fires slow rings, which stay in the air.
const RINGS: &str = "attack = 'ring', shots = 8, volleys = 3, interval = 0.1, shot_speed = 30";

fn points(events: &[&Happening]) -> f32 {
    events.iter().map(|it| it.number("points")).sum()
}

#[test]
fn a_mid_boss_has_a_shorter_warning_and_death_and_pays_less() {
    for (rank, warning, death, worth) in [("main", 2.75, 3.0, 10_000.0), ("mid", 1.5, 1.4, 4000.0)]
    {
        let mut record = arrived(&[boss(&format!("hits = 1, rank = '{rank}', look = 'warden'"))]);
        assert_eq!(record.all("boss_announced")[0].text("rank"), rank);
        assert_eq!(record.all("boss_arrived")[0].tick(), ticks(warning));
        let won = record.until("won", firing);
        let kills = record.all("enemy_destroyed");
        assert_eq!((kills.len(), points(&kills)), (1, worth));
        assert_eq!(won.tick() - kills[0].tick(), ticks(death));
    }
}

#[test]
fn a_stage_goes_on_after_a_mid_boss_whether_it_scrolls_or_not() {
    let turret = |keys: &str| piece("turret", 320.0, 100.0, &format!("fire = 'none', {keys}"));
    let mid = |y| piece("boss", 320.0, y, "rank = 'mid', hits = 5");
    let tall = "size = [640, 1920]\nsettings = { scroll = 200 }";
    for (entities, rest) in
        [(mid(100.0) + &turret("wave = 2"), ""), (mid(900.0) + &turret(""), tall)]
    {
        let record = with_best_bot(&level(UFO, &entities, rest), 1);
        let dead: Vec<_> = record.all("enemy_destroyed").iter().map(|it| it.text("kind")).collect();
        assert_eq!(dead, ["boss", "turret"]);
        assert_eq!(record.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn the_parts_blow_one_by_one_between_the_last_hit_and_the_blast() {
    let parts = [-100.0, 100.0, 140.0].map(|x| on_boss("part", x, 0.0, ""));
    let mut record = arrived(&[boss("hits = 1"), parts.concat()]);
    let blast = record.until("boss_exploded", firing);
    let kills = record.all("enemy_destroyed");
    let kinds: Vec<_> = kills.iter().map(|it| it.text("kind")).collect();
    assert_eq!(kinds, ["boss", "boss_part", "boss_part", "boss_part"]);
    assert!(kills.windows(2).all(|two| two[1].tick() - two[0].tick() > ticks(0.4)));
    assert!(kills[3].tick() < blast.tick() && record.all("wreck_burst").len() > 10);
    assert_eq!(record.outcome(), None);
}

#[test]
fn every_shot_in_the_air_becomes_a_star_and_pays() {
    let mut record = arrived(&[boss("hits = 1"), on_boss("gun", 0.0, 0.0, RINGS)]);
    record.until("enemy_fired", idle);
    record.play(ticks(0.3), idle);
    record.until("enemy_destroyed", firing);
    let before = record.simulation.tally().score();
    let gathered = record.until("stars_gathered", idle);
    assert_eq!(record.all("star_caught").len(), 24);
    assert_eq!(gathered.number("points"), 2400.0);
    assert_eq!(record.simulation.tally().score() - before, 2400);
    assert!(gathered.at().y > 430.0, "they are caught at the ship");
}

#[test]
fn a_win_pays_for_the_stars_that_are_still_flying() {
    // The ship is too far away for them to reach it in time.
    let entities = boss("hits = 1, rank = 'mid'") + &on_boss("gun", 0.0, 0.0, RINGS);
    let mut record = Record::new(UFO, &level(UFO, &entities, "size = [640, 3000]"), Setup::new(0));
    record.simulation.set_presence(Presence::Absent { wait_ticks: ticks(1.0) });
    let won = record.until("won", idle);
    let stars = record.all("star_caught");
    assert_eq!(points(&stars), 2400.0);
    assert!(stars.iter().all(|star| star.tick() == won.tick()));
}

#[test]
fn nothing_hurts_the_ship_while_a_boss_dies() {
    let gunner = piece("turret", 250.0, 400.0, "fire = 'aimed', rate = 8, hits = 999, delay = 4");
    let mut record = arrived(&[boss("hits = 1"), gunner]);
    let fell = record.until("enemy_destroyed", firing).tick();
    assert!(record.all("player_hit").is_empty());
    let hit = record.until("player_hit", idle).tick();
    assert!((ticks(3.0)..ticks(4.0)).contains(&(hit - fell)), "{}", hit - fell);
}

#[test]
fn slow_motion_takes_longer_and_changes_no_tick() {
    let stage_level = level(UFO, &(boss("hits = 20") + &on_boss("gun", 0.0, 0.0, RINGS)), "");
    let mut player = |_: &World| Input::default().holding(Action::FIRE);
    let mut plain = Simulation::new(UFO, &stage_level, Setup::new(0));
    plain.play(&mut player, ticks(60.0));
    assert_eq!(plain.tally().outcome(), Some(Outcome::Won));

    let view = UFO.load().unwrap();
    let mut stage = Stage::new(UFO, stage_level.into(), Setup::new(0));
    let mut seconds = 0.0;
    while stage.simulation().tally().outcome().is_none() {
        stage.update(0.01, &mut player, &view, &mut Audio::silent());
        seconds += 0.01;
    }
    let extra = seconds - plain.clock().seconds();
    assert!((1.0..2.5).contains(&extra), "{extra}");
    assert_eq!(stage.simulation().clock().ticks(), plain.clock().ticks());
    assert_eq!(stage.simulation().tally().score(), plain.tally().score());
}

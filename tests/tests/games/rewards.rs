//! A win collects what is falling.

use tama_engine::collision::ShapeKind;
use tama_engine::input::{Action, Input};
use tama_engine::sim::{Outcome, Setup, Skill, ticks};
use tama_engine::specs::World;
use tama_engine::vec2;
use tama_tests::{BREAKER, Record, UFO, campaign, idle, level};

use crate::breaker::{ball, balls, piece};

/// A row of explosives with these bonuses, lit at one end and played until the last has gone.
fn fuse(bonuses: &[&str], seed: u64) -> Record {
    let mut entities = ball(vec2(100.0, 130.0), vec2(0.0, -300.0));
    for (place, bonus) in bonuses.iter().enumerate() {
        let x = 100.0 + 40.0 * place as f32;
        entities += &piece("explosive", x, 100.0, &format!("bonus = '{bonus}'"));
    }
    let mut record = Record::new(BREAKER, &level(BREAKER, &entities, ""), Setup::new(seed));
    record.play(ticks(2.0), idle);
    assert_eq!(record.outcome(), Some(Outcome::Won));
    record
}

fn caught(record: &Record) -> Vec<&str> {
    record.all("bonus_caught").iter().map(|it| it.text("bonus")).collect()
}

/// The score without the bonuses that the results screen lists.
fn earned_in_play(record: &Record) -> u64 {
    let bonuses: u32 = record.simulation.summary().iter().map(|stat| stat.bonus).sum();
    record.simulation.tally().score() - u64::from(bonuses)
}

#[test]
fn the_breaker_collects_what_falls_and_what_the_last_explosion_drops() {
    let plain = fuse(&["none", "none", "none"], 0);
    let rich = fuse(&["points_5000", "life", "points_200"], 0);
    assert_eq!(caught(&rich).len(), 3);
    assert_eq!(rich.simulation.tally().lives(), 4);
    assert_eq!(earned_in_play(&rich), earned_in_play(&plain) + 5200);
}

#[test]
fn a_win_collects_nothing_harmful_and_serves_no_ball() {
    let record = fuse(&["narrow", "freeze", "cancel", "extra_ball"], 0);
    assert_eq!(caught(&record), ["extra_ball"]);
    assert_eq!(balls(&record).len(), 1);

    let harmful = "narrow fast freeze darkness chaos ghost weak bad_magnet cancel";
    for seed in 0..40 {
        let record = fuse(&["random"], seed);
        let [surprise] = caught(&record)[..] else { panic!("{:?}", caught(&record)) };
        assert!(harmful.split(' ').all(|bad| bad != surprise), "{surprise}");
    }
}

#[test]
fn a_joker_that_a_win_collects_doubles_the_rest_in_any_order() {
    for bonuses in [["joker", "life"], ["life", "joker"]] {
        assert_eq!(fuse(&bonuses, 0).simulation.tally().lives(), 5, "{bonuses:?}");
    }
}

#[test]
fn lit_fuse_strands_no_gold() {
    let mut record = Record::new(BREAKER, &campaign(BREAKER)[5], Setup::new(0));
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    record.until("won", |world| bot.play(world));
    assert_eq!(record.bodies(ShapeKind::Rect, 18.0), []);
}

#[test]
fn the_shooter_collects_what_falls_and_what_the_last_kill_drops() {
    let entities = piece("pickup", 40.0, 20.0, "item = 'life'")
        + &piece("pickup", 80.0, 20.0, "item = 'life', delay = 100")
        + &piece("turret", 320.0, 200.0, "hits = 1, fire = 'none', drop = 'life'");
    let mut record = Record::of(UFO, &entities);
    record.until("won", |_: &World| Input::default().holding(Action::FIRE));
    assert_eq!(record.all("pickup_caught").len(), 2, "the delayed one is not falling yet");
    assert_eq!(record.simulation.tally().lives(), 5);
    assert_eq!(earned_in_play(&record), 500);
}

#[test]
fn the_life_that_a_boss_drops_is_had() {
    let mut record = Record::of(UFO, &piece("mothership", 320.0, 90.0, "drop = 'life'"));
    let mut bot = UFO.bot(Skill::Best, 0).unwrap();
    let won = record.until("won", |world| bot.play(world));
    let last = *record.all("pickup_caught").last().unwrap();
    assert_eq!(last.text("item"), "life");
    assert_eq!(last.tick(), won.tick());
}

#[test]
fn a_lost_stage_collects_nothing() {
    let mut setup = Setup::new(0);
    setup.lives = Some(1);
    let rammer = piece("mote", 320.0, 400.0, "drop = 'life'");
    let mut record = Record::new(UFO, &level(UFO, &rammer, ""), setup);
    record.until("lost", idle);
    assert_eq!(record.simulation.tally().lives(), 0);
}

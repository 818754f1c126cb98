//! The breaker's bosses, which are built from pieces.

use tama_engine::collision::ShapeKind;
use tama_engine::level::Source;
use tama_engine::sim::{Outcome, Setup, Skill, ticks};
use tama_engine::vec2;
use tama_tests::trials::{is_won, played};
use tama_tests::{BREAKER, Record, assert_has, campaign, idle, in_repository, level};

use crate::breaker::{ball, paddle, piece};
use crate::smash::fire;

fn boss(keys: &str) -> String {
    piece("boss", 320.0, 40.0, &format!("id = 'b', {keys}"))
}

/// A ball goes straight up and down under the boss, whose bottom is at 80.
fn fight(entities: &str) -> Record {
    Record::of(BREAKER, &(ball(vec2(320.0, 300.0), vec2(0.0, 300.0)) + entities))
}

/// The ball creeps down beside the wall, out of everything's way.
fn without_rally(entities: &str) -> Record {
    let entities = ball(vec2(10.0, 100.0), vec2(0.0, 2.0)) + entities;
    Record::new(BREAKER, &level(BREAKER, &entities, ""), Setup::new(0))
}

fn health_after_each_hit(record: &Record) -> Vec<f32> {
    record.all("block_damaged").iter().map(|hit| hit.number("hits_left")).collect()
}

fn warnings(entities: &str) -> String {
    format!("{:?}", BREAKER.warnings(&level(BREAKER, entities, "")))
}

#[test]
fn a_boss_is_announced_takes_hits_and_its_death_bursts_what_is_left_and_wins() {
    let mut record = fight(&(boss("hits = 9") + &piece("block", 600.0, 40.0, "hits = 50")));
    let warning = record.until("boss_warning", idle).tick();
    assert!(record.until("boss_arrived", idle).tick() >= warning + ticks(2.4));
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    record.until("boss_defeated", |world| bot.play(world));
    assert!(health_after_each_hit(&record).iter().any(|&health| health < 9.0));
    assert!(record.all("block_destroyed").is_empty() && !record.simulation.may_warp());

    // With the paddle out of the way, no life is lost while it burns.
    record.play(ticks(4.0), crate::breaker::pointing(40.0));
    assert!(record.all("boss_burning").len() > 10 && record.all("life_lost").is_empty());
    assert_eq!((record.all("block_destroyed").len(), record.outcome()), (1, Some(Outcome::Won)));
}

#[test]
fn a_boss_waits_for_its_share_of_the_blocks() {
    let blocks = piece("block", 320.0, 200.0, "hits = 5") + &piece("block", 600.0, 40.0, "");
    let mut record = fight(&(boss("after = 50") + &blocks));
    let broken = record.until("block_destroyed", idle).tick();
    assert!(record.all("boss_warning").is_empty() && broken > ticks(5.0));
    assert_eq!(record.until("boss_warning", idle).tick(), broken + 1);
}

#[test]
fn no_blow_skips_a_phase_and_each_phase_brings_its_own_parts() {
    let phases = piece("phase", 0.0, 0.0, "of = 'b', id = 'one'")
        + &piece("plate", 100.0, 100.0, "of = 'one', h = 11")
        + &piece("weak_point", 320.0, 85.0, "of = 'one', damage = 100")
        + &piece("phase", 0.0, 0.0, "of = 'b', id = 'two', health = 50")
        + &piece("shield", 500.0, 100.0, "of = 'two', h = 12");
    let mut record = fight(&(boss("hits = 20") + &phases));
    let parts = |record: &Record| [11.0, 12.0].map(|it| record.bodies(ShapeKind::Rect, it).len());
    record.until("boss_arrived", idle);
    assert_eq!(parts(record.play(2, idle)), [1, 0]);
    assert_eq!(record.until("boss_phase", idle).number("phase"), 2.0);
    assert_eq!(health_after_each_hit(&record), [10.0]);
    assert_eq!(parts(record.play(2, idle)), [0, 1]);
}

#[test]
fn armour_stops_every_hit_and_a_smash_hurts_a_bare_boss_most() {
    let armored = boss("hits = 20") + &piece("phase", 0.0, 0.0, "of = 'b', armored = true");
    assert_eq!(health_after_each_hit(fight(&armored).play(ticks(10.0), idle)), [0.0; 0]);

    // The bot smashes every ball that it may, so its streak is at the top by then.
    let hardest_blow = |settings| {
        let level = level(BREAKER, &boss("hits = 60"), settings);
        let mut record = Record::new(BREAKER, &level, Setup::new(0));
        let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
        let health = health_after_each_hit(record.play(ticks(25.0), |world| bot.play(world)));
        health.windows(2).map(|pair| pair[0] - pair[1]).reduce(f32::max)
    };
    assert_eq!(["[settings]\nsmash = false", ""].map(hardest_blow), [Some(1.0), Some(6.0)]);
}

#[test]
fn a_shield_regrows_without_its_bonus() {
    let shield = piece("shield", 320.0, 100.0, "of = 'b', regrows = 0.5, bonus = 'life'");
    let mut record = fight(&(boss("") + &shield));
    for _ in 0..3 {
        record.until("block_destroyed", idle);
    }
    assert_eq!(record.all("block_destroyed")[2].number("points"), 0.0);
    assert_eq!(record.all("bonus_caught").len(), 1);
}

#[test]
fn a_shot_shrinks_the_paddle_unless_a_swing_bats_it_back_at_the_boss() {
    let entities = boss("")
        + &piece("phase", 0.0, 0.0, "of = 'b', rest = 60")
        + &piece("gun", 320.0, 140.0, "of = 'b'");
    let start_fight = || without_rally(&entities);

    let mut record = start_fight();
    let hit = record.until("paddle_scorched", idle).tick();
    assert_eq!(paddle(record.play(2, idle)).shape.size().x, 44.0);

    let mut record = start_fight();
    record.play(hit - 6, idle).until("shot_parried", fire);
    assert_eq!(record.until("block_damaged", idle).number("hits_left"), 28.0);
    assert_eq!(paddle(&record).shape.size().x, 80.0);
}

#[test]
fn guns_take_turns_and_each_attack_sends_out_what_it_says() {
    let gun = |keys: &str| piece("gun", 120.0, 100.0, &format!("of = 'b', shots = 3, {keys}"));
    let guns = ["attack = 'blocks'", "attack = 'rain'", "attack = 'spread'"].map(gun).concat()
        + &piece("gun", 500.0, 100.0, "of = 'b', attack = 'drifters', shots = 2")
        + &piece("gun", 320.0, 100.0, "of = 'b', attack = 'bonus', bonus = 'life'");
    let mut record = without_rally(&(boss("hits = 99") + &guns));
    let mut after_attack = |kind, height| {
        record.until("boss_attacked", idle);
        record.bodies(kind, height).len()
    };
    assert_eq!(after_attack(ShapeKind::Rect, 20.0), 3);
    assert_eq!(after_attack(ShapeKind::Circle, 12.0), 1 + 3);
    assert_eq!(after_attack(ShapeKind::Circle, 12.0), 1 + 3);
    assert_eq!(
        after_attack(ShapeKind::Circle, 22.0) + record.bodies(ShapeKind::Ellipse, 22.0).len(),
        2
    );
    assert_eq!(record.until("bonus_caught", idle).text("bonus"), "life");
}

#[test]
fn a_tall_level_scrolls_to_its_boss_and_no_further_while_that_lives() {
    let entities = piece("boss", 320.0, 700.0, "hits = 3") + &piece("block", 320.0, 1200.0, "");
    let tall = "size = [640, 1500]\n[settings]\nscroll = 200";
    let mut record = Record::new(BREAKER, &level(BREAKER, &entities, tall), Setup::new(0));
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    record.until("boss_defeated", |world| bot.play(world));
    assert!(paddle(&record).center().y > 900.0);
}

#[test]
fn a_boss_that_holds_the_field_does_not_wait_for_blocks_beyond_it() {
    let entities =
        piece("boss", 320.0, 1100.0, "hits = 3, after = 100") + &piece("block", 320.0, 100.0, "");
    let tall = level(BREAKER, &entities, "size = [640, 1400]\n[settings]\nscroll = 100");
    assert!(is_won(&played(BREAKER, &tall, Skill::Best, Setup::new(0))));
}

#[test]
fn a_boss_that_the_ball_cannot_get_to_is_warned_of() {
    let plate = piece("plate", 320.0, 45.0, "of = 'b', w = 200, h = 90");
    assert_has(&warnings(&(boss("") + &plate)), &["a plate covers all of it"]);
    assert_has(&warnings(&boss("path = [[0, -400], 'stay']")), &["stays outside the field"]);
    let wall = piece("steel", 320.0, 200.0, "w = 640");
    assert_has(&warnings(&(boss("") + &wall)), &["cannot reach this boss"]);
}

#[test]
fn mistakes_in_a_boss_are_warned_of() {
    let armored = boss("") + &piece("phase", 320.0, 100.0, "of = 'b', armored = true");
    let weak_point = |y| piece("weak_point", 320.0, y, "of = 'b'");
    assert_has(&warnings(&armored), &["cannot be beaten"]);
    assert_has(&warnings(&(armored.clone() + &weak_point(40.0))), &["cannot be beaten"]);
    assert_eq!(warnings(&(armored + &weak_point(75.0))), "[]");

    let others = piece("shield", 100.0, 100.0, "")
        + &piece("phase", 320.0, 100.0, "of = 'b', health = 0")
        + &piece("gun", 320.0, 100.0, "of = 'b', attack = 'bonus'");
    assert_has(
        &warnings(&(boss("") + &others)),
        &["part of no boss", "never begins", "drops nothing"],
    );
}

#[test]
fn each_chapter_closes_with_a_boss_of_three_phases_or_more() {
    for level in campaign(BREAKER).iter().skip(9).step_by(10) {
        let mut record = Record::new(BREAKER, level, Setup::new(3));
        let mut bot = BREAKER.bot(Skill::Best, 3).unwrap();
        record.until("boss_exploded", |world| bot.play(world));
        assert!(record.all("boss_phase").len() >= 2, "{}", level.name());
    }
}

#[test]
fn the_sample_opens_whole_and_is_won() {
    let source = Source::read(&in_repository("tests/data/format-2/breaker-boss.toml")).unwrap();
    let parsed = BREAKER.check(&source).unwrap();
    assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
    assert_eq!((parsed.level().pieces().len(), parsed.level().format()), (17, 2));
    assert!(is_won(&played(BREAKER, parsed.level(), Skill::Best, Setup::new(0))));
}

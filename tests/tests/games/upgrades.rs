//! The choice between the breaker's endless levels, and what each upgrade does.

use std::collections::BTreeSet;

use tama_engine::sim::{Outcome, Presence, Setup, Skill, Start, ticks};
use tama_engine::vec2;
use tama_tests::trials::{is_won, played};
use tama_tests::upgrades::{UPGRADES, owning};
use tama_tests::{BREAKER, Record, campaign, idle, level};

use crate::breaker::{SPARE, ball, balls, paddle, piece, pointing};
use crate::smash::{CONTACT, column, fire, press_at, rally, smash_next};

/// Takes the card above `x`, and returns its name.
fn pick(record: &mut Record, x: f32) -> String {
    record.play(ticks(1.0), pointing(x));
    record.until("upgrade_taken", fire).text("upgrade").to_owned()
}

fn offer(number: u32, start: impl Into<Start>) -> Record {
    Record::new(BREAKER, &level(BREAKER, SPARE, &format!("[settings]\noffer = {number}")), start)
}

fn cards(number: u32, start: &Start) -> [String; 3] {
    [100.0, 320.0, 540.0].map(|x| pick(&mut offer(number, start.clone()), x))
}

/// What a figure is without an upgrade, and with it.
fn compared<T>(upgrade: &str, entities: &str, figure: impl Fn(&mut Record) -> T) -> [T; 2] {
    [&[][..], &[upgrade]]
        .map(|owned| figure(&mut rally(entities, "", owning(owned, Setup::new(0)))))
}

/// How often an event has happened, so many seconds after the first smash.
fn after_smash(event: &str, seconds: f32) -> impl Fn(&mut Record) -> usize {
    move |record| {
        smash_next(record);
        record.play(ticks(seconds), idle).all(event).len()
    }
}

fn count(event: &str, seconds: f32) -> impl Fn(&mut Record) -> usize {
    move |record| record.play(ticks(seconds), idle).all(event).len()
}

/// Ten rows of sixteen, which hold nothing.
fn wall() -> String {
    let block = |index: u32| {
        piece(
            "block",
            (index % 16) as f32 * 40.0 + 20.0,
            (index / 16) as f32 * 16.0 + 8.0,
            "h = 16",
        )
    };
    (0..160).map(block).collect()
}

#[test]
fn play_waits_for_the_choice_and_the_next_level_has_the_upgrade() {
    let mut record = offer(7, Setup::new(0));
    record.play(1, fire).play(ticks(20.0), idle);
    assert!(balls(&record).is_empty() && record.all("upgrade_taken").is_empty());

    let name = pick(&mut record, 540.0);
    assert_eq!(balls(&record).len(), 1);
    assert!(record.play(ticks(1.0), fire).all("served").is_empty(), "the same press served");
    assert_eq!(record.simulation.next_start().carried, owning(&[&name], Setup::new(0)).carried);
}

#[test]
fn offers_have_three_different_cards_whatever_the_seed_and_in_time_every_upgrade() {
    assert_eq!(cards(7, &Setup::new(1).into()), cards(7, &Setup::new(2).into()));
    let mut seen = BTreeSet::new();
    for number in 1..60 {
        let cards = BTreeSet::from(cards(number, &Setup::new(0).into()));
        assert_eq!(cards.len(), 3);
        seen.extend(cards);
    }
    assert_eq!(seen, UPGRADES.map(str::to_owned).into());
}

#[test]
fn what_cannot_be_raised_is_not_offered_and_an_unknown_name_is_passed_over() {
    let mut everything = UPGRADES.repeat(3);
    everything.push("from_a_later_release");
    assert_eq!(cards(7, &owning(&everything, Setup::new(0))), ["spare"; 3]);

    // They come with the win, so that starting again does not give them again.
    let one_block =
        level(BREAKER, &piece("block", 320.0, 300.0, "w = 640"), "[settings]\noffer = 7");
    let mut record = Record::new(BREAKER, &one_block, owning(&everything, Setup::new(0)));
    pick(&mut record, 320.0);
    assert_eq!(record.simulation.tally().lives(), 3);
    assert_eq!(record.play(ticks(5.0), idle).simulation.tally().lives(), 5);

    let with_nothing_left = offer(7, owning(&UPGRADES.repeat(5), Setup::new(0)));
    assert_eq!(balls(&with_nothing_left).len(), 3, "play has not begun");
}

#[test]
fn a_level_can_limit_what_an_explosion_takes() {
    let blocks = piece("explosive", 320.0, 150.0, "") + &piece("block", 360.0, 150.0, "hits = 9");
    for (settings, destroyed) in [("", 2), ("blast_hits = 5", 1)] {
        let mut record = rally(&blocks, settings, Setup::new(0));
        record.until("explosion", idle);
        assert_eq!(record.all("block_destroyed").len(), destroyed);
        assert!(record.all("block_damaged").iter().all(|hit| hit.number("hits_left") == 4.0));
    }
}

#[test]
fn the_bot_wins_with_every_upgrade_at_once() {
    let start = owning(&UPGRADES.repeat(3), Setup::new(5));
    for level in campaign(BREAKER) {
        assert!(is_won(&played(BREAKER, &level, Skill::Best, start.clone())), "{}", level.name());
    }
}

#[test]
fn upgrades_of_the_smash() {
    assert_eq!(compared("sledge", &column(7, ""), after_smash("block_destroyed", 1.1)), [3, 5]);
    assert_eq!(compared("shockwave", &column(7, ""), after_smash("explosion", 1.2)), [0, 1]);
    assert_eq!(compared("recoil", "", after_smash("bolt_fired", 0.1)), [0, 2]);

    let pressed_early =
        |record: &mut Record| press_at(record, CONTACT - 17).play(30, idle).all("smashed").len();
    assert_eq!(compared("steady", "", pressed_early), [0, 1]);

    let after_three = |record: &mut Record| {
        for _ in 0..3 {
            smash_next(record);
        }
        balls(record.play(2, idle)).len()
    };
    assert_eq!(compared("splitter", "", after_three), [1, 2]);

    let aside = piece("block", 80.0, 200.0, "");
    let start = |owned: &[&str]| owning(owned, Setup::new(0));
    let hits_it = [&[][..], &["seeker"]].map(|owned| {
        let entities = ball(vec2(320.0, 200.0), vec2(0.0, 300.0)) + &aside;
        let mut record = Record::new(BREAKER, &level(BREAKER, &entities, ""), start(owned));
        after_smash("block_destroyed", 2.2)(&mut record)
    });
    assert_eq!(hits_it, [0, 1]);
}

#[test]
fn upgrades_of_the_ball() {
    let served =
        |owned| Record::new(BREAKER, &level(BREAKER, SPARE, ""), owning(owned, Setup::new(0)));
    assert_eq!(balls(&served(&["twin"])).len(), 2);

    let speed = |record: &mut Record| record.until("bounce", idle).velocity().length().round();
    assert_eq!(compared("brake", "", speed), [304.0, 273.0]);
    assert_eq!(compared("overdrive", "", speed), [304.0, 334.0]);
    let points = |record: &mut Record| record.until("block_destroyed", idle).number("points");
    assert_eq!(compared("overdrive", &column(1, ""), points), [100.0, 150.0]);

    let off_the_ceiling = ball(vec2(100.0, 40.0), vec2(0.0, -300.0))
        + &piece("block", 100.0, 100.0, "")
        + &piece("block", 100.0, 120.0, "");
    assert_eq!(compared("ricochet", &off_the_ceiling, count("block_destroyed", 0.6)), [1, 2]);

    let two_smashes = |event: &'static str| {
        move |record: &mut Record| {
            smash_next(record);
            after_smash(event, 1.2)(record)
        }
    };
    let [none, strikes] = compared("lightning", &wall(), two_smashes("lightning"));
    assert!(none == 0 && strikes > 0);
    let [none, bolts] = compared("shrapnel", &wall(), count("bolt_fired", 20.0));
    assert!(none == 0 && bolts > 0);
}

#[test]
fn upgrades_of_the_paddle() {
    let width = |record: &mut Record| paddle(record.play(60, idle)).shape.size().x;
    assert_eq!(compared("broad", "", width), [80.0, 98.0]);
    assert_eq!(compared("needle", "", width), [80.0, 62.0]);
    let left = |record: &mut Record| record.until("block_damaged", idle).number("hits_left");
    assert_eq!(compared("needle", &column(1, "hits = 9"), left), [8.0, 7.0]);
    assert_eq!(compared("turret", "", count("bolt_fired", 4.5)), [0, 3]);

    let saves = |record: &mut Record| {
        record.until("life_lost", pointing(40.0));
        record.all("ball_netted").len()
    };
    assert_eq!(compared("net", "", saves), [0, 1]);

    let blasts = |record: &mut Record| record.play(ticks(3.0), fire).all("explosion").len();
    let [none, some] = compared("incendiary", &wall(), blasts);
    assert!(none == 0 && some > 0);
}

#[test]
fn upgrades_of_the_drops() {
    let holding = |bonus: &str, x: f32| {
        piece("block", x, 250.0, &format!("bonus = '{bonus}'"))
            + &ball(vec2(x, 280.0), vec2(0.0, -300.0))
    };
    assert_eq!(compared("magnet", &holding("wide", 200.0), count("bonus_caught", 2.5)), [0, 1]);

    let caught = |record: &mut Record| {
        let bonus = record.until("bonus_caught", idle).text("bonus").to_owned();
        format!("{bonus} {}", record.all("bolt_fired").len())
    };
    assert_eq!(
        compared("alchemy", &holding("narrow", 345.0), caught),
        ["narrow 0", "points_1000 6"]
    );

    let bolts = |record: &mut Record| {
        record.simulation.set_presence(Presence::Invulnerable);
        record.play(ticks(14.0), fire).all("bolt_fired").len()
    };
    let [usual, more] = compared("lasting", &holding("gun", 345.0), bolts);
    assert!(usual > 0 && more.abs_diff(2 * usual) <= 2, "{usual} and {more}");

    let [none, some] = [&["magnet"][..], &["magnet", "lucky", "lucky"]].map(|owned| {
        let mut record = rally(&wall(), "", owning(owned, Setup::new(0)));
        let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
        record.play(ticks(15.0), |world| bot.play(world)).all("bonus_caught").len()
    });
    assert!(none == 0 && some > 0);
}

#[test]
fn upgrades_of_the_blocks() {
    let [none, some] = [&[][..], &["powder"; 3]].map(|owned| {
        count("explosion", 20.0)(&mut rally(&wall(), "", owning(owned, Setup::new(0))))
    });
    assert!(none == 0 && some > 0);

    let far = piece("block", 40.0, 40.0, "") + &piece("block", 600.0, 40.0, "") + &column(1, "");
    let outcome = |record: &mut Record| record.play(ticks(3.0), idle).outcome();
    assert_eq!(compared("finisher", &far, outcome), [None, Some(Outcome::Won)]);
}

//! When the breaker lets a player go on without winning.

use std::path::Path;

use tama_engine::level::Level;
use tama_engine::play::Pack;
use tama_engine::sim::{Setup, Simulation, Skill, ticks};
use tama_engine::vec2;
use tama_tests::{BREAKER, Record, campaign, idle, level};

use crate::breaker::{SPARE, ball, piece};
use crate::pieces::rally;
use crate::rescue::vault;
use crate::sample;

/// After how many seconds the bot is offered a warp, which must then stay on offer.
fn seconds_to_warp(level: &Level) -> Option<u32> {
    let mut simulation = Simulation::new(BREAKER, level, Setup::new(0));
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    let mut first = None;
    for second in 0..300 {
        simulation.play(&mut *bot, ticks(second as f32));
        if simulation.may_warp() {
            first.get_or_insert(second);
        }
        assert_eq!(simulation.may_warp(), first.is_some(), "the offer was withdrawn");
    }
    first
}

#[test]
fn a_warp_is_offered_once_four_fifths_of_the_blocks_are_gone() {
    // Ten with the spare. Steel and stone do not count.
    let row = (0..9).map(|place| piece("explosive", 320.0 - 30.0 * place as f32, 200.0, "w = 30"));
    let walls = piece("steel", 500.0, 50.0, "") + &piece("stone", 560.0, 50.0, "");
    let mut record = rally(&[row.collect(), walls]);
    for gone in 1..=9 {
        record.until("block_destroyed", idle);
        assert_eq!(record.simulation.may_warp(), gone >= 8, "{gone} of 10");
    }
}

#[test]
fn blocks_that_grew_count_neither_way() {
    let mut record = rally(&[piece("growing", 320.0, 200.0, "")]);
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    while record.all("block_destroyed").len() < 5 {
        record.until("block_destroyed", |world| bot.play(world));
    }
    assert!(!record.simulation.may_warp(), "one of its two own blocks stands");

    let mut record = Record::of(
        BREAKER,
        &(piece("growing", 320.0, 200.0, "") + &ball(vec2(320.0, 260.0), vec2(0.0, -300.0))),
    );
    record.until("block_grown", idle);
    assert!(record.simulation.may_warp());
}

#[test]
fn a_hopeless_level_offers_a_warp_after_help_in_vain() {
    let seconds = seconds_to_warp(&sample(BREAKER, "SealedSet"));
    assert!(seconds.is_some_and(|seconds| (21..60).contains(&seconds)), "{seconds:?}");

    // No ball ever comes back to the paddle here, so no bonus is sent to help.
    let trapped = vault() + &ball(vec2(320.0, 200.0), vec2(0.0, 300.0)) + SPARE;
    assert!(seconds_to_warp(&level(BREAKER, &trapped, "")).is_some());
}

#[test]
fn the_sealed_levels_of_blues_offer_a_warp() {
    let path = Path::new("/usr/share/games/lbreakouthd/levels/Blues");
    if !path.exists() {
        eprintln!("LBreakoutHD's sets are not on this system");
        return;
    }
    let pack = Pack::open(BREAKER, path).unwrap();
    for number in [13, 16] {
        let level = pack.levels()[number - 1].load(BREAKER).unwrap();
        assert!(seconds_to_warp(&level).is_some(), "level {number}");
    }
}

#[test]
fn waiting_earns_no_warp() {
    for level in &campaign(BREAKER)[1..5] {
        let mut simulation = Simulation::new(BREAKER, level, Setup::new(0));
        simulation.play(&mut idle, ticks(600.0));
        assert!(!simulation.may_warp(), "{}", level.name());
    }
}

//! The shooter's bot against enemies that follow a path.

use tama_engine::level::Level;
use tama_engine::sim::{Outcome, Setup, Simulation, Skill, ticks};
use tama_tests::{Record, UFO, level};

use crate::breaker::piece;
use crate::sample;

fn wins_within(seconds: f32, level: &Level, skill: Skill) -> bool {
    let mut simulation = Simulation::new(UFO, level, Setup::new(0));
    simulation.play(&mut *UFO.bot(skill, 0).unwrap(), ticks(seconds)) == Some(Outcome::Won)
}

#[test]
fn the_bot_leads_an_enemy_along_its_path() {
    let mut record = Record::new(UFO, &sample(UFO, "short-path.toml"), Setup::new(0));
    let mut bot = UFO.bot(Skill::Best, 0).unwrap();
    record.until("won", |world| bot.play(world));
    assert!(record.all("shot_fired").len() <= 10, "{} shots", record.all("shot_fired").len());
}

#[test]
fn the_bot_wins_against_any_path_at_any_speed() {
    let lines = [20, 35, 50, 80, 120, 200, 300, 700].map(|length| format!("[{length}, 0]"));
    let others = ["[0, 90]", "[60, 60]", "[50, 0], [50, 50], [0, 50]", "[90, -300], [-90, -300]"];
    let mut stalls = Vec::new();
    for path in lines.iter().map(String::as_str).chain(others) {
        for speed in [30, 60, 100, 150, 227, 300, 600, 1200, 2400] {
            for (kind, y) in
                [("invader", 100.0), ("invader", 260.0), ("mote", 40.0), ("guard", 99.0)]
            {
                let keys = format!("path = [{path}], speed = {speed}, fire = 'none'");
                let enemy = piece(kind, 320.0, y, &keys);
                let level = level(UFO, &enemy, "");
                for skill in [Skill::Best, Skill::Average] {
                    if !wins_within(120.0, &level, skill) {
                        stalls.push(format!("{skill:?} {enemy}"));
                    }
                }
            }
        }
    }
    assert!(stalls.is_empty(), "{} stalls: {stalls:#?}", stalls.len());
}

#[test]
fn a_bot_that_keeps_missing_tries_another_place() {
    // None of the lanes that it thinks of leads past this block, and the turret's very edge shows.
    let entities = piece("turret", 320.0, 60.0, "fire = 'none', hits = 3")
        + &piece("block", 320.0, 100.0, "w = 22");
    for skill in [Skill::Best, Skill::Average] {
        assert!(wins_within(300.0, &level(UFO, &entities, ""), skill), "{skill:?}");
    }
}

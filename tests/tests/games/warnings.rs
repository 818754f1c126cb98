//! What each game's `check` takes for a mistake.

use tama_engine::Cartridge;
use tama_tests::{BREAKER, UFO, level};

use crate::breaker::piece;

#[track_caller]
fn assert_warns(game: Cartridge, entities: &[String], expected: &[(Option<usize>, &str)]) {
    let warnings = game.warnings(&level(game, &entities.concat(), ""));
    let fits = warnings
        .iter()
        .zip(expected)
        .all(|(own, (at, words))| own.piece == *at && own.message.contains(words));
    assert!(fits && warnings.len() == expected.len(), "{warnings:#?}");
}

/// Steel around (320, 200), with a gap of this width below.
fn cage(gap: f32) -> String {
    let sides = [280.0, 360.0].map(|x| piece("steel", x, 200.0, "")).concat();
    let keys = format!("w = {}", 60.0 - gap / 2.0);
    let floor =
        [-1.0, 1.0].map(|side| piece("steel", 320.0 + side * (30.0 + gap / 4.0), 220.0, &keys));
    sides + &piece("steel", 320.0, 180.0, "w = 120") + &floor.concat()
}

#[test]
fn the_breaker_warns_of_nothing_to_break_overlaps_and_pieces_outside() {
    let block = |x| piece("block", x, 100.0, "");
    assert_warns(BREAKER, &[block(100.0), block(140.0), block(620.0)], &[]);
    assert_warns(BREAKER, &[piece("steel", 100.0, 100.0, "")], &[(None, "nothing to break")]);
    assert_warns(
        BREAKER,
        &[block(100.0), block(139.0)],
        &[(Some(1), "overlaps the block at 100, 100")],
    );
    assert_warns(
        BREAKER,
        &[piece("ball", 100.0, 100.0, ""), block(100.0)],
        &[(Some(0), "ball overlaps")],
    );
    assert_warns(BREAKER, &[block(100.0), block(621.0)], &[(Some(1), "outside the field")]);
}

#[test]
fn the_breaker_warns_of_a_block_that_is_sealed_in() {
    let prisoner = piece("block", 320.0, 200.0, "");
    for gap in [0.0, 8.0] {
        assert_warns(BREAKER, &[prisoner.clone(), cage(gap)], &[(Some(0), "cannot reach")]);
    }
    assert_warns(BREAKER, &[prisoner.clone(), cage(14.0)], &[]);
    assert_warns(BREAKER, &[piece("block", 100.0, 465.0, "")], &[(Some(0), "below it")]);
    assert_warns(BREAKER, &[prisoner, cage(0.0).replace("steel", "stone")], &[]);
}

#[test]
fn the_shooter_warns_of_no_enemies_of_one_out_of_reach_and_of_a_wave_that_never_starts() {
    let (turret, invader) =
        (piece("turret", 320.0, 60.0, ""), piece("invader", 99.0, 60.0, "wave = 2"));
    assert_warns(UFO, &[turret.clone(), invader.clone()], &[]);
    assert_warns(UFO, &[piece("ufo", 320.0, 40.0, "")], &[(None, "no enemies")]);
    assert_warns(UFO, &[piece("turret", 320.0, -90.0, "")], &[(Some(0), "never be hit")]);
    assert_warns(UFO, &[piece("invader", -900.0, 60.0, "")], &[(Some(0), "may never be hit")]);
    let roof = piece("block", 320.0, 100.0, "w = 80");
    assert_warns(
        UFO,
        &[turret.clone(), roof, invader],
        &[(Some(0), "never be hit"), (Some(2), "wave 2 can never start")],
    );
    assert_warns(
        UFO,
        &[turret, piece("pickup", 99.0, 60.0, "wave = 5")],
        &[(Some(1), "wave 5 can never start")],
    );
}

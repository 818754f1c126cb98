//! What each game's `check` takes for a mistake.

use tama_engine::Cartridge;
use tama_tests::{BREAKER, UFO, level};

use crate::breaker::piece;
use crate::rescue::vault;
use crate::sample;

#[track_caller]
pub(crate) fn assert_warns(
    game: Cartridge,
    entities: &[String],
    expected: &[(Option<usize>, &str)],
) {
    let warnings = game.warnings(&level(game, &entities.concat(), ""));
    assert_eq!(warnings.len(), expected.len(), "{warnings:#?}");
    for (warning, (piece, words)) in warnings.iter().zip(expected) {
        assert_eq!(warning.piece, *piece, "{warnings:#?}");
        assert!(warning.message.contains(words), "{warnings:#?}");
    }
}

/// Steel around (320, 200), with a gap of this width below.
pub(crate) fn cage(gap: f32) -> String {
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
    let turret = piece("turret", 320.0, 60.0, "");
    let invader = piece("invader", 99.0, 60.0, "wave = 2");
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

#[test]
fn the_samples_that_never_end_have_one_warning_on_the_piece_at_fault() {
    for (game, name, at, words) in [
        (BREAKER, "sealed-ball.toml", 5, "ball is sealed in"),
        (BREAKER, "sealed-still-block.toml", 0, "cannot reach"),
        (UFO, "far-invader.toml", 0, "invader is outside the field for"),
    ] {
        let warnings = game.warnings(&sample(game, name));
        let [warning] = &warnings[..] else { panic!("{name}: {warnings:#?}") };
        assert!(warning.piece == Some(at) && warning.message.contains(words), "{warning:?}");
    }
}

#[test]
fn the_breaker_warns_of_a_ball_that_cannot_come_to_the_paddle() {
    let ball = piece("ball", 320.0, 200.0, "");
    let block = piece("block", 100.0, 50.0, "");
    let sealed = [(Some(0), "ball is sealed in")];
    for wall in ["steel", "stone", "prism"] {
        let walls = vault().replace("steel", wall);
        assert_warns(BREAKER, &[ball.clone(), block.clone(), walls], &sealed);
    }
    assert_warns(BREAKER, &[ball.clone(), block.clone(), cage(14.0)], &[]);
    assert_warns(BREAKER, &[ball.clone(), vault().replace("steel", "block")], &[]);

    let key = piece("block", 100.0, 50.0, "bonus = 'energy'");
    assert_warns(BREAKER, &[ball.clone(), key, vault().replace("steel", "stone")], &[]);

    let slab = piece("steel", 320.0, 200.0, "w = 99, h = 99");
    assert_warns(BREAKER, &[ball, block.clone(), slab], &[(Some(0), "overlaps")]);

    let shelf = piece("steel", 320.0, 200.0, "w = 640");
    assert_warns(
        BREAKER,
        &[piece("ball", 320.0, -900.0, ""), block, shelf],
        &[(Some(0), "outside the field"), (Some(0), "ball is sealed in")],
    );
}

#[test]
fn the_breaker_follows_the_paths_of_blocks_and_of_steel() {
    let block = |keys| piece("block", 320.0, 200.0, keys);
    let sealed = [(Some(0), "cannot reach")];
    assert_warns(BREAKER, &[block("path = [[10, 20], [-10, 20]]"), vault()], &sealed);
    assert_warns(BREAKER, &[block("path = [[200, 0]], speed = 0"), vault()], &sealed);
    assert_warns(BREAKER, &[block("path = [[200, 0]]"), vault()], &[]);

    let walls = |keys: &str| vault().replace("h = 10", &format!("h = 10, {keys}"));
    assert_warns(BREAKER, &[block(""), walls("path = [[200, 0]], speed = 0")], &sealed);
    assert_warns(BREAKER, &[block(""), walls("path = [[2, 0]]")], &sealed);
    assert_warns(BREAKER, &[block(""), walls("path = [[200, 0]]")], &[]);
}

#[test]
fn the_breaker_warns_of_blocks_on_the_paddles_row_and_below_it() {
    let block = |y, keys| [piece("block", 100.0, y, keys)];
    assert_warns(BREAKER, &block(430.0, ""), &[]);
    for y in [440.0, 450.0] {
        assert_warns(BREAKER, &block(y, ""), &[(Some(0), "paddle's row")]);
    }
    assert_warns(BREAKER, &block(450.0, "path = [[200, 0]]"), &[(Some(0), "paddle's row")]);
    assert_warns(BREAKER, &block(468.0, "path = [[200, 0]]"), &[(Some(0), "below it")]);
    assert_warns(BREAKER, &block(450.0, "path = [[0, -200]]"), &[]);

    let [high] = block(100.0, "");
    let lid = piece("steel", 320.0, 450.0, "");
    assert_warns(BREAKER, &[lid, high], &[(Some(0), "paddle's row")]);
}

#[test]
fn the_shooter_warns_of_any_enemy_that_stays_away_for_long() {
    let away = [(Some(0), "outside the field for")];
    for kind in ["invader", "diver", "guard", "splitter", "mote", "mine"] {
        assert_warns(UFO, &[piece(kind, 320.0, -20_000.0, "")], &away);
        assert_warns(UFO, &[piece(kind, 320.0, -30.0, "")], &[]);
    }
    assert_warns(UFO, &[piece("mote", 20_000.0, 60.0, "")], &away);
    assert_warns(UFO, &[piece("mine", -99.0, 60.0, "speed = 1")], &away);
    assert_warns(UFO, &[piece("dart", 320.0, 60.0, "path = [[0, -20000]]")], &away);
    assert_warns(UFO, &[piece("dart", 320.0, 60.0, "path = [[0, -500]]")], &[]);

    let never = [(Some(0), "never be hit")];
    for kind in ["dart", "turret", "mine_layer", "carrier", "mothership", "queen", "overmind"] {
        assert_warns(UFO, &[piece(kind, 320.0, -20_000.0, "")], &never);
    }
    // It sways by less than the width of the field.
    assert_warns(UFO, &[piece("mine_layer", 1250.0, 60.0, "")], &never);
    assert_warns(UFO, &[piece("mine_layer", 900.0, 60.0, "")], &[]);
}

//! What each sort of the breaker's pieces does.

use tama_engine::collision::ShapeKind;
use tama_engine::sim::{Skill, ticks};
use tama_engine::vec2;
use tama_tests::{BREAKER, Record, idle};

use crate::breaker::{ball, piece, play};

/// A ball that goes up and down between the paddle and (320, 200), about every 1.5 seconds.
pub(crate) fn rally(pieces: &[String]) -> Record {
    play(&[pieces.concat(), ball(vec2(320.0, 260.0), vec2(0.0, -300.0))])
}

#[test]
fn a_block_takes_as_many_hits_as_it_has() {
    for (kind, keys, hits) in
        [("block", "", 1), ("block", "hits = 3", 3), ("hidden", "", 4), ("healing", "", 3)]
    {
        let mut record = rally(&[piece(kind, 320.0, 200.0, keys)]);
        record.until("block_destroyed", idle);
        assert_eq!(record.all("block_damaged").len() + 1, hits, "{kind}");
    }
}

#[test]
fn the_three_walls_stand_and_only_a_prism_scatters() {
    for kind in ["steel", "stone", "prism"] {
        let mut record = rally(&[piece(kind, 320.0, 200.0, "")]);
        assert_eq!(record.until("bounce", idle).velocity().x != 0.0, kind == "prism", "{kind}");
        assert!(record.all("block_destroyed").is_empty(), "{kind}");
    }
}

#[test]
fn a_healing_block_gains_a_hit_every_four_seconds_up_to_three() {
    for (seconds_away, hits_left) in [(5.0, 1.0), (9.0, 2.0), (14.0, 2.0)] {
        let slow = ball(vec2(320.0, 216.0 + 10.0 * seconds_away), vec2(0.0, -10.0));
        let mut record = play(&[piece("healing", 320.0, 200.0, "hits = 1"), slow]);
        assert_eq!(record.until("block_damaged", idle).number("hits_left"), hits_left);
    }
}

#[test]
fn explosions_chain_through_neighbours_and_spare_walls() {
    let mut record = rally(&[
        piece("explosive", 320.0, 200.0, ""),
        piece("explosive", 360.0, 180.0, ""),
        piece("block", 400.0, 160.0, "hits = 9"),
        piece("stone", 280.0, 200.0, ""),
        piece("block", 440.0, 160.0, ""),
    ]);
    let gone = record.play(ticks(1.0), idle).all("block_destroyed");
    let gone: Vec<_> = gone.iter().map(|it| (it.at().x, it.tick() - gone[0].tick())).collect();
    assert_eq!(gone, [(320.0, 0), (360.0, 18), (400.0, 36)]);
}

#[test]
fn a_growing_block_fills_the_free_cells_around_it() {
    let mut record = rally(&[piece("growing", 320.0, 200.0, ""), piece("steel", 280.0, 180.0, "")]);
    let grown: Vec<_> = record.play(30, idle).all("block_grown").iter().map(|it| it.at()).collect();
    assert_eq!(grown.len(), 6, "not on the steel, and not on the ball: {grown:?}");
}

#[test]
fn blocks_that_grew_where_no_ball_gets_to_wither_in_the_end() {
    // The blast reaches through the steel, and the ball does not.
    let mut record = rally(&[
        piece("explosive", 320.0, 200.0, ""),
        piece("steel", 320.0, 185.0, "w = 640, h = 10"),
        piece("growing", 320.0, 170.0, ""),
    ]);
    assert_eq!(record.play(ticks(2.0), idle).all("block_grown").len(), 5);
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    assert_eq!(
        record.play(ticks(60.0), |world| bot.play(world)).all("block_destroyed").len(),
        2 + 5
    );
}

#[test]
fn round_pieces_deflect_by_their_outline_and_a_bumper_kicks() {
    for (kind, keys, is_kicked) in [
        ("block", r#"shape = "ellipse""#, false),
        ("block", r#"shape = "circle""#, false),
        ("bumper", "", true),
    ] {
        let velocity = rally(&[piece(kind, 312.0, 200.0, keys)]).until("bounce", idle).velocity();
        assert!(velocity.x > 30.0 && (velocity.length() > 330.0) == is_kicked, "{kind} {velocity}");
    }
}

#[test]
fn a_block_glides_along_its_path_and_back() {
    let mut record = rally(&[piece("block", 100.0, 50.0, "h = 22, path = [[60, 0]], speed = 60")]);
    for x in [130.0, 160.0, 130.0, 100.0] {
        let at = record.play(60, idle).bodies(ShapeKind::Rect, 22.0)[0].center();
        assert!(at.abs_diff_eq(vec2(x, 50.0), 0.05), "{at}");
    }
}

#[test]
fn a_drifter_knocks_the_ball_off_course() {
    let mut record = rally(&[piece("drifter", 320.0, 200.0, "speed = 0")]);
    assert!(record.until("bounce", idle).velocity().x.abs() > 10.0);
    assert_eq!(record.all("drifter_destroyed").len(), 1);
}

#[test]
fn a_combo_raises_the_points_and_returns_quicken_the_ball() {
    let row: String =
        (0..7).map(|at| piece("explosive", 320.0 + at as f32 * 40.0, 200.0, "")).collect();
    let mut record = rally(&[row]);
    let points: Vec<_> = record
        .play(ticks(7.0), idle)
        .all("block_destroyed")
        .iter()
        .map(|it| it.number("points"))
        .collect();
    assert_eq!(points[..4], [200.0, 200.0, 200.0, 400.0]);
    let returns = record.all("bounce").into_iter().filter(|it| it.text("off") == "paddle");
    let speeds: Vec<_> = returns.map(|it| it.velocity().length()).collect();
    assert!(speeds.len() >= 3, "{speeds:?}");
    for pair in speeds.windows(2) {
        assert!((1.001..1.02).contains(&(pair[1] / pair[0])), "{speeds:?}");
    }
}

#[test]
fn help_comes_when_progress_stops() {
    let mut record = rally(&[]);
    assert!((7.0..8.0).contains(&(record.until("help_sent", idle).tick() as f32 / 120.0)));
    assert_eq!(record.until("bonus_caught", idle).text("bonus"), "guide");
}

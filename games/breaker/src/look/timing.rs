//! What shows when to swing: a ring that closes on a ball or a shot as that comes to the paddle.

use tama_engine::game::*;

use super::layers;
use crate::ball::RADIUS;
use crate::swing::{self, EARLY_SECONDS, RANGE_SECONDS};
use crate::team::Team;

/// The ring starts so many pixels outside the ball.
const FIRST_GAP: f32 = 26.0;

/// So many rings at most are drawn for each end.
const MAX_RINGS: usize = 6;

pub(super) fn draw_rings(team: &Team, frame: &Frame, canvas: &mut Canvas) {
    if !team.may_smash || frame.tally().outcome().is_some() || frame.presence().is_absent() {
        return;
    }
    // Partners share their rings, and the computer needs none.
    let ends = if team.is_match { frame.players() } else { 1 };
    for player in &team.players[..ends] {
        for incoming in swing::incoming(frame, &player.paddle).take(MAX_RINGS) {
            let Some(at) = frame.center(incoming.id) else { continue };
            let openness = incoming.seconds / RANGE_SECONDS;
            let is_time = incoming.seconds <= EARLY_SECONDS;
            let color = if is_time { palette::GOLD } else { palette::TEXT.faded(1.0 - openness) };
            let radius = RADIUS + 2.0 + FIRST_GAP * openness;
            let ring = Sprite::circle(at, radius).outline(if is_time { 2.5 } else { 1.2 });
            canvas.draw(ring.tint(color).layer(layers::BALL_GLOWS));
        }
    }
}

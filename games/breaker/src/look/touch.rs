//! What fingers need to know of the game.

use tama_engine::game::*;
use tama_engine::input::DeviceKind;

use crate::team::Team;

/// A thumb takes the paddle across the field without letting go.
const GAIN: f32 = 2.2;

/// The cards of an offer lie in this share of the field, from the top.
const CARDS_SHARE: f32 = 0.7;

pub(super) fn dragged(team: &Team, frame: &Frame, player: usize) -> Option<Dragged> {
    let paddle = frame.body(team.players.get(player)?.paddle.id)?.shape;
    let field = frame.field();
    let room = (field.size().x - paddle.size().x).max(0.0);
    let range = Rect::centered(field.center().with_y(paddle.center().y), vec2(room, 0.0));
    let dragged = Dragged::new(paddle.center(), range).with_gain(GAIN);
    if team.offer.is_none() {
        return Some(dragged);
    }
    Some(dragged.with_tap_area(Rect::new(field.min, field.size() * vec2(1.0, CARDS_SHARE))))
}

/// Whether everybody plays by touch.
pub(super) fn is_in_use(frame: &Frame) -> bool {
    frame.bindings(Action::FIRE).all(|binding| binding.device() == DeviceKind::Touch)
        && frame.bindings(Action::FIRE).next().is_some()
}

//! A line of the designer's text, shown for some seconds. `{fire}` in it stands for the player's key.

use tama_engine::game::*;
use tama_engine::play::Hint;

use crate::actions;
use crate::event::Event;
use crate::properties::{SECONDS, TEXT};

/// With this many shown, no more appear.
const MAX_SIGNS: usize = 16;

/// A sign shows only so many characters.
pub(crate) const LONGEST_TEXT: usize = 120;

/// In a flight, a sign appears at least so many pixels inside the field.
const FLIGHT_MARGIN: f32 = 44.0;

/// The stage's name is on the screen until this tick, so a sign waits for it.
pub(crate) const STAGE_NAME_TICKS: u32 = ticks(1.8);

/// Its text and its size are those of its piece.
#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Sign {
    /// From the corner of the field, so that a flight does not take it away while it is read.
    pub place: Vec2,
    pub shown_at: u32,
    pub ends_at: u32,
}

pub(crate) fn spawn(tick: &mut Tick<Event>, piece: &Piece) {
    if tick.count::<Sign>() < MAX_SIGNS && !piece.get(TEXT).trim().is_empty() {
        let field = tick.field();
        let room = if tick.scrolled() > 0.0 { field.grown(-FLIGHT_MARGIN) } else { field };
        let place = piece.bounds().moved_into(room).center() - field.min;
        let shown_at = tick.clock().ticks().max(STAGE_NAME_TICKS);
        let ends_at = shown_at.saturating_add(ticks(piece.get(SECONDS)));
        tick.spawn(Sign { place, shown_at, ends_at }).from(piece);
    }
}

pub(crate) fn despawn_expired(tick: &mut Tick<Event>) {
    let now = tick.clock().ticks();
    tick.each(|tick, id, sign: &mut Sign| {
        if now >= sign.ends_at {
            tick.despawn(id);
        }
    });
}

/// What is shown of a text.
pub(crate) fn hint(text: &str) -> Hint<'_> {
    let end = text.char_indices().nth(LONGEST_TEXT).map_or(text.len(), |(index, _)| index);
    Hint::new(&text[..end], actions::ALL)
}

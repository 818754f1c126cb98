//! The part of a frame that is for fingers.

use super::Run;
use crate::Rect;
use crate::game::{Dragged, TouchScheme};
use crate::input::{Event, TouchPhase};
use crate::shell::context::Context;
use crate::shell::touch::Situation;

/// What is to become of an event.
pub(super) enum Touched {
    Pauses,
    /// The controls on the screen have had it.
    Used,
    /// It is for the keys, the mouse and the gamepads.
    PassedOn,
}

impl Run {
    pub(super) fn take_touch(
        &mut self,
        context: &mut Context,
        event: &Event,
        window: Rect,
    ) -> Touched {
        let Some(layout) = &context.touch_layout else { return Touched::PassedOn };
        let is_the_mouse = context.game.touch_scheme() == TouchScheme::Mouse;
        let is_on_a_control =
            |pixel| layout.is_on_button(pixel) || (self.may_rewind() && layout.is_on_rewind(pixel));
        match *event {
            Event::Touch { phase: TouchPhase::Down, at, .. } if layout.is_on_pause(at) => {
                return Touched::Pauses;
            }
            Event::Touch { .. } => {}
            // Until the fingers are taken, from the second frame of play on, they work the mouse too.
            Event::Mouse { .. } | Event::PointerMoved(_) | Event::Wheel(_) if !is_the_mouse => {
                return Touched::Used;
            }
            Event::Mouse { down: true, .. }
                if context.controls.mouse().is_some_and(is_on_a_control) =>
            {
                return Touched::Used;
            }
            _ => return Touched::PassedOn,
        }

        let seat = context.controls.touching_seat();
        let situation = Situation {
            layout,
            dragged: self.dragged_pixels(context, seat, window),
            field: self.stage.field_pixels(window),
            sensitivity: context.sensitivity(),
            may_rewind: self.may_rewind(),
            is_lost: self.outcome().is_some(),
        };
        context.controls.touch(event, situation);
        self.rewind.hold_by_finger(context.controls.fingers().is_rewinding());
        if is_the_mouse { Touched::PassedOn } else { Touched::Used }
    }

    fn dragged_pixels(&self, context: &Context, seat: usize, window: Rect) -> Option<Dragged> {
        let mut dragged = self.stage.dragged(&context.view, seat)?;
        let camera = self.stage.camera_of(seat, window);
        dragged.at = camera.to_canvas(dragged.at);
        dragged.range = camera.area_to_canvas(dragged.range);
        dragged.tap_area = dragged.tap_area.map(|area| camera.area_to_canvas(area));
        Some(dragged)
    }
}

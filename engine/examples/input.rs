//! Input alone: named actions, from the keyboard, the mouse or a gamepad.

use tama_engine::input::{Binding, Controls, Event, Key, PadInput};
use tama_engine::prelude::*;
use tama_engine::{Flow, Host, PlatformError, uvec2};

const HOME: Action = Action::new(5, "home", &[Binding::Key(Key::H), Binding::Pad(PadInput::North)]);

fn main() -> Result<(), PlatformError> {
    let mut controls = Controls::new(&[Action::STANDARD, &[HOME]].concat());
    let mut at = vec2(320.0, 240.0);

    tama_engine::run("Input", uvec2(640, 480), &mut |host: &mut Host, events: &[Event], seconds| {
        events.iter().for_each(|event| controls.handle(event));
        let input = controls.next_tick(|pixel| pixel);

        let across = input.axis(Action::LEFT, Action::RIGHT);
        let down = input.axis(Action::UP, Action::DOWN);
        at = input.pointer().unwrap_or(at + vec2(across, down) * 300.0 * seconds);
        if input.pressed(HOME) {
            at = host.canvas.bounds().center();
        }
        let color = if input.held(Action::FIRE) { palette::GOLD } else { palette::CYAN };
        host.canvas.draw(Sprite::circle(at, 20.0).tint(color));
        host.canvas.text(Text::new("Move, fire, or press H", vec2(16.0, 24.0), 20.0));
        Flow::Continue
    })
}

//! Input alone: named actions from the keyboard, the mouse or a gamepad, and the mouse's clicks and wheel.

use tama_engine::input::{Binding, Controls, Event, Key, MouseButton, PadInput};
use tama_engine::prelude::*;
use tama_engine::{Flow, Host, PlatformError, uvec2};

const HOME: Action = Action::new(5, "home", &[Binding::Key(Key::H), Binding::Pad(PadInput::North)]);

fn main() -> Result<(), PlatformError> {
    let mut controls = Controls::new(&[Action::STANDARD, &[HOME]].concat());
    let mut at = vec2(320.0, 240.0);
    let mut radius = 20.0;
    let mut marks = Vec::new();

    tama_engine::run("Input", uvec2(640, 480), &mut |host: &mut Host, events: &[Event], seconds| {
        for event in events {
            controls.handle(event);
        }
        let input = controls.next_tick(|pixel| pixel);

        let across = input.axis(Action::LEFT, Action::RIGHT);
        let down = input.axis(Action::UP, Action::DOWN);
        at = input.pointer().unwrap_or(at + vec2(across, down) * 300.0 * seconds);
        if input.pressed(HOME) {
            at = host.canvas.bounds().center();
        }
        if let Some(place) = input.clicked(MouseButton::Right) {
            marks.push(place);
        }
        radius = f32::clamp(radius + 2.0 * input.wheel().y, 4.0, 80.0);

        for &mark in &marks {
            host.canvas.draw(Sprite::circle(mark, 4.0).tint(palette::ROSE));
        }
        let color = if input.held(Action::FIRE) { palette::GOLD } else { palette::CYAN };
        host.canvas.draw(Sprite::circle(at, radius).tint(color));
        let help = "Move, fire, press H, right-click, or turn the wheel";
        host.canvas.text(Text::new(help, vec2(16.0, 24.0), 20.0));
        Flow::Continue
    })
}

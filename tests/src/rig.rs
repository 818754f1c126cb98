//! A game in a real window, with the devices and the mishaps that only SDL itself can fake.
//!
//! Each line of its input is an order. After each it runs some frames, and then prints a line:
//! the screen, whether fire is held, and the events that the game was given.
#![expect(unsafe_code, reason = "the sdl2 crate wraps neither virtual gamepads nor raw events")]

use std::ffi::CString;

use sdl2::sys::{self, SDL_EventType as Type};
use tama_engine::input::{Action, Event, Input};
use tama_engine::shell::Shell;
use tama_engine::{App, Flow, Host, Pace, storage, uvec2};

const FRAMES_PER_ORDER: u32 = 4;

/// # Safety
/// SDL must be running on this thread.
unsafe fn carry_out(order: &[&str]) {
    let number = |text: &str| text.parse::<i32>().expect("a number");
    let event = |kind: Type| {
        let mut event = sys::SDL_Event { padding: [0; 56] };
        event.type_ = kind as u32;
        event
    };
    // SAFETY: SDL checks the joystick that it is given, and copies each event.
    unsafe {
        let pad = || sys::SDL_JoystickFromInstanceID(sys::SDL_JoystickGetDeviceInstanceID(0));
        let push = |mut event| if sys::SDL_PushEvent(&mut event) == 1 { 0 } else { -1 };
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        let status = match *order {
            ["plug"] => sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0),
            ["unplug"] => sys::SDL_JoystickDetachVirtual(0),
            ["button", button, state] => {
                sys::SDL_JoystickSetVirtualButton(pad(), number(button), number(state) as u8)
            }
            ["axis", axis, value] => {
                sys::SDL_JoystickSetVirtualAxis(pad(), number(axis), number(value) as i16)
            }
            ["unknown-parts"] => {
                let mut button = event(Type::SDL_CONTROLLERBUTTONDOWN);
                let mut axis = event(Type::SDL_CONTROLLERAXISMOTION);
                button.cbutton.button = 200;
                axis.caxis.axis = 200;
                push(button) + push(axis)
            }
            ["click", x, y] => {
                let mut click = event(Type::SDL_MOUSEBUTTONDOWN);
                click.button.button = 1;
                click.button.x = number(x);
                click.button.y = number(y);
                push(click)
            }
            ["text", ref bytes @ ..] => {
                let mut typed = event(Type::SDL_TEXTINPUT);
                for (place, byte) in typed.text.text.iter_mut().zip(bytes) {
                    *place = number(byte) as _;
                }
                push(typed)
            }
            ["reset"] => {
                push(event(Type::SDL_RENDER_TARGETS_RESET))
                    + push(event(Type::SDL_RENDER_DEVICE_RESET))
            }
            ["key", scancode] => {
                let mut press = event(Type::SDL_KEYDOWN);
                (&raw mut press.key.keysym.scancode).cast::<i32>().write(number(scancode));
                push(press)
            }
            ["compose", text] => {
                let mut composed = event(Type::SDL_TEXTEDITING_EXT);
                let text = CString::new(text).expect("no NUL");
                composed.editExt.text = sys::SDL_strdup(text.as_ptr());
                push(composed)
            }
            ["start-typing"] => {
                sys::SDL_StartTextInput();
                0
            }
            ["sound-plugged"] => push(event(Type::SDL_AUDIODEVICEADDED)),
            ["screen-may-blank", expected] => {
                sys::SDL_IsScreenSaverEnabled() as i32 - number(expected)
            }
            ["wait"] => 0,
            _ => panic!("there is no order {order:?}"),
        };
        assert_eq!(status, 0, "{order:?}: {}", sdl2::get_error());
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    tama_engine::init_logging();
    let mut shell = Shell::new(tama_breaker::GAME, &storage::data_folder())?;
    shell.set_seed(1);
    let mut orders = std::io::stdin().lines();
    let mut seen = Vec::new();
    let mut frames = 0;
    let mut app = |host: &mut Host, events: &[Event], _| {
        seen.extend_from_slice(events);
        let flow = shell.frame(host, events, 1.0 / 30.0);
        host.set_pace(Pace::Unlimited);
        frames += 1;
        if frames % FRAMES_PER_ORDER != 0 {
            return flow;
        }
        let input = shell.stage().map(|stage| *stage.simulation().world().fetch::<Input>());
        let fire =
            if input.is_some_and(|input| input.held(Action::FIRE)) { "held" } else { "free" };
        println!("{}|{fire}|{:?}", shell.screen().name(), std::mem::take(&mut seen));
        let Some(Ok(order)) = orders.next() else { return Flow::Quit };
        // SAFETY: a frame is run on SDL's thread.
        unsafe { carry_out(&order.split(' ').collect::<Vec<_>>()) };
        flow
    };
    Ok(tama_engine::run("Rig", uvec2(640, 360), &mut app)?)
}

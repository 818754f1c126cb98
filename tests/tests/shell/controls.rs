//! From events to each player's input: the pointer, and the devices that players share out.

use tama_engine::input::{
    Action, Binding, Controls, Device, Event, Input, Key, MouseButton, PadInput,
};
use tama_engine::sim::{Setup, Simulation};
use tama_engine::{Vec2, vec2};
use tama_tests::{BREAKER, UFO, campaign};

const LEFT: MouseButton = MouseButton::Left;

fn button(down: bool) -> Event {
    Event::Mouse { button: LEFT, down }
}

/// The input of the tick that follows these events.
fn after(controls: &mut Controls, events: &[Event]) -> Input {
    for event in events {
        controls.handle(event);
    }
    controls.next_tick(|pixel| pixel)
}

#[test]
fn the_mouse_still_aims_while_the_keys_steer() {
    let mut controls = Controls::new(Action::STANDARD);
    let aim = vec2(90.0, 40.0);
    let input = after(&mut controls, &[Vec2::ZERO, aim].map(Event::PointerMoved));
    assert_eq!((input.pointer(), input.mouse()), (Some(aim), Some(aim)));
    let input = after(&mut controls, &[Event::key(Key::W, true)]);
    assert_eq!((input.pointer(), input.mouse()), (None, Some(aim)));
    let input = after(&mut controls, &[Event::PointerMoved(aim + 1.0), button(true)]);
    assert_eq!((input.pointer(), input.clicked(LEFT)), (None, Some(aim + 1.0)));
}

#[test]
fn a_click_makes_the_mouse_steer_if_nothing_else_has() {
    let mut controls = Controls::new(Action::STANDARD);
    let at = vec2(5.0, 6.0);
    assert_eq!(after(&mut controls, &[Event::PointerMoved(at)]).pointer(), None);
    assert_eq!(after(&mut controls, &[button(true)]).pointer(), Some(at));
}

#[test]
fn every_click_of_one_frame_has_its_own_tick_and_place() {
    let mut controls = Controls::new(Action::STANDARD);
    let places = [10.0, 20.0, 30.0].map(Vec2::splat);
    // The release of a click that was made in a menu.
    controls.handle(&button(false));
    for at in places {
        let away = Event::PointerMoved(at + 2.0);
        for event in [Event::PointerMoved(at), button(true), away, button(false)] {
            controls.handle(&event);
        }
    }
    for at in places {
        let press = after(&mut controls, &[]);
        assert_eq!((press.clicked(LEFT), press.button_released(LEFT)), (Some(at), None));
        assert!(press.button_held(LEFT) && press.pressed(Action::FIRE));
        let release = after(&mut controls, &[]);
        assert_eq!((release.clicked(LEFT), release.button_released(LEFT)), (None, Some(at + 2.0)));
        assert!(!release.button_held(LEFT) && release.released(Action::FIRE));
    }
    assert_eq!(after(&mut controls, &[]), Input::default().pointing(Vec2::splat(32.0)));
}

#[test]
fn losing_the_focus_ends_a_drag() {
    let mut controls = Controls::new(Action::STANDARD);
    after(&mut controls, &[Event::PointerMoved(Vec2::ONE), button(true)]);
    assert_eq!(after(&mut controls, &[Event::Focus(false)]).button_released(LEFT), Some(Vec2::ONE));
}

#[test]
fn the_wheel_adds_up_for_one_tick() {
    let mut controls = Controls::new(Action::STANDARD);
    let turns = [vec2(0.0, 1.0), Vec2::NAN, vec2(-0.25, 1.0)].map(Event::Wheel);
    assert_eq!(after(&mut controls, &turns).wheel(), vec2(-0.25, 2.0));
    assert_eq!(after(&mut controls, &[]).wheel(), Vec2::ZERO);
}

#[test]
fn a_bot_that_only_holds_and_lets_go_gives_clicks_and_releases() {
    let mut simulation = Simulation::new(BREAKER, &campaign(BREAKER)[0], Setup::new(0));
    let mut seen = |input: Input| {
        simulation.tick(input);
        *simulation.world().fetch::<Input>()
    };
    let first = seen(Input::default().dragging(LEFT, Vec2::X).holding(Action::LEFT));
    let second = seen(Input::default().dragging(LEFT, Vec2::Y));
    let third = seen(Input::default());
    let inputs = [first, second, third];
    assert_eq!(inputs.map(|input| input.clicked(LEFT)), [Some(Vec2::X), None, None]);
    assert_eq!(inputs.map(|input| input.button_released(LEFT)), [None, None, Some(Vec2::Y)]);
    assert_eq!(inputs.map(|input| input.released(Action::LEFT)), [false, true, false]);
}

#[test]
fn each_device_hears_only_its_own_events() {
    let presses = [
        Event::key(Key::SPACE, true),
        Event::key(Key::ENTER, true),
        button(true),
        Event::Pad { pad: 3, input: PadInput::South, strength: 1.0 },
        Event::Pad { pad: 4, input: PadInput::South, strength: 1.0 },
    ];
    for (device, expected) in [
        (Device::All, [true, false, true, true, true]),
        (Device::Keyboard, [true, false, false, false, false]),
        (Device::KeyboardLeft, [true, false, false, false, false]),
        (Device::KeyboardRight, [false, true, false, false, false]),
        (Device::Mouse, [false, false, true, false, false]),
        (Device::KeyboardAndMouse, [true, false, true, false, false]),
        (Device::Pad(4), [false, false, false, false, true]),
    ] {
        let fires = |press: Event| {
            let mut controls = Controls::for_device(Action::STANDARD, device);
            let input = after(&mut controls, &[Event::PointerMoved(Vec2::ONE), press]);
            assert_eq!(input.mouse().is_some(), device.accepts(Binding::Mouse(LEFT)));
            input.pressed(Action::FIRE)
        };
        assert_eq!(presses.clone().map(fires), expected, "{device:?}");
    }
}

#[test]
fn the_halves_of_a_keyboard_have_a_key_for_every_action_and_share_none() {
    let mut sixteen = Action::STANDARD.to_vec();
    sixteen.push(Action::new(5, "dash", &[Binding::Key(Key::E), Binding::Key(Key::Q)]));
    sixteen.push(Action::new(6, "map", &[Binding::Key(Key::ENTER)]));
    sixteen.extend((7..16).map(|slot| Action::new(slot, "own", &[])));
    for actions in [&sixteen, UFO.actions(), BREAKER.actions()] {
        let mut taken = Vec::new();
        for half in [Device::KeyboardLeft, Device::KeyboardRight] {
            let controls = Controls::for_device(actions, half);
            for &action in actions {
                let &[key] = controls.bindings(action) else { panic!("{half:?}: {action:?}") };
                assert!(!taken.contains(&key), "{key} is bound twice");
                taken.push(key);
            }
        }
    }
    let pad = Controls::for_device(&sixteen, Device::Pad(0));
    assert!(sixteen.iter().all(|action| !pad.bindings(*action).is_empty()));
}

#[test]
fn a_player_who_only_steers_with_the_mouse_is_told_of_its_buttons() {
    let mut controls = Controls::new(&[Action::FIRE]);
    let told = |controls: &Controls| controls.bindings_in_use().next().unwrap().1;
    assert_eq!(told(&controls), Binding::Key(Key::SPACE));
    for x in [100.0, 200.0] {
        controls.handle(&Event::PointerMoved(vec2(x, 100.0)));
    }
    assert_eq!(told(&controls), Binding::Mouse(MouseButton::Left));
    controls.handle(&Event::key(Key::SPACE, true));
    assert_eq!(told(&controls), Binding::Key(Key::SPACE));
}

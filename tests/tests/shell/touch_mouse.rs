//! Fingers as the mouse, for an app that does not take them.

use proptest::prelude::*;
use tama_engine::audio::Audio;
use tama_engine::input::TouchPhase::{Cancelled, Down, Moved, Up};
use tama_engine::input::{Event, Key, MouseButton};
use tama_engine::{Flow, Host, Vec2, uvec2, vec2};
use tama_tests::{seeded, touch};

const HERE: Vec2 = vec2(100.0, 100.0);
const THERE: Vec2 = vec2(100.0, 260.0);

struct Window {
    host: Host,
    takes_fingers: bool,
}

impl Window {
    fn new() -> Self {
        let host = Host::new(uvec2(640, 480), Audio::silent()).with_scale(2.0);
        Self { host, takes_fingers: false }
    }

    /// What the app gets in a frame of a tenth of a second, besides the events themselves.
    fn added(&mut self, events: &[Event]) -> Vec<Event> {
        let mut got = Vec::new();
        let mut app = |host: &mut Host, events: &[Event], _| {
            got.extend_from_slice(events);
            if self.takes_fingers {
                host.take_fingers();
            }
            Flow::Continue
        };
        self.host.step(&mut app, events, 0.1);
        let (own, added): (Vec<_>, _) = got.into_iter().partition(|event| events.contains(event));
        assert_eq!(own, events);
        added
    }
}

fn left(down: bool) -> Event {
    Event::Mouse { button: MouseButton::Left, down }
}

#[test]
fn a_tap_clicks_where_it_landed_and_leaves_no_pointer() {
    let mut window = Window::new();
    assert_eq!(window.added(&[touch(7, Down, HERE)]), [Event::PointerMoved(HERE)]);
    let end = [touch(7, Moved, HERE + 9.0), touch(7, Up, HERE + 9.0)];
    assert_eq!(window.added(&end), [left(true), left(false), Event::PointerLeft]);
    assert!(window.host.uses_touch());
    window.added(&[Event::key(Key::A, true)]);
    assert!(!window.host.uses_touch());
}

#[test]
fn a_drag_presses_where_it_began_and_a_later_finger_does_nothing() {
    let mut window = Window::new();
    window.added(&[touch(0, Down, HERE)]);
    assert_eq!(window.added(&[touch(0, Moved, THERE)]), [left(true), Event::PointerMoved(THERE)]);
    assert_eq!(window.added(&[touch(1, Down, HERE), touch(1, Up, HERE)]), []);
    assert_eq!(window.added(&[touch(0, Cancelled, THERE)]), [Event::PointerLeft, left(false)]);
}

#[test]
fn a_finger_that_rests_holds_the_button() {
    let mut window = Window::new();
    window.added(&[touch(0, Down, HERE)]);
    assert_eq!(window.added(&[]), []);
    assert_eq!(window.added(&[]), [left(true)]);
}

#[test]
fn two_fingers_turn_the_wheel_or_click_the_right_button() {
    let mut window = Window::new();
    window.added(&[touch(0, Down, HERE), touch(1, Down, HERE)]);
    let notch_up = Event::Wheel(Vec2::Y);
    assert_eq!(
        window.added(&[0, 1].map(|it| touch(it, Moved, THERE))),
        [notch_up.clone(), notch_up]
    );
    assert_eq!(window.added(&[0, 1].map(|it| touch(it, Up, THERE))), [Event::PointerLeft]);

    window.added(&[touch(0, Down, HERE), touch(1, Down, THERE)]);
    let right = |down| Event::Mouse { button: MouseButton::Right, down };
    let ends = [touch(1, Up, THERE), touch(0, Up, HERE)];
    assert_eq!(window.added(&ends), [right(true), right(false), Event::PointerLeft]);
}

#[test]
fn an_app_that_takes_the_fingers_gets_no_mouse_and_no_stuck_button() {
    let mut window = Window::new();
    window.takes_fingers = true;
    window.added(&[touch(0, Down, HERE), touch(0, Moved, THERE)]);
    assert_eq!(window.added(&[]), [Event::PointerLeft, left(false)]);
    assert_eq!(window.added(&[touch(0, Up, THERE), touch(1, Down, HERE)]), []);
    window.takes_fingers = false;
    window.added(&[]);
    assert_eq!(window.added(&[touch(1, Up, HERE)]), [], "it did not land as the mouse");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_the_fingers_do_each_press_has_one_release(
        steps in prop::collection::vec((0..3_u32, 0..4_usize, 0.0..60.0_f32, any::<bool>()), 0..40),
    ) {
        let mut window = Window::new();
        let mut added = Vec::new();
        for (finger, phase, x, takes_fingers) in steps {
            window.takes_fingers = takes_fingers && finger == 2;
            let phase = [Down, Moved, Up, Cancelled][phase];
            added.extend(window.added(&[touch(finger, phase, vec2(x, 0.0))]));
        }
        added.extend(window.added(&[0, 1, 2].map(|finger| touch(finger, Up, HERE))));
        added.retain(|event| *event == left(true) || *event == left(false));
        prop_assert!(added.chunks(2).all(|pair| pair == [left(true), left(false)]), "{added:?}");
    }
}

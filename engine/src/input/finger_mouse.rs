//! Fingers as a mouse, for an app that does not ask for them.

use glam::{Vec2, vec2};

use super::{Event, MouseButton, TouchPhase};

/// A finger that has gone no further than so many points has not moved.
const SLOP_POINTS: f32 = 8.0;

/// A finger that rests presses the button after this long. Until then, a second may join it.
const PRESS_SECONDS: f32 = 0.15;

/// Two fingers turn the wheel by a notch for each so many points.
const POINTS_PER_NOTCH: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
struct Finger {
    number: u32,
    at: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Idle,
    /// The pointer is under it, and no button is down yet.
    Resting { finger: Finger, seconds: f32 },
    /// It holds the left button.
    Pressing(u32),
    /// They turn the wheel, or click the right button if they leave without having moved.
    Pair { fingers: [Finger; 2], points_moved: f32 },
}

#[derive(Debug, Default)]
pub(crate) struct FingerMouse {
    state: State,
}

impl FingerMouse {
    /// Whether it would add nothing to these events.
    pub(crate) fn is_idle(&self, events: &[Event]) -> bool {
        matches!(self.state, State::Idle)
            && !events.iter().any(|event| matches!(event, Event::Touch { .. }))
    }

    /// Copies a frame's events, with those of the mouse before each touch that causes them. `scale`
    /// is the pixels to a point.
    pub(crate) fn translate(
        &mut self,
        events: &[Event],
        seconds: f32,
        scale: f32,
        out: &mut Vec<Event>,
    ) {
        if let State::Resting { seconds: rested, .. } = &mut self.state {
            *rested += seconds;
        }
        for event in events {
            match *event {
                Event::Touch { finger, phase, at } if at.is_finite() => {
                    self.touch(Finger { number: finger, at }, phase, scale, out);
                }
                Event::Focus(false) => self.cancel(out),
                _ => {}
            }
            out.push(event.clone());
        }
        if let State::Resting { finger, seconds } = self.state
            && seconds >= PRESS_SECONDS
        {
            self.press(finger.number, out);
        }
    }

    /// The pointer leaves before the button is let go, so that it is no click.
    pub(crate) fn cancel(&mut self, out: &mut Vec<Event>) {
        match std::mem::take(&mut self.state) {
            State::Idle => {}
            State::Pressing(_) => out.extend([Event::PointerLeft, left_button(false)]),
            State::Resting { .. } | State::Pair { .. } => out.push(Event::PointerLeft),
        }
    }

    fn touch(&mut self, new: Finger, phase: TouchPhase, scale: f32, out: &mut Vec<Event>) {
        match phase {
            TouchPhase::Down => self.land(new, out),
            _ if !self.follows(new.number) => {}
            TouchPhase::Moved => self.move_finger(new, scale, out),
            TouchPhase::Up => {
                self.move_finger(new, scale, out);
                self.lift(out);
            }
            TouchPhase::Cancelled => self.cancel(out),
        }
    }

    fn follows(&self, number: u32) -> bool {
        match self.state {
            State::Idle => false,
            State::Resting { finger, .. } => finger.number == number,
            State::Pressing(pressing) => pressing == number,
            State::Pair { fingers, .. } => fingers.iter().any(|finger| finger.number == number),
        }
    }

    fn land(&mut self, new: Finger, out: &mut Vec<Event>) {
        if self.follows(new.number) {
            // Its end was never reported.
            self.cancel(out);
        }
        match self.state {
            State::Idle => {
                out.push(Event::PointerMoved(new.at));
                self.state = State::Resting { finger: new, seconds: 0.0 };
            }
            State::Resting { finger, .. } => {
                self.state = State::Pair { fingers: [finger, new], points_moved: 0.0 };
            }
            State::Pressing(_) | State::Pair { .. } => {}
        }
    }

    fn move_finger(&mut self, new: Finger, scale: f32, out: &mut Vec<Event>) {
        match &mut self.state {
            State::Idle => {}
            State::Resting { finger, .. } => {
                if finger.at.distance(new.at) > SLOP_POINTS * scale {
                    self.press(new.number, out);
                    out.push(Event::PointerMoved(new.at));
                }
            }
            State::Pressing(_) => out.push(Event::PointerMoved(new.at)),
            State::Pair { fingers, points_moved } => {
                let finger = &mut fingers[usize::from(fingers[1].number == new.number)];
                // The point between the two goes half as far.
                let points = (new.at - finger.at) / scale / 2.0;
                finger.at = new.at;
                *points_moved += points.length();
                if *points_moved > SLOP_POINTS && points != Vec2::ZERO {
                    out.push(Event::Wheel(vec2(-points.x, points.y) / POINTS_PER_NOTCH));
                }
            }
        }
    }

    fn press(&mut self, number: u32, out: &mut Vec<Event>) {
        self.state = State::Pressing(number);
        out.push(left_button(true));
    }

    fn lift(&mut self, out: &mut Vec<Event>) {
        match std::mem::take(&mut self.state) {
            State::Resting { .. } => out.extend([true, false].map(left_button)),
            State::Pressing(_) => out.push(left_button(false)),
            State::Pair { points_moved, .. } if points_moved <= SLOP_POINTS => {
                let button = MouseButton::Right;
                out.extend([true, false].map(|down| Event::Mouse { button, down }));
            }
            State::Pair { .. } | State::Idle => {}
        }
        out.push(Event::PointerLeft);
    }
}

fn left_button(down: bool) -> Event {
    Event::Mouse { button: MouseButton::Left, down }
}

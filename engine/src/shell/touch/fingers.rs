//! What each finger on the screen does to a player's controls.

use super::layout::{STICK_RADIUS, TouchLayout};
use crate::game::{Dragged, TouchScheme};
use crate::input::{Action, Controls, Event, MouseButton, TouchPhase};
use crate::{Cartridge, Rect, Vec2};

const MAX_FINGERS: usize = 10;

/// A tap goes no further than so many points, and lasts no longer than this.
const TAP_SLIP: f32 = 10.0;
const TAP_SECONDS: f32 = 0.3;

/// After a tap has taken the pointer somewhere, its press waits so many ticks for what follows that.
const TICKS_TO_FOLLOW: u8 = 3;

/// In shares of the stick's reach: where a direction begins to count, and where it is fully held.
const DEAD_ZONE: f32 = 0.18;
const FULL_PUSH: f32 = 0.6;

/// A direction counts only if it has this share of the push, so that running right does not duck.
const LEAST_SHARE_OF_PUSH: f32 = 0.42;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Button(Action),
    Rewind,
    /// The stick's middle is at this point.
    Stick(Vec2),
    Mouse,
    Drag,
    /// It is down while another drags, or is the mouse.
    Second,
}

/// Its places are in points.
#[derive(Clone, Copy)]
struct Finger {
    number: u32,
    role: Role,
    landed_at: Vec2,
    at: Vec2,
    has_moved: bool,
    /// How much longer it would be a tap if it were lifted.
    tap_seconds_left: f32,
}

/// What the fingers act on in one frame.
#[derive(Clone, Copy)]
pub(in crate::shell) struct Situation<'a> {
    pub layout: &'a TouchLayout,
    /// What the game says is dragged, in pixels.
    pub dragged: Option<Dragged>,
    /// The pixels of the field.
    pub field: Rect,
    /// The player's factor for the gain.
    pub sensitivity: f32,
    pub may_rewind: bool,
    /// Whether a finger anywhere rewinds.
    pub is_lost: bool,
}

pub(in crate::shell) struct Fingers {
    game: Cartridge,
    down: Vec<Finger>,
    /// The pixel that has been dragged to.
    goal: Option<Vec2>,
    ticks_to_tap: Option<u8>,
}

impl Fingers {
    pub(in crate::shell) fn new(game: Cartridge) -> Self {
        Self { game, down: Vec::with_capacity(MAX_FINGERS), goal: None, ticks_to_tap: None }
    }

    /// Forgets them all, as when their ends may have gone to a menu.
    pub(in crate::shell) fn release(&mut self, controls: &mut Controls) {
        if self.has(Role::Mouse) {
            controls.handle(&Event::Mouse { button: MouseButton::Left, down: false });
        }
        self.down.clear();
        self.ticks_to_tap = None;
        self.hold_actions(controls);
    }

    /// The drag goes on from wherever the dragged thing is, since that has been put somewhere else.
    pub(in crate::shell) fn forget_goal(&mut self, controls: &mut Controls) {
        if self.goal.take().is_some() {
            controls.touch_pointer(None);
        }
    }

    pub(in crate::shell) fn pass_time(&mut self, seconds: f32) {
        for finger in &mut self.down {
            finger.tap_seconds_left -= seconds;
        }
    }

    /// Call it before each of the player's ticks.
    pub(in crate::shell) fn before_tick(&mut self, controls: &mut Controls) {
        let Some(ticks) = self.ticks_to_tap else { return };
        self.ticks_to_tap = ticks.checked_sub(1);
        if ticks == 0 {
            self.press_tapped_action(controls);
        }
    }

    pub(in crate::shell) fn is_rewinding(&self) -> bool {
        self.has(Role::Rewind)
    }

    fn has(&self, role: Role) -> bool {
        self.down.iter().any(|finger| finger.role == role)
    }

    pub(in crate::shell) fn handle(
        &mut self,
        event: &Event,
        situation: Situation,
        controls: &mut Controls,
    ) {
        let Event::Touch { finger: number, phase, at: pixel } = *event else { return };
        let index = self.down.iter().position(|finger| finger.number == number);
        let point = situation.layout.camera.to_world(pixel);
        match (phase, index) {
            (TouchPhase::Down | TouchPhase::Moved, _) if !point.is_finite() => {}
            (TouchPhase::Down, _) => {
                if let Some(index) = index {
                    self.remove(index, event, controls);
                }
                let role = self.role_at(pixel, situation);
                self.land(number, role, point, situation, controls);
            }
            (TouchPhase::Moved, Some(index)) => self.move_to(index, point, situation, controls),
            // It has been down since before a pause.
            (TouchPhase::Moved, None)
                if self.game.touch_scheme().drags() && !self.has(Role::Drag) =>
            {
                self.land(number, Role::Drag, point, situation, controls);
                if let Some(finger) = self.down.last_mut() {
                    finger.has_moved = true;
                }
            }
            (_, Some(index)) => {
                let finger = self.remove(index, event, controls);
                let is_tap = !finger.has_moved && finger.tap_seconds_left > 0.0;
                if phase == TouchPhase::Up && finger.role == Role::Drag && is_tap {
                    self.tap(finger.landed_at, situation, controls);
                }
            }
            (_, None) => {}
        }
        self.hold_actions(controls);
    }

    fn role_at(&self, pixel: Vec2, situation: Situation) -> Role {
        let Situation { layout, may_rewind, is_lost, .. } = situation;
        let point = layout.camera.to_world(pixel);
        let scheme = self.game.touch_scheme();
        let is_on_stick = layout.stick.is_some_and(|stick| stick.zone.contains(point));
        if may_rewind && (is_lost || layout.is_on_rewind(pixel)) {
            Role::Rewind
        } else if let Some(action) = layout.action_at(point) {
            Role::Button(action)
        } else if is_on_stick && self.stick().is_none() {
            Role::Stick(point)
        } else if scheme.drags() && !self.has(Role::Drag) {
            Role::Drag
        } else if scheme == TouchScheme::Stick && !is_on_stick && !self.has(Role::Mouse) {
            Role::Mouse
        } else {
            Role::Second
        }
    }

    fn land(
        &mut self,
        number: u32,
        role: Role,
        at: Vec2,
        situation: Situation,
        controls: &mut Controls,
    ) {
        if self.down.len() == MAX_FINGERS {
            return;
        }
        if role == Role::Drag && situation.dragged.is_some() {
            self.forget_goal(controls);
        } else if role == Role::Mouse {
            controls.handle(&Event::PointerMoved(situation.layout.camera.to_canvas(at)));
            controls.handle(&Event::Mouse { button: MouseButton::Left, down: true });
        }
        // A second finger has pressed as it landed, and must not do so again as it leaves.
        let tap_seconds_left = if role == Role::Drag { TAP_SECONDS } else { 0.0 };
        self.down.push(Finger {
            number,
            role,
            landed_at: at,
            at,
            has_moved: false,
            tap_seconds_left,
        });
    }

    fn move_to(&mut self, index: usize, to: Vec2, situation: Situation, controls: &mut Controls) {
        let finger = &mut self.down[index];
        let step = to - finger.at;
        let starts_to_move = !finger.has_moved && to.distance(finger.landed_at) > TAP_SLIP;
        finger.at = to;
        finger.has_moved |= starts_to_move;
        match finger.role {
            // The stick comes along, so that turning round never takes more than its width.
            Role::Stick(middle) => {
                finger.role = Role::Stick(to - (to - middle).clamp_length_max(STICK_RADIUS));
            }
            Role::Mouse => {
                controls.handle(&Event::PointerMoved(situation.layout.camera.to_canvas(to)));
            }
            Role::Drag => self.drag(step, situation, controls),
            Role::Second if starts_to_move && self.game.touch_scheme().drags() => {
                self.take_over_drag(index, situation, controls);
            }
            Role::Second | Role::Button(_) | Role::Rewind => {}
        }
    }

    /// A second finger that moves is the one that means to steer, if the first has only rested.
    fn take_over_drag(&mut self, index: usize, situation: Situation, controls: &mut Controls) {
        if let Some(first) = self.down.iter_mut().find(|finger| finger.role == Role::Drag) {
            if first.has_moved {
                return;
            }
            first.role = Role::Second;
        }
        let finger = &mut self.down[index];
        finger.role = Role::Drag;
        let so_far = finger.at - finger.landed_at;
        self.drag(so_far, situation, controls);
    }

    fn drag(&mut self, points: Vec2, situation: Situation, controls: &mut Controls) {
        let Situation { layout, field, sensitivity, .. } = situation;
        let dragged = situation.dragged.unwrap_or(Dragged::new(field.center(), field));
        let pixels = points * layout.camera.zoom() * dragged.gain * sensitivity;
        let goal = self.goal.unwrap_or(dragged.at) + pixels;
        self.goal = Some(goal.max(dragged.range.min).min(dragged.range.max));
        controls.touch_pointer(self.goal);
    }

    fn remove(&mut self, index: usize, event: &Event, controls: &mut Controls) -> Finger {
        let finger = self.down.remove(index);
        match finger.role {
            Role::Mouse => {
                controls.handle(&Event::Mouse { button: MouseButton::Left, down: false });
                controls.handle(event);
            }
            Role::Drag => {
                if let Some(next) = self.down.iter_mut().find(|next| next.role == Role::Second) {
                    next.role = Role::Drag;
                }
            }
            _ => {}
        }
        finger
    }

    fn tap(&mut self, point: Vec2, situation: Situation, controls: &mut Controls) {
        let pixel = situation.layout.camera.to_canvas(point);
        let tap_area = situation.dragged.and_then(|dragged| dragged.tap_area);
        if tap_area.is_some_and(|area| area.contains(pixel)) {
            self.goal = Some(pixel);
            controls.touch_pointer(self.goal);
            self.ticks_to_tap = Some(TICKS_TO_FOLLOW);
        } else {
            self.press_tapped_action(controls);
        }
    }

    fn press_tapped_action(&self, controls: &mut Controls) {
        if let TouchScheme::DragAndTap(action) = self.game.touch_scheme() {
            controls.touch_action(action, 1.0);
            controls.touch_action(action, self.strength(action));
        }
    }

    fn hold_actions(&self, controls: &mut Controls) {
        for &action in self.game.actions() {
            controls.touch_action(action, self.strength(action));
        }
    }

    /// How hard the fingers hold an action, from 0 to 1.
    pub(super) fn strength(&self, action: Action) -> f32 {
        let is_held_anywhere = match self.game.touch_scheme() {
            TouchScheme::DragAndHold(held) => held == action && self.has(Role::Drag),
            TouchScheme::DragAndTap(tapped) => tapped == action && self.has(Role::Second),
            _ => false,
        };
        if is_held_anywhere || self.has(Role::Button(action)) {
            return 1.0;
        }
        let (Some((middle, knob)), Some(direction)) = (self.stick(), direction_of(action)) else {
            return 0.0;
        };
        let push = (knob - middle) / STICK_RADIUS;
        let along = push.dot(direction);
        if along < push.length() * LEAST_SHARE_OF_PUSH {
            return 0.0;
        }
        ((along - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE)).clamp(0.0, 1.0)
    }

    /// The points of the stick's middle and of its knob, while a finger is on it.
    pub(super) fn stick(&self) -> Option<(Vec2, Vec2)> {
        self.down.iter().find_map(|finger| match finger.role {
            Role::Stick(middle) => Some((middle, finger.at)),
            _ => None,
        })
    }

    pub(super) fn actions(&self) -> &'static [Action] {
        self.game.actions()
    }
}

pub(super) fn direction_of(action: Action) -> Option<Vec2> {
    match action {
        Action::LEFT => Some(Vec2::NEG_X),
        Action::RIGHT => Some(Vec2::X),
        Action::UP => Some(Vec2::NEG_Y),
        Action::DOWN => Some(Vec2::Y),
        _ => None,
    }
}

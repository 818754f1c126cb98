use glam::Vec2;

use super::mouse::{ButtonChange, Mouse};
use super::{Action, Binding, Device, DeviceKind, Event, Input, TouchPhase};

/// Turns a window's [`Event`]s into one player's [`Input`] for each tick.
#[derive(Clone, Debug)]
pub struct Controls {
    device: Device,
    actions: Vec<BoundAction>,
    held: Vec<Held>,
    mouse: Mouse,
    last_tick: Input,
    /// The latest that did an action, or took over the steering.
    last_used: Option<DeviceKind>,
}

#[derive(Clone, Debug)]
struct BoundAction {
    action: Action,
    bindings: Vec<Binding>,
    /// Whether it has been pressed since the last tick.
    is_pressed: bool,
    /// How hard a finger pushes it, from 0 to 1.
    touch: f32,
}

/// A key, button or stick that is down.
#[derive(Clone, Copy, Debug)]
struct Held {
    binding: Binding,
    pad: Option<u32>,
    strength: f32,
}

impl Controls {
    /// Controls for these actions, with their default bindings, for a player who has every device.
    pub fn new(actions: &[Action]) -> Self {
        Self::for_device(actions, Device::All)
    }

    /// Controls for one of several players. They ignore the events of other devices, so every player's
    /// controls can be given every event.
    ///
    /// An action has those of its default bindings that are on the device. Where there are none, it
    /// gets a key or button that is free.
    ///
    /// ```
    /// use tama_engine::input::{Action, Binding, Controls, Device, Key};
    ///
    /// let right = Controls::for_device(Action::STANDARD, Device::KeyboardRight);
    /// assert_eq!(right.bindings(Action::UP), [Binding::Key(Key::UP)]);
    /// assert_eq!(right.bindings(Action::FIRE), [Binding::Key(Key::ENTER)]);
    /// ```
    pub fn for_device(actions: &[Action], device: Device) -> Self {
        let mut bound_actions = Vec::new();
        for (&action, bindings) in actions.iter().zip(device.default_bindings(actions)) {
            bound_actions.push(BoundAction { action, bindings, is_pressed: false, touch: 0.0 });
        }
        Self {
            device,
            actions: bound_actions,
            held: Vec::with_capacity(32),
            mouse: Mouse::new(),
            last_tick: Input::default(),
            last_used: (device == Device::Mouse).then_some(DeviceKind::Mouse),
        }
    }

    /// The keys and buttons that do an action now.
    pub fn bindings(&self, action: Action) -> &[Binding] {
        match self.actions.iter().find(|bound| bound.action == action) {
            Some(bound) => &bound.bindings,
            None => &[],
        }
    }

    /// For each action, the one binding to tell the player of: on the device that was used last, if
    /// it has one there.
    pub fn bindings_in_use(&self) -> impl Iterator<Item = (Action, Binding)> {
        self.actions.iter().filter_map(|bound| {
            let on_device = bound.bindings.iter().find(|it| Some(it.device()) == self.last_used);
            Some((bound.action, *on_device.or(bound.bindings.first())?))
        })
    }

    /// The one that last did an action or took over the steering, if any has.
    pub fn device_in_use(&self) -> Option<DeviceKind> {
        self.last_used
    }

    /// Counts a device as the one that was used last, as when the player comes from a menu with it.
    /// One that is not this player's is ignored.
    pub fn set_device_in_use(&mut self, device: DeviceKind) {
        if self.device.has(device) {
            self.last_used = Some(device);
        }
    }

    /// Gives an action other keys and buttons.
    pub fn rebind(&mut self, action: Action, bindings: &[Binding]) {
        for bound in &mut self.actions {
            if bound.action == action {
                bound.bindings = bindings.to_vec();
            }
        }
    }

    /// Takes note of an event.
    pub fn handle(&mut self, event: &Event) {
        let device = self.device;
        let mouse_steered = self.mouse.steers();
        match *event {
            Event::Key { key, down, repeat: false, .. } if device.has_keys() => {
                self.set_button(Binding::Key(key), down);
            }
            Event::PointerMoved(to) if device.has_mouse() => self.mouse.move_to(to),
            Event::Mouse { button, down } if device.has_mouse() => {
                self.mouse.change_button(button, down);
            }
            Event::Wheel(notches) if device.has_mouse() => self.mouse.turn_wheel(notches),
            Event::Touch { phase, .. } if device.has_mouse() => {
                self.last_used = Some(DeviceKind::Touch);
                if matches!(phase, TouchPhase::Up | TouchPhase::Cancelled) {
                    self.mouse.lift();
                }
            }
            Event::Pad { pad, input, strength } if device.has_pad(pad) => {
                self.set_strength(Held { binding: Binding::Pad(input), pad: Some(pad), strength });
            }
            Event::PadRemoved(pad) => self.held.retain(|held| held.pad != Some(pad)),
            Event::Focus(false) => self.release_all(),
            _ => {}
        }
        if self.mouse.steers() && !mouse_steered {
            self.last_used = Some(DeviceKind::Mouse);
        }
    }

    /// Holds an action at a strength from 0 to 1 until the next call, for a control on the screen.
    pub fn touch_action(&mut self, action: Action, strength: f32) {
        let Some(bound) = self.actions.iter_mut().find(|bound| bound.action == action) else {
            return;
        };
        if strength > 0.0 {
            bound.is_pressed |= bound.touch <= 0.0;
            if action.steers() {
                self.mouse.stop_steering();
            }
        }
        bound.touch = strength;
    }

    /// Steers to a pixel of the canvas as the mouse would, or to none, for a finger that drags.
    pub fn touch_pointer(&mut self, to: Option<Vec2>) {
        match to {
            Some(to) => self.mouse.steer_to(to),
            None => self.mouse.lift(),
        }
    }

    /// Lets go of every key and button, and forgets presses that no tick has seen.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.mouse.forget_waiting();
        for bound in &mut self.actions {
            bound.is_pressed = false;
            bound.touch = 0.0;
        }
    }

    /// Where the mouse is on the canvas, if the player last steered with it.
    pub fn pointer(&self) -> Option<Vec2> {
        if self.mouse.steers() { self.mouse.place() } else { None }
    }

    /// The input for the next tick. `to_field` maps a position on the canvas to one on the field.
    ///
    /// Each press and each release of a mouse button gets a tick of its own, in which the mouse is
    /// where it was then. So no click is lost, however many come in one frame.
    pub fn next_tick(&mut self, to_field: impl FnOnce(Vec2) -> Vec2) -> Input {
        let mut mouse_place = self.mouse.place();
        if let Some(change) = self.next_button_change() {
            self.set_button(Binding::Mouse(change.button), change.down);
            mouse_place = change.at.or(mouse_place);
        }

        let mut input = Input::default().scrolling(self.mouse.take_wheel());
        if let Some(pixel) = mouse_place {
            let at = to_field(pixel);
            input = if self.mouse.steers() { input.pointing(at) } else { input.hovering(at) };
        }
        for held in &self.held {
            if let Binding::Mouse(button) = held.binding {
                input = input.holding_button(button);
            }
        }
        for bound in &mut self.actions {
            let held = self.held.iter().filter(|held| bound.bindings.contains(&held.binding));
            let strength = held.map(|held| held.strength).fold(bound.touch, f32::max);
            input = input.pushing(bound.action, strength);
            if bound.is_pressed {
                bound.is_pressed = false;
                input = input.pressing(bound.action);
            }
        }
        self.last_tick = input.following(&self.last_tick);
        self.last_tick
    }

    /// Skips what changes nothing, such as the release of the click that closed a menu.
    fn next_button_change(&mut self) -> Option<ButtonChange> {
        loop {
            let change = self.mouse.take_button_change()?;
            let binding = Binding::Mouse(change.button);
            let is_down = self.held.iter().any(|held| held.binding == binding);
            if change.down != is_down {
                return Some(change);
            }
        }
    }

    fn set_button(&mut self, binding: Binding, down: bool) {
        self.set_strength(Held { binding, pad: None, strength: if down { 1.0 } else { 0.0 } });
    }

    fn set_strength(&mut self, new: Held) {
        let is_same_part = |held: &Held| held.binding == new.binding && held.pad == new.pad;
        let was_held = self.held.iter().any(is_same_part);
        self.held.retain(|held| !is_same_part(held));
        if new.strength <= 0.0 {
            return;
        }
        self.held.push(new);
        for bound in &mut self.actions {
            if !bound.bindings.contains(&new.binding) {
                continue;
            }
            self.last_used = Some(new.binding.device());
            if !was_held {
                bound.is_pressed = true;
            }
            if bound.action.steers() {
                self.mouse.stop_steering();
            }
        }
    }
}

//! The controls of the people in the seats.

use super::seats::Seats;
use super::settings::{Scheme, Settings};
use super::touch::{Fingers, Situation};
use crate::input::{Action, Binding, Controls, DeviceKind, Event, Input, MouseButton, TouchPhase};
use crate::{Cartridge, Vec2};

struct Person {
    scheme: Scheme,
    controls: Controls,
}

/// They last from level to level, so that somebody who steers with the mouse goes on doing so.
pub(super) struct SeatControls {
    game: Cartridge,
    people: Vec<Person>,
    /// Where the mouse is on the canvas, in play or in a menu.
    mouse: Option<Vec2>,
    /// The one that was last used in a menu.
    menu_device: Option<DeviceKind>,
    /// What the people have done in the ticks of this frame.
    played: Vec<Input>,
    fingers: Fingers,
    is_touching: bool,
}

impl SeatControls {
    pub(super) fn new(game: Cartridge) -> Self {
        Self {
            game,
            people: Vec::new(),
            mouse: None,
            menu_device: None,
            played: Vec::new(),
            fingers: Fingers::new(game),
            is_touching: false,
        }
    }

    /// This is for every event, whatever the screen.
    pub(super) fn follow_mouse(&mut self, event: &Event) {
        match *event {
            Event::PointerMoved(to) => self.mouse = Some(to),
            Event::Touch { phase: TouchPhase::Up | TouchPhase::Cancelled, .. } => self.mouse = None,
            _ => {}
        }
    }

    /// The place among the people of the one whom fingers play for: whoever has the mouse, or the first.
    fn toucher(&self) -> usize {
        let mouse = Binding::Mouse(MouseButton::Left);
        self.people.iter().position(|person| person.scheme.device.accepts(mouse)).unwrap_or(0)
    }

    pub(super) fn touching_seat(&self) -> usize {
        self.people.get(self.toucher()).map_or(0, |person| person.scheme.player)
    }

    /// Whether the use of a device shows that the fingers have stopped playing. A partner's does not.
    pub(super) fn ends_touch(&self, device: DeviceKind) -> bool {
        self.people.len() <= 1 || device == DeviceKind::Mouse
    }

    pub(super) fn set_touching(&mut self, is_touching: bool) {
        if self.is_touching && !is_touching {
            self.forget_drag();
            self.with_fingers(Fingers::release);
        }
        self.is_touching = is_touching;
    }

    fn with_fingers(&mut self, act: impl FnOnce(&mut Fingers, &mut Controls)) {
        let toucher = self.toucher();
        if let Some(person) = self.people.get_mut(toucher) {
            act(&mut self.fingers, &mut person.controls);
        }
    }

    pub(super) fn touch(&mut self, event: &Event, situation: Situation) {
        self.with_fingers(|fingers, controls| fingers.handle(event, situation, controls));
    }

    /// See [`Fingers::forget_goal`].
    pub(super) fn forget_drag(&mut self) {
        self.with_fingers(Fingers::forget_goal);
    }

    pub(super) fn pass_time(&mut self, seconds: f32) {
        self.fingers.pass_time(seconds);
    }

    pub(super) fn fingers(&self) -> &Fingers {
        &self.fingers
    }

    pub(super) fn mouse(&self) -> Option<Vec2> {
        self.mouse
    }

    /// Takes on the seats and the bindings as they are now, and lets go of every key and button.
    pub(super) fn reset(&mut self, game: Cartridge, seats: &Seats, settings: &Settings) {
        self.with_fingers(Fingers::release);
        let mut before = std::mem::take(&mut self.people);
        for scheme in seats.schemes() {
            let mut controls = settings.scheme_controls(game, scheme);
            if let Some(index) = before.iter().position(|person| person.scheme == scheme) {
                let mut kept = before.swap_remove(index).controls;
                for &action in game.actions() {
                    kept.rebind(action, controls.bindings(action));
                }
                kept.release_all();
                // This tick is thrown away, so that a new level does not begin with the releases.
                kept.next_tick(|pixel| pixel);
                controls = kept;
            } else if let Some(at) = self.mouse {
                controls.handle(&Event::PointerMoved(at));
            }
            if let Some(device) = self.menu_device {
                controls.set_device_in_use(device);
            }
            self.people.push(Person { scheme, controls });
        }
        self.menu_device = None;
    }

    /// The player goes into play with the keys of this device shown.
    pub(super) fn set_menu_device(&mut self, device: DeviceKind) {
        self.menu_device = Some(device);
    }

    /// For each person: the device that they used last, and what they would use for each action.
    pub(super) fn in_use(
        &self,
    ) -> impl Iterator<Item = (Option<DeviceKind>, impl Iterator<Item = (Action, Binding)> + Clone)>
    {
        let toucher = self.is_touching.then(|| self.toucher());
        let scheme = self.game.touch_scheme();
        self.people.iter().enumerate().map(move |(index, Person { controls, .. })| {
            let touches = toucher == Some(index);
            let device = if touches { Some(DeviceKind::Touch) } else { controls.device_in_use() };
            let bindings = self.game.actions().iter().filter_map(move |&action| {
                if touches {
                    return Some((action, Binding::Touch(scheme.gesture(action))));
                }
                controls.bindings_in_use().find(|(own, _)| *own == action)
            });
            (device, bindings)
        })
    }

    /// The inputs that ticks have been given since this was last called.
    pub(super) fn take_played(&mut self) -> impl Iterator<Item = Input> {
        self.played.drain(..)
    }

    pub(super) fn handle(&mut self, event: &Event) {
        for person in &mut self.people {
            person.controls.handle(event);
        }
    }

    /// Where on the canvas somebody last steered to with the mouse.
    pub(super) fn pointer(&self) -> Option<Vec2> {
        self.people.iter().find_map(|person| person.controls.pointer())
    }

    /// Throws away the presses that no tick has seen. What is held stays held.
    pub(super) fn skip_tick(&mut self) {
        for person in &mut self.people {
            person.controls.next_tick(|pixel| pixel);
        }
    }

    /// The key or button that each person would use for each action.
    pub(super) fn bindings_in_use(&self) -> impl Iterator<Item = (Action, Binding)> {
        self.in_use().flat_map(|(_, bindings)| bindings)
    }

    /// Whether anybody has this key or button for an action.
    pub(super) fn is_bound(&self, game: Cartridge, binding: Binding) -> bool {
        let has_it = |person: &Person| {
            game.actions().iter().any(|action| person.controls.bindings(*action).contains(&binding))
        };
        self.people.iter().any(has_it)
    }

    /// A seat with no person in it does nothing.
    pub(super) fn next_tick(&mut self, seat: usize, to_field: impl FnOnce(Vec2) -> Vec2) -> Input {
        if seat == self.touching_seat() {
            self.with_fingers(Fingers::before_tick);
        }
        match self.people.iter_mut().find(|person| person.scheme.player == seat) {
            Some(person) => {
                let input = person.controls.next_tick(to_field);
                self.played.push(input);
                for action in self.game.actions().iter().filter(|action| input.pressed(**action)) {
                    log::debug!("pressed: {}", action.name());
                }
                input
            }
            None => Input::default(),
        }
    }
}

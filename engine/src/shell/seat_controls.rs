//! The controls of the people in the seats.

use super::seats::Seats;
use super::settings::{Scheme, Settings};
use crate::input::{Action, Binding, Controls, DeviceKind, Event, Input};
use crate::{Cartridge, Vec2};

struct Person {
    scheme: Scheme,
    controls: Controls,
}

/// They last from level to level, so that somebody who steers with the mouse goes on doing so.
#[derive(Default)]
pub(super) struct SeatControls {
    people: Vec<Person>,
    /// Where the mouse is on the canvas, in play or in a menu.
    mouse: Option<Vec2>,
    /// The one that was last used in a menu.
    menu_device: Option<DeviceKind>,
    /// What the people have done in the ticks of this frame.
    played: Vec<Input>,
}

impl SeatControls {
    /// This is for every event, whatever the screen.
    pub(super) fn follow_mouse(&mut self, event: &Event) {
        if let Event::PointerMoved(to) = event {
            self.mouse = Some(*to);
        }
    }

    pub(super) fn mouse(&self) -> Option<Vec2> {
        self.mouse
    }

    /// Takes on the seats and the bindings as they are now, and lets go of every key and button.
    pub(super) fn reset(&mut self, game: Cartridge, seats: &Seats, settings: &Settings) {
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

    pub(super) fn of_people(&self) -> impl Iterator<Item = &Controls> {
        self.people.iter().map(|person| &person.controls)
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
        self.people.iter().flat_map(|person| person.controls.bindings_in_use())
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
        match self.people.iter_mut().find(|person| person.scheme.player == seat) {
            Some(person) => {
                let input = person.controls.next_tick(to_field);
                self.played.push(input);
                input
            }
            None => Input::default(),
        }
    }
}

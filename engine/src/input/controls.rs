use glam::Vec2;

use super::{Action, Binding, Event, Input};

/// A jolt of the desk does not take steering from the keys: the mouse must go this many pixels.
const POINTER_WAKES_AFTER: f32 = 6.0;

/// Turns a window's [`Event`]s into an [`Input`] for each tick.
#[derive(Clone, Debug)]
pub struct Controls {
    actions: Vec<Bound>,
    down: Vec<Down>,
    pointer: Pointer,
}

#[derive(Clone, Debug)]
struct Bound {
    action: Action,
    bindings: Vec<Binding>,
    /// Since the last tick.
    pressed: bool,
}

#[derive(Clone, Copy, Debug)]
struct Down {
    binding: Binding,
    pad: Option<u32>,
    strength: f32,
}

#[derive(Clone, Copy, Debug)]
enum Pointer {
    Unseen,
    Resting(Vec2),
    Steering(Vec2),
}

impl Controls {
    /// Controls for these actions, with their default bindings.
    pub fn new(actions: &[Action]) -> Self {
        let bound = |&action: &Action| Bound {
            action,
            bindings: action.bindings().to_vec(),
            pressed: false,
        };
        Self {
            actions: actions.iter().map(bound).collect(),
            down: Vec::with_capacity(32),
            pointer: Pointer::Unseen,
        }
    }

    /// The keys and buttons that do an action now.
    pub fn bindings(&self, action: Action) -> &[Binding] {
        self.actions
            .iter()
            .find(|bound| bound.action == action)
            .map_or(&[], |bound| &bound.bindings)
    }

    /// Gives an action other keys and buttons.
    pub fn rebind(&mut self, action: Action, bindings: &[Binding]) {
        for bound in self.actions.iter_mut().filter(|bound| bound.action == action) {
            bindings.clone_into(&mut bound.bindings);
        }
    }

    /// Takes note of an event.
    pub fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key { key, down, repeat: false, .. } => {
                self.set(Binding::Key(key), None, down.into())
            }
            Event::Mouse { button, down } => self.set(Binding::Mouse(button), None, down.into()),
            Event::Pad { pad, input, strength } => {
                self.set(Binding::Pad(input), Some(pad), strength)
            }
            Event::PadRemoved(pad) => self.down.retain(|down| down.pad != Some(pad)),
            Event::Focus(false) => self.release_all(),
            Event::PointerMoved(to) => {
                self.pointer = match self.pointer {
                    Pointer::Resting(at) if at.distance(to) < POINTER_WAKES_AFTER => {
                        Pointer::Resting(at)
                    }
                    Pointer::Resting(_) | Pointer::Steering(_) => Pointer::Steering(to),
                    // A window that opens under the mouse reports it, though nobody moved it.
                    Pointer::Unseen => Pointer::Resting(to),
                }
            }
            _ => {}
        }
    }

    /// Lets go of every key and button, and forgets presses that no tick has seen.
    pub fn release_all(&mut self) {
        self.down.clear();
        self.actions.iter_mut().for_each(|bound| bound.pressed = false);
    }

    /// Where the mouse is on the canvas, if the player last steered with it.
    pub fn pointer(&self) -> Option<Vec2> {
        if let Pointer::Steering(at) = self.pointer { Some(at) } else { None }
    }

    /// The input for the next tick. `to_field` maps a position on the canvas to one on the field.
    pub fn next_tick(&mut self, to_field: impl FnOnce(Vec2) -> Vec2) -> Input {
        let mut input = self
            .pointer()
            .map_or_else(Input::default, |at| Input::default().pointing(to_field(at)));
        for bound in &mut self.actions {
            let down = self.down.iter().filter(|down| bound.bindings.contains(&down.binding));
            input = input.pushing(bound.action, down.map(|down| down.strength).fold(0.0, f32::max));
            if std::mem::take(&mut bound.pressed) {
                input = input.pressing(bound.action);
            }
        }
        input
    }

    fn set(&mut self, binding: Binding, pad: Option<u32>, strength: f32) {
        let count = self.down.len();
        self.down.retain(|down| (down.binding, down.pad) != (binding, pad));
        let is_new = self.down.len() == count;
        if strength <= 0.0 {
            return;
        }
        self.down.push(Down { binding, pad, strength });
        for bound in self.actions.iter_mut().filter(|bound| bound.bindings.contains(&binding)) {
            bound.pressed |= is_new;
            let steers =
                [Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN].contains(&bound.action);
            if let (true, Pointer::Steering(at)) = (steers, self.pointer) {
                self.pointer = Pointer::Resting(at);
            }
        }
    }
}

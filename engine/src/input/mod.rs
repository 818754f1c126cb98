//! Input as named actions, from keyboard, mouse, gamepad and touch.
//!
//! Devices send [`Event`]s. [`Controls`] turn those into one [`Input`] for each tick, which is all
//! that a game's rules ever see: a bot or a test makes the same [`Input`]s by hand. Where several
//! people play, each has `Controls` for one [`Device`].
//!
//! ```
//! use tama_engine::input::{Action, Controls, Event, Key};
//!
//! let mut controls = Controls::new(Action::STANDARD);
//! controls.handle(&Event::key(Key::SPACE, true));
//! controls.handle(&Event::key(Key::SPACE, false));
//! assert!(controls.next_tick(|pointer| pointer).pressed(Action::FIRE), "no tap is too short");
//! assert!(!controls.next_tick(|pointer| pointer).held(Action::FIRE));
//! ```

mod action;
mod binding;
mod controls;
mod device;
mod device_kind;
mod event;
mod finger_mouse;
mod gesture;
mod key;
mod mouse;
mod state;

pub use action::Action;
pub use binding::Binding;
pub use controls::Controls;
pub use device::Device;
pub use device_kind::DeviceKind;
pub use event::{Event, Modifiers, MouseButton, PadInput, TouchPhase};
pub(crate) use finger_mouse::FingerMouse;
pub use gesture::Gesture;
pub use key::Key;
pub use state::Input;

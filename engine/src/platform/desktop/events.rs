//! SDL's events as the engine's.
//!
//! They are read raw. The sdl2 crate's conversion panics on a gamepad button or axis that it does not
//! know, and on text that is cut inside a character.
#![expect(unsafe_code)]

use std::ffi::{CStr, c_char};
use std::path::PathBuf;
use std::time::Duration;

use glam::{Vec2, vec2};
use sdl2::controller::GameController;
use sdl2::event::EventType;
use sdl2::keyboard::Mod;
use sdl2::sys::{self, SDL_WindowEventID as WindowEvent};
use sdl2::{EventPump, GameControllerSubsystem, Sdl};

use super::keyboard::Keyboard;
use super::window::Window;
use super::{PlatformError, refused};
use crate::input::{Event, Key, Modifiers, MouseButton, PadInput};
use crate::platform::sticks::axis_events;

/// What concerns the loop rather than the app.
#[derive(Default)]
pub(super) struct News {
    pub close_requested: bool,
    pub must_quit: bool,
    pub textures_lost: bool,
    pub sound_device_added: bool,
}

pub(super) struct Devices {
    events: Vec<Event>,
    keyboard: Keyboard,
    pads: Vec<GameController>,
    pad_system: Option<GameControllerSubsystem>,
    sdl: Sdl,
    polls: u8,
    _pump: EventPump,
}

impl Devices {
    pub(super) fn new(sdl: &Sdl) -> Result<Self, PlatformError> {
        Ok(Self {
            events: Vec::with_capacity(256),
            keyboard: Keyboard::default(),
            pads: Vec::new(),
            pad_system: None,
            sdl: sdl.clone(),
            polls: 0,
            _pump: sdl.event_pump().map_err(refused("read events"))?,
        })
    }

    pub(super) fn events(&self) -> &[Event] {
        &self.events
    }

    /// Reads every event there is, waiting up to `patience` for the first.
    pub(super) fn poll(&mut self, window: &Window, patience: Duration, wants_paste: bool) -> News {
        self.polls = self.polls.saturating_add(1);
        if self.polls == 2 {
            // Looking for gamepads can take a tenth of a second, so the first frame goes before it.
            self.pad_system = self
                .sdl
                .game_controller()
                .inspect_err(|cause| log::warn!("no gamepads: {cause}"))
                .ok();
        }
        self.events.clear();
        if !window.is_typing() {
            self.keyboard.stop_composing();
        }
        if wants_paste && let Ok(text) = window.video.clipboard().clipboard_text() {
            self.events.push(Event::Paste(text));
        }
        let mut news = News::default();
        let mut raw = sys::SDL_Event { padding: [0; 56] };
        let mut wait = if wants_paste { 0 } else { patience.as_millis().min(60_000) as i32 };
        // SAFETY: the pump shows that this is SDL's thread, and SDL fills in `raw` when it returns 1.
        while unsafe { sys::SDL_WaitEventTimeout(&mut raw, wait) } == 1 {
            // SAFETY: SDL has just made this event.
            unsafe { self.take(&raw, window, &mut news) };
            wait = 0;
        }
        news
    }

    /// # Safety
    /// The event must be fresh from SDL, so that its type says which member of the union is set.
    unsafe fn take(&mut self, raw: &sys::SDL_Event, window: &Window, news: &mut News) {
        let scale = window.pixels_per_unit();
        // SAFETY: each arm reads the member that belongs to its type. A dropped file's name and a
        // long composition are C strings that are ours to free.
        unsafe {
            if raw.type_ == sys::SDL_EventType::SDL_TEXTEDITING_EXT as u32 {
                if !raw.editExt.text.is_null() {
                    let text = CStr::from_ptr(raw.editExt.text);
                    self.events.push(self.keyboard.compose(text.to_bytes()));
                    sys::SDL_free(raw.editExt.text.cast());
                }
                return;
            }
            let Ok(kind) = EventType::try_from(raw.type_) else { return };
            match kind {
                // On macOS this is also Cmd+Q, which may be refused.
                EventType::Quit if cfg!(target_os = "macos") => news.close_requested = true,
                EventType::Quit => news.must_quit = true,
                // Not `RenderTargetsReset`: Direct3D 9 sends it for each resize, and no texture is a target.
                EventType::RenderDeviceReset => news.textures_lost = true,
                EventType::AudioDeviceAdded if raw.adevice.iscapture == 0 => {
                    news.sound_device_added = true;
                }
                EventType::Window => self.window_event(raw.window.event, news),
                EventType::KeyDown | EventType::KeyUp => {
                    // The scancode is read as a number, since SDL sends some that its enum lacks.
                    let scancode = (&raw const raw.key.keysym.scancode).cast::<u32>().read();
                    let key = Key(scancode as u16);
                    let down = kind == EventType::KeyDown;
                    self.set_modifiers(Mod::from_bits_truncate(raw.key.keysym.mod_));
                    let letter = char::from_u32(raw.key.keysym.sym as u32)
                        .filter(|letter| !letter.is_control());
                    let repeat = raw.key.repeat != 0;
                    if self.keyboard.passes_on(down) {
                        self.events.push(Event::Key { key, letter, down, repeat });
                    }
                }
                EventType::TextInput => {
                    self.events.extend(self.keyboard.type_bytes(&until_nul(&raw.text.text)));
                }
                EventType::TextEditing => {
                    self.events.push(self.keyboard.compose(&until_nul(&raw.edit.text)));
                }
                EventType::MouseMotion => {
                    let to = vec2(raw.motion.x as f32, raw.motion.y as f32) * scale;
                    self.events.push(Event::PointerMoved(to));
                }
                EventType::MouseButtonDown | EventType::MouseButtonUp => {
                    let at = vec2(raw.button.x as f32, raw.button.y as f32) * scale;
                    self.click(raw.button.button, kind == EventType::MouseButtonDown, at);
                }
                EventType::MouseWheel => {
                    self.events.push(Event::Wheel(vec2(raw.wheel.preciseX, raw.wheel.preciseY)))
                }
                EventType::DropFile if !raw.drop.file.is_null() => {
                    // While a file is dragged, the pointer's motion goes to the program that it is from.
                    self.events.extend(window.pointer().map(Event::PointerMoved));
                    self.events.push(Event::Dropped(path_of(CStr::from_ptr(raw.drop.file))));
                    sys::SDL_free(raw.drop.file.cast());
                }
                EventType::DropText => sys::SDL_free(raw.drop.file.cast()),
                EventType::ControllerDeviceAdded => self.plug_in(raw.cdevice.which as u32),
                EventType::ControllerDeviceRemoved => {
                    self.pads.retain(|pad| pad.instance_id() != raw.cdevice.which as u32);
                    self.events.push(Event::PadRemoved(raw.cdevice.which as u32));
                }
                EventType::ControllerButtonDown | EventType::ControllerButtonUp => {
                    let pad = raw.cbutton.which as u32;
                    let strength = if kind == EventType::ControllerButtonDown { 1.0 } else { 0.0 };
                    if let Some(input) = pad_button(raw.cbutton.button) {
                        self.events.push(Event::Pad { pad, input, strength });
                    }
                }
                EventType::ControllerAxisMotion => {
                    self.pad_axis(raw.caxis.which as u32, raw.caxis.axis, raw.caxis.value)
                }
                _ => {}
            }
        }
    }

    /// The place is always reported first. There may have been no motion, as when a window opens under
    /// the mouse, or the motion may have gone to another part of the app, such as a menu.
    fn click(&mut self, number: u8, down: bool, at: Vec2) {
        let Some(button) = mouse_button(number) else { return };
        self.events.push(Event::PointerMoved(at));
        self.events.push(Event::Mouse { button, down });
    }

    fn window_event(&mut self, id: u8, news: &mut News) {
        let is = |event: WindowEvent| id == event as u8;
        if is(WindowEvent::SDL_WINDOWEVENT_CLOSE) {
            let is_for_app = cfg!(target_os = "macos")
                && self.events.last().is_some_and(|event| self.keyboard.is_command_w(event));
            if !is_for_app {
                news.close_requested = true;
            }
        } else if is(WindowEvent::SDL_WINDOWEVENT_FOCUS_GAINED) {
            self.events.push(Event::Focus(true));
        } else if is(WindowEvent::SDL_WINDOWEVENT_FOCUS_LOST)
            || is(WindowEvent::SDL_WINDOWEVENT_MINIMIZED)
        {
            self.set_modifiers(Mod::NOMOD);
            self.keyboard.stop_composing();
            self.events.push(Event::Focus(false));
        } else if is(WindowEvent::SDL_WINDOWEVENT_LEAVE) {
            self.events.push(Event::PointerLeft);
        }
    }

    fn set_modifiers(&mut self, keys: Mod) {
        let modifiers = Modifiers {
            shift: keys.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
            ctrl: keys.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD),
            alt: keys.intersects(Mod::LALTMOD | Mod::RALTMOD),
            logo: keys.intersects(Mod::LGUIMOD | Mod::RGUIMOD),
        };
        self.events.extend(self.keyboard.set_modifiers(modifiers));
    }

    fn plug_in(&mut self, index: u32) {
        let Some(system) = &self.pad_system else { return };
        match system.open(index) {
            Ok(pad) => {
                let is_new = self.pads.iter().all(|known| known.instance_id() != pad.instance_id());
                if is_new {
                    log::info!("gamepad: {}", pad.name());
                    self.pads.push(pad);
                }
            }
            Err(cause) => log::warn!("cannot use a gamepad: {cause}"),
        }
    }

    fn pad_axis(&mut self, pad: u32, axis: u8, value: i16) {
        self.events.extend(axis_events(pad, axis, f32::from(value) / f32::from(i16::MAX)));
    }
}

/// By SDL's numbers.
fn mouse_button(number: u8) -> Option<MouseButton> {
    match number {
        1 => Some(MouseButton::Left),
        2 => Some(MouseButton::Middle),
        3 => Some(MouseButton::Right),
        _ => None,
    }
}

/// By SDL's numbers.
fn pad_button(number: u8) -> Option<PadInput> {
    match number {
        0 => Some(PadInput::South),
        1 => Some(PadInput::East),
        2 => Some(PadInput::West),
        3 => Some(PadInput::North),
        4 => Some(PadInput::Back),
        6 => Some(PadInput::Start),
        7 => Some(PadInput::StickPress),
        8 => Some(PadInput::RightStickPress),
        9 => Some(PadInput::LeftShoulder),
        10 => Some(PadInput::RightShoulder),
        11 => Some(PadInput::Up),
        12 => Some(PadInput::Down),
        13 => Some(PadInput::Left),
        14 => Some(PadInput::Right),
        _ => None,
    }
}

fn until_nul(raw: &[c_char]) -> Vec<u8> {
    raw.iter().map(|byte| byte.to_ne_bytes()[0]).take_while(|byte| *byte != 0).collect()
}

#[cfg(unix)]
fn path_of(name: &CStr) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name.to_bytes()).into()
}

#[cfg(not(unix))]
fn path_of(name: &CStr) -> PathBuf {
    name.to_string_lossy().into_owned().into()
}

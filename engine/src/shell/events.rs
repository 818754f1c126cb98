//! The events that mean the same on every screen.

use std::path::Path;

use super::install::install;
use super::run::Run;
use super::screens::{Destination, Go, Screen, Showing, Trouble};
use super::{OpenScreen, Shell};
use crate::input::{Device, Event, Key, PadInput};
use crate::language::tr;
use crate::level::Report;
use crate::system::files;

impl Shell {
    /// Acts on what means the same on every screen. Returns whether the screen or the level is to have
    /// the event too.
    pub(super) fn handle(&mut self, event: &Event) -> bool {
        self.context.settings.handle(event);
        self.context.follow_device(event);
        match *event {
            _ if event.is_press(Key::F3) => self.shows_hitboxes = !self.shows_hitboxes,
            _ if event.is_press(Key::F10) => self.save_clip(),
            _ if event.is_press(Key::F12) => self.context.captures.save_screenshot(),
            Event::Focus(true) => self.context.records.refresh(),
            Event::Dropped(ref path) => {
                if let Err(report) = self.play_dropped(path) {
                    log::info!("{report}");
                    self.go(Go::To(Destination::Problem(Trouble::File(report))));
                }
            }
            Event::PadRemoved(pad) => self.unplug(pad),
            Event::Pad { pad, input: PadInput::South, strength } if strength > 0.0 => {
                return !self.take_unplugged_seat(pad);
            }
            _ => {}
        }
        true
    }

    fn save_clip(&mut self) {
        match (self.screens.last(), &self.run) {
            (Some(OpenScreen { screen: Screen::Replay(replay), .. }), _) => {
                replay.save_clip(&mut self.context);
            }
            (_, Some(run)) => run.save_clip(&mut self.context),
            (_, None) => {}
        }
    }

    fn unplug(&mut self, pad: u32) {
        let Some(seat) = self.context.seats.unplug(pad) else { return };
        let is_playing =
            self.screens.is_empty() && self.run.as_ref().is_some_and(Run::is_under_way);
        if is_playing {
            self.go(Go::To(Destination::Pause));
        }
        let screen_says_so = self.context.seats.unplugged_seat() == Some(seat)
            && matches!(self.screen(), Showing::Pause | Showing::Players);
        if !screen_says_so {
            self.context
                .notices
                .add(tr!("Player {number}'s gamepad was unplugged.", number = seat + 1));
        }
    }

    /// Returns whether a seat was being kept, and the gamepad has taken it.
    fn take_unplugged_seat(&mut self, pad: u32) -> bool {
        let context = &mut self.context;
        if context.seats.unplugged_seat().is_none() {
            return false;
        }
        let Some(seat) = context.seats.join(Device::Pad(pad)) else { return false };
        context.notices.add(tr!("Player {number} has a gamepad again.", number = seat + 1));
        context.controls.reset(context.game, &context.seats, &context.settings);
        true
    }

    /// Plays what was dropped on the window. An archive is first installed, so that it stays.
    fn play_dropped(&mut self, path: &Path) -> Result<(), Report> {
        if !files::is_archive(path) {
            return self.play(path);
        }
        match install(self.context.game, path, &self.context.own_levels) {
            Ok(installed) => {
                self.context.notices.add(installed.sentence());
                self.play(&installed.path)
            }
            Err(report) => {
                // If it plays from where it is, only the copying has failed.
                self.play(path)?;
                log::warn!("{report}");
                self.context
                    .notices
                    .add(tr("This pack could not be copied among your levels.").into());
                Ok(())
            }
        }
    }
}

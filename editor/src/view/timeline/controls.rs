//! The buttons that a preview, a playtest and a bot's run share.

use egui::{Button, Response, RichText, Ui};
use tama_engine::language::{tr, tr_in};

use crate::playback::Playback;
use crate::playtest::Aids;
use crate::view::icons::{self, Icon};
use crate::view::theme;
use crate::view::wording::{duration, exact_duration, shortcut_text};
use crate::workspace::{Command, TimeCommand};

/// What a button is called, and what it does.
pub(crate) struct Control<'a> {
    pub name: &'a str,
    pub help: &'a str,
    pub command: TimeCommand,
}

impl Control<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, is_on: bool, commands: &mut Vec<Command>) {
        self.answer(ui.add(Button::new(self.name).selected(is_on)), commands);
    }

    pub(crate) fn show_icon(
        &self,
        ui: &mut Ui,
        icon: Icon,
        is_on: bool,
        commands: &mut Vec<Command>,
    ) {
        self.answer(icons::button(ui, icon, self.name, is_on), commands);
    }

    fn answer(&self, response: Response, commands: &mut Vec<Command>) {
        let command = Command::Time(self.command);
        let response = response.on_hover_ui(|ui| {
            ui.horizontal(|ui| {
                ui.label(self.name);
                if !command.keys().is_empty() {
                    theme::key_cap(ui, &shortcut_text(ui, command));
                }
            });
            ui.label(RichText::new(self.help).color(theme::DIM));
        });
        if response.clicked() {
            commands.push(command);
        }
    }
}

/// `name` and `help` are those of playing.
pub(crate) fn show_play_or_pause(
    ui: &mut Ui,
    name: &str,
    help: &str,
    is_playing: bool,
    commands: &mut Vec<Command>,
) {
    let (name, icon) =
        if is_playing { (tr_in("timeline", "Pause"), Icon::Pause) } else { (name, Icon::Play) };
    let control = Control { name, help, command: TimeCommand::PlayOrPause };
    control.show_icon(ui, icon, is_playing, commands);
}

pub(crate) fn show_speed(ui: &mut Ui, aids: Aids, commands: &mut Vec<Command>) {
    let control = Control {
        name: &tr!("Speed {percent}%", percent = aids.speed),
        help: tr("Slow the game down, to watch it or to play it."),
        command: TimeCommand::SlowDown,
    };
    control.show(ui, aids.is_slowed(), commands);
}

pub(crate) fn show_invulnerable(ui: &mut Ui, aids: Aids, commands: &mut Vec<Command>) {
    let control = Control {
        name: tr("Invulnerable"),
        help: tr("You cannot be hurt when you play the level here."),
        command: TimeCommand::Invulnerable,
    };
    control.show(ui, aids.is_invulnerable, commands);
}

/// Where the playhead is, and the length once that is known.
pub(crate) fn show_time(ui: &mut Ui, playback: &Playback, is_active: bool) {
    let recording = &playback.recording;
    let length = if recording.is_whole() { duration(recording.ticks) } else { "-:--".to_owned() };
    let text = RichText::new(format!("{} / {length}", exact_duration(playback.tick())));
    ui.label(text.monospace().color(if is_active { theme::GOLD } else { theme::DIM }));
}

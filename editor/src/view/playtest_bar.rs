//! The window while a level is played: the stage, and a bar of controls under it.

use egui::{Button, Key, Modifiers, RichText, Ui};
use tama_engine::language::{tr, tr_in};
use tama_engine::sim::Outcome;

use super::paint::Paint;
use super::theme;
use super::timeline::{self, controls};
use super::wording::duration;
use crate::model::has_lanes;
use crate::playtest::Playtest;
use crate::workspace::{Command, Session, TimeCommand};

pub(super) fn show_with_stage(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    let Some(playtest) = &mut session.playtest else { return };
    let is_replay = playtest.replay.is_some();
    if is_replay && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space)) {
        commands.push(Command::Time(TimeCommand::PlayOrPause));
    }
    let mut restarts = false;
    let has_lanes = is_replay && has_lanes(session.document.game());
    timeline::panel(ui, "playing", has_lanes).show(ui, |ui| {
        timeline::show_row(ui, |ui| {
            if ui.add(Button::new(tr("Back to editing")).shortcut_text("F5")).clicked() {
                commands.push(Command::Play);
            }
            if let Some(replay) = &playtest.replay {
                let help = tr("Space does the same.");
                controls::show_play_or_pause(
                    ui,
                    tr_in("timeline", "Play"),
                    help,
                    replay.playback.is_playing,
                    commands,
                );
                controls::show_time(ui, &replay.playback, true);
                controls::show_speed(ui, session.aids, commands);
                ui.label(tr!("Run {number} of the bot", number = playtest.seed + 1));
            } else {
                restarts = ui.button(tr("Restart")).clicked();
                controls::show_speed(ui, session.aids, commands);
                controls::show_invulnerable(ui, session.aids, commands);
                show_progress(ui, playtest, session.tools.wave);
            }
        });
        if let Some(replay) = &mut playtest.replay {
            timeline::show_replay(ui, replay);
        }
    });
    playtest.follow_replay();
    egui::CentralPanel::no_frame().show(ui, |ui| Paint::Stage.at(ui, ui.max_rect()));
    if restarts {
        session.start_playtest();
    }
}

fn show_progress(ui: &mut Ui, playtest: &Playtest, first_wave: Option<u32>) {
    let playing = match (playtest.first_tick, first_wave) {
        (Some(tick), _) => tr!("Playing from {time}", time = duration(tick)),
        (None, Some(wave)) => tr!("Playing from wave {wave}", wave),
        (None, None) => tr("Playing").to_owned(),
    };
    let (state, color) = match playtest.stage.simulation().tally().outcome() {
        None => (playing.as_str(), theme::DIM),
        Some(Outcome::Won) => (tr("Won"), theme::MINT),
        Some(Outcome::Lost) => (tr("Lost"), theme::ROSE),
    };
    ui.label(RichText::new(state).color(color));
    ui.label(RichText::new(duration(playtest.tick())).monospace().color(color));
}

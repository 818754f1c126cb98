//! The window while a level is played: the stage, and a bar of controls under it.

use egui::{Button, Key, Modifiers, RichText, Ui};
use tama_engine::sim::Outcome;

use super::paint::Paint;
use super::theme;
use super::wording::duration;
use crate::playtest::Playtest;
use crate::workspace::Session;

pub(super) fn show_with_stage(ui: &mut Ui, session: &mut Session) {
    let Some(playtest) = &mut session.playtest else { return };
    let mut stops = false;
    let mut restarts = false;
    egui::Panel::bottom("playing").show(ui, |ui| {
        ui.horizontal(|ui| {
            stops = ui.add(Button::new("Back to editing").shortcut_text("F5")).clicked();
            if playtest.replay.is_some() {
                show_replay_controls(ui, playtest);
            } else {
                restarts = ui.button("Restart").clicked();
                show_progress(ui, playtest, session.tools.wave);
            }
        });
    });
    egui::CentralPanel::no_frame().show(ui, |ui| Paint::Stage.at(ui, ui.max_rect()));
    if stops {
        session.playtest = None;
    } else if restarts {
        session.start_playtest();
    }
}

fn show_progress(ui: &mut Ui, playtest: &Playtest, first_wave: Option<u32>) {
    let playing = match first_wave {
        Some(wave) => format!("Playing from wave {wave}"),
        None => "Playing".to_owned(),
    };
    let (state, color) = match playtest.stage.simulation().tally().outcome() {
        None => (playing.as_str(), theme::DIM),
        Some(Outcome::Won) => ("Won", theme::MINT),
        Some(Outcome::Lost) => ("Lost", theme::ROSE),
    };
    ui.label(RichText::new(format!("{state}  {}", duration(playtest.tick()))).color(color));
}

fn show_replay_controls(ui: &mut Ui, playtest: &mut Playtest) {
    let mut tick = playtest.tick();
    let Some(replay) = &mut playtest.replay else { return };
    if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space)) {
        replay.is_paused = !replay.is_paused;
    }
    let button = Button::new(if replay.is_paused { "Play" } else { "Pause" });
    if ui.add_sized([64.0, 22.0], button).clicked() {
        replay.is_paused = !replay.is_paused;
    }

    let run = playtest.seed + 1;
    let label = ui.monospace(format!("Run {run}  {} / {}", duration(tick), duration(replay.ticks)));
    ui.spacing_mut().slider_width = ui.available_width() - 8.0;
    let slider =
        egui::Slider::new(&mut tick, 0..=replay.ticks).show_value(false).trailing_fill(true);
    let timeline = ui.add(slider).labelled_by(label.id);
    if timeline.dragged() {
        replay.is_paused = true;
    }
    if timeline.changed() {
        playtest.seek(tick);
    }
}

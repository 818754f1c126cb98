//! The bot's report: how often it wins, how long that takes, and where the trouble is.

use std::sync::Arc;

use egui::{RichText, Ui, pos2, vec2};
use tama_engine::TICK_SECONDS;
use tama_engine::level::Choice;
use tama_engine::sim::{Outcome, Skill};

use super::commands::Command;
use super::desk::Desk;
use super::theme;
use crate::model::{RUNS, Trial};
use crate::playtest::Playtest;

const BARS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heat {
    None,
    LivesLost,
    LeftUntilLast,
}

pub(super) fn minutes(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

fn look(outcome: Option<Outcome>) -> (&'static str, egui::Color32) {
    match outcome {
        Some(Outcome::Won) => ("won", theme::MINT),
        Some(Outcome::Lost) => ("lost", theme::ROSE),
        None => ("gave up", theme::GOLD),
    }
}

impl Desk {
    pub(super) fn show_report(&mut self, ui: &mut Ui, chosen: &mut Vec<Command>) {
        let game = self.document.game();
        if game.bot(self.skill, 0).is_none() {
            ui.label("This game has no bot.");
            return;
        }
        ui.horizontal(|ui| {
            let (label, shown) = (ui.label("Skill"), self.skill.name());
            let skills = |ui: &mut Ui| {
                Skill::ALL.iter().for_each(|&skill| {
                    _ = ui.selectable_value(&mut self.skill, skill, skill.name())
                })
            };
            egui::ComboBox::from_id_salt("skill")
                .selected_text(shown)
                .width(84.0)
                .show_ui(ui, skills)
                .response
                .labelled_by(label.id);
            chosen.extend(
                ui.add(egui::Button::new("Run").shortcut_text("F6"))
                    .clicked()
                    .then_some(Command::Report),
            );
        });
        let Some(trial) = &mut self.trial else {
            ui.label(
                RichText::new(format!(
                    "The bot plays this level {RUNS} times, and tells you how it went."
                ))
                .color(theme::DIM),
            );
            return;
        };
        if trial.poll() {
            ui.ctx().request_repaint_after_secs(0.05);
            ui.horizontal(|ui| {
                let progress = egui::ProgressBar::new(trial.runs.len() as f32 / RUNS as f32)
                    .corner_radius(0)
                    .desired_width(160.0);
                ui.add(progress.text(format!("{} of {RUNS}", trial.runs.len())));
                if ui.button("Cancel").clicked() {
                    trial.cancel();
                }
            });
        }
        if trial.runs.is_empty() {
            return;
        }
        if *trial.level != *self.document.level() {
            ui.label(RichText::new("The level has changed since.").color(theme::GOLD));
        }
        verdict(ui, trial);
        theme::caption(ui, "How long the runs took");
        histogram(ui, trial);
        theme::caption(ui, "Heat map");
        for (heat, name) in [
            (Heat::LivesLost, "Where lives are lost"),
            (Heat::LeftUntilLast, "What is left until last (red)"),
            (Heat::None, "None"),
        ] {
            ui.radio_value(&mut self.heat, heat, name);
        }
        theme::caption(ui, "Watch a run");
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        ui.horizontal_wrapped(|ui| {
            for run in &trial.runs {
                let (word, color) = look(run.outcome);
                let button = egui::Button::new(
                    RichText::new((run.seed + 1).to_string()).small().color(color),
                )
                .min_size(vec2(21.5, 20.0));
                if ui
                    .add(button)
                    .on_hover_text(format!(
                        "{word} after {}",
                        minutes(run.ticks as f32 * TICK_SECONDS)
                    ))
                    .clicked()
                {
                    self.playtest = Playtest::of_run(
                        game,
                        Arc::clone(&trial.level),
                        trial.skill,
                        run.seed,
                        run.ticks,
                    );
                }
            }
        });
    }
}

fn verdict(ui: &mut Ui, trial: &Trial) {
    let (mut times, runs): (Vec<_>, _) =
        (trial.wins().map(|run| run.ticks).collect(), trial.runs.len());
    times.sort_unstable();
    let lives =
        trial.runs.iter().map(|run| run.lives_lost.len()).sum::<usize>() as f32 / runs as f32;
    match times.get(times.len() / 2) {
        Some(&median) => {
            ui.label(
                RichText::new(format!("{}% won", times.len() * 100 / runs))
                    .heading()
                    .color(theme::MINT),
            );
            let typical = minutes(median as f32 * TICK_SECONDS);
            ui.label(format!("{} of {runs} runs at {} skill. A typical win takes {typical}, and a run costs {lives:.1} lives.", times.len(), trial.skill.name()));
        }
        None => {
            ui.label(RichText::new("Unproven").heading().color(theme::GOLD));
            ui.label(format!(
                "The bot won none of {runs} runs at {} skill. A person still might.",
                trial.skill.name()
            ));
        }
    }
}

fn histogram(ui: &mut Ui, trial: &Trial) {
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width() - 8.0, 84.0), egui::Sense::hover());
    let longest = trial.runs.iter().map(|run| run.ticks).max().unwrap_or(0) + 1;
    let outcomes = [Some(Outcome::Won), Some(Outcome::Lost), None];
    let mut bars = [[0; 3]; BARS];
    for run in &trial.runs {
        bars[run.ticks as usize * BARS / longest as usize]
            [outcomes.iter().position(|outcome| *outcome == run.outcome).unwrap_or(0)] += 1;
    }
    let (floor, width) = (rect.max.y - 16.0, rect.width() / BARS as f32);
    let unit = (floor - rect.min.y)
        / bars.iter().map(|bar| bar.iter().sum::<u32>()).max().unwrap_or(0).max(1) as f32;
    for (index, bar) in bars.iter().enumerate() {
        let (left, mut bottom) = (rect.min.x + index as f32 * width, floor);
        for (&count, outcome) in bar.iter().zip(outcomes).filter(|(count, _)| **count > 0) {
            let top = bottom - count as f32 * unit;
            ui.painter().rect_filled(
                egui::Rect::from_min_max(pos2(left + 1.0, top), pos2(left + width - 1.0, bottom)),
                0.0,
                look(outcome).1,
            );
            bottom = top;
        }
    }
    ui.painter().hline(rect.x_range(), floor + 0.5, (1.0, theme::DIM));
    let font = egui::TextStyle::Small.resolve(ui.style());
    ui.painter().text(
        rect.left_bottom(),
        egui::Align2::LEFT_BOTTOM,
        minutes(0.0),
        font.clone(),
        theme::DIM,
    );
    ui.painter().text(
        rect.right_bottom(),
        egui::Align2::RIGHT_BOTTOM,
        minutes(longest as f32 * TICK_SECONDS),
        font,
        theme::DIM,
    );
}

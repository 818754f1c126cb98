//! The bot's report: how often it wins, how long that takes, and where the trouble is.

use std::sync::Arc;

use egui::{Align2, Button, Color32, RichText, Ui, pos2, vec2};
use tama_engine::language::{tr, tr_in};
use tama_engine::level::Choice;
use tama_engine::play::par;
use tama_engine::sim::{Outcome, Skill};

use super::comparison::{self, Measure, team_words};
use super::theme;
use super::wording::{duration, skill_name};
use crate::model::{RUNS, Run, Summary, Trial};
use crate::playtest::Playtest;
use crate::workspace::{Command, HeatMap, Session};

const HISTOGRAM_BARS: usize = 12;

pub(super) fn show(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    let game = session.document.game();
    if game.bot(session.team.skill, 0).is_none() {
        ui.label(tr("This game has no bot."));
        return;
    }
    ui.horizontal(|ui| {
        show_skill_dropdown(ui, &mut session.team.skill);
        if ui.add(Button::new(tr_in("report", "Run")).shortcut_text("F6")).clicked() {
            commands.push(Command::Report);
        }
    });
    let help = tr("Have the bot play every level of the pack, and chart how hard each is.");
    if ui.button(tr("Chart the pack")).on_hover_text(help).clicked() {
        commands.push(Command::ChartPack);
    }
    let Some(trial) = &mut session.trial else {
        let help =
            tr!("The bot plays this level {runs} times, and tells you how it went.", runs = RUNS);
        ui.label(RichText::new(help).color(theme::DIM));
        return;
    };
    if trial.poll() {
        ui.ctx().request_repaint_after_secs(0.05);
        ui.horizontal(|ui| show_progress(ui, trial));
    }
    let Some(summary) = trial.summary() else { return };
    if *trial.level != *session.document.level() {
        ui.label(RichText::new(tr("The level has changed since.")).color(theme::GOLD));
    }
    show_summary(ui, summary);
    if game.shell_config().has_score && !summary.is_match {
        show_points(ui, summary, par::of(session.document.level()));
    }
    if let Some(before) = session.previous_report {
        comparison::show(ui, before, summary);
    }

    theme::caption(ui, tr("How long the runs took"));
    show_histogram(ui, trial);

    theme::caption(ui, tr("Heat map"));
    if !summary.is_match {
        ui.radio_value(&mut session.heat_map, HeatMap::LivesLost, tr("Where lives are lost"));
    }
    ui.radio_value(
        &mut session.heat_map,
        HeatMap::LeftUntilLast,
        tr("What is left until last (red)"),
    );
    let has_nothing_to_show = summary.is_match && session.heat_map == HeatMap::LivesLost;
    if ui
        .radio(has_nothing_to_show || session.heat_map == HeatMap::None, tr_in("report", "None"))
        .clicked()
    {
        session.heat_map = HeatMap::None;
    }

    theme::caption(ui, tr("Watch a run"));
    if let Some(run) = show_run_buttons(ui, trial) {
        let level = Arc::clone(&trial.level);
        session.preview.pause();
        session.playtest = Some(Playtest::of_run(game, level, trial.team, run.seed, run.ticks));
    }
}

fn show_skill_dropdown(ui: &mut Ui, chosen: &mut Skill) {
    let label = ui.label(tr("Skill"));
    let dropdown =
        egui::ComboBox::from_id_salt("skill").selected_text(skill_name(*chosen)).width(84.0);
    let list = dropdown.show_ui(ui, |ui| {
        for &skill in Skill::ALL {
            ui.selectable_value(chosen, skill, skill_name(skill));
        }
    });
    list.response.labelled_by(label.id);
}

fn show_progress(ui: &mut Ui, trial: &Trial) {
    let done = trial.runs.len();
    let bar =
        egui::ProgressBar::new(done as f32 / RUNS as f32).corner_radius(0).desired_width(160.0);
    ui.add(bar.text(tr!("{done} of {total}", done, total = RUNS)));
    if ui.button(tr("Cancel")).clicked() {
        trial.cancel();
    }
}

/// Returns the run whose button was clicked.
fn show_run_buttons<'a>(ui: &mut Ui, trial: &'a Trial) -> Option<&'a Run> {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    ui.spacing_mut().button_padding = vec2(0.0, 0.0);
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        for run in &trial.runs {
            let number = RichText::new((run.seed + 1).to_string());
            let button = Button::new(number.small().color(outcome_color(run.outcome)));
            let help = describe(run);
            if ui.add(button.min_size(vec2(21.5, 20.0))).on_hover_text(help).clicked() {
                clicked = Some(run);
            }
        }
    });
    clicked
}

fn describe(run: &Run) -> String {
    let time = duration(run.ticks);
    match run.outcome {
        Some(Outcome::Won) => tr!("won after {time}", time),
        Some(Outcome::Lost) => tr!("lost after {time}", time),
        None => tr!("gave up after {time}", time),
    }
}

fn outcome_color(outcome: Option<Outcome>) -> Color32 {
    match outcome {
        Some(Outcome::Won) => theme::MINT,
        Some(Outcome::Lost) => theme::ROSE,
        None => theme::GOLD,
    }
}

fn show_summary(ui: &mut Ui, summary: Summary) {
    let Summary { runs, wins, .. } = summary;
    let team = team_words(summary.team);
    let [won, lives, time] = Measure::ALL.map(|measure| measure.text(measure.of(summary)));
    if summary.is_match {
        ui.label(RichText::new(tr!("{won} won by player 1", won)).heading().color(theme::MINT));
        ui.label(tr!("{wins} of {runs} matches {team}.", wins, runs, team));
        return;
    }
    if wins == 0 {
        ui.label(RichText::new(tr("Unproven")).heading().color(theme::GOLD));
        ui.label(tr!("The bot won none of {runs} runs {team}. A person still might.", runs, team));
        return;
    }
    ui.label(RichText::new(tr!("{won} won", won)).heading().color(theme::MINT));
    ui.label(tr!(
        "{wins} of {runs} runs {team}. A typical win takes {time}, and a run costs {lives} lives.",
        wins,
        runs,
        team,
        time,
        lives
    ));
}

fn show_points(ui: &mut Ui, summary: Summary, par: Option<u64>) {
    let Some(points) = summary.typical_win_points else { return };
    ui.label(match par {
        Some(par) => tr!("A typical win scores {points}, and par is {par}.", points, par),
        None => tr!("A typical win scores {points}. No par is set.", points),
    });
}

fn show_histogram(ui: &mut Ui, trial: &Trial) {
    let size = vec2(ui.available_width() - 8.0, 84.0);
    let (area, _) = ui.allocate_exact_size(size, egui::Sense::hover());

    // Each bar has the outcomes of the runs that ended in its span of time.
    let end_tick = trial.runs.iter().map(|run| run.ticks).max().unwrap_or(0) + 1;
    let mut bars = vec![Vec::new(); HISTOGRAM_BARS];
    for run in &trial.runs {
        bars[run.ticks as usize * HISTOGRAM_BARS / end_tick as usize].push(run.outcome);
    }

    let painter = ui.painter();
    let baseline = area.max.y - 16.0;
    let bar_width = area.width() / HISTOGRAM_BARS as f32;
    let most_runs = bars.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let height_per_run = (baseline - area.min.y) / most_runs as f32;
    for (index, bar) in bars.iter().enumerate() {
        let left = area.min.x + index as f32 * bar_width;
        let right = left + bar_width;
        let mut bottom = baseline;
        for outcome in [Some(Outcome::Won), Some(Outcome::Lost), None] {
            let count = bar.iter().filter(|other| **other == outcome).count();
            if count > 0 {
                let top = bottom - count as f32 * height_per_run;
                let part =
                    egui::Rect::from_min_max(pos2(left + 1.0, top), pos2(right - 1.0, bottom));
                painter.rect_filled(part, 0.0, outcome_color(outcome));
                bottom = top;
            }
        }
    }

    painter.hline(area.x_range(), baseline + 0.5, (1.0, theme::DIM));
    let font = egui::TextStyle::Small.resolve(ui.style());
    painter.text(area.left_bottom(), Align2::LEFT_BOTTOM, duration(0), font.clone(), theme::DIM);
    painter.text(area.right_bottom(), Align2::RIGHT_BOTTOM, duration(end_tick), font, theme::DIM);
}

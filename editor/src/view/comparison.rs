//! The bot's new result beside its previous one.

use egui::{Color32, RichText, Ui};
use tama_engine::language::{tr, tr_in};
use tama_engine::sim::TICKS_PER_SECOND;

use super::theme;
use super::wording::{duration, skill_name};
use crate::model::{Summary, Team};

/// What a summary says of a level's difficulty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    Won,
    LivesLost,
    Time,
}

impl Measure {
    pub(super) const ALL: [Self; 3] = [Self::Won, Self::LivesLost, Self::Time];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Won => tr_in("report", "Won"),
            Self::LivesLost => tr_in("report", "Lives lost"),
            Self::Time => tr_in("report", "Time"),
        }
    }

    /// In whole percent, tenths of a life or seconds, so that a change is that of the numbers shown.
    /// There is no time without a win.
    pub(super) fn of(self, summary: Summary) -> Option<u32> {
        match self {
            Self::Won => Some((summary.wins * 100 / summary.runs) as u32),
            Self::LivesLost => Some((summary.lives_per_run * 10.0).round() as u32),
            Self::Time => summary.typical_win_ticks.map(|ticks| ticks / TICKS_PER_SECOND),
        }
    }

    pub(super) fn text(self, amount: Option<u32>) -> String {
        let Some(amount) = amount else { return tr_in("report", "none").to_owned() };
        match self {
            Self::Won => format!("{amount}%"),
            Self::LivesLost => format!("{}.{}", amount / 10, amount % 10),
            Self::Time => duration(amount * TICKS_PER_SECOND),
        }
    }

    /// Green if the level has become easier, and red if harder. A longer one is neither.
    fn change(self, before: u32, now: u32) -> (String, Color32) {
        if before == now {
            return (tr_in("report", "same").to_owned(), theme::DIM);
        }
        let has_risen = now > before;
        let color = match self {
            Self::Time => theme::CYAN,
            Self::Won if has_risen => theme::MINT,
            Self::LivesLost if !has_risen => theme::MINT,
            Self::Won | Self::LivesLost => theme::ROSE,
        };
        let sign = if has_risen { '+' } else { '−' };
        (format!("{sign}{}", self.text(Some(now.abs_diff(before)))), color)
    }
}

/// `at average skill`, or `with 2 players at best skill in loop 2`.
pub(super) fn team_words(team: Team) -> String {
    describe_team(team, team.players > 1, team.loop_number > 1)
}

fn describe_team(team: Team, tells_players: bool, tells_loop: bool) -> String {
    let skill = skill_name(team.skill);
    let count = team.players;
    let number = team.loop_number;
    match (tells_players, tells_loop) {
        (false, false) => tr!("at {skill} skill", skill),
        (false, true) => tr!("at {skill} skill in loop {number}", skill, number),
        (true, false) => tr!("with {count} players at {skill} skill", count, skill),
        (true, true) => {
            tr!("with {count} players at {skill} skill in loop {number}", count, skill, number)
        }
    }
}

pub(super) fn show(ui: &mut Ui, before: Summary, now: Summary) {
    theme::caption(ui, tr("Since the last report"));
    let dim = |text: &str| RichText::new(text).color(theme::DIM);
    egui::Grid::new("comparison").min_col_width(36.0).min_row_height(16.0).show(ui, |ui| {
        for heading in
            ["", tr_in("report", "Before"), tr_in("report", "Now"), tr_in("report", "Change")]
        {
            ui.label(dim(heading).small());
        }
        ui.end_row();
        for measure in Measure::ALL {
            if now.is_match && measure == Measure::LivesLost {
                continue;
            }
            ui.label(measure.name());
            ui.label(dim(&measure.text(measure.of(before))));
            ui.label(measure.text(measure.of(now)));
            if let Some(before) = measure.of(before)
                && let Some(now) = measure.of(now)
            {
                let (text, color) = measure.change(before, now);
                ui.label(RichText::new(text).color(color));
            }
            ui.end_row();
        }
    });
    if before.team != now.team {
        // What is usual is told too, if it is just what has changed.
        let tells_players = before.team.players.max(now.team.players) > 1;
        let tells_loop = before.team.loop_number.max(now.team.loop_number) > 1;
        let team = describe_team(before.team, tells_players, tells_loop);
        let note = tr!("Before, the bot played {team}.", team);
        ui.label(RichText::new(note).color(theme::GOLD));
    }
}

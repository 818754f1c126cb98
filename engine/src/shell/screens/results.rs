//! The results of a level that was won.

use super::navigation::{Destination, Go};
use super::widgets::shade;
use super::{edit_button, sidelines};
use crate::gfx::{Align, Color, Sprite, Text, Theme, one_line};
use crate::language::tr;
use crate::language::tr_in;
use crate::menu::{Column, PAGE, Ui};
use crate::play::Grouped;
use crate::shell::context::Context;
use crate::shell::roster::LONGEST_NAME;
use crate::shell::run::Run;
use crate::{Rect, vec2};

/// Choices are ignored for this long, so that a player who is still firing does not skip the screen.
pub(super) const SECONDS_BEFORE_CHOICES: f32 = 0.5;

/// No more of the game's own statistics fit.
const MAX_STATS: usize = 5;

const SECONDS_BETWEEN_LINES: f32 = 0.15;
const LINES_APPEAR_PER_SECOND: f32 = 3.0;
const LINE_PITCH: f32 = 44.0;
const LINES_X: f32 = 340.0;
const LINES_BESIDE_MEDALS_X: f32 = 460.0;

struct Line {
    label: &'static str,
    value: String,
    points: u64,
    points_color: Color,
}

pub(super) fn show(ui: &mut Ui, context: &mut Context, run: &Run) -> Option<Go> {
    let Theme { good, dim, .. } = *ui.canvas.theme();
    let lines = lines(run, context, ui.canvas.theme());
    // With no score there are few lines or none, so the title and the buttons close in on them.
    let unused_lines = if context.config.has_score { 0 } else { MAX_STATS + 2 - lines.len() };
    let inset = unused_lines as f32 * LINE_PITCH / 2.0;

    shade(ui, (ui.age() * 4.0).min(0.78));
    let title = if context.config.has_levels { tr("Level clear") } else { tr("Results") };
    ui.title(title, vec2(PAGE.center().x, 112.0 + inset), 64.0, good);
    if context.config.has_levels {
        let name = one_line(tr_in("level", run.stage().level().name()), LONGEST_NAME);
        let name = Text::new(name, vec2(PAGE.center().x, 174.0 + inset), 24.0);
        ui.canvas.text(name.centered().fit(800.0).color(dim));
    }

    let left = if run.goals(context).has_medals() { LINES_BESIDE_MEDALS_X } else { LINES_X };
    let mut rows = Column::new(Rect::new(vec2(left, 204.0 + inset), vec2(600.0, 38.0)));
    for (index, line) in lines.iter().enumerate() {
        let delay = SECONDS_BETWEEN_LINES * (index + 1) as f32;
        let progress = ((ui.age() - delay) * LINES_APPEAR_PER_SECOND).clamp(0.0, 1.0);
        draw_line(ui, rows.row(), line, progress, context.config.has_score);
    }

    let rows = Column::centered(540.0 - inset, 360.0);
    let go = buttons(ui, context, run, rows);
    sidelines::announce_medals(ui, context, run, 204.0 + inset);
    let go = sidelines::buttons(ui, context, run, rows.clone().row()).or(go);
    if ui.age() > SECONDS_BEFORE_CHOICES { go } else { None }
}

fn lines(run: &Run, context: &Context, theme: &Theme) -> Vec<Line> {
    let line = |label, value: &str, points| Line {
        label,
        value: value.to_owned(),
        points,
        points_color: theme.highlight,
    };
    let simulation = run.stage().simulation();
    let stats = simulation.summary();
    let mut lines = Vec::new();
    for stat in stats.iter().take(MAX_STATS) {
        lines.push(line(tr(stat.label), &stat.value, stat.bonus.into()));
    }
    if !context.config.has_score {
        return lines;
    }

    let earned = run.points_earned();
    if !stats.is_empty() {
        let bonuses = stats.iter().map(|stat| u64::from(stat.bonus)).sum();
        lines.insert(0, line(tr("In play"), "", earned.saturating_sub(bonuses)));
    }
    let beat_best = run.verdict.as_ref().is_some_and(|verdict| verdict.beat_best);
    if context.config.has_levels {
        lines.push(line(tr("This level"), if beat_best { tr("a new best!") } else { "" }, earned));
    }
    lines.push(Line {
        points_color: theme.text,
        ..line(tr("Score"), "", simulation.tally().score())
    });
    lines
}

/// The line fades in, and its points count up, as `progress` goes from 0 to 1.
fn draw_line(ui: &mut Ui, row: Rect, line: &Line, progress: f32, has_score: bool) {
    let Theme { panel, text, accent, .. } = *ui.canvas.theme();
    let at = |x: f32| vec2(row.min.x + x, row.center().y);
    ui.canvas.draw(Sprite::rect(row).rounded(8.0).tint(panel.faded(progress)));
    ui.canvas.text(Text::new(line.label, at(20.0), 20.0).fit(230.0).color(text.faded(progress)));
    let value = Text::new(&line.value, at(if has_score { 380.0 } else { 580.0 }), 20.0);
    ui.canvas.text(value.align(Align::Right).color(accent.faded(progress)));
    if has_score && line.points > 0 {
        let counted =
            if progress < 1.0 { (line.points as f32 * progress) as u64 } else { line.points };
        let points = Text::new(Grouped(counted), at(580.0), 22.0).display().align(Align::Right);
        ui.canvas.text(points.fit(190.0).color(line.points_color.faded(progress)));
    }
}

fn buttons(ui: &mut Ui, context: &Context, run: &Run, mut rows: Column) -> Option<Go> {
    let Some(next) = run.next() else {
        let finish = ui.button(rows.row(), tr("Finish")).then_some(Go::Replace(Destination::End));
        return edit_button::show(ui, &mut rows, context, run).then_some(Go::Edit).or(finish);
    };
    let mut go = None;
    if ui.button(rows.row(), tr("Next level")) {
        go = Some(Go::start(next));
    }
    if ui.button(rows.row(), tr("Quit to title")) {
        go = Some(Go::Title);
    }
    go
}

//! The daily challenge: today's result, the streak, and the text to share.

use super::navigation::Go;
use super::widgets::{back_button, bot_name, count_of_players, footnote, heading, panel};
use crate::gfx::{Color, Sprite, Text, Theme};
use crate::language::tr;
use crate::menu::{Column, PAGE, Ui};
use crate::play::{Grouped, Pack};
use crate::shell::checkpoint::Checkpoint;
use crate::shell::context::Context;
use crate::shell::pack::OpenPack;
use crate::shell::records::{Attempt, FULL_SPEED, LevelEnd, Ranking};
use crate::shell::seats::Occupant;
use crate::system::Date;
use crate::{Rect, Vec2, vec2};

const TODAY: Rect = Rect { min: vec2(160.0, 116.0), max: vec2(634.0, 470.0) };
const STREAK: Rect = Rect { min: vec2(646.0, 116.0), max: vec2(1120.0, 470.0) };

/// The calendar ends with today.
const WEEKS_SHOWN: usize = 4;
const DAYS_PER_WEEK: usize = 7;
const DAY_PITCH: Vec2 = vec2(58.0, 42.0);

const RIVAL_PITCH: f32 = 146.0;
const MARK_SIZE: f32 = 40.0;
const MARK_PITCH: f32 = 50.0;

pub(super) fn show(ui: &mut Ui, context: &mut Context) -> Option<Go> {
    heading(ui, tr("Daily challenge"));
    let today = context.today();
    let best = context.records.dailies().best(today).cloned();
    draw_today(ui, context, today, best.as_ref());
    draw_streak(ui, context, today);
    draw_rivals(ui, context, today);
    let has_bot = (0..context.seats.capacity())
        .any(|seat| context.seats.occupant(seat) == Some(Occupant::Bot));
    let rule = if has_bot {
        tr("A try with a bot does not count.")
    } else {
        tr("Everybody has the same challenge on the same day. The next comes at 0:00 UTC.")
    };
    footnote(ui, rule);

    let mut rows = Column::centered(496.0, 400.0);
    let mut go = None;
    if ui.button(rows.row(), if best.is_some() { tr("Try again") } else { tr("Play") }) {
        go = Checkpoint::daily(context).map(Go::start);
    }
    if let Some(best) = best {
        copy_button(ui, rows.row(), context, today, &best);
    }
    if back_button(ui) {
        go = Some(Go::Back);
    }
    go
}

fn draw_today(ui: &mut Ui, context: &Context, today: Date, best: Option<&Attempt>) {
    let Theme { accent, dim, highlight, .. } = *ui.canvas.theme();
    let at = |y: f32| vec2(TODAY.center().x, TODAY.min.y + y);
    let width = TODAY.size().x - 48.0;
    panel(ui, TODAY);
    ui.canvas.text(Text::new(today, at(48.0), 34.0).display().centered().color(accent));
    let Some(best) = best else {
        draw_marks(ui, context, at(108.0), &[]);
        let words =
            tr("Nothing is played yet today. Try as often as you like, and your best counts.");
        ui.canvas.text(Text::new(words, at(178.0), 21.0).centered().wrap(width));
        return;
    };
    draw_marks(ui, context, at(108.0), &best.levels);
    if context.config.has_score {
        let score = Text::new(Grouped(best.score), at(176.0), 50.0).display().centered();
        ui.canvas.text(score.fit(width).color(highlight));
    }
    let tries = context.records.dailies().tries(today).max(1);
    let mut words = vec![tr!("Your best of {count} tries", count = tries)];
    words.extend(conditions(best));
    ui.canvas.text(Text::new(words.join(" · "), at(230.0), 20.0).centered().fit(width).color(dim));
}

/// What the bots make of today's challenge, as scores to aim for.
fn draw_rivals(ui: &mut Ui, context: &mut Context, today: Date) {
    let setup = Pack::daily_setup(today);
    let ranking = Ranking {
        pack: today.to_string(),
        difficulty: setup.difficulty,
        players: 1,
        is_practice: false,
    };
    if context.has_bot && context.config.has_score && context.rivals.is_due(&ranking) {
        let pack = OpenPack::daily(context.game, today);
        context.rivals.measure(context.game, &ranking, pack, setup.seed);
    }
    let Theme { accent, dim, .. } = *ui.canvas.theme();
    let rivals = context.rivals.of(&ranking).unwrap_or_default();
    for (index, rival) in rivals.iter().enumerate() {
        let x = TODAY.center().x + RIVAL_PITCH * (index as f32 - (rivals.len() - 1) as f32 / 2.0);
        let name = Text::new(bot_name(rival.skill), vec2(x, TODAY.max.y - 62.0), 17.0);
        ui.canvas.text(name.centered().fit(RIVAL_PITCH - 8.0).color(dim));
        let score = Text::new(Grouped(rival.score), vec2(x, TODAY.max.y - 34.0), 22.0).display();
        ui.canvas.text(score.centered().fit(RIVAL_PITCH - 8.0).color(accent.mix(dim, 0.5)));
    }
}

/// What made a try easier than one alone at full speed.
fn conditions(attempt: &Attempt) -> Vec<String> {
    let mut conditions = Vec::new();
    if attempt.has_bot {
        conditions.push(tr("With a bot").to_owned());
    } else if attempt.players > 1 {
        conditions.push(count_of_players(attempt.players));
    }
    if attempt.speed < FULL_SPEED {
        conditions.push(tr!("{percent}% speed", percent = attempt.speed));
    }
    conditions
}

fn draw_streak(ui: &mut Ui, context: &Context, today: Date) {
    let Theme { background, line, text, dim, accent, good, .. } = *ui.canvas.theme();
    let dailies = context.records.dailies();
    let at = |y: f32| vec2(STREAK.center().x, STREAK.min.y + y);
    let width = STREAK.size().x - 48.0;
    panel(ui, STREAK);
    let streak = Text::new(streak_words(dailies.streak(today)), at(48.0), 34.0);
    ui.canvas.text(streak.display().centered().fit(width).color(good));
    let longest = tr!("Longest: {count} days", count = dailies.longest_streak());
    ui.canvas.text(Text::new(longest, at(96.0), 20.0).centered().fit(width).color(dim));

    let backwards = std::iter::successors(Some(today), |date| date.previous());
    for (place, date) in (0..WEEKS_SHOWN * DAYS_PER_WEEK).rev().zip(backwards) {
        let column = (place % DAYS_PER_WEEK) as f32 - (DAYS_PER_WEEK - 1) as f32 / 2.0;
        let center = at(168.0) + DAY_PITCH * vec2(column, (place / DAYS_PER_WEEK) as f32);
        let is_played = dailies.best(date).is_some();
        let plate = Sprite::rect(Rect::centered(center, DAY_PITCH - 6.0)).rounded(6.0);
        ui.canvas.draw(plate.tint(if is_played { good } else { background.mix(line, 0.25) }));
        if date == today {
            ui.canvas.draw(plate.outline(2.5).tint(if is_played { text } else { accent }));
        }
        let number = Text::new(date.day(), center, 18.0).display().centered();
        ui.canvas.text(number.color(if is_played { background } else { dim }));
    }
}

fn streak_words(days: usize) -> String {
    if days == 0 {
        tr("No streak yet").to_owned()
    } else {
        tr!("{count} days in a row", count = days)
    }
}

/// A square for each level of the challenge. Each sort of end has a sign as well as a colour.
fn draw_marks(ui: &mut Ui, context: &Context, center: Vec2, ends: &[LevelEnd]) {
    const STAR: [Vec2; 8] = [
        vec2(0.0, -14.0),
        vec2(4.0, -4.0),
        vec2(14.0, 0.0),
        vec2(4.0, 4.0),
        vec2(0.0, 14.0),
        vec2(-4.0, 4.0),
        vec2(-14.0, 0.0),
        vec2(-4.0, -4.0),
    ];
    const TICK: [Vec2; 3] = [vec2(-10.0, 0.0), vec2(-3.0, 8.0), vec2(10.0, -8.0)];
    const ARROW: [Vec2; 3] = [vec2(-4.0, -10.0), vec2(6.0, 0.0), vec2(-4.0, 10.0)];
    const CROSS: [Vec2; 5] =
        [vec2(-8.0, -8.0), vec2(8.0, 8.0), Vec2::ZERO, vec2(8.0, -8.0), vec2(-8.0, 8.0)];

    let Theme { background, line, dim, good, highlight, danger, .. } = *ui.canvas.theme();
    let levels = context.daily_levels;
    for index in 0..levels {
        let at = center + Vec2::X * MARK_PITCH * (index as f32 - (levels - 1) as f32 / 2.0);
        let plate = Sprite::rect(Rect::centered(at, Vec2::splat(MARK_SIZE))).rounded(8.0);
        let (color, sign): (Color, _) = match ends.get(index) {
            Some(LevelEnd::Flawless) => (good, Sprite::polygon(&STAR)),
            Some(LevelEnd::Won) => (highlight, Sprite::polyline(&TICK, 4.5)),
            Some(LevelEnd::Left) => (dim, Sprite::polyline(&ARROW, 4.5)),
            Some(LevelEnd::Lost) => (danger, Sprite::polyline(&CROSS, 4.5)),
            None => {
                ui.canvas.draw(plate.outline(2.0).tint(line));
                ui.canvas.text(Text::new(index + 1, at, 18.0).display().centered().color(dim));
                continue;
            }
        };
        ui.canvas.draw(plate.tint(color));
        ui.canvas.draw(sign.relative_to(at).tint(background));
    }
}

/// The marks of a try that has just ended, and the streak, in a line across the page.
pub(super) fn draw_result(ui: &mut Ui, context: &Context, date: Date, attempt: &Attempt, y: f32) {
    draw_marks(ui, context, PAGE.center().with_y(y), &attempt.levels);
    let dailies = context.records.dailies();
    let Theme { good, highlight, .. } = *ui.canvas.theme();
    let beside = |words: String, x: f32| {
        Text::new(words, vec2(PAGE.center().x + x, y), 22.0).display().centered().fit(290.0)
    };
    ui.canvas.text(beside(streak_words(dailies.streak(date)), -300.0).color(good));
    let words = match dailies.best(date) {
        _ if attempt.has_bot => tr("With a bot").to_owned(),
        Some(best) if best.score > attempt.score => {
            tr!("The day's best: {points}", points = Grouped(best.score))
        }
        _ if context.config.has_score && attempt.score == 0 => String::new(),
        _ => tr("Your best of the day").to_owned(),
    };
    ui.canvas.text(beside(words, 300.0).color(highlight));
}

pub(super) fn copy_button(
    ui: &mut Ui,
    area: Rect,
    context: &mut Context,
    date: Date,
    attempt: &Attempt,
) {
    if ui.button(area, tr("Copy the result")) {
        let text = result_text(context, date, attempt);
        context.notices.add(tr("The result is on the clipboard, ready to paste.").to_owned());
        context.to_copy = Some(text);
    }
}

fn result_text(context: &Context, date: Date, attempt: &Attempt) -> String {
    let square = |index: usize| match attempt.levels.get(index) {
        Some(LevelEnd::Flawless) => '🟩',
        Some(LevelEnd::Won) => '🟨',
        Some(LevelEnd::Left) => '⬜',
        Some(LevelEnd::Lost) => '🟥',
        None => '⬛',
    };
    let mut result: String = (0..context.daily_levels).map(square).collect();
    if context.config.has_score {
        result += &format!(" {}", Grouped(attempt.score));
    }

    let mut remarks = vec![tr!("Try {number}", number = attempt.number)];
    remarks.extend(conditions(attempt));
    remarks.push(streak_words(context.records.dailies().streak(date)));
    format!("{} · {date}\n{result}\n{}", tr(context.game.title()), remarks.join(" · "))
}

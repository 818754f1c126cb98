//! Game over, and the ending.

use super::navigation::{Destination, Go, Placing};
use super::results::SECONDS_BEFORE_CHOICES;
use super::widgets::{count_of_players, rows_for_fingers, shade};
use super::{daily, edit_button, fireworks, sidelines};
use crate::gfx::{Text, Theme};
use crate::language::tr;
use crate::language::tr_in;
use crate::menu::{Column, PAGE, Ui};
use crate::play::Grouped;
use crate::shell::checkpoint::Sort;
use crate::shell::context::Context;
use crate::shell::roster::CAMPAIGN;
use crate::shell::run::{HighScore, Run};
use crate::sim::Outcome;
use crate::{Rect, Vec2, vec2};

/// On a small screen the rows share all that is below the score.
const SMALL_MENU: Rect = Rect { min: vec2(440.0, 394.0), max: vec2(840.0, 690.0) };
const MOST_ROWS: usize = 4;

fn middle(y: f32) -> Vec2 {
    vec2(PAGE.center().x, y)
}

pub(super) fn show(ui: &mut Ui, context: &mut Context, run: &Run) -> Option<Go> {
    // With no score between them, the title comes down towards the buttons.
    let top = if context.config.has_score { 130.0 } else { 230.0 };
    shade(ui, 0.8);
    draw_headline(ui, context, run, top);
    if context.config.has_score {
        ui.canvas.text(Text::new(Grouped(run.score()), middle(310.0), 56.0).display().centered());
    }

    let mut rows = if ui.is_small() {
        rows_for_fingers(SMALL_MENU, MOST_ROWS)
    } else {
        Column::centered(410.0, 400.0)
    };
    let first_row = rows.clone().row();
    let mut go = None;
    if let Sort::Daily(date, attempt) = &run.checkpoint.sort {
        daily::draw_result(ui, context, *date, attempt, 372.0);
        daily::copy_button(ui, rows.row(), context, *date, attempt);
    }
    if let Some(high_score) = run.high_score() {
        draw_rank(ui, context, run, high_score);
        if !high_score.is_signed {
            if ui.button(rows.row(), tr("Enter your name")) {
                go = Some(Go::To(Destination::Name(high_score.entry.name.clone())));
            }
        } else if ui.button(rows.row(), tr("High scores")) {
            let placing = Placing { ranking: run.checkpoint.ranking(), rank: high_score.rank };
            go = Some(Go::To(Destination::Scores(Some(placing))));
        }
    }
    if let Some(next) = run.next_loop() {
        if ui.button(rows.row(), tr!("Go on to loop {number}", number = next.setup.loop_number)) {
            go = Some(Go::start(next.clone()));
        }
        draw_offer_of_loop(ui, run);
    }
    let has_won = run.outcome_for_the_game() == Some(Outcome::Won);
    let again = if run.checkpoint.is_daily() {
        tr("Try again")
    } else if !context.config.has_levels {
        tr("Play again")
    } else if has_won {
        tr("Play this level again")
    } else {
        tr("Try this level again")
    };
    if ui.button(rows.row(), again) {
        go = Some(Go::start(run.restart(context)));
    }
    if edit_button::show(ui, &mut rows, context, run) {
        go = Some(Go::Edit);
    }
    if ui.button(rows.row(), tr("Quit to title")) || ui.wants_back() {
        go = Some(Go::Title);
    }
    if has_won && !run.has_results() {
        sidelines::announce_medals(ui, context, run, first_row.min.y);
    } else {
        sidelines::draw_medals(ui, context, run, first_row.min.y);
    }
    let go = sidelines::buttons(ui, context, run, first_row).or(go);
    if ui.age() > SECONDS_BEFORE_CHOICES { go } else { None }
}

fn draw_offer_of_loop(ui: &mut Ui, run: &Run) {
    let words = if run.high_score().is_some() {
        tr("The next loop is harder. You keep all that you have, and your high score is safe.")
    } else {
        tr("The next loop is harder, and you go on with all that you have.")
    };
    let dim = ui.canvas.theme().dim;
    let y = if ui.is_small() { 702.0 } else { 650.0 };
    ui.canvas.text(Text::new(words, middle(y), 18.0).centered().fit(880.0).color(dim));
}

fn draw_headline(ui: &mut Ui, context: &Context, run: &Run, top: f32) {
    let Theme { highlight, accent, danger, good, warning, .. } = *ui.canvas.theme();
    match run.outcome_for_the_game() {
        Some(Outcome::Won) => {
            fireworks::draw(ui, &[highlight, accent, danger, good, warning]);
            let has_levels = context.config.has_levels;
            let title = match run.checkpoint.setup.loop_number {
                _ if !has_levels => tr("You win!").to_owned(),
                1 => tr("All clear!").to_owned(),
                loop_number => tr!("Loop {number} clear!", number = loop_number),
            };
            ui.title(title, middle(top), 80.0, highlight);
            let roster = &run.checkpoint.identity.roster;
            let is_whole_game = roster.place == CAMPAIGN || !has_levels;
            let words = if is_whole_game {
                tr(context.game.ending())
            } else {
                tr_in("level", &roster.title)
            };
            ui.canvas.text(Text::new(words, middle(top + 76.0), 22.0).centered().wrap(820.0));
        }
        Some(Outcome::Lost) => {
            let is_game_over = run.is_game_over() || !context.config.has_levels;
            let words = if is_game_over { tr("Game over") } else { tr("Level lost") };
            ui.title(words, middle(top + 20.0), 80.0, danger);
        }
        None => ui.title(tr("The end"), middle(top + 20.0), 80.0, accent),
    }
}

fn draw_rank(ui: &mut Ui, context: &Context, run: &Run, high_score: &HighScore) {
    let ranking = run.checkpoint.ranking();
    let mut parts = vec![tr!("Number {rank}", rank = high_score.rank + 1)];
    if context.config.has_difficulty {
        parts.push(tr(ranking.difficulty.name()).to_owned());
    }
    if ranking.players > 1 {
        parts.push(count_of_players(ranking.players));
    }
    if ranking.is_practice {
        parts.push(tr("Ranked apart").to_owned());
    }
    let words = parts.join(" · ");
    let highlight = ui.canvas.theme().highlight;
    ui.canvas.text(Text::new(words, middle(364.0), 22.0).display().centered().color(highlight));
}

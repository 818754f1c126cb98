//! The pause menu.

use super::navigation::{Destination, Go};
use super::pages::{self, Link};
use super::widgets::{rows_for_fingers, shade};
use super::{edit_button, sidelines};
use crate::gfx::{Text, Theme};
use crate::language::tr;
use crate::menu::{Column, PAGE, Ui};
use crate::shell::context::Context;
use crate::shell::run::{Exit, Run};
use crate::{Rect, vec2};

/// With more links than tr("How to play") and tr("Options"), the menu starts this much higher for each.
const RISE_PER_LINK: f32 = 36.0;

/// On a small screen the rows share all of this height.
const SMALL_TOP: f32 = 140.0;
const SMALL_HEIGHT: f32 = 520.0;

pub(super) fn show(ui: &mut Ui, context: &mut Context, run: &mut Run) -> Option<Go> {
    let Theme { accent, dim, warning, .. } = *ui.canvas.theme();
    let mut links = pages::links(context);
    if context.seats.capacity() > 1 {
        links.insert(0, Link { label: tr("Players"), destination: Destination::Players });
    }
    let more_rows = links.len() + usize::from(edit_button::is_offered(context, run));
    let top = if ui.is_small() { SMALL_TOP } else { 260.0 - RISE_PER_LINK * more_rows as f32 };
    links.push(Link { label: tr("How to play"), destination: Destination::Help });
    links.push(Link { label: tr("Options"), destination: Destination::Options });

    shade(ui, 0.72);
    ui.title(tr("Paused"), vec2(PAGE.center().x, top - 90.0), 64.0, accent);
    if let Some(seat) = context.seats.unplugged_seat() {
        let words = tr!(
            "Player {number}'s gamepad is unplugged. Press A on a free gamepad to take the seat.",
            number = seat + 1
        );
        let text = Text::new(words, vec2(PAGE.center().x, top - 28.0), 20.0);
        ui.canvas.text(text.centered().color(warning));
    }

    let mut rows = if ui.is_small() {
        // The buttons besides the links are at most four.
        rows_for_fingers(Rect::new(vec2(450.0, top), vec2(380.0, SMALL_HEIGHT)), links.len() + 4)
    } else {
        Column::centered(top, 360.0)
    };
    let first_row = rows.row();
    let mut go = None;
    if ui.button(first_row, tr("Resume")) || ui.wants_back() {
        go = Some(Go::Back);
    }
    let restart = if run.is_match() {
        tr("Restart match")
    } else if run.checkpoint.is_daily() {
        tr("New try")
    } else if context.config.has_levels {
        tr("Restart level")
    } else {
        tr("New game")
    };
    if run.verdict.is_none() && ui.button(rows.row(), restart) {
        go = Some(Go::start(run.restart(context)));
    }
    if edit_button::show(ui, &mut rows, context, run) {
        go = Some(Go::Edit);
    }
    for link in links {
        if ui.button(rows.row(), link.label) {
            go = Some(Go::To(link.destination));
        }
    }
    let notes = notes(context, run);
    if run.exit().is_some_and(|exit| ui.button(rows.row(), exit.label())) {
        go = Some(Go::out_of_level(run, context));
    }
    if ui.button(rows.row(), tr("Quit to title")) {
        go = Some(Go::Title);
    }
    let below = vec2(PAGE.center().x, rows.row().min.y + 23.0);
    ui.canvas.text(Text::new(notes.join("\n"), below, 17.0).centered().color(dim));
    sidelines::draw_medals(ui, context, run, top);
    sidelines::buttons(ui, context, run, first_row).or(go)
}

/// What the buttons cost, a line each.
fn notes(context: &Context, run: &Run) -> Vec<&'static str> {
    let mut notes = Vec::new();
    if run.checkpoint.is_rewinding() {
        return vec![tr("This is practice with rewind. Nothing in it is saved or ranked.")];
    }
    if run.checkpoint.is_daily() {
        return vec![tr("A try that you leave keeps the levels that it has finished.")];
    }
    if run.is_match() {
        if !run.checkpoint.is_at_its_start() && !run.is_arena() {
            notes.push(tr("A match leaves the rest of the game as it was."));
        }
    } else if run.verdict.is_some() {
        if run.checkpoint.is_saved {
            notes.push(tr("This level is won. The game is saved at the start of the next."));
        }
    } else if context.config.has_lives && context.config.has_levels {
        notes.push(if run.checkpoint.is_saved {
            tr("Restarting gives back no lives. Nor does quitting and continuing.")
        } else {
            tr("Restarting gives back no lives.")
        });
    }
    let is_ranked = context.config.has_score && !run.is_ranked_apart();
    notes.extend(run.exit().and_then(|exit| cost_of(exit, is_ranked)));
    notes
}

fn cost_of(exit: Exit, is_ranked: bool) -> Option<&'static str> {
    Some(match exit {
        Exit::Warp if is_ranked => tr("A warp leaves this level unwon, and the game stays ranked."),
        Exit::Skip if is_ranked => tr("If you skip a level, the game is ranked apart."),
        Exit::Warp => tr("A warp leaves this level unwon."),
        Exit::Skip => tr("Skipping leaves this level unwon."),
        Exit::NextArena | Exit::NextLevel | Exit::Finish => return None,
    })
}

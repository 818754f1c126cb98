//! The pause menu.

use super::navigation::{Destination, Go};
use super::pages::{self, Link};
use super::widgets::shade;
use crate::gfx::{Text, Theme};
use crate::menu::{Column, PAGE, Ui};
use crate::shell::context::Context;
use crate::shell::run::{Exit, Run};
use crate::vec2;

/// With more links than "How to play" and "Options", the menu starts this much higher for each.
const RISE_PER_LINK: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, context: &mut Context, run: &mut Run) -> Option<Go> {
    let Theme { accent, dim, warning, .. } = *ui.canvas.theme();
    let mut links = pages::links(context);
    if context.seats.capacity() > 1 {
        links.insert(0, Link { label: "Players", destination: Destination::Players });
    }
    let top = 260.0 - RISE_PER_LINK * links.len() as f32;
    links.push(Link { label: "How to play", destination: Destination::Help });
    links.push(Link { label: "Options", destination: Destination::Options });

    shade(ui, 0.72);
    ui.title("Paused", vec2(PAGE.center().x, top - 90.0), 64.0, accent);
    if let Some(seat) = context.seats.unplugged_seat() {
        let words = format_args!(
            "Player {}'s gamepad is unplugged. Press A on a free gamepad to take the seat.",
            seat + 1
        );
        let text = Text::new(words, vec2(PAGE.center().x, top - 28.0), 20.0);
        ui.canvas.text(text.centered().color(warning));
    }

    let mut rows = Column::centered(top, 360.0);
    let mut go = None;
    if ui.button(rows.row(), "Resume") || ui.wants_back() {
        go = Some(Go::Back);
    }
    let restart = if run.is_match() {
        "Restart match"
    } else if context.config.has_levels {
        "Restart level"
    } else {
        "New game"
    };
    if run.verdict.is_none() && ui.button(rows.row(), restart) {
        go = Some(Go::start(run.restart()));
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
    if ui.button(rows.row(), "Quit to title") {
        go = Some(Go::Title);
    }
    ui.canvas.text(Text::new(notes.join("\n"), rows.row().center(), 17.0).centered().color(dim));
    go
}

/// What the buttons cost, a line each.
fn notes(context: &Context, run: &Run) -> Vec<&'static str> {
    let mut notes = Vec::new();
    if run.is_match() {
        if !run.checkpoint.is_at_its_start() && !run.is_arena() {
            notes.push("A match leaves the rest of the game as it was.");
        }
    } else if run.verdict.is_some() {
        if run.checkpoint.is_saved {
            notes.push("This level is won. The game is saved at the start of the next.");
        }
    } else if context.config.has_lives && context.config.has_levels {
        notes.push(if run.checkpoint.is_saved {
            "Restarting gives back no lives. Nor does quitting and continuing."
        } else {
            "Restarting gives back no lives."
        });
    }
    notes.extend(run.exit().and_then(|exit| cost_of(exit, context.config.has_score)));
    notes
}

fn cost_of(exit: Exit, has_score: bool) -> Option<&'static str> {
    Some(match exit {
        Exit::Warp if has_score => "A warp leaves this level unwon, and the game stays ranked.",
        Exit::Skip if has_score => {
            "Skipping a level makes the game practice, which is ranked apart."
        }
        Exit::Warp => "A warp leaves this level unwon.",
        Exit::Skip => "Skipping leaves this level unwon.",
        Exit::NextArena | Exit::NextLevel | Exit::Finish => return None,
    })
}

//! What stands to both sides of a menu over a level: its medals, and the ways to go over it again.

use super::navigation::{Destination, Go};
use crate::language::tr;
use crate::menu::{Column, Ui};
use crate::shell::context::Context;
use crate::shell::medal_cards::{self, CARD_SIZE, Place};
use crate::shell::run::Run;
use crate::{Rect, vec2};

/// Both are over the field, clear of the panels.
const MEDALS_X: f32 = 200.0;
const BUTTONS_X: f32 = 852.0;

/// New medals start to land so long after the screen opens.
const MEDALS_DELAY: f32 = 0.6;

/// Those that the level offers, from `top` down. Any that the try has earned are announced.
pub(super) fn announce_medals(ui: &mut Ui, context: &Context, run: &Run, top: f32) {
    let goals = run.goals(context);
    if ui.is_new()
        && let Some(chimes) = medal_cards::chimes(goals, run.earlier_medals(), MEDALS_DELAY)
    {
        ui.audio.play(&chimes);
    }
    let age = ui.age() - MEDALS_DELAY;
    medal_cards::draw(
        ui.canvas,
        Place::Column(vec2(MEDALS_X, top)),
        goals,
        run.earlier_medals(),
        age,
    );
}

/// The same, with none as news.
pub(super) fn draw_medals(ui: &mut Ui, context: &Context, run: &Run, top: f32) {
    let goals = run.goals(context);
    medal_cards::draw(ui.canvas, Place::Column(vec2(MEDALS_X, top)), goals, goals.earned, 0.0);
}

/// They are in line with a menu's rows, so that the right arrow leads to them.
pub(super) fn buttons(
    ui: &mut Ui,
    context: &mut Context,
    run: &Run,
    first_row: Rect,
) -> Option<Go> {
    let corner = first_row.min.with_x(BUTTONS_X);
    let mut rows = Column::new(Rect::new(corner, first_row.size().with_x(CARD_SIZE.x)));
    let mut go = None;
    if run.takes().next().is_some() {
        if ui.button(rows.row(), tr("Watch it again")) {
            go = Some(Go::To(Destination::Replay));
        }
        if ui.button(rows.row(), tr("Save a clip")) {
            run.save_clip(context);
        }
    }
    // A try at the daily challenge could not be gone back to.
    let would_end_a_try = run.checkpoint.is_daily() && !run.is_game_over();
    if !run.checkpoint.is_rewinding()
        && !would_end_a_try
        && ui.button(rows.row(), tr("Practice mode"))
    {
        if run.checkpoint.is_saved {
            let words = tr("Your game is saved. Continue on the title screen goes back to it.");
            context.notices.add(words.to_owned());
        }
        go = Some(Go::start(run.checkpoint.for_rewinding()));
    }
    go
}

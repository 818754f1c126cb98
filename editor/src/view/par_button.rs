//! The button under a level's par, which has the bots find it.

use egui::{Button, Ui, vec2};
use tama_engine::language::tr;
use tama_engine::sim::Skill;

use super::value::CONTROL_WIDTH;
use crate::model::ParSearch;
use crate::workspace::Session;

/// The window looks this often whether the bots are done.
const POLL_SECONDS: f32 = 0.1;

/// A row of the inspector's table. A game with no bot has none.
pub(super) fn show_row(ui: &mut Ui, session: &mut Session) {
    if session.document.game().bot(Skill::Expert, 0).is_none() {
        return;
    }
    let is_idle = session.par_search.is_none();
    let label = if is_idle { tr("Set from the bots") } else { tr("The bots are playing…") };
    let button = Button::new(label).min_size(vec2(CONTROL_WIDTH, 0.0));
    let help =
        tr("An expert bot plays the level seven times. Par becomes the points of a typical win.");
    ui.label("");
    if ui.add_enabled(is_idle, button).on_hover_text(help).clicked() {
        session.end_edits();
        session.par_search = Some(ParSearch::start(&session.document));
    }
    ui.end_row();
}

/// Uses the bots' result once there is one. No edit may be under way.
pub(super) fn take_result(ui: &Ui, session: &mut Session) {
    if let Some(search) = session.par_search.take_if(|search| search.is_done()) {
        search.finish(&mut session.document);
        ui.ctx().request_repaint();
    } else if session.par_search.is_some() {
        ui.ctx().request_repaint_after_secs(POLL_SECONDS);
    }
}

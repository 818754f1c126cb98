//! The way from a level that came in a link to the editor.

use crate::language::tr;
use crate::menu::{Column, Ui};
use crate::shell::context::Context;
use crate::shell::run::Run;

pub(super) fn is_offered(context: &Context, run: &Run) -> bool {
    run.checkpoint.pack.link().is_some() && context.open_editor.is_some()
}

/// It takes a row if it is offered. Returns whether it was chosen.
pub(super) fn show(ui: &mut Ui, rows: &mut Column, context: &Context, run: &Run) -> bool {
    is_offered(context, run) && ui.button(rows.row(), tr("Edit this level"))
}

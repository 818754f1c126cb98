//! The panel on the left: the palette with the pack under it, or the list of pieces.

use egui::Ui;
use tama_engine::language::tr;

use super::{pack, palette, piece_list};
use crate::workspace::{Command, LeftTab, Workspace};

/// In a lower panel, the pack has a tab of its own. In points.
const SHARED_HEIGHT: f32 = 500.0;

/// In a narrower one, the tabs are set closer.
const ROOMY_WIDTH: f32 = 160.0;

pub(super) fn show(ui: &mut Ui, workspace: &mut Workspace, commands: &mut Vec<Command>) {
    let Some(session) = &mut workspace.session else { return };
    let has_pack = workspace.folder.is_some();
    let has_pack_tab = has_pack && ui.available_height() < SHARED_HEIGHT;
    if session.left_tab == LeftTab::Pack && !has_pack_tab {
        session.left_tab = LeftTab::Palette;
    }
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if ui.available_width() < ROOMY_WIDTH {
            ui.spacing_mut().button_padding.x = 3.0;
        }
        ui.selectable_value(&mut session.left_tab, LeftTab::Palette, tr("Palette"));
        ui.selectable_value(&mut session.left_tab, LeftTab::List, tr("List"));
        if has_pack_tab {
            ui.selectable_value(&mut session.left_tab, LeftTab::Pack, tr("Pack"));
        }
    });
    ui.separator();
    match session.left_tab {
        LeftTab::Palette if has_pack && !has_pack_tab => {
            palette::show(ui, session, true);
            ui.separator();
            pack::show(ui, workspace, commands);
        }
        LeftTab::Palette => palette::show(ui, session, false),
        LeftTab::List => piece_list::show(ui, session),
        LeftTab::Pack => pack::show(ui, workspace, commands),
    }
}

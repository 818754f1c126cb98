//! The panel on the left: the palette with the pack under it, or the list of pieces.

use egui::{TextStyle, Ui};
use tama_engine::language::tr;

use super::{pack, palette, piece_list, theme};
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
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if ui.available_width() < ROOMY_WIDTH {
            ui.spacing_mut().button_padding.x = 3.0;
        }
        let mut tabs = vec![(LeftTab::Palette, tr("Palette")), (LeftTab::List, tr("List"))];
        if has_pack_tab {
            tabs.push((LeftTab::Pack, tr("Pack")));
        }
        let all_names: String = tabs.iter().map(|(_, name)| *name).collect();
        let padding = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
        let room = ui.available_width() - padding * tabs.len() as f32;
        let font = theme::font_to_fit(ui, &all_names, TextStyle::Button, room);
        ui.style_mut().override_font_id = font.or(Some(TextStyle::Small.resolve(ui.style())));
        for (tab, name) in tabs {
            ui.selectable_value(&mut session.left_tab, tab, name);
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

//! Telling of trouble: in sentences, with the details behind a fold.

use egui::{Color32, RichText, Ui};
use tama_engine::language::tr;

use super::theme;
use super::wording::{is_in_browser, with_stop};
use crate::workspace::{Session, Trouble};

/// Around a notice, and inside it, in points.
const MARGIN: f32 = 10.0;

/// The share of the field's height that a notice's details may take.
const DETAILS_SHARE: f32 = 0.4;

pub(super) fn show_trouble(ui: &mut Ui, trouble: &Trouble, color: Color32, details_height: f32) {
    ui.add(egui::Label::new(RichText::new(with_stop(&trouble.sentences)).color(color)).wrap());
    let Some(details) = &trouble.details else { return };
    let details = &if is_in_browser(ui) { without_folders(details) } else { details.clone() };
    egui::CollapsingHeader::new(tr("Details")).id_salt(details).show_unindented(ui, |ui| {
        let area = egui::ScrollArea::both().max_height(details_height);
        area.min_scrolled_height(details_height).show(ui, |ui| {
            ui.add(egui::Label::new(RichText::new(details).monospace()).extend());
        });
        if ui.button(tr("Copy the details")).clicked() {
            ui.ctx().copy_text(details.clone());
        }
    });
}

/// A report names each file by its path, after an arrow.
fn without_folders(report: &str) -> String {
    const ARROW: &str = "--> ";
    let shortened = |line: &str| match line.split_once(ARROW) {
        Some((indent, path)) if indent.trim().is_empty() => {
            format!("{indent}{ARROW}{}", path.rsplit(['/', '\\']).next().unwrap_or(path))
        }
        _ => line.to_owned(),
    };
    report.lines().map(shortened).collect::<Vec<_>>().join("\n")
}

/// It stays within the field's area, so it covers no button. Unless it has a fold to open, clicks
/// go through it.
pub(super) fn show(ui: &Ui, session: &mut Session, area: egui::Rect) {
    let Some(trouble) = session.current_notice(ui.input(|input| input.time)) else { return };
    let frame = egui::Frame::popup(ui.style()).inner_margin(MARGIN).stroke((1.0, theme::GOLD));
    let width = (area.width() - 4.0 * MARGIN).max(1.0);
    let has_details = trouble.details.is_some();
    let notice = egui::Area::new(egui::Id::unique(("notice", &trouble.sentences)))
        .pivot(egui::Align2::CENTER_BOTTOM)
        .fixed_pos(area.center_bottom() - egui::vec2(0.0, MARGIN))
        .constrain_to(area)
        .default_width(width)
        .interactable(has_details)
        .show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                ui.set_max_width(width);
                show_trouble(ui, trouble, theme::GOLD, area.height() * DETAILS_SHARE);
            });
        });
    if has_details && notice.response.contains_pointer() {
        session.notice.prolong();
    }
}

//! The outline of something that is built from parts, such as a boss, with buttons that add to it.

use egui::{Button, RichText, Sense, TextStyle, TextWrapMode, Ui, WidgetText, vec2};
use tama_engine::language::tr;
use tama_engine::level::{Kind, Level, Piece, Value};

use super::paint::Paint;
use super::theme;
use super::wording::display_name;
use crate::model::{Draft, Tool, part_kinds, summary_of};
use crate::workspace::Session;

/// In points.
const ROW_HEIGHT: f32 = 22.0;
const INDENT: f32 = 12.0;
const PICTURE_WIDTH: f32 = 24.0;

/// The share of the panel that the rows take. It is fixed, so that the inspector below stays put.
const HEIGHT_SHARE: f32 = 0.3;
const LEAST_HEIGHT: f32 = 3.0 * ROW_HEIGHT;

struct Row {
    piece: usize,
    depth: usize,
    title: String,
}

/// Shows nothing unless the selection is, or is in, one thing that has parts.
pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let Some(whole) = session.document.draft().selected_whole() else { return };
    if session.document.level().pieces()[whole].kind().is_made_of_others() {
        let help =
            tr("Put its parts in its place, so that you can change them. It plays the same.");
        if ui.button(tr("Take apart")).on_hover_text(help).clicked() {
            session.end_edits();
            session.document.edit(|draft| draft.take_apart(whole));
        }
    } else {
        show_buttons(ui, session, whole);
        show_rows(ui, session, whole);
    }
    ui.separator();
}

fn show_buttons(ui: &mut Ui, session: &mut Session, whole: usize) {
    let level = session.document.level();
    let kinds = part_kinds(level.schema(), level.pieces()[whole].kind());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for kind in kinds {
            show_add_button(ui, session, whole, kind);
        }
        show_order_button(ui, session, false);
        show_order_button(ui, session, true);
    });
}

fn show_add_button(ui: &mut Ui, session: &mut Session, whole: usize, kind: &'static Kind) {
    let draft = session.document.draft();
    let Some(owner) = draft.owner_for(whole, kind) else { return };
    let button = ui.button(format!("+ {}", display_name(kind.name())));
    let help = tr!(
        "{help}\nIt is added to: {owner}.",
        help = tr(kind.help()),
        owner = title(draft.level(), owner)
    );
    if button.on_hover_text(help).clicked() {
        session.end_edits();
        let mirrors = session.tools.mirrors;
        session.document.edit(|draft| draft.add_part(owner, kind, mirrors));
        session.tools.tool = Tool::Select;
    }
}

/// Phases are in the order of their health, so it does not apply to them.
fn show_order_button(ui: &mut Ui, session: &mut Session, is_after: bool) {
    let draft = session.document.draft();
    let pieces = draft.level().pieces();
    let selected = (0..pieces.len()).find(|&index| draft.is_selected(index));
    let selected = selected.filter(|&index| !pieces[index].kind().is_phase());
    let neighbor = selected.and_then(|index| draft.neighbor_part(index, is_after));
    let button = Button::new(if is_after { tr("Later") } else { tr("Earlier") });
    let response = ui.add_enabled(neighbor.is_some(), button);
    if response.on_hover_text(tr("Change places with the next of its kind in the list.")).clicked()
        && let (Some(selected), Some(neighbor)) = (selected, neighbor)
    {
        session.end_edits();
        session.document.edit(|draft| draft.swap_parts(selected, neighbor));
    }
}

fn show_rows(ui: &mut Ui, session: &mut Session, whole: usize) {
    let draft = session.document.draft();
    let mut rows = Vec::new();
    list(draft.level(), whole, 0, title(draft.level(), whole), &mut rows);

    // A row that is selected by other means is scrolled to.
    let selected = rows.iter().position(|row| draft.is_selected(row.piece));
    let memory = egui::Id::unique("outline's selection");
    let is_new = ui.data_mut(|data| {
        let before = data.get_temp::<Option<usize>>(memory);
        data.insert_temp(memory, selected);
        before != Some(selected)
    });

    let height = (ui.available_height() * HEIGHT_SHARE).max(LEAST_HEIGHT);
    let area = egui::ScrollArea::vertical().id_salt("outline").max_height(height);
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        area.auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
            if let Some(selected) = selected.filter(|_| is_new) {
                let top = ui.cursor().min.y + (selected as f32 - shown.start as f32) * ROW_HEIGHT;
                let row =
                    egui::Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + ROW_HEIGHT);
                // The rows at the edges are faded.
                ui.scroll_to_rect(row.expand2(vec2(0.0, ROW_HEIGHT)), None);
            }
            for row in &rows[shown] {
                if show_row(
                    ui,
                    row,
                    draft,
                    session.tools.is_in_other_phase(&draft.level().pieces()[row.piece]),
                ) {
                    clicked = Some(row.piece);
                }
            }
        });
    });
    if let Some(index) = clicked {
        session.end_edits();
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        if adds {
            session.document.edit(|draft| draft.set_selected(index, !draft.is_selected(index)));
        } else {
            session.document.edit(|draft| draft.select_only(index));
        }
        session.tools.tool = Tool::Select;
    }
}

/// A piece, then its parts, then its phases in the order in which they begin.
fn list(level: &Level, piece: usize, depth: usize, title: String, rows: &mut Vec<Row>) {
    rows.push(Row { piece, depth, title });
    for &part in level.parts(piece) {
        let kind = level.pieces()[part].kind();
        if !kind.is_phase() {
            list(level, part, depth + 1, display_name(kind.name()), rows);
        }
    }
    for (index, phase) in level.phases(piece).all().iter().enumerate() {
        if let Some(part) = phase.piece {
            list(level, part, depth + 1, phase_title(&level.pieces()[part], index), rows);
        }
    }
}

fn title(level: &Level, index: usize) -> String {
    let piece = &level.pieces()[index];
    let phases = level.owner(index).map(|owner| level.phases(owner));
    match phases.and_then(|it| it.all().iter().position(|phase| phase.piece == Some(index))) {
        Some(number) => phase_title(piece, number),
        None => display_name(piece.kind().name()),
    }
}

fn phase_title(piece: &Piece, index: usize) -> String {
    format!("{} {}", display_name(piece.kind().name()), index + 1)
}

/// What is set of a piece, without the link to its owner, which the outline shows by itself.
fn details(piece: &Piece) -> String {
    let mut piece = piece.clone();
    if let Some(link) = piece.kind().owner_link() {
        piece.set(link.name, link.default_value());
    }
    let Some(begins_at) = piece.kind().phase_key().and_then(|key| piece.kind().property(key))
    else {
        return summary_of(&piece);
    };
    let Some(Value::Number(percent)) = piece.value(begins_at.name) else { return String::new() };
    piece.set(begins_at.name, begins_at.default_value());
    format!("{}  {}", tr!("from {percent}%", percent = percent.round()), summary_of(&piece))
}

/// Returns whether it was clicked.
fn show_row(ui: &mut Ui, row: &Row, draft: &Draft, is_dim: bool) -> bool {
    let piece = &draft.level().pieces()[row.piece];
    let is_selected = draft.is_selected(row.piece);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let details = details(piece);
    let name = tr!("Outline: {title}", title = row.title);
    response
        .widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_selected, &name));
    if is_selected || response.hovered() || response.has_focus() {
        let fill = ui.style().interact_selectable(&response, is_selected).weak_bg_fill;
        ui.painter().rect_filled(rect, 0.0, fill);
    }
    let mut left = rect.min.x + INDENT * row.depth as f32;
    let picture = rect.with_min_x(left).with_max_x(left + PICTURE_WIDTH).shrink(2.0);
    Paint::Sample(piece.clone()).at(ui, picture);
    left += PICTURE_WIDTH + 2.0;

    let color = if is_dim { theme::DIM } else { ui.visuals().text_color() };
    let details_color = if is_selected { color } else { theme::DIM };
    for text in [RichText::new(&row.title), RichText::new(&details).small().color(details_color)] {
        let wrap = Some(TextWrapMode::Truncate);
        let galley =
            WidgetText::from(text).into_galley(ui, wrap, rect.max.x - left, TextStyle::Body);
        let size = galley.size();
        ui.painter().galley(egui::pos2(left, rect.center().y - size.y / 2.0), galley, color);
        left += size.x + 6.0;
    }
    response.on_hover_text(format!("{}\n{details}", row.title).trim_end()).clicked()
}

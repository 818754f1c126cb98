//! The list of a level's pieces: search it, select from it, and jump to one.

use egui::{Button, RichText, Sense, TextStyle, TextWrapMode, Ui, WidgetText, vec2};
use tama_engine::language::tr;
use tama_engine::level::Piece;

use super::paint::Paint;
use super::theme;
use super::wording::display_name;
use crate::model::{Layer, Tool, summary_of};
use crate::workspace::{Session, Tab};

/// In points.
const ROW_HEIGHT: f32 = 34.0;
const PICTURE_WIDTH: f32 = 34.0;

const LONGEST_QUERY: usize = 200;

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    show_search_field(ui, session);
    let found = session.piece_list.found(&session.document);
    let mut selects_all = false;
    ui.horizontal(|ui| {
        let button = Button::new(tr!("Select {count} pieces", count = found.len())).truncate();
        selects_all = ui.add_enabled(!found.is_empty(), button).clicked();
    });

    // Only the rows in sight are made.
    let draft = session.document.draft();
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = egui::ScrollArea::vertical().id_salt("pieces").auto_shrink(false);
    list.show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
        for &index in &found[rows] {
            if show_row(ui, &draft.level().pieces()[index], draft.is_selected(index)) {
                clicked = Some(index);
            }
        }
    });

    let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
    match clicked {
        _ if selects_all => {
            let indices = found.to_vec();
            session.document.edit(|draft| draft.select_none());
            toggle(session, &indices);
        }
        Some(index) if adds => toggle(session, &[index]),
        Some(index) => session.reveal_piece(index),
        None => {}
    }
}

fn show_search_field(ui: &mut Ui, session: &mut Session) {
    let edit = egui::TextEdit::singleline(&mut session.piece_list.query)
        .hint_text(tr("Search"))
        .char_limit(LONGEST_QUERY)
        .desired_width(f32::INFINITY);
    let response = ui.add(edit);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(tr("Search")));
    if std::mem::take(&mut session.wants_search) {
        response.request_focus();
    }
    response.on_hover_text(tr("A kind, an id, or properties between commas: \"red, hits 3\"."));
}

/// Selects or deselects each. If one is of another wave than is shown, all waves are shown.
fn toggle(session: &mut Session, indices: &[usize]) {
    if let Some(refusal) = session.tools.layers.refusal(Layer::Pieces) {
        session.notify(refusal);
        return;
    }
    let pieces = session.document.level().pieces();
    if indices.iter().any(|&index| !session.tools.is_in_shown_wave(&pieces[index])) {
        session.tools.wave = None;
    }
    session.document.edit(|draft| {
        for &index in indices {
            draft.set_selected(index, !draft.is_selected(index));
        }
    });
    session.tools.tool = Tool::Select;
    session.tab = Tab::Piece;
}

/// Returns whether it was clicked.
fn show_row(ui: &mut Ui, piece: &Piece, is_selected: bool) -> bool {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let name = piece.id().map_or_else(|| display_name(piece.kind().name()), str::to_owned);
    let place = format!("{}, {}", piece.position().x, piece.position().y);
    let title = tr!("{name} at {place}", name, place);
    response
        .widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_selected, &title));
    if is_selected || response.hovered() || response.has_focus() {
        let fill = ui.style().interact_selectable(&response, is_selected).weak_bg_fill;
        ui.painter().rect_filled(rect, 0.0, fill);
    }
    let picture = rect.with_max_x(rect.min.x + PICTURE_WIDTH).shrink(5.0);
    Paint::Sample(piece.clone()).at(ui, picture);

    let summary = summary_of(piece);
    let below = if summary.is_empty() { place } else { format!("{place} · {summary}") };
    let mut corner = rect.min + vec2(PICTURE_WIDTH + 2.0, 1.0);
    let faint = if is_selected { ui.visuals().text_color() } else { theme::DIM };
    for line in [RichText::new(name), RichText::new(below).small().color(faint)] {
        let wrap = Some(TextWrapMode::Truncate);
        let galley =
            WidgetText::from(line).into_galley(ui, wrap, rect.max.x - corner.x, TextStyle::Body);
        let height = galley.size().y;
        ui.painter().galley(corner, galley, ui.visuals().text_color());
        corner.y += height;
    }
    response.on_hover_text(format!("{title}\n{summary}").trim_end()).clicked()
}

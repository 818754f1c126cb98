//! The widgets that a number, a text or a colour is typed into.

use egui::text::{CCursor, CCursorRange};
use egui::{Button, CursorIcon, Event, Id, Key, Modifiers, Response, Sense, TextEdit, Ui};
use tama_engine::gfx::one_line;
use tama_engine::language::tr;
use tama_engine::level::Value;

use super::theme;
use crate::model::{Field, Typing, parse_number};
use crate::workspace::{Session, TextInput};

/// The most that a control of the inspector takes.
pub(super) const CONTROL_WIDTH: f32 = 136.0;
const COLOR_WIDTH: f32 = 84.0;
const NUMBER_WIDTH: f32 = 56.0;

/// In characters. Laying out a longer text takes more than a frame.
const LONGEST_TEXT: usize = 1000;
const LONGEST_LINES: usize = 10_000;
const LONGEST_NUMBER: usize = 40;

/// What a number can be rounded to, as the count of steps in 1.
const WHOLE: f64 = 1.0;
const HUNDREDTHS: f64 = 100.0;
const THOUSANDTHS: f64 = 1000.0;

fn id_of(field: Field) -> Id {
    Id::unique(("field", field))
}

/// Takes back a value that is being typed, and stays in its field. Returns whether it did.
pub(super) fn undo_typing(ui: &Ui, session: &mut Session) -> bool {
    let Some(input) = &mut session.input else { return false };
    if !input.typing.is_undone_in_place() {
        return false;
    }
    input.typing.take_back(&mut session.document, &mut session.tools);
    focus_and_select(ui, id_of(input.typing.field), &input.typing.text);
    true
}

/// Call this before any widget, so that the typing has ended when a widget gets the click.
pub(super) fn end_typing_on_a_click_elsewhere(ui: &Ui, session: &mut Session) {
    let Some(input) = &session.input else { return };
    let is_elsewhere = |event: &Event| match event {
        Event::PointerButton { pos, pressed: true, .. } => !input.area.contains(*pos),
        _ => false,
    };
    if ui.input(|state| state.events.iter().any(is_elsewhere)) {
        ui.memory_mut(|memory| memory.surrender_focus(id_of(input.typing.field)));
        session.end_typing();
    }
}

/// Call this after all widgets. It ends the typing if its widget was not among them.
pub(super) fn end_typing_if_hidden(session: &mut Session) {
    let Some(input) = &mut session.input else { return };
    if input.is_shown {
        input.is_shown = false;
    } else {
        session.end_typing();
    }
}

fn begin_typing(session: &mut Session, field: Field, text: String, area: egui::Rect) {
    session.end_typing();
    let typing = Typing::begin(field, text, &mut session.document, &session.tools);
    session.input = Some(TextInput { typing, area, is_shown: true });
}

fn typing_into(session: &Session, field: Field) -> Option<&Typing> {
    let typing = &session.input.as_ref()?.typing;
    if typing.field == field { Some(typing) } else { None }
}

/// Applies the widget's text if that has changed, and ends the typing if it has lost the keyboard.
fn update_typing(session: &mut Session, response: &Response, text: String, has_changed: bool) {
    let Some(input) = &mut session.input else { return };
    input.area = response.rect;
    input.is_shown = true;
    if has_changed {
        input.typing.text = text;
        input.typing.apply(&mut session.document, &mut session.tools);
    }
    if !response.ctx.memory(|memory| memory.has_focus(response.id)) {
        session.end_typing();
    }
}

pub(super) fn text_field(
    ui: &mut Ui,
    session: &mut Session,
    field: Field,
    value: &str,
) -> Response {
    let shown = one_line(value, LONGEST_TEXT).to_string();
    let is_shortened = shown != value;
    let mut text = match typing_into(session, field) {
        Some(typing) => typing.text.clone(),
        None => shown.clone(),
    };
    let edit = TextEdit::singleline(&mut text).id(id_of(field));
    let response = ui.add(edit.char_limit(LONGEST_TEXT).desired_width(CONTROL_WIDTH));
    if response.changed() && typing_into(session, field).is_none() {
        begin_typing(session, field, shown, response.rect);
        if is_shortened {
            let label = field.words(&session.document, &session.tools).to_lowercase();
            session.notify(tr!(
                "The {label} is now one line of up to {count} characters.",
                label,
                count = LONGEST_TEXT
            ));
        }
    }
    if typing_into(session, field).is_some() {
        update_typing(session, &response, text, response.changed());
    }
    response
}

/// Enter starts a new line in it. A text that is too long to lay out cannot be edited here.
pub(super) fn lines_field(
    ui: &mut Ui,
    session: &mut Session,
    field: Field,
    value: &str,
) -> Response {
    if value.chars().nth(LONGEST_LINES).is_some() {
        return ui.label(tr("Too long to edit here"));
    }
    let mut text = typing_into(session, field).map_or(value, |typing| &typing.text).to_owned();
    let edit = TextEdit::multiline(&mut text).id(id_of(field)).desired_rows(3);
    let response = ui.add(edit.char_limit(LONGEST_LINES).desired_width(CONTROL_WIDTH));
    if response.changed() && typing_into(session, field).is_none() {
        begin_typing(session, field, value.to_owned(), response.rect);
    }
    if typing_into(session, field).is_some() {
        update_typing(session, &response, text, response.changed());
    }
    response
}

/// A colour as `#ff8800`, or by its name. `is_mixed` if it stands for several, and then it starts empty.
pub(super) fn color_text_field(
    ui: &mut Ui,
    session: &mut Session,
    field: Field,
    value: &str,
    is_mixed: bool,
) -> Response {
    let shown = if is_mixed { String::new() } else { value.to_owned() };
    let typing = typing_into(session, field);
    let mut text = typing.map_or(&shown, |typing| &typing.text).clone();
    let mut edit = TextEdit::singleline(&mut text).id(id_of(field)).desired_width(COLOR_WIDTH);
    if is_mixed {
        edit = edit.hint_text(tr("mixed"));
    }
    if typing.is_some_and(Typing::is_invalid) {
        edit = edit.text_color(theme::ROSE);
    }
    let response = ui.add(edit.char_limit(LONGEST_NUMBER));
    if response.changed() && typing_into(session, field).is_none() {
        begin_typing(session, field, shown, response.rect);
    } else if response.gained_focus() {
        focus_and_select(ui, id_of(field), &text);
    }
    if typing_into(session, field).is_some() {
        take_back_on_escape(ui, session);
        update_typing(session, &response, text, response.changed());
    }
    response
}

fn take_back_on_escape(ui: &Ui, session: &mut Session) {
    if ui.input(|input| input.key_pressed(Key::Escape))
        && let Some(input) = &mut session.input
    {
        input.typing.take_back(&mut session.document, &mut session.tools);
    }
}

/// It is dragged, or clicked and typed into. `is_mixed` if it stands for several values.
pub(super) fn number_field(
    ui: &mut Ui,
    session: &mut Session,
    field: Field,
    value: f64,
    is_mixed: bool,
) -> Response {
    if let Some(typing) = typing_into(session, field) {
        let text = typing.text.clone();
        let is_invalid = typing.is_invalid();
        return number_being_typed(ui, session, field, text, is_invalid);
    }
    let text = rounded(value, THOUSANDTHS).to_string();
    let label = if is_mixed { format!("{text} …") } else { text.clone() };
    let button =
        Button::new(label).sense(Sense::click_and_drag()).min_size(ui.spacing().interact_size);
    let response = ui.add(button).on_hover_cursor(CursorIcon::ResizeHorizontal);
    response.widget_info(|| egui::WidgetInfo::drag_value(true, value));
    if response.clicked() || response.gained_focus() {
        // Mixed values start empty, so that typing the first piece's value is a change too.
        let text = if is_mixed { String::new() } else { text };
        focus_and_select(ui, id_of(field), &text);
        begin_typing(session, field, text, response.rect);
    } else if let Some(moved) = response.total_drag_delta() {
        let start_id = id_of(field).with("start");
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(start_id, value));
        }
        let start = ui.data(|data| data.get_temp(start_id)).unwrap_or(value);
        drag_number(session, field, start, moved);
    }
    response
}

/// The number rises from `start` as the mouse moves right or up.
fn drag_number(session: &mut Session, field: Field, start: f64, moved: egui::Vec2) {
    let speed = field.drag_speed(start, &session.document, &session.tools);
    let precision = if speed < 1.0 { HUNDREDTHS } else { WHOLE };
    let change = rounded(f64::from(moved.x - moved.y) * speed, precision);
    let value = Value::Number(rounded(start + change, THOUSANDTHS));
    field.set(value, &mut session.document, &mut session.tools);
}

fn number_being_typed(
    ui: &mut Ui,
    session: &mut Session,
    field: Field,
    mut text: String,
    is_invalid: bool,
) -> Response {
    let ups = ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, Key::ArrowUp));
    let downs = ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, Key::ArrowDown));
    let step = ups as f64 - downs as f64;
    let mut has_stepped = false;
    if step != 0.0
        && let Ok(number) = parse_number(&text)
    {
        text = rounded(number + step, THOUSANDTHS).to_string();
        has_stepped = true;
    }
    let mut edit = TextEdit::singleline(&mut text).id(id_of(field)).desired_width(NUMBER_WIDTH);
    if is_invalid {
        edit = edit.text_color(theme::ROSE);
    }
    let response = ui.add(edit.char_limit(LONGEST_NUMBER));
    take_back_on_escape(ui, session);
    update_typing(session, &response, text, response.changed() || has_stepped);
    response
}

fn rounded(number: f64, steps_in_one: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * steps_in_one).round() / steps_in_one + 0.0
}

fn focus_and_select(ui: &Ui, id: Id, text: &str) {
    let mut state = egui::text_edit::TextEditState::default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), id);
    ui.memory_mut(|memory| memory.request_focus(id));
    ui.ctx().request_repaint();
}

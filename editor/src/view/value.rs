//! The widgets that a number or a text is typed into.

use egui::text::{CCursor, CCursorRange};
use egui::{Button, CursorIcon, Event, Id, Key, Modifiers, Response, Sense, TextEdit, Ui};
use tama_engine::gfx::one_line;
use tama_engine::level::Value;

use super::desk::Desk;
use super::theme;
use crate::model::{Field, Typing, parse_number};

pub(super) const TEXT_WIDTH: f32 = 136.0;
const NUMBER_WIDTH: f32 = 56.0;

/// In characters. Laying out a longer text takes more than a frame.
const LONGEST_TEXT: usize = 1000;

/// A value being typed, and its widget.
pub(super) struct Input {
    typing: Typing,
    /// Where the widget was last drawn.
    area: egui::Rect,
    /// Whether it has been drawn since [`Desk::end_typing_if_hidden`] last looked.
    is_shown: bool,
}

fn id_of(field: Field) -> Id {
    Id::unique(("field", field))
}

impl Desk {
    pub(super) fn end_typing(&mut self) {
        if let Some(input) = self.input.take()
            && let Some(notice) = input.typing.end(&mut self.document, &self.tools)
        {
            self.tell(notice);
        }
    }

    /// Takes back a value that is being typed, and stays in its field. Returns whether it did.
    pub(super) fn undo_typing(&mut self, ui: &Ui) -> bool {
        let Some(input) = self.input.as_mut().filter(|input| input.typing.is_undone_in_place())
        else {
            return false;
        };
        input.typing.take_back(&mut self.document, &mut self.tools);
        focus_and_select(ui, id_of(input.typing.field), &input.typing.text);
        true
    }

    /// This goes before any widget, so that a click finds the typing over.
    pub(super) fn end_typing_on_a_click_elsewhere(&mut self, ui: &Ui) {
        let Some(input) = &self.input else { return };
        let is_elsewhere = |event: &Event| match event {
            Event::PointerButton { pos, pressed: true, .. } => !input.area.contains(*pos),
            _ => false,
        };
        if ui.input(|state| state.events.iter().any(is_elsewhere)) {
            ui.memory_mut(|memory| memory.surrender_focus(id_of(input.typing.field)));
            self.end_typing();
        }
    }

    /// This goes after all widgets.
    pub(super) fn end_typing_if_hidden(&mut self) {
        if self.input.as_mut().is_some_and(|input| !std::mem::take(&mut input.is_shown)) {
            self.end_typing();
        }
    }

    fn begin_typing(&mut self, field: Field, text: String, area: egui::Rect) -> &mut Input {
        self.end_typing();
        let typing = Typing::begin(field, text, &mut self.document, &self.tools);
        self.input.insert(Input { typing, area, is_shown: true })
    }

    fn typing_into(&self, field: Field) -> Option<&Typing> {
        self.input.as_ref().map(|input| &input.typing).filter(|typing| typing.field == field)
    }

    /// Follows the widget of the value that is being typed.
    fn follow(&mut self, response: &Response, changed_text: Option<String>) {
        let Some(input) = &mut self.input else { return };
        input.area = response.rect;
        input.is_shown = true;
        if let Some(text) = changed_text {
            input.typing.text = text;
            input.typing.apply(&mut self.document, &mut self.tools);
        }
        if !response.ctx.memory(|memory| memory.has_focus(response.id)) {
            self.end_typing();
        }
    }

    pub(super) fn text_field(&mut self, ui: &mut Ui, field: Field, value: &str) -> Response {
        let shown = one_line(value, LONGEST_TEXT).to_string();
        let is_whole = shown == value;
        let mut text = self.typing_into(field).map_or(&shown, |typing| &typing.text).clone();
        let edit = TextEdit::singleline(&mut text).id(id_of(field));
        let response = ui.add(edit.char_limit(LONGEST_TEXT).desired_width(TEXT_WIDTH));
        if response.changed() && self.typing_into(field).is_none() {
            self.begin_typing(field, shown, response.rect);
            if !is_whole {
                let label = field.label();
                self.tell(format!(
                    "The {label} is now one line of up to {LONGEST_TEXT} characters."
                ));
            }
        }
        if self.typing_into(field).is_some() {
            self.follow(&response, response.changed().then_some(text));
        }
        response
    }

    /// It is dragged, or clicked and typed into. `is_mixed` if it stands for several values.
    pub(super) fn number_field(
        &mut self,
        ui: &mut Ui,
        field: Field,
        value: f64,
        is_mixed: bool,
    ) -> Response {
        if let Some(typing) = self.typing_into(field) {
            return self.number_being_typed(ui, field, typing.text.clone(), typing.is_refused());
        }
        let text = rounded(value, 1000.0).to_string();
        let button = Button::new(if is_mixed { format!("{text} …") } else { text.clone() });
        let button = button.sense(Sense::click_and_drag()).min_size(ui.spacing().interact_size);
        let response = ui.add(button).on_hover_cursor(CursorIcon::ResizeHorizontal);
        response.widget_info(|| egui::WidgetInfo::drag_value(true, value));
        if response.clicked() || response.gained_focus() {
            // Of several values none is given, so that typing the first one's is a change too.
            let text = if is_mixed { String::new() } else { text };
            focus_and_select(ui, id_of(field), &text);
            self.begin_typing(field, text, response.rect);
        } else if let Some(moved) = response.total_drag_delta() {
            if response.drag_started() {
                ui.data_mut(|data| data.insert_temp(id_of(field).with("start"), value));
            }
            let start = ui.data(|data| data.get_temp(id_of(field).with("start"))).unwrap_or(value);
            let speed = field.drag_speed(start, &self.document, &self.tools);
            let steps_in_one = if speed < 1.0 { 100.0 } else { 1.0 };
            let wanted = start + rounded(f64::from(moved.x - moved.y) * speed, steps_in_one);
            field.set(Value::Number(rounded(wanted, 1000.0)), &mut self.document, &mut self.tools);
        }
        response
    }

    fn number_being_typed(
        &mut self,
        ui: &mut Ui,
        field: Field,
        mut text: String,
        is_refused: bool,
    ) -> Response {
        let step = ui.input_mut(|input| {
            input.count_and_consume_key(Modifiers::NONE, Key::ArrowUp) as f64
                - input.count_and_consume_key(Modifiers::NONE, Key::ArrowDown) as f64
        });
        let stepped = parse_number(&text).ok().filter(|_| step != 0.0);
        if let Some(number) = stepped {
            text = rounded(number + step, 1000.0).to_string();
        }
        let edit = TextEdit::singleline(&mut text).id(id_of(field)).desired_width(NUMBER_WIDTH);
        let response =
            ui.add(edit.char_limit(40).text_color_opt(is_refused.then_some(theme::ROSE)));
        if ui.input(|input| input.key_pressed(Key::Escape))
            && let Some(input) = &mut self.input
        {
            input.typing.take_back(&mut self.document, &mut self.tools);
        }
        self.follow(&response, (response.changed() || stepped.is_some()).then_some(text));
        response
    }
}

fn rounded(number: f64, steps_in_one: f64) -> f64 {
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

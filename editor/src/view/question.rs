//! A modal box with a title, a body and a row of answers.

use std::panic::Location;

use egui::{Button, Event, Key, Modifiers, Response, TextEdit, Ui};

const WIDTH: f32 = 520.0;

/// Shows a question, and returns the chosen answer once there is one. Each answer comes with its
/// button's label. Enter gives the first, and Esc the last.
#[track_caller]
pub(super) fn ask<Answer: Copy>(
    ui: &Ui,
    title: &str,
    answers: &[(&str, Answer)],
    body: impl FnOnce(&mut Ui),
) -> Option<Answer> {
    let frame = egui::Frame::popup(ui.style()).inner_margin(18);
    // Each place that asks has a box of its own, whatever the language of its title.
    let modal = egui::Modal::new(egui::Id::unique(("question", Location::caller()))).frame(frame);
    let mut clicked = None;
    modal.show(ui.ctx(), |ui| {
        set_width_within_window(ui, WIDTH);
        ui.heading(title);
        ui.add_space(4.0);
        body(ui);
        ui.add_space(10.0);
        ui.horizontal_wrapped(|ui| {
            for (index, &(label, answer)) in answers.iter().enumerate() {
                let button =
                    Button::new(label).selected(index == 0).min_size(egui::vec2(90.0, 28.0));
                if ui.add(button).clicked() {
                    clicked = Some(answer);
                }
            }
        });
    });
    let answer = clicked.or_else(|| answer_by_key(ui, answers));
    if answer.is_some() {
        // The next frame shows what the answer has led to.
        ui.ctx().request_repaint();
    }
    answer
}

fn answer_by_key<Answer: Copy>(ui: &Ui, answers: &[(&str, Answer)]) -> Option<Answer> {
    if take_fresh_press(ui, Key::Enter) {
        answers.first().map(|&(_, answer)| answer)
    } else if take_fresh_press(ui, Key::Escape) {
        answers.last().map(|&(_, answer)| answer)
    } else {
        None
    }
}

/// [`ask`], with a plain text for its body.
#[track_caller]
pub(super) fn ask_with_text<Answer: Copy>(
    ui: &Ui,
    title: &str,
    answers: &[(&str, Answer)],
    text: &str,
) -> Option<Answer> {
    ask(ui, title, answers, |ui| {
        ui.label(text);
    })
}

/// A body's only text field, under its label. It keeps the keyboard.
pub(super) fn text_field(ui: &mut Ui, label: &str, edit: TextEdit) -> Response {
    let label = ui.label(label);
    let field = ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id);
    if !field.has_focus() && !ui.input(|input| input.pointer.any_down()) {
        field.request_focus();
    }
    field
}

/// The most that a body can take, so that the title and the answers stay in the window.
pub(super) fn body_height(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - 160.0).max(40.0)
}

pub(super) fn set_width_within_window(ui: &mut Ui, width: f32) {
    let room = ui.ctx().content_rect().width() - 48.0;
    ui.set_width(width.min(room).max(100.0));
}

/// A key that is still held from the question before must not answer this one.
fn take_fresh_press(ui: &Ui, wanted: Key) -> bool {
    let is_fresh_press = |event: &Event| match *event {
        Event::Key { key, pressed: true, repeat: false, .. } => key == wanted,
        _ => false,
    };
    ui.input_mut(|input| {
        input.events.iter().any(is_fresh_press) && input.consume_key(Modifiers::NONE, wanted)
    })
}

//! Entering a name or a search, by typing or from letters on the screen.

use super::navigation::{Destination, Go, Placing};
use super::widgets::{back_button, heading, panel, shown_name};
use crate::gfx::{Sprite, Text, Theme};
use crate::language::tr;
use crate::menu::Ui;
use crate::shell::context::Context;
use crate::shell::run::Run;
use crate::{Rect, vec2};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'!1234567890";
const COLUMNS: usize = 10;
const LONGEST: usize = 16;
const FIELD: Rect = Rect { min: vec2(294.0, 140.0), max: vec2(986.0, 216.0) };

/// The caret shows for this share of each second.
const CARET_SHOWN: f32 = 0.6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Name,
    Search,
}

pub(in crate::shell) struct Keyboard {
    purpose: Purpose,
    text: String,
    /// The text from last time, which stands until anything is entered.
    suggestion: Option<String>,
}

impl Keyboard {
    pub(super) fn for_name(suggestion: String) -> Self {
        Self { purpose: Purpose::Name, text: String::new(), suggestion: Some(suggestion) }
    }

    pub(super) fn for_search() -> Self {
        Self { purpose: Purpose::Search, text: String::new(), suggestion: None }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        run: Option<&mut Run>,
    ) -> Option<Go> {
        heading(ui, if self.purpose == Purpose::Name { tr("Your name") } else { tr("Search") });
        // tr("Done") is first, so that it has the focus when Enter follows typing.
        let is_done = ui.button(key_area(ui, 6, 4, 4), tr("Done"));
        if self.edit(ui) {
            self.suggestion = None;
        }
        self.draw_field(ui);
        if (context.uses_touch() && back_button(ui)) || ui.wants_back() {
            return Some(Go::Back);
        }
        if !is_done {
            return None;
        }
        let text = self.suggestion.as_ref().unwrap_or(&self.text).trim().to_owned();
        Some(match self.purpose {
            Purpose::Search => Go::Search(text),
            Purpose::Name => sign(text, context, run).unwrap_or(Go::Back),
        })
    }

    /// Lays out the keys. Returns whether any was used, or anything typed.
    fn edit(&mut self, ui: &mut Ui) -> bool {
        let has_typed = ui.type_into(&mut self.text, LONGEST, FIELD);
        let mut pressed = None;
        for (index, letter) in LETTERS.chars().enumerate() {
            if ui.button(key_area(ui, index % COLUMNS, index / COLUMNS, 1), letter) {
                pressed = Some(letter);
            }
        }
        if ui.button(key_area(ui, 0, 4, 3), tr("Space")) {
            pressed = Some(' ');
        }
        if let Some(letter) = pressed
            && self.text.chars().count() < LONGEST
        {
            self.text.push(letter);
        }
        let has_erased = ui.button(key_area(ui, 3, 4, 3), tr("Erase"));
        if has_erased {
            self.text.pop();
        }
        has_typed || has_erased || pressed.is_some()
    }

    fn draw_field(&self, ui: &mut Ui) {
        let Theme { highlight, dim, accent, .. } = *ui.canvas.theme();
        panel(ui, FIELD);
        let text = match &self.suggestion {
            Some(suggestion) => Text::new(shown_name(suggestion), FIELD.center(), 40.0).color(dim),
            None => Text::new(self.text.as_str(), FIELD.center(), 40.0).color(highlight),
        };
        let width = ui.canvas.text(text.centered().fit(640.0)).x;
        if ui.age().fract() < CARET_SHOWN {
            let after_text = FIELD.center() + vec2(width / 2.0 + 6.0, 0.0);
            ui.canvas.draw(Sprite::rect(Rect::centered(after_text, vec2(3.0, 44.0))).tint(accent));
        }
    }
}

/// The area of a key that is so many columns wide.
fn key_area(ui: &Ui, column: usize, row: usize, columns: usize) -> Rect {
    let (first, pitch) = if ui.is_small() {
        (vec2(74.0, 230.0), vec2(114.0, 82.0))
    } else {
        (vec2(294.0, 250.0), vec2(70.0, 66.0))
    };
    let corner = first + pitch * vec2(column as f32, row as f32);
    Rect::new(corner, pitch * vec2(columns as f32, 1.0) - 8.0)
}

fn sign(name: String, context: &mut Context, run: Option<&mut Run>) -> Option<Go> {
    let run = run?;
    let rank = run.sign(name, context)?;
    let placing = Placing { ranking: run.checkpoint.ranking(), rank };
    Some(Go::Replace(Destination::Scores(Some(placing))))
}

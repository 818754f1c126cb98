//! Entering a name or a search, by typing or from letters on the screen.

use super::{Go, Scores, Screen, heading};
use crate::gfx::{Sprite, Text, palette};
use crate::menu::Ui;
use crate::shell::Context;
use crate::shell::records::Entry;
use crate::shell::run::Run;
use crate::{Rect, vec2};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'!1234567890";
const COLUMNS: usize = 10;
const LONGEST: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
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
    pub(super) fn new(purpose: Purpose, suggestion: &str) -> Self {
        Self {
            purpose,
            text: String::new(),
            suggestion: Some(suggestion.to_owned()).filter(|text| !text.is_empty()),
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        run: Option<&mut Run>,
    ) -> Option<Go> {
        heading(ui, if self.purpose == Purpose::Name { "Your name" } else { "Search" });
        let key = |column: usize, row: usize, width: usize| {
            Rect::new(
                vec2(294.0 + 70.0 * column as f32, 250.0 + 66.0 * row as f32),
                vec2(70.0 * width as f32 - 8.0, 58.0),
            )
        };
        let field = Rect::new(vec2(294.0, 140.0), vec2(692.0, 76.0));
        // "Done" is first, so that Enter after typing is that.
        let is_done = ui.button(key(6, 4, 4), "Done");
        let mut is_edited = ui.type_into(&mut self.text, LONGEST, field);
        let places = LETTERS
            .chars()
            .enumerate()
            .map(|(index, letter)| (key(index % COLUMNS, index / COLUMNS, 1), letter));
        let mut pressed = places.fold(None, |pressed, (area, letter)| {
            pressed.or(ui.button(area, letter).then_some(letter))
        });
        pressed = pressed.or(ui.button(key(0, 4, 3), "Space").then_some(' '));
        if ui.button(key(3, 4, 3), "Erase") {
            self.text.pop();
            is_edited = true;
        }
        self.text.extend(pressed.filter(|_| self.text.chars().count() < LONGEST));
        if is_edited || pressed.is_some() {
            self.suggestion = None;
        }

        ui.canvas.draw(Sprite::rect(field).rounded(8.0).tint(palette::PANEL));
        let (text, color) = self
            .suggestion
            .as_ref()
            .map_or((&self.text, palette::GOLD), |suggestion| (suggestion, palette::DIM));
        let width = ui
            .canvas
            .text(Text::new(text, field.center(), 40.0).centered().fit(640.0).color(color))
            .x;
        let caret = Rect::centered(field.center() + vec2(width / 2.0 + 6.0, 0.0), vec2(3.0, 44.0));
        ui.canvas.draw(Sprite::rect(caret).tint(palette::CYAN).faded(if ui.age() % 1.0 < 0.6 {
            1.0
        } else {
            0.0
        }));

        let text = text.trim().to_owned();
        match self.purpose {
            _ if ui.wants_back() => Some(Go::Back),
            _ if !is_done => None,
            Purpose::Search => Some(Go::Typed(text)),
            Purpose::Name => Some(run.and_then(|run| sign(text, context, run)).unwrap_or(Go::Back)),
        }
    }
}

fn sign(name: String, context: &mut Context, run: &mut Run) -> Option<Go> {
    let verdict = run.verdict.as_mut()?;
    let (unsigned, _) = verdict.ranked.as_ref()?;
    let entry = Entry {
        name: if name.is_empty() { unsigned.name.clone() } else { name },
        ..unsigned.clone()
    };
    let name = entry.name.clone();
    context.settings.change(move |options| options.player_name.clone_from(&name));
    let rank = context.records.enter(&run.start.ranking(), &entry, Some(unsigned));
    verdict.ranked = rank.map(|rank| (entry, rank));
    verdict.is_signed = true;
    Some(Go::Replace(Screen::Scores(Scores::new(context, Some((&run.start, rank?))))))
}

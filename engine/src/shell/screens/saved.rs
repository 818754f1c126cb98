//! The games that can be continued.

use super::{Go, Problem, Screen, back, first_of, heading, pager};
use crate::gfx::{Align, Text, one_line, palette};
use crate::menu::{Column, Ui};
use crate::play::Grouped;
use crate::shell::Context;
use crate::shell::records::Bookmark;
use crate::shell::roster::LONGEST_NAME;
use crate::shell::start::Start;
use crate::{Rect, vec2};

const PER_PAGE: usize = 7;

#[derive(Default)]
pub(in crate::shell) struct Saved {
    page: usize,
    /// The game whose "Give up" has been chosen once. It takes a second time.
    doomed: Option<Bookmark>,
}

impl Saved {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        heading(ui, "Saved games");
        let bookmarks = context.records.bookmarks();
        let mut rows = Column::new(Rect::new(vec2(220.0, 128.0), vec2(660.0, 64.0)));
        let mut chosen = None;
        for bookmark in bookmarks.iter().skip(self.page * PER_PAGE).take(PER_PAGE) {
            let row = rows.row();
            if ui.item(row).is_chosen {
                chosen = Some(resume(bookmark, context));
            }
            let at = |x: f32, y: f32| row.min + vec2(x, y);
            ui.canvas.text(Text::new(place(bookmark, context), at(20.0, 22.0), 21.0).fit(440.0));
            let details = Text::new(details(bookmark), at(20.0, 46.0), 15.0);
            ui.canvas.text(details.color(palette::DIM).fit(440.0));
            let score = Text::new(Grouped(bookmark.score), at(640.0, 32.0), 22.0).display();
            ui.canvas.text(score.align(Align::Right).color(palette::GOLD).fit(170.0));

            let is_doomed = self.doomed.as_ref() == Some(bookmark);
            let button = Rect::new(vec2(row.max.x + 10.0, row.min.y + 11.0), vec2(170.0, 42.0));
            if ui.button(button, if is_doomed { "Really?" } else { "Give up" }) {
                self.doomed = Some(bookmark.clone()).filter(|_| !is_doomed);
                if is_doomed {
                    give_up(bookmark, context);
                }
            }
        }
        let note = "A game that is given up keeps its score in the high scores.";
        ui.canvas.text(Text::new(note, vec2(640.0, 634.0), 16.0).centered().color(palette::DIM));
        let go = back(ui);
        pager(ui, &mut self.page, bookmarks.len().div_ceil(PER_PAGE));
        first_of([chosen, go])
    }
}

/// Its pack and its level.
pub(super) fn place(bookmark: &Bookmark, context: &Context) -> String {
    let title = context.records.title(&bookmark.pack);
    let level =
        context.records.pack(&bookmark.pack).and_then(|pack| pack.levels.get(&bookmark.level));
    match level.filter(|level| !level.name.is_empty()) {
        Some(level) => format!("{title}: {}", one_line(&level.name, LONGEST_NAME)),
        None => format!("{title}: level {}", bookmark.number),
    }
}

fn details(bookmark: &Bookmark) -> String {
    let mut details = bookmark.difficulty.name().to_owned();
    match bookmark.lives {
        Some(1) => details += " · 1 life",
        Some(lives) => details += &format!(" · {lives} lives"),
        None => {}
    }
    if !bookmark.practice.is_none() {
        details += &format!(" · practice, {}", bookmark.practice);
    }
    details
}

pub(super) fn resume(bookmark: &Bookmark, context: &mut Context) -> Go {
    match Start::at_bookmark(bookmark, context) {
        Ok(start) => Go::start(start),
        Err(missing) => Go::To(Screen::Problem(Problem::of_saved_game(bookmark, missing, context))),
    }
}

pub(super) fn give_up(bookmark: &Bookmark, context: &mut Context) {
    context.records.give_up(bookmark.clone(), context.settings.player_name());
}

//! The games that can be continued.

use super::navigation::{Destination, Go, Trouble};
use super::widgets::{back_button, count_of_players, footnote, heading, pager};
use crate::gfx::{Align, Text, Theme, one_line};
use crate::language::tr;
use crate::language::tr_in;
use crate::menu::{Column, Ui};
use crate::play::Grouped;
use crate::shell::checkpoint::Checkpoint;
use crate::shell::context::Context;
use crate::shell::records::Bookmark;
use crate::shell::roster::LONGEST_NAME;
use crate::{Rect, vec2};

const PER_PAGE: usize = 7;

#[derive(Default)]
pub(in crate::shell) struct SavedGames {
    page: usize,
    /// The game whose tr("Give up") has been chosen once. It takes a second time.
    to_confirm: Option<Bookmark>,
}

impl SavedGames {
    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        heading(ui, tr("Saved games"));
        let bookmarks = context.records.bookmarks();
        let mut rows = Column::new(Rect::new(vec2(220.0, 128.0), vec2(660.0, 64.0)));
        let mut go = None;
        for bookmark in bookmarks.iter().skip(self.page * PER_PAGE).take(PER_PAGE) {
            let row = rows.row();
            if ui.item(row).is_chosen {
                go = Some(resume(bookmark, context));
            }
            draw_row(ui, row, bookmark, context);
            let beside = Rect::new(vec2(row.max.x + 10.0, row.min.y + 11.0), vec2(170.0, 42.0));
            self.give_up_button(ui, beside, bookmark, context);
        }
        if context.config.has_score {
            footnote(ui, tr("A game that is given up keeps its score in the high scores."));
        }
        if back_button(ui) {
            go = Some(Go::Back);
        }
        pager(ui, &mut self.page, bookmarks.len().div_ceil(PER_PAGE));
        go
    }

    fn give_up_button(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        bookmark: &Bookmark,
        context: &mut Context,
    ) {
        if self.to_confirm.as_ref() != Some(bookmark) {
            if ui.button(area, tr("Give up")) {
                self.to_confirm = Some(bookmark.clone());
            }
        } else if ui.button(area, tr("Really?")) {
            self.to_confirm = None;
            context.give_up(bookmark.clone());
        }
    }
}

fn draw_row(ui: &mut Ui, row: Rect, bookmark: &Bookmark, context: &Context) {
    let Theme { dim, highlight, .. } = *ui.canvas.theme();
    let at = |x: f32, y: f32| row.min + vec2(x, y);
    ui.canvas.text(Text::new(place(bookmark, context), at(20.0, 22.0), 21.0).fit(440.0));
    let details = Text::new(details(bookmark, context), at(20.0, 46.0), 15.0);
    ui.canvas.text(details.color(dim).fit(440.0));
    if context.config.has_score {
        let score = Text::new(Grouped(bookmark.score), at(640.0, 32.0), 22.0).display();
        ui.canvas.text(score.align(Align::Right).color(highlight).fit(170.0));
    }
}

/// Its pack and its level.
pub(super) fn place(bookmark: &Bookmark, context: &Context) -> String {
    let title = context.records.title(&bookmark.pack);
    let pack = context.records.pack(&bookmark.pack);
    match pack.and_then(|pack| pack.levels.get(&bookmark.level)) {
        Some(level) if !level.name.is_empty() => {
            format!("{title}: {}", one_line(tr_in("level", &level.name), LONGEST_NAME))
        }
        _ => tr!("{title}: level {number}", title, number = bookmark.number),
    }
}

/// Its place, and just enough to tell it from the other saved games there.
pub(super) fn summary(bookmark: &Bookmark, context: &Context) -> String {
    let mut parts = vec![place(bookmark, context)];
    if bookmark.loop_number > 1 {
        parts.push(tr!("loop {number}", number = bookmark.loop_number));
    }
    if context.config.has_score && !bookmark.practice.is_none() {
        parts.push(tr("ranked apart").to_owned());
    } else if context.config.has_difficulty {
        parts.push(tr(bookmark.difficulty.name()).to_owned());
    }
    if bookmark.players > 1 {
        parts.push(count_of_players(bookmark.players));
    }
    parts.join(" · ")
}

fn details(bookmark: &Bookmark, context: &Context) -> String {
    let mut parts = Vec::new();
    if bookmark.loop_number > 1 {
        parts.push(tr!("loop {number}", number = bookmark.loop_number));
    }
    if context.config.has_difficulty {
        parts.push(tr(bookmark.difficulty.name()).to_owned());
    }
    if bookmark.players > 1 {
        parts.push(count_of_players(bookmark.players));
    }
    if context.config.has_lives
        && let Some(lives) = bookmark.lives
    {
        parts.push(tr!("{count} lives", count = lives));
    }
    if context.config.has_score && !bookmark.practice.is_none() {
        parts.push(tr!("ranked apart, {reasons}", reasons = bookmark.practice));
    }
    if parts.is_empty() {
        tr!("level {number}", number = bookmark.number)
    } else {
        parts.join(" · ")
    }
}

/// Goes on with a saved game, or to the screen that says what it lacks.
pub(super) fn resume(bookmark: &Bookmark, context: &mut Context) -> Go {
    match Checkpoint::at_bookmark(bookmark, context) {
        Ok(checkpoint) if checkpoint.setup.players == context.seats.count() => {
            Go::start(checkpoint)
        }
        Ok(checkpoint) => Go::To(Destination::MissingPlayers(Box::new(checkpoint))),
        Err(missing) => {
            Go::To(Destination::Problem(Trouble::SavedGame(Box::new(bookmark.clone()), missing)))
        }
    }
}

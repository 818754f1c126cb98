//! The title screen, and the choice of difficulty for a new game.

use super::{Go, Help, Picker, Saved, Scores, Screen, back, first_of, heading, saved};
use crate::gfx::{Color, Sprite, Text, palette};
use crate::level::Choice;
use crate::menu::{Column, Ui};
use crate::shell::Context;
use crate::shell::records::Bookmark;
use crate::shell::start::Start;
use crate::sim::Difficulty;
use crate::{Rect, vec2};

const MIDDLE: f32 = 262.0;

/// With more saved games than this, all but the latest are on a page of their own.
const MAX_CONTINUES: usize = 2;

pub(super) fn show(ui: &mut Ui, context: &mut Context) -> Option<Go> {
    if let Some(icon) = context.view.icon() {
        let at = vec2(MIDDLE, 104.0 + 4.0 * libm::sinf(ui.age() * 1.7));
        ui.canvas.draw(Sprite::new(icon, at).size(icon.size() * (104.0 / icon.size().y)));
    }
    let title = context.game.title();
    let width = ui.canvas.measure(Text::new(title, vec2(0.0, 0.0), 60.0).display()).x;
    ui.title(title, vec2(MIDDLE, 204.0), 60.0 * (430.0 / width).min(1.0), palette::CYAN);

    if ui.wants_back() {
        // To "Quit", so that one Esc too many ends nothing.
        ui.set_focus(usize::MAX);
    }
    let bookmarks = context.records.bookmarks();
    let has_more = bookmarks.len() > MAX_CONTINUES;
    let shown = bookmarks[..if has_more { 1 } else { bookmarks.len() }].iter();
    let mut rows = Column::new(if bookmarks.len() > 1 {
        Rect::centered(vec2(MIDDLE, 272.0), vec2(340.0, 42.0))
    } else {
        Rect::centered(vec2(MIDDLE, 292.0), vec2(340.0, 44.0))
    });
    let mut resumed = None;
    for bookmark in shown {
        if continue_button(ui, rows.row(), bookmark, context) {
            resumed = Some(saved::resume(bookmark, context));
        }
    }
    if has_more && ui.button(rows.row(), "Saved games") {
        resumed = Some(Go::To(Screen::Saved(Saved::default())));
    }
    let campaign = context.campaign.clone().filter(|_| ui.button(rows.row(), "New game"));
    let endless = if context.campaign.is_some() { "Endless" } else { "New game" };
    let is_endless = context.game.has_endless() && ui.button(rows.row(), endless);
    let start = campaign
        .map(|pack| Start::new(pack, 0, context))
        .or_else(|| is_endless.then(|| Start::endless(context))?);
    first_of([
        resumed,
        start.map(|start| Go::To(Screen::NewGame(Box::new(start)))),
        ui.button(rows.row(), "Levels")
            .then(|| Go::To(Screen::Picker(Box::new(Picker::new(context))))),
        ui.button(rows.row(), "High scores")
            .then(|| Go::To(Screen::Scores(Scores::new(context, None)))),
        ui.button(rows.row(), "How to play").then(|| Go::To(Screen::Help(Help::new(context)))),
        ui.button(rows.row(), "Options").then_some(Go::To(Screen::Options)),
        ui.button(rows.row(), "Quit").then_some(Go::Leave),
    ])
}

fn continue_button(ui: &mut Ui, area: Rect, bookmark: &Bookmark, context: &Context) -> bool {
    let response = ui.item(area);
    let color =
        if response.is_focused { Color::WHITE } else { palette::TEXT.mix(palette::DIM, 0.45) };
    let label = Text::new("Continue", area.center() - vec2(0.0, 8.0), 17.0);
    ui.canvas.text(label.display().centered().color(color));
    let sort = if bookmark.practice.is_none() { bookmark.difficulty.name() } else { "practice" };
    let place = format_args!("{} · {sort}", saved::place(bookmark, context));
    let place = Text::new(place, area.center() + vec2(0.0, 10.0), 14.0);
    ui.canvas.text(place.centered().fit(area.size().x - 16.0).color(palette::GOLD));
    response.is_chosen
}

pub(super) fn new_game(ui: &mut Ui, context: &mut Context, start: &Start) -> Option<Go> {
    heading(ui, start.pack.title());
    if ui.is_new() {
        ui.set_focus(start.setup.difficulty as usize);
    }
    let mut rows = Column::new(Rect::centered(vec2(640.0, 250.0), vec2(560.0, 104.0)));
    let mut chosen = None;
    for &difficulty in Difficulty::ALL {
        let (area, color) =
            (rows.row(), difficulty.pick(palette::MINT, palette::GOLD, palette::ROSE));
        chosen = chosen.or(ui.item(area).is_chosen.then_some(difficulty));
        let words = difficulty.pick(
            "A gentler pace, and more help.",
            "The game as it was designed.",
            "Faster and fiercer, for more points.",
        );
        let words = match start.at(difficulty).rival(context) {
            Some(rival) => {
                let warning = format!("Ends your saved game at level {}.", rival.number);
                Text::new(warning, area.center() + vec2(0.0, 22.0), 19.0).color(palette::GOLD)
            }
            None => Text::new(words.to_owned(), area.center() + vec2(0.0, 22.0), 19.0),
        };
        ui.canvas.text(
            Text::new(difficulty.name(), area.center() - vec2(0.0, 18.0), 32.0)
                .display()
                .centered()
                .color(color),
        );
        ui.canvas.text(words.centered());
    }
    let started = chosen.map(|difficulty| {
        context.settings.change(move |options| options.difficulty = difficulty);
        let mut start = start.at(difficulty);
        start.take_over(context);
        Go::start(start)
    });
    first_of([started, back(ui)])
}

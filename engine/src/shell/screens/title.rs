//! The title screen, and the choice of difficulty for a new game.

use super::{Go, Help, Picker, Scores, Screen, back, first_of, heading};
use crate::gfx::{Sprite, Text, palette};
use crate::level::Choice;
use crate::menu::{Column, Ui};
use crate::shell::Context;
use crate::shell::run::Start;
use crate::sim::Difficulty;
use crate::{Rect, vec2};

const MIDDLE: f32 = 262.0;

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
    let mut rows = Column::new(Rect::centered(vec2(MIDDLE, 292.0), vec2(340.0, 44.0)));
    let resumed = context
        .records
        .bookmark()
        .filter(|bookmark| ui.button(rows.row(), format_args!("Continue {bookmark}")))
        .map(|bookmark| {
            let problem = |report: crate::level::Report| {
                Go::To(Screen::Problem { text: report.to_string(), start: None })
            };
            Start::at_bookmark(bookmark, context).map_or_else(problem, Go::Start)
        });
    let campaign = context.campaign.clone().filter(|_| ui.button(rows.row(), "New game"));
    let endless = if context.campaign.is_some() { "Endless" } else { "New game" };
    let is_endless = context.game.has_endless() && ui.button(rows.row(), endless);
    let start = campaign
        .map(|pack| Start::new(pack, 0, context))
        .or_else(|| is_endless.then(|| Start::endless(context))?);
    first_of([
        resumed,
        start.map(|start| Go::To(Screen::NewGame(start))),
        ui.button(rows.row(), "Levels")
            .then(|| Go::To(Screen::Picker(Box::new(Picker::new(context))))),
        ui.button(rows.row(), "High scores")
            .then(|| Go::To(Screen::Scores(Scores::new(context, None)))),
        ui.button(rows.row(), "How to play").then(|| Go::To(Screen::Help(Help::new(context)))),
        ui.button(rows.row(), "Options").then_some(Go::To(Screen::Options)),
        ui.button(rows.row(), "Quit").then_some(Go::Leave),
    ])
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
        ui.canvas.text(
            Text::new(difficulty.name(), area.center() - vec2(0.0, 18.0), 32.0)
                .display()
                .centered()
                .color(color),
        );
        ui.canvas.text(Text::new(words, area.center() + vec2(0.0, 22.0), 19.0).centered());
    }
    let started = chosen.map(|difficulty| {
        context.settings.change(|options| options.difficulty = difficulty);
        Go::Start(Start { setup: start.setup.at(difficulty), is_followed: true, ..start.clone() })
    });
    first_of([started, back(ui)])
}

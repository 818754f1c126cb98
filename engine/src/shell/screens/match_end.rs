//! The end of a match: who has won, and by how much.

use super::fireworks;
use super::navigation::Go;
use super::results::SECONDS_BEFORE_CHOICES;
use super::widgets::{shade, side_card, side_cards};
use super::{edit_button, sidelines};
use crate::gfx::{Text, Theme, one_line};
use crate::language::tr;
use crate::language::tr_in;
use crate::menu::{Column, PAGE, Ui};
use crate::shell::context::Context;
use crate::shell::roster::LONGEST_NAME;
use crate::shell::run::Run;
use crate::sim::Standings;
use crate::{Vec2, vec2};

const CARDS_Y: f32 = 340.0;
const CARD_SIZE: Vec2 = vec2(220.0, 180.0);

/// The losers' cards fade to this opacity.
const LOSER_OPACITY: f32 = 0.7;

pub(super) fn show(ui: &mut Ui, context: &mut Context, run: &mut Run) -> Option<Go> {
    let simulation = run.stage().simulation();
    shade(ui, (ui.age() * 4.0).min(0.86));
    if let Some(standings) = simulation.standings() {
        draw_headline(ui, standings, simulation.players());
        draw_points(ui, standings, simulation.players());
    }
    let name = one_line(tr_in("level", simulation.level().name()), LONGEST_NAME);
    let name = Text::new(name, vec2(PAGE.center().x, 202.0), 24.0).centered().fit(800.0);
    let dim = ui.canvas.theme().dim;
    ui.canvas.text(name.color(dim));

    let mut rows = Column::centered(480.0, 360.0);
    let first_row = rows.row();
    let wants_rematch = ui.button(first_row, tr("Rematch"));
    let goes_on = run.exit_of_match().is_some_and(|exit| ui.button(rows.row(), exit.label()));
    let edits = edit_button::show(ui, &mut rows, context, run);
    let quits = ui.button(rows.row(), tr("Quit to title")) || ui.wants_back();
    let aside = sidelines::buttons(ui, context, run, first_row);
    if ui.age() <= SECONDS_BEFORE_CHOICES {
        None
    } else if wants_rematch {
        Some(Go::start(run.restart(context)))
    } else if edits {
        Some(Go::Edit)
    } else if goes_on {
        Some(Go::out_of_level(run, context))
    } else {
        quits.then_some(Go::Title).or(aside)
    }
}

fn draw_headline(ui: &mut Ui, standings: Standings, players: usize) {
    let Theme { text, dim, .. } = *ui.canvas.theme();
    let at = vec2(PAGE.center().x, 130.0);
    let Some(winner) = standings.leader() else {
        ui.title(tr("Draw"), at, 80.0, dim);
        return;
    };
    let color = ui.canvas.theme().seat_color(winner);
    // Nobody cheers for the computer.
    if winner < players {
        fireworks::draw(ui, &[color, text, color, color.mix(text, 0.5), color]);
    }
    ui.title(tr!("{name} wins", name = Standings::name_of(winner, players)), at, 80.0, color);
}

fn draw_points(ui: &mut Ui, standings: Standings, players: usize) {
    let cards = side_cards(ui, standings.points().len(), CARDS_Y, CARD_SIZE, ":");
    for (side, (card, points)) in cards.zip(standings.points()).enumerate() {
        let has_lost = standings.leader().is_some_and(|winner| winner != side);
        let opacity = if has_lost { LOSER_OPACITY } else { 1.0 };
        let color = ui.canvas.theme().seat_color(side).faded(opacity);
        side_card(ui, card, color);
        let width = CARD_SIZE.x - 24.0;
        let points = Text::new(points, card.center() + vec2(0.0, 12.0), 104.0);
        ui.canvas.text(points.display().centered().fit(width).color(color));
        let name = Standings::name_of(side, players);
        let name = Text::new(name, card.center() - vec2(0.0, 58.0), 22.0);
        ui.canvas.text(name.display().centered().fit(width).color(color));
    }
}

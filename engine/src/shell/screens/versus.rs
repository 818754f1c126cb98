//! Before the first arena: who faces whom, and the choice of difficulty.

use super::navigation::{Destination, Go};
use super::new_game;
use super::widgets::{back_button, footer, heading, side_card, side_cards};
use crate::gfx::Text;
use crate::language::tr;
use crate::menu::{PAGE, Ui};
use crate::shell::checkpoint::Checkpoint;
use crate::shell::context::Context;
use crate::sim::Standings;
use crate::{Vec2, vec2};

/// With fewer players, the computer makes up the number.
const MIN_SIDES: usize = 2;

const CARDS_Y: f32 = 146.0;
const CARD_SIZE: Vec2 = vec2(236.0, 64.0);
const REMARK_Y: f32 = 212.0;
const FIRST_BUTTON_Y: f32 = 306.0;

pub(super) fn show(ui: &mut Ui, context: &mut Context, checkpoint: &Checkpoint) -> Option<Go> {
    heading(ui, checkpoint.pack.shown_title());
    draw_sides(ui, context.seats.count());
    draw_remark(ui, context);
    let chosen = if context.config.has_difficulty {
        new_game::choose_difficulty(ui, context, checkpoint, FIRST_BUTTON_Y, false)
    } else {
        new_game::confirm(ui, context, checkpoint, tr("Play"))
    };
    if back_button(ui) {
        return Some(Go::Back);
    }
    if context.seats.capacity() > 1 && ui.button(footer(4), tr("Players")) {
        return Some(Go::To(Destination::Players));
    }
    chosen.map(Go::start)
}

fn draw_sides(ui: &mut Ui, players: usize) {
    let cards = side_cards(ui, players.max(MIN_SIDES), CARDS_Y, CARD_SIZE, "vs");
    for (side, card) in cards.enumerate() {
        let color = ui.canvas.theme().seat_color(side);
        side_card(ui, card, color);
        let name = Text::new(Standings::name_of(side, players), card.center(), 26.0);
        ui.canvas.text(name.display().centered().fit(CARD_SIZE.x - 24.0).color(color));
    }
}

fn draw_remark(ui: &mut Ui, context: &Context) {
    let words = match (context.seats.count(), context.seats.capacity()) {
        (1, 1) => tr("You face the computer."),
        (1, _) => tr("Alone, you face the computer. A second player joins under Players."),
        _ => tr("You face each other. Join or leave under Players."),
    };
    ui.canvas.text(Text::new(words, vec2(PAGE.center().x, REMARK_Y), 19.0).centered());
}

//! What is shown over the field.

use tama_engine::game::*;

use super::colors::*;
use super::pieces;
use crate::enemies::Enemy;
use crate::kinds::{COLOR, KEY, Upgrade};
use crate::pickups::Pickup;
use crate::players::FULL_ARMOR;
use crate::rules::Battle;
use crate::shells::Armor;

/// It keeps the arrows clear of the cards.
const ARROW_MARGIN: Vec2 = vec2(18.0, 56.0);
const ARROW: [Vec2; 4] = [vec2(8.0, 0.0), vec2(-6.0, 6.5), vec2(-2.5, 0.0), vec2(-6.0, -6.5)];

fn draw_card(area: Rect, canvas: &mut Canvas) {
    canvas.draw(Sprite::rect(area).rounded(12.0).tint(PAPER).faded(0.92));
    canvas.draw(Sprite::rect(area).rounded(12.0).outline(1.5).tint(INK).faded(0.3));
}

/// A player's armour.
pub(super) fn draw_player(
    battle: &Battle,
    frame: &Frame,
    player: usize,
    area: Rect,
    canvas: &mut Canvas,
) {
    let armor = battle.players.get(player).and_then(|&tank| frame.get::<Armor>(tank));
    let Some(armor) = armor else { return };
    let card = Rect::centered(vec2(area.center().x, area.max.y - 34.0), vec2(210.0, 40.0));
    draw_card(card, canvas);
    canvas.text(Text::new("Armour", card.min + vec2(16.0, 20.0), 18.0));
    for pip in 0..FULL_ARMOR {
        let color = if pip < armor.left { PLAYER_COLORS[player] } else { SHADOW };
        let plate = Rect::new(card.min + vec2(92.0 + 36.0 * pip as f32, 12.0), vec2(30.0, 16.0));
        canvas.draw(Sprite::rect(plate).rounded(4.0).tint(color));
    }
}

/// Arrows at the edge of the view, to the nearest enemy and to each key, if those are out of it.
pub(super) fn draw_arrows(frame: &Frame, canvas: &mut Canvas) {
    let view = canvas.visible();
    let mut draw_arrow = |to: Vec2, color: Color| {
        if view.contains(to) {
            return;
        }
        let way = to - view.center();
        let room = (view.size() / 2.0 - ARROW_MARGIN).max(Vec2::ONE);
        let at = view.center() + way * (room / way.abs()).min_element();
        let arrow = Sprite::polygon(&ARROW).relative_to(at).facing(way).layer(ARROW_LAYER);
        canvas.draw(arrow.scale(1.4).tint(PAPER));
        canvas.draw(arrow.tint(color));
    };
    let distance = |point: &Vec2| point.distance(view.center());
    let enemies = frame.shapes::<&Enemy>().map(|(_, shape)| shape.center());
    if let Some(nearest) = enemies.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        draw_arrow(nearest, HUNTER_COLOR);
    }
    let pickups = frame.ids::<Pickup>().filter_map(|id| frame.piece(id));
    for key in pickups.filter(|piece| piece.is(&KEY)) {
        draw_arrow(key.center(), key.get(COLOR));
    }
}

/// What the players share: enemies, lives, the score and upgrades.
pub(super) fn draw_shared(battle: &Battle, frame: &Frame, area: Rect, canvas: &mut Canvas) {
    let card = Rect::centered(vec2(area.center().x, area.min.y + 34.0), vec2(420.0, 40.0));
    draw_card(card, canvas);
    let tally = frame.tally();
    let figures = [
        format!("Enemies {}", frame.count::<Enemy>()),
        format!("Lives {}", tally.lives()),
        format!("Score {}", tally.score()),
    ];
    for (figure, offset) in figures.iter().zip([-135.0, 0.0, 135.0]) {
        canvas.text(Text::new(figure, card.center() + Vec2::X * offset, 20.0).centered());
    }

    let grades = [
        (Upgrade::Reload, battle.upgrades.reload),
        (Upgrade::Ricochet, battle.upgrades.ricochet),
        (Upgrade::Engine, battle.upgrades.engine),
    ];
    let mut at = area.min + 34.0;
    for (upgrade, grade) in grades {
        for _ in 0..grade {
            pieces::draw_upgrade(at, upgrade, canvas);
            at.x += 32.0;
        }
    }
}

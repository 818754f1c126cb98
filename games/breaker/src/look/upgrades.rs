//! Drawing the cards of an offer, and the upgrades that the players have.

use tama_engine::game::*;
use tama_engine::language::{tr, tr_args};
use tama_engine::play::{Hint, Panel};

use super::{colors, layers, touch};
use crate::actions;
use crate::team::Team;
use crate::upgrades::{CARDS, Offer, Upgrade, Upgrades};

/// Cards are laid out for a field of this size, and scaled with the real one.
const USUAL_FIELD: Vec2 = vec2(640.0, 480.0);
const CARD_SIZE: Vec2 = vec2(190.0, 220.0);
const CARD_Y: f32 = 210.0;
const HEADING_Y: f32 = 52.0;

/// Each slides in over so many seconds, so long after the one before.
const DEAL_SECONDS: f32 = 0.3;
const DEAL_DELAY_SECONDS: f32 = 0.08;

/// In the panel, in its units.
const ICON_SIZE: f32 = 28.0;
const ICON_PITCH: f32 = 30.5;
const ICON_COLUMNS: usize = 5;
const MARGIN_BELOW_ICONS: f32 = 6.0;

pub(super) struct UpgradeArt {
    /// By upgrade.
    icons: Vec<Picture>,
}

impl UpgradeArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { icons: assets.pictures("upgrade_", Upgrade::NAMES)? })
    }

    pub(super) fn legend(&self) -> impl Iterator<Item = Legend> {
        Upgrade::ALL.iter().zip(&self.icons).map(|(upgrade, icon)| {
            let info = upgrade.info();
            Legend::picture(icon, tr!("Upgrade: {title}", title = tr(info.title)), info.text)
        })
    }

    pub(super) fn draw_offer(&self, team: &Team, frame: &Frame, canvas: &mut Canvas) {
        let Some(offer) = team.offer else { return };
        let field = frame.field();
        let scale = (field.size() / USUAL_FIELD).min_element();
        // It is behind the paddles, which point at the cards.
        let shade = Sprite::rect(canvas.visible()).tint(palette::INK.faded(0.7));
        canvas.draw(shade.layer(layers::FLOOR));
        let heading = vec2(field.center().x, field.min.y + HEADING_Y * scale);
        let words = if touch::is_in_use(frame) {
            tr("Tap an upgrade to take it")
        } else {
            tr("Move under an upgrade, and take it with {fire}")
        };
        Hint::new(words, actions::ALL).layer(layers::CARDS).draw(
            Rect::centered(heading, vec2(560.0, 32.0) * scale),
            frame,
            canvas,
        );

        for index in 0..CARDS {
            let is_under = |at: Vec2| Offer::index_at(field, at.x) == index;
            let mut players = team.players.iter();
            let chooser = players.find(|it| frame.center(it.paddle.id).is_some_and(is_under));
            let dealt = (frame.seconds() - DEAL_DELAY_SECONDS * index as f32) / DEAL_SECONDS;
            let dealt = dealt.clamp(0.0, 1.0);
            let y = CARD_Y - 40.0 * (1.0 - dealt) * (1.0 - dealt);
            let upgrade = offer.cards[index];
            let card = Card {
                upgrade,
                rank: team.upgrades.rank(upgrade),
                center: vec2(Offer::x_of(field, index), field.min.y + y * scale),
                scale,
                is_chosen: chooser.is_some(),
            };
            canvas.faded(dealt, |canvas| card.draw(&self.icons[upgrade as usize], canvas));
        }
    }

    /// A card of their icons at the bottom of the panel, if there are any.
    pub(super) fn draw_owned(&self, upgrades: Upgrades, panel: &mut Panel) {
        let rows = upgrades.owned().count().div_ceil(ICON_COLUMNS);
        if rows == 0 {
            return;
        }
        let height = rows as f32 * ICON_PITCH + MARGIN_BELOW_ICONS;
        panel.bottom(Panel::CARD_MARGINS + Panel::CAPTION_HEIGHT + height).card(None, |card| {
            card.caption(tr("Upgrades"));
            if let Some(area) = card.take(height) {
                self.draw_icons(upgrades, area.min, card.canvas());
            }
        });
    }

    fn draw_icons(&self, upgrades: Upgrades, corner: Vec2, canvas: &mut Canvas) {
        for (index, upgrade) in upgrades.owned().enumerate() {
            let cell = vec2((index % ICON_COLUMNS) as f32, (index / ICON_COLUMNS) as f32);
            let at = corner + cell * ICON_PITCH + ICON_SIZE / 2.0;
            let icon = Sprite::new(&self.icons[upgrade as usize], at);
            canvas.draw(icon.size(Vec2::splat(ICON_SIZE)));
            let rank = upgrades.rank(upgrade);
            if rank > 1 {
                let badge = at + ICON_SIZE * 0.28;
                canvas.draw(Sprite::circle(badge, 8.0).tint(palette::INK));
                canvas.text(Text::new(rank, badge, 14.0).display().centered());
            }
        }
    }
}

struct Card {
    upgrade: Upgrade,
    /// That which the players have already.
    rank: u32,
    center: Vec2,
    scale: f32,
    is_chosen: bool,
}

impl Card {
    fn draw(&self, icon: &Picture, canvas: &mut Canvas) {
        let Self { upgrade, center, scale, is_chosen, .. } = *self;
        let info = upgrade.info();
        let color = colors::of_upgrade(upgrade);
        let at = |y: f32| center + Vec2::Y * y * scale;
        let mut draw = |sprite: Sprite| canvas.draw(sprite.layer(layers::CARDS));

        let plate = Sprite::rect(Rect::centered(center, CARD_SIZE * scale)).rounded(12.0 * scale);
        draw(plate.tint(palette::PANEL.mix(color, if is_chosen { 0.14 } else { 0.0 })));
        if is_chosen {
            draw(plate.outline(2.5 * scale).halo(10.0 * scale).tint(color));
            draw(Sprite::glow(at(-56.0), 64.0 * scale).tint(color.faded(0.5)));
        } else {
            draw(plate.outline(scale).tint(palette::LINE));
        }
        draw(Sprite::new(icon, at(-56.0)).size(Vec2::splat(64.0 * scale)));

        let width = (CARD_SIZE.x - 24.0) * scale;
        let title = Text::new(tr(info.title), at(-2.0), 19.0 * scale).display().centered();
        canvas.text(title.fit(width).color(color).layer(layers::CARDS));
        let words = Text::new(tr(info.text), at(26.0), 14.0 * scale).centered().wrap(width);
        canvas.text(words.color(palette::TEXT).layer(layers::CARDS));
        if self.rank > 0 {
            let words = tr_args!("Adds to the {count} that you have", count = self.rank);
            let note = Text::new(words, at(94.0), 11.0 * scale).centered();
            canvas.text(note.color(palette::DIM).layer(layers::CARDS));
        }
    }
}

//! The items' badges and names.

use tama_engine::assets::Skin;
use tama_engine::game::*;

use super::depth;
use crate::pickups::Pickup;
use crate::properties::{ITEM, Item};

pub(super) fn title(item: Item) -> &'static str {
    match item {
        Item::None => "",
        Item::Spread => "Spread",
        Item::Laser => "Laser",
        Item::Homing => "Homing",
        Item::Shield => "Shield",
        Item::Bomb => "Bomb",
        Item::Life => "Extra life",
    }
}

fn description(item: Item) -> &'static str {
    match item {
        Item::None => "",
        Item::Spread => "A fan of three shots, then four, then five.",
        Item::Laser => "Hits hard, and goes through enemies and shields.",
        Item::Homing => "Adds missiles that find their own way.",
        Item::Shield => "Takes one hit for you.",
        Item::Bomb => "One more bomb, up to four.",
        Item::Life => "One more ship.",
    }
}

pub(super) struct PickupArt {
    /// For each item but `None`.
    badges: Vec<(Item, Picture)>,
}

impl PickupArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        let mut badges = Vec::new();
        for &item in Item::ALL {
            if item != Item::None {
                badges.push((item, assets.picture(&format!("pickup_{}", item.name()))?));
            }
        }
        Ok(Self { badges })
    }

    pub(super) fn badge(&self, item: Item) -> Option<&Picture> {
        let (_, badge) = self.badges.iter().find(|(own, _)| *own == item)?;
        Some(badge)
    }

    pub(super) fn legend(&self) -> impl Iterator<Item = Legend> {
        self.badges.iter().map(|&(item, ref badge)| {
            Legend::picture(badge, title(item), description(item)).for_option(item)
        })
    }

    pub(super) fn draw_all(&self, files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
        let pulse = 0.55 + 0.2 * libm::sinf(frame.seconds() * 7.0);
        for ((id, pickup), shape) in frame.shapes::<(Id, &Pickup)>() {
            let skin = files.skin(frame.piece(id));
            let glow =
                Sprite::glow(shape.center(), 28.0).tint(skin.color().unwrap_or(palette::CYAN));
            canvas.draw(glow.faded(pulse).layer(depth::PICKUP));
            if let Some(badge) = self.badge(pickup.item) {
                canvas.draw(skin.apply(Sprite::new(badge, shape.center())).layer(depth::PICKUP));
            }
        }
    }

    /// A pick-up that gives nothing is an empty outline.
    pub(super) fn draw_piece(&self, piece: &Piece, skin: &Skin, canvas: &mut Canvas) {
        let sprite = match self.badge(piece.get(ITEM)) {
            Some(badge) => skin.apply(Sprite::new(badge, piece.center())),
            None => Sprite::rect(piece.bounds()).rounded(5.0).outline(1.0).tint(palette::DIM),
        };
        canvas.draw(sprite);
    }

    /// A small badge on the corner of an enemy's piece, for what it drops.
    pub(super) fn draw_drop(&self, item: Item, enemy: Rect, canvas: &mut Canvas) {
        if let Some(badge) = self.badge(item) {
            let sprite = Sprite::new(badge, enemy.max - 4.0).size(badge.size() * 0.7);
            canvas.draw(sprite.layer(depth::ENEMY_SIGNS));
        }
    }
}

//! Drawing one block.

use tama_engine::collision::ShapeKind;
use tama_engine::prelude::*;

use crate::blocks::{Block, Sort};
use crate::bonuses::Bonus;
use crate::kinds::Hue;

const FLASH_SECONDS: f32 = 0.18;
const SHADOW: Vec2 = vec2(3.0, 4.0);

/// A picture for rectangles, and one for circles and ellipses.
struct Forms([Picture; 2]);

impl Forms {
    fn new(assets: &Assets, name: &str) -> Result<Self, AssetError> {
        Ok(Self([assets.picture(name)?, assets.picture(&format!("{name}_round"))?]))
    }

    fn fitted(&self, shape: &Shape) -> Sprite<'_> {
        Sprite::new(&self.0[usize::from(shape.kind() != ShapeKind::Rect)], shape.center())
            .size(shape.size())
    }
}

pub(super) struct BlockArt {
    /// By hue.
    gems: Vec<Forms>,
    steel: Forms,
    stone: Forms,
    prism: Forms,
    explosive: (Forms, Picture),
    healing: (Forms, Picture),
    growing: (Forms, Picture),
    armour: Forms,
    ghost: Forms,
    blank: Forms,
    bumper: Picture,
    cracks: Picture,
    pip: Picture,
    gift: Picture,
}

pub(super) fn color_of(sort: Sort, hue: Hue) -> Color {
    match (sort, hue) {
        (Sort::Explosive, _) | (Sort::Plain | Sort::Hidden, Hue::Orange) => palette::ORANGE,
        (Sort::Healing | Sort::Growing, _) | (Sort::Plain | Sort::Hidden, Hue::Green) => {
            palette::MINT
        }
        (Sort::Prism | Sort::Bumper, _) | (Sort::Plain | Sort::Hidden, Hue::Violet) => {
            palette::VIOLET
        }
        (Sort::Stone | Sort::Steel, _) | (_, Hue::Grey) => palette::DIM,
        (_, Hue::Red) => palette::ROSE,
        (_, Hue::Yellow) => palette::GOLD,
        (_, Hue::Cyan) => palette::CYAN,
        (_, Hue::Blue) => Color::hex(0x3d8bff),
        (_, Hue::White) => palette::TEXT,
    }
}

impl BlockArt {
    pub(super) fn new(assets: &Assets) -> Result<Self, AssetError> {
        let forms = |name: &str| Forms::new(assets, name);
        let marked = |name: &str| Ok((forms(name)?, assets.picture(&format!("mark_{name}"))?));
        Ok(Self {
            gems: Hue::NAMES
                .iter()
                .map(|hue| forms(&format!("block_{hue}")))
                .collect::<Result<_, _>>()?,
            steel: forms("steel")?,
            stone: forms("stone")?,
            prism: forms("prism")?,
            explosive: marked("explosive")?,
            healing: marked("healing")?,
            growing: marked("growing")?,
            armour: forms("armour")?,
            ghost: forms("ghost")?,
            blank: forms("blank")?,
            bumper: assets.picture("bumper")?,
            cracks: assets.picture("cracks")?,
            pip: assets.picture("pip")?,
            gift: assets.picture("mark_gift")?,
        })
    }

    /// The outline of a block that has not been found yet.
    pub(super) fn draw_ghost(&self, shape: &Shape, opacity: f32, canvas: &mut Canvas) {
        canvas.draw(self.ghost.fitted(shape).faded(opacity));
    }

    /// `light` is from 0, in the dark, to 1. `struck` is how many seconds ago it was hit.
    pub(super) fn draw(
        &self,
        block: &Block,
        shape: &Shape,
        light: f32,
        struck: f32,
        seconds: f32,
        canvas: &mut Canvas,
    ) {
        let (at, size) = (shape.center(), shape.size());
        let flash = (1.0 - struck / FLASH_SECONDS).max(0.0);
        let shadow = if canvas.camera().zoom() * SHADOW.y < 1.0 { 0.0 } else { 0.45 };
        let mut draw = |sprite: Sprite| canvas.draw(sprite.faded(light));
        draw(self.blank.fitted(&shape.at(at + SHADOW)).tint(palette::INK.faded(shadow)).layer(-1));

        let (forms, mark) = match block.sort {
            Sort::Bumper => {
                draw(
                    Sprite::glow(at, 1.0)
                        .size(size * 2.0)
                        .tint(palette::VIOLET.faded(0.35 + 0.65 * flash))
                        .layer(-1),
                );
                let bumper = Sprite::new(&self.bumper, at).size(size);
                return draw(if flash > 0.0 { bumper.scale(1.0 + 0.25 * flash) } else { bumper });
            }
            Sort::Plain | Sort::Hidden => (&self.gems[block.hue as usize], None),
            Sort::Steel => (&self.steel, None),
            Sort::Stone => (&self.stone, None),
            Sort::Prism => (&self.prism, None),
            Sort::Explosive => (&self.explosive.0, Some(&self.explosive.1)),
            Sort::Healing => (&self.healing.0, Some(&self.healing.1)),
            Sort::Growing => (&self.growing.0, Some(&self.growing.1)),
        };
        draw(forms.fitted(shape));
        if block.hits > 1 && mark.is_none() {
            draw(self.armour.fitted(shape));
        }
        if block.hits < block.full_hits {
            let inside = if shape.kind() == ShapeKind::Rect { size } else { size * 0.68 };
            draw(
                Sprite::new(&self.cracks, at)
                    .size(inside)
                    .frame(u32::from(block.hits * 2 <= block.full_hits)),
            );
        }

        // A row of signs: one for each hit that is left, or the sort's own, or a glint for a bonus.
        let shimmer = 0.75 + 0.25 * libm::sinf(seconds * 4.0 + at.x * 0.03 + at.y * 0.05);
        let (sign, count, opacity) = match (mark, block.hits) {
            (Some(mark), hits) => {
                (mark, hits.min(3), if block.sort == Sort::Explosive { shimmer } else { 1.0 })
            }
            (None, hits @ 2..) => (&self.pip, hits.min(5), 1.0),
            (None, _) => (
                &self.gift,
                u32::from(block.bonus != Bonus::None && block.sort.is_breakable()),
                shimmer,
            ),
        };
        let scale = (size / vec2(sign.size().x * count as f32 + 12.0, sign.size().y + 2.0))
            .min_element()
            .min(1.0);
        for place in 0..count {
            let offset = (place as f32 - (count - 1) as f32 / 2.0) * sign.size().x * scale;
            draw(
                Sprite::new(sign, at + vec2(offset, 0.0))
                    .size(sign.size() * scale.max(0.0))
                    .faded(opacity),
            );
        }
        draw(
            self.blank
                .fitted(shape)
                .faded(flash * if block.sort.is_breakable() { 0.8 } else { 0.4 })
                .additive(),
        );
    }
}

//! Drawing the blocks.

use tama_engine::assets::Skin;
use tama_engine::collision::ShapeKind;
use tama_engine::game::*;
use tama_engine::level::NAMED_COLORS;

use super::layers;
use super::polygons::{self, Style};
use crate::ball::Ball;
use crate::block::{Block, BlockType};
use crate::blocks::Blocks;
use crate::bonuses::Bonus;
use crate::properties::Hue;

const FLASH_SECONDS: f32 = 0.18;
const SHADOW_OFFSET: Vec2 = vec2(3.0, 4.0);

/// In darkness, a ball lights blocks up to this far away, and fully up to half as far.
const LIGHT_RADIUS: f32 = 90.0;
/// A ball that passes this near shows the outline of a hidden block.
const REVEAL_RADIUS: f32 = 70.0;
/// With fewer blocks than this left, the outlines of hidden ones always show faintly.
const HINT_BELOW: u32 = 12;

/// The editor shows what a hidden block will look like, this faintly.
const HIDDEN_SKIN_OPACITY: f32 = 0.3;

/// The cracks of a round block or a polygon take this share of its size, so that they stay inside it.
const ROUND_CRACKS_SCALE: f32 = 0.68;

const MAX_MARKS: u32 = 3;
const MAX_PIPS: u32 = 5;
/// A row of icons shrinks to leave this much of the block's width and height free.
const ICON_MARGIN: Vec2 = vec2(12.0, 2.0);

/// One picture for rectangles, and one for circles and ellipses.
struct Forms {
    rect: Picture,
    round: Picture,
}

impl Forms {
    fn load(assets: &Assets, name: &str) -> Result<Self, AssetError> {
        Ok(Self { rect: assets.picture(name)?, round: assets.picture(&format!("{name}_round"))? })
    }

    fn sprite(&self, shape: Shape) -> Sprite<'_> {
        let picture = if shape.kind() == ShapeKind::Rect { &self.rect } else { &self.round };
        fitted(picture, shape)
    }
}

/// A picture with the place, the size and the angle of a shape.
fn fitted(picture: &Picture, shape: Shape) -> Sprite<'_> {
    Sprite::new(picture, shape.center()).size(shape.size()).facing(shape.direction())
}

/// A block as it is to be drawn in this frame.
struct Appearance<'a> {
    block: Block,
    shape: Shape,
    polygon: Option<&'a Compound>,
    skin: Skin,
    /// From 0, in the dark, to 1.
    light: f32,
    /// From 1, as it is struck, to 0.
    flash: f32,
    /// The time, for animations.
    seconds: f32,
}

impl Appearance<'_> {
    fn draw(&self, sprite: Sprite, canvas: &mut Canvas) {
        canvas.draw(sprite.faded(self.light));
    }

    /// A sprite in the designer's colour, or with their picture cut to the block's shape.
    fn skinned<'a>(&'a self, usual: Sprite<'a>) -> Sprite<'a> {
        let sprite = self.skin.apply(usual);
        let is_round = self.shape.kind() != ShapeKind::Rect;
        if is_round && self.skin.has_picture() { sprite.oval() } else { sprite }
    }

    /// An opacity that runs over the field in waves.
    fn shimmer(&self) -> f32 {
        let at = self.shape.center();
        0.75 + 0.25 * libm::sinf(self.seconds * 4.0 + at.x * 0.03 + at.y * 0.05)
    }

    /// That of a triangle is not the centre of the rectangle around it.
    fn face_center(&self) -> Vec2 {
        let Some(polygon) = self.polygon else { return self.shape.center() };
        let corners = polygon.corners(&self.shape);
        corners.clone().sum::<Vec2>() / corners.len() as f32
    }

    /// Draws an icon so many times in a row across the block.
    fn draw_row(&self, icon: &Picture, count: u32, opacity: f32, canvas: &mut Canvas) {
        let needed = icon.size() * vec2(count as f32, 1.0) + ICON_MARGIN;
        let scale = (self.shape.size() / needed).min_element().min(1.0);
        let middle_of_face = self.face_center();
        let middle = (count as f32 - 1.0) / 2.0;
        for place in 0..count {
            let offset = (place as f32 - middle) * icon.size().x * scale;
            let along = self.shape.direction();
            let sprite = Sprite::new(icon, middle_of_face + along * offset).facing(along);
            self.draw(sprite.size(icon.size() * scale).faded(opacity), canvas);
        }
    }
}

pub(super) struct BlockArt {
    /// By hue.
    plain: Vec<Forms>,
    steel: Forms,
    stone: Forms,
    prism: Forms,
    explosive: Forms,
    healing: Forms,
    growing: Forms,
    armour: Forms,
    hidden_outline: Forms,
    silhouette: Forms,
    bumper: Picture,
    cracks: Picture,
    explosive_mark: Picture,
    healing_mark: Picture,
    growing_mark: Picture,
    bonus_mark: Picture,
    /// One is drawn for each hit that is left.
    pip: Picture,
}

impl BlockArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        let mut plain = Vec::new();
        for hue in Hue::NAMES {
            plain.push(Forms::load(assets, &format!("block_{hue}"))?);
        }
        Ok(Self {
            plain,
            steel: Forms::load(assets, "steel")?,
            stone: Forms::load(assets, "stone")?,
            prism: Forms::load(assets, "prism")?,
            explosive: Forms::load(assets, "explosive")?,
            healing: Forms::load(assets, "healing")?,
            growing: Forms::load(assets, "growing")?,
            armour: Forms::load(assets, "armour")?,
            hidden_outline: Forms::load(assets, "ghost")?,
            silhouette: Forms::load(assets, "blank")?,
            bumper: assets.picture("bumper")?,
            cracks: assets.picture("cracks")?,
            explosive_mark: assets.picture("mark_explosive")?,
            healing_mark: assets.picture("mark_healing")?,
            growing_mark: assets.picture("mark_growing")?,
            bonus_mark: assets.picture("mark_gift")?,
            pip: assets.picture("pip")?,
        })
    }

    /// As the editor shows it.
    pub(super) fn draw_piece(
        &self,
        mut block: Block,
        piece: &Piece,
        skin: Skin,
        canvas: &mut Canvas,
    ) {
        // The bonus itself is shown in place of its mark.
        block.bonus = Bonus::None;
        let shape = Block::shape_of(piece);
        let polygon = piece.compound();
        let polygon = polygon.as_ref();
        let mut appearance =
            Appearance { block, shape, polygon, skin, light: 1.0, flash: 0.0, seconds: 0.0 };
        if !block.is_invisible() {
            self.draw(&appearance, canvas);
            return;
        }
        let has_skin = appearance.skin.has_picture() || appearance.skin.color().is_some();
        if has_skin && polygon.is_none() {
            appearance.light = HIDDEN_SKIN_OPACITY;
            appearance.draw(self.plain_sprite(&appearance), canvas);
        }
        canvas.draw(self.hidden_sprite(shape, polygon));
    }

    fn hidden_sprite<'a>(&'a self, shape: Shape, polygon: Option<&'a Compound>) -> Sprite<'a> {
        match polygon {
            Some(polygon) => Sprite::compound(polygon, &shape).outline(1.0).tint(palette::DIM),
            None => self.hidden_outline.sprite(shape),
        }
    }

    pub(super) fn draw_all(
        &self,
        blocks: &Blocks,
        is_dark: bool,
        files: &LevelFiles,
        frame: &Frame,
        canvas: &mut Canvas,
    ) {
        let seconds = frame.seconds();
        if is_dark {
            let darkness = Sprite::rect(canvas.visible()).tint(palette::INK.faded(0.85));
            canvas.draw(darkness.layer(layers::DARKNESS));
        }
        let is_nearly_done = blocks.standing < HINT_BELOW;
        let hint = if is_nearly_done { 0.3 + 0.15 * libm::sinf(seconds * 3.0) } else { 0.0 };

        for ((&block, id), shape) in frame.shapes::<(&Block, Id)>() {
            if block.block_type.is_of_boss() {
                continue;
            }
            let polygon = frame.get::<Compound>(id);
            if block.is_invisible() {
                let opacity = ball_light(frame, shape.center(), REVEAL_RADIUS).max(hint);
                canvas.draw(self.hidden_sprite(shape, polygon).faded(opacity));
                continue;
            }
            let light =
                if is_dark { 2.0 * ball_light(frame, shape.center(), LIGHT_RADIUS) } else { 1.0 };
            let flash = match block.struck_at {
                Some(tick) => (1.0 - frame.since(tick) / FLASH_SECONDS).max(0.0),
                None => 0.0,
            };
            let skin = files.skin(frame.piece(id));
            self.draw(&Appearance { block, shape, polygon, skin, light, flash, seconds }, canvas);
        }
    }

    fn draw(&self, appearance: &Appearance, canvas: &mut Canvas) {
        let Appearance { block, shape, flash, .. } = *appearance;
        self.draw_shadow(appearance, canvas);
        match appearance.polygon {
            _ if block.block_type == BlockType::Bumper => {
                return self.draw_bumper(appearance, canvas);
            }
            Some(polygon) => draw_polygon(appearance, polygon, canvas),
            None => self.draw_body(appearance, canvas),
        }
        if block.hits < block.full_hits {
            self.draw_cracks(appearance, canvas);
        }
        self.draw_icons(appearance, canvas);

        if flash > 0.0 {
            let brightness = if block.block_type.is_breakable() { 0.8 } else { 0.4 };
            let flash = self.silhouette(appearance, shape).faded(flash * brightness);
            appearance.draw(flash.additive(), canvas);
        }
    }

    fn draw_body(&self, appearance: &Appearance, canvas: &mut Canvas) {
        let Appearance { block, shape, .. } = *appearance;
        let special = |forms| appearance.skinned(Forms::sprite(forms, shape));
        let body = match block.block_type {
            BlockType::Steel => special(&self.steel),
            BlockType::Stone => special(&self.stone),
            BlockType::Prism => special(&self.prism),
            BlockType::Explosive => special(&self.explosive),
            BlockType::Healing => special(&self.healing),
            BlockType::Growing => special(&self.growing),
            _ => self.plain_sprite(appearance),
        };
        appearance.draw(body, canvas);
        // Armour would hide much of a designer's picture, and the pips say the same.
        let may_wear_armour =
            block.block_type != BlockType::Healing && !appearance.skin.has_picture();
        if block.hits > 1 && may_wear_armour {
            appearance.draw(self.armour.sprite(shape), canvas);
        }
    }

    /// Each colour that has a name has a picture of its own. The others are made from the white one.
    fn plain_sprite<'a>(&'a self, appearance: &'a Appearance) -> Sprite<'a> {
        let Appearance { block, shape, ref skin, .. } = *appearance;
        let hue = match skin.color() {
            _ if skin.has_picture() => None,
            Some(color) => NAMED_COLORS.iter().position(|named| *named == color),
            None => Some(block.hue as usize),
        };
        match hue {
            Some(hue) => self.plain[hue].sprite(shape),
            None => appearance.skinned(self.plain[Hue::White as usize].sprite(shape)),
        }
    }

    fn silhouette<'a>(&'a self, appearance: &'a Appearance, shape: Shape) -> Sprite<'a> {
        if let Some(polygon) = appearance.polygon {
            return Sprite::compound(polygon, &shape);
        }
        let usual = self.silhouette.sprite(shape);
        if appearance.skin.has_picture() { appearance.skinned(usual).silhouette() } else { usual }
    }

    fn draw_shadow(&self, appearance: &Appearance, canvas: &mut Canvas) {
        let is_under_a_pixel = canvas.camera().zoom() * SHADOW_OFFSET.y < 1.0;
        if is_under_a_pixel {
            return;
        }
        let shape = appearance.shape.at(appearance.shape.center() + SHADOW_OFFSET);
        let shadow = self.silhouette(appearance, shape).tint(palette::INK.faded(0.45));
        appearance.draw(shadow.layer(layers::SHADOWS), canvas);
    }

    fn draw_bumper(&self, appearance: &Appearance, canvas: &mut Canvas) {
        let Appearance { shape, flash, .. } = *appearance;
        let glow = Sprite::glow(shape.center(), 1.0).size(shape.size() * 2.0);
        let color = appearance.skin.color().unwrap_or(palette::VIOLET).faded(0.35 + 0.65 * flash);
        appearance.draw(glow.tint(color).layer(layers::SHADOWS), canvas);

        let mut bumper = appearance.skinned(fitted(&self.bumper, shape));
        if flash > 0.0 {
            bumper = bumper.scale(1.0 + 0.25 * flash);
        }
        appearance.draw(bumper, canvas);
    }

    fn draw_cracks(&self, appearance: &Appearance, canvas: &mut Canvas) {
        let Appearance { block, shape, .. } = *appearance;
        let is_rect = shape.kind() == ShapeKind::Rect && appearance.polygon.is_none();
        let scale = if is_rect { 1.0 } else { ROUND_CRACKS_SCALE };
        let is_half_broken = block.hits * 2 <= block.full_hits;
        let frame = if is_half_broken { 1 } else { 0 };
        let cracks =
            fitted(&self.cracks, shape.at(appearance.face_center())).size(shape.size() * scale);
        appearance.draw(cracks.frame(frame), canvas);
    }

    /// The type's own mark, or else the hits that are left, or else a sign that it holds a bonus.
    fn draw_icons(&self, appearance: &Appearance, canvas: &mut Canvas) {
        let Block { block_type, hits, bonus, .. } = appearance.block;
        match block_type {
            BlockType::Explosive => {
                appearance.draw_row(&self.explosive_mark, 1, appearance.shimmer(), canvas);
            }
            BlockType::Healing => {
                appearance.draw_row(&self.healing_mark, hits.min(MAX_MARKS), 1.0, canvas);
            }
            BlockType::Growing => appearance.draw_row(&self.growing_mark, 1, 1.0, canvas),
            _ if hits > 1 => appearance.draw_row(&self.pip, hits.min(MAX_PIPS), 1.0, canvas),
            _ if bonus != Bonus::None && block_type.is_breakable() => {
                appearance.draw_row(&self.bonus_mark, 1, appearance.shimmer(), canvas);
            }
            _ => {}
        }
    }
}

/// A designer's picture fills the rectangle around the polygon.
fn draw_polygon(appearance: &Appearance, polygon: &Compound, canvas: &mut Canvas) {
    let Appearance { block, shape, ref skin, light, .. } = *appearance;
    if skin.has_picture() {
        let area = Sprite::rect(Rect::centered(shape.center(), shape.size()));
        appearance.draw(skin.apply(area).facing(shape.direction()), canvas);
    } else {
        polygons::draw(polygon, shape, Style::of(&block, skin.color()), light, canvas);
    }
}

/// From 1 at the centre of a ball to 0 at `radius` from the nearest.
fn ball_light(frame: &Frame, at: Vec2, radius: f32) -> f32 {
    let mut brightest = 0.0_f32;
    for (_, body) in frame.query::<(&Ball, &Body)>() {
        brightest = brightest.max(1.0 - body.center().distance(at) / radius);
    }
    brightest
}

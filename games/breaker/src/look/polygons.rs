//! Drawing a block that is a polygon: a flat face, with a bevel that is lit from the top left.

use tama_engine::game::*;

use super::colors;
use crate::block::{Block, BlockType};

/// In pixels. A thin polygon has less.
const BEVEL_WIDTH: f32 = 3.0;
const MAX_BEVEL_SHARE: f32 = 0.15;

const TOWARDS_LIGHT: Vec2 = vec2(-0.45, -0.89);

/// Each side that is drawn costs a frame as much as a small polygon, so those with less light are not.
const FAINTEST_LIGHT: f32 = 0.45;

/// Of a polygon with more corners than this, only the edge is drawn.
const MAX_BEVELLED_CORNERS: usize = 32;

const ARMOUR_RIM: Color = Color::hex(0xc4cdea);
const RIM_WIDTH: f32 = 2.2;

/// The colours that tell the types apart, which are those of their rectangles.
#[derive(Clone, Copy)]
pub(super) struct Style {
    face: Color,
    rim: Option<Color>,
}

impl Style {
    pub(super) fn of(block: &Block, own_color: Option<Color>) -> Self {
        let rimmed = |face, rim| Self { face: Color::hex(face), rim: Some(Color::hex(rim)) };
        let usual = match block.block_type {
            BlockType::Steel => rimmed(0x333a58, 0x8d9bcb),
            BlockType::Stone => rimmed(0x7d6a66, 0x3d3130),
            BlockType::Prism => rimmed(0x7a3fb8, 0x2fd0d0),
            BlockType::Explosive => rimmed(0xa3121f, 0xffc83a),
            BlockType::Healing => rimmed(0x2fc888, 0xd8ffe9),
            BlockType::Growing => rimmed(0x8fae3a, 0x3f5a16),
            _ => Self {
                face: colors::of_block(block.block_type, block.hue),
                rim: (block.hits > 1).then_some(ARMOUR_RIM),
            },
        };
        let Some(color) = own_color else { return usual };
        // What cannot be broken stays dark in any colour.
        let darkness = if block.block_type.is_breakable() { 0.0 } else { 0.45 };
        Self { face: color.mix(palette::INK, darkness), ..usual }
    }
}

/// `light` is from 0, in the dark, to 1.
pub(super) fn draw(
    polygon: &Compound,
    shape: Shape,
    Style { face: color, rim }: Style,
    light: f32,
    canvas: &mut Canvas,
) {
    let whole = Sprite::compound(polygon, &shape).faded(light);
    canvas.draw(whole.tint(color.mix(palette::INK, 0.16)));

    let corners = polygon.corners(&shape);
    if corners.len() <= MAX_BEVELLED_CORNERS {
        let sides = corners.clone().zip(corners.cycle().skip(1));
        let winding = sides.clone().map(|(from, to)| from.perp_dot(to)).sum::<f32>().signum();
        let width = BEVEL_WIDTH.min(shape.size().min_element() * MAX_BEVEL_SHARE);
        for (from, to) in sides {
            let along = (to - from).normalize_or_zero();
            let inwards = along.perp() * winding;
            let lit = -inwards.dot(TOWARDS_LIGHT);
            if lit < FAINTEST_LIGHT {
                continue;
            }
            let inset = inwards * width / 2.0;
            let side =
                Sprite::line(from + inset + along * width, to + inset - along * width, width);
            canvas.draw(side.tint(Color::WHITE.faded(0.55 * lit * light)));
        }
    }
    canvas.draw(match rim {
        Some(rim) => whole.outline(RIM_WIDTH).tint(rim),
        None => whole.outline(1.0).tint(color.mix(palette::INK, 0.6)),
    });
}

//! Turns a layout's tiles into pieces, with colours, hits and drops.

use tama_engine::dvec2;
use tama_engine::game::*;
use tama_engine::level::IntoValue;

use super::dice::Dice;
use super::difficulty::Difficulty;
use super::layout::Layout;
use super::palettes::Palette;
use super::tile::{Role, Tile};
use crate::bonuses::Bonus;
use crate::kinds::{BLOCK, BUMPER, EXPLOSIVE, STEEL};
use crate::properties::{BONUS, COLOR, HITS, PATH, SPEED, SPIN};

const GLIDE_PIXELS_PER_SECOND: f32 = 36.0;

/// The hits of armour rise so many times as fast as the mean.
const ARMOR_FACTOR: f32 = 1.5;
/// A layout with too few blocks gets up to so many times the hits.
const MAX_SHORTFALL: f32 = 1.5;

/// The first good drops break a block whatever its hits, so late levels do not have them.
const STRONG_DROPS: usize = 2;
const FIRST_WITHOUT_STRONG_DROPS: u32 = 10;
const GOOD_DROPS: [Bonus; 12] = [
    Bonus::Energy,
    Bonus::Explosive,
    Bonus::Wide,
    Bonus::ExtraBall,
    Bonus::ExtraBall,
    Bonus::Gun,
    Bonus::Gun,
    Bonus::Floor,
    Bonus::Guide,
    Bonus::Wide,
    Bonus::Points1000,
    Bonus::Points2000,
];
/// The mildest come first, and a level has as many of them as it has pairs.
const BAD_DROPS: [Bonus; 7] = [
    Bonus::Narrow,
    Bonus::Fast,
    Bonus::Weak,
    Bonus::Freeze,
    Bonus::Chaos,
    Bonus::BadMagnet,
    Bonus::Ghost,
];

pub(super) struct Painter {
    palette: &'static Palette,
    is_reversed: bool,
    difficulty: Difficulty,
}

impl Painter {
    pub(super) fn new(palette: &'static Palette, difficulty: Difficulty, dice: &mut Dice) -> Self {
        Self { palette, is_reversed: dice.toss(), difficulty }
    }

    pub(super) fn paint(&self, level: &mut Level, layout: &Layout, dice: &mut Dice) {
        level.set_size(layout.size.as_dvec2());
        let hits = self.difficulty.hits * layout.shortfall.min(MAX_SHORTFALL);
        let drops = self.choose_drops(&layout.tiles, dice);
        for (tile, bonus) in layout.tiles.iter().zip(drops) {
            let kind = match tile.role {
                Role::Plain | Role::Armored | Role::Jewel => &BLOCK,
                Role::Explosive => &EXPLOSIVE,
                Role::Steel => &STEEL,
                Role::Bumper => &BUMPER,
            };
            let piece = tile.clone().moved(Vec2::X * layout.size.x / 2.0).place(level, kind);
            if piece.is(&BLOCK) {
                piece.put(HITS, hits_of(tile, hits)).put(BONUS, bonus);
                self.color(piece, tile);
            }
            self.set_moving(piece, tile);
        }
    }

    pub(super) fn color(&self, piece: &mut Piece, tile: &Tile) {
        let shade = if self.is_reversed { 1.0 - tile.shade } else { tile.shade };
        let is_jewel = tile.role == Role::Jewel;
        let color = if is_jewel { self.palette.accent() } else { self.palette.color(shade) };
        // By name, since the property's type has only the named colours.
        piece.set(COLOR.name(), color.into_value());
    }

    fn set_moving(&self, piece: &mut Piece, tile: &Tile) {
        let motion = self.difficulty.motion;
        if tile.spin != 0.0 {
            piece.put(SPIN, (tile.spin * motion).round());
        }
        if tile.glide != 0.0 {
            let end = dvec2(tile.glide.round().into(), 0.0);
            piece.put(PATH, Course::through([end, -end]));
            piece.put(SPEED, (GLIDE_PIXELS_PER_SECOND * motion).round());
        }
    }

    /// One for each tile. They come in pairs, so that their marks keep the symmetry.
    fn choose_drops(&self, tiles: &[Tile], dice: &mut Dice) -> Vec<Bonus> {
        let middles: Vec<Vec2> = tiles.iter().map(Tile::middle).collect();
        let is_plain = |index: &usize| tiles[*index].role == Role::Plain;
        let plain: Vec<usize> = (0..tiles.len()).filter(is_plain).collect();
        let mut on_the_right = plain.clone();
        on_the_right.retain(|&index| middles[index].x > 1.0);
        dice.shuffle(&mut on_the_right);

        let good_pairs = self.difficulty.good_drop_pairs;
        let is_early = self.difficulty.count < FIRST_WITHOUT_STRONG_DROPS;
        let good_drops = if is_early { &GOOD_DROPS[..] } else { &GOOD_DROPS[STRONG_DROPS..] };
        let bad_pairs = self.difficulty.bad_drop_pairs;
        let bad_drops = &BAD_DROPS[..bad_pairs.min(BAD_DROPS.len())];
        let mut drops = vec![Bonus::None; tiles.len()];
        for (pair, &right) in on_the_right.iter().take(good_pairs + bad_pairs).enumerate() {
            let options = if pair < good_pairs { good_drops } else { bad_drops };
            let image = middles[right] * vec2(-1.0, 1.0);
            let distance = |index: &usize| middles[*index].distance_squared(image);
            let left = plain.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            for index in left.into_iter().chain([right]) {
                drops[index] = dice.choose(options);
            }
        }
        drops
    }
}

/// Hits rise along the colour ramp, so that armour follows the design and hides little of it.
fn hits_of(tile: &Tile, mean_hits: f32) -> u32 {
    if mean_hits < 1.0 {
        return 1;
    }
    let extra = mean_hits - 1.0;
    let extra = match tile.role {
        Role::Armored => 1.0 + ARMOR_FACTOR * extra,
        Role::Jewel => 0.0,
        _ => 2.0 * tile.shade * extra,
    };
    1 + extra.round() as u32
}

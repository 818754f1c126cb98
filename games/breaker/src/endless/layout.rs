//! Where a level's motif and trim go, and how finely they are cut into blocks.

use tama_engine::game::*;

use super::dice::Dice;
use super::difficulty::Difficulty;
use super::motifs::{Motif, Symmetry};
use super::sketch::{Drawing, Sketch};
use super::tile::{Role, Tile};
use super::trim::{BANDS, FLANKS, GUARDS};

// Lengths are in pixels. A room is half a size, as a sketch has it.
const SCREEN: Vec2 = vec2(640.0, 480.0);
/// All that one screen's design may cover. A ball can pass over it and beside it.
const STOREY_ROOM: Vec2 = vec2(298.0, 135.0);
const STOREY_MIDDLE: f32 = 167.0;
/// A tower has smaller motifs, so many pixels above each other.
const STOREY_PITCH: f32 = 262.0;
const TOWER_SCALE: f32 = 0.88;
const GAP: f32 = 16.0;

/// A motif's own room is one of these wide.
const MOTIF_ROOMS: [f32; 3] = [180.0, 210.0, 280.0];
const TWIN_ROOM: f32 = 138.0;
const NARROWEST_FLANK_ROOM: f32 = 24.0;
const WIDEST_FLANK_ROOM: f32 = 56.0;
const BAND_ROOM: Vec2 = vec2(270.0, 11.0);
const GUARD_ROOM: Vec2 = vec2(260.0, 21.0);
const GUARD_MIDDLE: f32 = 328.0;

/// How far a boss and its parts may get from the middle. The arena's flanks stand beyond that.
pub(super) const BOSS_ROOM: f32 = 196.0;
const ARENA_FLANK_ROOM: Vec2 = vec2(48.0, 120.0);
const ARENA_BAND_MIDDLE: f32 = 306.0;

/// The units that are tried, from the coarsest.
const UNITS: [f32; 7] = [40.0, 36.0, 33.0, 30.0, 27.0, 24.5, 22.0];

// These are multiples of the blocks of a plain level.
const TOWER_BLOCKS: f32 = 1.1;
const ARENA_BLOCKS: f32 = 0.7;
/// An explosive saves the player about so many blocks.
const BLOCKS_PER_BLAST: f32 = 3.0;

// These are counts of levels before.
const FIRST_WITH_TRIM: u32 = 2;
const FIRST_WITH_TWINS: u32 = 5;
const FIRST_WITH_GUARDS: u32 = 10;
const FIRST_WITH_THREE_STOREYS: u32 = 20;

pub(super) struct Layout {
    pub size: Vec2,
    /// Their `x` is from the middle of the level.
    pub tiles: Vec<Tile>,
    /// How many times as many blocks it should have had.
    pub shortfall: f32,
}

impl Layout {
    pub(super) fn screen(motif: &Motif, difficulty: Difficulty, dice: &mut Dice) -> Self {
        let has_twins = difficulty.count >= FIRST_WITH_TWINS && dice.between(1, 4) == 1;
        let has_guards = difficulty.count >= FIRST_WITH_GUARDS && dice.toss();
        Self::fitted(SCREEN, difficulty.blocks, dice, |draft| {
            if has_twins {
                draft.add_twins(motif, STOREY_MIDDLE, difficulty.scale);
            } else {
                let has_trim = difficulty.count >= FIRST_WITH_TRIM;
                draft.add_centrepiece(motif, STOREY_MIDDLE, difficulty.scale, has_trim);
            }
            if has_guards && (has_twins || motif.symmetry == Symmetry::Mirror) {
                let guards = draft.draw_any(GUARDS, GUARD_ROOM);
                draft.add(&guards, Vec2::Y * GUARD_MIDDLE);
            }
        })
    }

    /// A tall level, with variants of one motif above each other.
    pub(super) fn tower(motif: &Motif, difficulty: Difficulty, dice: &mut Dice) -> Self {
        let storeys = if difficulty.count >= FIRST_WITH_THREE_STOREYS { 3 } else { 2 };
        let scale = TOWER_SCALE * difficulty.scale;
        let size = SCREEN + Vec2::Y * STOREY_PITCH * (storeys - 1) as f32;
        Self::fitted(size, TOWER_BLOCKS * difficulty.blocks, dice, |draft| {
            for storey in 0..storeys {
                let middle = STOREY_MIDDLE + STOREY_PITCH * storey as f32;
                // The whole is a mirror image, which a motif with a twist can only be as twins.
                if (storey == 1 && storeys == 3) || motif.symmetry == Symmetry::HalfTurn {
                    draft.add_twins(motif, middle, scale);
                } else {
                    draft.add_centrepiece(motif, middle, scale, storeys == 3 && storey == 0);
                }
            }
        })
    }

    /// The blocks around a boss.
    pub(super) fn arena(difficulty: Difficulty, dice: &mut Dice) -> Self {
        Self::fitted(SCREEN, ARENA_BLOCKS * difficulty.blocks, dice, |draft| {
            let flank = draft.draw_any(FLANKS, ARENA_FLANK_ROOM);
            let at = vec2(BOSS_ROOM + GAP / 2.0 + ARENA_FLANK_ROOM.x, STOREY_MIDDLE);
            draft.add_pair(&flank, at, Symmetry::Mirror);
            let band = draft.draw_any(BANDS, BAND_ROOM);
            draft.add(&band, Vec2::Y * ARENA_BAND_MIDDLE);
        })
    }

    /// Draws one design at every unit, and keeps the draft that is nearest to so many blocks.
    fn fitted(size: Vec2, blocks: f32, dice: &mut Dice, design: impl Fn(&mut Draft)) -> Self {
        let dice = dice.fork();
        let mut best = Self { size, tiles: Vec::new(), shortfall: 1.0 };
        let mut least_error = f32::MAX;
        for unit in UNITS {
            let mut draft = Draft { dice: dice.clone(), unit, tiles: Vec::new() };
            design(&mut draft);
            let work = draft.work();
            let error = (work - blocks).abs();
            if error < least_error {
                least_error = error;
                best = Self { size, tiles: draft.tiles, shortfall: blocks / work };
            }
        }
        best
    }
}

struct Draft {
    dice: Dice,
    unit: f32,
    tiles: Vec<Tile>,
}

impl Draft {
    fn draw(&mut self, drawing: Drawing, room: Vec2) -> Vec<Tile> {
        Sketch::draw(drawing, self.dice.fork(), room, self.unit)
    }

    fn draw_any(&mut self, drawings: &[Drawing], room: Vec2) -> Vec<Tile> {
        let drawing = self.dice.choose(drawings);
        self.draw(drawing, room)
    }

    fn add(&mut self, figure: &[Tile], at: Vec2) {
        self.tiles.extend(figure.iter().map(|tile| tile.clone().moved(at)));
    }

    /// Adds a figure on the right, and its image on the left.
    fn add_pair(&mut self, figure: &[Tile], at: Vec2, symmetry: Symmetry) {
        self.add(figure, at);
        let image = figure.iter().map(|tile| match symmetry {
            Symmetry::Mirror => tile.mirrored(),
            Symmetry::HalfTurn => tile.clone().turned(180.0),
        });
        self.tiles.extend(image.map(|tile| tile.moved(at.with_x(-at.x))));
    }

    fn add_twins(&mut self, motif: &Motif, middle: f32, scale: f32) {
        let figure = self.draw(motif.drawing, STOREY_ROOM.with_x(TWIN_ROOM) * scale);
        self.add_pair(&figure, vec2(TWIN_ROOM + GAP, middle), Symmetry::Mirror);
    }

    fn add_centrepiece(&mut self, motif: &Motif, mut middle: f32, scale: f32, has_trim: bool) {
        let mut room = STOREY_ROOM.with_x(self.dice.choose(&MOTIF_ROOMS)) * scale;
        if has_trim && motif.symmetry == Symmetry::Mirror && self.dice.between(1, 3) == 1 {
            let band = self.draw_any(BANDS, BAND_ROOM);
            self.add(&band, Vec2::Y * (middle - room.y + BAND_ROOM.y));
            let taken = BAND_ROOM.y + GAP / 4.0;
            room.y -= taken;
            middle += taken;
        }
        let figure = self.draw(motif.drawing, room);
        self.add(&figure, Vec2::Y * middle);

        let inner_edge = figure.iter().map(|tile| tile.reach().x).fold(0.0, f32::max) + GAP;
        let free_room = (STOREY_ROOM.x - inner_edge) / 2.0;
        if has_trim && free_room >= NARROWEST_FLANK_ROOM {
            let flank_room = vec2(free_room.min(WIDEST_FLANK_ROOM), room.y - GAP);
            let flank = self.draw_any(FLANKS, flank_room);
            self.add_pair(&flank, vec2(inner_edge + free_room, middle), motif.symmetry);
        }
    }

    /// About how many blocks a ball must break itself.
    fn work(&self) -> f32 {
        let count = |role| self.tiles.iter().filter(|tile| tile.role == role).count() as f32;
        let blocks = count(Role::Plain) + count(Role::Armored) + count(Role::Jewel);
        (blocks - BLOCKS_PER_BLAST * count(Role::Explosive)).max(blocks / 2.0)
    }
}

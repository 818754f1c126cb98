//! A boss, put together from phases that each have a defence, a path and guns.

use tama_engine::game::*;
use tama_engine::level::Value;
use tama_engine::level::boss::{BEGINS_AT, NAME, ORBIT};

use super::dice::Dice;
use super::difficulty::Difficulty;
use super::layout::BOSS_ROOM;
use super::painter::Painter;
use super::tile::{Tile, polar, resize};
use crate::bonuses::Bonus;
use crate::boss_kinds::{
    AFTER, ARMORED, ATTACK, Attack, BOSS, DAMAGE, FACE, Face, GUN, HEALTH, PACE, PHASE, PLATE,
    REGROWS, REST, SHIELD, SHOT_SPEED, SHOTS, WEAK_POINT,
};
use crate::properties::{BONUS, HITS, PATH, SPEED};
use crate::settings::Chapter;

/// For the name of its level.
pub(super) const LAIRS: &[&str] = &["Throne", "Court", "Lair", "Sanctum", "Arena", "Reckoning"];

/// Each is spelled out, so that it can be translated.
const NAMES: [[&str; 8]; 10] = [
    ["Morgath", "Mordor", "Mormira", "Morlok", "Morvane", "Mordun", "Morphax", "Morra"],
    ["Vexgath", "Vexdor", "Vexmira", "Vexlok", "Vexvane", "Vexdun", "Vexphax", "Vexra"],
    ["Kargath", "Kardor", "Karmira", "Karlok", "Karvane", "Kardun", "Karphax", "Karra"],
    ["Zangath", "Zandor", "Zanmira", "Zanlok", "Zanvane", "Zandun", "Zanphax", "Zanra"],
    ["Ulgath", "Uldor", "Ulmira", "Ullok", "Ulvane", "Uldun", "Ulphax", "Ulra"],
    ["Bragath", "Brador", "Bramira", "Bralok", "Bravane", "Bradun", "Braphax", "Brara"],
    ["Thalgath", "Thaldor", "Thalmira", "Thallok", "Thalvane", "Thaldun", "Thalphax", "Thalra"],
    ["Orgath", "Ordor", "Ormira", "Orlok", "Orvane", "Ordun", "Orphax", "Orra"],
    ["Grigath", "Gridor", "Grimira", "Grilok", "Grivane", "Gridun", "Griphax", "Grira"],
    ["Sygath", "Sydor", "Symira", "Sylok", "Syvane", "Sydun", "Syphax", "Syra"],
];

// Lengths are in pixels.
const CENTER: Vec2 = vec2(320.0, 150.0);
const SIZE: Vec2 = vec2(168.0, 112.0);
/// Parts circle the hull between these radii.
const INNER_RADIUS: f32 = 98.0;
const OUTER_RADIUS: f32 = 116.0;
/// A smooth path swings a little past its points, so this leaves some room.
const SWEEP: f32 = BOSS_ROOM - OUTER_RADIUS - 10.0;
const DIP: f32 = 14.0;
const GUN_OFFSET: Vec2 = vec2(48.0, 36.0);

const ARRIVES_AFTER_PERCENT: f32 = 25.0;
/// With so many levels before it, a boss has four phases in place of three.
const FIRST_WITH_FOUR_PHASES: u32 = 14;

// The difficulty multiplies these, or for the rest, divides it.
const PIXELS_PER_SECOND: f32 = 45.0;
const ORBIT_DEGREES_PER_SECOND: f32 = 30.0;
const REST_SECONDS: f32 = 3.4;
const SHOTS_PER_ATTACK: f32 = 1.6;

const SHOT_PIXELS_PER_SECOND: f32 = 110.0;
const SHOT_PIXELS_PER_SECOND_PER_FEROCITY: f32 = 60.0;
/// The last phase is so much faster and fiercer.
const FRENZY: f32 = 1.4;
const VISOR_REGROWS_SECONDS: f32 = 12.0;
const WEAK_POINT_DAMAGE: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Defence {
    /// Shields that circle it.
    Ring,
    /// Shields under it, which grow back.
    Visor,
    /// Steel that circles it, with gaps.
    Plates,
    /// Armour, with weak points on its underside.
    Studs,
    /// Armour, with weak points that circle it.
    Moons,
    Nothing,
}

pub(super) fn add(
    level: &mut Level,
    chapter: Chapter,
    difficulty: Difficulty,
    painter: &Painter,
    dice: &mut Dice,
) {
    let (face, title) = match chapter {
        Chapter::Dusk => (Face::King, dice.choose(&["King", "Baron", "Emperor"])),
        Chapter::City => (Face::Warden, dice.choose(&["Warden", "Marshal", "Sentinel"])),
        Chapter::Aurora => (Face::Star, dice.choose(&["Radiant", "Oracle", "Herald"])),
    };
    let family = dice.choose(&NAMES);
    let name = format!("{title} {}", dice.choose(&family));
    let boss = level.place(&BOSS, CENTER).set_id("boss");
    boss.put(NAME, name).put(FACE, face).put(HEALTH, difficulty.boss_hits);
    boss.put(AFTER, ARRIVES_AFTER_PERCENT);
    boss.put(SPEED, (PIXELS_PER_SECOND * difficulty.motion).round());
    resize(boss, SIZE);

    // The first phase has shields, since one of them holds the life.
    let mut defences = vec![dice.choose(&[Defence::Ring, Defence::Visor])];
    let mut middle = [Defence::Plates, dice.choose(&[Defence::Studs, Defence::Moons])];
    dice.shuffle(&mut middle);
    let middle_count = if difficulty.count >= FIRST_WITH_FOUR_PHASES { 2 } else { 1 };
    defences.extend(&middle[..middle_count]);
    defences.push(Defence::Nothing);
    for (index, &defence) in defences.iter().enumerate() {
        let begins_at = 100 - 100 * index / defences.len();
        let id = format!("phase{}", index + 1);
        PhaseBuilder { level, difficulty, painter, dice, id }.add(defence, begins_at as f32);
    }
}

struct PhaseBuilder<'a> {
    level: &'a mut Level,
    difficulty: Difficulty,
    painter: &'a Painter,
    dice: &'a mut Dice,
    id: String,
}

impl PhaseBuilder<'_> {
    fn add(&mut self, defence: Defence, begins_at: f32) {
        let frenzy = if defence == Defence::Nothing { FRENZY } else { 1.0 };
        let rest = REST_SECONDS / (self.difficulty.ferocity * frenzy);
        let path = self.choose_path();
        let phase = self.level.place(&PHASE, CENTER).set_id(&self.id);
        link(phase, "boss");
        phase.put(BEGINS_AT, begins_at).put(PATH, path).put(PACE, frenzy);
        phase.put(REST, (rest * 10.0).round() / 10.0);
        phase.put(ARMORED, matches!(defence, Defence::Studs | Defence::Moons));

        let orbit = (self.dice.sign() * ORBIT_DEGREES_PER_SECOND * self.difficulty.motion).round();
        match defence {
            Defence::Ring => self.add_ring(orbit),
            Defence::Visor => self.add_visor(),
            Defence::Plates => self.add_plates(orbit),
            Defence::Studs => self.add_studs(),
            Defence::Moons => self.add_moons(orbit),
            Defence::Nothing => {}
        }
        self.add_guns();
    }

    fn choose_path(&mut self) -> Course {
        let sweep = &[Vec2::X, Vec2::NEG_X][..];
        let swing = &[vec2(1.0, -1.0), Vec2::Y, vec2(-1.0, -1.0)][..];
        let eight = &[Vec2::ONE, vec2(1.0, -1.0), Vec2::ZERO, vec2(-1.0, 1.0), Vec2::NEG_ONE][..];
        let points = self.dice.choose(&[sweep, swing, eight]);
        let scale = vec2(self.dice.sign() * SWEEP, DIP);
        Course::through(points.iter().map(|point| (point * scale).as_dvec2()))
    }

    /// `degrees` is from straight below the boss.
    fn add_shield(&mut self, width: f32, degrees: f32) -> &mut Piece {
        let mut tile = Tile::sector(INNER_RADIUS, OUTER_RADIUS, width).turned(180.0 + degrees);
        tile.shade = libm::sinf(degrees.to_radians()).abs();
        let shield = tile.clone().moved(CENTER).place(self.level, &SHIELD);
        self.painter.color(shield, &tile);
        link(shield, &self.id);
        if degrees == 0.0 {
            shield.put(BONUS, Bonus::Life);
        }
        shield.put(HITS, self.difficulty.hits.ceil() as u32)
    }

    fn add_ring(&mut self, orbit: f32) {
        let step = 360.0 / self.dice.choose(&[10.0, 12.0, 15.0]);
        for index in 0..(360.0 / step) as i32 {
            self.add_shield(0.85 * step, step * index as f32).put(ORBIT, orbit);
        }
    }

    fn add_visor(&mut self) {
        let last = self.dice.between(2, 4);
        let step = 70.0 / last as f32;
        for index in -last..=last {
            self.add_shield(0.9 * step, step * index as f32).put(REGROWS, VISOR_REGROWS_SECONDS);
        }
    }

    fn add_plates(&mut self, orbit: f32) {
        let count = self.dice.between(2, 4);
        let step = 360.0 / count as f32;
        for index in 0..count {
            let tile = Tile::sector(INNER_RADIUS, OUTER_RADIUS, 0.25 * step);
            let plate = tile.turned(step * index as f32).moved(CENTER).place(self.level, &PLATE);
            link(plate.put(ORBIT, orbit), &self.id);
        }
    }

    fn add_studs(&mut self) {
        let spread = self.dice.choose(&[35.0, 55.0]);
        for degrees in [-spread, 0.0, spread] {
            self.add_weak_point(polar(1.0, 180.0 + degrees) * (SIZE / 2.0 + 4.0));
        }
    }

    fn add_moons(&mut self, orbit: f32) {
        let count = self.dice.between(5, 6);
        for index in 0..count {
            let offset = polar(INNER_RADIUS, 360.0 * index as f32 / count as f32);
            self.add_weak_point(offset).put(ORBIT, orbit);
        }
    }

    fn add_weak_point(&mut self, offset: Vec2) -> &mut Piece {
        let weak_point = self.level.place(&WEAK_POINT, CENTER + offset.round());
        link(weak_point, &self.id);
        weak_point.put(DAMAGE, WEAK_POINT_DAMAGE)
    }

    /// A pair that shoots, and one between them that may do anything.
    fn add_guns(&mut self) {
        let paired = self.dice.choose(&[Attack::Aimed, Attack::Spread]);
        let own =
            self.dice.choose(&[Attack::Rain, Attack::Blocks, Attack::Drifters, Attack::Bonus]);
        let ferocity = self.difficulty.ferocity;
        let speed = SHOT_PIXELS_PER_SECOND + SHOT_PIXELS_PER_SECOND_PER_FEROCITY * ferocity;
        let shots = (SHOTS_PER_ATTACK * ferocity).round() as u32;
        for (side, attack) in [(-1.0, paired), (0.0, own), (1.0, paired)] {
            let gun = self.level.place(&GUN, CENTER + GUN_OFFSET * vec2(side, 1.0));
            link(gun, &self.id);
            gun.put(ATTACK, attack).put(SHOT_SPEED, speed.round());
            match attack {
                Attack::Aimed | Attack::Spread | Attack::Drifters => gun.put(SHOTS, shots),
                Attack::Rain | Attack::Blocks => gun.put(SHOTS, shots + 1),
                Attack::Bonus => gun.put(BONUS, self.dice.choose(&[Bonus::Narrow, Bonus::Fast])),
            };
        }
    }
}

/// By name, since each kind has its own property `of`.
fn link(piece: &mut Piece, owner: &str) {
    piece.set("of", Value::Link(Link::to(owner)));
}

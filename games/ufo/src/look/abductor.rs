//! The abductor's beam, its words and its countdown, and the stake on its way up and back.
//!
//! Whatever harms the ship is rose, hard-edged and comes down. This beam is mint, soft and rises.

use std::f32::consts::{PI, TAU};

use tama_engine::game::*;
use tama_engine::language::tr;

use super::pickups::PickupArt;
use super::{depth, dials};
use crate::abductor::{Abductor, Phase, Stake, Tractor, Whereabouts};
use crate::easing::smoothstep;
use crate::fleet::Fleet;
use crate::properties::Item;
use crate::weapons::Weapon;

const OFFER: &str = "Bet your weapon: double or nothing!";

const BEAM_COLOR: Color = palette::MINT;

/// The beam is so many cones inside each other, which makes its edges soft.
const CONES: u32 = 4;

/// So many hoops and sparks rise through it, this many times a second.
const HOOPS: u32 = 7;
const SPARKS: u32 = 22;
const RISE_RATE: f32 = 0.42;

/// It flickers for so many seconds before it goes out.
const FLICKER_SECONDS: f32 = 1.2;

/// From the abductor's centre.
const DOME: Vec2 = vec2(0.0, -7.0);
const WORDS: Vec2 = vec2(0.0, -40.0);

/// Words keep so many pixels from the edges of the field.
const WORDS_MARGIN: f32 = 2.0;

const COUNTDOWN_RADIUS: f32 = 42.0;
const PULL_RADIUS: f32 = 27.0;

/// With fewer seconds left, the countdown turns from gold to rose.
const URGENT_SECONDS: f32 = 3.0;

/// A stake in the dome is drawn at this share of its size.
const DOME_SCALE: f32 = 0.72;

/// A freed stake comes home as two, which swing so many pixels apart.
const RETURN_SWING: f32 = 70.0;

pub(super) struct AbductorArt {
    wingman: Picture,
    ship: Picture,
}

impl AbductorArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { wingman: assets.picture("wingman")?, ship: assets.picture("ship")? })
    }

    pub(super) fn draw_all(
        &self,
        fleet: &Fleet,
        pickups: &PickupArt,
        frame: &Frame,
        canvas: &mut Canvas,
    ) {
        for (abductor, shape) in frame.shapes::<&Abductor>() {
            let center = shape.center();
            let tractor = Tractor::below(center, frame.field());
            let progress = progress(abductor, frame);
            match abductor.phase {
                Phase::Signalling => {
                    draw_beam(tractor, progress, 0.7, frame.seconds(), canvas);
                    draw_words(tr(OFFER), center + WORDS, palette::GOLD, frame, canvas);
                }
                Phase::Beaming => draw_offer(abductor, tractor, fleet, frame, canvas),
                Phase::Lifting => {
                    draw_beam(tractor, 1.0 - progress * progress, 1.5, frame.seconds(), canvas);
                    draw_words(tr("Shoot it down!"), center + WORDS, palette::GOLD, frame, canvas);
                }
                Phase::Fleeing => draw_chase(abductor, center, frame, canvas),
                Phase::Arriving | Phase::Leaving => {}
            }
        }
        for stake in frame.query::<&Stake>() {
            self.draw_travelling(stake, fleet, pickups, frame, canvas);
        }
    }

    pub(super) fn legend(&self) -> Legend {
        Legend::picture(
            &self.wingman,
            "Wingman",
            "Fires when you do, and adds one to the chain's multiplier.",
        )
    }

    fn draw_travelling(
        &self,
        stake: &Stake,
        fleet: &Fleet,
        pickups: &PickupArt,
        frame: &Frame,
        canvas: &mut Canvas,
    ) {
        let corner = frame.field().min;
        match stake.whereabouts {
            Whereabouts::Held { by, taken_from, .. } => {
                let (Some(abductor), Some(center)) = (frame.get::<Abductor>(by), frame.center(by))
                else {
                    return;
                };
                let is_rising = abductor.phase == Phase::Lifting;
                let risen = if is_rising { smoothstep(progress(abductor, frame)) } else { 1.0 };
                let place = (corner + taken_from).lerp(center + DOME, risen);
                let scale = 1.4 + (DOME_SCALE - 1.4) * risen;
                self.draw_stake(stake, place, scale, risen * TAU, pickups, canvas);
            }
            Whereabouts::Returning { from, freed_at, arrives_at } => {
                let owner = fleet.ship(stake.player);
                let Some(home) = owner.and_then(|ship| frame.center(ship.id)) else { return };
                let flown = share_between(freed_at, arrives_at, frame);
                let swell = libm::sinf(flown * PI);
                let middle = (corner + from).lerp(home, smoothstep(flown));
                for side in [-1.0, 1.0] {
                    let place = middle + Vec2::X * side * RETURN_SWING * swell;
                    self.draw_stake(stake, place, 1.0 + 0.6 * swell, 0.0, pickups, canvas);
                }
            }
        }
    }

    /// Its weapon's badge, between its wingmen.
    fn draw_stake(
        &self,
        stake: &Stake,
        place: Vec2,
        scale: f32,
        radians: f32,
        pickups: &PickupArt,
        canvas: &mut Canvas,
    ) {
        let glow = Sprite::glow(place, 30.0).scale(scale).tint(palette::GOLD);
        canvas.draw(glow.faded(0.7).layer(depth::PICKUP));
        for side in [1.0, -1.0].into_iter().take(stake.wingmen as usize) {
            let beside = place + Vec2::X * side * 19.0 * scale;
            canvas.draw(Sprite::new(&self.wingman, beside).scale(scale).layer(depth::PICKUP));
        }
        let item = match stake.weapon {
            Weapon::Spread => Item::Spread,
            Weapon::Laser => Item::Laser,
            Weapon::Homing => Item::Homing,
            Weapon::Blaster if stake.bombs > 0 => Item::Bomb,
            Weapon::Blaster => Item::None,
        };
        let badge = Sprite::new(pickups.badge(item).unwrap_or(&self.ship), place);
        canvas.draw(badge.scale(scale).rotate(radians).layer(depth::PICKUP));
    }
}

/// The beam, and the one thing that the player has to do next.
fn draw_offer(
    abductor: &Abductor,
    tractor: Tractor,
    fleet: &Fleet,
    frame: &Frame,
    canvas: &mut Canvas,
) {
    let seconds_left = seconds_left(abductor, frame);
    let flicker = if seconds_left < FLICKER_SECONDS { 0.35 } else { 0.0 };
    let pull = abductor.pull().map_or(0.0, |(_, share)| share);
    let strength = 1.0 + 0.5 * pull - flicker * libm::sinf(frame.seconds() * 9.0).abs();
    draw_beam(tractor, 1.0, strength, frame.seconds(), canvas);
    draw_words(tr(OFFER), tractor.top + WORDS, palette::GOLD, frame, canvas);

    let mut is_empty = true;
    for ship in fleet.iter().filter(|ship| ship.is_flying(frame.clock())) {
        let Some(center) = frame.center(ship.id) else { continue };
        if let Some((_, share)) = abductor.pull().filter(|(player, _)| *player == ship.player) {
            let dial = Rect::centered(center, Vec2::splat(2.0 * PULL_RADIUS));
            dials::draw(dial, share, palette::GOLD, canvas);
        }
        if is_empty && tractor.contains(center) {
            is_empty = false;
            let words = if ship.trigger.is_ready(frame.clock()) {
                tr("Wait...")
            } else {
                tr("Stop firing")
            };
            draw_words(words, center + vec2(0.0, -48.0), palette::TEXT, frame, canvas);
        }
    }
    if is_empty {
        draw_words(tr("Fly into the light"), tractor.middle_at(0.55), palette::TEXT, frame, canvas);
    }
}

/// The time that is left, and a mark where it will stop next.
fn draw_chase(abductor: &Abductor, center: Vec2, frame: &Frame, canvas: &mut Canvas) {
    let seconds_left = seconds_left(abductor, frame);
    let color = if seconds_left < URGENT_SECONDS { palette::ROSE } else { palette::GOLD };
    let dial = Rect::centered(center, Vec2::splat(2.0 * COUNTDOWN_RADIUS));
    dials::draw(dial, 1.0 - progress(abductor, frame), color, canvas);

    // Each new number starts large.
    let swell = 1.0 + 0.5 * (seconds_left.fract() - 0.7).max(0.0) / 0.3;
    let below = center + vec2(0.0, COUNTDOWN_RADIUS - 14.0);
    let number = Text::new(seconds_left.ceil() as u32, below, 19.0).display().centered();
    canvas.text(number.color(color).squash(Vec2::splat(swell)).layer(depth::PICKUP));

    let next_stop = frame.field().min + abductor.hop.to;
    let mark = Sprite::ellipse(Rect::centered(next_stop, vec2(56.0, 22.0))).outline(1.5).halo(6.0);
    let opacity = (next_stop.distance(center) / 100.0).min(0.8);
    canvas.draw(mark.tint(BEAM_COLOR).faded(opacity).layer(depth::ENEMY_SIGNS));
    if frame.since(abductor.began_at) < 2.0 {
        let above = center - vec2(0.0, COUNTDOWN_RADIUS + 12.0);
        draw_words(tr("Shoot it down!"), above, palette::GOLD, frame, canvas);
    }
}

/// `extent` is the share of its length that is lit, and a `strength` of 1 is its usual brightness.
fn draw_beam(tractor: Tractor, extent: f32, strength: f32, seconds: f32, canvas: &mut Canvas) {
    let mut light = |sprite: Sprite, color: Color, opacity: f32| {
        let sprite = sprite.tint(color).faded(opacity * strength).additive();
        canvas.draw(sprite.layer(depth::ENEMY_GLOW));
    };
    let end = tractor.middle_at(extent);
    for cone in 1..=CONES {
        let width_share = cone as f32 / CONES as f32;
        let top = Vec2::X * tractor.reach_at(0.0) * width_share;
        let bottom = Vec2::X * tractor.reach_at(extent) * width_share;
        let corners = [tractor.top - top, tractor.top + top, end + bottom, end - bottom];
        light(Sprite::polygon(&corners), BEAM_COLOR, 0.06);
    }
    light(Sprite::glow(tractor.top + vec2(0.0, 12.0), 36.0), BEAM_COLOR, 0.7);

    let risen = |index: u32, count: u32, rate: f32| {
        1.0 - (seconds * rate + index as f32 / count as f32).fract()
    };
    for hoop in 0..HOOPS {
        let share = risen(hoop, HOOPS, RISE_RATE);
        if share < extent {
            let size = vec2(2.0, 0.45) * tractor.reach_at(share);
            let ring = Sprite::ellipse(Rect::centered(tractor.middle_at(share), size));
            light(ring.outline(1.5), BEAM_COLOR, 0.55 * libm::sinf(share * PI).max(0.0).sqrt());
        }
    }
    for spark in 0..SPARKS {
        let share = risen(spark, SPARKS, 0.7 * RISE_RATE);
        if share < extent {
            let swing = libm::sinf(spark as f32 * 2.4 + seconds * 2.0);
            let place = tractor.middle_at(share) + Vec2::X * 0.85 * swing * tractor.reach_at(share);
            light(Sprite::glow(place, 5.0), palette::GOLD.mix(Color::WHITE, 0.4), 0.8);
        }
    }
}

/// On a dark plate, so that they can be read over anything.
fn draw_words(words: &str, place: Vec2, color: Color, frame: &Frame, canvas: &mut Canvas) {
    let text = |place| Text::new(words, place, 13.0).display().centered();
    let plate = Rect::centered(place, vec2(canvas.measure(text(place)).x + 16.0, 20.0));
    let plate = plate.moved_into(frame.field().grown(-WORDS_MARGIN));
    let text = text(plate.center());
    let plate = Sprite::rect(plate).rounded(10.0).tint(palette::INK.faded(0.65));
    canvas.draw(plate.layer(depth::PICKUP));
    canvas.text(text.color(color).layer(depth::PICKUP));
}

/// How far through its phase it is, from 0 to 1.
fn progress(abductor: &Abductor, frame: &Frame) -> f32 {
    share_between(abductor.began_at, abductor.ends_at, frame)
}

fn seconds_left(abductor: &Abductor, frame: &Frame) -> f32 {
    (abductor.ends_at as f32 * TICK_SECONDS - frame.seconds()).max(0.0)
}

fn share_between(start: u32, end: u32, frame: &Frame) -> f32 {
    (frame.since(start) / ((end - start) as f32 * TICK_SECONDS)).clamp(0.0, 1.0)
}

//! Rocks that stop every shot and wreck a ship. Nothing destroys them, and no wave waits for them.

use tama_engine::dvec2;
use tama_engine::game::*;

use crate::event::Event;
use crate::flight::{Flight, Motion};
use crate::layers::{ASTEROIDS, PELLETS, SHIP, SHOTS};
use crate::properties::{PATH, SPEED};

/// With this many about, no more appear.
const MAX_ASTEROIDS: usize = 500;

/// What can be hit is this share of its size, since its picture is lumpy.
const SOLID_SHARE: f32 = 0.9;

/// One that appears in sight comes up from the deep for so long, and touches nothing until then.
pub(crate) const RISE_SECONDS: f32 = 1.2;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Asteroid {
    /// The tick from which it can be touched.
    pub solid_from: u32,
    /// Tells the members of a train apart, so that they look different.
    pub member: u32,
}

pub(crate) fn shape(piece: &Piece) -> Shape {
    Shape::ellipse(piece.center(), piece.size() * SOLID_SHARE)
}

pub(crate) fn lies_still(piece: &Piece) -> bool {
    piece.get(SPEED) == 0.0
}

/// `member` counts from 0 along its train, and sets out so many seconds after the first.
pub(crate) fn spawn(tick: &mut Tick<Event>, piece: &Piece, member: u32, seconds_later: f32) {
    if tick.count::<Asteroid>() >= MAX_ASTEROIDS {
        return;
    }
    let field = tick.field();
    let clock = tick.clock();
    let speed = piece.get(SPEED);
    let mut home = piece.bounds();
    let mut path = piece.get(PATH);
    if path.is_empty() && !lies_still(piece) {
        if clock.ticks() > 0 && field.touches(home) {
            home = Rect::new(home.min.with_y(field.min.y - home.size().y - 1.0), home.size());
        }
        let to_bottom = (tick.level().field().max.y - home.center().y).max(1.0);
        path = Course::through([dvec2(0.0, to_bottom.into())]);
        path.end = PathEnd::Leave;
    }
    let motion = if lies_still(piece) {
        Motion::Still
    } else {
        Motion::Path(Journey::new(home.center(), &path, speed).behind(seconds_later))
    };

    let rises = clock.ticks() > 0 && field.touches(home);
    let solid_from = if rises { clock.after(RISE_SECONDS) } else { 0 };
    let body = Body::new(shape(piece).at(home.center())).on(ASTEROIDS).hitting(Layers::NONE);
    let flight = Flight::new(home, motion, speed);
    tick.spawn(body).with(Asteroid { solid_from, member }).with(flight).from(piece);
}

/// Makes solid those that have risen.
pub(crate) fn update(tick: &mut Tick<Event>) {
    let now = tick.clock().ticks();
    tick.each(|tick, id, asteroid: &mut Asteroid| {
        let is_hollow = tick.body(id).is_some_and(|body| body.mask == Layers::NONE);
        if is_hollow
            && now >= asteroid.solid_from
            && let Some(body) = tick.get_mut::<Body>(id)
        {
            body.mask = SHIP | SHOTS | PELLETS;
        }
    });
}

//! Creatures that wander between the blocks and get in the ball's way.

use tama_engine::game::*;

use crate::blocks::{Blocks, Loot};
use crate::bonuses::Bonus;
use crate::budget::Budget;
use crate::event::Event;
use crate::kinds::DRIFTER;
use crate::layers::{BLOCKS, BOLTS, DRIFTERS, WALLS};
use crate::properties::{BONUS, SPEED};
use crate::score;

const MAX_DRIFTERS: usize = 100;
const POINTS: u32 = 500;

/// The [work](crate::budget) of one tick, shared evenly among them. One that has had its share rests.
const WORK_PER_TICK: usize = 1500;
const SAVED_TICKS: usize = 10;

/// They stay this far above the bottom, so that there is time to answer what they do to the ball.
const PADDLE_ROOM: f32 = 150.0;
/// Below that, so much a second is added upwards to their heading.
const CLIMB_RATE: f32 = 6.0;

/// In radians a second.
const MAX_TURN_RATE: f32 = 1.6;
/// How often they pick another turn rate, on average.
const CHANGES_PER_SECOND: f32 = 1.0;

#[derive(Clone, Debug, Component)]
pub(crate) struct Drifter {
    bonus: Bonus,
    speed: f32,
    turn_rate: f32,
    budget: Budget,
}

/// The indices of the pieces that the field has not come to yet.
#[derive(Clone, Debug)]
pub(crate) struct Sleepers(Vec<usize>);

impl Sleepers {
    pub(crate) fn new(state: &State) -> Self {
        let placed = state.level().pieces().iter().enumerate();
        let drifters = placed.filter(|(_, piece)| piece.is(&DRIFTER));
        Self(drifters.map(|(index, _)| index).take(MAX_DRIFTERS).collect())
    }

    /// Spawns those that are in the field: at once, unless the level scrolls.
    pub(crate) fn wake(&mut self, tick: &mut Tick<Event>) {
        let pieces = tick.level().pieces();
        self.0.retain(|&index| {
            let piece = &pieces[index];
            let is_ahead = |scroll: Scroll| scroll.distance_past(piece.bounds()) > tick.scrolled();
            let sleeps = tick.scroll().is_some_and(is_ahead);
            if !sleeps {
                spawn(tick, piece.center(), piece);
            }
            sleeps
        });
    }
}

/// The piece is a drifter, or a boss's gun.
pub(crate) fn spawn(tick: &mut Tick<Event>, at: Vec2, piece: &Piece) {
    let drifter = Drifter {
        bonus: piece.get(BONUS),
        speed: piece.get_or_default(SPEED),
        turn_rate: 0.0,
        budget: Budget::FULL,
    };
    let body = Body::new(Shape::ellipse(at, DRIFTER.size()))
        .on(DRIFTERS)
        .hitting(WALLS | BLOCKS | BOLTS)
        .moving(tick.rng().direction() * drifter.speed);
    tick.spawn(body).with(drifter).from(piece);
}

pub(crate) fn drift(tick: &mut Tick<Event>, is_match: bool) {
    let work_each = WORK_PER_TICK / tick.count::<Drifter>().max(1);
    tick.each(|tick, id, drifter: &mut Drifter| {
        drifter.steer(tick, id, is_match);
        let Some(mut mover) = tick.mover(id) else { return };
        drifter.budget.refill(work_each, SAVED_TICKS);
        while drifter.budget.advance(tick, &mut mover, DRIFTER.size()) {
            mover.bounce();
        }
        tick.arrive(id, &mover);
    });
}

impl Drifter {
    fn steer(&mut self, tick: &mut Tick<Event>, id: Id, is_match: bool) {
        if tick.rng().chance(CHANGES_PER_SECOND * TICK_SECONDS) {
            self.turn_rate = tick.rng().range(-MAX_TURN_RATE..MAX_TURN_RATE);
        }
        let lowest_y = tick.field().max.y - PADDLE_ROOM;
        let highest_y = tick.field().min.y + PADDLE_ROOM;
        let Some(body) = tick.get_mut::<Body>(id) else { return };
        let turn = Vec2::from_angle(self.turn_rate * TICK_SECONDS);
        let mut heading = turn.rotate(body.velocity.normalize_or(Vec2::X));
        if body.center().y > lowest_y {
            heading.y -= CLIMB_RATE * TICK_SECONDS;
        } else if is_match && body.center().y < highest_y {
            heading.y += CLIMB_RATE * TICK_SECONDS;
        }
        body.velocity = heading.normalize_or(Vec2::X) * self.speed;
    }
}

/// Does nothing to an entity that is not a drifter.
pub(crate) fn destroy(tick: &mut Tick<Event>, id: Id, by: usize, blocks: &mut Blocks) {
    let Some(&Drifter { bonus, .. }) = tick.get(id) else { return };
    let Some(at) = tick.center(id) else { return };
    // A boss can send any number of them.
    let is_placed = tick.piece(id).is_some_and(|piece| piece.is(&DRIFTER));
    tick.despawn(id);
    blocks.loot.push(Loot { bonus, at, by, chain: 0 });
    let points = if is_placed { score::earn(tick, POINTS) } else { 0 };
    tick.emit(Event::DrifterDestroyed { x: at.x, y: at.y, points });
}

//! Bodies that go round a route by themselves.

use specs::{Component, DenseVecStorage};

use super::tick::Tick;
use super::time::TICK_SECONDS;
use crate::math::{Journey, Route};

/// A component that steers its entity's body round a route, before the rules see each tick. The body
/// goes through whatever is in its way, and carries or pushes those that [walk](Tick::walk).
///
/// ```
/// # use tama_engine::game::*;
/// const PATH: Property<Vec<Vec2>> = Property::path("path", "Where it goes.");
///
/// fn place_lift(piece: &Piece, tick: &mut Tick) {
///     let route = Route::new(piece.center(), &piece.get(PATH));
///     tick.place(piece).with(Patrol::new(route, 40.0));
/// }
/// ```
#[derive(Clone, Debug, Component)]
pub struct Patrol {
    /// In pixels a second. With 0 it waits, and with less it goes round the other way.
    pub speed: f32,
    journey: Journey,
    distance: f32,
}

impl Patrol {
    /// One that sets out from the start of the route.
    pub fn new(route: Route, speed: f32) -> Self {
        Self::on(Journey::round(route, speed))
    }

    /// One that makes a journey, with its corners and pauses. If that leaves the field, the entity
    /// is despawned.
    pub fn on(journey: Journey) -> Self {
        Self { speed: journey.speed(), journey, distance: 0.0 }
    }
}

impl<E: Send + Sync> Tick<'_, E> {
    pub(super) fn steer_patrols(&mut self) {
        for id in self.ids::<Patrol>() {
            let size = self.body(id).map(|body| body.shape.size()).unwrap_or_default();
            let in_sight = self.field().grown(size.max_element() / 2.0);
            let Some(patrol) = self.get_mut::<Patrol>(id) else { continue };
            let distance = patrol.distance + patrol.speed * TICK_SECONDS;
            let distance = patrol.journey.within_round(distance);
            if distance.is_finite() {
                patrol.distance = distance;
            }
            if patrol.journey.has_left(patrol.distance, in_sight) {
                self.despawn(id);
            } else {
                let place = patrol.journey.at(patrol.distance);
                self.steer_to(id, place);
            }
        }
    }
}

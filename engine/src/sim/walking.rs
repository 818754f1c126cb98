//! Characters that walk, in entities.

use smallvec::SmallVec;

use super::id::Id;
use super::motion::{Touch, Touches};
use super::tick::Tick;
use crate::collision::{Body, Character};

/// What a character met in its [walk](Tick::walk) through one tick. It borrows nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Walk {
    /// What it stands on at the end of the tick.
    pub floor: Option<Touch>,
    /// The last thing too steep to stand on that stopped it or pushed it.
    pub wall: Option<Touch>,
    /// The last thing that it bumped from below.
    pub ceiling: Option<Touch>,
    /// Whether solids leave it no room. Those that move then pass through it, so that it is never
    /// pushed through a wall.
    pub is_crushed: bool,
    touches: SmallVec<[Touch; 8]>,
}

impl Walk {
    /// All that it stood on or ran into, in order.
    pub fn touches(&self) -> Touches {
        Touches(self.touches.clone().into_iter())
    }
}

impl<E: Send + Sync> Tick<'_, E> {
    /// Takes a body through this tick as its [`Character`] says: along slopes, up and down steps,
    /// and with the platform that it stands on. Steer the platforms first. Like a
    /// [`slide`](Self::slide), it is done once in a tick.
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// fn hop(hero: Id, tick: &mut Tick) {
    ///     let input = tick.player(0);
    ///     let Some(Body { mut velocity, .. }) = tick.body(hero) else { return };
    ///     velocity.x = 120.0 * input.axis(Action::LEFT, Action::RIGHT);
    ///     velocity.y += 900.0 * TICK_SECONDS;
    ///     if input.pressed(Action::FIRE) && tick.get(hero).is_some_and(Character::is_on_floor) {
    ///         velocity.y = -300.0;
    ///     }
    ///     tick.steer(hero, velocity);
    ///     if tick.walk(hero).is_crushed {
    ///         tick.lose();
    ///     }
    /// }
    /// ```
    ///
    /// # Panics
    /// If the entity has a body but no `Character`.
    #[track_caller]
    pub fn walk(&mut self, id: Id) -> Walk {
        let (Some(entity), Some(body)) = (self.entity(id), self.body(id)) else {
            return Walk::default();
        };
        if self.refuses::<Body>(id) || self.refuses_second_move(id, body.center()) {
            return Walk::default();
        }
        assert!(
            self.has::<Character>(id),
            "only a character can walk: spawn the entity `.with(Character::new(SOLID))`"
        );
        let Some(mut character) = self.get_mut::<Character>(id).cloned() else {
            return Walk::default();
        };
        let (velocity, moved) =
            self.with_physics(|physics| physics.walk(entity, &body, &mut character));
        self.insert(id, character);
        self.set_velocity_unannounced(entity, velocity);
        Walk {
            floor: moved.floor.and_then(|contact| self.touch(&contact)),
            wall: moved.wall.and_then(|contact| self.touch(&contact)),
            ceiling: moved.ceiling.and_then(|contact| self.touch(&contact)),
            is_crushed: moved.is_crushed,
            touches: moved.contacts().iter().filter_map(|contact| self.touch(contact)).collect(),
        }
    }

    /// Lets a character fall at its next [`walk`](Self::walk), if it stands on one-way platforms
    /// alone.
    pub fn drop_through(&mut self, id: Id) {
        if let Some(character) = self.get_mut::<Character>(id) {
            character.drop_through();
        }
    }
}

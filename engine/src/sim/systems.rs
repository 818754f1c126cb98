//! specs systems, for games that are large enough to want them.

use std::any::{TypeId, type_name};
use std::marker::PhantomData;

use smallvec::SmallVec;
use specs::prelude::*;

use super::collisions::Collisions;
use super::components::GameComponent;
use super::fx::Fx;
use super::id::Ids;
use super::physics::Physics;
use super::registry;
use super::resources::{Clock, Difficulty, Events, Field, Tally};
use crate::Rng;
use crate::collision::{Body, Compound};
use crate::input::Input;

/// Runs specs systems, in [`Rules::systems`](super::Rules::systems).
///
/// ```
/// use tama_engine::game::*;
/// use tama_engine::specs::{Join, ReadStorage, System, WriteStorage};
///
/// #[derive(Clone, Debug, Component)]
/// struct Heavy;
///
/// struct Gravity(f32);
///
/// impl<'a> System<'a> for Gravity {
///     type SystemData = (ReadStorage<'a, Heavy>, WriteStorage<'a, Body>);
///
///     fn run(&mut self, (heavy, mut bodies): Self::SystemData) {
///         for (_, body) in (&heavy, &mut bodies).join() {
///             body.velocity.y += self.0 * TICK_SECONDS;
///         }
///     }
/// }
///
/// fn systems(systems: &mut Systems) {
///     systems.run(Gravity(900.0));
/// }
/// ```
pub struct Systems<'w, E = Fx> {
    world: &'w mut World,
    pub(super) has_run: bool,
    event: PhantomData<E>,
}

impl<'w, E> Systems<'w, E> {
    pub(super) fn new(world: &'w mut World) -> Self {
        Self { world, has_run: false, event: PhantomData }
    }

    /// Runs a system now. What it can fetch is listed at [`SystemAccess`].
    ///
    /// # Panics
    /// If it fetches one thing twice, and either time to change it.
    pub fn run<S>(&mut self, mut system: S)
    where
        S: for<'a> System<'a>,
        for<'a> <S as System<'a>>::SystemData: SystemAccess<E>,
    {
        let mut fetches = sealed::Fetches {
            world: self.world,
            system: type_name::<S>(),
            earlier: SmallVec::new(),
        };
        <<S as System<'static>>::SystemData as sealed::Declare<E>>::declare(&mut fetches);
        let changes_compounds = fetches.may_change::<Compound>();
        drop(fetches);
        system.run_now(self.world);
        if changes_compounds {
            Physics::sync_all_compounds(self.world);
        }
        self.has_run = true;
    }
}

/// What a system can fetch, which is all that a snapshot holds. It is one of these, or a tuple of up
/// to eight:
///
/// - `ReadStorage` or `WriteStorage` of any [`GameComponent`];
/// - `Entities`, and [`Collisions`];
/// - `ReadExpect` of [`Clock`], [`Field`], [`Difficulty`], [`Tally`], [`Ids`] or the first player's
///   [`Input`];
/// - `WriteExpect` of [`Rng`], [`Tally`] or the game's [`Events`].
///
/// Anything else belongs in the type that implements `Rules`, which can lend it to the system.
#[diagnostic::on_unimplemented(
    message = "a system cannot fetch `{Self}`, since a snapshot would miss it",
    note = "keep it in the type that implements `Rules`, and give the system a reference to it"
)]
pub trait SystemAccess<E>: sealed::Declare<E> {}

impl<E, D: sealed::Declare<E>> SystemAccess<E> for D {}

mod sealed {
    use super::{SmallVec, TypeId, World, type_name};

    /// What a system has been seen to fetch.
    pub struct Fetches<'w> {
        pub(super) world: &'w mut World,
        pub(super) system: &'static str,
        pub(super) earlier: SmallVec<[Fetch; 16]>,
    }

    pub(super) struct Fetch {
        type_id: TypeId,
        changes: bool,
    }

    impl Fetches<'_> {
        pub(super) fn reads<T: 'static>(&mut self) {
            self.add::<T>(false);
        }

        pub(super) fn changes<T: 'static>(&mut self) {
            self.add::<T>(true);
        }

        pub(super) fn may_change<T: 'static>(&self) -> bool {
            self.earlier.iter().any(|fetch| fetch.changes && fetch.type_id == TypeId::of::<T>())
        }

        fn add<T: 'static>(&mut self, changes: bool) {
            let type_id = TypeId::of::<T>();
            let clashes = |other: &Fetch| other.type_id == type_id && (other.changes || changes);
            assert!(
                !self.earlier.iter().any(clashes),
                "the system `{}` fetches `{}` twice: fetch it once, and note that `Collisions` \
                 already has the bodies, as its field `bodies`",
                self.system,
                type_name::<T>(),
            );
            self.earlier.push(Fetch { type_id, changes });
        }
    }

    pub trait Declare<E> {
        fn declare(fetches: &mut Fetches);
    }
}

use sealed::{Declare, Fetches};

impl<E, T: GameComponent> Declare<E> for ReadStorage<'_, T> {
    fn declare(fetches: &mut Fetches) {
        registry::register::<T>(fetches.world);
        fetches.reads::<T>();
    }
}

impl<E, T: GameComponent> Declare<E> for WriteStorage<'_, T> {
    fn declare(fetches: &mut Fetches) {
        registry::register::<T>(fetches.world);
        fetches.changes::<T>();
    }
}

impl<E> Declare<E> for Entities<'_> {
    fn declare(_: &mut Fetches) {}
}

impl<E> Declare<E> for Collisions<'_> {
    fn declare(fetches: &mut Fetches) {
        fetches.changes::<Body>();
    }
}

impl<E: Send + Sync + 'static> Declare<E> for WriteExpect<'_, Events<E>> {
    fn declare(fetches: &mut Fetches) {
        fetches.changes::<Events<E>>();
    }
}

macro_rules! resources {
    ($wrapper:ident, $verb:ident: $($resource:ty),+) => {$(
        impl<E> Declare<E> for $wrapper<'_, $resource> {
            fn declare(fetches: &mut Fetches) {
                fetches.$verb::<$resource>();
            }
        }
    )+};
}

resources!(ReadExpect, reads: Clock, Field, Difficulty, Tally, Ids, Input);
resources!(WriteExpect, changes: Rng, Tally);

macro_rules! tuples {
    () => {};
    ($first:ident $(, $rest:ident)*) => {
        impl<Event, $first: Declare<Event>, $($rest: Declare<Event>),*> Declare<Event>
            for ($first, $($rest,)*)
        {
            fn declare(fetches: &mut Fetches) {
                $first::declare(fetches);
                $($rest::declare(fetches);)*
            }
        }
        tuples!($($rest),*);
    };
}

tuples!(A, B, C, D, E, F, G, H);

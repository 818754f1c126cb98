//! What [`State::query`](super::State::query) can be asked for.

use specs::prelude::*;

use super::components::{Column, GameComponent};
use super::id::Id;

/// What a query yields for each entity: `&Coin`, an [`Id`], or a tuple of up to five of those, such
/// as `(Id, &Coin, &Body)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a query",
    note = "ask for references to components: `query::<&Coin>()` or `query::<(Id, &Coin, &Body)>()`",
    note = "to change components, use `Tick::each` or `Tick::get_mut`"
)]
pub trait Query: sealed::Fetch {}

impl<Q: sealed::Fetch> Query for Q {}

pub(super) mod sealed {
    use std::any::TypeId;

    use super::{BitSet, Column, Id};

    /// Finds the storage of a type of component.
    #[derive(Clone, Copy)]
    pub struct Finder<'f, 'a>(pub(in crate::sim) &'f dyn Fn(TypeId) -> Option<&'a dyn Column>);

    #[derive(Clone, Copy)]
    pub struct Source<'a>(pub(super) &'a dyn Column);

    pub trait Fetch {
        type Item<'a>;
        /// The storages that it reads, which are looked up once for the whole query.
        type Sources<'a>: Copy;

        /// `None` if no entity has ever had one of the components.
        fn sources<'a>(finder: Finder<'_, 'a>) -> Option<Self::Sources<'a>>;
        /// The entities that have its first component, if it has one.
        fn candidates<'a>(sources: Self::Sources<'a>) -> Option<&'a BitSet>;
        fn fetch<'a>(sources: Self::Sources<'a>, id: Id) -> Option<Self::Item<'a>>;
    }
}

use sealed::{Fetch, Finder, Source};

impl<T: GameComponent> Fetch for &T {
    type Item<'a> = &'a T;
    type Sources<'a> = Source<'a>;

    fn sources<'a>(finder: Finder<'_, 'a>) -> Option<Source<'a>> {
        (finder.0)(std::any::TypeId::of::<T>()).map(Source)
    }

    fn candidates<'a>(source: Self::Sources<'a>) -> Option<&'a BitSet> {
        Some(source.0.mask())
    }

    fn fetch<'a>(source: Self::Sources<'a>, id: Id) -> Option<&'a T> {
        source.0.get(id.index())?.downcast_ref()
    }
}

impl Fetch for Id {
    type Item<'a> = Self;
    type Sources<'a> = ();

    fn sources<'a>(_: Finder<'_, 'a>) -> Option<Self::Sources<'a>> {
        Some(())
    }

    fn candidates<'a>((): Self::Sources<'a>) -> Option<&'a BitSet> {
        None
    }

    fn fetch<'a>((): Self::Sources<'a>, id: Id) -> Option<Self::Item<'a>> {
        Some(id)
    }
}

macro_rules! tuple_query {
    ($($part:ident $place:tt),+) => {
        impl<$($part: Fetch),+> Fetch for ($($part,)+) {
            type Item<'a> = ($($part::Item<'a>,)+);
            type Sources<'a> = ($($part::Sources<'a>,)+);

            fn sources<'a>(finder: Finder<'_, 'a>) -> Option<Self::Sources<'a>> {
                Some(($($part::sources(finder)?,)+))
            }

            fn candidates<'a>(sources: Self::Sources<'a>) -> Option<&'a BitSet> {
                None$(.or($part::candidates(sources.$place)))+
            }

            fn fetch<'a>(
                sources: Self::Sources<'a>,
                id: Id,
            ) -> Option<Self::Item<'a>> {
                Some(($($part::fetch(sources.$place, id)?,)+))
            }
        }
    };
}

tuple_query!(A 0, B 1);
tuple_query!(A 0, B 1, C 2);
tuple_query!(A 0, B 1, C 2, D 3);
tuple_query!(A 0, B 1, C 2, D 3, E 4);

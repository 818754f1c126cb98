//! What [`State::query`](super::State::query) can be asked for.

use std::any::{Any, TypeId};

use specs::prelude::*;

use super::columns::Columns;
use super::components::{Column, Fetched, GameComponent, at_index};
use super::id::Id;
use crate::collision::Body;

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
    use super::{BitSet, Body, Column, Columns, Fetched, Id};

    /// Finds the storage of a type of component.
    #[derive(Clone, Copy)]
    pub struct Finder<'a, 'w> {
        pub(in crate::sim) bodies: &'a Fetched<'w, Body>,
        pub(in crate::sim) columns: &'a Columns<'w>,
    }

    /// Most queries have bodies, which are read with no call through a table.
    #[derive(Clone, Copy)]
    pub struct Source<'a> {
        pub(super) column: &'a dyn Column,
        pub(super) bodies: &'a Fetched<'a, Body>,
    }

    pub trait Fetch {
        type Item<'a>;
        /// The storages that it reads, which are looked up once for the whole query.
        type Sources<'a>: Copy;

        /// `None` if no entity has ever had one of the components.
        fn sources<'a>(finder: Finder<'a, '_>) -> Option<Self::Sources<'a>>;
        /// The entities that have its first component, if it has one.
        fn candidates<'a>(sources: Self::Sources<'a>) -> Option<&'a BitSet>;
        fn fetch<'a>(sources: Self::Sources<'a>, id: Id) -> Option<Self::Item<'a>>;
    }
}

use sealed::{Fetch, Finder, Source};

impl<T: GameComponent> Fetch for &T {
    type Item<'a> = &'a T;
    type Sources<'a> = Source<'a>;

    #[inline]
    fn sources<'a>(finder: Finder<'a, '_>) -> Option<Source<'a>> {
        let Finder { bodies, columns } = finder;
        let is_body = TypeId::of::<T>() == TypeId::of::<Body>();
        let column = if is_body { bodies } else { columns.get(TypeId::of::<T>())? };
        Some(Source { column, bodies })
    }

    #[inline]
    fn candidates<'a>(source: Self::Sources<'a>) -> Option<&'a BitSet> {
        Some(source.column.mask())
    }

    #[inline]
    fn fetch<'a>(source: Self::Sources<'a>, id: Id) -> Option<&'a T> {
        if TypeId::of::<T>() == TypeId::of::<Body>() {
            return (at_index(source.bodies, id.index())? as &dyn Any).downcast_ref();
        }
        source.column.get(id.index())?.downcast_ref()
    }
}

impl Fetch for Id {
    type Item<'a> = Self;
    type Sources<'a> = ();

    #[inline]
    fn sources<'a>(_: Finder<'a, '_>) -> Option<Self::Sources<'a>> {
        Some(())
    }

    #[inline]
    fn candidates<'a>((): Self::Sources<'a>) -> Option<&'a BitSet> {
        None
    }

    #[inline]
    fn fetch<'a>((): Self::Sources<'a>, id: Id) -> Option<Self::Item<'a>> {
        Some(id)
    }
}

macro_rules! tuple_query {
    ($($part:ident $place:tt),+) => {
        impl<$($part: Fetch),+> Fetch for ($($part,)+) {
            type Item<'a> = ($($part::Item<'a>,)+);
            type Sources<'a> = ($($part::Sources<'a>,)+);

            #[inline]
            fn sources<'a>(finder: Finder<'a, '_>) -> Option<Self::Sources<'a>> {
                Some(($($part::sources(finder)?,)+))
            }

            #[inline]
            fn candidates<'a>(sources: Self::Sources<'a>) -> Option<&'a BitSet> {
                None$(.or($part::candidates(sources.$place)))+
            }

            #[inline]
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

//! Where the members of a train are shown.

use tama_engine::level::Piece;
use tama_engine::{Cartridge, Journey, PathEnd, Rect, Vec2};

use super::{Draft, PiecePath};

/// Only so many members are shown in a level, and only those can be clicked.
const MAX_MEMBERS_SHOWN: usize = 1000;

/// A member of the train that is the piece with this index.
pub(crate) struct Member {
    pub train: usize,
    pub center: Vec2,
}

/// The members of the shown trains, apart from those that the pieces themselves stand for.
pub(crate) fn members_of_trains<'a>(
    game: Cartridge,
    draft: &'a Draft,
    is_shown: impl Fn(&Piece) -> bool + 'a,
) -> impl Iterator<Item = Member> + 'a {
    let pieces = if game.train_keys().is_some() { draft.level().pieces() } else { &[] };
    let pieces = pieces.iter().enumerate();
    let members = pieces.flat_map(move |(train, piece)| {
        let places = if is_shown(piece) { member_places(game, piece) } else { None };
        places.into_iter().flatten().map(move |center| Member { train, center })
    });
    members.take(MAX_MEMBERS_SHOWN)
}

/// Where the others are when the last sets out. A train that stays is shown where it does.
fn member_places(game: Cartridge, piece: &Piece) -> Option<Vec<Vec2>> {
    let train = game.train(piece)?;
    let mut course = PiecePath::of(piece)?.course;
    if course.is_empty() || train.speed <= 0.0 {
        return None;
    }
    // The members keep their distances through every pause.
    course.start.pause = 0.0;
    for point in &mut course.points {
        point.pause = 0.0;
    }
    let journey = Journey::new(piece.center(), &course, train.speed);
    let seconds = |members: u32| members as f32 * train.interval;
    if course.end == PathEnd::Stay {
        let stop = |ahead| journey.behind(seconds(ahead)).at(f32::INFINITY);
        return Some((0..train.count).map(stop).collect());
    }
    let place = |behind| journey.after(seconds(behind));
    Some((1..train.count).map(place).collect())
}

/// The index of the train that has a member at this point.
pub(super) fn train_at(
    game: Cartridge,
    draft: &Draft,
    point: Vec2,
    is_shown: impl Fn(&Piece) -> bool,
) -> Option<usize> {
    let pieces = draft.level().pieces();
    let is_hit = |it: &Member| Rect::centered(it.center, pieces[it.train].size()).contains(point);
    Some(members_of_trains(game, draft, is_shown).filter(is_hit).last()?.train)
}

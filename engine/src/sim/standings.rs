//! The points of the sides of a match.

use std::fmt::{self, Display};

use super::resources::MAX_PLAYERS;
use crate::language::{tr, tr_args};

/// The points of each side of a match, from [`Rules::standings`](super::Rules::standings). It is
/// shown as "5 : 3".
///
/// ```
/// # use tama_engine::game::Standings;
/// assert_eq!(Standings::new(&[3, 5]).leader(), Some(1));
/// assert_eq!(Standings::new(&[4, 4]).leader(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standings {
    points: [u32; MAX_PLAYERS],
    sides: usize,
}

impl Standings {
    /// Each side has the number of its player. Those past [`MAX_PLAYERS`] are left out.
    pub fn new(points: &[u32]) -> Self {
        let sides = points.len().min(MAX_PLAYERS);
        let mut standings = Self { points: [0; MAX_PLAYERS], sides };
        standings.points[..sides].copy_from_slice(&points[..sides]);
        standings
    }

    /// Those of each side.
    pub fn points(&self) -> &[u32] {
        &self.points[..self.sides]
    }

    /// The side that has more points than any other. With none, the match is drawn.
    pub fn leader(&self) -> Option<usize> {
        let most = self.points().iter().max()?;
        let mut leaders = (0..self.sides).filter(|&side| self.points[side] == *most);
        let first = leaders.next();
        if leaders.next().is_some() { None } else { first }
    }

    /// What a side is called when so many play: "Player 1", or "Computer" if the rules play it.
    pub fn name_of(side: usize, players: usize) -> impl Display {
        fmt::from_fn(move |out| {
            if side < players {
                tr_args!("Player {number}", number = side + 1).fmt(out)
            } else {
                out.write_str(tr("Computer"))
            }
        })
    }
}

impl Display for Standings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, points) in self.points().iter().enumerate() {
            if side > 0 {
                formatter.write_str(" : ")?;
            }
            write!(formatter, "{points}")?;
        }
        Ok(())
    }
}

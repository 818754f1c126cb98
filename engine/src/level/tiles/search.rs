//! The cheapest way across a grid.

use glam::IVec2;
use pathfinding::directed::astar::astar;

use super::tile::NEIGHBORS;
use super::{Tile, TileGrid};

/// Lengths are whole numbers, so that equal ways are equal on every machine. 99/70 is nearly √2.
const STRAIGHT: u64 = 70;
const DIAGONAL: u64 = 99;

/// The steps that a [path](TileGrid::path) may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// Also diagonally, but never past the corner of a closed cell.
    Eight,
}

impl Moves {
    /// The length of the way across open ground.
    fn length(self, offset: IVec2) -> u64 {
        let long = u64::from(offset.abs().max_element().unsigned_abs());
        let short = u64::from(offset.abs().min_element().unsigned_abs());
        match self {
            Self::Four => STRAIGHT * (long + short),
            Self::Eight => STRAIGHT * (long - short) + DIAGONAL * short,
        }
    }
}

impl TileGrid {
    /// The cheapest way from one cell to another within the field, with both ends, for games that
    /// move from cell to cell. A body finds its way with [`State::path`](crate::sim::State::path).
    ///
    /// `cost` says how slow it is to enter a cell, from 1 up, or gives `None` for one that is closed.
    /// If there is no way, every cell that can be reached is looked at first; close those that are
    /// too far to matter.
    ///
    /// ```
    /// use tama_engine::game::*;
    ///
    /// const WALL: Tile = Tile::new('#', "wall", "In the way.");
    /// const MAZE: TileLayer = TileLayer::new("maze", 32.0, &[WALL]);
    ///
    /// fn next_step(from: IVec2, to: IVec2, state: &State) -> Option<IVec2> {
    ///     let cost = |_, tile: Option<&Tile>| tile.is_none().then_some(1);
    ///     state.tiles(&MAZE).path(from, to, Moves::Four, cost)?.get(1).copied()
    /// }
    /// ```
    pub fn path(
        &self,
        from: IVec2,
        to: IVec2,
        moves: Moves,
        mut cost: impl FnMut(IVec2, Option<&Tile>) -> Option<u32>,
    ) -> Option<Vec<IVec2>> {
        let is_inside = |cell: IVec2| cell.min_element() >= 0 && cell.cmplt(self.size()).all();
        let mut cost_of = |cell| if is_inside(cell) { cost(cell, self.get(cell)) } else { None };
        if !is_inside(from) || (from != to && cost_of(to).is_none()) {
            return None;
        }
        let step = |cell: IVec2, offset: IVec2| {
            if offset.x != 0 && offset.y != 0 {
                cost_of(cell + offset.with_y(0))?;
                cost_of(cell + offset.with_x(0))?;
            }
            cost_of(cell + offset)
        };
        shortest_path(from, to, moves, step, |cell| cell == to)
    }
}

/// A* from a point of a lattice to one near `towards` that `is_goal`. `step` gives the cost of going
/// from a point by an offset, or `None` if that cannot be done.
pub(crate) fn shortest_path(
    from: IVec2,
    towards: IVec2,
    moves: Moves,
    mut step: impl FnMut(IVec2, IVec2) -> Option<u32>,
    mut is_goal: impl FnMut(IVec2) -> bool,
) -> Option<Vec<IVec2>> {
    let successors = |&point: &IVec2| {
        let mut found = arrayvec::ArrayVec::<_, 8>::new();
        for offset in NEIGHBORS {
            let is_diagonal = offset.x != 0 && offset.y != 0;
            if (moves == Moves::Eight || !is_diagonal)
                && let Some(cost) = step(point, offset)
            {
                found.push((point + offset, u64::from(cost.max(1)) * moves.length(offset)));
            }
        }
        found
    };
    let estimate = |&point: &IVec2| moves.length(towards - point);
    let (path, _cost) = astar(&from, successors, estimate, |&point| is_goal(point))?;
    Some(path)
}

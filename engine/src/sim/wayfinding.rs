//! How a body finds its way round what is in the way.

use glam::{IVec2, Vec2};

use super::state::State;
use crate::Rect;
use crate::collision::{Layers, Shape, ShapeKind};
use crate::level::Moves;
use crate::level::tiles::shortest_path;

/// A sweep that only grazes a wall hits it, so a search is made with a shape that is smaller by so
/// many pixels all round. It is more than `f32` loses at the far end of the largest field.
const CLEARANCE: f32 = 1.0 / 64.0;

fn shrunk(shape: &Shape) -> Shape {
    let size = (shape.size() - 2.0 * CLEARANCE).max(Vec2::ZERO);
    let corners = shape.with_angle(0.0).at(Vec2::ZERO).corners();
    let smaller = match shape.kind() {
        ShapeKind::Rect => Some(Shape::rect(Vec2::ZERO, size)),
        ShapeKind::Circle | ShapeKind::Ellipse => Some(Shape::ellipse(Vec2::ZERO, size)),
        ShapeKind::Capsule => {
            Some(Shape::capsule(corners[0], corners[1], (shape.radius() - CLEARANCE).max(0.0)))
        }
        _ => Shape::polygon(&Vec::from_iter(corners.iter().map(|it| it * size / shape.size()))),
    };
    smaller.map_or(*shape, |smaller| smaller.with_angle(shape.angle()).at(shape.center()))
}

/// The points that a search may stand on.
#[derive(Clone, Copy)]
struct Lattice {
    spacing: Vec2,
    origin: Vec2,
}

impl Lattice {
    /// A shape that needs an even number of cells fits a passage only if it keeps to their corners.
    fn for_shape(shape: &Shape, cell_size: Vec2) -> Self {
        let spacing = cell_size.max(Vec2::ONE);
        let cells = (shape.bounds().size() / spacing).ceil().max(Vec2::ONE);
        Self { spacing, origin: cells % 2.0 * spacing * 0.5 }
    }

    fn point(self, node: IVec2) -> Vec2 {
        self.origin + node.as_vec2() * self.spacing
    }

    fn nearest(self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.spacing).round().as_ivec2()
    }
}

/// One shape among its obstacles.
struct Search<'s, 'w> {
    state: &'s State<'w>,
    shape: Shape,
    obstacles: Layers,
    lattice: Lattice,
}

impl State<'_> {
    /// A short way within the field for a shape to reach a goal, round all that is on these layers:
    /// tiles, doors and any other bodies, though its own must not be among them. It is the points
    /// to head for in turn, and the shape can slide straight from each to the next.
    ///
    /// The last is the goal or, if the shape does not fit there, a point close by that sees it. The
    /// search is on a grid with cells of this size, usually that of the tiles, so it can miss a
    /// gap between slanted walls that only smaller cells lead through. If there is no way, it looks
    /// at every cell that can be reached, so ask a few times a second and not in every tick.
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// # const SOLID: Layer = Layer::new(0);
    /// fn heading(hunter: &Shape, prey: Vec2, state: &State) -> Option<Vec2> {
    ///     let way = state.path(hunter, prey, SOLID, vec2(32.0, 32.0))?;
    ///     (way[0] - hunter.center()).try_normalize()
    /// }
    /// ```
    pub fn path(
        &self,
        shape: &Shape,
        goal: Vec2,
        obstacles: impl Into<Layers>,
        cell_size: Vec2,
    ) -> Option<Vec<Vec2>> {
        if !(goal.is_finite() && shape.center().is_finite() && cell_size.is_finite()) {
            return None;
        }
        let shape = shrunk(shape);
        let lattice = Lattice::for_shape(&shape, cell_size);
        let search = Search { state: self, shape, obstacles: obstacles.into(), lattice };
        if !self.field().contains(goal) || !search.is_empty(&Shape::circle(goal, 0.0)) {
            return None;
        }
        if search.can_go(shape.center(), goal) {
            return Some(vec![goal]);
        }
        let mut points = search.across_lattice(goal)?;
        if points.last().is_some_and(|&last| last != goal && search.can_go(last, goal)) {
            points.push(goal);
        }
        Some(search.straightened(&points))
    }
}

impl Search<'_, '_> {
    fn across_lattice(&self, goal: Vec2) -> Option<Vec<Vec2>> {
        let lattice = self.lattice;
        let size = self.shape.bounds().size();
        // One question settles all eight steps from a point in the open, which most points are.
        let mut latest: Option<(IVec2, bool)> = None;
        let step = |node: IVec2, offset: IVec2| {
            let from = lattice.point(node);
            let to = lattice.point(node + offset);
            let is_in_the_open = match latest {
                Some((asked, answer)) if asked == node => answer,
                _ => {
                    let around = self.shape.at(from).bounds();
                    self.is_empty(&Shape::rect(around.center(), size + lattice.spacing * 2.0))
                }
            };
            latest = Some((node, is_in_the_open));
            let is_open = is_in_the_open || self.can_go(from, to);
            (is_open && self.state.field().contains(to)).then_some(1)
        };
        let close_by = Rect::centered(goal, size + lattice.spacing * 2.0);
        let is_goal = |node| {
            let point = lattice.point(node);
            close_by.contains(point)
                && self.state.raycast(point, goal - point, self.obstacles).is_none()
        };
        let nodes =
            shortest_path(self.entry()?, lattice.nearest(goal), Moves::Eight, step, is_goal)?;
        Some(nodes.into_iter().map(|node| lattice.point(node)).collect())
    }

    /// The nearest point of the lattice that the shape can go straight to.
    fn entry(&self) -> Option<IVec2> {
        let start = self.shape.center();
        let nearest = self.lattice.nearest(start);
        let mut around: [IVec2; 9] = std::array::from_fn(|index| {
            nearest.saturating_add(IVec2::new(index as i32 % 3, index as i32 / 3) - 1)
        });
        let distance = |node: &IVec2| self.lattice.point(*node).distance_squared(start);
        around.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        around.into_iter().find(|&node| {
            let point = self.lattice.point(node);
            self.state.field().contains(point) && self.can_go(start, point)
        })
    }

    /// Leaves out each point that the shape can go straight past.
    fn straightened(&self, points: &[Vec2]) -> Vec<Vec2> {
        let mut kept = Vec::new();
        let mut from = self.shape.center();
        for pair in points.windows(2) {
            if !self.can_go(from, pair[1]) {
                from = pair[0];
                kept.push(from);
            }
        }
        kept.extend(points.last());
        kept
    }

    fn can_go(&self, from: Vec2, to: Vec2) -> bool {
        self.state.sweep(&self.shape.at(from), to - from, self.obstacles).is_none()
    }

    fn is_empty(&self, region: &Shape) -> bool {
        self.state.overlapping(region, self.obstacles).len() == 0
    }
}

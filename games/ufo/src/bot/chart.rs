//! How the bot finds a way through terrain. A dodge looks less than a second ahead, which would leave
//! it in a dead end between rocks, or on the wrong side of a gap.

use tama_engine::game::*;

use super::grid::{Cells, Grid, Neighbours};
use super::terrain::Terrain;
use crate::ship;

/// It plans at the first of these shares of its speed, to have some to spare for dodging. The second
/// is for when that is too slow.
const EASY_PACE: f32 = 0.68;
const FULL_PACE: f32 = 0.92;

/// In a small field, steps are short, and it plans no more than so many.
const MAX_STEPS: usize = 100;

/// It has so many steps to get out of the clearance around an obstacle.
const ESCAPE_STEPS: usize = 2;

/// The danger of a move that touches an obstacle, and of one after which that cannot be avoided.
const CRASH_DANGER: f32 = 6.0;
const DEAD_END_DANGER: f32 = 1.5;

/// It heads for where its route has it after at least so many steps.
const WAYPOINT_STEPS: usize = 3;

/// It does not wait where an obstacle will be within so many seconds, if it has a choice.
const CALM_SECONDS: f32 = 0.9;

/// Getting one cell nearer to the goal is worth so many steps of time.
const STEPS_PER_CELL: f32 = 8.0;

/// Where the ship can be, at each step of the next few seconds.
pub(super) struct Chart {
    grid: Grid,
    ship: Vec2,
    step_seconds: f32,
    /// Clear of every obstacle.
    free: Vec<Cells>,
    /// Those of them that the ship can get to. They end early if it cannot last to the horizon.
    reachable: Vec<Cells>,
    /// Those of them from which it can last as long as from anywhere that it can get to.
    safe: Vec<Cells>,
}

impl Chart {
    pub(super) fn new(terrain: &Terrain, ship: Vec2, airspace: Rect, horizon: f32) -> Self {
        let easy = Self::at_pace(terrain, ship, airspace, horizon, EASY_PACE);
        if easy.can_last() {
            return easy;
        }
        Self::at_pace(terrain, ship, airspace, horizon, FULL_PACE)
    }

    fn at_pace(terrain: &Terrain, ship: Vec2, airspace: Rect, horizon: f32, pace: f32) -> Self {
        let grid = Grid::over(airspace);
        let step_seconds = grid.pitch() / (ship::SPEED * pace);
        let steps = ((horizon / step_seconds) as usize).clamp(1, MAX_STEPS);
        let free_at = |step| terrain.free_cells(&grid, step as f32 * step_seconds);
        let free: Vec<Cells> = (0..=steps).map(free_at).collect();

        let mut reachable = Vec::with_capacity(free.len());
        reachable.push(Cells::only(grid.cell_at(ship)));
        for (step, free) in free.iter().enumerate().skip(1) {
            let around = reachable[step - 1].spread(neighbours(step));
            let next = around.and(free);
            if !next.is_empty() {
                reachable.push(next);
            } else if step <= ESCAPE_STEPS {
                reachable.push(around.and(&grid.all()));
            } else {
                break;
            }
        }

        let mut safe = free[..reachable.len()].to_vec();
        for step in (1..safe.len()).rev() {
            safe[step - 1] = safe[step - 1].and(&safe[step].spread(neighbours(step)));
        }
        Self { grid, ship, step_seconds, free, reachable, safe }
    }

    /// The danger of flying at a velocity for so many seconds.
    pub(super) fn danger(&self, velocity: Vec2, seconds: f32) -> f32 {
        let steps = self.steps_in(seconds).min(self.safe.len() - 1);
        let danger_at = |step: usize| {
            let flown = velocity * (step as f32 * self.step_seconds).min(seconds);
            let cell = self.grid.cell_at(self.ship + flown);
            if !self.free[step].has(cell) {
                CRASH_DANGER
            } else if !self.safe[step].has(cell) {
                DEAD_END_DANGER
            } else {
                0.0
            }
        };
        (1..=steps).map(danger_at).sum::<f32>() / steps.max(1) as f32
    }

    /// Where to head for next: the goal itself if the way there is clear, and otherwise a place on
    /// the route that comes nearest to it.
    pub(super) fn waypoint(&self, goal: Vec2, decision_seconds: f32) -> Vec2 {
        let goal = self.calm_place_near(goal);
        let ahead = self.steps_in(decision_seconds).max(WAYPOINT_STEPS);
        let seconds =
            (goal.distance(self.ship) / ship::SPEED).max(ahead as f32 * self.step_seconds);
        if self.danger((goal - self.ship) / seconds, seconds) == 0.0 {
            return goal;
        }

        let goal = self.grid.cell_at(goal);
        let nearest_at =
            |step: usize| Some((step, self.reachable[step].and(&self.safe[step]).nearest(goal)?));
        let cost = |(step, cell): &(usize, IVec2)| {
            (*cell - goal).as_vec2().length() * STEPS_PER_CELL + *step as f32
        };
        let ends = (ahead.min(self.safe.len() - 1)..self.safe.len()).filter_map(nearest_at);
        let Some((last, mut cell)) = ends.min_by(|a, b| cost(a).total_cmp(&cost(b))) else {
            return self.ship;
        };
        // Going backwards, it stays where it can, so that the route sets out at once.
        for step in (ahead..last).rev() {
            cell = self.reachable[step].nearest(cell).unwrap_or(cell);
        }
        self.grid.center_of(cell)
    }

    /// A ship that cannot last keeps to its goal, which may be to shoot a pylon in time.
    fn calm_place_near(&self, goal: Vec2) -> Vec2 {
        if !self.can_last() {
            return goal;
        }
        let last = self.steps_in(CALM_SECONDS).min(self.safe.len() - 1);
        let calm =
            self.safe[..last].iter().fold(self.reachable[last].and(&self.safe[last]), Cells::and);
        let cell = self.grid.cell_at(goal);
        if self.safe[..=last].iter().all(|safe| safe.has(cell)) {
            return goal;
        }
        calm.nearest(cell).map_or(goal, |cell| self.grid.center_of(cell))
    }

    /// Whether the ship has a way to the horizon.
    fn can_last(&self) -> bool {
        self.reachable.len() == self.free.len()
    }

    fn steps_in(&self, seconds: f32) -> usize {
        (seconds / self.step_seconds).ceil() as usize
    }
}

fn neighbours(step: usize) -> Neighbours {
    if step.is_multiple_of(2) { Neighbours::Four } else { Neighbours::Eight }
}

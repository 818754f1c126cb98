//! The cameras that the rules direct. They move with each tick and are kept in snapshots, so any
//! moment always looks the same. The rules cannot read them, so they never change how a game plays.

use std::f32::consts::{PI, TAU};

use arrayvec::ArrayVec;
use glam::Vec2;
use specs::prelude::*;

use super::id::{Id, Ids};
use super::resources::MAX_PLAYERS;
use super::shot::{Pose, Shot};
use super::time::TICK_SECONDS;
use crate::Rect;
use crate::collision::Body;

/// That of a new level.
const DEFAULT_SIZE: Vec2 = Vec2::new(640.0, 480.0);

const DEFAULT_SMOOTHING_SECONDS: f32 = 0.12;

/// The look-ahead swings round this slowly, so that a tap on a key does not jerk the view.
const LEAD_SMOOTHING_SECONDS: f32 = 0.35;

/// As a share of the view.
const MAX_LEAD: f32 = 0.35;

/// A camera keeps pace with its target if their speeds differ by less than this share.
const PACE_TOLERANCE: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
enum Target {
    Point(Vec2),
    Entity(Id),
}

/// What a player sees of the level, from [`Tick::camera`](super::Tick::camera). Each setting lasts
/// until it is changed, and one that is not finite is ignored.
///
/// ```
/// # use tama_engine::game::*;
/// fn watch(hero: Id, tick: &mut Tick) {
///     tick.camera(0).follow(hero).size(vec2(320.0, 180.0)).dead_zone(vec2(24.0, 48.0));
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GameCamera {
    target: Target,
    size: Vec2,
    zoom: f32,
    angle: f32,
    smoothing_seconds: f32,
    dead_zone: Vec2,
    look_ahead_seconds: Vec2,
    limits: Option<Rect>,
    must_cut: bool,
    /// The middle of the dead zone.
    focus: Vec2,
    lead: Vec2,
    /// At the start of the latest tick, and at its end.
    before: Pose,
    now: Pose,
}

impl GameCamera {
    fn new(field: Rect) -> Self {
        let center = field.center();
        let pose = Pose { center, target: center, zoom: 1.0, angle: 0.0 };
        Self {
            target: Target::Point(center),
            size: DEFAULT_SIZE.min(field.size()),
            zoom: 1.0,
            angle: 0.0,
            smoothing_seconds: DEFAULT_SMOOTHING_SECONDS,
            dead_zone: Vec2::ZERO,
            look_ahead_seconds: Vec2::ZERO,
            limits: Some(field),
            must_cut: true,
            focus: center,
            lead: Vec2::ZERO,
            before: pose,
            now: pose,
        }
    }

    /// Follows an entity's body. If that goes, it stays where the body was.
    pub fn follow(&mut self, id: Id) -> &mut Self {
        self.target = Target::Entity(id);
        self
    }

    /// Moves to a point, and follows nothing.
    pub fn look_at(&mut self, point: Vec2) -> &mut Self {
        if point.is_finite() {
            self.target = Target::Point(point);
        }
        self
    }

    /// Shows at least this much of the level, which is otherwise 640×480 or all of a smaller field.
    pub fn size(&mut self, size: Vec2) -> &mut Self {
        if size.is_finite() {
            self.size = size.max(Vec2::ONE);
        }
        self
    }

    /// Makes everything so many times larger.
    pub fn zoom(&mut self, factor: f32) -> &mut Self {
        if factor.is_finite() {
            self.zoom = factor.max(1e-3);
        }
        self
    }

    /// Turns clockwise to this angle, the shorter way round. What is turned by the same angle is
    /// then upright on the screen.
    pub fn turn(&mut self, radians: f32) -> &mut Self {
        if radians.is_finite() {
            self.angle = radians;
        }
        self
    }

    /// Trails by so many seconds as it moves, zooms and turns. It is otherwise 0.12, and 0 is rigid.
    pub fn smoothing(&mut self, seconds: f32) -> &mut Self {
        if seconds.is_finite() {
            self.smoothing_seconds = seconds.max(0.0);
        }
        self
    }

    /// Stands still while its target is in a box of this size in the middle.
    pub fn dead_zone(&mut self, size: Vec2) -> &mut Self {
        if size.is_finite() {
            self.dead_zone = size.max(Vec2::ZERO);
        }
        self
    }

    /// Looks at where the body that it follows will be in so many seconds, across and down.
    pub fn look_ahead(&mut self, seconds: Vec2) -> &mut Self {
        if seconds.is_finite() {
            self.look_ahead_seconds = seconds;
        }
        self
    }

    /// Stays inside this area, such as a room, in place of the field.
    pub fn keep_inside(&mut self, area: Rect) -> &mut Self {
        if area.size().is_finite() {
            self.limits = Some(area);
        }
        self
    }

    /// May look beyond the field.
    pub fn unlimited(&mut self) -> &mut Self {
        self.limits = None;
        self
    }

    /// Jumps at the end of this tick to where it is going. It also does when it is new, and when its
    /// target leaps by more than the view's size.
    pub fn cut(&mut self) -> &mut Self {
        self.must_cut = true;
        self
    }

    fn advance(&mut self, body: Option<&Body>) {
        let target = match (self.target, body) {
            (Target::Point(point), _) => point,
            (Target::Entity(_), Some(body)) if body.center().is_finite() => body.center(),
            (Target::Entity(_), _) => self.now.target,
        };
        let has_leapt = (target - self.now.target).abs().cmpgt(self.size / self.now.zoom).any();
        let is_cut = std::mem::take(&mut self.must_cut) || has_leapt;
        if is_cut {
            self.focus = target;
            self.lead = Vec2::ZERO;
            self.now = Pose { center: target, target, zoom: self.zoom, angle: self.angle };
        }
        self.before = self.now;

        let share = share_per_tick(self.smoothing_seconds);
        self.now.target = target;
        self.now.zoom = approach(self.now.zoom, self.zoom, share);
        // Whole turns are taken out, so that it goes the shorter way and can arrive exactly.
        let whole_turns = ((self.angle - self.now.angle + PI) / TAU).floor();
        self.before.angle += whole_turns * TAU;
        self.now.angle = approach(self.before.angle, self.angle, share);

        let view = self.size / self.now.zoom;
        let velocity = body.map(|body| body.velocity).filter(|velocity| velocity.is_finite());
        let lead = velocity.unwrap_or_default() * self.look_ahead_seconds;
        let lead = lead.clamp(-view * MAX_LEAD, view * MAX_LEAD);
        self.lead = self.lead.lerp(lead, share_per_tick(LEAD_SMOOTHING_SECONDS));
        self.focus = self.focus.clamp(target - self.dead_zone / 2.0, target + self.dead_zone / 2.0);
        let goal = self.shot(1.0).within_limits(self.focus + self.lead, view);
        self.now.center.x = approach(self.now.center.x, goal.x, share);
        self.now.center.y = approach(self.now.center.y, goal.y, share);
        if is_cut {
            self.now.center = goal;
            self.before = self.now;
        }
    }

    /// What it shows a share of the way through the latest tick.
    fn shot(&self, share: f32) -> Shot {
        let moved = self.now.center - self.before.center;
        let target_moved = self.now.target - self.before.target;
        let keeps_pace = (moved - target_moved).abs().cmplt(target_moved.abs() * PACE_TOLERANCE);
        let pose = self.before.lerp(self.now, share);
        Shot { pose, size: self.size, limits: self.limits, keeps_pace, is_directed: true }
    }
}

/// How much of the way to its goal a value goes in a tick, to trail it by so many seconds.
fn share_per_tick(seconds: f32) -> f32 {
    TICK_SECONDS / (seconds + TICK_SECONDS)
}

/// Goes a share of the way to a goal, and arrives when the rest is too small to see.
fn approach(value: f32, goal: f32, share: f32) -> f32 {
    let rest = (value - goal) * (1.0 - share);
    if rest.abs() < 1e-4 { goal } else { goal + rest }
}

/// A simulation's cameras. With none, the whole field is shown.
#[derive(Clone, Default)]
pub(crate) struct Cameras(ArrayVec<GameCamera, MAX_PLAYERS>);

impl Cameras {
    /// Makes it, and any before it, if need be.
    pub(super) fn get_or_add(&mut self, number: usize, field: Rect) -> &mut GameCamera {
        assert!(number < MAX_PLAYERS, "there is no camera {number}: they count from 0 to 3");
        while self.0.len() <= number {
            self.0.push(GameCamera::new(field));
        }
        &mut self.0[number]
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Moves each camera, once the bodies have moved.
    pub(super) fn end_tick(world: &World) {
        for camera in &mut world.fetch_mut::<Self>().0 {
            let bodies = world.read_storage::<Body>();
            let entity = match camera.target {
                Target::Entity(id) => world.fetch::<Ids>().entity(id, &world.entities()),
                Target::Point(_) => None,
            };
            camera.advance(entity.and_then(|entity| bodies.get(entity)));
        }
    }

    pub(crate) fn shots(&self, share: f32) -> impl Iterator<Item = Shot> {
        self.0.iter().map(move |camera| camera.shot(share))
    }
}

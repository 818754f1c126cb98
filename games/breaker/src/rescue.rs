//! Bringing a trapped ball back to the paddle.

use tama_engine::prelude::*;

use crate::ball::{self, Ball};
use crate::blocks::Block;
use crate::event::Event;
use crate::paddle::Paddle;
use crate::rebound::FLATTEST;
use crate::tracks::Track;
use crate::warp::Warp;

/// A ball that has got nowhere for this many seconds heads for any block that it can see. It may be
/// the only ball that can get to that block, so this comes before the rescue.
const GUIDE_AFTER_SECONDS: f32 = 12.0;

/// A placed ball may never have had a way to the paddle. One that came from there usually has a way
/// back, and may be deep in a maze that was hard to enter, so it gets more time.
const RESCUE_PLACED_AFTER_SECONDS: f32 = 20.0;
const RESCUE_PLAYED_AFTER_SECONDS: f32 = 45.0;

/// A slower ball is given no more time than one of this many pixels a second.
const SLOWEST_SPEED: f32 = 60.0;

/// A ball's flight since it last left the paddle or wore a block down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wandering {
    since: u32,
    patience_seconds: f32,
    /// The least and the greatest `y` that it has had.
    top: f32,
    bottom: f32,
}

impl Wandering {
    pub(crate) fn placed(at: Vec2) -> Self {
        Self { since: 0, patience_seconds: RESCUE_PLACED_AFTER_SECONDS, top: at.y, bottom: at.y }
    }

    pub(crate) fn leave_paddle(&mut self, now: u32, at: Vec2) {
        self.patience_seconds = RESCUE_PLAYED_AFTER_SECONDS;
        self.restart(now, at);
    }

    pub(crate) fn restart(&mut self, now: u32, at: Vec2) {
        self.since = now;
        self.top = at.y;
        self.bottom = at.y;
    }

    pub(crate) fn needs_guide(&self, now: u32) -> bool {
        now - self.since >= ticks(GUIDE_AFTER_SECONDS)
    }

    fn visit(&mut self, at: Vec2) {
        self.top = self.top.min(at.y);
        self.bottom = self.bottom.max(at.y);
    }

    fn is_trapped(&self, now: u32, speed: f32) -> bool {
        // In a tall field, or at a low speed, a free ball may take long to go up and come down.
        let slowest_climb = speed.max(SLOWEST_SPEED) * libm::sinf(FLATTEST);
        let round_trip_seconds = 2.0 * (self.bottom - self.top) / slowest_climb;
        now - self.since >= ticks(self.patience_seconds.max(round_trip_seconds))
    }
}

#[derive(SystemData)]
pub(crate) struct Lookout<'a> {
    balls: WriteStorage<'a, Ball>,
    bodies: WriteStorage<'a, Body>,
    blocks: ReadStorage<'a, Block>,
    tracks: ReadStorage<'a, Track>,
    warp: WriteExpect<'a, Warp>,
    events: WriteExpect<'a, Events<Event>>,
    rng: WriteExpect<'a, Rng>,
    paddle: ReadExpect<'a, Paddle>,
    field: ReadExpect<'a, Field>,
    clock: ReadExpect<'a, Clock>,
}

impl Lookout<'_> {
    /// Whether any breakable block is in the field, or may glide into it.
    fn has_blocks_in_play(&self) -> bool {
        let mut blocks = (&self.blocks, &self.bodies, self.tracks.maybe()).join();
        blocks.any(|(block, body, track)| {
            let may_be_met = track.is_some() || self.field.touches(body.shape.bounds());
            block.sort.is_breakable() && may_be_met
        })
    }

    fn rescue(&mut self, entity: Entity, from: Vec2) {
        let Some(&paddle) = self.bodies.get(self.paddle.entity) else { return };
        let (ball, body) = ball::on_paddle(&paddle, true, *self.clock, &mut self.rng);
        self.events.push(Event::BallRescued { x: from.x, y: from.y, to: body.center() });
        self.balls.insert(entity, ball).ok();
        self.bodies.insert(entity, body).ok();
    }
}

pub(crate) struct Rescue;

impl<'a> System<'a> for Rescue {
    type SystemData = (Entities<'a>, Lookout<'a>);

    fn run(&mut self, (entities, mut lookout): Self::SystemData) {
        let now = lookout.clock.ticks();
        let mut trapped = Vec::new();
        for (entity, ball, body) in (&entities, &mut lookout.balls, &lookout.bodies).join() {
            ball.wandering.visit(body.center());
            if ball.hold.is_none() && ball.wandering.is_trapped(now, ball.speed) {
                ball.wandering.restart(now, body.center());
                trapped.push((entity, body.center()));
            }
        }
        if trapped.is_empty() {
            return;
        }
        lookout.warp.note_help(now);
        // With nothing to break, a freed ball could only be lost. The warp is the way on.
        if lookout.has_blocks_in_play() {
            for (entity, at) in trapped {
                lookout.rescue(entity, at);
            }
        }
    }
}

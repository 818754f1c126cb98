//! A level that scrolls does so as it is cleared: the field goes on until the next block to break
//! is near its back.

use tama_engine::game::*;

use crate::ball::Ball;
use crate::block::Block;
use crate::blocks::Blocks;
use crate::bosses::Bosses;
use crate::event::Event;
use crate::tracks::Track;

/// Going up, the lowest block to break is kept so many pixels above the bottom of the field.
/// Going right, the leftmost is kept so many from the left wall.
const ROOM_BELOW: f32 = 220.0;
const ROOM_BESIDE: f32 = 80.0;

/// What cannot be broken crumbles when all of it is so near the bottom, or the left wall, so that
/// it never runs into the paddle or pins a ball.
const CRUMBLE_HEIGHT: f32 = 90.0;
const CRUMBLE_WIDTH: f32 = 60.0;

/// The field stands still while a ball is in flight so many pixels from its bottom, so that the
/// paddle does not move under a player who is about to hit it.
const STILL_HEIGHT: f32 = 110.0;

/// With many balls one is always near, so it waits no longer than this.
const LONGEST_WAIT_TICKS: u32 = ticks(2.0);

#[derive(Clone, Debug, Default)]
pub(crate) struct Scrolling {
    /// How far the field may go.
    limit: f32,
    /// The counts of blocks for which that was found.
    found_for: Option<Counts>,
    /// For how long a ball has been near the paddle.
    ticks_waited: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Counts {
    standing: u32,
    broken: u32,
    bosses: usize,
}

impl Scrolling {
    pub(crate) fn update(&mut self, tick: &mut Tick<Event>, blocks: &Blocks, bosses: &Bosses) {
        let Some(scroll) = tick.scroll() else { return };
        let Blocks { standing, broken, .. } = *blocks;
        let counts = Some(Counts { standing, broken, bosses: bosses.unbeaten().count() });
        if self.found_for != counts {
            self.found_for = counts;
            self.limit = find_limit(tick, scroll, bosses);
        }
        self.ticks_waited = if is_ball_near_paddle(tick) { self.ticks_waited + 1 } else { 0 };
        if self.ticks_waited == 0 || self.ticks_waited > LONGEST_WAIT_TICKS {
            tick.scroll_until(self.limit);
        }
        if tick.field_velocity() != Vec2::ZERO {
            crumble_what_is_passed(tick, scroll);
        }
    }
}

fn find_limit(state: &State, scroll: Scroll, bosses: &Bosses) -> f32 {
    let room = if scroll.is_upwards() { ROOM_BELOW } else { ROOM_BESIDE };
    let blocks = state.query::<(Id, &Block, &Body)>();
    let breakable = blocks.filter(|(_, block, _)| block.block_type.is_breakable());
    let areas = breakable.map(|(id, _, body)| range_of(state, id, body));
    let lairs = bosses.unbeaten().map(|boss| boss.piece(state).bounds());
    let nearest = areas.chain(lairs).map(|area| scroll.distance_to(area)).fold(f32::MAX, f32::min);
    // However small the screen, the block comes into it.
    nearest + (scroll.screen_length() - room).max(scroll.screen_length() / 2.0)
}

/// All that a block covers as it moves.
fn range_of(state: &State, id: Id, body: &Body) -> Rect {
    let bounds = body.shape.bounds();
    let Some(track) = state.piece(id).and_then(Track::of) else { return bounds };
    let cover = track.cover(body.shape).bounds();
    let places =
        track.offsets().map(|offset| Rect::centered(cover.center() + offset, cover.size()));
    places.fold(bounds, Rect::union)
}

fn is_ball_near_paddle(state: &State) -> bool {
    let line = state.field().max.y - STILL_HEIGHT;
    let mut balls = state.query::<(&Ball, &Body)>();
    balls.any(|(ball, body)| ball.hold.is_none() && body.center().y > line)
}

fn crumble_what_is_passed(tick: &mut Tick<Event>, scroll: Scroll) {
    let margin = if scroll.is_upwards() { CRUMBLE_HEIGHT } else { CRUMBLE_WIDTH };
    let line = tick.scrolled() - scroll.screen_length() + margin;
    let blocks = tick.query::<(Id, &Block, &Body)>();
    let passed = blocks.filter(|(_, block, body)| {
        let stays = block.block_type.is_breakable() || block.block_type.is_of_boss();
        !stays && scroll.distance_past(body.shape.bounds()) < line
    });
    let passed: Vec<Id> = passed.map(|(id, ..)| id).collect();
    for id in passed {
        let Some(Vec2 { x, y }) = tick.center(id) else { continue };
        tick.despawn(id);
        tick.emit(Event::BlockCrumbled { x, y });
    }
}

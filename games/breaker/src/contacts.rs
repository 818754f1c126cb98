//! What a ball does to the things that it touches.

use tama_engine::collision::{Contact, Mover};
use tama_engine::game::*;

use crate::ball::Ball;
use crate::block::{Block, BlockType};
use crate::blocks::{Blocks, Blow, Force};
use crate::bonuses::Bonus;
use crate::ends::End;
use crate::event::{Event, Surface};
use crate::layers::{DRIFTERS, FLOOR, PADDLE};
use crate::player::Player;
use crate::team::Team;
use crate::upgrades::Upgrade;
use crate::{drifters, paddle};

/// The chance that a weak ball does nothing to a block.
const WEAK_MISS_CHANCE: f32 = 0.4;

/// What a ball has passed through without a bounce.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passed {
    Nothing,
    /// A paddle or a floor that is not there for it.
    OpenSurface,
    /// A block, which it has cut through.
    Block,
}

#[derive(Clone, Copy)]
pub(crate) struct PaddleTouch {
    pub player: usize,
    /// From -1 to 1.
    pub place: f32,
    is_swinging: bool,
}

impl PaddleTouch {
    /// Of two paddles in one place, one that swings gets the ball, and else the better placed.
    fn beats(self, other: Self) -> bool {
        if self.is_swinging == other.is_swinging {
            self.place.abs() < other.place.abs()
        } else {
            self.is_swinging
        }
    }
}

/// What all the contacts of one bounce come to.
pub(crate) struct Bounce {
    /// The one that matters most.
    pub surface: Surface,
    pub did_damage: bool,
    /// A block is gone, or weaker than it has ever been. Undoing its healing does not count.
    pub made_progress: bool,
    /// The ball leaves at a random angle.
    pub scatters: bool,
    pub paddle: Option<PaddleTouch>,
}

/// How many hits a ball's touch is worth, and each point of its power.
fn strength(team: &Team) -> u32 {
    1 + team.upgrades.rank(Upgrade::Needle)
}

/// Lets the ball through those of its contacts that do not stop it.
pub(crate) fn pass_through(
    tick: &mut Tick<Event>,
    ball: &mut Ball,
    mover: &mut Mover,
    team: &Team,
    blocks: &mut Blocks,
) -> Passed {
    let mut passed = Passed::Nothing;
    for index in 0..mover.contacts().len() {
        let contact = mover.contacts()[index];
        let Some((id, body)) = touched(tick, &contact) else { continue };
        if is_open(tick, id, &body, mover, team) {
            mover.ignore(contact.body);
            if passed == Passed::Nothing {
                passed = Passed::OpenSurface;
            }
        } else if let Some(force) = tick.get(id).and_then(|block| cut(ball, block, team)) {
            blocks.strike(tick, id, Blow { force, by: ball.owner });
            passed = Passed::Block;
        }
    }
    passed
}

/// The force with which a ball cuts through a block, if it can. It pays for that with its power.
fn cut(ball: &mut Ball, block: &Block, team: &Team) -> Option<Force> {
    let bonuses = &team.players[ball.owner].bonuses;
    if bonuses.has(Bonus::Energy) && block.block_type.yields_to_energy() {
        return Some(Force::Energy);
    }
    let cost = block.hits.div_ceil(strength(team));
    if !block.block_type.is_breakable() || ball.power < cost || bonuses.has(Bonus::Weak) {
        return None;
    }
    ball.power -= cost;
    Some(if bonuses.has(Bonus::Explosive) { Force::Detonation } else { Force::Fatal })
}

fn is_open(state: &State, id: Id, body: &Body, ball: &Mover, team: &Team) -> bool {
    let is_falling = |end: End| end.approach_speed(ball.velocity()) > 0.0;
    match body.layer {
        PADDLE => {
            let Some(Player { paddle, .. }) = owner_of_paddle(team, id) else { return true };
            // It never pushes: a ball that it is too late for falls past, and none is squeezed.
            let behind = paddle.end.orient(ball.center() - body.center()).y;
            let is_too_late = behind > paddle::HEIGHT / 2.0;
            !paddle.is_solid || !is_falling(paddle.end) || is_too_late
        }
        FLOOR => {
            let end = End::at(state.field(), body.center());
            let is_solid = team.has_floor(end, state) || team.nets > 0;
            !is_solid || !is_falling(end)
        }
        _ => false,
    }
}

fn owner_of_paddle(team: &Team, id: Id) -> Option<&Player> {
    team.players.iter().find(|player| player.paddle.id == id)
}

/// Strikes all that the ball is in contact with.
pub(crate) fn strike_all(
    tick: &mut Tick<Event>,
    ball: &mut Ball,
    mover: &Mover,
    team: &Team,
    blocks: &mut Blocks,
) -> Bounce {
    let mut bounce = Bounce {
        surface: Surface::Wall,
        did_damage: false,
        made_progress: false,
        scatters: false,
        paddle: None,
    };
    // A polygon is listed once for each of its sides that the ball touches.
    for same_body in mover.contacts().chunk_by(|a, b| a.body == b.body) {
        let contact = &same_body[0];
        let Some((id, body)) = touched(tick, contact) else { continue };
        let surface = match body.layer {
            PADDLE => {
                bounce.touch_paddle(
                    owner_of_paddle(team, id),
                    place_on_paddle(mover, &body, contact),
                );
                Surface::Paddle
            }
            FLOOR => Surface::Floor,
            DRIFTERS => {
                drifters::destroy(tick, id, ball.owner, blocks);
                Surface::Drifter
            }
            _ => bounce.strike_block(tick, id, ball, team, blocks).unwrap_or(Surface::Wall),
        };
        bounce.surface = bounce.surface.max(surface);
    }
    bounce
}

impl Bounce {
    fn touch_paddle(&mut self, player: Option<&Player>, place: f32) {
        let Some(player) = player else { return };
        let is_swinging = player.swing.is_under_way();
        let touch = PaddleTouch { player: player.number, place, is_swinging };
        if self.paddle.is_none_or(|other| touch.beats(other)) {
            self.paddle = Some(touch);
        }
    }

    /// Returns the surface that the block is to the ball, or `None` if it is not a block.
    fn strike_block(
        &mut self,
        tick: &mut Tick<Event>,
        id: Id,
        ball: &mut Ball,
        team: &Team,
        blocks: &mut Blocks,
    ) -> Option<Surface> {
        let bonuses = &team.players[ball.owner].bonuses;
        let before = *tick.get::<Block>(id)?;
        let block_type = before.block_type;
        if block_type == BlockType::Prism || bonuses.has(Bonus::Chaos) {
            self.scatters = true;
        }
        let is_too_weak = bonuses.has(Bonus::Weak)
            && block_type.is_target()
            && tick.rng().chance(WEAK_MISS_CHANCE);
        if is_too_weak {
            return Some(Surface::Steel);
        }

        let explodes = bonuses.has(Bonus::Explosive) || ball.has_shockwave;
        let force = if explodes && block_type.is_breakable() {
            Force::Detonation
        } else {
            Force::Hits((1 + ball.power + u32::from(explodes)) * strength(team))
        };
        blocks.strike(tick, id, Blow { force, by: ball.owner });
        if block_type == BlockType::Bumper {
            return Some(Surface::Bumper);
        }
        if !block_type.is_target() {
            return Some(Surface::Steel);
        }

        ball.power = 0;
        ball.has_shockwave = false;
        ball.seeks = false;
        self.did_damage = true;
        let is_worn = |after: &Block| after.fewest_hits < before.fewest_hits;
        if block_type.is_of_boss() || tick.get::<Block>(id).is_none_or(is_worn) {
            self.made_progress = true;
        }
        Some(Surface::Block)
    }
}

/// `None` if it has gone since the contact was found.
fn touched(state: &State, contact: &Contact) -> Option<(Id, Body)> {
    let id = state.owner(contact.body)?;
    Some((id, state.body(id)?))
}

/// From -1 to 1, with the paddle where it is at the moment of the contact.
fn place_on_paddle(ball: &Mover, paddle: &Body, contact: &Contact) -> f32 {
    let paddle_x = paddle.center().x + paddle.velocity.x * contact.t * TICK_SECONDS;
    let half_width = paddle.shape.size().x / 2.0;
    ((ball.center().x - paddle_x) / half_width).clamp(-1.0, 1.0)
}

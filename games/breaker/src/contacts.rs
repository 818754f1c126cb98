//! What a ball does to the things that it touches.

use tama_engine::collision::{Contact, Mover};
use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::block::{Block, BlockType};
use crate::blocks::{Blocks, Force};
use crate::bonuses::Bonus;
use crate::drifters;
use crate::event::{Event, Surface};
use crate::layers::{DRIFTERS, FLOOR, PADDLE};
use crate::player::Player;

/// The chance that a weak ball does nothing to a block.
const WEAK_MISS_CHANCE: f32 = 0.4;

/// What a ball has passed through without a bounce.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passed {
    Nothing,
    /// A paddle or a floor that is not there for it.
    OpenSurface,
    /// A block, which the energy ball has destroyed.
    Block,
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
    /// From -1 to 1, if the surface is the paddle.
    pub place_on_paddle: f32,
}

/// Lets the ball through those of its contacts that do not stop it.
pub(crate) fn pass_through(
    tick: &mut Tick<Event>,
    ball: &mut Mover,
    player: &Player,
    blocks: &mut Blocks,
) -> Passed {
    let mut passed = Passed::Nothing;
    for index in 0..ball.contacts().len() {
        let contact = ball.contacts()[index];
        let Some((id, body)) = touched(tick, &contact) else { continue };
        if is_open(tick, &body, ball, player) {
            ball.ignore(contact.body);
            if passed == Passed::Nothing {
                passed = Passed::OpenSurface;
            }
        } else if player.bonuses.has(Bonus::Energy)
            && tick.get::<Block>(id).is_some_and(|block| block.block_type.yields_to_energy())
        {
            blocks.strike(tick, id, Force::Energy);
            passed = Passed::Block;
        }
    }
    passed
}

fn is_open(state: &State, body: &Body, ball: &Mover, player: &Player) -> bool {
    let is_falling = ball.velocity().y > 0.0;
    match body.layer {
        PADDLE => {
            // It never pushes: a ball that it is too late for falls past, and none is squeezed.
            let is_too_late = ball.center().y > body.shape.bounds().max.y;
            !player.paddle.is_solid || !is_falling || is_too_late
        }
        FLOOR => {
            let is_solid = player.bonuses.has(Bonus::Floor) || !state.presence().is_mortal();
            !is_solid || !is_falling
        }
        _ => false,
    }
}

/// Strikes all that the ball is in contact with.
pub(crate) fn strike_all(
    tick: &mut Tick<Event>,
    ball: &Mover,
    bonuses: &ActiveBonuses,
    blocks: &mut Blocks,
) -> Bounce {
    let mut bounce = Bounce {
        surface: Surface::Wall,
        did_damage: false,
        made_progress: false,
        scatters: false,
        place_on_paddle: 0.0,
    };
    for contact in ball.contacts() {
        let Some((id, body)) = touched(tick, contact) else { continue };
        let surface = match body.layer {
            PADDLE => {
                bounce.place_on_paddle = place_on_paddle(ball, &body, contact);
                Surface::Paddle
            }
            FLOOR => Surface::Floor,
            DRIFTERS => {
                drifters::destroy(tick, id, blocks);
                Surface::Drifter
            }
            _ => bounce.strike_block(tick, id, bonuses, blocks).unwrap_or(Surface::Wall),
        };
        bounce.surface = bounce.surface.max(surface);
    }
    bounce
}

impl Bounce {
    /// Returns the surface that the block is to the ball, or `None` if it is not a block.
    fn strike_block(
        &mut self,
        tick: &mut Tick<Event>,
        id: Id,
        bonuses: &ActiveBonuses,
        blocks: &mut Blocks,
    ) -> Option<Surface> {
        let before = *tick.get::<Block>(id)?;
        let block_type = before.block_type;
        if block_type == BlockType::Prism || bonuses.has(Bonus::Chaos) {
            self.scatters = true;
        }
        let is_too_weak = bonuses.has(Bonus::Weak)
            && block_type.is_breakable()
            && tick.rng().chance(WEAK_MISS_CHANCE);
        if is_too_weak {
            return Some(Surface::Steel);
        }

        let force = if bonuses.has(Bonus::Explosive) { Force::Detonation } else { Force::Hit };
        blocks.strike(tick, id, force);
        if block_type == BlockType::Bumper {
            return Some(Surface::Bumper);
        }
        if !block_type.is_breakable() {
            return Some(Surface::Steel);
        }

        self.did_damage = true;
        if tick.get::<Block>(id).is_none_or(|after| after.fewest_hits < before.fewest_hits) {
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

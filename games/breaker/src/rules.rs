//! The game's state, and the order of a tick.

use tama_engine::game::*;

use crate::ball::Ball;
use crate::blocks::Blocks;
use crate::drifters::Sleepers;
use crate::event::Event;
use crate::help::Help;
use crate::player::Player;
use crate::referee::Referee;
use crate::scrolling::Scrolling;
use crate::walls::Walls;
use crate::warp::Warp;
use crate::{catching, drifters, drops, flight, gun, rescue, serve};

/// All that the rules keep besides entities.
#[derive(Clone, Debug)]
pub(crate) struct Breaker {
    pub player: Player,
    pub blocks: Blocks,
    walls: Walls,
    scrolling: Scrolling,
    sleepers: Sleepers,
    referee: Referee,
    help: Help,
    warp: Warp,
}

impl Rules for Breaker {
    type Event = Event;

    fn start(tick: &mut Tick<Event>) -> Self {
        let blocks = Blocks::spawn(tick);
        let player = Player::spawn(tick);
        let walls = Walls::spawn(tick);
        serve::spawn_first_balls(tick, &player);
        let mut sleepers = Sleepers::new(tick);
        sleepers.wake(tick);
        Self {
            player,
            blocks,
            walls,
            scrolling: Scrolling::default(),
            sleepers,
            referee: Referee::default(),
            help: Help::default(),
            warp: Warp::default(),
        }
    }

    fn tick(&mut self, tick: &mut Tick<Event>) {
        let Self { player, blocks, warp, .. } = self;

        // The obstacles come before the balls, which must know where everything is heading.
        self.scrolling.update(tick, blocks);
        self.walls.follow_field(tick);
        self.sleepers.wake(tick);
        player.paddle.steer(tick, &player.bonuses);
        blocks.tracks.follow(tick);
        blocks.update(tick);
        drifters::drift(tick);

        rescue::rescue_trapped_balls(tick, &player.paddle, blocks, warp);
        serve::apply_speed_bonuses(tick, player);
        serve::carry_and_serve(tick, player);
        flight::move_balls(tick, player, blocks);

        player.gun.fire(tick, &player.paddle, &player.bonuses);
        gun::resolve_bolts(tick, blocks);

        player.bonuses.count_down();
        drops::release(tick, blocks, &player.bonuses);
        if blocks.are_cleared() {
            catching::collect_all(tick, player);
        } else {
            drops::fall(tick, &player.paddle, &player.bonuses);
            catching::catch(tick, player);
        }

        self.judge(tick);
        self.warp.update(&self.blocks);
    }

    fn summary(&self, _: &State) -> Vec<Stat> {
        self.referee.summary(&self.blocks)
    }

    fn may_warp(&self, _: &State) -> bool {
        self.warp.is_open()
    }

    fn milestone(event: &Event) -> Option<Milestone> {
        match *event {
            Event::LifeLost { x, y } => Some(Milestone::LifeLost(vec2(x, y))),
            Event::BlockDestroyed { piece, .. } => piece.map(Milestone::PieceCleared),
            _ => None,
        }
    }
}

impl Breaker {
    /// Decides whether the level is won, a life is lost, or the player needs help.
    fn judge(&mut self, tick: &mut Tick<Event>) {
        let now = tick.clock().ticks();
        if self.blocks.are_cleared() {
            self.referee.win(tick, &self.blocks);
        } else if tick.count::<Ball>() == 0 {
            self.referee.take_life(tick, self.player.ball_lost_at);
            if tick.tally().lives() > 0 {
                self.start_next_life(tick);
            }
        } else if self.help.is_due(now, &self.player, &self.blocks) {
            self.help.send(tick, &self.player.paddle, &mut self.blocks);
            self.warp.note_help(now);
        }
    }

    fn start_next_life(&mut self, tick: &mut Tick<Event>) {
        self.player.reset();
        self.blocks.combo.end();
        self.help.postpone(tick.clock().ticks());
        drops::despawn_all(tick);
        serve::spawn_waiting_ball(tick, &self.player.paddle);
    }
}

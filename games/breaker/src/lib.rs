//! A block breaker on the Tama engine. It also plays LBreakout's level sets.

mod ball;
mod blocks;
mod bonuses;
mod bot;
mod budget;
mod check;
mod drifters;
mod drops;
mod event;
mod flight;
mod gun;
mod kinds;
mod lbreakout;
mod look;
mod paddle;
mod reach;
mod rebound;
mod referee;
mod rescue;
mod tracks;
mod warp;

use tama_engine::play::Milestone;
use tama_engine::prelude::*;
use tama_engine::{Importer, Legend, Stat};

use crate::event::Event;
use crate::look::Breaker;

/// The game, for a launcher, an editor or a test.
pub const GAME: Cartridge = Cartridge::of::<Breaker>();

/// What collides with what.
mod layers {
    use tama_engine::collision::Layer;

    pub(crate) const BALLS: Layer = Layer::new(0);
    pub(crate) const BOLTS: Layer = Layer::new(1);
    pub(crate) const DROPS: Layer = Layer::new(2);
    pub(crate) const PADDLE: Layer = Layer::new(3);
    pub(crate) const WALLS: Layer = Layer::new(4);
    pub(crate) const FLOOR: Layer = Layer::new(5);
    pub(crate) const BLOCKS: Layer = Layer::new(6);
    pub(crate) const DRIFTERS: Layer = Layer::new(7);
}

impl Game for Breaker {
    const NAME: &str = "breaker";
    const TITLE: &str = "Block Breaker";
    const HELP: &str = "Keep the ball in play and break every block. The mouse steers too.\n\n\
        Where the ball meets the paddle sets its angle: straight up from the middle, wide from the ends.\n\n\
        Blocks broken between two touches of the paddle make a combo, for up to five times the points.\n\n\
        Catch the rounded capsules and the gold. Avoid the red, spiked ones. When nothing has broken \
        for a while, help falls from the sky.";
    const ENDING: &str =
        "From dusk through the city to the northern lights, not one block is left standing.";
    const KINDS: &[Kind] = kinds::ALL;
    const SETTINGS: &[Declaration] = kinds::SETTINGS;
    const ACTIONS: &[Action] = &[Action::LEFT, Action::RIGHT, Action::FIRE];
    const FILES: Files =
        Files::new(&tama_assets::BREAKER).live_from(tama_assets::LIVE_FOLDER, "breaker");
    const GRID: Vec2 = vec2(40.0, 20.0);
    const IMPORTER: Option<Importer> = Some(lbreakout::IMPORTER);

    type Event = Event;

    fn start(level: &Level, world: &mut World) {
        blocks::start(level, world);
        paddle::start(level, world);
        ball::start(level, world);
        flight::start(world);
        drifters::start(level, world);
        drops::start(world);
        gun::start(world);
        referee::start(world);
        warp::start(world);
    }

    fn tick(world: &mut World) {
        paddle::Steer.run_now(world);
        tracks::Follow.run_now(world);
        blocks::Settle.run_now(world);
        drifters::Drift.run_now(world);
        rescue::Rescue.run_now(world);
        ball::Serve.run_now(world);
        flight::Fly.run_now(world);
        gun::Shoot.run_now(world);
        drops::Fall.run_now(world);
        referee::Judge.run_now(world);
        warp::Offer.run_now(world);
    }

    fn load(assets: &Assets) -> Result<Self, AssetError> {
        Self::new(assets)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.draw_field(scene, canvas);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.sounds.answer(event, effects);
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        self.draw_placed(piece, canvas);
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        self.chapter(level).draw(canvas, area, seconds);
    }

    fn draw_status(&self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        self.draw_panel(scene, area, canvas);
    }

    fn music(&self, level: &Level) -> Option<&Music> {
        Some(self.chapter(level).music())
    }

    fn icon(&self) -> Option<&Picture> {
        Some(&self.icon)
    }

    fn life(&self) -> Option<&Picture> {
        Some(&self.ball)
    }

    fn legend(&self) -> Vec<Legend> {
        Self::KINDS
            .iter()
            .filter(|kind| **kind != kinds::BALL)
            .map(Legend::kind)
            .chain(self.bonus_legend())
            .collect()
    }

    fn summary(world: &World) -> Vec<Stat> {
        referee::summary(world)
    }

    fn may_warp(world: &World) -> bool {
        world.fetch::<warp::Warp>().is_open
    }

    fn check(level: &Level) -> Vec<Warning> {
        check::warnings(level)
    }

    fn bot(skill: Skill, seed: u64) -> Option<Box<dyn Bot>> {
        Some(Box::new(bot::Player::new(skill, seed)))
    }

    fn milestone(event: &Event) -> Option<Milestone> {
        match *event {
            Event::LifeLost { x, y } => Some(Milestone::LifeLost(vec2(x, y))),
            Event::BlockDestroyed { piece, .. } => piece.map(Milestone::PieceCleared),
            _ => None,
        }
    }
}

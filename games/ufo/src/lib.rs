//! A formation shooter on the Tama engine.

mod aim;
mod beams;
mod bosses;
mod bot;
mod check;
mod combat;
mod cover;
mod endless;
mod enemies;
mod event;
mod flight;
mod formation;
mod guns;
mod kinds;
mod look;
mod pickups;
mod score;
mod ship;
mod waves;
mod weapons;

use tama_engine::play::Milestone;
use tama_engine::prelude::*;
use tama_engine::{Legend, Stat};

use crate::event::Event;
use crate::look::Ufo;

/// The game, for a launcher, an editor or a test.
pub const GAME: Cartridge = Cartridge::of::<Ufo>();

/// What collides with what.
mod layers {
    use tama_engine::collision::Layer;

    pub(crate) const SHIP: Layer = Layer::new(0);
    /// The space around the ship, where a shot is a near miss.
    pub(crate) const AURA: Layer = Layer::new(1);
    /// The player's shots, and the enemies'.
    pub(crate) const SHOTS: Layer = Layer::new(2);
    pub(crate) const PELLETS: Layer = Layer::new(3);
    pub(crate) const ENEMIES: Layer = Layer::new(4);
    pub(crate) const BEAMS: Layer = Layer::new(5);
    pub(crate) const PICKUPS: Layer = Layer::new(6);
    pub(crate) const BUNKERS: Layer = Layer::new(7);
    pub(crate) const BLOCKS: Layer = Layer::new(8);
}

impl Game for Ufo {
    const NAME: &str = "ufo";
    const TITLE: &str = "UFO Shooter";
    const HELP: &str = "Destroy every wave before the formation lands. Hold fire; the mouse steers too.\n\n\
        Only the oval of your ship can be hit. A shot that brushes past it scores a near miss.\n\n\
        Kills in quick succession make a chain, for up to eight times the points.\n\n\
        A second weapon badge raises its level. A bomb clears every enemy shot, and hurts whatever is near.";
    const ENDING: &str =
        "The Overmind's eye closes, and the sun comes out from behind it. You can go home.";
    const KINDS: &[Kind] = kinds::ALL;
    const SETTINGS: &[Declaration] = kinds::SETTINGS;
    const ACTIONS: &[Action] =
        &[Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, Action::FIRE, ship::BOMB];
    const FILES: Files = Files::new(&tama_assets::UFO).live_from(tama_assets::LIVE_FOLDER, "ufo");
    const GRID: Vec2 = vec2(40.0, 32.0);
    const WAVE: Option<&str> = Some(kinds::WAVE.name());
    const ENDLESS: Option<fn(u64, u32) -> Level> = Some(endless::stage);

    type Event = Event;

    fn start(level: &Level, world: &mut World) {
        ship::start(level, world);
        weapons::start(world);
        cover::start(level, world);
        guns::start(level, world);
        score::start(world);
        waves::start(level, world);
    }

    fn tick(world: &mut World) {
        waves::Summon.run_now(world);
        ship::Steer.run_now(world);
        weapons::Fire.run_now(world);
        formation::March.run_now(world);
        flight::Fly.run_now(world);
        bosses::Attack.run_now(world);
        beams::Burn.run_now(world);
        guns::Shoot.run_now(world);
        combat::Resolve.run_now(world);
        score::Judge.run_now(world);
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
        Some(&self.ship)
    }

    fn legend(&self) -> Vec<Legend> {
        Self::KINDS
            .iter()
            .filter(|kind| **kind != kinds::PICKUP)
            .map(Legend::kind)
            .chain(self.pickup_legend())
            .collect()
    }

    fn summary(world: &World) -> Vec<Stat> {
        world.fetch::<score::Score>().summary()
    }

    fn check(level: &Level) -> Vec<Warning> {
        check::warnings(level)
    }

    fn bot(skill: Skill, seed: u64) -> Option<Box<dyn Bot>> {
        Some(Box::new(bot::Pilot::new(skill, seed)))
    }

    fn milestone(event: &Event) -> Option<Milestone> {
        match *event {
            Event::PlayerHit { x, y } => Some(Milestone::LifeLost(vec2(x, y))),
            Event::EnemyDestroyed { piece, .. } => piece.map(Milestone::PieceCleared),
            _ => None,
        }
    }
}

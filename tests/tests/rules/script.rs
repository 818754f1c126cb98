//! Games that do in each tick whatever a test hands them: one on each of the two traits.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use tama_engine::audio::Audio;
use tama_engine::game::*;
use tama_engine::gfx::Image;
use tama_engine::play::{Hud, Scene, Stage};
use tama_engine::sim::{Setup, Simulation};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::{Game, snapshot, uvec2};
use tama_tests::tiled::LAYERS;

pub(crate) const COIN: Kind = Kind::new("coin", 10.0, 10.0, "Something to place.");

type RulesStep = Box<dyn FnOnce(&mut Tick)>;
type GameStep = Box<dyn FnOnce(&mut World)>;

thread_local! {
    static RULES_STEP: RefCell<Option<RulesStep>> = const { RefCell::new(None) };
    static GAME_STEP: RefCell<Option<GameStep>> = const { RefCell::new(None) };
    static DRAWN: RefCell<Vec<Shape>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Debug)]
pub(crate) struct Scripted;

impl Rules for Scripted {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self
    }

    fn tick(&mut self, tick: &mut Tick) {
        if let Some(step) = RULES_STEP.take() {
            step(tick);
        }
    }
}

impl Look for Scripted {
    type Rules = Self;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, _: &Self, frame: &Frame, _: &mut Canvas) {
        DRAWN.set(frame.shapes::<Id>().map(|(_, shape)| shape).collect());
    }
}

struct Released;

impl Game for Released {
    const NAME: &str = "released";
    const KINDS: &[Kind] = &[COIN];
    type Event = ();

    fn start(_: &Level, _: &mut World) {}

    fn tick(world: &mut World) {
        if let Some(step) = GAME_STEP.take() {
            step(world);
        }
    }

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, scene: &Scene, _: &mut Canvas) {
        let entities = scene.world().entities();
        let bodies = scene.world().read_storage::<Body>();
        let all = (&entities, &bodies).join();
        DRAWN.set(
            all.map(|(entity, body)| scene.shape(entity, body).at(scene.center(entity, body)))
                .collect(),
        );
    }
}

const ON_RULES: Cartridge =
    About::<Scripted>::new("scripted").kinds(&[COIN]).look::<Scripted>().cartridge();

pub(crate) struct Script {
    game: Cartridge,
    stage: Stage,
}

impl Script {
    /// On `Rules`, in a level with two coins.
    pub(crate) fn new() -> Self {
        Self::of(ON_RULES)
    }

    /// On `Rules`, in a level with tiles.
    pub(crate) fn in_level(level: Level) -> Self {
        let game = About::<Scripted>::new("tiled").tiles(LAYERS).look::<Scripted>().cartridge();
        Self { game, stage: Stage::new(game, Arc::new(level), Setup::new(0)) }
    }

    /// On `Game`.
    pub(crate) fn released() -> Self {
        Self::of(Cartridge::of::<Released>())
    }

    fn of(game: Cartridge) -> Self {
        let mut level = Level::new(game.schema(), "Test");
        level.place(&COIN, vec2(10.0, 20.0));
        level.place(&COIN, vec2(30.0, 40.0));
        Self { game, stage: Stage::new(game, Arc::new(level), Setup::new(0)) }
    }

    /// Plays one tick of `Rules`.
    pub(crate) fn tick<T: 'static>(&mut self, step: impl FnOnce(&mut Tick) -> T + 'static) -> T {
        let result = Rc::new(RefCell::new(None));
        let slot = Rc::clone(&result);
        RULES_STEP.set(Some(Box::new(move |tick| *slot.borrow_mut() = Some(step(tick)))));
        self.simulation().tick(Input::default());
        result.take().expect("the tick was played")
    }

    /// Plays one tick of a `Game`.
    pub(crate) fn world<T: 'static>(&mut self, step: impl FnOnce(&mut World) -> T + 'static) -> T {
        let result = Rc::new(RefCell::new(None));
        let slot = Rc::clone(&result);
        GAME_STEP.set(Some(Box::new(move |world| *slot.borrow_mut() = Some(step(world)))));
        self.simulation().tick(Input::default());
        result.take().expect("the tick was played")
    }

    pub(crate) fn simulation(&mut self) -> &mut Simulation {
        self.stage.simulation_mut()
    }

    /// Every body, between two ticks.
    pub(crate) fn bodies(&self) -> Vec<Body> {
        self.stage.simulation().world().read_storage::<Body>().join().copied().collect()
    }

    /// What F3 shows.
    pub(crate) fn hitboxes(&mut self) -> Image {
        let view = self.game.load().unwrap();
        self.stage.inspect(true, 0.0, 0.0);
        let draw =
            |canvas: &mut Canvas| self.stage.draw(&view, Hud::default(), canvas.bounds(), canvas);
        snapshot(uvec2(960, 540), draw).unwrap()
    }

    /// Where the bodies are drawn halfway through the latest tick.
    pub(crate) fn drawn_halfway(&mut self) -> Vec<Vec2> {
        self.shapes_halfway().iter().map(Shape::center).collect()
    }

    /// The shapes that are drawn there.
    pub(crate) fn shapes_halfway(&mut self) -> Vec<Shape> {
        let view = self.game.load().unwrap();
        let mut idle = |_: &World| Input::default();
        self.stage.update(TICK_SECONDS / 2.0, &mut idle, &view, &mut Audio::silent());
        let mut canvas = Canvas::new(uvec2(640, 360));
        self.stage.draw(&view, Hud::default(), canvas.bounds(), &mut canvas);
        DRAWN.take()
    }
}

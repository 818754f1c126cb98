//! A game whose rules are handed every impact, and whose bodies the engine moves.

use std::cell::RefCell;

use tama_engine::game::*;
use tama_engine::sim::{Setup, Simulation};

use super::scenes::Scene;
use super::{Contender, Question};

const GAME: Cartridge = About::<Crowd>::new("crowd").cartridge();

thread_local! {
    /// Those that the next game starts with. A level cannot hold so many.
    static BODIES: RefCell<Vec<Body>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Debug)]
struct Crowd {
    impacts: Vec<(Id, Id, Vec2)>,
}

impl Rules for Crowd {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        for body in BODIES.take() {
            tick.spawn(body);
        }
        Self { impacts: Vec::new() }
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.impacts.clear();
        while let Some(impact) = tick.next_impact() {
            self.impacts.push((impact.a, impact.b, impact.hit.normal));
        }
    }
}

pub struct InGame(Simulation);

impl Contender for InGame {
    fn new(scene: &Scene, _: Question) -> Self {
        BODIES.set(scene.bodies.iter().map(in_seconds).collect());
        let level = Level::new(GAME.schema(), "Crowd");
        let mut game = Self(Simulation::new(GAME, &level, Setup::new(0)));
        // The others move their bodies before they look, and a tick does so afterwards.
        game.step();
        game
    }

    fn step(&mut self) {
        self.0.tick(Input::default());
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        let pairs = |crowd: &Crowd, _: &State| {
            crowd.impacts.iter().map(|(a, b, _)| (a.index(), b.index())).collect()
        };
        self.0.inspect(pairs).expect("the game's own rules")
    }
}

/// With the velocity that takes it exactly as far in a tick, whatever the rounding.
fn in_seconds(body: &Body) -> Body {
    let speed = |step: f32| {
        let near = step / TICK_SECONDS;
        let exact = [near, near.next_up(), near.next_down()];
        exact.into_iter().find(|speed| speed * TICK_SECONDS == step).unwrap_or(near)
    };
    body.moving(body.velocity.map(speed))
}

//! A level being played without a window, and all that has happened in it.

use std::sync::Arc;

use serde_json::Value;
use tama_engine::collision::{Body, ShapeKind};
use tama_engine::input::Input;
use tama_engine::level::Level;
use tama_engine::sim::{Bot, Outcome, Setup, Simulation, Start};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::{Cartridge, Vec2, vec2};

/// A player who presses nothing.
pub fn idle(_: &World) -> Input {
    Input::default()
}

/// One line of a trace.
#[derive(Clone, Debug, PartialEq)]
pub struct Happening(Value);

impl Happening {
    /// A field that is a number.
    pub fn number(&self, key: &str) -> f32 {
        self.0[key].as_f64().unwrap_or_else(|| panic!("no {key} in {self:?}")) as f32
    }

    /// A field that is text, or else nothing.
    pub fn text(&self, key: &str) -> &str {
        self.0[key].as_str().unwrap_or_default()
    }

    /// When it happened.
    pub fn tick(&self) -> u32 {
        self.number("tick") as u32
    }

    /// Where it happened.
    pub fn at(&self) -> Vec2 {
        vec2(self.number("x"), self.number("y"))
    }

    /// The velocity after a bounce.
    pub fn velocity(&self) -> Vec2 {
        vec2(self.number("vx"), self.number("vy"))
    }
}

/// A simulation that keeps its trace.
pub struct Record {
    /// The level as it stands.
    pub simulation: Simulation,
    happenings: Vec<Happening>,
}

impl Record {
    /// A level at tick 0.
    pub fn new(game: Cartridge, level: &Level, start: impl Into<Start>) -> Self {
        let simulation = Simulation::start(game, Arc::new(level.clone()), start.into());
        Self { simulation, happenings: Vec::new() }
    }

    /// A level of these entities at tick 0, with seed 0.
    pub fn of(game: Cartridge, entities: &str) -> Self {
        Self::new(game, &crate::level(game, entities, ""), Setup::new(0))
    }

    /// Plays so many more ticks, or to the end.
    pub fn play(&mut self, ticks: u32, mut player: impl FnMut(&World) -> Input) -> &mut Self {
        for _ in 0..ticks {
            if self.outcome().is_some() {
                break;
            }
            self.simulation.tick(player.play(self.simulation.world()));
            self.keep_trace();
        }
        self
    }

    /// Plays so many more ticks, or to the end, with each player's input held.
    pub fn play_all(&mut self, ticks: u32, inputs: &[Input]) -> &mut Self {
        for _ in 0..ticks {
            if self.outcome().is_some() {
                break;
            }
            self.simulation.tick_all(inputs);
            self.keep_trace();
        }
        self
    }

    fn keep_trace(&mut self) {
        let lines = self.simulation.trace().into_iter();
        self.happenings.extend(lines.map(|line| Happening(line.parse().unwrap())));
    }

    /// Plays until one more event of this name has happened, and returns that.
    #[track_caller]
    pub fn until(&mut self, event: &str, mut player: impl FnMut(&World) -> Input) -> Happening {
        let seen = self.happenings.len();
        for _ in 0..20_000 {
            self.play(1, &mut player);
            if let Some(it) = self.happenings[seen..].iter().find(|it| it.text("event") == event) {
                return it.clone();
            }
        }
        panic!("no {event} came, and the outcome is {:?}", self.outcome());
    }

    /// All the events of this name so far.
    pub fn all(&self, event: &str) -> Vec<&Happening> {
        self.happenings.iter().filter(|it| it.text("event") == event).collect()
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.simulation.tally().outcome()
    }

    /// The bodies of a shape and a height, by which a test tells the sorts apart.
    pub fn bodies(&self, kind: ShapeKind, height: f32) -> Vec<Body> {
        let bodies = self.simulation.world().read_storage::<Body>();
        let fits = |body: &Body| body.shape.kind() == kind && body.shape.size().y == height;
        bodies.join().copied().filter(fits).collect()
    }
}

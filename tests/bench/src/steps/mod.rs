//! A whole step, beside parry2d and broccoli: move every body, and then list the pairs exactly.

mod game;
mod peers;
mod scenes;
mod space;

use tama_engine::Vec2;

use self::game::InGame;
use self::peers::{Broccoli, Parry, ParryWithMargins};
use self::scenes::Scene;
use self::space::InSpace;
use crate::report::{Goal, duration, is_wanted, table};
use crate::timing::{interleaved, seconds_of};

const WARM_UP: usize = 8;
const STEPS: usize = 16;

const COLUMNS: [&str; 7] =
    ["Workload", "Pairs", "Tama", "parry2d", "broccoli", "Ratio to the better", "Goal"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    /// Which bodies overlap now.
    Overlaps,
    /// Which touch at any moment of the next step, with their normals and in order of time.
    Collisions,
}

impl Question {
    /// How far it looks ahead for a body with this velocity.
    fn motion(self, velocity: Vec2) -> Vec2 {
        if self == Self::Collisions { velocity } else { Vec2::ZERO }
    }
}

trait Contender {
    fn new(scene: &Scene, question: Question) -> Self;
    fn step(&mut self);
    /// Those of the latest step, by their indices in the scene.
    fn pairs(&self) -> Vec<(u32, u32)>;
}

/// The seconds of one step, and the pairs of the last, in order.
fn round<C: Contender>(scene: &Scene, question: Question) -> (f64, Vec<(u32, u32)>) {
    let mut contender = C::new(scene, question);
    for _ in 0..WARM_UP {
        contender.step();
    }
    let seconds = seconds_of(|| {
        for _ in 0..STEPS {
            contender.step();
        }
    });
    let mut pairs: Vec<_> = contender.pairs().iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort_unstable();
    (seconds / STEPS as f64, pairs)
}

/// Prints a row of the table. Every contender must list the same pairs.
fn compare<Ours: Contender>(scene: &Scene, question: Question, goal: Goal) {
    let name = &scene.name;
    if !is_wanted(name) {
        return;
    }
    let (_, pairs) = round::<InSpace>(scene, question);
    let checked = |(seconds, own): (f64, Vec<_>)| {
        assert!(own == pairs, "{name}: one lists {} pairs, and Tama {}", own.len(), pairs.len());
        seconds
    };
    let rounds = if scene.bodies.len() > 50_000 { 3 } else { 9 };
    let [tama, refitting, with_margins, broccoli] = interleaved(
        rounds,
        [
            &mut || checked(round::<Ours>(scene, question)),
            &mut || checked(round::<Parry>(scene, question)),
            &mut || match scene.targets {
                Some(_) => f64::INFINITY,
                None => checked(round::<ParryWithMargins>(scene, question)),
            },
            &mut || checked(round::<Broccoli>(scene, question)),
        ],
    );
    let parry = refitting.min(with_margins);
    let times = [tama, parry, broccoli].map(duration).join(" | ");
    println!(
        "| {name} | {} | {times} | {} |",
        pairs.len(),
        goal.verdict(parry.min(broccoli) / tama)
    );
}

pub fn run() {
    let [small, medium, large] = [1000, 10_000, 100_000].map(Scene::crowd);
    let usual = [&small, &medium, &large, &Scene::with_large_bodies()];
    let shots = Scene::shots();
    let others = [Scene::clusters(), Scene::mostly_still(), Scene::sparse(), Scene::some_turned()];

    table("A step that lists overlaps", &COLUMNS);
    for scene in usual {
        compare::<InSpace>(scene, Question::Overlaps, Goal::times(3.0, 5.0));
    }
    compare::<InSpace>(&shots, Question::Overlaps, Goal::times(5.0, 8.0));
    for scene in &others {
        compare::<InSpace>(scene, Question::Overlaps, Goal::None);
    }

    table("A swept step", &COLUMNS);
    for scene in usual {
        compare::<InSpace>(scene, Question::Collisions, Goal::times(2.5, 4.0));
    }
    for scene in [&shots].into_iter().chain(&others) {
        compare::<InSpace>(scene, Question::Collisions, Goal::None);
    }

    table("A whole tick through the game API, beside the peers' swept step", &COLUMNS);
    for scene in usual.into_iter().chain([&shots]) {
        compare::<InGame>(scene, Question::Collisions, Goal::None);
    }
}

//! A `Space` alone, whose bodies are moved from outside.

use tama_engine::Vec2;
use tama_engine::collision::{BodyId, Collision, Pair, Space};

use super::scenes::Scene;
use super::{Contender, Question};

/// What a game keeps of a body that it moves by itself.
struct Moving {
    id: BodyId,
    center: Vec2,
    velocity: Vec2,
}

pub struct InSpace {
    question: Question,
    space: Space,
    movers: Vec<Moving>,
    pairs: Vec<Pair>,
    collisions: Vec<Collision>,
}

impl Contender for InSpace {
    fn new(scene: &Scene, question: Question) -> Self {
        let mut space = Space::with_step(1.0);
        let mut movers = Vec::new();
        for body in &scene.bodies {
            let id = space.insert(body.moving(question.motion(body.velocity)));
            if body.velocity != Vec2::ZERO {
                movers.push(Moving { id, center: body.center(), velocity: body.velocity });
            }
        }
        Self { question, space, movers, pairs: Vec::new(), collisions: Vec::new() }
    }

    fn step(&mut self) {
        for mover in &mut self.movers {
            mover.center += mover.velocity;
            self.space.set_center(mover.id, mover.center);
        }
        match self.question {
            Question::Overlaps => self.space.overlaps(&mut self.pairs),
            Question::Collisions => self.space.collisions(&mut self.collisions),
        }
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        let overlapping = self.pairs.iter().map(|pair| (pair.a, pair.b));
        let colliding = self.collisions.iter().map(|collision| (collision.a, collision.b));
        overlapping.chain(colliding).map(|(a, b)| (a.index() as u32, b.index() as u32)).collect()
    }
}

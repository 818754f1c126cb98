//! A space with one character in it, under gravity.

use tama_engine::collision::{
    Body, BodyId, Character, CharacterMove, Compound, Layer, Shape, Space,
};
use tama_engine::{Vec2, vec2};

pub(crate) const SOLID: Layer = Layer::new(0);
pub(crate) const PLANKS: Layer = Layer::new(1);

pub(crate) const STEP: f32 = 1.0 / 120.0;
pub(crate) const GRAVITY: f32 = 1200.0;

/// Half the width of every figure.
pub(crate) const RADIUS: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Box,
    Capsule,
    Circle,
}

impl Figure {
    pub(crate) const ALL: [Self; 3] = [Self::Box, Self::Capsule, Self::Circle];

    fn standing_at(self, feet: Vec2) -> Shape {
        let above = |height: f32| feet - vec2(0.0, height);
        match self {
            Self::Box => Shape::rect(above(10.0), vec2(2.0 * RADIUS, 20.0)),
            Self::Capsule => Shape::capsule(above(RADIUS), above(20.0 - RADIUS), RADIUS),
            Self::Circle => Shape::circle(above(RADIUS), RADIUS),
        }
    }
}

/// All its places are measured from its origin.
pub(crate) struct Course {
    pub space: Space,
    pub figure: Figure,
    pub hero: Body,
    pub character: Character,
    pub origin: Vec2,
    /// In pixels. It covers the mover's slop, which grows with the distance from zero.
    pub tolerance: f32,
}

/// For each figure, near zero and far from it. The hero's feet are at the origin.
pub(crate) fn each_course(mut test: impl FnMut(Course)) {
    for x in [0.0, 16_300.0, 100_000.0] {
        for figure in Figure::ALL {
            println!("{figure:?} at {x}");
            test(Course::new(figure, vec2(x, 320.0)));
        }
    }
}

impl Course {
    pub(crate) fn new(figure: Figure, origin: Vec2) -> Self {
        Self {
            space: Space::new(),
            figure,
            hero: Body::new(figure.standing_at(origin)),
            character: Character::new(SOLID).one_way(PLANKS),
            origin,
            tolerance: 0.005 + origin.x * 6e-7,
        }
    }

    pub(crate) fn rect(&self, min: Vec2, size: Vec2) -> Shape {
        Shape::rect(self.origin + min + size / 2.0, size)
    }

    pub(crate) fn add(&mut self, layer: Layer, min: Vec2, size: Vec2) -> BodyId {
        self.space.insert(Body::new(self.rect(min, size)).on(layer))
    }

    pub(crate) fn add_compound(&mut self, layer: Layer, parts: Vec<Shape>) -> BodyId {
        let compound = Compound::of(parts);
        let body = self.space.insert(Body::new(compound.shape()).on(layer));
        self.space.set_compound(body, compound);
        body
    }

    /// A column of ground under each stretch of a line that goes from left to right.
    pub(crate) fn columns(&self, line: &[(f32, f32)]) -> Vec<Shape> {
        let column = |&[(left, a), (right, b)]: &[(f32, f32); 2]| {
            let corners = [vec2(left, a), vec2(right, b), vec2(right, 900.0), vec2(left, 900.0)];
            Shape::polygon(&corners.map(|corner| self.origin + corner))
        };
        line.array_windows().filter_map(column).collect()
    }

    pub(crate) fn add_ground(&mut self, line: &[(f32, f32)]) -> BodyId {
        self.add_compound(SOLID, self.columns(line))
    }

    /// The middle of the bottom of the hero's bounds.
    pub(crate) fn feet(&self) -> Vec2 {
        self.hero.center() - self.origin + vec2(0.0, self.hero.shape.bounds().size().y / 2.0)
    }

    pub(crate) fn put_feet_at(&mut self, place: Vec2) {
        self.hero.set_center(self.hero.center() + (place - self.feet()));
    }

    pub(crate) fn step(&mut self, speed: f32) -> CharacterMove {
        self.hero.velocity = vec2(speed, self.hero.velocity.y + GRAVITY * STEP);
        let moved = self.space.walk(&mut self.character, &mut self.hero, None);
        self.space.advance();
        moved
    }

    /// Returns the last of the moves.
    pub(crate) fn run(&mut self, speed: f32, steps: u32) -> CharacterMove {
        (0..steps).map(|_| self.step(speed)).last().unwrap()
    }

    #[track_caller]
    pub(crate) fn land(&mut self) {
        assert!((0..600).any(|_| self.step(0.0).floor.is_some()), "falls on, at {}", self.feet());
    }

    #[track_caller]
    pub(crate) fn assert_near(&self, actual: f32, expected: f32) {
        assert!((actual - expected).abs() <= self.tolerance, "{actual} is not {expected}");
    }
}

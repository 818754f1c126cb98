use tama_engine::prelude::*;

use crate::kinds::{COIN, GROUND, HERO, WORTH};

// In pixels a second, and gravity in pixels a second per second.
const RUN: f32 = 220.0;
const JUMP: f32 = 600.0;
const GRAVITY: f32 = 1500.0;

const SOLID: Layer = Layer::new(0);
const COINS: Layer = Layer::new(1);
const PLAYER: Layer = Layer::new(2);

#[derive(serde::Serialize)]
pub enum Event {
    Jumped,
    Collected { x: f32, y: f32 },
    Fell,
}

#[derive(Component, Debug)]
pub struct Coin(u32);

#[derive(Debug)]
pub struct Hero {
    pub entity: Entity,
    pub looks_left: bool,
    home: Vec2,
    is_grounded: bool,
}

pub fn start(level: &Level, world: &mut World) {
    world.track::<Coin>();
    let mut home = level.field().center();
    for piece in level.pieces() {
        let body = Body::new(Shape::rect(piece.center(), piece.size()));
        if piece.is(&GROUND) {
            world.create_entity().with(body.on(SOLID)).build();
        } else if piece.is(&COIN) {
            world.create_entity().with(body.on(COINS)).with(Coin(piece.get(WORTH))).build();
        } else {
            home = piece.center();
        }
    }
    let body = Body::new(Shape::rect(home, HERO.size())).on(PLAYER).hitting(SOLID);
    let entity = world.create_entity().with(body).build();
    world.keep(Hero { entity, looks_left: false, home, is_grounded: false });
}

pub struct Hop;

impl<'a> System<'a> for Hop {
    type SystemData = (
        Collisions<'a>,
        WriteExpect<'a, Hero>,
        WriteExpect<'a, Events<Event>>,
        ReadExpect<'a, Input>,
    );

    fn run(&mut self, (mut collisions, mut hero, mut events, input): Self::SystemData) {
        let Some(body) = collisions.bodies.get_mut(hero.entity) else { return };
        body.velocity.x = RUN * input.axis(Action::LEFT, Action::RIGHT);
        body.velocity.y += GRAVITY * TICK_SECONDS;
        if body.velocity.x != 0.0 {
            hero.looks_left = body.velocity.x < 0.0;
        }
        if hero.is_grounded && input.pressed(Action::FIRE) {
            body.velocity.y = -JUMP;
            events.push(Event::Jumped);
        }
        // The seams between tiles are never felt, and no speed takes it through the floor.
        hero.is_grounded = false;
        collisions.move_and_slide(hero.entity, |_, contact| {
            hero.is_grounded |= contact.normal.y < -0.7;
        });
    }
}

pub struct Judge;

impl<'a> System<'a> for Judge {
    type SystemData = (
        Collisions<'a>,
        ReadStorage<'a, Coin>,
        ReadExpect<'a, Hero>,
        ReadExpect<'a, Field>,
        WriteExpect<'a, Tally>,
        WriteExpect<'a, Events<Event>>,
    );

    fn run(&mut self, data: Self::SystemData) {
        let (mut collisions, coins, hero, field, mut tally, mut events) = data;
        let Some(&body) = collisions.bodies.get(hero.entity) else { return };
        let Vec2 { x, y } = body.center();

        let touched = collisions.overlapping(&body.shape, COINS).next();
        if let Some(entity) = touched {
            tally.earn(coins.get(entity).map_or(0, |coin| coin.0));
            collisions.destroy(entity);
            events.push(Event::Collected { x, y });
        }
        if coins.is_empty() {
            tally.end(Outcome::Won);
        } else if y > field.max.y + 100.0 {
            tally.lose_life();
            events.push(Event::Fell);
            let at_home = Body::new(body.shape.at(hero.home)).on(PLAYER).hitting(SOLID);
            collisions.bodies.insert(hero.entity, at_home).ok();
        }
    }
}

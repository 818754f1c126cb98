//! Drawing all that is on the field.

use tama_engine::collision::ShapeKind;
use tama_engine::prelude::*;

use super::Ufo;
use super::enemies::Sighting;
use crate::beams::Beam;
use crate::bosses::Boss;
use crate::cover::{self, Cover};
use crate::enemies::{Blueprint, Enemy};
use crate::flight::Flight;
use crate::guns::{Barrage, Gun, Pellet};
use crate::kinds::{BUNKER, DROP, ITEM, PICKUP};
use crate::pickups::Pickup;
use crate::ship::{self, Ship};
use crate::weapons::{Shot, Weapon};

/// In front of the particles and the pop-ups. Nothing is ever in front of an enemy's shot.
const SHIP_LAYER: i8 = 18;
const PELLETS_LAYER: i8 = 30;

/// With more shots than this in the air, their halos would only blur together.
const MAX_HALOS: u32 = 300;

impl Ufo {
    pub(crate) fn draw_placed(&self, piece: &Piece, canvas: &mut Canvas) {
        if let Some(blueprint) = Blueprint::of(piece, None) {
            self.enemies.draw_still(&blueprint.enemy, piece.center(), canvas);
            if let Some(badge) = self.badge(piece.get(DROP)) {
                canvas.draw(
                    Sprite::new(badge, piece.bounds().max - 4.0).size(badge.size() * 0.7).layer(3),
                );
            }
        } else if piece.is(&BUNKER) {
            cover::cells(piece.bounds())
                .for_each(|(cell, shape)| self.draw_cover(cell, &shape, canvas));
        } else if let Some(shape) = cover::block(piece) {
            self.draw_cover(Cover::Block, &shape, canvas);
        } else if piece.is(&PICKUP) {
            let empty = Sprite::rect(piece.bounds()).rounded(5.0).outline(1.0).tint(palette::DIM);
            canvas.draw(
                self.badge(piece.get(ITEM))
                    .map_or(empty, |badge| Sprite::new(badge, piece.center())),
            );
        }
    }

    fn draw_cover(&self, cover: Cover, shape: &Shape, canvas: &mut Canvas) {
        // Each edge is put on a pixel, so that no gap opens between two cells.
        let camera = canvas.camera();
        let pixels = camera.area_to_canvas(shape.bounds());
        let area = camera.area_to_world(Rect { min: pixels.min.round(), max: pixels.max.round() });
        match cover {
            Cover::Cell(height) => {
                let color = palette::MINT.mix(Color::hex(0x1d7fb8), height * 1.1);
                canvas.draw(
                    Sprite::new(&self.bunker, area.center())
                        .size(area.size())
                        .tint(color)
                        .layer(-2),
                );
            }
            Cover::Block if shape.kind() == ShapeKind::Rect => {
                canvas.draw(Sprite::new(&self.block, area.center()).size(area.size()).layer(-2))
            }
            Cover::Block => {
                canvas.draw(Sprite::shape(shape).tint(palette::LINE).layer(-2));
                canvas.draw(
                    Sprite::shape(shape)
                        .outline(3.0)
                        .tint(palette::DIM.mix(palette::LINE, 0.4))
                        .layer(-2),
                );
            }
        }
    }

    pub(crate) fn draw_field(&self, scene: &Scene, canvas: &mut Canvas) {
        let world = scene.world();
        let (entities, bodies, ship) =
            (world.entities(), world.read_storage::<Body>(), world.fetch::<Ship>());
        for (cover, body) in (&world.read_storage::<Cover>(), &bodies).join() {
            self.draw_cover(*cover, &body.shape, canvas);
        }
        let (enemies, flights) = (world.read_storage::<Enemy>(), world.read_storage::<Flight>());
        let (guns, bosses) = (world.read_storage::<Gun>(), world.read_storage::<Boss>());
        for (entity, enemy, flight, body, gun, boss) in
            (&entities, &enemies, &flights, &bodies, guns.maybe(), bosses.maybe()).join()
        {
            self.enemies.draw(
                Sighting {
                    enemy,
                    flight,
                    gun,
                    boss,
                    at: scene.center(entity, body),
                    ship: ship.at,
                },
                scene,
                canvas,
            );
        }
        for (entity, item, body) in (&entities, &world.read_storage::<Pickup>(), &bodies).join() {
            let at = scene.center(entity, body);
            canvas.draw(
                Sprite::glow(at, 28.0)
                    .tint(palette::CYAN)
                    .faded(0.55 + 0.2 * libm::sinf(scene.seconds() * 7.0))
                    .layer(12),
            );
            self.badge(*item)
                .into_iter()
                .for_each(|badge| canvas.draw(Sprite::new(badge, at).layer(12)));
        }
        if let Some(body) = bodies.get(ship.entity) {
            self.draw_ship(&ship, scene.center(ship.entity, body), body.velocity, scene, canvas);
        }
        // Once the stage is decided, what hangs in the air fades away.
        let fade = (1.0 - (scene.seconds() - world.fetch::<Clock>().seconds()) * 4.0).min(1.0);
        self.draw_fire(scene, fade, canvas);
    }

    fn draw_fire(&self, scene: &Scene, fade: f32, canvas: &mut Canvas) {
        let world = scene.world();
        let (entities, bodies) = (world.entities(), world.read_storage::<Body>());
        for (entity, shot, body) in (&entities, &world.read_storage::<Shot>(), &bodies).join() {
            let (at, heading) =
                (scene.center(entity, body), body.velocity.normalize_or(Vec2::NEG_Y));
            if shot.weapon == Weapon::Homing {
                canvas.draw(
                    Sprite::glow(at - heading * 9.0, 8.0).tint(palette::MINT).faded(fade).layer(5),
                );
            }
            canvas.draw(
                Sprite::new(&self.shots[shot.weapon as usize], at)
                    .facing(heading.perp())
                    .faded(fade)
                    .layer(5),
            );
        }
        for (beam, body) in (&world.read_storage::<Beam>(), &bodies).join() {
            draw_beam(beam, body.shape.bounds(), scene, fade, canvas);
        }
        let has_halos = world.fetch::<Barrage>().in_the_air < MAX_HALOS;
        for (entity, pellet, body) in (&entities, &world.read_storage::<Pellet>(), &bodies).join() {
            let at = scene.center(entity, body);
            if has_halos {
                canvas.draw(
                    Sprite::glow(at, 13.0)
                        .tint(if pellet.is_aimed { palette::ORANGE } else { palette::ROSE })
                        .faded(fade)
                        .layer(PELLETS_LAYER),
                );
            }
            canvas.draw(
                Sprite::new(&self.pellets[usize::from(pellet.is_aimed)], at)
                    .faded(fade)
                    .layer(PELLETS_LAYER + 1),
            );
        }
    }

    fn draw_ship(&self, ship: &Ship, at: Vec2, velocity: Vec2, scene: &Scene, canvas: &mut Canvas) {
        let (clock, seconds) = (*scene.world().fetch::<Clock>(), scene.seconds());
        if !ship.is_flying(clock) {
            return;
        }
        let opacity =
            if ship.is_exposed(clock) { 1.0 } else { 0.6 + 0.25 * libm::sinf(seconds * 16.0) };
        let thrust = (9.0 + 2.0 * libm::sinf(seconds * 47.0)
            - 4.0 * (velocity.y / ship::SPEED).clamp(-1.0, 1.0))
        .round();
        for side in [-4.4, 4.4] {
            let flame = Sprite::glow(at + vec2(side, 10.0 + thrust * 0.6), 1.0);
            canvas.draw(
                flame
                    .size(vec2(13.0, thrust * 3.4))
                    .tint(palette::CYAN)
                    .faded(opacity)
                    .layer(SHIP_LAYER),
            );
            canvas.draw(flame.size(vec2(6.0, thrust * 1.8)).faded(opacity).layer(SHIP_LAYER));
        }
        let bank = 1.0 - 0.14 * (velocity.x.abs() / ship::SPEED).min(1.0);
        canvas.draw(Sprite::glow(at, 32.0).tint(palette::CYAN.faded(0.25)).layer(SHIP_LAYER));
        canvas.draw(
            Sprite::new(&self.ship, at).squash(vec2(bank, 1.0)).faded(opacity).layer(SHIP_LAYER),
        );
        if ship.has_shield || !ship.is_exposed(clock) {
            let color = if ship.has_shield { palette::CYAN } else { palette::TEXT.faded(0.5) };
            canvas.draw(
                Sprite::new(&self.bubble, at)
                    .size(ship::SIZE + 14.0)
                    .tint(color)
                    .faded(0.8 + 0.2 * libm::sinf(seconds * 5.0))
                    .layer(SHIP_LAYER),
            );
        }
    }
}

/// First its edges and a thread that widens, and then the beam itself.
fn draw_beam(beam: &Beam, area: Rect, scene: &Scene, fade: f32, canvas: &mut Canvas) {
    let column = |width: f32, color: Color| {
        Sprite::rect(Rect::centered(area.center(), area.size().with_x(width)))
            .tint(color)
            .faded(fade)
            .additive()
            .layer(16)
    };
    let (width, burning) = (area.size().x, scene.since(beam.fires_at));
    if burning <= 0.0 {
        let ready =
            scene.since(beam.marked_at) / ((beam.fires_at - beam.marked_at) as f32 * TICK_SECONDS);
        canvas.draw(column(width, palette::ROSE.faded(0.12)));
        canvas.draw(column(width * ready, palette::ROSE.faded(0.22)));
        return canvas.draw(column(width, palette::ROSE.faded(0.75)).outline(1.0));
    }
    let strength =
        ((beam.ends_at() as f32 * TICK_SECONDS - scene.seconds()) * 10.0).clamp(0.0, 1.0);
    let flicker = 1.0 + 0.08 * libm::sinf(burning * 60.0);
    for (share, color) in [
        (1.35, palette::ROSE.faded(0.25)),
        (1.0, palette::ROSE),
        (0.7, palette::GOLD.faded(0.7)),
        (0.38, Color::WHITE),
    ] {
        canvas.draw(column(width * share * flicker * strength, color));
    }
}

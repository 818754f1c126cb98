//! Drawing all that is on the field.

use tama_engine::prelude::*;

use super::{Breaker, bonus_color};
use crate::ball::{Ball, HOLD_SECONDS, Hold, RADIUS};
use crate::blocks::{Block, Sort};
use crate::bonuses::{Bonus, Running};
use crate::drifters::Drifter;
use crate::drops::Drop;
use crate::gun::{self, Bolt};
use crate::kinds::{BALL, BONUS, DRIFTER, VX, VY};
use crate::paddle::{FLOOR_LIFT, Paddle};

/// In darkness, a ball lights blocks up to this far away.
const LIGHT_RADIUS: f32 = 90.0;

/// Hidden blocks give a hint once this few blocks are left.
const HINT_BELOW: u32 = 12;

const PROMPT_FADE_SECONDS: f32 = 0.4;

/// In front of the particles, which must never hide these.
const DROPS_LAYER: i8 = 12;
const BALLS_LAYER: i8 = 20;

impl Breaker {
    pub(crate) fn draw_placed(&self, piece: &Piece, canvas: &mut Canvas) {
        let at = piece.center();
        match Block::of(piece, 0) {
            Some((block, shape)) if block.sort == Sort::Hidden => {
                self.blocks.draw_ghost(&shape, 1.0, canvas)
            }
            Some((block, shape)) => self.blocks.draw(
                &Block { bonus: Bonus::None, ..block },
                &shape,
                1.0,
                f32::MAX,
                0.0,
                canvas,
            ),
            None if piece.is(&DRIFTER) => canvas.draw(Sprite::new(&self.drifter, at)),
            None if piece.is(&BALL) => {
                let heading = vec2(piece.get(VX), piece.get(VY)).normalize_or(Vec2::Y);
                (1..4).for_each(|dot| {
                    canvas.draw(
                        Sprite::circle(at + heading * (4.0 + 6.0 * dot as f32), 1.3)
                            .tint(palette::CYAN),
                    )
                });
                canvas.draw(Sprite::new(&self.ball, at));
            }
            None => {}
        }
        if let Some(picture) = self.drop_picture(piece.get(BONUS)) {
            canvas.draw(Sprite::new(picture, at).size(picture.size() * 0.7).layer(1));
        }
    }

    pub(crate) fn draw_field(&self, scene: &Scene, canvas: &mut Canvas) {
        let world = scene.world();
        let (entities, bodies, running) =
            (world.entities(), world.read_storage::<Body>(), world.fetch::<Running>());
        self.draw_blocks(scene, &running, canvas);
        for (entity, _, body) in (&entities, &world.read_storage::<Drifter>(), &bodies).join() {
            let at = scene.center(entity, body);
            canvas.draw(Sprite::glow(at, 24.0).tint(palette::VIOLET.faded(0.45)).layer(2));
            canvas.draw(
                Sprite::new(&self.drifter, at)
                    .animate(scene.seconds() + entity.id() as f32 * 0.3, 7.0)
                    .layer(2),
            );
        }
        for (entity, _, body) in (&entities, &world.read_storage::<Bolt>(), &bodies).join() {
            canvas.draw(Sprite::new(&self.bolt, scene.center(entity, body)).layer(3));
        }
        for (entity, drop, body) in (&entities, &world.read_storage::<Drop>(), &bodies).join() {
            let (at, pulse) = (
                scene.center(entity, body),
                0.5 + 0.15 * libm::sinf(scene.seconds() * 7.0 + entity.id() as f32),
            );
            canvas.draw(
                Sprite::glow(at, 26.0)
                    .tint(bonus_color(drop.bonus).faded(pulse))
                    .layer(DROPS_LAYER),
            );
            self.drop_picture(drop.bonus)
                .into_iter()
                .for_each(|picture| canvas.draw(Sprite::new(picture, at).layer(DROPS_LAYER)));
        }
        draw_floor(scene, &running, canvas);
        self.draw_paddle(scene, &running, canvas);
        draw_serve_prompt(scene, canvas);
        let fade = 1.0 - (scene.seconds() - world.fetch::<Clock>().seconds()) * 3.0;
        for (entity, ball, body) in (&entities, &world.read_storage::<Ball>(), &bodies).join() {
            let at = scene.center(entity, body);
            match ball.hold {
                Some(hold) => draw_aim(at, &hold, scene, canvas),
                None => draw_trail(
                    at,
                    body.velocity,
                    at.distance(ball.turned_at),
                    ball_color(&running).faded(fade),
                    canvas,
                ),
            }
            canvas.draw(
                Sprite::glow(at, 22.0)
                    .tint(ball_color(&running).faded(0.7 * fade))
                    .layer(BALLS_LAYER),
            );
            canvas.draw(
                Sprite::new(&self.ball, at)
                    .tint(Color::WHITE.mix(ball_color(&running), 0.2))
                    .faded(fade)
                    .layer(BALLS_LAYER + 1),
            );
        }
    }

    fn draw_blocks(&self, scene: &Scene, running: &Running, canvas: &mut Canvas) {
        let world = scene.world();
        let (bodies, balls, is_dark) = (
            world.read_storage::<Body>(),
            world.read_storage::<Ball>(),
            running.has(Bonus::Darkness),
        );
        if is_dark {
            canvas.draw(Sprite::rect(canvas.visible()).tint(palette::INK.faded(0.85)).layer(-2));
        }
        let is_nearly_done = world.fetch::<crate::blocks::Progress>().standing < HINT_BELOW;
        for (entity, block, body) in
            (&world.entities(), &world.read_storage::<Block>(), &bodies).join()
        {
            let shape = scene.shape(entity, body);
            let lit_by = |radius: f32| {
                let lights = (&balls, &bodies)
                    .join()
                    .map(|(_, ball)| 1.0 - ball.center().distance(shape.center()) / radius);
                lights.fold(0.0, f32::max)
            };
            if block.sort == Sort::Hidden && block.struck_at.is_none() {
                // A ball that passes near shows a glimmer of it.
                let hint = if is_nearly_done {
                    0.3 + 0.15 * libm::sinf(scene.seconds() * 3.0)
                } else {
                    0.0
                };
                self.blocks.draw_ghost(&shape, lit_by(70.0).max(hint), canvas);
            } else {
                let struck = block.struck_at.map_or(f32::MAX, |tick| scene.since(tick));
                self.blocks.draw(
                    block,
                    &shape,
                    if is_dark { 2.0 * lit_by(LIGHT_RADIUS) } else { 1.0 },
                    struck,
                    scene.seconds(),
                    canvas,
                );
            }
        }
    }

    fn draw_paddle(&self, scene: &Scene, running: &Running, canvas: &mut Canvas) {
        let (paddle, bodies) =
            (scene.world().fetch::<Paddle>(), scene.world().read_storage::<Body>());
        let Some(shape) = bodies.get(paddle.entity).map(|body| scene.shape(paddle.entity, body))
        else {
            return;
        };
        let recoil = paddle.struck_at.map_or(0.0, |tick| (1.0 - scene.since(tick) / 0.2).max(0.0));
        let (at, size) = (shape.center() + Vec2::Y * 3.0 * recoil, shape.size().round());
        let tint = if running.has(Bonus::Freeze) { Color::hex(0x6fa8ff) } else { Color::WHITE };
        let opacity = if paddle.is_solid { 1.0 } else { 0.18 };

        let glow = Sprite::glow(at + Vec2::Y * 5.0, 1.0).size(vec2(size.x * 1.9, 50.0));
        canvas.draw(glow.tint(palette::CYAN).faded((0.35 + 0.6 * recoil) * opacity).layer(4));
        for side in [-1.0, 1.0].into_iter().filter(|_| running.has(Bonus::Gun)) {
            canvas.draw(
                Sprite::new(&self.cannon, at + vec2(side * (size.x / 2.0 - gun::INSET), -9.0))
                    .faded(opacity)
                    .layer(5),
            );
        }
        canvas.draw(Sprite::new(&self.paddle, at).size(size).tint(tint).faded(opacity).layer(5));
        if running.has(Bonus::Sticky) {
            let glue = Rect::centered(at - vec2(0.0, size.y / 2.0 - 0.5), vec2(size.x - 12.0, 4.0));
            canvas
                .draw(Sprite::rect(glue).rounded(2.0).tint(palette::MINT).faded(opacity).layer(5));
        }
    }
}

fn ball_color(running: &Running) -> Color {
    let colors = [
        (Bonus::Energy, palette::VIOLET),
        (Bonus::Explosive, palette::ORANGE),
        (Bonus::Weak, palette::LINE),
        (Bonus::Guide, palette::MINT),
    ];
    colors
        .into_iter()
        .find(|(bonus, _)| running.has(*bonus))
        .map_or(palette::CYAN, |(_, color)| color)
}

fn draw_trail(at: Vec2, velocity: Vec2, flown: f32, color: Color, canvas: &mut Canvas) {
    const PUFFS: u32 = 14;
    let length = (velocity.length() * 0.15).min(90.0);
    for puff in 1..=PUFFS {
        let share = puff as f32 / PUFFS as f32;
        if share * length < flown {
            let glow = Sprite::glow(
                at - velocity.normalize_or_zero() * share * length,
                RADIUS * (2.0 - 1.3 * share),
            );
            canvas.draw(glow.tint(color).faded(0.7 * (1.0 - share)).layer(BALLS_LAYER));
        }
    }
}

/// One line for all the balls on the paddle, which counts down for the first to leave by itself.
fn draw_serve_prompt(scene: &Scene, canvas: &mut Canvas) {
    if scene.world().fetch::<Tally>().outcome().is_some() {
        return;
    }
    let balls = scene.world().read_storage::<Ball>();
    let holds = balls.join().filter_map(|ball| ball.hold);
    let times_held = holds.map(|hold| scene.since(hold.since));
    let Some(held) = times_held.filter(|held| *held < HOLD_SECONDS).reduce(f32::max) else {
        return;
    };
    let seconds_left = (HOLD_SECONDS - held).ceil();
    let field = scene.level().field();
    let at = vec2(field.center().x, field.max.y - 11.0);
    let color = palette::TEXT.faded(held / PROMPT_FADE_SECONDS);
    let words = format_args!("Serving in {seconds_left}, or fire now");
    canvas.text(Text::new(words, at, 11.0).display().centered().color(color));
}

/// A dotted line, which turns to gold as the ball is about to leave by itself.
fn draw_aim(at: Vec2, hold: &Hold, scene: &Scene, canvas: &mut Canvas) {
    let held = scene.since(hold.since);
    for dot in (1..10).map(|dot| dot as f32 + (held * 2.0).fract()) {
        let color = if dot / 10.0 < held / HOLD_SECONDS { palette::GOLD } else { palette::CYAN };
        canvas.draw(
            Sprite::circle(at + hold.heading(held) * dot * 12.0, 1.8)
                .tint(color)
                .faded(1.15 - dot / 10.0)
                .layer(BALLS_LAYER),
        );
    }
}

fn draw_floor(scene: &Scene, running: &Running, canvas: &mut Canvas) {
    let Some((_, seconds, _)) = running.list().find(|(bonus, ..)| *bonus == Bonus::Floor) else {
        return;
    };
    let field = scene.level().field();
    let color = palette::MINT.faded(if seconds < 2.0 {
        0.6 + 0.4 * libm::sinf(seconds * 14.0)
    } else {
        1.0
    });
    let top = field.max.y - FLOOR_LIFT;
    canvas.draw(
        Sprite::rect(Rect { min: field.min.with_y(top), ..field }).tint(color.faded(0.35)).layer(4),
    );
    canvas.draw(
        Sprite::rect(Rect { min: field.min.with_y(top), max: field.max.with_y(top + 2.0) })
            .tint(color)
            .layer(4),
    );
}

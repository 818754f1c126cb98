//! The hazard banner that announces a boss.

use glam::{Vec2, vec2};

use crate::Rect;
use crate::gfx::{Camera, Canvas, Color, Sprite, Text, palette};

/// It is laid out in these units around the origin, and scaled to the field.
const SCREEN: Vec2 = vec2(640.0, 480.0);
const HEIGHT: f32 = 112.0;

/// It sweeps in and folds away in these times. The name is written in between.
const SWEEP_SECONDS: f32 = 0.35;
const FOLD_SECONDS: f32 = 0.25;
const NAME_SECONDS: f32 = 0.3;

/// In radians a second. It is too slow to be a flash.
const PULSE_RATE: f32 = 7.0;

const TAPE_HEIGHT: f32 = 12.0;
const STRIPE_PITCH: f32 = 28.0;
const STRIPE_SPEED: f32 = 70.0;

/// A banner between two running hazard tapes, which sweeps across the field with a boss's name.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct BossBanner<'a> {
    heading: &'a str,
    name: &'a str,
    color: Color,
    drop: f32,
}

impl<'a> BossBanner<'a> {
    /// With a large heading such as "Warning", and the name under it.
    pub fn new(heading: &'a str, name: &'a str, color: Color) -> Self {
        Self { heading, name, color, drop: 0.5 }
    }

    /// With its middle this share of the way down the field, and not half way.
    pub fn at(self, drop: f32) -> Self {
        Self { drop, ..self }
    }

    /// Draws it over all that is drawn so far, `age` seconds into the time that it `lasts`.
    pub fn draw(self, field: Rect, age: f32, lasts: f32, canvas: &mut Canvas) {
        let pixels = canvas.camera().area_to_canvas(field);
        let zoom = (pixels.size() / SCREEN).min_element();
        let middle = pixels.center().with_y(pixels.min.y + pixels.size().y * self.drop);
        let camera = Camera::new(Vec2::ZERO, middle, zoom);
        let band = Rect::centered(Vec2::ZERO, vec2(pixels.size().x / zoom, HEIGHT));

        let swept = eased(age / SWEEP_SECONDS);
        let unfolded = eased((lasts - age) / FOLD_SECONDS);
        let mut shown = Rect::centered(Vec2::ZERO, band.size() * vec2(1.0, unfolded));
        shown.max.x = band.min.x + band.size().x * swept;
        canvas.view(camera, camera.area_to_canvas(shown), |canvas| {
            let pulse = 0.5 + 0.5 * libm::sinf(age * PULSE_RATE);
            canvas.draw(Sprite::rect(band).tint(palette::INK.mix(self.color, 0.06).faded(0.9)));
            let glow = Sprite::glow(Vec2::ZERO, 1.0).size(SCREEN.with_y(HEIGHT * 1.6));
            canvas.draw(glow.tint(self.color).faded(0.14 + 0.2 * pulse));
            self.draw_words(age, pulse, canvas);
            self.draw_tape(Rect::new(shown.min, band.size().with_y(TAPE_HEIGHT)), age, canvas);
            let lower = shown.min.with_y(shown.max.y - TAPE_HEIGHT);
            self.draw_tape(Rect::new(lower, band.size().with_y(TAPE_HEIGHT)), -age, canvas);
        });
    }

    fn draw_words(self, age: f32, pulse: f32, canvas: &mut Canvas) {
        let heading = |y: f32| Text::new(self.heading, vec2(0.0, y), 46.0).display().centered();
        canvas.text(heading(-10.5).fit(440.0).color(palette::INK));
        let bright = self.color.mix(Color::WHITE, 0.3 * pulse);
        let width = canvas.text(heading(-13.0).fit(440.0).color(bright)).x;
        for side in [-1.0, 1.0] {
            draw_hazard_sign(vec2(side * (width / 2.0 + 40.0), -13.0), bright, canvas);
        }

        let written = eased((age - SWEEP_SECONDS) / NAME_SECONDS);
        let at = vec2(60.0 * (1.0 - written), 27.0);
        let name = Text::new(self.name, at, 19.0).display().centered().fit(560.0);
        canvas.text(name.color(palette::TEXT.faded(written)));
    }

    /// The stripes run to the right as `seconds` grows.
    fn draw_tape(self, tape: Rect, seconds: f32, canvas: &mut Canvas) {
        canvas.draw(Sprite::rect(tape).tint(palette::INK));
        let first = tape.min.x + (seconds * STRIPE_SPEED).rem_euclid(STRIPE_PITCH);
        let along = vec2(STRIPE_PITCH / 2.0, 0.0);
        let slant = vec2(-TAPE_HEIGHT, TAPE_HEIGHT);
        for index in -1..=(tape.size().x / STRIPE_PITCH) as i32 + 1 {
            let corner = vec2(first + index as f32 * STRIPE_PITCH, tape.min.y);
            let stripe = [corner, corner + along, corner + along + slant, corner + slant];
            canvas.draw(Sprite::polygon(&stripe).tint(self.color));
        }
        canvas.draw(Sprite::rect(tape).outline(1.0).tint(self.color));
    }
}

/// A triangle with an exclamation mark.
fn draw_hazard_sign(center: Vec2, color: Color, canvas: &mut Canvas) {
    const TRIANGLE: [Vec2; 3] = [vec2(0.0, -18.0), vec2(20.0, 16.0), vec2(-20.0, 16.0)];
    canvas.draw(Sprite::polygon(&TRIANGLE).relative_to(center).tint(color));
    for (y, height) in [(0.0, 13.0), (11.0, 4.0)] {
        let stroke = Rect::centered(center + vec2(0.0, y), vec2(4.0, height));
        canvas.draw(Sprite::rect(stroke).tint(palette::INK));
    }
}

/// From 0 to 1, quickly at first.
fn eased(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left
}

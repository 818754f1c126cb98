//! A bonus round's banner, its running count and its result.

use std::fmt::Display;

use tama_engine::game::*;
use tama_engine::language::{tr, tr_args};
use tama_engine::play::Grouped;

use super::depth;
use crate::bonus_rounds::{BonusRound, RESULT_SECONDS, RoundResult};
use crate::spacing::centered_offsets;

const BANNER_SECONDS: f32 = 2.0;

/// A banner opens and closes over so many seconds.
const OPENING_SECONDS: f32 = 0.25;

/// In pixels: its height, and from the middle of the field to its own.
const BANNER_HEIGHT: f32 = 64.0;
const BANNER_OFFSET: Vec2 = vec2(0.0, -80.0);

/// The count is so many pixels below the top of the field, over a bar of this size.
const COUNT_DEPTH: f32 = 18.0;
const BAR_SIZE: Vec2 = vec2(120.0, 3.0);

/// The count lights up for so long with each hit.
const HIT_SECONDS: f32 = 0.25;

/// In pixels.
const FIREWORK_PITCH: f32 = 120.0;

pub(super) fn draw_all(frame: &Frame, canvas: &mut Canvas) {
    // Of two that overlap, the later one matters more.
    let Some(round) = frame.query::<&BonusRound>().max_by_key(|round| round.started_at) else {
        return;
    };
    let field = frame.field();
    let age = frame.since(round.started_at);
    match round.result {
        Some(result) => draw_result(round, result, frame, canvas),
        None => {
            let banner = Banner { field, age, seconds: BANNER_SECONDS, color: palette::GOLD };
            banner.draw(tr("BONUS ROUND"), tr("They are harmless. Shoot them all!"), canvas);
            canvas
                .faded((age / OPENING_SECONDS).min(1.0), |canvas| draw_count(round, frame, canvas));
        }
    }
}

pub(super) fn celebrate_train(at: Vec2, points: u32, effects: &mut Effects) {
    effects.note(
        tr_args!("Whole train! {points}", points = Grouped(points.into())),
        at - vec2(0.0, 22.0),
        palette::GOLD,
    );
    effects.burst(Burst::ring(at, 64.0, palette::GOLD).seconds(0.45));
    effects.burst(Burst::sparks(at, palette::GOLD).count(24).speed(380.0).seconds(0.7));
}

/// Fireworks along the banner.
pub(super) fn celebrate_perfect(field_center: Vec2, effects: &mut Effects) {
    let colors = [palette::CYAN, palette::MINT, palette::GOLD, palette::MINT, palette::CYAN];
    for (offset, color) in centered_offsets(colors.len() as u32, FIREWORK_PITCH).zip(colors) {
        let at = field_center + BANNER_OFFSET + vec2(offset, 0.0);
        effects.burst(Burst::sparks(at, color).count(36).speed(460.0).seconds(1.4));
        effects.burst(Burst::ring(at, 96.0, color).seconds(0.7));
    }
    effects.flash(palette::GOLD.faded(0.3));
}

fn draw_result(round: &BonusRound, result: RoundResult, frame: &Frame, canvas: &mut Canvas) {
    let color = if round.is_perfect() { palette::GOLD } else { palette::CYAN };
    let age = frame.since(result.ended_at);
    let banner = Banner { field: frame.field(), age, seconds: RESULT_SECONDS, color };
    let BonusRound { shot, wisps, .. } = round;
    if round.is_perfect() {
        let points = Grouped(result.points.into());
        banner.draw(
            tr("PERFECT!"),
            tr_args!("All {wisps}, for {points} points", wisps, points),
            canvas,
        );
    } else {
        banner.draw(
            format_args!("{shot}/{wisps}"),
            tr_args!("{count} got away", count = wisps - shot),
            canvas,
        );
    }
}

fn draw_count(round: &BonusRound, frame: &Frame, canvas: &mut Canvas) {
    let field = frame.field();
    let at = vec2(field.center().x, field.min.y + COUNT_DEPTH);
    let glow = round.hit_at.map_or(0.0, |hit_at| 1.0 - frame.since(hit_at) / HIT_SECONDS).max(0.0);
    let color = palette::GOLD.mix(Color::WHITE, glow);
    canvas.draw(Sprite::glow(at, 46.0).tint(palette::GOLD.faded(0.5 * glow)).layer(depth::SIGN));
    let BonusRound { shot, wisps, .. } = round;
    draw_title(format_args!("{shot}/{wisps}"), at, 19.0, color, canvas);

    let bar = Rect::centered(at + vec2(0.0, 16.0), BAR_SIZE);
    let filled = Rect::new(bar.min, BAR_SIZE * vec2(*shot as f32 / *wisps as f32, 1.0));
    canvas.draw(Sprite::rect(bar).tint(palette::GOLD.faded(0.25)).layer(depth::SIGN));
    canvas.draw(Sprite::rect(filled).tint(color).layer(depth::SIGN));
}

/// A band across the field, which opens, is read, and closes.
struct Banner {
    field: Rect,
    age: f32,
    seconds: f32,
    color: Color,
}

impl Banner {
    fn draw(&self, title: impl Display, line: impl Display, canvas: &mut Canvas) {
        let open = (self.age.min(self.seconds - self.age) / OPENING_SECONDS).min(1.0);
        if open <= 0.0 {
            return;
        }
        let center = self.field.center() + BANNER_OFFSET;
        let band = Rect::centered(center, vec2(self.field.size().x, BANNER_HEIGHT * open));
        canvas.draw(Sprite::rect(band).tint(palette::INK.faded(0.5)).layer(depth::SIGN));
        let glow = Sprite::glow(center, 1.0).size(vec2(460.0, 1.6 * BANNER_HEIGHT));
        canvas.draw(glow.tint(self.color.faded(0.3 * open)).layer(depth::SIGN));
        for y in [band.min.y, band.max.y] {
            let edge = Sprite::line(band.min.with_y(y), band.max.with_y(y), 1.5);
            canvas.draw(edge.tint(self.color.faded(0.8 * open)).layer(depth::SIGN));
        }
        canvas.faded(open * open, |canvas| {
            draw_title(title, center - vec2(0.0, 9.0), 28.0, self.color, canvas);
            let line = Text::new(line, center + vec2(0.0, 18.0), 13.0).centered();
            canvas.text(line.color(palette::TEXT).layer(depth::SIGN_TEXT));
        });
    }
}

fn draw_title(title: impl Display, at: Vec2, size: f32, color: Color, canvas: &mut Canvas) {
    let text = |at| Text::new(&title, at, size).display().centered().layer(depth::SIGN_TEXT);
    canvas.text(text(at + 1.5).color(palette::INK));
    canvas.text(text(at).color(color));
}

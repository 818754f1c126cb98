//! Each kind of piece, in play and in the editor.

use tama_engine::game::*;

use super::colors::*;
use super::vehicles::Appearance;
use crate::kinds::*;

const ROCK_COLOR: Color = Color::hex(0xa89580);

// In pixels.
const DOOR_BAR_SPACING: f32 = 12.0;
const BOB: f32 = 2.0;
const SIGN_TEXT_SIZE: f32 = 15.0;

pub(super) fn draw(piece: &Piece, seconds: f32, canvas: &mut Canvas) {
    let floating = piece.center() + Vec2::Y * BOB * Vec2::from_angle(4.0 * seconds).y;
    let shape = piece.shape();
    if piece.is(&START) {
        Appearance::of_player(0).draw(&shape, canvas);
    } else if piece.is(&HUNTER) || piece.is(&TURRET) {
        Appearance::of_enemy(piece).draw(&shape, canvas);
    } else if piece.is(&PLATE) {
        draw_slab(&shape, STEEL, canvas);
    } else if piece.is(&DOOR) {
        draw_door(&shape, piece.get(COLOR), canvas);
    } else if piece.is(&ROCK) {
        draw_rock(&piece.corners(), canvas);
    } else if piece.is(&KEY) {
        draw_key(floating, piece.get(COLOR), canvas);
    } else if piece.is(&UPGRADE) {
        draw_upgrade(floating, piece.get(IMPROVES), canvas);
    } else {
        draw_sign(piece, canvas);
    }
}

fn draw_slab(shape: &Shape, color: Color, canvas: &mut Canvas) {
    let shadow = shape.at(shape.center() + SHADOW_OFFSET);
    canvas.draw(Sprite::shape(&shadow).rounded(2.0).tint(SHADOW).layer(SHADOW_LAYER));
    canvas.draw(Sprite::shape(shape).rounded(2.0).tint(shade(color, 0.25)));
    canvas.draw(Sprite::shape(shape).rounded(2.0).outline(2.0).tint(shade(color, -0.35)));
}

fn draw_door(shape: &Shape, color: Color, canvas: &mut Canvas) {
    draw_slab(shape, color, canvas);
    let size = shape.size();
    let along = if size.x >= size.y { shape.direction() } else { shape.direction().perp() };
    let bars = (size.max_element() / 2.0 / DOOR_BAR_SPACING - 0.25) as i32;
    let across = along.perp() * size.min_element() / 2.0;
    for bar in -bars..=bars {
        let middle = shape.center() + along * DOOR_BAR_SPACING * bar as f32;
        canvas.draw(Sprite::line(middle - across, middle + across, 3.0).tint(shade(color, -0.35)));
    }
    canvas.draw(Sprite::circle(shape.center(), 7.0).tint(PAPER));
    canvas.draw(Sprite::circle(shape.center() - Vec2::Y * 1.5, 2.5).tint(INK));
    canvas.draw(Sprite::line(shape.center(), shape.center() + Vec2::Y * 4.5, 2.0).tint(INK));
}

fn draw_rock(corners: &[Vec2], canvas: &mut Canvas) {
    let rock = Sprite::polygon(corners);
    canvas.draw(rock.relative_to(SHADOW_OFFSET).tint(SHADOW).layer(SHADOW_LAYER));
    canvas.draw(rock.tint(shade(ROCK_COLOR, 0.2)));
    canvas.draw(rock.outline(7.0).tint(ROCK_COLOR));
    canvas.draw(rock.outline(1.5).tint(shade(ROCK_COLOR, -0.35)));
}

fn draw_badge(at: Vec2, color: Color, canvas: &mut Canvas) {
    canvas.draw(Sprite::circle(at + SHADOW_OFFSET, 13.0).tint(SHADOW).layer(SHADOW_LAYER));
    canvas.draw(Sprite::circle(at, 13.0).tint(PAPER));
    canvas.draw(Sprite::circle(at, 11.5).tint(color));
}

fn draw_key(at: Vec2, color: Color, canvas: &mut Canvas) {
    const SHAFT: [Vec2; 3] = [vec2(-1.0, 0.0), vec2(7.0, 0.0), vec2(7.0, 3.5)];
    draw_badge(at, color, canvas);
    canvas.draw(Sprite::circle(at - Vec2::X * 4.5, 4.5).outline(2.2).tint(PAPER));
    canvas.draw(Sprite::polyline(&SHAFT, 2.2).relative_to(at).tint(PAPER));
}

pub(super) fn draw_upgrade(at: Vec2, upgrade: Upgrade, canvas: &mut Canvas) {
    let strokes: &[&[Vec2]] = match upgrade {
        Upgrade::Reload => &[
            &[vec2(-5.0, -4.0), vec2(-5.0, 4.0)],
            &[vec2(0.0, -4.0), vec2(0.0, 4.0)],
            &[vec2(5.0, -4.0), vec2(5.0, 4.0)],
        ],
        Upgrade::Ricochet => &[
            &[vec2(-6.0, -3.0), vec2(-1.0, 5.0), vec2(5.0, -4.0)],
            &[vec2(1.0, -4.5), vec2(5.0, -4.0), vec2(6.0, 0.0)],
        ],
        Upgrade::Engine => &[
            &[vec2(-5.0, -5.0), vec2(-1.0, 0.0), vec2(-5.0, 5.0)],
            &[vec2(1.0, -5.0), vec2(5.0, 0.0), vec2(1.0, 5.0)],
        ],
    };
    draw_badge(at, INK, canvas);
    for stroke in strokes {
        canvas.draw(Sprite::polyline(stroke, 2.4).relative_to(at).tint(palette::GOLD));
    }
}

fn draw_sign(piece: &Piece, canvas: &mut Canvas) {
    let area = piece.bounds();
    let words = piece.get(WORDS);
    if words.is_empty() {
        // There would otherwise be nothing to see in the editor.
        canvas.draw(Sprite::rect(area).rounded(6.0).tint(PAPER));
        canvas.text(Text::new("Words", area.center(), 2.0 * SIGN_TEXT_SIZE).centered());
    }
    let first_line = vec2(area.center().x, area.min.y + SIGN_TEXT_SIZE);
    let text = Text::new(words, first_line, SIGN_TEXT_SIZE).centered().wrap(area.size().x);
    canvas.text(text.color(INK.faded(0.7)).layer(MARKS_LAYER));
}

//! What the player steers and fires, the scenery that is not a block, and the icons.

use tama_engine::gfx::Color;

use super::svg::*;
use super::{Drawing, invaders};

pub const HULL: Color = Color::hex(0xd5def5);

fn pearl(radius: f32) -> String {
    dome(&circle(0.0, 0.0, radius), Color::hex(0xeaf4ff))
        + &flat(&oval(-0.3 * radius, -0.38 * radius, 0.3 * radius, 0.22 * radius), WHITE)
}

fn paddle(color: Color) -> String {
    let cap = plate("M24 -6.4h5.2a6.4 6.4 0 0 1 0 12.8h-5.2l-1.6 -3v-6.8z", color)
        + &lamp(29.4, 0.0, 1.7, WHITE);
    let strip = flat(&rect(0.0, 0.6, 48.0, 3.6, 0.2), INK)
        + &line("M-24 0.6h48", color, 1.8)
        + &line("M-24 0.6h48", WHITE, 0.6);
    plate(&rect(0.0, 0.0, 60.0, 11.4, 2.0), HULL) + &strip + &pair(&cap)
}

fn tile(top: Color, body: &str) -> String {
    let outline = rect(0.0, 0.0, 62.0, 62.0, 14.0);
    fade(&outline, &[(0.0, darker(top, 0.6)), (1.0, INK)])
        + &clipped(&outline, body)
        + &line(&outline, top.faded(0.8), 1.2)
}

fn comet(x: f32, y: f32, radius: f32) -> String {
    let tail =
        fade(&hull(&[[radius, 0.0], [0.0, 6.0 * radius]]), &[(0.0, CYAN), (1.0, CYAN.faded(0.0))]);
    let body =
        glow(0.0, 0.0, 2.6 * radius, CYAN) + &transformed("rotate(35)", &tail) + &pearl(radius);
    moved(x, y, &body)
}

pub fn emblem() -> Drawing {
    let orbit = transformed("rotate(-24)", &line(&oval(0.0, 0.0, 25.0, 10.0), GOLD, 2.4));
    let front = transformed("rotate(-24)", &line("M-25 0a25 10 0 0 0 50 0", GOLD, 2.4));
    let body = glow(0.0, 0.0, 32.0, CYAN) + &orbit + &pearl(15.0) + &front;
    Drawing::new("icon", 64.0, 64.0, tile(VIOLET, &body))
}

pub fn breaker() -> Vec<Drawing> {
    let block = |x, y, color| plate(&rect(x, y, 16.0, 9.0, 2.0), color);
    let wall = block(-17.0, -20.0, ROSE)
        + &block(0.0, -20.0, GOLD)
        + &block(17.0, -20.0, MINT)
        + &block(-17.0, -10.0, VIOLET);
    let icon =
        wall + &comet(7.0, -2.0, 5.6) + &transformed("translate(0 21) scale(0.58)", &paddle(CYAN));
    let cannon = plate(&rect(0.0, -1.0, 3.0, 9.0, 1.0), SILVER)
        + &plate(&hull(&[[2.2, 0.0], [3.4, 5.4]]), ORANGE);
    vec![
        Drawing::new("paddle", 72.0, 14.0, paddle(CYAN)).with_border(14.0),
        Drawing::new("paddle_second", 72.0, 14.0, paddle(GOLD)).with_border(14.0),
        Drawing::new("ball", 13.0, 13.0, pearl(6.0)),
        Drawing::new("cannon", 8.0, 12.0, cannon),
        Drawing::new("bolt", 8.0, 18.0, bolt(ORANGE)),
        Drawing::new("icon", 64.0, 64.0, tile(BLUE, &icon)),
    ]
}

fn bolt(color: Color) -> String {
    let shape = |width: f32, length: f32| {
        blob(&[[0.0, -9.0], [width, -7.0], [width * 0.8, 0.0], [0.0, length]])
    };
    radial(&oval(0.0, 0.0, 4.0, 9.0), &[(0.0, color.faded(0.8)), (1.0, color.faded(0.0))])
        + &flat(&shape(2.4, 11.0), color)
        + &flat(&shape(1.3, 5.0), WHITE)
}

fn ship() -> String {
    let wings = plate(
        &hull(&[[3.0, -4.0], [13.0, 3.4], [13.4, 9.0], [8.0, 8.0], [4.0, 10.4]]),
        Color::hex(0x5a7fd6),
    );
    let stripe = pair(&line("M5.4 0.6L11 5", CYAN, 1.2));
    let gun = polygon([[12.0, -3.6], [13.2, -6.0], [14.4, -3.6], [14.4, 8.4], [12.0, 9.6]]);
    let engine = rect(4.4, 9.6, 3.8, 5.4, 1.0);
    let pods = pair(&(plate(&gun, HULL) + &plate(&engine, GUNMETAL)));
    let body =
        plate(&hull(&[[0.0, -12.6], [2.4, -9.0], [4.6, 0.0], [4.4, 7.0], [1.8, 11.0]]), HULL);
    wings
        + &stripe
        + &pods
        + &body
        + &dome(&blob(&[[0.0, -8.4], [2.6, -2.0], [2.2, 2.6]]), CYAN)
        + &line("M0 5v3.4", ORANGE, 1.2)
}

/// Dark all round and white in the middle, so that it shows on anything.
fn enemy_shot(outline: impl Fn(f32) -> String, color: Color) -> String {
    flat(&outline(0.1), INK)
        + &flat(&outline(0.9), color)
        + &flat(&outline(2.0), lighter(color, 0.55))
        + &flat(&outline(2.6), WHITE)
}

pub fn ufo() -> Vec<Drawing> {
    let missile = pair(&plate("M1 2L3.6 6 1 5z", MINT))
        + &plate(&hull(&[[0.0, -6.4], [1.8, -3.6], [1.8, 5.0]]), HULL)
        + &flat(&hull(&[[0.0, -6.4], [1.8, -3.4]]), MINT);
    let beam = radial(&oval(0.0, 0.0, 5.0, 20.0), &[(0.0, CYAN), (1.0, CYAN.faded(0.0))])
        + &flat(&oval(0.0, 0.0, 2.2, 19.0), CYAN)
        + &flat(&oval(0.0, 0.0, 1.2, 17.0), WHITE);
    let rock = plate(&rect(0.0, 0.0, 39.0, 19.0, 3.0), GUNMETAL)
        + &fade(
            &rect(0.0, 0.0, 32.0, 12.0, 1.0),
            &[(0.0, darker(GUNMETAL, 0.5)), (1.0, darker(GUNMETAL, 0.1))],
        )
        + &pair(&(lamp(17.2, -7.0, 0.7, GOLD) + &lamp(17.2, 7.0, 0.7, GOLD)));
    let bubble = radial(
        &circle(0.0, 0.0, 23.0),
        &[(0.6, WHITE.faded(0.03)), (0.92, WHITE.faded(0.45)), (1.0, WHITE.faded(0.9))],
    ) + &line("M-16 -10a19 19 0 0 1 11 -8", WHITE.faded(0.8), 1.4);
    let round = |inset: f32| circle(0.0, 0.0, 5.5 - inset);
    let pointed = |inset: f32| star(4, [6.2 - inset * 1.2; 2], [4.5 - inset * 0.85; 2]);
    let bunker = fade(&rect(0.0, 0.0, 6.0, 6.0, 0.1), &[(0.0, WHITE), (1.0, Color::hex(0xa8b4c8))])
        + &line("M-3 2.9h5.9v-6", INK.faded(0.3), 0.6);
    let beam_down = fade("M-7 -8H7L20 31H-20z", &[(0.0, MINT.faded(0.7)), (1.0, MINT.faded(0.0))]);
    let icon = beam_down
        + &transformed("translate(0 -12) scale(1.15 1.3)", &invaders::saucer(0.0))
        + &transformed("translate(0 16) scale(0.8)", &ship());
    vec![
        Drawing::new("ship", 30.0, 26.0, ship()),
        Drawing::new("shot_blaster", 8.0, 18.0, bolt(CYAN)),
        Drawing::new("shot_spread", 8.0, 18.0, bolt(GOLD)),
        Drawing::new("shot_laser", 10.0, 40.0, beam),
        Drawing::new("shot_homing", 8.0, 14.0, missile),
        Drawing::new("pellet", 11.0, 11.0, enemy_shot(round, Color::hex(0xff2e8a))),
        Drawing::new("pellet_aimed", 11.0, 11.0, enemy_shot(pointed, Color::hex(0xff6a1a))),
        Drawing::new("bunker", 6.0, 6.0, bunker),
        Drawing::new("block", 40.0, 20.0, rock).with_border(6.0),
        Drawing::new("bubble", 48.0, 48.0, bubble),
        Drawing::new("icon", 64.0, 64.0, tile(VIOLET, &icon)),
    ]
}

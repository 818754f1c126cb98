//! What moves in a scene. Most are white, for the game to tint, and each has a clear margin. Those
//! that travel face right.

use super::sky::haze;
use super::town::bulb;
use super::*;
use crate::art::backdrops::{blurred, clouds};

fn cloud() -> String {
    let wisps = clouds(&rect(0.0, 0.0, 240.0, 48.0, 0.0), WHITE, [0.012, 0.07], 0.3, 5);
    masked(&haze(0.0, 0.0, [118.0, 23.0], WHITE), &wisps)
}

/// `beat` is from -1 with its wings up to 1 with them down.
fn bird(beat: f32) -> String {
    let tip = 5.0 * beat;
    let elbow = 2.0 * beat - 3.0;
    pair(&flat(&format!("M0 -0.6Q5 {elbow} 11 {tip}Q5 {} 0 2z", elbow + 3.0), WHITE))
}

/// It shines upwards from the middle of its bottom edge.
fn beam() -> String {
    let stops = [(0.0, WHITE.faded(0.0)), (0.7, WHITE.faded(0.6)), (1.0, WHITE)];
    blurred(1.6, &fade("M0 79L-11 -78H11z", &stops))
}

/// An upright ray of an aurora.
fn ray() -> String {
    haze(0.0, 0.0, [11.0, 59.0], WHITE)
}

fn raindrop() -> String {
    fade("M2.4 -14h1L-2.2 14h-1.2z", &[(0.0, WHITE.faded(0.0)), (1.0, WHITE)])
}

fn meteor() -> String {
    fade("M-38 -19L38 18L37 19.6z", &[(0.0, WHITE.faded(0.0)), (1.0, WHITE)])
}

fn sails() -> String {
    let frame = line("M0 0V-60M0 -58H12V-14H0M6 -58V-14M0 -47H12M0 -36H12M0 -25H12", WHITE, 1.6);
    let cloth = flat("M0 -58H12V-14H0z", WHITE.faded(0.6));
    blurred(0.4, &around(4, 0.0, &(frame + &cloth)))
}

fn wheel() -> String {
    let steel = Color::hex(0x120a24);
    let rims =
        line(&circle(0.0, 0.0, 100.0), steel, 3.0) + &line(&circle(0.0, 0.0, 84.0), steel, 2.0);
    let spoke = line("M0 0V-100L16 -82", steel, 1.8)
        + &line("M0 -20V-80", PINK.faded(0.3), 1.2)
        + &flat("M-5 -100L0 -109L5 -100z", steel)
        + &bulb(0.0, -100.0, GOLD);
    rims + &around(16, 0.0, &spoke)
}

fn sailboat() -> String {
    flat("M-16 13H18L12 18H-13zM0 -19V11H-15zM2 -16L16 11H2z", WHITE)
}

fn ship() -> String {
    let outline = "M-58 4H-50V-8H-46V-15H-41V-8H-34V4H-26V-2H34V4H46L59 1L51 14H-55z";
    solid(outline, 0x04141c) + &bulb(-42.0, -4.0, GOLD) + &bulb(48.0, 2.0, MINT)
}

fn train() -> String {
    let mut train = solid("M-148 -8H132Q146 -6 149 9H-148z", 0x10061a);
    for index in (0..46).filter(|index| index % 12 != 11) {
        train += &flat(&rect(-142.0 + 6.0 * index as f32, -1.5, 3.0, 4.0, 0.0), GOLD.faded(0.45));
    }
    train
}

fn airship() -> String {
    let envelope = oval(2.0, -2.0, 42.0, 12.0);
    flat(&envelope, WHITE) + &flat("M-28 -2L-44 -15L-41 -2L-44 11zM-6 8H16L13 15H-3z", WHITE)
}

pub fn all() -> Vec<Drawing> {
    vec![
        Drawing::new("airship", 96.0, 36.0, airship()),
        Drawing::new("beam", 32.0, 164.0, beam()),
        Drawing::swinging("bird", 24.0, 16.0, bird),
        Drawing::new("cloud", 240.0, 48.0, cloud()),
        Drawing::new("glint", 32.0, 4.0, haze(0.0, 0.0, [15.0, 1.4], WHITE)),
        Drawing::new("meteor", 80.0, 44.0, meteor()),
        Drawing::new("raindrop", 10.0, 32.0, raindrop()),
        Drawing::new("ray", 24.0, 120.0, ray()),
        Drawing::new("sailboat", 40.0, 40.0, sailboat()),
        Drawing::new("sails", 128.0, 128.0, sails()),
        Drawing::new("ship", 124.0, 36.0, ship()),
        Drawing::new("speck", 8.0, 8.0, glow(0.0, 0.0, 3.4, WHITE)),
        Drawing::new("train", 304.0, 20.0, train()),
        Drawing::new("wheel", 224.0, 224.0, wheel()),
    ]
}

//! The shooter's enemies. Each fills the ellipse inscribed in its picture, since that is what is hit.

use tama_engine::gfx::Color;

use super::Drawing;
use super::svg::*;

pub const LIME: Color = Color::hex(0x8fe03a);

/// A slanted, glowing eye on each side.
pub fn eyes(x: f32, y: f32, size: f32, color: Color) -> String {
    let shape = "M-1 0.5L-0.9 -0.15 1.1 -0.8Q1.2 0.7 0 0.8z";
    let eye = line(shape, INK, 0.5)
        + &glow(0.0, 0.0, 2.0, color.faded(0.6))
        + &radial(shape, &[(0.2, WHITE), (1.0, color)]);
    pair(&transformed(&format!("translate({x} {y}) scale({size})"), &eye))
}

fn crab(swing: f32) -> String {
    let inner_leg = format!("M4 5L{} 8 {} 10.6", 6.0 + swing, 5.0 + 2.0 * swing);
    let outer_leg = format!("M8 3L{} 6.4 {} 9", 11.0 - swing, 11.0 - 1.6 * swing);
    let legs = limb(&inner_leg, darker(MINT, 0.3), 1.6) + &limb(&outer_leg, darker(MINT, 0.3), 1.6);
    let claw = transformed(
        &format!("translate(12 0) rotate({})", 12.0 * swing),
        &plate("M-2 2Q-2.6 -5 0.4 -8L0.8 -3.6 2.8 -6.4Q4.4 -1 1.4 2.6z", lighter(MINT, 0.15)),
    );
    let feelers = limb("M3 -7L5 -10.2", MINT, 1.0) + &lamp(5.2, -10.2, 0.8, GOLD);
    let shell = dome(
        &blob(&[[0.0, -9.4], [8.0, -8.0], [12.4, 1.0], [7.0, 7.4], [0.0, 6.0]]),
        darker(MINT, 0.12),
    );
    pair(&(legs + &claw + &feelers))
        + &shell
        + &line("M0 -8v3.4", darker(MINT, 0.55), 0.7)
        + &eyes(4.4, -1.0, 2.7, GOLD)
        + &line("M-3 4.2l1.5 -1.2L0 4.2l1.5 -1.2L3 4.2", INK, 0.9)
}

fn jelly(swing: f32) -> String {
    let arm = |x: f32, way: f32| {
        limb(&format!("M{x} 2q{} 3 0 5t{} 3.4", 2.6 * way, 1.4 * way), lighter(VIOLET, 0.2), 1.9)
    };
    let arms = pair(&(arm(3.4, swing) + &arm(9.6, -swing)));
    let wide = 15.4 + 0.8 * swing;
    let top = -12.2 + 0.6 * swing;
    let bell = dome(
        &blob(&[
            [0.0, top],
            [10.0, top + 1.0],
            [wide, -1.0],
            [wide, 5.0],
            [9.0, 2.6],
            [5.0, 5.4],
            [0.0, 3.0],
        ]),
        VIOLET,
    );
    let eye = dome(&oval(0.0, -3.0, 5.0, 4.0), WHITE)
        + &flat(&circle(swing, -2.6, 2.4), darker(ROSE, 0.2))
        + &flat(&oval(swing, -2.6, 0.8, 1.9), INK);
    arms + &bell + &pair(&(lamp(9.6, -1.6, 1.0, CYAN) + &lamp(7.2, -6.0, 0.7, CYAN))) + &eye
}

fn moth(swing: f32) -> String {
    let upper = plate("M2 -2Q8 -12 15 -7Q16.4 0 3 2z", BLUE) + &lamp(10.6, -4.6, 1.5, CYAN);
    let lower =
        plate("M2 1Q13 0 12.6 6Q9 11.6 2 5z", darker(BLUE, 0.2)) + &line("M5 3.6L9.6 6", CYAN, 0.8);
    let wings = pair(&transformed(&format!("scale({} 1)", 0.9 + 0.1 * swing), &(lower + &upper)));
    let body = dome(&blob(&[[0.0, -6.0], [4.4, -2.0], [3.4, 6.0], [0.0, 13.0]]), SILVER)
        + &line("M-2.4 3.4h4.8M-1.8 6h3.6", GUNMETAL, 0.8);
    wings
        + &pair(&limb("M1 -7Q2 -11 4.6 -10.8", SILVER, 0.8))
        + &body
        + &dome(&oval(0.0, -4.0, 4.8, 4.0), SILVER)
        + &eyes(2.3, -3.8, 1.7, ROSE)
}

fn diver(swing: f32) -> String {
    let wing = plate(
        &polygon([
            [2.0, -5.0],
            [9.0, -9.0],
            [14.0, -11.0 + swing],
            [14.4, -1.0 + swing],
            [10.0, 7.0],
            [8.0, 1.0],
            [3.0, 5.0],
        ]),
        ORANGE,
    ) + &line("M6 -3.6L12 -7M9.6 -1.4L12.6 -3.4", darker(ROSE, 0.3), 1.0);
    let body = plate(
        &hull(&[[0.0, -9.0], [2.4, -12.0], [4.6, -4.0], [4.4, 5.0], [0.0, 12.6]]),
        darker(ROSE, 0.1),
    );
    pair(&wing)
        + &body
        + &plate(&hull(&[[2.2, 7.0], [0.0, 12.4]]), GOLD)
        + &eyes(2.2, 2.6, 1.7, GOLD)
}

fn guard(swing: f32) -> String {
    let side =
        plate(&polygon([[8.0, -9.0], [14.0, -6.0], [16.4, 0.0], [14.0, 7.0], [9.0, 9.0]]), BLUE)
            + &lamp(13.0, 0.0, 1.3 + 0.25 * swing, CYAN);
    let helm =
        plate(&hull(&[[4.0, -12.0], [9.4, -8.0], [10.0, 4.0], [5.0, 11.0], [0.0, 12.4]]), SILVER);
    let visor = flat(&hull(&[[0.0, -1.6], [7.6, -3.6], [7.0, 1.4], [1.6, 3.0], [1.4, 8.6]]), INK);
    pair(&side)
        + &helm
        + &plate(&hull(&[[1.4, -12.2], [1.4, -5.0], [0.0, -3.6]]), BLUE)
        + &visor
        + &lamp(3.6 * swing, 0.0, 1.4, ROSE)
}

fn splitter(swing: f32) -> String {
    let apart = 6.0 + 0.8 * swing;
    let tall = 12.4 - 0.6 * swing;
    let half = dome(&oval(apart, 0.0, 8.6, tall), LIME);
    let spots = flat(
        &(circle(apart + 3.6, 6.0, 1.5)
            + &circle(apart, 8.6, 1.0)
            + &circle(apart + 3.0, -7.6, 1.1)),
        darker(LIME, 0.45),
    );
    let eye =
        dome(&circle(apart + 0.6, -1.0, 3.8), WHITE) + &flat(&circle(apart + 0.6, 0.0, 1.9), INK);
    pair(&(half + &spots + &eye)) + &line("M0 -8l-1 3 2 3 -2 3 2 3 -1 4", lighter(GOLD, 0.5), 0.9)
}

fn mote(swing: f32) -> String {
    let fins = pair(&transformed(
        &format!("rotate({})", 14.0 * swing),
        &plate("M3 -3L7.4 -2 6 3 3 3z", darker(LIME, 0.25)),
    ));
    fins + &dome(&oval(0.0, 0.0, 5.4, 6.2), LIME)
        + &dome(&circle(0.0, 0.4, 2.8), WHITE)
        + &flat(&circle(0.0, 1.0, 1.4), INK)
}

fn dart(swing: f32) -> String {
    let blade = plate("M-3.4 -4Q-4 -11 4.6 -11.4Q1.6 -8 4 -3.6z", GOLD);
    around(4, 22.0 * swing, &blade)
        + &dome(&circle(0.0, 0.0, 6.6), darker(ORANGE, 0.35))
        + &lamp(0.0, 0.0, 2.8, ORANGE)
}

fn turret(swing: f32) -> String {
    let base = plate(&star(4, [15.6; 2], [15.6; 2]), GUNMETAL);
    let clamp = plate(&rect(0.0, -12.2, 7.0, 4.6, 1.0), darker(ROSE, 0.15))
        + &lamp(0.0, -12.2, 0.8 + 0.15 * swing, GOLD);
    let socket = flat(&circle(0.0, 0.0, 9.4), INK.faded(0.7));
    base + &around(4, 45.0, &clamp) + &socket
}

/// It points to the right, and turns about its middle.
fn barrel() -> String {
    let tube = |y| {
        plate(&rect(9.0, y, 15.0, 3.4, 0.8), SILVER)
            + &plate(&rect(15.4, y, 3.6, 4.4, 0.8), GUNMETAL)
    };
    tube(-2.6) + &tube(2.6) + &dome(&circle(0.0, 0.0, 7.4), SILVER) + &lamp(0.0, 0.0, 2.8, ROSE)
}

fn mine_layer(swing: f32) -> String {
    let engine = plate(&rect(16.4, -1.0, 10.0, 11.0, 3.4), GUNMETAL)
        + &lamp(17.6, -1.0, 1.7 + 0.3 * swing, ORANGE);
    let body = rect(0.0, -1.6, 29.0, 17.0, 6.0);
    let stripes: String = (-4..4)
        .map(|index| flat(&format!("M{} 2l-4 6h2.6l4 -6z", index * 5 + 3), INK.faded(0.85)))
        .collect();
    pair(&engine)
        + &plate(&hull(&[[7.0, 5.0], [5.0, 10.4]]), GUNMETAL)
        + &plate(&body, GOLD)
        + &clipped(&body, &stripes)
        + &dome(&rect(0.0, -4.0, 14.0, 6.0, 3.0), darker(ROSE, 0.2))
}

fn mine(swing: f32) -> String {
    around(8, 0.0, &plate("M-1.5 -4.6L0 -7.6 1.5 -4.6z", SILVER))
        + &dome(&circle(0.0, 0.0, 5.4), GUNMETAL)
        + &lamp(0.0, 0.0, 2.0 + 0.5 * swing, ROSE)
}

fn carrier(swing: f32) -> String {
    let teal = Color::hex(0x2aa5a8);
    let wing = plate(
        &polygon([
            [12.0, -13.0],
            [27.0, -10.0],
            [35.4, -2.0],
            [33.0, 7.0],
            [22.0, 13.0],
            [12.0, 12.0],
        ]),
        teal,
    );
    let bay = flat(&rect(23.0, 4.0, 13.0, 8.0, 2.0), INK)
        + &glow(23.0, 5.0, 6.4 + swing, LIME)
        + &line("M18 -6.4l11 2.4", lighter(teal, 0.5), 1.0)
        + &lamp(32.0, -0.6, 0.9, GOLD);
    let body = plate(
        &hull(&[[7.0, -17.4], [14.0, -11.0], [15.0, 9.0], [8.0, 17.4]]),
        lighter(GUNMETAL, 0.25),
    );
    let hangar = flat(&hull(&[[8.0, 6.0], [6.0, 15.4]]), INK) + &glow(0.0, 12.0, 7.0 - swing, LIME);
    pair(&(wing + &bay))
        + &body
        + &hangar
        + &dome(&oval(0.0, -6.0, 8.6, 6.4), LIME)
        + &eyes(3.6, -5.4, 2.2, GOLD)
}

pub fn saucer(swing: f32) -> String {
    let light = |index: i32| {
        let x = index as f32 * 7.4;
        // Neighbouring lights blink in turn.
        let blink = if index % 2 == 0 { swing } else { -swing };
        lamp(x, 3.2 - x * x / 260.0, 1.15 + 0.4 * blink, GOLD)
    };
    plate(&oval(0.0, 4.2, 11.0, 3.3), GUNMETAL)
        + &dome(&oval(0.0, -2.2, 9.4, 5.3), CYAN)
        + &plate("M-23.4 1Q-12 -3.6 0 -2Q12 -3.6 23.4 1Q14 6.6 0 6.2Q-14 6.6 -23.4 1z", ROSE)
        + &(-2..=2).map(light).collect::<String>()
}

/// Its lights run round its rim, by one place as `phase` goes from 0 to 1.
fn abductor(phase: f32) -> String {
    let sway = libm::sinf(phase * std::f32::consts::TAU);
    let mut lights = String::new();
    for index in 0..7 {
        let angle = (index as f32 + phase) / 7.0 * std::f32::consts::PI;
        let nearness = libm::sinf(angle);
        lights += &lamp(-28.0 * libm::cosf(angle), 2.0 + 4.2 * nearness, 0.5 + nearness, GOLD);
    }
    let emitter = plate(&hull(&[[13.0, 6.0], [9.4, 11.6]]), GUNMETAL)
        + &glow(0.0, 10.6, 9.0 + sway, MINT)
        + &radial(&oval(0.0, 11.4, 7.6, 2.2), &[(0.3, WHITE), (1.0, MINT)]);
    let canopy = "M-13 -2.6Q-12.4 -13.4 0 -13.4Q12.4 -13.4 13 -2.6Q0 1.6 -13 -2.6z";
    let head = dome(&blob(&[[0.0, -11.6], [6.4, -10.6], [5.6, -4.0], [0.0, 0.4]]), LIME)
        + &pair(&flat("M0.9 -4.6Q1.2 -7.8 4.6 -7.8Q4.6 -4.4 0.9 -4.6z", INK));
    let glass = fade(canopy, &[(0.0, CYAN.faded(0.45)), (1.0, CYAN.faded(0.08))])
        + &line("M-10.4 -5Q-9.4 -10 -5 -11.4", WHITE.faded(0.85), 1.0);
    emitter
        + &plate(&oval(0.0, 1.6, 31.4, 7.4), darker(PINK, 0.3))
        + &dome(&oval(0.0, -1.2, 29.0, 5.4), lighter(SILVER, 0.25))
        + &pair(&line("M15 -3.6L22 1.4M9 0L11.6 3.4", GUNMETAL, 0.5))
        + &lights
        + &plate(canopy, darker(BLUE, 0.5))
        + &clipped(canopy, &moved(1.2 * sway, 0.0, &head))
        + &glass
}

pub fn all() -> Vec<Drawing> {
    vec![
        Drawing::swinging("crab", 32.0, 24.0, crab),
        Drawing::swinging("jelly", 32.0, 24.0, jelly),
        Drawing::swinging("moth", 32.0, 24.0, moth),
        Drawing::swinging("diver", 30.0, 26.0, diver),
        Drawing::swinging("guard", 34.0, 26.0, guard),
        Drawing::swinging("splitter", 32.0, 28.0, splitter),
        Drawing::swinging("mote", 16.0, 14.0, mote),
        Drawing::swinging("dart", 26.0, 26.0, dart),
        Drawing::swinging("turret", 32.0, 32.0, turret),
        Drawing::new("barrel", 36.0, 16.0, barrel()),
        Drawing::swinging("mine_layer", 44.0, 22.0, mine_layer),
        Drawing::swinging("mine", 16.0, 16.0, mine),
        Drawing::animated("carrier", 72.0, 36.0, [-1.0, 0.0, 1.0, 0.0].map(carrier).into()),
        Drawing::swinging("ufo", 48.0, 16.0, saucer),
        Drawing::animated("abductor", 64.0, 28.0, [0.0, 0.2, 0.4, 0.6, 0.8].map(abductor).into()),
    ]
}

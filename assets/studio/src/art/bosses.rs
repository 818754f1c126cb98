//! The three bosses, and the parts that can be shot off them.

use tama_engine::gfx::Color;

use super::Drawing;
use super::invaders::{LIME, eyes};
use super::svg::*;

pub fn reactor(x: f32, y: f32, radius: f32, color: Color) -> String {
    let clamps = around(6, 0.0, &plate(&rect(0.0, -radius - 1.6, radius * 0.42, 5.0, 1.0), SILVER));
    let housing = plate(&circle(0.0, 0.0, radius + 3.6), GUNMETAL);
    let core = lamp(0.0, 0.0, radius - 1.0, color);
    moved(x, y, &(housing + &core + &clamps))
}

fn mothership() -> String {
    let mut panels = String::new();
    for x in [18.0_f32, 36.0, 54.0] {
        let joint = format!("M{} -12Q{x} 0 {} 17", x * 0.62, x * 1.1);
        panels += &line(&joint, darker(SILVER, 0.6), 0.8);
    }
    let mut lights = String::new();
    for x in [14.0, 29.0, 43.0, 56.0, 67.0] {
        lights += &lamp(x, 16.6 - x * x / 370.0, 2.1, GOLD);
    }
    let disc = oval(0.0, -1.0, 72.0, 19.0);
    let rim = oval(0.0, 2.0, 74.4, 21.0);
    let keel = plate(&hull(&[[44.0, 14.0], [34.0, 27.0], [16.0, 31.4]]), GUNMETAL)
        + &pair(&line("M22 26v3M28 25v2.6M34 23v2", ROSE, 1.6));
    let pilot = dome(&blob(&[[0.0, -27.0], [11.0, -25.0], [10.0, -13.0], [0.0, -5.0]]), MINT)
        + &eyes(4.6, -16.4, 3.2, ROSE);
    let canopy = "M-28 -10Q-26 -31.4 0 -31.4Q26 -31.4 28 -10Q0 -1 -28 -10z";
    let glass = fade(canopy, &[(0.0, CYAN.faded(0.5)), (1.0, CYAN.faded(0.12))])
        + &line("M-22 -16Q-19 -26 -8 -28", WHITE.faded(0.8), 1.6);
    keel + &plate(&rim, darker(ROSE, 0.2))
        + &moved(0.0, -4.0, &dome(&disc, SILVER))
        + &clipped(&oval(0.0, -5.0, 71.0, 18.0), &pair(&panels))
        + &pair(&lights)
        + &plate(canopy, darker(BLUE, 0.55))
        + &pilot
        + &glass
        + &reactor(0.0, 19.0, 8.0, ROSE)
}

fn queen() -> String {
    let shell = Color::hex(0x8a4fd8);
    let flesh = LIME;
    let legs = ["M30 -14L50 -26 60 -12", "M34 0L56 -2 62 12", "M28 12L46 20 48 32"]
        .map(|leg| limb(leg, darker(shell, 0.2), 4.6))
        .concat();
    let sac = dome(&oval(36.0, -4.0, 22.0, 24.0), darker(flesh, 0.3))
        + &[[42.0, -14.0], [48.0, -2.0], [40.0, 8.0]].map(|[x, y]| lamp(x, y, 3.2, flesh)).concat();
    let horn = plate("M8 -24Q14 -42 28 -39Q19 -34 22 -18z", GOLD)
        + &plate("M14 20Q24 30 9 41Q13 31 5 26z", lighter(GOLD, 0.4));
    let plate_outline =
        blob(&[[0.0, -24.0], [28.0, -18.0], [40.0, 6.0], [18.0, 16.0], [0.0, 26.0]]);
    let plates = transformed("translate(0 -14) scale(1)", &dome(&plate_outline, shell))
        + &transformed("translate(0 -4) scale(0.9)", &dome(&plate_outline, shell));
    let head = dome(
        &blob(&[[0.0, -8.0], [22.0, -8.0], [24.0, 14.0], [10.0, 30.0], [0.0, 33.0]]),
        lighter(shell, 0.12),
    );
    pair(&(legs + &sac + &horn))
        + &plates
        + &lamp(0.0, -16.0, 4.4, flesh)
        + &head
        + &eyes(10.0, 9.0, 6.0, GOLD)
        + &eyes(5.0, 0.0, 2.4, GOLD)
        + &flat(&oval(0.0, 23.0, 5.4, 4.6), INK)
        + &glow(0.0, 23.0, 7.0, flesh)
}

fn overmind() -> String {
    let iron = Color::hex(0x59608c);
    let spike = plate(&polygon([[30.0, -26.0], [58.0, -34.0], [50.0, -14.0]]), darker(ROSE, 0.3))
        + &plate(&polygon([[30.0, 26.0], [56.0, 35.0], [50.0, 12.0]]), darker(ROSE, 0.3));
    let wing = plate(
        &polygon([
            [24.0, -30.0],
            [54.0, -22.0],
            [74.4, -6.0],
            [74.4, 6.0],
            [54.0, 22.0],
            [24.0, 30.0],
        ]),
        iron,
    );
    let inset = plate(
        &polygon([
            [38.0, -16.0],
            [54.0, -13.0],
            [68.0, -2.0],
            [68.0, 2.0],
            [54.0, 13.0],
            [38.0, 16.0],
        ]),
        darker(iron, 0.45),
    );
    let veins = "M40 -9h10l6 6h8M40 9h10l6 -6h8M40 0h10";
    let circuits = line(veins, ROSE.faded(0.35), 3.0)
        + &line(veins, lighter(ROSE, 0.3), 1.1)
        + &lamp(70.0, 0.0, 1.6, GOLD);
    let crown = around(12, 15.0, &plate(&hull(&[[3.6, -44.4], [7.0, -34.0]]), SILVER));
    let iris_stops = [(0.0, WHITE), (0.3, GOLD), (0.7, ROSE), (1.0, darker(ROSE, 0.6))];
    let iris = radial(&circle(0.0, 0.0, 20.0), &iris_stops)
        + &around(16, 0.0, &line("M0 -11v-7", darker(ROSE, 0.5).faded(0.6), 0.7));
    let rim_segment =
        line("M0 -27v-9", INK, 1.0) + &transformed("rotate(22.5)", &lamp(0.0, -31.4, 1.5, CYAN));
    let eye = flat(&circle(0.0, 0.0, 26.0), INK)
        + &line(&circle(0.0, 0.0, 23.4), ROSE, 1.2)
        + &iris
        + &flat(&oval(0.0, 0.0, 3.6, 14.0), INK)
        + &flat(&oval(-8.0, -9.0, 4.0, 2.6), WHITE.faded(0.7));
    pair(&(spike + &wing + &inset + &circuits))
        + &crown
        + &dome(&circle(0.0, 0.0, 37.0), iron)
        + &around(8, 22.5, &rim_segment)
        + &eye
}

fn mothership_part(swing: f32) -> String {
    pair(&plate(&rect(5.0, 9.0 + swing, 5.0, 13.0, 1.0), GUNMETAL))
        + &dome(&oval(0.0, -3.0, 16.0, 13.0), SILVER)
        + &line("M-14 1Q0 9 14 1", darker(ROSE, 0.2), 2.6)
        + &lamp(0.0, -4.0, 4.0 + 0.4 * swing, ROSE)
}

fn queen_part(swing: f32) -> String {
    let ribs = line("M0 -15Q-13 0 0 15M0 -15Q13 0 0 15", darker(VIOLET, 0.3), 1.8);
    around(5, 0.0, &plate("M-4 -12L0 -16.6 4 -12z", VIOLET))
        + &dome(&oval(0.0, 0.0, 13.4 + 0.6 * swing, 14.0 - 0.6 * swing), darker(LIME, 0.2))
        + &ribs
        + &lamp(0.0, 0.0, 3.8, LIME)
}

fn overmind_part(swing: f32) -> String {
    around(3, 20.0 * swing, &plate("M-9 -9L0 -16.4 9 -9 0 -4z", darker(ROSE, 0.25)))
        + &dome(&circle(0.0, 0.0, 12.4), GUNMETAL)
        + &reactor(0.0, 0.0, 5.6, CYAN)
}

pub fn all() -> Vec<Drawing> {
    vec![
        Drawing::new("mothership", 150.0, 64.0, mothership()),
        Drawing::new("queen", 130.0, 84.0, queen()),
        Drawing::new("overmind", 150.0, 90.0, overmind()),
        Drawing::swinging("mothership_part", 34.0, 34.0, mothership_part),
        Drawing::swinging("queen_part", 34.0, 34.0, queen_part),
        Drawing::swinging("overmind_part", 34.0, 34.0, overmind_part),
    ]
}

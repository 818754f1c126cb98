//! One backdrop for each of the shooter's chapters. They are dark and soft, so that nothing in them
//! looks like a piece.

use tama_engine::Rng;
use tama_engine::gfx::Color;

use super::Drawing;
use super::svg::*;

pub const WIDTH: f32 = 1024.0;
pub const HEIGHT: f32 = 600.0;

pub fn everywhere() -> String {
    rect(0.0, 0.0, WIDTH, HEIGHT, 0.0)
}

fn sky(colors: [u32; 3]) -> String {
    let [top, middle, bottom] = colors.map(Color::hex);
    fade(&everywhere(), &[(0.0, top), (0.55, middle), (1.0, bottom)])
}

/// Clouds of one colour inside an outline. A higher threshold leaves fewer.
pub fn clouds(path: &str, color: Color, frequency: [f32; 2], threshold: f32, seed: u32) -> String {
    let id = new_id();
    let [across, down] = frequency;
    let [r, g, b, a] =
        [color.r, color.g, color.b, color.a].map(|channel| f32::from(channel) / 255.0);
    // The noise becomes opacity by this straight line.
    let slope = 2.6 * a;
    let cut = -slope * threshold;
    format!(
        r#"<filter id="{id}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency="{across} {down}" numOctaves="5" seed="{seed}"/>
        <feColorMatrix values="0 0 0 0 {r} 0 0 0 0 {g} 0 0 0 0 {b} 0 0 0 {slope} {cut}"/>
        <feComposite in2="SourceAlpha" operator="in"/></filter><path d="{path}" filter="url(#{id})"/>"#
    )
}

pub fn blurred(deviation: f32, body: &str) -> String {
    let id = new_id();
    let region = format!(
        r#"filterUnits="userSpaceOnUse" x="{}" y="{}" width="{}" height="{}""#,
        -WIDTH * 0.6,
        -HEIGHT * 0.6,
        WIDTH * 1.2,
        HEIGHT * 1.2
    );
    format!(
        r#"<filter id="{id}" {region} color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="{deviation}"/></filter><g filter="url(#{id})">{body}</g>"#
    )
}

fn dust(seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut specks = String::new();
    for _ in 0..420 {
        let x = rng.range(-WIDTH / 2.0..WIDTH / 2.0);
        let y = rng.range(-HEIGHT / 2.0..HEIGHT / 2.0);
        let radius = rng.range(0.4..0.9);
        let opacity = rng.range(0.08..0.4);
        specks += &flat(&circle(x, y, radius), WHITE.faded(opacity));
    }
    specks
}

fn planet([x, y]: [f32; 2], radius: f32, color: Color, air: Color, bands: [f32; 2]) -> String {
    let disc = circle(x, y, radius);
    let halo = blurred(4.0 + radius / 60.0, &line(&disc, air.faded(0.55), 4.0 + radius / 40.0));
    let surface = flat(&disc, color)
        + &clouds(&disc, darker(color, 0.6), bands, 0.42, 3)
        + &clouds(&disc, air.faded(0.35), bands.map(|band| band * 1.7), 0.5, 9);
    let shadow_scale = radius.min(200.0);
    let shadow = circle(x + shadow_scale * 0.2, y + shadow_scale * 0.42, radius);
    let night = blurred(shadow_scale / 5.0, &flat(&shadow, INK.faded(0.86)));
    halo + &surface + &clipped(&disc, &night)
}

fn orbit() -> String {
    sky([0x05071a, 0x091033, 0x0c1c48])
        + &clouds(&everywhere(), Color::hex(0x3550b8).faded(0.3), [0.003, 0.004], 0.46, 21)
        + &dust(4)
        + &planet([440.0, -170.0], 60.0, Color::hex(0x3a4068), BLUE, [0.04, 0.04])
        + &planet(
            [-60.0, 1080.0],
            900.0,
            Color::hex(0x1a4a8c),
            Color::hex(0x58c8ff),
            [0.006, 0.022],
        )
}

/// Half of a planet's rings. The SVG sweep flag is 1 for the half behind it, and 0 for that in front.
fn half_rings(sweep_flag: u8) -> String {
    let mut rings = String::new();
    for rx in [190.0_f32, 204.0, 226.0] {
        let arc = format!("M{} 0a{rx} {} 0 0 {sweep_flag} {} 0", -rx, rx * 0.2, 2.0 * rx);
        rings += &line(&arc, Color::hex(0xb08cc8).faded(0.16), 7.0);
    }
    transformed("translate(-250 90) rotate(-18)", &rings)
}

fn nebula() -> String {
    sky([0x0a0720, 0x170c36, 0x0c0a28])
        + &glow(200.0, -80.0, 420.0, VIOLET.faded(0.2))
        + &clouds(&everywhere(), Color::hex(0x6a35b0).faded(0.45), [0.004, 0.005], 0.44, 31)
        + &clouds(&everywhere(), Color::hex(0x1f8f9a).faded(0.3), [0.003, 0.004], 0.52, 35)
        + &clouds(&everywhere(), INK.faded(0.8), [0.006, 0.007], 0.5, 38)
        + &dust(5)
        + &half_rings(1)
        + &planet([-250.0, 90.0], 120.0, Color::hex(0x4d3878), Color::hex(0xc79aff), [0.002, 0.05])
        + &half_rings(0)
}

fn eclipse() -> String {
    let ember = Color::hex(0xe0602e);
    let girder = hull(&[[9.0, -400.0], [16.0, -470.0], [26.0, -700.0]]);
    let girders = around(24, 4.0, &flat(&girder, Color::hex(0x0a0714).faded(0.8)));
    let station = line(&circle(0.0, 0.0, 470.0), Color::hex(0x0d0918), 46.0)
        + &line(&circle(0.0, 0.0, 446.0), ember.faded(0.25), 1.6)
        + &girders;
    sky([0x0c0616, 0x1d0a1e, 0x0e0716])
        + &clouds(&everywhere(), Color::hex(0x8a2438).faded(0.36), [0.004, 0.004], 0.45, 44)
        + &dust(6)
        + &glow(0.0, -30.0, 380.0, ember.faded(0.34))
        + &blurred(7.0, &line(&circle(0.0, -30.0, 132.0), ORANGE.faded(0.4), 9.0))
        + &flat(&circle(2.0, -28.0, 131.0), Color::hex(0x090512))
        + &blurred(1.2, &moved(0.0, -30.0, &station))
}

pub fn all() -> Vec<Drawing> {
    let all = [("ufo/orbit", orbit()), ("ufo/nebula", nebula()), ("ufo/eclipse", eclipse())];
    all.map(|(name, body)| Drawing::new(name, WIDTH, HEIGHT, body)).into()
}

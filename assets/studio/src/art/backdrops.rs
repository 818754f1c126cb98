//! One backdrop for each chapter. They are dark and soft, so that nothing in them looks like a piece.

use tama_engine::Rng;
use tama_engine::gfx::Color;

use super::Drawing;
use super::svg::*;

const WIDTH: f32 = 1024.0;
const HEIGHT: f32 = 600.0;

fn everywhere() -> String {
    rect(0.0, 0.0, WIDTH, HEIGHT, 0.0)
}

fn sky(colors: [u32; 3]) -> String {
    let [top, middle, bottom] = colors.map(Color::hex);
    fade(&everywhere(), &[(0.0, top), (0.55, middle), (1.0, bottom)])
}

/// Clouds of one colour inside an outline. A higher threshold leaves fewer.
fn clouds(path: &str, color: Color, frequency: [f32; 2], threshold: f32, seed: u32) -> String {
    let (id, [across, down]) = (new_id(), frequency);
    let [r, g, b, a] =
        [color.r, color.g, color.b, color.a].map(|channel| f32::from(channel) / 255.0);
    let (slope, cut) = (2.6 * a, -2.6 * a * threshold);
    format!(
        r#"<filter id="{id}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency="{across} {down}" numOctaves="5" seed="{seed}"/>
        <feColorMatrix values="0 0 0 0 {r} 0 0 0 0 {g} 0 0 0 0 {b} 0 0 0 {slope} {cut}"/>
        <feComposite in2="SourceAlpha" operator="in"/></filter><path d="{path}" filter="url(#{id})"/>"#
    )
}

fn blurred(deviation: f32, body: &str) -> String {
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
    let speck = |_| {
        flat(
            &circle(rng.range(-512.0..512.0), rng.range(-300.0..300.0), rng.range(0.4..0.9)),
            WHITE.faded(rng.range(0.08..0.4)),
        )
    };
    (0..420).map(speck).collect()
}

/// A range of hills, whose foot is lost in haze.
fn ridge(level: f32, roughness: f32, seed: u64, top: u32, foot: u32) -> String {
    let (mut rng, mut heights, mut reach) = (Rng::new(seed), vec![level; 5], roughness);
    heights.iter_mut().for_each(|height| *height += rng.range(-reach..reach) * 0.6);
    for _ in 0..5 {
        heights = heights
            .windows(2)
            .flat_map(|ends| [ends[0], (ends[0] + ends[1]) / 2.0 + rng.range(-reach..reach)])
            .chain([level])
            .collect();
        reach *= 0.5;
    }
    let step = WIDTH / (heights.len() - 2) as f32;
    let crest =
        heights.iter().enumerate().map(|(index, y)| [index as f32 * step - WIDTH / 2.0, *y]);
    fade(
        &polygon(crest.chain([[WIDTH, HEIGHT / 2.0], [-WIDTH, HEIGHT / 2.0]])),
        &[(0.0, Color::hex(top)), (0.7, Color::hex(foot))],
    )
}

fn skyline(level: f32, seed: u64, color: u32, lights: Color) -> String {
    let (mut rng, mut x, mut city) = (Rng::new(seed), -WIDTH / 2.0, String::new());
    while x < WIDTH / 2.0 {
        let (width, top) =
            (rng.range(18.0..52.0), level - rng.range(0.0..1.0) * rng.range(20.0..130.0));
        let mast = if rng.chance(0.3) {
            format!("M{} {top}v-22h1.5v22z", x + width / 3.0)
        } else {
            String::new()
        };
        city += &flat(&format!("M{x} {top}h{width}V300H{x}z{mast}"), Color::hex(color));
        for _ in 0..(width as u32 / 3) {
            let window = rect(
                x + 4.0 + 5.0 * rng.below((width / 5.0) as u32 - 1) as f32,
                top + 6.0 + 7.0 * rng.below(14) as f32,
                2.0,
                3.0,
                0.0,
            );
            city += &flat(&window, lights.faded(rng.range(0.1..0.4)));
        }
        x += width - 2.0;
    }
    city
}

fn planet([x, y]: [f32; 2], radius: f32, color: Color, air: Color, bands: [f32; 2]) -> String {
    let disc = circle(x, y, radius);
    let halo = blurred(4.0 + radius / 60.0, &line(&disc, air.faded(0.55), 4.0 + radius / 40.0));
    let surface = flat(&disc, color)
        + &clouds(&disc, darker(color, 0.6), bands, 0.42, 3)
        + &clouds(&disc, air.faded(0.35), bands.map(|band| band * 1.7), 0.5, 9);
    let night = clipped(
        &disc,
        &blurred(
            radius.min(200.0) / 5.0,
            &flat(
                &circle(x + radius.min(200.0) * 0.2, y + radius.min(200.0) * 0.42, radius),
                INK.faded(0.86),
            ),
        ),
    );
    halo + &surface + &night
}

fn dusk() -> String {
    sky([0x080d26, 0x1b1c4d, 0x5a2a5e])
        + &dust(1)
        + &glow(170.0, 190.0, 420.0, Color::hex(0xff7a59).faded(0.3))
        + &clouds(&everywhere(), Color::hex(0x7a55c0).faded(0.3), [0.0018, 0.009], 0.48, 4)
        + &ridge(150.0, 60.0, 5, 0x2c2158, 0x47285f)
        + &ridge(205.0, 44.0, 8, 0x191540, 0x2a1c4c)
        + &ridge(255.0, 30.0, 2, 0x0b0c26, 0x0d0d28)
}

fn city() -> String {
    let beam = |x: f32, lean: f32| {
        fade(
            &polygon([[x, 260.0], [x + lean - 50.0, -300.0], [x + lean + 50.0, -300.0]]),
            &[(0.0, CYAN.faded(0.0)), (1.0, CYAN.faded(0.12))],
        )
    };
    sky([0x060a1e, 0x0f1c42, 0x1b4668])
        + &dust(2)
        + &glow(-120.0, 280.0, 460.0, PINK.faded(0.22))
        + &clouds(&everywhere(), Color::hex(0x2a6a9a).faded(0.32), [0.003, 0.007], 0.46, 11)
        + &blurred(5.0, &(beam(-260.0, 150.0) + &beam(240.0, -110.0)))
        + &blurred(1.4, &skyline(200.0, 3, 0x17264e, CYAN))
        + &blurred(0.6, &skyline(275.0, 7, 0x090f28, GOLD))
}

fn aurora() -> String {
    let curtain = |offset: f32, color: Color, seed: u64| {
        let mut rng = Rng::new(seed);
        let rays = (0..260).map(|index| {
            let x = index as f32 * 4.0 - 520.0;
            let (foot, height) = (
                offset + 54.0 * libm::sinf(x / 150.0 + seed as f32) + 18.0 * libm::sinf(x / 53.0)
                    - x * 0.1,
                rng.range(110.0..230.0),
            );
            fade(
                &rect(x, foot - height / 2.0, 5.0, height, 0.0),
                &[
                    (0.0, VIOLET.faded(0.0)),
                    (0.9, color.faded(rng.range(0.1..0.24))),
                    (1.0, color.faded(0.0)),
                ],
            )
        });
        blurred(3.0, &rays.collect::<String>())
    };
    sky([0x05081c, 0x081c33, 0x0d3542])
        + &dust(3)
        + &curtain(-30.0, CYAN, 4)
        + &curtain(80.0, MINT, 1)
        + &ridge(190.0, 80.0, 14, 0x1a3a58, 0x0b2236)
        + &ridge(255.0, 36.0, 6, 0x07111f, 0x060d1b)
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

fn nebula() -> String {
    let rings = |half: &str| {
        transformed(
            "translate(-250 90) rotate(-18)",
            &[190.0, 204.0, 226.0]
                .map(|rx: f32| {
                    line(
                        &format!("M{} 0a{rx} {} 0 0 {half} {} 0", -rx, rx * 0.2, 2.0 * rx),
                        Color::hex(0xb08cc8).faded(0.16),
                        7.0,
                    )
                })
                .concat(),
        )
    };
    sky([0x0a0720, 0x170c36, 0x0c0a28])
        + &glow(200.0, -80.0, 420.0, VIOLET.faded(0.2))
        + &clouds(&everywhere(), Color::hex(0x6a35b0).faded(0.45), [0.004, 0.005], 0.44, 31)
        + &clouds(&everywhere(), Color::hex(0x1f8f9a).faded(0.3), [0.003, 0.004], 0.52, 35)
        + &clouds(&everywhere(), INK.faded(0.8), [0.006, 0.007], 0.5, 38)
        + &dust(5)
        + &rings("1")
        + &planet([-250.0, 90.0], 120.0, Color::hex(0x4d3878), Color::hex(0xc79aff), [0.002, 0.05])
        + &rings("0")
}

fn eclipse() -> String {
    let ember = Color::hex(0xe0602e);
    let girders = around(
        24,
        4.0,
        &flat(
            &hull(&[[9.0, -400.0], [16.0, -470.0], [26.0, -700.0]]),
            Color::hex(0x0a0714).faded(0.8),
        ),
    );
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
    let all = [
        ("breaker/dusk", dusk()),
        ("breaker/city", city()),
        ("breaker/aurora", aurora()),
        ("ufo/orbit", orbit()),
        ("ufo/nebula", nebula()),
        ("ufo/eclipse", eclipse()),
    ];
    all.map(|(name, body)| Drawing::new(name, WIDTH, HEIGHT, body)).into()
}

//! Buildings, as silhouettes. A single one stands on the origin. Windows are specks, far smaller than
//! any block.

use tama_engine::Rng;

use super::sky::haze;
use super::*;

/// Some of the windows of a wall that stands on the origin.
pub fn windows(width: f32, height: f32, light: Color, rng: &mut Rng) -> String {
    let columns = (width / 5.0) as u32 - 1;
    let mut lit = String::new();
    for floor in 1..(height / 7.0) as u32 {
        let share = rng.range(0.0..0.7) * rng.range(0.0..1.0);
        for column in 0..columns {
            if rng.chance(share) {
                let x = 5.0 * (column as f32 - (columns - 1) as f32 / 2.0);
                let pane = rect(x, 7.0 * floor as f32 - height, 2.0, 2.6, 0.0);
                lit += &flat(&pane, light.faded(rng.range(0.3..1.0)));
            }
        }
    }
    lit
}

pub fn tower(width: f32, height: f32, rgb: u32, light: Color, rng: &mut Rng) -> String {
    let half = width / 2.0;
    let roof = match rng.below(5) {
        0 => format!("M{} 1v-9h{}v-8h{half}v8h{}v9z", -half * 0.8, half * 0.3, half * 0.3),
        1 => format!("M{} 1L-1 {}L0 {}L1 {}L{half} 1z", -half, -half, -width * 1.3, -half),
        2 => format!("M{} 1L{half} {}V1z", -half, -half * 0.8),
        3 => "M-5 1v-5h4v-20h1.4v20h6v5z".to_owned(),
        _ => format!("M{} 1v-4h{half}v4z", -half * 0.7),
    };
    solid(&rect(0.0, -height / 2.0, width, height, 0.0), rgb)
        + &moved(0.0, -height, &solid(&roof, rgb))
        + &windows(width, height, light, rng)
}

/// Towers all across, on the ground at `base`. `tallest` gives their greatest height at each x.
pub fn skyline(
    base: f32,
    tallest: impl Fn(f32) -> f32,
    rgb: u32,
    light: Color,
    seed: u64,
) -> String {
    let mut rng = Rng::new(seed);
    let mut city = solid(&band(base - 1.0, BOTTOM), rgb);
    let mut x = LEFT;
    while x < RIGHT {
        let width = rng.range(12.0..20.0) + tallest(x) * rng.range(0.04..0.16);
        let height = tallest(x) * rng.range(0.3..1.0);
        city += &moved(x + width / 2.0, base, &tower(width, height, rgb, light, &mut rng));
        x += width - 1.0;
    }
    city
}

/// A row of gabled houses with chimneys, whose eaves are near the height `eaves`.
pub fn rooftops(eaves: f32, scale: f32, rgb: u32, seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut street = String::new();
    let mut x = LEFT;
    while x < RIGHT + 60.0 {
        let ridge = rng.range(0.0..1.0).round() * 18.0;
        let roof =
            hull(&[[ridge, -rng.range(20.0..34.0)], [36.0, 0.0], [32.0, 0.0], [32.0, 300.0]]);
        let chimney = "M0 0v-36h-1v-3h2v-5h2v5h2v-5h2v5h2v3h-1v36z";
        let mut house =
            solid(&roof, rgb) + &moved(rng.range(-26.0..16.0), 0.0, &solid(chimney, rgb));
        if rng.chance(0.3) {
            house += &stroke("M0 -20v-34m-7 4h14m-12 5h10", rgb, 0.8);
        }
        if rng.chance(0.6) {
            let dormer = "M-2 -4v-4a2 2 0 0 1 4 0v4z";
            house += &flat(dormer, translucent(0xffb45a, 0.45));
        }
        street += &placed(x, eaves + rng.range(-16.0..16.0) * scale, scale, &house);
        x += 62.0 * scale;
    }
    street
}

/// A braced steel mast that narrows from `foot` to `top` on each side.
pub fn lattice(foot: f32, top: f32, height: f32, rgb: u32) -> String {
    const BAYS: u32 = 7;
    let half = |bay: u32| foot + (top - foot) * bay as f32 / BAYS as f32;
    let y = |bay: u32| -height * bay as f32 / BAYS as f32;
    let mut braces = String::new();
    for bay in 0..BAYS {
        braces += &format!("M{} {}L{} {}H0", -half(bay), y(bay), half(bay + 1), y(bay + 1));
    }
    pair(&(stroke(&format!("M{foot} 0L{top} {}", -height), rgb, 2.0) + &stroke(&braces, rgb, 1.0)))
}

/// The point of a hanging wire at a share of its length.
pub fn on_wire([x, y]: [f32; 2], [end_x, end_y]: [f32; 2], sag: f32, share: f32) -> [f32; 2] {
    let drop = 4.0 * sag * share * (1.0 - share);
    [x + (end_x - x) * share, y + (end_y - y) * share + drop]
}

pub fn wire(from: [f32; 2], to: [f32; 2], sag: f32) -> String {
    let [x, y] = on_wire(from, to, 2.0 * sag, 0.5);
    format!("M{} {}Q{x} {y} {} {}", from[0], from[1], to[0], to[1])
}

pub fn bulb(x: f32, y: f32, color: Color) -> String {
    haze(x, y, [7.0; 2], color.faded(0.35)) + &flat(&circle(x, y, 1.0), color.faded(0.7))
}

/// A hanging wire with so many bulbs.
pub fn festoon(from: [f32; 2], to: [f32; 2], sag: f32, count: u32, color: Color) -> String {
    let mut lights = line(&wire(from, to, sag), color.faded(0.18), 1.0);
    for index in 0..count {
        let [x, y] = on_wire(from, to, sag, (index as f32 + 0.5) / count as f32);
        lights += &bulb(x, y, color);
    }
    lights
}

/// A wall all across, from `top` down, with an arch in each `span`.
pub fn arches(top: f32, span: f32, height: f32, rgb: u32) -> String {
    let radius = span * 0.38;
    let pier = span / 2.0 - radius;
    let leg = height - span * 0.56;
    let mut wall = format!("M{RIGHT} {top}H{LEFT}v{height}");
    for _ in 0..(WIDTH / span).ceil() as u32 {
        wall +=
            &format!("h{pier}v{}a{radius} {radius} 0 0 1 {} 0v{leg}h{pier}", -leg, 2.0 * radius);
    }
    solid(&(wall + "z"), rgb)
}

/// A round tower with a pointed roof and a pennant.
pub fn turret(half: f32, height: f32, rgb: u32) -> String {
    let tip = -height - half * 3.0;
    let wall = [
        [0.0, tip],
        [half * 1.4, -height],
        [half * 1.2, -height],
        [half * 1.2, 9.0 - height],
        [half, 14.0 - height],
        [half, 40.0],
    ];
    solid(&hull(&wall), rgb)
        + &solid(&format!("M-0.5 {}v-18l15 4l-14 4v10z", tip + 4.0), rgb)
        + &flat(&oval(0.0, 24.0 - height, 1.4, 4.0), translucent(0xff9a4a, 0.6))
}

pub fn tent(rgb: u32, stripe: u32) -> String {
    let canvas = "M0 -92Q20 -54 78 -40L72 4H-72L-78 -40Q-20 -54 0 -92z";
    let stripes = pair(&solid("M0 -92L8 -40V4H24V-40zM0 -92L42 -40V4H58V-40z", stripe));
    solid(canvas, rgb)
        + &clipped(canvas, &stripes)
        + &solid("M-0.6 -88v-22l17 5l-16 5v12z", rgb)
        + &flat("M0 -30Q4 -8 14 4H-14Q-4 -8 0 -30z", translucent(0xffa04a, 0.4))
        + &festoon([-78.0, -40.0], [78.0, -40.0], 3.0, 13, GOLD.faded(0.8))
}

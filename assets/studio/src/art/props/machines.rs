//! Hulls, wrecks and gears. Metal is darker than 0.7, and lights are white.

use tama_engine::gfx::Color;
use tama_engine::{Rect, Rng, vec2};

use crate::art::Drawing;
use crate::art::svg::*;

fn grey(lightness: f32) -> Color {
    Color::BLACK.mix(WHITE, lightness)
}

/// A raised part, with a lit edge and a shadow.
fn raised(path: &str, lightness: f32, height: f32) -> String {
    let fill =
        |color: Color| format!(r#"<path d="{path}" fill="{}" fill-rule="evenodd"/>"#, css(color));
    moved(0.6 * height, height, &fill(Color::BLACK.faded(0.55)))
        + &moved(-0.6, -1.0, &fill(grey(lightness + 0.2)))
        + &fill(grey(lightness))
}

fn boxed(area: Rect) -> String {
    rect(area.center().x, area.center().y, area.size().x, area.size().y, 0.0)
}

/// Splits an area into plates, and puts vents, hatches and rows of windows on some.
fn plates(area: Rect, largest: f32, rng: &mut Rng) -> String {
    let size = area.size();
    if size.max_element() > largest * rng.range(0.45..1.0) {
        let cut = (area.min + size * rng.range(0.3..0.7)).round();
        let (first_end, second_start) = if size.x * 1.4 > size.y {
            (area.max.with_x(cut.x), area.min.with_x(cut.x))
        } else {
            (area.max.with_y(cut.y), area.min.with_y(cut.y))
        };
        return plates(Rect { max: first_end, ..area }, largest, rng)
            + &plates(Rect { min: second_start, ..area }, largest, rng);
    }
    let lightness = rng.range(0.24..0.38);
    let mut plate = flat(&boxed(area), grey(0.1));
    plate += &raised(&boxed(area.grown(-1.0)), lightness, 0.0);
    let inner = area.grown(-0.22 * size.min_element());
    let rows = (0..(inner.size().y / 5.0) as u32).map(|row| inner.min.y + 2.0 + 5.0 * row as f32);
    match rng.below(8) {
        0 | 1 => plate += &raised(&boxed(inner), lightness + 0.06, 3.0),
        2 => {
            for y in rows {
                plate += &line(&format!("M{} {y}H{}", inner.min.x, inner.max.x), grey(0.1), 2.0);
            }
        }
        3 => {
            for y in rows.filter(|_| rng.chance(0.7)) {
                plate += &flat(&rect(inner.min.x, y, 2.0, 2.0, 0.0), WHITE);
            }
        }
        _ => {}
    }
    plate
}

fn plating() -> String {
    plates(Rect::centered(vec2(0.0, 0.0), vec2(384.0, 384.0)), 64.0, &mut Rng::new(4))
}

/// A length of a huge ship's deck, with bays cut into its sides. It repeats downwards.
fn deck() -> String {
    let outline = hull(&[
        [150.0, -280.0],
        [150.0, -190.0],
        [182.0, -158.0],
        [182.0, -50.0],
        [128.0, 4.0],
        [128.0, 90.0],
        [166.0, 128.0],
        [166.0, 190.0],
        [150.0, 206.0],
        [150.0, 280.0],
    ]);
    let area = Rect::centered(vec2(0.0, 0.0), vec2(384.0, 512.0));
    let mut pipes = String::new();
    for x in [84.0, 94.0] {
        pipes += &raised(&rect(x, 0.0, 6.0, 560.0, 0.0), 0.4, 5.0);
    }
    for y in [-192.0, -64.0, 64.0, 192.0] {
        pipes += &raised(&rect(89.0, y, 26.0, 12.0, 2.0), 0.34, 3.0);
    }
    let shadow: String = [56.0, 44.0, 32.0, 20.0]
        .map(|width| line(&outline, Color::BLACK.faded(0.25), width))
        .concat();
    let edge = line(&outline, grey(0.12), 20.0)
        + &line(&outline, grey(0.82), 15.0)
        + &line(&outline, grey(0.42), 12.0);
    let surface = plates(area, 96.0, &mut Rng::new(9)) + &pipes + &moved(-178.0, 0.0, &pipes);
    shadow + &clipped(&outline, &(surface + &edge))
}

/// A girder of crossed struts, along the x axis.
fn lattice(length: f32, width: f32) -> String {
    let half = width / 2.0;
    let start = -length / 2.0;
    let mut struts = String::new();
    for bay in 0..(length / width) as u32 {
        let x = start + bay as f32 * width;
        struts += &format!("M{x} {half}l{width} {}v{width}l{0} {0}", -width);
    }
    line(&struts, grey(0.3), width / 10.0)
        + &raised(&rect(0.0, -half, length, width / 6.0, 0.0), 0.38, 1.5)
        + &raised(&rect(0.0, half, length, width / 6.0, 0.0), 0.38, 1.5)
}

/// A wheel of a space station, with a third of its rim torn away.
fn station() -> String {
    let mut rng = Rng::new(5);
    let mut wheel = String::new();
    for (angle, length) in
        [(0, 150.0), (60, 90.0), (120, 150.0), (180, 150.0), (240, 150.0), (300, 150.0)]
    {
        let spoke = moved(30.0 + length / 2.0, 0.0, &lattice(length, 15.0));
        wheel += &transformed(&format!("rotate({angle})"), &spoke);
    }
    for index in 0..36 {
        let is_loose = (2..11).contains(&index);
        if is_loose && rng.chance(0.55) {
            continue;
        }
        let mut module = raised(
            &polygon([[-17.0, -14.0], [-17.0, 14.0], [17.0, 17.0], [17.0, -17.0]]),
            rng.range(0.3..0.44),
            2.0,
        );
        module += &flat(&rect(-7.0, 0.0, 5.0, 28.0, 0.0), grey(0.18));
        for y in [-10.0, -5.0, 0.0, 5.0, 10.0] {
            let is_lit = !is_loose && rng.chance(0.4);
            module += &flat(&rect(7.0, y, 4.0, 2.0, 0.0), grey(if is_lit { 1.0 } else { 0.12 }));
        }
        let damage = if is_loose { rng.range(-1.0..1.0) } else { 0.0 };
        let place = format!(
            "rotate({}) translate({} 0) rotate({})",
            index * 10,
            192.0 + 18.0 * damage,
            70.0 * damage
        );
        wheel += &transformed(&place, &module);
    }
    let mut panel = raised(&rect(92.0, 0.0, 76.0, 34.0, 0.0), 0.16, 2.0);
    for column in 0..8 {
        panel += &line(&format!("M{} -17v34", 58 + column * 10), grey(0.34), 1.0);
    }
    wheel += &around(3, 90.0, &(panel + &line("M30 0H130", grey(0.4), 3.0)));
    wheel += &raised(&circle(0.0, 0.0, 42.0), 0.34, 4.0);
    wheel += &around(12, 0.0, &line("M28 0h12", grey(0.14), 2.0));
    wheel + &raised(&(circle(0.0, 0.0, 24.0) + &circle(0.0, 0.0, 14.0)), 0.44, 3.0)
}

/// It has 16 teeth, and no shadow, which would turn with it.
fn gear() -> String {
    let tooth = hull(&[[9.0, -190.0], [17.0, -172.0], [19.0, -150.0]]);
    let teeth = line(&tooth, grey(0.56), 3.0) + &flat(&tooth, grey(0.34));
    let spoke = hull(&[[11.0, -130.0], [18.0, -30.0]]);
    let spoke = line(&spoke, grey(0.5), 3.0)
        + &flat(&spoke, grey(0.27))
        + &line("M0 -60v-50", grey(0.1), 7.0)
        + &line("M0 -62v-46", grey(0.85), 1.6);
    let ring = |radius: f32, width: f32, lightness: f32| {
        line(&circle(0.0, 0.0, radius), grey(lightness), width)
    };
    around(16, 0.0, &teeth)
        + &around(6, 0.0, &spoke)
        + &ring(141.0, 44.0, 0.54)
        + &ring(141.0, 40.0, 0.34)
        + &ring(141.0, 16.0, 0.22)
        + &around(32, 0.0, &line("M0 -137v-8", grey(0.5), 2.4))
        + &ring(30.0, 38.0, 0.54)
        + &ring(30.0, 34.0, 0.34)
        + &ring(28.0, 8.0, 0.18)
}

/// A battleship from above. It points down.
fn warship() -> String {
    let outline = hull(&[
        [30.0, -150.0],
        [44.0, -128.0],
        [70.0, -140.0],
        [74.0, -84.0],
        [46.0, -40.0],
        [50.0, 10.0],
        [32.0, 40.0],
        [20.0, 150.0],
        [9.0, 186.0],
        [6.0, 140.0],
    ]);
    let area = Rect::centered(vec2(0.0, 0.0), vec2(160.0, 384.0));
    let flame = |x: f32| {
        fade(&oval(x, -158.0, 6.0, 32.0), &[(0.0, WHITE.faded(0.0)), (0.7, WHITE.faded(0.9))])
    };
    let spine = hull(&[[16.0, -136.0], [24.0, -70.0], [12.0, -20.0], [7.0, 110.0]]);
    let bridge = hull(&[[9.0, -116.0], [30.0, -102.0], [30.0, -92.0], [8.0, -76.0]]);
    let night = flat(&rect(40.0, 0.0, 80.0, 384.0, 0.0), Color::BLACK.faded(0.3));
    pair(&(flame(10.0) + &flame(26.0) + &moved(0.0, 10.0, &flame(60.0))))
        + &raised(&outline, 0.4, 0.0)
        + &clipped(&outline, &(plates(area, 30.0, &mut Rng::new(2)) + &night))
        + &raised(&spine, 0.38, 5.0)
        + &raised(&bridge, 0.46, 4.0)
        + &line("M-20 -96h40M0 -50V90", grey(0.85), 1.2)
}

pub fn all() -> Vec<Drawing> {
    vec![
        Drawing::new("plating", 384.0, 384.0, plating()),
        Drawing::new("deck", 424.0, 512.0, deck()),
        Drawing::new("girder", 520.0, 56.0, lattice(520.0, 40.0)),
        Drawing::new("station", 480.0, 480.0, station()),
        Drawing::new("gear", 384.0, 384.0, gear()),
        Drawing::new("warship", 160.0, 384.0, warship()),
    ]
}

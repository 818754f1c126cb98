//! The badges of the breaker's upgrades. The colour tells what an upgrade acts on.

use tama_engine::gfx::Color;

use super::Drawing;
use super::svg::*;

/// Thick enough to be read on a badge of half the size.
const STROKE_WIDTH: f32 = 2.8;

/// Redder than the palette's, which in shade is hard to tell from gold.
const DEEP_ORANGE: Color = Color::hex(0xff7020);

/// Paths that fit in about 26×26 units.
struct Glyph {
    name: &'static str,
    strokes: String,
    /// Where two of these overlap, there is a hole.
    fills: String,
}

fn glyph(name: &'static str, strokes: &str, fills: &[&str]) -> Glyph {
    Glyph { name, strokes: strokes.into(), fills: fills.concat() }
}

fn badge(glyph: &Glyph, color: Color) -> Drawing {
    let face = rect(0.0, 0.0, 33.6, 33.6, 7.4);
    let draw = |color| line(&glyph.strokes, color, STROKE_WIDTH) + &flat(&glyph.fills, color);
    let mark = moved(0.3, 1.2, &draw(INK.faded(0.7))) + &draw(WHITE);
    let body = plate(&rect(0.0, 0.0, 38.8, 38.8, 10.0), lighter(color, 0.1))
        + &fade(&face, &[(0.0, darker(color, 0.66)), (1.0, darker(color, 0.3))])
        + &clipped(&face, &glow(0.0, 15.0, 20.0, color.faded(0.35)))
        + &format!(r#"<g fill-rule="evenodd">{mark}</g>"#);
    Drawing::new(format!("upgrade_{}", glyph.name), 40.0, 40.0, body)
}

fn smash() -> Vec<Glyph> {
    let waves = "M-8.5 -9.5Q-16.5 0 -8.5 9.5M8.5 -9.5Q16.5 0 8.5 9.5";
    let stopwatch = circle(0.0, 2.0, 10.0) + "M-3 -12.4h6M0 -12v3";
    let sight = circle(0.0, 0.0, 8.6) + "M0 -13v6M0 13v-6M-13 0h6M13 0h-6";
    let bolts = "M0 -13.5L3.2 -7 1.6 4H-1.6L-3.2 -7z\
        M-11.5 -9.5L-6.2 -5 -4.6 5 -7.4 5.6 -12 -3zM11.5 -9.5L6.2 -5 4.6 5 7.4 5.6 12 -3z";
    vec![
        glyph("sledge", "M2 -2L-10.5 10.5M1 -2.2L-11 9.8", &["M-6 -6L1.5 -13.5 13.5 -1.5 6 6z"]),
        glyph("shockwave", waves, &[&star(8, [8.6; 2], [4.2; 2])]),
        glyph("steady", &stopwatch, &["M0 3.5L-5 -2.5Q0 -6.5 5 -2.5z", &circle(0.0, 5.0, 1.6)]),
        glyph(
            "splitter",
            "M0 12V5L-5 -2M0 5L5 -2",
            &[&circle(-7.6, -7.0, 5.0), &circle(7.6, -7.0, 5.0)],
        ),
        glyph("recoil", "", &[bolts, &rect(0.0, 10.4, 22.0, 4.6, 2.3)]),
        glyph("seeker", &sight, &[&circle(0.0, 0.0, 3.2)]),
    ]
}

fn ball() -> Vec<Glyph> {
    let splinters = "M-2 -3L-4 -13.5 4 -9zM2.5 -2L12.5 -9 11 0zM3 2L12 7 5 12.5z\
        M-1 3L-2 13 -9.5 8zM-3.5 0.5L-13 3 -11 -7z";
    let gauge = "M-9.5 9A12 12 0 1 1 9.5 9M0 3L6 -4";
    vec![
        glyph("twin", "M-7 6v5M7 6v5", &[&circle(-7.0, -4.0, 6.0), &circle(7.0, -4.0, 6.0)]),
        glyph("ricochet", "M-11 -11V11M7 11L-7 2.5 2 -3.5", &[&circle(7.4, -7.0, 5.0)]),
        glyph("lightning", "", &["M5 -14L-9.5 2.5H-1.6L-5 14 9.5 -3H1.6z"]),
        glyph("shrapnel", "", &[splinters]),
        glyph(
            "brake",
            "M-10 -2L-3.6 5M10 -2L3.6 5",
            &[
                "M-12.5 -1A12.5 12 0 0 1 12.5 -1Q8 -4.5 4 -1Q0 -4.5 -4 -1Q-8 -4.5 -12.5 -1z",
                &circle(0.0, 9.6, 4.2),
            ],
        ),
        glyph("overdrive", gauge, &[&circle(0.0, 3.0, 3.8)]),
    ]
}

fn paddle() -> Vec<Glyph> {
    let arrows = "M-11 -4h22M-7 -9L-12 -4 -7 1M7 -9L12 -4 7 1";
    let net = "M-12.5 1Q-10 12 0 12Q10 12 12.5 1zM-5 1.5L-3.5 11M5 1.5L3.5 11";
    let flame = "M1 -14Q2 -7 7 -3Q11 1 9.5 6Q7.5 13 0 13Q-7.5 13 -9.5 6Q-10.5 1 -6 -5\
        Q-5.5 -1.5 -3.5 -1Q-5 -9 1 -14z";
    let turret = "M-12 12V7.5H-8.5A8.5 8.5 0 0 1 -2.6 -0.6V-8H-4V-12.5H4V-8H2.6V-0.6\
        A8.5 8.5 0 0 1 8.5 7.5H12V12z";
    vec![
        glyph("broad", arrows, &[&rect(0.0, 8.6, 27.0, 6.0, 3.0)]),
        glyph(
            "needle",
            "M-12 4l4 4.5 -4 4M12 4l-4 4.5 4 4",
            &["M0 -14.5L3.6 4H-3.6z", &rect(0.0, 8.6, 10.0, 6.0, 2.6)],
        ),
        glyph("net", net, &[&circle(0.0, -7.4, 5.2)]),
        glyph("turret", "", &[turret, &circle(0.0, 6.0, 2.4)]),
        glyph("incendiary", "", &[flame, "M0.5 1.5Q7 8 2 10.4Q-6 11 -2 4.5z"]),
        glyph("spare", "", &["M0 12L-11 1A6.6 6.6 0 0 1 0 -6.6A6.6 6.6 0 0 1 11 1z"]),
    ]
}

fn drops() -> Vec<Glyph> {
    let magnet = "M-11.5 5V-1a11.5 11.5 0 0 1 23 0V5H4.5V-1a4.5 4.5 0 0 0 -9 0V5z\
        M-11.5 7h7v5h-7zM4.5 7h7v5h-7z";
    let pips = [[-6.0, -6.0], [6.0, -6.0], [0.0, 0.0], [-6.0, 6.0], [6.0, 6.0]];
    let pips = pips.map(|[x, y]| circle(x, y, 2.5)).concat();
    let hourglass = "M-9 -12H9M-9 12H9M-7 -12Q-7 -4 -1.5 0Q-7 4 -7 12M7 -12Q7 -4 1.5 0Q7 4 7 12";
    let flask = "M-5.5 -12h11M-3.5 -12v8L-11 9Q-12 12 -8 12H8Q12 12 11 9L3.5 -4v-8";
    vec![
        glyph("magnet", "", &[magnet]),
        glyph("lucky", "", &[&rect(0.0, 0.0, 23.0, 23.0, 4.6), &pips]),
        glyph("lasting", hourglass, &["M-5 -5.5H5L0 1zM-7 12L0 5.5 7 12z"]),
        glyph("alchemy", flask, &["M-7 2H7L11 12H-11z", &circle(1.5, 7.0, 2.2)]),
    ]
}

fn blocks() -> Vec<Glyph> {
    let spark = "M9.5 -14l1.3 3.2 3.2 1.3 -3.2 1.3 -1.3 3.2 -1.3 -3.2 -3.2 -1.3 3.2 -1.3z";
    let checks = "M-9 -11h7v5h-7zM5 -11h7v5h-7zM-2 -6h7v5h-7zM-9 -1h7v5h-7zM5 -1h7v5h-7z";
    let hem = "M-2 -11h7v1h-7zM-2 3h7v1h-7zM11 -6h1v5h-1z";
    vec![
        glyph("powder", "M2 -2L6 -6", &[&circle(-3.0, 3.4, 9.4), &circle(-6.4, 0.4, 2.1), spark]),
        glyph("finisher", "M-10 -12V12.5", &[checks, hem]),
    ]
}

pub fn all() -> Vec<Drawing> {
    let groups = [
        (DEEP_ORANGE, smash()),
        (CYAN, ball()),
        (MINT, paddle()),
        (GOLD, drops()),
        (VIOLET, blocks()),
    ];
    let mut all = Vec::new();
    for (color, glyphs) in groups {
        all.extend(glyphs.iter().map(|glyph| badge(glyph, color)));
    }
    all
}

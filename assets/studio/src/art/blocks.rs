//! The breaker's blocks. Each has a square form with a border that stretches, and a round one.

use tama_engine::gfx::Color;

use super::Drawing;
use super::svg::*;

const COLORS: [(&str, Color); 9] = [
    ("red", ROSE),
    ("orange", ORANGE),
    ("yellow", GOLD),
    ("green", Color::hex(0x35dd88)),
    ("cyan", Color::hex(0x2fd0f5)),
    ("blue", BLUE),
    ("violet", VIOLET),
    ("white", Color::hex(0xdde5f7)),
    ("grey", Color::hex(0x8793bd)),
];

/// `draw` is given a function from an inset to the outline, and whether that is round.
fn both_forms(name: &str, draw: impl Fn(&dyn Fn(f32) -> String, bool) -> String) -> [Drawing; 2] {
    let square = |inset: f32| {
        rect(0.0, 0.0, 40.0 - 2.0 * inset, 20.0 - 2.0 * inset, (3.6 - inset * 0.6).max(0.8))
    };
    let round = |inset: f32| circle(0.0, 0.0, 20.0 - inset);
    [
        Drawing::new(name, 40.0, 20.0, draw(&square, false)).with_border(6.0),
        Drawing::new(format!("{name}_round"), 40.0, 40.0, draw(&round, true)),
    ]
}

fn gem(outline: &dyn Fn(f32) -> String, is_round: bool, color: Color) -> String {
    let gloss = [(0.0, WHITE.faded(0.6)), (1.0, WHITE.faded(0.04))];
    if is_round {
        let reflection = line("M-11 12a16.3 16.3 0 0 0 22 0", lighter(color, 0.4).faded(0.6), 1.4);
        return dome(&outline(0.6), color)
            + &fade(&oval(-1.0, -10.0, 11.0, 6.5), &gloss)
            + &reflection;
    }
    let face = fade(
        &outline(3.0),
        &[(0.0, darker(color, 0.06)), (0.55, darker(color, 0.14)), (1.0, lighter(color, 0.22))],
    );
    plate(&outline(0.7), color) + &face + &fade(&rect(0.0, -3.6, 34.0, 6.8, 1.8), &gloss)
}

fn rivets(is_round: bool, color: Color) -> String {
    let rivet = |x, y| {
        flat(&circle(x, y + 0.3, 1.35), darker(color, 0.7))
            + &flat(&circle(x, y, 1.0), lighter(color, 0.6))
    };
    if is_round {
        around(6, 0.0, &rivet(0.0, 16.0))
    } else {
        pair(&(rivet(16.2, -5.8) + &rivet(16.2, 5.6)))
    }
}

fn steel(outline: &dyn Fn(f32) -> String, is_round: bool) -> String {
    let shades = [(0.0, 0x272d48), (0.35, 0x444d72), (0.5, 0x20263e), (1.0, 0x181d33)]
        .map(|(at, rgb)| (at, Color::hex(rgb)));
    let cross = if is_round { "M-14 -14L14 14M14 -14L-14 14" } else { "M-17 -7L17 7M17 -7L-17 7" };
    let brace = clipped(&outline(2.2), &limb(cross, GUNMETAL, 1.8));
    plate(&outline(0.5), Color::hex(0x5a668e))
        + &fade(&outline(2.2), &shades)
        + &brace
        + &rivets(is_round, SILVER)
}

fn stone(outline: &dyn Fn(f32) -> String, _: bool) -> String {
    let color = Color::hex(0x6f5f66);
    let joints = "M-20 0h40M-8 0v-10M9 0v-10M0 0v10M-14 0v10M14 0v10M-20 -10h40M-20 10h40M0 -10v-10M-6 10v10M8 10v10";
    let mortar = moved(0.0, 0.7, &line(joints, lighter(color, 0.3).faded(0.7), 0.7))
        + &line(joints, darker(color, 0.6), 0.8);
    plate(&outline(0.5), color) + &clipped(&outline(1.3), &mortar)
}

fn prism(outline: &dyn Fn(f32) -> String, _: bool) -> String {
    let facets = [
        ("M-20 -20L-8 -10 -14 10 -20 20z", CYAN),
        ("M-8 -10L2 10 -14 10z", VIOLET),
        ("M-20 -20H20L10 -10 2 10 -8 -10z", PINK),
        ("M10 -10L16 10 20 20H-20L-14 10H2z", BLUE),
        ("M10 -10L20 -20V20L16 10z", MINT),
    ];
    let facet = |(path, color): (&str, Color)| {
        fade(path, &[(0.0, darker(color, 0.25)), (1.0, darker(color, 0.75))])
            + &line(path, lighter(color, 0.6).faded(0.7), 0.5)
    };
    plate(&outline(0.5), GUNMETAL) + &clipped(&outline(2.2), &facets.map(facet).concat())
}

fn explosive(outline: &dyn Fn(f32) -> String, _: bool) -> String {
    let stripes: String = (-6..6)
        .map(|index| flat(&format!("M{} -20l-20 40h4l20 -40z", index * 8 + 10), INK.faded(0.85)))
        .collect();
    let face = radial(&outline(3.2), &[(0.0, Color::hex(0xff5a2a)), (1.0, Color::hex(0x7a1020))]);
    plate(&outline(0.7), GOLD) + &clipped(&outline(1.1), &stripes) + &face
}

fn armour(outline: &dyn Fn(f32) -> String, is_round: bool) -> String {
    let band = format!("{} {}", outline(0.7), outline(if is_round { 6.5 } else { 3.0 }));
    let corners = if is_round {
        String::new()
    } else {
        pair(&plate("M13 -9h4l2 2v14l-2 2h-4l2 -4v-10z", SILVER))
    };
    format!(r#"<g fill-rule="evenodd">{}</g>"#, plate(&band, SILVER))
        + &corners
        + &rivets(is_round, GUNMETAL)
}

fn ghost(outline: &dyn Fn(f32) -> String, _: bool) -> String {
    flat(&outline(1.2), SILVER.faded(0.12))
        + &format!(r#"<g stroke-dasharray="2.6 2.8">{}</g>"#, line(&outline(1.2), SILVER, 1.1))
}

fn cracks(stage: usize) -> String {
    let all = [
        "M-4 -9l2 4 -3 3 4 3 -1 4M-5 -2l-5 1M-2 -5l5 -1",
        "M11 9l-2 -5 3 -3 -2 -4 3 -4M9 4l-5 1 -3 -3M-13 8l3 -4 -2 -3 2 -2 -4 -4M-2 5l1 4",
    ];
    let path = all[..stage].concat();
    moved(0.5, 0.5, &line(&path, WHITE.faded(0.55), 0.8)) + &line(&path, INK.faded(0.85), 1.0)
}

fn mark(name: &str, body: String) -> Drawing {
    Drawing::new(format!("mark_{name}"), 16.0, 16.0, body)
}

fn marks() -> [Drawing; 4] {
    let burst = glow(0.0, 0.0, 8.0, GOLD)
        + &flat(&star(8, [6.8; 2], [3.2; 2]), lighter(GOLD, 0.3))
        + &flat(&circle(0.0, 0.0, 2.2), WHITE);
    let cross = hull(&[[1.7, -5.2], [1.7, -1.7], [5.2, -1.7], [5.2, 1.7], [1.7, 1.7], [1.7, 5.2]]);
    let sprout = limb("M0 6V-1", WHITE, 1.3)
        + &plate("M0 1Q-7 1 -6.5 -5Q0 -5 0 1z", lighter(MINT, 0.6))
        + &plate("M0 -1Q0 -7 6.5 -6.5Q7 -1 0 -1z", lighter(MINT, 0.8));
    let sparkle = star(4, [5.0; 2], [1.5; 2]);
    [
        mark("explosive", burst),
        mark("healing", plate(&cross, WHITE)),
        mark("growing", sprout),
        mark("gift", line(&sparkle, INK.faded(0.4), 1.2) + &flat(&sparkle, WHITE)),
    ]
}

fn bumper() -> String {
    dome(&circle(0.0, 0.0, 15.4), GUNMETAL)
        + &line(&circle(0.0, 0.0, 12.6), PINK, 2.2)
        + &line(&circle(0.0, 0.0, 12.6), lighter(PINK, 0.8), 0.7)
        + &dome(&circle(0.0, 0.0, 9.6), darker(PINK, 0.2))
        + &flat(&star(5, [6.5; 2], [2.8; 2]), WHITE)
}

fn drifter(swing: f32) -> String {
    let fins = around(6, 15.0 * swing, &plate("M-2.6 -7L0 -11.4 2.6 -7z", VIOLET));
    let eye = dome(&circle(0.0, 0.0, 4.6), WHITE)
        + &flat(&circle(1.6 * swing, 0.4, 2.3), INK)
        + &flat(&circle(1.6 * swing - 0.7, -0.4, 0.7), WHITE);
    fins + &dome(&circle(0.0, 0.0, 8.6), darker(VIOLET, 0.15)) + &eye
}

pub fn all() -> Vec<Drawing> {
    let mut all = Vec::new();
    for (name, color) in COLORS {
        let name = format!("block_{name}");
        all.extend(both_forms(&name, |outline, is_round| gem(outline, is_round, color)));
    }
    let others = [
        both_forms("steel", steel),
        both_forms("stone", stone),
        both_forms("prism", prism),
        both_forms("explosive", explosive),
        both_forms("armour", armour),
        both_forms("ghost", ghost),
        both_forms("healing", |outline, is_round| gem(outline, is_round, Color::hex(0x12a39a))),
        both_forms("growing", |outline, is_round| gem(outline, is_round, Color::hex(0x7a9e1e))),
        both_forms("blank", |outline, _| flat(&outline(0.6), WHITE)),
    ];
    all.extend(others.into_iter().flatten());
    all.push(Drawing::animated("cracks", 40.0, 20.0, vec![cracks(1), cracks(2)]));
    all.extend(marks());
    all.push(Drawing::new("pip", 5.0, 7.0, plate(&rect(0.0, 0.0, 3.2, 5.4, 1.0), WHITE)));
    all.push(Drawing::new("bumper", 32.0, 32.0, bumper()));
    all.push(Drawing::swinging("drifter", 24.0, 24.0, drifter));
    all
}

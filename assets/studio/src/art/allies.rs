//! The second player's ship, what flies with the players, and the treasure that they collect.

use tama_engine::gfx::Color;

use super::Drawing;
use super::player::HULL;
use super::svg::*;

const AMBER: Color = Color::hex(0xe89a1c);
const CREAM: Color = Color::hex(0xfff0c8);

/// Its wings sweep forwards and it has two noses, so that it differs from the first in outline.
fn second_ship() -> String {
    let wing = plate(
        &polygon([[3.0, 0.0], [9.0, 0.6], [13.0, -7.4], [14.4, 1.6], [10.4, 8.4], [3.0, 9.0]]),
        AMBER,
    ) + &line("M7 4.6L10.4 4 12.4 -0.6", CREAM, 1.1);
    let engine = plate(&rect(4.4, 9.6, 3.8, 5.4, 1.0), GUNMETAL);
    let prong = plate(&polygon([[1.4, -3.0], [2.4, -12.4], [5.0, -6.0], [5.6, 2.0]]), CREAM);
    let body = plate(&blob(&[[0.0, -7.6], [4.4, -5.0], [6.0, 5.0], [2.4, 11.6]]), GOLD);
    pair(&(wing + &engine + &prong))
        + &body
        + &dome(&oval(0.0, -0.6, 2.5, 3.8), darker(CYAN, 0.15))
        + &line("M-1.8 6l1.8 1.6 1.8 -1.6", darker(AMBER, 0.5), 1.0)
}

fn pod() -> String {
    let fin = plate(&polygon([[3.6, 1.0], [7.4, 4.6], [7.0, 8.2], [3.0, 5.6]]), SILVER);
    let shell = blob(&[[0.0, -8.4], [5.2, -6.6], [7.0, 2.6], [3.6, 7.0], [0.0, 6.8]]);
    let pilot = flat(&(circle(0.0, -1.8, 1.5) + &oval(0.0, 2.0, 2.7, 2.2)), WHITE);
    let window = circle(0.0, -1.2, 3.3);
    pair(&fin)
        + &plate(&rect(0.0, 6.8, 4.4, 3.0, 0.8), GUNMETAL)
        + &dome(&shell, Color::hex(0xf2f5ff))
        + &flat(&window, darker(GUNMETAL, 0.4))
        + &clipped(&window, &pilot)
        + &line(&window, SILVER, 0.7)
        + &line("M-3.4 4.2q3.4 1.4 6.8 0", GUNMETAL, 0.7)
}

fn wingman() -> String {
    let wings = hull(&[[2.0, -2.6], [8.2, 3.0], [8.2, 6.6], [3.0, 4.6]]);
    plate(&wings, darker(MINT, 0.2))
        + &pair(&plate(&rect(7.4, 2.6, 1.8, 8.4, 0.8), HULL))
        + &plate(&hull(&[[0.0, -7.4], [2.2, -4.0], [3.2, 3.4], [1.4, 7.2]]), HULL)
        + &dome(&oval(0.0, -0.6, 1.6, 2.8), CYAN)
}

/// It has no dark outline and no glare, which every enemy has.
fn wisp(swing: f32) -> String {
    let wing = |shape: &str| {
        radial(shape, &[(0.0, GOLD.faded(0.45)), (1.0, CREAM.faded(0.95))])
            + &line(shape, CREAM, 0.4)
    };
    let wings = wing("M2 -1Q4 -10 10 -8Q11.4 -1 2 0.6z") + &wing("M2 1Q9.6 1 8 7Q3.4 8.4 2 1z");
    let flap = format!("scale({} 1) rotate({})", 0.86 + 0.14 * swing, 5.0 * swing);
    let body = radial(&circle(0.0, 0.0, 5.2), &[(0.0, WHITE), (0.55, CREAM), (1.0, GOLD)]);
    let face = pair(&line("M1 -0.2q1 -1.6 2 0", darker(AMBER, 0.45), 0.7))
        + &line("M-1 1.7q1 1 2 0", darker(AMBER, 0.45), 0.6);
    let sparkle = flat(&star(4, [2.0 + 0.6 * swing; 2], [0.6; 2]), WHITE);
    glow(0.0, 0.0, 11.0, GOLD)
        + &pair(&transformed(&flap, &wings))
        + &body
        + &face
        + &moved(0.0, -8.0, &sparkle)
}

/// A star with a light and a dark facet on each point.
fn gem(swing: f32) -> String {
    let outline = star(5, [5.7; 2], [2.9; 2]);
    let facet = flat("M0 0V-5.7L1.7 -2.35z", AMBER.faded(0.75));
    let body = line(&outline, darker(AMBER, 0.6), 0.7)
        + &radial(&outline, &[(0.0, WHITE), (0.7, GOLD)])
        + &around(5, 0.0, &facet);
    transformed(&format!("translate(0 0.4) scale({} 1)", 0.86 + 0.14 * swing), &body)
}

pub fn all() -> Vec<Drawing> {
    vec![
        Drawing::new("ship_2", 30.0, 26.0, second_ship()),
        Drawing::new("pod", 16.0, 18.0, pod()),
        Drawing::new("wingman", 18.0, 16.0, wingman()),
        Drawing::swinging("wisp", 22.0, 22.0, wisp),
        Drawing::swinging("star", 12.0, 12.0, gem),
    ]
}

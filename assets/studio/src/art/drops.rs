//! What falls for the player to catch. Good things are rounded and cool, bad ones spiked and red.

use tama_engine::gfx::Color;

use super::Drawing;
use super::svg::*;

/// Icons fit in about 14×11 units.
fn icon(strokes: &str, fills: &str) -> String {
    let draw = |color: Color| line(strokes, color, 1.6) + &flat(fills, color);
    moved(0.0, 0.8, &draw(INK.faded(0.6))) + &draw(WHITE)
}

fn capsule(color: Color) -> String {
    plate(&rect(0.0, 0.0, 27.0, 17.0, 8.5), lighter(color, 0.25))
        + &fade(
            &rect(0.0, 0.0, 23.6, 13.8, 6.9),
            &[(0.0, darker(color, 0.68)), (1.0, darker(color, 0.36))],
        )
}

fn spiked() -> String {
    plate(&star(10, [14.4, 10.4], [11.6, 7.4]), ROSE)
        + &fade(&oval(0.0, 0.0, 10.4, 6.9), &[(0.0, darker(ROSE, 0.72)), (1.0, darker(ROSE, 0.42))])
}

const HEART: &str = "M0 5.2L-5 0.2A3 3 0 0 1 0 -3A3 3 0 0 1 5 0.2z";
const MAGNET: &str = "M-4 4.5v-5a4 4 0 0 1 8 0v5M-5.2 2.4h2.4M2.8 2.4h2.4";
const SHIELD: &str = "M0 -5.6L5 -3.8Q5 3 0 5.8Q-5 3 -5 -3.8z";

fn bonus(name: &str, body: String) -> Drawing {
    Drawing::new(format!("drop_{name}"), 30.0, 22.0, body)
}

pub fn bonuses() -> Vec<Drawing> {
    let mut all = good_bonuses();
    all.extend(bad_bonuses());
    all.extend(treasures());
    all
}

fn good_bonuses() -> Vec<Drawing> {
    let coins = circle(-5.0, 1.6, 1.9) + &circle(0.0, 2.6, 2.3) + &circle(5.0, 1.6, 1.9);
    let jester_hat = "M-4.5 3L-6.5 -2.6 -2 0 0 -4.4 2 0 6.5 -2.6 4.5 3z".to_owned()
        + &circle(-6.6, -2.8, 1.3)
        + &circle(0.0, -4.6, 1.3)
        + &circle(6.6, -2.8, 1.3);
    let crosshair = circle(0.0, 0.0, 3.8) + "M0 -5.6v1.6M0 5.6v-1.6M-6.4 0h2.4M6.4 0h-2.4";
    let good = [
        ("gold_rush", GOLD, icon("M-5 -4v2M0 -5v2M5 -4v2", &coins)),
        ("wide", MINT, icon("M-7.5 0h15M-4.5 -3.2L-7.8 0l3.3 3.2M4.5 -3.2L7.8 0l-3.3 3.2", "")),
        ("life", MINT, icon("", HEART)),
        (
            "sticky",
            MINT,
            icon("M-7 4h14M-3 3.6Q-1.5 2 -2 0M3 3.6Q1.5 2 2 0", &circle(0.0, -2.0, 3.0)),
        ),
        ("energy", CYAN, icon("", "M2.4 -6L-4.6 1H-0.8L-2.4 6L4.6 -1.2H0.8z")),
        ("extra_ball", CYAN, icon("M2.5 0h5.5M5.25 -2.75v5.5", &circle(-3.6, 0.0, 3.6))),
        ("floor", MINT, icon("M-7.5 4h15M-6 -4L0 1.4 4 -2.2", &circle(5.4, -3.4, 1.8))),
        ("gun", CYAN, icon("M-6 4.4h12M-4 4v-2.5M4 4v-2.5M-4 -1.6v-3M4 -1.6v-3", "")),
        (
            "random",
            VIOLET,
            icon("M-2.8 -2.2a2.8 2.6 0 1 1 4.2 2.2Q0 0.8 0 1.8", &circle(0.0, 4.6, 1.1)),
        ),
        ("slow", MINT, icon("M-4 -4L0 -0.6 4 -4M-4 0.8L0 4.2 4 0.8", "")),
        ("joker", VIOLET, icon("M-4.5 4.6h9", &jester_hat)),
        (
            "extend",
            MINT,
            icon(&(circle(-2.6, 0.0, 4.4) + "M-2.6 -2.2V0l1.6 1M4.4 0h4M6.4 -2v4"), ""),
        ),
        ("explosive", CYAN, icon("", &star(8, [6.6, 6.0], [3.2, 2.9]))),
        ("guide", CYAN, icon(&crosshair, &circle(0.0, 0.0, 1.3))),
        ("good_magnet", MINT, icon(MAGNET, "")),
    ];
    good.map(|(name, color, icon)| bonus(name, capsule(color) + &icon)).into()
}

fn bad_bonuses() -> Vec<Drawing> {
    let snowflake_arm = line("M0 -5.6V5.6M-1.6 -5L0 -3.4 1.6 -5M-1.6 5L0 3.4 1.6 5", WHITE, 1.0);
    let bad = [
        ("narrow", icon("M-8 0h6M8 0h-6M-4.8 -3L-1.8 0l-3 3M4.8 -3L1.8 0l3 3", "")),
        ("freeze", around(3, 0.0, &snowflake_arm)),
        ("fast", icon("M-4 4L0 0.6 4 4M-4 -0.8L0 -4.2 4 -0.8", "")),
        ("darkness", icon("", "M1.5 -5.2A5.3 5.3 0 1 0 5.2 2.2A4.4 4.4 0 0 1 1.5 -5.2z")),
        ("chaos", icon("M-7 3L-3.5 -3.5 -1 3.5 2.5 -2.5 4 2 7 -2", "")),
        (
            "ghost",
            icon("", "M-4.4 5V-1a4.4 4.4 0 0 1 8.8 0v6l-2.2 -1.6L0 5l-2.2 -1.6z")
                + &pair(&flat(&circle(1.7, -1.0, 1.0), INK)),
        ),
        ("cancel", icon("M-3.8 -3.8l7.6 7.6M3.8 -3.8l-7.6 7.6", "")),
        ("bad_magnet", icon(MAGNET, "")),
        ("weak", icon(&(circle(0.0, 0.0, 4.6) + "M0.8 -4.4L-1.2 -1 1.2 1 -0.6 4.4"), "")),
    ];
    bad.map(|(name, icon)| bonus(name, spiked() + &transformed("scale(0.92)", &icon))).into()
}

fn treasures() -> Vec<Drawing> {
    let coin = |x, y, radius: f32| {
        dome(&circle(x, y, radius), GOLD)
            + &line(&circle(x, y, radius * 0.58), darker(GOLD, 0.4), 0.8)
    };
    let cut = "M-7.5 -2.4h15M-2.6 -2.4L0 7.6 2.6 -2.4 0 -7z";
    let treasure = [
        (200, coin(0.0, 0.0, 6.0)),
        (500, coin(-3.6, 0.8, 6.0) + &coin(3.6, -0.8, 6.0)),
        (1000, coin(0.0, -3.0, 6.0) + &coin(-5.6, 3.0, 6.0) + &coin(5.6, 3.0, 6.0)),
        (
            2000,
            plate(&hull(&[[4.6, -7.0], [8.4, -2.4], [0.0, 8.4]]), GOLD)
                + &line(cut, WHITE.faded(0.7), 0.6),
        ),
        (5000, moved(0.0, 0.8, &dome(&star(5, [10.2; 2], [4.8; 2]), GOLD))),
        (
            10000,
            plate(&hull(&[[0.0, -9.0], [4.2, -1.0], [10.6, -6.0], [8.4, 8.0]]), GOLD)
                + &lamp(0.0, 3.4, 1.9, CYAN)
                + &pair(&lamp(5.0, 3.8, 1.2, MINT)),
        ),
    ];
    treasure.map(|(points, body)| bonus(&format!("points_{points}"), body)).into()
}

pub fn pickups() -> Vec<Drawing> {
    let all = [
        ("spread", GOLD, icon("M0 4.6V-5M-1.8 4.6L-5.4 -3.4M1.8 4.6L5.4 -3.4", "")),
        ("laser", CYAN, icon("M-4.4 1v3M4.4 1v3", "M0 -7L1.9 -3V6H-1.9V-3z")),
        (
            "homing",
            MINT,
            icon(&(circle(0.0, 0.0, 3.8) + "M0 -6v2M0 6v-2M-6 0h2M6 0h-2"), &circle(0.0, 0.0, 1.2)),
        ),
        ("shield", BLUE, icon("", SHIELD)),
        (
            "bomb",
            SILVER,
            icon("M1.6 -2L4.4 -5", &circle(-0.6, 1.2, 4.2)) + &lamp(4.6, -5.0, 0.9, ORANGE),
        ),
        ("life", MINT, icon("", HEART)),
    ];
    let badge = |(name, color, icon): (&str, Color, String)| {
        let face = fade(
            &rect(0.0, 0.0, 17.4, 17.4, 4.0),
            &[(0.0, darker(color, 0.7)), (1.0, darker(color, 0.38))],
        );
        let frame = plate(&rect(0.0, 0.0, 21.0, 21.0, 5.6), lighter(color, 0.2));
        Drawing::new(format!("pickup_{name}"), 22.0, 22.0, frame + &face + &icon)
    };
    all.map(badge).into()
}

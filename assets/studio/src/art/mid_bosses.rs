//! The boss in the middle of each chapter.

use tama_engine::gfx::Color;

use super::Drawing;
use super::bosses::reactor;
use super::invaders::eyes;
use super::svg::*;

/// A knight behind two tower shields.
fn warden() -> String {
    let arm = plate(&rect(22.0, -2.0, 24.0, 16.0, 3.0), GUNMETAL)
        + &line("M20 -8v12M24 -8v12", INK.faded(0.7), 0.9);
    let cannon = plate(&rect(21.0, 17.0, 6.0, 20.0, 1.0), SILVER)
        + &plate(&rect(21.0, 25.4, 8.4, 4.6, 1.0), GUNMETAL);
    let face = hull(&[[0.0, -23.0], [11.0, -17.0], [11.4, 7.0], [0.0, 23.0]]);
    let chevrons = line("M-12 -10L0 -2 12 -10M-12 0L0 8 12 0", GOLD, 2.4);
    let inset = transformed("scale(0.76 0.84)", &(plate(&face, BLUE) + &clipped(&face, &chevrons)));
    let shield = moved(37.6, 0.0, &(plate(&face, SILVER) + &inset + &lamp(0.0, -11.0, 1.9, CYAN)));
    let horn = plate("M11 -14Q22 -16 23 -29Q29 -12 16 -4z", GOLD);
    let chest = plate(&hull(&[[19.0, -8.0], [20.0, 10.0], [11.0, 26.0], [0.0, 29.4]]), BLUE);
    let helm = hull(&[[6.0, -24.0], [14.4, -17.0], [15.4, 0.0], [8.0, 10.0], [0.0, 12.6]]);
    let visor = hull(&[[0.0, -7.0], [12.4, -11.4], [11.6, -3.0], [2.4, 0.0], [2.0, 9.0]]);
    pair(&(cannon + &arm + &shield))
        + &chest
        + &reactor(0.0, 19.4, 4.4, CYAN)
        + &pair(&horn)
        + &plate(&helm, SILVER)
        + &flat(&visor, INK)
        + &eyes(6.4, -5.4, 3.0, ROSE)
        + &pair(&line("M6 2.6v3.6M9 1.4v3", GUNMETAL, 1.0))
        + &plate(&hull(&[[0.0, -29.4], [2.8, -25.0], [2.2, -14.0], [0.0, -10.0]]), ROSE)
}

/// A spider, with its web strung between its legs.
fn weaver() -> String {
    let shell = Color::hex(0x22b0a8);
    let joints = [
        ([24.0, -25.0], [38.0, -21.0]),
        ([34.0, -13.0], [47.4, -3.0]),
        ([33.0, 2.0], [43.0, 17.0]),
        ([24.0, 13.0], [27.0, 27.4]),
    ];
    let web = flat("M0 0L38 -21Q38 -9 47 -3Q39 7 43 17Q31 18 27 27z", VIOLET.faded(0.3))
        + &line(
            "M38 -21Q38 -9 47 -3Q39 7 43 17Q31 18 27 27M30 -23Q30 -14 38 -9Q32 0 36 7Q27 10 25 19",
            lighter(VIOLET, 0.6),
            0.6,
        );
    let mut legs = String::new();
    for ([knee_x, knee_y], [foot_x, foot_y]) in joints {
        legs += &limb(&format!("M{knee_x} {knee_y}L{foot_x} {foot_y}"), lighter(VIOLET, 0.2), 2.6);
        legs += &limb(&format!("M8 {}L{knee_x} {knee_y}", 4.0 + knee_y / 4.0), VIOLET, 4.2);
        legs += &lamp(knee_x, knee_y, 1.6, PINK);
    }
    let abdomen = oval(0.0, -11.0, 21.0, 18.4);
    let bands = pair(&line("M9 -28Q17 -14 11 2M16 -25Q23 -14 18 0", darker(shell, 0.55), 1.6));
    let hourglass = hull(&[[6.0, -25.0], [1.2, -16.0], [6.0, -7.0]]);
    let fang = plate("M3.6 18Q13 21 4 29.4Q6 24 1 21z", lighter(GOLD, 0.5));
    let head = blob(&[[0.0, -4.0], [14.0, -3.0], [16.0, 12.0], [7.0, 23.0], [0.0, 22.0]]);
    pair(&(web + &legs + &fang))
        + &dome(&abdomen, shell)
        + &clipped(&abdomen, &bands)
        + &glow(0.0, -16.0, 13.0, PINK.faded(0.7))
        + &plate(&hourglass, PINK)
        + &dome(&head, darker(VIOLET, 0.25))
        + &eyes(6.0, 11.0, 3.9, PINK)
        + &pair(&(lamp(3.0, 2.6, 1.4, PINK) + &lamp(8.4, 2.8, 1.1, PINK)))
}

/// A hooded skull with two scythes.
fn reaper() -> String {
    let cloth = Color::hex(0xb02848);
    let bone = Color::hex(0xeee4d0);
    let cloak = hull(&[
        [12.0, -18.0],
        [34.0, -12.0],
        [38.0, 14.0],
        [30.0, 8.0],
        [26.0, 24.0],
        [18.0, 15.0],
        [12.0, 28.0],
        [6.0, 21.0],
        [0.0, 29.4],
    ]);
    let folds = pair(&line("M24 -8L29 7M17 -2L18 14", darker(cloth, 0.7), 1.2));
    let scythe = limb("M14 12L31 -22", GUNMETAL, 2.6)
        + &plate("M27 -25Q53 -22 49 4Q47 17 36 26Q46 4 39 -8Q35 -15 26 -17z", SILVER)
        + &line("M37 24Q46 4 39 -8Q35 -15 29 -16.4", ORANGE, 1.2)
        + &lamp(30.0, -20.6, 2.0, ORANGE)
        + &dome(&oval(22.0, -3.6, 3.8, 3.2), bone);
    let hood = "M0 -29.4Q15 -22 18 -4Q19 10 0 19Q-19 10 -18 -4Q-15 -22 0 -29.4z";
    let shadow = "M0 -20Q12 -15 13.4 -3Q13 9 0 16Q-13 9 -13.4 -3Q-12 -15 0 -20z";
    let skull = blob(&[[0.0, -15.0], [10.6, -14.0], [11.6, 3.0], [6.0, 4.6], [6.0, 13.0]]);
    let socket =
        flat("M1.4 -3L9 -7Q10 1.4 4.6 1Q1.6 0.6 1.4 -3z", INK) + &lamp(5.4, -2.2, 1.5, ORANGE);
    plate(&cloak, darker(cloth, 0.25))
        + &folds
        + &pair(&scythe)
        + &lamp(0.0, 22.0, 2.4, ORANGE)
        + &plate(hood, cloth)
        + &flat(shadow, INK)
        + &dome(&skull, bone)
        + &pair(&socket)
        + &flat(&hull(&[[0.0, 1.4], [1.6, 5.0]]), INK)
        + &line("M-5 8h10M-3 6.6v4.6M0 6.6v5.6M3 6.6v4.6", INK, 0.7)
}

pub fn all() -> Vec<Drawing> {
    vec![
        Drawing::new("warden", 100.0, 60.0, warden()),
        Drawing::new("weaver", 100.0, 60.0, weaver()),
        Drawing::new("reaper", 100.0, 60.0, reaper()),
    ]
}

//! From a golden evening, through the countryside, to a castle at midnight.

use tama_engine::Rng;

use super::land::*;
use super::plants::*;
use super::sky::*;
use super::town::*;
use super::*;
use crate::art::backdrops::{blurred, clouds};

fn meadow() -> String {
    let middle = Hill::new(176.0, 24.0, 8);
    let near = Hill::new(226.0, 18.0, 3);
    let mut fence = String::new();
    for post in 0..14 {
        let x = -400.0 + 24.0 * post as f32;
        let rise = near.y(x + 24.0) - near.y(x);
        let rails = format!("M0 0v-19m0 4l24 {rise}M0 -8l24 {rise}");
        fence += &near.with(x, 1.0, &stroke(&rails, 0x12141c, 1.8));
    }
    sky(150.0, [0x0a162c, 0x162a44, 0x383a44, 0x7c542c])
        + &shafts(-170.0, 112.0, 44, translucent(0xffc070, 0.09), 2)
        + &sun(-170.0, 116.0, 46.0, 0xc89450, 0xb87034)
        + &streaks([-130.0, 110.0], translucent(0x2c3450, 0.8), translucent(0xd8904a, 0.5), 4)
        + &Hill::new(138.0, 18.0, 5).fill(0x483830, 0x343030)
        + &middle.with(-40.0, 0.26, &oak(0x262624, 1))
        + &middle.with(-10.0, 0.18, &oak(0x262624, 2))
        + &middle.with(-300.0, 0.3, &oak(0x262624, 4))
        + &middle.fill(0x282824, 0x1a2020)
        + &near.with(230.0, 1.5, &oak(0x12141c, 3))
        + &fence
        + &near.fill(0x14181c, 0x0a0e16)
}

fn sunset() -> String {
    let headland = [[150.0, 150.0], [250.0, 122.0], [330.0, 78.0], [420.0, 66.0], [RIGHT, 40.0]];
    let above = sky(146.0, [0x120a26, 0x301038, 0x5c1c38, 0x88302c])
        + &sun(-20.0, 150.0, 96.0, 0xc87840, 0xa83838)
        + &streaks([-200.0, 20.0], translucent(0x2c1238, 0.9), translucent(0xc8485a, 0.5), 7)
        + &streaks([30.0, 140.0], translucent(0x5c1c3c, 0.9), translucent(0xe8784a, 0.4), 12)
        + &solid(&crag(&[[LEFT, 112.0], [-380.0, 124.0], [-250.0, 148.0]], 4), 0x4c1a38)
        + &solid(&crag(&headland, 2), 0x24102a);
    let rocks = [[LEFT, 190.0], [-330.0, 218.0], [-270.0, 262.0], [-150.0, BOTTOM]];
    reflected(146.0, 0x120a24, &above)
        + &flat(&band(146.0, BOTTOM), translucent(0x2a0e30, 0.4))
        + &solid(&crag(&rocks, 6), 0x0a0616)
}

/// The game turns its sails, 74 above its foot.
fn windmill(rgb: u32) -> String {
    solid("M-22 40L-19 0L-12 -66H-14Q-12 -84 0 -86Q12 -84 14 -66H12L19 0L22 40z", rgb)
        + &stroke("M-27 -22H27M-26 -22l8 12M26 -22l-8 12", rgb, 1.6)
        + &flat(&oval(0.0, -40.0, 1.6, 3.0), GOLD.faded(0.5))
}

fn windmills() -> String {
    let far = Hill::new(166.0, 5.0, 2);
    let mut poplars = String::new();
    for index in 0..9 {
        let scale = 0.26 + 0.04 * (index % 3) as f32;
        poplars += &far.with(-90.0 + 13.0 * index as f32, scale, &cypress(0x30264c));
    }
    sky(165.0, [0x0c1230, 0x20224c, 0x44305a, 0x784458])
        + &haze(60.0, 170.0, [420.0, 130.0], translucent(0xe89880, 0.25))
        + &billows([-230.0, 90.0], translucent(0x2a2654, 0.9), translucent(0xc87890, 0.45), 15)
        + &poplars
        + &placed(90.0, 168.0, 0.45, &windmill(0x30264c))
        + &far.fill(0x30264c, 0x241e40)
        + &placed(250.0, 192.0, 0.8, &windmill(0x221c40))
        + &Hill::new(194.0, 8.0, 7).fill(0x221c40, 0x181634)
        + &placed(-220.0, 222.0, 1.4, &windmill(0x100e26))
        + &Hill::new(228.0, 10.0, 11).fill(0x100e26, 0x090a1c)
}

fn aqueduct() -> String {
    let left = [[LEFT, 20.0], [-380.0, 62.0], [-300.0, 170.0], [-120.0, 262.0], [40.0, 284.0]];
    let right = [[-20.0, 290.0], [200.0, 244.0], [330.0, 150.0], [400.0, 70.0], [RIGHT, 50.0]];
    sky(200.0, [0x06162a, 0x0c3440, 0x2c5c50, 0x8a8444])
        + &stars(90, -40.0, 4)
        + &haze(40.0, 190.0, [380.0, 150.0], translucent(0xe0c060, 0.3))
        + &streaks([-90.0, 90.0], translucent(0x143840, 0.8), translucent(0x9ab070, 0.3), 21)
        + &Hill::new(196.0, 20.0, 13).fill(0x3c543e, 0x24403a)
        + &arches(84.0, 32.0, 36.0, 0x10282a)
        + &arches(119.0, 96.0, 170.0, 0x10282a)
        + &mist(240.0, 130.0, translucent(0x4c7058, 0.4))
        + &solid(&crag(&left, 3), 0x07141a)
        + &solid(&crag(&right, 5), 0x07141a)
        + &placed(-384.0, 70.0, 0.7, &oak(0x07141a, 6))
        + &placed(290.0, 196.0, 0.7, &cypress(0x07141a))
        + &placed(268.0, 210.0, 0.55, &cypress(0x07141a))
}

fn vineyard() -> String {
    const DARK: u32 = 0x140a26;
    let slope = Hill::new(168.0, 14.0, 6);
    let mut rng = Rng::new(5);
    let mut vines = String::new();
    for row in -9..=9 {
        for step in 0..44 {
            let nearness = step as f32 * step as f32 / 1850.0;
            let x = 120.0 + row as f32 * (26.0 + 120.0 * nearness) - 150.0 * nearness;
            let y = slope.y(x) + 4.0 + 140.0 * nearness;
            let radius = (2.4 + 15.0 * nearness) * rng.range(0.7..1.2);
            vines += &solid(&circle(x + rng.scatter(radius * 0.25), y, radius), DARK);
        }
    }
    let villa = "M-40 6V-16L-22 -26L-4 -16V-38L7 -46L18 -38V-14L44 -10V6z";
    let villa = solid(villa, DARK) + &bulb(7.0, -30.0, GOLD) + &bulb(-22.0, -9.0, GOLD);
    let mut cypresses = String::new();
    for (x, scale) in [(-300.0, 1.0), (-268.0, 0.8), (-240.0, 0.6), (95.0, 0.5), (228.0, 0.66)] {
        cypresses += &slope.with(x, scale, &cypress(DARK));
    }
    sky(150.0, [0x0e0828, 0x26104c, 0x4c1c68, 0x86386c])
        + &stars(160, 20.0, 5)
        + &crescent(-150.0, 40.0, 30.0, translucent(0xf0c8d8, 0.6))
        + &streaks([20.0, 140.0], translucent(0x3c1858, 0.7), translucent(0xd86890, 0.3), 31)
        + &Hill::new(134.0, 22.0, 21).fill(0x46205c, 0x34184c)
        + &cypresses
        + &slope.with(160.0, 1.1, &villa)
        + &slope.fill(0x341a48, 0x1c1030)
        + &vines
}

fn volcano() -> String {
    let cone = [
        [-260.0, 220.0],
        [-20.0, 140.0],
        [92.0, 44.0],
        [146.0, 46.0],
        [260.0, 146.0],
        [RIGHT, 210.0],
    ];
    let mut rng = Rng::new(4);
    let mut lava = String::new();
    for [x, y] in [[30.0, 170.0], [112.0, 210.0], [196.0, 160.0]] {
        let flow = polygon(jagged(&[[104.0 + x * 0.14, 50.0], [x, y]], 0.2, &mut rng));
        lava += &line(flow.trim_end_matches('z'), Color::hex(0xd8481c), 1.8);
    }
    let lava = blurred(5.0, &lava) + &blurred(0.8, &lava);
    let plume = "M96 50Q40 -60 -220 -170L-160 -320H420Q170 -120 142 50z";
    let smoke = flat(plume, translucent(0x140a0e, 0.75))
        + &clouds(plume, translucent(0x6a2818, 0.55), [0.016, 0.026], 0.34, 8);
    let near = Hill::new(236.0, 16.0, 9);
    sky(190.0, [0x0e080e, 0x220e14, 0x481816, 0x6c2a16])
        + &billows([-260.0, 140.0], translucent(0x1a0c10, 0.8), translucent(0x9a3418, 0.35), 9)
        + &masked(&blurred(22.0, &flat(plume, WHITE)), &blurred(1.5, &smoke))
        + &haze(120.0, 44.0, [190.0, 150.0], translucent(0xff6420, 0.55))
        + &Hill::new(184.0, 22.0, 17).fill(0x34120f, 0x240e0e)
        + &shaded(&crag(&cone, 7), 0x22100f, 0x140a0c)
        + &masked(&haze(120.0, 50.0, [260.0, 190.0], WHITE), &lava)
        + &mist(216.0, 80.0, translucent(0x6c2414, 0.4))
        + &near.with(-260.0, 1.3, &bare_tree(0x0a060a, 3))
        + &near.fill(0x0c070a, 0x08050a)
}

fn fair() -> String {
    let ground = Hill::new(222.0, 4.0, 3);
    let wood = Hill::new(196.0, 8.0, 5);
    let mut trees = String::new();
    for index in 0..20 {
        let scale = 0.4 + 0.07 * (index * 7 % 5) as f32;
        trees += &wood.with(LEFT + 54.0 * index as f32, scale, &oak(0x1c1c4c, index));
    }
    sky(190.0, [0x060a28, 0x101c54, 0x22307c, 0x54408c])
        + &stars(220, 80.0, 7)
        + &haze(0.0, 190.0, [460.0, 170.0], translucent(0xff8a70, 0.3))
        + &trees
        + &wood.fill(0x1c1c4c, 0x141438)
        + &festoon([0.0, 72.0], [-250.0, 142.0], 30.0, 16, GOLD)
        + &festoon([0.0, 72.0], [240.0, 132.0], 30.0, 16, GOLD)
        + &festoon([-250.0, 142.0], [LEFT, 130.0], 34.0, 14, PINK)
        + &festoon([240.0, 132.0], [RIGHT, 140.0], 34.0, 14, PINK)
        + &placed(-250.0, 222.0, 0.88, &tent(0x14122e, 0x20285a))
        + &placed(240.0, 222.0, 0.98, &tent(0x14122e, 0x20285a))
        + &placed(0.0, 222.0, 1.64, &tent(0x1c1030, 0x481a40))
        + &ground.fill(0x0e0c24, 0x080818)
}

fn marsh() -> String {
    let bank = Hill::new(160.0, 4.0, 4);
    let mut trees = String::new();
    for (seed, x) in (0..).zip([-420.0, -330.0, -110.0, -60.0, 40.0, 330.0, 430.0]) {
        trees += &bank.with(x, 0.5 + 0.12 * (seed % 3) as f32, &bare_tree(0x1c3c34, seed));
    }
    let above = sky(165.0, [0x040e12, 0x0a2020, 0x163a30, 0x305c44])
        + &moon(170.0, 116.0, 100.0, 0x547450)
        + &streaks([-160.0, 150.0], translucent(0x0e2a26, 0.9), translucent(0x5c8c60, 0.3), 44)
        + &trees
        + &bank.fill(0x18362e, 0x18362e)
        + &mist(150.0, 70.0, translucent(0x4c7c5c, 0.4))
        + &placed(-230.0, 174.0, 2.1, &bare_tree(0x081816, 12));
    reflected(170.0, 0x061414, &above) + &reeds(0x030a0c, 2)
}

fn canyon() -> String {
    let far = "M-512 190L-440 178L-428 140H-350L-340 176L-250 194L-90 190L-60 172L-56 132H-44L-40 160\
        L-34 140H-8L0 174L50 192L120 186L132 158H230L240 182L512 196V300H-512z";
    let butte = [
        [-470.0, 236.0],
        [-340.0, 180.0],
        [-326.0, 70.0],
        [-246.0, 66.0],
        [-230.0, 176.0],
        [-90.0, 240.0],
    ];
    let spire = [
        [150.0, 244.0],
        [262.0, 186.0],
        [274.0, 40.0],
        [296.0, 38.0],
        [308.0, 130.0],
        [326.0, 96.0],
        [346.0, 184.0],
        [RIGHT, 230.0],
    ];
    let cactus = stroke("M0 0V-52M0 -20h-8q-5 0 -5 -6v-12M0 -27h8q5 0 5 -6v-11", 0x06060f, 6.0);
    let near = Hill::new(244.0, 8.0, 1);
    sky(190.0, [0x03051a, 0x081030, 0x122048, 0x30345c])
        + &milky_way(-38.0, translucent(0x8a84d0, 0.5), 3)
        + &stars(300, 170.0, 9)
        + &haze(40.0, 196.0, [360.0, 70.0], translucent(0xc07858, 0.3))
        + &shaded(far, 0x1c1a3a, 0x14122c)
        + &shaded(&crag(&butte, 2), 0x20142a, 0x0e0a1c)
        + &shaded(&crag(&spire, 8), 0x20142a, 0x0e0a1c)
        + &near.with(90.0, 1.0, &cactus)
        + &near.with(-130.0, 0.6, &cactus)
        + &near.fill(0x07060f, 0x05050d)
}

fn keep() -> String {
    const DARK: u32 = 0x0c0510;
    let mut castle = solid("M-150 40V-34H-56V-84H56V-34H150V40z", DARK);
    for index in -12..=12 {
        let x = 12.0 * index as f32;
        let y = if x.abs() < 56.0 { -86.0 } else { -36.0 };
        castle += &solid(&rect(x, y, 7.0, 8.0, 0.0), DARK);
    }
    let turrets =
        [(-150.0, 13.0, 60.0), (-92.0, 10.0, 78.0), (-50.0, 11.0, 118.0), (0.0, 17.0, 150.0)];
    for (x, half, height) in turrets {
        castle += &moved(x, 0.0, &turret(half, height, DARK));
        castle += &moved(-x, 0.0, &turret(half, height * 0.88, DARK));
    }
    castle += &flat("M-9 4v-18a9 11 0 0 1 18 0v18z", translucent(0xd8482c, 0.45));
    let rock = [
        [LEFT, 268.0],
        [-270.0, 250.0],
        [-176.0, 196.0],
        [176.0, 196.0],
        [260.0, 246.0],
        [RIGHT, 262.0],
    ];
    sky(210.0, [0x0a0412, 0x1e0820, 0x3a0c28, 0x54122c])
        + &stars(120, 0.0, 10)
        + &moon(0.0, 40.0, 168.0, 0x8c2c34)
        + &streaks([-230.0, 160.0], translucent(0x1a0618, 0.95), translucent(0xb03840, 0.35), 52)
        + &peaks(
            &[[-400.0, 90.0], [390.0, 76.0], [-270.0, 140.0]],
            240.0,
            [0x34102a, 0x1c081c, 0x300c24],
            3,
        )
        + &moved(0.0, 190.0, &castle)
        + &solid(&crag(&rock, 11), DARK)
        + &placed(-330.0, 266.0, 1.2, &bare_tree(DARK, 8))
        + &placed(326.0, 262.0, 1.0, &bare_tree(DARK, 5))
}

pub fn all() -> [String; 10] {
    [meadow, sunset, windmills, aqueduct, vineyard, volcano, fair, marsh, canyon, keep]
        .map(|draw| draw())
}

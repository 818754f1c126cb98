//! From the outskirts, over the river and through the streets, to the tallest tower.

use tama_engine::Rng;

use super::land::*;
use super::plants::*;
use super::sky::*;
use super::town::*;
use super::*;
use crate::art::backdrops::blurred;

const WARM: Color = Color::hex(0xffc070).faded(0.5);
const COLD: Color = Color::hex(0x80d8ff).faded(0.4);
const UNLIT: Color = WHITE.faded(0.0);

/// The heights of a skyline that rises round one place.
fn downtown(center: f32, reach: f32, height: f32) -> impl Fn(f32) -> f32 {
    move |x| {
        let away = (x - center) / reach;
        height * (0.16 + 0.84 * libm::expf(-away * away))
    }
}

/// The heights of a skyline that is low in the middle, as when one looks down a street.
fn avenue(middle: f32, sides: f32) -> impl Fn(f32) -> f32 {
    move |x| middle + (sides - middle) * (x.abs() / 400.0).min(1.0)
}

fn outskirts() -> String {
    const DARK: u32 = 0x0a0c18;
    let arms = "M-30 -112H30L0 -122zM-24 -134H24L0 -143zM0 -150v-8";
    let pylon = lattice(20.0, 2.0, 150.0, DARK) + &stroke(arms, DARK, 1.6);
    let pylons =
        [(-620.0, 260.0, 1.7), (-270.0, 240.0, 1.35), (-60.0, 216.0, 0.66), (40.0, 204.0, 0.34)];
    let mut power_line = String::new();
    for (x, y, scale) in pylons {
        power_line += &placed(x, y, scale, &pylon);
    }
    for span in pylons.windows(2) {
        for [aside, up] in [[-30.0, 112.0], [30.0, 112.0], [-24.0, 134.0], [24.0, 134.0]] {
            let end = |(x, y, scale): (f32, f32, f32)| [x + aside * scale, y - up * scale];
            power_line += &stroke(&wire(end(span[0]), end(span[1]), 16.0 * span[0].2), DARK, 0.8);
        }
    }
    sky(180.0, [0x060c22, 0x101e40, 0x2c3450, 0x6c4c3c])
        + &stars(170, 30.0, 11)
        + &haze(160.0, 176.0, [360.0, 190.0], translucent(0xff9440, 0.45))
        + &streaks([-120.0, 110.0], translucent(0x182440, 0.8), translucent(0xc07840, 0.35), 61)
        + &skyline(182.0, downtown(160.0, 120.0, 110.0), 0x2c283c, WARM, 2)
        + &Hill::new(192.0, 5.0, 6).fill(0x181a2c, 0x101222)
        + &line("M-512 206H512", WARM.faded(0.2), 5.0)
        + &power_line
        + &placed(310.0, 240.0, 0.7, &oak(DARK, 9))
        + &Hill::new(232.0, 12.0, 14).fill(DARK, 0x060812)
}

fn bridge() -> String {
    const STEEL: u32 = 0x0a1430;
    const DECK: f32 = 160.0;
    const SADDLE: f32 = 14.0;
    let spans = [
        ([-220.0, SADDLE], [220.0, SADDLE], 128.0),
        ([LEFT, DECK], [-220.0, SADDLE], 26.0),
        ([220.0, SADDLE], [RIGHT, DECK], 26.0),
    ];
    let mut bridge = solid(&band(DECK, DECK + 8.0), STEEL);
    for (from, to, sag) in spans {
        for index in 1..28 {
            let [x, y] = on_wire(from, to, sag, index as f32 / 28.0);
            bridge += &stroke(&format!("M{x} {y}V{DECK}"), STEEL, 0.9);
        }
        bridge += &stroke(&wire(from, to, sag), STEEL, 2.6);
        bridge += &festoon(from, to, sag, 14, lighter(CYAN, 0.4).faded(0.8));
    }
    let legs = "M209 200L213 10M231 200L227 10M213 20h14M212 60h16M211 104h18M210 180h20";
    bridge += &pair(&(stroke(legs, STEEL, 6.0) + &bulb(220.0, 4.0, ROSE)));
    let above = sky(195.0, [0x040a26, 0x0a2058, 0x14408a, 0x2c68a0])
        + &billows([-260.0, 60.0], translucent(0x0a1a48, 0.8), translucent(0x3c70c0, 0.3), 17)
        + &skyline(194.0, downtown(40.0, 330.0, 96.0), 0x1a3870, WARM, 5)
        + &bridge;
    reflected(196.0, 0x040a20, &above)
}

fn old_town() -> String {
    const DARK: u32 = 0x0c0818;
    let cat = "M-7 0Q-10 -12 -3 -17L-4 -27L0 -24H3L7 -27L6 -17Q8 -8 6 0Q16 2 14 -10Q20 4 6 3z";
    let chimney = solid("M-13 120V5H-16V0H16V5H13V120z", DARK) + &solid(cat, DARK);
    let dome = "M-34 90V0H-28Q-28 -34 -4 -42V-54L0 -70L4 -54V-42Q28 -34 28 0H34V90z";
    sky(180.0, [0x0c0822, 0x201646, 0x3a2a66, 0x5c4478])
        + &stars(200, 80.0, 13)
        + &moon(-170.0, 100.0, 100.0, 0x746890)
        + &streaks([-150.0, 120.0], translucent(0x241a4c, 0.85), translucent(0x9a88c8, 0.3), 71)
        + &placed(170.0, 110.0, 1.0, &solid(dome, 0x30245a))
        + &moved(270.0, 170.0, &turret(9.0, 90.0, 0x30245a))
        + &rooftops(170.0, 0.5, 0x30245a, 1)
        + &rooftops(204.0, 0.85, 0x1c143a, 2)
        + &placed(-180.0, 140.0, 1.1, &chimney)
        + &rooftops(262.0, 1.4, DARK, 3)
}

fn harbour() -> String {
    const DARK: u32 = 0x06202a;
    let jib = "M-46 -96H104M-46 -96L0 -136L96 -96M0 -136L50 -96M0 -96V-136M70 -96v34";
    let crane = lattice(20.0, 10.0, 96.0, DARK)
        + &stroke(jib, DARK, 2.2)
        + &solid("M-40 -96v-12h24v12z", DARK)
        + &bulb(0.0, -138.0, ROSE)
        + &bulb(40.0, -92.0, GOLD);
    let lighthouse =
        "M-90 4L-30 -8H-13L-8 -84H-13V-88H-6V-102H-9L0 -112L9 -102H6V-88H13V-84H8L13 -8H40L260 4z";
    let above = sky(180.0, [0x031018, 0x052c38, 0x0a4c54, 0x1c7470])
        + &stars(110, 0.0, 14)
        + &streaks([-190.0, 130.0], translucent(0x06303c, 0.85), translucent(0x30a8a0, 0.3), 83)
        + &skyline(178.0, downtown(-120.0, 260.0, 66.0), 0x0e464e, COLD, 8)
        + &placed(-310.0, 176.0, 1.1, &crane)
        + &placed(-150.0, 176.0, 0.75, &crane)
        + &solid("M-512 170H-60L-50 182H-512z", DARK)
        + &moved(260.0, 180.0, &solid(lighthouse, DARK))
        + &haze(260.0, 85.0, [34.0, 20.0], translucent(0xd8ffe0, 0.5));
    reflected(181.0, 0x031218, &above)
}

fn rainy_street() -> String {
    const DARK: u32 = 0x080c14;
    let lamp = fade("M-26 -118L-70 0H18z", &[(0.0, WARM.faded(0.5)), (1.0, WARM.faded(0.04))]);
    let lamp = blurred(3.0, &lamp)
        + &stroke("M0 0V-106Q0 -124 -26 -121", DARK, 3.0)
        + &haze(-26.0, -117.0, [18.0, 8.0], WARM);
    let mut lamps = String::new();
    for (x, scale) in [(70.0, 0.3), (150.0, 0.58), (300.0, 1.05)] {
        lamps += &pair(&placed(x, 204.0, scale, &lamp));
    }
    let above = sky(200.0, [0x0a0e16, 0x182230, 0x2a3a4c, 0x44586a])
        + &billows([-330.0, 40.0], translucent(0x0e141e, 0.9), translucent(0x506880, 0.4), 23)
        + &blurred(1.8, &skyline(204.0, avenue(110.0, 280.0), 0x1c2838, COLD, 12))
        + &mist(170.0, 200.0, translucent(0x44586a, 0.4))
        + &blurred(0.9, &skyline(204.0, avenue(10.0, 220.0), 0x101622, WARM, 14))
        + &haze(-210.0, 170.0, [90.0, 80.0], MINT.faded(0.22))
        + &haze(220.0, 170.0, [90.0, 80.0], ROSE.faded(0.22))
        + &lamps;
    reflected(204.0, 0x070a12, &above)
}

fn viaduct() -> String {
    const DARK: u32 = 0x10061a;
    let mut rng = Rng::new(6);
    let mut neon = String::new();
    for (x, color) in
        [(-320.0, CYAN), (-190.0, PINK), (-60.0, ORANGE), (130.0, CYAN), (290.0, PINK)]
    {
        neon += &haze(x, rng.range(100.0..140.0), [70.0, 100.0], color.faded(0.22));
    }
    let mut masts = String::from("M-512 146H512");
    for index in -5..=5 {
        masts += &format!("M{} 176v-38h14", 100 * index);
    }
    sky(190.0, [0x10041e, 0x2c0a3c, 0x581454, 0x8c2860])
        + &streaks([-240.0, 40.0], translucent(0x240830, 0.8), translucent(0xd03890, 0.3), 91)
        + &blurred(1.2, &skyline(230.0, |_| 230.0, 0x441450, PINK.faded(0.4), 21))
        + &mist(190.0, 180.0, translucent(0x9c2c68, 0.4))
        + &blurred(0.6, &skyline(260.0, |_| 180.0, 0x280c38, COLD, 22))
        + &neon
        + &mist(250.0, 90.0, translucent(0x8c2860, 0.3))
        + &stroke(&masts, DARK, 1.2)
        + &arches(176.0, 100.0, 130.0, DARK)
}

fn blackout() -> String {
    sky(210.0, [0x020308, 0x050914, 0x101a30, 0x283854])
        + &milky_way(24.0, translucent(0x6080b0, 0.42), 12)
        + &stars(340, 180.0, 17)
        + &crescent(200.0, 20.0, 26.0, translucent(0xc8d8f0, 0.55))
        + &skyline(230.0, downtown(-170.0, 260.0, 230.0), 0x050812, UNLIT, 31)
        + &mist(220.0, 120.0, translucent(0x1c2840, 0.5))
        + &skyline(280.0, |_| 130.0, 0x030409, WARM.faded(0.07), 33)
}

fn pier() -> String {
    const DARK: u32 = 0x120a24;
    let track = Hill::new(124.0, 50.0, 19);
    let mut piles = String::new();
    for index in 0..64 {
        piles += &format!("M{} 194v18", LEFT + 16.0 * index as f32);
    }
    let mut trestle = String::new();
    let mut rail = format!("M{LEFT} 194");
    for index in 0..=50 {
        let x = LEFT + 9.0 * index as f32;
        let landing = ((x + 170.0) / 108.0).clamp(0.0, 1.0);
        let y = track.y(x * 2.4) * (1.0 - landing) + 194.0 * landing;
        trestle += &format!("M{x} {y}V194");
        rail += &format!("L{x} {y}");
    }
    let above = sky(205.0, [0x080a2c, 0x1c1458, 0x40207c, 0x7c3c84])
        + &stars(180, 60.0, 18)
        + &haze(180.0, 80.0, [240.0; 2], translucent(0xff70b0, 0.22))
        + &skyline(206.0, |_| 50.0, 0x38206c, WARM, 41)
        + &stroke(&trestle, DARK, 1.0)
        + &stroke(&rail, DARK, 3.0)
        // The game turns a wheel on these legs.
        + &stroke("M136 194L180 72L224 194M152 150h56", DARK, 5.0)
        + &placed(10.0, 192.0, 0.55, &tent(DARK, 0x381848))
        + &placed(320.0, 192.0, 0.45, &tent(DARK, 0x381848))
        + &solid(&band(192.0, 198.0), DARK)
        + &stroke(&piles, DARK, 2.4)
        + &festoon([LEFT, 190.0], [RIGHT, 190.0], 0.0, 44, GOLD.faded(0.8));
    reflected(210.0, 0x08061c, &above)
}

fn prison() -> String {
    const DARK: u32 = 0x070b08;
    let cabin = "M-24 -110V-126H-20V-142H-30L0 -158L30 -142H20V-126H24V-110z";
    let watchtower = lattice(26.0, 14.0, 110.0, DARK)
        + &solid(cabin, DARK)
        + &haze(0.0, -134.0, [22.0, 10.0], translucent(0xe8f0a0, 0.55));
    let mut barbed_wire = String::new();
    for index in 0..94 {
        barbed_wire += &oval(LEFT + 11.0 * index as f32, 200.0, 9.0, 11.0);
    }
    let works = "M-190 220V150L-160 132V150L-130 132V150L-100 132V150H-70L-66 50H-54L-50 150H-30\
        L-26 76H-16L-12 140H40V110L90 92L140 110V150H190V220z";
    let lit = windows(96.0, 70.0, WARM, &mut Rng::new(3));
    sky(200.0, [0x080c08, 0x161e10, 0x303a18, 0x565826])
        + &billows([-300.0, 130.0], translucent(0x10160c, 0.9), translucent(0x78803c, 0.4), 37)
        + &skyline(210.0, |_| 100.0, 0x30381c, UNLIT, 51)
        + &solid(works, 0x181f10)
        + &moved(90.0, 182.0, &lit)
        + &mist(200.0, 80.0, translucent(0x60642c, 0.4))
        + &pair(&moved(270.0, 214.0, &watchtower))
        + &stroke(&barbed_wire, DARK, 1.0)
        + &shaded(&band(210.0, BOTTOM), 0x0c120a, DARK)
}

fn vault() -> String {
    const DARK: u32 = 0x0c070a;
    let steps = [
        [0.0, -190.0],
        [3.0, -110.0],
        [14.0, -84.0],
        [14.0, -56.0],
        [30.0, -44.0],
        [30.0, 0.0],
        [52.0, 14.0],
        [52.0, 84.0],
        [82.0, 100.0],
        [82.0, 170.0],
        [128.0, 190.0],
        [128.0, BOTTOM],
    ];
    let mut ribs = String::new();
    for (x, top) in [(5.0, -70.0), (21.0, -30.0), (41.0, 24.0), (67.0, 110.0), (104.0, 196.0)] {
        let stops = [(0.0, GOLD.faded(0.34)), (1.0, ORANGE.faded(0.0))];
        ribs += &pair(&fade(&format!("M{x} {top}h2V270h-2z"), &stops));
    }
    let mut rings = String::new();
    for radius in [130.0, 190.0, 260.0] {
        rings += &line(&circle(0.0, 40.0, radius), GOLD.faded(0.07), radius / 22.0);
    }
    sky(230.0, [0x0e060a, 0x26100e, 0x50260e, 0x84481a])
        + &billows([-320.0, 20.0], translucent(0x180a0c, 0.85), translucent(0xa85820, 0.3), 41)
        + &shafts(0.0, 60.0, 50, translucent(0xffb040, 0.08), 9)
        + &haze(0.0, 70.0, [300.0; 2], translucent(0xff9830, 0.3))
        + &blurred(2.0, &rings)
        + &blurred(1.0, &skyline(260.0, avenue(90.0, 270.0), 0x381a0e, WARM.faded(0.6), 61))
        + &mist(240.0, 150.0, translucent(0x84481a, 0.4))
        + &solid(&hull(&steps), DARK)
        + &ribs
        + &skyline(BOTTOM, avenue(30.0, 230.0), DARK, WARM.faded(0.8), 64)
}

pub fn all() -> [String; 10] {
    [outskirts, bridge, old_town, harbour, rainy_street, viaduct, blackout, pier, prison, vault]
        .map(|draw| draw())
}

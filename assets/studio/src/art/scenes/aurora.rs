//! North from the forest, over the mountains and the sea ice, to the pole.

use tama_engine::Rng;

use super::land::*;
use super::plants::*;
use super::sky::*;
use super::town::*;
use super::*;
use crate::art::backdrops::blurred;

const GREEN: Color = Color::hex(0x40f0a0);

fn snowy_forest() -> String {
    let snow = Hill::new(226.0, 10.0, 4);
    let cabin = solid("M-26 4V-20L0 -38L12 -30V-42H18V-26L26 -20V4z", 0x0a1226)
        + &stroke("M-31 -18L0 -39L31 -18", 0x4c6494, 4.0)
        + &haze(-8.0, -10.0, [46.0, 26.0], ORANGE.faded(0.3))
        + &flat("M-11 -15h5v7h-5z", GOLD.faded(0.6));
    let mut rng = Rng::new(2);
    let mut pines = String::new();
    for (x, scale) in
        [(-440.0, 2.2), (-340.0, 2.7), (-268.0, 1.7), (280.0, 1.5), (350.0, 2.4), (450.0, 2.0)]
    {
        pines += &placed(x, BOTTOM + 10.0, scale * 1.2, &pine(0x060c1e, &mut rng));
    }
    sky(160.0, [0x08102c, 0x142858, 0x284478, 0x48648c])
        + &stars(120, 0.0, 21)
        + &streaks([-200.0, 100.0], translucent(0x182c5c, 0.7), translucent(0x6888c0, 0.3), 101)
        + &forest(Hill::new(146.0, 24.0, 2), 190, 0.3, 0x2c4470, 0x385480)
        + &forest(Hill::new(190.0, 16.0, 9), 100, 0.62, 0x182a52, 0x243a64)
        + &snow.fill(0x2a3e68, 0x0e1834)
        + &snow.with(130.0, 1.1, &cabin)
        + &pines
}

fn lake() -> String {
    let summits = [[-330.0, 50.0], [-170.0, 86.0], [400.0, 60.0], [250.0, 96.0]];
    let above = sky(150.0, [0x030c16, 0x06202a, 0x0a3838, 0x145444])
        + &stars(220, 120.0, 22)
        + &curtain(40.0, -0.1, [GREEN, CYAN], 4)
        + &peaks(&summits, 150.0, [0x2c6060, 0x102e3a, 0x103838], 5)
        + &forest(Hill::new(150.0, 2.0, 3), 170, 0.2, 0x061a20, 0x061a20);
    let mut rng = Rng::new(8);
    let mut floes = String::new();
    for _ in 0..16 {
        let x = rng.sign() * rng.range(190.0..520.0);
        let y = rng.range(176.0..290.0);
        let half = (y - 140.0) * rng.range(0.25..0.55);
        let corners = [
            [x - half, y],
            [x, y - half * 0.1],
            [x + half, y],
            [x, y + half * 0.12],
            [x - half, y],
        ];
        floes += &flat(&polygon(jagged(&corners, 0.05, &mut rng)), translucent(0x2c5c64, 0.4));
    }
    reflected(154.0, 0x031016, &above) + &floes
}

fn ice_cave() -> String {
    let mut rng = Rng::new(3);
    let mut walls = String::new();
    for (scale, rgb) in [(0.72, 0x0c3c5c), (0.88, 0x082c48), (1.06, 0x061c34), (1.26, 0x030e20)] {
        let mouth = [
            [-330.0, 210.0],
            [-350.0, 0.0],
            [-220.0, -190.0],
            [30.0, -240.0],
            [270.0, -150.0],
            [350.0, 40.0],
            [320.0, 210.0],
            [-330.0, 210.0],
        ];
        let mouth = mouth.map(|[x, y]| [x * scale, 90.0 + (y - 90.0) * scale]);
        // The mouth runs against the frame, which makes it a hole.
        let frame = format!("M{LEFT} {TOP}V{BOTTOM}H{RIGHT}V{TOP}z");
        let wall = frame + &polygon(jagged(&mouth, 0.08, &mut rng));
        walls += &(blurred(9.0, &flat(&wall, CYAN.faded(0.14))) + &solid(&wall, rgb));
    }
    let mut crystals = String::new();
    for (x, height, degrees) in [(250.0, 70.0, -24.0), (290.0, 130.0, -10.0), (330.0, 90.0, 14.0)] {
        crystals += &pair(&moved(x, 256.0, &shard(height, degrees, [0x2c78a0, 0x0a2444])));
    }
    sky(170.0, [0x04102a, 0x082448, 0x104468, 0x28748c])
        + &stars(200, 120.0, 23)
        + &peaks(&[[-90.0, 100.0], [100.0, 76.0]], 172.0, [0x4484a4, 0x184468, 0x205c7c], 9)
        + &walls
        + &icicles(TOP, 330.0, [0x08223c, 0x144c70], 4)
        + &icicles(TOP, 200.0, [0x030e20, 0x0c3454], 7)
        + &crystals
        + &Hill::new(256.0, 8.0, 2).fill(0x061630, 0x030a1c)
}

fn observatory() -> String {
    const DARK: u32 = 0x0c0820;
    let dome = "M-40 -30A40 40 0 0 1 40 -30z";
    let building = stroke("M6 -50L-34 -84", DARK, 8.0)
        + &shaded(dome, 0x4c4080, 0x1c1440)
        + &flat("M-22 -63Q-12 -50 -12 -30H-2Q-2 -54 -11 -68z", ORANGE.faded(0.4))
        + &solid("M-44 -32H44V-26H40V-10H84V30H-40V-26H-44z", DARK)
        + &bulb(60.0, -2.0, ORANGE);
    let summit = [
        [-120.0, BOTTOM],
        [50.0, 226.0],
        [130.0, 168.0],
        [290.0, 164.0],
        [380.0, 214.0],
        [RIGHT, 240.0],
    ];
    sky(200.0, [0x08051e, 0x180c3c, 0x301860, 0x542c78])
        + &star_trails(-110.0, -70.0, 5)
        + &peaks(
            &[[-340.0, 130.0], [-170.0, 156.0], [440.0, 140.0]],
            220.0,
            [0x54448c, 0x281c58, 0x3c2868],
            12,
        )
        + &shaded(&band(218.0, BOTTOM), 0x3c2868, 0x140c30)
        + &billows([170.0, 290.0], translucent(0x4c387c, 0.7), translucent(0x140c30, 0.6), 5)
        + &solid(&crag(&summit, 4), DARK)
        + &placed(190.0, 164.0, 1.1, &building)
}

fn blizzard() -> String {
    let far = [[-380.0, 10.0], [400.0, -10.0], [0.0, -70.0]];
    let slope = [[LEFT, 130.0], [-300.0, 196.0], [-60.0, 262.0], [240.0, 250.0], [RIGHT, 190.0]];
    sky(200.0, [0x0c1018, 0x1c2432, 0x323e50, 0x465468])
        + &billows([-330.0, 60.0], translucent(0x141a26, 0.9), translucent(0x607088, 0.4), 51)
        + &peaks(&far, 220.0, [0x526078, 0x1a2234, 0x303c50], 21)
        + &billows([50.0, 230.0], translucent(0x4c5a70, 0.7), translucent(0x283244, 0.5), 55)
        + &peaks(&[[-230.0, 110.0], [260.0, 124.0]], 270.0, [0x404e66, 0x161e2e, 0x1c2434], 25)
        + &solid(&crag(&slope, 3), 0x0a0e18)
}

fn owl_wood() -> String {
    const DARK: u32 = 0x080c14;
    let far = Hill::new(180.0, 10.0, 12);
    let mut trees = String::new();
    for index in 0..17 {
        let scale = 0.55 + 0.1 * (index * 3 % 5) as f32;
        trees += &far.with(LEFT + 63.0 * index as f32, scale, &bare_tree(0x243440, index));
    }
    let halo = line(&circle(60.0, 126.0, 250.0), translucent(0xc8d8c8, 0.12), 12.0);
    sky(180.0, [0x050c14, 0x0e202c, 0x203c44, 0x486058])
        + &stars(170, 80.0, 26)
        + &blurred(7.0, &halo)
        + &moon(60.0, 126.0, 104.0, 0x707864)
        + &streaks([0.0, 150.0], translucent(0x203840, 0.7), translucent(0x98a890, 0.25), 111)
        + &trees
        + &far.fill(0x344850, 0x14202c)
        + &Hill::new(232.0, 12.0, 15).fill(0x1c2c38, 0x0a121c)
        + &placed(-300.0, BOTTOM, 3.7, &bare_tree(DARK, 21))
        + &placed(340.0, BOTTOM, 2.9, &bare_tree(DARK, 14))
}

fn pass() -> String {
    let wall = [[-140.0, BOTTOM], [40.0, 180.0], [200.0, 90.0], [330.0, 30.0], [RIGHT, -30.0]];
    let road = "M20 262L300 232Q330 226 300 218L130 192Q104 186 130 178L310 150Q336 144 310 136\
        L226 118Q206 112 228 104L340 70";
    let far = [[-330.0, 20.0], [60.0, 50.0], [-130.0, -10.0]];
    sky(190.0, [0x0e0c2a, 0x2a1c48, 0x582c58, 0x8c4858])
        + &stars(110, -20.0, 27)
        + &streaks([-190.0, 60.0], translucent(0x2c1c48, 0.8), translucent(0xd87080, 0.35), 121)
        + &peaks(&far, 210.0, [0x985468, 0x30244e, 0x402c54], 33)
        + &shaded(&crag(&wall, 6), 0x221a3c, 0x100e26)
        + &line(road, translucent(0xe89870, 0.24), 2.4)
        + &bulb(316.0, 225.0, ORANGE)
        + &bulb(116.0, 185.0, ORANGE)
        + &bulb(324.0, 143.0, ORANGE)
        + &bulb(216.0, 111.0, ORANGE)
        + &forest(Hill::new(268.0, 18.0, 7), 80, 0.66, 0x0a081a, 0x070614)
}

fn tundra() -> String {
    const DARK: u32 = 0x050a14;
    let snow = Hill::new(196.0, 8.0, 22);
    let body = "M-16 -24Q0 -27 12 -25L17 -34L26 -31L25 -28L20 -27L15 -15L13 0H11L10 -13H-8L-12 -7\
        L-11 0H-13L-17 -10z";
    let antlers = "M18 -33Q10 -42 15 -52M14 -42l7 -5M13 -46l-5 -5M18 -36l6 -4";
    let reindeer = solid(body, DARK) + &stroke(antlers, DARK, 1.2);
    let mut herd = String::new();
    for (x, scale) in [(-270.0, 0.7), (-222.0, 0.85), (-180.0, 0.55), (-120.0, 1.0)] {
        herd += &snow.with(x, scale, &reindeer);
    }
    let tent = solid("M-30 4L0 -48L30 4z", DARK)
        + &stroke("M-6 -60L4 -42M6 -60L-4 -42", DARK, 1.4)
        + &flat("M-7 2L0 -22L7 2z", ORANGE.faded(0.55));
    sky(190.0, [0x0a051c, 0x140c30, 0x0e2838, 0x185048])
        + &stars(240, 150.0, 28)
        + &curtain(-70.0, 0.16, [PINK.faded(0.8), VIOLET], 9)
        + &curtain(100.0, -0.08, [GREEN, PINK], 2)
        + &Hill::new(180.0, 12.0, 31).fill(0x14383c, 0x102830)
        + &snow.fill(0x1c4448, 0x08121e)
        + &herd
        + &snow.with(230.0, 1.0, &tent)
        + &Hill::new(246.0, 10.0, 8).fill(0x0e222e, 0x060c18)
}

fn icebergs() -> String {
    const SEA: f32 = 176.0;
    let berg = |facets: &str| solid(facets, 0x3c5c9c);
    let iceberg = shaded(
        "M-110 0L-92 -38L-60 -46L-34 -104L-8 -84L10 -92L44 -40L78 -50L112 0z",
        0x203470,
        0x142458,
    ) + &berg("M-110 0L-92 -38L-60 -46L-34 -104L-40 -52L-66 -22L-70 0z")
        + &berg("M-8 -84L10 -92L4 -44L-16 -10zM44 -40L78 -50L58 -14z");
    let above = sky(SEA, [0x02031a, 0x060c38, 0x101c60, 0x24388c])
        + &curtain(110.0, 0.03, [CYAN.faded(0.5), BLUE.faded(0.7)], 6)
        + &stars(300, 160.0, 29)
        + &placed(20.0, SEA, 0.26, &iceberg)
        + &placed(-90.0, SEA, 0.16, &iceberg)
        + &placed(-260.0, SEA, 1.15, &iceberg)
        + &transformed(&format!("translate(250 {SEA}) scale(-0.95 0.7)"), &iceberg);
    reflected(SEA, 0x020418, &above)
}

fn pole() -> String {
    const STAR_Y: f32 = -40.0;
    let mut rng = Rng::new(30);
    let mut crown = String::new();
    for index in 0..360 {
        let degrees = index as f32;
        let hem = 140.0 + 4.0 * libm::sinf(degrees.to_radians() * 12.0) + rng.range(0.0..14.0);
        let length = rng.range(120.0..300.0);
        let opacity = rng.range(0.06..0.26);
        let stops = [
            (0.0, PINK.faded(0.0)),
            (0.55, VIOLET.faded(opacity * 0.7)),
            (0.92, CYAN.faded(opacity)),
            (1.0, CYAN.faded(0.0)),
        ];
        crown +=
            &around(1, degrees, &fade(&rect(0.0, -hem - length / 2.0, 6.0, length, 0.0), &stops));
    }
    let gleam = flat(&star(4, [46.0, 70.0], [3.0, 3.0]), translucent(0xc8e8ff, 0.4));
    let mut spires = String::new();
    for (x, height, degrees) in [
        (130.0, 50.0, 8.0),
        (190.0, 96.0, 14.0),
        (400.0, 220.0, 20.0),
        (250.0, 150.0, 10.0),
        (310.0, 230.0, 12.0),
        (350.0, 120.0, 28.0),
    ] {
        spires += &pair(&moved(x, 222.0, &shard(height, degrees, [0x4468a8, 0x101840])));
    }
    let mut cracks = String::new();
    for index in -6..=6 {
        let ends = [[24.0 * index as f32, 214.0], [130.0 * index as f32, BOTTOM]];
        cracks += polygon(jagged(&ends, 0.1, &mut rng)).trim_end_matches('z');
    }
    sky(210.0, [0x06031a, 0x0c0828, 0x161244, 0x28306c])
        + &stars(260, 190.0, 30)
        + &blurred(2.4, &moved(0.0, STAR_Y, &crown))
        + &haze(0.0, STAR_Y, [90.0; 2], CYAN.faded(0.2))
        + &blurred(1.0, &moved(0.0, STAR_Y, &gleam))
        + &spires
        + &Hill::new(214.0, 2.0, 1).fill(0x1c2858, 0x06081c)
        + &line(&cracks, CYAN.faded(0.1), 1.2)
}

pub fn all() -> [String; 10] {
    [snowy_forest, lake, ice_cave, observatory, blizzard, owl_wood, pass, tundra, icebergs, pole]
        .map(|draw| draw())
}

//! The breaker's bosses, their parts and their shot. A hull fills the ellipse that the ball hits.

use tama_engine::Vec2;
use tama_engine::gfx::Color;

use super::Drawing;
use super::svg::*;

const HULL_WIDTH: f32 = 120.0;
const HULL_HEIGHT: f32 = 80.0;
/// At the rim.
const CRACK_WIDTH: f32 = 4.4;

const STONE: Color = Color::hex(0x9a8794);
const STEEL: Color = Color::hex(0x5a668e);
const ICE: Color = Color::hex(0x9fe4ff);
const EMBER: Color = Color::hex(0xff4a1e);
const WHITE_HOT: Color = Color::hex(0xfff6c8);
const HOT_ROSE: Color = Color::hex(0xff2e6e);

#[derive(Clone, Copy)]
struct Pose {
    /// -1 in the first frame and 1 in the second.
    swing: f32,
    is_angry: bool,
}

impl Pose {
    fn pick<T>(self, calm: T, angry: T) -> T {
        if self.is_angry { angry } else { calm }
    }

    /// Cracks with light behind them, which only an angry boss has.
    fn cracks(self, cracks: &[Crack], color: Color) -> String {
        if !self.is_angry {
            return String::new();
        }
        let all = |width| cracks.iter().map(|crack| tapered(crack, width)).collect::<String>();
        let gaps = all(CRACK_WIDTH);
        let lit = line(&gaps, color.faded(0.14), 6.0 + self.swing)
            + &line(&gaps, color.faded(0.25), 3.0)
            + &line(&gaps, darker(color, 0.85), 0.9)
            + &flat(&gaps, color)
            + &flat(&all(CRACK_WIDTH * (0.5 + 0.1 * self.swing)), color.mix(WHITE_HOT, 0.9));
        clipped(&ellipse(1.0), &lit)
    }
}

/// Where a crack starts on the rim, in turns, and how far it runs to the middle, as a share.
type Crack = (f32, f32);

/// A zigzag that narrows to a point.
fn tapered(&(turns, depth): &Crack, width: f32) -> String {
    const BENDS: [f32; 7] = [0.0, 2.2, -2.0, 1.2, -2.8, 0.8, -1.0];
    let rim = Vec2::from(on_ellipse(0.0, turns));
    let across = rim.normalize().perp();
    let mut near_edge = Vec::new();
    let mut far_edge = Vec::new();
    for (index, bend) in BENDS.into_iter().enumerate() {
        let progress = index as f32 / (BENDS.len() - 1) as f32;
        let middle = rim * (1.0 - depth * progress) + across * bend * 2.0 * depth;
        let half = across * width / 2.0 * (1.0 - progress).sqrt();
        near_edge.push((middle + half).into());
        far_edge.push((middle - half).into());
    }
    polygon(near_edge.into_iter().chain(far_edge.into_iter().rev()))
}

/// The hull's outline, so far inside the hitbox.
fn ellipse(inset: f32) -> String {
    oval(0.0, 0.0, HULL_WIDTH / 2.0 - inset, HULL_HEIGHT / 2.0 - inset)
}

/// The point of [`ellipse`] that is so many turns clockwise from its top.
fn on_ellipse(inset: f32, turns: f32) -> [f32; 2] {
    let angle = turns * std::f32::consts::TAU;
    let x = (HULL_WIDTH / 2.0 - inset) * libm::sinf(angle);
    let y = (inset - HULL_HEIGHT / 2.0) * libm::cosf(angle);
    [x, y]
}

/// A glowing eye in a dark socket.
fn eye(socket: &str, x: f32, y: f32, color: Color, pose: Pose) -> String {
    let iris = glow(x, y, 9.0 + pose.swing, color)
        + &flat(&circle(x, y, 3.1), lighter(color, 0.4))
        + &flat(&circle(x, y, 1.9), WHITE);
    line(socket, INK, 1.6) + &flat(socket, INK) + &clipped(socket, &iris)
}

fn king(pose: Pose) -> String {
    let cracks = [
        (0.06, 0.7),
        (0.19, 0.5),
        (0.31, 0.6),
        (0.43, 0.35),
        (0.63, 0.5),
        (0.76, 0.62),
        (0.89, 0.45),
    ];
    king_rays(pose)
        + &king_castle(pose)
        + &king_face(pose)
        + &king_crown(pose)
        + &pose.cracks(&cracks, EMBER)
}

fn king_rays(pose: Pose) -> String {
    const RAYS: u32 = 28;
    let mut rays = fade(&ellipse(1.6), &[(0.0, darker(EMBER, 0.3)), (1.0, darker(EMBER, 0.65))]);
    for index in 0..RAYS {
        let turns = |offset: f32| (index as f32 + offset) / RAYS as f32;
        let is_long = (index % 2 == 0) == (pose.swing > 0.0);
        let tip = on_ellipse(if is_long { 0.6 } else { 2.0 }, turns(0.0));
        let ray = polygon([on_ellipse(10.0, turns(-0.62)), tip, on_ellipse(10.0, turns(0.62))]);
        let color = if index % 2 == 0 { pose.pick(GOLD, ORANGE) } else { pose.pick(ORANGE, EMBER) };
        rays += &plate(&ray, color);
    }
    rays
}

fn king_castle(pose: Pose) -> String {
    let stone = darker(STONE, pose.pick(0.0, 0.3));
    let mut joints = String::new();
    for row in -5..5 {
        joints += &format!("M-60 {}h120", row * 7);
        for column in -5..6 {
            joints += &format!("M{} {}v7", column * 12 + row % 2 * 6, row * 7);
        }
    }
    let wall = dome(&ellipse(9.0), darker(stone, 0.42))
        + &clipped(&ellipse(9.5), &line(&joints, darker(stone, 0.8), 0.7))
        + &limb(&ellipse(8.6), darker(GOLD, 0.15), 1.6);
    let outline = "M31 20V-8l-2 -3v-8h4v3h3.5v-3h4v3H44v-3h4v8l-2 3V12Q40 19 31 20z";
    let window = "M35.5 5v-7a3 3 0 0 1 6 0v7z";
    let fire = pose.pick(ORANGE, EMBER);
    let tower = plate(outline, stone)
        + &line("M31 -8h15M31 9h15M36 9v8M42 9v5", darker(stone, 0.6), 0.7)
        + &line(window, INK, 1.6)
        + &fade(window, &[(0.0, lighter(GOLD, 0.6)), (1.0, fire)])
        + &glow(38.5, 0.5, 8.0 + pose.swing, fire.faded(0.55));
    wall + &pair(&tower)
}

fn king_face(pose: Pose) -> String {
    let gold = pose.pick(Color::hex(0xffbe32), Color::hex(0xf08428));
    let hair = pose.pick(Color::hex(0xe6dde6), Color::hex(0xb5a5b4));
    let jaw = pose.pick(0.0, 3.5) + 0.7 * pose.swing;
    let beard = hull(&[
        [26.0, 0.0],
        [28.0, 16.0],
        [23.0, 15.0],
        [22.0, 28.0],
        [16.0, 25.0],
        [12.0, 35.0],
        [7.0, 31.0],
        [0.0, 39.0],
    ]);
    let head = blob(&[[0.0, -22.0], [26.0, -22.0], [26.5, 6.0], [16.0, 21.0], [0.0, 22.0]]);
    let mouth = rect(0.0, 19.0 + jaw / 2.0, 19.0, 10.0 + jaw, 3.5);
    let portcullis = line("M-6 12v9M-2 12v9M2 12v9M6 12v9M-10 18h20", INK, 1.2);
    let gate = line(&mouth, INK, 1.8)
        + &fade(&mouth, &[(0.0, darker(EMBER, 0.5)), (0.6, EMBER), (1.0, GOLD)])
        + &portcullis;
    let socket = pose.pick("M5 -2L20 -6Q19 3 12 3Q7 3 5 -2z", "M4.5 0L21 -8Q21 4 12 4Q7 4 4.5 0z");
    let brow = pose.pick("M2.5 -2L4 -8 24 -13.5 22 -6z", "M2 1L3 -6 24 -16 23 -8z");
    let side = line("M12 23l-1 7M19 17l1 6M5 30l-2 3", darker(hair, 0.45), 0.8)
        + &eye(socket, 12.0, -1.2, pose.pick(CYAN, EMBER), pose)
        + &plate(brow, hair)
        + &plate("M0 9Q8 5 15 10Q21 14 26 7Q26 20 14 17Q6 15 0 13z", hair);
    plate(&beard, darker(hair, 0.12))
        + &dome(&head, gold)
        + &gate
        + &pair(&side)
        + &plate(&hull(&[[1.8, -4.0], [5.2, 8.0], [0.0, 10.6]]), gold)
}

fn king_crown(pose: Pose) -> String {
    let points = hull(&[
        [0.0, -39.2],
        [6.5, -27.0],
        [14.0, -36.5],
        [18.0, -25.5],
        [28.0, -32.0],
        [24.0, -17.0],
    ]);
    let velvet = dome(&oval(0.0, -24.0, 24.0, 11.5), darker(ROSE, 0.5));
    velvet
        + &plate(&points, GOLD)
        + &plate("M-25 -21Q0 -25 25 -21V-14Q0 -18 -25 -14z", darker(GOLD, 0.12))
        + &lamp(0.0, -21.0, 3.0, ROSE)
        + &pair(&lamp(14.0, -19.0, 1.6, pose.pick(CYAN, EMBER)))
}

fn warden(pose: Pose) -> String {
    let cracks = [(0.08, 0.4), (0.21, 0.66), (0.35, 0.6), (0.62, 0.45), (0.72, 0.68), (0.86, 0.55)];
    let neon = pose.pick(PINK, EMBER);
    warden_door(pose, neon)
        + &warden_jaw(pose, neon)
        + &moved(0.0, -5.0, &warden_eye(pose))
        + &pose.cracks(&cracks, HOT_ROSE)
}

fn warden_door(pose: Pose, neon: Color) -> String {
    const RIVETS: u32 = 24;
    let mut door = plate(&ellipse(0.6), lighter(STEEL, 0.25))
        + &dome(&ellipse(6.0), darker(STEEL, 0.45))
        + &line(&ellipse(7.4), neon.faded(0.35), 4.0)
        + &line(&ellipse(7.4), neon, 1.7)
        + &line(&ellipse(7.4), lighter(neon, 0.8), 0.6);
    for index in 0..RIVETS {
        let [x, y] = on_ellipse(3.3, (index as f32 + 0.5) / RIVETS as f32);
        door += &flat(&circle(x, y + 0.3, 1.4), INK);
        door += &flat(&circle(x, y, 1.0), lighter(SILVER, 0.5));
    }
    let mut locks = String::new();
    for (y, end, slide) in [(-13.0, 51.0, 1.0), (0.0, 57.0, -1.0), (13.0, 51.0, 1.0)] {
        let end = end + slide * pose.swing;
        locks += &plate(&rect(end - 16.0, y, 32.0, 6.0, 1.6), SILVER);
        locks += &plate(&rect(end - 1.5, y, 4.4, 8.0, 1.2), GOLD);
    }
    locks += &plate("M20 -23L36 -20Q44 0 36 20L20 23z", STEEL);
    for y in [-11.0, 0.0, 11.0] {
        locks += &lamp(35.0 - y * y / 70.0, y, 1.7, pose.pick(CYAN, EMBER));
    }
    door + &pair(&locks)
}

fn warden_jaw(pose: Pose, neon: Color) -> String {
    let mouth = hull(&[[27.0, 13.0], [24.0, 28.0], [14.0, 34.0]]);
    let gap = pose.pick(0.6, 2.2) + 0.4 * pose.swing;
    let mut teeth = String::new();
    for x in [3.2, 9.6, 16.0, 22.4] {
        let bite = 27.5 - x * x / 90.0;
        teeth += &plate(&rect(x, bite - gap - 5.0, 5.4, 10.0, 1.2), lighter(SILVER, 0.4));
        teeth += &plate(&rect(x, bite + gap + 5.0, 5.4, 10.0, 1.2), SILVER);
    }
    flat(&mouth, lighter(neon, 0.2)) + &clipped(&mouth, &pair(&teeth)) + &limb(&mouth, STEEL, 2.2)
}

fn warden_eye(pose: Pose) -> String {
    let color = pose.pick(CYAN, HOT_ROSE);
    let turn = 4.5 * pose.swing;
    let dial = flat(&circle(0.0, 1.0, 27.4), INK.faded(0.7))
        + &plate(&circle(0.0, 0.0, 26.0), GOLD)
        + &plate(&circle(0.0, 0.0, 23.6), darker(STEEL, 0.6))
        + &around(40, turn, &line("M0 -22.4v2", SILVER, 0.6))
        + &around(8, turn, &line("M0 -22.4v3.6", WHITE, 1.3));
    let stops = [(0.0, WHITE), (0.4, lighter(color, 0.5)), (0.7, color), (1.0, darker(color, 0.7))];
    let pupil =
        pose.pick("M1.9 3.7A4.6 4.6 0 1 0 -1.9 3.7L-3.4 11H3.4z".into(), oval(0.0, 2.0, 2.8, 11.0));
    let lens = plate(&circle(0.0, 0.0, 17.6), SILVER)
        + &flat(&circle(0.0, 0.0, 16.0), INK)
        + &radial(&circle(0.0, 0.0, 15.0), &stops)
        + &around(18, -turn, &line("M0 -9.5v-4", darker(color, 0.5).faded(0.6), 0.7))
        + &flat(&pupil, INK)
        + &flat(&oval(-7.5, -3.0, 2.6, 1.8), WHITE.faded(0.85));
    let frown = pose.pick(0.0, 4.0);
    let brow = plate("M0 -12L31 -23 28 -28 12 -28 0 -21z", lighter(STEEL, 0.15))
        + &line("M5 -17.5L26 -25", pose.pick(PINK, EMBER), 1.5);
    dial + &lens + &moved(0.0, frown, &(pair(&brow) + &plate("M-4 -25h8L0 -11z", GOLD)))
}

fn ice_star(pose: Pose) -> String {
    let cracks = [
        (0.04, 0.68),
        (0.15, 0.45),
        (0.27, 0.66),
        (0.39, 0.5),
        (0.63, 0.55),
        (0.77, 0.58),
        (0.89, 0.6),
    ];
    let light = pose.pick(MINT, PINK);
    let aurora = [(0.5, darker(BLUE, 0.75)), (0.85, darker(VIOLET, 0.45)), (1.0, light)];
    let ice = pose.pick(ICE, Color::hex(0xc9a8ff));
    let glint = flat(&star(4, [5.5; 2], [0.9; 2]), WHITE);
    radial(&ellipse(1.4), &aurora)
        + &line(&ellipse(1.4), lighter(light, 0.5), 0.9)
        + &shards(16, 0.5, 2.2, pose.pick(BLUE, darker(PINK, 0.2)))
        + &shards(8, 0.0, 0.6, ice)
        + &star_face(pose, ice)
        + &pose.cracks(&cracks, HOT_ROSE)
        + &moved(35.0 * pose.swing, -22.0, &glint)
        + &moved(-46.0 * pose.swing, 2.0, &glint)
}

/// A ring of crystals, each with a lit side and a shaded one. `offset` is in crystals.
fn shards(count: u32, offset: f32, tip_inset: f32, color: Color) -> String {
    const SHOULDER_INSET: f32 = 17.0;
    let mut shards = String::new();
    for index in 0..count {
        let turns = |side: f32| (index as f32 + offset + side) / count as f32;
        let tip = on_ellipse(tip_inset, turns(0.0));
        let mut sides = [-0.46, 0.46].map(|side| on_ellipse(SHOULDER_INSET, turns(side)));
        sides.sort_by(|[ax, ay], [bx, by]| (ax + 2.0 * ay).total_cmp(&(bx + 2.0 * by)));
        let [lit, shaded] = sides;
        shards += &line(&polygon([[0.0; 2], lit, tip, shaded]), darker(color, 0.85), 1.1);
        shards +=
            &fade(&polygon([[0.0; 2], lit, tip]), &[(0.0, lighter(color, 0.85)), (1.0, color)]);
        let shades = [(0.0, color.mix(BLUE, 0.45)), (1.0, darker(color.mix(BLUE, 0.7), 0.35))];
        shards += &fade(&polygon([[0.0; 2], shaded, tip]), &shades);
    }
    shards
}

fn star_face(pose: Pose, ice: Color) -> String {
    let outline =
        hull(&[[0.0, -25.0], [19.0, -21.0], [29.0, -5.0], [23.0, 14.0], [9.0, 26.0], [0.0, 29.0]]);
    let facets = flat("M0 -25L19 -21 29 -5 14 -11z", WHITE.faded(0.35))
        + &flat("M29 -5L23 14 9 26 15 8z", BLUE.faded(0.4))
        + &line("M29 -5L15 8 9 26M15 8L4 5M0 -25L14 -11", WHITE.faded(0.55), 0.6);
    let socket = pose.pick("M4 0L13 -6 24 -7 18 2 10 3z", "M3.5 2L13 -6 25 -10 20 3 10 5z");
    let brow = pose.pick("M2 -1.5L11 -10 28 -12 13 -6.4z", "M1.5 1L10 -10 29 -16 13 -6.4z");
    let light = pose.pick(MINT, HOT_ROSE);
    let side = facets + &eye(socket, 13.5, -1.2, light, pose) + &plate(brow, darker(BLUE, 0.3));
    let jaw = pose.pick(18.5, 23.0) + 0.7 * pose.swing;
    let corner = pose.pick(9.0, 14.0);
    let mouth = hull(&[[0.0, 12.0], [7.0, 11.0], [15.0, corner], [8.0, jaw], [0.0, jaw + 1.5]]);
    let fangs = pair(&flat("M0 10l2.2 6 2 -6zM4.4 9l3 10 3 -10zM10 8l1.6 6 3 -6z", WHITE));
    let throat = glow(0.0, jaw + 1.0, 10.0, light) + &fangs;
    let jewel = hull(&[[0.0, -23.0], [4.0, -15.5], [0.0, -8.0]]);
    dome(&outline, ice)
        + &pair(&side)
        + &line(&mouth, INK, 1.3)
        + &flat(&mouth, INK)
        + &clipped(&mouth, &throat)
        + &line("M-2.4 6L0 7.8 2.4 6", darker(BLUE, 0.4), 0.9)
        + &plate(&jewel, light)
}

/// A gem in a sight.
fn weak_point(swing: f32) -> String {
    let light = lighter(MINT, 0.15 + 0.15 * swing);
    let gem = radial(
        &star(4, [8.0; 2], [8.0; 2]),
        &[(0.0, WHITE), (0.55, light), (1.0, darker(MINT, 0.35))],
    );
    let facets = line(&star(4, [4.2; 2], [4.2; 2]), WHITE.faded(0.8), 0.5)
        + &around(8, 0.0, &line("M0 -4.2V-7.8", WHITE.faded(0.6), 0.5));
    let pointer = "M-2.6 -12H2.6L0 -7z";
    plate(&circle(0.0, 0.0, 12.4), GOLD)
        + &flat(&circle(0.0, 0.0, 10.2), INK)
        + &glow(0.0, 0.0, 13.0 + swing, light)
        + &gem
        + &facets
        + &around(4, 45.0, &(line(pointer, INK, 1.0) + &flat(pointer, WHITE)))
        + &flat(&star(4, [5.5 + 2.0 * swing; 2], [1.2; 2]), WHITE)
}

fn gun() -> String {
    dome(&circle(0.0, 0.0, 10.4), GUNMETAL)
        + &around(8, 22.5, &line("M0 -7.8v-1.6", ROSE, 1.5))
        + &plate(&circle(0.0, 0.0, 6.6), SILVER)
        + &flat(&circle(0.0, 0.0, 4.8), INK)
        + &glow(0.0, 0.0, 4.8, HOT_ROSE)
        + &flat(&circle(0.0, 0.0, 1.1), lighter(ROSE, 0.6))
}

fn shot() -> String {
    let outline = star(6, [6.4; 2], [3.3; 2]);
    line(&outline, INK, 1.2)
        + &flat(&outline, HOT_ROSE)
        + &flat(&star(6, [4.2; 2], [2.0; 2]), lighter(HOT_ROSE, 0.5))
        + &flat(&star(6, [2.7; 2], [1.4; 2]), WHITE)
}

fn boss(name: &str, draw: fn(Pose) -> String) -> [Drawing; 2] {
    [("", false), ("_angry", true)].map(|(suffix, is_angry)| {
        let frames = [-1.0, 1.0].map(|swing| draw(Pose { swing, is_angry }));
        Drawing::animated(format!("boss_{name}{suffix}"), HULL_WIDTH, HULL_HEIGHT, frames.into())
    })
}

pub fn all() -> Vec<Drawing> {
    let mut all = Vec::new();
    all.extend(boss("king", king));
    all.extend(boss("warden", warden));
    all.extend(boss("star", ice_star));
    all.push(Drawing::swinging("weak_point", 26.0, 26.0, weak_point));
    all.push(Drawing::new("boss_gun", 22.0, 22.0, gun()));
    all.push(Drawing::new("boss_shot", 14.0, 14.0, shot()));
    all
}

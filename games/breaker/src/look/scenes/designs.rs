//! What moves in each scene. The places follow the pictures of `assets/studio/src/art/scenes`.
//! Everything is dim, and either tiny or large, so that nothing is taken for a ball or a capsule.

use super::motion::{Motion, Prop, Swarm};
use crate::scene::SCENES_PER_CHAPTER;
use crate::settings::Chapter;

type Designs = [&'static [Motion]; SCENES_PER_CHAPTER];

const TOP: f32 = -300.0;
const BOTTOM: f32 = 300.0;

/// Something long crosses the scene from this far beyond one side to as far beyond the other.
const OFFSTAGE: f32 = 680.0;

pub(super) fn motions(chapter: Chapter, index: usize) -> &'static [Motion] {
    match chapter {
        Chapter::Dusk => DUSK[index],
        Chapter::City => CITY[index],
        Chapter::Aurora => AURORA[index],
    }
}

const DUSK: Designs = [
    // A meadow.
    &[clouds(-60.0, 70.0, 5.0).tinted(0xb08460, 0.4), birds(7, 10.0, 100.0).tinted(0x141826, 0.8)],
    // The sun sets in the sea.
    &[
        glints(40, 150.0, 230.0, [-130.0, 90.0]).shining(0xff9050, 0.4),
        crossing(Prop::Sailboat, [40.0, 40.0], 140.0, 4.0).tinted(0x24102a, 1.0),
        birds(4, -20.0, 80.0).tinted(0x24102a, 0.8),
    ],
    // Windmills.
    &[
        clouds(-120.0, 30.0, 9.0).tinted(0x9c6890, 0.4),
        Motion::spin(Prop::Sails, 58.0, [90.0, 135.0], 0.36).tinted(0x30264c, 1.0),
        Motion::spin(Prop::Sails, 102.0, [250.0, 133.0], 0.3).tinted(0x221c40, 1.0),
        Motion::spin(Prop::Sails, 180.0, [-220.0, 118.0], 0.24).tinted(0x100e26, 1.0),
    ],
    // An aqueduct.
    &[clouds(190.0, 240.0, 6.0).tinted(0x6c9470, 0.3), birds(9, -10.0, 70.0).tinted(0x07141a, 0.8)],
    // A vineyard.
    &[stars(-20.0), fireflies(150.0).shining(0xffd870, 0.55)],
    // A volcano.
    &[
        clouds(-130.0, 10.0, -7.0).tinted(0x140a0e, 0.7),
        specks(
            4.0,
            Swarm::of(46, -200.0, 50.0).between(20.0, 220.0).moving(0.0, -20.0).wandering(18.0),
        )
        .shining(0xff7030, 0.6),
    ],
    // A fair.
    &[
        stars(0.0),
        Motion::sweep([-130.0, 176.0], -0.3, 0.35, 17.0).shining(0xff80c0, 0.13),
        Motion::sweep([130.0, 176.0], 0.3, -0.35, 13.0).shining(0x80b0ff, 0.13),
    ],
    // A marsh.
    &[clouds(130.0, 220.0, 6.0).tinted(0x6c9c7c, 0.35), fireflies(90.0).shining(0xc0ff70, 0.55)],
    // A canyon.
    &[stars(40.0), meteors(2, 40.0)],
    // A castle.
    &[
        clouds(-90.0, 20.0, 8.0).tinted(0x14040f, 0.8),
        bats(),
        clouds(220.0, 260.0, -6.0).tinted(0x6c1c34, 0.3),
    ],
];

const CITY: Designs = [
    // The outskirts.
    &[
        clouds(-100.0, 50.0, -5.0).tinted(0x6c5c60, 0.35),
        traffic(204.0, 20.0).shining(HEADLIGHTS, 0.6),
        traffic(208.0, -16.0).shining(TAIL_LIGHTS, 0.6),
    ],
    // A bridge.
    &[
        traffic(157.0, 34.0).shining(HEADLIGHTS, 0.8),
        traffic(160.0, -28.0).shining(TAIL_LIGHTS, 0.8),
        glints(36, 200.0, 260.0, [-400.0, 400.0]).shining(0x70b0ff, 0.25),
    ],
    // The old town's roofs.
    &[stars(0.0), clouds(-10.0, 90.0, 7.0).tinted(0x2c2054, 0.8)],
    // A harbour.
    &[
        glints(36, 186.0, 250.0, [-400.0, 400.0]).shining(0x60e0d0, 0.25),
        crossing(Prop::Ship, [124.0, 36.0], 180.0, 6.0),
        Motion::sweep([260.0, 85.0], -1.4, 0.16, 14.0).shining(0xd8ffe0, 0.2),
    ],
    // A street in the rain.
    &[
        rain(170).tinted(0xa8c0e0, 0.3),
        Motion::swarm(Prop::Glint, [14.0, 4.0], Swarm::of(40, 208.0, 280.0).pulsing(0.9))
            .shining(0xa8c0e0, 0.2),
    ],
    // A viaduct.
    &[
        clouds(-110.0, 0.0, -6.0).tinted(0x9c2c78, 0.3),
        crossing(Prop::Train, [304.0, 20.0], 167.0, 55.0),
    ],
    // A blackout.
    &[stars(-20.0), clouds(-40.0, 80.0, 5.0).tinted(0x28344c, 0.5)],
    // A pier.
    &[
        stars(-40.0),
        Motion::spin(Prop::Wheel, 224.0, [180.0, 72.0], 0.07),
        glints(30, 214.0, 260.0, [-400.0, 400.0]).shining(0xff90c0, 0.2),
    ],
    // A prison.
    &[
        Motion::sweep([-270.0, 80.0], 0.9, 0.6, 15.0).shining(0xe8f0a0, 0.18),
        Motion::sweep([270.0, 80.0], -0.9, 0.6, 19.0).shining(0xe8f0a0, 0.18),
        rain(40).tinted(0xc0c890, 0.14),
    ],
    // The tallest tower.
    &[
        crossing(Prop::Airship, [120.0, 45.0], -130.0, 7.0).tinted(0x0c070a, 0.9),
        Motion::sweep([-104.0, 180.0], -0.4, 0.3, 12.0).shining(0xffb040, 0.18),
        Motion::sweep([104.0, 180.0], 0.4, -0.3, 12.0).shining(0xffb040, 0.18),
    ],
];

const AURORA: Designs = [
    // A forest.
    &[snow(120, -6.0, 24.0)],
    // A lake.
    &[rays(-50.0, 0.0).shining(0x40f0a0, 0.13), clouds(146.0, 180.0, 5.0).tinted(0x58a090, 0.25)],
    // An ice cave.
    &[
        specks(6.0, Swarm::of(50, TOP, BOTTOM).pulsing(4.0)).shining(0x80e0ff, 0.4),
        clouds(170.0, 230.0, -6.0).tinted(0x58a8d0, 0.3),
    ],
    // An observatory.
    &[stars(60.0), clouds(190.0, 250.0, 6.0).tinted(0x7860b0, 0.35)],
    // Peaks in a blizzard.
    &[clouds(20.0, 200.0, -34.0).tinted(0x8898b0, 0.35), snow(170, -110.0, 46.0)],
    // A bare wood, with an owl.
    &[
        Motion::swarm(
            Prop::Bird,
            [50.0, 30.0],
            Swarm::of(1, 40.0, 50.0).moving(22.0, 0.0).wandering(16.0),
        )
        .tinted(0x080c14, 0.9),
        snow(40, 5.0, 13.0),
    ],
    // A pass.
    &[clouds(60.0, 190.0, 7.0).tinted(0xa86888, 0.35), birds(3, -40.0, 40.0).tinted(0x100e26, 0.8)],
    // The tundra.
    &[rays(-20.0, 50.0).shining(0x40f0a0, 0.14), rays(-190.0, -130.0).shining(0xff5fd2, 0.1)],
    // Icebergs.
    &[
        stars(60.0),
        meteors(7, 70.0),
        glints(30, 182.0, 250.0, [-400.0, 400.0]).shining(0x80a0ff, 0.22),
    ],
    // The pole.
    &[
        stars(100.0),
        Motion::swarm(
            Prop::Ray,
            [40.0, 200.0],
            Swarm::of(9, 90.0, 120.0).moving(-5.0, 0.0).pulsing(7.0),
        )
        .shining(0x60c0ff, 0.13),
        specks(4.0, Swarm::of(50, -100.0, BOTTOM).moving(0.0, -14.0).wandering(8.0))
            .shining(0x90e0ff, 0.4),
    ],
];

const HEADLIGHTS: u32 = 0xffe0a0;
const TAIL_LIGHTS: u32 = 0xff4050;

/// Also banks of mist. `speed` is in pixels a second, to the right.
const fn clouds(top: f32, bottom: f32, speed: f32) -> Motion {
    let swarm = Swarm::of(3, top, bottom).between(-OFFSTAGE, OFFSTAGE).moving(speed, 0.0);
    Motion::swarm(Prop::Cloud, [380.0, 64.0], swarm)
}

const fn crossing(prop: Prop, size: [f32; 2], y: f32, speed: f32) -> Motion {
    Motion::swarm(prop, size, Swarm::of(1, y, y).between(-OFFSTAGE, OFFSTAGE).moving(speed, 0.0))
}

const fn birds(count: usize, top: f32, bottom: f32) -> Motion {
    let swarm = Swarm::of(count, top, bottom).moving(16.0, 0.0).wandering(6.0);
    Motion::swarm(Prop::Bird, [18.0, 12.0], swarm)
}

/// They circle in front of the castle's moon.
const fn bats() -> Motion {
    let swarm = Swarm::of(9, -70.0, 50.0).between(-150.0, 150.0).wandering(40.0);
    Motion::swarm(Prop::Bird, [16.0, 14.0], swarm).tinted(0x0c0510, 0.9)
}

const fn specks(width: f32, swarm: Swarm) -> Motion {
    Motion::swarm(Prop::Speck, [width; 2], swarm)
}

const fn stars(lowest: f32) -> Motion {
    specks(4.5, Swarm::of(40, TOP, lowest).pulsing(4.0)).shining(0xdde6ff, 0.55)
}

const fn fireflies(top: f32) -> Motion {
    specks(5.0, Swarm::of(30, top, 260.0).wandering(20.0).pulsing(4.5))
}

const fn snow(count: usize, wind: f32, fall: f32) -> Motion {
    let swarm = Swarm::of(count, TOP, BOTTOM).moving(wind, fall).wandering(8.0);
    specks(5.5, swarm).tinted(0xdde6ff, 0.5)
}

const fn traffic(y: f32, speed: f32) -> Motion {
    Motion::swarm(Prop::Speck, [7.0, 4.0], Swarm::of(20, y, y).moving(speed, 0.0))
}

/// Light on water.
const fn glints(count: usize, top: f32, bottom: f32, [left, right]: [f32; 2]) -> Motion {
    let swarm = Swarm::of(count, top, bottom).between(left, right).wandering(2.0).pulsing(3.0);
    Motion::swarm(Prop::Glint, [36.0, 4.0], swarm)
}

/// It falls along the slant of its picture.
const fn rain(count: usize) -> Motion {
    Motion::swarm(Prop::Raindrop, [10.0, 32.0], Swarm::of(count, TOP, BOTTOM).moving(-60.0, 300.0))
}

/// They fall along the slant of their picture.
const fn meteors(count: usize, lowest: f32) -> Motion {
    let swarm = Swarm::of(count, TOP, lowest).moving(120.0, 60.0).pulsing(5.0);
    Motion::swarm(Prop::Meteor, [90.0, 50.0], swarm).shining(0xb0c8ff, 0.45)
}

/// The shimmer of an aurora.
const fn rays(top: f32, bottom: f32) -> Motion {
    Motion::swarm(
        Prop::Ray,
        [34.0, 190.0],
        Swarm::of(10, top, bottom).moving(7.0, 0.0).pulsing(6.0),
    )
}

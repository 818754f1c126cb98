//! The kinds of piece that a stage can hold. A default here is part of the file format.

use tama_engine::game::*;

use crate::bosses::kinds::{BOSS, GUN, PART, PHASE, PLATE, WEAK_POINT};
use crate::properties::{
    self, BOTH_WAYS, COUNT, DASH_SPEED, DELAY, DROP, ESCAPE, FENCE_LENGTH, FENCE_OFF, FENCE_OFFSET,
    FENCE_ON, INTERVAL, ITEM, LEADS, LINGER, LOOK, PASSES, PATH, Pattern, SECONDS, SHAPE,
    SHOT_SPEED, SHOTS, SPIN, TEXT, WAIT, WAVE,
};

pub(crate) const ALL: &[Kind] = &[
    INVADER, UFO, DIVER, GUARD, SPLITTER, MOTE, DART, TURRET, MINE_LAYER, MINE, CARRIER, WISP,
    LANCER, PYLON, ABDUCTOR, MOTHERSHIP, QUEEN, OVERMIND, BUNKER, BLOCK, ASTEROID, PICKUP, SIGN,
    BOSS, PART, WEAK_POINT, PLATE, GUN, PHASE,
];

pub(crate) const INVADER: Kind =
    skinnable("invader", 32.0, 24.0, "Marches in formation. If that lands, the game is over.")
        .with(&invader(Defaults { hits: 1, speed: 100.0, fire: Pattern::Straight, rate: 0.04 }));

pub(crate) const DIVER: Kind =
    skinnable("diver", 30.0, 26.0, "Leaves the formation to swoop and shoot, then returns.")
        .with(&enemy(Defaults { hits: 1, speed: 190.0, fire: Pattern::Aimed, rate: 0.7 }));

pub(crate) const GUARD: Kind =
    skinnable("guard", 34.0, 26.0, "Marches behind a shield, which opens for it to shoot.")
        .with(&enemy(Defaults { hits: 2, speed: 80.0, fire: Pattern::Aimed, rate: 0.3 }));

pub(crate) const SPLITTER: Kind =
    skinnable("splitter", 32.0, 28.0, "Marches, and bursts into two motes.")
        .with(&enemy(Defaults { hits: 2, speed: 70.0, fire: Pattern::None, rate: 0.1 }));

pub(crate) const MOTE: Kind =
    skinnable("mote", 16.0, 14.0, "Small, and comes straight for the ship.")
        .with(&enemy(Defaults { hits: 1, speed: 105.0, fire: Pattern::None, rate: 0.2 }));

pub(crate) const DART: Kind =
    skinnable("dart", 26.0, 26.0, "Whirls along a path, or in a small circle.")
        .with(&enemy(Defaults { hits: 1, speed: 150.0, fire: Pattern::Aimed, rate: 0.1 }));

pub(crate) const TURRET: Kind = skinnable("turret", 32.0, 32.0, "Stays put, and keeps firing.")
    .with(&enemy(Defaults { hits: 6, speed: 50.0, fire: Pattern::Aimed, rate: 0.6 }));

pub(crate) const MINE_LAYER: Kind =
    skinnable("mine_layer", 44.0, 22.0, "Flies from side to side, dropping mines.")
        .with(&enemy(Defaults { hits: 4, speed: 90.0, fire: Pattern::None, rate: 0.2 }));

pub(crate) const MINE: Kind =
    skinnable("mine", 16.0, 16.0, "Sinks, and bursts into a ring of shots near the ship.")
        .with(&enemy(Defaults { hits: 1, speed: 55.0, fire: Pattern::None, rate: 0.2 }));

pub(crate) const CARRIER: Kind =
    skinnable("carrier", 72.0, 36.0, "Slow and tough. It launches motes.").with(&enemy(Defaults {
        hits: 16,
        speed: 35.0,
        fire: Pattern::Spread,
        rate: 0.25,
    }));

pub(crate) const WISP: Kind =
    skinnable("wisp", 22.0, 22.0, "Harmless, and soon gone. Shoot every one for a bonus.")
        .with(&[
            DROP.labelled("Prize for the train").declaration(),
            SHAPE.declaration(),
            WAVE.declaration(),
            DELAY.declaration(),
            PATH.declaration(),
            // With no speed it would never leave.
            Property::number(
                "speed",
                170.0,
                40.0..=2400.0,
                "How fast it flies, in pixels a second.",
            )
            .unit("px/s")
            .declaration(),
            COUNT.declaration(),
            INTERVAL.declaration(),
        ])
        .new_in_format_2();

pub(crate) const LANCER: Kind =
    skinnable("lancer", 26.0, 34.0, "Shows a line, and then dashes along it.")
        .with(&[
            properties::hits(2).declaration(),
            DROP.declaration(),
            SHAPE.declaration(),
            WAVE.declaration(),
            DELAY.declaration(),
            PATH.declaration(),
            properties::speed(200.0).declaration(),
            WAIT.declaration(),
            DASH_SPEED.declaration(),
            PASSES.declaration(),
            LEADS.declaration(),
            COUNT.declaration(),
            INTERVAL.declaration(),
        ])
        .new_in_format_2();

pub(crate) const PYLON: Kind =
    skinnable("pylon", 26.0, 26.0, "Holds a laser fence, which falls when it is shot.")
        .pointing()
        .with(&[
            FENCE_LENGTH.declaration(),
            BOTH_WAYS.declaration(),
            SPIN.declaration(),
            FENCE_ON.declaration(),
            FENCE_OFF.declaration(),
            FENCE_OFFSET.declaration(),
            properties::hits(4).declaration(),
            DROP.declaration(),
            SHAPE.declaration(),
            WAVE.declaration(),
            DELAY.declaration(),
            PATH.declaration(),
            properties::speed(50.0).declaration(),
            COUNT.declaration(),
            INTERVAL.declaration(),
        ])
        .new_in_format_2();

pub(crate) const ASTEROID: Kind =
    skinnable("asteroid", 64.0, 64.0, "Stops every shot, and wrecks a ship. Nothing destroys it.")
        .resizable()
        .with(&[
            WAVE.declaration(),
            DELAY.declaration(),
            PATH.declaration(),
            properties::speed(0.0).declaration(),
            COUNT.declaration(),
            INTERVAL.declaration(),
        ])
        .new_in_format_2();

pub(crate) const SIGN: Kind = skinnable("sign", 440.0, 28.0, "Shows a line of text for a while.")
    .resizable()
    .with(&[TEXT.declaration(), SECONDS.declaration(), WAVE.declaration(), DELAY.declaration()])
    .marker()
    .new_in_format_2();

pub(crate) const UFO: Kind =
    skinnable("ufo", 48.0, 16.0, "Crosses the field now and then, for a bonus.")
        .with(&enemy(Defaults { hits: 1, speed: 110.0, fire: Pattern::None, rate: 0.5 }));

pub(crate) const ABDUCTOR: Kind =
    skinnable("abductor", 64.0, 28.0, "Wait in its beam, then shoot it down: double or nothing.")
        .with(&[
            properties::hits(12).declaration(),
            LINGER.declaration(),
            ESCAPE.declaration(),
            DROP.declaration(),
            SHAPE.declaration(),
            WAVE.declaration(),
            DELAY.declaration(),
            properties::speed(300.0).declaration(),
            properties::fire(Pattern::Aimed).declaration(),
            properties::rate(0.7).declaration(),
            SHOTS.declaration(),
            SHOT_SPEED.declaration(),
        ])
        .new_in_format_2();

pub(crate) const MOTHERSHIP: Kind =
    skinnable("mothership", 150.0, 64.0, "A boss, with two cannons and a beam.")
        .with(&single(Defaults { hits: 170, speed: 55.0, fire: Pattern::None, rate: 0.3 }))
        .made_of(include_str!("bosses/mothership.toml"));

pub(crate) const QUEEN: Kind =
    skinnable("queen", 130.0, 84.0, "A boss, with four pods and a brood of motes.")
        .with(&single(Defaults { hits: 250, speed: 65.0, fire: Pattern::None, rate: 0.3 }))
        .made_of(include_str!("bosses/queen.toml"));

pub(crate) const OVERMIND: Kind =
    skinnable("overmind", 150.0, 90.0, "A boss, with four satellites and walls of beams.")
        .with(&single(Defaults { hits: 380, speed: 45.0, fire: Pattern::None, rate: 0.3 }))
        .made_of(include_str!("bosses/overmind.toml"));

pub(crate) const BUNKER: Kind =
    skinnable("bunker", 60.0, 36.0, "Stops shots from both sides, and wears away.").resizable();

pub(crate) const BLOCK: Kind =
    skinnable("block", 40.0, 20.0, "Stops every shot. Ships fly over it.")
        .resizable()
        .turnable()
        .with(&[properties::shape(Outline::Rect).declaration()]);

pub(crate) const PICKUP: Kind =
    skinnable("pickup", 22.0, 22.0, "Falls from here when its time comes.").with(&[
        ITEM.declaration(),
        WAVE.declaration(),
        DELAY.declaration(),
    ]);

/// Any piece can have its designer's colour or picture.
const fn skinnable(name: &'static str, width: f32, height: f32, help: &'static str) -> Kind {
    Kind::new(name, width, height, help).skinnable()
}

/// The defaults that differ from one kind of enemy to another.
struct Defaults {
    hits: u32,
    speed: f64,
    fire: Pattern,
    rate: f64,
}

const SINGLE_PROPERTY_COUNT: usize = 11;
const ENEMY_PROPERTY_COUNT: usize = SINGLE_PROPERTY_COUNT + 2;

/// The properties of an enemy that can be a train: those of a single one, `count` and `interval`.
const fn enemy(defaults: Defaults) -> [Declaration; ENEMY_PROPERTY_COUNT] {
    let mut all = [COUNT.declaration(); ENEMY_PROPERTY_COUNT];
    let (before_count, _) = all.split_at_mut(SINGLE_PROPERTY_COUNT);
    before_count.copy_from_slice(&single(defaults));
    all[SINGLE_PROPERTY_COUNT + 1] = INTERVAL.declaration();
    all
}

/// The properties that every enemy has.
const fn single(defaults: Defaults) -> [Declaration; SINGLE_PROPERTY_COUNT] {
    [
        properties::hits(defaults.hits).declaration(),
        DROP.declaration(),
        SHAPE.declaration(),
        WAVE.declaration(),
        DELAY.declaration(),
        PATH.declaration(),
        properties::speed(defaults.speed).declaration(),
        properties::fire(defaults.fire).declaration(),
        properties::rate(defaults.rate).declaration(),
        SHOTS.declaration(),
        SHOT_SPEED.declaration(),
    ]
}

/// An invader's properties: `look`, and then those of every enemy.
const fn invader(defaults: Defaults) -> [Declaration; 1 + ENEMY_PROPERTY_COUNT] {
    let mut all = [LOOK.declaration(); 1 + ENEMY_PROPERTY_COUNT];
    let (_, after_look) = all.split_at_mut(1);
    after_look.copy_from_slice(&enemy(defaults));
    all
}

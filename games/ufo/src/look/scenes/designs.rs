//! Each scene's layers, from the back. The first is opaque and covers the screen.
//!
//! Nothing here is both small and bright, as shots and enemies are, and nothing has an outline.
//! In software, a prop that spins costs about ten times as much as one that does not, so few do.

use std::f32::consts::{PI, TAU};

use super::layer::{Layer, Prop};
use crate::properties::Scene;

pub(super) struct Design {
    /// For the editor.
    pub text: &'static str,
    pub layers: &'static [Layer],
}

pub(super) fn design(scene: Scene) -> Design {
    let (text, layers) = match scene {
        Scene::Chapter => ("That of the backdrop, whichever it is.", &[][..]),
        Scene::Moonrise => ("A moon goes by.", MOONRISE),
        Scene::CloudTops => ("Clouds over coasts at night.", CLOUD_TOPS),
        Scene::Wreck => ("A broken space station turns.", WRECK),
        Scene::FarSide => ("Low over the craters of a moon.", FAR_SIDE),
        Scene::GasGiant => ("A banded planet and its moon.", GAS_GIANT),
        Scene::Cells => ("Living tissue, and cells that divide.", CELLS),
        Scene::Rings => ("Along a planet's rings.", RINGS),
        Scene::Storm => ("Lightning under the clouds.", STORM),
        Scene::Hive => ("A glowing honeycomb.", HIVE),
        Scene::Fleet => ("Battleships pass far below.", FLEET),
        Scene::Comet => ("Up a comet's tail.", COMET),
        Scene::Gears => ("Huge gears turn.", GEARS),
        Scene::Trench => ("Between the decks of a giant ship.", TRENCH),
        Scene::Corona => ("The eclipsed sun.", CORONA),
    };
    Design { text, layers }
}

/// Scattered props reach this far to each side, which fills a wide window.
const WIDE: f32 = 620.0;

const STARLIGHT: &[u32] = &[0xd0dcff];
const FAR_STARS: Layer =
    Layer::new(Prop::Spark, 2.2, 12.0, STARLIGHT).scattered(4.0, WIDE).opacity(0.45);
const NEAR_STARS: Layer =
    Layer::new(Prop::Spark, 3.0, 34.0, STARLIGHT).scattered(13.0, WIDE).opacity(0.6);
/// Dust so near that it is a blur.
const STREAKS: Layer =
    Layer::new(Prop::Spark, 2.0, 300.0, STARLIGHT).height(90.0).scattered(18.0, WIDE).opacity(0.22);

const fn sky(colors: &'static [u32]) -> Layer {
    Layer::new(Prop::Gas, 760.0, 7.0, colors)
}

const fn mist(speed: f32, colors: &'static [u32]) -> Layer {
    Layer::new(Prop::Veil, 700.0, speed, colors).opacity(0.45)
}

const MOONRISE: &[Layer] = &[
    sky(&[0x04061a, 0x0a1640, 0x1c3a7c]),
    FAR_STARS,
    NEAR_STARS,
    Layer::new(Prop::Moon, 480.0, 9.0, &[0x050818, 0x28345c, 0x5a6c9c])
        .at(150.0, -120.0)
        .every(900.0),
    mist(70.0, &[0x14306c, 0x3c6cb8]),
    STREAKS,
];

const CLOUD_TOPS: &[Layer] = &[
    Layer::new(Prop::Land, 720.0, 24.0, &[0x030c26, 0x0a3a5c, 0x0a2024, 0x28503c, 0xb09858]),
    Layer::new(Prop::Clouds, 640.0, 70.0, &[0x020616, 0x263c6c, 0x6078a8]).opacity(0.85),
    STREAKS,
];

const WRECK: &[Layer] = &[
    sky(&[0x030812, 0x07202e, 0x124858]).at(300.0, 200.0),
    FAR_STARS,
    Layer::new(Prop::Moon, 150.0, 5.0, &[0x040a14, 0x1c3848, 0x48707c])
        .at(220.0, -170.0)
        .every(800.0),
    NEAR_STARS,
    Layer::new(Prop::Station, 400.0, 11.0, &[0x02060e, 0x122432, 0x345064, 0x6c9ca8])
        .at(-110.0, -70.0)
        .every(760.0)
        .turning(0.3, 0.07),
    Layer::new(Prop::Girder, 520.0, 48.0, &[0x01040a, 0x1c3040, 0x4c6878])
        .height(56.0)
        .scattered(760.0, 60.0)
        .at(270.0, 150.0)
        .turning(PI / 2.0, 0.0),
    STREAKS,
];

const FAR_SIDE: &[Layer] = &[
    Layer::new(Prop::Craters, 760.0, 42.0, &[0x03040e, 0x181e38, 0x48527c]),
    mist(120.0, &[0x1c2450, 0x4c5890]).opacity(0.35),
    STREAKS,
];

const GIANT_COLORS: &[u32] = &[0x06041a, 0x201448, 0x3c2c70, 0x6c5c98];
const GAS_GIANT: &[Layer] = &[
    sky(&[0x07051a, 0x1c0e40, 0x48247c]).at(-200.0, 300.0),
    FAR_STARS,
    NEAR_STARS,
    Layer::new(Prop::Giant, 640.0, 6.0, GIANT_COLORS).at(190.0, -40.0).every(1000.0),
    Layer::new(Prop::Moon, 170.0, 19.0, &[0x05041a, 0x242c54, 0x54648c])
        .at(-170.0, -110.0)
        .every(900.0),
    mist(70.0, &[0x1c2468, 0x3c78a0]),
    STREAKS,
];

const CELL_COLORS: &[u32] = &[0x0c1038, 0x1c4868, 0x40909c];
const CELLS: &[Layer] = &[
    Layer::new(Prop::Tissue, 600.0, 22.0, &[0x06041a, 0x281450, 0x5c3488]),
    Layer::new(Prop::Amoeba, 220.0, 44.0, CELL_COLORS).scattered(170.0, 440.0).opacity(0.6),
    Layer::new(Prop::Amoeba, 380.0, 80.0, CELL_COLORS)
        .scattered(520.0, 380.0)
        .turning(PI / 2.0, 0.0)
        .opacity(0.5),
    STREAKS,
];

const RINGS: &[Layer] = &[
    sky(&[0x030212, 0x0a0722, 0x1c1040]),
    FAR_STARS,
    NEAR_STARS,
    Layer::new(Prop::Giant, 460.0, 1.0, GIANT_COLORS)
        .at(-270.0, -70.0)
        .every(640.0)
        .turning(PI / 2.0, 0.0),
    // The inner ring goes round faster.
    Layer::new(Prop::Rings, 170.0, 110.0, &[0x140c30, 0x40285c, 0x805c88])
        .height(130.0)
        .column()
        .at(30.0, 0.0)
        .opacity(0.8),
    Layer::new(Prop::Rings, 380.0, 70.0, &[0x06102c, 0x1c3858, 0x507c98])
        .height(190.0)
        .column()
        .at(300.0, 0.0)
        .opacity(0.85),
    STREAKS,
];

const STORM: &[Layer] = &[
    Layer::new(Prop::Gas, 620.0, 18.0, &[0x050418, 0x14123c, 0x2c2c6c]),
    Layer::new(Prop::Lightning, 520.0, 30.0, &[0x2c2890, 0x4440b0, 0x8c98dc])
        .height(340.0)
        .scattered(170.0, 260.0)
        .flashing(3.5),
    Layer::new(Prop::Clouds, 760.0, 56.0, &[0x030210, 0x1a163c, 0x443c74]).opacity(0.92),
    STREAKS,
];

const HIVE: &[Layer] = &[
    Layer::new(Prop::Comb, 620.0, 26.0, &[0x040410, 0x14102c, 0x2c2048, 0x24482c, 0x3c6c30]),
    mist(75.0, &[0x102c28, 0x38704c]),
    STREAKS,
];

const FLEET: &[Layer] = &[
    sky(&[0x0a0412, 0x2c0c20, 0x642430]).at(100.0, -250.0),
    FAR_STARS,
    Layer::new(Prop::Warship, 62.0, 16.0, &[0x140816, 0x3c2034, 0x6c3c48])
        .height(150.0)
        .scattered(70.0, 460.0)
        .opacity(0.8),
    Layer::new(Prop::Warship, 200.0, 38.0, &[0x06030c, 0x281c30, 0x584460, 0x704050])
        .height(480.0)
        .at(-190.0, -60.0)
        .scattered(760.0, 90.0),
    Layer::new(Prop::Warship, 160.0, 28.0, &[0x0a040e, 0x28182c, 0x543c54, 0x6c3c48])
        .height(384.0)
        .at(200.0, -200.0)
        .scattered(640.0, 90.0),
    STREAKS,
];

const COMET_COLORS: &[u32] = &[0x30184c, 0x20507c, 0x58a0b0];
const COMET: &[Layer] = &[
    sky(&[0x080412, 0x200a24, 0x481838]),
    FAR_STARS,
    NEAR_STARS,
    Layer::new(Prop::Comet, 460.0, 1.0, COMET_COLORS)
        .height(900.0)
        .at(110.0, 130.0)
        .every(1000.0)
        .turning(PI, 0.0)
        .opacity(0.8),
    mist(130.0, COMET_COLORS).opacity(0.4),
    STREAKS,
];

/// Gears of this size mesh when they are this far apart both across and down.
const GEAR_SIZE: f32 = 270.0;
const GEAR_STEP: f32 = 178.0;
const GEAR_SPIN: f32 = 0.22;
const HALF_A_TOOTH: f32 = TAU / 32.0;
const BRASS: &[u32] = &[0x08040a, 0x301c18, 0x644024, 0x8c5428];
const DRIVING_GEAR: Layer =
    Layer::new(Prop::Gear, GEAR_SIZE, 22.0, BRASS).every(840.0).turning(0.0, GEAR_SPIN);
const DRIVEN_GEAR: Layer = DRIVING_GEAR.turning(HALF_A_TOOTH, -GEAR_SPIN);
const GEARS: &[Layer] = &[
    Layer::new(Prop::Plating, 460.0, 8.0, &[0x040208, 0x180a16, 0x34161e, 0x68301c]),
    Layer::new(Prop::Gear, 560.0, 13.0, &[0x040206, 0x1c0e12, 0x341c18]).scattered(540.0, 160.0),
    DRIVING_GEAR.at(-260.0, -160.0),
    DRIVEN_GEAR.at(-260.0 + GEAR_STEP, -160.0 + GEAR_STEP),
    DRIVING_GEAR.at(260.0, 260.0),
    DRIVEN_GEAR.at(260.0 - GEAR_STEP, 260.0 + GEAR_STEP),
    STREAKS,
];

/// It is dim, so that it is not taken for something solid.
const STEEL: &[u32] = &[0x04030a, 0x160f20, 0x2c2238, 0x58301e];
const DECK: Layer = Layer::new(Prop::Deck, 424.0, 72.0, STEEL).height(512.0).column();
const TRENCH: &[Layer] = &[
    Layer::new(Prop::Plating, 340.0, 34.0, &[0x080208, 0x280a14, 0x541c1c, 0x984420]),
    Layer::new(Prop::Girder, 520.0, 52.0, STEEL).height(56.0).every(330.0),
    DECK.at(-330.0, 0.0),
    DECK.at(330.0, 200.0),
    STREAKS,
];

const CORONA: &[Layer] = &[
    sky(&[0x0a0410, 0x260a1a, 0x541820]).at(-300.0, 0.0),
    FAR_STARS,
    Layer::new(Prop::Corona, 760.0, 0.0, &[0x060208, 0x380c1c, 0x642020, 0xa05c38])
        .at(0.0, -70.0)
        .every(4000.0),
    mist(85.0, &[0x40101c, 0x8c3820]).opacity(0.4),
    STREAKS,
];

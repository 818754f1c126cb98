//! A game for the tests, with a property of every type.

use tama_engine::game::*;

pub(crate) const OPENS: Property<Link> = Property::link("opens", &["door"], "");
pub(crate) const START: Property<Link> = Property::link("start", &[], "");
pub(crate) const COLOR: Property<Color> = Property::color("color", Color::WHITE, "");
pub(crate) const TEXT: Property<String> = Property::lines("text", "");
pub(crate) const PICTURE: Property<PictureFile> = Property::picture("picture", "");
const SOUND: Property<SoundFile> = Property::sound("sound", "");
const OUTLINE: Property<Vec<Vec2>> = Property::outline("outline", "");

const KINDS: &[Kind] = &[
    Kind::new("wall", 100.0, 20.0, "").resizable().turnable().with(&[
        COLOR.declaration(),
        TEXT.declaration(),
        PICTURE.declaration(),
        SOUND.declaration(),
    ]),
    Kind::new("rock", 80.0, 80.0, "").turnable().with(&[OUTLINE.declaration()]),
    Kind::new("door", 20.0, 20.0, "").with(&[OPENS.declaration()]),
    Kind::new("key", 20.0, 20.0, "").with(&[OPENS.declaration()]),
    Kind::new("cannon", 40.0, 20.0, "").pointing().with(&[OUTLINE.declaration()]),
    // These two keys are the game's own.
    Kind::new("dial", 20.0, 20.0, "").with(&[
        Property::count("angle", 0, 0..=99, "").declaration(),
        Property::count("id", 0, 0..=99, "").declaration(),
    ]),
];

pub(crate) const GAME: Cartridge =
    About::<Still>::new("vault").kinds(KINDS).settings(&[START.declaration()]).cartridge();

/// The text of a level with these `entities`.
pub(crate) fn level_text(entities: &str) -> String {
    format!("format = 1 # top\ngame = 'vault'\nname = ''\nentities = [\n{entities}\n]\n")
}

#[derive(Clone, Debug)]
pub(crate) struct Still;

impl Rules for Still {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        for piece in tick.level().pieces() {
            tick.place(piece);
        }
        Self
    }

    fn tick(&mut self, _: &mut Tick) {}
}

//! A small game that has a property of every type: keys open the doors that they link to.

use tama_engine::game::*;

/// The door that a key opens.
pub const OPENS: Property<Link> = Property::link("opens", &["door"], "The door that it opens.");
/// What a sign is about.
pub const ABOUT: Property<Link> = Property::link("about", &[], "The piece that it is about.");
/// The setting for where the hero starts.
pub const START: Property<Link> = Property::link("start", &["sign"], "Where the hero starts.");
/// A piece's colour.
pub const COLOR: Property<Color> = Property::color("color", Color::hex(0x8899bb), "Its colour.");
/// What a sign says.
pub const TEXT: Property<String> = Property::lines("text", "What it says.");
/// A wall's picture, and the setting for the backdrop.
pub const PICTURE: Property<PictureFile> = Property::picture("picture", "What it looks like.");
/// The sound of taking a key.
pub const SOUND: Property<SoundFile> = Property::sound("sound", "What is heard as it is taken.");
/// The setting for the music.
pub const MUSIC: Property<SoundFile> = Property::sound("music", "What is heard throughout.");
/// A rock's outline.
pub const OUTLINE: Property<Vec<Vec2>> = Property::outline("outline", "Its edge.");

const KINDS: &[Kind] = &[
    Kind::new("wall", 120.0, 20.0, "In the way.")
        .resizable()
        .turnable()
        .with(&[COLOR.declaration(), PICTURE.declaration()]),
    Kind::new("rock", 80.0, 80.0, "In the way, in any shape.")
        .turnable()
        .with(&[COLOR.declaration(), OUTLINE.declaration()]),
    Kind::new("door", 20.0, 80.0, "Opened by a key.").turnable().with(&[COLOR.declaration()]),
    Kind::new("key", 20.0, 20.0, "Opens a door.").with(&[
        COLOR.declaration(),
        OPENS.declaration(),
        SOUND.declaration(),
    ]),
    Kind::new("sign", 40.0, 20.0, "Says something.")
        .with(&[TEXT.declaration(), ABOUT.declaration()]),
    Kind::new("cannon", 40.0, 20.0, "Points somewhere.").pointing(),
    // Its `angle` and `id` are the game's own.
    Kind::new("dial", 20.0, 20.0, "Has a number.").with(&[
        Property::count("angle", 0, 0..=1000, "What it shows.").declaration(),
        Property::count("id", 0, 0..=9, "Its number.").declaration(),
    ]),
];

/// The game.
pub const VAULT: Cartridge = About::<Vault>::new("vault")
    .kinds(KINDS)
    .settings(&[PICTURE.declaration(), MUSIC.declaration(), START.declaration()])
    .look::<Art>()
    .cartridge();

/// Its rules: the hero walks, and takes the keys that it touches.
#[derive(Clone, Debug)]
pub struct Vault {
    hero: Id,
}

impl Rules for Vault {
    type Event = SoundFile;

    fn start(tick: &mut Tick<SoundFile>) -> Self {
        let level = tick.level();
        for piece in level.pieces() {
            tick.place(piece);
        }
        let start = level.target(&level.get(START)).map_or(Vec2::ZERO, Piece::center);
        Self { hero: tick.spawn(Body::new(Shape::circle(start, 8.0))).id() }
    }

    fn tick(&mut self, tick: &mut Tick<SoundFile>) {
        let speed = 240.0 * tick.player(0).axis(Action::LEFT, Action::RIGHT);
        tick.steer(self.hero, Vec2::X * speed);
        let Some(hero) = tick.body(self.hero) else { return };
        for id in tick.overlapping(&hero.shape, Layers::ALL) {
            let Some(key) = tick.piece(id).filter(|it| it.kind().name() == "key") else { continue };
            if let Some(door) = tick.linked(id, OPENS) {
                tick.despawn(door);
            }
            tick.emit(key.get(SOUND));
            tick.despawn(id);
        }
    }
}

struct Art {
    files: LevelFiles,
}

impl Look for Art {
    type Rules = Vault;

    fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { files: assets.level_files() })
    }

    fn draw(&self, _: &Vault, frame: &Frame, canvas: &mut Canvas) {
        for (id, shape) in frame.shapes::<Id>() {
            match frame.piece(id) {
                Some(piece) => self.draw_piece(piece, canvas),
                None => canvas.draw(Sprite::shape(&shape)),
            }
        }
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        match self.files.picture(&piece.get_or_default(PICTURE)) {
            Some(picture) => {
                let sprite = Sprite::new(&picture, piece.center());
                canvas.draw(sprite.size(piece.size()).rotate(piece.angle()));
            }
            None => {
                canvas.draw(Sprite::polygon(&piece.corners()).tint(piece.get_or_default(COLOR)))
            }
        }
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, _: f32, canvas: &mut Canvas) {
        match self.files.picture(&level.get(PICTURE)) {
            Some(picture) => canvas.draw(Sprite::new(&picture, area.center()).size(area.size())),
            None => canvas.draw(Sprite::rect(area).tint(palette::INK)),
        }
    }

    fn react(&self, file: &SoundFile, effects: &mut Effects) {
        if let Some(sound) = self.files.sound(file) {
            effects.play(&sound);
        }
    }

    fn music(&self, level: &Level) -> Option<&Music> {
        self.files.music(&level.get(MUSIC))
    }
}

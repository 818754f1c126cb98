//! One layer of a scene. Its lengths are in pixels of a field of 640×480, from the middle of that.

use tama_engine::game::*;
use tama_engine::gfx::Image;

choices! {
    /// The grey pictures in `props/`.
    pub(super) enum Prop {
        Amoeba = "amoeba",
        Clouds = "clouds",
        Comb = "comb",
        Comet = "comet",
        Corona = "corona",
        Craters = "craters",
        Deck = "deck",
        Gas = "gas",
        Gear = "gear",
        Giant = "giant",
        Girder = "girder",
        Land = "land",
        Lightning = "lightning",
        Moon = "moon",
        Plating = "plating",
        Rings = "rings",
        Spark = "spark",
        Station = "station",
        Tissue = "tissue",
        Veil = "veil",
        Warship = "warship",
    }
}

/// How a layer's prop is repeated.
#[derive(Clone, Copy)]
pub(super) enum Repeat {
    /// Edge to edge, in every direction.
    Everywhere,
    /// Edge to edge, along the way.
    Column,
    /// Once in every `spacing` along the way, up to `spread` to either side at random.
    Spaced { spacing: f32, spread: f32 },
}

#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub prop: Prop,
    pub size: Vec2,
    /// What the prop's greys become, in even steps from black to white.
    colors: &'static [u32],
    opacity: f32,
    pub repeat: Repeat,
    /// Where one of its props is when the stage starts.
    pub start: Vec2,
    /// In pixels a second, while the field stands still.
    pub speed: f32,
    /// In radians, and in radians a second.
    pub angle: f32,
    pub spin: f32,
    /// If it has this, each prop shows only for a moment in so many seconds.
    pub flash_interval: Option<f32>,
}

impl Layer {
    /// It covers the screen with square tiles.
    pub(super) const fn new(prop: Prop, width: f32, speed: f32, colors: &'static [u32]) -> Self {
        Self {
            prop,
            size: Vec2::splat(width),
            colors,
            opacity: 1.0,
            repeat: Repeat::Everywhere,
            start: Vec2::ZERO,
            speed,
            angle: 0.0,
            spin: 0.0,
            flash_interval: None,
        }
    }

    pub(super) const fn height(self, height: f32) -> Self {
        Self { size: vec2(self.size.x, height), ..self }
    }

    pub(super) const fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub(super) const fn at(self, x: f32, y: f32) -> Self {
        Self { start: vec2(x, y), ..self }
    }

    pub(super) const fn column(self) -> Self {
        Self { repeat: Repeat::Column, ..self }
    }

    pub(super) const fn every(self, spacing: f32) -> Self {
        self.scattered(spacing, 0.0)
    }

    pub(super) const fn scattered(self, spacing: f32, spread: f32) -> Self {
        Self { repeat: Repeat::Spaced { spacing, spread }, ..self }
    }

    pub(super) const fn turning(self, angle: f32, spin: f32) -> Self {
        Self { angle, spin, ..self }
    }

    pub(super) const fn flashing(self, interval: f32) -> Self {
        Self { flash_interval: Some(interval), ..self }
    }

    /// Whether the two have the same picture.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.prop == other.prop && self.colors == other.colors && self.opacity == other.opacity
    }

    /// Its prop in its colours.
    pub(super) fn color(&self, prop: &Picture) -> Picture {
        let by_grey: Vec<Color> = (0..=u8::MAX).map(|grey| self.color_of(grey)).collect();
        let image = prop.to_image();
        Picture::new(Image::from_fn(image.size(), |at| {
            let pixel = image.pixel(at);
            Color { a: pixel.a, ..by_grey[usize::from(pixel.g)] }.faded(self.opacity)
        }))
    }

    fn color_of(&self, grey: u8) -> Color {
        let last = self.colors.len() - 1;
        let place = f32::from(grey) / 255.0 * last as f32;
        let darker = Color::hex(self.colors[place as usize]);
        let lighter = Color::hex(self.colors[last.min(place as usize + 1)]);
        darker.mix(lighter, place.fract())
    }
}

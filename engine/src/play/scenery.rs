//! A ready-made backdrop, and a level's own backdrop and music.

use glam::{Vec2, vec2};

use crate::assets::{AssetError, Assets, LevelFiles};
use crate::audio::Music;
use crate::game::Legend;
use crate::gfx::{Canvas, Color, Picture, Sprite, palette};
use crate::level::{Choice, Level, PictureFile, Property, Scroll, SoundFile, in_words};
use crate::{Rect, Rng};

const STARS: u32 = 90;

/// The picture is this much larger than its area, which is the room that it has to sway in.
const OVERSCAN: f32 = 1.05;

/// It sways by this share of that room to each side, at these radians a second across and down.
const SWAY_SHARE: f32 = 0.45;
const SWAY_RATES: Vec2 = vec2(0.11, 0.07);

/// A level's own backdrop is dimmed until it is no lighter than this on average, from 0 to 1, so
/// that balls and shots stand out against it.
const MAX_LIGHTNESS: f32 = 0.42;

/// A chapter's music, and its picture, which sways slowly behind layers of drifting stars.
#[derive(Clone, Debug)]
pub struct Scenery {
    picture: Picture,
    music: Music,
    drift: Vec2,
}

impl Scenery {
    /// The setting `picture`, which [`draw_for`](Self::draw_for) reads.
    pub const PICTURE: Property<PictureFile> = Property::picture(
        "picture",
        "A PNG or a JPEG in place of the scenery. It covers the screen, and is dimmed if it is bright.",
    )
    .labelled("Own backdrop");

    /// The setting `music`, which [`music_for`](Self::music_for) reads.
    pub const MUSIC: Property<SoundFile> =
        Property::sound("music", "An OGG, MP3, FLAC or WAV file in place of the usual music.")
            .labelled("Own music");

    /// One for each name, from the picture and the music of that name. The nearest stars move by
    /// `drift`, in heights of the picture a second.
    ///
    /// # Errors
    /// Those of [`Assets`].
    pub fn load(assets: &Assets, names: &[&str], drift: Vec2) -> Result<Vec<Self>, AssetError> {
        names
            .iter()
            .map(|name| {
                Ok(Self { picture: assets.picture(name)?, music: assets.music(name)?, drift })
            })
            .collect()
    }

    /// Its music.
    pub fn music(&self) -> &Music {
        &self.music
    }

    /// The level's own music, or else this.
    pub fn music_for<'a>(&'a self, level: &Level, files: &'a LevelFiles) -> &'a Music {
        files.music(&level.get(Self::MUSIC)).unwrap_or(&self.music)
    }

    /// Shows each option of a choice by its scenery, for [`Look::options`](crate::game::Look::options).
    pub fn legend<T: Choice + PartialEq>(sceneries: &[Self]) -> impl Iterator<Item = Legend> {
        sceneries.iter().zip(T::ALL).zip(T::NAMES).map(|((scenery, &option), name)| {
            Legend::picture(&scenery.picture, in_words(name), "").for_option(option)
        })
    }

    /// Covers an area with the level's own backdrop, or else with this. Where the level scrolls,
    /// its own is repeated.
    pub fn draw_for(
        &self,
        level: &Level,
        files: &LevelFiles,
        area: Rect,
        seconds: f32,
        canvas: &mut Canvas,
    ) {
        Self::draw_own_or(level, files, area, canvas, |canvas| self.draw(canvas, area, seconds));
    }

    /// Like [`draw_for`](Self::draw_for), for a game that draws its usual scenery itself.
    pub fn draw_own_or(
        level: &Level,
        files: &LevelFiles,
        area: Rect,
        canvas: &mut Canvas,
        draw_usual: impl FnOnce(&mut Canvas),
    ) {
        let Some(own) = files.picture(&level.get(Self::PICTURE)) else {
            draw_usual(canvas);
            return;
        };
        let average = own.average();
        let tint = Color::BLACK.mix(Color::WHITE, MAX_LIGHTNESS / average.lightness().max(0.01));
        let covering = |area: Rect| {
            let size = own.size() * (area.size() / own.size()).max_element();
            Rect::centered(area.center(), size)
        };
        let sprite = |place: Rect| Sprite::tile(&own, place).tint(tint);
        let field = level.field();
        let camera = canvas.camera();
        if average.a < u8::MAX {
            draw_usual(canvas);
        } else if field.union(area) != field {
            canvas.draw(sprite(covering(area)));
        }
        // The field has the same part of it in any window, so that pieces can line up with it.
        canvas.view(camera, camera.area_to_canvas(field), |canvas| {
            for place in places_along_scroll(covering(level.first_screen()), level) {
                canvas.draw(sprite(place));
            }
        });
    }

    /// Covers an area, as it looks after so many seconds.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let scale = (area.size() / self.picture.size()).max_element();
        let size = self.picture.size() * scale * OVERSCAN;
        let phase = SWAY_RATES * seconds;
        let swing = vec2(libm::sinf(phase.x), libm::sinf(phase.y));
        let sway = swing * area.size() * (OVERSCAN - 1.0) * SWAY_SHARE;
        canvas.draw(Sprite::new(&self.picture, area.center() + sway).size(size));
        self.draw_stars(canvas, area, seconds);
    }

    fn draw_stars(&self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        // The same seed in every frame gives the same stars, with nothing to keep.
        let mut rng = Rng::new(7);
        let height = area.size().y;
        for _ in 0..STARS {
            let nearness = rng.range(0.15..1.0) * rng.range(0.5..1.0);
            let start = vec2(rng.range(0.0..1.0), rng.range(0.0..1.0)) * area.size();
            let travelled = self.drift * height * nearness * seconds;
            let at = area.min + (start + travelled).rem_euclid(area.size());
            let twinkle = 0.8 + 0.2 * libm::sinf(seconds * rng.range(0.5..3.0));
            let star = Sprite::glow(at, height * (0.002 + 0.005 * nearness));
            canvas.draw(star.tint(palette::TEXT).faded((0.2 + 0.45 * nearness) * twinkle));
        }
    }
}

/// The places of a backdrop that covers a level's first screen, one after another to its end.
fn places_along_scroll(first: Rect, level: &Level) -> Vec<Rect> {
    let Some(scroll) = Scroll::of(level) else { return vec![first] };
    let heading = scroll.heading();
    let step = first.size().dot(heading.abs());
    let start = first.center() + heading * (step - scroll.screen_length()) / 2.0;
    let count = (level.field().size().dot(heading.abs()) / step).ceil() as u32;
    let center = |index: u32| start + heading * step * index as f32;
    (0..count).map(|index| Rect::centered(center(index), first.size())).collect()
}

//! The backdrop of the two shipped games.

use glam::{Vec2, vec2};

use crate::assets::{AssetError, Assets};
use crate::audio::Music;
use crate::gfx::{Canvas, Picture, Sprite, palette};
use crate::{Rect, Rng};

const STARS: u32 = 90;

/// The picture is this much larger than its area, which is the room that it has to sway in.
const OVERSCAN: f32 = 1.05;

/// It sways by this share of that room to each side, at these radians a second across and down.
const SWAY_SHARE: f32 = 0.45;
const SWAY_RATES: Vec2 = vec2(0.11, 0.07);

/// A chapter's music, and its picture, which sways slowly behind layers of drifting stars.
#[derive(Clone, Debug)]
pub struct Scenery {
    picture: Picture,
    music: Music,
    drift: Vec2,
}

impl Scenery {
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

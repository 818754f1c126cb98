use glam::{Vec2, vec2};

use crate::assets::{AssetError, Assets};
use crate::audio::Music;
use crate::gfx::{Canvas, Picture, Sprite, palette};
use crate::{Rect, Rng};

const STARS: u32 = 90;

/// The picture is this much larger than its area, which is the room that it has to sway in.
const OVERSCAN: f32 = 1.05;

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
        let size =
            self.picture.size() * (area.size() / self.picture.size()).max_element() * OVERSCAN;
        let sway = vec2(libm::sinf(seconds * 0.11), libm::sinf(seconds * 0.07))
            * area.size()
            * (OVERSCAN - 1.0)
            * 0.45;
        canvas.draw(Sprite::new(&self.picture, area.center() + sway).size(size));

        let (mut rng, height) = (Rng::new(7), area.size().y);
        for _ in 0..STARS {
            let nearness = rng.range(0.15..1.0) * rng.range(0.5..1.0);
            let start = vec2(rng.range(0.0..1.0), rng.range(0.0..1.0)) * area.size();
            let at = area.min
                + (start + self.drift * height * nearness * seconds).rem_euclid(area.size());
            let twinkle = 0.8 + 0.2 * libm::sinf(seconds * rng.range(0.5..3.0));
            let star = Sprite::glow(at, height * (0.002 + 0.005 * nearness));
            canvas.draw(star.tint(palette::TEXT).faded((0.2 + 0.45 * nearness) * twinkle));
        }
    }
}

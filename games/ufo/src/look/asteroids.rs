//! Drawing asteroids.

use tama_engine::assets::Skin;
use tama_engine::game::*;

use super::depth;
use crate::asteroids::{Asteroid, RISE_SECONDS};
use crate::flight::Flight;

const VARIANTS: u32 = 3;

/// One of the usual size tumbles at up to so many radians a second, and a larger one more slowly.
const TUMBLE_RATE: f32 = 0.5;

/// One that rises from the deep starts at this share of its size.
const DEEPEST_SCALE: f32 = 0.35;

pub(super) struct AsteroidArt {
    rock: Picture,
}

impl AsteroidArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { rock: assets.picture("asteroid")? })
    }

    pub(super) fn draw_all(&self, files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
        for ((id, asteroid, flight), shape) in frame.shapes::<(Id, &Asteroid, &Flight)>() {
            let Some(piece) = frame.piece(id) else { continue };
            let area = Rect::centered(shape.center(), flight.home.size());
            let solid_in = asteroid.solid_from as f32 * TICK_SECONDS - frame.seconds();
            let deepness = (solid_in / RISE_SECONDS).clamp(0.0, 1.0);
            if deepness > 0.0 {
                let warning = Sprite::ellipse(area).outline(1.5).layer(depth::ASTEROID);
                canvas.draw(warning.tint(palette::ROSE.faded(0.8)));
            }
            let rock = self.sprite(piece, asteroid.member, area, frame.seconds());
            let scale = 1.0 - (1.0 - DEEPEST_SCALE) * deepness;
            let skin = files.skin(Some(piece));
            canvas.draw(skin.apply(rock).scale(scale).faded(1.0 - deepness));
        }
    }

    pub(super) fn draw_piece(&self, piece: &Piece, skin: &Skin, canvas: &mut Canvas) {
        canvas.draw(skin.apply(self.sprite(piece, 0, piece.bounds(), 0.0)));
    }

    /// Its place in the level decides its picture and its tumbling. Only a round one tumbles.
    fn sprite(&self, piece: &Piece, member: u32, area: Rect, seconds: f32) -> Sprite<'_> {
        let place = piece.center().as_ivec2();
        let mut rng =
            Rng::new(((place.x as u64) << 40) ^ ((place.y as u64) << 16) ^ u64::from(member));
        let size = piece.size();
        let rock = Sprite::new(&self.rock, area.center()).size(size).frame(rng.below(VARIANTS));
        let rate = TUMBLE_RATE * rng.sign() * rng.range(0.4..1.0) * self.rock.size().x / size.x;
        let angle = if size.x == size.y { rate * seconds } else { 0.0 };
        rock.rotate(angle).layer(depth::ASTEROID)
    }
}

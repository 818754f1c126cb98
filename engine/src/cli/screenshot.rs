//! The picture that `simulate --screenshot` saves.

use std::fmt::Display;
use std::path::Path;

use glam::{UVec2, uvec2};

use crate::assets::AssetError;
use crate::audio::Audio;
use crate::game::Cartridge;
use crate::platform::snapshot;
use crate::play::{Hud, Stage};
use crate::report::Report;
use crate::sim::{Bot, TICK_SECONDS, ticks};
use crate::system::files;

const SIZE: UVec2 = uvec2(1280, 720);

/// At least this much of the end is played with effects, so that the picture has its particles.
const SECONDS_WITH_EFFECTS: f32 = 2.0;

/// The effects start at a multiple of this, so that pictures of nearby ticks have the same particles
/// and make a film.
const SECONDS_PER_REEL: f32 = 8.0;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Report(#[from] Report),
    #[error("error: {0}")]
    Asset(AssetError),
}

impl From<AssetError> for Failure {
    fn from(error: AssetError) -> Self {
        match error {
            AssetError::Invalid(report) => Self::Report(report),
            other => Self::Asset(other),
        }
    }
}

/// Plays a level once more from its start, and saves a picture of a tick.
pub(super) fn save(
    game: Cartridge,
    mut stage: Stage,
    mut bots: Vec<Box<dyn Bot>>,
    last_tick: u32,
    path: &Path,
) -> Result<(), Failure> {
    let view = game.load()?;
    stage.allow(false, false);
    let latest_start = last_tick.saturating_sub(ticks(SECONDS_WITH_EFFECTS));
    let first_with_effects = latest_start - latest_start % ticks(SECONDS_PER_REEL);
    stage.simulation_mut().play_all(&mut bots, first_with_effects);
    while stage.simulation().clock().ticks() < last_tick
        && stage.simulation().tally().outcome().is_none()
    {
        // Half a tick at a time, so that rounding never plays one too many.
        let seconds = TICK_SECONDS / 2.0;
        stage.update_all(
            seconds,
            |number, world| bots[number].play(world),
            &view,
            &mut Audio::silent(),
        );
    }

    let image = snapshot(SIZE, |canvas| stage.draw(&view, Hud::default(), canvas.bounds(), canvas));
    let png = image.map_err(|error| cannot_draw(path, error))?.to_png();
    files::write_atomically(path, &png).map_err(|error| Report::unwritable(path, &error).into())
}

fn cannot_draw(path: &Path, cause: impl Display) -> Report {
    let message = format_args!("cannot draw it: {cause}");
    Report::error(&path.display().to_string(), message, "leave out --screenshot")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::{Assets, Files};

    #[test]
    fn a_fault_in_an_asset_is_told_in_its_own_words() {
        let report = Report::error("hero.json", "it ends too soon", "export it again");
        let expected = report.to_string();
        assert_eq!(Failure::from(AssetError::Invalid(report)).to_string(), expected);

        let missing = Assets::new(Files::NONE).bytes("map.bin").unwrap_err();
        assert_eq!(
            Failure::from(missing).to_string(),
            "error: the asset `map.bin` is missing\nhelp: add map.bin to the game's assets"
        );
    }
}

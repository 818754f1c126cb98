//! Text over the field can be read, however bright that is.

use std::ops::Range;

use tama_engine::game::*;
use tama_engine::gfx::Image;
use tama_engine::shell::Settings;
use tama_tests::Player;
use tempfile::tempdir;

use crate::games::duel::{Duel, duel};
use crate::{picture, write};

/// Where the field lies in the window.
const TOP: f32 = 24.0;
const ZOOM: f32 = 1.4;

struct WhiteField;

impl Look for WhiteField {
    type Rules = Duel;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, _: &Duel, frame: &Frame, canvas: &mut Canvas) {
        canvas.draw(Sprite::rect(frame.field()));
    }
}

/// The first and the last row of the field in which most of its middle is dark.
fn dark_rows(picture: &Image) -> Option<Range<f32>> {
    let is_dark = |y: &u32| (620..660).filter(|&x| picture.pixel(uvec2(x, *y)).r < 80).count() > 30;
    let on_field = |y: u32| (y as f32 - TOP) / ZOOM;
    let first = (30..690).find(is_dark)?;
    let last = (30..690).rfind(is_dark)?;
    Some(on_field(first)..on_field(last))
}

#[test]
fn a_levels_name_is_on_a_dark_plate_between_the_middle_of_the_field_and_the_players() {
    let folder = tempdir().unwrap();
    for file in ["pack/1.toml", "pack/2.toml"] {
        write(folder.path(), file, "format = 1\ngame = 'duel'\nname = 'Snow'\nentities = []");
    }
    let game = duel(folder.path()).look::<WhiteField>().interludes().cartridge();
    Settings::for_game(folder.path(), game).set_shows_hints(false);
    let mut player = Player::in_level(game, folder.path(), &folder.path().join("pack"));
    let rows = dark_rows(&picture(&mut player)).unwrap();
    assert!(rows.start > 330.0 && rows.end < 420.0 && rows.end - rows.start > 40.0, "{rows:?}");
    player.wait(2.0);
    assert_eq!(dark_rows(&picture(&mut player)), None);
}

//! Levels and assets that change while the game runs.

use tama_engine::assets::{Assets, Files};
use tama_engine::gfx::{Color, Image, palette};
use tama_engine::shell::Showing;
use tama_engine::{UVec2, uvec2};
use tama_tests::{BREAKER, Player, assert_has};
use tempfile::tempdir;

use crate::{endless_rally, picture, write};

#[test]
fn a_saved_level_restarts_and_a_broken_one_shows_its_error_while_play_goes_on() {
    let data = tempdir().unwrap();
    let path = endless_rally(data.path());
    let text = std::fs::read_to_string(&path).unwrap();
    let mut player = Player::in_level(BREAKER, data.path(), &path);
    let shows_error = |player: &mut Player| picture(player).pixel(uvec2(640, 32)) == palette::ROSE;

    for broken in [&text[..text.len() / 2], ""] {
        std::fs::write(&path, broken).unwrap();
        player.wait(1.0);
        assert!(shows_error(&mut player) && player.shell.screen() == Showing::Play);
    }
    assert!(player.level_name() == "Test" && player.simulation().clock().seconds() > 2.0);

    std::fs::write(&path, text.replace("Test", "Mended")).unwrap();
    player.wait(1.0);
    assert!(player.level_name() == "Mended" && player.simulation().clock().seconds() <= 1.0);
    assert!(!shows_error(&mut player));
}

#[test]
fn a_live_folder_is_read_afresh_and_a_missing_or_damaged_asset_is_named() {
    let folder = tempdir().unwrap();
    let root = folder.path().to_str().unwrap().to_owned().leak();
    let files = Files::new(&tama_assets::BREAKER).live_from(Some(root), "assets");
    assert!(files.changed_at().is_none() && Assets::new(files).picture("ball").is_ok(), "embedded");

    for side in [2, 3] {
        write(
            folder.path(),
            "assets/hero.png",
            Image::from_fn(UVec2::splat(side), |_| Color::WHITE).to_png(),
        );
        assert_eq!(Assets::new(files).picture("hero").unwrap().size().x, side as f32);
    }
    assert!(files.changed_at().is_some());
    write(folder.path(), "assets/jump.wav", "RIFF");
    assert_has(
        &Assets::new(files).picture("heroe").unwrap_err().to_string(),
        &["`heroe` is missing", "did you mean `hero`?"],
    );
    assert_has(
        &Assets::new(files).sound("jump").unwrap_err().to_string(),
        &["`jump.wav` is damaged"],
    );
}

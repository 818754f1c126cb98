//! Levels and assets that change while the game runs.

use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use tama_engine::assets::{AssetError, Assets, Files};
use tama_engine::game::{About, Canvas, Frame, Look, Rules, Tick};
use tama_engine::gfx::{Color, Image, palette};
use tama_engine::shell::Showing;
use tama_engine::{UVec2, uvec2};
use tama_tests::{BREAKER, Player, assert_has};
use tempfile::tempdir;

use crate::{endless_rally, has_notice, picture, write};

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
        &["`jump.wav` is damaged: it is not a WAV, OGG Vorbis, MP3 or FLAC", "export it again"],
    );
}

/// A game that needs one text file.
#[derive(Clone, Debug)]
struct Story;

impl Rules for Story {
    type Event = ();

    fn start(_: &mut Tick<()>) -> Self {
        Self
    }

    fn tick(&mut self, _: &mut Tick<()>) {}
}

impl Look for Story {
    type Rules = Self;

    fn load(assets: &Assets) -> Result<Self, AssetError> {
        assets.text("story.txt").map(|_| Self)
    }

    fn draw(&self, _: &Self, _: &Frame, _: &mut Canvas) {}
}

struct Recorder(Mutex<String>);

impl log::Log for Recorder {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        self.0.lock().unwrap().push_str(&record.args().to_string());
    }

    fn flush(&self) {}
}

#[test]
fn a_broken_asset_is_logged_and_shows_its_error_until_it_is_mended() {
    static LOG: Recorder = Recorder(Mutex::new(String::new()));
    log::set_logger(&LOG).unwrap();
    log::set_max_level(log::LevelFilter::Warn);

    let folder = tempdir().unwrap();
    let save = |bytes: &[u8], seconds: u64| {
        let path = write(folder.path(), "assets/story.txt", bytes);
        let file = std::fs::File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    };
    save(b"tea", 1000);
    let root = folder.path().to_str().unwrap().to_owned().leak();
    let files = Files::NONE.live_from(Some(root), "assets");
    let game = About::<Story>::new("story").look::<Story>().files(files).without_levels();
    let mut player = Player::new(game.cartridge(), &folder.path().join("data"));
    let shows_error = |player: &mut Player| picture(player).pixel(uvec2(640, 32)) == palette::ROSE;

    save(b"caf\xe9", 2000);
    player.wait(0.5);
    assert!(shows_error(&mut player) && !has_notice(&mut player));
    let logged = LOG.0.lock().unwrap().clone();
    assert_has(&logged, &["story.txt:1:4", "save it as UTF-8"]);

    save(b"coffee", 3000);
    player.wait(0.5);
    assert!(!shows_error(&mut player));
}

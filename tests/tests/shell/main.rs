//! Everything around play, driven by events, with no window.

mod banners;
mod captures;
mod configured;
mod controls;
mod daily;
mod first_hints;
mod games;
mod hud;
mod input;
mod installing;
mod interludes;
mod layout;
mod links;
mod matches;
mod medals;
mod music;
mod players;
mod random;
mod records;
mod released;
mod reload;
mod rewind;
mod runs;
mod saves;
mod screens;
mod services;
mod settings;
mod storage;
mod touch_menus;
mod touch_mouse;
mod touch_play;

use std::path::{Path, PathBuf};

use tama_engine::audio::Audio;
use tama_engine::gfx::Image;
use tama_engine::input::{Event, Key, TouchPhase};
use tama_engine::shell::Showing;
use tama_engine::{App, Flow, Host, Vec2, snapshot};
use tama_tests::{BREAKER, Player, level_text, touch};

/// Items of the breaker's title screen, while it has no game to continue.
const LEVELS: usize = 4;
const OPTIONS: usize = 7;

/// Writes a level of this name that wins itself in a fraction of a second.
fn quick_win(folder: &Path, file: &str, name: &str) -> PathBuf {
    let entities = "{ kind = 'block', x = 320, y = 100 }, { kind = 'ball', x = 320, y = 180 }";
    write(folder, file, level_text(BREAKER, entities, "").replace("Test", name))
}

/// Writes a level that goes on for ever, with the ball out of the paddle's way.
fn endless_rally(folder: &Path) -> PathBuf {
    let entities = "{ kind = 'block', x = 320, y = 400 }, { kind = 'ball', x = 320, y = 100 }, \
                    { kind = 'steel', x = 320, y = 200, w = 640 }";
    write(folder, "rally.toml", level_text(BREAKER, entities, ""))
}

/// Plays the breaker badly until a screen opens: it serves from a corner, and stays there.
#[track_caller]
fn lose_until_a_screen(player: &mut Player) {
    player.frame(&[Event::key(Key::LEFT, true), Event::key(Key::LEFT_SHIFT, true)]);
    for _ in 0..600 {
        if player.shell.screen() != Showing::Play {
            player.wait(0.6);
            return;
        }
        player.keys(&[Key::SPACE]);
        player.wait(0.3);
    }
    panic!("the level goes on");
}

fn write(folder: &Path, file: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(file);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, contents).unwrap();
    path
}

fn table(folder: &Path, file: &str) -> toml::Table {
    std::fs::read_to_string(folder.join(file)).unwrap().parse().unwrap()
}

/// The entries of all of a game's tables of scores.
fn entries(data: &Path, game: &str) -> Vec<toml::Value> {
    let scores = table(data, &format!("{game}/scores.toml"));
    let tables = scores["tables"].as_array().unwrap().iter();
    tables.flat_map(|table| table["entries"].as_array().unwrap().clone()).collect()
}

/// Moves down so many rows, and chooses.
fn choose(player: &mut Player, row: usize) {
    player.keys(&vec![Key::DOWN; row]);
    player.keys(&[Key::ENTER]);
}

/// What the player sees, with no time passing.
fn picture(player: &mut Player) -> Image {
    let size = player.host.canvas.bounds().size().as_uvec2();
    let mut host = Host::new(size, Audio::silent()).with_scale(player.host.scale());
    if player.host.uses_touch() {
        let end_of_a_touch = touch(0, TouchPhase::Cancelled, Vec2::ZERO);
        host.step(&mut |_: &mut Host, _: &[Event], _| Flow::Continue, &[end_of_a_touch], 0.0);
    }
    player.shell.frame(&mut host, &[], 0.0);
    snapshot(size, |canvas| std::mem::swap(canvas, &mut host.canvas)).unwrap()
}

/// Saves that picture, if `TAMA_SCREENS` names a folder.
fn save_picture(player: &mut Player, name: &str) {
    if let Some(folder) = std::env::var_os("TAMA_SCREENS") {
        write(Path::new(&folder), &format!("{name}.png"), picture(player).to_png());
    }
}

/// Whether the frame of a notice shows at the top of the screen.
fn has_notice(player: &mut Player) -> bool {
    picture(player).pixel(tama_engine::uvec2(640, 8)) == player.host.canvas.theme().highlight
}

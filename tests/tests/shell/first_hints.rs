//! The prompts that show a new player the controls, and the caps in them, in the HUD and in help.

use std::path::Path;

use tama_engine::input::{Event, Key, PadInput};
use tama_engine::shell::{Settings, Showing};
use tama_engine::{Cartridge, Rect, vec2};
use tama_tests::{BREAKER, Player, UFO, level_text};

use crate::{OPTIONS, choose, write};

/// In pixels of the window.
const FIELD: Rect = Rect { min: vec2(192.0, 24.0), max: vec2(1088.0, 696.0) };
const RIGHT_PANEL: Rect = Rect { min: vec2(1090.0, 0.0), max: vec2(1280.0, 720.0) };

const HARMLESS: &str = "{ kind = 'turret', x = 30, y = 30, fire = 'none', hits = 999 }";

fn texts_in(player: &Player, area: Rect) -> Vec<&str> {
    let texts = player.host.canvas.texts().iter();
    texts.filter(|it| area.contains(it.area.center())).map(|it| it.text.as_str()).collect()
}

/// In a level, once its name has gone.
fn playing(game: Cartridge, data: &Path, entities: &str, settings: &str) -> Player {
    let level = write(data, "level.toml", level_text(game, entities, settings));
    let mut player = Player::in_level(game, data, &level);
    player.host.canvas.log_texts();
    player.wait(2.2);
    player
}

fn shooting(data: &Path) -> Player {
    playing(UFO, data, HARMLESS, "")
}

#[test]
fn a_hint_goes_once_it_is_learned_and_stays_gone_until_the_hints_are_reset() {
    let data = tempfile::tempdir().unwrap();
    let mut player = shooting(data.path());
    assert_eq!(texts_in(&player, FIELD), ["Move", "Space", "Hold to fire"]);
    player.keys(&[Key::SPACE; 2]);
    player.wait(0.3);
    assert!(texts_in(&player, FIELD).contains(&"Hold to fire"));
    player.keys(&[Key::SPACE]);
    player.wait(0.3);
    assert_eq!(texts_in(&player, FIELD), ["Move"]);
    drop(player);

    assert_eq!(texts_in(&shooting(data.path()), FIELD), ["Move"]);
    Settings::for_game(data.path(), UFO).reset_hints();
    assert!(texts_in(&shooting(data.path()), FIELD).contains(&"Hold to fire"));
    Settings::for_game(data.path(), UFO).set_shows_hints(false);
    assert_eq!(texts_in(&shooting(data.path()), FIELD), [""; 0]);
}

#[test]
fn steering_by_mouse_and_holding_a_key_count_as_learning() {
    let data = tempfile::tempdir().unwrap();
    let mut player = shooting(data.path());
    for x in [400.0, 420.0, 700.0, 400.0] {
        player.send(&[Event::PointerMoved(vec2(x, 640.0))]);
    }
    player.send(&[Event::key(Key::SPACE, true)]);
    player.wait(2.5);
    assert_eq!(texts_in(&player, FIELD), [""; 0]);
}

#[test]
fn a_hint_that_is_ignored_goes_by_itself() {
    let data = tempfile::tempdir().unwrap();
    let mut player = shooting(data.path());
    player.wait(8.5);
    assert_eq!(texts_in(&player, FIELD), [""; 0]);
}

#[test]
fn no_hint_repeats_a_sign_or_a_lesson() {
    let data = tempfile::tempdir().unwrap();
    let sign = "{ kind = 'sign', x = 320, y = 200, seconds = 1, text = 'Shoot with {fire}' }";
    let mut player = playing(UFO, data.path(), &format!("{HARMLESS}, {sign}"), "");
    assert_eq!(texts_in(&player, FIELD), ["Shoot with ", "Space"]);
    player.wait(1.0);
    assert!(texts_in(&player, FIELD).contains(&"Hold to fire"));

    let rally = "{ kind = 'block', x = 320, y = 400 }, { kind = 'ball', x = 320, y = 100 }, \
                 { kind = 'steel', x = 320, y = 200, w = 640 }";
    for (lesson, is_hinted) in [("none", true), ("smash", false)] {
        let player =
            playing(BREAKER, data.path(), rally, &format!("[settings]\nlesson = '{lesson}'"));
        let texts = texts_in(&player, FIELD);
        assert_eq!(texts.contains(&"Smash as the ball lands"), is_hinted, "{texts:?}");
        assert_eq!(texts.iter().filter(|text| **text == "Space").count(), 1, "{texts:?}");
    }
}

#[test]
fn the_caps_in_play_follow_the_device() {
    let data = tempfile::tempdir().unwrap();
    let mut player = shooting(data.path());
    let assert_shows = |player: &Player, shown: &str, gone: &str| {
        for area in [FIELD, RIGHT_PANEL] {
            let texts = texts_in(player, area);
            assert!(texts.contains(&shown) && !texts.contains(&gone), "{texts:?}");
        }
    };
    assert_shows(&player, "Space", "A");
    player.buttons(&[PadInput::Left]);
    assert_shows(&player, "A", "Space");
    player.keys(&[Key::LEFT]);
    assert_shows(&player, "Space", "A");

    // The device that closes a menu is shown before it has done anything in play.
    player.buttons(&[PadInput::Start, PadInput::South]);
    assert_eq!(player.shell.screen(), Showing::Play);
    assert_shows(&player, "A", "Space");
}

#[test]
fn the_caps_in_help_follow_the_device_but_not_a_drifting_stick() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.host.canvas.log_texts();
    choose(&mut player, OPTIONS - 1);
    assert_eq!(player.shell.screen(), Showing::Help);
    let shows = |player: &Player, cap| player.host.canvas.texts().iter().any(|it| it.text == cap);
    let tilt = |strength| Event::Pad { pad: 0, input: PadInput::RightStickUp, strength };

    player.send(&[tilt(0.1)]);
    assert_eq!(
        ["Space", "Esc", "RT", "F12"].map(|cap| shows(&player, cap)),
        [true, true, false, true]
    );
    player.send(&[tilt(1.0)]);
    assert_eq!(
        ["Space", "Esc", "RT", "F12"].map(|cap| shows(&player, cap)),
        [false, false, true, true]
    );
}

#[test]
fn the_legends_mark_what_would_give_a_boss_away() {
    let marked = |game: Cartridge| -> Vec<String> {
        let legend = game.load().unwrap().legend().into_iter();
        legend.filter(|entry| entry.is_of_boss()).map(|entry| entry.name).collect()
    };
    assert_eq!(marked(UFO), ["Mothership", "Queen", "Overmind"]);
    assert_eq!(marked(BREAKER), ["Boss", "Weak point", "Shot"]);
}

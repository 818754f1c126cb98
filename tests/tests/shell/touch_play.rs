//! Playing by touch.

use std::path::Path;

use proptest::prelude::*;
use tama_engine::game::{About, Fx, Layout, Rules, Tick, TouchScheme};
use tama_engine::input::TouchPhase::{Cancelled, Down, Moved, Up};
use tama_engine::input::{Action, Event, Input, Key, MouseButton, PadInput};
use tama_engine::shell::Showing;
use tama_engine::sim::Outcome;
use tama_engine::{Cartridge, Rect, UVec2, Vec2, uvec2, vec2};
use tama_tests::{
    BREAKER, PHONE, Player, UFO, UPRIGHT_PHONE, assert_has, level_text, seeded, touch,
};
use tempfile::{TempDir, tempdir};

use crate::games::cards::{CARDS, Cards, card_area};
use crate::games::party::{PARTY, Party, START};
use crate::{save_picture, write};

/// Under the right thumb, and on no button.
const THUMB: Vec2 = vec2(1400.0, 400.0);
const OTHER_THUMB: Vec2 = vec2(200.0, 400.0);

const BLOCK: &str = "{ kind = 'block', x = 320, y = 20, hits = 999 }";
const HARMLESS: &str = "{ kind = 'turret', x = 30, y = 30, fire = 'none', hits = 999 }";

/// It only keeps its inputs.
#[derive(Clone, Debug)]
struct Inputs(Vec<Input>);

impl Rules for Inputs {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self(Vec::new())
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.0.push(tick.player(0));
    }
}

const STICK_GAME: Cartridge = About::<Inputs>::new("stick").layout(Layout::Window).cartridge();

pub(crate) fn pause_button(player: &Player) -> Vec2 {
    let window = player.host.canvas.bounds();
    let is_upright = window.size().y > window.size().x;
    vec2(60.0, if is_upright { 50.0 + window.size().x * 0.75 } else { 50.0 })
}

/// In a level, with the controls on the screen.
fn playing(game: Cartridge, entities: &str, settings: &str, size: UVec2) -> (Player, TempDir) {
    let data = tempdir().unwrap();
    let level = write(data.path(), "level.toml", level_text(game, entities, settings));
    (playing_file(game, data.path(), &level, size), data)
}

fn playing_file(game: Cartridge, data: &Path, level: &Path, size: UVec2) -> Player {
    let mut player = Player::new(game, data).on_phone(size);
    player.tap(Vec2::ZERO);
    player.shell.play(level).unwrap();
    player.wait(0.1);
    player
}

fn place(player: &Player, game: Cartridge) -> Vec2 {
    player.shell.stage().unwrap().dragged(&game.load().unwrap(), 0).unwrap().at
}

fn pixel_of(player: &Player, on_field: Vec2) -> Vec2 {
    player.shell.stage().unwrap().camera(player.host.canvas.bounds()).to_canvas(on_field)
}

fn zoom(player: &Player) -> f32 {
    pixel_of(player, Vec2::X).x - pixel_of(player, Vec2::ZERO).x
}

fn input(player: &Player) -> Input {
    player.simulation().inspect(|inputs: &Inputs, _| *inputs.0.last().unwrap()).unwrap()
}

/// What the rules report while these events are obeyed and so many seconds pass, a tick at a time.
fn trace_of(player: &mut Player, events: &[Event], seconds: f32) -> String {
    let mut trace = String::new();
    for frame in 0..(seconds * 121.0) as u32 {
        let events = if frame == 0 { events } else { &[] };
        let ticks = player.simulation().clock().ticks();
        player.host.step(&mut player.shell, events, 1.0 / 121.0);
        if player.simulation().clock().ticks() > ticks {
            trace.extend(player.simulation().trace());
        }
    }
    trace
}

#[test]
fn the_paddle_moves_with_the_finger_from_where_it_is_and_turns_round_at_once() {
    let (mut player, _data) = playing(BREAKER, BLOCK, "", PHONE);
    let step = 2.2 * 100.0 / zoom(&player);
    let trace = trace_of(&mut player, &[touch(0, Down, THUMB)], 0.1);
    assert_eq!(place(&player, BREAKER).x, 320.0);
    player.send(&[touch(0, Moved, THUMB - vec2(100.0, 30.0))]);
    assert!((place(&player, BREAKER).x - (320.0 - step)).abs() < 0.2);

    player.send(&[touch(0, Moved, THUMB - vec2(900.0, 0.0))]);
    let at_the_wall = place(&player, BREAKER).x;
    player.send(&[touch(0, Moved, THUMB - vec2(800.0, 0.0))]);
    assert!((place(&player, BREAKER).x - (at_the_wall + step)).abs() < 0.2);
    let trace = trace + &trace_of(&mut player, &[touch(0, Up, THUMB)], 0.1);
    assert!(!trace.contains("served"), "{trace}");
}

#[test]
fn a_tap_a_second_finger_and_the_button_each_serve() {
    for way in 0..3 {
        let (mut player, _data) = playing(BREAKER, BLOCK, "", PHONE);
        let events = match way {
            0 => vec![touch(0, Down, THUMB), touch(0, Up, THUMB)],
            1 => vec![touch(0, Down, THUMB), touch(1, Down, OTHER_THUMB)],
            _ => vec![touch(0, Down, player.place_of("fire"))],
        };
        assert_has(&trace_of(&mut player, &events, 0.05), &["served"]);
    }
}

#[test]
fn a_tap_on_an_upgrade_takes_that_one() {
    for (x, index) in [(60.0, 0), (580.0, 2)] {
        let (mut player, _data) = playing(BREAKER, BLOCK, "[settings]\noffer = 1", PHONE);
        player.wait(2.0);
        assert_has(&player.reading(), &["Tap an upgrade"]);
        save_picture(&mut player, "touch-offer");
        let (mut by_mouse, _data) = playing(BREAKER, BLOCK, "[settings]\noffer = 1", PHONE);
        by_mouse.send(&[Event::PointerMoved(Vec2::ZERO)]);
        by_mouse.send(&[Event::PointerMoved(pixel_of(&by_mouse, vec2(x, 200.0)))]);
        by_mouse.wait(1.0);
        by_mouse.keys(&[Key::SPACE]);

        let card = pixel_of(&player, vec2(x, 200.0));
        player.send(&[touch(0, Down, card), touch(0, Up, card)]);
        let owned = |player: &Player| player.simulation().next_start().carried;
        assert!(!player.reading().contains("Tap an upgrade"));
        assert_eq!(owned(&player), owned(&by_mouse), "card {index}");
    }
}

#[test]
fn the_ship_fires_while_it_is_dragged_and_a_second_finger_bombs() {
    let (mut player, _data) = playing(UFO, HARMLESS, "[settings]\nbombs = 2", PHONE);
    let start = place(&player, UFO);
    assert!(!trace_of(&mut player, &[], 0.5).contains("shot_fired"));
    let drag = [touch(0, Down, THUMB), touch(0, Moved, THUMB + vec2(60.0, -60.0))];
    assert_has(&trace_of(&mut player, &drag, 0.6), &["shot_fired"]);
    let goal = start + 1.5 * vec2(60.0, -60.0) / zoom(&player);
    assert!(place(&player, UFO).distance(goal) < 0.2);

    let bomb = touch(1, Down, player.place_of("bomb"));
    assert_has(&trace_of(&mut player, &[bomb], 0.5), &["bomb_used", "shot_fired"]);
    player.send(&[touch(0, Up, THUMB)]);
    assert!(!trace_of(&mut player, &[], 0.5).contains("shot_fired"), "an abductor waits for that");
}

#[test]
fn a_game_that_follows_the_mouse_is_dragged_with_no_word_of_touch() {
    assert_eq!(PARTY.touch_scheme(), TouchScheme::Drag);
    let (mut player, _data) = playing(PARTY, "", "", PHONE);
    player.send(&[touch(0, Down, THUMB), touch(0, Moved, THUMB + vec2(0.0, 40.0))]);
    player.tap_on("fire");
    let party = player.simulation().inspect(|party: &Party, _| party.clone()).unwrap();
    assert!(party.places[0].distance(START + vec2(0.0, 60.0) / zoom(&player)) < 0.2);
    assert_eq!(party.shots, [1]);
    player.tap_on("give up");
    assert_eq!(player.simulation().tally().outcome(), Some(Outcome::Lost));
}

#[test]
fn any_other_game_with_directions_has_a_stick_and_buttons_at_once() {
    let (mut player, _data) = playing(STICK_GAME, "", "", PHONE);
    let fire = touch(1, Down, player.place_of("fire"));
    player.send(&[touch(0, Down, OTHER_THUMB), fire]);
    assert_eq!(input(&player), Input::default().holding(Action::FIRE));

    player.send(&[touch(0, Moved, OTHER_THUMB + vec2(400.0, 90.0))]);
    assert_eq!(input(&player), Input::default().holding(Action::FIRE).holding(Action::RIGHT));
    save_picture(&mut player, "touch-stick");
    player.send(&[touch(0, Moved, OTHER_THUMB + vec2(200.0, -30.0)), touch(1, Cancelled, THUMB)]);
    assert_eq!(input(&player), Input::default().holding(Action::LEFT).holding(Action::UP));

    player.send(&[touch(0, Up, THUMB), touch(2, Down, pixel_of(&player, vec2(400.0, 100.0)))]);
    assert_eq!(input(&player).mouse(), Some(vec2(400.0, 100.0)));
    assert!(input(&player).button_held(MouseButton::Left));
    player.send(&[touch(2, Up, THUMB)]);
    assert_eq!(input(&player), Input::default());
}

#[test]
fn a_card_game_is_tapped_and_nothing_stays_hovered() {
    let (mut player, _data) = playing(CARDS, "", "", PHONE);
    player.tap(pixel_of(&player, card_area(2).center()));
    let cards = player.simulation().inspect(|cards: &Cards, _| cards.clone()).unwrap();
    assert_eq!((cards.deck, cards.releases, cards.mouse), (vec![2], 1, None));
    player.tap(vec2(PHONE.x as f32 - 60.0, 50.0));
    assert_eq!(player.shell.screen(), Showing::Pause);
}

#[test]
fn a_pause_lets_go_and_a_thumb_that_stayed_down_steers_again() {
    for size in [PHONE, UPRIGHT_PHONE] {
        let (mut player, _data) = playing(UFO, HARMLESS, "", size);
        let thumb = size.as_vec2() * 0.8;
        player.send(&[touch(0, Down, thumb), touch(1, Down, player.place_of("focus"))]);
        player.tap(pause_button(&player));
        assert_eq!(player.shell.screen(), Showing::Pause);
        player.send(&[touch(1, Up, thumb)]);
        player.wait(0.3);
        player.tap_on("Resume");
        assert!(!trace_of(&mut player, &[], 0.5).contains("shot_fired"));
        assert_eq!(place(&player, UFO).x, 320.0, "the tap on the menu does not steer");

        let moves = [1.0, 100.0].map(|x| touch(0, Moved, thumb - vec2(x, 0.0)));
        assert_has(&trace_of(&mut player, &moves, 0.3), &["shot_fired"]);
        assert!(place(&player, UFO).x < 320.0 - 70.0, "at full speed, with no focus");
    }
}

#[test]
fn the_controls_come_with_a_touch_and_go_with_any_other_device() {
    let (mut player, _data) = playing(UFO, HARMLESS, "", PHONE);
    let pad = Event::Pad { pad: 0, input: PadInput::Back, strength: 1.0 };
    for other in [Event::key(Key::Q, true), Event::PointerMoved(vec2(5.0, 5.0)), pad] {
        player.send(&[touch(0, Down, THUMB)]);
        assert_has(&player.reading(), &["bomb\n"]);
        assert!(!player.reading().contains("Controls") && !player.reading().contains("Esc"));
        player.send(&[other]);
        assert_has(&player.reading(), &["Controls", "Esc"]);
        assert!(!player.reading().contains("bomb\n"));
        assert!(!trace_of(&mut player, &[], 0.5).contains("shot_fired"));
    }
}

#[test]
fn a_partners_gamepad_leaves_the_controls_on_the_screen() {
    let data = tempdir().unwrap();
    let mut player = Player::new(PARTY, data.path()).on_phone(PHONE);
    player.tap_on("Players");
    player.buttons(&[PadInput::South]);
    player.tap(Vec2::ZERO);
    for words in ["Touch · tap here", "Done", "New game", "normal"] {
        player.tap_on(words);
    }
    player.buttons(&[PadInput::South]);
    player.tap_on("fire");
    player.tap_on("fire");
    let shots = player.simulation().inspect(|party: &Party, _| party.shots.clone());
    assert_eq!(shots.unwrap(), [1, 2]);
}

#[test]
fn the_hints_speak_of_touch_and_dragging_learns_to_move() {
    let (mut player, _data) = playing(UFO, HARMLESS, "", PHONE);
    player.wait(2.2);
    assert_has(&player.reading(), &["Drag\nMove\n"]);
    player.frame(&[touch(0, Down, THUMB)]);
    for x in [1.0, 200.0, -200.0] {
        player.frame(&[touch(0, Moved, THUMB + vec2(x, 0.0))]);
    }
    player.wait(0.6);
    assert_has(&player.reading(), &["Touch\nHold to fire\n"]);
}

#[test]
fn a_finger_on_rewind_winds_time_back() {
    let (mut player, _data) = playing(BREAKER, BLOCK, "", PHONE);
    player.tap(pause_button(&player));
    player.wait(0.3);
    player.tap_on("Practice mode");
    player.wait(2.0);
    let tick = |player: &Player| player.simulation().clock().ticks();
    let before = tick(&player);
    player.send(&[touch(0, Down, player.place_of("Rewind"))]);
    player.wait(0.5);
    let wound_back = tick(&player);
    player.send(&[touch(0, Up, THUMB)]);
    player.wait(0.5);
    assert!(wound_back < before - 60 && tick(&player) > wound_back);
}

/// The sizes are those of phones and a tablet, with and without a browser's bars.
#[test]
fn the_field_is_large_and_no_button_or_text_of_the_panels_is_on_it() {
    let wide = [uvec2(844, 390), uvec2(844, 340), uvec2(667, 375), uvec2(1180, 820)];
    let tall = [uvec2(390, 844), uvec2(390, 664), uvec2(360, 560)];
    for (game, file) in [(BREAKER, "03"), (UFO, "02")] {
        let folder = tama_tests::in_repository(&format!("assets/{}/levels", game.name()));
        let mut files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let level =
            files.find(|path| path.file_name().unwrap().to_str().unwrap().starts_with(file));
        let data = tempdir().unwrap();
        let mut player = playing_file(game, data.path(), &level.unwrap(), PHONE);
        player.wait(2.5);
        for points in wide.into_iter().chain(tall) {
            player.host.canvas.reset(points * 2);
            player.frame(&[]);
            save_picture(&mut player, &format!("touch-{}-{}x{}", game.name(), points.x, points.y));
            let window = player.host.canvas.bounds();
            let field = player.shell.stage().unwrap().field_pixels(window);
            if points.y > points.x {
                assert!(field.size().x > 0.97 * window.size().x && field.min.y < 12.0);
            } else {
                assert!(field.size().x > 0.52 * window.size().x, "{points}");
            }
            let buttons = game.actions().iter().map(|action| action.name());
            let reading = player.reading();
            let shown = buttons.filter(|name| reading.lines().any(|line| line == *name));
            let shown: Vec<_> = shown.chain(["Score", "Lives", "Chain"]).collect();
            assert_eq!(shown.len(), 5);
            for words in shown {
                let around = Rect::centered(player.place_of(words), Vec2::splat(48.0));
                assert!(!field.touches(around), "{words} at {points}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn whatever_the_fingers_did_nothing_is_held_once_they_have_gone(
        steps in prop::collection::vec((0..12_u32, 0..4_usize, -50.0..1750.0_f32, 140.0..800.0_f32), 200),
    ) {
        let (mut player, _data) = playing(STICK_GAME, "", "", PHONE);
        player.frame(&[touch(0, Down, OTHER_THUMB), touch(0, Moved, Vec2::NAN)]);
        for (finger, phase, x, y) in steps {
            player.frame(&[touch(finger, [Down, Moved, Moved, Up][phase], vec2(x, y))]);
        }
        player.send(&(0..12).map(|finger| touch(finger, Cancelled, THUMB)).collect::<Vec<_>>());
        prop_assert_eq!(input(&player), Input::default());
    }
}

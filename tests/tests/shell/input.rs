//! The faults of time and of input that need no real window.

use std::sync::Arc;

use tama_engine::audio::Audio;
use tama_engine::collision::{Body, ShapeKind};
use tama_engine::input::{Action, Controls, Event, Input, Key, MouseButton};
use tama_engine::play::Stage;
use tama_engine::shell::Showing;
use tama_engine::sim::{Clock, Setup, Simulation};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::{Host, Rect, Vec2, uvec2, vec2};
use tama_tests::{BREAKER, Player, Record, UFO, campaign};
use tempfile::tempdir;

use crate::endless_rally;

fn paddle_x(player: &Player) -> f32 {
    let bodies = player.simulation().world().read_storage::<Body>();
    let is_paddle =
        |body: &&Body| body.shape.kind() == ShapeKind::Rect && body.shape.size().y == 14.0;
    bodies.join().find(is_paddle).unwrap().center().x
}

#[test]
fn the_same_input_gives_the_same_state_at_any_frame_rate() {
    for game in [BREAKER, UFO] {
        let (level, view) = (Arc::new(campaign(game).remove(1)), game.load().unwrap());
        let mut script = |world: &World| {
            let tick = world.fetch::<Clock>().ticks();
            Input::default()
                .steering(Action::LEFT, Action::RIGHT, (tick / 50 % 3) as f32 - 1.0)
                .pushing(Action::FIRE, (tick / 7 % 2) as f32)
        };
        let mut headless = Simulation::new(game, &level, Setup::new(5));
        assert_eq!(headless.play(&mut script, 600), None);
        for rate in [30, 60, 144, 240] {
            let mut stage = Stage::new(game, Arc::clone(&level), Setup::new(5));
            stage.update(0.001, &mut script, &view, &mut Audio::silent());
            (0..5 * rate).for_each(|_| {
                stage.update(1.0 / rate as f32, &mut script, &view, &mut Audio::silent())
            });
            assert_eq!(stage.simulation().state_hash(), headless.state_hash(), "at {rate} fps");
        }
    }
}

#[test]
fn a_stall_leaves_no_backlog_and_an_empty_frame_no_nan() {
    let data = tempdir().unwrap();
    let mut player = Player::in_level(BREAKER, data.path(), &endless_rally(data.path()));
    let mut ticks_in = |seconds| {
        let before = player.simulation().clock().ticks();
        player.host.step(&mut player.shell, &[], seconds);
        player.simulation().clock().ticks() - before
    };
    assert_eq!(
        [5.0, 0.0, -1.0, f32::NAN, f32::INFINITY, 1.0 / 60.0].map(&mut ticks_in),
        [12, 0, 0, 0, 0, 2]
    );
    assert_eq!(paddle_x(&player), 320.0);
}

#[test]
fn a_tap_between_two_ticks_is_exactly_one_shot() {
    let (mut record, mut controls) =
        (Record::new(UFO, &campaign(UFO)[0], Setup::new(0)), Controls::new(UFO.actions()));
    [true, false].into_iter().for_each(|down| controls.handle(&Event::key(Key::SPACE, down)));
    assert_eq!(record.play(240, |_| controls.next_tick(|at| at)).all("shot_fired").len(), 1);
}

#[test]
fn losing_the_focus_pauses_releases_the_keys_and_frees_the_mouse() {
    let data = tempdir().unwrap();
    let mut player = Player::in_level(BREAKER, data.path(), &endless_rally(data.path()));
    player.send(&[Event::key(Key::LEFT, true)]);
    player.send(&[Event::Focus(false)]);
    let x = paddle_x(&player);
    assert!(x < 320.0 && player.shell.screen() == Showing::Pause);
    player.keys(&[Key::ENTER]);
    player.wait(1.0);
    assert_eq!((player.shell.screen(), paddle_x(&player)), (Showing::Play, x));

    player.send(&[vec2(500.0, 400.0), vec2(780.0, 400.0)].map(Event::PointerMoved));
    assert!(player.host.is_pointer_confined() && paddle_x(&player) == 420.0);
    player.send(&[Event::Focus(false)]);
    assert!(!player.host.is_pointer_confined());
    // The click on Resume is far from where the mouse was.
    player.click(vec2(480.0, 283.0));
    player.wait(1.0);
    assert_eq!((player.shell.screen(), paddle_x(&player)), (Showing::Play, 420.0));
}

#[test]
fn movement_follows_the_keys_position_whatever_its_letter() {
    let mut controls = Controls::new(Action::STANDARD);
    controls.handle(&Event::Key { key: Key::Q, letter: Some('a'), down: true, repeat: false });
    assert!(!controls.next_tick(|at| at).held(Action::LEFT));
    controls.handle(&Event::Key { key: Key::A, letter: Some('q'), down: true, repeat: false });
    assert!(controls.next_tick(|at| at).held(Action::LEFT));
}

#[test]
fn the_pointer_maps_rightly_in_any_window() {
    let data = tempdir().unwrap();
    for size in [uvec2(1280, 720), uvec2(2560, 1440), uvec2(700, 1200), uvec2(3000, 500)] {
        let mut player = Player::in_level(BREAKER, data.path(), &endless_rally(data.path()));
        player.host = Host::new(size, Audio::silent());
        let (middle, scale) =
            (size.as_vec2() / 2.0, (size.as_vec2() / vec2(1280.0, 720.0)).min_element());
        // The field is 1.4 units of the page to a pixel of the level.
        player.send(&[Vec2::ZERO, middle + Vec2::X * 140.0 * scale].map(Event::PointerMoved));
        assert!((paddle_x(&player) - 420.0).abs() < 0.1, "{size}");
        assert_eq!(
            player
                .shell
                .stage()
                .unwrap()
                .camera(Rect::new(Vec2::ZERO, size.as_vec2()))
                .to_canvas(vec2(320.0, 240.0))
                .round(),
            middle
        );

        player.send(&[Event::Mouse { button: MouseButton::Middle, down: true }]);
        player.click(middle + vec2(-170.0, 131.0) * scale);
        assert_eq!(player.shell.screen(), Showing::Title, "{size}");
    }
}

//! Recordings: winding back in practice, and watching a level again.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use tama_engine::input::{Action, Event, Input, Key, MouseButton, PadInput};
use tama_engine::play::Recording;
use tama_engine::shell::Showing;
use tama_engine::sim::{Outcome, Setup, Simulation};
use tama_engine::vec2;
use tama_tests::{BREAKER, Player, UFO, assert_has, campaign, level_text, seeded};
use tempfile::tempdir;

use crate::{lose_until_a_screen, quick_win, write};

fn tick(player: &Player) -> u32 {
    player.simulation().clock().ticks()
}

fn hold(player: &mut Player, key: Key, seconds: f32) {
    player.frame(&[Event::key(key, true)]);
    player.wait(seconds);
    player.frame(&[Event::key(key, false)]);
}

fn practising(data: &Path) -> Player {
    let mut player = Player::new(BREAKER, data);
    for words in ["Levels", "Practice: off", "Campaign", "First Wall"] {
        player.click_on(words);
    }
    player
}

#[derive(Clone, Debug)]
enum Step {
    Play { ticks: u32, action: usize },
    Seek { share: f32, budget: u32 },
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        (1..700_u32, 0..5_usize).prop_map(|(ticks, action)| Step::Play { ticks, action }),
        (0.0..1.1_f32, 1..900_u32).prop_map(|(share, budget)| Step::Seek { share, budget }),
    ]
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_seek_gives_the_moment_as_it_was_last_played(
        steps in proptest::collection::vec(step(), 1..16),
        is_shooter: bool,
    ) {
        let game = if is_shooter { UFO } else { BREAKER };
        let level = Arc::new(campaign(game).swap_remove(1));
        let mut recording = Recording::new(game, level, Setup::new(3).with_players(2).into());
        let mut stage = recording.stage();
        let simulation: &mut Simulation = stage.simulation_mut();
        let mut hashes = BTreeMap::from([(0, simulation.state_hash())]);
        for step in steps {
            match step {
                Step::Play { ticks, action } => {
                    let inputs = [action, (action + 1) % 5]
                        .map(|index| Input::default().holding(Action::STANDARD[index]));
                    for _ in 0..ticks {
                        if simulation.tally().outcome().is_some() {
                            break;
                        }
                        hashes.split_off(&(simulation.clock().ticks() + 1));
                        for (player, input) in inputs.into_iter().enumerate() {
                            recording.record(simulation.world(), player, input);
                        }
                        simulation.tick_all(&inputs);
                        if simulation.clock().ticks().is_multiple_of(7) {
                            hashes.insert(simulation.clock().ticks(), simulation.state_hash());
                        }
                    }
                }
                Step::Seek { share, budget } => {
                    let wanted = (recording.ticks() as f32 * share) as u32;
                    let (&goal, &hash) = hashes.range(..=wanted).next_back().unwrap();
                    while !recording.seek(simulation, goal, budget) {}
                    prop_assert_eq!(simulation.clock().ticks(), goal);
                    prop_assert_eq!(simulation.state_hash(), hash);
                }
            }
        }
    }
}

#[test]
fn time_goes_back_a_little_in_each_frame_through_the_moments_that_were_played() {
    let data = tempdir().unwrap();
    let mut player = practising(data.path());
    player.keys(&[Key::SPACE]);
    let mut played = BTreeMap::new();
    for frame in 0..240_u16 {
        player.frame(&[Event::PointerMoved(vec2(500.0 + f32::from(frame), 600.0))]);
        played.insert(tick(&player), player.simulation().state_hash());
    }

    let mut compared = 0;
    player.frame(&[Event::Pad { pad: 0, input: PadInput::North, strength: 1.0 }]);
    for _ in 0..100 {
        let before = tick(&player);
        player.frame(&[]);
        assert!((2..=8).contains(&(before - tick(&player))), "{before} to {}", tick(&player));
        if let Some(hash) = played.get(&tick(&player)) {
            assert_eq!(player.simulation().state_hash(), *hash);
            compared += 1;
        }
    }
    assert!(compared > 20);
    player.wait(3.0);
    assert_eq!(tick(&player), 0);

    // A button that is let go in another window does not stay held.
    player.send(&[Event::Focus(false)]);
    player.keys(&[Key::ESCAPE]);
    player.wait(0.5);
    assert!(tick(&player) > 0);
}

#[test]
fn a_lost_level_waits_to_be_wound_back_and_practice_leaves_no_record() {
    let data = tempdir().unwrap();
    let mut player = practising(data.path());
    player.frame(&[Event::key(Key::LEFT, true)]);
    while player.simulation().tally().outcome().is_none() {
        player.keys(&[Key::SPACE]);
    }
    assert_eq!(player.simulation().tally().outcome(), Some(Outcome::Lost));
    player.wait(3.0);
    assert_has(&player.reading(), &["Hold to rewind", "Unranked"]);
    hold(&mut player, Key::R, 1.0);
    assert_eq!(player.simulation().tally().outcome(), None);
    assert_eq!(player.simulation().tally().lives(), 1);

    player.shell.play(&quick_win(data.path(), "a.toml", "Quick")).unwrap();
    player.send(&[Event::key(Key::ESCAPE, true)]);
    player.wait(0.3);
    player.click_on("Practice mode");
    player.wait_for(Showing::Results);
    player.click_on("Finish");
    for file in ["progress.toml", "scores.toml", "paces.toml"] {
        assert!(!data.path().join("breaker").join(file).exists(), "{file}");
    }
}

#[test]
fn a_ranked_game_cannot_be_wound_back_and_practising_it_leaves_its_save() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.click_on("New game");
    player.click_on("normal");
    hold(&mut player, Key::R, 1.0);
    assert!(tick(&player) > 120);

    let saved = || std::fs::read_to_string(data.path().join("breaker/progress.toml")).unwrap();
    let before = saved();
    player.keys(&[Key::ESCAPE, Key::RIGHT, Key::DOWN, Key::DOWN, Key::ENTER]);
    assert_has(&player.reading(), &["Unranked"]);
    player.frame(&[Event::key(Key::LEFT, true)]);
    while player.simulation().tally().lives() == 3 {
        player.keys(&[Key::SPACE]);
    }
    assert_eq!(saved(), before);
}

#[test]
fn a_key_that_is_bound_to_an_action_does_not_wind_back() {
    let data = tempdir().unwrap();
    write(data.path(), "breaker/settings.toml", "format = 2\n[controls.alone]\nfire = ['R']");
    let mut player = practising(data.path());
    hold(&mut player, Key::R, 1.0);
    assert!(tick(&player) > 120);
    hold(&mut player, Key::BACKSPACE, 2.0);
    assert!(tick(&player) < 10);
}

#[test]
fn a_level_is_watched_again_to_the_same_end_with_pause_scrubbing_and_slow_motion() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.click_on("New game");
    player.click_on("normal");
    lose_until_a_screen(&mut player);
    let screen = player.shell.screen();
    let end = tick(&player);
    let hash = player.simulation().state_hash();

    player.click_on("Watch it again");
    assert_eq!(player.shell.screen(), Showing::Replay);
    let ticks_in_a_second = |player: &mut Player| {
        let before = tick(player);
        player.wait(1.0);
        tick(player) - before
    };
    assert!(ticks_in_a_second(&mut player).abs_diff(120) <= 1);
    player.click_on("Speed 100%");
    player.click_on("Speed 50%");
    assert!(ticks_in_a_second(&mut player).abs_diff(30) <= 1);
    player.click_on("Pause");
    assert_eq!(ticks_in_a_second(&mut player), 0);

    player.click(vec2(640.0, 628.0));
    assert!(tick(&player).abs_diff(end / 2) <= 1);
    let middle = tick(&player);
    player.keys(&[Key::LEFT]);
    assert_eq!(tick(&player), middle - 12);

    player.keys(&[Key::ENTER]);
    player.click_on("Speed 25%");
    player.click_on("Speed 10%");
    player.wait(end as f32 / 480.0 + 3.0);
    assert_eq!((tick(&player), player.simulation().state_hash()), (end, hash));
    player.keys(&[Key::ESCAPE]);
    assert_eq!(player.shell.screen(), screen);
}

#[test]
fn the_stage_before_can_be_watched_once_the_shooter_has_flown_on() {
    let data = tempdir().unwrap();
    for name in ["First", "Second"] {
        let text = level_text(UFO, "{ kind = 'invader', x = 320, y = 300, fire = 'none' }", "");
        write(data.path(), &format!("pack/{name}.toml"), text.replace("Test", name));
    }
    let mut player = Player::in_level(UFO, data.path(), &data.path().join("pack"));
    player.frame(&[Event::key(Key::SPACE, true)]);
    while player.level_name() == "First" {
        player.frame(&[]);
    }
    player.send(&[Event::key(Key::SPACE, false)]);
    player.wait(0.6);
    player.keys(&[Key::ESCAPE]);
    player.wait(0.3);
    let paused_at = tick(&player);
    player.click_on("Watch it again");
    assert_eq!(player.level_name(), "First");
    player.click_on("The latest");
    player.wait(2.0);
    assert_eq!((player.level_name(), tick(&player)), ("Second", paused_at));
}

#[test]
fn the_mouse_winds_back_on_the_prompt_and_only_there() {
    let data = tempdir().unwrap();
    let mut player = practising(data.path());
    player.wait(1.0);
    let mut ticks_gained_holding = |at| {
        let before = tick(&player);
        let button = |down| Event::Mouse { button: MouseButton::Left, down };
        player.frame(&[Event::PointerMoved(at), button(true)]);
        player.wait(0.5);
        player.frame(&[button(false)]);
        i64::from(tick(&player)) - i64::from(before)
    };
    assert!(ticks_gained_holding(vec2(640.0, 670.0)) > 50);
    assert!(ticks_gained_holding(vec2(90.0, 670.0)) < -50);
}

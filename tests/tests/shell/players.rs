//! Joining and leaving, and what is kept for each number of players.

use std::path::Path;

use tama_engine::input::{Event, Key, PadInput};
use tama_engine::shell::Showing;
use tama_engine::{Vec2, vec2};
use tama_tests::{Player, in_repository};
use tempfile::tempdir;

use crate::games::party::{PARTY, Party, START};
use crate::{choose, has_notice, picture, table, write};

const JOIN_LEFT: Key = Key::LEFT_SHIFT;
const JOIN_RIGHT: Key = Key::RIGHT_SHIFT;
const JOIN_MOUSE: Vec2 = vec2(784.0, 544.0);
const DONE: Vec2 = vec2(180.0, 675.0);

fn party(player: &Player) -> Party {
    player.simulation().inspect(|party: &Party, _| party.clone()).unwrap()
}

/// The button on a seat's card.
fn seat_button(seat: u8) -> Vec2 {
    vec2(208.0 + 288.0 * f32::from(seat), 412.0)
}

fn at_players_screen(data: &Path) -> Player {
    let mut player = Player::new(PARTY, data);
    choose(&mut player, 1);
    assert_eq!(player.shell.screen(), Showing::Players);
    player
}

fn leave_and_start(player: &mut Player) {
    player.keys(&[Key::ESCAPE, Key::UP, Key::ENTER, Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Play);
}

fn two_at_the_keyboard(data: &Path) -> Player {
    let mut player = at_players_screen(data);
    player.keys(&[JOIN_LEFT, JOIN_RIGHT]);
    leave_and_start(&mut player);
    player
}

fn pause_and_open_players(player: &mut Player) {
    player.keys(&[Key::ESCAPE]);
    choose(player, 2);
    assert_eq!(player.shell.screen(), Showing::Players);
}

fn win_and_go_on(player: &mut Player) {
    player.keys(&[Key::SPACE; 5]);
    player.wait_for(Showing::Results);
    player.keys(&[Key::ENTER]);
}

#[test]
fn somebody_alone_has_every_device_whether_they_joined_or_not() {
    for keys in [&[][..], &[JOIN_RIGHT], &[JOIN_LEFT, JOIN_RIGHT, JOIN_LEFT]] {
        let data = tempdir().unwrap();
        let mut player = at_players_screen(data.path());
        player.keys(keys);
        leave_and_start(&mut player);
        player.keys(&[Key::SPACE]);
        player.buttons_on(5, &[PadInput::South]);
        player.click(vec2(600.0, 400.0));
        assert_eq!(party(&player).shots, [3]);
    }
}

#[test]
fn two_share_the_keyboard() {
    let data = tempdir().unwrap();
    let mut player = two_at_the_keyboard(data.path());
    player.keys(&[Key::SPACE, Key::ENTER, Key::ENTER]);
    player.buttons(&[PadInput::South]);
    player.send(&[Event::key(Key::A, true), Event::key(Key::UP, true)]);
    let Party { shots, places } = party(&player);
    assert_eq!(shots, [1, 2]);
    assert_eq!([0, 1].map(|seat| (places[seat] - START).normalize()), [Vec2::NEG_X, Vec2::NEG_Y]);
}

#[test]
fn pads_alone_join_leave_and_play() {
    use PadInput::{Down, South, Up, West};
    let data = tempdir().unwrap();
    let mut player = Player::new(PARTY, data.path());
    player.buttons_on(7, &[Down, South, South]);
    player.buttons_on(8, &[South]);
    player.buttons_on(9, &[South]);
    player.buttons_on(8, &[West]);
    assert_eq!(player.shell.screen(), Showing::Players, "joining chooses nothing");
    player.buttons_on(7, &[South, Up, South, South]);
    for pad in [7, 8, 9, 9] {
        player.buttons_on(pad, &[South]);
    }
    assert_eq!(party(&player).shots, [1, 2]);
}

#[test]
fn the_mouse_alone_joins_and_seats_a_bot() {
    let data = tempdir().unwrap();
    let mut player = Player::new(PARTY, data.path());
    let new_game = vec2(262.0, 292.0);
    let clicks = [vec2(262.0, 342.0), JOIN_MOUSE, seat_button(1), seat_button(3), seat_button(1)];
    for at in clicks.into_iter().chain([DONE, new_game, vec2(640.0, 360.0)]) {
        player.click(at);
    }
    player.wait(1.0);
    player.click(vec2(500.0, 360.0));
    let Party { shots, places } = party(&player);
    assert_eq!(shots, [1, 0]);
    assert!(places[0] == vec2(220.0, 240.0) && places[1].x > START.x + 10.0, "{places:?}");
}

#[test]
fn four_play_and_a_fifth_finds_no_seat() {
    let data = tempdir().unwrap();
    let mut player = at_players_screen(data.path());
    player.click(JOIN_MOUSE);
    player.keys(&[JOIN_RIGHT]);
    for pad in [1, 2, 3] {
        player.buttons_on(pad, &[PadInput::West]);
    }
    leave_and_start(&mut player);
    player.click(vec2(500.0, 360.0));
    // Alone at the keyboard, the second player has all of it.
    player.keys(&[Key::SPACE]);
    for pad in [2, 2, 3] {
        player.buttons_on(pad, &[PadInput::South]);
    }
    let Party { shots, places } = party(&player);
    assert_eq!((shots, places[1]), (vec![1, 1, 0, 2], START));
}

#[test]
fn a_change_in_the_pause_menu_applies_from_the_next_level_or_restarts_this_one() {
    let data = tempdir().unwrap();
    let mut player = two_at_the_keyboard(data.path());
    pause_and_open_players(&mut player);
    player.buttons_on(4, &[PadInput::South]);
    player.keys(&[Key::ESCAPE, Key::ESCAPE]);
    player.buttons_on(4, &[PadInput::South]);
    assert_eq!(party(&player).shots, [0, 0]);
    win_and_go_on(&mut player);
    player.buttons_on(4, &[PadInput::South]);
    assert_eq!(party(&player).shots, [0, 0, 1]);

    // The others keep their numbers until the level starts again.
    pause_and_open_players(&mut player);
    player.keys(&[JOIN_LEFT, Key::ESCAPE, Key::ESCAPE]);
    player.buttons_on(4, &[PadInput::South]);
    assert_eq!(party(&player).shots, [0, 0, 2]);
    pause_and_open_players(&mut player);
    player.keys(&[Key::RIGHT, Key::ENTER]);
    player.buttons_on(4, &[PadInput::South]);
    assert_eq!(party(&player).shots, [0, 1]);
}

fn keyboard_and_pad(data: &Path, pad: u32) -> Player {
    let mut player = at_players_screen(data);
    player.keys(&[JOIN_LEFT]);
    player.buttons_on(pad, &[PadInput::South]);
    leave_and_start(&mut player);
    player
}

#[test]
fn unplugging_a_seated_pad_pauses_and_the_next_pad_takes_its_seat() {
    let data = tempdir().unwrap();
    let mut player = keyboard_and_pad(data.path(), 4);
    player.send(&[Event::PadRemoved(9)]);
    assert_eq!(player.shell.screen(), Showing::Play);
    player.send(&[Event::PadRemoved(4)]);
    assert_eq!(player.shell.screen(), Showing::Pause);
    player.buttons_on(5, &[PadInput::South]);
    assert!(player.shell.screen() == Showing::Pause && has_notice(&mut player));
    player.buttons_on(5, &[PadInput::South, PadInput::South]);
    assert_eq!((player.shell.screen(), party(&player).shots), (Showing::Play, vec![0, 1]));
}

#[test]
fn the_next_level_asks_about_a_pad_that_is_still_unplugged() {
    let data = tempdir().unwrap();
    let mut player = keyboard_and_pad(data.path(), 4);
    player.send(&[Event::PadRemoved(4)]);
    player.keys(&[Key::ENTER]);
    win_and_go_on(&mut player);
    assert_eq!(player.shell.screen(), Showing::Players);
    player.keys(&[Key::ENTER]);
    assert_eq!((player.shell.screen(), party(&player).shots), (Showing::Play, vec![0]));
}

#[test]
fn a_skipped_level_is_not_resumed_by_going_back_from_that_question() {
    let data = tempdir().unwrap();
    let mut player = keyboard_and_pad(data.path(), 4);
    player.send(&[Event::PadRemoved(4)]);
    player.keys(&[Key::UP, Key::UP, Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Players);
    player.keys(&[Key::ESCAPE]);
    assert!(player.shell.screen() == Showing::Title && player.shell.stage().is_none());
}

#[test]
fn each_half_is_rebound_for_itself_and_gives_up_a_key_that_the_other_takes() {
    let data = tempdir().unwrap();
    let mut player = two_at_the_keyboard(data.path());
    player.keys(&[Key::ESCAPE]);
    choose(&mut player, 5);
    choose(&mut player, 8);
    assert_eq!(player.shell.screen(), Showing::Controls);
    // The second player's "left" becomes Space, which was the first player's "fire".
    player.keys(&[Key::RIGHT, Key::DOWN, Key::ENTER, Key::SPACE]);
    let expected = "[keyboard-right]\nleft = ['Space']\n[keyboard-left]\nfire = ['Left']";
    let saved = || table(data.path(), "party/settings.toml").remove("controls");
    assert_eq!(saved(), Some(expected.parse::<toml::Table>().unwrap().into()));

    player.keys(&[Key::ESCAPE, Key::ESCAPE, Key::ESCAPE, Key::LEFT, Key::SPACE]);
    let Party { shots, places } = party(&player);
    assert!(shots == [1, 0] && places[1].x < START.x, "{shots:?}, {places:?}");

    player.keys(&[Key::ESCAPE]);
    choose(&mut player, 5);
    choose(&mut player, 8);
    player.click(vec2(1100.0, 675.0));
    assert_eq!(saved(), None, "the first player's defaults take Space back");
}

#[test]
fn continue_asks_for_the_players_that_the_game_had() {
    let data = tempdir().unwrap();
    win_and_go_on(&mut two_at_the_keyboard(data.path()));
    let mut player = Player::new(PARTY, data.path());
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Players);
    player.buttons_on(0, &[PadInput::South]);
    player.keys(&[JOIN_LEFT, Key::ENTER]);
    assert_eq!((player.simulation().players(), player.simulation().tally().score()), (2, 500));

    // With them all there, it does not ask.
    player.keys(&[Key::ESCAPE, Key::UP, Key::ENTER, Key::ENTER]);
    assert_eq!((player.shell.screen(), player.simulation().players()), (Showing::Play, 2));
}

#[test]
fn continue_keeps_its_players_after_a_game_over() {
    let data = tempdir().unwrap();
    let mut player = two_at_the_keyboard(data.path());
    win_and_go_on(&mut player);
    player.keys(&[Key::G]);
    player.wait_for(Showing::End);
    player.keys(&[Key::ESCAPE]);
    assert_eq!(player.shell.screen(), Showing::Title);
    player.keys(&[Key::ENTER]);
    assert_eq!((player.shell.screen(), player.simulation().players()), (Showing::Play, 2));
    drop(player);

    let mut player = Player::new(PARTY, data.path());
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Players);
    player.keys(&[JOIN_LEFT, JOIN_RIGHT, Key::ENTER]);
    assert_eq!((player.simulation().players(), player.simulation().tally().score()), (2, 0));
}

#[test]
fn games_of_different_numbers_are_saved_and_ranked_apart() {
    let data = tempdir().unwrap();
    win_and_go_on(&mut two_at_the_keyboard(data.path()));
    let give_up = |player: &mut Player| {
        player.keys(&[Key::SPACE, Key::G]);
        player.wait_for(Showing::End);
    };
    let mut alone = Player::new(PARTY, data.path());
    choose(&mut alone, 1);
    alone.keys(&[Key::ENTER]);
    give_up(&mut alone);

    // A game that two began stays a game of two, though one finishes it.
    let mut player = Player::new(PARTY, data.path());
    choose(&mut player, 1);
    player.keys(&[Key::ENTER]);
    assert_eq!(player.simulation().players(), 1);
    give_up(&mut player);

    let scores = table(data.path(), "party/scores.toml");
    let top = |table: &toml::Value| {
        (
            table.get("players").and_then(toml::Value::as_integer),
            table["entries"][0]["score"].as_integer(),
        )
    };
    let tops: Vec<_> = scores["tables"].as_array().unwrap().iter().map(top).collect();
    assert_eq!(tops, [(None, Some(100)), (Some(2), Some(600))]);
}

#[test]
fn the_samples_of_several_players_open_whole() {
    let data = tempdir().unwrap();
    let samples = in_repository("tests/data/format-2");
    for file in ["party/settings.toml", "party/progress.toml", "party/scores.toml"] {
        write(data.path(), file, std::fs::read(samples.join(file)).unwrap());
    }
    let mut player = Player::new(PARTY, data.path());
    assert!(!has_notice(&mut player));
    player.keys(&[Key::ENTER, JOIN_RIGHT]);
    player.buttons(&[PadInput::South]);
    player.keys(&[JOIN_LEFT, Key::ENTER, Key::L]);
    player.buttons(&[PadInput::RightStickPress, PadInput::RightStickPress]);
    assert_eq!(party(&player).shots, [1, 2, 0]);
    player.keys(&[Key::G]);
    player.wait_for(Showing::End);

    let entries = &table(data.path(), "party/scores.toml")["tables"][0]["entries"];
    assert_eq!([0, 1].map(|rank| entries[rank]["score"].as_integer()), [Some(9000), Some(1300)]);
    let packs =
        |folder: &Path| table(folder, "party/progress.toml")["packs"]["/levels/mine"].clone();
    assert_eq!(packs(data.path()), packs(&samples));
}

#[test]
fn more_than_two_pages_are_listed_and_the_longest_title_menu_fits() {
    let data = tempdir().unwrap();
    let bookmarks = "[[bookmarks]]\npack = 'endless'\nnumber = 2\n".repeat(3);
    write(data.path(), "party/progress.toml", format!("format = 2\n{bookmarks}"));
    let mut player = Player::new(PARTY, data.path());
    // Esc moves to "Quit", whose frame is then the lowest thing in the accent colour.
    player.keys(&[Key::ESCAPE]);
    player.wait(0.5);
    let accent = player.host.canvas.theme().accent;
    let picture = picture(&mut player);
    let bottom = (0..720).rfind(|y| picture.pixel(tama_engine::uvec2(262, *y)) == accent);
    assert!(bottom.is_some_and(|bottom| (500..700).contains(&bottom)), "{bottom:?}");

    player.click(vec2(350.0, 464.0));
    assert_eq!(player.shell.screen(), Showing::Pages);
    choose(&mut player, 2);
    assert_eq!(player.shell.screen(), Showing::Page);
}

#[test]
fn enter_after_the_mouse_has_joined_goes_on_and_leaves_it_seated() {
    let data = tempdir().unwrap();
    let mut player = at_players_screen(data.path());
    player.keys(&[JOIN_LEFT]);
    player.click(JOIN_MOUSE);
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Title);
    player.keys(&[Key::UP, Key::ENTER, Key::ENTER]);
    assert_eq!(player.simulation().players(), 2);
}

#[test]
fn a_key_that_is_still_held_from_play_does_not_move_the_menu() {
    let data = tempdir().unwrap();
    let mut player = two_at_the_keyboard(data.path());
    let repeat = Event::Key { key: Key::DOWN, letter: None, down: true, repeat: true };
    player.send(&[Event::key(Key::DOWN, true)]);
    player.keys(&[Key::ESCAPE]);
    player.send(&[repeat.clone(), repeat.clone()]);
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Play, "the focus stayed on Resume");

    // Pressed on the screen itself, it repeats.
    player.keys(&[Key::ESCAPE]);
    player.send(&[Event::key(Key::DOWN, true), repeat]);
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Players);
}

//! Which music the shell plays, and when it changes.

use tama_engine::Host;
use tama_engine::audio::{Audio, Mixer};
use tama_engine::game::*;
use tama_tests::{Player, eventually};
use tempfile::tempdir;

use crate::choose;

const SAMPLE_RATE: u32 = 12_000;

/// Firing wins a level.
const JUKEBOX: Cartridge = About::<Jukebox>::new("jukebox")
    .look::<Tunes>()
    .endless(|_, _, _| {})
    .without_difficulty()
    .interludes()
    .cartridge();

#[derive(Clone, Debug)]
struct Jukebox;

impl Rules for Jukebox {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self
    }

    fn tick(&mut self, tick: &mut Tick) {
        if tick.player(0).pressed(Action::FIRE) {
            tick.win();
        }
    }
}

/// The title's is on the left. The levels' is on the right, and is silent after its first second.
struct Tunes {
    title: Music,
    level: Music,
}

impl Look for Tunes {
    type Rules = Jukebox;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        let hum = Tone::new(Wave::Sine, 220.0, 1.0).sustain(1.0);
        let level = Sound::synth(&[hum.pan(1.0), hum.volume(0.0).delay(20.0)]);
        Ok(Self { title: Sound::synth(&[hum.pan(-1.0)]).into(), level: level.into() })
    }

    fn draw(&self, _: &Jukebox, _: &Frame, _: &mut Canvas) {}

    fn music(&self, _: &Level) -> Option<&Music> {
        Some(&self.level)
    }

    fn title_music(&self) -> Option<&Music> {
        Some(&self.title)
    }
}

/// Whether there is sound on the left and on the right, in the next tenth of a second.
fn heard(player: &mut Player, mixer: &mut Mixer) -> [bool; 2] {
    player.wait(0.1);
    player.host.audio.set_effects_volume(0.0);
    let mut samples = [0.0; 2 * SAMPLE_RATE as usize / 10];
    mixer.fill(&mut samples);
    [0, 1].map(|side| samples.iter().skip(side).step_by(2).any(|sample| sample.abs() > 0.005))
}

#[test]
fn the_menus_have_the_title_music_and_a_levels_goes_on_unbroken_into_the_next() {
    let data = tempdir().unwrap();
    let mut player = Player::new(JUKEBOX, data.path());
    let (audio, mut mixer) = Audio::new(SAMPLE_RATE);
    player.host = Host::new(uvec2(1280, 720), audio);
    let mut wait_to_hear = |player: &mut Player, what, sides| {
        eventually(what, || (heard(player, &mut mixer) == sides).then_some(()));
    };
    wait_to_hear(&mut player, "the title's music", [true, false]);
    choose(&mut player, 0);
    wait_to_hear(&mut player, "the level's music alone", [false, true]);
    wait_to_hear(&mut player, "its rest", [false, false]);

    player.keys(&[Key::SPACE]);
    for _ in 0..60 {
        assert_eq!(heard(&mut player, &mut mixer), [false, false]);
    }
    assert_eq!(player.level_name(), "Level 2");

    player.keys(&[Key::ESCAPE, Key::UP, Key::ENTER]);
    eventually("the title's music again", || heard(&mut player, &mut mixer)[0].then_some(()));
}

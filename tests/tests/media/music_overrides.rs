//! Music that changes within a level.

use tama_engine::audio::{Audio, Mixer};
use tama_engine::game::*;
use tama_engine::play::Stage;
use tama_engine::sim::Setup;
use tama_tests::{eventually, idle, level};

use crate::loops::{Mix, RATE};

/// The level's music has one note and then another. The override has a third.
const OPENING: f32 = 200.0;
const LATER: f32 = 400.0;
const OVERRIDE: f32 = 1000.0;

#[derive(Clone, Debug)]
struct Waiting;

impl Rules for Waiting {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self
    }

    fn tick(&mut self, _: &mut Tick) {}
}

struct Band {
    theme: Music,
    overriding: Music,
}

impl Look for Band {
    type Rules = Waiting;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        let note = |hertz, seconds| Tone::new(Wave::Sine, hertz, seconds).sustain(1.0).volume(0.4);
        Ok(Self {
            theme: Sound::synth(&[note(OPENING, 2.0), note(LATER, 5.0).delay(2.0)]).into(),
            overriding: Sound::synth(&[note(OVERRIDE, 9.0)]).into(),
        })
    }

    fn draw(&self, _: &Waiting, _: &Frame, _: &mut Canvas) {}

    fn music(&self, _: &Level) -> Option<&Music> {
        Some(&self.theme)
    }

    fn music_override(&self, _: &Waiting, frame: &Frame) -> Option<&Music> {
        (frame.clock().ticks() == 1).then_some(&self.overriding)
    }
}

const GAME: Cartridge = About::<Waiting>::new("band").look::<Band>().cartridge();

fn is_playing(mixer: &mut Mixer, hertz: f32) -> bool {
    let mix = Mix::of(mixer, 0.05);
    mix.peak() > 0.2 && (mix.hertz() - hertz).abs() <= 40.0
}

#[test]
fn the_music_waits_for_an_override_and_goes_on_from_where_it_was() {
    let view = GAME.load().unwrap();
    let (mut audio, mut mixer) = Audio::new(RATE as u32);
    let mut stage = Stage::new(GAME, level(GAME, "", "").into(), Setup::new(0));
    stage.play_music(&view, &mut audio);
    eventually("the music", || is_playing(&mut mixer, LATER).then_some(()));

    stage.simulation_mut().play(&mut idle, 1);
    stage.play_music(&view, &mut audio);
    eventually("the override", || is_playing(&mut mixer, OVERRIDE).then_some(()));
    // Had the music run on for these seconds, it would be back at its opening.
    Mix::of(&mut mixer, 3.6);
    assert!(is_playing(&mut mixer, OVERRIDE));

    stage.simulation_mut().tick(Input::default());
    stage.play_music(&view, &mut audio);
    Mix::of(&mut mixer, 1.5);
    assert!(is_playing(&mut mixer, LATER));
}

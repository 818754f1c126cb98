//! Loops, mixed into memory and measured.

use std::f32::consts::TAU;

use tama_engine::Host;
use tama_engine::audio::{Audio, Mixer};
use tama_engine::game::*;
use tama_engine::input::Event;
use tama_engine::shell::Showing;
use tama_tests::Player;

pub(crate) const RATE: usize = 48_000;

/// A stretch of the mix.
#[derive(Default)]
pub(crate) struct Mix {
    left: Vec<f32>,
    right: Vec<f32>,
}

impl Mix {
    pub(crate) fn of(mixer: &mut Mixer, seconds: f32) -> Self {
        let mut mix = Self::default();
        mix.add(mixer, seconds);
        mix
    }

    fn add(&mut self, mixer: &mut Mixer, seconds: f32) {
        let mut samples = vec![0.0; 2 * (seconds * RATE as f32) as usize];
        samples.chunks_mut(1024).for_each(|buffer| mixer.fill(buffer));
        for [left, right] in samples.as_chunks().0 {
            self.left.push(*left);
            self.right.push(*right);
        }
    }

    pub(crate) fn peak(&self) -> f32 {
        peak(&self.left).max(peak(&self.right))
    }

    /// The sharpest bend of the wave. A click is a bend about as large as its step.
    fn sharpest_bend(&self) -> f32 {
        let threes = self.left.windows(3).chain(self.right.windows(3));
        threes.map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()).fold(0.0, f32::max)
    }

    pub(crate) fn hertz(&self) -> f32 {
        let rises = self.left.windows(2).filter(|two| two[0] < 0.0 && two[1] >= 0.0).count();
        (rises * RATE) as f32 / self.left.len() as f32
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The sharpest bend of a pure tone.
fn bend_of_sine(hertz: f32, volume: f32) -> f32 {
    let step = TAU * hertz / RATE as f32;
    volume * step * step
}

/// A WAV file of a cosine of 200 hertz at half volume, so many frames long.
fn cosine_file(frames: u32) -> Sound {
    let mut wav = b"RIFF".to_vec();
    wav.extend((36 + 2 * frames).to_le_bytes());
    wav.extend(b"WAVEfmt ");
    // The format is PCM, with one channel of 16 bits.
    for word in [16, 0x0001_0001, RATE as u32, 2 * RATE as u32, 0x0010_0002] {
        wav.extend(word.to_le_bytes());
    }
    wav.extend(b"data");
    wav.extend((2 * frames).to_le_bytes());
    for frame in 0..frames {
        let sample = libm::cosf(TAU * (frame % 240) as f32 / 240.0);
        wav.extend(((sample * 16_384.0) as i16).to_le_bytes());
    }
    Sound::decode(&wav).unwrap()
}

#[test]
fn a_loop_starts_changes_and_stops_with_no_click() {
    let file = cosine_file(2400);
    for (wanted, level) in [(Loop::tone(Wave::Sine, 200.0), 0.33), (Loop::sound(&file), 0.5)] {
        let (mut audio, mut mixer) = Audio::new(RATE as u32);
        let mut all = Mix::of(&mut mixer, 0.01);
        let mut handle = audio.start_loop(wanted);
        all.add(&mut mixer, 0.301);
        handle.set_volume(0.1);
        all.add(&mut mixer, 0.013);
        handle.set_volume(1.0);
        handle.set_pan(-1.0);
        all.add(&mut mixer, 0.207);
        handle.set_pan(1.0);
        all.add(&mut mixer, 0.207);
        handle.set_pan(0.0);
        handle.set_pitch(12.0);
        all.add(&mut mixer, 0.207);
        handle.stop();
        all.add(&mut mixer, 0.2);
        assert!(all.sharpest_bend() < 1.2 * bend_of_sine(400.0, level), "{}", all.sharpest_bend());
        assert!(all.peak() > level);
        assert_eq!(Mix::of(&mut mixer, 0.1).peak(), 0.0);
    }
}

#[test]
fn a_loop_reaches_its_volume_pitch_and_pan_and_obeys_the_effects_volume() {
    for wanted in
        [Loop::tone(Wave::Sine, 200.0).volume(1.0 / 0.66), Loop::sound(&cosine_file(2400))]
    {
        let (mut audio, mut mixer) = Audio::new(RATE as u32);
        let mut settled = || {
            Mix::of(&mut mixer, 0.2);
            Mix::of(&mut mixer, 0.5)
        };
        let mut handle = audio.start_loop(wanted);
        let plain = settled();
        assert!((plain.peak() - 0.5).abs() < 0.01 && (plain.hertz() - 200.0).abs() <= 2.0);

        handle.set_pitch(7.0);
        handle.set_pan(-1.0);
        handle.set_volume(f32::NAN);
        let changed = settled();
        assert!((changed.hertz() - 300.0).abs() <= 2.0 && peak(&changed.right) < 1e-4);

        audio.set_effects_volume(0.5);
        assert!((settled().peak() / changed.peak() - 0.5).abs() < 0.01);
    }
}

#[test]
fn a_file_that_was_not_made_to_loop_does_not_click_and_one_that_was_is_unchanged() {
    // The first ends at the bottom of its wave, and starts at the top.
    for frames in [2520, 2460, 2400] {
        let file = cosine_file(frames);
        let (mut audio, mut mixer) = Audio::new(RATE as u32);
        let _handle = audio.start_loop(&file);
        let mix = Mix::of(&mut mixer, 0.5);
        assert!(mix.sharpest_bend() < 0.015, "{frames}: {}", mix.sharpest_bend());
        if frames == 2400 {
            for ([expected, _], found) in file.samples().zip(&mix.left[9600..]) {
                assert!((expected - found).abs() < 1e-3);
            }
        }
    }
}

#[test]
fn a_rumble_is_steady_and_low() {
    let (mut audio, mut mixer) = Audio::new(RATE as u32);
    let _handle = audio.start_loop(Loop::rumble(200.0));
    Mix::of(&mut mixer, 0.1);
    for _ in 0..8 {
        let mix = Mix::of(&mut mixer, 0.25);
        assert!((0.2..0.9).contains(&mix.peak()) && (100.0..300.0).contains(&mix.hertz()));
    }
}

#[test]
fn a_crowd_of_odd_loops_neither_clips_nor_keeps_an_effect_from_playing() {
    let (mut audio, mut mixer) = Audio::new(RATE as u32);
    let empty = Sound::synth(&[]);
    let mut handles = vec![audio.start_loop(Loop::sound(&empty).pitch(100.0))];
    for number in [0.0, -1.0, 1e30, f32::NAN, f32::INFINITY, 440.0].repeat(40) {
        let odd = Loop::tone(Wave::Saw, number).volume(number).pitch(number).low_pass(number);
        handles.push(audio.start_loop(odd));
    }
    let loud = Mix::of(&mut mixer, 0.1);
    assert!(loud.left.iter().all(|sample| sample.abs() <= 0.951) && loud.peak() > 0.9);

    handles.iter_mut().for_each(|handle| handle.set_volume(0.0));
    Mix::of(&mut mixer, 0.5);
    audio.play(&cosine_file(2400));
    assert!(Mix::of(&mut mixer, 0.05).peak() > 0.3);
}

/// Holding "left" or "right" runs an engine on that side. Holding "up" raises their pitch, and
/// "fire" wins.
#[derive(Clone, Debug)]
struct Engines(Input);

impl Rules for Engines {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self(Input::default())
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.0 = tick.player(0);
        if self.0.held(Action::FIRE) {
            tick.win();
        }
    }
}

struct Hum;

impl Look for Hum {
    type Rules = Engines;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, _: &Engines, _: &Frame, _: &mut Canvas) {}

    fn loops(&self, Engines(input): &Engines, frame: &Frame, loops: &mut Loops) {
        let hum = Loop::tone(Wave::Sine, if input.held(Action::UP) { 400.0 } else { 200.0 });
        if input.held(Action::LEFT) {
            loops.play(hum.clone().pan(-1.0));
        }
        if input.held(Action::RIGHT) {
            loops.play(hum.clone().pan(1.0));
        }
        if input.held(Action::DOWN) {
            // More than there is room for are out of earshot, or all but silent.
            for _ in 0..20 {
                loops.play_at(hum.clone(), vec2(-400.0, 240.0));
                loops.play(hum.clone().volume(1e-4));
            }
            loops.play_at(hum, frame.field().max);
        }
    }
}

struct Listener {
    player: Player,
    mixer: Mixer,
    _data: tempfile::TempDir,
}

impl Listener {
    fn new() -> Self {
        const GAME: Cartridge = About::<Engines>::new("engines")
            .without_levels()
            .without_difficulty()
            .look::<Hum>()
            .cartridge();
        let data = tempfile::tempdir().unwrap();
        let mut player = Player::new(GAME, data.path());
        player.keys(&[Key::ENTER]);
        let (audio, mixer) = Audio::new(RATE as u32);
        player.host = Host::new(uvec2(320, 180), audio);
        Self { player, mixer, _data: data }
    }

    /// Presses or releases a key, and returns the next third of a second.
    fn after(&mut self, key: Key, is_down: bool) -> Mix {
        let mut mix = Mix::default();
        self.player.frame(&[Event::key(key, is_down)]);
        for _ in 0..20 {
            mix.add(&mut self.mixer, 1.0 / 60.0);
            self.player.frame(&[]);
        }
        mix
    }

    fn now(&mut self) -> Mix {
        Mix::of(&mut self.mixer, 0.1)
    }
}

#[test]
fn a_looks_loop_sounds_while_it_is_asked_for_and_follows_its_numbers() {
    let mut listener = Listener::new();
    assert_eq!(listener.now().peak(), 0.0);
    for (key, is_down, hertz) in
        [(Key::LEFT, true, 200.0), (Key::UP, true, 400.0), (Key::LEFT, false, 0.0)]
    {
        assert!(listener.after(key, is_down).sharpest_bend() < 1.2 * bend_of_sine(400.0, 0.47));
        assert!((listener.now().hertz() - hertz).abs() <= 10.0);
    }
    assert_eq!(listener.now().peak(), 0.0);
}

#[test]
fn a_loop_is_undisturbed_by_another_of_its_kind_that_starts_and_stops() {
    let mut listener = Listener::new();
    listener.after(Key::RIGHT, true);
    let level = listener.now().peak();
    for is_down in [true, false] {
        for cycle in listener.after(Key::LEFT, is_down).right.chunks_exact(240) {
            assert!((peak(cycle) - level).abs() < 0.001);
        }
    }
}

#[test]
fn loops_fade_when_the_game_is_paused_or_over() {
    for (key, screen) in [(Key::ESCAPE, Showing::Pause), (Key::SPACE, Showing::Play)] {
        let mut listener = Listener::new();
        listener.after(Key::LEFT, true);
        let fading = listener.after(key, true);
        assert_eq!(listener.player.shell.screen(), screen);
        assert!(fading.peak() > 0.05 && fading.sharpest_bend() < 1.2 * bend_of_sine(200.0, 0.47));
        assert_eq!(listener.now().peak(), 0.0);
    }
}

#[test]
fn of_too_many_loops_the_loudest_sound_from_their_places() {
    let mut listener = Listener::new();
    listener.after(Key::DOWN, true);
    let mix = listener.now();
    assert!(peak(&mix.right) > 0.1 && peak(&mix.right) > 2.0 * peak(&mix.left));
}

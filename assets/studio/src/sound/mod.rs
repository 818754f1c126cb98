//! Sounds: played by the engine's synthesiser, and saved as WAV for effects and OGG for music.

mod band;
mod drums;
mod effects;
mod instruments;
mod score;
mod songs;

use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;

use tama_engine::audio::{Sound, Tone};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use self::score::Song;
use crate::{Result, save};

/// An effect that is louder than this is turned down.
const MAX_EFFECT_PEAK: f32 = 0.85;

/// An overdriven effect is made so many times louder before its peaks are rounded off.
const OVERDRIVE: f32 = 1.3;

pub fn make(assets: &Path) -> Result {
    for (game, effects) in [("breaker", effects::breaker::all()), ("ufo", effects::ufo::all())] {
        for (name, tones) in effects.into_iter().chain(effects::shared()) {
            let frames: Vec<_> = Sound::synth(&tones).samples().collect();
            save(&assets.join(format!("{game}/sounds/{name}.wav")), &wav(&frames)?)?;
        }
    }
    let tractor = looped(&effects::ufo::tractor(), effects::ufo::TRACTOR_SECONDS);
    save(&assets.join("ufo/sounds/tractor.wav"), &wav(&tractor)?)?;
    let boss_death = overdriven(&effects::ufo::boss_death());
    save(&assets.join("ufo/sounds/boss_death.wav"), &wav(&boss_death)?)?;
    for (name, tones) in effects::breaker::overdriven() {
        save(&assets.join(format!("breaker/sounds/{name}.wav")), &wav(&overdriven(&tones))?)?;
    }
    for song in &songs::all() {
        save(&assets.join(format!("{}.ogg", song.path)), &ogg(song)?)?;
    }
    Ok(())
}

/// An effect that repeats without a break. It starts where it is quietest, so that it does not
/// click when it is played once.
fn looped(tones: &[Tone], seconds: f32) -> Vec<[f32; 2]> {
    let mut frames = vec![[0.0; 2]; to_frames(seconds)];
    add_to_loop(&mut frames, &Sound::synth(tones), 0.0, [1.0, 1.0]);
    let level = |index: &usize| peak(frames[index - 1..=*index].as_flattened());
    let quietest = (1..frames.len()).min_by(|a, b| level(a).total_cmp(&level(b)));
    frames.rotate_left(quietest.unwrap_or(0));
    frames
}

/// An effect with its peaks rounded off, which makes it louder and rougher at the same peak.
fn overdriven(tones: &[Tone]) -> Vec<[f32; 2]> {
    Sound::synth(tones).samples().map(|frame| frame.map(|it| libm::tanhf(OVERDRIVE * it))).collect()
}

fn wav(frames: &[[f32; 2]]) -> Result<Vec<u8>> {
    let samples: Vec<_> = frames.iter().map(|[left, right]| (left + right) / 2.0).collect();
    let gain = (MAX_EFFECT_PEAK / peak(&samples)).min(1.0);
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: Sound::SYNTH_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format)?;
    for sample in samples {
        writer.write_sample((sample * gain * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

fn ogg(song: &Song) -> Result<Vec<u8>> {
    let frames = band::play(song);
    let gain = song.peak / peak(frames.as_flattened());
    let rate = NonZero::new(Sound::SYNTH_RATE).ok_or("no rate")?;
    let channels = NonZero::new(2).ok_or("no channels")?;
    let quality = VorbisBitrateManagementStrategy::QualityVbr { target_quality: song.quality };
    // With a fixed serial number, the file is the same each time.
    let mut builder = VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), 1);
    let mut encoder = builder.bitrate_management_strategy(quality).build()?;
    for block in frames.chunks(4096) {
        let left: Vec<_> = block.iter().map(|[left, _]| left * gain).collect();
        let right: Vec<_> = block.iter().map(|[_, right]| right * gain).collect();
        encoder.encode_audio_block([left, right])?;
    }
    Ok(encoder.finish()?)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The pitch of a MIDI note: 60 is middle C.
fn hertz(note: i32) -> f32 {
    440.0 * libm::exp2f((note - 69) as f32 / 12.0)
}

/// What sounds on past the loop's end is added to its start, so that it repeats without a break.
fn add_to_loop(frames: &mut [[f32; 2]], sound: &Sound, delay: f32, gains: [f32; 2]) {
    let [left_gain, right_gain] = gains;
    let start = to_frames(delay);
    for (index, [left, right]) in sound.samples().enumerate() {
        let [sum_left, sum_right] = &mut frames[(start + index) % frames.len()];
        *sum_left += left * left_gain;
        *sum_right += right * right_gain;
    }
}

fn to_frames(seconds: f32) -> usize {
    (seconds * Sound::SYNTH_RATE as f32) as usize
}

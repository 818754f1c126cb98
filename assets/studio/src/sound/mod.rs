//! Sounds: played by the engine's synthesiser, and saved as WAV for effects and OGG for music.

mod band;
mod effects;
mod songs;

use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;

use tama_engine::audio::{Sound, Tone};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::{Result, save};

/// Leaves the effects room above the music.
const MUSIC_PEAK: f32 = 0.6;

/// An effect that is louder than this is turned down.
const MAX_EFFECT_PEAK: f32 = 0.85;

pub fn make(assets: &Path) -> Result {
    for (game, effects) in [("breaker", effects::breaker()), ("ufo", effects::ufo())] {
        for (name, tones) in effects.into_iter().chain(effects::shared()) {
            save(&assets.join(format!("{game}/sounds/{name}.wav")), &wav(&tones)?)?;
        }
    }
    for song in &songs::ALL {
        save(&assets.join(format!("{}.ogg", song.path)), &ogg(&band::play(song))?)?;
    }
    Ok(())
}

fn wav(tones: &[Tone]) -> Result<Vec<u8>> {
    let samples: Vec<_> =
        Sound::synth(tones).samples().map(|[left, right]| (left + right) / 2.0).collect();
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

fn ogg(frames: &[[f32; 2]]) -> Result<Vec<u8>> {
    let gain = MUSIC_PEAK / peak(frames.as_flattened());
    let rate = NonZero::new(Sound::SYNTH_RATE).ok_or("no rate")?;
    let channels = NonZero::new(2).ok_or("no channels")?;
    let quality = VorbisBitrateManagementStrategy::QualityVbr { target_quality: 0.2 };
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

//! A sound file's samples. Music takes a second or so, which is why this pauses.

use std::io::Cursor;

use kira::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use crate::system::threads;

pub(super) enum Fault {
    TooManyChannels,
    Unreadable(Error),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Unreadable(error)
    }
}

pub(super) struct Samples {
    pub rate: u32,
    pub frames: Vec<Frame>,
}

fn open(bytes: &[u8]) -> Result<Box<dyn FormatReader + '_>, Error> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let formats = symphonia::default::get_probe();
    formats.probe(&Default::default(), stream, Default::default(), Default::default())
}

pub(super) fn stated_length(bytes: &[u8]) -> Option<u64> {
    open(bytes).ok()?.default_track(TrackType::Audio)?.num_frames
}

pub(super) async fn decode(bytes: &[u8]) -> Result<Samples, Fault> {
    let no_sound = || Error::Unsupported("no track of sound with a sample rate");
    let mut file = open(bytes)?;
    let track = file.default_track(TrackType::Audio).ok_or_else(no_sound)?;
    let Some(CodecParameters::Audio(codec)) = &track.codec_params else {
        return Err(no_sound().into());
    };
    let track_id = track.id;
    let rate = codec.sample_rate.ok_or_else(no_sound)?;
    let codecs = symphonia::default::get_codecs();
    let mut decoder = codecs.make_audio_decoder(codec, &Default::default())?;

    let mut frames = Vec::new();
    let mut interleaved = Vec::<f32>::new();
    while let Some(packet) = file.next_packet()? {
        if packet.track_id != track_id {
            continue;
        }
        let block = decoder.decode(&packet)?;
        block.copy_to_vec_interleaved(&mut interleaved);
        match block.num_planes() {
            1 => frames.extend(interleaved.iter().copied().map(Frame::from_mono)),
            2 => {
                let (pairs, _) = interleaved.as_chunks();
                frames.extend(pairs.iter().map(|&[left, right]| Frame::new(left, right)));
            }
            _ => return Err(Fault::TooManyChannels),
        }
        threads::pause().await;
    }
    Ok(Samples { rate, frames })
}

//! Sound alone: a synthesised loop, and a note wherever you click.

use tama_engine::input::Event;
use tama_engine::prelude::*;
use tama_engine::{Flow, Host, PlatformError, uvec2};

const BEAT_SECONDS: f32 = 0.4;

fn main() -> Result<(), PlatformError> {
    let mut notes = Vec::new();
    for (beat, hertz) in [110.0, 110.0, 165.0, 147.0].into_iter().enumerate() {
        let note = Tone::new(Wave::Triangle, hertz, BEAT_SECONDS);
        notes.push(note.delay(BEAT_SECONDS * beat as f32));
    }
    let music = Music::from(Sound::synth(&notes));
    let pluck = Sound::synth(&[Tone::new(Wave::Saw, 440.0, 0.5).low_pass(4000.0, 300.0)]);
    // From -1 to 1, across the window and down it.
    let mut place = Vec2::ZERO;

    tama_engine::run("Audio", uvec2(640, 480), &mut |host: &mut Host, events: &[Event], _| {
        let middle = host.canvas.bounds().center();
        host.audio.play_music(Some(&music));
        for event in events {
            match event {
                Event::PointerMoved(to) => place = *to / middle - 1.0,
                Event::Mouse { down: true, .. } => {
                    let semitones = (-12.0 * place.y).round();
                    host.audio.play(pluck.cue().pan(place.x).pitch(semitones));
                }
                _ => {}
            }
        }
        host.canvas.text(Text::new("Click: across is pan, up is pitch", middle, 24.0).centered());
        Flow::Continue
    })
}

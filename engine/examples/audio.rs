//! Sound alone: a synthesised loop, and a note wherever you click.

use tama_engine::input::Event;
use tama_engine::prelude::*;
use tama_engine::{Flow, Host, PlatformError, uvec2};

fn main() -> Result<(), PlatformError> {
    let bass = |(beat, hertz): (u8, f32)| {
        Tone::new(Wave::Triangle, hertz, 0.4).delay(0.4 * f32::from(beat))
    };
    let notes: Vec<_> = (0..).zip([110.0, 110.0, 165.0, 147.0]).map(bass).collect();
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
                    host.audio.play(pluck.cue().pan(place.x).pitch((-12.0 * place.y).round()));
                }
                _ => {}
            }
        }
        host.canvas.text(Text::new("Click: across is pan, up is pitch", middle, 24.0).centered());
        Flow::Continue
    })
}

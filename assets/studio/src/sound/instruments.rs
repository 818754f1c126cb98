//! What a note sounds like on each instrument.

use tama_engine::audio::Tone;
use tama_engine::audio::Wave::{self, Saw, Sine, Square, Triangle};

pub type Instrument = fn(Note) -> Vec<Tone>;

#[derive(Clone, Copy)]
pub struct Note {
    pub hertz: f32,
    /// In sixteenths.
    pub length: f32,
    /// In seconds.
    pub sixteenth: f32,
}

impl Note {
    /// A tone at a multiple of its pitch, which rings on for so many sixteenths after its end.
    fn tone(self, wave: Wave, ratio: f32, ring: f32) -> Tone {
        Tone::new(wave, self.hertz * ratio, self.sixteenth * (self.length + ring))
    }

    /// Two tones: one a little flat on the left, and one a little sharp on the right.
    fn wide(self, wave: Wave, ring: f32, width: f32) -> [Tone; 2] {
        [-1.0, 1.0].map(|side| self.tone(wave, 1.0 + 0.003 * side, ring).pan(width * side))
    }
}

pub fn silence(_: Note) -> Vec<Tone> {
    Vec::new()
}

pub fn saw_bass(note: Note) -> Vec<Tone> {
    let voice = |wave| note.tone(wave, 1.0, 0.9).sustain(0.45);
    vec![voice(Saw).volume(0.17).low_pass(1300.0, 220.0), voice(Sine).volume(0.2)]
}

/// Short and rubbery.
pub fn slap_bass(note: Note) -> Vec<Tone> {
    let voice = |wave| note.tone(wave, 1.0, 0.5).sustain(0.4);
    vec![voice(Square).volume(0.11).low_pass(2600.0, 160.0), voice(Sine).volume(0.07)]
}

pub fn growl_bass(note: Note) -> Vec<Tone> {
    let voice = |wave, ratio| note.tone(wave, ratio, 0.3).sustain(0.6);
    vec![
        voice(Saw, 1.0).volume(0.15).low_pass(2200.0, 450.0),
        voice(Saw, 2.012).volume(0.07).low_pass(2200.0, 450.0),
        voice(Sine, 1.0).volume(0.2),
    ]
}

pub fn soft_bass(note: Note) -> Vec<Tone> {
    vec![note.tone(Triangle, 1.0, 0.5).volume(0.14).attack(0.01).sustain(0.65)]
}

pub fn saw_pad(note: Note) -> Vec<Tone> {
    let swell = |tone: Tone| tone.attack(note.sixteenth * 3.0).sustain(0.72);
    note.wide(Saw, 3.0, 0.8).map(|tone| swell(tone).volume(0.035).low_pass(700.0, 1500.0)).into()
}

pub fn choir_pad(note: Note) -> Vec<Tone> {
    let swell = |tone: Tone| tone.attack(note.sixteenth * 5.0).sustain(0.7).vibrato(0.08, 4.5);
    let mut tones = Vec::from(note.wide(Triangle, 4.0, 0.7).map(|tone| swell(tone).volume(0.045)));
    tones.push(swell(note.tone(Sine, 2.0, 4.0)).volume(0.02));
    tones
}

pub fn pluck(note: Note) -> Vec<Tone> {
    vec![note.tone(Square, 1.0, 0.8).volume(0.05).low_pass(4200.0, 600.0)]
}

pub fn harp(note: Note) -> Vec<Tone> {
    vec![note.tone(Triangle, 1.0, 3.0).volume(0.08), note.tone(Sine, 2.0, 1.0).volume(0.03)]
}

/// A note with its fifth, an octave down, like a guitar's power chord.
pub fn stab(note: Note) -> Vec<Tone> {
    let string = |ratio| note.tone(Saw, ratio, 0.4).volume(0.055).sustain(0.4);
    [0.5, 0.75, 1.003].map(|ratio| string(ratio).low_pass(3600.0, 900.0)).into()
}

fn lead(note: Note, wave: Wave, volume: f32) -> Vec<Tone> {
    let body = note.tone(wave, 1.0, 0.3).volume(volume).low_pass(4200.0, 1700.0);
    let overtone = note.tone(Sine, 2.003, 0.3).volume(0.04);
    [body, overtone].map(|voice| voice.attack(0.008).sustain(0.55).vibrato(0.12, 5.5)).into()
}

pub fn square_lead(note: Note) -> Vec<Tone> {
    lead(note, Square, 0.11)
}

pub fn saw_lead(note: Note) -> Vec<Tone> {
    lead(note, Saw, 0.11)
}

pub fn flute(note: Note) -> Vec<Tone> {
    lead(note, Triangle, 0.2)
}

/// Two trumpets, and a horn an octave below.
pub fn brass(note: Note) -> Vec<Tone> {
    let [left, right] = note.wide(Saw, 0.2, 0.5).map(|tone| tone.volume(0.125));
    let horn = note.tone(Saw, 0.5, 0.2).volume(0.09);
    let blow = |tone: Tone| tone.attack(0.02).sustain(0.7).vibrato(0.08, 5.0);
    [left, right, horn].map(|tone| blow(tone).low_pass(3800.0, 2000.0)).into()
}

pub fn strings(note: Note) -> Vec<Tone> {
    let bow = |tone: Tone| tone.volume(0.075).attack(0.06).sustain(0.7).vibrato(0.1, 5.0);
    note.wide(Saw, 0.8, 0.8).map(|tone| bow(tone).low_pass(1900.0, 2400.0)).into()
}

pub fn bell(note: Note) -> Vec<Tone> {
    let short = Note { length: 0.0, ..note };
    vec![
        note.tone(Sine, 1.0, 5.0).volume(0.15),
        note.tone(Sine, 2.0, 2.0).volume(0.05).pan(-0.4),
        short.tone(Sine, 4.0, 2.5).volume(0.03).pan(0.4),
    ]
}

pub fn organ(note: Note) -> Vec<Tone> {
    let pipe = |ratio, volume| note.tone(Sine, ratio, 0.1).volume(volume).sustain(0.8);
    let pipes =
        [pipe(0.5, 0.06), pipe(1.0, 0.09), pipe(2.0, 0.055), pipe(3.0, 0.03), pipe(4.0, 0.02)];
    pipes.map(|tone| tone.attack(0.006).vibrato(0.06, 6.5)).into()
}

/// A wooden bar, whose overtones are gone at once.
pub fn marimba(note: Note) -> Vec<Tone> {
    let struck = Note { length: 0.0, ..note };
    vec![
        note.tone(Sine, 1.0, 2.5).volume(0.2),
        struck.tone(Sine, 4.0, 1.2).volume(0.07),
        struck.tone(Triangle, 2.0, 0.4).volume(0.05),
    ]
}

pub fn electric_piano(note: Note) -> Vec<Tone> {
    let mut tones = Vec::from(note.wide(Sine, 2.5, 0.6).map(|tone| tone.volume(0.1).sustain(0.15)));
    tones.push(note.tone(Square, 1.0, 1.0).volume(0.045).low_pass(3200.0, 700.0));
    tones.push(note.tone(Sine, 2.0, 1.0).volume(0.04));
    tones
}

/// A rubbed glass, which shimmers.
pub fn glass(note: Note) -> Vec<Tone> {
    let ring = |tone: Tone| tone.attack(0.012).sustain(0.2);
    let mut tones = Vec::from(note.wide(Triangle, 3.0, 0.6).map(|tone| ring(tone).volume(0.09)));
    tones.push(ring(note.tone(Sine, 3.0, 1.0)).volume(0.025).vibrato(0.1, 7.0));
    tones
}

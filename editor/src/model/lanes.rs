//! When a level's pieces appear, wave by wave, and the edit that changes it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use tama_engine::Cartridge;
use tama_engine::level::{Allowed, Level, Piece, Value};

use super::Draft;
use super::draft::to_thousandths;

/// What a piece's properties say of when it appears.
pub(super) struct Cue {
    pub wave: Option<u32>,
    /// In seconds.
    pub delay: f64,
}

impl Cue {
    /// `None` if the piece has neither a wave nor a delay.
    pub(super) fn of(game: Cartridge, piece: &Piece) -> Option<Self> {
        let wave = number(piece, game.wave()).map(|wave| wave as u32);
        let delay = number(piece, game.timing().delay);
        (wave.is_some() || delay.is_some()).then(|| Self { wave, delay: delay.unwrap_or(0.0) })
    }
}

/// The pieces of one wave that appear at the same times.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    /// The seconds from the start of the wave until the delay starts to count. There are some if
    /// the pieces wait for more than their wave, such as for the field to scroll to them.
    pub lag: f32,
    /// In seconds.
    pub delay: f64,
    /// How many come of each piece, and the seconds between two of them.
    pub count: u32,
    pub interval: f32,
    /// Their indices in the level, in rising order.
    pub pieces: Vec<usize>,
}

impl Mark {
    /// When the first members arrive, in seconds from the start of the wave.
    pub(crate) fn start(&self) -> f32 {
        self.lag + self.delay as f32
    }

    /// The same for the last.
    pub(crate) fn end(&self) -> f32 {
        self.start() + (self.count - 1) as f32 * self.interval
    }

    fn order(&self, other: &Self) -> Ordering {
        self.start()
            .total_cmp(&other.start())
            .then(self.delay.total_cmp(&other.delay))
            .then(self.count.cmp(&other.count))
            .then(self.interval.total_cmp(&other.interval))
    }
}

fn number(piece: &Piece, key: Option<&str>) -> Option<f64> {
    match piece.value(key?)? {
        Value::Number(number) => Some(number),
        _ => None,
    }
}

/// Whether the timeline has lanes for a game, or only its ruler.
pub(crate) fn has_lanes(game: Cartridge) -> bool {
    game.wave().is_some() || game.timing().delay.is_some()
}

/// Each wave's marks, in order of time. Pieces that have a delay and no wave are under `None`.
/// `lags` has one for each piece, or `None` to leave that out.
pub(crate) fn marks_by_wave(
    game: Cartridge,
    level: &Level,
    lags: &[Option<f32>],
) -> BTreeMap<Option<u32>, Vec<Mark>> {
    let mut waves = BTreeMap::<_, Vec<Mark>>::new();
    if !has_lanes(game) {
        return waves;
    }
    for (index, piece) in level.pieces().iter().enumerate() {
        let Some(cue) = Cue::of(game, piece) else { continue };
        let marks = waves.entry(cue.wave).or_default();
        let Some(lag) = lags[index] else { continue };
        let train = game.train(piece);
        marks.push(Mark {
            lag,
            delay: cue.delay,
            count: train.map_or(1, |train| train.count),
            interval: train.map_or(0.0, |train| train.interval),
            pieces: vec![index],
        });
    }
    for marks in waves.values_mut() {
        merge_simultaneous(marks);
    }
    waves
}

fn merge_simultaneous(marks: &mut Vec<Mark>) {
    marks.sort_by(Mark::order);
    marks.dedup_by(|later, kept| {
        let is_same = later.order(kept).is_eq();
        if is_same {
            kept.pieces.append(&mut later.pieces);
        }
        is_same
    });
}

impl Draft {
    /// Delays the selected pieces by so many more seconds, or as nearly as all of them allow, so
    /// that they keep their rhythm.
    pub(crate) fn shift_delays(&mut self, game: Cartridge, mut seconds: f64) {
        let Some(key) = game.timing().delay else { return };
        for piece in self.selected() {
            if let Some(delay) = number(piece, Some(key))
                && let Some(property) = piece.kind().property(key)
                && let Allowed::Number { min, max, .. } = property.allowed
            {
                seconds = seconds.max(min - delay).min(max - delay);
            }
        }
        if seconds == 0.0 {
            return;
        }
        for piece in self.selected_mut() {
            if let Some(delay) = number(piece, Some(key)) {
                piece.set(key, to_thousandths(delay + seconds));
            }
        }
    }

    /// Puts the selected pieces in a wave.
    pub(crate) fn move_to_wave(&mut self, game: Cartridge, wave: u32) {
        let Some(key) = game.wave() else { return };
        for piece in self.selected_mut().filter(|piece| piece.kind().property(key).is_some()) {
            piece.set(key, wave);
        }
    }
}

//! When a recording had each wave, and each piece appear.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use tama_engine::level::{Level, Piece};
use tama_engine::sim::ticks;
use tama_engine::{Cartridge, TICK_SECONDS};

use super::lanes::{Cue, has_lanes};
use super::recording::Recording;

pub(crate) fn seconds(ticks: u32) -> f32 {
    ticks as f32 * TICK_SECONDS
}

pub(crate) struct Timetable {
    game: Cartridge,
    /// The one that was recorded.
    level: Arc<Level>,
    /// By wave, in ticks. In a level that scrolls, a wave can be on several times.
    spans: BTreeMap<u32, Vec<Range<u32>>>,
    /// For each piece, the tick at which it appeared.
    arrivals: Vec<Option<u32>>,
}

impl Timetable {
    pub(crate) fn of(recording: &Recording) -> Self {
        let mut spans = BTreeMap::<_, Vec<_>>::new();
        for (index, wave) in recording.waves.iter().enumerate() {
            let next = recording.waves.get(index + 1);
            let end = next.map_or(recording.ticks, |next| next.starts_at).max(wave.starts_at);
            spans.entry(wave.number).or_default().push(wave.starts_at..end);
        }
        Self {
            game: recording.script.game,
            level: Arc::clone(&recording.script.level),
            spans,
            arrivals: recording.arrivals.clone(),
        }
    }

    /// The times during which a wave was on, in seconds.
    pub(crate) fn spans(&self, wave: u32) -> Vec<Range<f32>> {
        let spans = self.spans.get(&wave).into_iter().flatten();
        spans.map(|span| seconds(span.start)..seconds(span.end)).collect()
    }

    /// The [lag](super::Mark::lag) of each piece that was seen to appear. The level may have been
    /// edited since it was recorded.
    pub(crate) fn lags(&self, level: &Level) -> Vec<Option<f32>> {
        if !has_lanes(self.game) {
            return vec![None; level.pieces().len()];
        }
        let recorded = self.level.pieces();
        let place = |piece: &Piece| piece.center().to_array().map(f32::to_bits);
        // Adding or removing a piece changes the indices, but moves nothing.
        let keeps_indices = recorded.len() == level.pieces().len();
        let mut by_place = BTreeMap::new();
        if !keeps_indices {
            by_place.extend(recorded.iter().map(place).zip(0..));
        }
        let lag = |(index, piece): (usize, &Piece)| {
            let index = if keeps_indices { index } else { *by_place.get(&place(piece))? };
            self.lag_of(index, Cue::of(self.game, piece)?.wave)
        };
        level.pieces().iter().enumerate().map(lag).collect()
    }

    /// `None` also if the piece was recorded in another wave than this.
    fn lag_of(&self, index: usize, wave: Option<u32>) -> Option<f32> {
        let cue = Cue::of(self.game, &self.level.pieces()[index]).filter(|cue| cue.wave == wave)?;
        let start = match wave {
            Some(wave) => self.spans.get(&wave)?[0].start,
            None => 0,
        };
        let expected = i64::from(start) + i64::from(ticks(cue.delay as f32));
        Some((i64::from(self.arrivals[index]?) - expected) as f32 * TICK_SECONDS)
    }
}

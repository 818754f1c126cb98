//! What a timeline shows: a playback, and a lane for each wave. The level's preview has one, and so
//! has a run of the bot's.

use std::ops::Range;
use std::sync::Arc;

use tama_engine::level::Level;
use tama_engine::sim::Presence;

use crate::model::{Mark, Script, Timetable, has_lanes, marks_by_wave, seconds};
use crate::playback::Playback;

/// The ruler of a preview with lanes is at least so many seconds long, and longer than the level by
/// this factor, which leaves room to drag the last mark.
const SHORTEST_SECONDS: f32 = 10.0;
const ROOM_FACTOR: f32 = 1.04;

pub(crate) struct Lane {
    /// `None` for the pieces that have a delay and no wave.
    pub wave: Option<u32>,
    pub marks: Vec<Mark>,
    /// In seconds of the level. It is an estimate if the wave was not seen to start.
    pub start: f32,
    /// The times during which the wave was on.
    pub spans: Vec<Range<f32>>,
    /// How many rows its marks were last given, so as not to cover each other.
    pub rows: usize,
}

pub(crate) struct Timeline {
    pub playback: Playback,
    pub lanes: Vec<Lane>,
    /// That of the whole ruler.
    pub seconds: f32,
    /// The seconds that are in sight, unless all are.
    pub zoom: Option<Range<f32>>,
    /// The one that the marks are of, which may be newer than the recording's.
    pub level: Arc<Level>,
    /// After an edit this stays until the new recording is whole, so that the lanes move once.
    timetable: Timetable,
    /// How long the recording was that the timetable is of.
    recorded_ticks: u32,
    has_been_whole: bool,
    /// The wave that the playhead was last seen in.
    wave_at_playhead: Option<u32>,
}

impl Timeline {
    pub(crate) fn new(script: Script) -> Self {
        let playback = Playback::new(script.clone());
        let mut timeline = Self {
            timetable: Timetable::of(&playback.recording),
            playback,
            lanes: Vec::new(),
            seconds: SHORTEST_SECONDS,
            zoom: None,
            level: script.level,
            recorded_ticks: 0,
            has_been_whole: false,
            wave_at_playhead: None,
        };
        timeline.update_marks();
        timeline.lay_out();
        timeline
    }

    fn is_of_a_run(&self) -> bool {
        self.playback.recording.script.bots.is_some()
    }

    /// A lane that is left empty stays until the next [`lay_out`](Self::lay_out).
    pub(crate) fn set_level(&mut self, level: Arc<Level>) {
        self.level = level;
        self.update_marks();
    }

    fn update_marks(&mut self) {
        let mut lags = self.timetable.lags(&self.level);
        // A run shows only what came in it. A preview shows every piece, so that each can be dragged.
        if !self.is_of_a_run() {
            lags = lags.into_iter().map(|lag| lag.or(Some(0.0))).collect();
        }
        let mut waves = marks_by_wave(self.playback.recording.script.game, &self.level, &lags);
        for lane in &mut self.lanes {
            lane.marks = waves.remove(&lane.wave).unwrap_or_default();
        }
        // Until it is laid out, a new lane comes after the others.
        let spans = self.lanes.iter().flat_map(|lane| &lane.spans);
        let start = spans.map(|span| span.end).fold(0.0, f32::max);
        for (wave, marks) in waves {
            self.lanes.push(Lane { wave, marks, start, spans: Vec::new(), rows: 1 });
        }
        self.lanes.sort_by_key(|lane| lane.wave);
    }

    /// Puts the lanes where the recording has their waves, and fits the ruler to them.
    pub(crate) fn lay_out(&mut self) {
        self.update_timetable();
        for lane in &mut self.lanes {
            lane.spans = lane.wave.map(|wave| self.timetable.spans(wave)).unwrap_or_default();
        }
        let is_of_a_run = self.is_of_a_run();
        self.lanes.retain(|lane| !lane.marks.is_empty() || (is_of_a_run && !lane.spans.is_empty()));

        let script = &self.playback.recording.script;
        let wait = match script.start.presence {
            Presence::Absent { wait_ticks } => seconds(wait_ticks),
            _ => 0.0,
        };
        let mut end_of_previous = 0.0;
        let mut end = seconds(self.recorded_ticks);
        for lane in &mut self.lanes {
            lane.start = lane.spans.first().map_or(end_of_previous, |span| span.start);
            let last_arrival = lane.start + lane.marks.iter().map(Mark::end).fold(0.0, f32::max);
            if lane.wave.is_some() {
                end_of_previous = lane.spans.last().map_or(last_arrival + wait, |span| span.end);
            }
            end = end.max(end_of_previous).max(last_arrival);
        }

        self.seconds = if !is_of_a_run && has_lanes(script.game) {
            end.max(SHORTEST_SECONDS) * ROOM_FACTOR
        } else {
            seconds(script.limit.max(1))
        };
    }

    /// The index of the lane whose wave the playhead has come into since this was last asked.
    pub(crate) fn take_lane_entered(&mut self) -> Option<usize> {
        let now = seconds(self.playback.tick());
        let is_on = |lane: &Lane| lane.spans.iter().any(|span| span.contains(&now));
        let index = self.lanes.iter().position(is_on)?;
        let wave = self.lanes[index].wave;
        (std::mem::replace(&mut self.wave_at_playhead, wave) != wave).then_some(index)
    }

    fn update_timetable(&mut self) {
        let recording = &mut self.playback.recording;
        if (recording.is_whole() || !self.has_been_whole) && recording.take_news() {
            self.has_been_whole = recording.is_whole();
            self.recorded_ticks = recording.ticks;
            self.timetable = Timetable::of(recording);
            self.update_marks();
        }
    }
}

//! The level as the game would run it with no player, kept up with the edits.

use std::sync::Arc;

use tama_engine::level::Level;
use tama_engine::play::Stage;
use tama_engine::sim::{Presence, Start, ticks};
use tama_engine::{Rect, Vec2};

use crate::model::{Document, Script, Team, Version, has_lanes};
use crate::playback::Playback;
use crate::playtest::Playtest;
use crate::timeline::Timeline;

/// How long the rules may be asked to wait for the absent player, in seconds.
pub(crate) const WAITS: [u32; 5] = [3, 8, 15, 30, 60];
const USUAL_WAIT: u32 = 8;

/// A preview is at most so many seconds long. With no lanes, nothing says when it would end.
const LIMIT_WITH_LANES: f32 = 3600.0;
const LIMIT_WITHOUT_LANES: f32 = 180.0;

/// It is always the same, so that only an edit changes what is seen.
const SEED: u64 = 0;

/// What the pointer is doing in the lanes.
#[derive(Clone, Copy)]
pub(crate) enum LaneDrag {
    Marks(MarkDrag),
    /// From this corner, in the window's points.
    SelectionBox(egui::Pos2),
}

#[derive(Clone, Copy)]
pub(crate) struct MarkDrag {
    /// The wave, the lag and the delay that the grabbed mark had, and one of its pieces.
    pub wave: Option<u32>,
    pub lag: f32,
    pub delay: f64,
    pub piece: usize,
    /// From the mark to the pointer, in seconds.
    pub grip: f32,
    pub pressed_at: egui::Pos2,
    /// Until it has, this is a click.
    pub has_moved: bool,
}

pub(crate) struct Preview {
    /// One of [`WAITS`].
    pub wait_seconds: u32,
    /// Whether it is shown as a player sees it, or in the editor's own view of the field.
    pub uses_game_camera: bool,
    /// `None` until it is first shown.
    pub timeline: Option<Timeline>,
    /// The level at the playhead. While there is one, the field shows it in place of the pieces.
    pub stage: Option<Stage>,
    pub drag: Option<LaneDrag>,
    /// That of the document when its level was last compared with the timeline's.
    compared: Option<Version>,
    /// The middle of the game's camera when the field's view last went there.
    followed: Option<Vec2>,
}

impl Preview {
    pub(super) fn new() -> Self {
        Self {
            wait_seconds: USUAL_WAIT,
            uses_game_camera: false,
            timeline: None,
            stage: None,
            drag: None,
            compared: None,
            followed: None,
        }
    }

    /// Drops all that was made from the level, and keeps the designer's choices.
    pub(crate) fn reset(&mut self) {
        self.timeline = None;
        self.stage = None;
        self.drag = None;
        self.compared = None;
    }

    fn script(&self, document: &Document, level: Arc<Level>, team: Team) -> Script {
        let game = document.game();
        let mut start = Start::from(team.setup(SEED));
        start.presence = Presence::Absent { wait_ticks: ticks(self.wait_seconds as f32) };
        let limit = if has_lanes(game) { LIMIT_WITH_LANES } else { LIMIT_WITHOUT_LANES };
        Script { game, level, start, bots: None, limit: ticks(limit) }
    }

    /// The document's level, if it is not the timeline's.
    fn edited_level(&mut self, document: &Document) -> Option<Arc<Level>> {
        let version = Some(document.version());
        if self.compared == version {
            return None;
        }
        self.compared = version;
        let level = document.draft().shared_level();
        let is_same = |own: &Arc<Level>| Arc::ptr_eq(own, level) || own == level;
        (!self.timeline.as_ref().is_some_and(|it| is_same(&it.level))).then(|| Arc::clone(level))
    }

    /// Keeps up with the document and the playhead. Returns whether there is more to do.
    pub(crate) fn follow(&mut self, document: &Document, team: Team, is_drawing: bool) -> bool {
        // While the field shows the pieces, a stroke need not be played until it is finished.
        if self.timeline.is_some() && self.stage.is_none() && is_drawing {
            return false;
        }
        let edited = self.edited_level(document);
        let is_edited = edited.is_some();
        let current = self.timeline.as_ref().map(|timeline| Arc::clone(&timeline.level));
        let Some(level) = edited.or(current) else { return false };
        let script = self.script(document, level, team);
        // A bare ruler needs no recording until it is used.
        if self.stage.is_none() && !has_lanes(document.game()) {
            if is_edited {
                self.timeline = Some(Timeline::new(script));
            }
            return false;
        }
        let timeline = self.timeline.get_or_insert_with(|| Timeline::new(script.clone()));
        if is_edited {
            timeline.set_level(Arc::clone(&script.level));
        }

        // During a drag, each recording is seen before the next replaces it, or none ever would be.
        let playback = &mut timeline.playback;
        playback.recording.poll();
        if let Some(stage) = &mut self.stage {
            playback.catch_up(stage);
        }
        let is_settled = |playback: &Playback| match &self.stage {
            Some(stage) => playback.is_shown_by(stage),
            None => playback.recording.reaches(0),
        };
        let recorded = &playback.recording.script;
        let is_outdated =
            !Arc::ptr_eq(&recorded.level, &script.level) || recorded.start != script.start;
        if is_outdated && is_settled(playback) {
            playback.switch_to(script);
        }
        let has_more =
            is_edited || is_outdated || !playback.recording.is_whole() || !is_settled(playback);

        // Nothing may move under the pointer.
        if self.drag.is_none() {
            timeline.lay_out();
        }
        has_more
    }

    /// Puts the running level in the field, if it is not there yet.
    pub(crate) fn show(&mut self) -> Option<&mut Playback> {
        let playback = &mut self.timeline.as_mut()?.playback;
        self.stage.get_or_insert_with(|| playback.new_stage());
        Some(playback)
    }

    /// What the game's camera shows, if that is only a part of the level, and has moved since this
    /// was last asked.
    pub(crate) fn take_camera_move(&mut self) -> Option<Rect> {
        let Some(stage) = &self.stage else {
            self.followed = None;
            return None;
        };
        let seen = stage.seen_area();
        let is_part = (stage.level().field().size() - seen.size()).max_element() >= 1.0;
        let has_moved = self.followed.replace(seen.center()) != Some(seen.center());
        (is_part && has_moved).then_some(seen)
    }

    /// Goes back to the pieces as they are placed.
    pub(crate) fn stop(&mut self) {
        self.stage = None;
        if let Some(timeline) = &mut self.timeline {
            timeline.playback.seek(0);
        }
    }

    pub(crate) fn pause(&mut self) {
        if let Some(timeline) = &mut self.timeline {
            timeline.playback.is_playing = false;
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.timeline.as_ref().is_some_and(|timeline| timeline.playback.is_playing)
    }

    /// The tick that the field shows, unless the level is over by then.
    pub(crate) fn playhead(&self) -> Option<u32> {
        let playback = &self.timeline.as_ref()?.playback;
        let is_over = playback.is_at_end() && playback.recording.outcome.is_some();
        (self.stage.is_some() && !is_over).then(|| playback.tick())
    }

    /// A playtest that goes on from the playhead.
    pub(super) fn take_over(&self, document: &Document, team: Team) -> Option<Playtest> {
        let tick = self.playhead()?;
        let script = self.script(document, Arc::clone(document.draft().shared_level()), team);
        let recording = &self.timeline.as_ref()?.playback.recording;
        let is_current =
            recording.script.level == script.level && recording.script.start == script.start;
        let snapshot = if is_current { recording.snapshot_before(tick) } else { None };
        Some(Playtest::taking_over(script, team, tick, snapshot))
    }
}

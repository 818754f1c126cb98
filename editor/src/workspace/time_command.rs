//! The commands of the timeline, and of the aids to testing.

use tama_engine::sim::ticks;

use super::session::Session;
use crate::playback::Playback;

/// How far a key moves the playhead, and how far with Shift.
const STEP_TICKS: i32 = ticks(0.1) as i32;
const LEAP_TICKS: i32 = ticks(1.0) as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeCommand {
    /// Folds the timeline away, or shows it again.
    Fold,
    PlayOrPause,
    /// Ends the preview.
    Stop,
    StepBack,
    StepOn,
    LeapBack,
    LeapOn,
    GameCamera,
    FromPlayhead,
    Invulnerable,
    SlowDown,
}

impl TimeCommand {
    /// Whether it moves the playhead.
    pub(super) fn needs_timeline(self) -> bool {
        matches!(
            self,
            Self::PlayOrPause | Self::StepBack | Self::StepOn | Self::LeapBack | Self::LeapOn
        )
    }

    /// Whether its key may be held.
    pub(super) fn repeats(self) -> bool {
        self.needs_timeline() && self != Self::PlayOrPause
    }

    /// Folding is a preference, so that is left to the workspace.
    pub(super) fn execute(self, session: &mut Session) {
        let aids = &mut session.aids;
        match self {
            Self::Fold => {}
            Self::Stop => session.preview.stop(),
            Self::GameCamera => {
                session.preview.uses_game_camera = !session.preview.uses_game_camera
            }
            Self::FromPlayhead => aids.starts_at_playhead = !aids.starts_at_playhead,
            Self::Invulnerable => aids.is_invulnerable = !aids.is_invulnerable,
            Self::SlowDown => aids.slow_down(),
            Self::PlayOrPause => {
                if let Some(playback) = playback(session) {
                    playback.play_or_pause();
                }
            }
            Self::StepBack => step(session, -STEP_TICKS),
            Self::StepOn => step(session, STEP_TICKS),
            Self::LeapBack => step(session, -LEAP_TICKS),
            Self::LeapOn => step(session, LEAP_TICKS),
        }
    }
}

/// That of the run that is being watched, or else the preview's.
fn playback(session: &mut Session) -> Option<&mut Playback> {
    match &mut session.playtest {
        Some(playtest) => Some(&mut playtest.replay.as_mut()?.playback),
        None => {
            session.preview.follow(&session.document, session.team, false);
            session.preview.show()
        }
    }
}

fn step(session: &mut Session, ticks: i32) {
    if let Some(playback) = playback(session) {
        playback.seek(playback.tick().saturating_add_signed(ticks));
    }
}

//! Teaching a move in play: a line of text, and slow motion for the first smashes.

use tama_engine::game::*;
use tama_engine::language::tr;
use tama_engine::play::{Hint, HintCue};

use super::{layers, touch};
use crate::actions::{self, HURRY};
use crate::ball::Ball;
use crate::player::Player;
use crate::rules::Breaker;
use crate::settings::{LESSON, Lesson};
use crate::shots::Shot;
use crate::swing::{self, RANGE_SECONDS};
use crate::team::Team;

/// The smash is explained until so many have landed, and the first so many returns are slowed.
const SMASHES_TO_LEARN: u32 = 2;
const SLOWED_RETURNS: u32 = 4;
const SLOWEST_TIME_SCALE: f32 = 0.4;

/// What a smash does is then told up to this one.
const LAST_EXPLAINED_SMASH: u32 = 4;

const HURRY_SECONDS_TO_LEARN: f32 = 1.5;

/// No lesson is shown before the level's name has gone. One that can be done without ends in time.
const FIRST_SECOND: f32 = 1.8;
const LAST_SECOND: f32 = 22.0;

/// The shell tells of hurrying once no block has broken for so long.
const SLOW_GOING_SECONDS: f32 = 5.0;

/// From the bottom of the field, in pixels.
const HINT_HEIGHT: f32 = 128.0;
const HINT_SIZE: Vec2 = vec2(520.0, 28.0);

fn total(team: &Team, count: fn(&Player) -> u32) -> u32 {
    team.players.iter().map(count).sum()
}

/// The serve has its own prompt, for the same key.
fn is_serving(frame: &Frame) -> bool {
    frame.query::<&Ball>().any(|ball| ball.hold.is_some())
}

fn current_text(team: &Team, frame: &Frame) -> Option<&'static str> {
    let smashes = total(team, |player| player.swing.smashes);
    let is_early = frame.since(team.began_at) < LAST_SECOND;
    match frame.level().get(LESSON) {
        Lesson::Smash if team.may_smash && smashes < SMASHES_TO_LEARN => {
            Some(if touch::is_in_use(frame) {
                tr("Tap with your other thumb as the ring closes, to smash")
            } else {
                tr("Press {fire} as the ring closes, to smash the ball")
            })
        }
        Lesson::Smash if team.may_smash && smashes <= LAST_EXPLAINED_SMASH && is_early => {
            Some(tr("Each smash in a row cuts deeper. Too early, and the paddle shrinks"))
        }
        Lesson::Hurry if is_early && !team.is_match => {
            let hurried = total(team, |player| player.ticks_hurried);
            (hurried < ticks(HURRY_SECONDS_TO_LEARN))
                .then_some(tr("Hold {hurry} to hurry the ball"))
        }
        Lesson::Parry if team.may_smash && frame.count::<Shot>() > 0 => {
            let has_parried = total(team, |player| player.swing.parries) > 0;
            (!has_parried).then_some(tr("Dodge a shot, or bat it back with {fire}"))
        }
        _ => None,
    }
}

pub(super) fn draw(team: &Team, frame: &Frame, canvas: &mut Canvas) {
    let is_playing = frame.tally().outcome().is_none() && team.offer.is_none();
    if !is_playing || is_serving(frame) || frame.presence().is_absent() {
        return;
    }
    let Some(text) = current_text(team, frame) else { return };
    let field = frame.field();
    let center = field.center().with_y(field.max.y - HINT_HEIGHT);
    let area = Rect::centered(center, HINT_SIZE.min(field.size()));
    let opacity = ((frame.seconds() - FIRST_SECOND) * 4.0).clamp(0.0, 1.0);
    Hint::new(text, actions::ALL).layer(layers::HINTS).faded(opacity).draw(area, frame, canvas);
}

/// The shell's hints for fire and hurry wait for the lessons, the offer and the serve to have their say.
pub(super) fn hint_cue(action: Action, rules: &Breaker, frame: &Frame) -> HintCue {
    let team = &rules.team;
    if team.offer.is_some() {
        return HintCue::Hide;
    }
    if action.steers() {
        return HintCue::plain(action);
    }
    if is_serving(frame) || current_text(team, frame).is_some() {
        return HintCue::Hide;
    }
    let seconds_stuck = frame.since(rules.blocks.last_broken_at.max(team.began_at));
    match action {
        Action::FIRE if team.may_smash => HintCue::Show(tr("Smash as the ball lands")),
        HURRY if seconds_stuck > SLOW_GOING_SECONDS => HintCue::Show(tr("Hold to hurry the ball")),
        _ => HintCue::Wait,
    }
}

/// Time slows as a ball comes to the paddle, until the player has learned to smash.
pub(super) fn time_scale(team: &Team, frame: &Frame) -> f32 {
    let is_learning = frame.level().get(LESSON) == Lesson::Smash
        && team.may_smash
        && frame.presence().is_mortal()
        && total(team, |player| player.swing.smashes) < SMASHES_TO_LEARN
        && total(team, |player| player.swing.returns) < SLOWED_RETURNS;
    if !is_learning {
        return 1.0;
    }
    let incoming = swing::incoming(frame, &team.players[0].paddle);
    let soonest = incoming.map(|it| it.seconds).fold(RANGE_SECONDS, f32::min);
    (2.0 * soonest / RANGE_SECONDS - 1.0).max(SLOWEST_TIME_SCALE)
}

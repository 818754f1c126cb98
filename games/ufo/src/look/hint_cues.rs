//! When the shell may tell a new player of each control.

use tama_engine::game::*;
use tama_engine::language::tr;
use tama_engine::play::HintCue;

use crate::abductor::Abductor;
use crate::bombs::BOMB;
use crate::bosses::Approach;
use crate::rules::Shooter;
use crate::ship::FOCUS;
use crate::signs::Sign;

/// With so many enemy shots in the air, it is time for focus, and then for a bomb.
const SHOTS_FOR_FOCUS: u32 = 6;
const SHOTS_FOR_BOMB: u32 = 12;

pub(super) fn of(action: Action, shooter: &Shooter, frame: &Frame) -> HintCue {
    // Each of these has words of its own on the field, and an abductor's are to stop firing.
    if frame.count::<Sign>() + frame.count::<Approach>() + frame.count::<Abductor>() > 0 {
        return HintCue::Hide;
    }
    let shots = shooter.enemy_fire.pellet_count;
    match action {
        Action::FIRE => HintCue::Show(tr("Hold to fire")),
        FOCUS if shots >= SHOTS_FOR_FOCUS => HintCue::Show(tr("Hold to fly slowly")),
        BOMB if shooter.fleet.iter().all(|ship| ship.load.bombs == 0) => HintCue::Hide,
        BOMB if shots >= SHOTS_FOR_BOMB => HintCue::Show(tr("A bomb clears shots")),
        FOCUS | BOMB => HintCue::Wait,
        _ => HintCue::plain(action),
    }
}

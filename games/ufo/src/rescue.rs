//! In a pair, the pilot of a wrecked ship waits in a pod. A partner who gets there in time saves
//! the life.

use tama_engine::game::*;

use crate::event::Event;
use crate::fleet::Fleet;
use crate::ship::Ship;

/// How long a pod waits, once it has been thrown clear.
const WAIT_SECONDS: f32 = 5.0;

/// In pixels from its partner's centre.
pub(crate) const REACH: f32 = 30.0;

const BEEP_SECONDS: f32 = 1.0;

pub(crate) fn update(tick: &mut Tick<Event>, fleet: &mut Fleet) {
    let clock = tick.clock();
    for player in 0..tick.players() {
        let Some(pod) = fleet.ship(player).filter(|ship| ship.is_pod) else { continue };
        let Some(partner) = fleet.partner_of(player) else { continue };
        let Vec2 { x, y } = pod.center;

        let is_reached = partner.is_flying(clock) && partner.center.distance(pod.center) <= REACH;
        // With both in pods nobody can come, and the one who has waited longer takes a new ship.
        let is_stranded = partner.is_pod && pod.wrecked_until <= partner.wrecked_until;
        if is_reached && !pod.is_wrecked(clock) {
            tick.emit(Event::Rescued { x, y });
        } else if is_stranded || share_of_wait_left(pod, tick) == Some(0.0) {
            tick.lose_life();
            tick.emit(Event::PodLost { x, y });
        } else {
            let waited = clock.ticks().checked_sub(pod.wrecked_until);
            if waited.is_some_and(|waited| waited.is_multiple_of(ticks(BEEP_SECONDS))) {
                tick.emit(Event::PodBeeped { x, y });
            }
            continue;
        }

        if tick.tally().outcome().is_none()
            && let Some(pod) = fleet.ship_mut(player)
        {
            pod.leave_pod(clock);
        }
    }
}

/// From 1 to 0. `None` if the partner flies the last ship, as the pod then waits for good.
pub(crate) fn share_of_wait_left(pod: &Ship, state: &State) -> Option<f32> {
    let waited = state.clock().ticks().saturating_sub(pod.wrecked_until);
    let share = 1.0 - waited as f32 / ticks(WAIT_SECONDS) as f32;
    (state.tally().lives() > 1).then_some(share.max(0.0))
}

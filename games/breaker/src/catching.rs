//! Catching drops, and what each bonus then does.

use tama_engine::collision::{overlaps, sweep};
use tama_engine::game::*;

use crate::bonuses::{Bonus, Mechanism};
use crate::drops::{self, Drop};
use crate::event::Event;
use crate::paddle::{ELEVATION, Paddle};
use crate::player::Player;
use crate::upgrades::{Upgrade, Upgrades};
use crate::{gun, score, serve};

/// On easy, timed bonuses last this many times as long.
const EASY_DURATION_FACTOR: f32 = 2.0;

/// With that upgrade, gold fires so many pairs of bolts.
const ALCHEMY_PAIRS: u32 = 3;

/// What is further than this from the paddle's row cannot meet it in this tick.
const CATCH_RANGE: f32 = 2.0 * drops::SIZE.y;

/// Applies the drops that meet the player's paddle in this tick.
pub(crate) fn catch(tick: &mut Tick<Event>, player: &mut Player, upgrades: Upgrades) {
    for id in tick.ids::<Drop>() {
        if tick.body(id).is_some_and(|drop| meets_paddle(tick, &drop, &player.paddle))
            && let Some((drop, at)) = take(tick, id)
        {
            Catch { bonus: drop.bonus, at, upgrades, is_after_win: false }.apply(tick, player);
        }
    }
}

/// Whether something that falls meets a paddle in this tick.
pub(crate) fn meets_paddle(state: &State, falling: &Body, paddle: &Paddle) -> bool {
    let height = paddle.end.height_of(state.field(), falling.center());
    if !paddle.is_solid || height >= ELEVATION + CATCH_RANGE {
        return false;
    }
    let Some(Body { shape, velocity, .. }) = state.body(paddle.id) else { return false };
    let motion = (falling.velocity - velocity) * TICK_SECONDS;
    overlaps(&falling.shape, &shape) || sweep(&falling.shape, motion, &shape).is_some()
}

/// A win ends play at once, so it hands the player every good thing that is still falling.
pub(crate) fn collect_all(tick: &mut Tick<Event>, player: &mut Player, upgrades: Upgrades) {
    let mut falling: Vec<(Id, Bonus)> =
        tick.query::<(Id, &Drop)>().map(|(id, drop)| (id, drop.bonus)).collect();
    // A joker doubles only what is still falling, so it goes early. But it discards surprises.
    falling.sort_by_key(|(_, bonus)| match bonus {
        Bonus::Random => 0,
        Bonus::Joker => 1,
        _ => 2,
    });
    for (id, bonus) in falling {
        if let Some((drop, at)) = take(tick, id)
            && !drop.is_help
            && !bonus.is_bad()
        {
            Catch { bonus, at, upgrades, is_after_win: true }.apply(tick, player);
        }
    }
}

/// Despawns a drop, and returns it with its place. `None` if a joker has taken it already.
fn take(tick: &mut Tick<Event>, id: Id) -> Option<(Drop, Vec2)> {
    let drop = *tick.get::<Drop>(id)?;
    let at = tick.center(id)?;
    tick.despawn(id);
    Some((drop, at))
}

/// A bonus that the player has got.
#[derive(Clone, Copy)]
struct Catch {
    bonus: Bonus,
    at: Vec2,
    upgrades: Upgrades,
    /// It was still falling when the level was won.
    is_after_win: bool,
}

impl Catch {
    fn apply(self, tick: &mut Tick<Event>, player: &mut Player) {
        let Self { bonus, at, upgrades, is_after_win } = self;
        let is_easy = tick.difficulty() == Difficulty::Easy;
        let mechanism = bonus.info().mechanism;
        // A surprise is reported as the bonus that it turns out to be.
        if mechanism != Mechanism::Random {
            tick.emit(Event::BonusCaught { x: at.x, y: at.y, bonus, end: player.paddle.end });
        }
        match mechanism {
            Mechanism::Nothing => {}
            Mechanism::Points(points) => {
                score::earn(tick, points);
                if upgrades.has(Upgrade::Alchemy) && !is_after_win {
                    for pair in 0..ALCHEMY_PAIRS {
                        gun::fire_pair(tick, player.number, &player.paddle, pair);
                    }
                }
            }
            Mechanism::Resize(steps) => player.paddle.resize(steps),
            Mechanism::ExtraLife => tick.gain_life(),
            Mechanism::ExtraBall => {
                if !is_after_win {
                    serve::spawn_extra_ball(tick, player);
                }
            }
            Mechanism::Timed(seconds, _) => {
                let mut factor = if is_easy { EASY_DURATION_FACTOR } else { 1.0 };
                if !bonus.is_bad() {
                    factor += upgrades.times(Upgrade::Lasting, factor);
                }
                player.bonuses.add(bonus, seconds * factor);
            }
            Mechanism::Brief(seconds) => {
                player.bonuses.end(bonus);
                player.bonuses.add(bonus, seconds);
            }
            Mechanism::Prolong(seconds) => player.bonuses.prolong_all(seconds),
            Mechanism::EndAll => player.bonuses.end_all(),
            Mechanism::Random => {
                let may_be_bad = !is_easy && !is_after_win;
                let bonus = pick_surprise(tick.rng(), may_be_bad);
                Self { bonus, ..self }.apply(tick, player);
            }
            Mechanism::Joker => self.apply_joker(tick, player),
        }
    }

    fn apply_joker(self, tick: &mut Tick<Event>, player: &mut Player) {
        for id in tick.ids::<Drop>() {
            if tick.get::<Drop>(id).is_some_and(|drop| drop.end != player.paddle.end) {
                continue;
            }
            let Some((Drop { bonus, .. }, at)) = take(tick, id) else { continue };
            if !bonus.is_bad() && !matches!(bonus, Bonus::Joker | Bonus::Random) {
                let doubled = Self { bonus, at, ..self };
                doubled.apply(tick, player);
                doubled.apply(tick, player);
            }
        }
    }
}

fn pick_surprise(rng: &mut Rng, may_be_bad: bool) -> Bonus {
    let is_possible = |bonus: &Bonus| match bonus {
        Bonus::None | Bonus::Random => false,
        _ => may_be_bad || !bonus.is_bad(),
    };
    let mut possible = Bonus::ALL.iter().copied().filter(is_possible);
    let index = rng.below(possible.clone().count() as u32);
    possible.nth(index as usize).unwrap_or(Bonus::Points200)
}

//! The game's state besides its entities, and the order of a tick.

use tama_engine::game::*;

use crate::event::Event;
use crate::fleet::Fleet;
use crate::formation::Formations;
use crate::pellets::{self, EnemyFire};
use crate::score::Score;
use crate::waves::Waves;
use crate::{abductor, asteroids, bonus_rounds, fences, lancers, obstacles, signs};
use crate::{beams, bombs, bosses, combat, cover, guns, mines, movement, pickups, shots, spawn};
use crate::{rescue, revenge, scrolling, stand_in, stars};

#[derive(Clone, Debug)]
pub(crate) struct Shooter {
    pub fleet: Fleet,
    pub score: Score,
    pub waves: Waves,
    pub enemy_fire: EnemyFire,
    formations: Formations,
}

impl Rules for Shooter {
    type Event = Event;

    fn start(tick: &mut Tick<Event>) -> Self {
        let fleet = Fleet::spawn(tick);
        cover::spawn_all(tick);
        let mut waves = Waves::new(tick.level());
        waves.advance(tick);
        Self {
            fleet,
            score: Score::default(),
            waves,
            enemy_fire: EnemyFire::new(tick),
            formations: Formations::new(tick),
        }
    }

    fn tick(&mut self, tick: &mut Tick<Event>) {
        self.waves.advance(tick);
        self.waves.scroll(tick);
        self.score.wingmen = self.fleet.iter().map(|ship| ship.load.wingmen).sum();

        // The players act.
        for ship in self.fleet.iter_mut() {
            let input = tick.player(ship.player);
            ship.protect_unless_mortal(tick);
            ship.steer(tick, input);
            if input.held(Action::FIRE) {
                shots::fire_if_loaded(tick, ship, &mut self.score);
            }
        }
        shots::update(tick);

        // The enemies act.
        let targets = self.fleet.targets();
        bosses::bring_in(tick, &mut self.score);
        bosses::burn_wrecks(tick, &mut self.fleet, &mut self.score);
        stars::fly(tick, targets, &mut self.score);
        self.formations.march(tick);
        movement::move_enemies(tick, &self.formations, targets);
        lancers::update(tick, targets);
        fences::update(tick);
        asteroids::update(tick);
        abductor::update(tick, &mut self.fleet, &mut self.score);
        spawn::run_spawners(tick);
        bosses::update(tick, &mut self.enemy_fire, targets, &mut self.score);
        beams::update(tick);
        guns::shoot(tick, &mut self.enemy_fire, targets);
        mines::burst_near_ship(tick, &mut self.enemy_fire, targets);
        revenge::fire_embers(tick, &mut self.enemy_fire, targets);
        scrolling::carry_along(tick);
        scrolling::leave_behind(tick);

        // Every path through this tick is known now, so hits can be dealt.
        for ship in self.fleet.iter_mut() {
            if tick.player(ship.player).pressed(bombs::BOMB) {
                bombs::detonate(tick, ship, &mut self.score);
            }
            obstacles::note_overlaps(tick, ship);
        }
        combat::resolve_impacts(tick, &mut self.fleet, &mut self.score);
        abductor::return_freed_stakes(tick, &mut self.fleet, &mut self.score);
        rescue::update(tick, &mut self.fleet);
        if let Presence::Absent { wait_ticks } = tick.presence() {
            stand_in::fight(tick, &self.waves, &mut self.score, wait_ticks);
        }
        bonus_rounds::update(tick);
        signs::despawn_expired(tick);

        let is_lost = tick.tally().outcome() == Some(Outcome::Lost);
        let is_won = !is_lost && self.waves.are_cleared(tick);
        if is_won {
            pickups::catch_all(tick, &mut self.fleet, &mut self.score);
        }
        if is_won || is_lost {
            stars::catch_all(tick, &mut self.score);
        }
        pellets::reward_near_misses(tick, &self.fleet, &mut self.score);
        self.enemy_fire.despawn_outside_field(tick);
        pickups::despawn_below_field(tick);
        self.score.update_chain(tick);

        if is_lost {
            tick.emit(Event::Lost);
        } else if is_won {
            self.score.award_bonuses(tick);
            tick.win();
            tick.emit(Event::Won);
        }
    }

    fn carry(&self, _: &State) -> Carried {
        self.fleet.carry()
    }

    fn summary(&self, _: &State) -> Vec<Stat> {
        self.score.summary()
    }

    fn wave(&self, _: &State) -> Option<CurrentWave> {
        Some(self.waves.current())
    }

    fn milestone(event: &Event) -> Option<Milestone> {
        match *event {
            Event::PlayerHit { x, y } => Some(Milestone::LifeLost(vec2(x, y))),
            Event::EnemyDestroyed { piece, .. } => piece.map(Milestone::PieceCleared),
            Event::BossEnraged { phase, .. } => Some(Milestone::BossPhase(phase)),
            _ => None,
        }
    }
}

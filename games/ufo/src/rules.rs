//! The game's state besides its entities, and the order of a tick.

use tama_engine::game::*;

use crate::event::Event;
use crate::formation::Formations;
use crate::pellets::{self, EnemyFire};
use crate::score::Score;
use crate::ship::Ship;
use crate::waves::Waves;
use crate::{beams, bombs, bosses, combat, cover, guns, mines, movement, pickups, shots, spawn};
use crate::{scrolling, stand_in};

#[derive(Clone, Debug)]
pub(crate) struct Shooter {
    pub ship: Ship,
    pub score: Score,
    pub waves: Waves,
    pub enemy_fire: EnemyFire,
    formations: Formations,
}

impl Rules for Shooter {
    type Event = Event;

    fn start(tick: &mut Tick<Event>) -> Self {
        let ship = Ship::spawn(tick);
        cover::spawn_all(tick);
        let mut waves = Waves::new(tick.level());
        waves.advance(tick);
        Self {
            ship,
            score: Score::default(),
            waves,
            enemy_fire: EnemyFire::new(tick),
            formations: Formations::new(tick),
        }
    }

    fn tick(&mut self, tick: &mut Tick<Event>) {
        self.waves.advance(tick);
        self.waves.scroll(tick);

        // The player acts.
        let input = tick.player(0);
        self.ship.protect_unless_mortal(tick);
        self.ship.steer(tick, input);
        if input.held(Action::FIRE) {
            shots::fire_if_loaded(tick, &mut self.ship, &mut self.score);
        }
        shots::update(tick);

        // The enemies act.
        let target = self.ship.center;
        self.formations.march(tick);
        movement::move_enemies(tick, &self.formations, target);
        spawn::run_spawners(tick);
        bosses::update(tick, &mut self.enemy_fire, target);
        beams::update(tick);
        guns::shoot(tick, &mut self.enemy_fire, target);
        mines::burst_near_ship(tick, &mut self.enemy_fire, target);
        scrolling::carry_along(tick);
        scrolling::leave_behind(tick);

        // Every path through this tick is known now, so hits can be dealt.
        if input.pressed(bombs::BOMB) {
            bombs::detonate(tick, &mut self.ship, &mut self.score);
        }
        combat::resolve_impacts(tick, &mut self.ship, &mut self.score);
        if let Presence::Absent { wait_ticks } = tick.presence() {
            stand_in::fight(tick, &self.waves, &mut self.score, wait_ticks);
        }

        let is_lost = tick.tally().outcome() == Some(Outcome::Lost);
        let is_won = !is_lost && self.waves.are_cleared(tick);
        if is_won {
            pickups::catch_all(tick, &mut self.ship);
        }
        pellets::reward_near_misses(tick, &self.ship, &mut self.score);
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

//! A player for the title screen, the editor's report and the tests.

use tama_engine::game::*;

use crate::driver::{self, Way};
use crate::enemies::Enemy;
use crate::pickups::Pickup;
use crate::rules::Battle;
use crate::tanks::Orders;

const REPLAN_SECONDS: f32 = 0.5;

/// It shoots at what it sees, and otherwise makes for the nearest thing that it can reach.
pub(crate) struct Recruit {
    player: usize,
    /// How far it shoots, in pixels.
    reach: f32,
    way: Way,
    /// A tick.
    replans_at: u32,
}

impl Autopilot for Recruit {
    type Rules = Battle;

    fn new(setup: BotSetup) -> Self {
        let reach = match setup.skill {
            Skill::Novice => 130.0,
            Skill::Average => 200.0,
            Skill::Expert => 260.0,
            Skill::Best => 330.0,
        };
        Self { player: setup.player, reach, way: Way::default(), replans_at: 0 }
    }

    fn play(&mut self, battle: &Battle, state: &State) -> Input {
        let tank = battle.players.get(self.player).and_then(|&id| state.body(id));
        let orders = tank.map(|tank| self.decide(&tank.shape, state)).unwrap_or_default();
        let keys = [
            (Action::LEFT, orders.turn < -0.25),
            (Action::RIGHT, orders.turn > 0.25),
            (Action::UP, orders.drive > 0.0),
            (Action::FIRE, orders.fire),
        ];
        let held = keys.into_iter().filter(|&(_, is_held)| is_held);
        held.fold(Input::default(), |input, (action, _)| input.holding(action))
    }
}

impl Recruit {
    fn decide(&mut self, tank: &Shape, state: &State) -> Orders {
        let enemies = nearest_first::<Enemy>(tank, state);
        let is_in_sight = |&&at: &&Vec2| driver::has_clear_shot(tank, at, self.reach, state);
        if let Some(&enemy) = enemies.iter().find(is_in_sight) {
            return driver::attack(tank, enemy);
        }
        if state.clock().ticks() >= self.replans_at {
            self.replans_at = state.clock().after(REPLAN_SECONDS);
            // The first player fetches, so that two do not drive nose to tail.
            let pickups = nearest_first::<Pickup>(tank, state);
            let goals = if self.player == 0 { [pickups, enemies] } else { [enemies, pickups] };
            let mut goals = goals.into_iter().flatten();
            self.way = goals.find_map(|goal| Way::find(tank, goal, state)).unwrap_or_default();
        }
        self.way.follow(tank)
    }
}

fn nearest_first<T: GameComponent>(tank: &Shape, state: &State) -> Vec<Vec2> {
    let mut places: Vec<_> = state.query::<(&T, &Body)>().map(|(_, body)| body.center()).collect();
    places.sort_by(|a, b| a.distance(tank.center()).total_cmp(&b.distance(tank.center())));
    places
}

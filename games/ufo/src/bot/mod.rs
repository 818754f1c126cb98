//! A player made of code. It pushes the stick and presses the buttons, as a person does.
//!
//! At each decision it chooses where it would like to be, and then the move that comes nearest to
//! that for the least danger.

mod abilities;
mod aim;
mod ambush;
mod bets;
mod chart;
mod grid;
mod moves;
mod targets;
mod terrain;
mod threats;
mod wisps;

use std::f32::consts::PI;

use tama_engine::game::*;

use self::abilities::Abilities;
use self::ambush::Ambush;
use self::chart::Chart;
use self::targets::Shortlist;
use self::terrain::Terrain;
use self::threats::Threats;
use crate::bombs::BOMB;
use crate::pickups::Pickup;
use crate::rules::Shooter;
use crate::ship;

/// Makes its random numbers differ from those of a level with the same seed.
const SEED_SALT: u64 = 0xb07;

/// It uses a bomb when even its best move has more danger than this.
const BOMB_DANGER: f32 = 3.4;

/// With nothing to shoot at, it goes from side to side at so many radians a second.
const PATROL_RATE: f32 = 0.4;

/// It catches a pick-up from so many pixels below, and gives it up so far below the airspace.
const CATCH_DISTANCE: f32 = 30.0;
const CATCH_LIMIT: f32 = 10.0;

pub(crate) struct Pilot {
    player: usize,
    abilities: Abilities,
    rng: Rng,
    threats: Threats,
    target: Option<Id>,
    ambush: Ambush,
    /// What it has decided, and for how many more ticks.
    input: Input,
    ticks_left: u32,
}

impl Autopilot for Pilot {
    type Rules = Shooter;

    fn new(setup: BotSetup) -> Self {
        Self {
            player: setup.player,
            abilities: Abilities::of(setup.skill),
            rng: Rng::new(setup.seed ^ (SEED_SALT << setup.player)),
            threats: Threats::new(),
            target: None,
            ambush: Ambush::default(),
            input: Input::default(),
            ticks_left: 0,
        }
    }

    fn play(&mut self, shooter: &Shooter, state: &State) -> Input {
        if self.ticks_left == 0 {
            self.input = self.decide(shooter, state);
            self.ticks_left = self.abilities.decision_ticks;
        }
        self.ticks_left -= 1;
        self.input
    }
}

impl Pilot {
    fn decide(&mut self, shooter: &Shooter, state: &State) -> Input {
        let Some(ship) = shooter.fleet.ship(self.player) else { return Input::default() };
        let Some(center) = state.center(ship.id) else { return Input::default() };
        let partner = shooter.fleet.partner_of(self.player);
        if ship.is_pod {
            let to_partner = partner.map_or(Vec2::ZERO, |partner| partner.center - center);
            return steering(to_partner.normalize_or_zero());
        }
        let pod = partner.filter(|partner| partner.is_pod).map(|pod| pod.center);
        let partner = partner.filter(|partner| !partner.is_pod).map(|partner| partner.center);
        let airspace = ship::airspace(state.field());
        self.threats.look_around(state, ship, &self.abilities, &mut self.rng);

        let follows_paths = self.abilities.knows_paths || self.ambush.place().is_some();
        let shortlist = Shortlist::new(state, center, partner, self.target, follows_paths);
        let firing_place = self.choose_firing_place(state, &shortlist);
        self.ambush.update(state, shooter.score.shots_landed, &mut self.rng);
        let bet = bets::plan(state, &shooter.fleet, ship, &self.abilities);
        let bet_place = bet
            .place
            .map(|place| place + Vec2::X * self.rng.scatter(self.abilities.position_error));
        let errand = pod.or(bet_place).or_else(|| place_to_catch_pickup(state, center, partner));
        let wanted = errand.or(self.ambush.place()).unwrap_or(firing_place);
        let goal = wanted.clamp(airspace.min, airspace.max);

        let decision_seconds = self.abilities.decision_ticks as f32 * TICK_SECONDS;
        let terrain = Terrain::seen(state, ship, &self.abilities, &mut self.rng);
        let foresight = self.abilities.foresight_seconds;
        let chart = terrain.map(|terrain| Chart::new(&terrain, center, airspace, foresight));
        let goal = chart.as_ref().map_or(goal, |chart| chart.waypoint(goal, decision_seconds));
        let best =
            moves::choose(&self.threats, chart.as_ref(), center, goal, airspace, decision_seconds);
        let mut input = steering(best.stick);

        // In an ambush it keeps firing: a fast enemy can come and go between two decisions.
        if bet.fires.unwrap_or(shortlist.is_lined_up || self.ambush.place().is_some()) {
            input = input.holding(Action::FIRE);
        }
        // The button must be let go between two bombs.
        let may_bomb = self.abilities.uses_bombs && !self.input.held(BOMB);
        if may_bomb && best.danger > BOMB_DANGER && !ship.load.has_shield {
            input = input.holding(BOMB);
        }
        input
    }

    /// Takes the best enemy that it has a clear shot at as its target, or else patrols.
    fn choose_firing_place(&mut self, state: &State, shortlist: &Shortlist) -> Vec2 {
        if let Some(lane) = shortlist.first_clear_lane(state) {
            self.target = Some(lane.enemy);
            return lane.from + Vec2::X * self.rng.scatter(self.abilities.position_error);
        }
        let airspace = ship::airspace(state.field());
        let swing = libm::sinf(state.clock().seconds() * PATROL_RATE + self.player as f32 * PI);
        vec2(airspace.center().x + airspace.size().x / 2.0 * swing, targets::usual_y(airspace))
    }
}

fn steering(stick: Vec2) -> Input {
    let across = Input::default().steering(Action::LEFT, Action::RIGHT, stick.x);
    across.steering(Action::UP, Action::DOWN, stick.y)
}

/// Below the lowest pick-up that the ship can get to, and that its partner is no nearer to.
fn place_to_catch_pickup(state: &State, ship: Vec2, partner: Option<Vec2>) -> Option<Vec2> {
    let airspace = ship::airspace(state.field());
    let highest = airspace.min.y + CATCH_DISTANCE;
    let lowest = airspace.max.y + CATCH_LIMIT;
    let centers = state.query::<(&Pickup, &Body)>().map(|(_, body)| body.center());
    let within_reach = centers.filter(|center| highest < center.y && center.y < lowest);
    let is_own =
        |center: &Vec2| partner.is_none_or(|it| ship.distance(*center) <= it.distance(*center));
    let pickup = within_reach.filter(is_own).max_by(|a, b| a.y.total_cmp(&b.y))?;
    Some(pickup + vec2(0.0, CATCH_DISTANCE))
}

//! The game's state, and the order of a tick.

use tama_engine::game::*;

use crate::ball::Ball;
use crate::blocks::Blocks;
use crate::bonuses::Bonus;
use crate::bosses::Bosses;
use crate::bot::Bot;
use crate::drifters::Sleepers;
use crate::event::Event;
use crate::help::Help;
use crate::referee::Referee;
use crate::scrolling::Scrolling;
use crate::team::Team;
use crate::upgrades::Offer;
use crate::versus::Match;
use crate::walls::Walls;
use crate::warp::Warp;
use crate::{catching, drifters, drops, flight, gun, parry, perks, rescue, serve, shots, smash};

/// All that the rules keep besides entities.
#[derive(Clone, Debug)]
pub(crate) struct Breaker {
    pub team: Team,
    pub blocks: Blocks,
    pub bosses: Bosses,
    pub versus: Option<Match>,
    /// It has the top paddle of a match with one player.
    computer: Option<Box<Bot>>,
    walls: Walls,
    scrolling: Scrolling,
    sleepers: Sleepers,
    referee: Referee,
    help: Help,
    warp: Warp,
}

impl Rules for Breaker {
    type Event = Event;

    fn start(tick: &mut Tick<Event>) -> Self {
        let blocks = Blocks::spawn(tick);
        let team = Team::spawn(tick);
        let needs_computer = team.players.len() > tick.players();
        let mut breaker = Self {
            bosses: Bosses::new(tick, &team),
            versus: team.is_match.then(Match::default),
            computer: needs_computer.then(|| Box::new(Bot::opponent(tick))),
            team,
            blocks,
            walls: Walls::spawn(tick),
            scrolling: Scrolling::default(),
            sleepers: Sleepers::new(tick),
            referee: Referee::default(),
            help: Help::default(),
            warp: Warp::default(),
        };
        if breaker.team.offer.is_none() {
            breaker.begin_play(tick);
        }
        breaker.sleepers.wake(tick);
        breaker
    }

    fn tick(&mut self, tick: &mut Tick<Event>) {
        self.take_inputs(tick);

        // The obstacles come before the balls, which must know where everything is heading.
        if self.team.offer.is_none() && !self.team.is_match {
            self.scrolling.update(tick, &self.blocks, &self.bosses);
        }
        self.walls.follow_field(tick);
        self.sleepers.wake(tick);
        for player in &mut self.team.players {
            player.paddle.steer(tick, player.input, &player.bonuses);
        }
        self.blocks.tracks.follow(tick);
        self.blocks.update(tick);
        drifters::drift(tick, self.team.is_match);
        if let Some(offer) = self.team.offer {
            self.choose_upgrade(tick, offer);
            return;
        }
        self.bosses.update(tick, &mut self.team, &mut self.blocks);

        self.move_balls(tick);
        self.shoot(tick);
        self.collect(tick);

        match &mut self.versus {
            Some(versus) => versus.judge(tick, &mut self.team, &mut self.blocks),
            None => self.judge(tick),
        }
        self.team.losses.clear();
    }

    fn carry(&self, _: &State) -> Carried {
        self.team.upgrades.to_carried()
    }

    fn summary(&self, _: &State) -> Vec<Stat> {
        self.referee.summary(&self.blocks, &self.team)
    }

    fn standings(&self, _: &State) -> Option<Standings> {
        Some(Standings::new(&self.versus.as_ref()?.points))
    }

    fn may_warp(&self, _: &State) -> bool {
        self.warp.is_open()
    }

    fn milestone(event: &Event) -> Option<Milestone> {
        match *event {
            Event::LifeLost { x, y } => Some(Milestone::LifeLost(vec2(x, y))),
            Event::BlockDestroyed { piece, .. } => piece.map(Milestone::PieceCleared),
            Event::BossExploded { piece, .. } => Some(Milestone::PieceCleared(piece)),
            Event::BossPhase { phase, .. } => Some(Milestone::BossPhase(phase)),
            _ => None,
        }
    }
}

impl Breaker {
    fn take_inputs(&mut self, tick: &Tick<Event>) {
        for player in &mut self.team.players {
            player.input = tick.player(player.number);
        }
        if let Some(computer) = &mut self.computer {
            self.team.players[1].input = computer.next_input(&self.team, tick);
        }
    }

    fn choose_upgrade(&mut self, tick: &mut Tick<Event>, offer: Offer) {
        let chooser = self.team.players.iter().find(|player| player.input.pressed(Action::FIRE));
        let Some(at) = chooser.and_then(|player| tick.center(player.paddle.id)) else { return };
        if Offer::is_open(tick) {
            let upgrade = offer.cards[Offer::index_at(tick.field(), at.x)];
            perks::take(tick, &mut self.team, upgrade, at);
            self.team.offer = None;
            self.begin_play(tick);
        }
    }

    fn begin_play(&mut self, tick: &mut Tick<Event>) {
        self.team.began_at = tick.clock().ticks();
        self.help.postpone(self.team.began_at);
        perks::begin(tick, &mut self.team, &mut self.blocks);
        serve::spawn_first_balls(tick, &self.team);
    }

    fn move_balls(&mut self, tick: &mut Tick<Event>) {
        let Self { team, blocks, warp, .. } = self;
        rescue::rescue_trapped_balls(tick, team, blocks, warp);
        for player in &mut team.players {
            smash::settle(tick, player, team.upgrades, &mut blocks.combo);
            if team.may_smash {
                smash::take_press(tick, player, team.upgrades);
            }
            // In a match, hurrying would only be a smash for free.
            serve::adjust_speeds(tick, player, !team.is_match);
            serve::carry_and_serve(tick, player);
        }
        flight::move_balls(tick, team, blocks);
    }

    fn shoot(&mut self, tick: &mut Tick<Event>) {
        let Self { team, blocks, bosses, .. } = self;
        for player in &mut team.players {
            if player.bonuses.has(Bonus::Gun) && player.input.held(Action::FIRE) {
                player.gun.fire(tick, player.number, &player.paddle);
            }
        }
        perks::fire_turrets(tick, team);
        parry::resolve_shots(tick, team);
        gun::resolve_bolts(tick, team.upgrades, blocks);
        if bosses.all().is_empty() {
            perks::finish_off(tick, team, blocks);
        }
        perks::follow_up(tick, team, blocks);
        bosses.take_hits(tick, blocks);
    }

    fn collect(&mut self, tick: &mut Tick<Event>) {
        let is_won = self.is_won(tick);
        let Self { team, blocks, versus, .. } = self;
        for player in &mut team.players {
            player.bonuses.count_down();
        }
        if let Some(versus) = versus {
            versus.count_blocks(blocks);
        }
        drops::release(tick, blocks, team);
        if is_won {
            catching::collect_all(tick, &mut team.players[0], team.upgrades);
            return;
        }
        drops::fall(tick, team);
        for player in &mut team.players {
            catching::catch(tick, player, team.upgrades);
        }
    }

    fn is_won(&self, state: &State) -> bool {
        self.versus.is_none()
            && self.blocks.are_cleared()
            && self.bosses.are_done(state.clock().ticks())
    }

    /// Decides whether the level is won, a life is lost, or the players need help.
    fn judge(&mut self, tick: &mut Tick<Event>) {
        let now = tick.clock().ticks();
        let hitter = self.team.latest_hitter();
        if self.is_won(tick) {
            perks::pay_spares(tick, &self.team);
            self.referee.win(tick, &self.team, &self.blocks, self.bosses.full_health());
        } else if tick.count::<Ball>() == 0 {
            self.lose_life(tick);
        } else if self.help.is_due(now, hitter, &self.blocks) {
            self.help.send(tick, &hitter.paddle, &mut self.blocks);
            self.warp.note_help(now);
        }
        self.warp.update(&self.blocks, !self.bosses.all().is_empty());
    }

    fn lose_life(&mut self, tick: &mut Tick<Event>) {
        // A ball that falls just as the last boss does costs nothing.
        let is_boss_beaten = !self.bosses.all().is_empty() && self.bosses.unbeaten().count() == 0;
        if is_boss_beaten {
            return;
        }
        let lost_at = self.team.losses.last().map_or(Vec2::ZERO, |loss| loss.at);
        self.referee.take_life(tick, lost_at);
        if tick.tally().lives() == 0 {
            return;
        }
        for player in &mut self.team.players {
            player.reset();
        }
        self.blocks.combo.end();
        self.help.postpone(tick.clock().ticks());
        drops::despawn_all(tick);
        shots::despawn_all(tick);
        serve::spawn_serve(tick, &self.team);
    }
}

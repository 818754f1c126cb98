//! Winning, losing a life, and help for a player who is getting nowhere.

use tama_engine::Stat;
use tama_engine::prelude::*;

use crate::ball::{self, Ball, Pace};
use crate::blocks::{Demolition, Force, Sort};
use crate::bonuses::{Bonus, Running};
use crate::drops::Drop;
use crate::event::Event;
use crate::paddle::Paddle;
use crate::warp::Warp;

/// Help comes after so many seconds without a broken block: the first when only a few are left.
const HELP_AFTER: [f32; 2] = [7.0, 14.0];
const A_FEW: u32 = 6;
/// A block can grow where no ball gets to, so those that grew wither after so much help in vain.
const HELPS_BEFORE_WITHERING: u32 = 3;

/// The bonus for time starts from this many seconds for each block, and pays for each second under it.
const PAR_SECONDS_PER_BLOCK: f32 = 2.5;
const POINTS_PER_SECOND: f32 = 20.0;
const POINTS_PER_COMBO_BLOCK: u32 = 100;
const FLAWLESS_POINTS: u32 = 2000;

#[derive(Debug, Default)]
pub(crate) struct Record {
    lives_lost: u32,
    helped_at: u32,
    /// Since a block last broke.
    times_helped: u32,
    seconds: f32,
    /// For time, the combo, and losing no life.
    bonuses: [u32; 3],
}

pub(crate) fn start(world: &mut World) {
    world.keep(Record::default());
}

pub(crate) fn summary(world: &World) -> Vec<Stat> {
    let (record, combo) =
        (world.fetch::<Record>(), world.fetch::<crate::blocks::Progress>().best_combo);
    let [for_time, for_combo, for_lives] = record.bonuses;
    vec![
        Stat::time(record.seconds, for_time),
        Stat::new("Best combo", combo, for_combo),
        Stat::new("Lives lost", record.lives_lost, for_lives),
    ]
}

#[derive(SystemData)]
pub(crate) struct Referee<'a> {
    site: Demolition<'a>,
    entities: Entities<'a>,
    balls: WriteStorage<'a, Ball>,
    drops: WriteStorage<'a, Drop>,
    record: WriteExpect<'a, Record>,
    paddle: WriteExpect<'a, Paddle>,
    pace: WriteExpect<'a, Pace>,
    running: WriteExpect<'a, Running>,
    warp: WriteExpect<'a, Warp>,
    rng: WriteExpect<'a, Rng>,
}

pub(crate) struct Judge;

impl<'a> System<'a> for Judge {
    type SystemData = Referee<'a>;

    fn run(&mut self, mut referee: Referee) {
        if referee.site.progress.is_complete() {
            referee.win();
        } else if (&referee.balls, &referee.site.collisions.bodies).join().next().is_none() {
            referee.take_life();
        } else {
            referee.offer_help();
        }
    }
}

impl Referee<'_> {
    fn win(&mut self) {
        let (progress, seconds) = (&self.site.progress, self.site.clock.seconds());
        let spare =
            (progress.broken.min(1000) as f32 * PAR_SECONDS_PER_BLOCK - seconds).max(0.0).floor();
        let is_flawless = self.record.lives_lost == 0 && progress.broken > 0;
        let bonuses = [
            (spare * POINTS_PER_SECOND) as u32,
            progress.best_combo * POINTS_PER_COMBO_BLOCK,
            FLAWLESS_POINTS * u32::from(is_flawless),
        ];
        (self.record.seconds, self.record.bonuses) =
            (seconds, bonuses.map(|points| self.site.earn(points)));
        self.site.tally.end(Outcome::Won);
        self.site.events.push(Event::Won);
    }

    fn take_life(&mut self) {
        let (site, Vec2 { x, y }) = (&mut self.site, self.pace.last_lost_at);
        site.tally.lose_life();
        site.events.push(Event::LifeLost { x, y });
        self.record.lives_lost += 1;
        if site.tally.lives() == 0 {
            return site.events.push(Event::Lost);
        }
        (*self.running, site.progress.combo, self.record.helped_at) =
            (Running::new(), 0, site.clock.ticks());
        self.paddle.restore();
        self.pace.relax();
        (&self.entities, &self.drops).join().for_each(|(drop, _)| site.collisions.destroy(drop));
        if let Some(paddle) = site.collisions.bodies.get(self.paddle.entity) {
            let (ball, body) = ball::on_paddle(paddle, true, *site.clock, &mut self.rng);
            self.entities
                .build_entity()
                .with(ball, &mut self.balls)
                .with(body, &mut site.collisions.bodies)
                .build();
        }
    }

    /// Only a player who is keeping a ball in play is helped.
    fn offer_help(&mut self) {
        let (site, record) = (&mut self.site, &mut *self.record);
        let since = site.progress.last_broken_at.max(record.helped_at);
        let patience = ticks(HELP_AFTER[usize::from(site.progress.standing > A_FEW)]);
        if site.clock.ticks() - since < patience || self.pace.last_return_at <= since {
            return;
        }
        let Some(paddle) = site.collisions.bodies.get(self.paddle.entity).map(Body::center) else {
            return;
        };
        if site.progress.last_broken_at > record.helped_at {
            record.times_helped = 0;
        }
        if record.times_helped >= HELPS_BEFORE_WITHERING {
            let grown =
                (&self.entities, &site.blocks).join().filter(|(_, block)| block.piece.is_none());
            let grown: Vec<_> = grown.map(|(entity, _)| entity).collect();
            grown.into_iter().for_each(|entity| _ = site.strike(entity, Force::Blast));
        }
        let has_stone =
            site.blocks.join().any(|block| matches!(block.sort, Sort::Stone | Sort::Prism));
        let gifts: &[_] = match (record.times_helped, has_stone) {
            (0, _) => &[Bonus::Guide],
            (_, true) => &[Bonus::Guide, Bonus::Energy],
            (_, false) => &[Bonus::Guide, Bonus::Gun, Bonus::Explosive],
        };
        for (place, &bonus) in (0_u8..).zip(gifts) {
            let at = paddle - vec2(0.0, 130.0 + 26.0 * f32::from(place));
            let drop =
                self.entities.build_entity().with(Drop { bonus, is_help: true }, &mut self.drops);
            drop.with(Drop::body(at), &mut site.collisions.bodies).build();
        }
        self.warp.note_help(site.clock.ticks());
        site.events.push(Event::HelpSent { x: paddle.x, y: paddle.y - 130.0 });
        (record.helped_at, record.times_helped) = (site.clock.ticks(), record.times_helped + 1);
    }
}

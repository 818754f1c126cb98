//! Winning the level and losing a life, and the results screen's account of both.

use tama_engine::game::*;

use crate::blocks::Blocks;
use crate::event::Event;
use crate::score;
use crate::team::Team;

/// The par time is this many seconds for each block or hit of a boss, and each whole second under it earns points.
const PAR_SECONDS_PER_BLOCK: f32 = 2.5;
/// More blocks than this add nothing to the par time.
const MAX_PAR_BLOCKS: u32 = 1000;
const POINTS_PER_SECOND: f32 = 20.0;
const POINTS_PER_COMBO_BLOCK: u32 = 100;
/// For losing no life.
const FLAWLESS_POINTS: u32 = 2000;

/// The time and the points are filled in by the win.
#[derive(Clone, Debug, Default)]
pub(crate) struct Referee {
    lives_lost: u32,
    seconds: f32,
    time_points: u32,
    combo_points: u32,
    flawless_points: u32,
}

impl Referee {
    pub(crate) fn win(
        &mut self,
        tick: &mut Tick<Event>,
        team: &Team,
        blocks: &Blocks,
        boss_hits: u32,
    ) {
        self.seconds = (tick.clock().ticks() - team.began_at) as f32 * TICK_SECONDS;
        let work = blocks.broken.saturating_add(boss_hits);
        let par_seconds = work.min(MAX_PAR_BLOCKS) as f32 * PAR_SECONDS_PER_BLOCK;
        let seconds_under_par = (par_seconds - self.seconds).max(0.0).floor();
        self.time_points = score::earn(tick, (seconds_under_par * POINTS_PER_SECOND) as u32);
        self.combo_points = score::earn(tick, blocks.combo.best * POINTS_PER_COMBO_BLOCK);
        // A level with nothing to break earns nothing.
        if self.lives_lost == 0 && work > 0 {
            self.flawless_points = score::earn(tick, FLAWLESS_POINTS);
        }
        tick.win();
        tick.emit(Event::Won);
    }

    /// `at` is where the last ball fell out.
    pub(crate) fn take_life(&mut self, tick: &mut Tick<Event>, at: Vec2) {
        self.lives_lost += 1;
        tick.lose_life();
        tick.emit(Event::LifeLost { x: at.x, y: at.y });
        if tick.tally().lives() == 0 {
            tick.emit(Event::Lost);
        }
    }

    pub(crate) fn summary(&self, blocks: &Blocks, team: &Team) -> Vec<Stat> {
        let mut stats = vec![
            Stat::time(self.seconds, self.time_points),
            Stat::new("Best chain", blocks.combo.best, self.combo_points),
            Stat::new("Lives lost", self.lives_lost, self.flawless_points),
        ];
        if team.may_smash {
            let smashes: u32 = team.players.iter().map(|player| player.swing.smashes).sum();
            let returns: u32 = team.players.iter().map(|player| player.swing.returns).sum();
            stats.insert(1, Stat::new("Smashes", format_args!("{smashes}/{returns}"), 0));
        }
        stats
    }
}

//! The numbers that rise from level to level. They rise steeply, since the players gain an upgrade
//! with each.

/// Counts of levels before.
const MILESTONES: [u32; 6] = [0, 5, 15, 30, 60, 120];

/// A number at each milestone. It changes evenly between them, and stays at the last.
struct Ramp([f32; MILESTONES.len()]);

impl Ramp {
    fn at(&self, count: u32) -> f32 {
        for (counts, values) in MILESTONES.windows(2).zip(self.0.windows(2)) {
            if count < counts[1] {
                let share = (count - counts[0]) as f32 / (counts[1] - counts[0]) as f32;
                return values[0] + (values[1] - values[0]) * share;
            }
        }
        self.0[MILESTONES.len() - 1]
    }
}

const BALL_PIXELS_PER_SECOND: Ramp = Ramp([310.0, 330.0, 450.0, 790.0, 880.0, 900.0]);
const PADDLE_PIXELS: Ramp = Ramp([108.0, 102.0, 84.0, 42.0, 34.0, 32.0]);
const SCROLL_PIXELS_PER_SECOND: Ramp = Ramp([160.0, 160.0, 260.0, 420.0, 560.0, 600.0]);
const BLOCKS: Ramp = Ramp([30.0, 50.0, 100.0, 160.0, 230.0, 280.0]);
const SCALE: Ramp = Ramp([0.74, 0.93, 1.0, 1.0, 1.0, 1.0]);
const HITS: Ramp = Ramp([0.7, 1.5, 4.5, 10.0, 60.0, 200.0]);
const MOTION: Ramp = Ramp([1.0, 1.1, 1.4, 1.8, 2.5, 3.0]);
const GOOD_DROP_PAIRS: Ramp = Ramp([4.5, 3.5, 2.5, 1.9, 1.5, 1.1]);
const BAD_DROP_PAIRS: Ramp = Ramp([0.4, 1.2, 3.0, 9.0, 12.0, 14.0]);
const BOSS_HITS: Ramp = Ramp([8.0, 20.0, 110.0, 1000.0, 8000.0, 30000.0]);
const BOSS_FEROCITY: Ramp = Ramp([0.8, 0.85, 1.1, 2.4, 3.0, 3.5]);

#[derive(Clone, Copy)]
pub(super) struct Difficulty {
    /// That of the levels before.
    pub count: u32,
    pub ball_speed: f32,
    pub paddle_width: f32,
    pub scroll_speed: f32,
    /// How many a level should have. One with fewer makes up for it in hits.
    pub blocks: f32,
    /// The share of its room that a motif takes.
    pub scale: f32,
    /// The mean of its plain blocks. Below 1, no block has armour.
    pub hits: f32,
    /// Multiplies the speed of all that turns or glides.
    pub motion: f32,
    pub good_drop_pairs: usize,
    pub bad_drop_pairs: usize,
    pub boss_hits: u32,
    /// Multiplies how often a boss attacks, and with how much.
    pub ferocity: f32,
}

impl Difficulty {
    pub(super) fn at(count: u32) -> Self {
        Self {
            count,
            ball_speed: BALL_PIXELS_PER_SECOND.at(count).round(),
            paddle_width: PADDLE_PIXELS.at(count).round(),
            scroll_speed: SCROLL_PIXELS_PER_SECOND.at(count).round(),
            blocks: BLOCKS.at(count),
            scale: SCALE.at(count),
            hits: HITS.at(count),
            motion: MOTION.at(count),
            good_drop_pairs: GOOD_DROP_PAIRS.at(count) as usize,
            bad_drop_pairs: BAD_DROP_PAIRS.at(count) as usize,
            boss_hits: BOSS_HITS.at(count) as u32,
            ferocity: BOSS_FEROCITY.at(count),
        }
    }
}

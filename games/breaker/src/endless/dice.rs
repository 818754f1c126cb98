//! Random choices. Each follows from the seed and the count alone, so any level can be made first.

use tama_engine::game::*;

/// Keeps the levels of neighbouring seeds apart.
const SEED_STRIDE: u64 = 1_000_003;

/// The choices within one level.
#[derive(Clone)]
pub(super) struct Dice(Rng);

impl Dice {
    pub(super) fn for_level(seed: u64, count: u32) -> Self {
        Self(Rng::new(seed.wrapping_mul(SEED_STRIDE).wrapping_add(count.into())))
    }

    /// Dice of their own, so that these go on alike however often those are thrown.
    pub(super) fn fork(&mut self) -> Self {
        Self(Rng::new(self.0.below(u32::MAX).into()))
    }

    pub(super) fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.below(options.len() as u32) as usize]
    }

    /// Both ends are included.
    pub(super) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.0.below((high - low + 1) as u32) as i32
    }

    pub(super) fn toss(&mut self) -> bool {
        self.0.chance(0.5)
    }

    pub(super) fn sign(&mut self) -> f32 {
        self.0.sign()
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }
}

/// A choice that is spread over the levels: each option comes once before any comes again, and
/// none comes twice in a row.
#[derive(Clone, Copy)]
pub(super) enum Deck {
    Motifs = 1,
    Palettes = 2,
}

impl Deck {
    /// There must be three cards or more.
    pub(super) fn deal<T>(self, seed: u64, turn: u32, cards: &[T]) -> &T {
        let size = cards.len();
        let round = turn / size as u32;
        let mut order = self.shuffled(seed, round, size);
        if round > 0 && self.shuffled(seed, round - 1, size).last() == order.first() {
            order.swap(0, 1);
        }
        &cards[order[turn as usize % size]]
    }

    fn shuffled(self, seed: u64, round: u32, size: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..size).collect();
        let own_seed = seed ^ ((self as u64) << u32::BITS);
        Dice::for_level(own_seed, round).shuffle(&mut order);
        order
    }
}

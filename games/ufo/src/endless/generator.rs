//! Places pieces in a stage, and makes its random choices.

use tama_engine::game::*;

use crate::kinds;
use crate::properties::{DROP, Item, WAVE};

/// Keeps the stages of neighbouring seeds apart.
const SEED_STRIDE: u64 = 1_000_003;

/// The kinds that are given drops. The others may leave, or cannot be shot.
const CARRYING: [&Kind; 6] =
    [&kinds::INVADER, &kinds::DIVER, &kinds::SPLITTER, &kinds::DART, &kinds::TURRET, &kinds::PYLON];

/// A number that goes up by one every so many stages.
pub(super) struct Ramp {
    pub first: u32,
    pub stages_per_step: u32,
    pub max: u32,
}

impl Ramp {
    pub(super) fn at(&self, stage: u32) -> u32 {
        (self.first + stage / self.stages_per_step).min(self.max)
    }
}

pub(super) struct Generator<'a> {
    pub level: &'a mut Level,
    pub rng: Rng,
    pub stage: u32,
    /// The top of the screen that pieces are being added to. It is 0 except in a flight.
    pub top: f32,
    /// The wave that they are being added to.
    wave: u32,
}

impl<'a> Generator<'a> {
    pub(super) fn new(level: &'a mut Level, seed: u64, stage: u32) -> Self {
        let rng = Rng::new(seed.wrapping_mul(SEED_STRIDE).wrapping_add(stage.into()));
        Self { level, rng, stage, top: 0.0, wave: 0 }
    }

    pub(super) fn start_wave(&mut self) {
        self.wave += 1;
    }

    /// `center` is on the screen.
    pub(super) fn place(&mut self, kind: &'static Kind, center: Vec2) -> &mut Piece {
        let in_level = center + Vec2::Y * self.top;
        self.level.place(kind, in_level.round()).put(WAVE, self.wave)
    }

    /// Gives an item to a random enemy that has none.
    pub(super) fn add_drop(&mut self, item: Item) {
        let is_free =
            |piece: &&mut Piece| CARRYING.contains(&piece.kind()) && piece.get(DROP) == Item::None;
        let mut free: Vec<_> = self.level.pieces_mut().iter_mut().filter(is_free).collect();
        if !free.is_empty() {
            let index = self.rng.below(free.len() as u32) as usize;
            free[index].put(DROP, item);
        }
    }

    pub(super) fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        self.choose_from_first(options.len() as u32, options)
    }

    /// Later stages choose from more of a list.
    pub(super) fn choose_from_first<T: Copy>(&mut self, count: u32, options: &[T]) -> T {
        let count = count.min(options.len() as u32);
        options[self.rng.below(count) as usize]
    }
}

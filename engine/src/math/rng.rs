//! The random number generator.

use std::ops::Range;

use glam::Vec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng as _, SeedableRng};
use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Random numbers that are the same on every machine for the same seed.
///
/// Serde stores it as text, since TOML has no integers of 64 bits without a sign. One that is read
/// back goes on with the same numbers.
#[derive(Clone, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// The sequence for this seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A whole number from 0 up to, but not including, `limit`. 0 if `limit` is.
    pub fn below(&mut self, limit: u32) -> u32 {
        // The draw is a fraction of 2³², so the high half of the product is that share of the limit.
        let product = u64::from(self.0.next_u32()) * u64::from(limit);
        (product >> 32) as u32
    }

    /// A number between the two ends.
    pub fn range(&mut self, range: Range<f32>) -> f32 {
        // An `f32` holds 24 bits exactly, so the share is always below 1.
        let share = (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32;
        range.start + (range.end - range.start) * share
    }

    /// `true` with this probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.range(0.0..1.0) < probability
    }

    /// A number near 0, in a bell curve with this standard deviation, and never beyond three of them.
    pub fn scatter(&mut self, deviation: f32) -> f32 {
        (self.range(-1.0..1.0) + self.range(-1.0..1.0) + self.range(-1.0..1.0)) * deviation
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    /// A unit vector.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0..std::f32::consts::TAU))
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts the items in any order, each as likely as the next.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// Shows the state, which the generator's own `Debug` hides and the state hash needs.
impl std::fmt::Debug for Rng {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Rng({:016x})", self.0.state())
    }
}

impl Serialize for Rng {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&format!("{:016x}-{:016x}", self.0.state(), self.0.stream()))
    }
}

impl<'de> Deserialize<'de> for Rng {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        if let Some((state, stream)) = text.split_once('-')
            && let Ok(state) = u64::from_str_radix(state, 16)
            && let Ok(stream) = u64::from_str_radix(stream, 16)
        {
            return Ok(Self(Pcg32::from_state(state, stream)));
        }
        let expected = "two hexadecimal numbers with `-` between them";
        Err(D::Error::invalid_value(Unexpected::Str(&text), &expected))
    }
}

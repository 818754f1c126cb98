//! Turns a grid's bit masks into pairs of slots without a branch for each mask.
//!
//! Whether a mask has none, one or two bits cannot be predicted, and a wrong guess costs more than
//! testing the eight boxes did. So masks are laid end to end, and read eight at a time.

use super::coarse::LANES;
use crate::bits::bits_of;

const CAPACITY: usize = 64;

/// Two slots whose boxes touch.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Candidate(pub u32, pub u32);

/// It is apart from its sieve, so that the sieve can stay in registers.
pub(super) struct Queue {
    /// The slot `probes[i]` touches the box at `firsts[i] + n` for each bit `n` of `masks[i]`.
    masks: [u8; CAPACITY],
    probes: [u32; CAPACITY],
    firsts: [u32; CAPACITY],
}

impl Queue {
    #[inline]
    pub(super) fn new() -> Self {
        Self { masks: [0; CAPACITY], probes: [0; CAPACITY], firsts: [0; CAPACITY] }
    }

    #[cold]
    #[inline(never)]
    fn drain(&mut self, slots: &[u32], found: &mut Vec<Candidate>) {
        for (word, masks) in self.masks.as_chunks().0.iter().enumerate() {
            for bit in bits_of(u64::from_le_bytes(*masks)) {
                let mask = (word * 64 + bit) / LANES % CAPACITY;
                let touched = self.firsts[mask] as usize + bit % LANES;
                found.push(Candidate(self.probes[mask], slots[touched]));
            }
        }
    }
}

/// Collects masks in a queue, and empties that into a list of candidates.
pub(super) struct Sieve<'a> {
    queue: &'a mut Queue,
    end: usize,
    slots: &'a [u32],
    found: &'a mut Vec<Candidate>,
}

impl<'a> Sieve<'a> {
    #[inline]
    pub(super) fn new(
        queue: &'a mut Queue,
        slots: &'a [u32],
        found: &'a mut Vec<Candidate>,
    ) -> Self {
        Self { queue, end: 0, slots, found }
    }

    /// `probe` touches `slots[first + n]` for each bit `n` of `touching`.
    #[inline(always)]
    pub(super) fn add(&mut self, probe: u32, first: u32, touching: u32) {
        if self.end >= CAPACITY {
            self.queue.drain(self.slots, self.found);
            self.end = 0;
        }
        self.queue.masks[self.end] = touching as u8;
        self.queue.probes[self.end] = probe;
        self.queue.firsts[self.end] = first;
        self.end += 1;
    }

    #[inline(always)]
    pub(super) fn finish(self) {
        self.queue.masks[self.end..].fill(0);
        self.queue.drain(self.slots, self.found);
    }
}

//! Turns a grid's bit masks into pairs of slots without a branch for each bit.
//!
//! Whether a mask has none, one or two bits cannot be predicted, and a wrong guess costs more than
//! testing the eight boxes did. So masks are queued, and an empty one is simply written over.

/// Two slots whose boxes touch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate(pub u32, pub u32);

/// The slot `probe` touches the box at `first + n` for each bit `n` of `touching`.
#[derive(Clone, Copy, Default)]
struct Mask {
    probe: u32,
    first: u32,
    touching: u32,
}

/// A ring that a `u8` indexes without a bounds check. It is apart from its sieve, so that the sieve
/// can stay in registers.
pub(super) struct Queue([Mask; 256]);

impl Queue {
    #[inline]
    pub(super) fn new() -> Self {
        Self([Mask::default(); 256])
    }

    /// Takes one bit from each mask, and queues it again if it has more.
    #[inline(never)]
    fn drain(&mut self, mut end: u8, slots: &[u32], found: &mut Vec<Candidate>) {
        let mut next = 0_u8;
        while next != end {
            let mut mask = self.0[usize::from(next)];
            next = next.wrapping_add(1);
            let at = mask.first + mask.touching.trailing_zeros();
            found.push(Candidate(mask.probe, slots[at as usize]));
            // This clears the lowest bit.
            mask.touching &= mask.touching.wrapping_sub(1);
            self.0[usize::from(end)] = mask;
            end = end.wrapping_add(u8::from(mask.touching != 0));
        }
    }
}

/// Collects masks in a queue, and empties that into a list of candidates.
pub(super) struct Sieve<'a> {
    queue: &'a mut Queue,
    end: u8,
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
        self.queue.0[usize::from(self.end)] = Mask { probe, first, touching };
        self.end += u8::from(touching != 0);
        if self.end == u8::MAX {
            self.flush();
        }
    }

    #[inline(always)]
    pub(super) fn flush(&mut self) {
        self.queue.drain(std::mem::take(&mut self.end), self.slots, self.found);
    }
}

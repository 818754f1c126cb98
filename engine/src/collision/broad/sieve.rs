//! Turns a grid's bit masks into pairs of slots without a branch for each bit.
//!
//! Whether a mask has none, one or two bits cannot be predicted, and a wrong guess costs more than
//! testing the eight boxes did. So masks are queued, and an empty one is simply written over.

/// Two slots whose boxes touch.
#[derive(Clone, Copy, Debug)]
pub(in crate::collision) struct Candidate(pub u32, pub u32);

#[derive(Clone, Copy, Default)]
struct Mask {
    probe: u32,
    first: u32,
    touching: u32,
}

pub(super) struct Sieve<'a> {
    /// A ring that a `u8` indexes without a bounds check.
    queue: [Mask; 256],
    end: u8,
    slots: &'a [u32],
    found: &'a mut Vec<Candidate>,
}

impl<'a> Sieve<'a> {
    #[inline]
    pub(super) fn new(slots: &'a [u32], found: &'a mut Vec<Candidate>) -> Self {
        Self { queue: [Mask::default(); 256], end: 0, slots, found }
    }

    /// `probe` touches `slots[first + n]` for each bit `n` of `touching`.
    #[inline(always)]
    pub(super) fn add(&mut self, probe: u32, first: u32, touching: u32) {
        self.queue[usize::from(self.end)] = Mask { probe, first, touching };
        self.end += u8::from(touching != 0);
        if self.end == u8::MAX {
            self.flush();
        }
    }

    /// Takes one bit from each mask, and queues it again if it has more.
    #[inline(never)]
    pub(super) fn flush(&mut self) {
        let (mut next, mut end) = (0_u8, std::mem::take(&mut self.end));
        while next != end {
            let mut mask = self.queue[usize::from(next)];
            next = next.wrapping_add(1);
            let at = mask.first + mask.touching.trailing_zeros();
            self.found.push(Candidate(mask.probe, self.slots[at as usize]));
            mask.touching &= mask.touching - 1;
            self.queue[usize::from(end)] = mask;
            end = end.wrapping_add(u8::from(mask.touching != 0));
        }
    }
}

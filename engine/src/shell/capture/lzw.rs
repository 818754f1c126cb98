//! Follows the dictionary that a GIF's compressor will build from a frame's pixels.
//!
//! The compressor writes one code for each run of pixels that it has met before. So wherever several
//! colours are near enough, the one that lets the run go on is free. This only advises on colours:
//! should it be out of step with the compressor, the file is larger and still right.

/// The first 256 codes are single pixels, and the next two are the compressor's own.
const FIRST_RUN: usize = 258;
const MAX_CODES: usize = 4096;

/// Stands for no code in a link. It is that of a single pixel, which no link leads to.
const NONE: u16 = 0;

/// A run of pixels. Those that are one pixel longer are in a linked list.
#[derive(Clone, Copy, Default)]
struct Run {
    last_pixel: u8,
    first_longer: u16,
    next_sibling: u16,
}

pub(super) struct Dictionary {
    /// By code.
    runs: Vec<Run>,
    /// The code of the run that the pixels so far end in.
    current: Option<u16>,
}

impl Dictionary {
    pub(super) fn new() -> Self {
        Self { runs: vec![Run::default(); FIRST_RUN], current: None }
    }

    /// Takes the next pixel, and returns it: the one with the least error of those that let the run
    /// go on, if that is at most `allowed`, and otherwise `fallback`.
    #[inline]
    pub(super) fn choose(
        &mut self,
        error_of: impl Fn(u8) -> u32,
        allowed: u32,
        fallback: u8,
    ) -> u8 {
        let Some(current) = self.current else {
            self.current = Some(fallback.into());
            return fallback;
        };
        let mut best = NONE;
        let mut least_error = allowed + 1;
        let mut code = self.runs[usize::from(current)].first_longer;
        while code != NONE {
            let run = self.runs[usize::from(code)];
            let error = error_of(run.last_pixel);
            if error < least_error {
                best = code;
                least_error = error;
            }
            code = run.next_sibling;
        }
        if best == NONE {
            self.end_run(current, fallback);
            return fallback;
        }
        self.current = Some(best);
        self.runs[usize::from(best)].last_pixel
    }

    /// The run with this pixel after it gets a code, and the pixel starts the next run.
    fn end_run(&mut self, code: u16, pixel: u8) {
        if self.runs.len() == MAX_CODES {
            self.runs.truncate(FIRST_RUN);
            self.runs.fill(Run::default());
        } else {
            let new_code = self.runs.len() as u16;
            let next_sibling = self.runs[usize::from(code)].first_longer;
            self.runs[usize::from(code)].first_longer = new_code;
            self.runs.push(Run { last_pixel: pixel, first_longer: NONE, next_sibling });
        }
        self.current = Some(pixel.into());
    }
}

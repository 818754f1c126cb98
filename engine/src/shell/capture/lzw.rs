//! Chooses a frame's pixels so that they compress well.
//!
//! A GIF's compressor writes one code for each run of pixels that is in its dictionary. This builds
//! the same dictionary, and takes from it the longest run whose colours are all near enough. Should
//! the two be out of step, the file is larger and still right.

use std::cmp::Reverse;

/// The first 256 codes are single pixels, and the next two are the compressor's own.
const FIRST_RUN: u16 = 258;
const MAX_CODES: usize = 4096;

/// Ends a list. It is the code of a single pixel, which is in no list.
const END: u16 = 0;

/// A run of pixels. Those that are one pixel longer are in a linked list.
#[derive(Clone, Copy, Default)]
struct Run {
    last_pixel: u8,
    shorter: u16,
    first_longer: u16,
    next_sibling: u16,
}

/// A run that could come next.
#[derive(Clone, Copy)]
struct Match {
    code: u16,
    length: usize,
    error: u32,
}

pub(super) struct RunChooser {
    /// By code.
    runs: Vec<Run>,
    /// The code of the run that the pixels so far end in.
    current: Option<u16>,
    pixels: Vec<u8>,
    /// Room for a search's matches that may grow longer.
    open: Vec<Match>,
}

impl RunChooser {
    pub(super) fn new() -> Self {
        let runs = vec![Run::default(); FIRST_RUN.into()];
        Self { runs, current: None, pixels: Vec::new(), open: Vec::new() }
    }

    /// How many pixels are chosen.
    pub(super) fn len(&self) -> usize {
        self.pixels.len()
    }

    pub(super) fn into_pixels(self) -> Vec<u8> {
        self.pixels
    }

    /// Adds the longest run that starts with `nearest` or `other`. `error_at` is given a place in the
    /// frame and a pixel, and returns how far off that would be, or `None` if it will not do.
    pub(super) fn add_run(
        &mut self,
        nearest: u8,
        other: u8,
        error_at: impl Fn(usize, u8) -> Option<u32>,
    ) {
        let start = self.pixels.len();
        let mut best = Match { code: nearest.into(), length: 1, error: u32::MAX };
        for pixel in [nearest, other] {
            if let Some(error) = error_at(start, pixel) {
                self.open.push(Match { code: pixel.into(), length: 1, error });
            }
        }
        while let Some(found) = self.open.pop() {
            if (found.length, Reverse(found.error)) > (best.length, Reverse(best.error)) {
                best = found;
            }
            for (code, pixel) in longer_runs(&self.runs, found.code) {
                if let Some(error) = error_at(start + found.length, pixel) {
                    let error = found.error.saturating_add(error);
                    self.open.push(Match { code, length: found.length + 1, error });
                }
            }
        }

        let mut code = best.code;
        while code >= FIRST_RUN {
            let run = self.runs[usize::from(code)];
            self.pixels.push(run.last_pixel);
            code = run.shorter;
        }
        self.pixels.push(code as u8);
        self.pixels[start..].reverse();
        for place in start..self.pixels.len() {
            self.follow(self.pixels[place]);
        }
    }

    /// Does to the dictionary what the compressor will when it meets this pixel.
    fn follow(&mut self, pixel: u8) {
        let Some(current) = self.current.replace(pixel.into()) else { return };
        let known = longer_runs(&self.runs, current).find(|&(_, last)| last == pixel);
        if let Some((code, _)) = known {
            self.current = Some(code);
        } else if self.runs.len() == MAX_CODES {
            self.runs.truncate(FIRST_RUN.into());
            self.runs.fill(Run::default());
        } else {
            let next_sibling = self.runs[usize::from(current)].first_longer;
            self.runs[usize::from(current)].first_longer = self.runs.len() as u16;
            let run = Run { last_pixel: pixel, shorter: current, first_longer: END, next_sibling };
            self.runs.push(run);
        }
    }
}

/// The code and the last pixel of each run that is one pixel longer than this one.
fn longer_runs(runs: &[Run], code: u16) -> impl Iterator<Item = (u16, u8)> {
    let mut next = runs[usize::from(code)].first_longer;
    std::iter::from_fn(move || {
        if next == END {
            return None;
        }
        let code = next;
        let run = runs[usize::from(code)];
        next = run.next_sibling;
        Some((code, run.last_pixel))
    })
}

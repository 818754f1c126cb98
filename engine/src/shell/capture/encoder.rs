//! Turns images into a small GIF that loops.
//!
//! A frame has only what has changed, and a pixel may be a little off if that saves room. Nothing is
//! dithered: that would crawl, and would not compress.

use std::borrow::Cow;
use std::io;
use std::ops::Range;

use gif::{DisposalMethod, Frame, Repeat};

use super::lzw::RunChooser;
use super::palette::{ONE_LEVEL, Palette, Rgb, UNCHANGED, difference};
use super::replay::FRAME_CENTISECONDS;
use crate::UVec2;
use crate::gfx::Image;

/// How far a pixel in an even area may be off, in levels of 255. It rises while frames are over
/// their budget. Any more would leave smears on a dark backdrop.
const TOLERANCES: Range<f32> = 2.5..5.5;
const TOLERANCE_STEP: f32 = 1.05;

/// An edge hides errors. A pixel may be off by this share of its [`difference`] from its neighbours
/// too, up to so many times the difference that the tolerance allows.
const SHARE_OF_CONTRAST: f32 = 0.3;
const MAX_AT_AN_EDGE: f32 = 15.0;

/// How large the file should be when it has all its frames.
pub(super) struct Budget {
    pub bytes: usize,
    pub frames: usize,
}

/// What a frame needs of a pixel. Errors are [`difference`]s from its colour.
#[derive(Clone, Copy)]
struct Need {
    color: Rgb,
    /// The index of the colour that is nearest to it.
    nearest: u8,
    error_if_unchanged: u32,
    allowed_error: u32,
}

/// Some pixels of the picture.
struct Area {
    columns: Range<usize>,
    rows: Range<usize>,
}

pub(super) struct Encoder {
    gif: gif::Encoder<Vec<u8>>,
    width: usize,
    palette: Palette,
    /// The indices that the frames so far leave on the screen. At first all are `UNCHANGED`.
    shown: Vec<u8>,
    /// Room for those of one frame.
    needs: Vec<Need>,
    budget: Budget,
    frames: usize,
    tolerance: f32,
}

impl Encoder {
    pub(super) fn new(size: UVec2, palette: Palette, budget: Budget) -> io::Result<Self> {
        let gif = gif::Encoder::new(Vec::new(), size.x as u16, size.y as u16, palette.bytes());
        let mut gif = gif.map_err(io::Error::other)?;
        gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self {
            gif,
            width: size.x as usize,
            palette,
            shown: vec![UNCHANGED; size.element_product() as usize],
            needs: Vec::new(),
            budget,
            frames: 0,
            tolerance: TOLERANCES.start,
        })
    }

    /// The size of the file so far.
    pub(super) fn bytes(&self) -> usize {
        self.gif.get_ref().len()
    }

    pub(super) fn add(&mut self, image: &Image) -> io::Result<()> {
        self.find_needs(image);
        let area = self.changed_area();
        self.crop_needs(&area);
        let indices = self.choose_indices();
        self.show(&indices, &area);
        let frame = Frame {
            delay: FRAME_CENTISECONDS,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.columns.start as u16,
            top: area.rows.start as u16,
            width: area.columns.len() as u16,
            height: area.rows.len() as u16,
            buffer: Cow::Owned(indices),
            ..Frame::default()
        };
        let bytes_before = self.bytes();
        self.gif.write_frame(&frame).map_err(io::Error::other)?;
        self.frames += 1;
        self.adjust_tolerance(self.bytes() - bytes_before);
        Ok(())
    }

    /// The size that the file will have if the other frames are like those so far.
    pub(super) fn likely_bytes(&self) -> usize {
        self.bytes() / self.frames.max(1) * self.budget.frames
    }

    /// How many it has so far.
    pub(super) fn frames(&self) -> usize {
        self.frames
    }

    pub(super) fn finish(self) -> io::Result<Vec<u8>> {
        self.gif.into_inner().map_err(io::Error::other)
    }

    fn find_needs(&mut self, image: &Image) {
        let tolerated = self.tolerance * self.tolerance * ONE_LEVEL;
        let (pixels, _) = image.bytes().as_chunks();
        let color_at = |place: usize| {
            let [r, g, b, _] = pixels[place];
            [r, g, b]
        };
        self.needs.clear();
        for (place, &shown) in self.shown.iter().enumerate() {
            let color = color_at(place);
            let nearest = self.palette.nearest(color);
            let left = color_at(place.saturating_sub(1));
            let above = color_at(place.checked_sub(self.width).unwrap_or(place));
            let contrast = (difference(color, left) + difference(color, above)) as f32 / 2.0;
            let hidden = (contrast * SHARE_OF_CONTRAST).min(tolerated * MAX_AT_AN_EDGE);
            let error_of = |index| difference(color, self.palette.color(index));
            self.needs.push(Need {
                color,
                nearest,
                error_if_unchanged: if shown == UNCHANGED { u32::MAX } else { error_of(shown) },
                allowed_error: error_of(nearest) + (tolerated + hidden) as u32,
            });
        }
    }

    /// What must change. A frame has at least one pixel.
    fn changed_area(&self) -> Area {
        let must_change = |need: &Need| need.error_if_unchanged > need.allowed_error;
        let mut area: Option<Area> = None;
        for (y, row) in self.needs.chunks(self.width).enumerate() {
            if let Some(first) = row.iter().position(must_change)
                && let Some(last) = row.iter().rposition(must_change)
            {
                let area = area.get_or_insert(Area { columns: first..last, rows: y..y });
                area.columns = area.columns.start.min(first)..area.columns.end.max(last + 1);
                area.rows.end = y + 1;
            }
        }
        area.unwrap_or(Area { columns: 0..1, rows: 0..1 })
    }

    fn crop_needs(&mut self, area: &Area) {
        let mut kept = 0;
        for y in area.rows.clone() {
            let start = y * self.width + area.columns.start;
            self.needs.copy_within(start..start + area.columns.len(), kept);
            kept += area.columns.len();
        }
        self.needs.truncate(kept);
    }

    fn choose_indices(&self) -> Vec<u8> {
        let error_at = |place: usize, index: u8| {
            let need = self.needs.get(place)?;
            let error = match index {
                UNCHANGED => need.error_if_unchanged,
                _ => difference(need.color, self.palette.color(index)),
            };
            (error <= need.allowed_error).then_some(error)
        };
        let mut chooser = RunChooser::new();
        while let Some(need) = self.needs.get(chooser.len()) {
            chooser.add_run(need.nearest, UNCHANGED, error_at);
        }
        chooser.into_pixels()
    }

    fn show(&mut self, indices: &[u8], area: &Area) {
        let rows = self.shown.chunks_mut(self.width).skip(area.rows.start);
        for (row, new_row) in rows.zip(indices.chunks(area.columns.len())) {
            for (shown, &index) in row[area.columns.clone()].iter_mut().zip(new_row) {
                if index != UNCHANGED {
                    *shown = index;
                }
            }
        }
    }

    fn adjust_tolerance(&mut self, frame_bytes: usize) {
        let bytes_left = self.budget.bytes.saturating_sub(self.bytes());
        let frames_left = self.budget.frames.saturating_sub(self.frames);
        let is_over = frame_bytes * frames_left > bytes_left;
        let factor = if is_over { TOLERANCE_STEP } else { 1.0 / TOLERANCE_STEP };
        self.tolerance = (self.tolerance * factor).clamp(TOLERANCES.start, TOLERANCES.end);
    }
}

//! The small picture and the colour of each sort, from the other program's tilesets.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::UVec2;

use super::reading::read_file;
use super::sort::Sort;
use crate::gfx::{Image, Picture};
use crate::math::Color;

/// A larger tile is sampled down to so many pixels a side.
const MAX_SIDE: u32 = 48;

/// The sorts after so many get no picture.
const MAX_PICTURES: usize = 4096;

/// What a sort looks like.
#[derive(Clone, Debug)]
pub(super) enum Art {
    Unknown,
    Color(Color),
    Whole(Image),
    /// A part of a picture. Without a size, it is all of that.
    Part {
        file: PathBuf,
        corner: UVec2,
        size: Option<UVec2>,
    },
}

/// A file that cannot be read gives no pictures, since no level needs them.
pub(super) fn load_pictures(sorts: &mut [Sort]) {
    // One file is in memory at a time.
    let mut by_file = BTreeMap::<PathBuf, Vec<&mut Sort>>::new();
    for sort in sorts.iter_mut().take(MAX_PICTURES) {
        match &sort.art {
            Art::Unknown => {}
            &Art::Color(color) => show(sort, Image::from_fn(UVec2::ONE, |_| color)),
            Art::Whole(image) => show(sort, small_copy(image, UVec2::ZERO, image.size())),
            Art::Part { file, .. } => by_file.entry(file.clone()).or_default().push(sort),
        }
    }
    for (file, sorts) in by_file {
        let Ok(bytes) = read_file(&file) else { continue };
        let Ok(image) = Image::from_png_or_jpeg(&bytes) else { continue };
        for sort in sorts {
            if let Art::Part { corner, size, .. } = sort.art
                && corner.cmplt(image.size()).all()
                && size.is_none_or(|size| size.min_element() > 0)
            {
                let room = image.size() - corner;
                show(sort, small_copy(&image, corner, size.unwrap_or(room).min(room)));
            }
        }
    }
}

fn small_copy(image: &Image, corner: UVec2, size: UVec2) -> Image {
    let step = size.max_element().div_ceil(MAX_SIDE).max(1);
    let pixel = |at: UVec2| image.pixel(corner + (at * step + step / 2).min(size - 1));
    Image::from_fn((size / step).max(UVec2::ONE), pixel)
}

fn show(sort: &mut Sort, image: Image) {
    let (pixels, _) = image.bytes().as_chunks();
    let mean = average(pixels.iter().map(|&[r, g, b, a]| Color { r, g, b, a }));
    sort.color = (mean.a > 0).then_some(Color { a: u8::MAX, ..mean });
    sort.picture = Some(Picture::new(image));
}

/// Each colour counts as much as it is opaque.
pub(super) fn average(colors: impl Iterator<Item = Color>) -> Color {
    let mut sums = [0_u32; 3];
    let mut opacity = 0;
    let mut count = 0;
    for Color { r, g, b, a } in colors {
        for (sum, channel) in sums.iter_mut().zip([r, g, b]) {
            *sum += u32::from(channel) * u32::from(a);
        }
        opacity += u32::from(a);
        count += 1;
    }
    if opacity == 0 {
        return Color::CLEAR;
    }
    let [r, g, b] = sums.map(|sum| ((sum + opacity / 2) / opacity) as u8);
    Color { r, g, b, a: (opacity / count) as u8 }
}

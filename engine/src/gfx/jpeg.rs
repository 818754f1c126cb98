//! Decoding JPEG, which is what cameras and wallpapers come in.

use glam::{UVec2, uvec2};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::orientation::Orientation;
use super::{Image, ImageError};
use crate::language::tr;

const SIGNATURE: [u8; 3] = [0xff, 0xd8, 0xff];

const EXIF_ORIENTATION_TAG: u16 = 0x0112;
const EXIF_ENTRY_BYTES: usize = 12;

impl Image {
    /// Decodes a PNG or a JPEG, whichever the bytes are.
    ///
    /// # Errors
    /// If it is damaged, or more than 8,192 pixels a side.
    pub fn from_png_or_jpeg(bytes: &[u8]) -> Result<Self, ImageError> {
        if bytes.starts_with(&SIGNATURE) { decode(bytes) } else { Self::from_png(bytes) }
    }
}

fn decode(bytes: &[u8]) -> Result<Image, ImageError> {
    let failed = |error: DecodeErrors| ImageError::damaged(error.to_string().trim());
    // The decoder's own limit on the size would give a message with no cure.
    let options = DecoderOptions::default()
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(failed)?;
    let size = decoder.info().map_or(UVec2::ZERO, |it| uvec2(it.width.into(), it.height.into()));
    if size.max_element() > Image::MAX_SIDE {
        return Err(ImageError::too_large(size));
    }
    if size.min_element() == 0 {
        return Err(ImageError::damaged(tr("its header gives no size")));
    }

    let samples = decoder.decode().map_err(failed)?;
    let (colors, _) = samples.as_chunks();
    if colors.len() != size.element_product() as usize {
        return Err(ImageError::damaged(tr("its colours are neither RGB nor grey")));
    }
    let pixels = colors.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    let orientation = decoder.exif().and_then(|exif| orientation_in(exif)).unwrap_or_default();
    Ok(orientation.apply(Image::from_pixels(size, pixels)))
}

/// A camera stores a photo as its sensor lay, and notes in the Exif data how to turn it upright.
fn orientation_in(exif: &[u8]) -> Option<Orientation> {
    let is_little_endian = exif.starts_with(b"II");
    let number_at = |offset: usize| {
        let bytes = *exif.get(offset..)?.first_chunk()?;
        Some(if is_little_endian { u16::from_le_bytes(bytes) } else { u16::from_be_bytes(bytes) })
    };
    // The data is under 64 KiB, so the low half of this offset is all of it.
    let directory = usize::from(number_at(if is_little_endian { 4 } else { 6 })?);
    let count = usize::from(number_at(directory)?);
    let mut entries = (0..count).map(|index| directory + 2 + index * EXIF_ENTRY_BYTES);
    let entry = entries.find(|&entry| number_at(entry) == Some(EXIF_ORIENTATION_TAG))?;
    let (quarter_turns, is_mirrored) = match number_at(entry + 8)? {
        2 => (0, true),
        3 => (2, false),
        4 => (2, true),
        5 => (3, true),
        6 => (1, false),
        7 => (1, true),
        8 => (3, false),
        _ => return None,
    };
    Some(Orientation { quarter_turns, is_mirrored })
}

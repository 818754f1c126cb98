use std::io::Cursor;

use glam::{UVec2, Vec4, uvec2};

use super::Color;
use crate::language::tr_args;

/// Why some bytes are not a PNG or a JPEG that can be used.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ImageError(Fault);

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{0}")]
    Damaged(String),
    #[error("{}", tr_args!("it is {width}×{height} pixels, and a picture has at most 8,192 a side", width, height))]
    TooLarge { width: u32, height: u32 },
}

impl ImageError {
    pub(super) fn damaged(cause: &str) -> Self {
        Self(Fault::Damaged(cause.to_owned()))
    }

    pub(super) fn too_large(size: UVec2) -> Self {
        Self(Fault::TooLarge { width: size.x, height: size.y })
    }

    pub(crate) fn is_too_large(&self) -> bool {
        matches!(self.0, Fault::TooLarge { .. })
    }
}

/// Pixels in memory, row by row from the top.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    size: UVec2,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    /// The longest side of a picture that is loaded, in pixels.
    pub(crate) const MAX_SIDE: u32 = 8192;

    /// An image of at least one pixel, each coloured by its column and row.
    pub fn from_fn(size: UVec2, mut color: impl FnMut(UVec2) -> Color) -> Self {
        let size = size.max(UVec2::ONE);
        let mut pixels = Vec::with_capacity(size.x as usize * size.y as usize);
        for y in 0..size.y {
            for x in 0..size.x {
                let Color { r, g, b, a } = color(uvec2(x, y));
                pixels.push([r, g, b, a]);
            }
        }
        Self { size, pixels }
    }

    pub(crate) fn from_pixels(size: UVec2, pixels: Vec<[u8; 4]>) -> Self {
        assert_eq!(pixels.len(), size.x as usize * size.y as usize);
        Self { size, pixels }
    }

    /// From pixels of four bytes, each a number in the machine's own order: 0x??RRGGBB.
    pub(crate) fn from_xrgb(size: UVec2, bytes: &[u8]) -> Self {
        let (pixels, _) = bytes.as_chunks();
        let rgba = pixels.iter().map(|&pixel| {
            let [_, r, g, b] = u32::from_ne_bytes(pixel).to_be_bytes();
            [r, g, b, u8::MAX]
        });
        Self::from_pixels(size, rgba.collect())
    }

    /// Decodes a PNG of any colour type.
    ///
    /// # Errors
    /// If it is damaged, or more than 8,192 pixels a side.
    pub fn from_png(bytes: &[u8]) -> Result<Self, ImageError> {
        let failed = |error: png::DecodingError| ImageError::damaged(&error.to_string());
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(
            png::Transformations::normalize_to_color8() | png::Transformations::ALPHA,
        );
        let mut reader = decoder.read_info().map_err(failed)?;
        let size = UVec2::from(reader.info().size());
        let mut samples = match reader.output_buffer_size() {
            Some(length) if size.max_element() <= Self::MAX_SIDE => vec![0; length],
            _ => return Err(ImageError::too_large(size)),
        };
        let frame = reader.next_frame(&mut samples).map_err(failed)?;
        let samples = &samples[..frame.buffer_size()];
        // The transformations leave only two colour types.
        let pixels = if frame.color_type == png::ColorType::Rgba {
            samples.as_chunks().0.to_vec()
        } else {
            let (grey_pixels, _) = samples.as_chunks();
            grey_pixels.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
        };
        Ok(Self::from_pixels(uvec2(frame.width, frame.height), pixels))
    }

    /// Encodes it as a PNG.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(self.bytes()));
        written.expect("an image has a size and all its pixels, and memory takes any write");
        bytes
    }

    /// Its width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The pixel at a column and row, or the nearest one to a place outside.
    #[inline]
    pub fn pixel(&self, at: UVec2) -> Color {
        let at = at.min(self.size - 1);
        let [r, g, b, a] = self.row(at.y)[at.x as usize];
        Color { r, g, b, a }
    }

    /// Red, green, blue and alpha of each pixel.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    #[inline]
    pub(super) fn row(&self, y: u32) -> &[[u8; 4]] {
        let width = self.size.x as usize;
        let start = y as usize * width;
        &self.pixels[start..start + width]
    }

    /// The average of an even sample of its pixels, in which invisible ones have no colour.
    pub(crate) fn average(&self) -> Color {
        const SAMPLES_A_SIDE: u32 = 16;
        let mut sum = Vec4::ZERO;
        for row in 0..SAMPLES_A_SIDE {
            for column in 0..SAMPLES_A_SIDE {
                let at = (uvec2(column, row) * 2 + 1) * self.size / (2 * SAMPLES_A_SIDE);
                let Color { r, g, b, a } = self.pixel(at);
                sum += Vec4::from_array([r, g, b, 1].map(f32::from)) * f32::from(a);
            }
        }
        let opacity = sum.w / SAMPLES_A_SIDE.pow(2) as f32;
        let [r, g, b, a] = (sum / sum.w.max(1.0)).with_w(opacity).to_array().map(|it| it as u8);
        Color { r, g, b, a }
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|&[.., alpha]| alpha == 255)
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Image({}×{})", self.size.x, self.size.y)
    }
}

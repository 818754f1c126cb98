//! A program's icon, at any size.

use std::fmt;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};
use png::{ColorType, Transformations};

/// A square picture.
#[derive(Clone)]
pub(crate) struct Icon {
    side: usize,
    pixels: Vec<[u8; 4]>,
}

impl Icon {
    /// For a game that has none.
    pub(crate) fn standard() -> Self {
        Self::decode(include_bytes!("../../../assets/icon.png")).expect("Tama's icon is a PNG")
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::decode(&crate::tree::read(path)?)
            .with_context(|| format!("cannot use {} as an icon: save it as a PNG", path.display()))
    }

    /// A picture that is not square is centred.
    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut data = vec![0; reader.output_buffer_size().context("it is too large")?];
        let frame = reader.next_frame(&mut data)?;
        let (width, height) = (frame.width as usize, frame.height as usize);
        let side = width.max(height);
        let mut pixels = vec![[0; 4]; side * side];
        let samples = data.chunks_exact(frame.color_type.samples()).take(width * height);
        for (index, sample) in samples.enumerate() {
            let x = index % width + (side - width) / 2;
            let y = index / width + (side - height) / 2;
            pixels[y * side + x] = match *sample {
                [red, green, blue, alpha] => [red, green, blue, alpha],
                [grey, alpha] => [grey, grey, grey, alpha],
                _ => anyhow::bail!("its colours are of an unknown kind"),
            };
        }
        Ok(Self { side, pixels })
    }

    /// RGBA, row by row. Each pixel is the mean of the area that it covers, so that a small icon
    /// is smooth and enlarged pixel art stays sharp.
    pub(crate) fn rgba(&self, side: u32) -> Vec<u8> {
        let side = side as usize;
        // The old pixels under a new one, along one axis, and how much of each it covers.
        let covered = |new: usize| {
            let (start, end) = (new * self.side, (new + 1) * self.side);
            (start / side..end.div_ceil(side))
                .map(move |old| (old, (end.min((old + 1) * side) - start.max(old * side)) as u64))
        };
        let mut bytes = Vec::with_capacity(side * side * 4);
        for index in 0..side * side {
            let mut color = [0; 3];
            let mut opacity = 0;
            for (y, height) in covered(index / side) {
                for (x, width) in covered(index % side) {
                    let pixel = self.pixels[y * self.side + x];
                    let weight = width * height * u64::from(pixel[3]);
                    for (sum, value) in color.iter_mut().zip(pixel) {
                        *sum += weight * u64::from(value);
                    }
                    opacity += weight;
                }
            }
            bytes.extend(color.map(|sum| (sum / opacity.max(1)) as u8));
            bytes.push((opacity / (self.side * self.side) as u64) as u8);
        }
        bytes
    }

    pub(crate) fn png(&self, side: u32) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, side, side);
        encoder.set_color(ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgba(side))?;
        writer.finish()?;
        Ok(bytes)
    }
}

impl fmt::Debug for Icon {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Icon({0}×{0})", self.side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: [u8; 4] = [255, 0, 0, 255];
    const CLEAR: [u8; 4] = [0; 4];

    #[test]
    fn clear_pixels_do_not_darken_a_smaller_icon() {
        let icon = Icon { side: 2, pixels: vec![RED, CLEAR, CLEAR, RED] };
        assert_eq!(icon.rgba(1), [255, 0, 0, 127]);
    }

    #[test]
    fn a_larger_icon_stays_sharp() {
        let icon = Icon { side: 2, pixels: vec![RED, CLEAR, CLEAR, RED] };
        let larger = Icon::decode(&icon.png(4).unwrap()).unwrap();
        assert_eq!(larger.pixels[4..12], [RED, RED, CLEAR, CLEAR, CLEAR, CLEAR, RED, RED]);
    }

    #[test]
    fn a_wide_grey_picture_is_centred() {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, 3, 1).write_header().unwrap();
        writer.write_image_data(&[9; 3]).unwrap();
        writer.finish().unwrap();
        let expected = [[CLEAR; 3], [[9, 9, 9, 255]; 3], [CLEAR; 3]].concat();
        assert_eq!(Icon::decode(&bytes).unwrap().pixels, expected);
    }
}

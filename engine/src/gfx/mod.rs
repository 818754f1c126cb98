//! Drawing: sprites, shapes, text and particles, queued on a [`Canvas`].
//!
//! A canvas needs no window. It scales each picture, shape and glyph once to the size that it is drawn
//! at and packs it into an atlas, so everything is sharp at any zoom, and a whole scene is a few
//! batches. [`launch`](crate::launch) shows a canvas in a window, and [`snapshot`](crate::snapshot) makes
//! an [`Image`] of it.

mod animation;
mod atlas;
#[cfg(target_family = "wasm")]
mod browser_glyph;
mod camera;
mod canvas;
mod draw;
mod figure;
mod finish;
mod glyphs;
mod image;
mod japanese;
mod jpeg;
mod kerning;
mod lettering;
mod masks;
mod mesh;
mod offscreen;
mod orientation;
pub mod palette;
mod particles;
mod picture;
mod placement;
mod raster;
mod resample;
mod ruler;
mod run;
mod sheet;
mod software;
mod sprite;
mod stamp;
#[cfg(not(target_family = "wasm"))]
mod system_font;
mod text;
mod text_log;
mod theme;
mod tile;
mod turned_glyph;
mod typeface;
#[cfg(not(target_family = "wasm"))]
mod unifont_glyph;

pub use animation::Animation;
#[cfg(feature = "platform")]
pub(crate) use atlas::Upload;
#[cfg(target_family = "wasm")]
use browser_glyph::FallbackGlyph;
pub use camera::Camera;
pub(crate) use camera::whole_zoom;
pub use canvas::Canvas;
#[cfg(feature = "platform")]
pub(crate) use canvas::{Blend, Command, Quad};
pub use glyphs::{Font, GlyphImage};
pub use image::{Image, ImageError};
pub use mesh::Vertex;
pub use offscreen::Offscreen;
pub use particles::{Burst, Particles};
pub use picture::Picture;
#[cfg(feature = "platform")]
pub(crate) use resample::Filter;
pub use sheet::Sheet;
#[cfg(all(feature = "platform", not(target_family = "wasm")))]
pub(crate) use software::SoftwarePainter;
pub use sprite::Sprite;
#[cfg(not(target_family = "wasm"))]
pub use system_font::SystemFont;
pub use text::{Align, Text};
pub use text_log::DrawnText;
pub use theme::Theme;
pub use typeface::{Typeface, TypefaceError};
#[cfg(not(target_family = "wasm"))]
use unifont_glyph::FallbackGlyph;

pub use crate::math::Color;
pub use crate::names::one_line;

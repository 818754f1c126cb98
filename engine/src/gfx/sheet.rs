//! Many frames from one picture, and the animations that they make.

use std::collections::BTreeMap;

use glam::{UVec2, uvec2};

use super::{Animation, Picture};
use crate::names::nearest;
use crate::report::{Report, log_once};

/// Frames or tiles, numbered from 0 along each row, and animations of them by name.
/// [`Assets`](crate::assets::Assets) loads one from a grid, or from Aseprite's JSON.
///
/// ```
/// # use tama_engine::game::*;
/// fn load(assets: &Assets) -> Result<Sheet, AssetError> {
///     let hero = assets.sheet("hero", uvec2(16, 24))?;
///     Ok(hero.with_animation("run", Animation::new(8..14, 12.0))?)
/// }
///
/// fn draw(hero: &Sheet, at: Vec2, frame: &Frame, canvas: &mut Canvas) {
///     canvas.draw(Sprite::new(hero.at("run", frame.seconds()), at));
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    /// For messages.
    file: String,
    /// Never empty.
    frames: Vec<Picture>,
    columns: u32,
    animations: BTreeMap<String, Animation>,
}

impl Sheet {
    pub(crate) const MAX_FRAMES: u32 = 65_536;

    /// Cuts a picture into frames of so many pixels. Messages call it `file`.
    ///
    /// # Errors
    /// If it is not a whole number of frames wide and high, or has over 65,536 of them.
    pub fn grid(file: &str, picture: &Picture, frame_size: UVec2) -> Result<Self, Report> {
        Self::spaced_grid(file, picture, frame_size, 0, 0)
    }

    /// The same, with a margin of so many pixels around the frames, and a spacing between them.
    ///
    /// # Errors
    /// Those of [`grid`](Self::grid).
    pub fn spaced_grid(
        file: &str,
        picture: &Picture,
        frame_size: UVec2,
        margin: u32,
        spacing: u32,
    ) -> Result<Self, Report> {
        let count_along = |length: u32, frame: u32| {
            let step = frame.checked_add(spacing).filter(|_| frame > 0)?;
            let after_the_first = length.checked_sub(margin)?.checked_sub(frame)?;
            // Some programs leave a margin or a spacing after the last frame, and some do not.
            let fits = after_the_first % step <= margin.saturating_add(spacing);
            fits.then_some(after_the_first / step + 1)
        };
        let size = picture.pixels;
        let columns = count_along(size.x, frame_size.x);
        let rows = count_along(size.y, frame_size.y);
        let (Some(columns), Some(rows)) = (columns, rows) else {
            let message = format!(
                "its {}×{} pixels do not divide into frames of {}×{}",
                size.x, size.y, frame_size.x, frame_size.y
            );
            let cure = "check the size of a frame, and any margin and spacing";
            return Err(Report::error(file, message, cure));
        };
        if columns.saturating_mul(rows) > Self::MAX_FRAMES {
            let message = format!("it has {columns}×{rows} frames, and a sheet has at most 65,536");
            return Err(Report::error(file, message, "check the size of a frame, or split it"));
        }

        let mut frames = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                let corner = uvec2(column, row) * (frame_size + spacing) + margin;
                frames.push(picture.part(corner, frame_size));
            }
        }
        Ok(Self { columns, ..Self::of_frames(file, frames) })
    }

    /// One row of frames, of which there must be at least one.
    pub(crate) fn of_frames(file: &str, frames: Vec<Picture>) -> Self {
        let columns = frames.len() as u32;
        Self { file: file.to_owned(), frames, columns, animations: BTreeMap::new() }
    }

    /// The same with an animation, in place of any that has this name.
    ///
    /// # Errors
    /// If it has a frame that the sheet lacks.
    pub fn with_animation(mut self, name: &str, animation: Animation) -> Result<Self, Report> {
        let highest = animation.highest_frame();
        let last = self.frame_count() - 1;
        if highest > last {
            let message =
                format!("the animation `{name}` has frame {highest}, but the last is {last}");
            return Err(Report::error(&self.file, message, "count from 0, along each row"));
        }
        self.animations.insert(name.to_owned(), animation);
        Ok(self)
    }

    /// The same with each frame changed: `sheet.map(|frame| frame.with_density(2.0))`.
    #[must_use]
    pub fn map(self, change: impl FnMut(Picture) -> Picture) -> Self {
        Self { frames: self.frames.into_iter().map(change).collect(), ..self }
    }

    /// How many frames it has.
    pub fn frame_count(&self) -> u32 {
        self.frames.len() as u32
    }

    /// How many frames are in a row. A sheet from Aseprite counts as one row.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The frame with this number. After the last comes the first again.
    #[inline]
    pub fn frame(&self, number: u32) -> &Picture {
        &self.frames[number as usize % self.frames.len()]
    }

    /// The frame in a column and a row, from 0. After the last of each comes the first again.
    pub fn cell(&self, column: u32, row: u32) -> &Picture {
        let rows = self.frame_count() / self.columns;
        self.frame(row % rows * self.columns + column % self.columns)
    }

    /// The frame of an animation that shows so many seconds after its start.
    ///
    /// If there is none of that name, it gives frame 0 and logs a warning, once. To have an error
    /// instead, ask for the [`animation`](Self::animation) when the sheet is loaded.
    pub fn at(&self, name: &str, seconds: f32) -> &Picture {
        match self.animation(name) {
            Ok(animation) => self.frame(animation.frame_at(seconds)),
            Err(report) => {
                log_once(format_args!("{}: {}; {}", self.file, report.gist(), self.hint(name)));
                self.frame(0)
            }
        }
    }

    /// The animation with this name.
    ///
    /// # Errors
    /// If there is none.
    pub fn animation(&self, name: &str) -> Result<&Animation, Report> {
        self.animations.get(name).ok_or_else(|| {
            Report::error(&self.file, format!("there is no animation `{name}`"), self.hint(name))
        })
    }

    /// The names of its animations, in alphabetical order.
    pub fn animation_names(&self) -> impl Iterator<Item = &str> {
        self.animations.keys().map(String::as_str)
    }

    /// What to do about a name that no animation has.
    fn hint(&self, name: &str) -> String {
        let same_but_for_case =
            self.animation_names().find(|known| known.eq_ignore_ascii_case(name));
        if let Some(near) = same_but_for_case.or_else(|| nearest(name, self.animation_names())) {
            return format!("did you mean `{near}`?");
        }
        let cure = "add it with `Sheet::with_animation`, or as a tag in Aseprite";
        let names: Vec<_> = self.animation_names().collect();
        if names.is_empty() {
            cure.to_owned()
        } else {
            format!("{cure}; the sheet has `{}`", names.join("`, `"))
        }
    }
}

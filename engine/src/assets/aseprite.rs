//! The JSON that Aseprite's *Export Sprite Sheet* writes, in its hash form and its array form.
//!
//! Each frame and tag is kept as raw text until it is read, so that a message can point to it.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use glam::{UVec2, uvec2};
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::gfx::{Animation, Color, Image, Picture, Sheet};
use crate::report::{Report, Source};

const EXPORT_AGAIN: &str =
    "export it again from Aseprite, with File > Export > Export Sprite Sheet";

/// The name of the animation that has every frame.
const ALL: &str = "all";

/// Aseprite's own default, for other programs that write this format with no durations.
const DEFAULT_MILLISECONDS: u32 = 100;

/// Trimmed frames get their margins back, which may take no more memory than the largest picture.
const MAX_UNTRIMMED_PIXELS: u64 = Image::MAX_SIDE as u64 * Image::MAX_SIDE as u64;

#[derive(Deserialize)]
#[serde(expecting = "an object with `frames` and `meta`")]
struct Document<'a> {
    #[serde(borrow)]
    frames: Frames<'a>,
    #[serde(borrow, default)]
    meta: Meta<'a>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct Meta<'a> {
    image: Option<String>,
    #[serde(borrow)]
    size: Option<&'a RawValue>,
    #[serde(borrow, default)]
    frame_tags: Vec<&'a RawValue>,
}

/// In the order of the file. The keys of the hash form are in no useful order, and may repeat.
struct Frames<'a>(Vec<&'a RawValue>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a frame")]
struct Frame {
    /// Where its pixels are in the picture.
    frame: Area,
    #[serde(default)]
    rotated: bool,
    /// Where they are in the frame as it was before trimming.
    sprite_source_size: Option<Area>,
    source_size: Option<Size>,
    duration: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(expecting = "`x`, `y`, `w` and `h`")]
struct Area {
    x: u32,
    y: u32,
    w: u32,
    h: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(expecting = "`w` and `h`")]
struct Size {
    w: u32,
    h: u32,
}

#[derive(Deserialize)]
#[serde(expecting = "a tag")]
struct Tag {
    name: String,
    from: u32,
    to: u32,
    #[serde(default)]
    direction: Direction,
    /// Aseprite writes the number as a string, and leaves it out for a tag that loops.
    repeat: Option<serde_json::Value>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

/// An exported JSON file.
pub(super) struct Export<'a> {
    source: &'a Source,
    document: Document<'a>,
}

impl<'a> Export<'a> {
    pub(super) fn parse(source: &'a Source) -> Result<Self, Report> {
        Ok(Self { source, document: read(source, source.text())? })
    }

    /// The name of its picture's file. Old versions give a whole path, which is of no use elsewhere.
    pub(super) fn image_name(&self) -> Option<&str> {
        self.document.meta.image.as_deref()?.rsplit(['/', '\\']).next()
    }

    /// Cuts the frames out of the picture, which is from this file.
    pub(super) fn cut(&self, picture: &Picture, file: &str) -> Result<Sheet, Report> {
        let image = picture.to_image();
        self.check_size(image.size(), file)?;
        let Frames(raw_frames) = &self.document.frames;
        if !(1..=Sheet::MAX_FRAMES as usize).contains(&raw_frames.len()) {
            let message =
                format!("it has {} frames, and a sheet has 1 to 65,536", raw_frames.len());
            return Err(Report::error(self.source.name(), message, EXPORT_AGAIN));
        }

        let mut frames = Vec::new();
        let mut durations = Vec::new();
        let mut untrimmed_pixels = 0;
        for (number, raw) in raw_frames.iter().enumerate() {
            let frame: Frame = read(self.source, raw.get())?;
            let fault =
                |fault: &str, cure| self.error(raw, format!("frame {number} {fault}"), cure);
            if frame.rotated {
                return Err(fault("is rotated", "export it with rotation turned off"));
            }
            if !frame.frame.fits_in(image.size()) {
                return Err(fault(&format!("reaches outside {file}"), EXPORT_AGAIN));
            }
            if !frame.content().fits_in(frame.size()) || frame.size().min_element() == 0 {
                return Err(fault("does not fit in its `sourceSize`", EXPORT_AGAIN));
            }
            if frame.size() == frame.frame.size() {
                frames.push(picture.part(frame.frame.corner(), frame.size()));
            } else {
                let is_too_long = frame.size().max_element() > Image::MAX_SIDE;
                if !is_too_long {
                    untrimmed_pixels += u64::from(frame.size().element_product());
                }
                if is_too_long || untrimmed_pixels > MAX_UNTRIMMED_PIXELS {
                    let cure = "make the sprite's canvas smaller, or split the sheet";
                    return Err(fault("makes the sheet over 8,192×8,192 pixels, untrimmed", cure));
                }
                frames.push(frame.untrimmed(&image));
            }
            durations.push(frame.duration.unwrap_or(DEFAULT_MILLISECONDS) as f32 / 1000.0);
        }
        self.add_animations(Sheet::of_frames(self.source.name(), frames), &durations)
    }

    fn check_size(&self, actual: UVec2, file: &str) -> Result<(), Report> {
        let Some(raw) = self.document.meta.size else { return Ok(()) };
        let Size { w, h } = read(self.source, raw.get())?;
        if uvec2(w, h) == actual {
            return Ok(());
        }
        let message =
            format!("this is for a picture of {w}×{h}, but {file} is {}×{}", actual.x, actual.y);
        Err(self.error(raw, message, "export the picture and the JSON together"))
    }

    fn add_animations(&self, mut sheet: Sheet, durations: &[f32]) -> Result<Sheet, Report> {
        let timed = |from: u32, to: u32| {
            Animation::timed((from..=to).map(|frame| (frame, durations[frame as usize])))
        };
        let last = sheet.frame_count() - 1;
        sheet = sheet.with_animation(ALL, timed(0, last))?;

        let mut names = BTreeSet::new();
        for raw in &self.document.meta.frame_tags {
            let tag: Tag = read(self.source, raw.get())?;
            let Tag { name, from, to, .. } = &tag;
            let fault =
                |fault: &str, cure| self.error(raw, format!("the tag `{name}` {fault}"), cure);
            if from > to {
                return Err(fault("ends before it starts", EXPORT_AGAIN));
            }
            if *to > last {
                let cure = "export all frames, with Ignore Empty turned off";
                return Err(fault(&format!("goes to frame {to}, but the last is {last}"), cure));
            }
            if !names.insert(name.clone()) {
                return Err(fault("is there twice", "rename one of them"));
            }
            let Some(passes) = tag.passes() else {
                return Err(fault("has a `repeat` that is not a whole number", EXPORT_AGAIN));
            };
            let mut animation = tag.direction.applied_to(timed(*from, *to));
            if passes > 0 {
                animation = animation.passes(passes);
            }
            sheet = sheet.with_animation(name, animation)?;
        }
        Ok(sheet)
    }

    fn error(&self, raw: &RawValue, message: impl Display, cure: &str) -> Report {
        let start = offset_in(self.source, raw.get());
        let span = start..start + raw.get().len();
        Report::error_at(self.source.name(), self.source.text(), span, message, cure)
    }
}

/// Reads a part of a file's text, which must be a slice of it.
fn read<'a, T: Deserialize<'a>>(source: &Source, part: &'a str) -> Result<T, Report> {
    serde_json::from_str(part).map_err(|error| {
        let lines_before = part.split_inclusive('\n').take(error.line().saturating_sub(1));
        let line_start: usize = lines_before.map(str::len).sum();
        let at = offset_in(source, part) + line_start + error.column().saturating_sub(1);

        let message = error.to_string();
        let without_place = message.rsplit_once(" at line ").map_or(&*message, |(start, _)| start);
        let message = if error.is_eof() { "the file is cut short" } else { without_place };
        Report::error_at(source.name(), source.text(), at..at + 1, message, EXPORT_AGAIN)
    })
}

fn offset_in(source: &Source, part: &str) -> usize {
    part.as_ptr().addr() - source.text().as_ptr().addr()
}

impl Frame {
    /// As it was before trimming.
    fn size(&self) -> UVec2 {
        self.source_size.map_or(self.frame.size(), |Size { w, h }| uvec2(w, h))
    }

    /// The part of that which was kept.
    fn content(&self) -> Area {
        let (x, y) = self.sprite_source_size.map_or((0, 0), |kept| (kept.x, kept.y));
        Area { x, y, ..self.frame }
    }

    fn untrimmed(&self, image: &Image) -> Picture {
        let content = self.content();
        Picture::new(Image::from_fn(self.size(), |at| match at.checked_sub(content.corner()) {
            Some(inside) if inside.cmplt(content.size()).all() => {
                image.pixel(self.frame.corner() + inside)
            }
            _ => Color::CLEAR,
        }))
    }
}

impl Area {
    fn corner(self) -> UVec2 {
        uvec2(self.x, self.y)
    }

    fn size(self) -> UVec2 {
        uvec2(self.w, self.h)
    }

    fn fits_in(self, size: UVec2) -> bool {
        self.corner().checked_add(self.size()).is_some_and(|end| end.cmple(size).all())
    }
}

impl Tag {
    /// Its `repeat`, which is 0 for a tag that loops, and `None` if it is not a count.
    fn passes(&self) -> Option<u32> {
        match &self.repeat {
            None => Some(0),
            Some(serde_json::Value::String(count)) => count.parse().ok(),
            Some(other) => other.as_u64()?.try_into().ok(),
        }
    }
}

impl Direction {
    fn applied_to(self, animation: Animation) -> Animation {
        match self {
            Self::Forward => animation,
            Self::Reverse => animation.reversed(),
            Self::Pingpong => animation.ping_pong(),
            Self::PingpongReverse => animation.reversed().ping_pong(),
        }
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Frames<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FramesVisitor)
    }
}

struct FramesVisitor;

impl<'de> Visitor<'de> for FramesVisitor {
    type Value = Frames<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array or an object of frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Frames<'de>, A::Error> {
        let mut frames = Vec::new();
        while let Some(frame) = array.next_element()? {
            frames.push(frame);
        }
        Ok(Frames(frames))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut hash: A) -> Result<Frames<'de>, A::Error> {
        let mut frames = Vec::new();
        while let Some((IgnoredAny, frame)) = hash.next_entry()? {
            frames.push(frame);
        }
        Ok(Frames(frames))
    }
}

//! The scenes' still pictures. Decoded, all of them would take 70 MiB, so only their thumbnails and
//! the latest few are kept.

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

use tama_engine::game::*;
use tama_engine::gfx::Image;
use tama_engine::level::Report;

use crate::scene::SCENES_PER_CHAPTER;
use crate::settings::Chapter;

/// A screen can show two at full size: one behind a menu, and a preview.
const KEPT_AT_FULL_SIZE: usize = 2;

/// An area gets the thumbnail if it is less than this share of the canvas both ways. Many of those
/// can be in one frame, and would push each other out of the few that are kept.
const THUMBNAIL_SHARE: f32 = 0.35;

struct Still {
    jpeg: Cow<'static, [u8]>,
    thumbnail: Picture,
}

pub(super) struct Stills {
    /// Chapter after chapter.
    all: Vec<Still>,
    /// By their places in `all`. The one that was drawn longest ago is first.
    decoded: Mutex<Vec<(usize, Picture)>>,
}

impl Stills {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        let mut all = Vec::new();
        for chapter in Chapter::NAMES {
            let file = format!("scenes/{chapter}-thumbnails.jpg");
            let strip = Image::from_png_or_jpeg(&assets.bytes(&file)?)
                .map_err(|error| Report::error(&file, error, "export it again"))?;
            let size = strip.size() / uvec2(SCENES_PER_CHAPTER as u32, 1);
            let strip = Picture::new(strip);
            for index in 0..SCENES_PER_CHAPTER as u32 {
                all.push(Still {
                    jpeg: assets.bytes(&format!("scenes/{chapter}-{}.jpg", index + 1))?,
                    thumbnail: strip.part(uvec2(index * size.x, 0), size),
                });
            }
        }
        Ok(Self { all, decoded: Mutex::default() })
    }

    pub(super) fn thumbnail(&self, chapter: Chapter, index: usize) -> &Picture {
        &self.all[place_of(chapter, index)].thumbnail
    }

    /// The picture to cover an area of the canvas with.
    pub(super) fn for_area(
        &self,
        chapter: Chapter,
        index: usize,
        area: Rect,
        canvas: &Canvas,
    ) -> Picture {
        let share = area.size() * canvas.zoom() / canvas.bounds().size();
        if share.max_element() < THUMBNAIL_SHARE {
            self.thumbnail(chapter, index).clone()
        } else {
            self.full_size(place_of(chapter, index))
        }
    }

    fn full_size(&self, place: usize) -> Picture {
        let mut decoded = self.decoded.lock().unwrap_or_else(PoisonError::into_inner);
        let picture = match decoded.iter().position(|(other, _)| *other == place) {
            Some(position) => decoded.remove(position).1,
            None => {
                if decoded.len() == KEPT_AT_FULL_SIZE {
                    decoded.remove(0);
                }
                self.all[place].decode()
            }
        };
        decoded.push((place, picture.clone()));
        picture
    }
}

impl Still {
    /// If the file is damaged, the thumbnail stands in for it.
    fn decode(&self) -> Picture {
        Image::from_png_or_jpeg(&self.jpeg).map_or_else(|_| self.thumbnail.clone(), Picture::new)
    }
}

fn place_of(chapter: Chapter, index: usize) -> usize {
    chapter as usize * SCENES_PER_CHAPTER + index
}

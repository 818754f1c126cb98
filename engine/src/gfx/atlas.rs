//! Packs stamps into pages, which the platform keeps as textures.

use etagere::BucketedAtlasAllocator;
use glam::{IVec2, U16Vec2, UVec2, Vec2};
use rustc_hash::FxHashMap;

use super::stamp::Stamp;
use super::{Color, Image};

const PAGE_SIDE: u32 = 1024;

/// A stamp with more pixels, or too long for a shared page, gets a page of its own.
const MAX_SHARED_PIXELS: u32 = 256 * 256;

/// With more shared pages than this, most stamps are from earlier zoom levels: start afresh.
const MAX_SHARED_PAGES: usize = 6;

/// Pages of their own are dropped when they go unused and together have more pixels than this.
const IDLE_PIXEL_BUDGET: u32 = 4 << 20;

/// Where a stamp is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slot {
    pub page: u16,
    pub at: U16Vec2,
    pub size: U16Vec2,
    pub is_opaque: bool,
    /// From a glyph's pen position to its top left corner.
    pub bearing: Vec2,
}

/// A change for the platform to make to its textures, before it draws.
#[cfg_attr(not(feature = "platform"), expect(dead_code, reason = "only the platform reads them"))]
pub(crate) enum Upload {
    Create { page: u16, size: UVec2, is_opaque: bool },
    Write { page: u16, at: UVec2, image: Image },
    Drop { page: u16 },
}

impl Upload {
    fn page(&self) -> u16 {
        let (Self::Create { page, .. } | Self::Write { page, .. } | Self::Drop { page }) = self;
        *page
    }
}

enum Page {
    Free,
    Shared(Box<BucketedAtlasAllocator>),
    Own { stamp: Stamp, pixels: u32 },
}

#[derive(Default)]
pub(crate) struct Atlas {
    slots: FxHashMap<Stamp, Slot>,
    pages: Vec<Page>,
    /// By page.
    used_lately: Vec<bool>,
    /// Runs of one sprite are common, and skip the hash.
    latest: Option<(Stamp, Slot)>,
    pub uploads: Vec<Upload>,
}

impl Atlas {
    /// Where the stamp is. `make` gives its image and bearing, if it is not here yet.
    #[inline]
    pub(super) fn slot(&mut self, stamp: Stamp, make: impl FnOnce() -> (Image, Vec2)) -> Slot {
        if let Some((_, slot)) = self.latest.filter(|(latest, _)| *latest == stamp) {
            return slot;
        }
        let slot = self.slots.get(&stamp).copied().unwrap_or_else(|| {
            let (image, bearing) = make();
            self.add(stamp, image, bearing)
        });
        self.used_lately[usize::from(slot.page)] = true;
        self.latest = Some((stamp, slot));
        slot
    }

    fn add(&mut self, stamp: Stamp, image: Image, bearing: Vec2) -> Slot {
        let (size, is_opaque) = (image.size(), image.is_opaque());
        let (page, at) =
            if size.element_product() > MAX_SHARED_PIXELS || size.max_element() > PAGE_SIDE - 16 {
                let page = self.open_page(
                    Page::Own { stamp, pixels: size.element_product() },
                    size,
                    is_opaque,
                );
                self.uploads.push(Upload::Write { page, at: UVec2::ZERO, image });
                (page, UVec2::ZERO)
            } else {
                let (page, at) = self.allocate(size + 2);
                self.uploads.push(Upload::Write { page, at, image: padded(&image) });
                (page, at + 1)
            };
        let slot = Slot { page, at: at.as_u16vec2(), size: size.as_u16vec2(), is_opaque, bearing };
        self.slots.insert(stamp, slot);
        slot
    }

    fn allocate(&mut self, size: UVec2) -> (u16, UVec2) {
        let side = |size: UVec2| etagere::size2(size.x as i32, size.y as i32);
        loop {
            for (page, contents) in (0..).zip(&mut self.pages) {
                if let Page::Shared(allocator) = contents
                    && let Some(place) = allocator.allocate(side(size))
                {
                    return (page, IVec2::from(place.rectangle.min.to_array()).as_uvec2());
                }
            }
            let page_size = UVec2::splat(PAGE_SIDE);
            self.open_page(
                Page::Shared(Box::new(BucketedAtlasAllocator::new(side(page_size)))),
                page_size,
                false,
            );
        }
    }

    fn open_page(&mut self, contents: Page, size: UVec2, is_opaque: bool) -> u16 {
        let page =
            self.pages.iter().position(|page| matches!(page, Page::Free)).unwrap_or_else(|| {
                self.pages.push(Page::Free);
                self.used_lately.push(false);
                self.pages.len() - 1
            });
        self.pages[page] = contents;
        self.uploads.push(Upload::Create { page: page as u16, size, is_opaque });
        page as u16
    }

    /// Drops what has piled up. Only between frames, when no quad points here.
    pub(super) fn tidy(&mut self) {
        if self.pages.iter().filter(|page| matches!(page, Page::Shared(_))).count()
            > MAX_SHARED_PAGES
        {
            return self.clear();
        }
        let mut idle_pixels = 0_u32;
        for (page, (contents, used)) in (0..).zip(self.pages.iter_mut().zip(&mut self.used_lately))
        {
            if let (Page::Own { stamp, pixels }, false) = (&*contents, std::mem::take(used)) {
                idle_pixels = idle_pixels.saturating_add(*pixels);
                if idle_pixels > IDLE_PIXEL_BUDGET {
                    self.slots.remove(stamp);
                    // On a canvas that is never shown, nobody takes the uploads, and they must not pile up.
                    self.uploads.retain(|upload| upload.page() != page);
                    self.uploads.push(Upload::Drop { page });
                    *contents = Page::Free;
                }
            }
        }
        self.latest = None;
    }

    pub(crate) fn clear(&mut self) {
        self.uploads.clear();
        self.uploads.extend((0..self.pages.len() as u16).map(|page| Upload::Drop { page }));
        self.pages.fill_with(|| Page::Free);
        self.slots.clear();
        self.latest = None;
    }
}

/// The image with its edge repeated once all round, and with its neighbours' colour in each
/// invisible pixel: a GPU's filter then finds no foreign colour to mix in.
fn padded(image: &Image) -> Image {
    Image::from_fn(image.size() + 2, |at| {
        let at = at.saturating_sub(UVec2::ONE);
        let pixel = image.pixel(at);
        if pixel.a > 0 {
            return pixel;
        }
        let around = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .map(|step| image.pixel(at.saturating_add_signed(step)));
        Color { a: 0, ..around.into_iter().max_by_key(|color| color.a).unwrap_or(pixel) }
    })
}

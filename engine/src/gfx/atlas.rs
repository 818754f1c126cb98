//! Packs stamps into pages, which the platform keeps as textures.

use etagere::BucketedAtlasAllocator;
use glam::{IVec2, U16Vec2, UVec2, Vec2};
use rustc_hash::FxHashMap;

use super::masks::MaskPage;
use super::resample::Filter;
use super::run::Run;
use super::stamp::Stamp;
use super::{Color, Image};

pub(super) const PAGE_SIDE: u32 = 1024;

/// A stamp with more pixels gets a page of its own.
const MAX_SHARED_PIXELS: u32 = 256 * 256;

/// A longer stamp would hardly fit on a shared page, with its padding.
const MAX_SHARED_SIDE: u32 = PAGE_SIDE - 16;

/// With more shared pages than this, most stamps are from earlier zoom levels, and all are dropped.
const MAX_SHARED_PAGES: usize = 6;

/// Unused pages of their own are dropped, the longest unused first, until they have no more pixels
/// than this. A screen of 1920×1080 fits.
const IDLE_PIXEL_BUDGET: u64 = 2 << 20;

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

/// A change for a painter to make to its textures, before it draws.
#[cfg_attr(not(feature = "platform"), expect(dead_code, reason = "only a GPU filters"))]
pub(crate) enum Upload {
    Create { page: u16, size: UVec2, filter: Filter },
    Write { page: u16, at: UVec2, image: Image },
    Drop { page: u16 },
}

impl Upload {
    fn page(&self) -> u16 {
        match *self {
            Self::Create { page, .. } | Self::Write { page, .. } | Self::Drop { page } => page,
        }
    }
}

enum Page {
    Free,
    Shared { allocator: Box<BucketedAtlasAllocator>, filter: Filter },
    Own { stamp: Stamp, pixels: u32 },
    Masks,
}

/// A page of one stamp's own, which this frame has not drawn from.
struct IdlePage {
    page: u16,
    stamp: Stamp,
    pixels: u32,
    used_in: u64,
}

#[derive(Default)]
pub(crate) struct Atlas {
    slots: FxHashMap<Stamp, Slot>,
    pages: Vec<Page>,
    /// For each page, the number of the last frame that drew from it.
    used_in: Vec<u64>,
    frame: u64,
    /// Runs of one sprite are common, and skip the hash.
    latest: Option<(Stamp, Slot)>,
    pub(super) run: Option<Run>,
    pub uploads: Vec<Upload>,
    /// These are filled anew in each frame, in order.
    pub masks: Vec<MaskPage>,
}

impl Atlas {
    /// Where the stamp is. `make` gives its image and bearing, if it is not here yet.
    #[inline]
    pub(super) fn slot(&mut self, stamp: Stamp, make: impl FnOnce() -> (Image, Vec2)) -> Slot {
        if let Some((latest, slot)) = self.latest
            && latest == stamp
        {
            return slot;
        }
        let slot = match self.slots.get(&stamp) {
            Some(slot) => *slot,
            None => {
                let (image, bearing) = make();
                self.add(stamp, image, bearing)
            }
        };
        self.used_in[usize::from(slot.page)] = self.frame;
        self.latest = Some((stamp, slot));
        slot
    }

    fn add(&mut self, stamp: Stamp, image: Image, bearing: Vec2) -> Slot {
        let size = image.size();
        let is_opaque = image.is_opaque();
        let (page, at) = if needs_own_page(size) {
            self.write_to_own_page(stamp, image)
        } else {
            self.write_to_shared_page(&image, stamp.filter())
        };
        let slot = Slot { page, at: at.as_u16vec2(), size: size.as_u16vec2(), is_opaque, bearing };
        self.slots.insert(stamp, slot);
        slot
    }

    /// Returns the page, and where the image is on it.
    fn write_to_own_page(&mut self, stamp: Stamp, image: Image) -> (u16, UVec2) {
        let contents = Page::Own { stamp, pixels: image.size().element_product() };
        let page = self.open_page(contents, image.size(), stamp.filter());
        self.uploads.push(Upload::Write { page, at: UVec2::ZERO, image });
        (page, UVec2::ZERO)
    }

    /// Returns the page, and where the image is on it, inside its padding.
    fn write_to_shared_page(&mut self, image: &Image, filter: Filter) -> (u16, UVec2) {
        let padded = padded(image);
        let (page, at) = self.allocate(padded.size(), filter);
        self.uploads.push(Upload::Write { page, at, image: padded });
        (page, at + 1)
    }

    /// Finds room on a shared page, which is a new one if all are full.
    fn allocate(&mut self, size: UVec2, filter: Filter) -> (u16, UVec2) {
        let to_etagere = |size: UVec2| etagere::size2(size.x as i32, size.y as i32);
        loop {
            for (page, contents) in self.pages.iter_mut().enumerate() {
                if let Page::Shared { allocator, filter: its_filter } = contents
                    && *its_filter == filter
                    && let Some(place) = allocator.allocate(to_etagere(size))
                {
                    let corner = IVec2::from(place.rectangle.min.to_array());
                    return (page as u16, corner.as_uvec2());
                }
            }
            let page_size = UVec2::splat(PAGE_SIDE);
            let allocator = Box::new(BucketedAtlasAllocator::new(to_etagere(page_size)));
            self.open_page(Page::Shared { allocator, filter }, page_size, filter);
        }
    }

    /// The page that this frame's next mask goes on.
    pub(super) fn mask_page(&mut self) -> &mut MaskPage {
        let index = self.masks.iter().position(|page| !page.is_full()).unwrap_or(self.masks.len());
        if index == self.masks.len() {
            let page = self.open_page(Page::Masks, UVec2::splat(PAGE_SIDE), Filter::Nearest);
            self.masks.push(MaskPage::new(page));
        }
        &mut self.masks[index]
    }

    fn open_page(&mut self, contents: Page, size: UVec2, filter: Filter) -> u16 {
        let free = self.pages.iter().position(|page| matches!(page, Page::Free));
        let page = free.unwrap_or(self.pages.len());
        if free.is_some() {
            self.pages[page] = contents;
        } else {
            self.pages.push(contents);
            self.used_in.push(self.frame);
        }
        self.uploads.push(Upload::Create { page: page as u16, size, filter });
        page as u16
    }

    /// Drops stamps if too many are unused. Call it only between frames, when no quad refers to one.
    pub(super) fn evict(&mut self) {
        self.masks.iter_mut().for_each(MaskPage::clear);
        let shared_pages =
            self.pages.iter().filter(|page| matches!(page, Page::Shared { .. })).count();
        if shared_pages > MAX_SHARED_PAGES {
            self.clear();
            return;
        }
        while self.idle_pages().map(|idle| u64::from(idle.pixels)).sum::<u64>() > IDLE_PIXEL_BUDGET
            && let Some(oldest) = self.idle_pages().min_by_key(|idle| idle.used_in)
        {
            self.drop_own_page(oldest.page, oldest.stamp);
        }
        self.frame += 1;
        self.latest = None;
        self.run = None;
    }

    fn idle_pages(&self) -> impl Iterator<Item = IdlePage> {
        let pages = self.pages.iter().zip(&self.used_in).enumerate();
        pages.filter_map(|(page, (contents, &used_in))| match *contents {
            Page::Own { stamp, pixels } if used_in < self.frame => {
                Some(IdlePage { page: page as u16, stamp, pixels, used_in })
            }
            _ => None,
        })
    }

    fn drop_own_page(&mut self, page: u16, stamp: Stamp) {
        self.slots.remove(&stamp);
        // On a canvas that is never shown, nobody takes the uploads, and they must not pile up.
        self.uploads.retain(|upload| upload.page() != page);
        self.uploads.push(Upload::Drop { page });
        self.pages[usize::from(page)] = Page::Free;
    }

    pub(crate) fn clear(&mut self) {
        self.uploads.clear();
        for (page, contents) in self.pages.iter_mut().enumerate() {
            self.uploads.push(Upload::Drop { page: page as u16 });
            *contents = Page::Free;
        }
        self.slots.clear();
        self.masks.clear();
        self.latest = None;
        self.run = None;
    }
}

/// Whether a stamp of this size is too large to share a page.
pub(super) fn needs_own_page(size: UVec2) -> bool {
    size.max_element() > MAX_SHARED_SIDE || size.element_product() > MAX_SHARED_PIXELS
}

/// The image with its edge repeated once all round, and with its neighbours' colour in each
/// invisible pixel, so that a GPU's filter mixes in no colour from elsewhere.
fn padded(image: &Image) -> Image {
    Image::from_fn(image.size() + 2, |at| {
        let at = at.saturating_sub(UVec2::ONE);
        let pixel = image.pixel(at);
        if pixel.a > 0 {
            return pixel;
        }
        let steps = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        let neighbours = steps.map(|step| image.pixel(at.saturating_add_signed(step)));
        let most_opaque = neighbours.into_iter().max_by_key(|color| color.a).unwrap_or(pixel);
        Color { a: 0, ..most_opaque }
    })
}

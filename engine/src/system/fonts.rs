//! The fonts that are installed on the system.

use std::fs::File;
use std::path::Path;

use fontdb::{Database, Family, Query, Source, Weight};
use memmap2::Mmap;

/// One face in a font file.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    /// The whole file. It is mapped, so only the pages that are read take memory.
    pub bytes: &'static [u8],
    /// Which face of a collection (`.ttc`) it is.
    pub index: u32,
    /// From 100 to 900, as in CSS.
    pub weight: u16,
}

/// A list of the installed fonts.
pub(crate) struct Installed(Database);

impl Installed {
    /// Opens every font file, so it is too slow for each frame.
    pub(crate) fn list() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self(database)
    }

    /// The upright face of a family that is nearest to a weight. Its file stays mapped until the
    /// program ends.
    pub(crate) fn open(&self, family: &str, weight: u16) -> Option<Face> {
        let families = [Family::Name(family)];
        let query = Query { families: &families, weight: Weight(weight), ..Query::default() };
        let found = self.0.face(self.0.query(&query)?)?;
        let Source::File(path) = &found.source else { return None };
        Some(Face { bytes: map(path)?, index: found.index, weight: found.weight.0 })
    }
}

fn map(path: &Path) -> Option<&'static [u8]> {
    let file = File::open(path).ok()?;
    // SAFETY: the file must not change while it is mapped. Installers replace a font with a new
    // file and leave the old one's contents alone, which the system's own text drawing relies on
    // too. A copy would take 20 MB of the heap for each weight.
    #[expect(unsafe_code)]
    let mapped = unsafe { Mmap::map(&file) }.ok()?;
    Some(Box::leak(Box::new(mapped)))
}

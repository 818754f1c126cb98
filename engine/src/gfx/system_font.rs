//! The system's Japanese font. None is built in, since one is larger than the rest of a game.

use std::fmt;
use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, VariableFont as _};

use super::typeface::usable_glyph;
use crate::system::fonts::{Face, Installed};

/// Sans-serif families whose kana and kanji are all equally wide, the best first.
const JAPANESE_FAMILIES: &[&str] = &[
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Source Han Sans",
    // macOS
    "Hiragino Sans",
    "Hiragino Kaku Gothic ProN",
    "Hiragino Kaku Gothic Pro",
    "YuGothic",
    // Windows
    "Meiryo",
    "Yu Gothic",
    "BIZ UDGothic",
    "MS Gothic",
    // Linux
    "IPAexGothic",
    "IPAGothic",
    "TakaoExGothic",
    "TakaoGothic",
    "VL Gothic",
    "Droid Sans Japanese",
    "Droid Sans Fallback",
];

/// Weights, as in CSS.
const REGULAR: u16 = 400;
const SEMIBOLD: u16 = 600;
const BOLD: u16 = 700;

/// A font that lacks any of these is damaged, or is not Japanese.
const SAMPLE: [char; 3] = ['あ', 'ア', '玉'];

static JAPANESE: LazyLock<Option<Family>> = LazyLock::new(|| {
    let installed = Installed::list();
    Family::first_usable(|name, weight| installed.open(name, weight))
});

/// A font that is installed on the system, for a UI library that reads fonts itself.
#[doc(hidden)]
pub struct SystemFont {
    face: Face,
    pub(super) outlines: FontRef<'static>,
    is_bold: bool,
}

impl SystemFont {
    /// The font that kana and kanji are drawn in, if the system has one. The first call opens every
    /// installed font, so make it only when there is Japanese to show.
    pub fn japanese() -> Option<&'static Self> {
        Some(&JAPANESE.as_ref()?.regular)
    }

    /// The bold face of the same family, if it has one.
    pub(super) fn japanese_bold() -> Option<&'static Self> {
        JAPANESE.as_ref()?.bold.as_ref()
    }

    /// The contents of its file. They are not on the heap, so borrow them and make no copy.
    pub fn bytes(&self) -> &'static [u8] {
        self.face.bytes
    }

    /// Which face in that file it is.
    pub fn index(&self) -> u32 {
        self.face.index
    }

    /// `None` if it cannot draw Japanese. A variable font is set to the weight.
    fn read(face: Face, weight: u16) -> Option<Self> {
        let mut outlines = FontRef::try_from_slice_and_index(face.bytes, face.index).ok()?;
        let is_variable = outlines.set_variation(b"wght", weight.into());
        let is_bold = if is_variable { weight >= SEMIBOLD } else { face.weight >= SEMIBOLD };
        let has_sample = SAMPLE.iter().all(|sign| usable_glyph(&outlines, *sign).is_some());
        (has_sample && outlines.height_unscaled() > 0.0).then_some(Self { face, outlines, is_bold })
    }
}

impl fmt::Debug for SystemFont {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "SystemFont({} glyphs)", self.outlines.glyph_count())
    }
}

struct Family {
    regular: SystemFont,
    bold: Option<SystemFont>,
}

impl Family {
    /// `open` gives the face of a family that is nearest to a weight.
    fn first_usable(open: impl Fn(&str, u16) -> Option<Face>) -> Option<Self> {
        JAPANESE_FAMILIES.iter().find_map(|name| {
            let read = |weight| SystemFont::read(open(name, weight)?, weight);
            let regular = read(REGULAR)?;
            log::info!("kana and kanji are drawn in {name}");
            Some(Self { regular, bold: read(BOLD).filter(|font| font.is_bold) })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn face(bytes: &'static [u8]) -> Face {
        Face { bytes, index: 0, weight: REGULAR }
    }

    #[test]
    fn a_file_that_is_no_font_or_has_no_japanese_is_not_used() {
        for bytes in [&[], &b"ttcf and no more"[..], dejavu::sans::regular()] {
            assert!(Family::first_usable(|_, _| Some(face(bytes))).is_none());
        }
    }

    #[test]
    fn a_font_that_is_cut_short_gives_way_to_the_next() {
        // The system may have none. `scripts/test` installs one.
        let Some(whole) = SystemFont::japanese().map(|font| font.face) else { return };
        let cut = Face { bytes: &whole.bytes[..whole.bytes.len() / 100], ..whole };
        let open = |name: &str, _| Some(if name == "VL Gothic" { whole } else { cut });
        let found = Family::first_usable(open).unwrap();
        assert_eq!(found.regular.bytes().len(), whole.bytes.len());
    }
}

//! How much closer a typeface sets two glyphs, as in "AV", than their widths say.

use ab_glyph::{Font as _, FontVec};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

const KERNING_FEATURE: Tag = Tag::from_bytes(b"kern");

/// In the font's own units, and negative for closer. Newer fonts have it in their `GPOS` table, and
/// older ones in `kern`.
pub(super) fn kerning(font: &FontVec, first: ab_glyph::GlyphId, second: ab_glyph::GlyphId) -> f32 {
    match from_gpos(font.font_data(), GlyphId(first.0), GlyphId(second.0)) {
        Some(units) => units.into(),
        None => font.kern_unscaled(first, second),
    }
}

fn from_gpos(font: &[u8], first: GlyphId, second: GlyphId) -> Option<i16> {
    let table = Face::parse(font, 0).ok()?.tables().gpos?;
    let features = table.features.into_iter().filter(|feature| feature.tag == KERNING_FEATURE);
    features
        .flat_map(|feature| feature.lookup_indices)
        .filter_map(|index| table.lookups.get(index))
        .flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>())
        .find_map(|subtable| match subtable {
            PositioningSubtable::Pair(pairs) => adjustment(pairs, first, second),
            _ => None,
        })
}

fn adjustment(pairs: PairAdjustment, first: GlyphId, second: GlyphId) -> Option<i16> {
    let index = pairs.coverage().get(first)?;
    let (of_first, _) = match pairs {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(second)?,
        PairAdjustment::Format2 { classes, matrix, .. } => {
            matrix.get((classes.0.get(first), classes.1.get(second)))?
        }
    };
    Some(of_first.x_advance)
}

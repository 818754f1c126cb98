//! The centrepieces. Each makes its own random choices, and fits itself to the room that it gets.
//! The bare numbers in them are proportions of the drawing.

mod curves;
mod masonry;
mod mosaics;
mod moving;
mod radial;

use super::sketch::Drawing;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    Mirror,
    HalfTurn,
}

pub(super) struct Motif {
    pub drawing: Drawing,
    pub symmetry: Symmetry,
    /// For a level's name. No two motifs share one.
    pub nouns: &'static [&'static str],
}

const fn mirrored(drawing: Drawing, nouns: &'static [&'static str]) -> Motif {
    Motif { drawing, symmetry: Symmetry::Mirror, nouns }
}

const fn half_turned(drawing: Drawing, nouns: &'static [&'static str]) -> Motif {
    Motif { drawing, symmetry: Symmetry::HalfTurn, nouns }
}

pub(super) const MOTIFS: &[Motif] = &[
    mirrored(masonry::diamond, &["Diamond", "Gem", "Jewel", "Solitaire"]),
    mirrored(masonry::fortress, &["Keep", "Citadel", "Bastion", "Castle"]),
    mirrored(masonry::fuse, &["Fuse", "Firework", "Cracker", "Spark"]),
    mirrored(masonry::creature, &["Imp", "Goblin", "Critter", "Visitor"]),
    mirrored(masonry::pipes, &["Organ", "Chimes", "Echo", "Chord"]),
    mirrored(mosaics::chevrons, &["Chevrons", "Zigzag", "Stripes", "Ribbons"]),
    mirrored(mosaics::honeycomb, &["Hive", "Honeycomb", "Cells", "Nest"]),
    mirrored(mosaics::triangles, &["Peaks", "Mosaic", "Prism", "Delta"]),
    mirrored(mosaics::argyle, &["Quilt", "Argyle", "Harlequin", "Tapestry"]),
    half_turned(mosaics::cascade, &["Cascade", "Rain", "Slope", "Rapids"]),
    mirrored(radial::rings, &["Halo", "Rings", "Target", "Ripples"]),
    mirrored(radial::rosette, &["Dahlia", "Rosette", "Bloom", "Lotus"]),
    mirrored(radial::star, &["Star", "Compass", "Nova", "Sparkle"]),
    mirrored(curves::arch, &["Arch", "Gate", "Portal", "Belfry"]),
    mirrored(curves::fan, &["Fan", "Peacock", "Sunrise", "Plumes"]),
    mirrored(curves::butterfly, &["Moth", "Wings", "Monarch", "Butterfly"]),
    mirrored(curves::garlands, &["Garland", "Pearls", "Necklace", "Beads"]),
    mirrored(moving::wheel, &["Wheel", "Clockwork", "Dial", "Carousel"]),
    half_turned(moving::pinwheel, &["Pinwheel", "Galaxy", "Whirl", "Cyclone"]),
    mirrored(moving::shuttles, &["Loom", "Shuttles", "Traffic", "Shoal"]),
];

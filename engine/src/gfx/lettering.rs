//! Tama's own capitals, drawn as strokes of a round pen.

use glam::{Vec2, vec2};

use super::Image;
use super::stamp::mask;

/// Each pair of digits is a point, x then y, with the tops of capitals at 0 and the baseline at 8.
/// A space lifts the pen.
#[rustfmt::skip]
const STROKES: &[(char, &str)] = &[
    ('A', "080220406268 0565"), ('B', "08005061635404 5465675808"), ('C', "6150100107185867"),
    ('D', "00406266480800"), ('E', "60000868 0454"), ('F', "600008 0454"), ('G', "61501001071858676434"),
    ('H', "0008 6068 0464"), ('I', "0008"), ('J', "505748180706"), ('K', "0008 603404 3468"),
    ('L', "000858"), ('M', "0800458088"), ('N', "08006860"), ('O', "105061675818070110"),
    ('P', "08005061645505"), ('Q', "105061675818070110 4669"), ('R', "08005061645505 3568"),
    ('S', "615010010314546567581807"), ('T', "0060 3038"), ('U', "000718586760"), ('V', "003860"),
    ('W', "0008438880"), ('X', "0068 6008"), ('Y', "003460 3438"), ('Z', "00600868"),
    ('0', "104051574818070110"), ('1', "123038 1858"), ('2', "0110405153060858"),
    ('3', "01104051534424 445557481807"), ('4', "48400656"), ('5', "500003435457481807"),
    ('6', "5140100107184857544303"), ('7', "00505128"), ('8', "14030110405153441405071848575544"),
    ('9', "0718485751401001041555"),
    ('.', "08"), (',', "1809"), (':', "02 07"), ('!', "0005 08"), ('?', "01104051533435 38"),
    ('-', "0434"), ('+', "0444 2226"), ('×', "0347 4307"), ('/', "0840"), ('\'', "0002"), ('·', "04"),
    ('%', "1880 0020220200 7696987876"), ('<', "310437"), ('>', "013407"), ('(', "20020628"), (')', "00222608"),
    ('…', "08 38 68"), (' ', ""),
];

/// These three are in steps of the grid above.
const PEN_RADIUS: f32 = 0.72;
const GAP: f32 = 1.25;
const SPACE: f32 = 2.0;

/// The grid's lines that capitals stand on, and that commas reach down to.
const BASELINE: f32 = 8.0;
const LOWEST_LINE: f32 = 9.0;

/// These two are shares of the font's size.
const CAPITAL_HEIGHT: f32 = 0.7;
const STEP: f32 = CAPITAL_HEIGHT / (BASELINE + 2.0 * PEN_RADIUS);

/// A straight part of a stroke.
struct Segment {
    from: Vec2,
    to: Vec2,
}

impl Segment {
    fn distance_squared(&self, point: Vec2) -> f32 {
        let length_squared = self.from.distance_squared(self.to).max(1e-9);
        let along = (point - self.from).dot(self.to - self.from) / length_squared;
        let nearest = self.from.lerp(self.to, along.clamp(0.0, 1.0));
        point.distance_squared(nearest)
    }
}

/// The strokes of one character.
#[derive(Clone, Copy)]
pub(super) struct Letter(&'static str);

impl Letter {
    pub(super) fn of(character: char) -> Option<Self> {
        let capital = character.to_ascii_uppercase();
        STROKES.iter().find(|(letter, _)| *letter == capital).map(|(_, strokes)| Self(strokes))
    }

    /// In steps of the grid.
    fn segments(self) -> impl Iterator<Item = Segment> {
        self.0.split_terminator(' ').flat_map(stroke_segments)
    }

    /// In steps of the grid.
    fn width(self) -> f32 {
        self.segments().map(|segment| segment.to.x).reduce(f32::max).unwrap_or(SPACE)
    }

    /// As a share of the font's size.
    pub(super) fn advance(self) -> f32 {
        (self.width() + 2.0 * PEN_RADIUS + GAP) * STEP
    }

    /// Its image at a font size in pixels, and the offset from the pen to the image's top left corner.
    pub(super) fn rasterize(self, size: f32, shift: f32) -> (Image, Vec2) {
        let step = size * STEP;
        let radius = step * PEN_RADIUS;
        // The top and bottom strokes end on whole pixels, so that they are crisp.
        let height = (size * CAPITAL_HEIGHT).round();
        let scale = vec2(step, (height - 2.0 * radius) / BASELINE);
        let origin = vec2(radius + GAP / 2.0 * step + shift, radius);
        let extent = (origin + vec2(self.width(), LOWEST_LINE) * scale + radius).ceil();

        // A mask is measured from its middle.
        let in_mask = |point: Vec2| origin + point * scale - extent / 2.0;
        let mut segments = Vec::new();
        for Segment { from, to } in self.segments() {
            segments.push(Segment { from: in_mask(from), to: in_mask(to) });
        }
        let image = mask(extent.as_uvec2(), |at| {
            let mut nearest_squared = f32::INFINITY;
            for segment in &segments {
                nearest_squared = nearest_squared.min(segment.distance_squared(at));
            }
            radius + 0.5 - nearest_squared.sqrt()
        });
        (image, vec2(0.0, -height))
    }
}

/// Joins each point of a stroke to the one before. The first is joined to itself, so that a stroke of
/// one point is a dot.
fn stroke_segments(stroke: &str) -> impl Iterator<Item = Segment> {
    let (pairs, _) = stroke.as_bytes().as_chunks();
    let point = |[x, y]: [u8; 2]| vec2(f32::from(x - b'0'), f32::from(y - b'0'));
    (0..pairs.len()).map(move |index| {
        let previous = index.saturating_sub(1);
        Segment { from: point(pairs[previous]), to: point(pairs[index]) }
    })
}

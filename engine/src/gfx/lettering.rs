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

/// One step of the grid as a share of the font's size, which makes capitals 0.7 of that high.
const STEP: f32 = 0.7 / (8.0 + 2.0 * PEN_RADIUS);

#[derive(Clone, Copy)]
pub(super) struct Letter(&'static str);

impl Letter {
    pub(super) fn of(character: char) -> Option<Self> {
        let capital = character.to_ascii_uppercase();
        STROKES.iter().find(|(letter, _)| *letter == capital).map(|(_, strokes)| Self(strokes))
    }

    fn segments(self) -> impl Iterator<Item = [Vec2; 2]> + Clone {
        self.0.split_terminator(' ').flat_map(|stroke| {
            let points = stroke
                .as_bytes()
                .as_chunks()
                .0
                .iter()
                .map(|[x, y]| vec2((x - b'0').into(), (y - b'0').into()));
            // The first point is paired with itself, so that a stroke of one point is a dot.
            points.clone().take(1).chain(points.clone()).zip(points).map(<[Vec2; 2]>::from)
        })
    }

    fn width(self) -> f32 {
        self.segments().map(|[_, end]| end.x).reduce(f32::max).unwrap_or(SPACE)
    }

    /// As a share of the font's size.
    pub(super) fn advance(self) -> f32 {
        (self.width() + 2.0 * PEN_RADIUS + GAP) * STEP
    }

    /// Its image at a font size in pixels, and the way from the pen to the image's top left corner.
    pub(super) fn rasterize(self, size: f32, shift: f32) -> (Image, Vec2) {
        let (step, radius) = (size * STEP, size * STEP * PEN_RADIUS);
        // The top and bottom strokes end on whole pixels, so that they are crisp.
        let height = (size * 0.7).round();
        let scale = vec2(step, (height - 2.0 * radius) / 8.0);
        let origin = vec2(radius + GAP / 2.0 * step + shift, radius);
        let extent = (origin + vec2(self.width(), 9.0) * scale + radius).ceil();
        let segments: Vec<_> = self
            .segments()
            .map(|ends| ends.map(|point| origin + point * scale - extent / 2.0))
            .collect();
        let image = mask(extent.as_uvec2(), |at| {
            let distance = |&[from, to]: &[Vec2; 2]| {
                let along = ((at - from).dot(to - from) / from.distance_squared(to).max(1e-9))
                    .clamp(0.0, 1.0);
                at.distance_squared(from.lerp(to, along))
            };
            radius + 0.5 - segments.iter().map(distance).fold(f32::INFINITY, f32::min).sqrt()
        });
        (image, vec2(0.0, -height))
    }
}

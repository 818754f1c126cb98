//! The hero and the other pieces, as Aseprite would export them: one sheet, with a tag for each
//! animation. The middle of a frame is the middle of its piece.

use tama_engine::gfx::Image;

use super::stamps::{OUTLINE, Stamps};
use super::{Pixel, grid};

const WIDTH: i32 = 48;
const HEIGHT: i32 = 32;
const COLUMNS: i32 = 8;

struct Frame {
    milliseconds: u32,
    /// From the front to the back.
    parts: Vec<Part>,
}

struct Part {
    stamp: String,
    /// Of its top left corner, from the middle of the frame.
    x: i32,
    y: i32,
    /// The phase of a wave that runs through it, in pixels.
    ripple: Option<i32>,
}

fn part(stamp: impl Into<String>, x: i32, y: i32) -> Part {
    Part { stamp: stamp.into(), x, y, ripple: None }
}

/// `pose` names the head, the ears, the body, the legs and the scarf. A dip lowers the head, and
/// one that is negative lifts the whole hero.
fn hero(milliseconds: u32, dip: i32, pose: [&str; 5]) -> Frame {
    let [head, ears, body, legs, scarf] = pose;
    let lift = dip.min(0);
    let parts = vec![
        part(head, -5, dip - 6),
        part(format!("ears-{ears}"), -8, dip - 12),
        part(body, -6, lift + 1),
        part(format!("legs-{legs}"), -6, lift + 6),
        part(format!("scarf-{scarf}"), -9, lift),
    ];
    Frame { milliseconds, parts }
}

fn animations() -> Vec<(&'static str, Vec<Frame>)> {
    let frames = |count: i32, milliseconds: u32, parts: &dyn Fn(i32) -> Vec<Part>| {
        (0..count).map(|index| Frame { milliseconds, parts: parts(index) }).collect()
    };
    let idle = vec![
        hero(500, 0, ["head", "up", "body", "stand", "down"]),
        hero(400, 1, ["head", "up", "body", "stand", "down"]),
        hero(500, 0, ["head", "up", "body", "stand", "down"]),
        hero(120, 1, ["head-blink", "bent", "body", "stand", "down"]),
        hero(280, 1, ["head", "bent", "body", "stand", "down"]),
    ];
    let run = vec![
        hero(90, -2, ["head", "back", "body-swing", "stride", "out"]),
        hero(70, -1, ["head", "back", "body-swing", "land", "wave"]),
        hero(70, 0, ["head", "flat", "body", "pass", "out"]),
        hero(70, -1, ["head", "flat", "body-reach", "push", "wave"]),
    ];
    let coin = |index| vec![part(format!("coin-{index}"), -4, -4)];
    let bee = |index| {
        let wings = if index == 0 { "wings-up" } else { "wings-down" };
        vec![part("bee", -6, -3), part(wings, -4, -7)]
    };
    let flag = |index| {
        vec![part("pole", -2, -13), Part { ripple: Some(index * 3), ..part("banner", 1, -9) }]
    };
    let lift = |index| {
        let rotor = |x| part(format!("rotor-{index}"), x, 4);
        vec![part("lift", -23, -3), rotor(-20), rotor(8)]
    };
    vec![
        ("hero", idle),
        ("run", run),
        ("jump", vec![hero(100, 0, ["head", "flat", "body-swing", "push", "wave"])]),
        ("fall", vec![hero(100, 0, ["head", "wide", "body-cheer", "dangle", "up"])]),
        ("coin", frames(4, 120, &coin)),
        ("bee", frames(2, 60, &bee)),
        ("flag", frames(4, 130, &flag)),
        ("lift", frames(3, 50, &lift)),
        ("heart", frames(1, 100, &|_| vec![part("heart", -4, -3)])),
    ]
}

impl Frame {
    fn fill(&self, stamps: &Stamps, x: i32, y: i32) -> Pixel {
        const WAVE: [i32; 12] = [0, 0, 0, 1, 1, 1, 0, 0, 0, -1, -1, -1];
        self.parts.iter().find_map(|part| {
            let x = x - part.x;
            let ripple = part.ripple.filter(|_| x > 2);
            let wave = ripple.map_or(0, |phase| WAVE[(x - phase).rem_euclid(12) as usize]);
            stamps.get(&part.stamp).pixel(x, y - part.y + wave)
        })
    }

    fn pixel(&self, stamps: &Stamps, x: i32, y: i32) -> Pixel {
        let mut neighbors = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter();
        let outline = neighbors.any(|(x, y)| self.fill(stamps, x, y).is_some()).then_some(OUTLINE);
        self.fill(stamps, x, y).or(outline)
    }
}

/// The picture and its JSON.
pub fn sheet(stamps: &Stamps) -> (Image, String) {
    let mut frames = Vec::new();
    let mut tags = Vec::new();
    for (name, animation) in animations() {
        let from = frames.len();
        frames.extend(animation);
        let to = frames.len() - 1;
        tags.push(format!(
            r#"{{ "name": "{name}", "from": {from}, "to": {to}, "direction": "forward" }}"#
        ));
    }
    let rows = frames.len().div_ceil(COLUMNS as usize) as i32;
    let image = grid((WIDTH, HEIGHT), (COLUMNS, rows), |column, row, x, y| {
        frames.get((row * COLUMNS + column) as usize)?.pixel(stamps, x - WIDTH / 2, y - HEIGHT / 2)
    });

    let entry = |(index, frame): (i32, &Frame)| {
        let x = index % COLUMNS * WIDTH;
        let y = index / COLUMNS * HEIGHT;
        let area = format!(r#"{{ "x": {x}, "y": {y}, "w": {WIDTH}, "h": {HEIGHT} }}"#);
        format!(r#"{{ "frame": {area}, "duration": {} }}"#, frame.milliseconds)
    };
    let entries = (0..).zip(&frames).map(entry).collect::<Vec<_>>().join(",\n    ");
    let tags = tags.join(",\n      ");
    let [width, height] = image.size().to_array();
    let json = format!(
        r#"{{
  "frames": [
    {entries}
  ],
  "meta": {{
    "image": "pieces.png",
    "size": {{ "w": {width}, "h": {height} }},
    "frameTags": [
      {tags}
    ]
  }}
}}
"#
    );
    (image, json)
}

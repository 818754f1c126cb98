//! What the two sprite programs share. `love/main.lua` does the same in Lua.
#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]

use std::time::Instant;

/// The first frames fill caches, and are not counted.
const WARM_UP: usize = 2;

/// Sprites that bounce about in 800×600 pixels, and the times of the frames that draw them.
pub struct Swarm {
    /// The top left corner and the velocity of each.
    sprites: Vec<[f32; 4]>,
    frames: usize,
    starts: Vec<Instant>,
    queueing: Vec<f64>,
}

impl Swarm {
    /// With the counts of sprites and of frames that the command line gives.
    pub fn from_arguments() -> Self {
        let [count, frames] = [1, 2].map(|index| {
            std::env::args()
                .nth(index)
                .and_then(|number| number.parse().ok())
                .expect("SPRITES FRAMES")
        });
        let sprite = |index: usize| {
            [
                (index * 7919 % 784) as f32,
                (index * 104_729 % 584) as f32,
                (index % 7) as f32 * 0.7 - 2.0,
                (index % 5) as f32 * 0.9 - 2.0,
            ]
        };
        Self {
            sprites: (0..count).map(sprite).collect(),
            frames: frames + WARM_UP,
            starts: Vec::new(),
            queueing: Vec::new(),
        }
    }

    /// Moves and draws them all. Once the frames are over, it prints the figures and returns `false`.
    pub fn frame(&mut self, mut draw: impl FnMut(f32, f32)) -> bool {
        if self.starts.len() == 1 {
            println!("first");
        }
        let start = Instant::now();
        self.starts.push(start);
        if self.starts.len() > self.frames {
            let whole = self.starts[WARM_UP..]
                .windows(2)
                .map(|ends| (ends[1] - ends[0]).as_secs_f64())
                .collect();
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let peak = status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next())
                .unwrap_or("NaN");
            println!("{} {} {peak}", middle(self.queueing.split_off(WARM_UP)), middle(whole));
            return false;
        }
        for [x, y, dx, dy] in &mut self.sprites {
            (*x, *y) = (*x + *dx, *y + *dy);
            *dx = if (0.0..784.0).contains(x) { *dx } else { -*dx };
            *dy = if (0.0..584.0).contains(y) { *dy } else { -*dy };
            draw(*x, *y);
        }
        self.queueing.push(start.elapsed().as_secs_f64());
        true
    }
}

fn middle(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2] * 1e3
}

/// A pixel of the sprite: a disc with a soft edge.
pub fn pixel(x: u32, y: u32) -> [u8; 4] {
    let (dx, dy) = (x as f32 - 7.5, y as f32 - 7.5);
    [255, 160, 60, ((8.0 - (dx * dx + dy * dy).sqrt()).clamp(0.0, 2.0) * 127.5) as u8]
}

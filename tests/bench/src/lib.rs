//! What the two sprite programs share. `love/main.lua` does the same in Lua.
#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]

use std::time::Instant;

/// The first frames fill caches, and are not counted.
const WARM_UP: usize = 2;

/// The greatest x and y of a sprite's top left corner: the window's size, less the sprite's.
const MAX_X: usize = 784;
const MAX_Y: usize = 584;

/// Its top left corner, and its velocity in pixels a frame.
struct Sprite {
    x: f32,
    y: f32,
    dx: f32,
    dy: f32,
}

impl Sprite {
    /// Multiplying by primes scatters the sprites without a random generator.
    fn new(index: usize) -> Self {
        Self {
            x: (index * 7919 % MAX_X) as f32,
            y: (index * 104_729 % MAX_Y) as f32,
            dx: (index % 7) as f32 * 0.7 - 2.0,
            dy: (index % 5) as f32 * 0.9 - 2.0,
        }
    }

    #[inline]
    fn advance(&mut self) {
        self.x += self.dx;
        self.y += self.dy;
        if !(0.0..MAX_X as f32).contains(&self.x) {
            self.dx = -self.dx;
        }
        if !(0.0..MAX_Y as f32).contains(&self.y) {
            self.dy = -self.dy;
        }
    }
}

/// Sprites that bounce about in 800×600 pixels, and the times of the frames that draw them.
pub struct Swarm {
    sprites: Vec<Sprite>,
    frames: usize,
    starts: Vec<Instant>,
}

impl Swarm {
    /// With the counts of sprites and of frames that the command line gives.
    pub fn from_arguments() -> Self {
        let argument = |index| -> Option<usize> { std::env::args().nth(index)?.parse().ok() };
        let count = argument(1).expect("SPRITES FRAMES");
        let frames = argument(2).expect("SPRITES FRAMES");
        Self {
            sprites: (0..count).map(Sprite::new).collect(),
            frames: frames + WARM_UP,
            starts: Vec::new(),
        }
    }

    /// Moves and draws them all. Once the frames are over, it prints the figures and returns `false`.
    pub fn frame(&mut self, mut draw: impl FnMut(f32, f32)) -> bool {
        if self.starts.len() == 1 {
            println!("first");
        }
        self.starts.push(Instant::now());
        if self.starts.len() > self.frames {
            self.print_figures();
            return false;
        }
        for sprite in &mut self.sprites {
            sprite.advance();
            draw(sprite.x, sprite.y);
        }
        true
    }

    fn print_figures(&self) {
        let frames = self.starts[WARM_UP..].windows(2);
        let whole = median_ms(frames.map(|ends| (ends[1] - ends[0]).as_secs_f64()).collect());
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak_kib = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next())
            .unwrap_or("NaN");
        println!("{whole} {peak_kib}");
    }
}

fn median_ms(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2] * 1e3
}

/// A pixel of the sprite: a disc with a soft edge.
pub fn pixel(x: u32, y: u32) -> [u8; 4] {
    let dx = x as f32 - 7.5;
    let dy = y as f32 - 7.5;
    let depth_inside = 8.0 - (dx * dx + dy * dy).sqrt();
    let alpha = depth_inside.clamp(0.0, 2.0) * 127.5;
    [255, 160, 60, alpha as u8]
}

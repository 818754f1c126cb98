//! Which frame shows when.

/// A moment this many seconds before a frame starts counts as its start. Seven tenths of a second
/// are not quite 0.7 as an `f32`.
const TOLERANCE: f64 = 1e-5;

/// No frame is shorter or longer than these many seconds.
const SHORTEST_FRAME: f32 = 0.001;
const LONGEST_FRAME: f32 = 1e6;

/// An order of frames, each with a duration. It has no state: ask it for the frame at any time.
/// By default it loops.
///
/// ```
/// use tama_engine::gfx::Animation;
///
/// let nod = Animation::new(4..7, 10.0).ping_pong();
/// assert_eq!([0.0, 0.1, 0.2, 0.3, 0.4].map(|seconds| nod.frame_at(seconds)), [4, 5, 6, 5, 4]);
///
/// let blink = Animation::timed([(0, 2.0), (1, 0.1)]).once();
/// assert_eq!(blink.frame_at(60.0), 1);
/// assert!(blink.is_over(2.1));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Animation {
    /// Never empty.
    steps: Vec<Step>,
    is_ping_pong: bool,
    repeat: Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    frame: u32,
    seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Repeat {
    Forever,
    /// There and back is one.
    Cycles(u32),
    /// There and back is two.
    Passes(u32),
}

impl Animation {
    /// These frames of a sheet, at so many a second. With none, it shows frame 0.
    pub fn new(frames: impl IntoIterator<Item = u32>, frames_per_second: f32) -> Self {
        Self::timed(frames.into_iter().map(|frame| (frame, 1.0 / frames_per_second)))
    }

    /// These frames, each for its own number of seconds.
    pub fn timed(frames: impl IntoIterator<Item = (u32, f32)>) -> Self {
        let mut steps = Vec::new();
        for (frame, seconds) in frames {
            let seconds =
                if seconds >= SHORTEST_FRAME { seconds.min(LONGEST_FRAME) } else { SHORTEST_FRAME };
            steps.push(Step { frame, seconds: seconds.into() });
        }
        if steps.is_empty() {
            steps.push(Step { frame: 0, seconds: SHORTEST_FRAME.into() });
        }
        Self { steps, is_ping_pong: false, repeat: Repeat::Forever }
    }

    /// From its last frame to its first.
    pub fn reversed(mut self) -> Self {
        self.steps.reverse();
        self
    }

    /// There and back. The frame at each end is not shown twice.
    pub fn ping_pong(self) -> Self {
        Self { is_ping_pong: true, ..self }
    }

    /// Played once. It then stays at the frame that it ended on.
    pub fn once(self) -> Self {
        self.times(1)
    }

    /// Played so many times, and at least once.
    pub fn times(self, count: u32) -> Self {
        Self { repeat: Repeat::Cycles(count.max(1)), ..self }
    }

    /// Like [`times`](Self::times), but counted as Aseprite does: each way of a ping-pong is one.
    pub(crate) fn passes(self, count: u32) -> Self {
        Self { repeat: Repeat::Passes(count.max(1)), ..self }
    }

    /// The frame that shows so many seconds after its start.
    pub fn frame_at(&self, seconds: f32) -> u32 {
        if self.is_over(seconds) {
            let ends_on_the_way_back =
                self.goes_back() && self.pass_count().is_some_and(|passes| passes % 2 == 0);
            return if ends_on_the_way_back { self.first().frame } else { self.last().frame };
        }
        let cycle_seconds: f64 = self.one_cycle().map(|step| step.seconds).sum();
        let mut left = (f64::from(seconds.max(0.0)) + TOLERANCE) % cycle_seconds;
        for step in self.one_cycle() {
            if left < step.seconds {
                return step.frame;
            }
            left -= step.seconds;
        }
        self.first().frame
    }

    /// How many seconds it lasts, or `None` if it loops.
    pub fn seconds(&self) -> Option<f32> {
        self.exact_seconds().map(|seconds| seconds as f32)
    }

    /// Whether it has ended, so many seconds after its start.
    pub fn is_over(&self, seconds: f32) -> bool {
        self.exact_seconds().is_some_and(|end| f64::from(seconds) + TOLERANCE >= end)
    }

    pub(super) fn highest_frame(&self) -> u32 {
        self.steps.iter().map(|step| step.frame).max().unwrap_or(0)
    }

    fn exact_seconds(&self) -> Option<f64> {
        let passes = self.pass_count()?;
        let one_pass: f64 = self.steps.iter().map(|step| step.seconds).sum();
        let mut seconds = one_pass * passes as f64;
        if self.goes_back() {
            // At each turn, two passes share a frame.
            seconds -= self.last().seconds * (passes / 2) as f64;
            seconds -= self.first().seconds * ((passes - 1) / 2) as f64;
        }
        Some(seconds)
    }

    /// How many times it goes from one end to the other.
    fn pass_count(&self) -> Option<u64> {
        match self.repeat {
            Repeat::Forever => None,
            Repeat::Cycles(count) if self.goes_back() => Some(2 * u64::from(count)),
            Repeat::Cycles(count) | Repeat::Passes(count) => Some(count.into()),
        }
    }

    fn goes_back(&self) -> bool {
        self.is_ping_pong && self.steps.len() > 1
    }

    /// The steps until it is about to show its first again.
    fn one_cycle(&self) -> impl Iterator<Item = &Step> {
        let way_back = if self.goes_back() { &self.steps[1..self.steps.len() - 1] } else { &[] };
        self.steps.iter().chain(way_back.iter().rev())
    }

    fn first(&self) -> Step {
        self.steps[0]
    }

    fn last(&self) -> Step {
        self.steps[self.steps.len() - 1]
    }
}

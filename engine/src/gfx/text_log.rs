//! A list of the texts in a frame, for tests that read the screen.

use super::Canvas;
use crate::Rect;

/// A text that was [drawn](Canvas::text).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DrawnText {
    /// What it says.
    pub text: String,
    /// The pixels from the top of its first line's capitals to its last baseline, if it is upright.
    pub area: Rect,
    /// Its font size in pixels.
    pub size: f32,
    /// Whether it was cut short to [fit](super::Text::fit).
    pub is_cut: bool,
}

impl Canvas {
    /// Starts to list the [`texts`](Self::texts) of each frame.
    pub fn log_texts(&mut self) {
        self.text_log.get_or_insert_default();
    }

    /// The texts of this frame in the order that they were drawn, if they are [logged](Self::log_texts).
    pub fn texts(&self) -> &[DrawnText] {
        self.text_log.as_deref().unwrap_or_default()
    }
}

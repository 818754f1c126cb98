//! What the designer is told over the field.

use super::trouble::Trouble;

const NOTICE_SECONDS: f64 = 6.0;

/// Why an edit did not do all that was meant. It shows for a while.
#[derive(Default)]
pub(crate) struct Notice {
    trouble: Option<Trouble>,
    shown_at: Option<f64>,
}

impl Notice {
    pub(super) fn of(trouble: Trouble) -> Self {
        Self { trouble: Some(trouble), shown_at: None }
    }

    /// Starts its time again, while it is being read.
    pub(crate) fn prolong(&mut self) {
        self.shown_at = None;
    }

    /// What to show at this time, in seconds. It lasts from the first time that it is asked for.
    pub(super) fn at(&mut self, now: f64) -> Option<&Trouble> {
        if now - *self.shown_at.get_or_insert(now) > NOTICE_SECONDS {
            self.trouble = None;
        }
        self.trouble.as_ref()
    }
}

//! What the designer is told over the field.

use super::Session;
use crate::workspace::Trouble;

const NOTICE_SECONDS: f64 = 6.0;

/// Why an edit did not do all that was meant. It shows over the field for a while.
pub(super) struct Notice {
    trouble: Trouble,
    shown_at: Option<f64>,
}

impl Session {
    pub(crate) fn notify(&mut self, trouble: impl Into<Trouble>) {
        self.notice = Some(Notice { trouble: trouble.into(), shown_at: None });
    }

    /// Starts the notice's time again, while it is being read.
    pub(crate) fn prolong_notice(&mut self) {
        if let Some(notice) = &mut self.notice {
            notice.shown_at = None;
        }
    }

    /// The notice to show at this time, in seconds. Each lasts from the first time it is returned.
    pub(crate) fn current_notice(&mut self, now: f64) -> Option<&Trouble> {
        if let Some(text) = self.document.take_notice() {
            self.notify(text);
        }
        let shown_at = *self.notice.as_mut()?.shown_at.get_or_insert(now);
        if now - shown_at > NOTICE_SECONDS {
            self.notice = None;
        }
        self.notice.as_ref().map(|notice| &notice.trouble)
    }
}

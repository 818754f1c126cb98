//! Having the bots find a level's par, in the background.

use std::sync::Arc;

use tama_engine::language::tr;
use tama_engine::level::{Level, Value};
use tama_engine::play::par;
use tama_engine::system::threads::Job;

use super::{Document, DocumentId};

pub(crate) struct ParSearch {
    document: DocumentId,
    /// As the bots play it.
    level: Arc<Level>,
    job: Job<Option<u64>>,
}

impl ParSearch {
    pub(crate) fn start(document: &Document) -> Self {
        let game = document.game();
        let level = Arc::clone(document.draft().shared_level());
        let played = Arc::clone(&level);
        let job = Job::start(async move || par::measure(game, &played).await);
        Self { document: document.id(), level, job }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.job.is_done()
    }

    /// Sets the par as one step, if this is still the level that was played. It tells the designer
    /// what came of it.
    pub(crate) fn finish(self, shown: &mut Document) {
        let notice = if shown.id() != self.document {
            tr("Par was not set, since another level is shown now.").to_owned()
        } else if *shown.level() != *self.level {
            tr("Par was not set, since the level changed while the bots played it.").to_owned()
        } else if let Some(points) = self.job.finish() {
            let value = Value::Number(points as f64);
            shown.edit(|draft| draft.edit_level(|level| _ = level.set(par::SETTING.name(), value)));
            tr!("The bots have set par to {points} points.", points)
        } else {
            tr("No bot won this level with any points, so par stays as it was. You can type one.")
                .to_owned()
        };
        shown.notify(notice);
    }
}

//! The bots at work on the par of a level that states none.

use std::sync::Arc;

use super::records::{Identity, Records};
use crate::Cartridge;
use crate::level::Level;
use crate::play::par;
use crate::system::threads::Job;

struct Search {
    identity: Identity,
    index: usize,
    job: Job<Option<u64>>,
}

#[derive(Default)]
pub(super) struct ParSearch(Option<Search>);

impl ParSearch {
    /// It does nothing while another is under way. The level's next win asks again.
    pub(super) fn start(
        &mut self,
        game: Cartridge,
        identity: &Identity,
        index: usize,
        level: &Arc<Level>,
    ) {
        if self.0.is_none() {
            let level = Arc::clone(level);
            let job = Job::start(async move || par::measure(game, &level).await);
            self.0 = Some(Search { identity: identity.clone(), index, job });
        }
    }

    /// Saves the par when it is found, and the medal if the player's best has made it.
    pub(super) fn poll(&mut self, records: &mut Records) {
        let Some(search) = self.0.take_if(|search| search.job.is_done()) else { return };
        let Some(par) = search.job.finish() else { return };
        records.change_level(&search.identity, search.index, move |record| {
            record.par = Some(par);
            record.has_made_par |= record.bests(1, 1).best.is_some_and(|best| best >= par);
        });
    }
}

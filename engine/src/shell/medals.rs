//! Which medals a level has and which are earned, and the bosses that are still hidden.

use super::context::Context;
use super::records::{Identity, LevelRecord};
use super::roster::{CAMPAIGN, VERSUS};
use crate::play::{Medal, Medals};
use crate::system::files;

/// What there is to earn in one level.
#[derive(Clone, Copy, Default)]
pub(super) struct Goals {
    pub offered: Medals,
    pub earned: Medals,
    /// It can be offered before it is known.
    pub par: Option<u64>,
}

impl Goals {
    pub(super) fn has_medals(&self) -> bool {
        self.offered != Medals::NONE
    }

    /// Arenas and generated levels have none.
    pub(super) fn of(identity: &Identity, index: usize, context: &Context) -> Self {
        let Some(mark) = identity.roster.levels.get(index).filter(|_| identity.pack != VERSUS)
        else {
            return Self::default();
        };
        let config = context.config;
        let no_record = LevelRecord::default();
        let record = context.records.level(identity, index).unwrap_or(&no_record);
        let par = mark.par.or(record.par).filter(|_| config.has_score);
        let best_makes_par =
            par.zip(record.bests(1, 1).best).is_some_and(|(par, best)| best >= par);
        let has_made_par = record.has_made_par || best_makes_par;
        let earned = Medals::NONE
            .with(Medal::Cleared, record.is_won())
            .with(Medal::Flawless, record.is_flawless)
            .with(Medal::Par, has_made_par);
        let bots_can_find_par = config.has_score && context.has_bot;
        let offered = Medals::NONE
            .with(Medal::Cleared, true)
            .with(Medal::Flawless, config.has_lives)
            .with(Medal::Par, par.is_some() || has_made_par || bots_can_find_par);
        Self { offered, earned, par }
    }
}

/// How many of a pack's levels offer one medal, and in how many it is earned.
#[derive(Clone, Copy)]
pub(super) struct MedalCount {
    pub medal: Medal,
    pub earned: usize,
    pub offered: usize,
}

/// One for each medal that the pack offers.
pub(super) fn count(identity: &Identity, context: &Context) -> Vec<MedalCount> {
    let goals: Vec<_> =
        (0..identity.levels.len()).map(|index| Goals::of(identity, index, context)).collect();
    let count_of = |&medal: &Medal| MedalCount {
        medal,
        earned: goals.iter().filter(|level| level.earned.has(medal)).count(),
        offered: goals.iter().filter(|level| level.offered.has(medal)).count(),
    };
    Medal::ALL.iter().map(count_of).filter(|count| count.offered > 0).collect()
}

/// Whether a level has a boss that the player has yet to reach. Loose files are never hidden, since
/// they may be the player's own work.
pub(super) fn is_hidden(identity: &Identity, index: usize, context: &Context) -> bool {
    let roster = &identity.roster;
    if !roster.levels.get(index).is_some_and(|mark| mark.has_boss) || index == 0 {
        return false;
    }
    let record = |index| context.records.level(identity, index);
    let is_reached = record(index).is_some_and(|record| record.is_reached || record.is_won())
        || record(index - 1).is_some_and(LevelRecord::is_won);
    let keeps_secrets = roster.place == CAMPAIGN || files::is_archive(roster.place.as_ref());
    keeps_secrets && !is_reached && !context.settings.preferences().opens_all_levels
}

/// Whether the player has met one of the campaign's bosses, so that help may explain them.
pub(super) fn has_met_a_boss(context: &Context) -> bool {
    let Some(campaign) = &context.campaign else { return true };
    let identity = context.records.identify(campaign.roster());
    let marks = identity.roster.levels.iter().enumerate();
    let mut bosses = marks.filter(|(_, mark)| mark.has_boss).peekable();
    bosses.peek().is_none() || bosses.any(|(index, _)| !is_hidden(&identity, index, context))
}

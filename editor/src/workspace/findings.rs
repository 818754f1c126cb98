//! What checking a level finds. That takes long in a large one, so there it is done in the background.

use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::level::{Level, Piece, Warning};
use tama_engine::system::threads::Job;

use crate::model::{DocumentId, Stack, stacks};

/// Up to so many pieces, checking takes a small part of a frame.
const MAX_PIECES_AT_ONCE: usize = 2000;

/// What the warnings, the hitboxes and the stacks were computed from.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Checked {
    pub document: DocumentId,
    pub revision: u64,
    pub wave: Option<u32>,
    pub language: &'static str,
}

pub(super) struct Findings {
    /// The game's own.
    pub warnings: Vec<Warning>,
    pub stacks: Vec<Stack>,
}

pub(super) enum Check {
    Done(Findings),
    Running(Job<Findings>),
}

impl Check {
    /// Only the pieces that are shown can be in a stack.
    pub(super) fn start(
        game: Cartridge,
        level: &Arc<Level>,
        is_shown: impl Fn(&Piece) -> bool,
    ) -> Self {
        let are_shown: Vec<bool> = level.pieces().iter().map(is_shown).collect();
        let is_small = are_shown.len() <= MAX_PIECES_AT_ONCE;
        let level = Arc::clone(level);
        let find = move || {
            let shown = level.pieces().iter().zip(are_shown).filter(|(_, is_shown)| *is_shown);
            Findings {
                warnings: game.warnings(&level),
                stacks: stacks(shown.map(|(piece, _)| piece)),
            }
        };
        if is_small { Self::Done(find()) } else { Self::Running(Job::start(async move || find())) }
    }

    pub(super) fn is_done(&self) -> bool {
        !matches!(self, Self::Running(job) if !job.is_done())
    }

    pub(super) fn finish(self) -> Findings {
        match self {
            Self::Done(findings) => findings,
            Self::Running(job) => job.finish(),
        }
    }
}

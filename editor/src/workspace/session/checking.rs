//! Keeps the warnings, the stacks and the hitboxes up with the level.

use tama_engine::language;
use tama_engine::level::Piece;
use tama_engine::sim::{Setup, Simulation};

use super::Session;
use crate::workspace::findings::{Check, Checked};
use crate::workspace::hitbox::Hitbox;

impl Session {
    /// Has the level checked again if one of its pictures or sounds has gone, come or been mended.
    pub(in crate::workspace) fn watch_level_files(&mut self) {
        self.files.refresh();
        if self.files.warnings(self.document.level()) != self.file_warnings {
            self.checked = None;
        }
    }

    /// A save moves the lines that warnings name, and may move the level's files.
    pub(in crate::workspace) fn note_save(&mut self) {
        self.checked = None;
    }

    /// Finds the warnings and the stacks again if the level or the wave has changed. Returns whether
    /// it did, or is still at it.
    pub(crate) fn check_level(&mut self) -> bool {
        let state = Some(Checked {
            document: self.document.id(),
            revision: self.document.revision(),
            wave: self.tools.wave,
            language: language::current(),
        });
        if self.checked != state {
            self.hitboxes = None;
            // One check at a time is enough. What it finds is out of date already.
            self.check.take_if(|check| check.is_done());
            if self.check.is_none() {
                self.checked = state;
                self.tools.follow_owners(self.document.draft());
                let level = self.document.draft().shared_level();
                let is_shown = |piece: &Piece| self.tools.is_in_shown_wave(piece);
                self.check = Some(Check::start(self.document.game(), level, is_shown));
            }
        }
        let Some(check) = self.check.take_if(|check| self.checked == state && check.is_done())
        else {
            return self.check.is_some();
        };
        let findings = check.finish();
        let before = std::mem::replace(&mut self.warnings, self.document.text_warnings().to_vec());
        self.warnings.extend(findings.warnings);
        self.file_warnings = self.files.warnings(self.document.level());
        self.warnings.extend_from_slice(&self.file_warnings);
        if self.warnings != before {
            self.chosen_warning = 0;
        }
        self.stacks = findings.stacks;
        true
    }

    /// Finding the hitboxes starts a simulation, so it waits until they are shown.
    pub(crate) fn update_hitboxes(&mut self) {
        if !self.shows_hitboxes || self.hitboxes.is_some() {
            return;
        }
        let simulation =
            Simulation::new(self.document.game(), &self.level_to_play(), Setup::new(0));
        let mut hitboxes = Hitbox::all_in(simulation.world());
        if self.tools.layers.has_tiles() {
            // A tile layer's body is a compound that spans the field. Its tiles are outlined in its place.
            let field = self.document.level().field();
            hitboxes.retain(|Hitbox { shape, compound }| {
                compound.is_none() || shape.bounds().union(field) != shape.bounds()
            });
        }
        self.hitboxes = Some(hitboxes);
    }
}

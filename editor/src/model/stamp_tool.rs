//! Making, placing and removing stamps.

use tama_engine::language::tr;
use tama_engine::level::Level;
use tama_engine::{DVec2, Rect};

use super::footprint::collide;
use super::stamp::DEFAULT_NAME;
use super::tiles::fitting_offset;
use super::{Document, Draft, Excerpt, Layer, Pointer, Stamp, Tool, Toolbox};

/// More would make the ghost slow. The clipboard takes any number.
const MAX_STAMP_PIECES: usize = 1000;

const MAX_STAMP_BYTES: usize = 256 * 1024;

impl Toolbox {
    /// The one that is chosen, while the tool in hand is the stamp.
    pub(crate) fn stamp_in_hand(&self) -> Option<&Stamp> {
        self.stamps.get(self.stamp).filter(|_| self.tool == Tool::Stamp)
    }

    /// Keeps the selection as a new stamp, and takes that in hand.
    pub(crate) fn make_stamp(&mut self, document: &mut Document) {
        let text = document.draft().selection_as_text();
        let has_too_many = document.draft().has_selected_at_least(MAX_STAMP_PIECES + 1);
        if has_too_many || text.len() > MAX_STAMP_BYTES {
            document.notify(tr(
                "That is too much for a stamp, which holds up to 1,000 pieces and 256 KiB. Copy \
                 and paste it instead.",
            ));
            return;
        }
        let mut names = (1..).map(|number| format!("{DEFAULT_NAME} {number}"));
        let name = names.find(|name| self.stamps.iter().all(|stamp| stamp.name != *name));
        let schema = document.level().schema();
        let folder = document.draft().folder_of_selection();
        let Some(stamp) = Stamp::read(name.unwrap_or_default(), text, folder, schema) else {
            return;
        };
        self.add_stamp(stamp);
        document.edit(Draft::select_none);
    }

    fn add_stamp(&mut self, stamp: Stamp) {
        self.stamp = self.stamps.len();
        self.stamps.push(stamp);
        self.tool = Tool::Stamp;
    }

    /// Takes the stamp that was removed last in hand again.
    pub(crate) fn bring_back_stamp(&mut self) {
        if let Some(stamp) = self.removed_stamps.pop() {
            self.add_stamp(stamp);
        }
    }

    pub(crate) fn remove_stamp(&mut self, index: usize) {
        self.removed_stamps.push(self.stamps.remove(index));
        if self.stamp >= index {
            self.stamp = self.stamp.saturating_sub(1);
        }
    }

    /// What a click would place: the stamp, and with *Mirror* its image if that is clear of it.
    pub(crate) fn stamp_ghosts(&self, level: &Level, pointer: Pointer) -> Vec<Excerpt> {
        let Some(stamp) = self.stamp_in_hand() else { return Vec::new() };
        let Some(source) = stamp.contents.bounds() else { return Vec::new() };
        let mut offset = pointer.at - source.center().as_dvec2();
        if stamp.contents.patches.is_empty() {
            offset = self.grid_for(pointer).snapped(offset, 1.0);
        }
        let mut ghosts = vec![self.ghost_of(&stamp.contents, offset, level)];
        if self.mirrors
            && let Some(area) = ghosts[0].bounds()
            && let Some(image) = stamp.mirrored.bounds()
        {
            let center = area.center().with_x(level.field().max.x - area.center().x);
            if (center.x - area.center().x).abs() >= area.size().x {
                let offset = (center - image.center()).as_dvec2();
                ghosts.push(self.ghost_of(&stamp.mirrored, offset, level));
            }
        }
        ghosts
    }

    fn ghost_of(&self, excerpt: &Excerpt, wanted: DVec2, level: &Level) -> Excerpt {
        let mut ghost = excerpt.clone();
        ghost.move_by(fitting_offset(&excerpt.patches, wanted, level));
        for noted in &mut ghost.pieces {
            self.put_in_shown_wave(&mut noted.piece);
        }
        ghost
    }

    /// Why a click would not place a ghost, if it would not.
    pub(crate) fn stamp_refusal(
        &self,
        level: &Level,
        ghost: &Excerpt,
        pointer: Pointer,
    ) -> Option<String> {
        let tile_layers = ghost.patches.iter().map(|patch| Layer::Tiles(patch.tiles.layer()));
        let mut layers = tile_layers.chain(ghost.pieces.first().map(|_| Layer::Pieces));
        if let Some(refusal) = layers.find_map(|layer| self.layers.refusal(layer)) {
            return Some(refusal);
        }
        (!pointer.shift && self.is_in_the_way(level, ghost))
            .then(|| tr("Other pieces are in the way. Hold Shift to stamp over them.").to_owned())
    }

    fn is_in_the_way(&self, level: &Level, ghost: &Excerpt) -> bool {
        let Some(area) = ghost.bounds() else { return false };
        let all_bounds: Vec<Rect> = ghost.pieces.iter().map(|it| it.piece.bounds()).collect();
        level.pieces().iter().any(|other| {
            let bounds = other.bounds();
            bounds.touches(area)
                && ghost.pieces.iter().zip(&all_bounds).any(|(own, own_bounds)| {
                    own_bounds.touches(bounds)
                        && self.can_meet(&own.piece, other)
                        && collide(&own.piece, other)
                })
        })
    }

    pub(super) fn press_stamp(&self, document: &mut Document, pointer: Pointer) {
        let ghosts = self.stamp_ghosts(document.level(), pointer);
        if ghosts.is_empty() {
            document.notify(tr(
                "There is no stamp yet. Select something, and choose Edit > Make a stamp.",
            ));
            return;
        }
        let refusal =
            ghosts.iter().find_map(|it| self.stamp_refusal(document.level(), it, pointer));
        if let Some(refusal) = refusal {
            document.notify(refusal);
            return;
        }
        let cut_off: usize = document.edit(|draft| {
            let cut_off = ghosts.into_iter().map(|ghost| draft.paste(ghost, DVec2::ZERO)).sum();
            draft.select_none();
            cut_off
        });
        if cut_off > 0 {
            document
                .notify(tr!("The field is too small for {cut_off} of the stamp's tiles.", cut_off));
        }
    }
}

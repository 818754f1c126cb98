//! The tools, and what the one in hand would act on.

use std::collections::BTreeSet;

use tama_engine::game::TrainKeys;
use tama_engine::level::{Allowed, Kind, Level, Piece, TileLayer, Value};
use tama_engine::{Cartridge, DVec2, Rect, Vec2};

use super::footprint;
use super::grid::Lattice;
use super::handles::{self, Handle, HandleDrag};
use super::owners::Owners;
use super::path_handles::PathDrag;
use super::tiles::{Pattern, Stroke};
use super::{
    Brush, Draft, Grid, Layer, Layers, LinkSource, Pointer, PropertyBrush, Stamp, picking,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Select,
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Eyedropper,
    /// Gives existing pieces one property's value.
    PaintProperty,
    Stamp,
    Path,
    Outline,
    /// The next click chooses the target of a link.
    Link(LinkSource),
}

impl Tool {
    /// Whether a game has anything for it to work on.
    pub(crate) fn is_for(self, game: Cartridge) -> bool {
        let needed = match self {
            Self::Path => Allowed::Path,
            Self::Outline => Allowed::Outline,
            Self::PaintProperty => return !PropertyBrush::all(game.schema()).is_empty(),
            _ => return true,
        };
        let mut properties = game.schema().kinds().iter().flat_map(Kind::properties);
        properties.any(|property| property.allowed == needed)
    }

    pub(crate) fn paints(self) -> bool {
        matches!(self, Self::Pencil | Self::Line | Self::Rectangle | Self::Fill)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Drag {
    Pencil {
        lattice: Lattice,
        last: DVec2,
    },
    /// A line or a rectangle, from the lattice's origin.
    Shape(Lattice),
    Erase {
        last: DVec2,
    },
    PaintProperty {
        last: DVec2,
    },
    /// See [`Toolbox::stroke`].
    Tiles,
    /// Of the eyedropper, around the tiles that are to be the brush.
    PickingBox {
        start: DVec2,
    },
    SelectionBox {
        start: DVec2,
        takes_tiles: bool,
    },
    Move {
        start: DVec2,
    },
    /// On a piece that was selected already. If nothing moves, the one behind it is selected.
    MoveOrSelectBehind {
        start: DVec2,
    },
    Handle(HandleDrag),
    Path(PathDrag),
}

pub(crate) struct Toolbox {
    pub tool: Tool,
    pub grid: Grid,
    pub mirrors: bool,
    /// The only wave that is edited, unless all are. The others are drawn faintly.
    pub wave: Option<u32>,
    /// One for each kind, so that each keeps the properties that it was given.
    pub brushes: Vec<Brush>,
    /// The index of the brush in use.
    pub kind: usize,
    /// `None` in a game whose pieces have no properties.
    pub property_brush: Option<PropertyBrush>,
    pub stamps: Vec<Stamp>,
    /// The index of the stamp that is chosen.
    pub stamp: usize,
    /// The latest last. Stamps are no part of the level, so undo does not bring them back.
    pub removed_stamps: Vec<Stamp>,
    pub layers: Layers,
    /// One for each tile layer.
    pub(super) patterns: Vec<Pattern>,
    /// The property that holds a piece's wave, if the game has waves.
    wave_key: Option<&'static str>,
    pub(super) train_keys: Option<TrainKeys>,
    /// The index of the point of a path that was touched last. The selection's may have fewer.
    pub path_point: usize,
    owners: Owners,
    pub(super) drag: Option<Drag>,
    pub(super) stroke: Option<Stroke>,
    /// What to tell the designer if the drag ends and has changed nothing.
    pub(super) hint: Option<String>,
    /// The box that is being drawn around a selection.
    pub selection_box: Option<Rect>,
}

impl Toolbox {
    pub(crate) fn new(game: Cartridge) -> Self {
        let first_tile =
            |layer: &'static TileLayer| Pattern::Single { layer, tile: &layer.tiles()[0] };
        Self {
            tool: Tool::Pencil,
            grid: Grid { cell: game.grid().as_dvec2().max(DVec2::ONE), snaps: true },
            mirrors: false,
            wave: None,
            brushes: game.schema().kinds().iter().map(Brush::plain).collect(),
            kind: 0,
            property_brush: PropertyBrush::all(game.schema()).into_iter().next(),
            stamps: Vec::new(),
            stamp: 0,
            removed_stamps: Vec::new(),
            layers: Layers::new(game.schema()),
            patterns: game.schema().tile_layers().iter().map(first_tile).collect(),
            wave_key: game.wave(),
            train_keys: game.train_keys(),
            path_point: 0,
            owners: Owners::default(),
            drag: None,
            stroke: None,
            hint: None,
            selection_box: None,
        }
    }

    /// Looks up what parts take from their owners: their wave, and whether their phase is shown.
    pub(crate) fn follow_owners(&mut self, draft: &Draft) {
        self.owners = Owners::of(draft, |whole| self.wave_of(whole));
    }

    /// A part is in its owner's wave.
    pub(crate) fn wave_of(&self, piece: &Piece) -> Option<u32> {
        match piece.value(self.wave_key?) {
            Some(Value::Number(wave)) => Some(wave as u32),
            _ => self.owners.of_part(piece)?.wave,
        }
    }

    pub(crate) fn is_in_other_phase(&self, piece: &Piece) -> bool {
        self.owners.of_part(piece).is_some_and(|owner| owner.is_in_other_phase)
    }

    /// The field has the parts of one phase at a time, and not the phases themselves.
    pub(crate) fn is_on_field(&self, piece: &Piece) -> bool {
        let Some(owner) = self.owners.of_part(piece) else { return true };
        !owner.is_in_other_phase && !piece.kind().is_phase()
    }

    pub(crate) fn is_in_shown_wave(&self, piece: &Piece) -> bool {
        let Some(shown) = self.wave else { return true };
        self.wave_of(piece).is_none_or(|wave| wave == shown)
    }

    /// The last wave that has a piece, or 0.
    pub(crate) fn last_wave(&self, level: &Level) -> u32 {
        level.pieces().iter().filter_map(|piece| self.wave_of(piece)).max().unwrap_or(0)
    }

    /// The waves that are being worked on: the one that is shown, or else that of the brush while
    /// it paints, or else those of the selection. If there are none, all waves are alike.
    pub(crate) fn waves_in_focus(&self, draft: &Draft) -> BTreeSet<u32> {
        if self.wave.is_some() {
            return self.wave.into_iter().collect();
        }
        match self.brushes.get(self.kind) {
            Some(brush) if self.tool.paints() => self.wave_of(brush.piece()).into_iter().collect(),
            _ => draft.selected().filter_map(|piece| self.wave_of(piece)).collect(),
        }
    }

    /// A test of whether a piece is drawn brightly: it is in a wave in focus, or there is none.
    pub(crate) fn focus(&self, draft: &Draft) -> impl Fn(&Piece) -> bool + use<'_> {
        let waves = self.waves_in_focus(draft);
        move |piece| waves.is_empty() || self.wave_of(piece).is_none_or(|it| waves.contains(&it))
    }

    /// A test of whether a stroke along a line, or with *Mirror* its image, crosses a piece.
    pub(super) fn crossing(
        &self,
        level: &Level,
        from: Vec2,
        to: Vec2,
    ) -> impl Fn(&Piece) -> bool + use<> {
        let width = level.field().max.x;
        let mirrors = self.mirrors;
        let mirrored = move |point: Vec2| point.with_x(width - point.x);
        move |piece| {
            footprint::is_crossed(piece, from, to)
                || (mirrors && footprint::is_crossed(piece, mirrored(from), mirrored(to)))
        }
    }

    pub(crate) fn is_shown(&self, piece: &Piece) -> bool {
        self.layers.is_shown(Layer::Pieces)
            && self.is_in_shown_wave(piece)
            && self.is_on_field(piece)
    }

    pub(crate) fn is_editable(&self, piece: &Piece) -> bool {
        self.is_shown(piece) && !self.layers.is_locked(Layer::Pieces)
    }

    pub(crate) fn select_all(&self, draft: &mut Draft) {
        draft.select(|_, piece, _| self.is_editable(piece));
        picking::select_all_tiles(draft, &self.layers);
    }

    /// What is hidden or locked must not stay selected, or an edit of the selection would change it.
    pub(crate) fn deselect_what_is_not_editable(&self, draft: &mut Draft) {
        draft.select(|_, piece, is_selected| is_selected && self.is_editable(piece));
        picking::keep_selected_tiles(draft, |layer| self.layers.is_editable(layer));
    }

    pub(crate) fn put_in_shown_wave(&self, piece: &mut Piece) {
        if let Some(key) = self.wave_key
            && let Some(wave) = self.wave
            && piece.kind().property(key).is_some()
        {
            piece.set(key, wave);
        }
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(super) fn grid_for(&self, pointer: Pointer) -> Grid {
        let snaps = if pointer.ctrl { !self.grid.snaps } else { self.grid.snaps };
        Grid { snaps, ..self.grid }
    }

    /// What a click would place.
    pub(crate) fn ghost(&self, pointer: Pointer) -> Option<Piece> {
        if !self.tool.paints() || self.layers.active != Layer::Pieces {
            return None;
        }
        let mut piece = self.brushes.get(self.kind)?.piece().clone();
        piece.set_position(self.grid_for(pointer).place(pointer.at, footprint::extent(&piece)));
        self.put_in_shown_wave(&mut piece);
        Some(piece)
    }

    /// The places for a stroke that starts here.
    pub(super) fn lattice(&self, pointer: Pointer) -> Option<Lattice> {
        let ghost = self.ghost(pointer)?;
        Some(Lattice {
            origin: ghost.position(),
            pitch: self.grid_for(pointer).pitch(footprint::extent(self.brushes[self.kind].piece())),
        })
    }

    /// The handles of the selection, and where they are. `reach` is that of the pointer.
    pub(crate) fn handles(&self, draft: &Draft, reach: f32) -> Vec<(Handle, Vec2)> {
        let of_path = || {
            let handles = self.path_handles(draft, reach).into_iter();
            handles.map(|(handle, at)| (Handle::Path(handle), at))
        };
        match self.tool {
            // Tiles can be neither stretched nor turned.
            Tool::Select if !draft.selected_tiles().is_empty() => Vec::new(),
            Tool::Select => of_path().chain(handles::frame_handles(draft, reach)).collect(),
            Tool::Path => of_path().collect(),
            Tool::Outline => handles::outline_handles(draft, reach),
            _ => Vec::new(),
        }
    }

    /// The nearest handle within the pointer's reach.
    pub(crate) fn handle_at(&self, draft: &Draft, pointer: Pointer) -> Option<Handle> {
        let all = self.handles(draft, pointer.reach);
        handles::nearest(all, draft, pointer.at.as_vec2(), pointer.reach)
    }

    /// The sides that a corner is being dragged to, while the outline cannot have them.
    pub(crate) fn refused_sides(&self, draft: &Draft) -> Option<[Vec2; 3]> {
        let Some(Drag::Handle(drag)) = self.drag else { return None };
        drag.refused_sides(draft)
    }

    /// The piece that a click would link to.
    pub(crate) fn link_target(&self, draft: &Draft, pointer: Pointer) -> Option<usize> {
        let Tool::Link(source) = self.tool else { return None };
        let property = draft.link_property(source)?;
        let is_fit = |piece: &Piece| self.is_shown(piece) && property.can_link_to(piece.kind());
        draft.pieces_at(pointer.at.as_vec2(), is_fit).first().copied()
    }

    /// Pieces of different waves are never there together, so they may share a place. A part may
    /// lie on anything but its like.
    pub(super) fn can_meet(&self, a: &Piece, b: &Piece) -> bool {
        let is_part = |piece: &Piece| piece.kind().owner_link().is_some();
        if (is_part(a) || is_part(b)) && !(a.is(b.kind()) && self.is_on_field(b)) {
            return false;
        }
        match (self.wave_of(a), self.wave_of(b)) {
            (Some(a), Some(b)) => a == b,
            _ => true,
        }
    }

    /// Whether a click would place nothing, because it would cut into another piece.
    pub(crate) fn is_blocked(&self, draft: &Draft, ghost: &Piece) -> bool {
        if !self.layers.is_editable(Layer::Pieces) {
            return true;
        }
        draft.level().pieces().iter().any(|piece| {
            piece.position() != ghost.position()
                && footprint::collide(piece, ghost)
                && self.can_meet(ghost, piece)
        })
    }
}

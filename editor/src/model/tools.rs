//! What a press, a drag and a release of the mouse do, with each tool.

use tama_engine::collision::{Shape, overlaps, sweep};
use tama_engine::level::{Piece, Value};
use tama_engine::{Cartridge, DVec2, Rect, Vec2, vec2};

use super::grid::Lattice;
use super::stamp::{ALLOWED_OVERLAP, Stamper};
use super::{Brush, Document, Draft, Grid, path};

/// Moves snap to halves of a cell, and handles to quarters.
const MOVE_STEPS_PER_CELL: f64 = 2.0;
const HANDLE_STEPS_PER_CELL: f64 = 4.0;

/// This share of the selection's size, around its centre, moves it even if a resize handle is near.
const MOVE_AREA_SHARE: f32 = 0.6;

/// The corners and the middles of the sides.
const RESIZE_SIDES: [Vec2; 8] = [
    vec2(-1.0, -1.0),
    vec2(0.0, -1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, 0.0),
    vec2(1.0, 0.0),
    vec2(-1.0, 1.0),
    vec2(0.0, 1.0),
    vec2(1.0, 1.0),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Select,
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Eyedropper,
    Path,
}

impl Tool {
    pub(crate) fn paints(self) -> bool {
        matches!(self, Self::Pencil | Self::Line | Self::Rectangle | Self::Fill)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub at: DVec2,
    /// How near a handle must be, in pixels of the level.
    pub reach: f32,
    /// Adds to the selection.
    pub shift: bool,
    /// Turns snapping off, or on if it is off.
    pub ctrl: bool,
}

/// Something of the selection that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handle {
    /// A corner or a side of its bounds: -1, 0 or 1 on each axis.
    Resize(Vec2),
    PathPoint(usize),
}

#[derive(Clone, Copy, Debug)]
enum Drag {
    Pencil {
        lattice: Lattice,
        last: DVec2,
    },
    /// A line or a rectangle, from the lattice's origin.
    Shape(Lattice),
    Erase {
        last: DVec2,
    },
    SelectionBox {
        start: DVec2,
    },
    Move {
        start: DVec2,
    },
    /// On a piece that was selected already. If nothing moves, the one behind it is selected.
    MoveOrSelectBehind {
        start: DVec2,
    },
    Resize {
        side: Vec2,
        original: Rect,
    },
    PathPoint(usize),
}

pub(crate) struct Toolbox {
    pub tool: Tool,
    pub grid: Grid,
    pub mirrors: bool,
    /// The only wave that is shown, unless all are.
    pub wave: Option<u32>,
    /// One for each kind, so that each keeps the properties that it was given.
    pub brushes: Vec<Brush>,
    /// The index of the brush in use.
    pub kind: usize,
    /// The property that holds a piece's wave, if the game has waves.
    wave_key: Option<&'static str>,
    drag: Option<Drag>,
    /// The box that is being drawn around a selection.
    pub selection_box: Option<Rect>,
}

impl Toolbox {
    pub(crate) fn new(game: Cartridge) -> Self {
        Self {
            tool: Tool::Pencil,
            grid: Grid { cell: game.grid().as_dvec2().max(DVec2::ONE), snaps: true },
            mirrors: false,
            wave: None,
            brushes: game.schema().kinds().iter().map(Brush::plain).collect(),
            kind: 0,
            wave_key: game.wave(),
            drag: None,
            selection_box: None,
        }
    }

    pub(crate) fn wave_of(&self, piece: &Piece) -> Option<u32> {
        match piece.value(self.wave_key?)? {
            Value::Number(wave) => Some(wave as u32),
            _ => None,
        }
    }

    pub(crate) fn is_shown(&self, piece: &Piece) -> bool {
        let Some(shown) = self.wave else { return true };
        self.wave_of(piece).is_none_or(|wave| wave == shown)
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

    fn grid_for(&self, pointer: Pointer) -> Grid {
        let snaps = if pointer.ctrl { !self.grid.snaps } else { self.grid.snaps };
        Grid { snaps, ..self.grid }
    }

    /// What a click would place.
    pub(crate) fn ghost(&self, pointer: Pointer) -> Option<Piece> {
        if !self.tool.paints() {
            return None;
        }
        let mut piece = self.brushes.get(self.kind)?.piece().clone();
        piece.set_position(self.grid_for(pointer).place(pointer.at, piece.size()));
        self.put_in_shown_wave(&mut piece);
        Some(piece)
    }

    /// The places for a stroke that starts here.
    fn lattice(&self, pointer: Pointer) -> Option<Lattice> {
        let ghost = self.ghost(pointer)?;
        Some(Lattice {
            origin: ghost.position(),
            pitch: self.grid_for(pointer).pitch(ghost.size()),
        })
    }

    /// The handles of the selection, and where they are.
    pub(crate) fn handles(&self, draft: &Draft) -> Vec<(Handle, Vec2)> {
        let mut handles = Vec::new();
        if matches!(self.tool, Tool::Select | Tool::Path)
            && let Some((piece, points)) = path::edited_path(draft)
        {
            for (index, point) in points.iter().enumerate() {
                handles.push((Handle::PathPoint(index), piece.center() + point.as_vec2()));
            }
        }
        let can_stretch = draft.has_selected_at_least(2)
            || draft.selected().any(|piece| piece.kind().is_resizable());
        if self.tool == Tool::Select
            && can_stretch
            && let Some(area) = draft.selection_bounds()
        {
            for side in RESIZE_SIDES {
                handles.push((Handle::Resize(side), area.center() + side * area.size() / 2.0));
            }
        }
        handles
    }

    /// The nearest handle within the pointer's reach.
    pub(crate) fn handle_at(&self, draft: &Draft, pointer: Pointer) -> Option<Handle> {
        let point = pointer.at.as_vec2();
        let mut handles = self.handles(draft);
        handles.retain(|(_, at)| at.distance(point) <= pointer.reach);
        if let Some(area) = draft.selection_bounds()
            && Rect::centered(area.center(), area.size() * MOVE_AREA_SHARE).contains(point)
        {
            handles.retain(|(handle, _)| !matches!(handle, Handle::Resize(_)));
        }
        let (nearest, _) = handles
            .into_iter()
            .min_by(|(_, a), (_, b)| a.distance(point).total_cmp(&b.distance(point)))?;
        Some(nearest)
    }

    pub(crate) fn press(&mut self, document: &mut Document, button: Button, pointer: Pointer) {
        self.release(document);
        self.drag = match button {
            Button::Left => self.press_left(document, pointer),
            Button::Right => self.press_right(document, pointer),
        };
        // A press acts at once, but one on a resize handle must not snap the edge before it moves.
        if !matches!(self.drag, Some(Drag::Resize { .. })) {
            self.drag_to(document, pointer);
        }
    }

    /// Returns the drag that the press starts, if any.
    fn press_right(&self, document: &mut Document, pointer: Pointer) -> Option<Drag> {
        if let Some(Handle::PathPoint(index)) = self.handle_at(document.draft(), pointer) {
            document.edit(|draft| path::remove_point(draft, index));
            return None;
        }
        if self.tool == Tool::Path { None } else { Some(Drag::Erase { last: pointer.at }) }
    }

    /// Returns the drag that the press starts, if any.
    fn press_left(&mut self, document: &mut Document, pointer: Pointer) -> Option<Drag> {
        match self.handle_at(document.draft(), pointer) {
            Some(Handle::PathPoint(index)) => return Some(Drag::PathPoint(index)),
            Some(Handle::Resize(side)) => {
                let original = document.draft().selection_bounds()?;
                return Some(Drag::Resize { side, original });
            }
            None => {}
        }
        match self.tool {
            Tool::Eraser => Some(Drag::Erase { last: pointer.at }),
            Tool::Pencil => {
                Some(Drag::Pencil { lattice: self.lattice(pointer)?, last: pointer.at })
            }
            Tool::Line | Tool::Rectangle => Some(Drag::Shape(self.lattice(pointer)?)),
            Tool::Fill => {
                let lattice = self.lattice(pointer)?;
                self.stamper(document.gesture(), pointer)?.fill(lattice);
                None
            }
            Tool::Eyedropper => {
                let index = self.piece_under(document.draft(), pointer)?;
                self.take_as_brush(&document.level().pieces()[index]);
                None
            }
            Tool::Path if path::edited_path(document.draft()).is_some() => {
                path::add_point(document.gesture()).map(Drag::PathPoint)
            }
            Tool::Select | Tool::Path => Some(self.press_to_select(document, pointer)),
        }
    }

    fn piece_under(&self, draft: &Draft, pointer: Pointer) -> Option<usize> {
        draft.piece_at(pointer.at.as_vec2(), |piece| self.is_shown(piece))
    }

    fn press_to_select(&self, document: &mut Document, pointer: Pointer) -> Drag {
        let start = pointer.at;
        let Some(clicked) = self.piece_under(document.draft(), pointer) else {
            if !pointer.shift {
                document.edit(Draft::select_none);
            }
            return Drag::SelectionBox { start };
        };
        let was_selected = document.draft().is_selected(clicked);
        if pointer.shift {
            document.edit(|draft| draft.set_selected(clicked, !was_selected));
            Drag::Move { start }
        } else if was_selected {
            Drag::MoveOrSelectBehind { start }
        } else {
            document.edit(|draft| draft.select(|index, _, _| index == clicked));
            Drag::Move { start }
        }
    }

    pub(crate) fn drag_to(&mut self, document: &mut Document, pointer: Pointer) {
        let Some(drag) = self.drag else { return };
        let grid = self.grid_for(pointer);
        let at = pointer.at;
        match drag {
            Drag::Pencil { lattice, last } => {
                if let Some(mut stamper) = self.stamper(document.gesture(), pointer) {
                    stamper.stamp_all(lattice.line(last, at));
                }
                self.drag = Some(Drag::Pencil { lattice, last: at });
            }
            Drag::Shape(lattice) => {
                let Some(mut stamper) = self.stamper(document.restart_gesture(), pointer) else {
                    return;
                };
                if self.tool == Tool::Line {
                    stamper.stamp_all(lattice.line(lattice.origin, at));
                } else {
                    stamper.stamp_all(lattice.rectangle(at));
                }
            }
            Drag::Erase { last } => {
                self.erase(document.gesture(), last.as_vec2(), at.as_vec2());
                self.drag = Some(Drag::Erase { last: at });
            }
            Drag::SelectionBox { start } => {
                let area = Rect { min: start.min(at).as_vec2(), max: start.max(at).as_vec2() };
                document.restart_gesture().select(|_, piece, was_selected| {
                    was_selected || (piece.bounds().touches(area) && self.is_shown(piece))
                });
                self.selection_box = Some(area);
            }
            Drag::Move { start } | Drag::MoveOrSelectBehind { start } => {
                let offset = grid.snapped(at - start, MOVE_STEPS_PER_CELL);
                document.restart_gesture().nudge(offset);
                if offset != DVec2::ZERO {
                    self.drag = Some(Drag::Move { start });
                }
            }
            Drag::Resize { side, original } => {
                let to = grid.snapped(at, HANDLE_STEPS_PER_CELL).as_vec2();
                document.restart_gesture().stretch(original, resized(original, side, to));
            }
            Drag::PathPoint(index) => {
                let draft = document.gesture();
                if let Some((piece, _)) = path::edited_path(draft) {
                    let offset = grid.snapped(at - piece.position(), HANDLE_STEPS_PER_CELL);
                    path::move_point(draft, index, offset);
                }
            }
        }
    }

    pub(crate) fn release(&mut self, document: &mut Document) {
        if let Some(Drag::MoveOrSelectBehind { start }) = self.drag {
            document.gesture().select_behind(start.as_vec2(), |piece| self.is_shown(piece));
        }
        self.drag = None;
        self.selection_box = None;
        document.end_gesture();
    }

    /// Takes back the drag that is under way.
    pub(crate) fn cancel(&mut self, document: &mut Document) {
        document.restart_gesture();
        self.release(document);
    }

    /// Pieces of different waves are never there together, so they may share a place.
    fn can_meet(&self, a: &Piece, b: &Piece) -> bool {
        match (self.wave_of(a), self.wave_of(b)) {
            (Some(a), Some(b)) => a == b,
            _ => true,
        }
    }

    /// Whether a click would place nothing, because it would cut into another piece.
    pub(crate) fn is_blocked(&self, draft: &Draft, ghost: &Piece) -> bool {
        let area = ghost.bounds().grown(-ALLOWED_OVERLAP as f32);
        draft.level().pieces().iter().any(|piece| {
            piece.position() != ghost.position()
                && piece.bounds().touches(area)
                && self.can_meet(ghost, piece)
        })
    }

    /// Gets ready to paint, which clears the selection. `None` if the tool does not paint.
    fn stamper<'a>(&'a self, draft: &'a mut Draft, pointer: Pointer) -> Option<Stamper<'a>> {
        let ghost = self.ghost(pointer)?;
        let is_obstacle = |other: &Piece| self.can_meet(&ghost, other);
        draft.select_none();
        Some(Stamper::new(
            draft,
            &self.brushes[self.kind],
            ghost.clone(),
            self.mirrors,
            is_obstacle,
        ))
    }

    /// Removes the shown pieces that a line crosses.
    fn erase(&self, draft: &mut Draft, from: Vec2, to: Vec2) {
        let width = draft.level().field().max.x;
        let mirrored = |point: Vec2| point.with_x(width - point.x);
        draft.remove(|piece, _| {
            let is_hit = is_crossed(piece, from, to)
                || (self.mirrors && is_crossed(piece, mirrored(from), mirrored(to)));
            is_hit && self.is_shown(piece)
        });
    }

    fn take_as_brush(&mut self, piece: &Piece) {
        if let Some(kind) = self.brushes.iter().position(|brush| piece.is(brush.piece().kind())) {
            self.brushes[kind] = Brush::like(piece.clone());
            self.kind = kind;
            self.tool = Tool::Pencil;
        }
    }
}

fn is_crossed(piece: &Piece, from: Vec2, to: Vec2) -> bool {
    let start = Shape::circle(from, 0.0);
    let area = Shape::rect(piece.center(), piece.size());
    overlaps(&start, &area) || sweep(&start, to - from, &area).is_some()
}

/// The area with one side or corner moved to a point. It stays at least a pixel wide and high.
fn resized(original: Rect, side: Vec2, to: Vec2) -> Rect {
    let mut area = original;
    if side.x < 0.0 {
        area.min.x = to.x.min(original.max.x - 1.0);
    } else if side.x > 0.0 {
        area.max.x = to.x.max(original.min.x + 1.0);
    }
    if side.y < 0.0 {
        area.min.y = to.y.min(original.max.y - 1.0);
    } else if side.y > 0.0 {
        area.max.y = to.y.max(original.min.y + 1.0);
    }
    area
}

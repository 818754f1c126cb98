//! What a press, a drag and a release of the mouse do, with each tool.

use tama_engine::level::{Piece, Value};
use tama_engine::{Cartridge, DVec2, Rect, Vec2, vec2};

use super::draft::is_crossed;
use super::stamp::{Lattice, Stamper};
use super::{Brush, Document, Draft, Grid, path_of};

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
    /// Shift adds to the selection; Ctrl turns snapping the other way.
    pub shift: bool,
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
    Pencil(Lattice, DVec2),
    Shape(Lattice),
    Erase(DVec2),
    Band(DVec2),
    Move(DVec2),
    /// On a piece that was selected already. If nothing moves, the one behind it is selected.
    Again(DVec2),
    Resize(Vec2, Rect),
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
    pub kind: usize,
    wave_key: Option<&'static str>,
    drag: Option<Drag>,
    /// The box that is being drawn around a selection.
    pub band: Option<Rect>,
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
            band: None,
        }
    }

    pub(crate) fn wave_of(&self, piece: &Piece) -> Option<u32> {
        if let Value::Number(wave) = piece.value(self.wave_key?)? {
            Some(wave as u32)
        } else {
            None
        }
    }

    pub(crate) fn is_shown(&self, piece: &Piece) -> bool {
        self.wave.is_none_or(|wave| self.wave_of(piece).is_none_or(|own| own == wave))
    }

    /// Puts a new piece into the wave that is shown.
    pub(crate) fn adopt(&self, piece: &mut Piece) {
        if let Some((key, wave)) = self.wave_key.zip(self.wave) {
            piece.set(key, wave);
        }
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    fn grid(&self, pointer: Pointer) -> Grid {
        Grid { snaps: self.grid.snaps != pointer.ctrl, ..self.grid }
    }

    /// What a click would place.
    pub(crate) fn ghost(&self, pointer: Pointer) -> Option<Piece> {
        let mut piece = self.brushes.get(self.kind).filter(|_| self.tool.paints())?.piece().clone();
        piece.set_position(self.grid(pointer).place(pointer.at, piece.size()));
        self.adopt(&mut piece);
        Some(piece)
    }

    /// The handles of the selection, and where they are. The path is that of its first piece with one.
    pub(crate) fn handles(&self, draft: &Draft) -> Vec<(Handle, Vec2)> {
        let mut handles = Vec::new();
        if let Some((piece, points)) =
            leader(draft).filter(|_| matches!(self.tool, Tool::Select | Tool::Path))
        {
            handles.extend(points.iter().enumerate().map(|(index, point)| {
                (Handle::PathPoint(index), piece.center() + point.as_vec2())
            }));
        }
        let can_stretch = draft.selected().nth(1).is_some()
            || draft.selected().any(|piece| piece.kind().is_resizable());
        if let Some(area) =
            draft.selection_bounds().filter(|_| can_stretch && self.tool == Tool::Select)
        {
            let sides = (0..9)
                .filter(|place| *place != 4)
                .map(|place| vec2((place % 3 - 1) as f32, (place / 3 - 1) as f32));
            handles.extend(
                sides.map(|side| (Handle::Resize(side), area.center() + side * area.size() / 2.0)),
            );
        }
        handles
    }

    pub(crate) fn handle_at(&self, draft: &Draft, pointer: Pointer) -> Option<Handle> {
        let point = pointer.at.as_vec2();
        // The middle of a small piece is for moving it.
        let is_middle = draft
            .selection_bounds()
            .is_some_and(|area| Rect::centered(area.center(), area.size() * 0.6).contains(point));
        let near = self.handles(draft).into_iter().filter(|(handle, at)| {
            at.distance(point) <= pointer.reach
                && !(is_middle && matches!(handle, Handle::Resize(_)))
        });
        near.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)))
            .map(|(handle, _)| handle)
    }

    pub(crate) fn press(&mut self, document: &mut Document, button: Button, pointer: Pointer) {
        self.release(document);
        let under = document.draft().piece_at(pointer.at.as_vec2(), |piece| self.is_shown(piece));
        let lattice = self.ghost(pointer).map(|ghost| Lattice {
            origin: ghost.position(),
            pitch: self.grid(pointer).pitch(ghost.size()),
        });
        let has_leader = leader(document.draft()).is_some();
        self.drag = match (button, self.handle_at(document.draft(), pointer), self.tool) {
            (Button::Right, Some(Handle::PathPoint(index)), _) => {
                return document
                    .edit(|draft| edit_path(draft, |points, _| _ = points.remove(index)));
            }
            (Button::Right, _, Tool::Path) => None,
            (Button::Right, ..) | (_, _, Tool::Eraser) => Some(Drag::Erase(pointer.at)),
            (_, Some(Handle::PathPoint(index)), _) => Some(Drag::PathPoint(index)),
            (_, Some(Handle::Resize(side)), _) => {
                document.draft().selection_bounds().map(|area| Drag::Resize(side, area))
            }
            (_, _, Tool::Pencil) => lattice.map(|lattice| Drag::Pencil(lattice, pointer.at)),
            (_, _, Tool::Line | Tool::Rectangle) => lattice.map(Drag::Shape),
            (_, _, Tool::Fill) => {
                self.stamp(document.gesture(), pointer, |stamper| {
                    lattice.into_iter().for_each(|lattice| stamper.fill(lattice))
                });
                None
            }
            (_, _, Tool::Eyedropper) => {
                return self.pick_up(under.map(|index| &document.level().pieces()[index]));
            }
            (_, _, Tool::Path) if has_leader => {
                let mut index = 0;
                edit_path(document.gesture(), |points, _| {
                    index = points.len();
                    points.push(DVec2::ZERO);
                });
                Some(Drag::PathPoint(index))
            }
            (_, _, Tool::Select | Tool::Path) => {
                let is_held = under.is_some_and(|index| document.draft().is_selected(index));
                let keeps_rest = pointer.shift || is_held;
                document.edit(|draft| {
                    draft.select(|index, _, was| {
                        if Some(index) == under {
                            !(was && pointer.shift)
                        } else {
                            was && keeps_rest
                        }
                    })
                });
                Some(match under {
                    None => Drag::Band(pointer.at),
                    Some(_) if is_held && !pointer.shift => Drag::Again(pointer.at),
                    Some(_) => Drag::Move(pointer.at),
                })
            }
        };
        if !matches!(self.drag, Some(Drag::Resize(..))) {
            self.drag_to(document, pointer);
        }
    }

    pub(crate) fn drag_to(&mut self, document: &mut Document, pointer: Pointer) {
        let (grid, at) = (self.grid(pointer), pointer.at);
        match self.drag {
            None => {}
            Some(Drag::Pencil(lattice, last)) => {
                self.stamp(document.gesture(), pointer, |stamper| {
                    lattice.line(last, at).for_each(|place| stamper.stamp(place))
                });
                self.drag = Some(Drag::Pencil(lattice, at));
            }
            Some(Drag::Shape(lattice)) => {
                self.stamp(document.gesture_afresh(), pointer, |stamper| match self.tool {
                    Tool::Line => {
                        lattice.line(lattice.origin, at).for_each(|place| stamper.stamp(place))
                    }
                    _ => lattice.rectangle(at).for_each(|place| stamper.stamp(place)),
                })
            }
            Some(Drag::Erase(last)) => {
                let (from, to, width) =
                    (last.as_vec2(), at.as_vec2(), document.level().field().max.x);
                let twin = |point: Vec2| point.with_x(width - point.x);
                let is_hit = |piece: &Piece| {
                    is_crossed(piece, from, to)
                        || (self.mirrors && is_crossed(piece, twin(from), twin(to)))
                };
                document.gesture().remove(|piece, _| is_hit(piece) && self.is_shown(piece));
                self.drag = Some(Drag::Erase(at));
            }
            Some(Drag::Band(start)) => {
                let band = Rect { min: start.min(at).as_vec2(), max: start.max(at).as_vec2() };
                document.gesture_afresh().select(|_, piece, was| {
                    was || (piece.bounds().touches(band) && self.is_shown(piece))
                });
                self.band = Some(band);
            }
            Some(Drag::Move(start) | Drag::Again(start)) => {
                let offset = grid.snapped(at - start, 2.0);
                document.gesture_afresh().nudge(offset);
                if offset != DVec2::ZERO {
                    self.drag = Some(Drag::Move(start));
                }
            }
            Some(Drag::Resize(side, from)) => {
                let to = grid.snapped(at, 4.0).as_vec2();
                let min = Vec2::select(side.cmplt(Vec2::ZERO), to.min(from.max - 1.0), from.min);
                let max = Vec2::select(side.cmpgt(Vec2::ZERO), to.max(from.min + 1.0), from.max);
                document.gesture_afresh().stretch(from, Rect { min, max });
            }
            Some(Drag::PathPoint(index)) => edit_path(document.gesture(), |points, start| {
                points
                    .get_mut(index)
                    .into_iter()
                    .for_each(|point| *point = grid.snapped(at - start, 4.0));
            }),
        }
    }

    pub(crate) fn release(&mut self, document: &mut Document) {
        if let Some(Drag::Again(at)) = self.drag {
            document.gesture().select_behind(at.as_vec2(), |piece| self.is_shown(piece));
        }
        (self.drag, self.band) = (None, None);
        document.end_gesture();
    }

    /// Takes back the drag that is under way.
    pub(crate) fn cancel(&mut self, document: &mut Document) {
        document.gesture_afresh();
        self.release(document);
    }

    /// Pieces of different waves are never there together, so they may share a place.
    fn meets(&self, a: &Piece, b: &Piece) -> bool {
        self.wave_of(a).zip(self.wave_of(b)).is_none_or(|(a, b)| a == b)
    }

    /// Whether a click would place nothing, because it would cut into another piece.
    pub(crate) fn is_blocked(&self, draft: &Draft, ghost: &Piece) -> bool {
        let area = ghost.bounds().grown(-0.2);
        draft.level().pieces().iter().any(|piece| {
            piece.position() != ghost.position()
                && piece.bounds().touches(area)
                && self.meets(ghost, piece)
        })
    }

    fn stamp(&self, draft: &mut Draft, pointer: Pointer, stamp: impl FnOnce(&mut Stamper)) {
        let Some(piece) = self.ghost(pointer) else { return };
        let is_in_the_way = |other: &Piece| self.meets(&piece, other);
        draft.select(|_, _, _| false);
        let brush = &self.brushes[self.kind];
        stamp(&mut Stamper::new(draft, brush, &piece, self.mirrors, is_in_the_way));
    }

    fn pick_up(&mut self, piece: Option<&Piece>) {
        let Some(piece) = piece else { return };
        if let Some(kind) = self.brushes.iter().position(|brush| piece.is(brush.piece().kind())) {
            self.brushes[kind] = Brush::like(piece.clone());
            self.kind = kind;
            self.tool = Tool::Pencil;
        }
    }
}

/// The selected piece whose path is edited, and its points.
fn leader(draft: &Draft) -> Option<(&Piece, Vec<DVec2>)> {
    draft.selected().find_map(|piece| Some((piece, path_of(piece)?.1)))
}

/// Changes the leader's path, given its points and its position. All that had the same path follow.
fn edit_path(draft: &mut Draft, change: impl FnOnce(&mut Vec<DVec2>, DVec2)) {
    let Some((start, old)) = leader(draft).map(|(piece, points)| (piece.position(), points)) else {
        return;
    };
    let mut new = old.clone();
    change(&mut new, start);
    let mut is_cut_short = false;
    for piece in draft.selected_mut() {
        if let Some((name, _)) = path_of(piece).filter(|(_, points)| *points == old) {
            piece.set(name, Value::Path(new.clone()));
            is_cut_short |= path_of(piece).is_some_and(|(_, points)| points.len() < new.len());
        }
    }
    if is_cut_short {
        draft.pass_limit("a path can have 256 points");
    }
}

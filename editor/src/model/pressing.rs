//! What a press, a drag and a release of the mouse do, with each tool.

use tama_engine::language::tr;
use tama_engine::level::Piece;
use tama_engine::{DVec2, Rect, Vec2};

use super::footprint;
use super::handles::{Handle, HandleDrag};
use super::outline::{self, CornerEdit};
use super::placing::Placer;
use super::pointer::{Button, Pointer};
use super::tools::{Drag, Tool, Toolbox};
use super::wording::name_in_sentence;
use super::{Brush, Document, Draft, Layer, LinkSource, picking, trains};

/// Moves snap to halves of a cell.
const MOVE_STEPS_PER_CELL: f64 = 2.0;

/// A box takes no tiles until it is this share of the pointer's reach, so a shaky click takes none.
const LEAST_BOX: f32 = 0.5;

fn outline_rule() -> &'static str {
    tr("An outline has 3 to 256 corners, and cannot cross or touch itself.")
}

impl Toolbox {
    pub(crate) fn press(&mut self, document: &mut Document, button: Button, pointer: Pointer) {
        self.release(document);
        self.follow_owners(document.draft());
        if let Some(figure) = self.figure(button)
            && self.handle_at(document.draft(), pointer).is_none()
        {
            if let Some(refusal) = self.layers.refusal(self.layers.active) {
                document.notify(refusal);
                return;
            }
            self.hint = self.hint_for(button, document.draft(), pointer);
            if let Some(stroke) = self.new_stroke(figure, button, document.level(), pointer) {
                let draft = document.gesture();
                draft.select_none();
                stroke.draw(draft.tiles_mut(stroke.layer()));
                self.stroke = Some(stroke);
                self.drag = Some(Drag::Tiles);
                return;
            }
        }
        self.drag = match button {
            Button::Left => self.press_left(document, pointer),
            Button::Right => self.press_right(document, pointer),
        };
        if !matches!(self.drag, Some(Drag::Handle(drag)) if !drag.acts_on_press()) {
            self.drag_to(document, pointer);
        }
    }

    /// Returns the drag that the press starts, if any.
    fn press_right(&mut self, document: &mut Document, pointer: Pointer) -> Option<Drag> {
        match (self.handle_at(document.draft(), pointer), self.tool) {
            (Some(Handle::Path(handle)), _) => document.edit(|draft| handle.right_click(draft)),
            (Some(Handle::Corner(index)), _) => {
                if !document.edit(|draft| outline::edit_corner(draft, CornerEdit::Remove(index))) {
                    document.notify(outline_rule());
                }
            }
            (_, Tool::Link(_)) => self.tool = Tool::Select,
            (_, Tool::PaintProperty) => self.take_property(document.draft(), pointer),
            (_, Tool::Path | Tool::Outline) => {}
            _ => return Some(Drag::Erase { last: pointer.at }),
        }
        None
    }

    /// Returns the drag that the press starts, if any.
    fn press_left(&mut self, document: &mut Document, pointer: Pointer) -> Option<Drag> {
        if let Some(handle) = self.handle_at(document.draft(), pointer) {
            if let Handle::Path(handle) = handle {
                return self.press_path(document.gesture(), Some(handle), pointer).map(Drag::Path);
            }
            return HandleDrag::begin(handle, document.draft(), pointer.at).map(Drag::Handle);
        }
        match self.tool {
            Tool::Eraser => Some(Drag::Erase { last: pointer.at }),
            Tool::Pencil => {
                Some(Drag::Pencil { lattice: self.lattice(pointer)?, last: pointer.at })
            }
            Tool::Line | Tool::Rectangle => Some(Drag::Shape(self.lattice(pointer)?)),
            Tool::Fill => {
                let lattice = self.lattice(pointer)?;
                self.placer(document.gesture(), pointer)?.fill(lattice);
                None
            }
            Tool::PaintProperty => {
                self.hint = self.property_hint(document, pointer);
                Some(Drag::PaintProperty { last: pointer.at })
            }
            Tool::Stamp => {
                self.press_stamp(document, pointer);
                None
            }
            Tool::Eyedropper => {
                let layer = self.layer_under(document.draft(), pointer);
                if self.layers.has_tiles() && layer != Some(Layer::Pieces) {
                    return Some(Drag::PickingBox { start: pointer.at });
                }
                let index = self.piece_under(document.draft(), pointer)?;
                self.take_as_brush(&document.level().pieces()[index]);
                None
            }
            Tool::Path if document.draft().edited_path().is_some() => {
                self.press_path(document.gesture(), None, pointer).map(Drag::Path)
            }
            Tool::Link(source) => {
                self.press_to_link(document, source, pointer);
                None
            }
            Tool::Path => self.press_to_choose_path(document, pointer),
            Tool::Select | Tool::Outline => Some(self.press_to_select(document, pointer)),
        }
    }

    /// A click on a part that can have no path is meant for its whole.
    fn press_to_choose_path(&mut self, document: &mut Document, pointer: Pointer) -> Option<Drag> {
        let drag = self.press_to_select(document, pointer);
        if document.draft().edited_path().is_some() {
            return Some(drag);
        }
        if matches!(drag, Drag::SelectionBox { .. }) {
            self.hint.get_or_insert_with(|| {
                tr("First click the piece that is to follow the path.").to_owned()
            });
            return Some(drag);
        }
        if let Some(whole) = document.draft().selected_whole() {
            document.edit(|draft| draft.select_only(whole));
        }
        if document.draft().edited_path().is_some() {
            return None;
        }
        document.notify(tr("This piece cannot follow a path."));
        Some(drag)
    }

    /// After a click on a piece that will not do, the designer can try again.
    fn press_to_link(&mut self, document: &mut Document, source: LinkSource, pointer: Pointer) {
        if let Some(target) = self.link_target(document.draft(), pointer) {
            document.edit(|draft| draft.link(source, target));
        } else if let Some(index) = self.piece_under(document.draft(), pointer) {
            let kind = name_in_sentence(document.level().pieces()[index].kind().name());
            document
                .notify(tr!("This link cannot lead to the {kind}. Click a framed piece.", kind));
            return;
        }
        self.tool = Tool::Select;
    }

    pub(super) fn piece_under(&self, draft: &Draft, pointer: Pointer) -> Option<usize> {
        draft.piece_at(pointer.at.as_vec2(), |piece| self.is_shown(piece))
    }

    fn press_to_select(&mut self, document: &mut Document, pointer: Pointer) -> Drag {
        let start = pointer.at;
        let draft = document.draft();
        // The waves in focus are drawn over the others, so they are clicked first.
        let in_focus = self.waves_in_focus(draft);
        let is_in_front = |piece: &Piece| {
            self.is_editable(piece) && self.wave_of(piece).is_none_or(|it| in_focus.contains(&it))
        };
        let in_front =
            draft.piece_at(start.as_vec2(), is_in_front).filter(|_| !in_focus.is_empty());
        let clicked =
            in_front.or_else(|| draft.piece_at(start.as_vec2(), |piece| self.is_editable(piece)));
        let clicked = clicked.or_else(|| {
            trains::train_at(document.game(), draft, start.as_vec2(), |it| self.is_editable(it))
        });
        let Some(clicked) = clicked else {
            if self.is_on_selected_tiles(draft, pointer) {
                return Drag::Move { start };
            }
            self.hint = self.layer_under(draft, pointer).and_then(|it| self.layers.refusal(it));
            if !pointer.shift {
                document.edit(Draft::select_none);
            }
            return Drag::SelectionBox { start, takes_tiles: false };
        };
        let clicked = draft.whole_before_part(clicked, start.as_vec2());
        let was_selected = document.draft().is_selected(clicked);
        if pointer.shift {
            document.edit(|draft| draft.set_selected(clicked, !was_selected));
            Drag::Move { start }
        } else if was_selected {
            Drag::MoveOrSelectBehind { start }
        } else {
            document.edit(|draft| draft.select_only(clicked));
            Drag::Move { start }
        }
    }

    pub(crate) fn drag_to(&mut self, document: &mut Document, pointer: Pointer) {
        let Some(drag) = self.drag else { return };
        let grid = self.grid_for(pointer);
        let at = pointer.at;
        match drag {
            Drag::Pencil { lattice, last } => {
                if let Some(mut placer) = self.placer(document.gesture(), pointer) {
                    placer.place_all(lattice.line(last, at));
                }
                self.drag = Some(Drag::Pencil { lattice, last: at });
            }
            Drag::Shape(lattice) => {
                let Some(mut placer) = self.placer(document.restart_gesture(), pointer) else {
                    return;
                };
                if self.tool == Tool::Line {
                    placer.place_all(lattice.line(lattice.origin, at));
                } else {
                    placer.place_all(lattice.rectangle(at));
                }
            }
            Drag::Erase { last } => {
                self.erase(document.gesture(), last.as_vec2(), at.as_vec2());
                self.drag = Some(Drag::Erase { last: at });
            }
            Drag::PaintProperty { last } => {
                self.paint_property(document.gesture(), last.as_vec2(), at.as_vec2());
                self.drag = Some(Drag::PaintProperty { last: at });
            }
            Drag::Tiles => {
                if let Some(stroke) = &mut self.stroke
                    && stroke.move_to(at)
                {
                    let draft = if stroke.starts_over() {
                        document.restart_gesture()
                    } else {
                        document.gesture()
                    };
                    draft.select_none();
                    stroke.draw(draft.tiles_mut(stroke.layer()));
                }
            }
            Drag::PickingBox { start } => self.selection_box = Some(box_between(start, at)),
            Drag::SelectionBox { start, .. } => {
                let area = box_between(start, at);
                let is_dragged = area.size().max_element() > LEAST_BOX * pointer.reach;
                let takes_tiles = is_dragged && self.tool == Tool::Select;
                self.drag = Some(Drag::SelectionBox { start, takes_tiles });
                document.restart_gesture().select(|_, piece, was_selected| {
                    was_selected || (footprint::touches(piece, area) && self.is_editable(piece))
                });
                self.selection_box = Some(area);
            }
            Drag::Move { start } | Drag::MoveOrSelectBehind { start } => {
                let tiles = document.draft().selected_tiles();
                let offset = match tiles.step() {
                    Some(step) => ((at - start) / step).round() * step,
                    None => grid.snapped(at - start, MOVE_STEPS_PER_CELL),
                };
                document.restart_gesture().nudge(offset);
                if offset != DVec2::ZERO {
                    self.drag = Some(Drag::Move { start });
                }
            }
            Drag::Handle(mut drag) => {
                drag.drag_to(document.restart_gesture(), at, grid);
                self.drag = Some(Drag::Handle(drag));
            }
            Drag::Path(mut drag) => {
                drag.drag_to(document.gesture(), pointer, grid);
                self.drag = Some(Drag::Path(drag));
            }
        }
    }

    pub(crate) fn release(&mut self, document: &mut Document) {
        match (self.drag, self.selection_box) {
            (Some(Drag::MoveOrSelectBehind { start }), _) => {
                document.gesture().select_behind(start.as_vec2(), |piece| self.is_shown(piece));
            }
            (Some(Drag::SelectionBox { takes_tiles, .. }), Some(area)) => {
                if takes_tiles {
                    picking::select_tiles_in(area, document.gesture(), &self.layers);
                }
                if document.draft().has_selection() {
                    self.hint = None;
                }
            }
            (Some(Drag::PickingBox { .. }), Some(area)) => {
                if let Some(pattern) = picking::pattern_in(area, document.level(), &self.layers) {
                    self.use_pattern(pattern);
                    self.tool = Tool::Pencil;
                }
            }
            _ => {}
        }
        if self.refused_sides(document.draft()).is_some() {
            document.notify(outline_rule());
        }
        self.drag = None;
        self.stroke = None;
        self.selection_box = None;
        let revision = document.revision();
        document.end_gesture();
        if let Some(hint) = self.hint.take()
            && document.revision() == revision
        {
            document.notify(hint);
        }
    }

    /// Takes back the drag that is under way.
    pub(crate) fn cancel(&mut self, document: &mut Document) {
        document.restart_gesture();
        self.selection_box = None;
        self.hint = None;
        self.release(document);
    }

    /// Gets ready to paint, which clears the selection. `None` if the tool does not paint.
    fn placer<'a>(&'a self, draft: &'a mut Draft, pointer: Pointer) -> Option<Placer<'a>> {
        let ghost = self.ghost(pointer)?;
        let is_obstacle = |other: &Piece| self.can_meet(&ghost, other);
        draft.select_none();
        Some(
            Placer::new(draft, &self.brushes[self.kind], ghost.clone(), self.mirrors, is_obstacle)
                .joining(|whole| self.is_in_shown_wave(whole)),
        )
    }

    /// Removes the shown pieces that a line crosses.
    fn erase(&self, draft: &mut Draft, from: Vec2, to: Vec2) {
        let is_hit = self.crossing(draft.level(), from, to);
        draft.remove(|piece, _| is_hit(piece) && self.is_shown(piece));
    }

    fn take_as_brush(&mut self, piece: &Piece) {
        if let Some(kind) = self.brushes.iter().position(|brush| piece.is(brush.piece().kind())) {
            self.brushes[kind] = Brush::like(piece.clone());
            self.kind = kind;
            self.layers.active = Layer::Pieces;
            self.tool = Tool::Pencil;
        }
    }
}

fn box_between(corner: DVec2, opposite: DVec2) -> Rect {
    Rect { min: corner.min(opposite).as_vec2(), max: corner.max(opposite).as_vec2() }
}

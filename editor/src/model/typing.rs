//! A value being typed. Each key takes effect at once, on what the field was opened for. So however
//! the typing ends, nothing is left to apply, and nothing can reach another piece.

use tama_engine::DVec2;
use tama_engine::gfx::Color;
use tama_engine::language::{tr, tr_in};
use tama_engine::level::{Allowed, Declaration, MAX_TILES_ACROSS, Piece, Value};

use super::layers::main_tile_layer;
use super::number::{NotANumber, parse_number};
use super::wording::{display_name, property_label};
use super::{Axis, Brush, Document, PathEdit, PropertyBrush, Toolbox, accepts};

/// The sides that a cell of the grid can have, in pixels.
pub(crate) const GRID_CELLS: std::ops::RangeInclusive<f64> = 1.0..=1000.0;

/// Something that the inspector or the tool bar can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    /// Of the first piece that is selected. The others move with it.
    Position(Axis),
    /// Of all that are selected and have it.
    Property(&'static str),
    /// A property of the brush of the kind with this index.
    Brush(usize, &'static str),
    /// The value that the property of this name is painted with.
    Painted(&'static str),
    Name,
    Author,
    Size(Axis),
    /// The size of the field in cells of the main tile layer.
    Cells(Axis),
    Setting(&'static str),
    GridCell(Axis),
    /// From the piece to the point of the selection's path that has this index.
    Offset(usize, Axis),
    /// At such a point.
    Pause(usize),
}

impl Field {
    /// What the window calls it.
    pub(crate) fn words(self, document: &Document, tools: &Toolbox) -> String {
        let words = match self {
            Self::Property(name)
            | Self::Brush(_, name)
            | Self::Painted(name)
            | Self::Setting(name) => {
                let declaration = self.declaration(document, tools);
                return declaration.map_or_else(|| display_name(name), property_label);
            }
            Self::Position(Axis::X) => "X",
            Self::Position(Axis::Y) => "Y",
            Self::Name => tr("Name"),
            Self::Author => tr("Author"),
            Self::Size(Axis::X) => tr("Width"),
            Self::Size(Axis::Y) => tr("Height"),
            Self::Cells(Axis::X) => tr_in("tiles", "Columns"),
            Self::Cells(Axis::Y) => tr_in("tiles", "Rows"),
            Self::GridCell(_) => tr("The grid"),
            Self::Offset(_, Axis::X) => tr_in("path", "Across"),
            Self::Offset(_, Axis::Y) => tr_in("path", "Down"),
            Self::Pause(_) => tr_in("path", "Pause"),
        };
        words.to_owned()
    }

    pub(crate) fn unit(self, document: &Document, tools: &Toolbox) -> Option<&'static str> {
        match self {
            Self::Position(_) | Self::Size(_) | Self::Offset(..) => Some("px"),
            Self::Pause(_) => Some(tr("s")),
            _ => self.declaration(document, tools)?.unit().map(tr),
        }
    }

    pub(crate) fn declaration(self, document: &Document, tools: &Toolbox) -> Option<Declaration> {
        match self {
            Self::Property(name) => {
                document.draft().selected().find_map(|piece| piece.kind().property(name))
            }
            Self::Painted(_) => tools.property_brush.as_ref()?.declaration(),
            Self::Brush(kind, name) => tools.brushes.get(kind)?.piece().kind().property(name),
            Self::Setting(name) => {
                document.level().schema().settings().iter().copied().find(|own| own.name == name)
            }
            _ => None,
        }
    }

    pub(crate) fn get(self, document: &Document, tools: &Toolbox) -> Option<Value> {
        let level = document.level();
        let coordinate = |point: DVec2, axis: Axis| Some(Value::Number(axis.of(point)));
        match self {
            Self::Position(axis) => {
                coordinate(document.draft().selected().next()?.position(), axis)
            }
            Self::Property(name) => document.draft().selected().find_map(|it| it.value(name)),
            Self::Painted(name) => tools.property_brush.as_ref()?.piece().value(name),
            Self::Brush(kind, name) => tools.brushes.get(kind)?.piece().value(name),
            Self::Name => Some(Value::Text(level.name().to_owned())),
            Self::Author => Some(Value::Text(level.author().to_owned())),
            Self::Size(axis) => coordinate(level.size(), axis),
            Self::Cells(axis) => {
                coordinate(level.tiles(main_tile_layer(level.schema())?).size().as_dvec2(), axis)
            }
            Self::Setting(name) => level.value(name),
            Self::GridCell(axis) => coordinate(tools.grid.cell, axis),
            Self::Offset(index, axis) => {
                coordinate(document.draft().edited_path()?.point(index)?.offset, axis)
            }
            Self::Pause(index) => {
                Some(Value::Number(document.draft().edited_path()?.point(index)?.pause))
            }
        }
    }

    /// Sets it to the nearest allowed value. In the level, that is part of the gesture under way.
    pub(crate) fn set(self, value: Value, document: &mut Document, tools: &mut Toolbox) {
        match (self, value) {
            (Self::Position(axis), Value::Number(wanted)) => {
                if let Some(Value::Number(now)) = self.get(document, tools) {
                    document.gesture().nudge(axis.unit() * (wanted - now));
                }
            }
            (Self::Property(name), value) => {
                for piece in document.gesture().selected_mut() {
                    if accepts(piece.kind(), name, &value) {
                        piece.set(name, value.clone());
                    }
                }
            }
            (Self::Brush(kind, name), value) => tools.brushes[kind].set(name, value),
            (Self::Painted(_), value) => {
                if let Some(brush) = &mut tools.property_brush {
                    brush.set(value);
                }
            }
            (Self::Name, Value::Text(name)) => {
                document.gesture().edit_level(|level| level.set_name(name))
            }
            (Self::Author, Value::Text(author)) => {
                document.gesture().edit_level(|level| level.set_author(author))
            }
            (Self::Cells(axis), Value::Number(count)) => {
                if let Some(layer) = main_tile_layer(document.level().schema()) {
                    let count = count.round().min(MAX_TILES_ACROSS.into());
                    let side = count * axis.of(layer.cell_size().as_dvec2());
                    Self::Size(axis).set(Value::Number(side), document, tools);
                }
            }
            (Self::Size(axis), Value::Number(side)) => {
                let size = axis.with(document.level().size(), side);
                document.gesture().resize(size);
            }
            (Self::Setting(name), value) => document.gesture().edit_level(|level| {
                level.set(name, value);
            }),
            (Self::Offset(index, axis), Value::Number(wanted)) => {
                if let Some(point) = document.draft().edited_path().and_then(|it| it.point(index)) {
                    let offset = axis.with(point.offset, wanted);
                    document.gesture().edit_path(PathEdit::Move(index, offset));
                }
            }
            (Self::Pause(index), Value::Number(seconds)) => {
                document.gesture().edit_path(PathEdit::Pause(index, seconds));
            }
            (Self::GridCell(axis), Value::Number(side)) => {
                let side = side.round().clamp(*GRID_CELLS.start(), *GRID_CELLS.end());
                tools.grid.cell = axis.with(tools.grid.cell, side);
            }
            _ => {}
        }
    }

    /// How much one point of dragging changes it.
    pub(crate) fn drag_speed(self, now: f64, document: &Document, tools: &Toolbox) -> f64 {
        let declaration = self.declaration(document, tools);
        match (self, declaration.map(|own| own.allowed)) {
            _ if declaration == Some(Piece::ANGLE.declaration()) => 1.0,
            (_, Some(Allowed::Count { .. })) => 0.05,
            // A small number in a small range is probably tuned in fractions.
            (_, Some(Allowed::Number { max, .. })) if now.abs() < 10.0 && max <= 1000.0 => 0.02,
            (Self::GridCell(_), _) => 0.2,
            (Self::Pause(_), _) => 0.02,
            _ => 1.0,
        }
    }
}

/// What typed text is read as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    Text,
    Number,
    /// Digits, or one of these names.
    Color(&'static [&'static str]),
}

impl Syntax {
    fn read(self, text: &str) -> Option<Value> {
        match self {
            Self::Text => Some(Value::Text(text.to_owned())),
            Self::Number => parse_number(text).ok().map(Value::Number),
            Self::Color(names) => {
                let name = names.iter().find(|name| name.eq_ignore_ascii_case(text.trim()));
                name.copied().map(Value::Choice).or_else(|| Color::from_hex(text).map(Value::Color))
            }
        }
    }
}

pub(crate) struct Typing {
    pub field: Field,
    pub text: String,
    first_text: String,
    syntax: Syntax,
    /// Whether anything has been typed, and not taken back.
    is_touched: bool,
    /// The tools are not in the level's history, so how they were is kept here.
    brushes_before: Vec<Brush>,
    property_brush_before: Option<PropertyBrush>,
    cell_before: DVec2,
}

impl Typing {
    pub(crate) fn begin(
        field: Field,
        text: String,
        document: &mut Document,
        tools: &Toolbox,
    ) -> Self {
        document.end_gesture();
        let names = match field.declaration(document, tools).map(|it| it.allowed) {
            Some(Allowed::Choice { options, .. }) => options,
            _ => &[],
        };
        Self {
            field,
            first_text: text.clone(),
            text,
            syntax: match field.get(document, tools) {
                Some(Value::Number(_)) => Syntax::Number,
                Some(Value::Color(_) | Value::Choice(_)) => Syntax::Color(names),
                _ => Syntax::Text,
            },
            is_touched: false,
            brushes_before: tools.brushes.clone(),
            property_brush_before: tools.property_brush.clone(),
            cell_before: tools.grid.cell,
        }
    }

    /// Whether undo should take this typing back, and leave the level's history alone.
    pub(crate) fn is_undone_in_place(&self) -> bool {
        self.is_touched
            && (self.syntax != Syntax::Text
                || matches!(self.field, Field::Brush(..) | Field::Painted(_)))
    }

    pub(crate) fn is_invalid(&self) -> bool {
        self.is_touched && self.syntax.read(&self.text).is_none()
    }

    /// Gives the field what the text now says. While that cannot be read, it has its old value.
    pub(crate) fn apply(&mut self, document: &mut Document, tools: &mut Toolbox) {
        self.restore(document, tools);
        self.is_touched = true;
        if let Some(value) = self.syntax.read(&self.text) {
            self.field.set(value, document, tools);
        }
    }

    pub(crate) fn take_back(&mut self, document: &mut Document, tools: &mut Toolbox) {
        self.restore(document, tools);
        self.text.clone_from(&self.first_text);
        self.is_touched = false;
    }

    fn restore(&self, document: &mut Document, tools: &mut Toolbox) {
        document.restart_gesture();
        tools.brushes.clone_from(&self.brushes_before);
        tools.property_brush.clone_from(&self.property_brush_before);
        tools.grid.cell = self.cell_before;
    }

    /// Makes it one step. Returns a notice if the field did not get what was typed.
    pub(crate) fn end(self, document: &mut Document, tools: &Toolbox) -> Option<String> {
        document.end_gesture();
        if self.syntax == Syntax::Text || !self.is_touched {
            return None;
        }
        let label = self.field.words(document, tools).to_lowercase();
        let typed = tama_engine::gfx::one_line(self.text.trim(), 24);
        if matches!(self.syntax, Syntax::Color(_)) {
            let notice = tr!(
                "\"{typed}\" is no colour like #ff8800, so {label} stays as it was.",
                typed,
                label
            );
            return self.is_invalid().then_some(notice);
        }
        match (parse_number(&self.text), self.field.get(document, tools)?) {
            (Err(NotANumber::Empty), _) => {
                Some(tr!("With no number, {label} stays as it was.", label))
            }
            (Err(NotANumber::Other), _) => {
                Some(tr!("\"{typed}\" is not a number, so {label} stays as it was.", typed, label))
            }
            (Err(NotANumber::Ambiguous), _) => Some(tr!(
                "The comma in \"{typed}\" could mean thousands or a fraction, so {label} stays as it \
                 was. Leave it out, or type a point.",
                typed,
                label
            )),
            (Ok(wanted), Value::Number(got)) if (wanted - got).abs() > 0.001 => {
                Some(tr!("The nearest that {label} can be to {typed} is {got}.", label, typed, got))
            }
            (Ok(_), _) => None,
        }
    }
}

//! The properties of the selection, of the brush, or of the level. Each widget comes from a declaration.

use egui::{Color32, Label, Response, RichText, Sense, TextStyle, TextWrapMode, Ui, WidgetText};
use tama_engine::gfx::one_line;
use tama_engine::language::{tr, tr_in};
use tama_engine::level::{Allowed, Declaration, Kind, Link, Piece, Value};
use tama_engine::play::par;

use super::controls::{self, Row};
use super::value::{CONTROL_WIDTH, lines_field, number_field, text_field};
use super::wording::{
    display_name, key_in_file, listed, piece_count, property_label, shortcut_text,
};
use super::{file_control, option_list, par_button, swatches, theme};
use crate::model::{Axis, Brush, Field, Likeness, PropertyBrush};
use crate::workspace::{Command, Session};

const CHOICE_WIDTH: f32 = 124.0;

/// The room between a label and its control, and the least that a label has, in points.
const COLUMN_GAP: f32 = 6.0;
const LEAST_LABEL_WIDTH: f32 = 60.0;

/// A label that would be smaller than this on one line takes two. In points.
const LEAST_LABEL_SIZE: f32 = 11.0;

pub(super) fn show_selection_or_brush(
    ui: &mut Ui,
    session: &mut Session,
    commands: &mut Vec<Command>,
) {
    if session.tools.tool.paints() || !session.document.draft().has_selected_at_least(1) {
        show_brush(ui, session);
    } else {
        show_selection(ui, session, commands);
    }
}

fn show_selection(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    let kinds = session.document.draft().selected_kinds();
    let count: usize = kinds.iter().map(|(_, count)| count).sum();
    let name = display_name(kinds[0].0.name());
    let heading = if count == 1 {
        name
    } else if kinds.len() == 1 {
        format!("{count} × {name}")
    } else {
        piece_count(count)
    };
    let samples = session.document.draft().selected_samples();
    let selected = || samples.iter();
    ui.horizontal(|ui| {
        ui.heading(heading);
        if count == 1
            && let Some(id) = selected().find_map(Piece::id)
        {
            let id = RichText::new(one_line(id, 24).to_string()).color(theme::DIM);
            ui.add(Label::new(id).truncate()).on_hover_text(tr("The id that links know it by."));
        }
    });
    // An outline takes the place of the rectangle.
    let has_no_sides = selected().all(|piece| piece.has_outline() && piece.kind().is_resizable());
    for group in groups_of(&kinds) {
        let is_shared = group.count == count;
        if !is_shared {
            let names = listed(group.kinds.iter().map(|kind| display_name(kind.name())));
            let text = tr!("Only {some} of {count}: {names}", some = group.count, count, names);
            ui.add_space(4.0);
            ui.add(Label::new(RichText::new(text).small().color(theme::GOLD)).truncate());
        }
        table(ui, ("selection", group.properties.first())).show(ui, |ui| {
            if is_shared {
                show_kind_row(ui, session, &kinds, commands);
            }
            // A phase is wherever its owner is.
            if is_shared && !kinds.iter().all(|(kind, _)| kind.is_phase()) {
                show_row(ui, session, Field::Position(Axis::X));
                show_row(ui, session, Field::Position(Axis::Y));
            }
            for &name in &group.properties {
                if !(has_no_sides && matches!(name, "w" | "h")) {
                    show_row_of(ui, session, Field::Property(name), &samples);
                }
            }
        });
    }
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        let select_same = Command::SelectSame(Likeness::KindAndProperties);
        for (label, command, help) in [
            (tr("Select same"), select_same, tr("Select all of this kind with these properties.")),
            (
                tr("Make a stamp"),
                Command::MakeStamp,
                tr("Keep the selection, to place it many times."),
            ),
        ] {
            let help = tr!("{help}\nKey: {key}", help, key = shortcut_text(ui, command));
            if ui.button(label).on_hover_text(help).clicked() {
                commands.push(command);
            }
        }
    });
}

/// The properties that the same kinds of a selection have.
struct Group {
    kinds: Vec<&'static Kind>,
    /// How many selected pieces are of those kinds.
    count: usize,
    properties: Vec<&'static str>,
}

/// The first is of all the kinds, even if they share nothing. `kinds` come with their counts.
fn groups_of(kinds: &[(&'static Kind, usize)]) -> Vec<Group> {
    let group_of = |is_member: &dyn Fn(&Kind) -> bool| {
        let members = kinds.iter().filter(|(kind, _)| is_member(kind));
        Group {
            kinds: members.clone().map(|&(kind, _)| kind).collect(),
            count: members.map(|(_, count)| count).sum(),
            properties: Vec::new(),
        }
    };
    let mut groups = vec![group_of(&|_| true)];
    for property in kinds.iter().flat_map(|(kind, _)| kind.properties()) {
        if groups.iter().any(|group| group.properties.contains(&property.name)) {
            continue;
        }
        let mut new = group_of(&|kind| kind.property(property.name).is_some());
        if let Some(known) = groups.iter_mut().find(|group| group.kinds == new.kinds) {
            known.properties.push(property.name);
        } else {
            new.properties.push(property.name);
            groups.push(new);
        }
    }
    groups
}

fn show_kind_row(
    ui: &mut Ui,
    session: &Session,
    kinds: &[(&'static Kind, usize)],
    commands: &mut Vec<Command>,
) {
    let only = if let [(kind, _)] = kinds { Some(*kind) } else { None };
    let label = ui.label(tr("Kind"));
    let shown = only.map_or(tr("mixed").to_owned(), |kind| display_name(kind.name()));
    let list = dropdown(ui, "kind", shown).show_ui(ui, |ui| {
        for (index, kind) in session.document.level().schema().kinds().iter().enumerate() {
            let option = ui.selectable_label(only == Some(kind), display_name(kind.name()));
            if option.on_hover_text(tr(kind.help())).clicked() {
                commands.push(Command::ChangeKind(index));
            }
        }
    });
    let help = tr("Make it another kind. It keeps the properties that the new kind has too.");
    list.response.labelled_by(label.id).on_hover_text(help);
    ui.end_row();
}

/// The page of the tool that paints one property.
pub(super) fn show_property_brush(ui: &mut Ui, session: &mut Session) {
    let Some(name) = session.tools.property_brush.as_ref().map(PropertyBrush::name) else { return };
    ui.heading(tr_in("tool", "Paint a property"));
    table(ui, "painted").show(ui, |ui| {
        let field = Field::Painted(name);
        let label = ui.label(theme::fitted(
            ui,
            tr("Property").to_owned(),
            TextStyle::Body,
            label_width(ui),
        ));
        let mut chosen = None;
        let shown = field.words(&session.document, &session.tools);
        let list = dropdown(ui, "painted property", shown).show_ui(ui, |ui| {
            for brush in PropertyBrush::all(session.document.level().schema()) {
                let Some(property) = brush.declaration() else { continue };
                let option = ui.selectable_label(property.name == name, property_label(property));
                if option.on_hover_text(tr(property.help)).clicked() && property.name != name {
                    chosen = Some(brush);
                }
            }
        });
        list.response.labelled_by(label.id);
        ui.end_row();
        show_row(ui, session, field);
        if chosen.is_some() {
            session.tools.property_brush = chosen;
        }
    });
    ui.add_space(6.0);
    let help =
        tr("Pieces that you paint over get this value. Nothing else changes, and nothing is \
                placed. Right-click a piece to take its value.");
    ui.label(RichText::new(help).color(theme::DIM));
}

fn show_brush(ui: &mut Ui, session: &mut Session) {
    let index = session.tools.kind;
    let Some(brush) = session.tools.brushes.get(index) else { return };
    let piece = brush.piece().clone();
    let heading = tr!("Brush: {name}", name = display_name(piece.kind().name()));
    ui.label(theme::fitted(ui, heading, TextStyle::Heading, ui.available_width()));
    table(ui, "brush").show(ui, |ui| {
        for property in piece.kind().properties() {
            // While one wave is shown, new pieces join it whatever the brush says.
            let is_fixed_wave = session.tools.wave.is_some()
                && session.document.game().wave() == Some(property.name);
            // Paths, outlines and links are drawn from a piece that is in place. The eyedropper can
            // bring them here.
            let is_undrawn = match piece.value(property.name) {
                Some(Value::Path(points)) => points.is_empty(),
                Some(Value::Link(link)) => link == Link::NONE,
                _ => false,
            };
            if !is_fixed_wave && !is_undrawn {
                show_row(ui, session, Field::Brush(index, property.name));
            }
        }
    });
    let plain = Brush::plain(piece.kind());
    if session.tools.brushes[index] != plain && ui.button(tr("Back to the defaults")).clicked() {
        session.tools.brushes[index] = plain;
    }
    ui.add_space(6.0);
    let help =
        tr("New pieces get these values. Painting over a piece sets only the highlighted ones.");
    ui.label(RichText::new(help).color(theme::DIM));
}

pub(super) fn show_level(ui: &mut Ui, session: &mut Session) {
    ui.heading(tr(session.document.game().title()));
    table(ui, "level").show(ui, |ui| {
        for field in [Field::Name, Field::Author, Field::Size(Axis::X), Field::Size(Axis::Y)] {
            show_row(ui, session, field);
        }
        // A game without tiles has no values for these, and so no rows.
        for axis in [Axis::X, Axis::Y] {
            show_row(ui, session, Field::Cells(axis));
        }
        for setting in session.document.level().schema().settings() {
            show_row(ui, session, Field::Setting(setting.name));
            if *setting == par::SETTING.declaration() {
                par_button::show_row(ui, session);
            }
        }
    });
}

/// A column of labels, and one of widgets.
pub(super) fn table(ui: &Ui, id: impl egui::AsIdSalt) -> egui::Grid {
    let grid = egui::Grid::new(id).num_columns(2);
    grid.min_col_width(label_width(ui)).spacing([COLUMN_GAP, 4.0])
}

/// What the controls leave of the panel.
fn label_width(ui: &Ui) -> f32 {
    let panel_width = ui.clip_rect().width() - 2.0 * ui.spacing().item_spacing.x;
    (panel_width - COLUMN_GAP - CONTROL_WIDTH).max(LEAST_LABEL_WIDTH)
}

fn dropdown(ui: &Ui, id: &str, shown: String) -> egui::ComboBox<'static> {
    let spacing = ui.spacing();
    let around_text = spacing.icon_width + spacing.icon_spacing + 2.0 * spacing.button_padding.x;
    let shown = theme::fitted(ui, shown, TextStyle::Button, CHOICE_WIDTH - around_text);
    let dropdown = egui::ComboBox::from_id_salt(id).selected_text(shown);
    dropdown.width(CHOICE_WIDTH).height(420.0).truncate()
}

/// A right-click on the label of a selection's property offers what can be done with its value.
fn show_label(ui: &mut Ui, session: &mut Session, field: Field, color: Color32) -> Response {
    let words = field.words(&session.document, &session.tools);
    let font = theme::font_to_fit(ui, &words, TextStyle::Body, label_width(ui));
    let font = font
        .filter(|font| font.size >= LEAST_LABEL_SIZE)
        .unwrap_or(TextStyle::Body.resolve(ui.style()));
    let text = WidgetText::from(RichText::new(words).font(font).color(color));
    let wrapped = text.into_galley(ui, Some(TextWrapMode::Wrap), label_width(ui), TextStyle::Body);
    let Field::Property(name) = field else { return ui.label(wrapped) };
    let label = ui.add(Label::new(wrapped).sense(Sense::CLICK));
    label.context_menu(|ui| {
        if ui.button(tr("Paint this onto other pieces")).clicked() {
            let mut selected = session.document.draft().selected();
            if let Some(piece) = selected.find(|piece| piece.kind().property(name).is_some()) {
                session.tools.paint_property_of(piece.clone(), name);
            }
        }
        if ui.button(tr("Select all with this value")).clicked() {
            let likeness = Likeness::Property(name);
            session.document.edit(|draft| session.tools.select_same(draft, likeness));
        }
    });
    label
}

fn show_help(ui: &mut Ui, field: Field, declaration: Declaration) {
    ui.label(tr(declaration.help));
    let mut notes = key_in_file(declaration.name);
    if matches!(field, Field::Property(_)) {
        notes.extend(["\n", tr("Right-click the label to paint this value, or to select by it.")]);
    }
    ui.label(RichText::new(notes).small().color(theme::DIM));
}

pub(super) fn show_row(ui: &mut Ui, session: &mut Session, field: Field) {
    let samples = match field {
        Field::Property(_) => session.document.draft().selected_samples(),
        _ => Vec::new(),
    };
    show_row_of(ui, session, field, &samples);
}

/// `selected` has a piece of each sort in the selection, if the field is a property of that.
fn show_row_of(ui: &mut Ui, session: &mut Session, field: Field, selected: &[Piece]) {
    let Some(value) = field.get(&session.document, &session.tools) else { return };
    let declaration = field.declaration(&session.document, &session.tools);
    let is_mixed = match field {
        Field::Property(name) => {
            selected.iter().filter_map(|piece| piece.value(name)).any(|other| other != value)
        }
        _ => false,
    };
    let is_default = !is_mixed && declaration.is_some_and(|it| it.default_value() == value);
    let is_set_in_brush = match field {
        Field::Brush(kind, name) => session.tools.brushes[kind].is_chosen(name),
        _ => false,
    };
    let color = if is_default && !is_set_in_brush { theme::DIM } else { ui.visuals().text_color() };
    let label = show_label(ui, session, field, color);
    let row = Row { field, allowed: declaration.map(|it| it.allowed), is_mixed };
    let with_swatches = declaration.filter(Declaration::takes_any_color);
    // The table cannot lay out a line of widgets that is higher than a button.
    let widget = match (&value, row.allowed) {
        (Value::Text(text), Some(Allowed::Lines)) => lines_field(ui, session, field, text),
        _ if with_swatches.is_some() => {
            ui.horizontal(|ui| swatches::picker(ui, session, &row, &value)).inner
        }
        _ => ui.horizontal(|ui| show_widget(ui, session, &row, value.clone())).inner,
    };
    let widget = widget.labelled_by(label.id);
    if let Some(declaration) = declaration {
        label.on_hover_ui(|ui| show_help(ui, field, declaration));
        widget.on_hover_ui(|ui| show_help(ui, field, declaration));
    }
    ui.end_row();

    if let Some(declaration) = with_swatches {
        ui.label("");
        swatches::show(ui, session, &row, declaration);
        ui.end_row();
    }
    if let (Value::File(file), Some(allowed)) = (&value, row.allowed)
        && !file.path().is_empty()
        && !is_mixed
    {
        ui.label("");
        file_control::preview(ui, session, allowed, file);
        ui.end_row();
    }
}

fn show_widget(ui: &mut Ui, session: &mut Session, row: &Row, value: Value) -> Response {
    let Row { field, allowed, is_mixed } = *row;
    match (value, allowed) {
        (Value::Number(number), _) => {
            let response = number_field(ui, session, field, number, is_mixed);
            if let Some(unit) = field.unit(&session.document, &session.tools) {
                ui.label(RichText::new(unit).color(theme::DIM));
            }
            response
        }
        (Value::Text(text), _) => text_field(ui, session, field, &text),
        (Value::Choice(choice), _) => option_list::show(ui, session, row, choice),
        (Value::Flag(mut flag), _) => {
            let response = ui.add(egui::Checkbox::without_text(&mut flag).indeterminate(is_mixed));
            if response.changed() {
                session.set_as_one_step(field, Value::Flag(flag));
            }
            response
        }
        (Value::Path(points), _) => controls::points(ui, session, row, points.len()),
        (Value::Course(course), _) => controls::points(ui, session, row, course.points.len()),
        (value @ Value::Color(_), _) => swatches::picker(ui, session, row, &value),
        (Value::Link(link), _) => controls::link(ui, session, row, &link),
        (Value::File(file), _) => file_control::show(ui, session, row, &file),
        (other, _) => ui.label(other.to_string()),
    }
}

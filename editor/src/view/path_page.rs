//! The inspector's page for the Path tool: how the path ends, its train, and a row for each point.

use egui::{Button, Checkbox, RichText, TextStyle, Ui};
use tama_engine::language::{tr, tr_in};
use tama_engine::{Course, PathEnd, Waypoint};

use super::inspector::{show_row, table};
use super::theme;
use super::value::number_field;
use super::wording::{display_name, path_end_name};
use crate::model::{Axis, Field, PathEdit, PiecePath, Tool};
use crate::workspace::Session;

/// In a game without trains, the property of this name is taken for the speed along a path.
const USUAL_SPEED_KEY: &str = "speed";

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let Some(PiecePath { piece, property, course }) = session.document.draft().edited_path() else {
        return;
    };
    let heading = tr!("Path: {kind}", kind = display_name(piece.kind().name()));
    let heading = theme::fitted(ui, heading, TextStyle::Heading, ui.available_width());
    ui.horizontal_wrapped(|ui| {
        ui.heading(heading);
        if ui
            .button(tr("Done"))
            .on_hover_text(tr("Back to the piece's other properties."))
            .clicked()
        {
            session.tools.tool = Tool::Select;
        }
    });
    if course.is_empty() {
        let help =
            tr("Click on the field to add its points, in the order in which it passes them.");
        ui.label(RichText::new(help).color(theme::DIM));
    } else if property.is_course() {
        show_ends(ui, session, course.end, property.path_ends());
    }
    ui.add_space(4.0);
    table(ui, "path").show(ui, |ui| {
        let keys = match session.document.game().train_keys() {
            Some(keys) => vec![keys.speed, keys.count, keys.interval],
            None => vec![USUAL_SPEED_KEY],
        };
        for key in keys {
            show_row(ui, session, Field::Property(key));
        }
    });
    if !course.is_empty() {
        if property.is_course() {
            show_points(ui, session, &course);
        }
        show_chosen_point(ui, session, &course);
    }
}

fn edit(session: &mut Session, edit: PathEdit) {
    session.end_typing();
    session.document.edit(|draft| draft.edit_path(edit));
}

fn show_ends(ui: &mut Ui, session: &mut Session, now: PathEnd, ends: &[PathEnd]) {
    theme::caption(ui, tr("After the last point"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for &end in ends {
            let button = Button::new(path_end_name(end)).selected(end == now);
            if ui.add(button).on_hover_text(help_with(end)).clicked() {
                edit(session, PathEdit::End(end));
            }
        }
    });
}

fn help_with(end: PathEnd) -> &'static str {
    match end {
        PathEnd::Back => tr("It goes back the way it came, and sets out again."),
        PathEnd::Stay => tr("It stays there. A train stops in a line."),
        PathEnd::Leave => tr("It flies straight on until it is out of sight, and is gone."),
        _ => tr("It goes on to its start, and round again."),
    }
}

fn show_points(ui: &mut Ui, session: &mut Session, course: &Course) {
    theme::caption(ui, tr_in("path", "Points"));
    egui::Grid::new("points").min_col_width(20.0).spacing([10.0, 3.0]).show(ui, |ui| {
        let corners = course.waypoints().filter(|point| point.is_corner).count();
        let mut are_all = corners == course.waypoints().count();
        let is_mixed = corners > 0 && !are_all;
        ui.label("");
        let all =
            ui.add(Checkbox::new(&mut are_all, tr_in("path", "Corners")).indeterminate(is_mixed));
        if all.on_hover_text(tr("Turn sharply at every point, or at none.")).changed() {
            edit(session, PathEdit::AllCorners(are_all));
        }
        ui.label(tr_in("path", "Pause"));
        ui.end_row();
        for (index, point) in course.waypoints().enumerate() {
            show_point(ui, session, index, point);
            ui.end_row();
        }
    });
}

fn show_point(ui: &mut Ui, session: &mut Session, index: usize, point: &Waypoint) {
    let name = if index == 0 { tr_in("path", "Start").to_owned() } else { index.to_string() };
    if ui.selectable_label(session.tools.path_point == index, &name).clicked() {
        session.tools.path_point = index;
    }

    let mut is_corner = point.is_corner;
    let corner = ui.add(Checkbox::without_text(&mut is_corner));
    let label = tr!("Corner at {name}", name);
    corner
        .widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, is_corner, &label));
    if corner
        .on_hover_text(tr("Turn sharply here. Between two corners it goes straight."))
        .changed()
    {
        edit(session, PathEdit::Corner(index, is_corner));
    }

    ui.horizontal(|ui| {
        let pause = number_field(ui, session, Field::Pause(index), point.pause, false);
        let label = tr!("Pause at {name}", name);
        ui.ctx().accesskit_node_builder(pause.id, |node| node.set_label(label));
        pause.on_hover_text(tr(
            "How long it waits here, each time that it comes by. A train waits in a line.",
        ));
        ui.label(RichText::new(tr("s")).color(theme::DIM));
    });
}

fn show_chosen_point(ui: &mut Ui, session: &mut Session, course: &Course) {
    let index = session.tools.path_point;
    if !(1..=course.points.len()).contains(&index) {
        return;
    }
    theme::caption(ui, &tr!("Point {index}, from the piece", index));
    table(ui, "point").show(ui, |ui| {
        for axis in [Axis::X, Axis::Y] {
            show_row(ui, session, Field::Offset(index, axis));
        }
    });
    if ui.button(tr("Remove the point")).clicked() {
        edit(session, PathEdit::Remove(index));
    }
}

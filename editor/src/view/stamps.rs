//! Stamps in the palette, in the inspector, and as a ghost on the field.

use std::sync::Arc;

use egui::{Button, RichText, Ui, vec2};
use tama_engine::gfx::{Camera, Canvas, Sprite, palette};
use tama_engine::language::{tr, tr_in};
use tama_engine::{Rect, Vec2, View};

use super::paint::Paint;
use super::theme;
use super::wording::shortcut_text;
use crate::model::{Axis, Excerpt, Tool, Toolbox};
use crate::workspace::{Command, Session};

const SAMPLE_HEIGHT: f32 = 110.0;
const LONGEST_NAME: usize = 40;
const GHOST_OPACITY: f32 = 0.7;

/// Returns whether one was chosen or removed.
pub(super) fn show_cards(ui: &mut Ui, tools: &mut Toolbox, size: egui::Vec2) -> bool {
    if tools.stamps.is_empty() {
        return false;
    }
    theme::caption(ui, tr("Stamps"));
    let mut chosen = None;
    let mut removed = None;
    ui.horizontal_wrapped(|ui| {
        for (index, stamp) in tools.stamps.iter().enumerate() {
            let is_in_use = tools.tool == Tool::Stamp && index == tools.stamp;
            let name = stamp.title();
            let (response, picture) = theme::card(ui, size, &name, is_in_use);
            if ui.is_rect_visible(picture) {
                Paint::Stamp(Arc::clone(stamp.contents())).at(ui, picture);
            }
            response.context_menu(|ui| {
                if ui.button(tr("Remove this stamp")).clicked() {
                    removed = Some(index);
                }
            });
            if response.on_hover_text(name).clicked() {
                chosen = Some(index);
            }
        }
    });
    if let Some(index) = removed {
        tools.remove_stamp(index);
    } else if let Some(index) = chosen {
        tools.stamp = index;
    } else {
        return false;
    }
    // The tool's page can bring back one that was removed by mistake.
    tools.tool = Tool::Stamp;
    true
}

/// The inspector's page while the stamp is the tool.
pub(super) fn show_page(ui: &mut Ui, tools: &mut Toolbox, commands: &mut Vec<Command>) {
    ui.heading(tr_in("tool", "Stamp"));
    let how = tr!(
        "To make a stamp, select something and press {keys}. Stamps are kept for every level of this \
         game, at the end of the palette.",
        keys = shortcut_text(ui, Command::MakeStamp)
    );
    if let Some(stamp) = tools.stamps.get_mut(tools.stamp) {
        let size = vec2(ui.available_width(), SAMPLE_HEIGHT);
        let (area, _) = ui.allocate_exact_size(size, egui::Sense::hover());
        ui.painter().rect_filled(area, 0.0, ui.visuals().extreme_bg_color);
        Paint::Stamp(Arc::clone(stamp.contents())).at(ui, area.shrink(8.0));
        ui.horizontal(|ui| {
            let label = ui.label(tr("Name"));
            let edit = egui::TextEdit::singleline(&mut stamp.name).char_limit(LONGEST_NAME);
            ui.add(edit.desired_width(ui.available_width() - 8.0)).labelled_by(label.id);
        });
        ui.horizontal_wrapped(|ui| {
            for (axis, label) in [(Axis::X, tr("Flip across")), (Axis::Y, tr("Flip down"))] {
                let command = Command::Flip(axis);
                if ui.add(Button::new(label).shortcut_text(shortcut_text(ui, command))).clicked() {
                    commands.push(command);
                }
            }
        });
        let help = tr("What was placed with it stays.");
        if ui.button(tr("Remove this stamp")).on_hover_text(help).clicked() {
            tools.remove_stamp(tools.stamp);
        }
    }
    if let Some(removed) = tools.removed_stamps.last()
        && ui
            .add(Button::new(tr!("Bring back {stamp}", stamp = removed.title())).truncate())
            .clicked()
    {
        tools.bring_back_stamp();
    }
    ui.add_space(6.0);
    ui.label(RichText::new(how).color(theme::DIM));
}

/// Draws a stamp in the middle of an area of the window.
pub(crate) fn draw_stamp(contents: &Excerpt, view: &View, area: Rect, canvas: &mut Canvas) {
    let Some(bounds) = contents.bounds() else { return };
    let outer = canvas.camera();
    let zoom = (area.size() / bounds.size()).min_element().min(1.0) * outer.zoom();
    let camera = Camera::new(bounds.center(), outer.to_canvas(area.center()), zoom);
    draw_contents(contents, view, camera, outer.area_to_canvas(area.grown(3.0)), canvas);
}

fn draw_contents(
    contents: &Excerpt,
    view: &View,
    camera: Camera,
    viewport: Rect,
    canvas: &mut Canvas,
) {
    for patch in &contents.patches {
        // A patch's grid starts at its own first cell.
        let corner = camera.to_canvas(patch.area().min);
        let moved = Camera::new(Vec2::ZERO, corner, camera.zoom());
        canvas.view(moved, viewport, |canvas| view.draw_tiles(&patch.tiles, 0.0, canvas));
    }
    canvas.view(camera, viewport, |canvas| {
        for noted in &contents.pieces {
            view.draw_piece(&noted.piece, canvas);
        }
    });
}

/// What a click would place, through the canvas's camera. It is red if the click would be refused.
pub(super) fn draw_ghosts(session: &Session, view: &View, point: f32, canvas: &mut Canvas) {
    let Some(pointer) = session.pointer.filter(|_| !session.tools.is_dragging()) else { return };
    let level = session.document.level();
    let camera = canvas.camera();
    let viewport = camera.area_to_canvas(canvas.visible());
    for ghost in session.tools.stamp_ghosts(level, pointer) {
        let Some(area) = ghost.bounds() else { continue };
        canvas.faded(GHOST_OPACITY, |canvas| draw_contents(&ghost, view, camera, viewport, canvas));
        let is_refused = session.tools.stamp_refusal(level, &ghost, pointer).is_some();
        if is_refused {
            canvas.draw(Sprite::rect(area).tint(palette::ROSE.faded(0.3)));
        }
        let edge = if is_refused { palette::ROSE } else { palette::CYAN };
        canvas.draw(Sprite::rect(area.grown(point)).outline(point).tint(edge));
    }
}

//! Showing an error's report in a window.

use crate::gfx::{Camera, Canvas, Font, Sprite, Text, Theme};
use crate::language::tr;
use crate::menu::PAGE;
use crate::system::page;
use crate::{Rect, vec2};

/// Draws a report across the top of the window.
pub(super) fn draw_report_on_top(canvas: &mut Canvas, text: &str) {
    canvas.view(Camera::fit(PAGE, canvas.bounds()), canvas.bounds(), |canvas| {
        draw_report(canvas, text, Rect::new(vec2(200.0, 32.0), vec2(880.0, 200.0)));
    });
}

/// Draws as much of a report as fits in an area.
pub(super) fn draw_report(canvas: &mut Canvas, text: &str, area: Rect) {
    let Theme { panel, danger, highlight, .. } = *canvas.theme();
    let plate = Sprite::rect(area).rounded(8.0);
    canvas.draw(plate.tint(panel.faded(0.94)));
    canvas.draw(plate.outline(2.0).tint(danger));

    let camera = canvas.camera();
    let inside = area.grown(-14.0);
    let lines =
        Text::new(text, inside.min + vec2(0.0, 10.0), 15.0).font(Font::Mono).wrap(inside.size().x);
    let extent = canvas.view(camera, camera.area_to_canvas(inside), |canvas| canvas.text(lines));
    if extent.y > inside.size().y {
        let strip = Rect { min: inside.min.with_y(inside.max.y - 22.0), ..inside }.grown(2.0);
        canvas.draw(Sprite::rect(strip).tint(panel));
        let words = if page::is_present() {
            tr("There is more. The level editor shows it all.")
        } else {
            tr("There is more. The command `check` prints it all.")
        };
        canvas.text(Text::new(words, strip.center(), 16.0).centered().color(highlight));
    }
}

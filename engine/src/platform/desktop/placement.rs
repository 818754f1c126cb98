//! Where a new window goes, and how large it can be.

use glam::{Vec2, vec2};

use crate::Rect;

/// In points: room for a border, and for a title bar. No system tells their sizes before the window is
/// shown. It is left on all sides, since some put the title bar above the place that is asked for,
/// and some push the window down by it.
const FRAME: Vec2 = vec2(4.0, 40.0);

/// The middle of the screen's usable area, at the wanted size or shrunk in proportion. The area and
/// the result are in SDL's units, of which `scale` make a point.
pub(super) fn place(points: Vec2, scale: f32, usable: Rect) -> Rect {
    let wanted = (points * scale).max(Vec2::ONE);
    let room = usable.size() - 2.0 * FRAME * scale;
    let shrink = (room / wanted).min_element().min(1.0);
    let size = (wanted * shrink).round().max(Vec2::ONE);
    Rect::new((usable.center() - size / 2.0).floor(), size)
}

#[cfg(test)]
mod tests {
    use super::*;

    const EDITOR: Vec2 = vec2(1280.0, 760.0);

    #[test]
    fn a_window_that_fits_is_centred_at_the_desktops_scale() {
        let placed = place(EDITOR, 2.0, Rect::new(Vec2::ZERO, vec2(3840.0, 2160.0)));
        assert_eq!(placed, Rect::new(vec2(640.0, 320.0), vec2(2560.0, 1520.0)));
    }

    #[test]
    fn on_a_low_screen_it_leaves_room_for_its_title_bar_below_a_panel() {
        let placed = place(EDITOR, 1.0, Rect::new(vec2(0.0, 30.0), vec2(1280.0, 690.0)));
        assert_eq!(placed, Rect::new(vec2(126.0, 70.0), vec2(1027.0, 610.0)));
    }
}

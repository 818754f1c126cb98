//! The icons: strokes and fills on a square of 20 points, rasterised at the window's own scale.
//!
//! egui's shapes would be ragged in software, where they are not feathered.

use egui::{Color32, ColorImage, Response, Sense, TextureHandle, TextureOptions, Ui};
use tama_engine::{Vec2, vec2};

use super::theme;

/// In points.
const SIDE: f32 = 20.0;
const LINE_WIDTH: f32 = 1.6;
pub(super) const BUTTON_SIZE: egui::Vec2 = egui::vec2(28.0, 28.0);

/// The opacity of a [`Part::Shade`].
const SHADE: f32 = 0.4;

type Point = [f32; 2];

enum Part {
    Line(&'static [Point]),
    /// A line that returns to its start.
    Loop(&'static [Point]),
    Fill(&'static [Point]),
    Shade(&'static [Point]),
    /// A centre and a radius.
    Dot(Point, f32),
}

use Part::{Dot, Fill, Line, Loop, Shade};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Icon {
    Select,
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Eyedropper,
    Roller,
    Stamp,
    Path,
    Outline,
    Mirror,
    Magnet,
    Grid,
    LeftPanel,
    RightPanel,
    BottomPanel,
    Play,
    Pause,
    Stop,
    Camera,
    Eye,
    ClosedEye,
    Lock,
    OpenLock,
}

const PANEL: &[Point] = &[[2.5, 3.5], [17.5, 3.5], [17.5, 16.5], [2.5, 16.5]];
const BOX: &[Point] = &[[3.0, 4.0], [17.0, 4.0], [17.0, 16.0], [3.0, 16.0]];
const LOCK_BODY: &[Point] = &[[5.0, 9.5], [15.0, 9.5], [15.0, 16.5], [5.0, 16.5]];
#[rustfmt::skip]
const EYE: &[Point] = &[
    [2.0, 10.0], [4.5, 7.0], [7.5, 5.5], [12.5, 5.5], [15.5, 7.0],
    [18.0, 10.0], [15.5, 13.0], [12.5, 14.5], [7.5, 14.5], [4.5, 13.0],
];

impl Icon {
    #[rustfmt::skip]
    fn parts(self) -> &'static [Part] {
        match self {
            Self::Select => &[Fill(&[
                [5.0, 1.5], [16.5, 11.5], [11.3, 12.0], [14.0, 17.6], [11.6, 18.7], [8.9, 13.1],
                [5.0, 16.7],
            ])],
            Self::Pencil => &[
                Loop(&[[2.8, 17.2], [4.0, 12.5], [13.8, 2.7], [17.3, 6.2], [7.5, 16.0]]),
                Line(&[[11.5, 5.0], [15.0, 8.5]]),
                Fill(&[[2.8, 17.2], [4.0, 12.5], [7.5, 16.0]]),
            ],
            Self::Eraser => &[
                Loop(&[[2.5, 12.5], [11.5, 3.0], [17.5, 8.5], [9.5, 17.0], [7.0, 17.0]]),
                Fill(&[[6.5, 8.3], [11.5, 3.0], [17.5, 8.5], [12.5, 13.8]]),
                Line(&[[9.5, 17.0], [17.0, 17.0]]),
            ],
            Self::Line => &[
                Line(&[[4.0, 16.0], [16.0, 4.0]]), Dot([4.0, 16.0], 2.4), Dot([16.0, 4.0], 2.4),
            ],
            Self::Rectangle => &[Loop(BOX), Shade(BOX)],
            Self::Fill => &[
                Loop(&[[2.0, 10.5], [8.5, 4.0], [15.0, 10.5], [8.5, 17.0]]),
                Fill(&[[2.0, 10.5], [15.0, 10.5], [8.5, 17.0]]),
                Line(&[[8.5, 4.0], [6.3, 1.8]]),
                Dot([17.0, 16.3], 2.0),
                Fill(&[[15.3, 15.3], [17.0, 12.2], [18.7, 15.3]]),
            ],
            Self::Eyedropper => &[
                Line(&[[10.5, 6.5], [3.8, 13.2], [2.8, 17.2], [6.8, 16.2], [13.5, 9.5]]),
                Line(&[[9.2, 5.2], [14.8, 10.8]]),
                Fill(&[[10.3, 6.3], [13.8, 2.8], [17.2, 6.2], [13.7, 9.7]]),
                Dot([15.5, 4.5], 2.45),
            ],
            Self::Roller => &[
                Fill(&[[2.0, 2.0], [15.0, 2.0], [15.0, 8.0], [2.0, 8.0]]),
                Line(&[[15.0, 5.0], [17.5, 5.0], [17.5, 10.5], [9.5, 10.5], [9.5, 13.0]]),
                Fill(&[[8.0, 13.0], [11.0, 13.0], [11.0, 19.0], [8.0, 19.0]]),
            ],
            Self::Stamp => &[
                Dot([10.0, 4.6], 3.2),
                Fill(&[
                    [8.6, 6.0], [11.4, 6.0], [12.0, 10.5], [16.0, 11.0], [17.0, 15.0], [3.0, 15.0],
                    [4.0, 11.0], [8.0, 10.5],
                ]),
                Line(&[[3.5, 17.5], [16.5, 17.5]]),
            ],
            Self::Path => &[
                Line(&[
                    [3.5, 16.5], [3.6, 12.5], [5.0, 10.3], [7.5, 9.7], [12.5, 10.3], [15.0, 9.7],
                    [16.4, 7.5], [16.5, 3.5],
                ]),
                Dot([3.5, 16.5], 2.4), Dot([10.0, 10.0], 2.4), Dot([16.5, 3.5], 2.4),
            ],
            Self::Outline => &[
                Loop(&[[4.0, 6.0], [14.0, 3.5], [16.5, 15.5], [5.5, 16.0]]),
                Dot([4.0, 6.0], 2.2), Dot([14.0, 3.5], 2.2),
                Dot([16.5, 15.5], 2.2), Dot([5.5, 16.0], 2.2),
            ],
            Self::Mirror => &[
                Line(&[[10.0, 2.0], [10.0, 18.0]]),
                Fill(&[[7.5, 4.0], [7.5, 16.0], [1.0, 16.0]]),
                Shade(&[[12.5, 4.0], [12.5, 16.0], [19.0, 16.0]]),
            ],
            Self::Magnet => &[
                Loop(&[
                    [3.5, 3.0], [7.5, 3.0], [7.5, 11.0], [8.3, 12.5], [10.0, 13.0], [11.7, 12.5],
                    [12.5, 11.0], [12.5, 3.0], [16.5, 3.0], [16.5, 11.5], [15.5, 14.5],
                    [13.0, 16.5], [10.0, 17.2], [7.0, 16.5], [4.5, 14.5], [3.5, 11.5],
                ]),
                Fill(&[[3.5, 3.0], [7.5, 3.0], [7.5, 7.0], [3.5, 7.0]]),
                Fill(&[[12.5, 3.0], [16.5, 3.0], [16.5, 7.0], [12.5, 7.0]]),
            ],
            Self::Grid => &[
                Line(&[[7.0, 3.0], [7.0, 17.0]]), Line(&[[13.0, 3.0], [13.0, 17.0]]),
                Line(&[[3.0, 7.0], [17.0, 7.0]]), Line(&[[3.0, 13.0], [17.0, 13.0]]),
            ],
            Self::LeftPanel => &[
                Loop(PANEL), Fill(&[[2.5, 3.5], [8.0, 3.5], [8.0, 16.5], [2.5, 16.5]]),
            ],
            Self::RightPanel => &[
                Loop(PANEL), Fill(&[[12.0, 3.5], [17.5, 3.5], [17.5, 16.5], [12.0, 16.5]]),
            ],
            Self::BottomPanel => &[
                Loop(PANEL), Fill(&[[2.5, 11.5], [17.5, 11.5], [17.5, 16.5], [2.5, 16.5]]),
            ],
            Self::Play => &[Fill(&[[5.0, 3.0], [17.0, 10.0], [5.0, 17.0]])],
            Self::Pause => &[
                Fill(&[[4.0, 4.0], [8.0, 4.0], [8.0, 16.0], [4.0, 16.0]]),
                Fill(&[[12.0, 4.0], [16.0, 4.0], [16.0, 16.0], [12.0, 16.0]]),
            ],
            Self::Stop => &[Fill(&[[4.0, 4.0], [16.0, 4.0], [16.0, 16.0], [4.0, 16.0]])],
            Self::Camera => &[
                Loop(&[[2.5, 5.5], [12.5, 5.5], [12.5, 14.5], [2.5, 14.5]]),
                Fill(&[[12.0, 10.0], [18.5, 5.0], [18.5, 15.0]]),
            ],
            Self::Eye => &[Loop(EYE), Dot([10.0, 10.0], 2.4)],
            Self::ClosedEye => &[Loop(EYE), Line(&[[4.0, 16.0], [16.0, 4.0]])],
            Self::Lock => &[
                Fill(LOCK_BODY),
                Line(&[[7.0, 9.5], [7.0, 5.5], [8.5, 3.7], [11.5, 3.7], [13.0, 5.5], [13.0, 9.5]]),
            ],
            Self::OpenLock => &[
                Loop(LOCK_BODY),
                Line(&[[12.0, 9.5], [12.0, 5.5], [13.5, 3.7], [16.5, 3.7], [18.0, 5.5]]),
            ],
        }
    }

    pub(super) fn paint(self, ui: &Ui, center: egui::Pos2, color: Color32) {
        let scale = ui.ctx().pixels_per_point();
        let pixels = (SIDE * scale).round().max(1.0);
        let corner = (center.to_vec2() * scale - egui::Vec2::splat(pixels / 2.0)).round();
        let area = egui::Rect::from_min_size(corner.to_pos2(), egui::Vec2::splat(pixels)) / scale;
        let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
        ui.painter().image(self.texture(ui, pixels as usize).id(), area, whole, color);
    }

    fn texture(self, ui: &Ui, pixels: usize) -> TextureHandle {
        let id = egui::Id::unique(("icon", self, pixels));
        if let Some(texture) = ui.data(|data| data.get_temp(id)) {
            return texture;
        }
        let texture = ui.ctx().load_texture("icon", self.image(pixels), TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    }

    /// White, so that it can be tinted.
    fn image(self, pixels: usize) -> ColorImage {
        let pixel = SIDE / pixels as f32;
        let mut bytes = Vec::new();
        for y in 0..pixels {
            for x in 0..pixels {
                let at = (vec2(x as f32, y as f32) + 0.5) * pixel;
                let covers = self.parts().iter().map(|part| part.cover(at, pixel));
                let alpha = covers.fold(0.0, f32::max) * 255.0;
                bytes.extend([255, 255, 255, alpha as u8]);
            }
        }
        ColorImage::from_rgba_unmultiplied([pixels, pixels], &bytes)
    }
}

impl Part {
    /// How much of a pixel of this size it covers, from 0 to 1.
    fn cover(&self, at: Vec2, pixel: f32) -> f32 {
        let distance = match *self {
            Line(points) => {
                distance_to(sides(points).take(points.len() - 1), at) - LINE_WIDTH / 2.0
            }
            Loop(points) => distance_to(sides(points), at) - LINE_WIDTH / 2.0,
            Fill(points) | Shade(points) if is_inside(points, at) => {
                -distance_to(sides(points), at)
            }
            Fill(points) | Shade(points) => distance_to(sides(points), at),
            Dot(center, radius) => at.distance(center.into()) - radius,
        };
        let opacity = if matches!(self, Shade(_)) { SHADE } else { 1.0 };
        (0.5 - distance / pixel).clamp(0.0, 1.0) * opacity
    }
}

/// The last one leads back to the first point.
fn sides(points: &[Point]) -> impl Iterator<Item = [Vec2; 2]> {
    let next = points.iter().cycle().skip(1);
    points.iter().zip(next).map(|(&from, &to)| [from.into(), to.into()])
}

fn distance_to(sides: impl Iterator<Item = [Vec2; 2]>, at: Vec2) -> f32 {
    let distance = |[from, to]: [Vec2; 2]| {
        let share = (at - from).dot(to - from) / from.distance_squared(to);
        at.distance(from.lerp(to, share.clamp(0.0, 1.0)))
    };
    sides.map(distance).fold(f32::MAX, f32::min)
}

/// From inside, a ray to the right crosses an odd number of sides.
fn is_inside(points: &[Point], at: Vec2) -> bool {
    let is_crossed = |[from, to]: &[Vec2; 2]| {
        (from.y > at.y) != (to.y > at.y)
            && at.x < from.lerp(*to, (at.y - from.y) / (to.y - from.y)).x
    };
    sides(points).filter(is_crossed).count() % 2 == 1
}

/// A square button. `name` is what a screen reader calls it.
pub(super) fn button(ui: &mut Ui, icon: Icon, name: &str, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(BUTTON_SIZE, Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_on, name));
    let is_lit = is_on || response.hovered() || response.has_focus();
    if is_lit {
        let fill = ui.style().interact_selectable(&response, is_on).weak_bg_fill;
        ui.painter().rect_filled(rect, 0.0, fill);
    }
    icon.paint(ui, rect.center(), if is_lit { Color32::WHITE } else { theme::DIM });
    response
}

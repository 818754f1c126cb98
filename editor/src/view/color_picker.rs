//! A swatch that opens a picker: a square of saturation and brightness, over a bar of hues.

use std::sync::LazyLock;

use egui::ecolor::{hsv_from_rgb, rgb_from_hsv};
use egui::{Color32, Popup, PopupCloseBehavior, Pos2, Response, Role, Sense, Ui, WidgetInfo};
use tama_engine::gfx::{Color, Image, Picture};
use tama_engine::language::{tr, tr_in};
use tama_engine::{UVec2, uvec2};

use super::paint::Paint;
use super::theme;

const SQUARE_SIZE: egui::Vec2 = egui::vec2(200.0, 140.0);
const BAR_SIZE: egui::Vec2 = egui::vec2(200.0, 16.0);
const MARKER_RADIUS: f32 = 5.0;

/// The pixels along a side of each gradient.
const STEPS: u32 = 128;

static HUES: LazyLock<Picture> = LazyLock::new(|| {
    Picture::new(Image::from_fn(uvec2(STEPS, 1), |at| Hsv::pure(share_of(at.x)).to_color()))
});

/// Over a pure hue, this gives white at the top left and black at the bottom.
static SHADES: LazyLock<Picture> = LazyLock::new(|| {
    Picture::new(Image::from_fn(UVec2::splat(STEPS), |at| {
        let saturation = share_of(at.x);
        let brightness = 1.0 - share_of(at.y);
        let opacity = 1.0 - saturation * brightness;
        let whiteness = brightness * (1.0 - saturation) / opacity.max(f32::EPSILON);
        Color::BLACK.mix(Color::WHITE, whiteness).faded(opacity)
    }))
});

fn share_of(pixel: u32) -> f32 {
    pixel as f32 / (STEPS - 1) as f32
}

/// Each is from 0 to 1.
#[derive(Clone, Copy)]
struct Hsv {
    hue: f32,
    saturation: f32,
    brightness: f32,
}

impl Hsv {
    fn pure(hue: f32) -> Self {
        Self { hue, saturation: 1.0, brightness: 1.0 }
    }

    fn of(color: Color) -> Self {
        let rgb = [color.r, color.g, color.b].map(|channel| f32::from(channel) / 255.0);
        let (hue, saturation, brightness) = hsv_from_rgb(rgb);
        Self { hue, saturation, brightness }
    }

    fn to_color(self) -> Color {
        let rgb = rgb_from_hsv((self.hue, self.saturation, self.brightness));
        let [r, g, b] = rgb.map(|channel| (channel * 255.0).round() as u8);
        Color { r, g, b, a: 255 }
    }
}

fn opaque(color: Color) -> Color32 {
    Color32::from_rgb(color.r, color.g, color.b)
}

/// Fills an area with a colour. With none, it is struck through.
pub(super) fn fill(ui: &Ui, area: egui::Rect, color: Option<Color>) {
    ui.painter().rect_filled(area, 0.0, color.map_or(ui.visuals().extreme_bg_color, opaque));
    if color.is_none() {
        let inner = area.shrink(3.0);
        ui.painter().line_segment([inner.left_bottom(), inner.right_top()], (1.5, theme::DIM));
    }
}

/// Returns the colour that is being picked, if one is. It has the opacity of the old one.
pub(super) fn show(ui: &mut Ui, name: &str, old: Option<Color>) -> Option<Color> {
    let swatch = ui.add(egui::Button::new("").min_size(ui.spacing().interact_size));
    let swatch = swatch.on_hover_text(tr("Pick any colour"));
    fill(ui, swatch.rect.shrink(2.0), old);
    let color = old.unwrap_or(Hsv::pure(0.0).to_color());
    swatch.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("Pick {name}", name)));

    // A grey has no hue, so the one that was picked is remembered.
    let remembered = ui.data(|data| data.get_temp::<Hsv>(swatch.id));
    let is_current = |hsv: &Hsv| opaque(hsv.to_color()) == opaque(color);
    let hsv = remembered.filter(is_current).unwrap_or(Hsv::of(color));
    let popup = Popup::menu(&swatch).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let picked = popup.show(|ui| show_picker(ui, hsv))?.inner?;
    ui.data_mut(|data| data.insert_temp(swatch.id, picked));
    Some(Color { a: color.a, ..picked.to_color() })
}

fn show_picker(ui: &mut Ui, hsv: Hsv) -> Option<Hsv> {
    let square = allocate(ui, SQUARE_SIZE, tr_in("colour", "Shade"));
    let bar = allocate(ui, BAR_SIZE, tr("Hue"));
    ui.painter().rect_filled(square.rect, 0.0, opaque(Hsv::pure(hsv.hue).to_color()));
    Paint::Picture(SHADES.clone()).at(ui, square.rect);
    Paint::Picture(HUES.clone()).at(ui, bar.rect);
    draw_marker(ui, square.rect.lerp_inside(egui::vec2(hsv.saturation, 1.0 - hsv.brightness)));
    draw_marker(ui, bar.rect.lerp_inside(egui::vec2(hsv.hue, 0.5)));

    if let Some(shares) = pressed_at(&square) {
        return Some(Hsv { saturation: shares.x, brightness: 1.0 - shares.y, ..hsv });
    }
    Some(Hsv { hue: pressed_at(&bar)?.x, ..hsv })
}

fn allocate(ui: &mut Ui, size: egui::Vec2, name: &str) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, name));
    response
}

/// Where a widget is being pressed, in shares of its width and its height.
fn pressed_at(widget: &Response) -> Option<egui::Vec2> {
    let point = widget.rect.clamp(widget.interact_pointer_pos()?);
    Some((point - widget.rect.min) / widget.rect.size())
}

fn draw_marker(ui: &Ui, at: Pos2) {
    ui.painter().circle_stroke(at, MARKER_RADIUS + 1.0, (1.0, Color32::BLACK));
    ui.painter().circle_stroke(at, MARKER_RADIUS - 1.0, (2.0, Color32::WHITE));
}

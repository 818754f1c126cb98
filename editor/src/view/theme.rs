//! egui in the games' colours, with a glyph for every script.

use std::sync::Arc;

use egui::epaint::text::{GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph};
use egui::text::LayoutJob;
use egui::{
    Color32, ColorImage, CornerRadius, FontId, Galley, RichText, Stroke, TextStyle, Theme, Ui, vec2,
};
use tama_engine::gfx::{Color, Font, palette};

const fn color(Color { r, g, b, .. }: Color) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub(super) const DIM: Color32 = color(palette::DIM);
pub(super) const CYAN: Color32 = color(palette::CYAN);
pub(super) const GOLD: Color32 = color(palette::GOLD);
pub(super) const MINT: Color32 = color(palette::MINT);
pub(super) const ORANGE: Color32 = color(palette::ORANGE);
pub(super) const VIOLET: Color32 = color(palette::VIOLET);
pub(super) const ROSE: Color32 = color(palette::ROSE);

/// A label that is too long shrinks in steps of so many points, to this share of its size or to
/// this size.
const FONT_STEP: f32 = 0.5;
const LEAST_FONT_SHARE: f32 = 0.75;
const LEAST_FONT_SIZE: f32 = 9.5;

pub(crate) fn apply_theme(context: &egui::Context) {
    context.set_theme(Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A press is a click however long it lasts, or a slow frame in the middle would undo it.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.add_glyph_rasterizer(GlyphRasterizer::new("tama", fallback_glyph));
    context.all_styles_mut(|style| {
        set_sizes(style);
        set_visuals(&mut style.visuals);
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
    });
}

fn set_sizes(style: &mut egui::Style) {
    for (kind, size) in [
        (TextStyle::Body, 14.0),
        (TextStyle::Button, 14.0),
        (TextStyle::Small, 11.5),
        (TextStyle::Heading, 20.0),
        (TextStyle::Monospace, 13.0),
    ] {
        style.text_styles.entry(kind).and_modify(|font| font.size = size);
    }
    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.interact_size.y = 22.0;
    style.spacing.tooltip_width = 320.0;
    // A thin bar stays in sight, to show that there is more.
    style.spacing.scroll.floating_width = 3.0;
    style.spacing.scroll.dormant_handle_opacity = 0.6;
}

/// The panels' colour, lightened by a share from 0 to 1.
fn lightened(share: f32) -> Color32 {
    color(palette::PANEL.mix(palette::DIM, share))
}

fn set_visuals(visuals: &mut egui::Visuals) {
    visuals.panel_fill = lightened(0.0);
    visuals.window_fill = lightened(0.05);
    visuals.extreme_bg_color = color(palette::INK);
    visuals.window_shadow = egui::Shadow::NONE;
    visuals.popup_shadow = egui::Shadow::NONE;
    visuals.window_corner_radius = CornerRadius::ZERO;
    visuals.menu_corner_radius = CornerRadius::ZERO;
    visuals.window_stroke = Stroke::new(1.0, lightened(0.4));
    visuals.weak_text_color = Some(DIM);
    visuals.selection.bg_fill = color(palette::PANEL.mix(palette::CYAN, 0.38));
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    set_widget_colors(&mut widgets.noninteractive, lightened(0.0), color(palette::LINE));
    set_widget_colors(&mut widgets.inactive, lightened(0.16), CYAN);
    set_widget_colors(&mut widgets.hovered, lightened(0.3), CYAN);
    set_widget_colors(&mut widgets.active, lightened(0.42), CYAN);
    set_widget_colors(&mut widgets.open, lightened(0.3), CYAN);
}

fn set_widget_colors(widget: &mut egui::style::WidgetVisuals, fill: Color32, border: Color32) {
    widget.bg_fill = fill;
    widget.weak_bg_fill = fill;
    widget.corner_radius = CornerRadius::ZERO;
    widget.fg_stroke.color = color(palette::TEXT);
    widget.bg_stroke.color = border;
}

/// For the characters that egui's own fonts lack.
fn fallback_glyph(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    let font = if *request.family == egui::FontFamily::Monospace { Font::Mono } else { Font::Body };
    let glyph = font.glyph(request.cluster.chars().next()?, request.font_size_px);
    let image = ColorImage::from_rgba_unmultiplied(
        glyph.image.size().to_array().map(|side| side as usize),
        glyph.image.bytes(),
    );
    Some(RasterizedGlyph {
        bitmap: GlyphBitmap {
            image,
            offset_px: vec2(glyph.bearing.x, glyph.bearing.y),
            is_color: false,
        },
        advance_px: glyph.advance,
    })
}

pub(super) fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text.to_uppercase()).small().color(CYAN).extra_letter_spacing(1.0));
}

pub(super) fn key_cap(ui: &mut Ui, keys: &str) {
    let frame = egui::Frame::NONE.fill(lightened(0.22)).inner_margin(egui::Margin::symmetric(5, 1));
    frame.show(ui, |ui| ui.add(egui::Label::new(RichText::new(keys).small().color(GOLD)).extend()));
}

/// The width at which a whole number of cards, each at least `least` wide, fill a row.
pub(super) fn card_width(ui: &Ui, least: f32) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    let room = ui.max_rect().width() + gap;
    let count = (room / (least + gap)).floor().max(1.0);
    (room / count - gap).floor()
}

/// The font of a style, made smaller if that brings a line within a width. `None` if it would then
/// be hard to read.
pub(super) fn font_to_fit(ui: &Ui, line: &str, style: TextStyle, width: f32) -> Option<FontId> {
    let mut font = style.resolve(ui.style());
    let least_size = (font.size * LEAST_FONT_SHARE).max(LEAST_FONT_SIZE);
    while ui.painter().layout_no_wrap(line.to_owned(), font.clone(), DIM).size().x > width {
        font.size -= FONT_STEP;
        if font.size < least_size {
            return None;
        }
    }
    Some(font)
}

/// A line in that font, or else in the style's own.
pub(super) fn fitted(ui: &Ui, line: String, style: TextStyle, width: f32) -> RichText {
    let font = font_to_fit(ui, &line, style.clone(), width).unwrap_or(style.resolve(ui.style()));
    RichText::new(line).font(font)
}

/// One line if it can be, and else two small ones.
fn card_label(ui: &Ui, label: &str, style: TextStyle, width: f32) -> Arc<Galley> {
    let font =
        font_to_fit(ui, label, style, width).unwrap_or(FontId::proportional(LEAST_FONT_SIZE));
    let mut job = LayoutJob::simple(label.to_owned(), font, Color32::PLACEHOLDER, width);
    job.wrap.max_rows = 2;
    job.halign = egui::Align::Center;
    ui.painter().layout_job(job)
}

/// A button that shows a picture above a line of text. Also returns the picture's area, which
/// the caller paints.
pub(super) fn card(
    ui: &mut Ui,
    size: egui::Vec2,
    label: &str,
    is_selected: bool,
) -> (egui::Response, egui::Rect) {
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::click());
    response
        .widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_selected, label));
    let visuals = ui.style().interact_selectable(&response, is_selected);
    let stroke = if is_selected { Stroke::new(1.0, CYAN) } else { visuals.bg_stroke };
    ui.painter().rect(rect, 0.0, visuals.weak_bg_fill, stroke, egui::StrokeKind::Inside);
    let style = if size.x > 100.0 { TextStyle::Body } else { TextStyle::Small };
    let text = card_label(ui, label, style, size.x - 4.0);

    let text_top = rect.max.y - text.size().y - 3.0;
    ui.painter().galley(egui::pos2(rect.center().x, text_top), text, visuals.text_color());
    let picture = rect.with_max_y(text_top + 1.0).shrink(4.0);
    (response, picture)
}

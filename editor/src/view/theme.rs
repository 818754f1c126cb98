//! egui in the games' colours, with a glyph for every script.

use egui::epaint::text::{GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph};
use egui::{Color32, ColorImage, CornerRadius, RichText, Stroke, TextStyle, Theme, Ui, vec2};
use tama_engine::gfx::{Color, Font, palette};

pub(super) const fn color(Color { r, g, b, .. }: Color) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub(super) const DIM: Color32 = color(palette::DIM);
pub(super) const CYAN: Color32 = color(palette::CYAN);
pub(super) const GOLD: Color32 = color(palette::GOLD);
pub(super) const MINT: Color32 = color(palette::MINT);
pub(super) const ROSE: Color32 = color(palette::ROSE);

pub(super) fn apply(context: &egui::Context) {
    context.set_theme(Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.add_glyph_rasterizer(GlyphRasterizer::new("tama", fallback));
    context.all_styles_mut(|style| {
        for (kind, size) in [
            (TextStyle::Body, 14.0),
            (TextStyle::Button, 14.0),
            (TextStyle::Small, 11.5),
            (TextStyle::Heading, 20.0),
            (TextStyle::Monospace, 13.0),
        ] {
            style.text_styles.entry(kind).and_modify(|font| font.size = size);
        }
        (style.spacing.item_spacing, style.spacing.button_padding, style.spacing.interact_size.y) =
            (vec2(6.0, 5.0), vec2(8.0, 3.0), 22.0);
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;

        let (visuals, lifted) =
            (&mut style.visuals, |share| color(palette::PANEL.mix(palette::DIM, share)));
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
            (lifted(0.0), lifted(0.05), color(palette::INK));
        (visuals.window_shadow, visuals.popup_shadow) = (egui::Shadow::NONE, egui::Shadow::NONE);
        (visuals.window_corner_radius, visuals.menu_corner_radius) =
            (CornerRadius::ZERO, CornerRadius::ZERO);
        (visuals.window_stroke, visuals.weak_text_color) =
            (Stroke::new(1.0, lifted(0.4)), Some(DIM));
        (visuals.selection.bg_fill, visuals.selection.stroke) =
            (color(palette::PANEL.mix(palette::CYAN, 0.38)), Stroke::new(1.0, Color32::WHITE));
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (widget, share) in [
            (&mut widgets.noninteractive, 0.0),
            (&mut widgets.inactive, 0.16),
            (&mut widgets.hovered, 0.3),
            (&mut widgets.active, 0.42),
            (&mut widgets.open, 0.3),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) =
                (lifted(share), lifted(share), CornerRadius::ZERO);
            (widget.fg_stroke.color, widget.bg_stroke.color) =
                (color(palette::TEXT), if share == 0.0 { color(palette::LINE) } else { CYAN });
        }
    });
}

/// For the characters that egui's own fonts lack.
fn fallback(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    let glyph = Font::Body.glyph(request.cluster.chars().next()?, request.font_size_px);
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

/// A name from a level file, as it is shown.
pub(super) fn spoken(name: &str) -> String {
    name.replace('_', " ")
}

/// A button that shows a picture above a line of text. The picture is the caller's to paint.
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
    let text = egui::WidgetText::from(label).into_galley(
        ui,
        Some(egui::TextWrapMode::Truncate),
        size.x - 4.0,
        style,
    );
    let top = rect.max.y - text.size().y - 3.0;
    ui.painter().galley(
        egui::pos2(rect.center().x - text.size().x / 2.0, top),
        text,
        visuals.text_color(),
    );
    (response, rect.with_max_y(top + 1.0).shrink(4.0))
}

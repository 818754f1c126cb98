//! The medals and the daily streak on the title screen.

use super::widgets::panel;
use crate::gfx::{Sprite, Text, Theme};
use crate::language::tr;
use crate::menu::Ui;
use crate::shell::context::Context;
use crate::shell::medals::MedalCount;
use crate::{Rect, Vec2, vec2};

/// Under the demo.
const AREA: Rect = Rect { min: vec2(520.0, 612.0), max: vec2(1224.0, 680.0) };

pub(super) fn draw(ui: &mut Ui, medals: &[MedalCount], context: &Context) {
    let cells = medals.len() + usize::from(context.game.has_endless());
    if cells == 0 {
        return;
    }
    let size = AREA.size() / vec2(cells as f32, 1.0);
    let cell = |index: usize| Rect::new(AREA.min + Vec2::X * size.x * index as f32, size);
    panel(ui, AREA);
    for (index, count) in medals.iter().enumerate() {
        let value = format!("{}/{}", count.earned, count.offered);
        let icon = draw_figure(ui, cell(index), count.medal.name(), &value);
        count.medal.draw(icon, 44.0, count.earned > 0, ui.canvas);
    }
    if context.game.has_endless() {
        let streak = context.records.dailies().streak(context.today());
        let value = tr!("{count} days", count = streak);
        let icon = draw_figure(ui, cell(cells - 1), tr("Daily streak"), &value);
        draw_calendar(ui, icon, context);
    }
}

/// Returns the place for its icon.
fn draw_figure(ui: &mut Ui, cell: Rect, caption: &str, value: &str) -> Vec2 {
    const WIDTH: f32 = 160.0;
    const ICON_WIDTH: f32 = 52.0;
    let left = cell.center() - vec2(WIDTH / 2.0, 0.0);
    let dim = ui.canvas.theme().dim;
    let caption = Text::new(caption, left + vec2(ICON_WIDTH, -14.0), 17.0);
    ui.canvas.text(caption.fit(WIDTH - ICON_WIDTH).color(dim));
    let value = Text::new(value, left + vec2(ICON_WIDTH, 12.0), 22.0);
    ui.canvas.text(value.display().fit(WIDTH - ICON_WIDTH));
    left + vec2(22.0, 0.0)
}

/// Today's leaf of a calendar, which is lit once the day's challenge has been played.
fn draw_calendar(ui: &mut Ui, center: Vec2, context: &Context) {
    let Theme { good, dim, .. } = *ui.canvas.theme();
    let today = context.today();
    let color = if context.records.dailies().best(today).is_some() { good } else { dim };
    let leaf = Rect::centered(center, vec2(36.0, 38.0));
    ui.canvas.draw(Sprite::rect(leaf).rounded(5.0).outline(2.0).tint(color));
    ui.canvas.draw(Sprite::rect(Rect::new(leaf.min, vec2(36.0, 10.0))).rounded(4.0).tint(color));
    let day = Text::new(today.day(), center + vec2(0.0, 4.0), 17.0);
    ui.canvas.text(day.display().centered().color(color));
}

//! How to play: the rules in brief beside each player's controls as they are bound, then the legend.

use super::navigation::Go;
use super::widgets::{back_button, heading, pager, panel};
use crate::gfx::{Text, Theme};
use crate::input::Binding;
use crate::menu::Ui;
use crate::shell::context::Context;
use crate::shell::seats::device_name;
use crate::shell::settings::Scheme;
use crate::{Legend, Rect, vec2};

const COLUMNS: usize = 3;
const PER_PAGE: usize = COLUMNS * 6;

const RULES_AREA: Rect = Rect { min: vec2(72.0, 116.0), max: vec2(592.0, 636.0) };
const CONTROLS_AREA: Rect = Rect { min: vec2(604.0, 116.0), max: vec2(1208.0, 636.0) };

/// A line of the table of controls.
struct Row {
    name: String,
    keys: String,
}

impl Row {
    fn new(name: &str, keys: &str) -> Self {
        Self { name: name.to_owned(), keys: keys.to_owned() }
    }
}

pub(in crate::shell) struct Help {
    /// A table for each person who plays. Each has a page.
    controls: Vec<Vec<Row>>,
    legend: Vec<Legend>,
    page: usize,
}

impl Help {
    pub(super) fn new(context: &Context) -> Self {
        let schemes = context.seats.schemes();
        let mut controls = Vec::new();
        for &scheme in &schemes {
            let mut rows = control_rows(context, scheme);
            if schemes.len() > 1 {
                let player = format!("Player {}", scheme.player + 1);
                rows.insert(0, Row::new(&player, device_name(scheme.device)));
            }
            controls.push(rows);
        }
        Self { controls, legend: context.view.legend(), page: 0 }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Go> {
        heading(ui, "How to play");
        if let Some(rows) = self.controls.get(self.page) {
            draw_rules(ui, context);
            draw_controls(ui, rows);
        } else {
            self.draw_legend(ui, context, self.page - self.controls.len());
        }
        pager(ui, &mut self.page, self.controls.len() + self.legend.len().div_ceil(PER_PAGE));
        back_button(ui).then_some(Go::Back)
    }

    fn draw_legend(&self, ui: &mut Ui, context: &Context, page: usize) {
        let accent = ui.canvas.theme().accent;
        for (index, entry) in self.legend.iter().skip(page * PER_PAGE).take(PER_PAGE).enumerate() {
            let column = (index % COLUMNS) as f32;
            let row = (index / COLUMNS) as f32;
            let corner = vec2(72.0 + 382.0 * column, 116.0 + 88.0 * row);
            panel(ui, Rect::new(corner, vec2(372.0, 80.0)));
            entry.draw(&context.view, Rect::new(corner + 10.0, vec2(64.0, 60.0)), ui.canvas);
            let name = Text::new(&entry.name, corner + vec2(88.0, 18.0), 16.0);
            ui.canvas.text(name.display().fit(274.0).color(accent));
            ui.canvas.text(Text::new(&entry.text, corner + vec2(88.0, 42.0), 15.0).wrap(276.0));
        }
    }
}

fn control_rows(context: &Context, scheme: Scheme) -> Vec<Row> {
    let controls = context.settings.scheme_controls(context.game, scheme);
    let mut rows = Vec::new();
    for &action in context.game.actions() {
        let names: Vec<_> = controls.bindings(action).iter().map(Binding::to_string).collect();
        if !names.is_empty() {
            rows.push(Row::new(action.name(), &names.join(", ")));
        }
    }
    rows.push(Row::new("pause", "Escape, Middle click, Pad Start"));
    rows.push(Row::new("full screen", "F11, Alt+Enter"));
    rows.push(Row::new("hitboxes", "F3"));
    rows
}

fn draw_rules(ui: &mut Ui, context: &Context) {
    panel(ui, RULES_AREA);
    let rules = Text::new(context.game.help(), RULES_AREA.min + vec2(28.0, 40.0), 20.0);
    ui.canvas.text(rules.wrap(RULES_AREA.size().x - 56.0));
}

fn draw_controls(ui: &mut Ui, rows: &[Row]) {
    let Theme { accent, .. } = *ui.canvas.theme();
    panel(ui, CONTROLS_AREA);
    let row_height = (470.0 / rows.len() as f32).min(52.0);
    let mut at = CONTROLS_AREA.min + vec2(28.0, 40.0);
    for row in rows {
        ui.canvas.text(Text::new(&row.name, at, 17.0).display().fit(140.0).color(accent));
        ui.canvas.text(Text::new(&row.keys, at + vec2(156.0, 0.0), 19.0).fit(400.0));
        at.y += row_height;
    }
}

//! How to play: the rules in brief and the controls as they are bound, then the legend.

use std::fmt;

use super::{Go, back, heading, pager};
use crate::gfx::{Sprite, Text, palette};
use crate::menu::Ui;
use crate::shell::Context;
use crate::{Legend, Rect, vec2};

const COLUMNS: usize = 3;
const PER_PAGE: usize = COLUMNS * 6;

const ALWAYS: [(&str, &str); 3] = [
    ("pause", "Escape, Middle click, Pad Start"),
    ("full screen", "F11, Alt+Enter"),
    ("hitboxes", "F3"),
];

pub(in crate::shell) struct Help {
    legend: Vec<Legend>,
    page: usize,
}

impl Help {
    pub(super) fn new(context: &Context) -> Self {
        Self { legend: context.view.legend(), page: 0 }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Go> {
        heading(ui, "How to play");
        match self.page {
            0 => rules_and_controls(ui, context),
            page => self.legend_page(ui, context, page - 1),
        }
        pager(ui, &mut self.page, 1 + self.legend.len().div_ceil(PER_PAGE));
        back(ui)
    }

    fn legend_page(&self, ui: &mut Ui, context: &Context, page: usize) {
        for (index, entry) in self.legend.iter().skip(page * PER_PAGE).take(PER_PAGE).enumerate() {
            let corner = vec2(
                72.0 + 382.0 * (index % COLUMNS) as f32,
                116.0 + 88.0 * (index / COLUMNS) as f32,
            );
            ui.canvas.draw(
                Sprite::rect(Rect::new(corner, vec2(372.0, 80.0)))
                    .rounded(8.0)
                    .tint(palette::PANEL),
            );
            entry.draw(&context.view, Rect::new(corner + 10.0, vec2(64.0, 60.0)), ui.canvas);
            ui.canvas.text(
                Text::new(&entry.name, corner + vec2(88.0, 18.0), 16.0)
                    .display()
                    .fit(274.0)
                    .color(palette::CYAN),
            );
            ui.canvas.text(Text::new(&entry.text, corner + vec2(88.0, 42.0), 15.0).wrap(276.0));
        }
    }
}

fn rules_and_controls(ui: &mut Ui, context: &Context) {
    let (rules, controls) = (
        Rect::new(vec2(72.0, 116.0), vec2(520.0, 520.0)),
        Rect::new(vec2(604.0, 116.0), vec2(604.0, 520.0)),
    );
    for area in [rules, controls] {
        ui.canvas.draw(Sprite::rect(area).rounded(8.0).tint(palette::PANEL));
    }
    ui.canvas.text(
        Text::new(context.game.help(), rules.min + vec2(28.0, 40.0), 20.0)
            .wrap(rules.size().x - 56.0),
    );

    let height = (470.0 / (context.game.actions().len() + ALWAYS.len()) as f32).min(52.0);
    let mut at = controls.min + vec2(28.0, 40.0);
    let mut row = |name: &str, keys: &dyn fmt::Display| {
        ui.canvas.text(Text::new(name, at, 17.0).display().fit(140.0).color(palette::CYAN));
        ui.canvas.text(Text::new(keys, at + vec2(156.0, 0.0), 19.0).fit(400.0));
        at.y += height;
    };
    for &action in context.game.actions() {
        let bindings = context.controls.bindings(action).iter().enumerate();
        let keys = fmt::from_fn(|out| {
            bindings.clone().try_for_each(|(index, binding)| {
                write!(out, "{}{binding}", if index == 0 { "" } else { ", " })
            })
        });
        row(action.name(), &keys);
    }
    ALWAYS.iter().for_each(|(name, keys)| row(name, keys));
}

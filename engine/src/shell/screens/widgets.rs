//! The parts that several screens have.

use std::fmt::Display;

use crate::gfx::{Color, Sprite, Text, Theme};
use crate::input::Binding;
use crate::language::tr;
use crate::level::Choice;
use crate::menu::{Column, PAGE, Ui};
use crate::play::KeyCap;
use crate::shell::settings::DEFAULT_NAME;
use crate::sim::{Difficulty, Skill};
use crate::{Rect, Vec2, vec2};

/// The height of a row on a small screen, where there is room for it. It is 42 points on most phones.
pub(super) const FINGER_ROW_HEIGHT: f32 = 78.0;

/// So many rows, as high as they can be in an area.
pub(super) fn rows_for_fingers(area: Rect, rows: usize) -> Column {
    const GAP: f32 = 6.0;
    let height = (area.size().y / rows as f32 - GAP).min(FINGER_ROW_HEIGHT);
    Column::new(Rect::new(area.min, area.size().with_y(height)))
}

/// Dims what is behind the screen, and draws its title.
pub(super) fn heading(ui: &mut Ui, title: impl Display) {
    heading_within(ui, title, PAGE.size().x);
}

/// The same, made smaller if it would be wider.
pub(super) fn heading_within(ui: &mut Ui, title: impl Display, width: f32) {
    const SIZE: f32 = 44.0;
    let at = vec2(PAGE.center().x, 62.0);
    let needed = ui.canvas.measure(Text::new(&title, at, SIZE).display()).x;
    let accent = ui.canvas.theme().accent;
    shade(ui, 0.55);
    ui.title(title, at, SIZE * (width / needed).min(1.0), accent);
}

pub(super) fn is_dark(theme: &Theme) -> bool {
    theme.strong_text() == Color::WHITE
}

/// Fades what is behind the screen. A light theme lets only a third as much through, since its dark
/// text is hard to read on any but the palest colours.
pub(super) fn shade(ui: &mut Ui, share: f32) {
    let share = if is_dark(ui.canvas.theme()) { share } else { 1.0 - (1.0 - share) / 3.0 };
    ui.shade(share);
}

pub(super) fn panel(ui: &mut Ui, area: Rect) {
    let color = ui.canvas.theme().panel;
    ui.canvas.draw(Sprite::rect(area).rounded(8.0).tint(color));
}

/// Lays out a card for each side of a match, in a row whose middle is at `y`, and draws a word
/// between each two.
pub(super) fn side_cards(
    ui: &mut Ui,
    sides: usize,
    y: f32,
    size: Vec2,
    between: &str,
) -> impl Iterator<Item = Rect> + use<> {
    const GAP: f32 = 88.0;
    let middle_side = (sides as f32 - 1.0) / 2.0;
    let center = move |side: f32| vec2(PAGE.center().x + (side - middle_side) * (size.x + GAP), y);
    let dim = ui.canvas.theme().dim;
    for side in 1..sides {
        let word = Text::new(between, center(side as f32 - 0.5), size.y * 0.42);
        ui.canvas.text(word.display().centered().color(dim));
    }
    (0..sides).map(move |side| Rect::centered(center(side as f32), size))
}

/// A plate in a player's colour.
pub(super) fn side_card(ui: &mut Ui, area: Rect, color: Color) {
    let panel = ui.canvas.theme().panel;
    let plate = Sprite::rect(area).rounded(8.0);
    ui.canvas.draw(plate.tint(panel.mix(color, 0.08)));
    ui.canvas.draw(plate.outline(2.0).tint(color));
}

pub(super) fn key_cap(ui: &mut Ui, binding: Binding, center: Vec2, height: f32) {
    let cap = KeyCap::new(binding);
    let left = center - Vec2::X * cap.width(height, ui.canvas) / 2.0;
    cap.draw(left, height, ui.canvas);
}

/// A remark in small print, just above the footer.
pub(super) fn footnote(ui: &mut Ui, words: impl Display) {
    let dim = ui.canvas.theme().dim;
    let size = if ui.is_small() { 21.0 } else { 16.0 };
    let text = Text::new(words, vec2(PAGE.center().x, 632.0), size);
    ui.canvas.text(text.centered().fit(1136.0).color(dim));
}

/// One of five places for buttons along the bottom.
pub(super) fn footer(place: usize) -> Rect {
    Rect::new(vec2(72.0 + 230.0 * place as f32, 654.0), vec2(216.0, 42.0))
}

/// That place and the next, as one.
pub(super) fn wide_footer(place: usize) -> Rect {
    footer(place).union(footer(place + 1))
}

/// Returns whether the player wants to go back, by this button or otherwise.
pub(super) fn back_button(ui: &mut Ui) -> bool {
    ui.button(footer(0), tr("Back")) || ui.wants_back()
}

/// Turns pages by a stepper in the footer, or by the wheel and the like. Returns whether it did.
pub(super) fn pager(ui: &mut Ui, page: &mut usize, pages: usize) -> bool {
    let mut step = 0;
    if pages > 1 {
        step = ui.stepper(wide_footer(3), tr("Page"), format_args!("{} / {pages}", *page + 1));
        step += ui.pages_turned();
    }
    *page = cycled(*page, step, pages);
    step != 0
}

/// The index that is so many steps further in a list whose end leads to its start.
pub(super) fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}

pub(super) fn difficulty_stepper(ui: &mut Ui, area: Rect, difficulty: Difficulty) -> Difficulty {
    let step = ui.stepper(area, tr("Difficulty"), tr(difficulty.name()));
    Difficulty::ALL[cycled(difficulty as usize, step, Difficulty::ALL.len())]
}

/// Returns the number of the loop that is chosen.
pub(super) fn loop_stepper(ui: &mut Ui, area: Rect, loop_number: u32, last_loop: u32) -> u32 {
    let step = ui.stepper(area, tr("Loop"), loop_number);
    1 + cycled(loop_number as usize - 1, step, last_loop as usize) as u32
}

/// "1 player" or "3 players".
pub(super) fn count_of_players(count: usize) -> String {
    tr!("{count} players", count)
}

/// A player's name, which is translated if they have not chosen one.
pub(super) fn shown_name(name: &str) -> &str {
    if name == DEFAULT_NAME { tr("Player") } else { name }
}

pub(super) fn bot_name(skill: Skill) -> &'static str {
    match skill {
        Skill::Novice => tr("Novice bot"),
        Skill::Average => tr("Average bot"),
        Skill::Expert | Skill::Best => tr("Expert bot"),
    }
}

//! The options: the game's own, and then those of every game. Each is saved as soon as it changes.
//!
//! Only the option itself is written, so that another running copy's changes to the others stay.

use super::navigation::{Destination, Go};
use super::widgets::{FINGER_ROW_HEIGHT, back_button, cycled, footnote, heading, pager};
use crate::language::{self, tr};
use crate::level::{Allowed, Declaration, Value};
use crate::menu::{Column, Ui};
use crate::shell::context::Context;
use crate::shell::settings::{Percent, SENSITIVITY, SPEED, Settings, VOLUME};
use crate::system::page;
use crate::{Rect, vec2};

/// So many rows fit at the usual height, and so many at a lower one.
const USUAL_ROWS: usize = 9;
const PER_PAGE: usize = 12;

/// A number goes through its range in at most this many steps.
const MAX_STEPS: f64 = 25.0;

/// A count goes by ones, unless its range is wider than this.
const WIDEST_RANGE_BY_ONES: u32 = 50;

#[derive(Clone, Copy)]
enum Row {
    Own(&'static Declaration),
    Music,
    Effects,
    Fullscreen,
    Vsync,
    MouseSensitivity,
    GameSpeed,
    Shake,
    Flashes,
    Controls,
    Hints,
    Language,
    OpenAllLevels,
}

pub(in crate::shell) struct Options {
    rows: Vec<Row>,
    page: usize,
}

impl Options {
    pub(super) fn new(context: &Context) -> Self {
        let mut rows = Vec::new();
        for option in context.config.options {
            if option.allowed.fits_a_menu() {
                rows.push(Row::Own(option));
            }
        }
        rows.extend([Row::Music, Row::Effects, Row::Fullscreen]);
        // A browser always waits for the screen.
        if !page::is_present() {
            rows.push(Row::Vsync);
        }
        if context.hides_pointer() {
            rows.push(Row::MouseSensitivity);
        }
        rows.extend([Row::GameSpeed, Row::Shake, Row::Flashes]);
        if !context.game.actions().is_empty() {
            rows.extend([Row::Controls, Row::Hints]);
        }
        rows.push(Row::Language);
        if context.config.has_levels {
            rows.push(Row::OpenAllLevels);
        }
        Self { rows, page: 0 }
    }

    /// `focus` is the number of the item that has the focus.
    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context, focus: usize) -> Option<Go> {
        heading(ui, tr("Options"));
        let mut areas = if self.rows.len() <= USUAL_ROWS {
            Column::centered(132.0, 640.0)
        } else {
            Column::new(Rect::new(vec2(320.0, 112.0), vec2(640.0, 36.0)))
        };
        let shown = self.shown_rows();
        let mut go = None;
        for (index, &row) in shown.iter().enumerate() {
            let area = if ui.is_small() { area_for_fingers(index) } else { areas.row() };
            if let Some(destination) = show_row(ui, area, row, context) {
                go = Some(Go::To(destination));
            }
        }
        match shown.get(focus) {
            Some(Row::Own(option)) => footnote(ui, tr(option.help)),
            Some(Row::GameSpeed) if context.config.has_score => {
                footnote(ui, tr("Below 100%, a game is ranked apart and earns no medal for par."));
            }
            Some(Row::Hints) => {
                footnote(ui, tr("Each goes once you have learned it. Off and on brings all back."))
            }
            Some(Row::OpenAllLevels) => {
                footnote(ui, tr("Otherwise a level with a boss is hidden until you reach it."));
            }
            _ => {}
        }
        let is_on_pager = focus > shown.len();
        if back_button(ui) {
            go = Some(Go::Back);
        }
        if pager(ui, &mut self.page, self.rows.len().div_ceil(PER_PAGE)) {
            // The pager comes after the rows, whose number may have changed, and "Back".
            ui.set_focus(if is_on_pager { self.shown_rows().len() + 1 } else { 0 });
        }
        go
    }

    fn shown_rows(&self) -> &[Row] {
        self.rows.chunks(PER_PAGE).nth(self.page).unwrap_or_default()
    }
}

/// In two columns, each from the top down.
fn area_for_fingers(index: usize) -> Rect {
    const PER_COLUMN: usize = PER_PAGE / 2;
    let size = vec2(604.0, FINGER_ROW_HEIGHT);
    let cell = vec2((index / PER_COLUMN) as f32, (index % PER_COLUMN) as f32);
    Rect::new(vec2(32.0, 104.0) + cell * (size + vec2(8.0, 6.0)), size)
}

/// Returns the screen that the row opens, if it was chosen.
fn show_row(ui: &mut Ui, area: Rect, row: Row, context: &mut Context) -> Option<Destination> {
    let uses_touch = context.uses_touch();
    let settings = &mut context.settings;
    let mut now = settings.preferences();
    match row {
        Row::Own(option) => {
            if show_own_option(ui, area, option, settings) {
                context.read_own_options();
            }
        }
        Row::Music => {
            if ui.slider(area, tr("Music"), &mut now.volumes.music, VOLUME) {
                settings.change(move |file| file.music_volume = Some(Percent(now.volumes.music)));
            }
        }
        Row::Effects => {
            if ui.slider(area, tr("Effects"), &mut now.volumes.effects, VOLUME) {
                let volume = Percent(now.volumes.effects);
                settings.change(move |file| file.effects_volume = Some(volume));
            }
        }
        Row::Fullscreen => {
            if ui.toggle(area, tr("Full screen"), &mut now.fullscreen) {
                settings.change_shared(move |file| file.fullscreen = now.fullscreen);
            }
        }
        Row::Vsync => {
            if ui.toggle(area, tr("Vsync"), &mut now.vsync) {
                settings.change_shared(move |file| file.vsync = now.vsync);
            }
        }
        Row::MouseSensitivity => {
            let label = if uses_touch { tr("Drag sensitivity") } else { tr("Mouse sensitivity") };
            if ui.slider(area, label, &mut now.mouse_sensitivity, SENSITIVITY) {
                let sensitivity = Percent(now.mouse_sensitivity);
                settings.change(move |file| file.mouse_sensitivity = Some(sensitivity));
            }
        }
        Row::GameSpeed => {
            if ui.slider(area, tr("Game speed"), &mut now.game_speed, SPEED) {
                settings.change(move |file| file.game_speed = Some(Percent(now.game_speed)));
            }
        }
        Row::Shake => {
            if ui.toggle(area, tr("Screen shake"), &mut now.shake) {
                settings.change(move |file| file.shake = Some(now.shake));
            }
        }
        Row::Flashes => {
            if ui.toggle(area, tr("Flashes"), &mut now.flashes) {
                settings.change(move |file| file.flashes = Some(now.flashes));
            }
        }
        Row::Hints => {
            let mut are_shown = settings.shows_hints();
            if ui.toggle(area, tr("Hints in play"), &mut are_shown) {
                settings.set_shows_hints(are_shown);
                if are_shown {
                    settings.reset_hints();
                }
            }
        }
        Row::Language => show_language(ui, area, settings),
        Row::OpenAllLevels => {
            if ui.toggle(area, tr("Open every level"), &mut now.opens_all_levels) {
                settings.change(move |file| file.open_all_levels = Some(now.opens_all_levels));
            }
        }
        Row::Controls => {
            return ui.button(area, tr("Keys and buttons")).then_some(Destination::Controls);
        }
    }
    None
}

/// Its label has the English word too, for whoever has switched to a language that they cannot read.
fn show_language(ui: &mut Ui, area: Rect, settings: &mut Settings) {
    let languages = language::available();
    let chosen = languages.iter().position(|language| Some(language.tag) == settings.language());
    let name = chosen.map_or(tr("As the system"), |index| &languages[index].name);
    let label = match tr("Language") {
        english @ "Language" => english.to_owned(),
        translated => format!("{translated} / Language"),
    };
    let step = ui.stepper(area, label, name);
    if step != 0 {
        // The system's comes after the last.
        let next = cycled(chosen.unwrap_or(languages.len()), step, languages.len() + 1);
        settings.set_language(languages.get(next).map(|language| language.tag));
    }
}

/// Returns whether it changed.
fn show_own_option(ui: &mut Ui, area: Rect, option: &Declaration, settings: &mut Settings) -> bool {
    let value = settings.own_option(option);
    let step = ui.stepper(area, tr(&label_of(option.name)), text_of(&value));
    if step != 0 {
        settings.set_own_option(option, &stepped(option.allowed, value, step));
    }
    step != 0
}

/// "card_backs" becomes "Card backs".
fn label_of(name: &str) -> String {
    let words = name.replace('_', " ");
    let mut letters = words.chars();
    let Some(first) = letters.next() else { return words };
    first.to_uppercase().chain(letters).collect()
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Flag(true) => tr("On").to_owned(),
        Value::Flag(false) => tr("Off").to_owned(),
        Value::Choice(name) => tr(&label_of(name)).to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// The next value up or down. Choices go round, and numbers stop at the ends of their range.
fn stepped(allowed: Allowed, value: Value, step: i32) -> Value {
    match (allowed, value) {
        (_, Value::Flag(flag)) => Value::Flag(!flag),
        (Allowed::Choice { options, .. }, Value::Choice(name)) => {
            let index = options.iter().position(|option| *option == name).unwrap_or(0);
            Value::Choice(options[cycled(index, step, options.len())])
        }
        (Allowed::Count { min, max, .. }, Value::Number(count)) => {
            let range = max - min;
            let stride = if range > WIDEST_RANGE_BY_ONES { stride_for(range.into()) } else { 1.0 };
            Value::Number(next_multiple(count, stride, step).clamp(min.into(), max.into()))
        }
        (Allowed::Number { min, max, .. }, Value::Number(number)) => {
            Value::Number(next_multiple(number, stride_for(max - min), step).clamp(min, max))
        }
        (_, value) => value,
    }
}

/// The least of 0.001, 0.002, 0.005, 0.01 and so on that covers a range in [`MAX_STEPS`].
fn stride_for(range: f64) -> f64 {
    let mut thousandths = 1.0;
    for _ in 0..15 {
        for factor in [1.0, 2.0, 5.0] {
            let stride = factor * thousandths / 1000.0;
            if stride * MAX_STEPS >= range {
                return stride;
            }
        }
        thousandths *= 10.0;
    }
    // The range has no end.
    1.0
}

/// It is rounded to thousandths, so that 0.1 and 0.2 make 0.3.
fn next_multiple(number: f64, stride: f64, step: i32) -> f64 {
    let strides = (number / stride * 1000.0).round() / 1000.0;
    let next = if step > 0 { strides.floor() + 1.0 } else { strides.ceil() - 1.0 };
    (next * stride * 1000.0).round() / 1000.0
}

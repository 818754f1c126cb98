//! Before a new game: the choice of difficulty and loop, and the warning that it ends a saved one.

use super::navigation::{Destination, Go};
use super::widgets::{back_button, footnote, heading, loop_stepper, wide_footer};
use crate::gfx::{Color, Text, Theme};
use crate::language::tr;
use crate::level::Choice;
use crate::menu::{Column, Ui};
use crate::shell::checkpoint::Checkpoint;
use crate::shell::context::Context;
use crate::sim::Difficulty;
use crate::{Rect, Vec2, vec2};

const BUTTON_SIZE: Vec2 = vec2(560.0, 104.0);
const FIRST_BUTTON_Y: f32 = 250.0;

/// Opens this screen, or starts at once if there is nothing to ask.
pub(super) fn begin(checkpoint: Checkpoint, context: &mut Context) -> Go {
    let has_choice =
        context.config.has_difficulty || context.has_earned_second_loop(&checkpoint.identity);
    if has_choice || checkpoint.rival(context).is_some() {
        Go::To(Destination::NewGame(Box::new(checkpoint)))
    } else {
        start(checkpoint, context)
    }
}

fn start(mut checkpoint: Checkpoint, context: &mut Context) -> Go {
    // A game is continued from the start of a level, so one with no levels has nothing to save.
    if context.config.has_levels {
        checkpoint.replace_rivals(context);
    }
    Go::start(checkpoint)
}

pub(super) fn show(ui: &mut Ui, context: &mut Context, checkpoint: &mut Checkpoint) -> Option<Go> {
    heading(ui, checkpoint.pack.shown_title());
    let chosen = if context.config.has_difficulty {
        let is_scored = context.config.has_score;
        choose_difficulty(ui, context, checkpoint, FIRST_BUTTON_Y, is_scored)
    } else {
        confirm(ui, context, checkpoint, tr("New game"))
    };
    if back_button(ui) {
        return Some(Go::Back);
    }
    if context.has_earned_second_loop(&checkpoint.identity) {
        choose_loop(ui, context, checkpoint);
    }
    Some(start(chosen?, context))
}

fn choose_loop(ui: &mut Ui, context: &Context, checkpoint: &mut Checkpoint) {
    let before = checkpoint.setup.loop_number;
    let loop_number = loop_stepper(ui, wide_footer(3), before, context.config.last_loop);
    if loop_number != before {
        *checkpoint = checkpoint.begun_in_loop(loop_number);
    }
    if loop_number > 1 && context.config.has_score {
        footnote(ui, tr("A game that begins in the second loop is ranked apart."));
    }
}

/// A button for each, with the middle of the first at `y`.
pub(super) fn choose_difficulty(
    ui: &mut Ui,
    context: &mut Context,
    checkpoint: &Checkpoint,
    y: f32,
    is_scored: bool,
) -> Option<Checkpoint> {
    if ui.is_new() {
        ui.set_focus(checkpoint.setup.difficulty as usize);
    }
    let Theme { good, highlight, danger, .. } = *ui.canvas.theme();
    let mut rows = Column::new(Rect::centered(vec2(640.0, y), BUTTON_SIZE));
    let mut chosen = None;
    for &difficulty in Difficulty::ALL {
        let checkpoint = checkpoint.at(difficulty);
        let button = StartButton {
            label: tr(difficulty.name()),
            color: difficulty.pick(good, highlight, danger),
            description: difficulty.pick(
                tr("A gentler pace, and more help."),
                tr("The game as it was designed."),
                if is_scored {
                    tr("Faster and fiercer, for more points.")
                } else {
                    tr("Faster and fiercer.")
                },
            ),
        };
        if button.show(ui, rows.row(), &checkpoint, context) {
            context.settings.change(move |file| file.difficulty = Some(difficulty));
            chosen = Some(checkpoint);
        }
    }
    chosen
}

pub(super) fn confirm(
    ui: &mut Ui,
    context: &Context,
    checkpoint: &Checkpoint,
    label: &'static str,
) -> Option<Checkpoint> {
    let button = StartButton { label, color: ui.canvas.theme().accent, description: "" };
    let area = Rect::centered(vec2(640.0, 360.0), BUTTON_SIZE);
    button.show(ui, area, checkpoint, context).then(|| checkpoint.clone())
}

struct StartButton {
    label: &'static str,
    color: Color,
    /// A warning takes its place if the game would end a saved one.
    description: &'static str,
}

impl StartButton {
    fn show(&self, ui: &mut Ui, area: Rect, checkpoint: &Checkpoint, context: &Context) -> bool {
        let is_chosen = ui.item(area).is_chosen;
        let label = Text::new(self.label, area.center() - vec2(0.0, 18.0), 32.0);
        ui.canvas.text(label.display().centered().color(self.color));
        let below = area.center() + vec2(0.0, 22.0);
        if let Some(rival) = checkpoint.rival(context) {
            let warning =
                tr!("Ends your saved game at level {number}.", number = rival.level_number());
            let highlight = ui.canvas.theme().highlight;
            ui.canvas.text(Text::new(warning, below, 19.0).centered().color(highlight));
        } else {
            ui.canvas.text(Text::new(self.description, below, 19.0).centered());
        }
        is_chosen
    }
}

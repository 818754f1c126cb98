//! The chart of a whole pack's difficulty, in a window of its own.

use egui::{Align2, Color32, Rangef, Rect, RichText, Sense, TextStyle, Ui, pos2, vec2};
use tama_engine::gfx::one_line;
use tama_engine::language::tr;

use super::comparison::{Measure, team_words};
use super::theme;
use super::wording::{explained, level_title};
use crate::model::{RUNS_PER_LEVEL, Survey, Surveyed};
use crate::workspace::{Command, Workspace};

/// These are in the window's points.
const USUAL_WIDTH: f32 = 620.0;
const TOP_MARGIN: f32 = 44.0;
const NAME_WIDTH: f32 = 64.0;
const COLUMN_WIDTHS: Rangef = Rangef { min: 18.0, max: 96.0 };
const ROW_HEIGHT: f32 = 66.0;
const TEXT_HEIGHT: f32 = 15.0;
/// A narrower column has no room for its numbers.
const NUMBER_WIDTH: f32 = 30.0;

const POLL_SECONDS: f32 = 0.03;

/// What is known of the pack as it is now.
struct Pack {
    /// The place of the level that is being edited.
    shown: Option<usize>,
    /// For each level of the chart, whether it has been edited since.
    is_changed: Vec<bool>,
}

pub(super) fn show(ui: &Ui, workspace: &mut Workspace, commands: &mut Vec<Command>) {
    let Some(session) = &mut workspace.session else { return };
    let open_folder = workspace.folder.as_ref().map(|folder| &folder.path);
    session.survey.take_if(|survey| Some(&survey.folder) != open_folder);
    if !session.shows_survey {
        return;
    }
    let (Some(survey), Some(folder)) = (&mut session.survey, &mut workspace.folder) else { return };
    let shown = &session.document;
    survey.advance(folder, shown, &workspace.games);
    if survey.is_running {
        ui.ctx().request_repaint_after_secs(POLL_SECONDS);
    }

    let cards = folder.cards(shown);
    let mut pack = Pack { shown: None, is_changed: vec![false; survey.levels.len()] };
    for (place, &card) in cards.iter().enumerate() {
        let Some(document) = folder.document_of(card, shown) else { continue };
        if document.id() == shown.id() {
            pack.shown = Some(place);
        }
        if let Some(surveyed) = survey.levels.get(place) {
            pack.is_changed[place] = surveyed.level.as_deref() != Some(document.level());
        }
    }

    let mut clicked = None;
    let room = ui.ctx().content_rect();
    egui::Window::new(RichText::new(tr("The pack's difficulty")).size(14.0))
        .id(egui::Id::unique("difficulty"))
        .collapsible(false)
        .resizable([true, false])
        .default_width(USUAL_WIDTH.min(room.width() - 40.0))
        .pivot(Align2::CENTER_TOP)
        .default_pos(room.center_top() + vec2(0.0, TOP_MARGIN))
        .show(ui.ctx(), |ui| {
            ui.horizontal_wrapped(|ui| {
                if ui.button(tr("Close")).clicked() {
                    survey.cancel();
                    session.shows_survey = false;
                }
                show_header(ui, survey, commands);
            });
            clicked = show_chart(ui, survey, &pack);
            let legend = tr("Click a level to open it. A white line is its result before; a gold \
                          number, a level edited since.");
            ui.label(RichText::new(legend).small().color(theme::DIM));
        });
    if let Some(&card) = clicked.and_then(|place| cards.get(place)) {
        workspace.show_in_pack(card);
        ui.ctx().request_repaint();
    }
}

fn show_header(ui: &mut Ui, survey: &mut Survey, commands: &mut Vec<Command>) {
    if survey.is_running {
        if ui.button(tr("Cancel")).clicked() {
            survey.cancel();
        }
        ui.label(tr!(
            "Level {number} of {total}:",
            number = survey.levels.len().max(1),
            total = survey.total
        ));
    } else {
        let help = tr("Play the levels that have changed since.");
        if ui.button(tr("Chart again")).on_hover_text(help).clicked() {
            commands.push(Command::ChartPack);
        }
    }
    let words = tr!(
        "{runs} runs of each level {team}",
        runs = RUNS_PER_LEVEL,
        team = team_words(survey.team)
    );
    ui.label(RichText::new(words).color(theme::DIM));
}

/// Returns the place of the level that was clicked.
fn show_chart(ui: &mut Ui, survey: &Survey, pack: &Pack) -> Option<usize> {
    let height = Measure::ALL.len() as f32 * ROW_HEIGHT + TEXT_HEIGHT + 4.0;
    let font = TextStyle::Small.resolve(ui.style());
    let mut clicked = None;
    ui.horizontal_top(|ui| {
        let (names, _) = ui.allocate_exact_size(vec2(NAME_WIDTH, height), Sense::hover());
        for (row, measure) in Measure::ALL.into_iter().enumerate() {
            let at = pos2(names.min.x, baseline(names, row));
            ui.painter().text(
                at,
                Align2::LEFT_BOTTOM,
                measure.name(),
                font.clone(),
                color(measure),
            );
        }
        let room = ui.available_width();
        let width = COLUMN_WIDTHS.clamp(room / survey.total.max(1) as f32).floor();
        let highest = Measure::ALL.map(|measure| highest(survey, measure));
        egui::ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
            let size = vec2(width * survey.total as f32, height);
            let (chart, _) = ui.allocate_exact_size(size, Sense::hover());
            for place in 0..survey.total {
                let corner = chart.min + vec2(place as f32 * width, 0.0);
                let area = Rect::from_min_size(corner, vec2(width, height));
                let column = Column { area, place, surveyed: survey.levels.get(place), highest };
                if ui.is_rect_visible(area) && column.show(ui, pack) {
                    clicked = Some(place);
                }
            }
        });
    });
    clicked
}

fn baseline(area: Rect, row: usize) -> f32 {
    area.min.y + (row + 1) as f32 * ROW_HEIGHT
}

fn color(measure: Measure) -> Color32 {
    match measure {
        Measure::Won => theme::MINT,
        Measure::LivesLost => theme::ROSE,
        Measure::Time => theme::CYAN,
    }
}

/// The amount that fills a row.
fn highest(survey: &Survey, measure: Measure) -> u32 {
    let least = match measure {
        Measure::Won => 100,
        Measure::LivesLost | Measure::Time => 10,
    };
    let summaries = survey.levels.iter().flat_map(|level| [level.summary, level.before]).flatten();
    summaries.filter_map(|summary| measure.of(summary)).fold(least, u32::max)
}

/// One level's bars.
struct Column<'a> {
    area: Rect,
    place: usize,
    /// `None` until its turn has come.
    surveyed: Option<&'a Surveyed>,
    /// By row.
    highest: [u32; 3],
}

impl Column<'_> {
    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, pack: &Pack) -> bool {
        let response =
            ui.interact(self.area, ui.scope_id().with(("level", self.place)), Sense::click());
        let is_changed = pack.is_changed.get(self.place) == Some(&true);
        let words = self.words(is_changed);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &words));
        if response.hovered() {
            ui.painter().rect_filled(self.area, 0.0, ui.visuals().widgets.hovered.bg_fill);
        } else if pack.shown == Some(self.place) {
            ui.painter().rect_filled(self.area, 0.0, ui.visuals().widgets.inactive.bg_fill);
        }
        for (row, measure) in Measure::ALL.into_iter().enumerate() {
            self.paint_bar(ui, row, measure);
        }
        let font = TextStyle::Small.resolve(ui.style());
        let color = if is_changed { theme::GOLD } else { ui.visuals().text_color() };
        ui.painter().text(
            self.area.center_bottom(),
            Align2::CENTER_BOTTOM,
            self.place + 1,
            font,
            color,
        );
        response.on_hover_text_at_pointer(words).clicked()
    }

    fn paint_bar(&self, ui: &Ui, row: usize, measure: Measure) {
        let painter = ui.painter();
        let baseline = baseline(self.area, row);
        painter.hline(self.area.x_range(), baseline + 0.5, (1.0, theme::DIM));
        let Some(surveyed) = self.surveyed else { return };
        let Some(summary) = surveyed.summary else { return };
        let top_for = |amount: Option<u32>| {
            let share = amount.unwrap_or(0) as f32 / self.highest[row] as f32;
            baseline - share * (ROW_HEIGHT - TEXT_HEIGHT - 4.0)
        };

        let across = self.area.x_range().shrink(self.area.width() * 0.15);
        let mut top = top_for(measure.of(summary));
        painter.rect_filled(Rect::from_x_y_ranges(across, top..=baseline), 0.0, color(measure));
        if let Some(before) = surveyed.before.and_then(|before| measure.of(before)) {
            let y = top_for(Some(before));
            painter.hline(across.expand(2.0), y, (2.0, Color32::WHITE));
            top = top.min(y);
        }
        if self.area.width() >= NUMBER_WIDTH {
            let font = TextStyle::Small.resolve(ui.style());
            let text = measure.text(measure.of(summary));
            let at = pos2(across.center(), top - 1.0);
            painter.text(at, Align2::CENTER_BOTTOM, text, font, ui.visuals().text_color());
        }
    }

    fn words(&self, is_changed: bool) -> String {
        let number = self.place + 1;
        let Some(surveyed) = self.surveyed else {
            return tr!("Level {number} is not played yet", number);
        };
        let Some(level) = &surveyed.level else { return tr!("Level {number} has errors", number) };
        let title = one_line(level_title(level), 40);
        let mut lines = vec![tr!("Level {number} · {title}", number, title)];
        if let Some(summary) = surveyed.summary {
            for measure in Measure::ALL {
                let name = measure.name();
                let now = measure.text(measure.of(summary));
                lines.push(match surveyed.before.map(|before| measure.text(measure.of(before))) {
                    Some(before) => tr!("{name}: {now} (before: {before})", name, now, before),
                    None => explained(name, &now),
                });
            }
        }
        if is_changed {
            lines.push(tr("It has been edited since.").to_owned());
        }
        lines.join("\n")
    }
}

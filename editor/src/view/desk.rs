//! One open level, and how it is being looked at.

use std::sync::Arc;

use egui::{RichText, Ui};
use tama_engine::level::Warning;
use tama_engine::sim::{Outcome, Skill};
use tama_engine::{TICK_SECONDS, Vec2};

use super::commands::Command;
use super::report::{Heat, minutes};
use super::value::Input;
use super::{Paint, theme};
use crate::model::{Document, DocumentId, Pointer, Tool, Toolbox, Trial};
use crate::playtest::Playtest;

const NOTICE_SECONDS: f64 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Piece,
    Level,
    Bot,
}

pub(crate) struct Shows {
    pub grid: bool,
    pub hitboxes: bool,
}

/// The point of the level that is in the middle, and the window's points to a pixel of the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lens {
    pub center: Vec2,
    pub zoom: f32,
}

/// Why an edit did not do all that was meant. It shows over the field for a while.
struct Notice {
    text: String,
    shown_at: Option<f64>,
}

pub(crate) struct Desk {
    pub document: Document,
    pub tools: Toolbox,
    pub playtest: Option<Playtest>,
    pub shows: Shows,
    pub(super) tab: Tab,
    pub(super) input: Option<Input>,
    notice: Option<Notice>,
    /// When and where a question was last clicked on.
    pub(super) answered: Option<(f64, egui::Pos2)>,
    /// The name of the game that the tools are for.
    tools_of: &'static str,
    /// `None` fits the field to the window, whatever size that takes.
    pub(super) lens: Option<Lens>,
    /// As the last frame had it.
    pub(super) seen_through: Lens,
    pub(super) pointer: Option<Pointer>,
    pub(super) warnings: Vec<Warning>,
    /// The bodies at tick 0, while they are shown.
    pub(super) hitboxes: Option<Vec<tama_engine::collision::Shape>>,
    /// The places that several of the shown pieces share, and how many do.
    pub(super) stacks: Vec<(Vec2, usize)>,
    /// The document, the revision and the wave that those three are of.
    checked: Option<(DocumentId, u64, Option<u32>)>,
    pub(super) trial: Option<Trial>,
    pub(super) skill: Skill,
    pub(super) heat: Heat,
    plays: u64,
}

impl Desk {
    pub(super) fn new(document: Document) -> Self {
        Self {
            tools: Toolbox::new(document.game()),
            tools_of: document.game().name(),
            document,
            input: None,
            notice: None,
            answered: None,
            playtest: None,
            shows: Shows { grid: true, hitboxes: false },
            tab: Tab::Piece,
            lens: None,
            seen_through: Lens { center: Vec2::ZERO, zoom: 1.0 },
            pointer: None,
            warnings: Vec::new(),
            hitboxes: None,
            stacks: Vec::new(),
            checked: None,
            trial: None,
            skill: Skill::Average,
            heat: Heat::LivesLost,
            plays: 0,
        }
    }

    /// Shows another document with the same tools, and returns the one that was shown.
    pub(super) fn show(&mut self, document: Document) -> Document {
        self.end_edits();
        self.lens = None;
        self.tools.wave = None;
        let before = std::mem::replace(&mut self.document, document);
        self.forget_the_level();
        before
    }

    /// Drops what was made from the level that the document no longer has.
    pub(super) fn forget_the_level(&mut self) {
        self.trial = None;
        self.playtest = None;
        self.warnings.clear();
        self.checked = None;
        self.fit_tools_to_the_game();
    }

    /// A reload can change the game, and so can undoing one.
    pub(super) fn fit_tools_to_the_game(&mut self) {
        let game = self.document.game();
        if std::mem::replace(&mut self.tools_of, game.name()) != game.name() {
            self.tools = Toolbox::new(game);
            self.trial = None;
        }
    }

    /// Ends whatever is being typed or dragged.
    pub(super) fn end_edits(&mut self) {
        self.end_typing();
        self.tools.release(&mut self.document);
    }

    pub(super) fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, shown_at: None });
    }

    /// At the top of an area.
    pub(super) fn show_notice(&mut self, ui: &Ui, area: egui::Rect) {
        if let Some(text) = self.document.take_notice() {
            self.tell(text);
        }
        let now = ui.input(|input| input.time);
        self.notice.take_if(|notice| now - *notice.shown_at.get_or_insert(now) > NOTICE_SECONDS);
        let Some(notice) = &self.notice else { return };
        let frame = egui::Frame::popup(ui.style()).inner_margin(10).stroke((1.0, theme::GOLD));
        egui::Area::new(egui::Id::unique(("notice", &notice.text)))
            .pivot(egui::Align2::CENTER_TOP)
            .fixed_pos(area.center_top() + egui::vec2(0.0, 8.0))
            .default_width((area.width() - 40.0).max(200.0))
            .interactable(false)
            .show(ui.ctx(), |ui| {
                frame.show(ui, |ui| ui.label(RichText::new(&notice.text).color(theme::GOLD)));
            });
    }

    /// Ends an edit in the inspector once it is let go of, and checks the level if it has changed.
    pub(super) fn settle(&mut self, ui: &Ui) {
        self.end_typing_if_hidden();
        if self.tools.is_dragging() || ui.ctx().egui_is_using_pointer() || self.input.is_some() {
            return;
        }
        self.document.end_gesture();
        let state = Some((self.document.id(), self.document.revision(), self.tools.wave));
        if std::mem::replace(&mut self.checked, state) != state {
            (self.warnings, self.hitboxes) =
                (self.document.game().warnings(self.document.level()), None);
            self.stacks = self.document.draft().stacks(|piece| self.tools.is_shown(piece));
            ui.ctx().request_repaint();
        }
    }

    /// The level from the wave that is shown on.
    pub(super) fn level_to_play(&self) -> tama_engine::level::Level {
        let mut level = self.document.level().clone();
        level.pieces_mut().retain(|piece| {
            self.tools.wave_of(piece).is_none_or(|own| Some(own) >= self.tools.wave)
        });
        level
    }

    pub(super) fn play(&mut self) {
        self.end_edits();
        self.plays += 1;
        self.playtest =
            Some(Playtest::new(self.document.game(), Arc::new(self.level_to_play()), self.plays));
    }

    pub(super) fn show_playtest(&mut self, ui: &mut Ui) {
        let Some(playtest) = &mut self.playtest else { return };
        let (mut stops, mut restarts) = (false, false);
        let playing = self
            .tools
            .wave
            .map_or("Playing".to_owned(), |wave| format!("Playing from wave {wave}"));
        egui::Panel::bottom("playing").show(ui, |ui| {
            ui.horizontal(|ui| {
                stops = ui.add(egui::Button::new("Back to editing").shortcut_text("F5")).clicked();
                let (outcome, mut tick) = (
                    playtest.stage.simulation().tally().outcome(),
                    playtest.stage.simulation().clock().ticks(),
                );
                let Some(replay) = &mut playtest.replay else {
                    restarts = ui.button("Restart").clicked();
                    let (words, color) = match outcome {
                        None => (playing.as_str(), theme::DIM),
                        Some(Outcome::Won) => ("Won", theme::MINT),
                        Some(Outcome::Lost) => ("Lost", theme::ROSE),
                    };
                    ui.label(
                        RichText::new(format!("{words}  {}", minutes(tick as f32 * TICK_SECONDS)))
                            .color(color),
                    );
                    return;
                };
                replay.is_paused ^= ui
                    .input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Space));
                replay.is_paused ^= ui
                    .add_sized(
                        [64.0, 22.0],
                        egui::Button::new(if replay.is_paused { "Play" } else { "Pause" }),
                    )
                    .clicked();
                let [now, whole] =
                    [tick, replay.ticks].map(|ticks| minutes(ticks as f32 * TICK_SECONDS));
                let label = ui.monospace(format!("Run {}  {now} / {whole}", playtest.seed + 1));
                ui.spacing_mut().slider_width = ui.available_width() - 8.0;
                let timeline = ui
                    .add(
                        egui::Slider::new(&mut tick, 0..=replay.ticks)
                            .show_value(false)
                            .trailing_fill(true),
                    )
                    .labelled_by(label.id);
                replay.is_paused |= timeline.dragged();
                if timeline.changed() {
                    playtest.seek(tick);
                }
            });
        });
        egui::CentralPanel::no_frame().show(ui, |ui| Paint::Stage.at(ui, ui.max_rect()));
        if stops {
            self.playtest = None;
        } else if restarts {
            self.play();
        }
    }

    pub(super) fn show_side(&mut self, ui: &mut Ui, chosen: &mut Vec<Command>) {
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            for (tab, name) in
                [(Tab::Piece, "Piece"), (Tab::Level, "Level"), (Tab::Bot, "Bot report")]
            {
                ui.selectable_value(&mut self.tab, tab, name);
            }
        });
        ui.separator();
        if !self.warnings.is_empty() {
            let height = (44.0 + 42.0 * self.warnings.len() as f32)
                .min(190.0)
                .min(ui.available_height() * 0.4);
            egui::Panel::bottom("warnings")
                .frame(egui::Frame::NONE)
                .exact_size(height)
                .show(ui, |ui| self.show_warnings(ui));
        }
        egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Piece => self.show_pieces(ui),
            Tab::Level => self.show_level(ui),
            Tab::Bot => self.show_report(ui, chosen),
        });
    }

    fn show_warnings(&mut self, ui: &mut Ui) {
        const MAX_LISTED: usize = 100;
        theme::caption(ui, &format!("Warnings: {}", self.warnings.len()));
        let mut clicked = None;
        egui::ScrollArea::vertical().id_salt("warnings").auto_shrink(false).show(ui, |ui| {
            for warning in self.warnings.iter().take(MAX_LISTED) {
                let entry = egui::Button::new(RichText::new(&warning.message).color(theme::GOLD))
                    .wrap()
                    .frame_when_inactive(false);
                if ui.add(entry).on_hover_text(format!("To mend it, {}.", warning.cure)).clicked() {
                    clicked = warning.piece;
                }
            }
        });
        if let Some((index, piece)) = clicked
            .and_then(|index| Some((index, self.document.level().pieces().get(index)?.clone())))
        {
            self.document.edit(|draft| draft.select(|other, _, _| other == index));
            (self.tools.tool, self.tab) = (Tool::Select, Tab::Piece);
            self.tools.wave = self.tools.wave.and(self.tools.wave_of(&piece).or(self.tools.wave));
            if self.lens.is_some() || !self.document.level().field().contains(piece.center()) {
                self.lens = Some(Lens { center: piece.center(), ..self.seen_through });
            }
        }
    }
}

//! The questions that the editor asks, and the choice of a file.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use egui::{RichText, Ui};
use tama_engine::gfx::one_line;

use super::files::Next;
use super::{Workspace, theme};
use crate::model::{Document, slug};

/// Where there is no system dialog, it answers "nothing" at once, just as Cancel does later.
const SECONDS_TO_CANCEL: f64 = 0.7;

/// What a path is wanted for.
pub(super) enum Errand {
    Open,
    OpenFolder,
    SaveAs { then: Option<Next> },
    Export,
}

impl Errand {
    fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open a level or a set",
            Self::OpenFolder => "Open a folder",
            Self::SaveAs { .. } => "Save the level as",
            Self::Export => "Export as PNG",
        }
    }

    pub(super) fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::OpenFolder => None,
            Self::SaveAs { .. } => Some("toml"),
            Self::Export => Some("png"),
        }
    }
}

pub(super) struct PathQuestion {
    errand: Errand,
    folder: PathBuf,
    typed: String,
    /// The system's dialog, while it is open.
    system: Option<Receiver<Option<PathBuf>>>,
    opened_at: Option<f64>,
}

pub(super) enum Dialog {
    Unsaved(Next),
    ChangedOutside { then: Option<Next> },
    Path(PathQuestion),
    Replace(Errand, PathBuf),
    Error { title: &'static str, text: String },
}

impl Dialog {
    pub(super) fn error(title: &'static str, error: impl Display) -> Self {
        Self::Error { title, text: error.to_string() }
    }
}

/// Shows a question, and returns the index of the answer once there is one. Enter gives the first,
/// and Esc the last.
pub(super) fn ask(
    ui: &Ui,
    title: &str,
    answers: &[&str],
    body: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let frame = egui::Frame::popup(ui.style()).inner_margin(18);
    let modal =
        egui::Modal::new(egui::Id::unique(("question", title))).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(fitting(ui, 520.0));
            ui.heading(title);
            ui.add_space(4.0);
            body(ui);
            ui.add_space(10.0);
            let button = |ui: &mut Ui, index: usize| {
                ui.add(
                    egui::Button::new(answers[index])
                        .selected(index == 0)
                        .min_size(egui::vec2(90.0, 28.0)),
                )
                .clicked()
            };
            ui.horizontal(|ui| {
                (0..answers.len())
                    .fold(None, |chosen, index| chosen.or(button(ui, index).then_some(index)))
            })
            .inner
        });
    // A key that is still held from the question before must not answer this one.
    let key = |wanted| {
        let is_it = |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
        ui.input_mut(|input| {
            input.events.iter().any(is_it) && input.consume_key(egui::Modifiers::NONE, wanted)
        })
    };
    modal
        .inner
        .or_else(|| key(egui::Key::Enter).then_some(0))
        .or_else(|| key(egui::Key::Escape).then_some(answers.len() - 1))
}

/// The width, or as much of it as the window has.
fn fitting(ui: &Ui, width: f32) -> f32 {
    width.min(ui.ctx().content_rect().width() - 48.0).max(100.0)
}

fn unsaved_words(unsaved: &[&Document]) -> String {
    const MAX_NAMED: usize = 5;
    let names: Vec<_> = unsaved.iter().take(MAX_NAMED).map(|own| own.file_name()).collect();
    let names = names.join(", ");
    match unsaved.len() {
        1 => format!("{names} has changes that are not saved."),
        count if count <= MAX_NAMED => {
            format!("{count} levels have changes that are not saved: {names}.")
        }
        count => format!("{count} levels have changes that are not saved, among them {names}."),
    }
}

pub(super) fn words(text: impl Into<String>) -> impl FnOnce(&mut Ui) {
    |ui: &mut Ui| _ = ui.label(text.into())
}

impl Workspace {
    pub(super) fn ask_for_path(&mut self, errand: Errand) {
        let desk = self.desk.as_ref();
        let near = desk
            .and_then(|desk| desk.document.path()?.parent())
            .or(self.folder.as_ref().map(|folder| &*folder.path))
            .map(PathBuf::from);
        let folder = near
            .or_else(|| desk.map(|desk| self.own_levels(desk.document.game())))
            .unwrap_or_else(|| self.data_folder.clone());
        // The system's dialog fails in a folder that does not exist.
        let folder =
            std::fs::create_dir_all(&folder).map_or_else(|_| std::env::temp_dir(), |()| folder);
        let stem = desk.and_then(|desk| desk.document.path()?.file_stem()).map_or_else(
            || slug(desk.map_or("", |desk| desk.document.level().name())).into(),
            |stem| stem.to_string_lossy(),
        );
        let name = errand.extension().map(|extension| format!("{stem}.{extension}"));

        let system = self.uses_system_dialogs.then(|| {
            let (sender, answer) = channel();
            let (dialog, name, wants_folder) = (
                rfd::FileDialog::new().set_title(errand.title()).set_directory(&folder),
                name.clone(),
                matches!(errand, Errand::OpenFolder),
            );
            let show = move || {
                _ = sender.send(match name {
                    Some(name) => dialog.set_file_name(name).save_file(),
                    None if wants_folder => dialog.pick_folder(),
                    None => dialog.pick_file(),
                });
            };
            // macOS shows a dialog only from the main thread. Elsewhere the window stays alive behind it.
            if cfg!(target_os = "macos") {
                show()
            } else {
                _ = std::thread::spawn(show)
            }
            answer
        });
        self.dialog = Some(Dialog::Path(PathQuestion {
            errand,
            folder,
            typed: String::new(),
            system,
            opened_at: None,
        }));
    }

    pub(super) fn show_dialog(&mut self, ui: &Ui) {
        let name = self.desk.as_ref().map(|desk| desk.document.file_name()).unwrap_or_default();
        let Some(dialog) = self.dialog.take() else { return self.offer_recovery(ui) };
        let answer = match &dialog {
            Dialog::Path(_) => None,
            Dialog::Unsaved(_) => ask(
                ui,
                "Save your changes?",
                &["Save", "Don't save", "Cancel"],
                words(unsaved_words(&self.unsaved())),
            ),
            Dialog::Replace(_, path) => ask(
                ui,
                "Replace the file?",
                &["Replace", "Cancel"],
                words(format!("{} exists already.", one_line(&path.to_string_lossy(), 300))),
            ),
            Dialog::ChangedOutside { .. } => {
                let answers = ["Save mine as…", "Overwrite theirs", "Reload theirs", "Cancel"];
                ask(
                    ui,
                    "Another program has changed the file",
                    &answers,
                    words(format!("{name} now differs from the level here.")),
                )
            }
            Dialog::Error { title, text } => ask(ui, title, &["OK"], |ui| {
                ui.set_width(fitting(ui, 760.0));
                egui::ScrollArea::both()
                    .max_height((ui.ctx().content_rect().height() - 150.0).min(380.0))
                    .show(ui, |ui| {
                        ui.add(egui::Label::new(RichText::new(text).monospace()).extend())
                    });
            }),
        };
        match (dialog, answer) {
            (Dialog::Path(question), _) => self.show_path_question(ui, question),
            (dialog, None) => self.dialog = Some(dialog),
            (Dialog::Unsaved(next), Some(0)) => self.save_the_rest(next),
            (Dialog::Unsaved(next), Some(1)) => self.proceed(next),
            (Dialog::Replace(errand, path), Some(0)) => self.use_path(errand, path, true),
            (Dialog::ChangedOutside { then }, Some(0)) => {
                self.ask_for_path(Errand::SaveAs { then })
            }
            (Dialog::ChangedOutside { then }, Some(1)) => {
                let path = self
                    .desk
                    .as_ref()
                    .and_then(|desk| desk.document.path())
                    .map(PathBuf::from)
                    .unwrap_or_default();
                self.save_as(path, then);
            }
            (Dialog::ChangedOutside { then }, Some(2)) => {
                self.reload();
                // "Save all" goes on. Closing does not, so that the reload can be seen and undone.
                if let Some(stay @ Next::Stay(_)) = then.filter(|_| self.dialog.is_none()) {
                    self.save_the_rest(stay);
                }
            }
            _ => {}
        }
        if answer.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn show_path_question(&mut self, ui: &Ui, mut question: PathQuestion) {
        let now = ui.input(|input| input.time);
        let (is_new, age) =
            (question.opened_at.is_none(), now - *question.opened_at.get_or_insert(now));
        match question.system.as_ref().map(Receiver::try_recv) {
            Some(Ok(Some(path))) => return self.use_path(question.errand, path, true),
            Some(Ok(None)) if age > SECONDS_TO_CANCEL && question.typed.is_empty() => return,
            Some(Err(std::sync::mpsc::TryRecvError::Empty)) => {
                ui.ctx().request_repaint_after_secs(0.1)
            }
            _ => question.system = None,
        }
        let answer = ask(ui, question.errand.title(), &["OK", "Cancel"], |ui| {
            let label = ui.label(if question.system.is_some() {
                "Choose in the file dialog, or type a path"
            } else {
                "Type a path"
            });
            let field = ui
                .add(
                    egui::TextEdit::singleline(&mut question.typed)
                        .char_limit(4096)
                        .desired_width(f32::INFINITY),
                )
                .labelled_by(label.id);
            if is_new || !field.has_focus() && !ui.input(|input| input.pointer.any_down()) {
                field.request_focus();
            }
            ui.label(
                RichText::new(format!("A bare name is in {}", question.folder.display()))
                    .color(theme::DIM),
            );
        });
        // As a file manager copies it, or as a shell would read it.
        let typed = question.typed.trim().trim_matches('"');
        let in_home =
            typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        match answer {
            Some(0) if !typed.is_empty() => self.use_path(
                question.errand,
                in_home.unwrap_or_else(|| question.folder.join(typed)),
                false,
            ),
            Some(1) => {}
            _ => self.dialog = Some(Dialog::Path(question)),
        }
    }
}

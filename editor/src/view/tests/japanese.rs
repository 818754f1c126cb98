//! Every panel, menu and dialog in Japanese: no text is still English, and none is cut.

use std::collections::BTreeSet;

use egui::epaint::{ClippedShape, TextShape};
use egui::{Rect, Shape};
use tama_engine::language::{self, tr, tr_in};
use tama_engine::level::Allowed;
use tama_engine::{Cartridge, DVec2};

use super::*;
use crate::model::{Draft, Tool};
use crate::view::tool_bar::{TOOLS, tool_help};
use crate::view::wording::skill_name;
use crate::workspace::{Command, Dialog, LeftTab, PackCommand, PathPurpose, Tab, TimeCommand};

const SIZES: [[f32; 2]; 2] = [[1280.0, 720.0], [800.0, 600.0]];

/// Keys, formats and names, which are the same in Japanese.
const KEPT_WORDS: &str = "Ctrl Cmd Shift Alt Option Space Esc Escape Delete Backspace Left Right \
    Down PageUp PageDown Comma Period PNG KiB MiB Tiled LDtk Tama UFO English Language";

/// The bot wins it at once.
const STAGE: &str = "format = 1\ngame = 'ufo'\nname = '面'\n\
    entities = [{ kind = 'turret', x = 320, y = 380, hits = 1, fire = 'none' }]\n";

/// A designer who notes what is wrong with each screen.
struct Proofreader {
    designer: Designer,
    faults: BTreeSet<String>,
}

impl Proofreader {
    fn new(size: [f32; 2]) -> Self {
        let mut designer = Designer::new();
        for game in &designer.harness.state().games {
            game.files().add_languages(game.name());
        }
        language::set("ja");
        designer.harness.set_size(size.into());
        designer.settle();
        Self { designer, faults: BTreeSet::new() }
    }

    fn workspace(&mut self) -> &mut Workspace {
        self.designer.harness.state_mut()
    }

    fn session(&mut self) -> &mut Session {
        self.workspace().session.as_mut().unwrap()
    }

    fn execute(&mut self, command: Command) -> &mut Self {
        let context = self.designer.harness.ctx.clone();
        assert!(self.workspace().is_enabled(command), "{command:?}");
        self.workspace().execute(command, &context);
        self
    }

    fn click(&mut self, label: &str) -> &mut Self {
        self.designer.settle().click(label);
        self
    }

    /// Reads the screen, and then all its tooltips and dropdowns.
    fn read(&mut self) -> &mut Self {
        self.designer.harness.run_steps(3);
        let screen = self.designer.harness.ctx.content_rect();
        for (text, clip) in self.texts() {
            let words = text.galley.text();
            let area = text.galley.rect.translate(text.pos.to_vec2());
            let room = clip.intersect(screen).expand(1.0);
            // What is below a list's edge can be scrolled to.
            let is_beside = area.min.x < room.min.x || area.max.x > room.max.x;
            let is_below = clip.contains_rect(screen) && !screen.contains_rect(area);
            let is_cut = is_beside || is_below || (text.galley.elided && !self.may_be_cut(words));
            if is_cut && !words.is_empty() {
                self.faults.insert(format!("cut at {}: {words}", screen.width()));
            }
        }
        self.note_english();
        self.show_everything(true);
        self.note_english();
        self.show_everything(false);
        self
    }

    fn read_dialog(&mut self) {
        assert!(self.read().workspace().dialog.take().is_some());
    }

    fn show_everything(&mut self, is_on: bool) {
        let harness = &mut self.designer.harness;
        harness.ctx.memory_mut(|memory| memory.set_everything_is_visible(is_on));
        egui::Popup::close_all(&harness.ctx);
        harness.run_steps(2);
    }

    /// Each with the area that it is clipped to.
    fn texts(&self) -> Vec<(TextShape, Rect)> {
        let mut texts = Vec::new();
        for ClippedShape { shape, clip_rect, .. } in &self.designer.harness.output().shapes {
            if let Shape::Text(text) = shape {
                texts.push((text.clone(), *clip_rect));
            }
        }
        texts
    }

    /// The status bar and the lists' summaries take what room there is, and have tooltips.
    fn may_be_cut(&self, words: &str) -> bool {
        let workspace = self.designer.harness.state();
        let Some(Session { tools, document, .. }) = &workspace.session else { return false };
        let mut summaries = document.level().pieces().iter().map(crate::model::summary_of);
        words == workspace.status
            || words == tool_help(tools.tool, tools)
            || words.contains('%')
            || summaries.any(|summary| !summary.is_empty() && words.ends_with(&summary))
    }

    fn note_english(&mut self) {
        for (text, _) in self.texts() {
            // The details of an error quote the file.
            let sections = &text.galley.job.sections;
            if sections.iter().all(|it| it.format.font_id.family == egui::FontFamily::Monospace) {
                continue;
            }
            let lines = text.galley.text().lines().filter(|line| has_english(line));
            self.faults.extend(lines.map(|line| format!("English: {line}")));
        }
    }

    #[track_caller]
    fn assert_no_faults(self) {
        assert!(self.faults.is_empty(), "{}", Vec::from_iter(self.faults).join("\n"));
    }
}

/// A path, an id, and what is quoted from a file are no words.
fn has_english(line: &str) -> bool {
    if line.starts_with(&crate::view::wording::key_in_file("")) {
        return false;
    }
    let unquoted = line.split('`').step_by(2);
    let tokens = unquoted.flat_map(|part| part.split(|sign: char| !sign.is_ascii_graphic()));
    let is_name = |token: &&str| token.trim_end_matches('.').contains(['/', '\\', '.', '#', '-']);
    let words = tokens.filter(|token| !is_name(token));
    let mut words = words.flat_map(|token| token.split(|sign: char| !sign.is_ascii_alphabetic()));
    words.any(|word| word.len() > 2 && !KEPT_WORDS.split_whitespace().any(|kept| kept == word))
}

#[test]
fn english_and_cut_texts_are_found() {
    let mut reader = Proofreader::new(SIZES[1]);
    reader.workspace().dialog = Some(Dialog::error("見出し", "Not translated"));
    reader.read_dialog();
    assert!(reader.faults.iter().any(|fault| fault.starts_with("English: Not translated")));

    reader.designer.open("a.toml", STAGE);
    reader.execute(Command::SelectAll).execute(Command::MakeStamp);
    reader.session().tools.stamps[0].name = "長".repeat(20);
    assert!(reader.read().faults.contains(&format!("cut at 800: {}", "長".repeat(20))));
}

#[test]
fn the_start_screen_the_menus_and_the_dialogs_are_japanese_and_fit() {
    for size in SIZES {
        let mut reader = Proofreader::new(size);
        reader.read().click(tr_in("menu", "Language")).read();
        reader.designer.open("a.toml", STAGE);
        reader.execute(Command::SelectAll).execute(Command::Duplicate);
        for menu in [tr("File"), tr("Edit"), tr("Arrange"), tr("Test"), tr_in("menu", "Help")] {
            reader.click(menu).read();
        }
        reader.click(tr("Edit")).click(tr("Change kind to")).read();
        reader.click(tr("Arrange")).click(tr("Repeat in a ring")).read();
        reader.click(tr("View")).click(tr_in("menu", "Language")).read();

        let new_pack = Command::Pack(PackCommand::New);
        for command in [Command::Help, Command::Open, Command::SaveAs, Command::Close, new_pack] {
            reader.execute(command);
            if let Some(Dialog::Pack(form)) = &mut reader.workspace().dialog {
                form.title = "束".to_owned();
            }
            reader.read_dialog();
        }
        let path = reader.designer.path("a.toml");
        for dialog in
            [Dialog::ChangedOutside { then: None }, Dialog::Replace(PathPurpose::Export, path)]
        {
            reader.workspace().dialog = Some(dialog);
            reader.read_dialog();
        }
        reader.workspace().paste("{ kind = 'block', x = 1, y = 1 }");
        reader.read_dialog();
        let archive = reader.designer.path("a.tama");
        reader.workspace().use_path(PathPurpose::ExportPack, archive, false);
        reader.read_dialog();

        let picture = reader.designer.path("a.png");
        let white = tama_engine::gfx::Color::WHITE;
        let image = tama_engine::gfx::Image::from_fn(tama_engine::uvec2(8, 8), |_| white);
        fs::write(&picture, image.to_png()).unwrap();
        reader.workspace().open_dropped(&picture);
        reader.read_dialog();
        reader.workspace().ask_to_import(&picture);
        reader.read_dialog();

        let folder = reader.designer.folder.path().to_owned();
        reader.workspace().may_close();
        let games = reader.workspace().games.clone();
        // Its work is offered only once it has gone.
        *reader.workspace() = Workspace::new(&[], &folder.join("other"));
        *reader.workspace() = Workspace::new(&games, &folder);
        assert!(reader.read().designer.sees(tr("Recover unsaved work?")));
        reader.assert_no_faults();
    }
}

/// The inspector for each kind, the page of each tool, and the other tabs.
fn read_panels_of(game: Cartridge) {
    let options: std::sync::Arc<[_]> = game.load().unwrap().options().into();
    for size in SIZES {
        let mut reader = Proofreader::new(size);
        let header = format!("format = 1\ngame = '{}'\nname = '面'\n", game.name());
        reader.designer.open("a.toml", &header);
        reader.session().options = Some(options.clone());
        reader.read();
        for kind in game.schema().kinds().iter().filter(|kind| !kind.is_phase()) {
            let piece = tama_engine::level::Piece::new(kind, DVec2::splat(200.0));
            reader.session().document.edit(Draft::remove_selected);
            reader.workspace().paste(&piece.to_string());
            reader.read();
            let mut properties = kind.properties();
            if properties.any(|it| it.is_course() && it.allowed != Allowed::Outline) {
                reader.execute(Command::Use(Tool::Path)).designer.settle().place(30.0, 30.0);
                reader.read().execute(Command::Use(Tool::Select));
            }
        }
        reader.execute(Command::MakeStamp).session().left_tab = LeftTab::List;
        for (tool, ..) in TOOLS.into_iter().filter(|(tool, ..)| tool.is_for(game)) {
            reader.execute(Command::Use(tool)).read();
        }
        reader.session().tab = Tab::Level;
        reader.execute(Command::Time(TimeCommand::StepOn)).read();
        reader.execute(Command::Play).read();
        reader.assert_no_faults();
    }
}

#[test]
fn the_breakers_panels_are_japanese_and_fit() {
    read_panels_of(tama_breaker::GAME);
}

#[test]
fn the_shooters_panels_are_japanese_and_fit() {
    read_panels_of(tama_ufo::GAME);
}

#[test]
fn a_pack_its_chart_and_the_report_are_japanese_and_fit() {
    for size in SIZES {
        let mut reader = Proofreader::new(size);
        let pack = reader.designer.path("束");
        fs::create_dir(&pack).unwrap();
        fs::write(pack.join("1.toml"), STAGE).unwrap();
        reader.workspace().open_dropped(&pack);
        reader.read().execute(Command::Pack(PackCommand::Describe)).read_dialog();
        reader.session().left_tab = LeftTab::Pack;
        for players in [1, 2] {
            reader.execute(Command::Players(players)).execute(Command::Report);
            while reader.session().trial.as_mut().unwrap().poll() {
                reader.designer.settle();
            }
        }
        reader.read();
        assert!(reader.designer.sees(skill_name(tama_engine::sim::Skill::Average)));
        reader.execute(Command::ChartPack);
        while reader.session().survey.as_ref().unwrap().is_running {
            reader.designer.settle();
        }
        reader.read().click(tr("Close"));

        let session = reader.session();
        let level = std::sync::Arc::new(session.document.level().clone());
        let run = crate::playtest::Playtest::of_run(tama_ufo::GAME, level, session.team, 0, 600);
        session.playtest = Some(run);
        reader.read();
        reader.assert_no_faults();
    }
}

#[test]
fn the_panels_for_tiles_are_japanese_and_fit() {
    const GAMES_OWN: &str = "caves = 洞窟\nback = 背景\nground = 地面\nplants = 植物\nearth = 土\n\
        rise = 上り\nfall = 下り\nrising-roof = 天井\nfalling-roof = 天井\nwater = 水\nrock = 岩\n\
        fern = シダ\ncoin = コイン\nsolid-from-every-side = 壁\na-slope = 坂\na-slope-overhead = 坂\n\
        for-swimming = 水\nfar-away = 遠景\nonly-for-show = 飾り\npick-it-up = 拾う";
    for size in SIZES {
        let mut reader = Proofreader::new(size);
        language::add("caves", "ja", GAMES_OWN);
        reader.workspace().games = vec![crate::tile_game::GAME];
        reader.execute(Command::New(0)).designer.settle().place(0.0, 0.0);
        reader.read().execute(Command::SelectAll).read();
        reader.assert_no_faults();
    }
}

//! The widgets, through egui_kittest, which also fails on any that has no accessible name.

mod japanese;

use std::fs;
use std::path::PathBuf;

use egui::{Event, Key, Modifiers, PointerButton, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tama_engine::level::{Level, Value, in_words};
use tempfile::TempDir;

use super::{apply_theme, show_window};
use crate::workspace::{Session, Workspace};

const LEVEL: &str = "format = 1\ngame = \"breaker\"\nname = \"ステージ\"\nentities = [\n  \
    { kind = \"block\", x = 100, y = 50 },\n  { kind = \"block\", x = 700, y = 50, hits = 3 },\n]\n";

struct Designer {
    harness: Harness<'static, Workspace>,
    folder: TempDir,
}

impl Designer {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let workspace = Workspace::new(&[tama_breaker::GAME, tama_ufo::GAME], folder.path());
        let builder = Harness::builder().with_size([1280.0, 760.0]).with_context_setup(apply_theme);
        Self { harness: builder.build_ui_state(show_window, workspace), folder }
    }

    fn editing(text: &str) -> Self {
        let mut designer = Self::new();
        designer.open("a.toml", text);
        designer
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn open(&mut self, file: &str, text: &str) {
        fs::write(self.path(file), text).unwrap();
        let path = self.path(file);
        self.harness.state_mut().open_dropped(&path);
        self.settle();
    }

    fn settle(&mut self) -> &mut Self {
        self.harness.run_steps(4);
        self
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        let is_it = |node: &egui_kittest::kittest::AccessKitNode| {
            node.role() != Role::Label
                && node.label().is_some_and(|own| {
                    format!("{own} ").starts_with(&format!("{} ", in_words(label))) || own == label
                })
        };
        self.harness.get_all_by(is_it).last().unwrap().click();
        self.settle()
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle()
    }

    fn enter(&mut self, text: &str) -> &mut Self {
        self.press(Modifiers::COMMAND, Key::A).harness.event(Event::Text(text.to_owned()));
        self.press(Modifiers::NONE, Key::Enter)
    }

    /// Clicks in the field, so far from its middle.
    fn place(&mut self, x: f32, y: f32) -> &mut Self {
        let pos = self.harness.get_by_label("Field").rect().center() + egui::vec2(x, y);
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            self.harness.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.settle()
    }

    fn sees(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    fn session(&self) -> &Session {
        self.harness.state().session.as_ref().unwrap()
    }

    fn level(&self) -> &Level {
        self.session().document.level()
    }
}

#[test]
fn the_start_screen_offers_new_levels_shipped_ones_and_recent_ones() {
    let mut designer = Designer::editing(LEVEL);
    designer.press(Modifiers::COMMAND, Key::W).click("UFO Shooter").place(5.0, 5.0);
    assert_eq!(
        designer.level().pieces()[0].to_string(),
        "{ kind = \"invader\", x = 340, y = 240 }"
    );
    designer
        .press(Modifiers::COMMAND, Key::Z)
        .press(Modifiers::COMMAND, Key::W)
        .click("First Wall");
    assert_eq!(designer.level().pieces().len(), 12);
    assert!(designer.session().document.path().is_none());
    assert_eq!(
        designer.press(Modifiers::COMMAND, Key::W).click("a.toml").level().name(),
        "ステージ"
    );
}

#[test]
fn the_palette_the_inspector_and_the_menus_edit_the_level() {
    let mut designer = Designer::editing(LEVEL);
    designer
        .click("healing")
        .place(5.0, 5.0)
        .click("Edit")
        .click("Select all")
        .click("hits")
        .enter("7");
    let hits = |designer: &Designer| {
        designer
            .level()
            .pieces()
            .iter()
            .map(|piece| piece.value("hits").unwrap().to_string())
            .collect::<String>()
    };
    assert_eq!(hits(&designer), "777");
    assert_eq!(hits(designer.click("Edit").click("Undo")), "133");
    designer.click("bonus").click("wide").click("Arrange").click("Align top");
    assert!(designer.level().pieces().iter().all(
        |piece| piece.center().y == 50.0 && piece.value("bonus") == Some(Value::Choice("wide"))
    ));
    designer.click("Level").click("backdrop").click("city").press(Modifiers::COMMAND, Key::S);
    assert!(designer.read("a.toml").ends_with("[settings]\nbackdrop = \"city\"\n"));
    assert!(!designer.sees("unsaved"));
}

#[test]
fn a_number_that_is_still_being_typed_is_saved_and_esc_only_closes_a_menu() {
    let mut designer = Designer::editing(LEVEL);
    designer.click("Level").click("ball speed").press(Modifiers::COMMAND, Key::A);
    designer.harness.event(Event::Text("280".into()));
    designer.settle().press(Modifiers::COMMAND, Key::S);
    assert!(designer.read("a.toml").contains("ball_speed = 280"));
    designer.press(Modifiers::COMMAND, Key::A).click("File").press(Modifiers::NONE, Key::Escape);
    assert!(designer.sees("2 selected"));
}

#[test]
fn a_name_can_come_from_an_input_method() {
    let mut designer = Designer::editing(LEVEL);
    designer.click("Level").click("author");
    designer
        .harness
        .event(Event::Ime(egui::ImeEvent::Preedit {
            text: "た".into(), active_range_chars: None
        }));
    designer.harness.event(Event::Ime(egui::ImeEvent::Commit("玉".into())));
    assert_eq!(designer.settle().level().author(), "玉");
}

#[test]
fn cut_and_paste_go_through_the_clipboard_as_text() {
    let mut designer = Designer::editing(LEVEL);
    designer.press(Modifiers::COMMAND, Key::A).harness.event(Event::Cut);
    designer.harness.step();
    let [egui::OutputCommand::CopyText(text)] =
        &designer.harness.output().platform_output.commands.clone()[..]
    else {
        panic!()
    };
    assert!(LEVEL.contains(text) && designer.level().pieces().is_empty());
    designer.harness.event(Event::Paste(text.clone()));
    assert_eq!(designer.settle().level().pieces().len(), 2);
    designer.harness.event(Event::Paste("a shopping list".into()));
    assert!(designer.settle().sees("That cannot be pasted"));
    designer.click("OK").harness.event(Event::Paste("{ kind = 'dart', x = 1, y = 1 }".into()));
    assert!(designer.settle().sees("pieces of UFO Shooter"));
}

#[test]
fn f5_plays_without_saving_and_returns_to_the_same_selection_and_history() {
    let mut designer = Designer::editing(LEVEL);
    designer.place(5.0, 5.0).press(Modifiers::COMMAND, Key::A).press(Modifiers::NONE, Key::F5);
    assert_eq!(designer.session().playtest.as_ref().unwrap().stage.level().pieces().len(), 3);
    assert!(designer.press(Modifiers::NONE, Key::F5).sees("3 pieces, 3 selected"));
    assert_eq!(designer.press(Modifiers::COMMAND, Key::Z).level().pieces().len(), 2);
    assert_eq!(designer.read("a.toml"), LEVEL);
}

#[test]
fn a_stage_plays_from_the_wave_that_is_shown() {
    let mut designer = Designer::new();
    designer
        .click("UFO Shooter")
        .place(5.0, -99.0)
        .click("Show")
        .click("Wave 2")
        .place(5.0, -99.0)
        .press(Modifiers::NONE, Key::F5);
    let played = designer.session().playtest.as_ref().unwrap().stage.level().pieces();
    assert!(played.len() == 1 && played[0].value("wave") == Some(Value::Number(2.0)));
}

#[test]
fn clicking_a_warning_selects_its_piece() {
    let mut designer = Designer::editing(LEVEL);
    designer.click("This block is outside the field.");
    assert!(
        designer.session().document.draft().selected().map(|piece| piece.center().x).eq([700.0])
    );
    assert!(!designer.click("x").enter("300").sees("outside the field"));
}

#[test]
fn the_report_tells_a_win_rate_or_unproven_and_a_run_can_be_watched() {
    for (x, verdict) in [("300", "% won"), ("700", "Unproven")] {
        let mut designer = Designer::editing(&LEVEL.replace("700", x));
        designer.press(Modifiers::NONE, Key::F6);
        while designer.sees("Cancel") {
            designer.settle();
        }
        assert!(designer.sees(verdict) && designer.sees(" of 50 runs"));
        assert!(designer.click("50").sees("Run 50"));
    }
}

#[test]
fn a_file_that_fails_to_load_shows_why_and_is_never_replaced() {
    let mut designer = Designer::editing(LEVEL);
    designer.open("bad.toml", "format = oops");
    assert!(designer.sees("In bad.toml, at line 1: ") && !designer.sees("bad.toml:1:10"));
    assert!(designer.click("Details").sees("bad.toml:1:10"));
    designer.click("OK").place(5.0, 5.0).press(Modifiers::COMMAND, Key::S);
    assert_eq!(designer.read("bad.toml"), "format = oops");
    assert_eq!(designer.read("a.toml").matches("block").count(), 3);
}

#[test]
fn a_typed_name_gets_its_extension_and_asks_before_it_replaces() {
    let mut designer = Designer::editing(LEVEL);
    fs::write(designer.path("v1.2.toml"), "theirs").unwrap();
    for (answer, expected) in [("Cancel", "theirs"), ("Replace", LEVEL)] {
        assert!(
            designer.click("File").click("Save as…").enter("v1.2").sees("v1.2.toml exists already")
        );
        assert_eq!(designer.click(answer).read("v1.2.toml"), expected);
    }
}

#[test]
fn closing_asks_first() {
    let mut designer = Designer::editing(LEVEL);
    assert!(!designer.place(5.0, 5.0).harness.state_mut().may_close());
    assert!(designer.settle().click("Cancel").harness.state().exit.is_none());
    assert!(
        designer.press(Modifiers::COMMAND, Key::Q).click("Save").harness.state().exit.is_some()
    );
    assert_eq!(designer.read("a.toml").matches("block").count(), 3);
}

#[test]
fn a_file_changed_outside_reloads_if_there_are_no_edits_and_otherwise_asks() {
    let mut designer = Designer::editing(LEVEL);
    fs::write(designer.path("a.toml"), LEVEL.replace("ステージ", "Theirs")).unwrap();
    assert_eq!(designer.settle().level().name(), "Theirs");
    designer.place(5.0, 5.0);
    fs::write(designer.path("a.toml"), LEVEL).unwrap();
    assert!(designer.settle().sees("Another program has changed the file"));
    designer.click("Cancel").press(Modifiers::COMMAND, Key::S);
    assert!(designer.sees("Another program has changed"));
    assert_eq!(designer.read("a.toml"), LEVEL);
    assert!(designer.click("Overwrite theirs").read("a.toml").contains("Theirs"));
}

#[test]
fn an_lbreakout_set_opens_as_a_new_pack_whose_levels_can_be_duplicated_and_moved() {
    let mut designer = Designer::new();
    let rows = "d.............\n".repeat(18);
    let set = ["One", "Two"]
        .map(|title| format!("Level:\n\n{title}\nBricks:\n{rows}Bonus:\n{rows}"))
        .concat();
    designer.open("Set", &set);
    designer.click("2 Two").click("Duplicate").click("Earlier").click("Earlier");
    assert!(["1 Two", "2 One", "3 Two"].iter().all(|card| designer.sees(card)));
    assert_eq!(
        designer.session().document.path(),
        Some(&*designer.path("breaker/levels/Set/001-two.toml"))
    );
    assert!(designer.click("Remove").sees("1 One") && !designer.sees("3 Two"));
    assert!(designer.read("breaker/levels/Set/removed/001-two.toml").contains("Two"));
    assert_eq!(designer.read("Set"), set);
}

#[test]
fn a_boss_is_built_from_its_outline() {
    let mut designer = Designer::editing("format = 1\ngame = 'ufo'\nname = ''\n");
    designer.click("Boss").place(0.0, -100.0).press(Modifiers::NONE, Key::S).place(-50.0, -100.0);
    designer.click("+ Part").click("+ Phase").click("Armoured");
    assert!(designer.sees("in phase 2, it is armoured and has no weak point"));
    designer.click("+ Weak point").click("+ Gun").click("Earlier");
    assert!(designer.session().warnings.is_empty());

    let level = designer.level();
    let kinds =
        |parts: &[usize]| Vec::from_iter(parts.iter().map(|&it| level.pieces()[it].kind().name()));
    assert_eq!(kinds(level.parts(0)), ["phase", "part", "phase"]);
    assert_eq!(kinds(level.parts(4)), ["gun", "weak_point", "gun"]);
    assert!(designer.session().document.draft().is_selected(5));

    designer.click("Outline: Phase 2").press(Modifiers::NONE, Key::Delete);
    assert_eq!(designer.level().pieces().len(), 4);
}

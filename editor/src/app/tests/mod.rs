//! The whole editor, driven by the events that a window sends. Widgets are found by their accessible
//! names, and clicked where they are drawn.

mod balance;
mod browser;
mod crowds;
mod icon;
mod importing;
mod intent;
mod keeping;
mod keys;
mod languages;
mod links;
mod own_art;
mod packs;
mod par;
mod paths;
mod players;
mod properties;
mod quick_hands;
mod scrolling;
mod sharing;
mod tiles;
mod time;
mod typing;

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use egui::accesskit::{Node, NodeId, Role};
use tama_engine::audio::Audio;
use tama_engine::input::{Event, Key, Modifiers, MouseButton};
use tama_engine::level::{Level, Value};
use tama_engine::{App, Cartridge, Flow, Host, Rect, Vec2, uvec2, vec2};
use tempfile::TempDir;

use super::Editor;
use crate::view::Paint;

const GAMES: [Cartridge; 5] = [
    tama_breaker::GAME,
    tama_ufo::GAME,
    crate::test_game::GAME,
    crate::tile_game::GAME,
    players::GAME,
];

const LEFT_BLOCK: Vec2 = vec2(100.0, 70.0);
const RIGHT_BLOCK: Vec2 = vec2(300.0, 70.0);
const EMPTY_CELL: Vec2 = vec2(340.0, 310.0);

fn level_text(name: &str, entities: &str) -> String {
    format!("format = 1\ngame = \"breaker\"\nname = \"{name}\"\nentities = [\n{entities}\n]\n")
}

fn two_blocks(name: &str) -> String {
    level_text(
        name,
        "  { kind = 'block', x = 100, y = 70 },\n  { kind = 'block', x = 300, y = 70 },",
    )
}

/// What is on the screen.
#[derive(Default)]
struct Screen {
    nodes: Vec<(NodeId, Node)>,
    /// The kinds of the pieces that are left for the game to draw.
    samples: Vec<&'static str>,
    clipboard: String,
}

struct Watcher(Arc<Mutex<Screen>>);

impl egui::Plugin for Watcher {
    fn debug_name(&self) -> &'static str {
        "watcher"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        let mut screen = self.0.lock().unwrap();
        if let Some(update) = &output.platform_output.accesskit_update {
            screen.nodes.clone_from(&update.nodes);
        }
        screen.samples = output.shapes.iter().filter_map(|it| sample_kind(&it.shape)).collect();
        for command in &output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                screen.clipboard.clone_from(text);
            }
        }
    }
}

fn sample_kind(shape: &egui::Shape) -> Option<&'static str> {
    let egui::Shape::Callback(callback) = shape else { return None };
    let Paint::Sample(piece) = callback.callback.downcast_ref()? else { return None };
    Some(piece.kind().name())
}

struct Designer {
    editor: Editor,
    host: Host,
    screen: Arc<Mutex<Screen>>,
    folder: Arc<TempDir>,
    has_left: bool,
    /// Events that are to come in one frame with the next ones.
    held_back: Vec<Event>,
    /// Every event so far.
    sent: Vec<Event>,
}

impl Designer {
    fn in_folder(folder: Arc<TempDir>) -> Self {
        let editor = Editor::new(&GAMES, &folder.path().join("data")).unwrap();
        let screen = Arc::default();
        editor.bridge.context.enable_accesskit();
        editor.bridge.context.add_plugin(Watcher(Arc::clone(&screen)));
        let host = Host::new(uvec2(1280, 760), Audio::silent());
        let mut designer = Self {
            editor,
            host,
            screen,
            folder,
            has_left: false,
            held_back: Vec::new(),
            sent: Vec::new(),
        };
        designer.send(&[]);
        designer
    }

    /// With these files written, and the first part of the first one's path open.
    fn with_files<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Self {
        let mut designer = Self::in_folder(Arc::new(tempfile::tempdir().unwrap()));
        for (file, bytes) in files {
            designer.write(file, bytes);
        }
        designer.drop_file(files[0].0.split('/').next().unwrap());
        designer
    }

    fn editing(text: &str) -> Self {
        Self::with_files(&[("a.toml", text)])
    }

    /// The editor ends with no chance to save, and another starts.
    fn crash(self) -> Self {
        let folder = Arc::clone(&self.folder);
        drop(self);
        Self::in_folder(folder)
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn files_in(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn frame(&mut self, events: &[Event], seconds: f32) {
        self.sent.extend_from_slice(events);
        let flow = self.host.step(&mut self.editor, events, seconds);
        self.has_left |= matches!(flow, Flow::Leave | Flow::Quit);
    }

    /// In one frame, and then it waits for the screen to settle.
    fn send(&mut self, events: &[Event]) -> &mut Self {
        let all = [&std::mem::take(&mut self.held_back), events].concat();
        self.frame(&all, 0.02);
        for _ in 0..3 {
            self.frame(&[], 0.02);
        }
        self
    }

    fn wait(&mut self, seconds: u32) -> &mut Self {
        for _ in 0..2 * seconds {
            self.frame(&[], 0.5);
        }
        self.send(&[])
    }

    fn drop_file(&mut self, file: &str) -> &mut Self {
        self.send(&[Event::Dropped(self.path(file))])
    }

    /// The window's close button.
    fn close(&mut self) -> &mut Self {
        self.has_left |= self.editor.may_close();
        self.send(&[])
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::default(), key, None)
    }

    fn ctrl(&mut self, key: Key) -> &mut Self {
        self.chord(CTRL, key, None)
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key, letter: Option<char>) -> &mut Self {
        let stroke = |down| Event::Key { key, letter, down, repeat: false };
        let none = Event::Modifiers(Modifiers::default());
        self.send(&[Event::Modifiers(modifiers), stroke(true), stroke(false), none])
    }

    fn paste(&mut self) -> &mut Self {
        let text = self.screen.lock().unwrap().clipboard.clone();
        self.ctrl(Key::V).send(&[Event::Paste(text)])
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(&text.chars().map(|letter| Event::Text(letter.into())).collect::<Vec<_>>())
    }

    /// Clicks a field of the inspector, and types over what it has.
    #[track_caller]
    fn type_into(&mut self, field: &str, text: &str) -> &mut Self {
        self.click(field).ctrl(Key::A).type_text(text)
    }

    fn click_pixel(&mut self, at: Vec2) -> &mut Self {
        let button = |down| Event::Mouse { button: MouseButton::Left, down };
        self.send(&[Event::PointerMoved(at), button(true), button(false)])
    }

    #[track_caller]
    fn click(&mut self, name: &str) -> &mut Self {
        let Some(area) = self.area_of(name) else { panic!("no {name:?} in:\n{}", self.words()) };
        self.click_pixel(area.center())
    }

    fn click_in_level(&mut self, at: Vec2) -> &mut Self {
        self.click_pixel(self.pixel_of(at))
    }

    /// Where a point of a level of the usual size is, while that fits the window.
    fn pixel_of(&self, at: Vec2) -> Vec2 {
        let field = self.area_of(tama_engine::language::tr("Field")).unwrap();
        let size = vec2(640.0, 480.0);
        let zoom = (((field.size() - 56.0) / size).min_element() * 20.0).floor() / 20.0;
        field.center() + (at - size / 2.0) * zoom
    }

    fn select(&mut self, at: Vec2) -> &mut Self {
        self.key(Key::S).click_in_level(at)
    }

    /// That of the widget with this name, or with this name and a shortcut. A label has a
    /// capital, and is found without it too.
    fn area_of(&self, name: &str) -> Option<Rect> {
        let screen = self.screen.lock().unwrap();
        let name_of = |node: &Node| {
            let label = screen.nodes.iter().find(|(id, _)| node.labelled_by().contains(id));
            node.label().or(label.and_then(|(_, label)| label.value())).unwrap_or("").to_owned()
        };
        let context = &self.editor.bridge.context;
        let dialog = context.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id));
        let is_in_dialog = |node: &Node| {
            let corner = node.bounds().map(|bounds| egui::pos2(bounds.x0 as f32, bounds.y0 as f32));
            dialog.zip(corner).is_some_and(|(dialog, corner)| dialog.contains(corner))
        };
        // A dialog's button may have the name of one behind it.
        let mut widgets: Vec<_> = screen.nodes.iter().map(|(_, node)| node).collect();
        widgets.sort_by_key(|node| !is_in_dialog(node));
        let mut widgets =
            widgets.into_iter().filter(|node| !matches!(node.role(), Role::Label | Role::TextRun));
        let exact = widgets.clone().find(|node| name_of(node) == name);
        let any_case = widgets.clone().find(|node| name_of(node).eq_ignore_ascii_case(name));
        let start = format!("{name} ").to_lowercase();
        let with_shortcut =
            || widgets.find(|node| name_of(node).to_lowercase().starts_with(&start));
        let bounds = exact.or(any_case).or_else(with_shortcut)?.bounds()?;
        let corner = |x: f64, y: f64| vec2(x as f32, y as f32);
        Some(Rect { min: corner(bounds.x0, bounds.y0), max: corner(bounds.x1, bounds.y1) })
    }

    fn words(&self) -> String {
        let screen = self.screen.lock().unwrap();
        let texts = screen.nodes.iter().filter_map(|(_, node)| node.label().or(node.value()));
        texts.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn assert_sees(&mut self, words: &str) -> &mut Self {
        assert!(self.words().contains(words), "no {words:?} in:\n{}", self.words());
        self
    }

    fn level(&self) -> &Level {
        self.editor.workspace.document().unwrap().level()
    }

    /// A number of each piece.
    fn numbers(&self, name: &str) -> Vec<f64> {
        let number =
            |value| if let Some(Value::Number(number)) = value { number } else { f64::NAN };
        self.level().pieces().iter().map(|piece| number(piece.value(name))).collect()
    }
}

const CTRL: Modifiers = Modifiers {
    ctrl: !cfg!(target_os = "macos"),
    logo: cfg!(target_os = "macos"),
    shift: false,
    alt: false,
};

//! Random typing, clicking, undoing and switching levels, against a model of what the designer meant.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const NAMES: [&str; 3] = ["A", "B", "C"];
const FIELDS: [&str; 2] = ["hits", "speed"];

/// What is typed, and the number that is meant.
const TEXTS: [(&str, Option<f64>); 7] = [
    ("1", Some(1.0)),
    ("9", Some(9.0)),
    ("60", Some(60.0)),
    ("１４０", Some(140.0)),
    ("12,0", Some(12.0)),
    ("7x", None),
    ("?", None),
];

#[derive(Clone, Copy, Debug)]
enum Action {
    /// `is_hurried` puts its keys into one frame with whatever comes next.
    Type {
        field: usize,
        text: usize,
        is_hurried: bool,
    },
    Enter,
    Escape,
    ClickBlock(usize),
    ClickNothing,
    SelectAll,
    LookAtTheLevelTab,
    Undo,
    Redo,
    Show(usize),
    Save,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => (0..FIELDS.len(), 0..TEXTS.len(), any::<bool>())
            .prop_map(|(field, text, is_hurried)| Action::Type { field, text, is_hurried }),
        4 => (0..2_usize).prop_map(Action::ClickBlock),
        3 => (0..NAMES.len()).prop_map(Action::Show),
        3 => Just(Action::Undo),
        2 => Just(Action::Redo),
        6 => prop::sample::select(&[
            Action::Enter, Action::Escape, Action::ClickNothing, Action::SelectAll,
            Action::LookAtTheLevelTab, Action::Save,
        ][..]),
    ]
}

/// Each block's value of each field.
type Values = [[f64; 2]; 2];

#[derive(Clone)]
struct Expected {
    values: Values,
    selected: [bool; 2],
}

#[derive(Clone)]
struct History {
    now: Expected,
    past: Vec<Expected>,
    future: Vec<Expected>,
    on_disk: Values,
}

struct Model {
    levels: Vec<History>,
    shown: usize,
    /// The field and the number that are being typed.
    typing: Option<(usize, Option<f64>)>,
    /// Whether that field has anything typed in it.
    has_typed: bool,
}

impl Model {
    fn new() -> Self {
        let values = [[1.0, 60.0]; 2];
        let now = Expected { values, selected: [false; 2] };
        let history = History { now, past: Vec::new(), future: Vec::new(), on_disk: values };
        Self { levels: vec![history; NAMES.len()], shown: 0, typing: None, has_typed: false }
    }

    fn level(&mut self) -> &mut History {
        &mut self.levels[self.shown]
    }

    /// What was typed goes to what was selected then, as one step if it changes anything.
    fn end_typing(&mut self) {
        let Some((field, Some(number))) = self.typing.take() else { return };
        let level = self.level();
        let before = level.now.clone();
        for block in (0..2).filter(|block| before.selected[*block]) {
            level.now.values[block][field] = number;
        }
        if level.now.values != before.values {
            level.past.push(before);
            level.future.clear();
        }
    }

    fn apply(&mut self, action: Action) {
        if matches!(action, Action::Escape) && self.typing.take().is_some() {
            return;
        }
        // Undo first empties the field of what was typed.
        if let (Action::Undo, Some((field, _)), true) = (action, self.typing, self.has_typed) {
            self.typing = Some((field, None));
            self.has_typed = false;
            return;
        }
        self.has_typed = matches!(action, Action::Type { .. });
        // Typing over what is being typed starts nothing new.
        let typed_field = self.typing.map(|(field, _)| field);
        if !matches!(action, Action::Type { field, .. } if Some(field) == typed_field) {
            self.end_typing();
        }
        let level = self.level();
        match action {
            Action::Type { field, text, .. } => self.typing = Some((field, TEXTS[text].1)),
            Action::Enter | Action::LookAtTheLevelTab => {}
            // A click on one of a selection takes hold of it all.
            Action::ClickBlock(block) if level.now.selected[block] => {}
            Action::ClickBlock(block) => level.now.selected = [block == 0, block == 1],
            Action::ClickNothing | Action::Escape => level.now.selected = [false; 2],
            Action::SelectAll => level.now.selected = [true; 2],
            Action::Undo => {
                if let Some(step) = level.past.pop() {
                    level.future.push(std::mem::replace(&mut level.now, step));
                }
            }
            Action::Redo => {
                if let Some(step) = level.future.pop() {
                    level.past.push(std::mem::replace(&mut level.now, step));
                }
            }
            Action::Show(index) => self.shown = index,
            Action::Save => level.on_disk = level.now.values,
        }
    }
}

fn perform(designer: &mut Designer, action: Action) {
    match action {
        Action::Type { field, text, is_hurried: false } => {
            designer.type_into(FIELDS[field], TEXTS[text].0)
        }
        Action::Type { field, text, is_hurried: true } => {
            designer.type_into(FIELDS[field], "");
            designer.held_back.push(Event::Text(TEXTS[text].0.into()));
            designer
        }
        Action::Enter => designer.key(Key::ENTER),
        Action::Escape => designer.key(Key::ESCAPE),
        Action::ClickBlock(block) => designer.click_in_level([LEFT_BLOCK, RIGHT_BLOCK][block]),
        Action::ClickNothing => designer.click_in_level(EMPTY_CELL),
        Action::SelectAll => designer.click("Edit").click("Select all"),
        Action::LookAtTheLevelTab => designer.click("Level").click("Piece"),
        Action::Undo => designer.ctrl(Key::Z),
        Action::Redo => designer.ctrl(Key::Y),
        Action::Show(index) => designer.click(&format!("{} {}", index + 1, NAMES[index])),
        Action::Save => designer.ctrl(Key::S),
    };
}

fn values_of(level: &Level) -> Values {
    let number = |block: usize, field| match level.pieces()[block].value(field) {
        Some(Value::Number(number)) => number,
        _ => f64::NAN,
    };
    [0, 1].map(|block| FIELDS.map(|field| number(block, field)))
}

fn values_on_disk(designer: &Designer, index: usize) -> Values {
    let source = tama_engine::level::Source::read(&designer.path(&format!("pack/{index}.toml")));
    values_of(source.unwrap().parse(GAMES[0].schema()).unwrap().level())
}

proptest! {
    #![proptest_config(Config { cases: 40, failure_persistence: None, rng_seed: RngSeed::Fixed(1), max_shrink_iters: 100, ..Config::default() })]

    #[test]
    fn the_editor_does_what_the_designer_meant(actions in prop::collection::vec(action(), 40..80)) {
        let files = [0, 1, 2].map(|index| (format!("pack/{index}.toml"), two_blocks(NAMES[index])));
        let mut designer = Designer::with_files(&files.each_ref().map(|(file, text)| (&**file, text)));
        let mut model = Model::new();
        designer.key(Key::S);
        for action in actions {
            // With nothing selected, the fields are the brush's.
            let needs_a_block = matches!(action, Action::Type { .. }) && model.level().now.selected == [false; 2];
            if needs_a_block {
                perform(&mut designer, Action::ClickBlock(0));
                model.apply(Action::ClickBlock(0));
            }
            perform(&mut designer, action);
            model.apply(action);
            if model.typing.is_none() {
                prop_assert_eq!(designer.level().name(), NAMES[model.shown]);
                prop_assert_eq!(values_of(designer.level()), model.level().now.values, "after {:?}", action);
                prop_assert_eq!(values_on_disk(&designer, model.shown), model.level().on_disk);
            }
        }

        // Closing, and saving if it asks, leaves all that was meant in the files.
        model.end_typing();
        if !designer.send(&[]).close().has_left {
            designer.click("Save");
        }
        prop_assert!(designer.has_left);
        for (index, level) in model.levels.iter().enumerate() {
            prop_assert_eq!(values_on_disk(&designer, index), level.now.values);
        }
    }
}

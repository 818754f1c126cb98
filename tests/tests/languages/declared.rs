//! The texts that a game declares, which the shell and the editor translate where they show them.

use tama_engine::game::Legend;
use tama_engine::level::{Allowed, Declaration, Level, Value, in_words};
use tama_engine::play::Pack;
use tama_engine::{Cartridge, View, language};

use crate::text::Text;

pub(crate) struct Declared {
    game: Cartridge,
    pub for_players: Vec<Text>,
    /// Only the editor shows these.
    pub for_designers: Vec<Text>,
}

impl Declared {
    pub(crate) fn by(game: Cartridge) -> Self {
        let mut declared = Self { game, for_players: Vec::new(), for_designers: Vec::new() };
        let view = game.load().unwrap();
        declared.for_players.extend(declared.texts("", shell_words(game, &view)));
        declared.for_designers.extend(declared.texts("", editor_words(game, &view)));
        let actions = game.actions().iter().map(|action| action.name().to_owned());
        declared.for_players.extend(declared.texts("action", actions.collect()));
        for pack in [Pack::campaign(game), Pack::versus(game)].into_iter().flatten() {
            for level in pack.levels() {
                let words = level_words(&level.load(game).unwrap());
                declared.for_players.extend(declared.texts("level", words));
            }
        }
        declared
    }

    /// A unit such as `%` is the same in every language.
    fn texts(&self, context: &str, words: Vec<String>) -> Vec<Text> {
        let with_letters = words.iter().filter(|english| english.contains(char::is_alphabetic));
        with_letters.map(|english| Text::new(context, english, self.game.name())).collect()
    }
}

fn shell_words(game: Cartridge, view: &View) -> Vec<String> {
    let mut words = Vec::from([game.title(), game.help(), game.ending()].map(String::from));
    words.extend(view.pages().iter().map(|title| title.to_string()));
    words.extend(game.shell_config().options.iter().copied().flat_map(property_words));
    words.extend(legend_words(|| view.legend()));
    words
}

fn editor_words(game: Cartridge, view: &View) -> Vec<String> {
    let schema = game.schema();
    let mut words = vec![game.timing().without_player.to_owned()];
    for kind in schema.kinds() {
        words.push(in_words(kind.name()));
        words.push(kind.help().to_owned());
        words.extend(kind.properties().flat_map(property_words));
    }
    words.extend(schema.settings().iter().copied().flat_map(property_words));
    words.extend(legend_words(|| view.options()));
    words
}

fn property_words(property: Declaration) -> Vec<String> {
    let mut words = vec![property.label(), property.help.to_owned()];
    words.extend(property.unit().map(String::from));
    if let Allowed::Choice { options, .. } = property.allowed {
        words.extend(options.iter().copied().map(in_words));
    }
    words
}

/// Leaves out what the game translates as it makes a legend, which the scan of its source finds.
fn legend_words(make: impl Fn() -> Vec<Legend>) -> Vec<String> {
    let words_in = |tag| -> Vec<String> {
        language::set(tag);
        make().into_iter().flat_map(|legend| [legend.name, legend.text]).collect()
    };
    let japanese = words_in("ja");
    let mut english = words_in(language::ENGLISH);
    english.retain(|words| japanese.contains(words));
    english
}

fn level_words(level: &Level) -> Vec<String> {
    let mut words = vec![level.name().to_owned()];
    for piece in level.pieces() {
        for property in piece.kind().properties() {
            if matches!(property.allowed, Allowed::Text | Allowed::Lines)
                && let Some(Value::Text(text)) = piece.value(property.name)
            {
                words.push(text);
            }
        }
    }
    words
}

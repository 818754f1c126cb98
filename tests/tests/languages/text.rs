//! An English text that is shown in the player's language.

use std::collections::BTreeSet;

use tama_engine::language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    pub context: String,
    pub english: String,
    /// The file that has it, or the game that declares it.
    pub origin: String,
}

impl Text {
    pub(crate) fn new(context: &str, english: &str, origin: &str) -> Self {
        Self { context: context.to_owned(), english: english.to_owned(), origin: origin.to_owned() }
    }

    pub(crate) fn id(&self) -> String {
        language::id(&self.context, &self.english)
    }

    /// The start of its message, for a translator to finish.
    pub(crate) fn blank_message(&self) -> String {
        let comment = |line| format!("# {line}").trim_end().to_owned() + "\n";
        let comments: String = self.english.split('\n').map(comment).collect();
        format!("{comments}{} =\n", self.id())
    }
}

/// The names in braces, such as `number` in `Level {number}`.
pub(crate) fn values_in(english: &str) -> BTreeSet<String> {
    let is_name = |name: &&str| {
        !name.is_empty() && name.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_')
    };
    let unescaped = english.replace("{{", "");
    let in_braces = unescaped.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    in_braces.filter(is_name).map(str::to_owned).collect()
}

//! What can be wrong with translations. Each check returns a line for each fault.

use std::collections::{BTreeMap, BTreeSet};

use tama_engine::language;
use tama_engine::level::in_words;

use crate::messages::{LanguageFile, Message};
use crate::text::{Text, values_in};

/// A blank message for each text that none of the files translates.
pub(crate) fn missing(texts: &[Text], files: &[&LanguageFile]) -> Vec<String> {
    let messages = files.iter().flat_map(|file| &file.messages);
    let mut ids: BTreeSet<_> = messages.map(|message| message.id.clone()).collect();
    texts.iter().filter(|text| ids.insert(text.id())).map(Text::blank_message).collect()
}

pub(crate) fn wrong_values(files: &[LanguageFile]) -> Vec<String> {
    faults(files, |message| {
        let wanted = values_in(&message.english);
        (message.values != wanted).then(|| format!("has {:?}, not {wanted:?}", message.values))
    })
}

pub(crate) fn wrong_comments(files: &[LanguageFile]) -> Vec<String> {
    faults(files, |message| {
        let id = language::id("", &message.english);
        context_of(message).is_none().then(|| format!("is under the English of `{id}`"))
    })
}

/// Messages that nothing asks for. `known` has every string that may be translated or be a context.
pub(crate) fn stale<'a>(
    files: &[LanguageFile],
    known: impl Iterator<Item = &'a str>,
) -> Vec<String> {
    let forms = |text: &str| [text.to_lowercase(), in_words(text).to_lowercase()];
    let known: BTreeSet<_> = known.flat_map(forms).collect();
    let contexts: BTreeSet<_> = known.iter().map(|text| language::id("", text)).collect();
    faults(files, |message| {
        let context = context_of(message)?;
        if !known.contains(&message.english.to_lowercase()) {
            Some(format!("translates {:?}, which nothing says", message.english))
        } else if !context.is_empty() && !contexts.contains(context) {
            Some(format!("has the context `{context}`, which nothing gives"))
        } else {
            None
        }
    })
}

/// Ids that stand for several texts. Those may differ in case, as a heading does from a button.
pub(crate) fn shared_ids(texts: &[Text], files: &[LanguageFile]) -> Vec<String> {
    let mut meanings = Meanings::default();
    for text in texts {
        meanings.add(text.id(), text.english.to_lowercase(), &text.origin);
    }
    for file in files {
        for message in &file.messages {
            meanings.add(message.id.clone(), message.english.to_lowercase(), &file.path);
        }
    }
    meanings.conflicts()
}

/// Ids with several translations into one language, of which only the last would be used.
pub(crate) fn rival_translations(files: &[LanguageFile]) -> Vec<String> {
    let mut meanings = Meanings::default();
    for file in files {
        for message in &file.messages {
            let key = format!("{} in {}", message.id, file.tag);
            meanings.add(key, message.translation.trim().to_owned(), &file.path);
        }
    }
    meanings.conflicts()
}

/// For each key, what it is said to mean and the first place that says so.
#[derive(Default)]
struct Meanings<'a>(BTreeMap<String, BTreeMap<String, &'a str>>);

impl<'a> Meanings<'a> {
    fn add(&mut self, key: String, meaning: String, place: &'a str) {
        self.0.entry(key).or_default().entry(meaning).or_insert(place);
    }

    fn conflicts(&self) -> Vec<String> {
        let conflicting = self.0.iter().filter(|(_, meanings)| meanings.len() > 1);
        conflicting.map(|(key, meanings)| format!("{key}: {meanings:?}")).collect()
    }
}

/// The start of its id that is a context, if its English makes the rest.
fn context_of(message: &Message) -> Option<&str> {
    let starts = message.id.match_indices('-').map(|(at, _)| &message.id[..at]);
    let mut contexts = std::iter::once("").chain(starts);
    contexts.find(|context| language::id(context, &message.english) == message.id)
}

fn faults(files: &[LanguageFile], fault_of: impl Fn(&Message) -> Option<String>) -> Vec<String> {
    let mut lines = Vec::new();
    for file in files {
        for message in &file.messages {
            if let Some(fault) = fault_of(message) {
                lines.push(format!("{}: `{}` {fault}", file.path, message.id));
            }
        }
    }
    lines
}

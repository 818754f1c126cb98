//! The Fluent files that are known, and the messages of one language in them.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use rustc_hash::FxHashMap;

use super::id::{self, Id};
use super::{ENGLISH, Language};
use fluent_syntax::parser::ParserError;

type Bundle = FluentBundle<Arc<FluentResource>>;

/// One Fluent file.
#[derive(Clone, PartialEq)]
pub(super) struct Translation {
    owner: String,
    tag: &'static str,
    /// The engine's own are borrowed, since each thread has a catalog.
    text: Arc<Cow<'static, str>>,
}

impl Translation {
    pub(super) fn new(owner: &str, tag: &str, text: Cow<'static, str>) -> Self {
        let text = Arc::new(text);
        Self { owner: owner.to_owned(), tag: interned(&tag.replace('_', "-")), text }
    }

    fn parse(&self) -> Arc<FluentResource> {
        let parsed = FluentResource::try_new(self.text.to_string());
        Arc::new(parsed.unwrap_or_else(|(readable_part, _)| readable_part))
    }

    pub(super) fn errors(&self) -> Vec<String> {
        let Err((_, errors)) = fluent_syntax::parser::parse_runtime(&**self.text) else {
            return Vec::new();
        };
        let line_at = |offset| 1 + self.text.bytes().take(offset).filter(|it| *it == b'\n').count();
        // The parser may notice a slip only in the next line, so this is where its message starts.
        let start_of = |error: &ParserError| error.slice.as_ref().unwrap_or(&error.pos).start;
        errors.iter().map(|error| format!("line {}: {error}", line_at(start_of(error)))).collect()
    }

    /// It is found without parsing the file, since a menu asks for it in every frame.
    fn language_name(&self) -> Option<&str> {
        let value = self.text.lines().find_map(|line| line.strip_prefix("language-name"))?;
        Some(value.trim_start().strip_prefix('=')?.trim())
    }
}

pub(super) struct Catalog {
    /// The later ones win.
    translations: Vec<Translation>,
    /// What was asked for. A file that is added later may suit it better than `tag`.
    wanted: String,
    tag: &'static str,
    bundle: Bundle,
    /// Each message as it reads with no values.
    plain: FxHashMap<Id, &'static str>,
    /// For the plurals of what another language has no message for.
    english: Option<Box<Catalog>>,
}

impl Catalog {
    pub(super) fn new(wanted: &str, translations: Vec<Translation>) -> Self {
        let tag = nearest_tag(wanted, &translations);
        let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The marks that isolate values would be drawn as boxes.
        bundle.set_use_isolating(false);

        let in_language = translations.iter().filter(|translation| translation.tag == tag);
        let resources: Vec<_> = in_language.map(Translation::parse).collect();
        for resource in &resources {
            bundle.add_resource_overriding(Arc::clone(resource));
        }
        let mut plain = FxHashMap::default();
        for entry in resources.iter().flat_map(|resource| resource.entries()) {
            if let Entry::Message(message) = entry
                && let Ok(id) = Id::from(message.id.name)
                && let Some(pattern) = &message.value
            {
                let text = bundle.format_pattern(pattern, None, &mut Vec::new());
                // A value that is not given stays in its braces, for a `Hint` to make a key cap of.
                plain.insert(id, interned(&text.replace("{$", "{")));
            }
        }
        let english = (tag != ENGLISH).then(|| Box::new(Self::new(ENGLISH, translations.clone())));
        Self { translations, wanted: wanted.to_owned(), tag, bundle, plain, english }
    }

    /// `None` if nothing would change.
    pub(super) fn with(&self, added: Translation) -> Option<Self> {
        if self.translations.iter().rfind(|known| known.tag == added.tag) == Some(&added) {
            return None;
        }
        let mut translations = self.translations.clone();
        translations.retain(|known| known.owner != added.owner || known.tag != added.tag);
        translations.push(added);
        Some(Self::new(&self.wanted, translations))
    }

    /// `None` if nothing would change.
    pub(super) fn switched_to(&self, wanted: &str) -> Option<Self> {
        (wanted != self.wanted).then(|| Self::new(wanted, self.translations.clone()))
    }

    pub(super) fn tag(&self) -> &'static str {
        self.tag
    }

    pub(super) fn languages(&self) -> Vec<Language> {
        let tags: BTreeSet<_> = self.translations.iter().map(|known| known.tag).collect();
        let language = |tag| {
            let mut files = self.translations.iter().filter(|known| known.tag == tag);
            let name = files.find_map(Translation::language_name).unwrap_or(tag);
            Language { tag, name: name.to_owned() }
        };
        tags.into_iter().map(language).collect()
    }

    pub(super) fn plain(&self, context: &str, english: &str) -> Option<&'static str> {
        let id = id::make(context, english);
        let found = self.plain.get(&id).copied().or_else(|| self.generated_name(context, english));
        if found.is_none() {
            self.log_missing(id, english);
        }
        found
    }

    /// A generator makes too many names for each to have a message. So "Frozen Keep" is the message
    /// for "Frozen {name}" around that for "Keep", and "Sector 7" is "Sector {name}" around its number.
    fn generated_name(&self, context: &str, english: &str) -> Option<&'static str> {
        let (first, rest) = english.split_once(' ').filter(|_| context == "level")?;
        let mut pattern_id = id::make(context, first);
        pattern_id.try_push_str("-name").ok()?;
        let pattern = self.plain.get(&pattern_id).filter(|pattern| pattern.contains("{name}"))?;
        let is_number = rest.parse::<u32>().is_ok();
        let rest = if is_number { rest } else { self.plain.get(&id::make(context, rest))? };
        Some(interned(&pattern.replace("{name}", rest)))
    }

    pub(super) fn format(&self, english: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
        let id = id::make("", english);
        if !self.plain.contains_key(&id) {
            self.log_missing(id, english);
            return self.english.as_ref()?.format(english, values);
        }
        let mut arguments = FluentArgs::with_capacity(values.len());
        for &(name, value) in values {
            arguments.set(name, fluent_value(value.to_string()));
        }
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(&id)?.value()?;
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        if let Some(error) = errors.first().filter(|_| is_first_mention(id)) {
            log::warn!("{}.ftl, {id}: {error}; its English is {english:?}", self.tag);
        }
        Some(text.into_owned())
    }

    /// Tells a translator the id, once.
    fn log_missing(&self, id: Id, english: &str) {
        let is_wanted = self.tag != ENGLISH && log::log_enabled!(log::Level::Info);
        if is_wanted && !english.is_empty() && is_first_mention(id) {
            log::info!("{}.ftl lacks: {id} = {}", self.tag, english.escape_debug());
        }
    }
}

/// What is drawn in every frame is logged once.
fn is_first_mention(id: Id) -> bool {
    thread_local!(static LOGGED: RefCell<BTreeSet<Id>> = RefCell::default());
    LOGGED.with_borrow_mut(|logged| logged.insert(id))
}

/// A number, if it would be shown as the same text. So a level named "007" keeps its zeros.
fn fluent_value(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

/// The same tag, or else one of the same language.
fn nearest_tag(wanted: &str, translations: &[Translation]) -> &'static str {
    let wanted = wanted.replace('_', "-");
    let language_of = |tag: &str| tag.split(['-', '.']).next().unwrap_or_default().to_lowercase();
    let tags = || translations.iter().map(|translation| translation.tag);
    let same = tags().find(|tag| tag.eq_ignore_ascii_case(&wanted));
    same.or_else(|| tags().find(|tag| language_of(tag) == language_of(&wanted))).unwrap_or(ENGLISH)
}

/// A copy that lasts as long as the program. Each text is kept once, however often it is loaded.
fn interned(text: &str) -> &'static str {
    static TEXTS: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = texts.get(text) {
        return known;
    }
    let kept = &*String::leak(text.to_owned());
    texts.insert(kept);
    kept
}

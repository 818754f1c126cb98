//! Words in the player's language, from [Fluent](https://projectfluent.org) files.
//!
//! Code has its words in English. A translation is the message whose [`id`] is made from them, and
//! what has none stays English. A game's files are `languages/ja.ftl` and so on, among its assets.
//!
//! ```
//! use tama_engine::language::{self, tr};
//!
//! language::add("patience", "de", "deal = Geben\nround-number = Runde { $number }");
//! assert_eq!(tr("Deal"), "Deal");
//!
//! language::set("de");
//! assert_eq!(tr("Deal"), "Geben");
//! assert_eq!(tr!("Round {number}", number = 3), "Runde 3");
//! ```
//!
//! The language belongs to a thread, and a [`Job`](crate::system::threads::Job) inherits it. The
//! shell and the editor set it from the player's options. Rules must not depend on it.

mod catalog;
mod id;
mod message;

use std::cell::RefCell;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use self::catalog::{Catalog, Translation};
pub use self::id::id;
pub use self::message::Message;
#[doc(inline)]
pub use crate::{__tr as tr, __tr_args as tr_args};

/// The tag of the language that the code is written in.
pub const ENGLISH: &str = "en";

static ENGINE_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

thread_local! {
    static CURRENT: RefCell<Arc<Catalog>> = RefCell::new(Arc::new(engine_catalog()));
}

fn engine_catalog() -> Catalog {
    let mut translations = Vec::new();
    for file in ENGINE_FILES.files() {
        let name = file.path().to_string_lossy();
        if let Some(tag) = tag_of_file(&name) {
            let text = file.contents_utf8().unwrap_or_default();
            translations.push(Translation::new(&name, tag, text.into()));
        }
    }
    Catalog::new(ENGLISH, translations)
}

/// `ja` for `ja.ftl`, and for a part such as `ja.errors.ftl`.
pub(crate) fn tag_of_file(name: &str) -> Option<&str> {
    name.strip_suffix(".ftl")?.split('.').next().filter(|tag| !tag.is_empty())
}

/// A text in the current language, or as it is if that has no message for it. It allocates nothing.
pub fn tr(english: &str) -> &str {
    tr_in("", english)
}

/// The same, for a text that has another meaning elsewhere, such as `tr_in("key", "Left")`. The
/// context begins its id. The shell translates what a level says in the context `level`.
pub fn tr_in<'a>(context: &str, english: &'a str) -> &'a str {
    CURRENT.with_borrow(|catalog| catalog.plain(context, english)).unwrap_or(english)
}

/// Adds the text of a Fluent file for a language, in place of any that has the same owner. Of two
/// messages with one id, that of the later call wins. Returns a line for each error in it; the
/// other messages are used.
pub fn add(owner: &str, tag: &str, fluent: &str) -> Vec<String> {
    let text = fluent.trim_start_matches('\u{feff}').to_owned();
    let translation = Translation::new(owner, tag, text.into());
    let errors = translation.errors();
    change(|catalog| catalog.with(translation));
    errors
}

/// Switches to the [available] language that is nearest to a tag such as `ja` or `pt-BR`, or else
/// to English.
pub fn set(tag: &str) {
    change(|catalog| catalog.switched_to(tag));
}

fn change(make: impl FnOnce(&Catalog) -> Option<Catalog>) {
    if let Some(changed) = CURRENT.with_borrow(|catalog| make(catalog)) {
        CURRENT.set(Arc::new(changed));
    }
}

/// The tag of the language that is in use.
pub fn current() -> &'static str {
    CURRENT.with_borrow(|catalog| catalog.tag())
}

/// A language that has a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Language {
    /// Its file's name, such as `ja`.
    pub tag: &'static str,
    /// Its message `language-name`, or else its tag.
    pub name: String,
}

/// English and every other language that has a file, in the order of their tags.
pub fn available() -> Vec<Language> {
    CURRENT.with_borrow(|catalog| catalog.languages())
}

/// Wraps work so that it has this thread's language on any other.
#[cfg(any(not(target_family = "wasm"), all(feature = "platform", feature = "shell")))]
pub(crate) fn passing_on<T>(work: impl FnOnce() -> T + Send) -> impl FnOnce() -> T + Send {
    let catalog = CURRENT.with_borrow(Arc::clone);
    move || {
        CURRENT.set(catalog);
        work()
    }
}

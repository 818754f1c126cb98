//! The names in a zip archive, as each system writes them.

use unicode_normalization::UnicodeNormalization;

use super::code_pages;

/// An entry with a longer or a deeper path is left out. No system could unpack it everywhere.
const MAX_PATH_BYTES: usize = 1024;
const MAX_DEPTH: usize = 16;

/// Windows writes no longer path, so one that is longer is in none of its code pages.
const MAX_WINDOWS_PATH_BYTES: usize = 520;

/// An entry's path. The archive does not say which encoding that is in, unless it is UTF-8.
pub(super) struct Readings {
    /// In UTF-8 if it is that, and otherwise in code page 437, as the format prescribes.
    standard: String,
    /// Its bytes, if they may be in another code page.
    legacy: Option<Vec<u8>>,
    japanese: Option<String>,
}

impl Readings {
    pub(super) fn new(raw: &[u8], standard: &str) -> Self {
        let is_legacy = str::from_utf8(raw).is_err() && raw.len() <= MAX_WINDOWS_PATH_BYTES;
        let legacy = is_legacy.then(|| raw.to_owned());
        let japanese = legacy.as_deref().and_then(code_pages::japanese);
        Self { standard: standard.to_owned(), legacy, japanese }
    }

    /// The reading that the file is listed under.
    pub(super) fn likeliest(&self, prefers_japanese: bool) -> &str {
        match &self.japanese {
            Some(japanese) if prefers_japanese => japanese,
            _ => &self.standard,
        }
    }

    /// Every reading, unless there is only one. A level finds the file by any of them, so no guess
    /// at the code page can lose a picture.
    pub(super) fn aliases(&self) -> Vec<String> {
        let Some(raw) = &self.legacy else { return Vec::new() };
        let mut aliases = vec![self.standard.clone()];
        aliases.extend(self.japanese.clone());
        aliases.extend(code_pages::others(raw));
        aliases
    }

    fn looks_japanese(&self) -> bool {
        let Some(japanese) = &self.japanese else { return false };
        // Western words have few accents, and seldom three in a row. Japanese gives long runs of
        // them, and signs that are no letters.
        let is_latin = |letter: char| letter.is_alphabetic() && letter <= 'ÿ';
        let mut runs = self.standard.split(|letter: char| letter.is_ascii());
        let is_garbled = runs.any(|run| run.chars().count() > 2 || !run.chars().all(is_latin));
        // An accent and the letter after it may read as one kana, but seldom twice in a row.
        let is_kana = |letter: char| ('ぁ'..='ー').contains(&letter);
        let has_kana = japanese.split(|letter| !is_kana(letter)).any(|run| run.chars().count() > 1);
        // The second byte of some characters is that of a backslash.
        let has_false_separator =
            self.standard.contains('/') && self.standard.contains('\\') && !japanese.contains('\\');
        is_garbled || has_kana || has_false_separator
    }
}

/// One system wrote all the names of an archive, so they are judged together.
pub(super) fn are_japanese<'a>(mut paths: impl Iterator<Item = &'a Readings> + Clone) -> bool {
    paths.clone().all(|path| path.legacy.is_none() || path.japanese.is_some())
        && paths.any(Readings::looks_japanese)
}

/// The names of a path's folders and of its file. `None` if it would lead out of the archive, or is
/// what a file manager has added.
pub(super) fn split(path: &str) -> Option<Vec<String>> {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if has_drive || path.starts_with(SEPARATORS) || path.len() > MAX_PATH_BYTES {
        return None;
    }
    let mut names = Vec::new();
    for name in path.split(SEPARATORS).filter(|name| !matches!(*name, "" | ".")) {
        // Windows ignores dots and spaces at the end of a name, so there `.. ` goes up too.
        let goes_up = name.trim_end_matches(['.', ' ']).is_empty();
        if goes_up || is_clutter(name) {
            return None;
        }
        // macOS writes `é` as two characters. On Windows, a colon would name a drive.
        let portable =
            |letter: char| if letter == ':' || letter.is_control() { '_' } else { letter };
        names.push(name.nfc().map(portable).collect());
    }
    (1..=MAX_DEPTH).contains(&names.len()).then_some(names)
}

fn is_clutter(name: &str) -> bool {
    name.starts_with("._") || matches!(name, "__MACOSX" | ".DS_Store" | "Thumbs.db")
}

/// The same for all the spellings that Windows or macOS takes for one name.
pub(super) fn folded(name: &str) -> String {
    name.nfc().flat_map(char::to_lowercase).collect()
}

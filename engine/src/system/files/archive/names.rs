//! The names in a zip archive, as each system writes them.

use encoding_rs::SHIFT_JIS;
use unicode_normalization::UnicodeNormalization;

/// An entry with a longer or a deeper path is left out. No system could unpack it everywhere.
const MAX_PATH_BYTES: usize = 1024;
const MAX_DEPTH: usize = 16;

/// An entry's path. The archive does not say which encoding that is in, unless it is UTF-8.
pub(super) struct Readings {
    /// In UTF-8 if it is that, and otherwise in code page 437, as the format prescribes.
    standard: String,
    /// In Shift-JIS, as Japanese Windows writes it, if it can be that.
    japanese: Option<String>,
    is_utf8: bool,
}

impl Readings {
    pub(super) fn new(raw: &[u8], standard: &str) -> Self {
        let is_utf8 = str::from_utf8(raw).is_ok();
        let mut japanese = None;
        if !is_utf8 {
            let decoded = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(raw);
            japanese = decoded.map(String::from);
        }
        Self { standard: standard.to_owned(), japanese, is_utf8 }
    }

    /// The likelier reading, and the other if there is one.
    pub(super) fn ranked(&self, prefers_japanese: bool) -> (&str, Option<&str>) {
        match &self.japanese {
            Some(japanese) if prefers_japanese => (japanese, Some(&self.standard)),
            other => (&self.standard, other.as_deref()),
        }
    }

    /// Western words have few accents, and seldom three in a row. Japanese gives long runs of them,
    /// and signs that are no letters.
    fn looks_japanese(&self) -> bool {
        let is_latin = |letter: char| letter.is_alphabetic() && letter <= 'ÿ';
        let mut runs = self.standard.split(|letter: char| letter.is_ascii());
        self.japanese.is_some()
            && runs.any(|run| run.chars().count() > 2 || !run.chars().all(is_latin))
    }
}

/// One system wrote all the names of an archive, so they are judged together.
pub(super) fn are_japanese<'a>(mut paths: impl Iterator<Item = &'a Readings> + Clone) -> bool {
    paths.clone().all(|path| path.is_utf8 || path.japanese.is_some())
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

//! The names of a pack's files, which give its order.

use std::path::{Path, PathBuf};

/// Only letters and digits of a title reach a file name, so that it cannot steer where the file goes.
pub(crate) fn slug(title: &str) -> String {
    let words: Vec<_> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        "level".to_owned()
    } else {
        words.join("-").to_lowercase().chars().take(40).collect()
    }
}

/// A pack's title as the name of a folder or a file that every system allows.
pub(crate) fn portable_name(title: &str) -> String {
    const MAX_CHARACTERS: usize = 60;
    const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_gap = |letter: char| {
        letter.is_whitespace() || letter.is_control() || r#"/\:*?"<>|"#.contains(letter)
    };
    let words: Vec<_> = title.split(is_gap).filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").chars().take(MAX_CHARACTERS).collect();
    let name = name.trim_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default();
    let stem = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
    if name.is_empty() {
        "Pack".to_owned()
    } else if WINDOWS_DEVICES.iter().any(|device| stem.eq_ignore_ascii_case(device)) {
        format!("Pack {name}")
    } else {
        name.to_owned()
    }
}

/// The folders that a pack with this title may get inside `parent`, the best first.
pub(super) fn folders_for(title: &str, parent: &Path) -> impl Iterator<Item = PathBuf> {
    let name = portable_name(title);
    let first = parent.join(&name);
    let later = (2..).map(move |number| parent.join(format!("{name} {number}")));
    std::iter::once(first).chain(later)
}

/// The path for a level that has been renamed. `None` unless the editor could have made its present
/// one, from a number and the old name: any other was chosen by the designer.
pub(super) fn following(path: &Path, old_title: &str, new_title: &str) -> Option<PathBuf> {
    let stem = path.file_stem()?.to_str()?;
    let counter = stem.strip_suffix(&slug(old_title))?.strip_suffix('-')?;
    if !counter.ends_with(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    let new = path.with_file_name(format!("{counter}-{}.toml", slug(new_title)));
    (new.file_stem() != path.file_stem()).then_some(new)
}

/// The file name of a level with this title, at an index among so many.
pub(super) fn name_at(index: usize, count: usize, title: &str) -> String {
    let width = count.to_string().len().max(2);
    format!("{:0width$}-{}.toml", index + 1, slug(title))
}

/// The digits that a file's name starts with, unless they begin a word, as in `3d`.
fn leading_digits(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let word = name.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { word.to_owned() } else { String::new() }
}

/// Names for a level with this title that all come after the file `last` in a pack.
pub(super) fn names_after(last: Option<&Path>, title: &str) -> impl Iterator<Item = String> {
    let stem = last.and_then(Path::file_stem).map_or("00".into(), |stem| stem.to_string_lossy());
    let Counter { prefix, value, width } = Counter::in_stem(&stem);
    let slug = slug(title);
    (value + 1..).map(move |number| format!("{prefix}{number:0width$}-{slug}.toml"))
}

/// The first number in a file's name.
struct Counter {
    /// What comes before it.
    prefix: String,
    value: u64,
    /// In digits.
    width: usize,
}

impl Counter {
    /// A name that has no number counts as ending in `-1`.
    fn in_stem(stem: &str) -> Self {
        let start = stem.find(|letter: char| letter.is_ascii_digit()).unwrap_or(stem.len());
        let digits: String = stem[start..].chars().take_while(char::is_ascii_digit).collect();
        match digits.parse::<u32>() {
            Ok(value) => {
                Self { prefix: stem[..start].to_owned(), value: value.into(), width: digits.len() }
            }
            Err(_) => Self { prefix: format!("{stem}-"), value: 1, width: 1 },
        }
    }
}

/// The names that put files in this order, by numbering them anew. The rest of each name stays.
pub(super) fn numbered(paths: &[PathBuf]) -> Vec<PathBuf> {
    let old_numbers = ordering_numbers(paths);
    let widest_old = old_numbers.iter().map(String::len).max().unwrap_or(0);
    let widest_new = paths.len().to_string().len();
    let width = widest_old.max(widest_new).clamp(2, 6);

    let mut renamed = Vec::new();
    for (index, (path, old_number)) in paths.iter().zip(&old_numbers).enumerate() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let rest = &name[old_number.len()..];
        let dash = if rest.starts_with(char::is_alphanumeric) { "-" } else { "" };
        let number = index + 1;
        renamed.push(path.with_file_name(format!("{number:0width$}{dash}{rest}")));
    }
    renamed
}

/// For each file, the leading digits that give its order. They are empty if it has none, or if they
/// are part of the level's name, as in `1984` or `99-bottles`.
fn ordering_numbers(paths: &[PathBuf]) -> Vec<String> {
    let mut numbers: Vec<_> = paths.iter().map(|path| leading_digits(path)).collect();
    let are_all_numbered = numbers.iter().all(|digits| !digits.is_empty());
    for digits in &mut numbers {
        let gives_order = digits.starts_with('0')
            || digits.parse().is_ok_and(|number: usize| number <= paths.len())
            || (are_all_numbered && digits.len() <= 3);
        if !gives_order {
            digits.clear();
        }
    }
    numbers
}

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

/// The digits that a file's name starts with, unless they begin a word, as in `3d`.
fn leading_digits(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let word = name.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { word.to_owned() } else { String::new() }
}

/// The first of some names that nothing has.
pub(super) fn first_free(mut names: impl Iterator<Item = PathBuf>) -> PathBuf {
    names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// Names for a level with this title that all come after a file's in a pack.
pub(super) fn names_after(last: Option<&Path>, title: &str) -> impl Iterator<Item = String> {
    let stem = last.and_then(Path::file_stem).map_or("00".into(), |stem| stem.to_string_lossy());
    let start = stem.find(|letter: char| letter.is_ascii_digit()).unwrap_or(stem.len());
    let digits = stem[start..].split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or("");
    // The first number is counted on. A name that has none gets one.
    let (before, number, width) = match digits.parse::<u32>() {
        Ok(number) => (stem[..start].to_owned(), u64::from(number), digits.len()),
        Err(_) => (format!("{stem}-"), 1, 1),
    };
    let slug = slug(title);
    (number + 1..).map(move |number| format!("{before}{number:0width$}-{slug}.toml"))
}

/// The names that put files in this order, by numbering them anew. The rest of each name stays.
pub(super) fn numbered(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut numbers: Vec<_> = paths.iter().map(|path| leading_digits(path)).collect();
    let are_all_numbered = numbers.iter().all(|digits| !digits.is_empty());
    for digits in &mut numbers {
        // Otherwise it is the level's name, as in `1984` or `99-bottles`.
        let is_a_place = digits.starts_with('0')
            || digits.parse().is_ok_and(|number: usize| number <= paths.len())
            || (are_all_numbered && digits.len() <= 3);
        if !is_a_place {
            digits.clear();
        }
    }
    let width = numbers.iter().map(String::len).fold(paths.len().to_string().len(), usize::max);
    let width = width.clamp(2, 6);
    let renamed = |(place, (path, digits)): (u32, (&PathBuf, &String))| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let rest = &name[digits.len()..];
        let dash = if rest.starts_with(char::is_alphanumeric) { "-" } else { "" };
        path.with_file_name(format!("{place:0width$}{dash}{rest}"))
    };
    (1..).zip(paths.iter().zip(&numbers)).map(renamed).collect()
}

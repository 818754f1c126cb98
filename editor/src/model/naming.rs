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

/// A file's leading number, and the rest of its name, which then starts with `-` or the like.
fn split(path: &Path) -> (String, String) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (number, rest) =
        name.split_at(name.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0));
    (
        number.to_owned(),
        if rest.starts_with(char::is_alphanumeric) { format!("-{rest}") } else { rest.to_owned() },
    )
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

/// The names that put files in this order, by numbering them anew.
pub(super) fn numbered(paths: &[PathBuf]) -> Vec<PathBuf> {
    let widths = paths.iter().map(|path| split(path).0.len());
    let width = widths.fold(paths.len().to_string().len(), usize::max).clamp(2, 6);
    let name = |(number, path): (u32, &PathBuf)| {
        path.with_file_name(format!("{number:0width$}{}", split(path).1))
    };
    (1..).zip(paths).map(name).collect()
}

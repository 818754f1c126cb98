//! A game's files. In a browser `files!` embeds only a label, and the site has the files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::fingerprint;
use super::page::{Download, Folder};
use crate::tree::{Tree, gzip};

const LABEL_START: &[u8] = b"tama-files:";
const MAX_LABEL_BYTES: usize = 4096;

/// A larger sound is music, which a game can start without.
const MAX_EFFECT_BYTES: usize = 400_000;
const SOUND_EXTENSIONS: [&str; 4] = ["ogg", "mp3", "flac", "wav"];

/// `tama-files:PACKAGE:FOLDER;` in a module's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label<'a> {
    pub package: &'a str,
    folder: &'a str,
}

impl<'a> Label<'a> {
    pub(super) fn find_all(module: &'a [u8]) -> BTreeSet<Self> {
        let windows = module.windows(LABEL_START.len()).enumerate();
        let starts = windows.filter(|(_, window)| *window == LABEL_START);
        starts.filter_map(|(at, _)| Self::parse(&module[at + LABEL_START.len()..])).collect()
    }

    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let end = bytes.iter().take(MAX_LABEL_BYTES).position(|byte| *byte == b';')?;
        let (package, folder) = str::from_utf8(&bytes[..end]).ok()?.split_once(':')?;
        Some(Self { package, folder })
    }

    /// What the engine asks the page for.
    pub(super) fn key(self) -> String {
        format!("{}:{}", self.package, self.folder)
    }

    /// The folder that a desktop build would embed.
    pub(super) fn resolve(self, package_folder: &Path, workspace: &Path) -> Result<PathBuf> {
        let (base, rest) = match self.folder.strip_prefix("$CARGO_MANIFEST_DIR") {
            Some(rest) => (package_folder, rest.trim_start_matches('/')),
            None => (workspace, self.folder),
        };
        ensure!(
            !rest.contains('$'),
            "cannot find the files of files!({:?}) in {}: use no variable but $CARGO_MANIFEST_DIR",
            self.folder,
            self.package
        );
        Ok(base.join(rest))
    }
}

/// Adds a folder to the site: each piece of music as it is, and all else as one gzipped file. That
/// has the length of an index as a little-endian `u32`, the index as JSON `[[path, length], ..]`,
/// and then the files.
pub(super) fn bundle(folder: &Tree, site: &mut Tree) -> Result<Folder> {
    let mut publish = |bytes: &[u8], extension: &str| {
        let url = format!("files/{}.{extension}", fingerprint([bytes]));
        site.add(&url, bytes);
        url
    };
    let mut late = BTreeMap::new();
    let mut index = Vec::new();
    let mut contents = Vec::new();
    for (path, file) in folder.files() {
        let extension = path.rsplit_once('.').map_or("", |(_, end)| end).to_lowercase();
        if file.bytes.len() > MAX_EFFECT_BYTES && SOUND_EXTENSIONS.contains(&extension.as_str()) {
            late.insert(path.to_owned(), publish(&file.bytes, &extension));
        } else {
            index.push((path, file.bytes.len()));
            contents.extend_from_slice(&file.bytes);
        }
    }
    let index = serde_json::to_vec(&index)?;
    let length = u32::try_from(index.len()).context("a folder has too many files")?;
    let packed = gzip(&[&length.to_le_bytes()[..], &index, &contents].concat())?;
    Ok(Folder { bundle: Download { url: publish(&packed, "bin"), size: packed.len() }, late })
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn labels_are_found_once_each_among_other_data() {
        let module = b"\0tama-files:\xfftama-files:b:$X/y;tama-files:a:c:/d;tama-files:b:$X/y;\
                       tama-files:;tama-files:cut:off";
        let keys: Vec<_> = Label::find_all(module).into_iter().map(Label::key).collect();
        assert_eq!(keys, ["a:c:/d", "b:$X/y"]);
    }

    #[test]
    fn a_label_leads_where_the_macro_would_look() {
        let resolve =
            |folder| Label { package: "a", folder }.resolve(Path::new("work/a"), Path::new("work"));
        assert_eq!(resolve("$CARGO_MANIFEST_DIR/art").unwrap(), Path::new("work/a/art"));
        assert_eq!(resolve("art").unwrap(), Path::new("work/art"));
        assert!(resolve("$OUT_DIR/art").unwrap_err().to_string().contains("use no variable"));
    }

    #[test]
    fn only_long_sounds_are_left_out_of_a_bundle() {
        let large = vec![7; MAX_EFFECT_BYTES + 1];
        let mut folder = Tree::default();
        folder.add("sounds/hit.wav", "hit");
        folder.add("Title.OGG", large.clone());
        folder.add("atlas.png", large.clone());
        let mut site = Tree::default();
        let Folder { bundle, late } = bundle(&folder, &mut site).unwrap();

        assert_eq!(late.len(), 1);
        assert!(late["Title.OGG"].ends_with(".ogg"));
        assert_eq!(site.get(&late["Title.OGG"]).unwrap(), large);
        let mut bytes = Vec::new();
        flate2::read::GzDecoder::new(site.get(&bundle.url).unwrap())
            .read_to_end(&mut bytes)
            .unwrap();
        let index = br#"[["atlas.png",400001],["sounds/hit.wav",3]]"#;
        assert!(bytes == [&[index.len() as u8, 0, 0, 0][..], index, &large, b"hit"].concat());
    }
}

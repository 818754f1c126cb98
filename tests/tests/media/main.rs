//! A game's own media: sheets and animations, loops, fonts, and plain files.

mod aseprite;
mod files;
mod fonts;
mod loops;
mod music;
mod music_overrides;
mod peaks;
mod sheets;

use tama_engine::assets::{Assets, Files};
use tempfile::TempDir;

/// A game's assets, as a debug build reads them.
struct Folder {
    files: Files,
    folder: TempDir,
}

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().to_str().unwrap().to_owned().leak();
        std::fs::create_dir(folder.path().join("assets")).unwrap();
        Self { files: Files::NONE.live_from(Some(root), "assets"), folder }
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join("assets").join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    fn assets(&self) -> Assets {
        Assets::new(self.files)
    }
}

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

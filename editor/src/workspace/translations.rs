//! The editor's own Fluent files.

use tama_engine::assets::Files;
use tama_engine::{files, language};

const FILES: Files = files!("$CARGO_MANIFEST_DIR/languages");

pub(super) fn add() {
    for path in FILES.paths() {
        if let Some(tag) = path.strip_suffix(".ftl")
            && let Some(bytes) = FILES.get(&path)
        {
            for error in language::add("editor", tag, &String::from_utf8_lossy(&bytes)) {
                log::warn!("the editor's {path}, {error}");
            }
        }
    }
}

//! A game's own files, which the site has beside the program. A folder is known by its label.

use wasm_bindgen::prelude::*;

use crate::system::threads;

#[wasm_bindgen(raw_module = "./folders.js")]
extern "C" {
    /// From 0 to 1. It starts the download.
    #[wasm_bindgen(js_name = shareArrived)]
    pub(crate) fn share_arrived(label: &str) -> f32;
    pub(crate) fn paths(label: &str) -> Vec<String>;
    /// For a late file that has not arrived, the whole page waits.
    pub(crate) fn read(label: &str, path: &str) -> Option<Vec<u8>>;
    /// Whether it is music that is fetched only when it is wanted.
    #[wasm_bindgen(js_name = isLate)]
    pub(crate) fn is_late(label: &str, path: &str) -> bool;
    /// It starts the download.
    #[wasm_bindgen(js_name = hasArrived)]
    fn has_arrived(label: &str, path: &str) -> bool;
}

/// A late file, with no frame waiting for it.
pub(crate) async fn fetch(label: &str, path: &str) -> Option<Vec<u8>> {
    while !has_arrived(label, path) {
        threads::give_way().await;
    }
    read(label, path)
}

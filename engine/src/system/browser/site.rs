//! The page's address and clock, the site's other page, and the picker.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./site.js")]
extern "C" {
    pub(crate) fn address() -> String;
    #[wasm_bindgen(js_name = setFragment)]
    pub(crate) fn set_fragment(fragment: &str);
    #[wasm_bindgen(js_name = hasEditor)]
    pub(crate) fn has_editor() -> bool;
    #[wasm_bindgen(js_name = openPage)]
    pub(crate) fn open_page(is_editor: bool, fragment: &str);
    #[wasm_bindgen(js_name = secondsAheadOfUtc)]
    pub(crate) fn seconds_ahead_of_utc() -> i32;
}

#[wasm_bindgen(raw_module = "./opening.js")]
extern "C" {
    #[wasm_bindgen(js_name = pick)]
    fn show_picker(accepted: &str, wants_folder: bool, answer: JsValue);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub(crate) fn milliseconds_since_epoch() -> f64;
}

pub(crate) fn pick(
    extensions: &[&str],
    wants_folder: bool,
    answer: impl FnOnce(Option<String>) + 'static,
) {
    let accepted: Vec<_> = extensions.iter().map(|extension| format!(".{extension}")).collect();
    show_picker(&accepted.join(","), wants_folder, Closure::once_into_js(answer));
}

//! Runs wasm-bindgen, which makes the JavaScript through which a module reaches the browser.

use std::path::Path;

use anyhow::Result;

/// Writes `NAME.js` and `NAME_bg.wasm` into `folder`.
#[cfg(feature = "web")]
pub(super) fn generate(module: &Path, name: &str, keeps_names: bool, folder: &Path) -> Result<()> {
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .remove_name_section(!keeps_names)
        .remove_producers_section(!keeps_names)
        .generate(folder)
}

#[cfg(not(feature = "web"))]
pub(super) fn generate(_: &Path, _: &str, _: bool, _: &Path) -> Result<()> {
    anyhow::bail!("this tama-dist was built without its feature `web`: use scripts/dist web")
}

//! Characters in the browser's own fonts.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./glyphs.js")]
extern "C" {
    pub(crate) type Drawn;
    /// How much of each pixel is covered, row by row.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn opacities(drawn: &Drawn) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn width(drawn: &Drawn) -> u32;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn height(drawn: &Drawn) -> u32;
    /// From the pen to the top left corner.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn left(drawn: &Drawn) -> f32;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn top(drawn: &Drawn) -> f32;

    pub(crate) fn draw(character: char, size: f32, shift: f32, is_bold: bool) -> Drawn;
    /// As a share of the font's size.
    pub(crate) fn advance(character: char) -> f32;
}

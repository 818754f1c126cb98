use tama_engine::gfx::Image;

#[test]
fn the_packaged_program_has_the_icon_of_its_window() {
    let packaged = Image::from_png(include_bytes!("../../../icon.png")).unwrap();
    assert!(packaged == crate::app::icon(), "save `icon()` as editor/icon.png");
}

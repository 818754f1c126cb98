//! A game's own colours and typefaces.

use epaint_default_fonts::{EGUI_ICONS, HACK_REGULAR, UBUNTU_LIGHT};
use tama_engine::assets::{Assets, Files};
use tama_engine::audio::Audio;
use tama_engine::gfx::{Canvas, Color, Font, Image, Text, Theme, Typeface, palette};
use tama_engine::menu::{Column, Menu};
use tama_engine::{Host, Rect, Rng, Vec2, snapshot, uvec2, vec2};

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Image {
    snapshot(uvec2(200, 60), draw).unwrap()
}

fn sample(content: &str, font: Font) -> Text<&str> {
    Text::new(content, vec2(10.0, 30.0), 40.0).font(font)
}

fn written(theme: Theme, content: &str, font: Font) -> Image {
    drawn(|canvas| {
        canvas.set_theme(theme);
        canvas.text(sample(content, font));
    })
}

fn with_face(bytes: &[u8]) -> Theme {
    let face = Typeface::from_bytes(bytes).unwrap();
    let mut theme = Theme::default();
    theme.body_face = Some(face.clone());
    theme.display_face = Some(face);
    theme
}

fn colors_in(image: &Image, area: Rect) -> Vec<Color> {
    let mut colors = Vec::new();
    for y in area.min.y as u32..area.max.y as u32 {
        for x in area.min.x as u32..area.max.x as u32 {
            colors.push(image.pixel(uvec2(x, y)));
        }
    }
    colors
}

/// The contrast between the lightest and the darkest of some colours, as WCAG defines it.
fn contrast(colors: &[Color]) -> f32 {
    let linear = |channel: u8| libm::powf(f32::from(channel) / 255.0, 2.2);
    let mut lightest = 0.0_f32;
    let mut darkest = 1.0_f32;
    for color in colors {
        let luminance =
            0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
        lightest = lightest.max(luminance);
        darkest = darkest.min(luminance);
    }
    (lightest + 0.05) / (darkest + 0.05)
}

#[test]
fn text_and_background_take_the_themes_colours_unless_given_their_own() {
    let text_area = Rect::new(Vec2::ZERO, vec2(200.0, 60.0));
    let has = |image: &Image, color: Color| {
        colors_in(image, text_area).iter().any(|found| {
            found.r.abs_diff(color.r).max(found.g.abs_diff(color.g)).max(found.b.abs_diff(color.b))
                <= 2
        })
    };
    let by_default = drawn(|canvas| _ = canvas.text(sample("H", Font::Display)));
    assert!(has(&by_default, palette::INK) && has(&by_default, palette::TEXT));

    let light = Theme::light();
    let themed = drawn(|canvas| {
        canvas.set_theme(light.clone());
        canvas.reset(uvec2(200, 60));
        canvas.text(sample("H", Font::Display));
    });
    assert!(has(&themed, light.background) && has(&themed, light.text));

    let overridden = drawn(|canvas| {
        canvas.set_background(palette::MINT);
        canvas.set_theme(light.clone());
        canvas.text(sample("H", Font::Display).color(palette::ROSE));
    });
    assert!(has(&overridden, palette::MINT) && has(&overridden, palette::ROSE));
    assert!(!has(&overridden, light.background) && !has(&overridden, light.text));
}

#[test]
fn a_themes_typefaces_replace_body_and_display_but_not_mono() {
    // The built-in monospaced font is this same file.
    let mono = written(Theme::default(), "Will i", Font::Mono);
    for font in [Font::Body, Font::Display] {
        assert_ne!(written(Theme::default(), "Will i", font), mono);
        assert_eq!(written(with_face(HACK_REGULAR), "Will i", font), mono);
    }
    assert_eq!(written(with_face(UBUNTU_LIGHT), "Will i", Font::Mono), mono);
}

#[test]
fn characters_that_a_typeface_lacks_come_from_the_built_in_fonts() {
    for font in [Font::Body, Font::Display] {
        let icons = with_face(EGUI_ICONS);
        assert_eq!(written(icons.clone(), "Aé玉", font), written(Theme::default(), "Aé玉", font));
        assert_ne!(written(icons, "\u{e624}", font), written(Theme::default(), "\u{e624}", font));
    }
}

#[test]
fn no_glyph_of_an_earlier_theme_shows_in_a_later_one() {
    let themes = [Theme::default(), with_face(HACK_REGULAR), with_face(UBUNTU_LIGHT)];
    for later in &themes {
        let after_the_others = drawn(|canvas| {
            for earlier in &themes {
                canvas.set_theme(earlier.clone());
                canvas.text(sample("Will i", Font::Body));
                canvas.reset(uvec2(200, 60));
            }
            canvas.set_theme(later.clone());
            canvas.text(sample("Will i", Font::Body));
        });
        assert_eq!(after_the_others, written(later.clone(), "Will i", Font::Body));
    }
}

#[test]
fn a_font_loads_from_the_games_files_or_the_error_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let write = |file: &str, bytes: &[u8]| std::fs::write(folder.path().join(file), bytes).unwrap();
    write("serif.ttf", HACK_REGULAR);
    write("title.otf", UBUNTU_LIGHT);
    write("text.ttf", b"not a font");
    write("web.ttf", b"wOF2 and so on");
    write("half.ttf", &HACK_REGULAR[..HACK_REGULAR.len() / 2]);
    let root = folder.path().to_str().unwrap().to_owned().leak();
    let assets = Assets::new(Files::NONE.live_from(Some(root), ""));

    assert_ne!(assets.font("serif").unwrap(), assets.font("title").unwrap());
    let error = |name| assets.font(name).unwrap_err().to_string();
    assert_eq!(
        error("serf"),
        "the asset `serf` is missing\n\
         help: add serf.ttf (or .otf) to the game's assets, or did you mean `serif`?"
    );
    assert!(error("text").contains("`text.ttf` is damaged: it is not a TTF or OTF font"));
    assert!(error("web").contains("WOFF"));
    assert!(error("half").contains("cut short"));
}

#[test]
fn a_font_with_damaged_bytes_is_refused_or_drawn() {
    let mut rng = Rng::new(1);
    let mut canvas = Canvas::new(uvec2(2000, 60));
    let mut loaded = 0;
    for _ in 0..40 {
        let mut bytes = HACK_REGULAR.to_vec();
        for _ in 0..3000 {
            let at = rng.below(bytes.len() as _) as usize;
            bytes[at] = rng.below(256) as u8;
        }
        let Ok(face) = Typeface::from_bytes(&bytes) else { continue };
        let mut theme = Theme::default();
        theme.body_face = Some(face);
        canvas.set_theme(theme);
        let extent = canvas.text(sample("The quick brown fox jumps over a lazy dog", Font::Body));
        assert!(extent.is_finite());
        loaded += 1;
    }
    assert!(loaded > 0);
}

/// A menu with each kind of item, and the area of each label and value.
fn menu_picture(theme: &Theme, focus: usize) -> (Image, Vec<Rect>) {
    let size = uvec2(1280, 720);
    let mut host = Host::new(size, Audio::silent());
    host.canvas.set_theme(theme.clone());
    let mut menu = Menu::new();
    menu.open(focus);
    let mut column = Column::centered(240.0, 600.0);
    let rows = [(); 4].map(|()| column.row());
    let title = vec2(640.0, 140.0);
    menu.show(&mut host, &[], 1.0, |ui| {
        ui.shade(0.8);
        ui.title("Options", title, 64.0, theme.accent);
        ui.button(rows[0], "Play");
        ui.stepper(rows[1], "Difficulty", "Normal");
        ui.toggle(rows[2], "Full screen", &mut true);
        ui.slider(rows[3], "Music", &mut 60, 0..=100);
    });
    let image = snapshot(size, |canvas| *canvas = host.canvas).unwrap();

    let part = |row: Rect, x: f32| Rect::new(row.min + vec2(x, 10.0), vec2(50.0, 26.0));
    let mut texts = vec![Rect::centered(title, vec2(200.0, 40.0)), part(rows[0], 275.0)];
    for row in &rows[1..] {
        texts.push(part(*row, 20.0));
        // The right arrow, or the slider's number.
        texts.push(part(*row, 535.0));
    }
    texts.push(part(rows[1], 415.0));
    (image, texts)
}

#[test]
fn every_menu_item_can_be_read_in_a_dark_theme_and_in_a_light_one() {
    for theme in [Theme::default(), Theme::light()] {
        for focus in 0..4 {
            let (image, texts) = menu_picture(&theme, focus);
            for area in texts {
                let contrast = contrast(&colors_in(&image, area));
                assert!(contrast > 4.5, "{contrast} at {area:?}, focus on {focus}, in {theme:?}");
            }
            let corner = image.pixel(uvec2(0, 0));
            assert!(contrast(&[corner, theme.background]) < 1.05);
        }
    }
}

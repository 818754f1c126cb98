//! Text in a game's own typefaces: kerned, wrapped and turned.

use std::f32::consts::FRAC_PI_2;

use tama_engine::gfx::{Camera, Canvas, Color, Font, Image, SystemFont, Text, Theme, Typeface};
use tama_engine::{Rect, UVec2, Vec2, snapshot, uvec2, vec2};

const SIDE: u32 = 200;
const MIDDLE: Vec2 = Vec2::splat(100.0);

fn serif() -> Typeface {
    Typeface::from_bytes(dejavu::serif::regular()).unwrap()
}

fn drawn<T>(draw: impl FnOnce(&mut Canvas) -> T) -> Image {
    let on_black = |canvas: &mut Canvas| {
        canvas.set_background(Color::BLACK);
        draw(canvas);
    };
    snapshot(UVec2::splat(SIDE), on_black).unwrap()
}

/// The bounds of what is lit, measured from the middle.
fn ink(image: &Image) -> Rect {
    let pixels = (0..SIDE * SIDE).map(|index| uvec2(index % SIDE, index / SIDE));
    let lit = pixels.filter(|at| image.pixel(*at).g > 100);
    lit.map(|at| Rect::new(at.as_vec2() - MIDDLE, Vec2::ONE)).reduce(Rect::union).unwrap()
}

#[track_caller]
fn assert_near(found: Rect, min: Vec2, max: Vec2) {
    let is_near = found.min.abs_diff_eq(min, 1.5) && found.max.abs_diff_eq(max, 1.5);
    assert!(is_near, "{found:?} is not {min} to {max}");
}

#[test]
fn text_in_a_typeface_is_as_in_a_theme_that_has_it_and_falls_back_alike() {
    let face = serif();
    let text = Text::new("Tama 玉", vec2(10.0, 100.0), 30.0);
    let by_name = drawn(|canvas| canvas.text_in(&face, text));
    let by_theme = drawn(|canvas| {
        canvas.set_theme(Theme::default().with_face(&face));
        canvas.text(text)
    });
    assert!(by_name == by_theme && by_name != drawn(|canvas| canvas.text(text)));

    let lacking = Text::new("玉", MIDDLE, 30.0);
    assert!(drawn(|canvas| canvas.text_in(&face, lacking)) == drawn(|canvas| canvas.text(lacking)));
}

#[test]
fn pairs_are_kerned_from_the_old_table_or_the_new_one() {
    let without = |tables: &[&[u8; 4]]| {
        let mut bytes = dejavu::serif::regular().to_vec();
        for table in tables {
            // The first mention of a table is its entry in the font's directory.
            let entry = bytes.windows(4).position(|tag| tag == *table).unwrap();
            bytes[entry + 3] = b'_';
        }
        Typeface::from_bytes(&bytes).unwrap()
    };
    let mut canvas = Canvas::new(UVec2::ONE);
    let mut width = |face| canvas.measure_in(&face, Text::new("AVATAR", MIDDLE, 100.0)).x;
    let kerned = width(serif());
    assert!(kerned < width(without(&[b"kern", b"GPOS"])) - 10.0);
    assert_eq!(width(without(&[b"kern"])), kerned);
    assert_eq!(width(without(&[b"GPOS"])), kerned);
}

#[test]
fn wrapped_text_of_any_script_stays_within_its_width() {
    let face = serif();
    for words in [
        "Waves of AVATARS, one by one.",
        "玉を打つと、次の面へ進みます。",
        "a/b-c/d-e/f-g/h-i/j-k/l-m/n-o/p-q",
    ] {
        let text = Text::new(words, vec2(100.0, 20.0), 16.0).wrap(80.0);
        let area = ink(&drawn(|canvas| canvas.text_in(&face, text)));
        assert!(area.min.x >= -1.0 && area.max.x <= 81.0 && area.size().y > 40.0, "{area:?}");
    }
}

#[test]
fn text_turns_and_stretches_about_its_position_with_all_its_lines() {
    let text = Text::new("HELLO\nHI", MIDDLE, 24.0);
    let area = |text: Text<&str>| ink(&drawn(|canvas| canvas.text(text)));
    let Rect { min, max } = area(text);
    assert_near(area(text.rotate(FRAC_PI_2)), vec2(-max.y, min.x), vec2(-min.y, max.x));
    assert_near(area(text.rotate(2.0 * FRAC_PI_2)), -max, -min);
    assert_near(area(text.squash(vec2(0.5, 2.0))), min * vec2(0.5, 2.0), max * vec2(0.5, 2.0));
    assert_eq!(area(text.rotate(4.0 * FRAC_PI_2)), Rect { min, max });

    let slanted = area(Text::new("OOOOO", MIDDLE, 24.0).centered().rotate(FRAC_PI_2 / 2.0));
    let half_side = Vec2::splat(slanted.size().x / 2.0);
    assert_near(slanted, -half_side, half_side);
}

#[test]
fn text_turns_with_the_world_under_a_turned_camera() {
    let text = Text::new("HELLO", MIDDLE, 24.0);
    let camera = Camera::PIXELS.turned(-0.5, MIDDLE);
    let seen = drawn(|canvas| canvas.view(camera, canvas.bounds(), |canvas| canvas.text(text)));
    assert_eq!(ink(&seen), ink(&drawn(|canvas| canvas.text(text.rotate(0.5)))));
}

#[test]
fn turned_text_is_smooth_and_has_as_much_ink_as_upright_text() {
    let text = Text::new("IIIII", MIDDLE, 24.0).color(Color::WHITE);
    let greens = |text| -> Vec<u8> {
        drawn(|canvas| canvas.text(text)).bytes().iter().skip(1).step_by(4).copied().collect()
    };
    let total = |greens: &[u8]| greens.iter().map(|green| f32::from(*green)).sum::<f32>();
    let turned = greens(text.rotate(0.1));
    assert!((total(&turned) / total(&greens(text)) - 1.0).abs() < 0.12);

    // Down the slanted side of a stem, the shade changes little by little.
    let rows: Vec<_> = turned.chunks(SIDE as usize).collect();
    for y in 98..104 {
        assert!(rows[y].iter().zip(rows[y + 1]).take(115).all(|(a, b)| a.abs_diff(*b) < 50), "{y}");
    }
}

#[test]
fn text_with_no_area_or_no_angle_draws_nothing() {
    let text = Text::new("HELLO", MIDDLE, 24.0);
    let blank = drawn(|_| ());
    for odd in [text.squash(Vec2::Y), text.squash(Vec2::NAN), text.rotate(f32::NAN)] {
        assert!(drawn(|canvas| canvas.text(odd)) == blank);
    }
}

#[test]
fn japanese_is_as_wide_on_every_system_and_takes_two_columns_of_an_excerpt() {
    let mut canvas = Canvas::new(UVec2::ONE);
    let mut width = |words, font| canvas.measure(Text::new(words, MIDDLE, 100.0).font(font)).x;
    assert_eq!(width("玉を、ｽ", Font::Body), 350.0);
    assert!((width("玉を、ｽ", Font::Mono) - width("^^^^^^^", Font::Mono)).abs() < 0.01);
}

#[test]
fn a_kanji_in_a_heading_is_level_with_the_capitals_and_not_much_taller() {
    let area = |words| ink(&drawn(|canvas| canvas.text(Text::new(words, MIDDLE, 80.0).display())));
    let capital = area("H");
    let kanji = area("東");
    assert!((kanji.center().y - capital.center().y).abs() < 3.0, "{kanji:?} {capital:?}");
    assert!((1.0..1.3).contains(&(kanji.size().y / capital.size().y)), "{kanji:?} {capital:?}");
}

#[test]
fn kana_have_sharp_edges_if_the_system_has_a_font_and_are_then_bolder_in_a_heading() {
    let [body, heading] = [Font::Body, Font::Display].map(|font| font.glyph('あ', 160.0).image);
    let pixels_over =
        |alpha: u8, image: &Image| image.bytes().chunks(4).filter(|pixel| pixel[3] > alpha).count();
    let has_font = SystemFont::japanese().is_some();
    assert!(pixels_over(0, &body) > 2000);
    assert_eq!(pixels_over(254, &body) > pixels_over(0, &body) * 2 / 3, has_font);
    assert_eq!(pixels_over(127, &heading) > pixels_over(127, &body), has_font);
}

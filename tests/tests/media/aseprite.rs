//! Aseprite's JSON. The sample is written in the layout of Aseprite's exporter.

use serde_json::Value;
use tama_engine::assets::AssetError;
use tama_engine::gfx::{Animation, Image, Sheet};
use tama_engine::{Rng, uvec2, vec2};
use tama_tests::assert_has;

use crate::sheets::{corner, numbered, tenths};
use crate::{Folder, utf_16};

const SAMPLE: &str = include_str!("../../data/aseprite/hero.json");

fn load(json: impl AsRef<[u8]>) -> Result<Sheet, AssetError> {
    let folder = Folder::new();
    folder.write("art/hero.json", json);
    folder.write("art/hero-sheet.png", numbered(uvec2(16, 13)).to_png());
    folder.assets().aseprite("art/hero")
}

fn contents(sheet: &Sheet) -> (Vec<Image>, Vec<Animation>) {
    let frames = (0..sheet.frame_count()).map(|number| sheet.frame(number).to_image());
    let animations = sheet.animation_names().map(|name| sheet.animation(name).unwrap().clone());
    (frames.collect(), animations.collect())
}

#[test]
fn tags_have_their_durations_directions_and_repeats() {
    let sheet = load(SAMPLE).unwrap();
    let shown = |name| tenths(sheet.animation(name).unwrap());
    assert_eq!(shown("all"), [0, 1, 1, 2, 0, 1, 1, 2, 0, 1]);
    assert_eq!(shown("idle"), [0, 1, 1, 0, 1, 1, 0, 1, 1, 0]);
    assert_eq!(shown("back"), [2, 1, 1, 2, 1, 1, 2, 1, 1, 2]);
    assert_eq!(shown("évite"), [2, 1, 1, 0, 1, 1, 2, 1, 1, 0]);
    assert_eq!(shown("die"), [1, 1, 2, 2, 2, 2, 2, 2, 2, 2]);
    // Aseprite counts each way as one repeat.
    assert_eq!(shown("wave"), [0, 1, 1, 2, 1, 1, 0, 1, 1, 2]);
    assert_eq!(sheet.animation("wave").unwrap().seconds(), Some(1.0));
    assert_eq!(sheet.animation("wave").unwrap().frame_at(5.0), 2);
}

#[test]
fn frames_keep_the_order_of_the_file_and_a_trimmed_one_gets_its_margins_back() {
    let sheet = load(SAMPLE).unwrap();
    assert_eq!(corner(sheet.frame(1)), uvec2(8, 0));
    assert_eq!(sheet.frame(2).size(), vec2(8.0, 8.0));
    let trimmed = sheet.frame(2).to_image();
    let whole = numbered(uvec2(16, 13));
    assert_eq!(trimmed.pixel(uvec2(4, 2)), whole.pixel(uvec2(0, 8)));
    assert_eq!(trimmed.pixel(uvec2(6, 6)), whole.pixel(uvec2(2, 12)));
    assert_eq!(trimmed.bytes().chunks(4).filter(|pixel| pixel[3] > 0).count(), 3 * 5);
}

#[test]
fn every_form_of_the_file_gives_the_same_sheet() {
    let mut array: Value = serde_json::from_str(SAMPLE).unwrap();
    let mut frames = Vec::new();
    for (name, frame) in array["frames"].as_object_mut().unwrap() {
        frame["filename"] = name.clone().into();
        frames.push(frame.take());
    }
    array["frames"] = frames.into();

    let expected = contents(&load(SAMPLE).unwrap());
    let forms = [
        array.to_string().into_bytes(),
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(),
        utf_16(SAMPLE),
        SAMPLE.replace("hero 9", "hero 8").into_bytes(),
        SAMPLE.replace("hero-sheet", r"C:\\art\\hero-sheet").into_bytes(),
        SAMPLE.replace(r#""3""#, "3").replace("évite", r"\u00e9vite").into_bytes(),
    ];
    for (index, form) in forms.iter().enumerate() {
        assert!(contents(&load(form).unwrap()) == expected, "form {index}");
    }
}

#[test]
fn a_copied_sheet_takes_the_picture_of_its_own_name() {
    let folder = Folder::new();
    folder.write("villain.json", SAMPLE);
    let error = folder.assets().aseprite("villain").unwrap_err().to_string();
    assert_has(&error, &["`hero-sheet.png` is missing"]);

    folder.write("hero-sheet.png", "not this one");
    folder.write("villain.png", numbered(uvec2(16, 13)).to_png());
    assert_eq!(folder.assets().aseprite("villain").unwrap().frame_count(), 3);
}

#[test]
fn each_fault_is_told_with_its_line_and_a_cure() {
    let faults = [
        (
            r#""x": 8, "y": 0"#,
            r#""x": 9, "y": 0"#,
            10,
            "frame 1 reaches outside art/hero-sheet.png",
        ),
        (r#""x": 8, "y": 0"#, r#""x": 4294967295, "y": 0"#, 10, "frame 1 reaches outside"),
        (r#""x": 8, "y": 0"#, r#""x": -8, "y": 0"#, 11, "-8"),
        (r#""x": 8, "y": 0"#, r#""x": 8 "y": 0"#, 11, "expected `,`"),
        (r#""x": 4, "y": 2"#, r#""x": 6, "y": 2"#, 18, "frame 2 does not fit"),
        (r#"Size": { "w": 8"#, r#"Size": { "w": 99999"#, 2, "over 8,192"),
        (r#""rotated": false"#, r#""rotated": true"#, 2, "frame 0 is rotated"),
        ("200", r#""slow""#, 16, "slow"),
        (r#""w": 16"#, r#""w": 32"#, 32, "32×13, but art/hero-sheet.png is 16×13"),
        (r#""to": 1"#, r#""to": 3"#, 35, "`idle` goes to frame 3, but the last is 2"),
        (r#""from": 0"#, r#""from": 2"#, 35, "`idle` ends before it starts"),
        (r#""back""#, r#""idle""#, 36, "`idle` is there twice"),
        (r#""reverse""#, r#""sideways""#, 36, "sideways"),
        (r#""3""#, r#""often""#, 37, "`wave` has a `repeat`"),
        (r#""frames""#, r#""sprites""#, 47, "missing field `frames`"),
    ];
    for (good, bad, line, message) in faults {
        for line_end in ["\n", "\r\n"] {
            let json = SAMPLE.replacen(good, bad, 1).replace('\n', line_end);
            let error = load(json).unwrap_err().to_string();
            assert_has(&error, &[&format!("art/hero.json:{line}:"), message, "help: "]);
        }
    }
    assert_has(&load("").unwrap_err().to_string(), &["art/hero.json:1:", "cut short"]);
    assert_has(&load(r#"{"frames": []}"#).unwrap_err().to_string(), &["hero.png"]);
}

#[test]
fn a_file_that_is_cut_or_changed_anywhere_is_loaded_or_refused_by_name() {
    let mut rng = Rng::new(1);
    let mut refused = 0;
    for _ in 0..400 {
        let mut json = SAMPLE.as_bytes().to_vec();
        let at = rng.below(json.len() as u32) as usize;
        match rng.pick(b"0123456789-,\"{}[] \n\xff") {
            Some(byte) if rng.chance(0.8) => json[at] = *byte,
            _ => json.truncate(at),
        }
        if let Err(error) = load(json) {
            assert_has(&error.to_string(), &["art/", "help: "]);
            refused += 1;
        }
    }
    assert!((100..400).contains(&refused), "{refused}");
}

//! Drawing and sound, each used alone.

use tama_engine::assets::Assets;
use tama_engine::audio::{Audio, Mixer, Music, Sound, Tone, Wave};
use tama_engine::gfx::{Camera, Canvas, Color, Font, Image, Picture, Sprite, Text, Vertex};
use tama_engine::{Rect, UVec2, Vec2, snapshot, uvec2, vec2};
use tama_tests::{BREAKER, UFO, eventually, in_repository};

const RED: Color = Color::hex(0xff0000);
const GREEN: Color = Color::hex(0x00ff00);

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Image {
    let on_black = |canvas: &mut Canvas| {
        canvas.set_background(Color::BLACK);
        draw(canvas);
    };
    snapshot(UVec2::splat(40), on_black).unwrap()
}

/// Red on the left, and green on the right.
fn halves() -> Picture {
    Picture::new(Image::from_fn(UVec2::splat(20), |at| if at.x < 10 { RED } else { GREEN }))
}

#[test]
fn layers_tints_and_blending_do_what_they_say() {
    let all = Sprite::rect(Rect::new(Vec2::ZERO, Vec2::splat(40.0)));
    let over_red = |sprite: Sprite| {
        drawn(|canvas| [all.tint(RED), sprite].into_iter().for_each(|it| canvas.draw(it)))
            .pixel(UVec2::ONE)
    };
    assert_eq!(over_red(all.tint(GREEN)), GREEN);
    assert_eq!(over_red(all.tint(GREEN).layer(-1)), RED);
    assert_eq!(over_red(all.tint(GREEN).additive()), Color::hex(0xffff00));
    let Color { r, g, .. } = over_red(all.tint(GREEN).faded(0.25));
    assert!(r.abs_diff(191) <= 1 && g.abs_diff(64) <= 1);
}

#[test]
fn pictures_turn_mirror_animate_and_follow_the_camera() {
    let (picture, frames) = (halves(), halves().with_frames(2));
    let sprite = Sprite::new(&picture, Vec2::splat(20.0));
    let top_left_and_right =
        |sprite| [14, 26].map(|x| drawn(|canvas| canvas.draw(sprite)).pixel(uvec2(x, 14)));
    assert_eq!(top_left_and_right(sprite), [RED, GREEN]);
    assert_eq!(top_left_and_right(sprite.mirror(true)), [GREEN, RED]);
    assert_eq!(top_left_and_right(sprite.rotate(std::f32::consts::FRAC_PI_2)), [RED, RED]);
    assert_eq!(
        top_left_and_right(Sprite::new(&frames, Vec2::splat(20.0)).scale(2.0).animate(0.35, 10.0)),
        [GREEN, GREEN]
    );

    let camera = Camera::new(vec2(25.0, 20.0), Vec2::splat(20.0), 3.0);
    let zoomed = drawn(|canvas| {
        canvas.view(camera, Rect::new(Vec2::ZERO, vec2(30.0, 40.0)), |canvas| canvas.draw(sprite))
    });
    assert_eq!([3, 7, 32].map(|x| zoomed.pixel(uvec2(x, 2))), [RED, GREEN, Color::BLACK]);
}

#[test]
fn a_mesh_is_drawn_whole_in_software_even_with_uvs_out_of_range() {
    let corner =
        |at: Vec2| Vertex { position: at * 20.0, uv: at * 1.5 - 0.25, color: Color::WHITE };
    let vertices = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(corner);
    let as_mesh = drawn(|canvas| canvas.mesh(&halves(), &vertices, &[0, 1, 2, 0, 2, 3, 7, 8, 9]));
    assert_eq!(as_mesh, drawn(|canvas| canvas.draw(Sprite::new(&halves(), Vec2::splat(10.0)))));
    assert_eq!(
        drawn(|canvas| canvas.mesh(&halves(), &vertices, &[0, 1, 2])).pixel(uvec2(17, 3)),
        GREEN
    );
}

#[test]
fn other_scripts_have_real_glyphs() {
    let glyphs = ['ス', 'テ', 'é', 'e', 'Ж', '\u{10ffff}', ' '].map(|letter| {
        drawn(|canvas| _ = canvas.text(Text::new(letter, vec2(4.0, 20.0), 24.0).font(Font::Body)))
    });
    assert!((0..glyphs.len()).all(|at| !glyphs[at + 1..].contains(&glyphs[at])));
}

fn mixed(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * 44_100.0) as usize];
    samples.chunks_mut(1024).for_each(|chunk| mixer.fill(chunk));
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn hum(seconds: f32) -> Sound {
    Sound::synth(&[Tone::new(Wave::Sine, 441.0, seconds).sustain(1.0).volume(0.5)])
}

fn rises(left: impl Iterator<Item = f32>) -> usize {
    left.collect::<Vec<_>>().windows(2).filter(|two| two[0] < 0.01 && two[1] >= 0.01).count()
}

#[test]
fn all_four_formats_decode() {
    for extension in ["wav", "ogg", "mp3", "flac"] {
        let sound = Sound::decode(
            &std::fs::read(in_repository(&format!("tests/data/hum.{extension}"))).unwrap(),
        )
        .unwrap();
        assert!(rises(sound.samples().map(|[left, _]| left)).abs_diff(88) <= 3, "{extension}");
    }
}

#[test]
fn an_octave_up_is_twice_as_fast() {
    let (mut audio, mut mixer) = Audio::new(44_100);
    audio.play(hum(1.0).cue().pitch(12.0));
    assert!(rises(mixed(&mut mixer, 0.25).into_iter().step_by(2)).abs_diff(220) <= 2);
}

#[test]
fn music_loops_and_has_a_volume_apart_from_the_effects() {
    let (mut audio, mut mixer) = Audio::new(44_100);
    audio.set_effects_volume(0.0);
    audio.set_music_volume(0.5);
    audio.play_music(Some(&Music::from(hum(0.2))));
    eventually("music", || (peak(&mixed(&mut mixer, 0.1)) > 0.0).then_some(()));
    audio.play(&hum(5.0));
    let later = peak(&mixed(&mut mixer, 2.0)[160_000..]);
    assert!((0.24..0.26).contains(&later), "{later}");
    audio.set_music_volume(0.0);
    assert_eq!(peak(&mixed(&mut mixer, 0.5)[22_050..]), 0.0);
}

#[test]
fn hundreds_of_sounds_at_once_neither_clip_nor_silence_the_next() {
    let (mut audio, mut mixer) = Audio::new(44_100);
    let sounds: Vec<_> = (0..300).map(|_| hum(2.0)).collect();
    for batch in sounds.chunks(20) {
        batch.iter().for_each(|sound| audio.play(sound.cue().pan(-1.0)));
        assert!(peak(&mixed(&mut mixer, 0.04)) <= 0.951);
    }
    audio.play(hum(1.0).cue().pan(1.0));
    assert!(mixed(&mut mixer, 0.1).iter().skip(1).step_by(2).any(|right| *right > 0.005));
}

#[test]
fn every_shipped_sound_is_its_own_and_none_clips_or_clicks() {
    for game in [BREAKER, UFO] {
        let (assets, mut known) = (Assets::new(game.files()), Vec::new());
        for path in game.files().paths() {
            let Some((name, extension @ ("wav" | "ogg" | "flac"))) = path.rsplit_once('.') else {
                continue;
            };
            let samples: Vec<_> =
                assets.sound(name).unwrap().samples().map(|[left, _]| left).collect();
            let (first, last) = (samples[0], samples[samples.len() - 1]);
            assert!((0.03..1.0).contains(&peak(&samples)), "{path}: {}", peak(&samples));
            // Music loops, so its end must meet its start.
            let is_music = extension == "ogg" && samples.len() > 400_000;
            assert!(
                if is_music {
                    (first - last).abs() < 0.05
                } else {
                    first.abs().max(last.abs()) < 0.02
                },
                "{path}: {first} {last}"
            );
            assert!(!known.contains(&samples), "{path}");
            known.push(samples);
        }
        assert!(known.len() > 15, "{}", known.len());
    }
}

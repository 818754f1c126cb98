//! Any machine: renderers, missing devices, focus, and windows that cannot be seen.

use std::fs;
use std::process::Stdio;

use tama_tests::{assert_has, eventually, in_repository};

use crate::desktop::{Desktop, Process, Window};
use crate::{BREAKER, UFO};

fn paused<'a>(desktop: &'a Desktop, variables: &[(&str, &str)]) -> Window<'a> {
    let level = in_repository("assets/breaker/levels/02-sunset.toml");
    let mut window =
        desktop.open(desktop.command(BREAKER).arg(level).envs(variables.iter().copied())).drawn();
    desktop.act("key Escape");
    window.expect("screen: pause");
    window
}

#[test]
fn opengl_and_software_draw_the_same_and_the_default_loads_no_emulated_gpu() {
    let desktop = Desktop::new();
    let level = in_repository("assets/breaker/levels/02-sunset.toml");
    let [software, opengl] = [None, Some("opengl")].map(|driver| {
        let mut command = desktop.command(crate::EDITOR);
        let window = desktop
            .open(command.arg(&level).envs(driver.map(|driver| ("SDL_RENDER_DRIVER", driver))))
            .drawn();
        window.point(640, 5, "sleep 1");
        assert_has(&desktop.read("log"), &[&format!("renderer: {}", driver.unwrap_or("software"))]);
        let has_opengl = fs::read_to_string(format!("/proc/{}/maps", window.process.0.id()))
            .unwrap()
            .contains("libGL");
        assert!(has_opengl == driver.is_some() || std::path::Path::new("/dev/dri").exists());
        window.picture()
    });
    let differing =
        software.bytes().iter().zip(opengl.bytes()).filter(|(a, b)| a.abs_diff(**b) > 48).count();
    assert!(differing * 100 < software.bytes().len(), "{differing}");
}

#[test]
fn with_no_sound_device_it_plays_with_one_warning() {
    let desktop = Desktop::new();
    let _window = paused(&desktop, &[("SDL_AUDIODRIVER", "none")]);
    let log = desktop.read("log");
    assert!(log.matches("WARN").count() == 1 && log.contains("playing without sound"), "{log}");
}

#[test]
fn a_minimised_game_pauses_and_sleeps() {
    let desktop = Desktop::new();
    let mut window = desktop
        .open(desktop.command(UFO).arg(in_repository("assets/ufo/levels/14-armada.toml")))
        .drawn();
    desktop.act(&format!("windowminimize --sync {}", window.id));
    window.expect("screen: pause");
    eventually("under 5% of a core", || (window.load() < 0.05).then_some(()));
}

#[test]
fn with_no_vsync_the_loop_still_sleeps() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.path("data")).unwrap();
    fs::write(desktop.path("data/settings.toml"), "format = 1\nvsync = false").unwrap();
    let window = paused(&desktop, &[]);
    desktop.act(&format!("windowsize --sync {} 320 180", window.id));
    eventually("under a quarter of a core", || (window.load() < 0.25).then_some(()));
}

#[test]
fn f11_fills_the_screen_and_is_remembered() {
    let desktop = Desktop::new();
    for keys in ["F11", "Down"] {
        let window = desktop.open(&mut desktop.command(UFO)).drawn();
        desktop.act(&format!("key {keys}"));
        eventually("full screen", || {
            desktop
                .act(&format!("getwindowgeometry {}", window.id))
                .ends_with("1400x900")
                .then_some(())
        });
        window.close();
    }
}

#[test]
fn on_a_low_screen_the_whole_window_shows_with_its_title_bar() {
    let desktop = Desktop::of_size(1280, 720);
    let window = desktop.open(&mut desktop.command(crate::EDITOR));
    let facts = desktop.ask("xwininfo", &["-id", &window.id]);
    let number = |label: &str| -> i32 {
        let (_, rest) = facts.split_once(label).unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    };
    let top = number("Absolute upper-left Y:");
    let title_bar = number("Relative upper-left Y:");
    assert!(title_bar > 0 && top >= title_bar, "{facts}");
    assert!((640..=720).contains(&(top + number("Height:"))), "{facts}");
}

#[test]
fn on_x11_at_200_percent_the_window_is_twice_as_large_and_clicks_land() {
    let desktop = Desktop::of_size(2800, 1800);
    let set_resources = ["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"];
    desktop.ask("xprop", &[&set_resources[..], &["Xft.dpi: 192"]].concat());
    fs::copy(in_repository("tests/data/faults/two-blocks.toml"), desktop.path("a.toml")).unwrap();
    let window = desktop.open(desktop.command(crate::EDITOR).arg("a.toml")).drawn();
    assert_has(&desktop.act(&format!("getwindowgeometry {}", window.id)), &["2560x1520"]);
    desktop.act("key s");
    // The left block, and its hits.
    window.point(2 * 421, 2 * 168, "click 1");
    window.point(2 * 1144, 2 * 272, "click 1");
    window.type_text("9\n");
    window.expect_title("*a.toml");
    desktop.act("key ctrl+s");
    window.expect_title("a.toml");
    assert_has(&desktop.read("a.toml"), &["x = 100, y = 70, hits = 9 }"]);
}

#[test]
fn a_failure_at_the_start_also_shows_a_message_box() {
    let desktop = Desktop::new();
    let mut process =
        Process::start(desktop.command(BREAKER).arg("gone.toml").stderr(Stdio::null()));
    eventually("a message box", || {
        (desktop.act("getwindowfocus getwindowname") == "Block Breaker").then_some(())
    });
    desktop.act("key Return");
    assert_eq!(process.status(), Some(1));
}

#[test]
fn the_settings_mistakes_are_logged_with_their_place_and_cure() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.path("data")).unwrap();
    for (line, parts) in [
        ("music_volum = 5", ["settings.toml:2:1", "did you mean `music_volume`?"]),
        ("music_volume = 500", ["settings.toml:2:16", "from 0 to 100"]),
        ("music_volume ＝ 5", ["settings.toml:2:14", "type `=` instead"]),
    ] {
        fs::write(desktop.path("data/settings.toml"), format!("format = 1\n{line}")).unwrap();
        let _window = desktop.open(&mut desktop.command(UFO));
        assert_has(&desktop.read("log"), &parts);
    }
}

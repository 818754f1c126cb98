//! The programs themselves: their command lines, and real windows with real key and mouse events.

mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod devices;
#[cfg(target_os = "linux")]
mod editor;
#[cfg(target_os = "linux")]
mod games;
#[cfg(target_os = "linux")]
mod returning;
#[cfg(target_os = "linux")]
mod rig;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod windows;

use std::path::Path;
use std::process::Command;

const BREAKER: &str = env!("CARGO_BIN_EXE_test-breaker");
const UFO: &str = env!("CARGO_BIN_EXE_test-ufo");
const PONG: &str = env!("CARGO_BIN_EXE_test-pong");
const EDITOR: &str = env!("CARGO_BIN_EXE_test-editor");
const LAUNCHER: &str = env!("CARGO_BIN_EXE_test-launcher");

/// A program in a folder that also takes its saves. It has no display, and nothing of the desktop
/// that the tests were started from.
fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    let is_outside = |name: &str| {
        name.starts_with("SDL_")
            || name.starts_with("LC_")
            || name.ends_with("DISPLAY")
            || ["LANG", "LANGUAGE", "RUST_LOG", "XMODIFIERS"].contains(&name)
    };
    std::env::vars_os()
        .filter(|(name, _)| name.to_str().is_some_and(is_outside))
        .for_each(|(name, _)| _ = command.env_remove(name));
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("XDG_RUNTIME_DIR", folder);
    command
        .current_dir(folder)
        .env("TAMA_DATA_DIR", folder.join("data"))
        .env("SDL_AUDIODRIVER", "dummy");
    command
}

//! Telling the user what went wrong, whether or not they have a terminal.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

use crate::language::tr_in;
use crate::report::printable_lines;

/// A message box shows no more lines than this.
const MAX_BOX_LINES: usize = 16;

/// How long a message box stays open if nobody closes it.
const BOX_TIMEOUT: Duration = Duration::from_secs(30);
const BOX_TIMEOUT_IN_A_SCRIPT: Duration = Duration::from_secs(3);

/// Sends `log`'s warnings and errors to the terminal, or whatever `RUST_LOG` asks for.
pub fn init_logging() {
    // The sound decoder logs what it also returns as an error.
    let filter = env_logger::Env::default().default_filter_or("warn,rfd=off,symphonia=off");
    let mut logger = env_logger::Builder::from_env(filter);
    // Messages hold the names of files, which may hold anything.
    logger.format(|out, record| {
        let message = printable_lines(&record.args().to_string());
        writeln!(out, "[{:<5} {}] {message}", record.level(), record.target())
    });
    // It fails only if the program has a logger of its own, which then stays.
    let _ = logger.try_init();
}

/// The exit status for the end of a program with a window. An error is printed and, unless that was
/// on a terminal, also shown in a message box with this title.
pub fn exit_with<E: Display>(title: &str, result: Result<(), E>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    let message = printable_lines(&error.to_string());
    let prefixes = ["error", "warning", tr_in("report", "error"), tr_in("report", "warning")];
    let has_prefix = prefixes.iter().any(|prefix| message.starts_with(prefix));
    let prefix = if has_prefix { "" } else { "error: " };
    let _ = writeln!(std::io::stderr(), "{prefix}{message}");
    if !std::io::stderr().is_terminal() {
        show_message_box(title, &message);
    }
    ExitCode::FAILURE
}

fn show_message_box(title: &str, message: &str) {
    // With no desktop to show it on, SDL's message box falls back on zenity, and crashes when that fails.
    let Some(_video) = desktop() else { return };
    // Nobody may be there to close the box, and a script that started this must get its status.
    let timeout = if is_read_by_a_script() { BOX_TIMEOUT_IN_A_SCRIPT } else { BOX_TIMEOUT };
    std::thread::spawn(move || {
        std::thread::sleep(timeout);
        std::process::exit(1);
    });
    let first_lines: Vec<_> = message.lines().take(MAX_BOX_LINES).collect();
    let _ = show_simple_message_box(MessageBoxFlag::ERROR, title, &first_lines.join("\n"), None);
}

/// SDL's video, if it has a display to show windows on.
fn desktop() -> Option<sdl2::VideoSubsystem> {
    let is_set = |name: &str| std::env::var_os(name).is_some();
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return None;
    }
    let video = sdl2::init().ok()?.video().ok()?;
    if super::window::is_headless(&video) { None } else { Some(video) }
}

/// A desktop sends a program's errors to nowhere or to a socket; a script, to a pipe or a file.
#[cfg(unix)]
fn is_read_by_a_script() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/stderr")
        .is_ok_and(|stderr| stderr.file_type().is_fifo() || stderr.is_file())
}

#[cfg(not(unix))]
fn is_read_by_a_script() -> bool {
    false
}

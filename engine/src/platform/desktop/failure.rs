//! Telling the user what went wrong, whether or not they have a terminal.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

use crate::language::tr_in;
use crate::report::printable_lines;

/// A message box shows no more lines than this.
const MAX_BOX_LINES: usize = 16;

/// How long a message box stays open if nobody closes it.
const BOX_TIMEOUT: Duration = Duration::from_secs(30);
#[cfg(unix)]
const BOX_TIMEOUT_IN_A_SCRIPT: Duration = Duration::from_secs(3);

/// Sends `log`'s warnings and errors to the terminal, or whatever `RUST_LOG` asks for. Call it
/// first: on Windows it also connects a packaged program to the terminal that started it.
pub fn init_logging() {
    #[cfg(windows)]
    prepare_console();
    // The sound decoder logs what it also returns as an error, and the search for fonts logs every
    // damaged one on the system.
    let filter =
        env_logger::Env::default().default_filter_or("warn,fontdb=off,rfd=off,symphonia=off");
    let mut logger = env_logger::Builder::from_env(filter);
    // Messages hold the names of files, which may hold anything.
    logger.format(|out, record| {
        let message = printable_lines(&record.args().to_string());
        writeln!(out, "[{:<5} {}] {message}", record.level(), record.target())
    });
    // It fails only if the program has a logger of its own, which then stays.
    let _ = logger.try_init();
}

#[cfg(windows)]
fn prepare_console() {
    super::console::attach();
    // Otherwise a program that a double click has started would vanish without a word.
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print(panic);
        if std::thread::current().name() == Some("main")
            && let Some(timeout) = box_timeout()
        {
            show_message_box(tr_in("report", "error"), &panic.to_string(), timeout);
        }
    }));
}

/// The exit status for the end of a program with a window. An error is printed and, if nobody is
/// likely to read that, also shown in a message box with this title.
pub fn exit_with<E: Display>(title: &str, result: Result<(), E>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    let message = printable_lines(&error.to_string());
    let prefixes = ["error", "warning", tr_in("report", "error"), tr_in("report", "warning")];
    let has_prefix = prefixes.iter().any(|prefix| message.starts_with(prefix));
    let prefix = if has_prefix { "" } else { "error: " };
    let _ = writeln!(std::io::stderr(), "{prefix}{message}");
    if let Some(timeout) = box_timeout() {
        show_message_box(title, &message, timeout);
    }
    ExitCode::FAILURE
}

fn show_message_box(title: &str, message: &str, timeout: Duration) {
    // With no desktop to show it on, SDL's message box falls back on zenity, and crashes when that fails.
    #[cfg(unix)]
    let Some(_video) = desktop() else { return };
    // Nobody may be there to close the box, and a script that started this must get its status.
    std::thread::spawn(move || {
        std::thread::sleep(timeout);
        std::process::exit(1);
    });
    let first_lines: Vec<_> = message.lines().take(MAX_BOX_LINES).collect();
    let _ = show_simple_message_box(MessageBoxFlag::ERROR, title, &first_lines.join("\n"), None);
}

/// SDL's video, if it has a display to show windows on.
#[cfg(unix)]
fn desktop() -> Option<sdl2::VideoSubsystem> {
    let is_set = |name: &str| std::env::var_os(name).is_some();
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return None;
    }
    let video = sdl2::init().ok()?.video().ok()?;
    if super::output::is_headless(&video) { None } else { Some(video) }
}

/// How long to show an error in a message box, if it needs one.
#[cfg(unix)]
fn box_timeout() -> Option<Duration> {
    use std::io::IsTerminal;
    use std::os::unix::fs::FileTypeExt;
    if std::io::stderr().is_terminal() {
        return None;
    }
    // A desktop sends a program's errors to nowhere or to a socket; a script, to a pipe or a file.
    let is_read_by_a_script = std::fs::metadata("/dev/stderr")
        .is_ok_and(|stderr| stderr.file_type().is_fifo() || stderr.is_file());
    Some(if is_read_by_a_script { BOX_TIMEOUT_IN_A_SCRIPT } else { BOX_TIMEOUT })
}

/// How long to show an error in a message box, if it needs one.
#[cfg(windows)]
fn box_timeout() -> Option<Duration> {
    if super::console::are_errors_kept() { None } else { Some(BOX_TIMEOUT) }
}

//! Telling the user what went wrong, on the page and in the browser's console.

use std::fmt::Display;
use std::process::ExitCode;
use std::sync::Once;

use log::{LevelFilter, Log, Metadata, Record};
use wasm_bindgen::prelude::*;

use crate::report::printable_lines;

/// The sound decoder logs what it also returns as an error.
const SILENCED: &str = "symphonia";

#[wasm_bindgen(raw_module = "./site.js")]
extern "C" {
    #[wasm_bindgen(js_name = wantedLogLevel)]
    fn wanted_log_level() -> String;
    fn log(level: &str, line: &str);
}

#[wasm_bindgen(raw_module = "./overlay.js")]
extern "C" {
    fn fail(message: &str);
}

struct Console;

impl Log for Console {
    fn enabled(&self, about: &Metadata) -> bool {
        about.level() <= log::max_level() && !about.target().starts_with(SILENCED)
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            log(record.level().as_str(), &printable_lines(&record.args().to_string()));
        }
    }

    fn flush(&self) {}
}

/// Sends `log`'s warnings and errors to the console, or whatever `?log=debug` in the address asks
/// for. A panic is shown on the page.
pub fn init_logging() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
        // It fails only if the program has a logger of its own, which then stays.
        if log::set_logger(&Console).is_ok() {
            log::set_max_level(wanted_log_level().parse().unwrap_or(LevelFilter::Warn));
        }
    });
}

/// The exit status for the end of `main`. An error is shown on the page.
pub fn exit_with<E: Display>(_title: &str, result: Result<(), E>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    fail(&printable_lines(&error.to_string()));
    ExitCode::FAILURE
}

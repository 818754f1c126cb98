//! What a command prints. Results go to stdout. Warnings, errors and progress go to stderr.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use super::paths::levels_at;
use crate::Cartridge;
use crate::play::PackLevel;
use crate::report::printable_lines;
use crate::system::{files, threads};

enum Message {
    Result(String),
    Warning(String),
}

#[derive(Default)]
pub(super) struct Console {
    pub has_failed: bool,
    /// How many of the paths given to `levels` could not be opened.
    pub unopened_paths: usize,
    /// Whether the reader of stdout has had enough, as `head` does. That is no failure, and the
    /// command goes on, so that its exit status is still true of every level.
    pub is_unread: bool,
    /// On a thread that works ahead, the messages wait here for their turn.
    held: Option<Vec<Message>>,
    /// That of the line of progress, while it is on the screen.
    progress_width: usize,
}

impl Console {
    pub(super) fn say(&mut self, line: impl Display) -> io::Result<()> {
        if let Some(held) = &mut self.held {
            held.push(Message::Result(line.to_string()));
            return Ok(());
        }
        self.clear_progress();
        match writeln!(io::stdout().lock(), "{line}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_unread = true,
            written => written?,
        }
        Ok(())
    }

    pub(super) fn warn(&mut self, report: impl Display) {
        if let Some(held) = &mut self.held {
            held.push(Message::Warning(report.to_string()));
            return;
        }
        self.clear_progress();
        to_stderr(&format!("{}\n\n", printable_lines(&report.to_string())));
    }

    pub(super) fn fail(&mut self, report: impl Display) {
        self.has_failed = true;
        self.warn(report);
    }

    /// The levels at these paths. A path that cannot be opened is a failure, and the rest go on.
    pub(super) fn levels(&mut self, game: Cartridge, paths: &[PathBuf]) -> Vec<PackLevel> {
        let mut levels = Vec::new();
        for path in paths {
            match levels_at(game, path) {
                Ok(found) => levels.extend(found),
                Err(report) => {
                    self.unopened_paths += 1;
                    self.fail(report);
                }
            }
        }
        levels
    }

    /// Does some work for each of so many levels, on every core. What it prints comes in the order
    /// of the levels, as if they had taken turns. `verb` is for the line of progress.
    pub(super) fn for_each_level<T: Send>(
        &mut self,
        verb: &str,
        count: usize,
        work: impl Fn(usize, &mut Self) -> io::Result<T> + Sync,
    ) -> io::Result<Vec<T>> {
        if count == 1 {
            return Ok(vec![work(0, self)?]);
        }
        let is_unread = AtomicBool::new(self.is_unread);
        let work_ahead = |index| {
            let is_unread = is_unread.load(Ordering::Relaxed);
            let mut console = Self { is_unread, held: Some(Vec::new()), ..Self::default() };
            (work(index, &mut console), console)
        };
        let mut results = Vec::with_capacity(count);
        self.show_progress(verb, 0, count);
        threads::in_order(threads::parallelism(), count, work_ahead, |(result, console)| {
            self.print_held(console)?;
            is_unread.store(self.is_unread, Ordering::Relaxed);
            results.push(result?);
            self.show_progress(verb, results.len(), count);
            io::Result::Ok(())
        })?;
        self.clear_progress();
        Ok(results)
    }

    fn print_held(&mut self, other: Self) -> io::Result<()> {
        self.has_failed |= other.has_failed;
        for message in other.held.unwrap_or_default() {
            match message {
                Message::Result(line) => self.say(line)?,
                Message::Warning(report) => self.warn(report),
            }
        }
        Ok(())
    }

    /// On a terminal, shows a line that the next message replaces.
    pub(super) fn show_progress(&mut self, verb: &str, done: usize, count: usize) {
        let is_due = self.progress_width == 0 || done.is_multiple_of(count.div_ceil(100));
        // The reader of a pipe may print to the same terminal at any moment.
        if count > 1 && is_due && io::stderr().is_terminal() && !files::is_stdout_piped() {
            let line = format!("{done} of {count} levels {verb}");
            to_stderr(&format!("\r{line}"));
            self.progress_width = self.progress_width.max(line.len());
        }
    }

    /// It uses no control code, which not every console obeys.
    pub(super) fn clear_progress(&mut self) {
        let width = std::mem::take(&mut self.progress_width);
        if width > 0 {
            to_stderr(&format!("\r{:width$}\r", ""));
        }
    }
}

fn to_stderr(text: &str) {
    // With stderr gone, there is nowhere left to say so.
    let _ = io::stderr().write_all(text.as_bytes());
}

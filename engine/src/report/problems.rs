//! What is wrong with a file, told as a compiler would: where, the line itself, and the cure.

use std::ops::Range;
use std::path::Path;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level as Tone, Origin, Renderer, Snippet};

use super::place::Place;
use super::{cause_of, printable};
use crate::language::{tr, tr_in};
use crate::system::page;

/// Beyond this many errors, and as many warnings, a report only counts.
const MAX_SHOWN: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    severity: Severity,
    message: String,
    pub cure: String,
    place: Option<Place>,
}

impl Problem {
    /// Its line and its message.
    pub(crate) fn gist(&self) -> String {
        match &self.place {
            Some(place) => tr!("line {line}: {message}", line = place.line, message = self.message),
            None => self.message.clone(),
        }
    }

    /// Where it is shown among the others: by line and column, and first if it has no place.
    fn sort_key(&self) -> Option<(usize, usize)> {
        let place = self.place.as_ref()?;
        Some((place.line, place.column))
    }

    fn render(&self, file: &str) -> String {
        let tone = match self.severity {
            Severity::Error => Tone::ERROR.with_name(tr_in("report", "error")),
            Severity::Warning => Tone::WARNING.with_name(tr_in("report", "warning")),
        };
        let mut group = Group::with_title(tone.primary_title(&self.message));
        if let Some(place) = &self.place {
            // The place is given apart, because the excerpt may not start its line.
            let origin = Origin::path(file).line(place.line).char_column(place.column);
            let mark = AnnotationKind::Primary.span(place.marked.clone());
            let snippet = Snippet::source(&place.excerpt).line_start(place.line).annotation(mark);
            group = group.element(origin).element(snippet);
        } else {
            group = group.element(Origin::path(file));
        }
        let help = Tone::HELP.with_name(tr_in("report", "help"));
        group = group.element(help.message(&self.cure));
        let rendered = Renderer::plain().render(&[group]);
        // The renderer takes the excerpt for a second, nameless file, and gives that a heading.
        let lines: Vec<_> = rendered.lines().filter(|line| line.trim() != ":::").collect();
        lines.join("\n")
    }
}

/// The errors and warnings of one file. `Display` shows them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    file: String,
    shown: Vec<Problem>,
    errors: usize,
    warnings: usize,
}

impl Report {
    pub(crate) fn new(file: &str) -> Self {
        let file = printable(page::users_path(file));
        Self { file, shown: Vec::new(), errors: 0, warnings: 0 }
    }

    /// One error about a whole file.
    pub fn error(file: &str, message: impl fmt::Display, cure: impl fmt::Display) -> Self {
        let mut report = Self::new(file);
        report.add(Severity::Error, None, message, cure);
        report
    }

    pub(crate) fn unreadable(file: &str, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::error(
                file,
                tr("there is no such file"),
                tr("check the spelling and the folder"),
            ),
            _ => Self::error(
                file,
                tr!("cannot read it: {cause}", cause = cause_of(error)),
                tr("check that it is a file that you may read"),
            ),
        }
    }

    pub(crate) fn not_plain(path: &Path) -> Self {
        let message = tr("this is not a plain file, but a pipe, a device or the like");
        Self::error(&path.display().to_string(), message, tr("put a plain file in its place"))
    }

    /// A file could not be written. The cure fits the cause.
    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        use io::ErrorKind::*;
        let cure = match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => {
                tr("free some space, or save it elsewhere")
            }
            PermissionDenied => {
                tr("allow writing to the file and its folder, or save it elsewhere")
            }
            NotFound | NotADirectory | AlreadyExists => tr("choose a folder that exists"),
            InvalidFilename | InvalidInput | IsADirectory => tr("choose another name"),
            _ => tr("save it elsewhere"),
        };
        let message = tr!("cannot write it: {cause}", cause = cause_of(error));
        Self::error(&path.display().to_string(), message, cure)
    }

    /// One error about some bytes of a file's text.
    pub fn error_at(
        file: &str,
        text: &str,
        span: Range<usize>,
        message: impl fmt::Display,
        cure: impl fmt::Display,
    ) -> Self {
        let mut report = Self::new(file);
        report.add(Severity::Error, Some((text, span)), message, cure);
        report
    }

    /// Adds a problem. Its place, if it has one, is the file's text and some bytes of that.
    pub(crate) fn add(
        &mut self,
        severity: Severity,
        place: Option<(&str, Range<usize>)>,
        message: impl fmt::Display,
        cure: impl fmt::Display,
    ) {
        let count = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count > MAX_SHOWN {
            return;
        }
        let problem = Problem {
            severity,
            message: printable(&message.to_string()),
            cure: printable(&cure.to_string()),
            place: place.map(|(text, span)| Place::of(text, span)),
        };
        let index = self.shown.partition_point(|earlier| earlier.sort_key() <= problem.sort_key());
        self.shown.insert(index, problem);
    }

    /// The same problems with another cure.
    pub(crate) fn with_cure(mut self, cure: &str) -> Self {
        for problem in &mut self.shown {
            cure.clone_into(&mut problem.cure);
        }
        self
    }

    /// Whether it has neither errors nor warnings.
    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// Its first error and the cure as plain sentences, for a window. With no error, its first warning.
    pub fn summary(&self) -> String {
        let first_error = self.shown.iter().find(|problem| problem.severity == Severity::Error);
        let Some(problem) = first_error.or(self.shown.first()) else { return String::new() };
        let name = self.file.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default();
        let message = &problem.message;
        let what = match &problem.place {
            Some(place) => {
                tr!("In {name}, at line {line}: {message}", name, line = place.line, message)
            }
            None => tr!("{file}: {message}", file = name, message),
        };
        let mut letters = problem.cure.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        let cure: String = capital.chain(letters).collect();
        let summary = tr!("{problem} {cure}", problem = with_stop(what), cure = with_stop(cure));
        match self.errors {
            0 | 1 => summary,
            2 => tr!("{summary} There is one more error.", summary),
            _ => tr!("{summary} There are more errors.", summary),
        }
    }

    /// Its first problem, in a few words.
    pub(crate) fn gist(&self) -> String {
        self.shown.first().map(Problem::gist).unwrap_or_default()
    }

    /// Those that it shows, in order.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.shown
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether there is no use in looking for more errors.
    pub(crate) fn is_full(&self) -> bool {
        self.errors > MAX_SHOWN
    }
}

fn with_stop(sentence: String) -> String {
    if sentence.ends_with(['.', '?', '。', '？']) {
        sentence
    } else {
        tr!("{sentence}.", sentence)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.shown.iter().enumerate() {
            if index > 0 {
                formatter.write_str("\n\n")?;
            }
            formatter.write_str(&problem.render(&self.file))?;
        }
        if self.is_full() {
            let line = tr!("error: {file} has more errors than these", file = self.file);
            write!(formatter, "\n\n{line}")?;
        }
        if self.warnings > MAX_SHOWN {
            let more = self.warnings - MAX_SHOWN;
            let line = tr!("warning: {file} has {more} more warnings", file = self.file, more);
            write!(formatter, "\n\n{line}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Report {}

//! What is wrong with a file, told as a compiler would: where, the line itself, and the cure.

use std::ops::Range;
use std::path::Path;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level as Tone, Origin, Renderer, Snippet};

use super::printable;

/// Beyond this many errors, and as many warnings, a report only counts.
const MAX_SHOWN: usize = 20;

/// How much of a long line is shown on each side of the place, in bytes.
const CONTEXT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Problem {
    severity: Severity,
    message: String,
    cure: String,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    /// Within the excerpt.
    marked: Range<usize>,
}

impl Place {
    fn of(text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let end = text.floor_char_boundary(span.end.min(start + CONTEXT)).clamp(start, line_end);
        let from = text.floor_char_boundary(start.saturating_sub(CONTEXT)).max(line_start);
        let to = text.floor_char_boundary(end + CONTEXT).min(line_end);
        let [before, marked, after] =
            [from..start, start..end, end..to].map(|part| printable(&text[part]));
        Self {
            line: text[..line_start].bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            marked: before.len()..before.len() + marked.len(),
            excerpt: before + &marked + &after,
        }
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
        Self { file: printable(file), shown: Vec::new(), errors: 0, warnings: 0 }
    }

    /// One error about a whole file.
    pub fn error(file: &str, message: impl fmt::Display, cure: impl fmt::Display) -> Self {
        let mut report = Self::new(file);
        report.add(Severity::Error, None, message, cure);
        report
    }

    pub(crate) fn unreadable(file: &str, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => {
                Self::error(file, "there is no such file", "check the spelling and the folder")
            }
            _ => Self::error(
                file,
                format_args!("cannot read it: {error}"),
                "check that it is a file that you may read",
            ),
        }
    }

    pub(crate) fn not_plain(path: &Path) -> Self {
        let message = "this is not a plain file, but a pipe, a device or the like";
        Self::error(&path.display().to_string(), message, "put a plain file in its place")
    }

    /// A file could not be written. The cure fits the cause.
    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        use io::ErrorKind::*;
        let cure = match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => "free some space, or save it elsewhere",
            PermissionDenied => "allow writing to the file and its folder, or save it elsewhere",
            NotFound | NotADirectory | AlreadyExists => "choose a folder that exists",
            InvalidFilename | InvalidInput | IsADirectory => "choose another name",
            _ => "save it elsewhere",
        };
        Self::error(&path.display().to_string(), format_args!("cannot write it: {error}"), cure)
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

    pub(crate) fn add(
        &mut self,
        severity: Severity,
        place: Option<(&str, Range<usize>)>,
        message: impl fmt::Display,
        cure: impl fmt::Display,
    ) {
        let count = if severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        *count += 1;
        if *count <= MAX_SHOWN {
            let place = place.map(|(text, span)| Place::of(text, span));
            let order =
                |place: &Option<Place>| place.as_ref().map(|place| (place.line, place.column));
            let index =
                self.shown.partition_point(|earlier| order(&earlier.place) <= order(&place));
            let (message, cure) = (printable(&message.to_string()), printable(&cure.to_string()));
            self.shown.insert(index, Problem { severity, message, cure, place });
        }
    }

    /// Whether it has neither errors nor warnings.
    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// Its first problem, in a few words.
    pub(crate) fn gist(&self) -> String {
        let words = |problem: &Problem| match &problem.place {
            Some(place) => format!("line {}: {}", place.line, problem.message),
            None => problem.message.clone(),
        };
        self.shown.first().map(words).unwrap_or_default()
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether there is no use in looking for more errors.
    pub(crate) fn is_full(&self) -> bool {
        self.errors > MAX_SHOWN
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.shown.iter().enumerate() {
            let tone =
                if problem.severity == Severity::Error { Tone::ERROR } else { Tone::WARNING };
            let mut group = Group::with_title(tone.primary_title(&problem.message));
            group = match &problem.place {
                // The place is given apart, because the excerpt may not start its line.
                Some(place) => group
                    .element(Origin::path(&self.file).line(place.line).char_column(place.column))
                    .element(
                        Snippet::source(&place.excerpt)
                            .line_start(place.line)
                            .annotation(AnnotationKind::Primary.span(place.marked.clone())),
                    ),
                None => group.element(Origin::path(&self.file)),
            };
            let group = group.element(Tone::HELP.message(&problem.cure));
            let gap = if index == 0 { "" } else { "\n\n" };
            let rendered = Renderer::plain().render(&[group]);
            // The renderer takes the excerpt for a second, nameless file, and gives that a heading.
            let lines: Vec<_> = rendered.lines().filter(|line| line.trim() != ":::").collect();
            write!(formatter, "{gap}{}", lines.join("\n"))?;
        }
        if self.is_full() {
            write!(formatter, "\n\nerror: {} has more errors than these", self.file)?;
        }
        if self.warnings > MAX_SHOWN {
            write!(
                formatter,
                "\n\nwarning: {} has {} more warnings",
                self.file,
                self.warnings - MAX_SHOWN
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for Report {}

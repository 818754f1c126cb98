//! Something that went wrong, as a designer is told of it.

use std::error::Error;

use tama_engine::language::tr;
use tama_engine::level::Report;

use crate::model::SaveError;

/// A sentence or two, and the details that stay behind a fold.
pub(crate) struct Trouble {
    pub sentences: String,
    pub details: Option<String>,
}

impl From<Report> for Trouble {
    fn from(report: Report) -> Self {
        Self { sentences: report.summary(), details: Some(report.to_string()) }
    }
}

/// The first line is the sentences, and any others are the details.
impl From<String> for Trouble {
    fn from(text: String) -> Self {
        match text.split_once('\n') {
            Some((first, rest)) => {
                Self { sentences: first.to_owned(), details: Some(rest.trim().to_owned()) }
            }
            None => Self { sentences: text, details: None },
        }
    }
}

impl From<&str> for Trouble {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<SaveError> for Trouble {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Write(report) => {
                let sentences =
                    tr!("{trouble} The old file is as it was.", trouble = report.summary());
                Self { sentences, ..report.into() }
            }
            SaveError::Unreadable(report) => {
                let sentences = tr("It could not have been opened again, so the old file is kept.");
                Self { sentences: sentences.to_owned(), ..report.into() }
            }
            other => other.to_string().into(),
        }
    }
}

impl From<Box<dyn Error>> for Trouble {
    fn from(error: Box<dyn Error>) -> Self {
        match error.downcast::<Report>() {
            Ok(report) => (*report).into(),
            Err(other) => other.to_string().into(),
        }
    }
}

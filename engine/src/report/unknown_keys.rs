//! Warnings about the keys of a TOML table that nothing reads.

use std::fmt::{self, Display as _};

use toml::de::DeTable;

use super::{Report, Severity, Source};
use crate::language::{tr, tr_args};
use crate::names::{nearest, shortened};

impl Source {
    /// A warning for each key at the top of the file that is not among the `known`.
    pub(crate) fn unknown_keys(&self, known: &[&str]) -> Result<Report, Report> {
        self.with_tree(|tree| {
            let mut report = Report::new(self.name());
            report.warn_of_unknown_keys(self.text(), &tree, tr("this file"), known.iter().copied());
            Ok(report)
        })
    }
}

impl Report {
    /// Adds a warning for each key of `table` that is not among the `known`. The table was parsed
    /// from `text`, and `owner` is what messages call it.
    pub(crate) fn warn_of_unknown_keys<'k>(
        &mut self,
        text: &str,
        table: &DeTable,
        owner: impl fmt::Display,
        known: impl Iterator<Item = &'k str> + Clone,
    ) {
        for key in table.keys() {
            let typed = key.get_ref();
            if known.clone().any(|name| name == typed) {
                continue;
            }
            // The search for a similar key runs only if the report still has room to show it.
            let cure = fmt::from_fn(|formatter| match nearest(typed, known.clone()) {
                Some(key) => tr_args!("did you mean `{key}`?", key).fmt(formatter),
                None => {
                    let names: Vec<_> = known.clone().collect();
                    tr_args!("remove it, or use one of: {keys}", keys = names.join(", "))
                        .fmt(formatter)
                }
            });
            let shown = shortened(typed);
            let message = tr_args!("{owner} has no key `{shown}`, so it is ignored", owner, shown);
            self.add(Severity::Warning, Some((text, key.span())), message, cure);
        }
    }
}

//! Translations: that the repository's are whole and fit the code, and how one is chosen.
//!
//! A failure lists the messages that are missing, ready to paste into a Fluent file.

mod checks;
mod choosing;
mod declared;
mod diagnostics;
mod made_up;
mod messages;
mod repository;
mod scan;
mod text;

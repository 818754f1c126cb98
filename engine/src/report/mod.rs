//! Reading text files, and saying what is wrong with them.
//!
//! A [`Source`] is a file's text, which it parses as TOML within limits on time and memory. A
//! [`Report`] holds the errors and warnings of one file. [`log_once`] is for a programmer's slips.

mod encoding;
mod foreign;
mod log_once;
mod parser_words;
mod place;
mod printable;
mod problems;
mod source;
mod survey;
mod syntax;
mod system_errors;
mod typos;
mod unknown_keys;

pub use self::encoding::Encoding;
pub(crate) use self::foreign::foreign_kind;
pub(crate) use self::log_once::log_once;
pub(crate) use self::place::line_around;
pub(crate) use self::printable::printable;
#[cfg(feature = "platform")]
pub(crate) use self::printable::printable_lines;
pub use self::problems::Report;
pub(crate) use self::problems::Severity;
pub(crate) use self::source::MAX_BYTES;
pub use self::source::Source;
pub(crate) use self::survey::MAX_ENTITIES;
pub(crate) use self::syntax::Node;
pub(crate) use self::system_errors::{cause_of, cause_of_kind};

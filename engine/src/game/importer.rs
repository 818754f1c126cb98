//! How a game reads another program's levels.

use std::path::PathBuf;

use super::pack::PackLevel;
use crate::report::Report;

/// Reads another program's level sets.
#[derive(Clone, Copy, Debug)]
pub struct Importer {
    pub(crate) recognises: fn(&[u8]) -> bool,
    pub(crate) read: fn(&str, &[u8]) -> Result<Vec<PackLevel>, Report>,
    pub(crate) installed: fn() -> Vec<PathBuf>,
}

impl Importer {
    /// From three functions: whether some bytes are meant to be a set; the levels of a set, given its
    /// name for messages; and the sets that are installed on this machine.
    pub const fn new(
        recognises: fn(&[u8]) -> bool,
        read: fn(&str, &[u8]) -> Result<Vec<PackLevel>, Report>,
        installed: fn() -> Vec<PathBuf>,
    ) -> Self {
        Self { recognises, read, installed }
    }
}

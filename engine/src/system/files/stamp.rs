//! Noticing that a file has changed.

use std::fs::Metadata;

use crate::system::clock::Timestamp;

/// Tells whether a file has changed without reading it: its stamp is then another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: Timestamp,
    length: u64,
}

impl Stamp {
    pub(super) fn of(metadata: &Metadata) -> Option<Self> {
        Some(Self { modified: metadata.modified().ok()?, length: metadata.len() })
    }
}
